//! The parts of every merge: a value, a list or a text in two versions, with the one that both began as.

#[derive(Clone, Copy)]
pub(crate) struct Three<T> {
    /// `None` where it is not known.
    pub ancestor: Option<T>,
    pub mine: T,
    pub theirs: T,
}

/// Which side has changed a value since the version that both began as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    Here,
    There,
    /// Both sides, in ways that go together.
    Compatibly,
    /// Both sides, in ways that need an answer; or it is not known who.
    Both,
}

impl<T> Three<T> {
    /// A value as it is by now, and as an editor found it and left it.
    pub fn of_editor(own: T, was: T, now: T) -> Self {
        Self { ancestor: Some(was), mine: own, theirs: now }
    }

    pub fn map<U>(self, part: impl Fn(T) -> U) -> Three<U> {
        Three { ancestor: self.ancestor.map(&part), mine: part(self.mine), theirs: part(self.theirs) }
    }

    /// Mine, and then those that only they have.
    pub fn keys<K: PartialEq>(self, keys_of: impl Fn(T) -> Vec<K>) -> Vec<K> {
        let mut keys = Vec::new();
        for key in keys_of(self.mine).into_iter().chain(keys_of(self.theirs)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }
}

impl<T> Three<Option<T>> {
    /// `None` unless both sides have it.
    pub fn on_both_sides(self) -> Option<Three<T>> {
        Some(Three { ancestor: self.ancestor.flatten(), mine: self.mine?, theirs: self.theirs? })
    }
}

impl<T: PartialEq> Three<T> {
    /// `None` where the two agree.
    pub fn changed(&self) -> Option<Changed> {
        match &self.ancestor {
            _ if self.mine == self.theirs => None,
            Some(was) if *was == self.mine => Some(Changed::There),
            Some(was) if *was == self.theirs => Some(Changed::Here),
            _ => Some(Changed::Both),
        }
    }

    /// Theirs if they have changed it, as if their change came last.
    pub fn latest(self) -> T {
        if self.changed() == Some(Changed::Here) { self.mine } else { self.theirs }
    }
}

impl<T: PartialEq> Three<Option<T>> {
    /// Whether they have changed something that is gone here.
    pub fn edits_what_is_gone(&self) -> bool {
        self.mine.is_none()
            && self.theirs.is_some()
            && matches!(&self.ancestor, Some(was @ Some(_)) if *was != self.theirs)
    }
}

impl<'a, T> Three<&'a [T]> {
    /// Matches the items by `key`, and has `decide` say what stays of each. Their new items keep their places, after
    /// any of mine in the same place, and if they have reordered the list, their order stands.
    pub fn merge_by<K: PartialEq, U>(
        self,
        key: fn(&T) -> K,
        decide: &mut dyn FnMut(Three<Option<&'a T>>) -> Option<U>,
    ) -> Vec<U> {
        let keys = self.map(|list| list.iter().map(key).collect::<Vec<K>>());
        let place = |list: &[K], wanted: &K| list.iter().position(|other| other == wanted);
        let is_reordered =
            keys.ancestor.as_ref().is_some_and(|was| !keys.theirs.iter().filter_map(|it| place(was, it)).is_sorted());
        let (first, second) = if is_reordered { (&keys.theirs, &keys.mine) } else { (&keys.mine, &keys.theirs) };

        let mut order: Vec<&K> = first.iter().collect();
        for (at, new) in second.iter().enumerate().filter(|(_, it)| !first.contains(it)) {
            let next = second[at..].iter().find_map(|later| order.iter().position(|other| *other == later));
            order.insert(next.unwrap_or(order.len()), new);
        }

        // Of several items with one key, the first meets the first, and so on.
        let mut merged = Vec::new();
        for (at, wanted) in order.iter().enumerate() {
            let earlier = order[..at].iter().filter(|other| *other == wanted).count();
            merged.extend(decide(self.map(|list| list.iter().filter(|item| key(item) == **wanted).nth(earlier))));
        }
        merged
    }
}

/// A stretch of a merged text.
enum Stretch {
    Settled(String),
    Disputed(Three<String>),
}

/// diffy merges lines, so each token becomes a line. The space before it keeps it from passing for a conflict's marker.
fn stretches(texts: Three<&str>, tokens: fn(&str) -> Vec<&str>) -> Vec<Stretch> {
    let as_lines = |text| tokens(text).iter().map(|token| [" ", &token.replace('\n', "\0"), "\n"].concat()).collect();
    let lines: Three<String> = texts.map(as_lines);
    let merged =
        diffy::merge(&lines.ancestor.unwrap_or_default(), &lines.mine, &lines.theirs).unwrap_or_else(|text| text);

    let mut stretches = Vec::new();
    let mut parts = Vec::new();
    let mut text = String::new();
    for line in merged.split_terminator('\n') {
        match line.strip_prefix(' ') {
            Some(token) => text.push_str(&token.replace('\0', "\n")),
            None => parts.push(std::mem::take(&mut text)),
        }
        if let [before, mine, was, theirs] = &parts[..] {
            stretches.push(Stretch::Settled(before.clone()));
            stretches.push(Stretch::Disputed(Three::of_editor(mine, was, theirs).map(String::clone)));
            parts.clear();
        }
    }
    stretches.push(Stretch::Settled(text));
    stretches
}

/// A text with both sides' changes.
pub(crate) struct MergedText {
    pub text: String,
    /// Some line was written differently on the two sides.
    pub is_disputed: bool,
}

impl Three<&str> {
    pub fn merge_text(self) -> MergedText {
        let mut merged = MergedText { text: String::new(), is_disputed: false };
        if self.changed() != Some(Changed::Both) {
            merged.text = self.latest().to_owned();
            return merged;
        }
        // With an end on its last line, a text that is added to keeps that line as it was.
        let ended = self.map(|text| if text.is_empty() { String::new() } else { [text, "\n"].concat() });
        for stretch in stretches(ended.as_text(), |text| text.split_inclusive('\n').collect()) {
            match stretch {
                Stretch::Settled(text) => merged.text.push_str(&text),
                Stretch::Disputed(lines) => merged.push_disputed(lines.as_text()),
            }
        }
        merged.text.pop();
        merged
    }
}

impl Three<String> {
    fn as_text(&self) -> Three<&str> {
        Three { ancestor: self.ancestor.as_deref(), mine: &self.mine, theirs: &self.theirs }
    }
}

impl MergedText {
    /// Line by line where no side has added or removed one, and word by word within the lines.
    fn push_disputed(&mut self, texts: Three<&str>) {
        let lines = texts.map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let was = lines.ancestor.unwrap_or_default();
        if was.len() > 1 && [lines.mine.len(), lines.theirs.len()] == [was.len(); 2] {
            for (at, line) in was.iter().enumerate() {
                self.push_disputed(Three::of_editor(lines.mine[at], line, lines.theirs[at]));
            }
            return;
        }
        if let [Stretch::Settled(text)] = &stretches(texts, words)[..] {
            return self.text.push_str(text);
        }
        let holds = |one: &str, other: &str| one.contains(other.trim_end());
        let sides = [(texts.theirs, texts.mine), (texts.mine, texts.theirs)];
        match sides.into_iter().find(|(one, other)| holds(one, other)) {
            // The longer may be the same words typed on, or may say something else, as "Owes 30" does beside "Owes 3".
            Some((longer, _)) => {
                self.text.push_str(longer);
                self.is_disputed = true;
            }
            None => {
                self.text.extend([texts.mine, texts.theirs]);
                self.is_disputed |= !was.is_empty();
            }
        }
    }
}

/// Each word, and each sign between words.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (at, sign) in text.match_indices(|sign: char| !sign.is_alphanumeric()) {
        words.extend([&text[start..at], sign]);
        start = at + sign.len();
    }
    words.push(&text[start..]);
    words.retain(|word| !word.is_empty());
    words
}

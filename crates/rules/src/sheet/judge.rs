//! What two versions of a sheet can differ in, and deciding each difference.

use crate::basics::{Changed, Id, Name, Three};
use crate::game::Derived;
use std::collections::BTreeMap;

/// The least that is merged as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Body,
    /// Wounds, bruises and critical damage together, since one spills into the other.
    Damage,
    Attribute(Id),
    Formula(Derived),
    CriticalPool,
    Traits,
    ArmorSkill,
    ActionPoints,
    Bleeding,
    Stun,
    Prone,
    Slowed,
    Arrows,
    Weakened(Id),
    Disarmed(Id),
    /// On this part.
    Injury(Id),
    Condition(Name),
    Covers,
    /// A whole item, which one side lacks or whose changes do not go together.
    Gear(Id),
    OfGear(Id, GearField),
    /// Of the pieces, from the skin outward.
    Order,
    ShieldInUse,
    InHand,
    Notes,
    /// In this skill.
    Level(Id),
    OwnSkill(Id),
    /// An item of the pack, or a counter, but for how many there are.
    Carried(Id),
    Count(Id),
    Portrait,
    /// Gear, an item, a counter or a skill that both sides have added, each under an id of its own.
    AddedTwice {
        mine: Id,
        theirs: Id,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GearField {
    Name,
    Value,
    Material,
    Encumbrance,
    Heavy,
    Worn,
    /// Whether a piece covers this part, and its wear there.
    Patch(Id),
    /// Of a shield.
    Wear,
    Reach,
    Guarded,
    Modes,
    Traits,
    /// How many shots a weapon holds, and of which kind.
    Magazine,
    Fired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mine,
    Theirs,
    /// Only where [`Difference::can_join`].
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub field: Field,
    pub changed: Changed,
    /// `None` while it is a question.
    pub choice: Option<Choice>,
    /// Both changes can stay, as two sets of wounds or of notes can.
    pub can_join: bool,
}

/// Every decision goes through it, so none is made in silence.
pub(crate) struct Judge<'a> {
    answers: &'a [(Field, Choice)],
    /// An editor's change is the later one, and the user is looking at it, so it is not asked about.
    is_for_editor: bool,
    pub differences: Vec<Difference>,
    /// They have changed something that is gone here.
    pub edits_what_is_gone: bool,
}

impl<'a> Judge<'a> {
    pub fn new(answers: &'a [(Field, Choice)]) -> Self {
        Self { answers, is_for_editor: false, differences: Vec::new(), edits_what_is_gone: false }
    }

    pub fn for_editor() -> Self {
        Self { is_for_editor: true, ..Self::new(&[]) }
    }

    /// Mine stands in for an answer that is missing.
    pub fn decide(&mut self, field: Field, changed: Changed, can_join: bool) -> Choice {
        let answer = self.answers.iter().rev().find(|(other, _)| *other == field).map(|(_, choice)| *choice);
        let choice = match changed {
            Changed::Here => Some(Choice::Mine),
            Changed::There => Some(Choice::Theirs),
            Changed::Compatibly => Some(Choice::Both),
            Changed::Both if self.is_for_editor => Some(Choice::Theirs),
            Changed::Both => answer.filter(|choice| can_join || *choice != Choice::Both),
        };
        let new = Difference { field, changed, choice, can_join };
        match self.differences.iter_mut().find(|other| other.field == new.field) {
            None => self.differences.push(new),
            Some(earlier) if earlier.changed == Changed::Both || earlier.changed == changed => {}
            Some(earlier) if changed == Changed::Both => *earlier = new,
            Some(earlier) => *earlier = Difference { changed: Changed::Compatibly, choice: Some(Choice::Both), ..new },
        }
        choice.unwrap_or(Choice::Mine)
    }

    pub fn pick<T: PartialEq>(&mut self, field: Field, values: Three<T>) -> T {
        match values.changed().map(|changed| self.decide(field, changed, false)) {
            Some(Choice::Theirs) => values.theirs,
            _ => values.mine,
        }
    }

    /// Where both sides have changed it, `both` holds the two changes. It is offered if they are in dispute, and
    /// otherwise taken.
    pub fn pick_or_join<T: PartialEq>(&mut self, field: Field, values: Three<T>, both: T, is_disputed: bool) -> T {
        if values.changed() != Some(Changed::Both) {
            return self.pick(field, values);
        }
        let changed = if is_disputed || values.ancestor.is_none() { Changed::Both } else { Changed::Compatibly };
        match self.decide(field, changed, both != values.mine && both != values.theirs) {
            Choice::Mine => values.mine,
            Choice::Theirs => values.theirs,
            Choice::Both => both,
        }
    }

    pub fn entries<K: Ord + Clone, V: PartialEq + Clone>(
        &mut self,
        field: fn(K) -> Field,
        maps: Three<&BTreeMap<K, V>>,
    ) -> BTreeMap<K, V> {
        let mut merged = BTreeMap::new();
        for key in maps.keys(|map| map.keys().cloned().collect()) {
            if let Some(value) = self.pick(field(key.clone()), maps.map(|map| map.get(&key))) {
                merged.insert(key, value.clone());
            }
        }
        merged
    }

    /// Each item of a list is decided as a whole.
    pub fn items<K: PartialEq, T: PartialEq + Clone>(
        &mut self,
        field: fn(K) -> Field,
        lists: Three<&[T]>,
        key: fn(&T) -> K,
    ) -> Vec<T> {
        lists.merge_by(key, &mut |item| self.pick(field(key(item.mine.or(item.theirs)?)), item).cloned())
    }

    /// For items that have no id, and are known by all that they are. To change one is to remove it and add another,
    /// so there is a dispute where both sides have removed the same one, and they have added any.
    pub fn values<T: PartialEq + Clone>(&mut self, field: Field, lists: Three<&[T]>) -> Vec<T> {
        let was = lists.ancestor.unwrap_or_default();
        let both_removed = was.iter().any(|item| !lists.mine.contains(item) && !lists.theirs.contains(item));
        let is_disputed = both_removed && lists.theirs.iter().any(|item| !was.contains(item));
        self.edits_what_is_gone |= is_disputed && lists.mine != lists.theirs;
        let both = lists.merge_by(T::clone, &mut |item| item.latest().cloned());
        self.pick_or_join(field, lists.map(<[T]>::to_vec), both, is_disputed)
    }
}

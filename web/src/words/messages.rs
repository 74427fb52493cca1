//! Reads the part of Fluent that the locales use: variables, and a choice by plural.
//!
//! `fluent-bundle` would take a tenth of the size budget. The tests hold every message to what it prints.

/// What a variable stands for.
#[derive(Clone)]
pub enum Value {
    Number(i64),
    Text(String),
}

/// Each message's id and pattern, in the order of the ids.
#[derive(Default)]
pub struct Messages(Vec<(String, String)>);

impl Messages {
    pub fn read(source: &str) -> Self {
        let (mut messages, mut last) = (Self::default(), 0);
        for line in source.lines() {
            if line.starts_with(' ') {
                messages.0.get_mut(last).into_iter().for_each(|(_, pattern)| pattern.extend(["\n", line.trim()]));
            } else if let Some((id, pattern)) = line.split_once('=').filter(|_| !line.starts_with('#')) {
                last = messages.place(id.trim()).unwrap_or_else(|place| place);
                messages.0.insert(last, (id.trim().to_owned(), pattern.to_owned()));
            }
        }
        messages
    }

    fn place(&self, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(id))
    }

    /// `plural` gives a number's category, such as `few`.
    pub fn format(&self, id: &str, values: &[(&str, Value)], plural: &dyn Fn(i64) -> String) -> Option<String> {
        let pattern = self.0[self.place(id).ok()?].1.trim_ascii();
        Some(if values.is_empty() && !pattern.contains('{') {
            pattern.to_owned()
        } else {
            fill(pattern, values, plural)
        })
    }
}

fn fill(mut pattern: &str, values: &[(&str, Value)], plural: &dyn Fn(i64) -> String) -> String {
    let mut text = String::new();
    while let Some((before, rest)) = pattern.split_once("{ $") {
        let (name, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let (choices, rest) = rest.split_once(if rest.starts_with("->") { "\n}" } else { "}" }).unwrap_or_default();
        text += before;
        text += &match values.iter().find(|(other, _)| *other == name).map(|(_, value)| value) {
            Some(Value::Number(number)) if choices.is_empty() => number.to_string(),
            Some(Value::Number(number)) => fill(choice(choices, &plural(*number)), values, plural),
            Some(Value::Text(value)) => value.clone(),
            None => format!("{{${name}}}"),
        };
        pattern = rest;
    }
    text + pattern
}

/// The line for `category`, or else the one with a star.
fn choice<'a>(choices: &'a str, category: &str) -> &'a str {
    let mut lines = choices.lines().filter_map(|line| line.split_once("] "));
    let named = lines.clone().find(|(key, _)| key.trim_start_matches(['*', '[']) == category);
    named.or_else(|| lines.find(|(key, _)| key.starts_with('*'))).map_or("", |(_, pattern)| pattern)
}

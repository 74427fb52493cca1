//! Reads the part of Fluent that the locales use: variables, and a choice by plural.
//!
//! The tests hold every message to what `fluent-bundle` prints.

/// What a variable stands for.
#[derive(Clone)]
pub enum Value {
    Number(i64),
    Text(String),
}

const SHELVES: usize = 256;

/// Reading only notes where each message starts, since the app waits for it.
#[derive(Default)]
pub struct Messages {
    source: String,
    /// The starts, by a hash of the id.
    shelves: Vec<Vec<usize>>,
}

fn shelf(id: &str) -> usize {
    let id = id.bytes().take_while(|byte| !matches!(byte, b' ' | b'='));
    id.fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % SHELVES)
}

impl Messages {
    pub fn read(source: String) -> Self {
        let (mut shelves, mut start) = (vec![Vec::new(); SHELVES], 0);
        for line in source.split('\n') {
            if line.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) {
                shelves[shelf(line)].push(start);
            }
            start += line.len() + 1;
        }
        Self { source, shelves }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// `plural` gives a number's category, such as `few`.
    pub fn format(&self, id: &str, values: &[(&str, Value)], plural: &dyn Fn(i64) -> String) -> Option<String> {
        let after_id = |&start: &usize| self.source[start..].strip_prefix(id)?.trim_ascii_start().strip_prefix('=');
        let mut lines = self.shelves.get(shelf(id))?.iter().find_map(after_id)?.split('\n');
        let mut pattern = lines.next()?.trim_ascii().to_owned();
        for line in lines.take_while(|line| line.starts_with(' ')) {
            pattern.extend(["\n", line.trim_ascii()]);
        }
        Some(fill(pattern.trim_ascii(), values, plural))
    }
}

fn fill(mut pattern: &str, values: &[(&str, Value)], plural: &dyn Fn(i64) -> String) -> String {
    let mut text = String::new();
    while let Some((before, rest)) = pattern.split_once('{') {
        let (name, rest) = rest.strip_prefix(" $").and_then(|rest| rest.split_once(' ')).unwrap_or_default();
        let end = if rest.starts_with("->") { rest.split_once("\n}") } else { rest.split_once('}') };
        let (choices, rest) = end.unwrap_or_default();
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

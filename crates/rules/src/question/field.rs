//! A JSON value that knows where it is, so that every error can name its field.

use super::QuestionError;
use crate::basics::limits;
use serde_json::{Map, Value};

type Read<T> = Result<T, QuestionError>;

pub(super) struct Field<'a> {
    path: String,
    /// `Null` where the field is left out.
    value: &'a Value,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { path: String::new(), value }
    }

    pub fn get(&self, key: &str) -> Self {
        let path = if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        Self { path, value: &self.value[key] }
    }

    pub fn value(&self) -> &'a Value {
        self.value
    }

    /// The one of `choices` whose id it is.
    pub fn among<'b, T>(&self, choices: &'b [T], id: fn(&T) -> &str) -> Read<&'b T> {
        self.one_of(&choices.iter().map(|choice| (id(choice), choice)).collect::<Vec<_>>())
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_null()
    }

    pub fn error(&self, cause: &str) -> QuestionError {
        let field = if self.path.is_empty() { "question" } else { &self.path };
        QuestionError { field: field.to_owned(), cause: cause.to_owned() }
    }

    fn expected(&self, what: &str) -> QuestionError {
        let missing = if self.is_absent() { "is missing, and " } else { "" };
        self.error(&format!("{missing}must be {what}"))
    }

    pub fn expect_object(&self) -> Read<&'a Map<String, Value>> {
        self.value.as_object().ok_or_else(|| self.expected("an object"))
    }

    /// Checks that this is an object with no other fields than `keys`.
    pub fn allow(&self, keys: &[&str]) -> Read<()> {
        match self.expect_object()?.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(self.get(key).error(&format!("unknown field; expected {}", keys.join(", ")))),
            None => Ok(()),
        }
    }

    pub fn number(&self) -> Read<u32> {
        self.within(0, limits::VALUE)
    }

    pub fn within(&self, least: u32, most: u32) -> Read<u32> {
        // JavaScript has no integers, so 7.0 is 7.
        let whole = |number: &f64| number.fract() == 0.0 && (f64::from(least)..=most.into()).contains(number);
        let number = self.value.as_f64().filter(whole);
        number
            .map(|number| number as u32)
            .ok_or_else(|| self.expected(&format!("a whole number from {least} to {most}")))
    }

    pub fn signed(&self) -> Read<i32> {
        self.signed_within(limits::VALUE)
    }

    pub fn signed_within(&self, most: u32) -> Read<i32> {
        let number = self.value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() <= most.into());
        number
            .map(|number| number as i32)
            .ok_or_else(|| self.expected(&format!("a whole number from -{most} to {most}")))
    }

    pub fn text(&self) -> Read<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("text"))
    }

    pub fn flag(&self) -> Read<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Read<T> {
        let chosen = choices.iter().find(|(word, _)| self.value.as_str() == Some(word));
        chosen.map(|(_, value)| *value).ok_or_else(|| {
            let words: Vec<String> = choices.iter().map(|(word, _)| format!("\"{word}\"")).collect();
            if words.is_empty() { self.error("has no part in this game") } else { self.expected(&words.join(" or ")) }
        })
    }

    /// The entries of a list that may be left out.
    pub fn list<T>(&self, read: impl Fn(&Self) -> Read<T>) -> Read<Vec<T>> {
        self.list_within(limits::LIST, read)
    }

    pub fn list_within<T>(&self, most: usize, read: impl Fn(&Self) -> Read<T>) -> Read<Vec<T>> {
        if self.is_absent() {
            return Ok(Vec::new());
        }
        let entries = self.value.as_array().filter(|entries| entries.len() <= most);
        let entries = entries.ok_or_else(|| self.expected(&format!("a list of at most {most} entries")))?;
        let field = |(index, value)| Self { path: format!("{}[{index}]", self.path), value };
        entries.iter().enumerate().map(|entry| read(&field(entry))).collect()
    }

    pub fn optional<T>(&self, read: impl Fn(&Self) -> Read<T>) -> Read<Option<T>> {
        if self.is_absent() { Ok(None) } else { read(self).map(Some) }
    }

    /// Replaces the default in `place`, if the field is given.
    pub fn fill<T>(&self, place: &mut T, read: impl Fn(&Self) -> Read<T>) -> Read<()> {
        if let Some(value) = self.optional(read)? {
            *place = value;
        }
        Ok(())
    }
}

//! How things are told apart, and what they are called.

use super::{ValidationError, is_default, limits, require, text};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// Identifies a record, an item, a body part or an attribute.
#[derive(
    Clone,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl Id {
    pub const LONGEST: usize = 80;

    /// Ids stand in addresses and formulas, so they keep to a few signs.
    pub fn validate(&self) -> Result<(), ValidationError> {
        let plain = self.0.bytes().all(|sign| sign.is_ascii_alphanumeric() || matches!(sign, b'_' | b'-'));
        require(plain && (1..=Self::LONGEST).contains(&self.0.len()), ValidationError::BadId(self.clone()))
    }

    /// Cut short first, if it would be too long.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let stem: String = self.0.chars().take(Self::LONGEST.saturating_sub(suffix.len())).collect();
        Self((stem + suffix).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl std::borrow::Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What something is called.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, BorshSerialize, BorshDeserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Name {
    /// One of ours, as a key, so that it reads in any language.
    Stock(String),
    /// The user's own text.
    Own(String),
    /// One of several alike: "Orc 2".
    Numbered(Box<Name>, u32),
}

impl Name {
    pub fn stock(key: &str) -> Self {
        Self::Stock(key.to_owned())
    }

    pub fn own(text: &str) -> Self {
        Self::Own(text.to_owned())
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Stock(text) | Self::Own(text) => text,
            Self::Numbered(base, _) => base.text(),
        }
    }

    /// Whether both are one word, in any case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.text().to_lowercase() == other.text().to_lowercase()
    }

    /// Without its number.
    pub fn base(&self) -> &Self {
        if let Self::Numbered(base, _) = self { base.base() } else { self }
    }

    pub(crate) fn numbered(&self, number: u32) -> Self {
        Self::Numbered(Box::new(self.base().clone()), number)
    }

    /// Its number among those called `base`, where the one without a number is the first.
    pub(crate) fn number_among(&self, base: &Self) -> Option<u32> {
        (self.base() == base).then_some(if let Self::Numbered(_, number) = self { *number } else { 1 })
    }

    /// This name, or if it is among `taken`, the next of its kind.
    pub(crate) fn apart_from<'a>(&self, taken: impl Iterator<Item = &'a Self>) -> Self {
        let alike: Vec<&Self> = taken.filter(|other| other.base() == self.base()).collect();
        let highest = alike.iter().filter_map(|other| other.number_among(self.base())).max().unwrap_or(0);
        if alike.contains(&self) { self.numbered(highest.saturating_add(1)) } else { self.clone() }
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        let twice_numbered = matches!(self, Self::Numbered(base, _) if **base != *self.base());
        require(!twice_numbered, ValidationError::TooLong(limits::NAME))?;
        text(self.text(), limits::NAME)
    }
}

/// A reference to someone or something, with what they were called at the time. The id says who is meant, and the
/// name is only shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mention {
    /// `None` points at nobody.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Id>,
    pub name: Name,
}

impl Mention {
    pub fn new(id: &Id, name: &Name) -> Self {
        Self { id: Some(id.clone()), name: name.clone() }
    }

    pub fn name_only(name: Name) -> Self {
        Self { id: None, name }
    }

    pub fn is(&self, id: &Id) -> bool {
        self.id.as_ref() == Some(id)
    }
}

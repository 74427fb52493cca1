//! A character's picture.

use super::ValidationError;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A small JPEG picture, in base 64. Copies of a sheet share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Portrait(Arc<str>);

impl Portrait {
    /// Pixels along each side that a picture is scaled to.
    pub const SIDE: u32 = 128;
    /// Characters of base 64.
    pub const LONGEST: usize = 16_000;
    const ADDRESS: &str = "data:image/jpeg;base64,";

    /// From a `data:` address.
    pub fn of_address(address: &str) -> Result<Self, ValidationError> {
        let portrait = Self(address.strip_prefix(Self::ADDRESS).ok_or(ValidationError::Portrait)?.into());
        portrait.validate().map(|()| portrait)
    }

    pub fn address(&self) -> String {
        format!("{}{}", Self::ADDRESS, self.0)
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        // The three bytes that every JPEG file begins with.
        let is_jpeg = self.0.starts_with("/9j/") && self.0.len() <= Self::LONGEST;
        let is_digit = |sign: u8| sign.is_ascii_alphanumeric() || matches!(sign, b'+' | b'/' | b'=');
        crate::basics::require(is_jpeg && self.0.bytes().all(is_digit), ValidationError::Portrait)
    }
}

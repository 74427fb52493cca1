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

    /// From a `data:` address.
    pub fn of_address(address: &str) -> Result<Self, ValidationError> {
        let portrait = Self(address.strip_prefix(JPEG_ADDRESS).ok_or(ValidationError::Portrait)?.into());
        portrait.validate().map(|()| portrait)
    }

    pub fn address(&self) -> String {
        format!("{}{}", JPEG_ADDRESS, self.0)
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        crate::basics::require(self.0.len() <= Self::LONGEST && is_jpeg(&self.0), ValidationError::Portrait)
    }
}

pub(crate) const JPEG_ADDRESS: &str = "data:image/jpeg;base64,";

/// Whether it is base 64 that begins with the three bytes of every JPEG file.
pub(crate) fn is_jpeg(text: &str) -> bool {
    text.starts_with("/9j/")
        && text.bytes().all(|sign| sign.is_ascii_alphanumeric() || matches!(sign, b'+' | b'/' | b'='))
}

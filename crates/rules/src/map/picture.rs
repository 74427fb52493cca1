//! The picture under a map. It is a record of its own, so that nothing which changes the map copies it.

use super::Point;
use crate::basics::{Id, JPEG_ADDRESS, ValidationError, is_jpeg, require};
use serde::{Deserialize, Serialize};

/// Where a picture lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// The id of its record, which a device may lack.
    pub picture: Id,
    /// Top left, and bottom right.
    pub corners: [Point; 2],
}

/// A JPEG picture, in base 64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Picture(String);

impl Picture {
    /// Pixels along its longer side.
    pub const SIDE: u32 = 3_000;
    /// Characters of base 64, which hold 2 MB.
    pub const LONGEST: usize = 2_666_668;

    /// From a `data:` address.
    pub fn of_address(address: &str) -> Result<Self, ValidationError> {
        address.strip_prefix(JPEG_ADDRESS).ok_or(ValidationError::Portrait)?.to_owned().try_into()
    }

    pub fn address(&self) -> String {
        [JPEG_ADDRESS, &self.0].concat()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Picture {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        require(text.len() <= Self::LONGEST && is_jpeg(&text), ValidationError::Portrait).map(|()| Self(text))
    }
}

//! Keys, and other random names.

use crypto_box::{ChaChaBox, PublicKey, SecretKey};
use data_encoding::{BASE64URL_NOPAD, HEXLOWER};
use gambeson_rules::Id;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Gives 32 bits that nobody can foresee.
pub type Random<'a> = &'a mut dyn FnMut() -> u32;

pub(crate) fn random_bytes<const N: usize>(random: Random) -> [u8; N] {
    let mut bytes = [0; N];
    for chunk in bytes.chunks_mut(4) {
        chunk.copy_from_slice(&random().to_le_bytes()[..chunk.len()]);
    }
    bytes
}

pub(crate) fn random_id(random: Random) -> Id {
    HEXLOWER.encode(&random_bytes::<12>(random)).as_str().into()
}

/// A device's public key, by which it is known at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub(crate) [u8; 32]);

impl Key {
    /// Where this device listens.
    pub(crate) fn topic(&self, table: &Id) -> String {
        format!("gambeson/{table}/{}", HEXLOWER.encode(&self.0[24..]))
    }
}

/// Four digits that the master chooses for a knock, and that the phone shows too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(pub(crate) u16);

impl Code {
    pub(crate) const COUNT: u16 = 10_000;
}

impl std::fmt::Display for Code {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:04}", self.0 % Self::COUNT)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64URL_NOPAD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64URL_NOPAD.decode(String::deserialize(deserializer)?.as_bytes()).ok();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or_else(|| D::Error::custom("expected a key"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeyPair {
    pub public: Key,
    private: Key,
}

impl KeyPair {
    pub fn new(random: Random) -> Self {
        let private = random_bytes(random);
        Self { public: Key(SecretKey::from(private).public_key().to_bytes()), private: Key(private) }
    }

    pub fn box_with(&self, other: Key) -> ChaChaBox {
        ChaChaBox::new(&PublicKey::from(other.0), &SecretKey::from(self.private.0))
    }
}

//! A letter on the wire: compressed, cut into pieces, and each piece sealed.
//!
//! A message is the sender's public key, a nonce, and a box. The box holds that key again, a header and one piece.
//! That much stays the same in every version of the protocol, so that any two can tell which is older.

use crate::keys::{Key, KeyPair, Random, random_bytes};
use crate::limits::{self, Size};
use crypto_box::ChaChaBox;
use crypto_box::aead::Aead;
use gambeson_formats::wire;
use gambeson_rules::Id;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

/// Rises with any change to the letters, or to the saved types in them.
pub const PROTOCOL: u8 = 2;

const NONCE: usize = 24;
/// The protocol, the piece's place, the count of pieces, and the letter's digest.
const HEADER: usize = 11;
const TAG: usize = 16;
const PIECE: usize = limits::MESSAGE - 2 * size_of::<Key>() - NONCE - HEADER - TAG;
/// Nonces that are remembered, since every relay brings its own copy of a message.
const REMEMBERED: usize = 64;
/// Letters of which only some pieces have come.
const UNFINISHED: usize = 2;

/// To publish on every relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub topic: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Master,
    Seat,
}

pub(crate) enum Opened<T> {
    Letter(T),
    /// The other end speaks an older or a newer protocol.
    Foreign(Ordering),
    /// A sound piece of a letter that is not whole yet.
    Piece,
}

pub(crate) fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub(crate) fn sender(message: &[u8]) -> Option<Key> {
    message.first_chunk().filter(|_| message.len() <= limits::MESSAGE).copied().map(Key)
}

/// `None` where it is over `size`.
pub(crate) fn pack(letter: &impl Serialize, size: Size) -> Option<Vec<u8>> {
    let text = Some(wire::write(letter)).filter(|text| text.len() <= size.inflated)?;
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
    (packed.len() <= size.pieces * PIECE).then_some(packed)
}

/// By their places.
type Pieces = BTreeMap<u8, Rc<[u8]>>;

/// One end of the way between a seat and the master.
#[derive(Clone)]
pub(crate) struct Channel {
    end: End,
    own: Key,
    other: Key,
    topic: String,
    cipher: Rc<ChaChaBox>,
    nonces: VecDeque<[u8; NONCE]>,
    /// By digest, so that the pieces of a letter that is sent again add up.
    unfinished: VecDeque<(u64, Pieces)>,
}

impl End {
    fn other(self) -> Self {
        if self == Self::Master { Self::Seat } else { Self::Master }
    }

    pub fn size(self) -> Size {
        if self == Self::Master { limits::FROM_MASTER } else { limits::FROM_SEAT }
    }
}

impl Channel {
    pub fn new(end: End, own: &KeyPair, other: Key, table: &Id) -> Self {
        Self {
            end,
            own: own.public,
            other,
            topic: other.topic(table),
            cipher: Rc::new(own.box_with(other)),
            nonces: VecDeque::new(),
            unfinished: VecDeque::new(),
        }
    }

    /// Nothing, for a letter that is too large.
    pub fn seal(&self, letter: &impl Serialize, random: Random) -> Vec<Message> {
        let packed = pack(letter, self.end.size()).unwrap_or_default();
        let count = packed.len().div_ceil(PIECE) as u8;
        let digest = digest(&packed).to_le_bytes();
        let seal = |(place, piece): (usize, &[u8])| {
            let plain = [&self.own.0[..], &[PROTOCOL, place as u8, count], &digest, piece].concat();
            let nonce = random_bytes::<NONCE>(random);
            let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).ok()?;
            Some(Message { topic: self.topic.clone(), bytes: [&self.own.0[..], &nonce, &sealed].concat() })
        };
        packed.chunks(PIECE).enumerate().filter_map(seal).collect()
    }

    /// `None` for anything that is not the other end's, or has come before. `admit` is asked before it is inflated.
    pub fn open<T: DeserializeOwned>(&mut self, message: &[u8], admit: impl FnOnce() -> bool) -> Option<Opened<T>> {
        let rest = message.get(size_of::<Key>()..).filter(|_| sender(message) == Some(self.other))?;
        let (nonce, sealed) = rest.split_first_chunk::<NONCE>().filter(|(nonce, _)| !self.nonces.contains(nonce))?;
        let plain = self.cipher.decrypt(nonce.into(), sealed).ok()?;
        // A box also opens for its own sender, and under the twins that every public key has (RFC 7748, section 7).
        let signed = plain.strip_prefix(&self.other.0)?;
        let (&[protocol, place, count, ref digest @ ..], piece) = signed.split_first_chunk::<HEADER>()?;
        if !admit() {
            return None;
        }
        self.nonces.push_front(*nonce);
        self.nonces.truncate(REMEMBERED);
        if protocol != PROTOCOL {
            return Some(Opened::Foreign(protocol.cmp(&PROTOCOL)));
        }
        let size = self.end.other().size();
        if place >= count || usize::from(count) > size.pieces {
            return None;
        }
        let Some(packed) = self.whole(u64::from_le_bytes(*digest), place, count, piece) else {
            return Some(Opened::Piece);
        };
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, size.inflated).ok()?;
        wire::read(str::from_utf8(&bytes).ok()?, size.inflated).ok().map(Opened::Letter)
    }

    fn whole(&mut self, digest: u64, place: u8, count: u8, piece: &[u8]) -> Option<Vec<u8>> {
        let begun = self.unfinished.iter().position(|(other, _)| *other == digest);
        let (_, mut pieces) = begun.and_then(|at| self.unfinished.remove(at)).unwrap_or_default();
        pieces.insert(place, piece.into());
        if pieces.len() >= count.into() {
            return Some(pieces.values().flat_map(|piece| piece.iter().copied()).collect());
        }
        self.unfinished.push_front((digest, pieces));
        self.unfinished.truncate(UNFINISHED);
        None
    }
}

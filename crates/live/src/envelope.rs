//! A letter on the wire: compressed, cut into pieces, and each piece sealed.
//!
//! A message is the sender's public key, a nonce, and a box. The box holds that key again, a header and one piece.
//! That much stays the same in every version of the protocol, so that any two can tell which is older.

use crate::keys::{Key, KeyPair, Random, random_bytes};
use crate::limits::{self, Size};
use crypto_box::ChaChaBox;
use crypto_box::aead::Aead;
use data_encoding::HEXLOWER;
use gambeson_formats::wire;
use gambeson_rules::Id;
use serde::Serialize;
use serde::de::DeserializeOwned;
use siphasher::sip128::SipHasher24;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

/// Rises with any change to the letters, or to the saved types in them.
pub const PROTOCOL: u8 = 2;

const NONCE: usize = 24;
/// The second half of a seat's nonce shows that it has the link, for far less than it costs to open a stranger's box.
const PASS: usize = 12;
/// The protocol, the piece's place, the count of pieces, and the letter's digest.
const HEADER: usize = 11;
/// The sender's clock, which stands before each piece.
const CLOCK: usize = 8;
const TAG: usize = 16;
const PIECE: usize = limits::MESSAGE - 2 * size_of::<Key>() - NONCE - HEADER - CLOCK - TAG;
/// Nonces that are remembered, since every relay brings its own copy of a message.
const REMEMBERED: usize = 256;
/// Letters of which only some pieces have come.
const UNFINISHED: usize = 2;

/// To publish on every relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub topic: String,
    pub bytes: Vec<u8>,
}

pub(crate) enum Opened<T> {
    /// With the sender's clock.
    Letter(T, u64),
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

/// SipHash of the sender's key and the random half of the nonce, under the link's secret.
fn pass(secret: &Id, signed: &[u8]) -> Vec<u8> {
    let mut key = [0; 16];
    key.iter_mut()
        .zip(HEXLOWER.decode(secret.as_str().as_bytes()).unwrap_or_default())
        .for_each(|(to, byte)| *to = byte);
    SipHasher24::new_with_key(&key).hash(signed).as_bytes()[..PASS].to_vec()
}

/// Whether its sender has the link with this secret, or has copied the start of a message from someone who has.
pub(crate) fn has_pass(message: &[u8], secret: &Id) -> bool {
    let parts = message.split_at_checked(size_of::<Key>() + NONCE - PASS);
    parts.is_some_and(|(signed, rest)| rest.starts_with(&pass(secret, signed)))
}

/// `None` where it is over `size`.
pub(crate) fn pack(letter: &impl Serialize, size: Size) -> Option<Vec<u8>> {
    let text = Some(wire::write(letter)).filter(|text| text.len() <= size.inflated)?;
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
    (packed.len() <= size.pieces * PIECE).then_some(packed)
}

/// Known by its digest, so that the pieces of a letter that is sent again add up.
#[derive(Clone, Default)]
struct Unfinished {
    digest: u64,
    clock: u64,
    /// By their places.
    pieces: BTreeMap<u8, Rc<[u8]>>,
}

/// One end of the way between a seat and the master.
#[derive(Clone)]
pub(crate) struct Channel {
    /// The link's, at a seat's end.
    secret: Option<Id>,
    own: Key,
    other: Key,
    topic: String,
    cipher: Rc<ChaChaBox>,
    nonces: VecDeque<[u8; NONCE]>,
    /// The other end's latest clock.
    newest: u64,
    unfinished: Vec<Unfinished>,
}

impl Channel {
    pub fn new(own: &KeyPair, other: Key, table: &Id, secret: Option<Id>) -> Self {
        Self {
            secret,
            own: own.public,
            other,
            topic: other.topic(table),
            cipher: Rc::new(own.box_with(other)),
            nonces: VecDeque::new(),
            newest: 0,
            unfinished: Vec::new(),
        }
    }

    /// Nothing, for a letter that is too large.
    pub fn seal(&self, letter: &impl Serialize, clock: u64, random: Random) -> Vec<Message> {
        let size = if self.secret.is_some() { limits::FROM_SEAT } else { limits::FROM_MASTER };
        let packed = pack(letter, size).unwrap_or_default();
        let count = packed.len().div_ceil(PIECE) as u8;
        let digest = digest(&packed).to_le_bytes();
        let seal = |(place, piece): (usize, &[u8])| {
            let plain =
                [&self.own.0[..], &[PROTOCOL, place as u8, count], &digest, &clock.to_le_bytes(), piece].concat();
            let mut nonce = random_bytes::<NONCE>(random);
            if let Some(secret) = &self.secret {
                let (drawn, rest) = nonce.split_at_mut(NONCE - PASS);
                rest.copy_from_slice(&pass(secret, &[&self.own.0[..], drawn].concat()));
            }
            let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).ok()?;
            Some(Message { topic: self.topic.clone(), bytes: [&self.own.0[..], &nonce, &sealed].concat() })
        };
        packed.chunks(PIECE).enumerate().filter_map(seal).collect()
    }

    /// `None` for anything that is not the other end's, has come before, or is over `size`. Before it is inflated,
    /// `admit` is asked, and told whether it is newer than all others: an old one played again is not.
    pub fn open<T: DeserializeOwned>(
        &mut self,
        message: &[u8],
        size: Size,
        admit: impl FnOnce(bool) -> bool,
    ) -> Option<Opened<T>> {
        let rest = message.get(size_of::<Key>()..).filter(|_| sender(message) == Some(self.other))?;
        let (nonce, sealed) = rest.split_first_chunk::<NONCE>().filter(|(nonce, _)| !self.nonces.contains(nonce))?;
        let plain = self.cipher.decrypt(nonce.into(), sealed).ok()?;
        // A box also opens for its own sender, and under the twins that every public key has (RFC 7748, section 7).
        let signed = plain.strip_prefix(&self.other.0)?;
        let (&[protocol, place, count, ref digest @ ..], rest) = signed.split_first_chunk::<HEADER>()?;
        let piece = rest.split_first_chunk::<CLOCK>().filter(|_| protocol == PROTOCOL);
        let clock = piece.map_or(0, |(clock, _)| u64::from_le_bytes(*clock));
        if !admit(clock >= self.newest) {
            return None;
        }
        self.newest = self.newest.max(clock);
        self.nonces.push_front(*nonce);
        self.nonces.truncate(REMEMBERED);
        if protocol != PROTOCOL {
            return Some(Opened::Foreign(protocol.cmp(&PROTOCOL)));
        }
        let (_, piece) = piece.filter(|_| place < count && usize::from(count) <= size.pieces)?;
        let Some(packed) = self.whole(u64::from_le_bytes(*digest), clock, (place, count), piece) else {
            return Some(Opened::Piece);
        };
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, size.inflated).ok()?;
        Some(Opened::Letter(wire::read(str::from_utf8(&bytes).ok()?, size.inflated).ok()?, clock))
    }

    fn whole(&mut self, digest: u64, clock: u64, (place, count): (u8, u8), piece: &[u8]) -> Option<Vec<u8>> {
        let begun = self.unfinished.extract_if(.., |letter| letter.digest == digest).next().unwrap_or_default();
        let mut letter = Unfinished { digest, clock: clock.max(begun.clock), pieces: begun.pieces };
        letter.pieces.insert(place, piece.into());
        if letter.pieces.len() >= count.into() {
            return Some(letter.pieces.values().flat_map(|piece| piece.iter().copied()).collect());
        }
        // The newest stay, so that old pieces played again push no letter out. So does the one under way, in case
        // the other end has started again with an earlier clock.
        self.unfinished.sort_by_key(|letter| Reverse(letter.clock));
        self.unfinished.truncate(UNFINISHED);
        self.unfinished.push(letter);
        None
    }
}

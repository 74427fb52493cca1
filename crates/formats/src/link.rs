//! A parcel as the fragment of a link: `#/open/1/` and then zlib in base 32.
//!
//! Chat apps leave digits and capitals alone, and a QR code packs them tighter than base 64.

use crate::pace::{Unbroken, at_once};
use crate::{Parcel, ReadError, file, link_rules};
use data_encoding::BASE32HEX_NOPAD;
use gambeson_rules::play::Record;
use gambeson_rules::{Character, Id};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// Bytes in a link, once inflated.
pub const LARGEST_LINK: usize = 1_000_000;
const MARK: &str = "#/open/";

/// Typical text that both ends know, and that the stream may refer back to. It makes a link a third as long.
/// Every link ever made depends on these exact bytes.
const PREAMBLE: &[u8] = include_str!("link_preamble.txt").trim_ascii().as_bytes();

impl Parcel {
    /// What follows the app's address in a link. It carries no log, portrait or picture.
    pub fn link(&self) -> Result<String, ReadError> {
        let bare = |(id, record): (&Id, &Record)| {
            (
                id.clone(),
                record.sheet().map_or_else(|| record.clone(), |sheet| record.with_sheet(without_portrait(sheet))),
            )
        };
        let text =
            Self { world: self.world.records().map(bare).collect(), ..self.clone() }.without_pictures().without_log();
        if text.len() > LARGEST_LINK {
            return Err(ReadError::TooLarge(LARGEST_LINK));
        }
        Ok(pack(MARK, &text))
    }

    /// Whether it has any, which its file carries and its link does not.
    pub fn has_portraits(&self) -> bool {
        self.world.records().filter_map(|(_, record)| record.sheet()).any(|sheet| sheet.portrait.is_some())
    }
}

pub(crate) fn without_portrait(sheet: &Character) -> Character {
    let mut sheet = sheet.clone();
    sheet.portrait = None;
    sheet
}

/// A link with rules in it is of kind 2: the length of their stream, that stream, and then one of all the rest.
pub(crate) fn pack(mark: &str, text: &str) -> String {
    let Some((rest, rules)) = link_rules::set_apart(text) else {
        return format!("{mark}1/{}", BASE32HEX_NOPAD.encode(&deflate(PREAMBLE, text.as_bytes())));
    };
    let rules = deflate(link_rules::PREAMBLE.as_bytes(), rules.as_bytes());
    let bytes = [&(rules.len() as u32).to_le_bytes()[..], &rules, &deflate(PREAMBLE, rest.as_bytes())].concat();
    format!("{mark}2/{}", BASE32HEX_NOPAD.encode(&bytes))
}

fn unpack_with_rules(bytes: &[u8]) -> Result<String, ReadError> {
    let (length, streams) = bytes.split_first_chunk().ok_or(ReadError::CutShort)?;
    let (rules, rest) = streams.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(ReadError::CutShort)?;
    link_rules::put_back(&inflate(PREAMBLE, rest)?, &inflate(link_rules::PREAMBLE.as_bytes(), rules)?)
}

/// The stream from the end of the preamble on.
fn deflate(preamble: &[u8], bytes: &[u8]) -> Vec<u8> {
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, 1, 0)));
    let mut packed = Vec::new();
    for (input, flush) in [(preamble, TDEFLFlush::Sync), (bytes, TDEFLFlush::Finish)] {
        packed.clear();
        compress_to_output(&mut compressor, input, flush, |chunk| {
            packed.extend_from_slice(chunk);
            true
        });
    }
    packed
}

fn inflate(preamble: &[u8], packed: &[u8]) -> Result<String, ReadError> {
    // A zlib header, then the preamble as a stored block.
    let length = preamble.len() as u16;
    let stream = [&[0x78, 0x01, 0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), preamble, packed].concat();
    match decompress_to_vec_zlib_with_limit(&stream, preamble.len() + LARGEST_LINK) {
        Ok(mut bytes) => String::from_utf8(bytes.split_off(preamble.len())).map_err(|_| ReadError::Garbled),
        Err(error) => Err(match error.status {
            TINFLStatus::HasMoreOutput => ReadError::TooLarge(LARGEST_LINK),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => ReadError::CutShort,
            _ => ReadError::Garbled,
        }),
    }
}

/// It skips what is no digit. The stream knows its own end, so words after a link do no harm.
fn from_base32(text: &str) -> Result<Vec<u8>, ReadError> {
    let is_digit = |sign: &u8| char::from(*sign).is_digit(32);
    let mut digits: Vec<u8> = text.bytes().filter(is_digit).take(2 * LARGEST_LINK).collect();
    digits.make_ascii_uppercase();
    let whole_bytes = digits.len() * 5 / 8;
    // With words after it, a link may end anywhere in a block of eight digits.
    digits.resize(digits.len().next_multiple_of(8), b'0');
    let mut bytes = BASE32HEX_NOPAD.decode(&digits).map_err(|_| ReadError::Garbled)?;
    bytes.truncate(whole_bytes);
    Ok(bytes)
}

/// Undoes line breaks, quoting and percent signs. A link that was wrapped twice has `%2523` for `#`.
fn unwrapped(text: &str) -> String {
    let mut signs = text.chars();
    let mut plain = String::new();
    while let Some(mut sign) = signs.next() {
        while sign == '%' {
            let code = signs.as_str().get(..2).unwrap_or_default();
            let Ok(byte) = u8::from_str_radix(code, 16) else { break };
            sign = byte.into();
            signs.nth(1);
        }
        if sign.is_ascii_alphanumeric() || matches!(sign, '#' | '/') {
            plain.push(sign.to_ascii_lowercase());
        }
    }
    plain
}

pub(crate) fn read(text: &str) -> Result<Parcel, ReadError> {
    at_once(file::read(&unpack(MARK, text)?, &mut Unbroken))
}

pub(crate) fn unpack(mark: &str, text: &str) -> Result<String, ReadError> {
    let text = unwrapped(text);
    let (_, link) = text.split_once(mark).ok_or(ReadError::Foreign)?;
    let (encoding, payload) = link.split_once('/').ok_or(ReadError::CutShort)?;
    match encoding.parse() {
        Ok(1) => inflate(PREAMBLE, &from_base32(payload)?),
        Ok(2) => unpack_with_rules(&from_base32(payload)?),
        Ok(newer @ 3..) => Err(ReadError::Newer(newer)),
        _ => Err(ReadError::Garbled),
    }
}

#[test]
fn a_link_stops_inflating_at_the_limit() {
    let bomb = format!("{MARK}1/{}", BASE32HEX_NOPAD.encode(&deflate(PREAMBLE, &vec![b' '; 3 * LARGEST_LINK])));
    assert_eq!(read(&bomb), Err(ReadError::TooLarge(LARGEST_LINK)));
}

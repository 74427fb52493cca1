//! Under `cfg(fuzzing)` the inflater skips its checksum, so changed links reach the reader behind it.

use crate::seeds::fixture;
use gambeson_formats::Parcel;

pub fn run(bytes: &[u8]) {
    if let Ok(parcel) = Parcel::read(&[b"https://example.org/", bytes].concat()) {
        crate::checks::check(&parcel);
    }
}

pub fn seeds() -> Vec<String> {
    ["1-link.txt", "2-link.txt", "3-link.txt"].map(fixture).into()
}

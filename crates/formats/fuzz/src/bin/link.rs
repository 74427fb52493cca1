//! Under `cfg(fuzzing)` the inflater skips its checksum, so changed links reach the reader behind it.
#![no_main]

use gambeson_formats::Parcel;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(parcel) = Parcel::read(&[b"https://example.org/", bytes].concat()) {
        gambeson_fuzz::check(&parcel);
    }
});

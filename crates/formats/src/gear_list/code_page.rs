//! The two code pages in which Hungarian and Russian spreadsheets save.

/// The upper half of each.
const CENTRAL_EUROPEAN: &str = "€?‚?„…†‡?‰Š‹ŚŤŽŹ?‘’“”•–—?™š›śťžź ˇ˘Ł¤Ą¦§¨©Ş«¬-®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż\
    ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
const CYRILLIC: &str = "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—?™љ›њќћџ ЎўЈ¤Ґ¦§Ё©Є«¬-®Ї°±Ііґµ¶·ё№є»јЅѕї\
    АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePage {
    Windows1250,
    Windows1251,
}

impl CodePage {
    /// Russian words are all high bytes, while Hungarian accents stand among plain letters.
    pub(super) fn guess(bytes: &[u8]) -> Self {
        let after_high =
            |is_next: fn(&u8) -> bool| bytes.windows(2).filter(|pair| pair[0] >= 0xC0 && is_next(&pair[1])).count();
        if after_high(|next| *next >= 0xC0) > after_high(u8::is_ascii_alphabetic) {
            Self::Windows1251
        } else {
            Self::Windows1250
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let upper: Vec<char> = if self == Self::Windows1250 { CENTRAL_EUROPEAN } else { CYRILLIC }.chars().collect();
        bytes.iter().map(|&byte| byte.checked_sub(128).map_or(byte.into(), |high| upper[usize::from(high)])).collect()
    }
}

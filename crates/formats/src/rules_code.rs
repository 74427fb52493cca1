//! A short code by which a group can see that its phones play by the same rules.

use crate::json;
use gambeson_rules::HouseRules;

/// Without letters that are easily taken for others.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Four signs. Only what differs from the standard game counts, so a release that adds a rule keeps every code.
pub fn rules_code(rules: &HouseRules) -> String {
    let (own, standard) = (json::write(rules), json::write(&HouseRules::default()));
    let differing = json::members(&own).zip(json::members(&standard)).filter(|(own, standard)| own != standard);
    let bytes = differing.flat_map(|((key, value), _)| key.bytes().chain(value.bytes()));
    // FNV-1a, whose high bits are the best mixed.
    let hash = bytes.fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let hash = hash.wrapping_mul(0x9E37_79B1);
    [27, 22, 17, 12].map(|shift| char::from(SIGNS[(hash >> shift) as usize % 32])).iter().collect()
}

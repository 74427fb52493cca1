//! A short code by which a group can see that its phones play by the same rules.

use crate::json;
use gambeson_rules::{Body, HouseRules};

/// Without letters that are easily taken for others.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Four signs. Only what differs from the standard game counts, so a release that adds a rule keeps every code.
pub fn rules_code(rules: &HouseRules) -> String {
    // A body's id is no rule.
    let mut rules = rules.clone();
    for body in &mut rules.bodies {
        *body = Body::new(body.name.clone(), body.dice.clone(), body.parts.clone());
    }
    let own = json::write(&rules);
    let standard = json::write(&HouseRules::default());
    let standard_rules = json::members(&standard).unwrap_or_default();
    // FNV-1a, whose high bits are the best mixed.
    let mut hash = 0x811C_9DC5_u32;
    for rule in json::members(&own).unwrap_or_default() {
        if standard_rules.contains(&rule) {
            continue;
        }
        for byte in rule.key.bytes().chain(rule.value.bytes()) {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
    let hash = hash.wrapping_mul(0x9E37_79B1);
    [27, 22, 17, 12].map(|shift| char::from(SIGNS[(hash >> shift) as usize % 32])).iter().collect()
}

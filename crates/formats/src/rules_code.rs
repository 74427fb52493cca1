//! A short code by which a group can see that its phones play by the same rules.

use crate::json;
use gambeson_rules::games::Game;
use gambeson_rules::{Body, HouseRules};

/// Without letters that are easily taken for others.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Four signs. Only the sections that differ from the standard game count.
pub fn rules_code(rules: &HouseRules) -> String {
    let [own, standard] = [rules, &HouseRules::default()].map(|rules| json::write(&only_rules(rules)));
    let standard_sections = json::members(&standard).unwrap_or_default();
    // FNV-1a, whose high bits are the best mixed.
    let mut hash = 0x811C_9DC5_u32;
    for section in json::members(&own).unwrap_or_default().iter().filter(|it| !standard_sections.contains(it)) {
        for byte in section.key.bytes().chain(section.value.bytes()) {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
    let hash = hash.wrapping_mul(0x9E37_79B1);
    [27, 22, 17, 12].map(|shift| char::from(SIGNS[(hash >> shift) as usize % 32])).iter().collect()
}

/// A body's id is no rule, and nor are words, samples or the record of what was changed.
fn only_rules(game: &Game) -> Game {
    let without_id = |body: &Body| Body::new(body.name.clone(), body.dice.clone(), body.parts.clone());
    let bodies = game.bodies.iter().map(without_id).collect();
    let Game { version, changed, words, samples, .. } = Game::default();
    Game { bodies, version, changed, words, samples, ..game.clone() }
}

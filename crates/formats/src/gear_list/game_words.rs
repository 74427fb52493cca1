//! What a list calls the things that a game defines: by the game's names in any language, or by their ids.

use super::vocabulary::{Language, MATERIALS, TYPES, exactly, meaning};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{HouseRules, Key, Material, folded};

/// Folded.
pub(super) fn spellings<'a>(rules: &'a HouseRules, id: &str) -> impl Iterator<Item = String> + use<'a> {
    let texts = [&rules.words.names, &rules.words.short].map(|words| words.get(id));
    let names = texts.into_iter().flatten().flat_map(|text| text.iter()).map(|(_, name)| folded(name));
    names.chain([folded(id)])
}

/// An id goes before a name, so that each can be told from the others by its id.
pub(super) fn find(rules: &HouseRules, ids: impl Iterator<Item = Key>, word: &str) -> Option<Key> {
    let word = Some(folded(word)).filter(|word| !word.is_empty())?;
    let called = ids.filter(|id| spellings(rules, id.as_str()).any(|spelling| spelling == word));
    called.min_by_key(|id| folded(id.as_str()) != word)
}

/// The first that `reads_back` of the game's name and the vocabulary's `usual` word, or else the id.
pub(super) fn write(
    rules: &HouseRules,
    id: &str,
    language: Language,
    usual: Option<&str>,
    reads_back: impl Fn(&str) -> bool,
) -> String {
    let name = rules.words.names.get(id).and_then(|text| text.spoken(language.tag()));
    name.into_iter().chain(usual).find(|word| reads_back(word)).map_or_else(|| id.replace('_', " "), str::to_owned)
}

/// "Cut" also finds a game's "slashing".
pub(super) fn damage_type(rules: &HouseRules, word: &str) -> Option<DamageType> {
    let all = || rules.damage_types.iter().copied();
    find(rules, all().map(|one| one.0), word).map(DamageType).or_else(|| {
        let usual = meaning(TYPES, word)?;
        let akin = all().filter(|one| exactly(TYPES, one.0.as_str()) == Some(usual));
        akin.min_by_key(|one| *one != usual)
    })
}

/// "Plate" also finds a game's only material that looks rigid.
pub(super) fn material(rules: &HouseRules, word: &str) -> Option<Material> {
    find(rules, rules.materials.iter().map(|kind| kind.id.0), word).map(Material).or_else(|| {
        let usual = meaning(MATERIALS, word)??;
        if rules.materials.iter().any(|kind| kind.id == usual) {
            return Some(usual);
        }
        let look = HouseRules::default().look_of(usual);
        let mut alike = rules.materials.iter().filter(|kind| kind.look == look);
        alike.next().filter(|_| alike.next().is_none()).map(|kind| kind.id)
    })
}

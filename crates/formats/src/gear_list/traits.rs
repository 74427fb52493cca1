//! The traits of a weapon or a piece in one cell, such as "Silver, Rate of fire 20, Resists (slashing / fire)".

use super::vocabulary::{Language, listed};
use super::{Cause, game_words};
use gambeson_rules::games::{Bearer, TraitKind, TraitShape};
use gambeson_rules::hit::DamageType;
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::{HouseRules, Key, TraitValue, Traits};

pub(super) fn are_in(rules: &HouseRules) -> bool {
    rules.traits.iter().any(|kind| matches!(kind.of, Bearer::Weapon | Bearer::Piece))
}

pub(super) fn read(cell: &str, bearer: Bearer, rules: &HouseRules) -> Result<Traits, Cause> {
    let all = listed(cell, |text| one(text, bearer, rules).is_some()).into_iter();
    let all = all.map(|text| one(text, bearer, rules).ok_or_else(|| Cause::Unknown(text.to_owned())));
    all.filter(|one| !matches!(one, Ok((_, TraitValue::Number(0))))).collect()
}

fn one(text: &str, bearer: Bearer, rules: &HouseRules) -> Option<(Key, TraitValue)> {
    let find = |name: &str, shapes: &[TraitShape]| {
        let fits = |kind: &&TraitKind| shapes.contains(&kind.shape);
        game_words::find(rules, rules.traits_of(bearer).filter(fits).map(|kind| kind.id), name)
    };
    let with_number = || {
        let (name, number) = text.rsplit_once(' ')?;
        let number = whole_number(number, -(limits::VALUE as i32)..=limits::VALUE as i32).ok()?;
        Some((find(name, &[TraitShape::Number, TraitShape::Mark])?, TraitValue::Number(number)))
    };
    let with_types = || {
        let (name, words) = text.strip_suffix(')')?.rsplit_once('(')?;
        let types = listed(words, |_| false).into_iter().map(|word| game_words::damage_type(rules, word));
        Some((find(name, &[TraitShape::Types])?, TraitValue::Types(types.collect::<Option<_>>()?)))
    };
    find(text, &[TraitShape::Mark]).map(|id| (id, TraitValue::Number(1))).or_else(with_number).or_else(with_types)
}

pub(super) fn write(
    traits: &Traits,
    bearer: Bearer,
    rules: &HouseRules,
    language: Language,
    type_word: impl Fn(DamageType) -> String,
) -> String {
    let written = rules.traits_of(bearer).filter_map(|kind| {
        let value = traits.get(&kind.id)?;
        let ending = match value {
            TraitValue::Number(1) if kind.shape == TraitShape::Mark => String::new(),
            TraitValue::Number(number) => format!(" {number}"),
            TraitValue::Types(types) => {
                format!(" ({})", Vec::from_iter(types.iter().copied().map(&type_word)).join(" / "))
            }
        };
        let alone = Ok(Traits::from_iter([(kind.id, value.clone())]));
        let reads_back = |name: &str| read(&format!("{name}{ending}"), bearer, rules) == alone;
        Some(game_words::write(rules, kind.id.as_str(), language, None, reads_back) + &ending)
    });
    Vec::from_iter(written).join(", ")
}

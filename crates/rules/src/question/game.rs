//! The game that a question is about, with its options, and the traits that it has.

use super::{Field, QuestionError};
use crate::game::{Bearer, DamageType, GameError, GameOption, HouseRules, Setting, TraitShape, TraitValue, Traits};
use crate::library::Shipped;
use serde_json::Value;
use std::cell::RefCell;

type Read<T> = Result<T, QuestionError>;

/// How many sets of rules are kept compiled.
const KEPT: usize = 64;

/// From the question's `game` and `rules`.
pub(super) fn rules(question: &Field<'_>) -> Read<HouseRules> {
    thread_local!(static RECENT: RefCell<Vec<([Value; 2], HouseRules)>> = RefCell::default());
    let (game, options) = (question.get("game"), question.get("rules"));
    let is_it = |asked: &[Value; 2]| asked[0] == *game.value() && asked[1] == *options.value();
    if let Some(rules) =
        RECENT.with_borrow(|recent| recent.iter().rfind(|(asked, _)| is_it(asked)).map(|(_, rules)| rules.clone()))
    {
        return Ok(rules);
    }
    let rules = with_options(named(&game)?, &options)?;
    RECENT.with_borrow_mut(|recent| {
        recent.drain(..recent.len().saturating_sub(KEPT - 1));
        recent.push(([game.value().clone(), options.value().clone()], rules.clone()));
    });
    Ok(rules)
}

fn named(field: &Field<'_>) -> Read<HouseRules> {
    let read = match field.value() {
        Value::Null => Ok(HouseRules::default()),
        whole @ Value::Object(_) => HouseRules::of_tree(whole.clone()),
        Value::String(file) if file.contains('=') => HouseRules::read(file),
        _ => field.among(&Shipped::ALL, |shipped| shipped.id)?.rules(),
    };
    read.map_err(|error: GameError| field.error(&error.to_string()))
}

fn with_options(rules: HouseRules, field: &Field<'_>) -> Read<HouseRules> {
    if field.is_absent() {
        return Ok(rules);
    }
    field.allow(&rules.options.iter().map(|option| option.id.as_str()).collect::<Vec<_>>())?;
    let setting = |option: &GameOption| {
        field.get(option.id.as_str()).optional(|field| match option.usual {
            Setting::Switch(_) => field.flag().map(Setting::Switch),
            Setting::Number(_) => field.signed().map(Setting::Number),
            Setting::Choice(_) => {
                field.among(&option.choices, |choice| choice.as_str()).map(|choice| Setting::Choice(*choice))
            }
        })
    };
    let settings = rules.options.iter().map(setting).collect::<Read<Vec<_>>>()?;
    let set = rules.edited(|game| {
        game.options.iter_mut().zip(settings).for_each(|(option, setting)| option.chosen = setting.or(option.chosen))
    });
    set.map_err(|error| field.error(&error.to_string()))
}

pub(super) fn damage_type(field: &Field<'_>, rules: &HouseRules) -> Read<DamageType> {
    field.among(&rules.damage_types, |kind| kind.0.as_str()).copied()
}

/// Those that the game gives to these bearers. The names in `besides` are read elsewhere.
pub(super) fn traits(field: &Field<'_>, bearers: &[Bearer], besides: &[&str], rules: &HouseRules) -> Read<Traits> {
    let kinds: Vec<_> = rules.traits.iter().filter(|kind| bearers.contains(&kind.of)).collect();
    field.optional(|field| {
        field.allow(&kinds.iter().map(|kind| kind.id.as_str()).chain(besides.iter().copied()).collect::<Vec<_>>())
    })?;
    let mut traits = Traits::default();
    for kind in kinds {
        let value = field.get(kind.id.as_str()).optional(|field| match kind.shape {
            TraitShape::Types => field.list(|one| damage_type(one, rules)).map(TraitValue::Types),
            TraitShape::Mark => field.within(0, 1).map(|mark| TraitValue::Number(mark as i32)),
            TraitShape::Number => field.signed().map(TraitValue::Number),
        });
        traits.extend(value?.map(|value| (kind.id, value)));
    }
    Ok(traits)
}

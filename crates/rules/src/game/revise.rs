//! Carrying an editor's changes over to house rules that may have changed since it opened.
//!
//! Structs are built in full, so that a new field cannot be forgotten.

use super::MapRules;
use super::{
    AttackRoll, AttackRules, Body, CheckKind, EventTable, Game, HitStages, HouseRules, Line, Part, Refusal, Revisable,
    Setting, StepTable, Text, Turns, Words,
};
use crate::basics::{Changed, Key, Pairs, Three};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A struct of the latest value of each of the first fields, and of the given values of the others.
macro_rules! latest {
    ($kind:ident of $three:expr; $($field:ident),+ $(; $($other:ident: $value:expr),+)? $(,)?) => {
        $kind { $($field: $three.map(|it| &it.$field).latest().clone(),)+ $($($other: $value,)+)? }
    };
}

/// Items are matched by `key`. Changing one that is gone is refused.
fn list<T: Clone + PartialEq, K: PartialEq>(
    lists: Three<&[T]>,
    key: fn(&T) -> K,
    revise: fn(Three<&T>) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    if lists.changed() != Some(Changed::Both) {
        return Ok(lists.latest().to_vec());
    }
    let mut decide = |item: Three<Option<&T>>| match item.on_both_sides() {
        Some(versions) => Some(revise(versions)),
        None if item.edits_what_is_gone() => Some(Err(Refusal::RemovedMeanwhile)),
        None => item.latest().cloned().map(Ok),
    };
    lists.merge_by(key, &mut decide).into_iter().collect()
}

/// For the items of a [`list`] that change as a whole.
fn whole<T: Clone + PartialEq>(versions: Three<&T>) -> Result<T, Refusal> {
    Ok(versions.latest().clone())
}

/// A table of "from this number on", which stays in order.
fn thresholds(tables: Three<&[(i32, i32)]>) -> Result<Vec<(i32, i32)>, Refusal> {
    let mut table = list(tables, |(from, _)| *from, whole)?;
    if tables.changed() == Some(Changed::Both) {
        table.sort_unstable();
    }
    Ok(table)
}

fn body(bodies: Three<&Body>) -> Result<Body, Refusal> {
    let part = |parts: Three<&Part>| {
        Ok(latest!(Part of parts; id, name, kind, numbers, aim_penalty, multiplier, below_waist, traits, points, side))
    };
    Ok(
        latest!(Body of bodies; name, dice, id; parts: list(bodies.map(|it| &it.parts[..]), |part| part.id.clone(), part)?),
    )
}

/// Items with an id, each of which changes as a whole.
macro_rules! by_id {
    ($games:expr, $field:ident) => {
        list($games.map(|it| &it.$field[..]), |one| one.id.clone(), whole)?
    };
}

fn step_table(tables: Three<&StepTable>) -> Result<StepTable, Refusal> {
    Ok(latest!(StepTable of tables; id; rows: thresholds(tables.map(|it| &it.rows[..]))?))
}

fn event_table(tables: Three<&EventTable>) -> Result<EventTable, Refusal> {
    Ok(latest!(EventTable of tables; id, dice, chosen; rows: by_id!(tables, rows)))
}

fn check_kind(kinds: Three<&CheckKind>) -> Result<CheckKind, Refusal> {
    let rolls = kinds.map(|it| (&it.dice, &it.critical, &it.fumble)).latest();
    Ok(
        latest!(CheckKind of kinds; id, when, style, difficulty, difficulties, alone, against, program; dice: rolls.0.clone(), critical: rolls.1.clone(), fumble: rolls.2.clone()),
    )
}

/// An editor that changes a line, while another has added or removed one, would put back what the other changed.
fn lines(stages: Three<&Vec<Line>>) -> Result<Vec<Line>, Refusal> {
    if stages.changed() == Some(Changed::Both) { Err(Refusal::RemovedMeanwhile) } else { Ok(stages.latest().clone()) }
}

fn texts(all: Three<&Pairs<String, Text>>) -> Pairs<String, Text> {
    let keys = all.keys(|texts| texts.iter().map(|(key, _)| key).collect());
    keys.into_iter().filter_map(|key| Some((key.clone(), all.map(|texts| texts.get(key)).latest()?.clone()))).collect()
}

impl Revisable for Rc<HouseRules> {
    fn revised(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        let mut game = revised(Three::of_editor(self, was, now).map(|rules| &**rules))?;
        // Taking a new version or another game is no change of the group's own.
        if (was.id, was.version) == (now.id, now.version) {
            let new = was.sections_unlike(now).into_iter().filter(|section| !game.changed.contains(section));
            game.changed.extend(new.collect::<Vec<_>>());
        }
        Ok(Rc::new(HouseRules::new(&game)?))
    }
}

fn revised(rules: Three<&HouseRules>) -> Result<Game, Refusal> {
    let games: Three<&Game> = rules.map(|rules| &**rules);
    let (attacks, hits, turns, words) =
        (games.map(|it| &it.attack), games.map(|it| &it.hit), games.map(|it| &it.turns), games.map(|it| &it.words));
    let maps = games.map(|it| &it.map);
    Ok(latest!(Game of games;
            id, version, changed, attribute_range, rating, damage_types, held_person, samples;
            attributes: by_id!(games, attributes), derived: by_id!(games, derived), skills: by_id!(games, skills), options: by_id!(games, options),
            materials: by_id!(games, materials), traits: by_id!(games, traits), pools: by_id!(games, pools), states: by_id!(games, states), saves: by_id!(games, saves),
            tables: list(games.map(|it| &it.tables[..]), |table| table.id, step_table)?,
            events: list(games.map(|it| &it.events[..]), |table| table.id, event_table)?,
            checks: list(games.map(|it| &it.checks[..]), |kind| kind.id, check_kind)?,
            covers: list(games.map(|it| &it.covers[..]), |kind| kind.name.clone(), whole)?,
            bodies: list(games.map(|it| &it.bodies[..]), Body::id, body)?,
            in_play: lines(games.map(|it| &it.in_play))?,
            attack: latest!(AttackRules of attacks; roll, attribute, attribute_defends, defended, passive, barred, bands, ways, defences, after_roll, on_attack, on_defence, critical_events, surprise_deals_most, outnumbering),
            hit: latest!(HitStages of hits; all_pieces_count, stack, shields;
                blow: lines(hits.map(|it| &it.blow))?, layer: lines(hits.map(|it| &it.layer))?, harm: lines(hits.map(|it| &it.harm))?,
                wear: lines(hits.map(|it| &it.wear))?, after: lines(hits.map(|it| &it.after))?),
            map: latest!(MapRules of maps; step, rough_step, climb, handling, attack, from_behind, people_cover, mounted),
    turns: latest!(Turns of turns; initiative, initiative_when, ties, points_by_round),
            words: Words { names: texts(words.map(|it| &it.names)), short: texts(words.map(|it| &it.short)), lines: texts(words.map(|it| &it.lines)), terms: texts(words.map(|it| &it.terms)) },
        ))
}

impl Game {
    /// The names of the fields in which the two differ, such as `hit`. What is set with one tap is not counted.
    pub fn sections_unlike(&self, other: &Self) -> Vec<String> {
        let [one, other] = [self, other].map(|game| {
            let mut game = Self { version: 0, changed: Vec::new(), ..game.clone() };
            game.options.iter_mut().for_each(|option| option.chosen = None);
            game.attack.roll = AttackRoll::Off;
            serde_json::to_value(game).unwrap_or_default()
        });
        one.as_object()
            .into_iter()
            .flatten()
            .filter(|(name, section)| other[name] != **section)
            .map(|(name, _)| name.clone())
            .collect()
    }
}

/// One thing that a change of the rules has made different.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum RuleChange {
    Option {
        id: Key,
        to: Setting,
    },
    AttackRoll(AttackRoll),
    /// A top-level key of the game's file.
    Section(String),
}

impl Game {
    pub fn changes_from(&self, old: &Self) -> Vec<RuleChange> {
        let options = self.options.iter().filter_map(|option| {
            let was = old.options.iter().find(|other| other.id == option.id)?.value();
            (was != option.value()).then(|| RuleChange::Option { id: option.id, to: option.value() })
        });
        let roll = (self.attack.roll != old.attack.roll).then_some(RuleChange::AttackRoll(self.attack.roll));
        options.chain(roll).chain(self.sections_unlike(old).into_iter().map(RuleChange::Section)).collect()
    }
}

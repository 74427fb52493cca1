//! The decisions that a player makes on their own phone, and for which the table waits.

use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckPurpose, CheckSpec, CombatantEvent, Event, FightEvent, SheetEvent, World};
use gambeson_rules::{Character, HouseRules, Id, Injury, Name, SkillOrAttribute, Trauma};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub who: Id,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Initiative {
        fight: Id,
        round: u32,
    },
    /// `serial` tells it from the next blow's.
    Defence {
        serial: u32,
        attacker: Name,
        weapon: Option<Name>,
    },
    /// A check that the harm of this time calls for. Making it answers the prompt.
    Save {
        check: CheckSpec,
        time: u64,
    },
    /// Moving it answers the prompt.
    Shield {
        fight: Id,
        round: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The dice alone.
    Initiative(Roll),
    Defence(Defence),
    /// Leaves the shield where it is. Only the game master can let a save go unmade.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defence {
    /// In place of their best.
    pub with: Option<SkillOrAttribute>,
    pub roll: Roll,
}

/// Each event of the log with its step's time, the newest first.
pub(crate) type Story<'a> = Vec<(u64, &'a Event)>;

/// The prompts that follow from what a seat sees, so that both ends find the same, and a phone finds them offline.
pub(crate) fn due(world: &World, own: &BTreeSet<Id>, story: &Story) -> Vec<Prompt> {
    let mut prompts = Vec::new();
    for (who, sheet) in own.iter().filter_map(|who| Some((who, world.character(who).ok()?))) {
        let mut topics = saves(who, sheet, world.rules(), story);
        for (id, fight) in world.running_fights(who) {
            let (fight_id, round) = (id.clone(), fight.round);
            let fights_on = fight.combatant(who).is_some_and(|one| world.fights_on(one));
            let gives_initiative = |event: &Event| matches!(event, Event::Combatant { who: other, what: CombatantEvent::Initiative { .. } } if other.is(who));
            let changes_gear = |event: &Event| matches!(event.on_sheet(who), Some(SheetEvent::GearChanged { .. }));
            if fight.is_between_rounds() && fights_on && !since_the_round_changed(story).any(gives_initiative) {
                topics.push(Topic::Initiative { fight: fight_id, round });
            } else if world.may_move_shields(fight).contains(&who) && !since_the_round_changed(story).any(changes_gear)
            {
                topics.push(Topic::Shield { fight: fight_id, round });
            }
        }
        prompts.extend(topics.into_iter().map(|topic| Prompt { who: who.clone(), topic }));
    }
    prompts
}

fn since_the_round_changed<'a>(story: &Story<'a>) -> impl Iterator<Item = &'a Event> {
    let changes =
        |event: &Event| matches!(event, Event::Fight(FightEvent::RoundStarted { .. } | FightEvent::RoundOver { .. }));
    story.iter().map(|(_, event)| *event).take_while(move |event| !changes(event))
}

fn trauma_of(who: &Id, event: &Event) -> Option<Trauma> {
    if let Some(SheetEvent::Shaken { trauma }) = event.on_sheet(who) {
        return Some(*trauma);
    }
    event.report()?.impact.as_ref().filter(|impact| impact.target.is(who))?.trauma
}

fn saves(who: &Id, sheet: &Character, rules: &HouseRules, story: &Story) -> Vec<Topic> {
    let save = |check: CheckSpec| {
        let is_it = |event: &Event| matches!(event.on_sheet(who), Some(SheetEvent::CheckMade(made)) if made.purpose == check.purpose);
        let calls_for_it = |trauma: Trauma| match check.purpose {
            CheckPurpose::Survival => trauma.injury == Some(Injury::Ruined),
            _ => trauma.faint.is_some() && !sheet.is_out(rules),
        };
        let mut unchecked = story.iter().take_while(|(_, event)| !is_it(event));
        let (time, _) = unchecked.find(|(_, event)| trauma_of(who, event).is_some_and(calls_for_it))?;
        Some(Topic::Save { check, time: *time })
    };
    sheet.wound_checks(rules).into_iter().filter_map(save).collect()
}

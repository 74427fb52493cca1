//! The decisions that a player makes on their own phone, and for which the table waits.

use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckSpec, CombatantEvent, Event, FightEvent, SheetEvent, World};
use gambeson_rules::{Character, Delivery, HouseRules, Id, Name, SkillOrAttribute};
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
        delivery: Delivery,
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

/// Each is known by the time of the latest harm or turn that may have called for it.
fn saves(who: &Id, sheet: &Character, rules: &HouseRules, story: &Story) -> Vec<Topic> {
    let is_shaken = |event: &Event| match event.on_sheet(who) {
        Some(SheetEvent::Shaken { .. }) => true,
        _ => {
            event.report().and_then(|it| it.impact.as_ref()).is_some_and(|it| it.target.is(who) && it.trauma.is_some())
        }
    };
    let time = story.iter().find(|(_, event)| is_shaken(event)).map_or(0, |(time, _)| *time);
    sheet.due_checks(rules).into_iter().map(|check| Topic::Save { check, time }).collect()
}

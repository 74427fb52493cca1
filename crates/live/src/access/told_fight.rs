//! A fight as the players know it, for a link, a file or the clipboard.

use super::Viewer;
use gambeson_rules::play::{Record, Refusal, World};
use gambeson_rules::{Character, Fight, Id, Side, Stage};
use std::collections::BTreeSet;
use std::rc::Rc;

/// It ends the ids of the fight and the foes, so that importing this never takes the place of the whole.
const TOLD: &str = "-told";

/// The fight's id and a world with it, the rules, and the party's sheets without their notes. All others in sight are
/// only names. One that is not running is told as it would be seen if it were.
pub fn told_fight(world: &World, id: &Id) -> Result<(Id, World), Refusal> {
    let fight = world.fight(id)?;
    let is_players = |who: &Id| world.character(who).is_ok_and(|sheet| !sheet.extra);
    let party = fight.combatants.iter().filter(|one| one.side == Side::Party && !one.hidden && is_players(&one.id));
    let party: BTreeSet<Id> = party.map(|one| one.id.clone()).collect();
    let viewer = Viewer::new(party.clone(), party, false);

    let mut alone = world.only(|other| other == id || world.fight(other).is_err());
    if let Some(ahead) = viewer.steps_ahead(&alone).pop() {
        alone = ahead.after;
    }
    let running = Fight { stage: Stage::Running, ..Fight::clone(alone.fight(id)?) };
    alone.set(id, Some(Record::Fight(Rc::new(running))));

    let mut told = viewer.view(&alone).world;
    let mut summary = world.summary(fight);
    summary.retain(|one| viewer.own.contains(&one.id));
    for one in &mut summary {
        let Character { name, body, pieces, shields, weapons, effects, .. } = one.character.clone();
        one.character = Character { pieces, shields, weapons, effects, ..Character::new(name, body) };
    }
    let summary = (fight.stage == Stage::Over).then_some(summary);
    let as_it_is = Fight { stage: fight.stage, summary, ..Fight::clone(told.fight(id)?) };
    told.set(id, Some(Record::Fight(Rc::new(as_it_is))));
    let picture = fight.field.as_ref().and_then(|field| world.record(&field.map)?.picture_shown());
    picture.into_iter().for_each(|id| told.set(id, world.record(id).cloned()));
    for who in &viewer.own {
        let sheet = Character { notes: String::new(), ..Character::clone(told.character(who)?) };
        told.set(who, Some(Record::Character(Rc::new(sheet))));
    }
    let new_id = |old: &Id| if viewer.own.contains(old) { old.clone() } else { old.with_suffix(TOLD) };
    Ok((new_id(id), told.under_ids(new_id)))
}

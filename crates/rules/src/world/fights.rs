//! Running an action on a fight, and what a screen needs to know of one: who can act, whom to attack, who is surprised.

use super::Action;
use super::{Event, Record, World};
use crate::attack::AttackSource;
use crate::attack::Strike;
use crate::basics::Id;
use crate::basics::Name;
use crate::fight::FightEvent;
use crate::fight::{Board, Earlier};
use crate::fight::{Combatant, Fight, FightAction, FightContext, Stage, Surroundings, TurnReplay};
use crate::fight::{Field, Spot};
use crate::game::{Forbidden, HouseRules, Refusal};
use crate::map::Map;
use crate::map::{MapState, Stance};
use crate::sheet::Character;
use std::rc::Rc;

impl World {
    /// Everyone whom `attacker` could attack: the other sides first, and those who are out of the fight last.
    pub fn targets<'a>(&self, fight: &'a Fight, attacker: &Id) -> Vec<&'a Combatant> {
        let side = fight.combatant(attacker).map(|attacker| attacker.side);
        let mut targets: Vec<&Combatant> = fight.combatants.iter().filter(|target| target.id != *attacker).collect();
        targets.sort_by_cached_key(|target| (!self.fights_on(target), Some(target.side) == side));
        targets
    }

    /// Whether this is a character who is not down or knocked out, and has not left `fight`.
    pub fn stands(&self, id: &Id, fight: Option<&Fight>) -> bool {
        let has_left = fight.and_then(|fight| fight.combatant(id)).is_some_and(|one| one.withdrawal.is_some());
        !has_left && self.character(id).is_ok_and(|character| !character.is_out(self.rules()))
    }

    /// The first of another side than `attacker`'s who has a sheet here and still stands.
    pub fn first_foe<'a>(&self, fight: &'a Fight, attacker: &Id) -> Option<&'a Id> {
        let side = fight.combatant(attacker)?.side;
        let mut foes = fight.combatants.iter().filter(|other| other.side != side && other.guest.is_none());
        let foe = foes.find(|foe| self.fights_on(foe))?;
        Some(&foe.id)
    }

    /// Whether an ambush makes this attack deal its maximum. That takes a weapon, or a guest, who can name their dice.
    ///
    /// The ambush is that of [`World::fight_around`].
    pub fn surprises(&self, attacker: &Id, attack_source: &AttackSource, target: &Id, shown: Option<&Id>) -> bool {
        let has_dice = attack_source.weapon().is_some() || self.character(attacker).is_err();
        has_dice
            && self.rules().attack.surprise_deals_most
            && self.fight_around(attacker, shown).is_some_and(|(_, fight)| fight.surprises(attacker, target))
    }

    /// Each of a fight's characters who is in another running fight as well, with that fight.
    pub fn also_elsewhere<'a>(&'a self, id: &Id, fight: &'a Fight) -> Vec<(&'a Id, &'a Fight)> {
        let mut found = Vec::new();
        if fight.stage == Stage::Over {
            return found;
        }
        for (_, other) in self.all_running_fights().filter(|(other, _)| *other != id) {
            let shared = fight.combatants.iter().filter(|one| one.guest.is_none() && other.position(&one.id).is_some());
            found.extend(shared.map(|one| (&one.id, &**other)));
        }
        found
    }

    /// Those who may move a shield now, which is at the start of a round.
    pub fn may_move_shields<'a>(&self, fight: &'a Fight) -> Vec<&'a Id> {
        let has_shield = |id| self.character(id).is_ok_and(|one| one.shield().is_some() && self.rules().hit.shields);
        let able =
            fight.combatants.iter().filter(|one| fight.round_is_new && one.arrives.is_none() && self.can_act(one));
        able.map(|one| &one.id).filter(|id| has_shield(id)).collect()
    }
}

impl World {
    /// Why a character or a guest cannot act, if they cannot.
    pub fn incapacity(&self, combatant: &Combatant) -> Option<Forbidden> {
        combatant.incapacity(self.sheet(&combatant.id), self.rules())
    }

    pub fn can_act(&self, combatant: &Combatant) -> bool {
        combatant.withdrawal.is_none() && self.incapacity(combatant).is_none()
    }

    /// Whether they still count for their side: not down, knocked out, fled or surrendered.
    pub fn fights_on(&self, combatant: &Combatant) -> bool {
        combatant.withdrawal.is_none() && self.incapacity(combatant).is_none_or(|why| why == Forbidden::Stunned)
    }

    /// Whether only one of a running fight's sides can still fight.
    pub fn is_decided(&self, fight: &Fight) -> bool {
        let first = fight.combatants.iter().find(|one| self.fights_on(one));
        let Some(first) = first.filter(|_| fight.stage == Stage::Running) else { return false };
        let mut others = fight.combatants.iter().filter(|one| one.side != first.side).peekable();
        others.peek().is_some() && others.all(|one| !self.fights_on(one))
    }

    /// Mounts, the held, those who lie in wait and those who are yet to come.
    pub fn without_turns<'a>(&self, fight: &'a Fight) -> Vec<&'a Id> {
        fight.without_turns(self)
    }

    /// Whose turn would come next, bleeding and all.
    pub fn next_up(&self, fight: &Fight) -> Option<Id> {
        let mut world = self.clone();
        let id = Id::default();
        let mut turn_replay = TurnReplay::Free;
        let mut context = FightContext {
            world: &mut world,
            id: &id,
            fight: fight.clone(),
            turn_replay: &mut turn_replay,
            happenings: Vec::new(),
        };
        context.next().ok().and(context.fight.turn)
    }

    pub(crate) fn change_fight(
        &mut self,
        id: &Id,
        action: &FightAction,
        turn_replay: &mut TurnReplay,
    ) -> Result<Vec<Event>, Refusal> {
        let before = Rc::clone(self.fight(id)?);
        let mut context =
            FightContext { world: self, id, fight: Fight::clone(&before), turn_replay, happenings: Vec::new() };
        context.carry_out(action)?;
        let FightContext { fight, happenings, .. } = context;
        if fight != *before {
            self.set(id, Some(Record::Fight(Rc::new(fight))));
        }
        Ok(happenings.into_iter().map(Event::from).collect())
    }

    /// A copy with its own foes, unhurt, and its own map. Everyone is where they now stand, and nobody has an initiative.
    pub(crate) fn prepare_again(&mut self, original: &Id, id: &Id) -> Result<Event, Refusal> {
        let was = Rc::clone(self.fight(original)?);
        let name = was.name.apart_from(self.fights().map(|(_, fight)| &fight.name));
        let (ambush, places, notes) = (was.ambush, was.places.clone(), was.notes.clone());
        let mut fight = Fight { ambush, places, notes, ..Fight::new(name.clone()) };
        let new_id = |old: &Id| match was.position(old).filter(|_| self.sheet(old).is_some_and(|sheet| sheet.extra)) {
            Some(place) => id.with_suffix(&format!("-{place}")),
            None => old.clone(),
        };
        let mut records = Vec::new();
        for one in &was.combatants {
            if let Some(sheet) = self.sheet(&one.id).filter(|sheet| sheet.extra) {
                let mut copy = Character { covers: sheet.covers.clone(), ..sheet.fresh() };
                let held = copy.covers.iter_mut().filter_map(|cover| cover.held.as_mut()?.character.as_mut());
                held.for_each(|held| *held = new_id(held));
                records.push((new_id(&one.id), Record::Character(Rc::new(copy))));
            }
            let Combatant { guest, side, noticed, hidden, at, spot, group, own_turn, arrives, .. } = one.clone();
            let stance = |spot: &Spot| if spot.stance == Stance::Prone { Stance::Standing } else { spot.stance };
            let spot = spot.map(|spot| Box::new(Spot { walked: 0, stance: stance(&spot), ..*spot }));
            let new = Combatant::new(new_id(&one.id), guest, side);
            fight.combatants.push(Combatant { noticed, hidden, at, spot, group, own_turn, arrives, ..new });
        }
        fight.rename_on_map(&|old| *old = new_id(old));
        if let Some(board) = self.board(&was) {
            let map = id.with_suffix("-map");
            records.push((map.clone(), Record::Map(Rc::new(board.ground.map.clone()))));
            let state = MapState { worn: Vec::new(), ..board.field.state.clone() };
            fight.field = Some(Box::new(Field::new(map, state, Vec::new())));
        }
        records.push((id.clone(), Record::Fight(Rc::new(fight))));
        records.into_iter().try_for_each(|(id, record)| self.create(&id, record))?;
        // It is yet to be settled who lies, and who is in sight.
        self.settle_map(id, &Self::default(), &[]);
        Ok(Event::Fight(FightEvent::FightPrepared { fight: name }))
    }

    /// `None` for a fight with no map.
    pub fn board<'a>(&'a self, fight: &'a Fight) -> Option<Board<'a>> {
        Board::of(self, fight)
    }

    /// Has the map of each running fight, and of one that `action` names, follow what it did.
    pub(crate) fn settle_maps(&mut self, before: &Self, action: &Action, events: &mut [Event]) {
        let ids: Vec<Id> = self.all_running_fights().map(|(id, _)| id).chain(action.fight()).cloned().collect();
        let is_imported = |id: &Id| {
            action.parts().iter().any(|part| matches!(part, Action::Import(all) if all.iter().any(|it| it.0 == *id)))
        };
        for id in &ids {
            // A fight from a file knows whom its party has met. What was here before says nothing of that.
            let as_it_came = is_imported(id).then(|| self.clone());
            let before = as_it_came.as_ref().unwrap_or(before);
            if self.settle_map(id, before, &action.strikes()) {
                // Someone may have come in sight.
                self.settle_sight(before, Some(id).filter(|id| action.fight() != Some(id)), events);
            }
        }
    }

    /// Says whether that has changed the fight.
    pub(crate) fn settle_map(&mut self, id: &Id, before: &Self, strikes: &[&Strike]) -> bool {
        let mapped = |fight: &Rc<Fight>| Some((fight.field.as_ref()?.code.settle, Rc::clone(fight)));
        let Some((settle, was)) = self.fight(id).ok().and_then(mapped) else { return false };
        let mut fight = Fight::clone(&was);
        settle(&mut fight, &Earlier { fight: before.fight(id).ok().map(AsRef::as_ref), world: before, strikes }, self);
        let has_changed = fight != *was;
        if has_changed {
            self.set(id, Some(Record::Fight(Rc::new(fight))));
        }
        has_changed
    }

    /// After a whole action, since those who join and are hidden in one step were never seen.
    pub(crate) fn settle_sight(&mut self, before: &Self, fight: Option<&Id>, events: &mut [Event]) {
        let Some((id, Ok(settled))) = fight.map(|id| (id, self.fight(id).cloned())) else { return };
        let (mut fight, new) = (Fight::clone(&settled), Fight::new(settled.name.clone()));
        let renamed = fight.settle_sight(before.fight(id).map_or(&new, AsRef::as_ref), self);
        if fight != *settled {
            self.set(id, Some(Record::Fight(Rc::new(fight))));
        }
        for event in events {
            let people = match event {
                Event::Joined(joiners) => &mut joiners[..],
                Event::Combatant { who, .. } | Event::Sheet { who, .. } => std::slice::from_mut(who),
                _ => continue,
            };
            for who in people {
                if let Some(new) = renamed.iter().rfind(|new| new.id == who.id) {
                    who.clone_from(new);
                }
            }
        }
    }
}

impl Surroundings for World {
    fn rules(&self) -> &Rc<HouseRules> {
        self.rules()
    }

    fn sheet(&self, id: &Id) -> Option<&Character> {
        self.character(id).ok().map(AsRef::as_ref)
    }

    fn sheet_mut(&mut self, id: &Id) -> Option<&mut Character> {
        self.character_mut(id).ok()
    }

    fn add_sheet(&mut self, id: &Id, sheet: Character) -> Result<(), Refusal> {
        self.create(id, Record::Character(Rc::new(sheet)))
    }

    fn is_taken(&self, id: &Id) -> bool {
        self.has(id)
    }

    fn looks(&self, id: &Id) -> Option<&Character> {
        self.looks(id).map(AsRef::as_ref)
    }

    fn map(&self, id: &Id) -> Option<&Rc<Map>> {
        self.map(id)
    }

    fn set_map(&mut self, id: &Id, map: Option<Map>) {
        self.set(id, map.map(|map| Record::Map(Rc::new(map))));
    }

    fn kept_maps(&self) -> Vec<&Name> {
        self.kept_maps().map(|(_, map)| map.name()).collect()
    }

    fn fights_elsewhere(&self, who: &Id, fight: &Id) -> bool {
        self.running_fights(who).any(|(other, _)| other != fight)
    }
}

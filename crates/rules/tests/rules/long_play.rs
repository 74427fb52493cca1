//! Thousands of random actions.

use crate::support::*;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::Config;
use std::cell::Cell as Counter;
use std::rc::Rc;

/// Random numbers, spent on choices among what the world holds at the time.
struct Choices<'a>(std::slice::Iter<'a, u32>);

impl Choices<'_> {
    fn below(&mut self, limit: usize) -> u32 {
        self.0.next().unwrap() % limit.max(1) as u32
    }

    fn of<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len()) as usize).cloned()
    }

    fn strike(&mut self, world: &World, cast: &[Id]) -> Option<Strike> {
        let target = self.of(cast)?;
        let delivery = self.of(&[Delivery::Hand, Delivery::BareHands, Delivery::Shot(Arrow::Piercing)])?;
        let mut attack = Attack::direct(
            Manner::new(self.of(&world.rules().damage_types)?, delivery, false),
            DamageRoll::Total(self.below(16)),
        );
        attack.attacker = self.of(cast);
        attack.critical = critical_events().get(self.below(14) as usize).copied();
        let subjects = attack
            .critical
            .and_then(|event| world.rules().lasting(event))
            .zip(world.character(&target).ok())
            .map(|(event, one)| one.subjects(event, world.rules()));
        attack.critical_details.subject = self.of(&subjects.unwrap_or_default());
        attack.critical_details.distance = Some(Throw::Rolled(3));
        attack.critical_details.direction = Some(Throw::Typed(1 + self.below(6)));
        Some(Strike::new(attack, Some(target), Location::Typed(2 + self.below(11))))
    }

    fn action(&mut self, world: &World, new: Id) -> Option<Action> {
        let cast: Vec<Id> = world.fight(&"f".into()).ok()?.combatants.iter().map(|one| one.id.clone()).collect();
        let who = self.of(&cast).unwrap_or_default();
        let edit = |edit| Action::Edit(who.clone(), edit);
        let order = |order| Action::Fight("f".into(), order);
        Some(match self.below(32) {
            0..8 => Action::Hit(vec![self.strike(world, &cast)?]),
            8 => Action::Hit(vec![self.strike(world, &cast)?, self.strike(world, &cast)?]),
            9..16 => order(FightAction::Next),
            16 => edit(Edit::Heal(self.of(&[Pool::HitPoints, Pool::Critical])?, self.below(12))),
            17 => edit(self.of(&[
                Edit::FullRest,
                Edit::Repair(Repair::All),
                Edit::Hurt(Harm::new(3, 2).with(Pool::Critical, 1)),
            ])?),
            18 => edit(Edit::Afflict(Affliction::Bleeding(self.below(4)))),
            19 => edit(Edit::Afflict(Affliction::Condition(Condition::new(Name::own("Hexed"), Some(self.below(3)))))),
            20 => edit(Edit::Relieve(self.of(&[
                Relief::StandUp,
                Relief::FirstAid,
                Relief::PickUp("battle_axe".into()),
            ])?)),
            21 => edit(Edit::Pull(Pull::new(0, 15, Throw::Rolled(1 + self.below(20))))),
            22 => Action::Miss { attacker: who, attack_source: None, overruled: self.below(2) == 0 },
            23 => Action::EndRound(who),
            24 => Action::Remove(who),
            25 => order(FightAction::Enlist(Rc::new(self.of(&catalogue::characters())?), vec![new], Side::Foes)),
            26 => order(FightAction::Guest(new, Name::own("Bea"), Side::Party)),
            27 => order(self.of(&[FightAction::Leave(who.clone()), FightAction::Move(who, 2)])?),
            28 => order(FightAction::Initiative(vec![(who, Initiative::Total(self.below(20)))])),
            29 => order(self.of(&[FightAction::End, FightAction::Reopen, FightAction::Reopen, FightAction::Reopen])?),
            30 => Action::Give { from: who, gear: "leather_leggings".into(), to: self.of(&cast)?, id: new },
            _ => order(FightAction::Reopen),
        })
    }

    fn command(&mut self, table: &Table) -> Option<Command> {
        let top = |entries: &[Rc<Entry>]| entries.last().map(|entry| entry.number);
        Some(match self.below(20) {
            0 => Command::Undo(top(table.undoable())?),
            1 => Command::Redo(top(table.redoable())?),
            2 => Command::Correct(table.head().saturating_sub(self.below(8)), None),
            _ => Command::from(self.action(table.world(), format!("n{}", table.head()).as_str().into())?),
        })
    }
}

fn assert_sound(world: &World) {
    let rules = world.rules();
    for (_, character) in world.characters() {
        let left = character.pools(rules);
        let full = character.full_pools(rules);
        assert!(left.hit_points <= full.hit_points && left.of(Pool::Critical) <= full.of(Pool::Critical));
        assert!(character.action_points(rules) <= character.full_action_points(rules));
        assert!(rules.attributes.iter().all(|one| character.attribute(&one.id) >= 1));
        assert!(character.pieces.iter().all(|piece| piece.patches.iter().all(|patch| patch.lost <= piece.value)));
        assert!(character.effects.disarmed.iter().all(|(id, _)| character.weapon(id).is_some()));
    }
    for (_, fight) in world.fights() {
        assert!(fight.combatants.iter().all(|combatant| world.name(&combatant.id).is_ok()));
        assert!(fight.turn.iter().chain(&fight.passed_over).all(|id| fight.position(id).is_some()));
    }
}

#[test]
fn a_long_game_stays_sound_repeats_exactly_and_undoes_to_its_start() {
    let start = act(&World::default(), catalogue::sample_fight(&"f".into(), &HouseRules::default()));
    let taken = Counter::new(0);
    proptest!(Config { cases: 50, ..seeded() }, |(steps in vec(vec(any::<u32>(), 24), Table::REACH))| {
        let mut table = Table::new(start.clone());
        let mut twin = Table::new(start.clone());
        for numbers in &steps {
            let Some(command) = Choices(numbers.iter()).command(&table) else { continue };
            let before = table.clone();
            let ran = table.run(&command, 0);
            prop_assert!(ran == twin.run(&command, 0) && table == twin);
            prop_assert!(ran.is_ok() || table == before);
            taken.set(taken.get() + usize::from(ran.is_ok()));
            assert_sound(table.world());
        }
        while let Some(entry) = table.undoable().last() {
            table.run(&Command::Undo(entry.number), 0).unwrap();
        }
        prop_assert_eq!(table.world(), &start);
    });
    assert!(taken.get() > 3_000, "only {} actions were taken", taken.get());
}

//! A run's dice, played through `World::apply`, reach the end that the run did. `FIGHTS=500` tries more fights.

use crate::support::{Table, games};
use gambeson_rules::catalogue::characters_of;
use gambeson_rules::forecast::{Forecast, NamedAttack, Run, Tactic, Tactics, Targeting};
use gambeson_rules::maps::{Manoeuvre, MapAction, Payment};
use gambeson_rules::play::{Action, Edit, Event, FightAction, Initiative};
use gambeson_rules::{
    Affliction, AttackRoll, Cell, Character, Condition, Cover, Hides, HouseRules, Id, InitiativeWhen,
};
use gambeson_rules::{Name, Place, Side};
use rand_pcg::{Pcg32, rand_core::Rng};

struct Luck(Pcg32);

impl Luck {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn among<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }
}

fn house_rules(game: &HouseRules, luck: &mut Luck) -> HouseRules {
    let edited = game.edited(|game| {
        for option in &mut game.options {
            option.chosen =
                Some(option.settings()).filter(|all| !all.is_empty() && luck.one_in(3)).map(|all| luck.among(&all));
        }
        if luck.one_in(3) {
            game.attack.roll = luck.among(&[AttackRoll::Off, AttackRoll::Passive, AttackRoll::Rolled]);
            game.turns.initiative_when = luck.among(&[InitiativeWhen::Once, InitiativeWhen::EachRound]);
        }
    });
    edited.unwrap()
}

/// One of the things that a game master prepares. Some are refused, and that does no harm.
fn complicate(table: &mut Table, luck: &mut Luck) {
    let all: Vec<Id> = table.fight().combatants.iter().map(|one| one.id.clone()).collect();
    let (who, other, rules) = (luck.among(&all), luck.among(&all), table.world.rules().clone());
    let fight = |orders: Vec<FightAction>| {
        Action::Together(orders.into_iter().map(|order| Action::Fight(table.id.clone(), order)).collect())
    };
    let cover =
        Cover::new(Name::own("Cart"), 1 + luck.below(12) as u32, luck.among(&[Hides::WaistDown, Hides::WholeBody]));
    let poison =
        Condition { each_round: luck.among(&[-1, 2]), checks: -1, ..Condition::new(Name::own("Poison"), Some(3)) };
    let action = match luck.below(12) {
        0 => fight(vec![FightAction::Ambush(Some(luck.among(&[Side::Party, Side::Foes])))]),
        1 => fight(vec![FightAction::Expect(vec![who], Some(2 + luck.below(2) as u32))]),
        2 => fight(vec![FightAction::Hide(who.clone(), true), FightAction::OwnTurn(who, Some(false))]),
        3 => fight(vec![FightAction::Initiative(vec![(who, Initiative::Total(luck.below(20) as u32))])]),
        4 => fight(vec![FightAction::Guest(
            format!("guest-{}", all.len()).as_str().into(),
            Name::own("Guest"),
            Side::Party,
        )]),
        5 => fight(vec![
            FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), Some(cover))),
            FightAction::Go(vec![who, other], Some("gate".into())),
        ]),
        6 => Action::Edit(who, Edit::Covers(vec![cover])),
        7 => Action::Edit(
            who,
            Edit::Covers(vec![Cover::person(&rules, Name::own("Held"), Some(other), Vec::new(), Hides::AllButHead)]),
        ),
        8 => Action::Edit(who, Edit::Afflict(Affliction::Bleeding(1))),
        9 => Action::Edit(who, Edit::Afflict(Affliction::Condition(poison))),
        10 => Action::Edit(who, Edit::Afflict(luck.among(&[Affliction::Stun(2), Affliction::Prone(Cell::Own)]))),
        _ => fight(vec![FightAction::Side(who, Side::Others)]),
    };
    _ = table.try_to(action);
}

fn mount(table: &mut Table, rider: &Id) {
    let usual = table.world.rules().usual_body();
    let Some(beast) = characters_of(table.world.rules()).into_iter().find(|one| one.body != usual) else { return };
    let one = table.fight().combatant(rider).unwrap().clone();
    let (mount, at) = (table.enlist(beast, 1, one.side), one.spot.unwrap().at);
    table.put(&mount, at.column(), at.r);
    let manoeuvre = Manoeuvre::Mount(mount[0].clone());
    _ = table.try_order(FightAction::Map(MapAction::Move { who: rider.clone(), manoeuvre, payment: Payment::Free }));
}

fn random_fight(game: &HouseRules, is_on_a_map: bool, luck: &mut Luck) -> (Table, Tactics) {
    let mut table = Table::of(&house_rules(game, luck));
    let (samples, mut tactics) = (characters_of(table.world.rules()), Tactics::default());
    if is_on_a_map {
        table.lay(table.shipped_map(luck.below(10)));
    }
    for side in [Side::Party, Side::Foes, Side::Party, Side::Foes] {
        let ids = table.enlist(luck.among(&samples), 1 + luck.below(2), side);
        if ids.len() > 1 && luck.one_in(2) {
            table.order(FightAction::Group(ids.clone()));
        }
        if let Some([columns, rows]) = table.world.board(table.fight()).map(|board| board.ground.map.size()) {
            table.put(&ids, luck.below(columns as usize) as i32, luck.below(rows as usize) as i32);
            if luck.one_in(4) {
                mount(&mut table, &ids[0]);
            }
        }
        let (sheet, first) = (table.sheet(&ids[0]), table.fight().combatants[0].id.clone());
        let aim = Some(luck.among(&sheet.body.parts).id);
        let attack = luck.one_in(2).then(|| NamedAttack { weapon: luck.among(&sheet.weapons).id, mode: 0, aim });
        let target = luck.among(&[Targeting::Usual, Targeting::Weakest, Targeting::Named(first)]);
        let tactic = Tactic { target, attack, holds_the_place: luck.one_in(5), flees: luck.one_in(3) };
        tactics.own.extend(luck.one_in(2).then(|| (ids[0].clone(), tactic)));
    }
    for _ in 0..luck.below(5) {
        complicate(&mut table, luck);
    }
    (table, tactics)
}

/// All that a forecast keeps of a sheet. It does not tell bruises from wounds, nor count scuffs and stuck arrows.
fn kept(sheet: &Character, rules: &HouseRules) -> String {
    let points: Vec<_> = rules
        .pools
        .iter()
        .filter(|kind| sheet.has_pool(kind, rules))
        .flat_map(|kind| sheet.holders(kind).map(|part| sheet.points(kind, part, rules)))
        .collect();
    let armor: Vec<_> = sheet.pieces.iter().flat_map(|piece| piece.patches.iter().map(|patch| patch.lost)).collect();
    let mut effects = sheet.effects.clone();
    let others =
        (effects.prone.take().is_some(), std::mem::take(&mut effects.arrows).is_empty(), sheet.action_points(rules));
    effects.disarmed.iter_mut().for_each(|(_, cell)| *cell = cell.map(|_| Cell::Own));
    let covers: Vec<_> = sheet.covers.iter().filter(|cover| cover.held.is_none()).map(|cover| cover.value).collect();
    let (shots, items) = (
        Vec::from_iter(sheet.weapons.iter().map(|it| it.magazine)),
        Vec::from_iter(sheet.items.iter().map(|it| it.count)),
    );
    let (shield, in_hand) = (sheet.shield().map(|it| it.lost), sheet.weapon_in_hand().map(|it| &it.id));
    format!("{points:?} {armor:?} {shield:?} {covers:?} {effects:?} {others:?} {shots:?} {items:?} {in_hand:?}")
}

fn assert_same_end(run: &Run, id: &Id, name: &str) {
    let (world, fight) = (&run.world, run.world.fight(id).unwrap());
    for (who, end, figure) in &run.ends {
        if let Ok(sheet) = world.character(who) {
            assert_eq!(kept(end, world.rules()), kept(sheet, world.rules()), "{name}: {who}");
        }
        let spot = fight.spot(who).map(|spot| (spot.at, spot.stance, spot.facing));
        assert_eq!(figure.map(|figure| (figure.at, figure.stance, figure.facing)), spot, "{name}: {who}");
    }
    let fights_on = |side| {
        fight.combatants.iter().any(|one| one.side == side && one.own_turn != Some(false) && world.fights_on(one))
    };
    let standing: Vec<Side> = [Side::Party, Side::Foes].into_iter().filter(|side| fights_on(*side)).collect();
    assert_eq!(run.winner, standing.first().copied().filter(|_| standing.len() == 1), "{name}");
}

fn replay_fights(is_on_a_map: bool) {
    let fights = std::env::var("FIGHTS").map_or(4, |count| count.parse().unwrap());
    for game in games() {
        let (mut blows, mut decided) = (0, 0);
        for seed in 0..fights {
            let luck = &mut Luck(Pcg32::new(seed, u64::from(is_on_a_map)));
            let (mut table, tactics) = random_fight(&game, is_on_a_map, luck);
            // The second forecast is from the middle of a run of the first.
            for moment in ["before", "during"] {
                let name = format!("{}, seed {seed}, {moment}", game.id);
                let Ok(mut forecast) = Forecast::new(&table.world, &table.id, &tactics, seed as u32) else { break };
                // So that the run leans on what earlier ones have had remembered.
                forecast.play(20);
                let run = forecast.replay(20).unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
                assert_same_end(&run, &table.id, &name);
                blows += run
                    .steps
                    .iter()
                    .flat_map(|(_, change)| &change.events)
                    .filter(|event| Event::is_blow(event))
                    .count();
                decided += u64::from(run.winner.is_some());
                let later = &run.steps[luck.below(run.steps.len())..];
                table.world =
                    later.iter().rev().fold(run.world.clone(), |world, (_, change)| world.after(&change.inverse()));
                if let Some(acting) = table.fight().turn.clone().filter(|_| luck.one_in(3)) {
                    _ = table.try_order(FightAction::Delay(acting));
                }
            }
        }
        assert!(blows as u64 > 10 * fights && decided >= fights, "{}: {blows} blows, {decided} decided", game.id);
    }
}

#[test]
fn without_a_map() {
    replay_fights(false);
}

#[test]
fn on_a_map() {
    replay_fights(true);
}

#[test]
fn a_run_does_not_turn_on_what_was_played_before_it() {
    for game in games() {
        let (table, tactics) = random_fight(&game, true, &mut Luck(Pcg32::new(1, 1)));
        let [mut fresh, mut used] = [(); 2].map(|()| table.forecast(&tactics));
        used.play(60);
        assert_eq!(fresh.replay(99).unwrap().steps, used.replay(99).unwrap().steps, "{}", game.id);
    }
}

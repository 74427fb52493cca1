//! Turns in the sample fight: Archer 15, Orc 1 12, Wolf 11, Knight 9 and Orc 2 7. The Knight bleeds.

use crate::support::*;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

const ARCHER: &str = "f-15";
const ORC_1: &str = "f-12";
const WOLF: &str = "f-11";
const KNIGHT: &str = "f-9";
const ORC_2: &str = "f-7";
const EVERYONE: [&str; 5] = [ARCHER, ORC_1, WOLF, KNIGHT, ORC_2];

struct Game(Table);

impl Game {
    fn on_orc_1s_turn() -> Self {
        let mut game = Self(Table::new(World::sample()));
        game.act(catalogue::sample_fight(&"f".into(), &HouseRules::default()));
        game.edit(KNIGHT, Edit::Afflict(Affliction::Bleeding(2)));
        game.order(FightAction::Next);
        game
    }

    /// Gives the step's number.
    fn act(&mut self, action: Action) -> u32 {
        self.0.run(&Command::from(action), 0).unwrap().entry.number
    }

    fn edit(&mut self, who: &str, edit: Edit) -> u32 {
        self.act(Action::Edit(who.into(), edit))
    }

    fn order(&mut self, order: FightAction) -> u32 {
        self.act(Action::Fight("f".into(), order))
    }

    fn refusal(&self, order: FightAction) -> Refusal {
        self.0.world().apply(&Action::Fight("f".into(), order)).unwrap_err()
    }

    fn set_rules(&mut self, change: impl FnOnce(&mut games::Game)) {
        let rules = standard_but(change);
        self.act(house_rules(Rc::new(rules)));
    }

    fn correct(&mut self, step: u32, action: Option<Action>) {
        self.0.run(&Command::Correct(step, action.map(Rc::new)), 0).unwrap();
    }

    fn fight(&self) -> &Fight {
        self.0.world().fight(&"f".into()).unwrap()
    }

    fn sheet(&self, who: &str) -> &Character {
        self.0.world().character(&who.into()).unwrap()
    }

    /// The round, and whose turn it is.
    fn now(&self) -> (u32, &str) {
        (self.fight().round, self.fight().turn.as_ref().map_or("", Id::as_str))
    }

    fn line_up(&self) -> Vec<&str> {
        self.fight().combatants.iter().map(|one| one.id.as_str()).collect()
    }

    fn next(&mut self, times: usize) {
        for _ in 0..times {
            self.order(FightAction::Next);
        }
    }

    /// Passes the turn until the round is over, and gives those who had one.
    fn rest_of_round(&mut self) -> Vec<String> {
        let round = self.fight().round;
        let mut acted = Vec::new();
        self.next(1);
        while self.fight().round == round && self.fight().turn.is_some() {
            acted.push(self.now().1.to_owned());
            self.next(1);
        }
        acted
    }
}

fn totals(totals: &[(&str, u32)]) -> FightAction {
    FightAction::Initiative(totals.iter().map(|&(id, total)| (id.into(), Initiative::Total(total))).collect())
}

fn hurt(who: &str, wounds: u32) -> Action {
    Action::Edit(who.into(), Edit::Hurt(Harm::new(wounds, 0)))
}

fn stun(who: &str) -> Action {
    Action::Edit(who.into(), Edit::Afflict(Affliction::Stun(1)))
}

#[test]
fn moves_and_new_initiatives_give_no_turn_and_take_none() {
    for order in [
        FightAction::Move(ORC_1.into(), 2),
        FightAction::Move(ORC_1.into(), 0),
        totals(&[(ORC_1, 1)]),
        totals(&[(ARCHER, 8)]),
        totals(&[(WOLF, 20)]),
    ] {
        let mut game = Game::on_orc_1s_turn();
        game.order(order.clone());
        assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((1, ORC_1), 0), "{order:?}");
        assert_eq!(game.rest_of_round(), [WOLF, KNIGHT, ORC_2], "{order:?}");
        assert_eq!(game.sheet(KNIGHT).damage.wounds, 2);
    }
}

#[test]
fn a_cleared_initiative_goes_last_and_a_new_one_after_its_equals() {
    let mut game = Game::on_orc_1s_turn();
    game.order(totals(&[(ARCHER, 11), (ORC_1, 11)]));
    assert_eq!(game.line_up(), [WOLF, ARCHER, ORC_1, KNIGHT, ORC_2]);
    game.order(FightAction::Initiative(vec![(ARCHER.into(), Initiative::Cleared)]));
    assert_eq!(game.line_up(), [WOLF, ORC_1, KNIGHT, ORC_2, ARCHER]);
    assert_eq!(game.fight().combatants[4].initiative, None);
}

#[test]
fn ties_can_go_to_the_party_or_to_dexterity() {
    let tied = |ties| {
        let mut game = Game::on_orc_1s_turn();
        if ties != Ties::Order {
            game.set_rules(|rules| rules.turns.ties = ties);
        }
        game.order(totals(&EVERYONE.map(|id| (id, 10))));
        game
    };
    assert_eq!(tied(Ties::Order).line_up(), EVERYONE);
    assert_eq!(tied(Ties::Party).line_up(), [ARCHER, KNIGHT, ORC_1, WOLF, ORC_2]);
    let game = tied(Ties::TieBreak);
    let dexterity = |id: &&str| dexterity(game.sheet(id), game.0.world().rules());
    let mut nimblest_first = EVERYONE;
    nimblest_first.sort_by_key(|id| std::cmp::Reverse(dexterity(id)));
    assert_ne!(nimblest_first, EVERYONE);
    assert_eq!(game.line_up(), nimblest_first);
}

#[test]
fn a_late_newcomer_waits_and_someone_who_comes_back_keeps_their_mark() {
    for (total, expected) in [(20, vec![WOLF, KNIGHT, ORC_2]), (10, vec![WOLF, World::SAMPLE, KNIGHT, ORC_2])] {
        let mut game = Game::on_orc_1s_turn();
        game.order(FightAction::Join(World::SAMPLE.into(), Side::Party));
        game.order(totals(&[(World::SAMPLE, total)]));
        assert_eq!(game.rest_of_round(), expected);
    }
    let mut game = Game::on_orc_1s_turn();
    for who in [ARCHER, WOLF] {
        game.order(FightAction::Leave(who.into()));
        game.order(FightAction::Join(who.into(), Side::Party));
    }
    game.order(totals(&[(WOLF, 20)]));
    assert_eq!(game.rest_of_round(), [WOLF, KNIGHT, ORC_2]);
}

#[test]
fn leaving_ends_no_round() {
    let mut game = Game::on_orc_1s_turn();
    game.next(3);
    game.order(FightAction::Leave(ORC_2.into()));
    assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((1, ""), 0));
    game.next(1);
    assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((2, ARCHER), 2));
}

#[test]
fn someone_who_joins_an_emptied_fight_has_a_turn_before_they_bleed() {
    let mut game = Game::on_orc_1s_turn();
    for who in EVERYONE {
        game.order(FightAction::Leave(who.into()));
    }
    game.edit(World::SAMPLE, Edit::Afflict(Affliction::Bleeding(2)));
    game.order(FightAction::Join(World::SAMPLE.into(), Side::Party));
    game.next(1);
    assert_eq!((game.now(), game.sheet(World::SAMPLE).damage.wounds), ((1, World::SAMPLE), 0));
}

#[test]
fn the_mark_can_be_set_and_cleared_by_hand() {
    let mut game = Game::on_orc_1s_turn();
    game.order(FightAction::Acted(ARCHER.into(), false));
    game.order(FightAction::Acted(KNIGHT.into(), true));
    assert_eq!(game.refusal(FightAction::Acted(ORC_1.into(), true)), Refusal::NoChange);
    assert_eq!(game.rest_of_round(), [ARCHER, WOLF, ORC_2]);
}

#[test]
fn a_delayer_acts_last_with_no_tick_and_no_second_refill() {
    let mut game = Game::on_orc_1s_turn();
    game.edit(ORC_1, Edit::Afflict(Affliction::Condition(Condition::new(Name::own("Blessed"), Some(1)))));
    game.edit(ORC_1, Edit::ActionPoints(1));
    game.order(FightAction::Delay(ORC_1.into()));
    game.order(FightAction::Delay(WOLF.into()));
    game.next(2);
    let orc = game.sheet(ORC_1);
    assert_eq!(
        (game.now(), orc.action_points(game.0.world().rules()), orc.effects.conditions.len()),
        ((1, ORC_1), 1, 1)
    );
    assert_eq!(game.refusal(FightAction::Delay(ORC_1.into())), Refusal::CannotDelay);
    assert_eq!(game.rest_of_round(), [WOLF]);
    assert_eq!(game.line_up(), EVERYONE);
}

#[test]
fn a_delayer_steps_in_after_any_turn_and_only_once() {
    let mut game = Game::on_orc_1s_turn();
    assert_eq!(game.refusal(FightAction::StepIn(KNIGHT.into())), Refusal::NotDelaying);
    assert_eq!(game.refusal(FightAction::Delay(KNIGHT.into())), Refusal::CannotDelay);
    game.order(FightAction::Delay(ORC_1.into()));
    game.order(FightAction::StepIn(ORC_1.into()));
    assert_eq!(game.now(), (1, ORC_1));
    assert_eq!(game.rest_of_round(), [KNIGHT, ORC_2]);
}

#[test]
fn the_fled_and_the_surrendered_are_passed_over_and_do_not_stand() {
    let mut game = Game::on_orc_1s_turn();
    game.order(FightAction::Withdraw(WOLF.into(), Some(Withdrawal::Fled)));
    game.order(FightAction::Withdraw(ORC_2.into(), Some(Withdrawal::Surrendered)));
    assert_eq!(game.rest_of_round(), [KNIGHT]);
    assert!(!game.0.world().stands(&WOLF.into(), Some(game.fight())));
    assert!(game.0.world().stands(&WOLF.into(), None));
    assert!(!game.0.world().is_decided(game.fight()));
    game.act(hurt(ORC_1, 99));
    assert!(game.0.world().is_decided(game.fight()));
    game.order(FightAction::Withdraw(WOLF.into(), None));
    assert_eq!(game.rest_of_round(), [WOLF, KNIGHT]);
}

#[test]
fn with_initiative_each_round_a_round_ends_with_nobody_acting() {
    let mut game = Game::on_orc_1s_turn();
    game.set_rules(|rules| rules.turns.initiative_when = InitiativeWhen::EachRound);
    game.next(4);
    assert!(game.fight().is_between_rounds());
    assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((1, ""), 2));
    game.order(totals(&[(ORC_2, 20)]));
    game.next(1);
    assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((2, ORC_2), 2));
    assert_eq!(game.rest_of_round(), [ARCHER, ORC_1, WOLF, KNIGHT]);
}

#[test]
fn a_guest_can_ambush_be_stunned_and_be_down() {
    let mut game = Game::on_orc_1s_turn();
    let bea = Id::from("bea");
    game.order(FightAction::Guest(bea.clone(), Name::own("Bea"), Side::Party));
    game.order(FightAction::Ambush(Some(Side::Party)));
    let attack_source = blow(3, DamageType::Cut, "head").attack.attack_source;
    assert!(game.0.world().surprises(&bea, &attack_source, &WOLF.into(), None));

    game.order(FightAction::StunGuest(bea.clone(), 1));
    assert_eq!(game.0.world().permit(&bea, None, false), Err(Forbidden::Stunned.into()));
    assert_eq!(game.rest_of_round(), [WOLF, KNIGHT, ORC_2]);
    assert_eq!(game.rest_of_round(), [ORC_1, WOLF, KNIGHT, ORC_2, "bea"]);
    game.order(FightAction::GuestDown(bea, true));
    assert_eq!(game.rest_of_round(), [ORC_1, WOLF, KNIGHT, ORC_2]);
    assert_eq!(game.refusal(FightAction::GuestDown(WOLF.into(), true)), Refusal::NoSuchCharacter);
}

#[test]
fn taking_back_a_kill_keeps_the_rounds_and_says_who_has_lost_a_turn() {
    for correction in [Some(hurt(WOLF, 9)), None] {
        let mut game = Game::on_orc_1s_turn();
        let kill = game.act(hurt(WOLF, 99));
        game.next(3);
        let preview = game.0.preview_correction(kill, correction.clone().map(Rc::new).as_ref()).unwrap();
        assert_eq!(preview.lost_turns().collect::<Vec<_>>(), [&Mention::new(&WOLF.into(), &game.sheet(WOLF).name)]);
        game.correct(kill, correction);
        assert_eq!((game.now(), game.sheet(KNIGHT).damage.wounds), ((2, ARCHER), 2));
        assert_eq!(game.rest_of_round(), [ORC_1, WOLF, KNIGHT, ORC_2]);
    }
}

#[test]
fn a_turn_that_now_falls_on_the_stunned_is_missed_and_counts_the_stun_off() {
    let mut game = Game::on_orc_1s_turn();
    let scratch = game.act(hurt(WOLF, 1));
    game.next(1);
    game.correct(scratch, Some(stun(WOLF)));
    assert_eq!(game.now(), (1, WOLF));
    assert_eq!(game.0.world().permit(&WOLF.into(), None, false), Err(Forbidden::Stunned.into()));
    game.next(1);
    assert_eq!((game.now(), game.sheet(WOLF).effects.stun), ((1, KNIGHT), 0));

    // A second correction reads the turns from what the first one left.
    game.correct(scratch, Some(hurt(WOLF, 99)));
    assert_eq!(game.now(), (1, KNIGHT));
}

#[test]
fn removing_a_turn_step_has_the_later_turns_worked_out_again() {
    let mut game = Game::on_orc_1s_turn();
    let join = game.order(FightAction::Join(World::SAMPLE.into(), Side::Party));
    let next = game.order(FightAction::Next);
    game.next(3);
    assert_eq!(game.now(), (1, World::SAMPLE));
    game.correct(join, None);
    assert_eq!(game.now(), (2, ARCHER));
    game.correct(next, None);
    assert_eq!(game.now(), (1, ORC_2));
}

#[test]
fn taking_back_a_rename_or_a_flight_keeps_the_turns() {
    let mut game = Game::on_orc_1s_turn();
    let mut profile = game.sheet(KNIGHT).profile();
    let before = profile.clone();
    profile.name = Name::own("Sir Kay");
    let rename = game.edit(KNIGHT, Edit::Profile(before, profile));
    let flight = game.order(FightAction::Withdraw(WOLF.into(), Some(Withdrawal::Fled)));
    game.next(1);
    for step in [rename, flight] {
        game.correct(step, None);
        assert_eq!(game.now(), (1, KNIGHT));
    }
}

#[test]
fn ending_a_fight_clears_nothing_that_another_still_needs() {
    for started in [false, true] {
        let mut game = Game::on_orc_1s_turn();
        let in_second = |order| Action::Fight("a".into(), order);
        game.act(Action::Prepare("a".into(), Name::own("Gate")));
        for who in [WOLF, World::SAMPLE] {
            game.act(in_second(FightAction::Join(who.into(), Side::Foes)));
        }
        if started {
            game.act(in_second(FightAction::Next));
        }
        let world = game.0.world();
        assert_eq!(world.also_elsewhere(&"f".into(), game.fight()).len(), usize::from(started));
        assert_eq!(world.fight_around(&WOLF.into(), Some(&"f".into())).unwrap().0.as_str(), "f");
        game.act(stun(WOLF));
        game.act(stun(World::SAMPLE));
        game.act(in_second(FightAction::End));
        assert_eq!((game.sheet(WOLF).effects.stun, game.sheet(World::SAMPLE).effects.stun), (1, u32::from(!started)));
    }
}

#[test]
fn copies_leave_with_their_fight_even_if_taken_out_unless_they_are_kept() {
    let mut game = Game::on_orc_1s_turn();
    game.order(FightAction::Leave(WOLF.into()));
    game.order(FightAction::Leave(ORC_2.into()));
    game.act(Action::Keep(ORC_2.into()));
    game.act(Action::Remove("f".into()));
    assert_eq!(game.0.world().characters().map(|(id, _)| id.as_str()).collect::<Vec<_>>(), [ORC_2, World::SAMPLE]);
}

#[test]
fn a_held_beast_protects_the_same_once_its_sheet_is_gone() {
    let ilona = Id::from(World::SAMPLE);
    let bear = catalogue::characters().into_iter().find(|one| one.name == Name::stock("bear")).unwrap();
    let held =
        Cover::person(&HouseRules::default(), bear.name.clone(), Some("bear".into()), Vec::new(), Hides::WholeBody);
    let world = act(&World::sample(), Action::Add("bear".into(), Rc::new(bear)));
    let world = act(&world, Action::Edit(ilona.clone(), Edit::Covers(vec![held])));
    let mut stab = blow(30, DamageType::Stab, "left_leg");
    stab.target = Some(ilona.clone());
    for world in [act(&world, Action::Remove("bear".into())), world.excerpt(&[ilona]), world] {
        assert_eq!(impact(&world, &stab).protection, 17);
    }
}

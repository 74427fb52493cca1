//! What the form does with what people really tap.

use super::{Arms, Attacker, Form, Loss, Message, Missing, Preview, Scene, Slot, Target};
use crate::state::Victim;
use crate::state::view::Visit;
use gambeson_rules::hit::{Critical, DamageType, Harm};
use gambeson_rules::play::{
    Action, AttackSource, Command, DamageRoll, Edited, FightAction, Strike, Table, Verdict, World,
};
use gambeson_rules::{Arrow, AttackRoll, Delivery, HouseRules, Id, Material, Side, catalogue};
use std::rc::Rc;

pub const ILONA: &str = World::SAMPLE;
pub const ARCHER: &str = "f-15";
pub const ORC_1: &str = "f-12";
pub const WOLF: &str = "f-11";
pub const ORC_2: &str = "f-7";

/// A table and a form, used as the screen uses them.
pub struct Player {
    pub scene: Scene,
    pub form: Form,
    visits: u32,
}

impl Player {
    /// On the sample character's sheet.
    pub fn alone() -> Self {
        let table = Rc::new(Table::new(World::sample()));
        let scene = Scene {
            table,
            fight: None,
            sheet: Some(ILONA.into()),
            beside_fight: false,
            is_shared: false,
            is_seat: false,
        };
        Self { scene, form: Form::default(), visits: 0 }
    }

    /// In the sample fight, on the archer's turn.
    pub fn in_fight(beside_fight: bool) -> Self {
        let mut player = Self::alone();
        player.act(catalogue::sample_fight(&"f".into(), &HouseRules::default()));
        player.scene.fight = Some("f".into());
        player.scene.beside_fight = beside_fight;
        player
    }

    pub fn world(&self) -> World {
        self.scene.world().clone()
    }

    pub fn run(&mut self, command: Command) -> bool {
        Rc::make_mut(&mut self.scene.table).run(&command, 0).is_ok()
    }

    pub fn act(&mut self, action: Action) -> bool {
        self.run(Command::from(action))
    }

    pub fn order(&mut self, order: FightAction) -> bool {
        self.act(Action::Fight("f".into(), order))
    }

    pub fn undo(&mut self) -> bool {
        self.scene.latest().is_some_and(|entry| self.run(Command::Undo(entry)))
    }

    pub fn redo(&mut self) -> bool {
        self.scene.undone().is_some_and(|entry| self.run(Command::Redo(entry)))
    }

    pub fn send(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            self.form = self.form.reduce(message, &self.scene);
        }
    }

    pub fn arrive(&mut self, attacker: Option<&str>, target: &str, begins: bool) {
        self.visits += 1;
        let visit = Visit { number: self.visits, begins };
        let victim = Some(Victim::Character(target.into()));
        self.send([Message::Opened { visit, attacker: attacker.map(Id::from), victim, weapon: None, by_turn: false }]);
    }

    pub fn begin(&mut self, attacker: Option<&str>, target: &str) {
        self.arrive(attacker, target, true);
    }

    pub fn enter(&mut self, damage: u32, part: &str) {
        self.send([Message::Type(Slot::Damage, damage.to_string()), Message::Pick(part.into())]);
    }

    pub fn preview(&self) -> Preview {
        Preview::new(&self.form, &self.scene)
    }

    /// Says whether there was anything to apply.
    pub fn apply(&mut self) -> bool {
        let Some(deal) = self.preview().deal else { return false };
        assert!(self.run(Command::Do { action: deal.action, shown: self.scene.fight.clone() }));
        self.send([Message::Applied(self.scene.table.head())]);
        true
    }

    fn harm(&self) -> Harm {
        self.preview().deal.unwrap().change.total_harm()
    }

    pub fn strike(&self) -> Strike {
        let mut strikes = self.preview().strikes;
        assert_eq!(strikes.len(), 1);
        strikes.remove(0)
    }

    pub fn missing(&self) -> Option<Missing> {
        self.preview().report.err()
    }
}

pub const CUT: Message = Message::DamageType(DamageType::Cut);
const STAB: Message = Message::DamageType(DamageType::Stab);

fn told(delivery: Delivery, piercing: bool) -> Message {
    Message::Arms(Arms::Told { delivery, piercing })
}

fn hit_ilona() -> Player {
    let mut player = Player::alone();
    player.begin(None, ILONA);
    player
}

#[test]
fn an_undone_volley_is_not_dealt_with_the_next_blow() {
    for begins_anew in [false, true] {
        let mut player = hit_ilona();
        player.send([CUT]);
        player.enter(10, "right_leg");
        player.send([Message::AddBlow]);
        player.enter(4, "left_leg");
        assert_eq!(player.harm(), Harm::new(10, 0));
        player.apply();
        player.undo();
        if begins_anew {
            player.begin(None, ILONA);
        }
        player.send([STAB]);
        player.enter(1, "head");
        assert_eq!(player.strike().attack.roll, DamageRoll::Total(1));
        assert_eq!(player.harm(), Harm::default());
    }
}

#[test]
fn blows_that_were_set_aside_end_when_the_screen_is_left() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    player.enter(7, "torso");
    player.send([Message::AddBlow, Message::Left]);
    assert!(player.preview().deal.is_none());
    player.begin(Some(ARCHER), ORC_1);
    player.enter(7, "head");
    assert_eq!(player.strike().target, Some(ORC_1.into()));
}

#[test]
fn the_blow_in_view_waits_for_a_return_and_not_for_a_new_beginning() {
    let mut player = hit_ilona();
    player.send([STAB]);
    player.enter(9, "left_leg");
    player.send([Message::Left]);
    player.arrive(None, ILONA, false);
    assert_eq!(player.harm().wounds, 5);
    player.begin(None, ILONA);
    assert_eq!(player.missing(), Some(Missing::DamageType));
}

#[test]
fn a_blow_from_nobody_ends_when_another_sheet_is_opened() {
    let mut player = Player::in_fight(false);
    player.begin(None, ILONA);
    player.send([STAB]);
    player.enter(9, "torso");
    player.scene.sheet = Some(WOLF.into());
    assert_eq!(player.preview().form.target_id(), Some(&WOLF.into()));
    assert_eq!(player.missing(), Some(Missing::DamageType));
}

#[test]
fn an_undone_area_attack_is_not_dealt_with_the_next_attack() {
    let mut player = Player::in_fight(true);
    player.begin(Some(ARCHER), WOLF);
    let foes = [ORC_1, WOLF, ORC_2].map(Id::from);
    let attack = player.preview().area_attack().unwrap();
    let strikes = player.world().area_attack(&attack, &foes, None, &mut |dice| vec![3; dice.sides().len()]).unwrap();
    player.send([Message::AddBlows(strikes)]);
    assert_eq!(player.preview().deal.unwrap().change.impacts().count(), 3);
    player.apply();
    player.undo();
    assert!(player.preview().deal.is_none());
    player.begin(Some(ARCHER), ORC_1);
    player.enter(7, "head");
    assert_eq!(player.strike().target, Some(ORC_1.into()));
}

#[test]
fn piercing_bare_hands_and_arrows_end_with_their_blow() {
    for sort in
        [told(Delivery::Hand, true), told(Delivery::BareHands, false), told(Delivery::Shot(Arrow::Piercing), false)]
    {
        let mut player = hit_ilona();
        player.send([STAB, sort]);
        player.enter(1, "head");
        player.apply();
        player.send([Message::Digit(1), Message::Digit(4), CUT, Message::Pick("right_arm".into())]);
        assert_eq!(player.harm(), Harm::new(4, 0));
    }
}

#[test]
fn a_bow_goes_back_to_its_usual_arrow_after_apply_and_not_within_a_volley() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    player.send([Message::Arms(Arms::Weapon { id: "longbow".into(), mode: 0, arrow: Some(Arrow::Piercing) })]);
    player.enter(2, "torso");
    player.send([Message::AddBlow]);
    assert_eq!(player.preview().manner().unwrap().delivery, Delivery::Shot(Arrow::Piercing));
    player.apply();
    assert_eq!(player.preview().manner().unwrap().delivery, Delivery::Shot(Arrow::Ordinary));
}

#[test]
fn named_dice_end_with_their_blow_and_can_be_changed_before() {
    let mut player = hit_ilona();
    let roll = Message::Rolled { damage: Some(vec![1, 1, 1]), location: Some(vec![3, 4]) };
    player.send([CUT, Message::Dice("3d6".parse().unwrap()), roll.clone(), Message::Dice("1d8".parse().unwrap())]);
    assert_eq!(player.missing(), Some(Missing::Damage));
    player.send([Message::Dice("3d6".parse().unwrap()), roll]);
    player.apply();
    assert_eq!(player.preview().dice(), None);
}

#[test]
fn a_quick_calculation_has_its_own_form_and_deals_nothing() {
    let mut player = Player::alone();
    player.form = Form::quick_calc(None);
    let armor = [Message::Type(Slot::Armor, "10".to_owned()), Message::Material(Material::Rigid)];
    player.send(armor.into_iter().chain([CUT, Message::Digit(1), Message::Digit(4)]));
    player.send([Message::Target(Victim::Character(ILONA.into())), Message::AddBlow]);
    let preview = player.preview();
    assert_eq!(preview.report.as_ref().unwrap().impact.as_ref().unwrap().harm.wounds, 4);
    assert!(preview.deal.is_none() && preview.form.target == Target::Scratch);
}

#[test]
fn roll_never_replaces_what_was_typed() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    let wanted = |player: &Player| (player.preview().to_roll().damage, player.preview().to_roll().location);
    assert_eq!(wanted(&player), (true, true));
    player.send([Message::Digit(7)]);
    assert_eq!(wanted(&player), (false, true));
    player.send([Message::Aim(true)]);
    assert_eq!(wanted(&player), (false, false));
    player.send([Message::Erase]);
    assert_eq!(wanted(&player), (true, false));
}

#[test]
fn erase_takes_the_digit_that_was_typed_last() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    player.send([Message::Digit(5), Message::Digit(7), Message::Erase]);
    assert_eq!([Slot::Damage, Slot::Location].map(|slot| player.form.typed(slot)), ["5", ""]);
}

#[test]
fn a_seat_tells_no_blow_while_foes_are_at_the_table() {
    for (mut player, target) in
        [(Player::in_fight(false), Target::Unchosen), (Player::alone(), Target::Victim(Victim::Elsewhere))]
    {
        player.scene.is_seat = true;
        let (attacker, victim) = (Some(ILONA.into()), Some(Victim::Elsewhere));
        let visit = Visit { number: 1, begins: true };
        player.send([Message::Opened { visit, attacker, victim, weapon: None, by_turn: false }]);
        assert_eq!(player.form.target, target);
    }
}

#[test]
fn the_attacker_follows_the_turn() {
    let mut player = Player::in_fight(true);
    let attacker = |player: &Player| player.preview().attacker_id.clone();
    assert_eq!(attacker(&player), Some(ARCHER.into()));
    player.order(FightAction::Next);
    player.send([Message::Target(Victim::Character(ARCHER.into()))]);
    assert_eq!(attacker(&player), Some(ORC_1.into()));
    player.undo();
    assert_eq!(attacker(&player), Some(ARCHER.into()));
    assert_eq!(player.missing(), Some(Missing::Target));
    player.order(FightAction::Leave(ARCHER.into()));
    assert_eq!(attacker(&player), Some(ORC_1.into()));
}

#[test]
fn a_chosen_attacker_stays_for_that_turn_alone() {
    let mut player = Player::in_fight(true);
    player.send([Message::Attacker(Some(WOLF.into()))]);
    player.order(FightAction::Rename(gambeson_rules::Name::own("Ford")));
    assert_eq!(player.preview().form.attacker, Attacker::Chosen(WOLF.into()));
    player.order(FightAction::Next);
    assert_eq!(player.preview().attacker_id, Some(ORC_1.into()));
}

#[test]
fn a_volley_does_not_wait_for_the_attackers_next_turn() {
    let mut player = Player::in_fight(true);
    player.begin(Some(ARCHER), WOLF);
    player.enter(7, "torso");
    player.send([Message::AddBlow]);
    for _ in 0..5 {
        player.order(FightAction::Next);
    }
    assert_eq!(player.preview().attacker_id, Some(ARCHER.into()));
    assert_eq!(player.preview().strikes, []);
}

#[test]
fn a_surprise_that_is_corrected_onto_someone_who_had_noticed_asks_for_the_dice() {
    let mut player = Player::in_fight(false);
    player.order(FightAction::Ambush(Some(Side::Party)));
    player.order(FightAction::Noticed(ORC_2.into(), true));
    player.begin(Some(ARCHER), ORC_1);
    player.send([Message::Pick("torso".into())]);
    let surprise = player.strike();
    assert_eq!(surprise.attack.roll, DamageRoll::Surprise);

    player.form = Form::correction(9, &[surprise], &player.scene);
    player.send([Message::Target(Victim::Character(WOLF.into()))]);
    assert_eq!(player.strike().attack.roll, DamageRoll::Surprise);
    player.send([Message::Target(Victim::Character(ORC_2.into()))]);
    assert_eq!(player.missing(), Some(Missing::DiceSum));
}

#[test]
fn undo_brings_one_blow_back_and_redo_takes_it_away() {
    let mut player = hit_ilona();
    player.send([STAB]);
    player.enter(9, "left_leg");
    let entered = player.strike();
    player.apply();
    player.undo();
    player.send([Message::Focus(Slot::Damage)]);
    assert_eq!(player.strike(), entered);
    player.redo();
    assert!(player.preview().deal.is_none() && player.preview().just_applied().is_some());
}

#[test]
fn a_half_entered_blow_holds_the_volley_up_and_one_can_be_taken_up_again() {
    let mut player = hit_ilona();
    player.send([CUT]);
    for damage in [10, 4] {
        player.enter(damage, "left_leg");
        player.send([Message::AddBlow]);
    }
    player.send([Message::Digit(3)]);
    assert!(player.preview().deal.is_none());
    player.send([Message::EditBlow(0), Message::Digit(6)]);
    let rolls: Vec<_> = player.preview().strikes.into_iter().map(|strike| strike.attack.roll).collect();
    assert_eq!(rolls, [DamageRoll::Total(6), DamageRoll::Total(4)]);
    player.send([Message::RemoveBlow(1)]);
    assert!(matches!(player.strike().attack.attack_source, AttackSource::Direct { .. }));
    assert_eq!(player.harm().wounds, 4);
}

#[test]
fn at_a_live_table_a_blow_being_taken_outlasts_the_turn_and_a_lost_attack_is_told() {
    for (attacker, typed, loss) in [(None, "7", None), (Some(ARCHER), "", Some(Loss::Attack))] {
        let mut player = Player::in_fight(false);
        player.scene.is_shared = true;
        player.arrive(attacker, ILONA, true);
        player.send([Message::Digit(7)]);
        player.order(FightAction::Next);
        let (form, lost) = player.form.receive(Message::SceneChanged, &player.scene);
        assert_eq!((form.typed(Slot::Damage), lost), (typed, loss));
    }
}

#[test]
fn the_last_blows_type_does_not_keep_a_game_masters_form_from_following_the_turn() {
    let mut player = Player::in_fight(true);
    player.scene.is_shared = true;
    player.begin(None, ILONA);
    player.send([CUT]);
    player.enter(9, "left_leg");
    assert!(player.apply());
    player.send([Message::Left]);
    player.order(FightAction::Next);
    let (form, lost) = player.form.receive(Message::SceneChanged, &player.scene);
    assert_eq!((form.attacker_id(&player.scene), lost), (Some(ORC_1.into()), None));
}

#[test]
fn a_players_attack_out_of_turn_outlasts_the_turn() {
    let mut player = Player::in_fight(false);
    (player.scene.is_shared, player.scene.is_seat) = (true, true);
    player.begin(Some(ILONA), WOLF);
    player.send([Message::Digit(7)]);
    player.order(FightAction::Next);
    let (form, lost) = player.form.receive(Message::SceneChanged, &player.scene);
    assert_eq!((form.typed(Slot::Damage), form.target_id(), lost), ("7", Some(&WOLF.into()), None));
}

/// The archer's Bows are 11, and the wolf's defence is 8.
pub fn archer_at_wolf(attack_roll: AttackRoll) -> Player {
    let mut player = Player::in_fight(false);
    let rules = player.world().rules().edited(|game| game.attack.roll = attack_roll).unwrap();
    player.act(Action::ReviseRules(Edited::new(Rc::default(), Rc::new(rules))));
    player.begin(Some(ARCHER), WOLF);
    player
}

#[test]
fn the_keypad_moves_from_the_attack_to_the_defence_to_the_damage() {
    let mut player = archer_at_wolf(AttackRoll::Rolled);
    player.send([1, 0, 4, 7].map(Message::Digit));
    assert_eq!([Slot::ToHit, Slot::Parry, Slot::Damage].map(|slot| player.form.typed(slot)), ["10", "4", "7"]);
    assert_eq!(player.preview().verdict(), Some(Verdict::Hit));
}

#[test]
fn a_miss_needs_no_damage_and_the_players_have_the_last_word() {
    let mut player = archer_at_wolf(AttackRoll::Passive);
    player.send([Message::Digit(3)]);
    assert_eq!((player.preview().verdict(), player.harm()), (Some(Verdict::Miss), Harm::default()));
    player.send([Message::Call(Some(true))]);
    player.enter(7, "torso");
    assert_eq!(player.harm().wounds, 8);
    assert!(player.apply());
    assert_eq!(player.preview().verdict(), None);
}

#[test]
fn a_miss_whose_roll_has_become_enough_is_corrected_as_a_miss() {
    let mut player = archer_at_wolf(AttackRoll::Passive);
    player.send([Message::Digit(3)]);
    let mut strikes = player.preview().strikes;
    strikes[0].to_hit.as_mut().unwrap().modifier = 5;
    assert!(Preview::new(&Form::correction(1, &strikes, &player.scene), &player.scene).misses());
}

#[test]
fn a_critical_roll_waits_for_its_event_until_one_is_declined() {
    let mut player = archer_at_wolf(AttackRoll::Passive);
    player.send([1, 2].map(Message::Digit));
    assert!(player.preview().awaits_event());
    player.send([Message::NotCritical]);
    assert!(!player.preview().awaits_event());
}

#[test]
fn a_critical_event_goes_with_the_attacker_who_rolled_it() {
    let mut player = archer_at_wolf(AttackRoll::Passive);
    player.send([1, 2].map(Message::Digit));
    player.send([Message::Critical(Critical::new("vital"), None)]);
    assert!(player.form.blow.critical.is_some());
    player.send([Message::Attacker(Some(ORC_1.into()))]);
    assert!(player.form.blow.critical.is_none());
}

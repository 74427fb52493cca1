//! What was entered stays, and no form is a dead end.

use super::tests::{ARCHER, CUT, ILONA, ORC_1, ORC_2, Player, WOLF, archer_at_wolf};
use super::{Arms, Circumstances, Form, Message, Missing, Slot};
use crate::state::Victim;
use gambeson_rules::play::{Action, DamageRoll, Edit, FightAction, PackEdit, Refusal, Verdict};
use gambeson_rules::{Arrow, AttackRoll, Cover, Delivery, Hides, Id, Item, Key, Name, Place, Side};

fn target(id: &str) -> Message {
    Message::Target(Victim::Character(id.into()))
}

fn damage(text: &str) -> Message {
    Message::Type(Slot::Damage, text.to_owned())
}

impl Player {
    /// On the three foes.
    fn strike_area(&mut self) {
        let attack = self.preview().area_attack().unwrap();
        let foes = [ORC_1, WOLF, ORC_2].map(Id::from);
        let throw = &mut |dice: &gambeson_rules::dice::Dice| vec![3; dice.sides().len()];
        self.send([Message::AddBlows(self.world().area_attack(&attack, &foes, None, throw).unwrap())]);
    }

    fn rolls(&self) -> Vec<DamageRoll> {
        self.preview().strikes.into_iter().map(|strike| strike.attack.roll).collect()
    }
}

#[test]
fn a_name_only_ambusher_deals_the_typed_damage_to_all() {
    let mut player = Player::in_fight(false);
    player.order(FightAction::Guest("petra".into(), Name::own("Petra"), Side::Party));
    player.order(FightAction::Ambush(Some(Side::Party)));
    player.begin(Some("petra"), WOLF);
    player.send([CUT]);
    assert_eq!(player.preview().area_attack(), Err(Refusal::NeedsDice.into()));
    player.send([damage("9")]);
    player.strike_area();
    assert_eq!(player.rolls(), vec![DamageRoll::Total(9); 3]);
    assert!(player.apply());
}

#[test]
fn an_area_attack_is_not_spread_with_a_number_that_its_dice_cannot_give() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    player.send([damage("40")]);
    assert!(matches!(player.preview().area_attack(), Err(Missing::Refused(Refusal::ImpossibleDamage { .. }))));
}

#[test]
fn a_blow_that_is_half_changed_is_not_dropped_when_another_is_opened() {
    let mut player = Player::in_fight(false);
    player.begin(None, WOLF);
    player.send([CUT, damage("9")]);
    player.strike_area();
    player.send([Message::EditBlow(0), damage("")]);
    assert!(player.preview().deal.is_none());
    player.send([Message::EditBlow(1)]);
    assert_eq!(player.rolls(), vec![DamageRoll::Total(9); 3]);
}

#[test]
fn correcting_an_area_attacks_typed_damage_changes_it_for_all_who_had_it() {
    let mut player = Player::in_fight(false);
    player.begin(None, WOLF);
    player.send([CUT, damage("9")]);
    player.strike_area();
    player.enter(9, "torso");
    player.form = Form::correction(9, &player.preview().strikes, &player.scene);
    player.send([1, 2].map(Message::Digit));
    assert_eq!(player.rolls(), [12, 12, 12, 9].map(DamageRoll::Total));
}

#[test]
fn range_modifier_surprise_and_roll_outlast_the_choice_of_a_target() {
    for first in [None, Some(Victim::Elsewhere), Some(Victim::Character(ORC_1.into()))] {
        let mut player = archer_at_wolf(AttackRoll::Passive);
        player.form = Form::default();
        player.scene.beside_fight = true;
        player.send(first.map(Message::Target));
        let circumstances = Circumstances { band: Some(Key::new("twice")), modifier: 1, ..Circumstances::default() };
        player.send([Message::Circumstances(circumstances), Message::Surprise(true), Message::Digit(5)]);
        player.send([target(WOLF), Message::Pick("torso".into())]);
        let strike = player.strike();
        let to_hit = strike.to_hit.unwrap();
        assert_eq!(
            (to_hit.band, to_hit.modifier, strike.attack.roll),
            (Some(Key::new("twice")), 1, DamageRoll::Surprise)
        );
        assert_eq!(player.form.typed(Slot::ToHit), "5");
    }
}

#[test]
fn with_the_target_gone_the_digits_still_go_to_the_attack_roll() {
    let mut player = archer_at_wolf(AttackRoll::Passive);
    player.act(Action::Remove(WOLF.into()));
    player.begin(Some(ARCHER), WOLF);
    player.send([9, 5].map(Message::Digit));
    assert_eq!(player.missing(), Some(Missing::Target));
    player.send([target(ORC_1)]);
    assert_eq!([Slot::ToHit, Slot::Damage].map(|slot| player.form.typed(slot)), ["9", "5"]);
}

#[test]
fn surprise_takes_the_defence_away_while_the_roll_is_entered() {
    for attack_roll in [AttackRoll::Passive, AttackRoll::Rolled] {
        let mut player = archer_at_wolf(attack_roll);
        player.send([Message::Surprise(true), Message::Digit(3)]);
        let result = player.preview().roll_result().unwrap();
        assert_eq!((result.difficulty, result.verdict), (Some(7), Some(Verdict::Hit)));
    }
}

#[test]
fn a_bow_that_lists_nothing_spends_the_packs_arrows_or_says_that_it_does_not() {
    let mut player = Player::in_fight(false);
    let arrows = Item { ammunition: Some(Arrow::Ordinary), ..Item::new("arrows".into(), Name::own("Arrows"), 2) };
    player.act(Action::Edit(ARCHER.into(), Edit::Pack(PackEdit::AddItem(arrows))));
    for (arrow, left, is_uncounted) in [(None, 1, false), (Some(Arrow::Ordinary), 0, false), (None, 0, true)] {
        player.begin(Some(ARCHER), ORC_1);
        player.send([Message::Arms(Arms::Weapon { id: "longbow".into(), mode: 0, arrow })]);
        player.enter(2, "torso");
        assert_eq!(player.preview().shoots_uncounted(), is_uncounted);
        assert!(player.apply());
        assert_eq!(player.world().character(&ARCHER.into()).unwrap().items[0].count, left);
    }
}

#[test]
fn bare_hands_are_the_attackers_own() {
    let mut player = Player::in_fight(false);
    player.begin(Some(ARCHER), WOLF);
    player.send([Message::Arms(Arms::Told { delivery: Delivery::BareHands, piercing: false })]);
    assert_eq!(player.preview().weapon().unwrap().0.id, "bare_hands".into());
}

#[test]
fn recent_blows_leave_out_those_who_have_left_and_a_fight_that_is_over() {
    for order in [FightAction::Leave(ORC_1.into()), FightAction::End] {
        let mut player = Player::in_fight(false);
        player.begin(Some(ORC_1), ILONA);
        player.send([Message::AllIncluded(true)]);
        player.enter(1, "torso");
        assert!(player.apply());
        player.begin(None, ILONA);
        assert_eq!(player.preview().recent_attacks().count(), 1);
        player.order(order);
        assert_eq!(player.preview().recent_attacks().count(), 0);
    }
}

#[test]
fn the_target_is_shown_with_a_places_cover_unless_the_blow_comes_from_inside() {
    let mut player = Player::in_fight(false);
    let wall = Cover::new(Name::own("Wall"), 30, Hides::WholeBody);
    player.order(FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), Some(wall.clone()))));
    player.order(FightAction::Go(vec![WOLF.into()], Some("gate".into())));
    player.begin(Some(ARCHER), WOLF);
    assert_eq!(player.preview().struck().covers, [wall]);
    player.order(FightAction::Go(vec![ARCHER.into()], Some("gate".into())));
    assert_eq!(player.preview().struck().covers, []);
}

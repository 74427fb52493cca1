use crate::support::*;
use gambeson_rules::catalogue::{characters_of, sample_fight};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::collections::BTreeSet;

#[test]
fn each_game_has_its_samples_and_they_fit_it() {
    for rules in six_games() {
        let (samples, game) = (&rules.samples, rules.id);
        assert_eq!([samples.weapons.len(), samples.pieces.len(), samples.characters.len()], [12, 8, 6], "{game}");
        assert_eq!(rules.attack.roll, AttackRoll::Rolled, "{game}");
        let has_skill = |id: &str| rules.skills.iter().any(|skill| skill.id.as_str() == id);
        for mode in samples.weapons.iter().flat_map(|weapon| &weapon.modes) {
            assert!(has_skill(mode.skill.as_ref().unwrap().as_str()), "{game}: {mode:?}");
        }
        for part in samples.pieces.iter().chain(&samples.shields).flat_map(|piece| &piece.parts) {
            assert!(rules.bodies[0].part(part).is_some(), "{game}: {part}");
        }
        let [least, _, most] = rules.attribute_range;
        for (sample, sheet) in samples.characters.iter().zip(characters_of(&rules)) {
            let who = format!("{game}: {}", sample.id);
            assert_eq!((sheet.validate(), sheet.warnings(&rules)), (Ok(()), Vec::new()), "{who}");
            assert_eq!(sample.attributes.len(), rules.attributes.len(), "{who}");
            assert!(sample.attributes.iter().all(|value| (least..=most).contains(value)), "{who}");
            assert!(sample.skills.iter().all(|(skill, _)| has_skill(skill.as_str())), "{who}");
            assert!(sheet.standing_states(&rules).is_empty(), "{who}");
            let mut shot = sheet.weapons.iter().filter(|weapon| weapon.is_shot());
            assert!(shot.all(|weapon| sheet.reloads_for(weapon).next().is_some()), "{who} lacks ammunition");
        }
    }
}

#[test]
fn a_firearm_or_a_crossbow_is_reloaded_from_the_pack() {
    for rules in six_games() {
        let sample = rules.samples.weapons.iter().find(|weapon| weapon.holds > 0).unwrap();
        let (weapon, ammunition) = (sample.id.as_str(), sample.ammunition);
        let mut one = Someone::of(&rules);
        one.sheet
            .items
            .push(Item { ammunition: Some(Arrow::Ordinary), ..Item::new(ammunition.id(), ammunition.name(), 20) });
        let mut duel = Duel::new(&one.holding(weapon), &Someone::of(&rules));
        let miss = || strike(weapon).to_hit(|to_hit| to_hit.call = Some(false));
        for _ in 0..sample.holds {
            duel.hit(miss());
            duel.next_round();
        }
        assert_eq!(duel.refusal(miss()), Forbidden::NotLoaded.into(), "{}", rules.id);
        duel.act(Action::Edit("a".into(), Edit::Reload { weapon: weapon.into(), with: None }));
        let after = (duel.a().shots_in(weapon), duel.a().sheet.items[0].count);
        assert_eq!(after, (sample.holds, 20 - sample.holds), "{}", rules.id);
    }
}

/// A fight in which everyone attacks at random.
pub struct Melee {
    pub world: World,
    dice: SeededDice,
    /// The saves and the tables that have been rolled.
    pub rolled: BTreeSet<String>,
}

impl Melee {
    const FIGHT: &str = "f";

    /// Plays the game's sample fight until one side is left.
    pub fn played(rules: &HouseRules, seed: u64) -> Self {
        let mut melee = Self { world: World::sample_of(rules), dice: SeededDice::new(seed), rolled: BTreeSet::new() };
        melee.act(sample_fight(&Self::FIGHT.into(), rules));
        while !melee.world.is_decided(&melee.fight()) {
            let fight = melee.fight();
            assert!(fight.round < 100, "{}, seed {seed}: the fight does not end", rules.id);
            if fight.is_between_rounds() {
                let mut throw =
                    |one: &Combatant| (one.id.clone(), Initiative::Faces(melee.dice.throw(&rules.turns.initiative)));
                let throws = fight.combatants.iter().map(&mut throw).collect();
                melee.order(FightAction::Initiative(throws));
            }
            fight.turn.iter().for_each(|who| melee.attack(who, rules));
            melee.roll_what_is_due(rules);
            melee.order(FightAction::Next);
            melee.roll_what_is_due(rules);
        }
        melee.order(FightAction::End);
        melee
    }

    pub fn fight(&self) -> Fight {
        Fight::clone(self.world.fight(&Self::FIGHT.into()).unwrap())
    }

    /// Every step can be saved and undone.
    fn act(&mut self, action: Action) {
        let change = self.world.apply(&action).unwrap_or_else(|why| panic!("{why}: {action:?}"));
        let after = self.world.after(&change);
        assert!(after.after(&change.inverse()) == self.world);
        assert_eq!(serde_json::from_value::<Vec<Event>>(serde_json::json!(change.events)).unwrap(), change.events);
        after.characters().for_each(|(_, sheet)| sheet.validate().unwrap());
        self.world = after;
    }

    fn order(&mut self, order: FightAction) {
        self.act(Action::Fight(Self::FIGHT.into(), order));
    }

    fn roll_what_is_due(&mut self, rules: &HouseRules) {
        for Combatant { id, .. } in self.fight().combatants {
            while let Some(spec) = self.world.character(&id).unwrap().due_checks(rules).into_iter().next() {
                let faces = self.dice.throw(&self.world.character(&id).unwrap().dice_for(&spec, rules));
                self.rolled.insert(spec.purpose.0.to_string());
                self.act(Action::Edit(id.clone(), Edit::MakeCheck(spec, Roll::Rolled(faces))));
            }
        }
    }

    fn attack(&mut self, who: &Id, rules: &HouseRules) {
        let (fight, sheet) = (self.fight(), self.world.character(who).unwrap().clone());
        let Some(target) = self.world.first_foe(&fight, who) else { return };
        let options = sheet.attack_options();
        let option = &options[self.dice.below(options.len())];
        let mut attack = Attack::new(Some(who.clone()), option.attack_source.clone(), DamageRoll::Missed);
        let ways = attack.swing(Some(&sheet), rules).unwrap().ways();
        attack.way = ways.get(self.dice.below(ways.len().max(1))).map(|way| way.id);
        match self.world.permit(who, Some(&attack), false) {
            Ok(()) => {}
            Err(Refusal::Forbidden(Forbidden::NotLoaded))
                if sheet.reloads_for(option.weapon).any(|item| item.count > 0) =>
            {
                return self
                    .act(Action::Edit(who.clone(), Edit::Reload { weapon: option.weapon.id.clone(), with: None }));
            }
            Err(Refusal::Forbidden(_)) => return,
            Err(why) => panic!("{why}"),
        }
        let swing = attack.swing(Some(&sheet), rules).unwrap();
        let mut roll = |dice| Roll::Rolled(self.dice.throw(dice));
        let to_hit = ToHit {
            roll: Some(roll(&rules.check().dice)),
            parry: Some(roll(&rules.check().dice)),
            hit_roll: swing.way.and_then(|way| way.hit_dice.as_ref()).map(roll),
            ..ToHit::default()
        };
        let body = self.world.body_of(Some(target));
        let mut hit = || {
            let damage = DamageRoll::Faces(self.dice.throw(swing.dice.as_ref().unwrap()));
            (damage, Location::Faces(self.dice.throw(&body.dice)))
        };
        let (roll, location) = hit();
        let mut strike = Strike::new(Attack { roll, ..attack }, Some(target.clone()), location);
        strike.to_hit = Some(Box::new(to_hit));
        let outcome = self.world.roll_result(&strike, None).unwrap().unwrap().outcome.unwrap();
        strike.location = outcome.location.map_or(strike.location, Location::OfAttackRoll);
        strike.further = (1..outcome.hits).map(|_| hit()).collect();
        self.act(Action::Hit(vec![strike]));
    }
}

#[test]
fn each_sample_fight_is_played_to_its_end_with_its_saves() {
    for rules in six_games() {
        let mut rolled = BTreeSet::new();
        for seed in 0..6 {
            let melee = Melee::played(&rules, seed);
            assert_eq!((melee.fight().stage, melee.fight().combatants.len()), (Stage::Over, 5));
            rolled.extend(melee.rolled);
        }
        for save in &rules.saves {
            assert!(rolled.contains(save.id.as_str()), "{}: no {} was rolled", rules.id, save.id);
        }
    }
}

//! A fight to try things on, and enemies made in a moment.

use super::characters::ready;
use crate::basics::{Id, Name};
use crate::dice::Formula;
use crate::fight::{FightAction, Initiative, Side};
use crate::game::Traits;
use crate::game::{Body, Derived, HouseRules, Skill};
use crate::hit::Armor;
use crate::sheet::{Character, Mode, Piece, Weapon};
use crate::world::Action;
use std::rc::Rc;

/// Prepares and starts a sample fight under this id, with the group's versions of the bodies. Its combatants' ids
/// begin with the fight's.
pub fn sample_fight(fight: &Id, rules: &HouseRules) -> Action {
    let mut orders = Vec::new();
    let mut throws = Vec::new();
    for fighter in &rules.samples.fight {
        let (totals, side) = (&fighter.initiatives, if fighter.party { Side::Party } else { Side::Foes });
        let ids: Vec<Id> = totals.iter().map(|total| format!("{fight}-{total}").as_str().into()).collect();
        throws.extend(ids.iter().cloned().zip(totals.iter().copied().map(Initiative::Total)));
        let template = rules.samples.characters.iter().find(|sample| sample.id == fighter.character);
        orders.extend(template.map(|template| FightAction::Enlist(Rc::new(ready(template, rules)), ids, side)));
    }
    orders.extend([FightAction::Initiative(throws), FightAction::Next]);
    let orders = orders.into_iter().map(|order| Action::Fight(fight.clone(), order));
    Action::Together([Action::Prepare(fight.clone(), Name::stock("sample_fight"))].into_iter().chain(orders).collect())
}

/// Someone who is down at 0 hit points, wears `armor` all over, and deals just what the weapon's dice say.
pub fn quick_enemy(
    name: Name,
    body: Body,
    hit_points: u32,
    armor: Option<Armor>,
    weapon: Option<Mode>,
    rules: &HouseRules,
) -> Character {
    let mut enemy = Character::average(name, body, rules);
    enemy.has_critical_pool = false;
    for (derived, number) in
        [(Derived::HitPoints, hit_points.try_into().unwrap_or(i32::MAX)), (Derived::DamageBonus, 0)]
    {
        enemy.formulas.extend(rules.derived_value(derived).map(|_| (derived, Formula::number(number))));
    }
    let parts = enemy.body.part_ids();
    enemy.pieces.extend(armor.map(|armor| Piece::all_over(armor, &parts)));
    enemy.weapons.extend(weapon.map(|mode| Weapon::new("weapon".into(), Name::stock("weapon"), vec![mode])));
    enemy
}

/// `enemy` with these bare ratings, which no attribute adds to. Without one, the game's attribute for attacks stands in.
pub fn rated(mut enemy: Character, attack: Option<u32>, defence: Option<u32>) -> Character {
    for (key, rating) in [("attack", attack), ("defence", defence)] {
        let Some(rating) = rating else { continue };
        enemy.own_skills.push(Skill { is_defence: key == "defence", ..Skill::new(key.into(), Name::stock(key), None) });
        enemy.set_level(&key.into(), rating);
    }
    for mode in enemy.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
        mode.skill = attack.map(|_| "attack".into());
    }
    enemy
}

/// An enemy as a few fields, or a row of a list, tell of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuickFoe {
    pub name: Name,
    pub body: Body,
    /// Where they are by part, those of each.
    pub hit_points: u32,
    pub armor: Option<Armor>,
    /// Modes of one name are one weapon.
    pub weapons: Vec<(Name, Mode)>,
    pub attack: Option<u32>,
    pub defence: Option<u32>,
    pub traits: Traits,
}

impl QuickFoe {
    pub fn sheet(self, rules: &HouseRules) -> Character {
        let Self { name, mut body, hit_points, armor, weapons, attack, defence, traits } = self;
        body.parts.iter_mut().filter(|_| rules.pools[0].by_part).for_each(|part| part.points = Some(hit_points));
        let mut enemy = Character { traits, ..quick_enemy(name, body, hit_points, armor, None, rules) };
        for (name, mode) in weapons {
            let id =
                if enemy.weapons.is_empty() { "weapon".to_owned() } else { format!("weapon-{}", enemy.weapons.len()) };
            match enemy.weapons.iter_mut().find(|weapon| weapon.name == name) {
                Some(weapon) => weapon.modes.push(mode),
                None => enemy.weapons.push(Weapon::new(id.as_str().into(), name, vec![mode])),
            }
        }
        rated(enemy, attack, defence)
    }
}

//! Every die of one attack, thrown by the app.

use super::Die;
use crate::attack::{Attack, CriticalDetails, Location, Strike, ToHit, Verdict};
use crate::basics::Id;
use crate::dice::Roll;
use crate::game::{AttackRoll, Critical, Lasting, Refusal};
use crate::hit::{DamageRoll, Throw};
use crate::world::{Action, World};

/// After so many events that cannot apply, a critical hit is an ordinary one.
const MOST_REROLLS: usize = 100;

impl World {
    /// `attack` on `target`, with its attack roll, the defence, the damage, the location and any critical event.
    pub fn rolled_strike(&self, attack: Attack, target: &Id, shown: Option<&Id>, die: Die) -> Result<Strike, Refusal> {
        let (rules, who) = (self.rules(), attack.attacker.clone().ok_or(Refusal::NoSuchCharacter)?);
        let swing = attack.swing(Some(self.character(&who)?), rules)?;
        let (dice, hit_dice) = (swing.dice.ok_or(Refusal::NeedsDice)?, swing.way.and_then(|way| way.hit_dice.as_ref()));
        let (is_surprise, body) =
            (self.surprises(&who, &attack.attack_source, target, shown), self.body_of(Some(target)));
        let damage = |die: Die| if is_surprise { DamageRoll::Surprise } else { DamageRoll::Faces(dice.throw(die)) };
        let attack = Attack { roll: damage(die), ..attack };
        let mut strike =
            self.sighted(Strike::new(attack, Some(target.clone()), Location::Faces(body.dice.throw(die))), None, shown);
        if rules.attack.roll != AttackRoll::Off {
            let [roll, parry] = [(); 2].map(|()| Some(Roll::Rolled(rules.check().dice.throw(die))));
            let hit_roll = hit_dice.map(|dice| Roll::Rolled(dice.throw(die)));
            strike.to_hit = Some(Box::new(ToHit { roll, parry, hit_roll, ..ToHit::default() }));
        }
        if let Some(result) = self.roll_result(&strike, shown)? {
            let (hits, of_roll) = result.outcome.map_or((1, None), |outcome| (outcome.hits, outcome.location));
            let of_roll = of_roll.filter(|number| body.part_at(*number).is_some()).map(Location::OfAttackRoll);
            strike.further = (1..hits)
                .map(|_| (damage(die), of_roll.clone().unwrap_or_else(|| Location::Faces(body.dice.throw(die)))))
                .collect();
            strike.location = of_roll.unwrap_or(strike.location);
            match result.verdict {
                Some(Verdict::Miss | Verdict::Fumble) => {
                    (strike.attack.roll, strike.location) = (DamageRoll::Missed, Location::Missed)
                }
                Some(Verdict::Critical) if self.character(target).is_ok() => {
                    strike = self.made_critical(strike, shown, die)?
                }
                _ => {}
            }
        }
        self.apply_hit(shown, &Action::Hit(vec![strike.clone()]))?;
        Ok(strike)
    }

    /// Where the attacker chooses the event, it is the one that does the most harm.
    fn made_critical(&self, strike: Strike, shown: Option<&Id>, die: Die) -> Result<Strike, Refusal> {
        let rules = self.rules();
        let Some((table, dice)) =
            rules.event_table(rules.attack.critical_events).and_then(|table| Some((table, table.rolled_with()?)))
        else {
            return Ok(strike);
        };
        let (target, bars) = self.critical_prospects(&strike, shown)?;
        let can_apply = |event: &Critical| bars.iter().all(|(barred, _)| barred != event);
        let with = |event: Critical, face: Option<u32>, die: Die| {
            let lasting = rules.lasting(event);
            let subjects = lasting.map(|lasting| target.subjects(lasting, rules)).unwrap_or_default();
            let subject =
                if lasting == Some(Lasting::Disarm) { 0 } else { die(subjects.len().max(1) as u32) as usize - 1 };
            let [distance, direction] = [&[Lasting::Disarm][..], &[Lasting::Disarm, Lasting::Knockdown]]
                .map(|events| lasting.filter(|lasting| events.contains(lasting)).map(|_| Throw::Rolled(die(6))));
            let critical_details = CriticalDetails {
                die: face.map(Throw::Rolled),
                subject: subjects.get(subject).cloned(),
                distance,
                direction,
                turns: None,
            };
            Strike {
                attack: Attack { critical: Some(event), critical_details, ..strike.attack.clone() },
                ..strike.clone()
            }
        };
        if table.chosen {
            let harm = |strike: &Strike| self.preview(strike, shown).ok()?.impact.map(|impact| impact.harm.total());
            let all = table.rows.iter().rev().map(|row| row.id).filter(can_apply).map(|event| with(event, None, die));
            return Ok(all.max_by_key(harm).unwrap_or(strike));
        }
        let rolled = (0..MOST_REROLLS).find_map(|_| {
            let result = dice.total(&dice.throw(die))?;
            rules.critical_faces().find(|(face, event)| *face as i32 == result && can_apply(event))
        });
        Ok(rolled.map_or_else(|| strike.clone(), |(face, event)| with(event, Some(face), die)))
    }
}

//! What a player learns from a blow.

use super::events::Witness;
use super::viewer::{Seen, someone};
use gambeson_rules::hit::{Critical, Layer, Step};
use gambeson_rules::play::{
    AttackRollResult, DamageRoll, Event, Impact, Obstacle, Report, RolledAttack, SheetEvent, Strike, Witnessed,
};
use gambeson_rules::{Cover, HouseRules, Id, Lasting, Material, Name};
use std::rc::Rc;

impl Witness<'_> {
    fn sees_end(&self, end: &Option<Id>) -> Option<Seen> {
        end.as_ref().map(|id| self.sees(id))
    }

    /// Each side of an attack roll is told only to those who see its sheet.
    fn roll_result(&self, result: &AttackRollResult, strike: &Strike) -> AttackRollResult {
        let AttackRollResult {
            attacker,
            weapon,
            target,
            style,
            attacker_side,
            guard,
            difficulty,
            verdict,
            is_called,
            delivery,
            outcome,
        } = result.clone();
        let by = self.sees_end(&strike.attack.attacker).unwrap_or(Seen::Not);
        let [knows_attacker, knows_target] =
            [Some(by), self.sees_end(&strike.target)].map(|it| it >= Some(Seen::Whole));
        // Whether the dice agreed with the players' word would tell of the defence.
        let was_called = strike.to_hit.as_ref().is_some_and(|to_hit| to_hit.call.is_some());
        AttackRollResult {
            attacker: if by == Seen::Not { someone() } else { attacker },
            attacker_side: attacker_side.filter(|_| knows_attacker),
            guard: guard.filter(|_| knows_target),
            difficulty: difficulty.filter(|_| knows_target),
            is_called: knows_attacker && if knows_target { is_called } else { was_called },
            weapon,
            target,
            // Its margin would tell of either side.
            outcome: outcome.filter(|_| knows_attacker && knows_target),
            style,
            verdict,
            delivery,
        }
    }

    /// Nobody notices the miss of someone hidden.
    pub fn missed(&self, result: &AttackRollResult, strike: &Strike) -> Option<Event> {
        let attacker = self.sees_end(&strike.attack.attacker)?;
        let is_seen =
            self.sees_end(&strike.target).map_or(attacker == Seen::AsOwn, |target| target.min(attacker) > Seen::Not);
        is_seen.then(|| Event::BlowMissed(Rc::new(self.roll_result(result, strike))))
    }

    pub fn blow(&self, report: &Report, strike: &Strike) -> Vec<Event> {
        let attacker = self.sees_end(&strike.attack.attacker);
        let target = match self.sees_end(&strike.target) {
            None if attacker == Some(Seen::AsOwn) => Seen::AsFoe,
            None | Some(Seen::Not) => return Vec::new(),
            Some(seen) => seen,
        };
        let Report { rolled_attack, landing, impact, guest, roll_result, follows } = report.clone();
        let rolled_attack = attack(rolled_attack, attacker);
        let covers = self.covers_before(strike, &landing.part);
        match impact {
            Some(impact) if target < Seen::Whole || covers.iter().any(|cover| self.hides_armor(cover)) => {
                let shaken = impact.trauma.clone().filter(|_| target >= Seen::Whole);
                let shaken = shaken
                    .map(|trauma| Event::Sheet { who: impact.target.clone(), what: SheetEvent::Shaken { trauma } });
                let knows_event = attacker == Some(Seen::AsOwn) || target >= Seen::Whole;
                let stopped_by = self.obstacle(&impact, rolled_attack.damage, &covers);
                let witnessed = Witnessed {
                    attacker: rolled_attack.attacker,
                    weapon: rolled_attack.weapon,
                    delivery: Some(rolled_attack.manner.delivery),
                    critical: rolled_attack
                        .critical
                        .filter(|event| knows_event || shows(*event, self.played.before.rules())),
                    part: landing.name,
                    harm: impact.harm,
                    stopped: stopped_by.is_some(),
                    stopped_by,
                    down: impact.after.is_down(),
                    target: impact.target,
                };
                [Event::Witnessed(Rc::new(witnessed))].into_iter().chain(shaken).collect()
            }
            impact => {
                let impact = impact.map(|impact| on_own_side(impact, attacker >= Some(Seen::Whole)));
                let roll_result = roll_result.map(|result| Box::new(self.roll_result(&result, strike)));
                vec![Event::Hit(Rc::new(Report { rolled_attack, landing, impact, guest, roll_result, follows }))]
            }
        }
    }

    /// The covers that the blow met, in the order of [`Layer::Cover`].
    fn covers_before(&self, strike: &Strike, part: &Id) -> Vec<Cover> {
        let (attacker, shown) = (strike.attack.attacker.as_ref(), self.played.log_entry.fight());
        let met = |id| self.played.before.sheltered_by(id, attacker, strike.sighting.as_deref(), shown).ok();
        let Some(target) = strike.target.as_ref().filter(|_| !strike.ignore_cover).and_then(met) else {
            return Vec::new();
        };
        target
            .covers
            .iter()
            .filter(|cover| target.body.part(part).is_some_and(|it| cover.hides.includes(it)))
            .cloned()
            .collect()
    }

    /// Whether it is a person whose armor this player may not know.
    fn hides_armor(&self, cover: &Cover) -> bool {
        cover
            .held
            .as_ref()
            .is_some_and(|held| !cover.is_stranger() && self.sees_end(&held.character) < Some(Seen::Whole))
    }

    /// Of a blow that was stopped: the outermost layer that could have stopped it alone, or else the strongest.
    fn obstacle(&self, impact: &Impact, damage: u32, covers: &[Cover]) -> Option<Obstacle> {
        let counted = impact.steps.iter().filter(|_| impact.stopped).filter_map(|step| {
            let Step::Counts { layer, material, counts, value: _, by: _ } = *step else {
                return None;
            };
            Some((layer, material, counts))
        });
        let (layer, material, _) = counted.max_by_key(|(_, _, counts)| damage.min(*counts))?;
        let name = |layer| impact.layer_name(layer).cloned();
        Some(match layer {
            Layer::Piece(_) => armor(name(layer)?, material),
            Layer::Shield => Obstacle::Thing(name(layer)?),
            Layer::Cover(at) | Layer::HeldPiece(at, _) => match covers.get(at).filter(|cover| cover.held.is_some()) {
                Some(person) => Obstacle::Person(self.viewer.cover(&self.played.before, person).name),
                None => Obstacle::Thing(name(Layer::Cover(at))?),
            },
        })
    }
}

/// A name that the game master typed may say more than eyes would see.
fn armor(name: Name, material: Material) -> Obstacle {
    if matches!(name, Name::Stock(_)) { Obstacle::Thing(name) } else { Obstacle::Armor(material) }
}

fn shows(event: Critical, rules: &HouseRules) -> bool {
    matches!(rules.lasting(event), Some(Lasting::Disarm | Lasting::Knockdown | Lasting::Stun | Lasting::StuckArrow))
}

/// Of an attacker whose sheet is not seen: the weapon's name, the total with its manner, and the critical event. A blow
/// from nobody in particular was typed by the player, or is the game master's own to keep.
fn attack(rolled: RolledAttack, by: Option<Seen>) -> RolledAttack {
    let RolledAttack {
        attacker,
        weapon,
        manner,
        roll,
        working,
        damage,
        critical,
        strength,
        critical_details,
        dice,
        overruled,
        traits,
    } = rolled;
    let is_known = by >= Some(Seen::Whole);
    RolledAttack {
        attacker: if by == Some(Seen::Not) { Some(someone()) } else { attacker },
        roll: if is_known { roll } else { DamageRoll::Total(damage) },
        working: working.filter(|_| is_known),
        strength: strength.filter(|_| is_known),
        dice: dice.filter(|_| is_known),
        overruled: overruled && is_known,
        traits: if is_known { traits } else { Default::default() },
        weapon,
        manner,
        damage,
        critical,
        critical_details,
    }
}

/// All that a blow met on the side of someone who is seen whole.
fn on_own_side(impact: Impact, knows_attacker: bool) -> Impact {
    let Impact {
        target,
        layers,
        steps,
        protection,
        harm,
        stopped,
        lowers_a_maximum,
        wear,
        by_the_rules,
        cover_ignored,
        suffered,
        trauma,
        before,
        after,
    } = impact;
    let told = |step: Step| match step {
        Step::Line(_) if !knows_attacker => step.without_strength(),
        Step::Line(_)
        | Step::Counts { layer: _, value: _, material: _, by: _, counts: _ }
        | Step::Unused { layer: _, counts: _ }
        | Step::Layered { layer: _, inner: _, outer: _, total: _ }
        | Step::Worn { layer: _, from: _, to: _ }
        | Step::Scuffed { layer: _ } => step,
    };
    let steps = steps.into_iter().map(told).collect();
    Impact {
        target,
        layers,
        steps,
        protection,
        harm,
        stopped,
        lowers_a_maximum,
        wear,
        by_the_rules,
        cover_ignored,
        suffered,
        trauma,
        before,
        after,
    }
}

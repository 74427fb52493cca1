//! The attack as the game's own lines have it: its ways, its ranges, its traits, and how often it hits.

use super::Reading;
use gambeson_rules::dice::Dice;
use gambeson_rules::games::{Bearer, TraitKind, TraitShape};
use gambeson_rules::play::{Attack, AttackSource, DamageRoll, Swing};
use gambeson_rules::{Key, Traits};

impl Reading {
    /// With nothing of a critical event.
    pub(super) fn plain_attack(&self, source: AttackSource, roll: DamageRoll) -> Attack {
        let blow = &self.form.blow;
        let traits: Traits = blow.traits.clone();
        Attack {
            overruled: blow.overruled,
            way: self.way(),
            traits,
            ..Attack::new(self.attacker_id.clone(), source, roll)
        }
    }

    pub fn swing(&self) -> Option<Swing<'_>> {
        let attack = self.plain_attack(self.attack_source()?, DamageRoll::Missed);
        attack.swing(self.attacker.as_ref().map(|sheet| &*sheet.character), self.world.rules()).ok()
    }

    /// Fills in what follows from the game, once for each reading.
    pub(super) fn with_the_games_own(mut self) -> Self {
        if !self.world.rules().attack.ways.is_empty() {
            self.ways = self.swing().iter().flat_map(Swing::ways).map(|way| way.id).collect();
        }
        self.own_dice = self.weapon().and_then(|_| self.swing()?.dice);
        self
    }

    /// The one that was chosen, while the weapon has it.
    pub fn way(&self) -> Option<Key> {
        self.form.blow.way.filter(|way| self.ways.contains(way))
    }

    /// Those that the players may give this blow. One that is only told of has no weapon and no roll to give it any.
    pub fn open_traits(&self) -> Vec<TraitKind> {
        let rules = self.world.rules();
        let is_told = self.weapon().is_none() || !self.has_attack_roll();
        let of_events = |id| rules.critical_events().iter().any(|event| event.traits.get(&id).is_some());
        let is_open = |kind: &&TraitKind| match kind.of {
            Bearer::Blow if is_told => rules.hit_reads(kind.id) && !of_events(kind.id),
            Bearer::Blow => {
                kind.asked
                    && (rules.hit_reads(kind.id)
                        || self.ways.len() > 1
                        || !rules.attack.ways.iter().any(|way| way.shots.text.contains(kind.id.as_str())))
            }
            Bearer::Weapon => self.weapon().is_none() && rules.hit_reads(kind.id),
            Bearer::Piece | Bearer::Material | Bearer::Part | Bearer::Character => false,
        };
        let margin = TraitKind { id: Key::new("margin"), shape: TraitShape::Number, ..TraitKind::default() };
        let margin = Some(margin).filter(|margin| is_told && rules.hit_reads(margin.id));
        margin.into_iter().chain(rules.traits.iter().filter(is_open).cloned()).collect()
    }

    /// Those that say how often it hits.
    pub fn hit_dice(&self) -> Option<Dice> {
        let way = self.way().or(self.ways.first().copied()).filter(|_| self.has_attack_roll())?;
        self.world.rules().attack.ways.iter().find(|other| other.id == way)?.hit_dice.clone()
    }

    pub fn hits(&self) -> u32 {
        self.roll_result().and_then(|result| result.outcome).map_or(1, |outcome| outcome.hits)
    }

    /// Whether the hits after the first are the app's to roll: too few are there, or it has rolled them before.
    pub fn lacks_further(&self) -> bool {
        let further = &self.form.blow.further;
        let are_typed = further.iter().any(|(roll, _)| !matches!(roll, DamageRoll::Faces(_)));
        !self.ways.is_empty() && self.hits() > 1 && (!are_typed || further.len() + 1 < self.hits() as usize)
    }

    /// Where the attack roll itself says where the blow lands.
    pub fn rolled_location(&self) -> Option<u32> {
        self.roll_result()?.outcome?.location
    }
}

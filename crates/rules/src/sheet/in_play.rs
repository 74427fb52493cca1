//! What a game's formulas read of a sheet, and what its states and armor make of it in play.

use super::Character;
use crate::basics::{Attribute, Id, Key, Name, limits};
use crate::game::Script;
use crate::game::{
    DamageType, Defence, Delivery, HouseRules, InPlay, Input, Owner, Part, Pool, Rating, Skill, SkillOrAttribute, What,
};
use crate::hit::{Manner, Target};
use crate::script::{Frame, Register, Said};

/// Gives the value of each name that is about one character.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub sheet: &'a Character,
    pub rules: &'a HouseRules,
    part: Option<&'a Part>,
    /// The states that follow from the sheet count too. Not where it is being worked out which those are.
    sees_standing: bool,
    in_play: Option<&'a Frame>,
}

impl<'a> Reader<'a> {
    pub fn on(self, part: Option<&'a Part>) -> Self {
        Self { part, ..self }
    }

    /// With attributes as they stand in play.
    pub fn playing(self, in_play: &'a Frame) -> Self {
        Self { in_play: Some(in_play), sees_standing: true, ..self }
    }

    pub fn value(&self, input: &Input) -> i32 {
        let Self { sheet, rules, part, .. } = *self;
        let points = |pool: &Pool| {
            rules.pool(*pool).filter(|kind| sheet.has_pool(kind, rules)).map(|kind| sheet.points(kind, part, rules))
        };
        match &input.what {
            _ if input.owner == Owner::Part => part.map_or(0, |part| self.of_part(part, input)),
            _ if input.owner != Owner::Own => 0,
            What::Attribute(id) => self.attribute(id) as i32,
            What::Written(id) => sheet.attribute(id) as i32,
            What::Derived(id) => sheet.derived(*id, rules),
            What::Skill(id) => self.skill(id).map_or(0, |rating| rating.total() as i32),
            What::State(id) => {
                let stands = || {
                    self.sees_standing
                        && rules.state(*id).is_some_and(|state| sheet.stands_in(state, rules).next().is_some())
                };
                sheet.amount_of_state(*id).map_or_else(|| stands().into(), |amount| amount.max(1) as i32)
            }
            What::Trait(id) => sheet.traits.number(*id),
            What::Left(pool) => points(pool).map_or(0, |(left, _)| left),
            What::Most(pool) => points(pool).map_or(0, |(_, most)| most),
            What::Has(pool) => rules.pool(*pool).is_some_and(|kind| sheet.has_pool(kind, rules)).into(),
            What::Fact(_) if input.fact() == "taken" => points(&Pool::HitPoints).map_or(0, |(left, most)| most - left),
            What::Fact(_) => self.fact(input.fact()).min(limits::COUNT) as i32,
            What::Type(_) | What::Material(_) | What::Chosen(_) => 0,
        }
    }

    fn of_part(&self, part: &Part, input: &Input) -> i32 {
        match input.fact() {
            "multiplier" => part.multiplier as i32,
            "protected" => (self.sheet.armor_on(&part.id) > 0
                || self.sheet.shield_on(&part.id).is_some_and(|shield| shield.current() > 0))
            .into(),
            _ => part.kind.value(&part.traits, input, DamageType::default()),
        }
    }

    fn fact(&self, name: &str) -> u32 {
        let Self { sheet, rules, .. } = *self;
        let worn = || sheet.pieces.iter().filter(|piece| piece.worn);
        match name {
            "armored" => worn().any(|piece| piece.protects()).into(),
            "is_prone" => sheet.effects.prone.is_some().into(),
            "is_stunned" => (sheet.effects.stun > 0).into(),
            "load" => sheet.encumbrance(),
            "relief" => sheet
                .armor_skill_in_force(rules)
                .reduction(rules)
                .min(worn().filter(|piece| piece.heavy).map(|piece| piece.encumbrance).sum()),
            "worst_load" => worn().map(|piece| piece.encumbrance).max().unwrap_or(0),
            "highest_armor" => worn().map(|piece| piece.value).max().unwrap_or(0),
            "shield" => sheet.shield().map_or(0, |shield| shield.current()),
            "action_points_left" => sheet.action_points(rules),
            _ => 0,
        }
    }

    pub fn attribute(&self, id: &Id) -> u32 {
        let place = self.rules.attributes.iter().position(|attribute| attribute.id == *id);
        let in_play = self.in_play.zip(place).map(|(frame, place)| frame[InPlay::ATTRIBUTES + place as Register]);
        in_play.map_or_else(|| self.sheet.attribute(id), |value| value.clamp(0, limits::VALUE as i32) as u32)
    }

    /// 0 unless it reads attributes in play.
    pub fn get(&self, value: InPlay) -> i32 {
        let most = limits::VALUE as i32;
        self.in_play.map_or(0, |frame| frame[value as Register].clamp(-most, most))
    }
}

/// A line of the game that has changed something about a character in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Influence {
    /// An attribute's id, or `checks`, `attack`, `defence`, `initiative` or `movement`.
    pub on: String,
    pub said: Said,
}

impl Character {
    pub(crate) fn reader<'a>(&'a self, rules: &'a HouseRules) -> Reader<'a> {
        Reader { sheet: self, rules, part: None, sees_standing: false, in_play: None }
    }

    /// The conditions that the players have set count first, and then the game's lines.
    fn before_play(&self, rules: &HouseRules) -> Frame {
        let reader = Reader { sees_standing: true, ..self.reader(rules) };
        let mut frame = rules.programs().in_play.frame(&|input| reader.value(input));
        for (attribute, register) in rules.attributes.iter().zip(InPlay::ATTRIBUTES..) {
            let changes = self.effects.conditions.iter().filter_map(|condition| condition.attribute.as_ref());
            let change: i32 = changes.filter(|(id, _)| *id == attribute.id).map(|(_, by)| by).sum();
            frame[register] = (self.attribute(&attribute.id) as i32 + change).max(0);
        }
        for condition in &self.effects.conditions {
            frame[InPlay::Checks as Register] += condition.checks;
            frame[InPlay::Defence as Register] += condition.defence;
        }
        frame
    }

    pub(crate) fn in_play(&self, rules: &HouseRules) -> Frame {
        let mut frame = self.before_play(rules);
        rules.programs().in_play.run(0, &mut frame);
        frame
    }

    /// Has `read` read the character as they stand in play.
    pub(crate) fn read_in_play<T>(&self, rules: &HouseRules, read: impl FnOnce(Reader) -> T) -> T {
        read(self.reader(rules).playing(&self.in_play(rules)))
    }

    /// The same, for a reader of only these formulas. Most read no attribute, and are spared working those out.
    pub(crate) fn read_for<T>(&self, scripts: &[&Script], rules: &HouseRules, read: impl FnOnce(Reader) -> T) -> T {
        let mut inputs = scripts.iter().flat_map(|script| script.inputs());
        let in_play =
            inputs.any(|input| matches!(input.what, What::Attribute(_) | What::Skill(_))).then(|| self.in_play(rules));
        read(Reader { sees_standing: true, in_play: in_play.as_ref(), ..self.reader(rules) })
    }

    /// What their states and armor do to them, line by line.
    pub fn influences(&self, rules: &HouseRules) -> Vec<Influence> {
        let (program, mut all) = (&rules.programs().in_play, Vec::new());
        program.run_watched(0, &mut self.before_play(rules), &mut |op, frame| {
            all.extend(program.said(op, frame).map(|(on, said)| Influence { on: on.to_owned(), said }));
        });
        all
    }

    /// What a check of it uses: after states, conditions and armor.
    pub fn attribute_in_play(&self, id: &Id, rules: &HouseRules) -> u32 {
        self.read_in_play(rules, |reader| reader.attribute(id))
    }

    /// Each of the game's, with what a check of it uses.
    pub fn attributes_in_play<'a>(&self, rules: &'a HouseRules) -> Vec<(&'a Attribute, u32)> {
        self.read_in_play(rules, |reader| rules.attributes.iter().map(|one| (one, reader.attribute(&one.id))).collect())
    }

    /// Of what they wear, and of the shield in use.
    pub fn encumbrance(&self) -> u32 {
        let worn = self.pieces.iter().filter(|piece| piece.worn).map(|piece| piece.encumbrance);
        worn.chain(self.shield().map(|shield| shield.encumbrance)).sum()
    }

    pub fn cannot_move(&self, rules: &HouseRules) -> bool {
        self.read_in_play(rules, |reader| reader.get(InPlay::Immobile) != 0)
    }

    /// Yards a turn. `None` in a game that does not say.
    pub fn movement(&self, rules: &HouseRules) -> Option<u32> {
        let says = rules.in_play.iter().any(|line| line.set.trim_start().starts_with("movement"));
        says.then(|| self.read_in_play(rules, |reader| reader.get(InPlay::Movement).max(0) as u32))
    }

    /// What they add to the dice of initiative.
    pub fn initiative_bonus(&self, rules: &HouseRules) -> i32 {
        self.read_in_play(rules, |reader| reader.get(InPlay::Initiative))
    }

    /// That of a state that stays on their sheet. `None` where it is not there.
    pub fn amount_of_state(&self, id: Key) -> Option<u32> {
        let condition = self.effects.conditions.iter().find(|condition| condition.state() == Some(id));
        condition.map(|condition| condition.amount).or(self
            .effects
            .injuries
            .iter()
            .any(|(_, state)| *state == id)
            .then_some(0))
    }

    /// They themselves as a blow on `part` meets them, with nothing before them.
    pub(crate) fn bare_target(&self, part: Option<&Part>, rules: &HouseRules) -> Target {
        let mut target = Target::new(self.pools_on(part, rules));
        target.full = self.full_pools_on(part, rules);
        target.traits = self.traits.clone();
        target.armor_elsewhere = self.pieces.iter().any(|piece| piece.protects());
        part.into_iter().for_each(|part| target.set_part(part));
        let is_wanted = |input: &&Input| {
            input.owner == Owner::Own
                && matches!(input.what, What::Attribute(_) | What::Derived(_) | What::State(_) | What::Fact(_))
        };
        target.known = rules
            .hit_inputs()
            .filter(is_wanted)
            .map(|input| (input.what.clone(), self.reader(rules).value(input)))
            .collect();
        target
    }
}

impl Reader<'_> {
    fn skill(&self, id: &Id) -> Option<Rating> {
        self.rating(&SkillOrAttribute::Skill(id.clone()))
    }

    /// `None` where there is no such skill, attribute or defence.
    pub fn rating(&self, tested: &SkillOrAttribute) -> Option<Rating> {
        let Self { sheet, rules, .. } = *self;
        let used = sheet.attribute_of(tested, rules).and_then(|id| rules.attributes.iter().find(|one| one.id == *id));
        let (name, level) = match tested {
            SkillOrAttribute::Attribute(_) => (used?.name.clone(), None),
            SkillOrAttribute::Skill(id) => (sheet.skill(id, rules)?.name.clone(), Some(sheet.level(id))),
            SkillOrAttribute::Defence(id) => {
                let defence = rules.attack.defences.iter().find(|defence| defence.id == *id)?;
                let total = defence.rating.value(&|input| self.as_defender(input, Delivery::Hand)).unwrap_or(0);
                return Some(Rating::bare(id.name(), total.clamp(0, limits::VALUE as i32) as u32));
            }
        };
        let mut rating = Rating {
            name,
            attribute: used.map(|one| (one.name.clone(), self.attribute(&one.id))),
            level,
            worked_out: None,
        };
        let total = rules.rating.value(&|input| match input.fact() {
            "attribute" => used.map_or(0, |one| self.attribute(&one.id) as i32),
            "written" => used.map_or(0, |one| sheet.attribute(&one.id) as i32),
            "level" => level.unwrap_or(0) as i32,
            _ => level.is_some().into(),
        });
        rating.worked_out =
            total.map(|total| total.clamp(0, limits::VALUE as i32) as u32).filter(|total| *total != rating.total());
        Some(rating)
    }

    /// Their rating in `skill`, or where there is none such, in the game's attribute for attacks.
    pub fn attack_rating(&self, skill: Option<&Id>) -> Rating {
        let fallback = &self.rules.attack.attribute;
        let nothing = || Rating { level: None, ..Rating::bare(Name::stock(fallback.as_str()), 0) };
        skill
            .and_then(|id| self.skill(id))
            .or_else(|| self.rating(&SkillOrAttribute::Attribute(fallback.clone())))
            .unwrap_or_else(nothing)
    }

    /// What a formula reads of them, of their weapon in hand, and of how a blow comes at them.
    pub fn as_defender(&self, input: &Input, delivery: Delivery) -> i32 {
        let held = || self.sheet.weapon_in_hand()?.modes.iter().find(|mode| !mode.manner.delivery.is_ranged());
        match (input.owner, &input.what, input.fact()) {
            (Owner::Held, What::Trait(id), _) => held().map_or(0, |mode| mode.traits.number(*id)),
            (Owner::Held, _, "rating") => {
                held().map_or(0, |mode| self.attack_rating(mode.skill.as_ref()).total() as i32)
            }
            (Owner::Held, _, "shield") => self.fact("shield") as i32,
            (Owner::Held, ..) => held().is_some().into(),
            (Owner::Blow, ..) => Manner::new(DamageType::default(), delivery, false).blow(0).value(input, self.rules),
            _ => self.value(input),
        }
    }

    /// Those that they have against such a blow, the best first. Not defending, and a bare attribute, come last.
    pub fn defences(&self, delivery: Delivery) -> Vec<SkillOrAttribute> {
        let Self { sheet, rules, .. } = *self;
        // One with no attribute is a bare rating, as a quick enemy's is, and that may be 0.
        let counts =
            |skill: &&Skill| sheet.level(&skill.id) > 0 || (skill.attribute.is_none() && sheet.is_trained(&skill.id));
        let skills = sheet
            .skills(rules)
            .filter(|skill| skill.is_defence)
            .filter(counts)
            .map(|skill| SkillOrAttribute::Skill(skill.id.clone()));
        let is_open = |defence: &&Defence| {
            defence.when.allows(&|input| self.as_defender(input, delivery))
                && defence.cost <= sheet.action_points(rules)
        };
        let own = rules.attack.defences.iter().filter(is_open);
        let mut ranked: Vec<(i64, SkillOrAttribute)> = Vec::new();
        let rank = |tested: &SkillOrAttribute| self.rating(tested).map_or(0, |rating| rating.total().into());
        let own = own.map(|defence| (defence, SkillOrAttribute::Defence(defence.id)));
        let own = own.map(|(defence, tested)| {
            (if defence.rating.is_empty() || defence.on_request { -1 } else { rank(&tested) }, tested)
        });
        for (rank, tested) in skills.map(|tested| (rank(&tested), tested)).chain(own) {
            ranked.insert(ranked.iter().take_while(|(other, _)| *other >= rank).count(), (rank, tested));
        }
        let attribute =
            rules.attack.attribute_defends.then(|| SkillOrAttribute::Attribute(rules.attack.attribute.clone()));
        ranked.into_iter().map(|(_, tested)| tested).chain(attribute).collect()
    }
}

impl Character {
    /// `None` where there is no such skill, attribute or defence.
    pub fn rating(&self, tested: &SkillOrAttribute, rules: &HouseRules) -> Option<Rating> {
        self.read_in_play(rules, |reader| reader.rating(tested))
    }

    /// Their rating in a weapon's skill, or where there is none such, in the game's attribute for attacks.
    pub fn attack_rating(&self, skill: Option<&Id>, rules: &HouseRules) -> Rating {
        self.read_in_play(rules, |reader| reader.attack_rating(skill))
    }

    /// Those that they have against such a blow, the usual one first.
    pub fn defences(&self, delivery: Delivery, rules: &HouseRules) -> Vec<SkillOrAttribute> {
        self.read_in_play(rules, |reader| reader.defences(delivery))
    }
}

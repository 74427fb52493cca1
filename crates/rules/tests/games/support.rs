use gambeson_rules::dice::{Dice, Roll};
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::rc::Rc;

pub fn game(id: &str) -> HouseRules {
    let shipped = Shipped::ALL.into_iter().find(|shipped| shipped.id == id).unwrap();
    shipped.rules().unwrap_or_else(|error| panic!("{id}: {error}"))
}

/// All that are shipped but the standard game.
pub fn six_games() -> Vec<HouseRules> {
    Shipped::ALL[1..].iter().map(|shipped| game(shipped.id)).collect()
}

pub fn with_option(rules: &HouseRules, option: &str, setting: Setting) -> HouseRules {
    rules.edited(|game| game.set_option(option, setting)).unwrap()
}

pub fn attributes(rules: &HouseRules) -> String {
    rules.attributes.iter().map(|attribute| attribute.id.as_str()).collect::<Vec<_>>().join(" ")
}

/// Each part with its numbers and its penalty for aiming, from the lowest number.
pub fn locations(body: &Body) -> String {
    let mut parts: Vec<&Part> = body.parts.iter().collect();
    parts.sort_by_key(|part| part.numbers.first().copied().unwrap_or(u32::MAX));
    let row = |part: &Part| match part.numbers[..] {
        [] => format!("{} -{}", part.id, part.aim_penalty),
        [only] => format!("{only} {} -{}", part.id, part.aim_penalty),
        [first, .., last] => format!("{first}-{last} {} -{}", part.id, part.aim_penalty),
    };
    parts.into_iter().map(row).collect::<Vec<_>>().join(", ")
}

pub struct SeededDice(Pcg32);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub fn throw(&mut self, dice: &Dice) -> Vec<u32> {
        dice.throw(&mut |sides| 1 + self.0.next_u32() % sides)
    }
}

#[derive(Clone)]
pub struct Someone {
    pub rules: HouseRules,
    pub sheet: Character,
}

impl Someone {
    /// Average, with no gear at all.
    pub fn of(rules: &HouseRules) -> Self {
        Self { rules: rules.clone(), sheet: Character::average(Name::own("Anna"), rules.usual_body(), rules) }
    }

    pub fn with(mut self, attribute: &str, value: u32) -> Self {
        assert!(self.rules.attributes.iter().any(|other| other.id.as_str() == attribute), "{attribute}");
        self.sheet.attributes.insert(attribute.into(), value);
        self
    }

    pub fn skilled(self, skill: &str, level: u32) -> Self {
        self.edited(Edit::Level(skill.into(), level))
    }

    /// One of the game's samples.
    pub fn holding(self, id: &str) -> Self {
        let rules = &self.rules;
        let mut all = (rules.sample_pieces().into_iter().map(Gear::Piece))
            .chain(rules.sample_shields().into_iter().map(Gear::Shield))
            .chain(rules.sample_weapons().into_iter().map(Gear::Weapon));
        let gear = all.find(|gear| gear.id().as_str() == id).unwrap();
        self.edited(Edit::Put(gear))
    }

    pub fn edited(self, edit: Edit) -> Self {
        Self { sheet: self.sheet.edited(&edit, &self.rules).unwrap(), ..self }
    }

    /// By something that is no blow.
    pub fn hurt(self, wounds: u32) -> Self {
        self.edited(Edit::Hurt(Harm::new(wounds, 0)))
    }

    pub fn in_play<const N: usize>(&self, attributes: [&str; N]) -> [u32; N] {
        attributes.map(|id| self.sheet.attribute_in_play(&id.into(), &self.rules))
    }

    pub fn derived(&self, id: &str) -> i32 {
        self.sheet.derived(Derived::new(id), &self.rules)
    }

    pub fn left(&self, pool: &str) -> i32 {
        self.sheet.pools(&self.rules).get(Pool::new(pool))
    }

    pub fn left_on(&self, part: &str, pool: &str) -> i32 {
        self.sheet.pools_on(Some(self.sheet.body.part(&part.into()).unwrap()), &self.rules).get(Pool::new(pool))
    }

    pub fn is_down(&self) -> bool {
        self.sheet.is_out(&self.rules)
    }

    pub fn is_in(&self, state: &str) -> bool {
        assert!(self.rules.state(Key::new(state)).is_some(), "{state}");
        self.sheet.amount_of_state(Key::new(state)).is_some()
            || self.sheet.standing_states(&self.rules).iter().any(|(other, _)| other.id.as_str() == state)
    }

    /// Each roll that is due, with its modifier.
    pub fn due(&self) -> String {
        let due = self.sheet.due_checks(&self.rules);
        due.iter().map(|spec| format!("{} {}", spec.purpose.0, spec.modifier)).collect::<Vec<_>>().join(", ")
    }

    /// A check of a skill, before any roll.
    pub fn check(&self, skill: &str, difficulty: Option<u32>) -> Check<'_> {
        let spec = CheckSpec { difficulty, ..CheckSpec::new(SkillOrAttribute::Skill(skill.into())) };
        self.sheet.check_on(&spec, &self.rules).unwrap().1
    }

    pub fn initiative(&self, faces: &[u32]) -> u32 {
        self.sheet.initiative_total(faces, &self.rules).unwrap()
    }

    pub fn shots_in(&self, weapon: &str) -> u32 {
        self.sheet.weapon(&weapon.into()).unwrap().magazine.unwrap().left()
    }
}

/// "a" and "b" in a running fight. The turn is a's.
#[derive(Clone)]
pub struct Duel(pub World);

impl Duel {
    pub fn new(a: &Someone, b: &Someone) -> Self {
        let sheets = [("a", a), ("b", b)].map(|(id, one)| (id.into(), Record::Character(Rc::new(one.sheet.clone()))));
        let rules = (World::RULES.into(), Record::Rules(Rc::new(a.rules.clone())));
        let mut duel = Self(sheets.into_iter().chain([rules]).collect());
        duel.act(Action::Prepare("f".into(), Name::own("Bridge")));
        duel.order(FightAction::Join("a".into(), Side::Party));
        duel.order(FightAction::Join("b".into(), Side::Foes));
        duel.order(FightAction::Next);
        duel
    }

    /// With someone average as "a".
    pub fn against(b: &Someone) -> Self {
        Self::new(&Someone::of(&b.rules), b)
    }

    fn someone(&self, id: &str) -> Someone {
        Someone {
            rules: HouseRules::clone(self.0.rules()),
            sheet: Character::clone(self.0.character(&id.into()).unwrap()),
        }
    }

    pub fn a(&self) -> Someone {
        self.someone("a")
    }

    pub fn b(&self) -> Someone {
        self.someone("b")
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> Change {
        let change = self.0.apply(&action).unwrap();
        self.0 = self.0.after(&change);
        change
    }

    pub fn order(&mut self, order: FightAction) {
        self.act(Action::Fight("f".into(), order));
    }

    pub fn fight(&self) -> &Fight {
        self.0.fight(&"f".into()).unwrap()
    }

    /// Passes turns until the next round begins.
    pub fn next_round(&mut self) {
        let round = self.fight().round;
        while self.fight().round == round {
            self.order(FightAction::Next);
        }
    }

    /// Who goes first, once both have their initiative from these faces.
    pub fn first_with(&mut self, faces: &[u32]) -> &str {
        self.order(FightAction::Initiative(["a", "b"].map(|id| (id.into(), Initiative::Faces(faces.to_vec()))).into()));
        self.fight().combatants[0].id.as_str()
    }

    /// A blow on "b" that has no attacker, of the game's first type.
    pub fn wound(&mut self, part: &str, damage: u32) -> Impact {
        self.hit(told(self.0.rules().damage_types[0], part, damage)).remove(0)
    }

    /// Each of its hits.
    #[track_caller]
    pub fn hit(&mut self, strike: Strike) -> Vec<Impact> {
        self.act(Action::Hit(vec![strike])).impacts().cloned().collect()
    }

    /// The wounds of all its hits. Nothing changes.
    #[track_caller]
    pub fn wounds(&self, strike: Strike) -> u32 {
        self.0.apply(&Action::Hit(vec![strike])).unwrap().total_harm().wounds
    }

    #[track_caller]
    pub fn refusal(&self, strike: Strike) -> Refusal {
        self.0.apply(&Action::Hit(vec![strike])).unwrap_err()
    }

    #[track_caller]
    pub fn result(&self, strike: Strike) -> AttackRollResult {
        self.0.roll_result(&strike, None).unwrap().unwrap()
    }

    #[track_caller]
    pub fn verdict(&self, strike: Strike) -> Verdict {
        self.result(strike).verdict.unwrap()
    }

    #[track_caller]
    pub fn outcome(&self, strike: Strike) -> AttackOutcome {
        self.result(strike).outcome.unwrap()
    }

    /// The attacker's rating with every modifier.
    pub fn attack(&self, strike: Strike) -> i32 {
        self.result(strike).attacker_side.unwrap().bonus()
    }

    /// The defender's rating with every modifier.
    pub fn defence(&self, strike: Strike) -> i32 {
        self.result(strike).guard.unwrap().bonus()
    }

    /// Where each range of a weapon of a's ends, with its modifier and its difficulty.
    pub fn ranges(&self, weapon: &str) -> Vec<(u32, i32, Option<i32>)> {
        let a = self.a();
        let swing = strike(weapon).attack.swing(Some(&a.sheet), &a.rules).unwrap();
        let terms = |(band, yards): (&games::Band, Option<u32>)| {
            let result = self.result(strike(weapon).range(band.id.as_str()));
            (yards.unwrap(), -result.attacker_side.unwrap().range, result.difficulty)
        };
        swing.bands().into_iter().map(terms).collect()
    }

    /// "b" makes the oldest roll that is due. Says whether it succeeds.
    #[track_caller]
    pub fn save(&mut self, roll: i32) -> bool {
        let b = self.b();
        let spec = b.sheet.due_checks(&b.rules).remove(0);
        let change = self.act(Action::Edit("b".into(), Edit::MakeCheck(spec, Roll::Total(roll))));
        let made = change.events.iter().find_map(|event| match event {
            Event::Sheet { what: SheetEvent::CheckMade(report), .. } => Some(report.grade),
            _ => None,
        });
        made.unwrap().succeeds()
    }

    /// Whether that roll would succeed with each of these results.
    pub fn would_save<const N: usize>(&self, rolls: [i32; N]) -> [bool; N] {
        rolls.map(|roll| self.clone().save(roll))
    }
}

/// A blow on "b" that has no attacker.
pub fn told(damage_type: DamageType, part: &str, damage: u32) -> Strike {
    let attack = Attack::direct(Manner::new(damage_type, Delivery::Hand, false), DamageRoll::Total(damage));
    Strike::new(attack, Some("b".into()), Location::Picked(part.into()))
}

/// An attack of a's on b, with nothing rolled yet.
pub fn strike(weapon: &str) -> Strike {
    let source = AttackSource::Weapon { id: weapon.into(), mode: 0, ammunition: None };
    let attack = Attack::new(Some("a".into()), source, DamageRoll::Total(0));
    Strike { to_hit: Some(Box::default()), ..Strike::new(attack, Some("b".into()), Location::Missed) }
}

/// What the players enter.
pub trait Entered: Sized {
    fn and(self, change: impl FnOnce(&mut Strike)) -> Self;

    fn to_hit(self, change: impl FnOnce(&mut ToHit)) -> Self {
        self.and(|strike| change(strike.to_hit.as_mut().unwrap()))
    }

    fn roll(self, total: i32) -> Self {
        self.to_hit(|to_hit| to_hit.roll = Some(Roll::Total(total)))
    }

    fn rolls(self, attacker: i32, defender: i32) -> Self {
        self.roll(attacker).to_hit(|to_hit| to_hit.parry = Some(Roll::Total(defender)))
    }

    fn range(self, band: &str) -> Self {
        self.to_hit(|to_hit| to_hit.band = Some(Key::new(band)))
    }

    fn met_by(self, defence: &str) -> Self {
        self.to_hit(|to_hit| to_hit.defence = Some(SkillOrAttribute::Defence(Key::new(defence))))
    }

    fn way(self, way: &str) -> Self {
        self.and(|strike| strike.attack.way = Some(Key::new(way)))
    }

    fn having(self, id: &str, number: i32) -> Self {
        self.and(|strike| strike.attack.traits.set(Key::new(id), number))
    }

    fn aimed(self, part: &str) -> Self {
        self.and(|strike| strike.location = Location::Aimed(part.into()))
    }

    fn deals(self, part: &str, damage: u32) -> Self {
        self.and(|strike| {
            (strike.location, strike.attack.roll) = (Location::Picked(part.into()), DamageRoll::Total(damage))
        })
    }

    fn throws(self, part: &str, faces: &[u32]) -> Self {
        self.deals(part, 0).and(|strike| strike.attack.roll = DamageRoll::Faces(faces.to_vec()))
    }

    /// One more hit.
    fn then(self, part: &str, damage: u32) -> Self {
        self.and(|strike| strike.further.push((DamageRoll::Total(damage), Location::Picked(part.into()))))
    }
}

impl Entered for Strike {
    fn and(mut self, change: impl FnOnce(&mut Strike)) -> Self {
        change(&mut self);
        self
    }
}

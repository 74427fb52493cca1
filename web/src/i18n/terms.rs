//! The game's terms, one at a time.

use gambeson_rules::dice::{Dice, Formula};
use gambeson_rules::games::TraitShape;
use gambeson_rules::hit::Pools;
use gambeson_rules::play::Forbidden;
use gambeson_rules::{
    Arrow, Body, Character, Delivery, Hides, HouseRules, Id, Key, Manner, Mention, Mode, Name, PartKind, Pool, Refill,
    Side, Stage, TraitValue, Traits, WhyNotCritical, Withdrawal,
};
use std::ops::RangeInclusive;

pub trait Worded {
    fn worded(&self) -> String;

    /// For the middle of a sentence.
    fn lowered(&self) -> String {
        self.worded().to_lowercase()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn worded(&self) -> String {
        T::worded(self)
    }

    fn lowered(&self) -> String {
        T::lowered(self)
    }
}

impl Worded for str {
    fn worded(&self) -> String {
        self.to_owned()
    }
}

impl Worded for String {
    fn worded(&self) -> String {
        self.clone()
    }
}

impl Worded for Mention {
    fn worded(&self) -> String {
        self.name.worded()
    }

    fn lowered(&self) -> String {
        self.name.lowered()
    }
}

impl Worded for Name {
    fn worded(&self) -> String {
        match self {
            Self::Stock(key) => super::word(key),
            Self::Own(text) => text.clone(),
            Self::Numbered(base, number) => format!("{} {number}", base.worded()),
        }
    }

    /// Users' own text keeps its case.
    fn lowered(&self) -> String {
        if let Self::Stock(_) = self { self.worded().to_lowercase() } else { self.worded() }
    }
}

impl Worded for Dice {
    fn worded(&self) -> String {
        self.spelled(&t!("dice-letter"))
    }
}

/// Gives each value of an enum its message. The rules crate's enums may grow, so each has a last resort.
macro_rules! check_spec {
    ($($kind:ty { $($value:pat => $id:literal),* $(,)? })*) => {$(
        impl Worded for $kind {
            fn worded(&self) -> String {
                t!(match self { $($value => $id,)* })
            }
        }
    )*};
}

check_spec! {
    Arrow { Arrow::Ordinary => "arrow-ordinary", Arrow::Piercing => "arrow-piercing" }
    PartKind { PartKind::Head => "name-head", PartKind::Trunk => "name-torso", PartKind::Limb => "limb" }
    Refill { Refill::EachRound => "refill-each-round", Refill::AtRest => "refill-at-rest" }
    Side { Side::Party => "party", Side::Foes => "foes", Side::Others => "others" }
    Withdrawal { Withdrawal::Fled => "fled", Withdrawal::Surrendered => "surrendered" }
    Stage { Stage::Prepared => "prepared", Stage::Running => "running", Stage::Over => "fight-over" }
    WhyNotCritical {
        WhyNotCritical::NothingToPass => "bar-nothing-to-pass",
        WhyNotCritical::NoWeapon => "bar-no-weapon",
        WhyNotCritical::AlreadyProne => "bar-prone",
        WhyNotCritical::NoArmor => "bar-no-armor",
        WhyNotCritical::NoArrowWound => "bar-no-arrow",
        WhyNotCritical::NothingToLose => "bar-nothing-to-lose",
    }
    Forbidden {
        Forbidden::Down => "forbidden-down",
        Forbidden::KnockedOut => "forbidden-knocked-out",
        Forbidden::Stunned => "forbidden-stunned",
        Forbidden::WeaponDropped => "forbidden-dropped",
        Forbidden::WeaponHurt => "forbidden-hurt",
        Forbidden::TooFewPoints => "forbidden-points",
        Forbidden::NoAmmunition => "forbidden-ammunition",
        Forbidden::NotLoaded => "forbidden-not-loaded",
        Forbidden::Barred => "forbidden-barred",
        Forbidden::OutOfReach => "forbidden-reach",
        Forbidden::TooFar => "forbidden-too-far",
        Forbidden::CannotMove => "forbidden-to-move",
        Forbidden::LyingDown => "forbidden-lying",
    }
    Delivery {
        Delivery::Hand => "delivery-hand",
        Delivery::Natural => "delivery-natural",
        Delivery::BareHands => "name-bare_hands",
        Delivery::Thrown => "delivery-thrown",
        Delivery::Shot(_) => "delivery-shot",
    }
    Hides {
        Hides::WholeBody => "hides-whole",
        Hides::WaistDown => "hides-waist",
        Hides::AllButHead => "hides-but-head",
        Hides::Parts(_) => "hides-parts",
    }
}

/// All that the target's side must know: "stab, armor-piercing arrow".
impl Worded for Manner {
    fn worded(&self) -> String {
        let game = super::game();
        let delivery = match self.delivery {
            // Not every game shoots arrows.
            Delivery::Shot(Arrow::Ordinary) if game.id != HouseRules::STANDARD => None,
            Delivery::Shot(arrow) => Some(arrow.lowered()),
            Delivery::BareHands => Some(self.delivery.lowered()),
            Delivery::Hand | Delivery::Natural | Delivery::Thrown => None,
        };
        let piercing = self.piercing.then(|| t!("piercing-weapon").lowered());
        list(
            [(game.damage_types.len() > 1).then(|| self.damage_type.lowered()), piercing, delivery]
                .into_iter()
                .flatten(),
        )
    }
}

impl Worded for Mode {
    fn worded(&self) -> String {
        let thrown = (self.manner.delivery == Delivery::Thrown).then(|| t!("thrown").lowered());
        let bare = self.manner.delivery == Delivery::BareHands && super::game().hit_reads(Key::new("unarmed"));
        let manner = if bare { t!("only-bruises") } else { self.manner.worded() };
        // A table of ranges would fill the screen.
        let (game, mut told) = (super::game(), self.traits.clone());
        let is_few = told.iter().len() <= 4;
        told.retain(|id| {
            is_few || game.hit_reads(*id) || game.attack.ways.iter().any(|way| way.when.text.contains(id.as_str()))
        });
        let facts = [manner].into_iter().chain(thrown).chain([traits(&told)]).filter(|fact| !fact.is_empty());
        format!("{} {}", self.dice.worded(), list(facts)).trim_end().to_owned()
    }
}

/// "rate 3, impaling".
pub fn traits(traits: &Traits) -> String {
    let game = super::game();
    let is_mark = |id| game.traits.iter().any(|kind| kind.id == id && kind.shape == TraitShape::Mark);
    list(traits.iter().map(|(id, value)| match value {
        TraitValue::Number(_) if is_mark(*id) => id.lowered(),
        TraitValue::Number(number) => format!("{} {number}", id.lowered()),
        TraitValue::Types(types) => format!("{} ({})", id.lowered(), list(types.iter().map(Worded::lowered))),
    }))
}

/// "Up to 60 yd", or where the range is not known, "Range × 2".
pub fn band(place: usize, yards: Option<u32>) -> String {
    yards.map_or_else(|| format!("{} × {}", t!("range"), place + 1), |range| t!("up-to-yards", range = range))
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

/// "torso, left arm", in the body's order.
pub fn part_list(body: &Body, parts: &[Id]) -> String {
    match parts.len() {
        0 => t!("no-parts"),
        all if all == body.parts.len() => t!("hides-whole").lowered(),
        _ => list(body.parts.iter().filter(|part| parts.contains(&part.id)).map(|part| part.name.lowered())),
    }
}

pub fn fight_facts(fight: &gambeson_rules::Fight) -> String {
    list([
        fight.stage.worded(),
        t!("combatant-count", count = fight.combatants.len()),
        t!("rounds", count = fight.round),
    ])
}

/// "+1", "−2".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// Each run of more than three numbers, or of three long ones, and each other number alone.
pub fn runs_of(numbers: &[u32]) -> Vec<RangeInclusive<u32>> {
    let mut runs = Vec::new();
    for run in numbers.chunk_by(|one, next| one + 1 == *next) {
        match *run {
            [first, _, _, .., last] | [first @ (10..), _, last] => runs.push(first..=last),
            _ => runs.extend(run.iter().map(|&number| number..=number)),
        }
    }
    runs
}

/// "2", "12", and "6–9".
pub fn runs(numbers: &[u32]) -> Vec<String> {
    let worded = |run: RangeInclusive<u32>| match run.into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    runs_of(numbers).into_iter().map(worded).collect()
}

/// By the group's own name for it.
pub fn attribute(rules: &HouseRules, id: &str) -> String {
    rules
        .attributes
        .iter()
        .find(|one| one.id.as_str() == id)
        .map_or_else(|| t!("unknown-attribute"), |one| one.name.worded())
}

pub fn formula(formula: Option<&Formula>, rules: &HouseRules) -> String {
    formula.map(|formula| formula.spelled(&|id| attribute(rules, id.as_str()))).unwrap_or_default()
}

/// "Hit points: 9 / 16".
pub fn hit_points(character: &Character, rules: &HouseRules) -> String {
    let left = character.pools(rules).hit_points;
    let full = character.full_pools(rules).hit_points;
    t!("pool-spoken", pool = Pool::HitPoints, left = left, full = full)
}

/// "critical 4", for each other pool that is hurt.
pub fn critical_left(left: Pools, full: Pools) -> Option<String> {
    let hurt = left.others.iter().filter(|&(pool, left)| left < full.get(pool) && left > 0);
    Some(list(hurt.map(|(pool, left)| format!("{} {left}", super::short(pool.0.as_str()).lowered()))))
        .filter(|it| !it.is_empty())
}

pub fn choose_type() -> String {
    t!(if super::game().id == HouseRules::STANDARD { "choose-type" } else { "choose-any-type" })
}

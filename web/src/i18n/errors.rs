//! What is wrong, in words.

use super::{Worded, story};
use gambeson_formats::ReadError;
use gambeson_rules::dice::{DiceError, RollError};
use gambeson_rules::games::{FormulaError, GameError, GameFault};
use gambeson_rules::limits::{self, NumberError};
use gambeson_rules::play::{CorrectionRefused, Refusal};
use gambeson_rules::{Derived, ValidationError};

pub fn number_error(error: NumberError) -> String {
    match error {
        NumberError::Empty => t!("error-empty"),
        NumberError::NotWhole => t!("error-not-whole"),
        NumberError::OutOfRange { min, max } => t!("error-range", min = min, max = max),
        NumberError::NotANumber => t!("error-not-number"),
    }
}

pub fn dice_error(error: &DiceError) -> String {
    match error {
        DiceError::Empty => t!("error-empty"),
        DiceError::NoSides => t!("error-no-sides"),
        DiceError::NoDice => t!("error-no-dice"),
        DiceError::EndsEarly => t!("error-ends-early"),
        DiceError::MissingOperator => t!("error-missing-operator"),
        DiceError::NotWhole => t!("error-not-whole"),
        DiceError::Unknown(word) => t!("error-unknown-word", word = word),
        DiceError::Misplaced(sign) => t!("error-misplaced", sign = sign.to_string()),
        DiceError::DivisionByZero => t!("error-division"),
        DiceError::DiceInFormula => t!("error-dice-in-formula"),
        DiceError::TooManyDice => t!("error-too-many-dice", limit = limits::DICE),
        DiceError::TooManySides => t!("error-too-many-sides", limit = limits::SIDES),
        DiceError::TooLarge => t!("error-too-large", limit = limits::VALUE),
        DiceError::TooDeep => t!("error-too-deep", limit = limits::NESTING),
        DiceError::TooLong => t!("error-too-long", limit = limits::EXPRESSION),
        DiceError::KeepsTooMany => t!("error-keeps-too-many"),
        DiceError::KeepsNone => t!("error-keeps-none"),
        DiceError::AlwaysExplodes => t!("error-always-explodes"),
        DiceError::Ambiguous { kept, added: None } => t!("error-set-apart", kept = **kept),
        DiceError::Ambiguous { kept, added: Some(added) } => t!("error-ambiguous", kept = **kept, added = **added),
    }
}

pub fn roll_error(error: RollError) -> String {
    match error {
        RollError::Number(error) => number_error(error),
        RollError::Impossible { min, max } => t!("error-impossible-roll", min = min, max = max),
        RollError::WrongFaces => t!("error-wrong-faces"),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoSuchCharacter | Refusal::NoSuchFight | Refusal::NoSuchGear | Refusal::NoSuchPart => {
            t!("refused-gone")
        }
        Refusal::ImpossibleDamage { min, max } => t!("refused-damage", min = *min, max = *max),
        Refusal::ImpossibleLocation { min, max } => t!("refused-location", min = *min, max = *max),
        Refusal::WrongFaces => t!("refused-faces"),
        Refusal::NeedsDice => t!("refused-dice"),
        Refusal::NeedsStrength => t!("refused-strength"),
        Refusal::NotTheLatest => t!("changed-elsewhere"),
        Refusal::Invalid(ValidationError::UnknownPart(_)) => t!("refused-misfit"),
        Refusal::Forbidden(why) => why.worded(),
        Refusal::CannotBeCritical(why) => t!("refused-barred", why = why),
        Refusal::RemovedMeanwhile => t!("refused-removed"),
        Refusal::TooMuchDamage { most } => t!("refused-too-much-damage", most = *most),
        Refusal::AttributeInUse { attribute, derived, who } => {
            let whose = who.as_ref().map_or_else(|| t!("house-rules"), Worded::worded);
            t!("refused-attribute", attribute = attribute, value = derived, whose = whose)
        }
        Refusal::TooLargeToSave(limit) => t!("refused-too-large", limit = limit / 1_000_000),
        Refusal::GameMasterOnly => t!("refused-not-yours"),
        Refusal::IdTaken => t!("refused-id"),
        Refusal::NoChange => t!("nothing-happens"),
        Refusal::NeedsCriticalDetails => t!("refused-particulars"),
        Refusal::FightOver => t!("fight-over"),
        Refusal::CannotDelay => t!("refused-delay"),
        Refusal::NotDelaying => t!("refused-step-in"),
        Refusal::NobodyFights => t!("no-combatants"),
        Refusal::OutOfReach => t!("refused-too-old"),
        Refusal::FormulaFails { derived, error } => t!("refused-formula", value = derived, why = dice_error(error)),
        Refusal::RepeatedCounter { name } => t!("refused-repeated-counter", name = name),
        Refusal::Invalid(other) => flaw(other),
        Refusal::BadRoll(error) => roll_error(*error),
        Refusal::BadGame(error) => game_error(error),
        Refusal::OtherGame { .. } => t!("refused-other-game"),
        Refusal::WrongHits { hits } => t!("refused-hits", hits = *hits),
        Refusal::NeedsHitRoll => t!("refused-hit-roll"),
        Refusal::NeedsRoll => t!("enter-to-hit"),
        Refusal::InUse { what, by, whose } => {
            let by = by.worded() + &whose.iter().map(|whose| format!(" ({})", whose.worded())).collect::<String>();
            t!("refused-in-use", what = what, by = by)
        }
        Refusal::NotEnough { what, left } => t!("refused-not-enough", what = what, left = *left),
        Refusal::NotOnMap => t!("refused-not-on-map"),
        Refusal::NotBeside => t!("refused-not-beside"),
        Refusal::WayBarred(bar) => bar.worded(),
        Refusal::OverMaximum { what, most } => t!("refused-over-maximum", what = what, most = *most),
    }
}

pub fn correction_refused(CorrectionRefused { why, blocked_by }: &CorrectionRefused) -> String {
    blocked_by
        .as_ref()
        .map_or_else(|| refusal(why), |later| t!("refused-blocked", later = story(later), why = refusal(why)))
}

/// Why a formula that gives `value` will not do for `derived`, if it will not.
pub fn formula_problem(derived: Derived, value: Result<i32, DiceError>) -> Option<String> {
    let least = *super::game().range_of(derived).start();
    match value {
        Ok(value) => (value < least).then(|| t!("error-too-low", value = value, least = least)),
        Err(error) => Some(dice_error(&error)),
    }
}

/// For a short text that must be given.
pub fn name_problem(text: &str) -> Option<String> {
    match text.trim().chars().count() {
        0 => Some(t!("error-empty")),
        length => (length > limits::NAME).then(|| t!("error-too-long", limit = limits::NAME)),
    }
}

pub fn flaw(flaw: &ValidationError) -> String {
    match flaw {
        ValidationError::TooLarge => t!("error-too-large", limit = limits::VALUE),
        ValidationError::TooMany(limit) => t!("error-too-many", limit = *limit),
        ValidationError::TooLong(limit) => t!("error-too-long", limit = *limit),
        ValidationError::UnknownPart(id) => t!("flaw-unknown-part", id = id.as_str()),
        ValidationError::RepeatedId(id) => t!("flaw-repeated-id", id = id.as_str()),
        ValidationError::BadId(id) => t!("flaw-bad-id", id = id.as_str()),
        ValidationError::Missing(id) => t!("flaw-missing", id = id.as_str()),
        ValidationError::MapSize => t!("flaw-map-size", limit = limits::MAP_SIDE),
        ValidationError::Map => t!("flaw-map"),
        ValidationError::Numbers => t!("flaw-numbers"),
        ValidationError::Empty => t!("flaw-empty"),
        ValidationError::ShieldOverreach => t!("flaw-shield"),
        ValidationError::CriticalAndFumble(total) => t!("flaw-critical-and-fumble", total = *total),
        ValidationError::ImpossibleTotal(total) => t!("flaw-impossible-total", total = *total),
        ValidationError::CountTooLarge => t!("error-too-large", limit = limits::COUNT),
        ValidationError::Portrait => t!("not-a-picture"),
    }
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Empty => t!("read-empty"),
        ReadError::TooLarge(limit) => t!("read-too-large", limit = limit / 1_000_000),
        ReadError::Encoding => t!("read-encoding"),
        ReadError::CutShort => t!("read-cut-short"),
        ReadError::Newer(_) => t!("read-newer"),
        ReadError::Syntax(line) => t!("read-syntax", line = *line),
        ReadError::Workbook => t!("read-workbook"),
        ReadError::NoHeader => t!("read-no-header"),
        ReadError::Garbled => t!("read-garbled"),
        ReadError::Damaged { path, .. } => t!("read-damaged", path = path),
        ReadError::Inconsistent { name, flaw: cause } => match name {
            Some(name) => t!("read-inconsistent", what = name, why = flaw(cause)),
            None => flaw(cause),
        },
        ReadError::Foreign => t!("read-foreign"),
    }
}

pub fn game_error(GameError { path, line, cause }: &GameError) -> String {
    let why = match cause {
        GameFault::Formula(error) => formula_error(error),
        GameFault::Invalid(invalid) => flaw(invalid),
        GameFault::Unreadable(why) => why.clone(),
        GameFault::TooLarge => t!("game-too-large"),
        GameFault::Missing => t!("game-missing"),
        GameFault::Gap(number) => t!("game-gap", number = *number),
        GameFault::Overlap(number) => t!("game-overlap", number = *number),
        GameFault::SpillCycle | GameFault::SpillIntoParts => t!("game-spill"),
        GameFault::FirstPool => t!("game-first-pool"),
        GameFault::NotOneEffect => t!("game-one-effect"),
        GameFault::BadSetting => t!("game-setting"),
    };
    let place =
        line.map(|line| t!("game-line", line = line)).into_iter().chain((!path.is_empty()).then(|| path.clone()));
    Some(super::list(place))
        .filter(|place| !place.is_empty())
        .into_iter()
        .fold(why, |why, place| t!("labelled", label = place, what = why))
}

fn formula_error(error: &FormulaError) -> String {
    match error {
        FormulaError::EndsEarly => t!("error-ends-early"),
        FormulaError::Misplaced(sign) => t!("error-misplaced", sign = sign),
        FormulaError::UnknownName { name, nearest } => {
            nearest.iter().fold(t!("error-unknown-word", word = name), |text, it| {
                format!("{text} {}", t!("game-nearest", name = it))
            })
        }
        FormulaError::CannotRead(name) => t!("game-cannot-read", name = name),
        FormulaError::CannotSet(name) => t!("game-cannot-set", name = name),
        FormulaError::Arguments(name) => t!("game-arguments", name = name),
        FormulaError::DivisionByZero => t!("game-division"),
        FormulaError::TooLong => t!("error-too-long", limit = limits::GAME_FORMULA),
        FormulaError::TooDeep => t!("error-too-deep", limit = limits::NESTING),
        FormulaError::TooLarge => t!("game-too-large"),
    }
}

//! How likely each result is.

use super::Dice;
use super::expression::Expression;

/// Pairs of results to combine in one step, which keeps any answer within a keystroke.
const MOST_PAIRS: usize = 200_000;

/// Each possible result with its chance, the lowest first.
type Chances = Vec<(i64, f64)>;

fn combined(left: &Chances, right: &Chances, apply: &dyn Fn(i64, i64) -> i64) -> Option<Chances> {
    let mut chances = Chances::new();
    if left.len() * right.len() > MOST_PAIRS {
        return None;
    }
    for (&(one, first), &(other, second)) in left.iter().flat_map(|one| right.iter().map(move |other| (one, other))) {
        let result = apply(one, other);
        match chances.binary_search_by_key(&result, |(result, _)| *result) {
            Ok(place) => chances[place].1 += first * second,
            Err(place) => chances.insert(place, (result, first * second)),
        }
    }
    Some(chances)
}

fn chances(expression: &Expression) -> Option<Chances> {
    let certain = |result| vec![(result, 1.0)];
    match expression {
        Expression::Number(number) => Some(certain((*number).into())),
        Expression::Dice { count, sides } => {
            let die = (1..=i64::from(*sides)).map(|face| (face, 1.0 / f64::from(*sides))).collect();
            (0..*count).try_fold(certain(0), |sum, _| combined(&sum, &die, &|sum, face| sum + face))
        }
        Expression::Negative(inner) => combined(&certain(0), &chances(inner)?, &|_, result| -result),
        Expression::Pair(left, sign, right) => combined(&chances(left)?, &chances(right)?, &|a, b| sign.apply(a, b)),
        Expression::Attribute(_) => None,
    }
}

impl Dice {
    /// Each possible result with its chance, the lowest first. `None` for dice with too many results to list.
    pub fn chances(&self) -> Option<Vec<(i32, f64)>> {
        Some(chances(&self.expression)?.into_iter().map(|(result, chance)| (result as i32, chance)).collect())
    }
}

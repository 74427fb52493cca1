//! How likely each result is.

use super::Dice;
use super::expression::{Expression, Operator};

/// Pairs of results to combine in one step, which keeps any answer within a keystroke.
const MOST_PAIRS: usize = 200_000;

/// Each possible result with its chance, the lowest first.
type Chances = Vec<(i64, f64)>;

fn combined(left: &Chances, operator: Operator, right: &Chances) -> Option<Chances> {
    if left.len() * right.len() > MOST_PAIRS {
        return None;
    }
    // Along the longer side the results come in runs that are in order already, which the sort finds.
    let mut chances = Chances::with_capacity(left.len() * right.len());
    let pair = |&(one, first): &(i64, f64), &(other, second): &(i64, f64)| (operator.apply(one, other), first * second);
    if left.len() < right.len() {
        left.iter().for_each(|one| chances.extend(right.iter().map(|other| pair(one, other))));
    } else {
        right.iter().for_each(|other| chances.extend(left.iter().map(|one| pair(one, other))));
    }
    chances.sort_by_key(|(result, _)| *result);
    chances.dedup_by(|(result, chance), (kept, sum)| {
        let is_same = result == kept;
        if is_same {
            *sum += *chance;
        }
        is_same
    });
    Some(chances)
}

/// Each die spreads the chances over a sliding window. Only their rising half is summed, where the window loses no
/// precision, and the other half mirrors it.
fn sum_of_dice(count: u32, sides: u32) -> Option<Chances> {
    let sides = sides as usize;
    let mut chances = vec![1.0];
    for _ in 0..count {
        if chances.len() * sides > MOST_PAIRS {
            return None;
        }
        let mut next = vec![0.0; chances.len() + sides - 1];
        let last = next.len() - 1;
        let mut window = 0.0;
        for place in 0..=last / 2 {
            window += chances.get(place).unwrap_or(&0.0);
            window -= place.checked_sub(sides).map_or(0.0, |gone| chances[gone]);
            next[place] = window / sides as f64;
            next[last - place] = next[place];
        }
        chances = next;
    }
    Some((i64::from(count)..).zip(chances).collect())
}

fn chances(expression: &Expression) -> Option<Chances> {
    let certain = |result| vec![(result, 1.0)];
    match expression {
        Expression::Number(number) => Some(certain((*number).into())),
        Expression::Dice { count, sides } => sum_of_dice(*count, *sides),
        Expression::Negative(inner) => combined(&certain(0), Operator::Subtract, &chances(inner)?),
        Expression::Pair(left, operator, right) => combined(&chances(left)?, *operator, &chances(right)?),
        Expression::Attribute(_) => None,
    }
}

impl Dice {
    /// Each possible result with its chance, the lowest first. `None` for dice with too many results to list.
    pub fn chances(&self) -> Option<Vec<(i32, f64)>> {
        Some(chances(&self.expression)?.into_iter().map(|(result, chance)| (result as i32, chance)).collect())
    }
}

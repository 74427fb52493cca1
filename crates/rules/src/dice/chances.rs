//! How likely each result is.

use super::Dice;
use super::expression::{Expression, Operator};
use super::group::{Group, Keep};

/// Pairs of results to combine in one step, which keeps any answer within a keystroke.
const MOST_PAIRS: usize = 200_000;

/// Steps to spend on dice that are kept or dropped, which keeps any answer within a keystroke.
const MOST_STEPS: usize = 5_000_000;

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

fn one_die(group: Group) -> Chances {
    let sides = i64::from(group.sides);
    let run = |throws: i64| {
        let mut chances = Chances::new();
        let mut chance = 1.0;
        for throw in 0..throws {
            chance /= sides as f64;
            let highest = if throw + 1 == throws { sides } else { sides - 1 };
            chances.extend((1..=highest).map(|face| (throw * sides + face, chance)));
        }
        chances
    };
    let throws = i64::from(group.most_throws());
    let mut chances = run(throws);
    if group.falls {
        let (_, one) = chances.remove(0);
        run(throws - 1).into_iter().for_each(|(off, chance)| chances.insert(0, (1 - off, one * chance)));
    }
    chances
}

fn sum_of_exploding(group: Group) -> Option<Chances> {
    let die = one_die(group);
    // All the steps together have the room of a few.
    let pairs = (group.count as usize * die.len()).saturating_pow(2) / 2;
    (pairs <= 4 * MOST_PAIRS || group.count == 1).then_some(())?;
    (1..group.count).try_fold(die.clone(), |sum, _| combined(&sum, Operator::Add, &die))
}

/// Goes through a die's values in the order in which they are kept, and asks how many of the dice left show each.
fn sum_of_kept(group: Group, keep: Keep) -> Option<Chances> {
    let mut die = one_die(group);
    let kept = group.kept() as usize;
    let width = kept * (group.sides * group.most_throws()) as usize + 1;
    (die.len().saturating_mul(kept * kept).saturating_mul(width) <= MOST_STEPS).then_some(())?;
    if let Keep::Lowest(_) = keep {
        die.reverse();
    }
    let mut mass = 0.0;
    let shares = die.iter().map(|&(value, chance)| {
        mass += chance;
        (value as usize, chance / mass)
    });
    // By how many dice are kept so far, and by their sum.
    let mut sums = vec![vec![0.0; width]; kept + 1];
    sums[0][0] = 1.0;
    for (value, share) in shares.collect::<Vec<_>>().into_iter().rev() {
        for placed in (0..kept).rev() {
            let before = std::mem::replace(&mut sums[placed], vec![0.0; width]);
            for (more, chance) in at_most(kept - placed, group.count as usize - placed, share).into_iter().enumerate() {
                let after = sums[placed + more].iter_mut().skip(more * value);
                after.zip(&before).for_each(|(after, before)| *after += before * chance);
            }
        }
    }
    Some((0..).zip(sums.pop()?).filter(|(_, chance)| *chance > 0.0).collect())
}

/// The chance that 0, 1, … of `dice` show a value, each with the chance `share`. The last is for `most` or more.
fn at_most(most: usize, dice: usize, share: f64) -> Vec<f64> {
    let mut chances = vec![0.0; most + 1];
    let mut ways = 1.0;
    for showing in 0..=dice {
        chances[showing.min(most)] += ways * share.powi(showing as i32) * (1.0 - share).powi((dice - showing) as i32);
        ways *= (dice - showing) as f64 / (showing + 1) as f64;
    }
    chances
}

fn chances(expression: &Expression) -> Option<Chances> {
    let certain = |result| vec![(result, 1.0)];
    match expression {
        Expression::Number(number) => Some(certain((*number).into())),
        Expression::Dice(group) => match group.keep {
            Some(keep) => sum_of_kept(*group, keep),
            None if group.explodes => sum_of_exploding(*group),
            None => sum_of_dice(group.count, group.sides),
        },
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

    /// The chances where no die shows `face`, where one does, and so on. `None` but for plain dice that are added up.
    pub(crate) fn chances_by_count_of(&self, face: u32) -> Option<Vec<Vec<(i32, f64)>>> {
        let sides = self.sides();
        let width = sides.iter().sum::<u32>() as usize + 1;
        (self.only_adds() && width * width * sides.len() <= MOST_STEPS).then_some(())?;
        let mut sums = vec![vec![0.0; width]; sides.len() + 1];
        sums[0][0] = 1.0;
        for &die in &sides {
            let before = std::mem::replace(&mut sums, vec![vec![0.0; width]; sides.len() + 1]);
            for (count, sum, chance) in before
                .iter()
                .enumerate()
                .flat_map(|(count, row)| row.iter().enumerate().map(move |(sum, chance)| (count, sum, *chance)))
            {
                (1..=die).filter(|_| chance > 0.0).for_each(|shown| {
                    sums[count + usize::from(shown == face)][sum + shown as usize] += chance / f64::from(die)
                });
            }
        }
        let plus = self.min - sides.len() as i32;
        Some(sums.into_iter().map(|row| (plus..).zip(row).filter(|(_, chance)| *chance > 0.0).collect()).collect())
    }

    /// Each possible result with its chance, where a table can hold them all.
    pub(crate) fn listable_chances(&self) -> Option<Vec<(i32, f64)>> {
        self.chances().filter(|chances| chances.len() <= crate::basics::limits::SIDES as usize)
    }
}

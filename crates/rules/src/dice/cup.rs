//! Dice that are made ready to be thrown millions of times.

use super::{Dice, Draws, Wheel};

pub(crate) struct Cup {
    pub dice: Dice,
    /// The sides of each die and what is added to their faces, where that is all there is to the dice.
    plain: Option<(Vec<u32>, i32)>,
    /// Each result with its chance. Empty where there are too many.
    chances: Vec<(i32, f64)>,
    wheel: Wheel,
}

impl Cup {
    pub fn new(dice: &Dice) -> Self {
        let sides = dice.sides();
        let plain =
            dice.only_adds().then(|| (dice.min - sides.len() as i32, sides)).map(|(added, sides)| (sides, added));
        let chances = dice.listable_chances().unwrap_or_default();
        Self { dice: dice.clone(), plain, wheel: Wheel::of(chances.iter().map(|(_, chance)| *chance)), chances }
    }

    /// Leaves the faces in `faces`, and gives the result.
    pub fn throw(&self, draws: &mut Draws, faces: &mut Vec<u32>) -> i32 {
        let mut die = |sides: u32| draws.below(sides as usize) as u32 + 1;
        let Some((sides, mut result)) = self.plain.as_ref().map(|(sides, added)| (sides, *added)) else {
            *faces = self.dice.throw(&mut die);
            return self.dice.total(faces).unwrap_or(0);
        };
        faces.clear();
        for &sides in sides {
            let face = die(sides);
            faces.push(face);
            result += face as i32;
        }
        result
    }

    /// For a throw whose faces nobody reads.
    pub fn result(&self, draws: &mut Draws) -> i32 {
        match &self.plain {
            Some((sides, added)) => {
                let mut result = *added;
                for &sides in sides {
                    result += draws.below(sides as usize) as i32 + 1;
                }
                result
            }
            None if self.chances.is_empty() => self.throw(draws, &mut Vec::new()),
            None => self.chances[self.wheel.spin(draws)].0,
        }
    }

    /// Each result with its chance; or where there are over `most`, so many that stand for them.
    pub fn samples(&self, most: usize) -> Vec<(i32, f64)> {
        let (mut draws, share) = (Draws::seeded(), 1.0 / most as f64);
        let sample = |place: usize| match self.chances.is_empty() {
            true => (self.result(&mut draws), share),
            false => (self.chances[self.wheel.at((place as f64 + 0.5) * share)].0, share),
        };
        if (1..=most).contains(&self.chances.len()) { self.chances.clone() } else { (0..most).map(sample).collect() }
    }
}

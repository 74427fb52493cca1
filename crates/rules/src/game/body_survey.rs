//! Whether a body's numbers fit its dice.

use super::{Body, Part};
use crate::basics::limits;
use crate::basics::limits::{NumberError, whole_number};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct BodySurvey {
    /// That a rolled blow lands on each part, from 0 to 1.
    pub chances: Vec<f64>,
    /// Results that land nowhere.
    pub gaps: Vec<i32>,
    /// Results that several parts claim.
    pub overlaps: Vec<i32>,
    /// Numbers that the dice cannot show.
    pub strays: Vec<i32>,
}

impl Body {
    /// Whether the dice do not explode, and each of their results lands on just one part.
    pub fn is_sound(&self) -> bool {
        !self.dice.explodes()
            && self.survey().is_some_and(|survey| survey.gaps.is_empty() && survey.overlaps.is_empty())
    }

    /// `None` where the dice have more results than a table can hold.
    pub fn survey(&self) -> Option<BodySurvey> {
        let results = self.dice.listable_chances()?;
        let mut claims = vec![0; results.len()];
        let mut chances = Vec::new();
        let mut strays = Vec::new();
        for part in &self.parts {
            let mut places = BTreeSet::new();
            for &number in &part.numbers {
                match results.binary_search_by_key(&i64::from(number), |(result, _)| i64::from(*result)) {
                    Ok(place) => _ = places.insert(place),
                    Err(_) => strays.push(number as i32),
                }
            }
            places.iter().for_each(|&place| claims[place] += 1);
            chances.push(places.iter().map(|&place| results[place].1).sum());
        }
        let claimed = |times: fn(u32) -> bool| {
            results.iter().zip(&claims).filter(|(_, claims)| times(**claims)).map(|((result, _), _)| *result).collect()
        };
        Some(BodySurvey { chances, gaps: claimed(|times| times == 0), overlaps: claimed(|times| times > 1), strays })
    }
}

impl Part {
    /// Reads numbers as people list them: "2, 12" or "6–8". They come back in order, each once.
    pub fn read_numbers(text: &str) -> Result<Vec<u32>, NumberError> {
        let number = |text| whole_number(text, 0..=limits::SIDES as i32 - 1).map(i32::unsigned_abs);
        let spaced = text.replace(limits::is_minus, " - ");
        let mut words = spaced.split([',', ';', ' ']).filter(|word| !word.is_empty()).peekable();
        let mut numbers = Vec::new();
        while let Some(first) = words.next() {
            let last = if words.next_if_eq(&"-").is_some() { words.next().unwrap_or("-") } else { first };
            // Percentile dice show 100 as 00. Only at the start of a range is that 0.
            let first = number(if first == "00" && last == "00" { "100" } else { first })?;
            let last = number(if last == "00" { "100" } else { last })?;
            for number in first.min(last)..=first.max(last) {
                numbers.binary_search(&number).err().into_iter().for_each(|place| numbers.insert(place, number));
            }
        }
        Ok(numbers)
    }
}

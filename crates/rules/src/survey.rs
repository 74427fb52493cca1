//! Whether a body's numbers fit its dice.

use crate::limits::{self, NumberError, whole_number};
use crate::{Body, Part};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Survey {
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
    /// Whether each result of the dice lands on just one part.
    pub fn is_sound(&self) -> bool {
        self.survey().is_some_and(|survey| survey.gaps.is_empty() && survey.overlaps.is_empty())
    }

    /// `None` where the dice have more results than a table can hold.
    pub fn survey(&self) -> Option<Survey> {
        let results = self.dice.chances().filter(|results| results.len() <= limits::SIDES as usize)?;
        let claims =
            |part: &Part, result: i32| u32::try_from(result).is_ok_and(|result| part.numbers.contains(&result));
        let chance = |part| results.iter().filter(|(result, _)| claims(part, *result)).map(|(_, chance)| chance).sum();
        let mut gaps = Vec::new();
        let mut overlaps = Vec::new();
        for &(result, _) in &results {
            match self.parts.iter().filter(|part| claims(part, result)).count() {
                0 => gaps.push(result),
                1 => {}
                _ => overlaps.push(result),
            }
        }
        let numbers = self.parts.iter().flat_map(|part| &part.numbers).map(|&number| number as i32);
        let strays = numbers.filter(|number| results.iter().all(|(result, _)| result != number)).collect();
        Some(Survey { chances: self.parts.iter().map(chance).collect(), gaps, overlaps, strays })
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

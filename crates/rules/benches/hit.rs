//! Times one hit without its working, in each game. `cargo xtask bench hit` runs it.
//!
//! Each hit is a sample weapon, drawn at random, on a rolled part of a sample character, with its damage rolled. A
//! quarter of the targets are behind cover, and half are hurt. It counts from the damage to the states that follow.

use gambeson_rules::catalogue::characters_of;
use gambeson_rules::dice::Dice;
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::{Armor, Barrier, Encounter, Target};
use gambeson_rules::{Character, HouseRules, Part, Traits};
use rand_pcg::{Pcg32, rand_core::Rng};
use std::{error::Error, hint::black_box, time::Instant};

/// Pairs of a blow and a target.
const ENCOUNTERS: usize = 128;
/// In a sample, which is short so that some run undisturbed. No sample repeats another, so no order is learned.
const HITS: usize = 2_000;
const SAMPLES: usize = 501;

struct Draws(Pcg32);

impl Draws {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn among<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        &all[self.below(all.len())]
    }

    fn roll(&mut self, dice: &Dice) -> u32 {
        dice.damage(&dice.throw(&mut |sides| 1 + self.0.next_u32() % sides)).unwrap_or(0)
    }
}

fn target(sheet: &Character, part: &Part, rules: &HouseRules, draws: &mut Draws) -> Target {
    let mut target = Target::new(sheet.pools_on(Some(part), rules));
    target.set_part(part);
    sheet.attributes.iter().for_each(|(id, value)| target.set_attribute(id, *value));
    target.traits = sheet.traits.clone();
    for piece in &sheet.pieces {
        let armor = |value| Armor { traits: piece.traits.clone(), ..Armor::new(value, piece.material) };
        target.armor.extend(piece.value_on(&part.id).map(armor));
    }
    target.shield = sheet.shield_on(&part.id).filter(|_| rules.hit.shields).map_or(0, |shield| shield.value);
    if draws.below(4) == 0 {
        target.cover.push(Barrier::new(draws.among(&rules.covers).value, Vec::new()));
    }
    if draws.below(2) == 0 {
        target.pools.hit_points -= draws.below(target.full.hit_points as usize) as i32;
    }
    target
}

/// The best and the median of the samples, in nanoseconds for each of `count`.
fn time(count: usize, mut work: impl FnMut(usize)) -> [f64; 2] {
    let sample = |number| {
        let start = Instant::now();
        work(number);
        start.elapsed().as_secs_f64() * 1e9 / count as f64
    };
    let mut times: Vec<f64> = (0..SAMPLES).map(sample).collect();
    times.sort_by(f64::total_cmp);
    [times[0], times[SAMPLES / 2]]
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("Nanoseconds, of {SAMPLES} samples. Setting up looks up the names, once for a blow and a target.");
    println!("{:<16}{:>10}{:>14}{:>18}", "Game", "Hit, best", "Hit, median", "Setting up, best");
    for shipped in Shipped::ALL {
        let (rules, mut draws) = (shipped.rules()?, Draws(Pcg32::new(1, 1)));
        let (people, weapons) = (characters_of(&rules), rules.sample_weapons());
        let mut pairs = Vec::new();
        for _ in 0..ENCOUNTERS {
            let (sheet, weapon) = (draws.among(&people), draws.among(&weapons));
            let part = sheet.body.part_at(draws.roll(&sheet.body.dice)).ok_or("the body has a gap")?;
            let mode = draws.among(&weapon.modes);
            let mut blow = mode.blow(0);
            blow.traits.set(Traits::MARGIN, draws.below(9) as i32);
            pairs.push((blow, target(sheet, part, &rules, &mut draws), &mode.dice));
        }
        let set_up = || pairs.iter().map(|(blow, target, _)| Encounter::new(&rules, blow, target));
        let mut encounters: Vec<Encounter> = set_up().collect();
        let mut hit = || {
            let place = draws.below(ENCOUNTERS);
            (place, draws.roll(pairs[place].2))
        };
        let hits: Vec<(usize, u32)> = (0..HITS * SAMPLES).map(|_| hit()).collect();
        let [best, median] = time(HITS, |sample| {
            for &(place, damage) in &hits[sample * HITS..][..HITS] {
                let encounter = &mut encounters[place];
                black_box((encounter.strike(damage), encounter.is_out()));
            }
        });
        let [setting_up, _] = time(ENCOUNTERS, |_| set_up().for_each(|encounter| drop(black_box(encounter))));
        println!("{:<16}{best:>10.0}{median:>14.0}{setting_up:>18.0}", shipped.id);
    }
    Ok(())
}

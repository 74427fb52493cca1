//! Fuzz targets for every parser. `cargo xtask fuzz` gives them to libFuzzer, and a test runs each briefly.

mod checks;
mod seeds;

mod targets {
    pub mod csv;
    pub mod dice;
    pub mod game;
    pub mod invitation;
    pub mod letter;
    pub mod link;
    pub mod map;
    pub mod save;
    pub mod workbook;
}

pub struct Target {
    pub name: &'static str,
    /// Panics on a fault.
    pub run: fn(&[u8]),
    pub seeds: fn() -> Vec<String>,
}

macro_rules! targets {
    ($($name:ident),*) => {
        pub const TARGETS: &[Target] = &[$(Target { name: stringify!($name), run: targets::$name::run, seeds: targets::$name::seeds }),*];

        #[cfg(test)]
        mod briefly {
            $(#[test] fn $name() { super::run_briefly(super::targets::$name::run, &super::targets::$name::seeds()); })*
        }
    };
}

targets!(dice, game, link, save, csv, workbook, map, invitation, letter);

/// Each seed as it is, and then some with a byte changed, a stretch repeated or the end cut off.
#[cfg(test)]
fn run_briefly(run: fn(&[u8]), seeds: &[String]) {
    use rand_pcg::rand_core::{Rng, SeedableRng};
    const CHANGED: usize = 60;
    assert!(!seeds.is_empty());
    seeds.iter().for_each(|seed| run(seed.as_bytes()));
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut below = |count: usize| random.next_u32() as usize % count.max(1);
    for _ in 0..CHANGED {
        let mut input = seeds[below(seeds.len())].clone().into_bytes();
        let (at, from) = (below(input.len()), below(input.len()));
        let stretch = input[from..input.len().min(from + 1 + below(8))].to_vec();
        match below(3) {
            0 => input.truncate(at),
            1 => _ = input.splice(at..at, stretch),
            _ => _ = input.splice(at..input.len().min(at + 1), [b"0917-\" ,d"[below(9)]]),
        }
        run(&input);
    }
}

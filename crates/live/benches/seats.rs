//! What one hit costs the master and all its seats together, from two seats to the most that a table takes.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/live/support.rs"]
mod support;

use gambeson_live::limits;
use gambeson_rules::play::Command;
use std::time::Instant;
use support::{Game, hit, mace};

const HITS: usize = 41;

fn main() {
    for seats in [2, 4, limits::SEATS] {
        let names: Vec<String> = (1..=seats).map(|number| format!("Hero {number}")).collect();
        let mut game = Game::fighting(&names.iter().map(String::as_str).collect::<Vec<_>>());
        let target = game.phones[0].hero();
        let mut times = Vec::new();
        for _ in 0..HITS {
            let start = Instant::now();
            game.act(hit(mace(9, &target, "left_leg")));
            times.push(start.elapsed());
            game.run(Command::Undo(game.table.head()));
        }
        times.sort();
        let (median, row) = (times[HITS / 2], game.disk.row.len());
        println!("{seats} seats: a hit takes {median:.1?} on all devices together; the master's row is {row} bytes");
    }
}

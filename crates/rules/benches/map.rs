//! One attacker's cover on one target, and the cells in reach, as a map fills with walls.

use gambeson_rules::maps::*;
use gambeson_rules::play::{Action, FightAction, Refusal, World};
use gambeson_rules::{CoverKind, Id, Name, Side, catalogue};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

/// 2,000 walls and 50 figures on 100 × 100 cells, with `far` more walls beyond them.
fn crowded(far: usize) -> Result<World, Refusal> {
    let mut random = Pcg32::seed_from_u64(7);
    let mut below = |end: u32| (random.next_u32() % end) as i32;
    let mut line = |number| {
        let from = Point::new(below(12_000) + if number < 2_000 { 0 } else { 15_000 }, below(12_000));
        [from, from + Point::new(below(480) - 240, below(480) - 240)]
    };
    let kind = CoverKind::new(Name::own("Wall"), 30);
    let walls = MapEdit::Walls { lines: (0..2_000 + far).map(&mut line).collect(), kind, height: height::LOW };
    let map = Map::new(Name::own("Field"), 250, 100).drawn(&[walls])?;
    let order = |order| Action::Fight("f".into(), order);
    let mut world = World::default();
    world = world.after(&world.apply(&Action::Prepare("f".into(), Name::own("Fight")))?);
    world = world.after(&world.apply(&order(FightAction::Map(MapAction::Use(Some(("m".into(), Rc::new(map)))))))?);
    for number in 0..50 {
        let (id, side) = (Id::from(format!("n{number}").as_str()), if number < 4 { Side::Party } else { Side::Foes });
        world = world.after(&world.apply(&order(FightAction::Enlist(
            Rc::new(catalogue::characters().remove(0)),
            vec![id.clone()],
            side,
        )))?);
        let at = Hex::at(35 + below(30), 35 + below(30));
        let places = world.board(world.fight(&"f".into())?).ok_or(Refusal::NotOnMap)?.lined_up(&[id], [at; 2]);
        world = world.after(&world.apply(&order(FightAction::Map(MapAction::Put(places))))?);
    }
    Ok(world.after(&world.apply(&order(FightAction::Next))?))
}

/// The median of nine rounds, in microseconds for each of `count` pieces of work.
fn timed(count: usize, mut work: impl FnMut()) -> f64 {
    let mut rounds = [0; 9].map(|_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6 / count as f64
    });
    rounds.sort_by(f64::total_cmp);
    rounds[4]
}

fn main() -> Result<(), Refusal> {
    for far in [0, 8_000] {
        let world = crowded(far)?;
        let board = world.board(world.fight(&"f".into())?).ok_or(Refusal::NotOnMap)?;
        let ids: Vec<&Id> = board.placed().map(|(one, _)| &one.id).collect();
        let cover = timed(ids.len().pow(2), || {
            ids.iter()
                .for_each(|one| ids.iter().for_each(|other| _ = black_box(board.sighting(Origin::Person(one), other))));
        });
        let reach = timed(ids.len(), || ids.iter().for_each(|one| _ = black_box(board.reach(one))));
        let (to, _) = *board.reach(ids[0]).last().ok_or(Refusal::NotOnMap)?;
        let walk = MapAction::Move {
            who: ids[0].clone(),
            manoeuvre: Manoeuvre::Walk(board.path(ids[0], to)?.cells),
            payment: Payment::ByTheRules,
        };
        let walk = Action::Fight("f".into(), FightAction::Map(walk));
        let step = timed(1, || _ = black_box(world.apply(&walk)));
        println!(
            "{} walls: cover {cover:.1} µs, cells in reach {reach:.0} µs, a move with the party's sight {step:.0} µs",
            2_000 + far
        );
    }
    Ok(())
}

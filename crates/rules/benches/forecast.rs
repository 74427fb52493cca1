//! Times whole fights, in each game. `cargo xtask bench forecast` runs it.
//!
//! The map is the mill. Each side is the game's sample characters in turn, and the forecast is the screen's: attack rolls, critical events,
//! states and saves. The time includes all that it has to learn. `ONLY="standard 4v8"` runs some, and `RUNS` sets the runs.

use gambeson_rules::catalogue::{characters_of, maps};
use gambeson_rules::forecast::{Forecast, Tactics};
use gambeson_rules::games::Shipped;
use gambeson_rules::maps::{Hex, MapAction};
use gambeson_rules::play::{Action, FightAction, World};
use gambeson_rules::{HouseRules, Id, Name, Side};
use std::{error::Error, rc::Rc, time::Instant};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn prepared(rules: &HouseRules, id: &Id, sizes: [usize; 2], is_on_a_map: bool) -> Outcome<World> {
    let (mut world, samples) = (World::sample_of(rules), characters_of(rules));
    world = world.after(&world.apply(&Action::Prepare(id.clone(), Name::own("Fight")))?);
    let order =
        |world: &World, order| world.apply(&Action::Fight(id.clone(), order)).map(|change| world.after(&change));
    let map = maps(rules).swap_remove(0);
    let [columns, rows] = map.size().map(|side| side as i32);
    if is_on_a_map {
        world = order(&world, FightAction::Map(MapAction::Use(Some(("map".into(), Rc::new(map))))))?;
    }
    for (side, size, first, column) in [(Side::Party, sizes[0], 0, 2), (Side::Foes, sizes[1], 3, columns * 2 / 3)] {
        let ids: Vec<Id> = (0..size).map(|number| format!("{first}-{number}").as_str().into()).collect();
        for (number, who) in ids.iter().enumerate() {
            let template = Rc::new(samples[(first + number % 4) % samples.len()].clone());
            world = order(&world, FightAction::Enlist(template, vec![who.clone()], side))?;
        }
        if let Some(board) = world.board(world.fight(id)?) {
            let places = board.lined_up(&ids, [Hex::at(column, rows / 4), Hex::at(column, rows * 3 / 4)]);
            world = order(&world, FightAction::Map(MapAction::Put(places)))?;
        }
    }
    Ok(world)
}

fn main() -> Outcome<()> {
    let (id, only) = (Id::from("fight"), std::env::var("ONLY").unwrap_or_default());
    let most_runs: u32 = std::env::var("RUNS").map_or(Ok(10_000), |runs| runs.parse())?;
    println!("fight                        runs  first 30, ms   all, ms  attacks a run  attacks a second  party wins");
    for game in &Shipped::ALL {
        for (sizes, is_on_a_map) in
            [([4, 4], false), ([4, 8], false), ([40, 40], false), ([4, 4], true), ([4, 8], true), ([40, 40], true)]
        {
            let name = format!("{} {}v{}{}", game.id, sizes[0], sizes[1], if is_on_a_map { " map" } else { " open" });
            if !name.contains(&only) {
                continue;
            }
            let (world, runs) = (prepared(&game.rules()?, &id, sizes, is_on_a_map)?, most_runs * 4 / sizes[0] as u32);
            let start = Instant::now();
            let mut forecast = Forecast::new(&world, &id, &Tactics::default(), 1)?;
            forecast.play(30);
            let first = start.elapsed().as_secs_f64();
            forecast.play(runs.saturating_sub(30));
            let (all, outlook) = (start.elapsed().as_secs_f64(), forecast.outlook());
            let attacks = outlook.attacks as f64;
            println!(
                "{name:26} {runs:6} {:13.1} {:9.0} {:14.0} {:17.0} {:11.3}",
                1e3 * first,
                1e3 * all,
                attacks / f64::from(runs),
                attacks / all,
                outlook.wins[0],
            );
        }
    }
    Ok(())
}

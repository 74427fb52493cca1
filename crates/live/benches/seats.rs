//! What one hit costs the game master: with more seats, and with six in a larger campaign.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/live/support.rs"]
mod support;

use gambeson_live::limits;
use gambeson_rules::play::{Action, Command, Edit, FightAction, PackEdit, Table};
use gambeson_rules::{HouseRules, Id, Name, Side};
use std::rc::Rc;
use std::time::Instant;
use support::{Game, edit, hero, hit, mace, order};

const HITS: usize = 201;

fn ids(stem: &str, count: usize) -> Vec<Id> {
    (0..count).map(|number| format!("{stem}-{number}").as_str().into()).collect()
}

/// The usual one has 20 characters, 5 fights of 4 that are over, and 20 items of its own.
fn campaign(times: usize) -> Vec<Action> {
    let people = ids("person", 20 * times).into_iter().map(|id| Action::Add(id.clone(), Rc::new(hero(id.as_str()))));
    let fights = ids("fight", 5 * times).into_iter().flat_map(|id| {
        let foes = FightAction::Enlist(Rc::new(hero("Bandit")), ids(id.as_str(), 4), Side::Foes);
        let orders = [foes, FightAction::Next, FightAction::End].map(|order| Action::Fight(id.clone(), order));
        [Action::Prepare(id.clone(), Name::own(id.as_str()))].into_iter().chain(orders)
    });
    let sword = gambeson_rules::play::Gear::Weapon(HouseRules::default().sample_weapons().remove(0));
    let items = ids("item", 20 * times).into_iter().map(|id| (id.clone(), Some(sword.copy(id))));
    people.chain(fights).chain([Action::Stock(items.collect())]).collect()
}

fn measure(seats: usize, times: usize) {
    let names: Vec<String> = (1..=seats).map(|number| format!("Hero {number}")).collect();
    let mut game = Game::fighting(&names.iter().map(String::as_str).collect::<Vec<_>>());
    game.act(order(FightAction::Enlist(Rc::new(hero("Orc")), ids("orc", 10), Side::Foes)));
    campaign(times).into_iter().for_each(|action| _ = game.table.run(&action.into(), game.now).unwrap());
    let target = game.phones[0].hero();
    (0..Table::REACH).for_each(|_| game.act(edit(&target, Edit::Pack(PackEdit::Count("silver".into(), 1)))));
    let mut spent = Vec::new();
    for _ in 0..HITS {
        let start = Instant::now();
        game.table.run(&hit(mace(9, &target, "left_leg")).into(), game.now).unwrap();
        let write = game.master.work(&mut game.table, game.now, &mut || 4).unwrap();
        let messages = game.master.send(game.now, &mut || rand_pcg::rand_core::Rng::next_u32(&mut game.random));
        spent.push(start.elapsed());
        game.disk.table = game.table.clone();
        assert!(game.disk.write(&write, &game.table) && messages.len() >= seats);
        messages.iter().for_each(|message| game.deliver(message));
        game.run(Command::Undo(game.table.head()));
    }
    spent.sort();
    let (median, records, row) = (spent[HITS / 2], game.table.world().records().count(), game.disk.row.len());
    println!("{seats} seats, {records} records: a hit takes the game master {median:.2?}; their row is {row} bytes");
}

fn main() {
    for (seats, times) in [(2, 1), (6, 1), (limits::SEATS, 1), (6, 10), (6, 30)] {
        measure(seats, times);
    }
}

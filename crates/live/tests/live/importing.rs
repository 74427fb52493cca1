//! Files and links at a seat.

use crate::support::*;
use gambeson_formats::import::Import;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::Name;
use gambeson_rules::play::{Command, Edit, Gear, PackEdit, Table, World};

const LEGGINGS: &str = "leather_leggings";

fn run_at_seat(game: &mut Game, command: Command) {
    match command {
        Command::Note(records) => game.phones[0].seat.note(records.iter().cloned()),
        Command::Import(action, _) => game.ask(0, (*action).clone()),
        other => panic!("{other:?}"),
    }
    game.settle();
    game.phones[0].restart();
}

fn by_link(parcel: &Parcel) -> Parcel {
    Parcel::read(parcel.link().unwrap().as_bytes()).unwrap()
}

fn import(parcel: &Parcel, table: &Table) -> Command {
    let import = Import::new(by_link(parcel), table);
    import.plan(table).command(&import, &[], table.world()).unwrap()
}

#[test]
fn a_sheet_that_was_changed_at_home_is_merged_on_the_seated_phone() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let mut sent = Parcel::of(Scope::Character, &game.phones[0].world(), std::slice::from_ref(&vera), 1);
    let note = sent.trace(&game.phones[0].world());
    run_at_seat(&mut game, note);

    let mut home = Table::new(World::default());
    home.run(&import(&sent, &home), 2).unwrap();
    home.run(&edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), -4))).into(), 3).unwrap();
    let mut back = Parcel::of(Scope::Character, home.world(), std::slice::from_ref(&vera), 4);
    back.trace(home.world());
    game.act(hit(mace(9, &vera, "left_leg")));

    for _ in 0..2 {
        let command = import(&back, &game.phones[0].seat.table());
        run_at_seat(&mut game, command);
        let sheet = game.sheet(&vera);
        assert_eq!((sheet.damage.wounds, sheet.counters[0].value, game.phones[0].seat.own().len()), (7, 26, 1));
    }
}

#[test]
fn an_item_that_comes_back_to_a_seated_phone_stays_one_item() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let mut piece = game.sheet(&vera).piece(&LEGGINGS.into()).unwrap().clone();
    let mut sent = Parcel::of(Scope::Item, &game.phones[0].world(), &[], 1);
    let note = sent.trace_item(&game.phones[0].world(), &vera, &Gear::Piece(piece.clone()));
    run_at_seat(&mut game, note);

    let mut away = Table::new(World::sample());
    away.run(&by_link(&sent).note_item_taken(away.world(), &World::SAMPLE.into(), &piece.id), 2).unwrap();
    piece.name = Name::own("Lucky");
    let mut back = Parcel::of(Scope::Item, away.world(), &[], 3);
    back.trace_item(away.world(), &World::SAMPLE.into(), &Gear::Piece(piece));
    game.act(hit(mace(9, &vera, "left_leg")));
    let mut expected = game.sheet(&vera).pieces.clone();
    expected.iter_mut().filter(|it| it.id.as_str() == LEGGINGS).for_each(|it| it.name = Name::own("Lucky"));

    let world = game.phones[0].world();
    run_at_seat(&mut game, back.known_item(&world, &[]).unwrap().command(&back, &world).unwrap());
    assert_eq!(game.sheet(&vera).pieces, expected);
}

//! An item that is sent by link and comes back.

use crate::support::*;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::merge::Choice;
use gambeson_rules::play::*;
use gambeson_rules::*;

const LEGGINGS: &str = "leather_leggings";

impl Device {
    fn ilona(&self) -> &Character {
        self.table.world().character(&World::SAMPLE.into()).unwrap()
    }

    fn send_item(&mut self, id: &str) -> Parcel {
        let mut parcel = Parcel::of(Scope::Item, self.table.world(), &[], self.now());
        let gear = self.ilona().gear(&id.into()).unwrap();
        self.run(parcel.trace_item(self.table.world(), &World::SAMPLE.into(), &gear));
        read(&parcel.link().unwrap()).unwrap()
    }

    fn taking(link: &Parcel) -> Self {
        let mut device = Self::new();
        assert_eq!(link.known_item(device.table.world(), &[]), None);
        let given = link.gear.as_ref().unwrap().handed_to(&stock_body("humanoid"), "given".into());
        device.act(Action::Edit(World::SAMPLE.into(), Edit::Put(given)));
        device.run(link.note_item_taken(device.table.world(), &World::SAMPLE.into(), &"given".into()));
        device
    }

    fn change_piece(&mut self, id: &str, change: impl FnOnce(&mut Piece)) {
        let mut piece = self.ilona().piece(&id.into()).unwrap().clone();
        change(&mut piece);
        self.act(Action::Edit(World::SAMPLE.into(), Edit::Put(Gear::Piece(piece))));
    }

    /// Takes their side of each conflict, and counts those.
    fn merge_item(&mut self, link: &Parcel) -> usize {
        let world = self.table.world();
        let asked = link.known_item(world, &[]).unwrap();
        let answers = Vec::from_iter(asked.merge.questions().map(|one| (one.field.clone(), Choice::Theirs)));
        assert_eq!(asked.command(link, world).is_some(), answers.is_empty());
        self.run_unless_idle(link.known_item(world, &answers).unwrap().command(link, world).unwrap());
        answers.len()
    }
}

#[test]
fn an_item_changed_on_both_sides_stays_one_item_with_both_changes() {
    let mut home = Device::new();
    let mut away = Device::taking(&home.send_item(LEGGINGS));
    away.change_piece("given", |piece| piece.name = Name::own("Lucky"));
    home.act(mace(World::SAMPLE, 9));
    let mut expected = home.ilona().pieces.clone();
    expected.iter_mut().filter(|piece| piece.id.as_str() == LEGGINGS).for_each(|piece| piece.name = Name::own("Lucky"));
    let back = away.send_item("given");
    for _ in 0..2 {
        assert_eq!((home.merge_item(&back), home.table.undoable().len()), (0, 2));
        assert_eq!(home.ilona().pieces, expected);
    }
    home.run(Command::Undo(home.table.undoable()[1].number));
    home.merge_item(&back);
    assert_eq!(home.ilona().pieces, expected);

    assert_eq!(away.merge_item(&home.send_item(LEGGINGS)), 0);
    let given = away.ilona().piece(&"given".into()).unwrap();
    assert!(given.needs_repair() && !given.worn);
}

#[test]
fn one_value_set_in_two_ways_is_asked_about_even_after_a_restore() {
    let mut lost = Device::new();
    let mut away = Device::taking(&lost.send_item(LEGGINGS));
    away.change_piece("given", |piece| piece.value = 9);
    lost.change_piece(LEGGINGS, |piece| piece.value = 7);
    let mut home = Device::new();
    home.receive(&lost.backup());
    assert_eq!(home.merge_item(&away.send_item("given")), 1);
    assert_eq!(home.ilona().piece(&LEGGINGS.into()).unwrap().value, 9);
}

#[test]
fn each_ready_weapon_comes_back_as_itself() {
    for weapon in HouseRules::default().sample_weapons() {
        let mut home = Device::new();
        home.act(Action::Edit(World::SAMPLE.into(), Edit::Put(Gear::Weapon(weapon).copy("own".into()))));
        let mut away = Device::taking(&home.send_item("own"));
        let renamed = Weapon { name: Name::own("Lucky"), ..away.ilona().weapon(&"given".into()).unwrap().clone() };
        away.act(Action::Edit(World::SAMPLE.into(), Edit::Put(Gear::Weapon(renamed))));
        let expected = Weapon { name: Name::own("Lucky"), ..home.ilona().weapon(&"own".into()).unwrap().clone() };
        let count = home.ilona().weapons.len();
        home.merge_item(&away.send_item("given"));
        assert_eq!((home.ilona().weapon(&"own".into()), home.ilona().weapons.len()), (Some(&expected), count));
    }
}

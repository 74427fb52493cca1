//! What an import merges, replaces and keeps, and what a stash of notes still has to save.

use crate::support::{Device, mace, write_notes};
use crate::support::{on_a_d10, standard_but, stock_body};
use gambeson_formats::gear_list::GearList;
use gambeson_formats::import::{Import, Resolution, SheetPart};
use gambeson_formats::save::TypedNotes;
use gambeson_formats::{Parcel, Scope, rules_code};
use gambeson_rules::merge::{Choice, Field, GearField};
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::play::{Attack, AttackSource, DamageRoll, Location, PackEdit, Strike};
use gambeson_rules::*;
use gambeson_rules::{Delivery, Manner};
use std::rc::Rc;

const ILONA: &str = World::SAMPLE;

fn ilona() -> Id {
    ILONA.into()
}

fn act(table: &mut Table, action: Action, time: u64) {
    table.run(&Command::from(action), time).unwrap();
}

fn with_notes(notes: &str, time: u64) -> Table {
    let mut table = Table::new(World::sample());
    act(&mut table, Action::Edit(ilona(), write_notes(notes.to_owned())), time);
    table
}

fn notes(table: &Table) -> Vec<&str> {
    table.world().characters().map(|(_, one)| one.notes.as_str()).collect()
}

impl Device {
    fn noting(notes: &str) -> Self {
        let mut device = Self::new();
        device.edit(ILONA, write_notes(notes.to_owned()));
        device
    }

    fn edit(&mut self, who: &str, edit: Edit) {
        self.act(Action::Edit(who.into(), edit));
    }

    fn retype_notes(&mut self, now: String) {
        let was = self.table.world().character(&ilona()).unwrap().notes.clone();
        self.edit(ILONA, Edit::ReviseNotes(Edited::new(was, now)));
    }

    fn hurt(&mut self, who: &str, wounds: u32) {
        self.edit(who, Edit::Hurt(hit::Harm::new(wounds, 0)));
    }

    fn sheets(&self) -> Vec<(&str, u32)> {
        self.table.world().characters().map(|(_, one)| (one.notes.as_str(), one.damage.wounds)).collect()
    }

    fn share(&mut self, who: &str) -> Parcel {
        self.send(Scope::Character, &[who])
    }

    fn undo(&mut self) {
        self.run(Command::Undo(self.table.undoable().last().unwrap().number));
    }

    fn roll_a_d10(&mut self) {
        self.act(Action::ReviseRules(Edited::new(Rc::default(), standard_but(on_a_d10).into())));
    }

    fn dice(&self) -> Vec<String> {
        let sheets = self.table.world().records().filter_map(|(_, record)| record.sheet());
        sheets.map(|sheet| sheet.body.dice.spelled("d")).collect()
    }
}

#[test]
fn a_sheet_that_comes_back_keeps_the_wounds_from_there_and_the_gear_from_here() {
    let (mut player, mut master) = (Device::new(), Device::new());
    master.receive(&player.share(ILONA));
    assert!(player.table.undoable().is_empty() && master.table.undoable().is_empty(), "neither took a step");
    master.act(mace(ILONA, 9));
    player.edit(ILONA, Edit::Put(Gear::Weapon(HouseRules::default().sample_weapons()[0].clone()).copy("new".into())));
    player.edit(ILONA, write_notes("mine".to_owned()));
    let returned = master.share(ILONA);
    for _ in 0..2 {
        player.receive(&returned);
        assert_eq!((player.sheets(), player.table.undoable().len()), (vec![("mine", 7)], 3));
    }
    assert!(player.table.world().character(&ilona()).unwrap().weapon(&"new".into()).is_some());

    player.undo();
    assert_eq!(player.sheets(), [("mine", 0)]);
    player.receive(&returned);
    assert_eq!(player.sheets(), [("mine", 7)]);
    assert!(player.store.read().as_ref() == Ok(&player.table));
}

#[test]
fn a_sheet_is_known_again_under_another_id_and_after_each_exchange() {
    let (mut player, mut master) = (Device::noting("hers"), Device::noting("his"));
    master.receive(&player.share(ILONA));
    let copy = master.table.world().characters().last().unwrap().0.to_string();
    let mut links = Vec::new();
    for night in 1..=12 {
        master.hurt(&copy, 1);
        links.push(master.share(&copy));
        player.retype_notes(night.to_string());
        player.receive(&links[night - 1]);
        if night % 3 == 0 {
            master.receive(&player.share(ILONA));
        }
    }
    links.iter().for_each(|old| player.receive(old));
    assert_eq!((player.sheets(), master.sheets()), (vec![("12", 12)], vec![("his", 0), ("12", 12)]));
    assert_eq!(player.table.world().character(&ilona()).unwrap().name, Name::stock("ilona"));
}

#[test]
fn what_both_have_changed_waits_for_an_answer() {
    let (mut player, mut master) = (Device::noting("mine"), Device::new());
    master.receive(&player.share(ILONA));
    master.hurt(ILONA, 3);
    player.hurt(ILONA, 2);
    let returned = master.share(ILONA);
    let import = Import::new(returned.clone(), &player.table);
    let plan = import.plan(&player.table);
    assert_eq!((plan.questions(&import), plan.command(&import, &[], player.table.world())), (1, None));
    player.receive_with(&returned, |import| _ = import.answers.insert(ilona(), vec![(Field::Damage, Choice::Both)]));
    assert_eq!(player.sheets(), [("mine", 5)]);
    player.undo();
    player.receive_with(&returned, |import| import.way = Some(Resolution::Replace));
    assert_eq!(player.sheets(), [("mine", 3)]);
}

fn counting_both(import: &mut Import) {
    let leggings = Field::OfGear("leather_leggings".into(), GearField::Patch("left_leg".into()));
    import.answers.insert(ilona(), vec![(Field::Damage, Choice::Both), (leggings, Choice::Both)]);
}

fn apart() -> (Device, Device) {
    let (mut player, mut master) = (Device::new(), Device::new());
    master.receive(&player.share(ILONA));
    (player, master)
}

#[test]
fn the_same_harm_on_both_sides_may_be_two_blows() {
    let (mut player, mut master) = apart();
    player.act(mace(ILONA, 9));
    master.act(mace(ILONA, 9));
    let returned = master.share(ILONA);
    let import = Import::new(returned.clone(), &player.table);
    assert_eq!(import.plan(&player.table).questions(&import), 1, "the harm, whose wear goes with it");
    player.receive_with(&returned, counting_both);
    player.receive(&returned);
    let sheet = player.table.world().character(&ilona()).unwrap();
    assert_eq!((sheet.damage.wounds, sheet.armor_on(&"left_leg".into())), (14, 2));
}

#[test]
fn links_that_cross_double_no_wound() {
    let (mut player, mut master) = apart();
    player.hurt(ILONA, 2);
    master.hurt(ILONA, 3);
    let (hers, his) = (player.share(ILONA), master.share(ILONA));
    player.receive_with(&his, counting_both);
    master.receive_with(&hers, counting_both);
    master.hurt(ILONA, 1);
    player.receive(&master.share(ILONA));
    assert_eq!(player.sheets(), [("", 6)]);
}

/// Each side takes a blow on another leg and spends silver, and the links cross. Then the master spends 1 more.
fn crossed(masters_answer: Choice) -> (Device, Parcel) {
    let spend =
        |device: &mut Device, silver: i32| device.edit(ILONA, Edit::Pack(PackEdit::Count("silver".into(), -silver)));
    let (mut player, mut master) = apart();
    for (device, part, silver) in [(&mut player, "right_leg", 5), (&mut master, "left_leg", 7)] {
        let blow =
            AttackSource::Direct { manner: Manner::new(hit::DamageType::Stab, Delivery::Hand, false), dice: None };
        let attack = Attack::new(None, blow, DamageRoll::Total(silver as u32));
        device.act(Action::Hit(vec![Strike::new(attack, Some(ilona()), Location::Picked(part.into()))]));
        spend(device, silver);
    }
    let (hers, his) = (player.share(ILONA), master.share(ILONA));
    player.receive_with(&his, counting_both);
    master.receive_with(&hers, |import| _ = import.answers.insert(ilona(), vec![(Field::Damage, masters_answer)]));
    spend(&mut master, 1);
    (player, master.share(ILONA))
}

#[test]
fn links_that_cross_with_blows_on_two_parts_spend_nothing_twice() {
    let (mut player, link) = crossed(Choice::Both);
    player.receive(&link);
    let sheet = player.table.world().character(&ilona()).unwrap();
    assert_eq!((sheet.damage.wounds, sheet.counters[0].value), (4, 17));
}

#[test]
fn links_that_cross_and_are_answered_differently_ask_about_what_crossed() {
    let (mut player, link) = crossed(Choice::Mine);
    let answers = vec![(Field::Damage, Choice::Mine), (Field::Count("silver".into()), Choice::Theirs)];
    player.receive_with(&link, |import| _ = import.answers.insert(ilona(), answers));
    let sheet = player.table.world().character(&ilona()).unwrap();
    assert_eq!((sheet.damage.wounds, sheet.counters[0].value), (4, 17));
}

#[test]
fn a_link_after_a_backup_doubles_no_wound() {
    let (mut player, mut master) = apart();
    player.hurt(ILONA, 1);
    master.hurt(ILONA, 3);
    player.receive_with(&master.send(Scope::Everything, &[]), counting_both);
    player.receive(&master.share(ILONA));
    assert_eq!(player.sheets(), [("", 4)]);
    master.hurt(ILONA, 1);
    player.receive_with(&master.share(ILONA), counting_both);
    assert_eq!(player.sheets(), [("", 5)]);
}

#[test]
fn a_friends_ilona_replaces_only_an_untouched_one_and_is_copied_only_once() {
    let mut friend = Device::new();
    friend.share(ILONA);
    friend.edit(ILONA, write_notes("theirs".to_owned()));
    let link = friend.share(ILONA);
    for (mut device, expected) in [(Device::new(), &["theirs"][..]), (Device::noting("mine"), &["mine", "theirs"])] {
        device.share(ILONA);
        let plan = Import::new(link.clone(), &device.table).plan(&device.table);
        assert_eq!(Vec::from_iter(plan.arrivals[0].clash().unwrap().parts()), [SheetPart::Notes]);
        device.receive(&link);
        let steps = device.table.undoable().len();
        device.receive_with(&link, |import| import.way = Some(Resolution::KeepBoth));
        assert_eq!((notes(&device.table), device.table.undoable().len()), (expected.to_vec(), steps));
    }
}

#[test]
fn a_fight_is_copied_once_with_its_extras_unless_it_is_as_it_arrived() {
    let mut master = Device::new();
    master.act(catalogue::sample_fight(&"f".into(), &HouseRules::default()));
    master.act(Action::Fight("f".into(), FightAction::Guest("bea".into(), Name::own("Bea"), Side::Party)));
    let counts = |device: &Device| (device.table.world().fights().count(), device.table.world().characters().count());
    let mut other = Device::new();
    for _ in 0..2 {
        master.hurt("f-12", 1);
        other.receive(&master.send(Scope::Fight, &["f"]));
    }
    assert_eq!((counts(&other), other.sheets()[1].1), ((1, 6), 2));
    other.hurt("f-11", 1);
    other.receive(&master.send(Scope::Fight, &["f"]));
    assert_eq!(counts(&other), (1, 6), "it has had that one");
    master.hurt("f-12", 1);
    let link = master.send(Scope::Fight, &["f"]);
    for _ in 0..2 {
        other.receive(&link);
        assert_eq!(counts(&other), (2, 11));
    }
}

#[test]
fn only_an_untouched_table_gives_way_to_a_backup() {
    let mut other = Table::new(World::default());
    act(&mut other, Action::Add("b".into(), catalogue::characters().remove(1).into()), 0);
    let backup = Parcel::of(Scope::Everything, other.world(), &[], 50);
    for (mut device, characters) in [(Device::new(), 1), (Device::noting("mine"), 2)] {
        device.share(ILONA);
        device.receive(&backup);
        assert_eq!(device.table.world().characters().count(), characters);
    }
}

#[test]
fn a_restored_backup_still_knows_the_sheets_that_were_sent() {
    let (mut lost, mut master, mut new) = (Device::noting("sent"), Device::new(), Device::new());
    master.receive(&lost.share(ILONA));
    lost.retype_notes("later".to_owned());
    new.receive(&lost.backup());
    assert_eq!(new.backup().world, lost.backup().world);
    master.hurt(ILONA, 4);
    new.receive(&master.share(ILONA));
    assert_eq!(new.sheets(), [("later", 4)]);
}

#[test]
fn a_declined_fight_takes_its_extras_with_it_and_a_declined_hero_stays_as_a_name() {
    let mut other = Device::noting("theirs");
    other.act(catalogue::sample_fight(&"f".into(), &HouseRules::default()));
    other.act(Action::Add("b".into(), catalogue::characters().remove(4).into()));
    other.act(Action::Fight("f".into(), FightAction::Join("b".into(), Side::Party)));
    let without = |id: &str| {
        let mut device = Device::new();
        device.receive_with(&other.backup(), |import| _ = import.declined.insert(id.into()));
        device
    };
    assert_eq!((notes(&without("f").table), without("f").table.world().fights().count()), (vec!["", "theirs"], 0));
    let mut device = without("b");
    assert_eq!(device.table.world().fight(&"f".into()).unwrap().combatants[5].guest, Some(Name::stock("bandit")));
    device.receive(&other.share("b"));
    assert!(device.table.world().character(&"b".into()).is_ok());
}

#[test]
fn an_invitation_reaches_the_characters_and_templates_that_are_here_in_one_step() {
    let (mut master, mut player) = (Device::new(), Device::noting("mine"));
    master.roll_a_d10();
    player.act(Action::MakeTemplate { original: ilona(), id: "t".into() });
    let mut odd = catalogue::blank(Name::own("Odd"), stock_body("humanoid"), &HouseRules::default());
    odd.body.parts[0].multiplier = 3;
    player.act(Action::Add("z".into(), Rc::new(odd)));
    let invitation = master.send(Scope::Invitation, &[]);
    player.receive(&invitation);
    assert_eq!(player.dice(), ["1d10", "1d10", "2d6"]);
    assert_eq!(rules_code(player.table.world().rules()), invitation.rules_code);
    player.undo();
    assert_eq!(player.dice(), ["2d6"; 3]);
    player.receive_with(&invitation, |import| _ = import.refitted.insert("z".into()));
    assert_eq!(player.dice(), ["1d10"; 3]);
}

#[test]
fn a_sheet_from_a_table_with_other_rules_gets_this_tables_body() {
    let mut master = Device::new();
    master.roll_a_d10();
    master.receive(&Device::noting("theirs").share(ILONA));
    assert_eq!((master.sheets(), master.dice()), (vec![("theirs", 0)], vec!["1d10".to_owned()]));
}

#[test]
fn an_invitation_takes_back_what_the_last_one_changed_in_the_catalogue_and_leaves_the_players_own() {
    let item = |id: &str| {
        (Id::from(id), Some(Gear::Weapon(HouseRules::default().sample_weapons()[0].clone()).copy(id.into())))
    };
    let has = |device: &Device| ["flail", "helm", "own"].map(|id| device.table.world().item(&id.into()).is_some());
    let (mut master, mut player) = (Device::new(), Device::new());
    let helm = master.table.world().item(&"helm".into());
    player.act(Action::Stock(vec![item("own")]));
    master.act(Action::Stock(vec![(Id::from("helm"), None), item("flail")]));
    player.receive(&master.send(Scope::Invitation, &[]));
    assert_eq!(has(&player), [true, false, true]);
    master.act(Action::Stock(vec![("helm".into(), helm), ("flail".into(), None)]));
    let again = master.send(Scope::Invitation, &[]);
    player.receive(&again);
    assert_eq!(has(&player), [false, true, true]);
    player.receive_with(&again, |import| import.remove_own_items = true);
    assert_eq!(player.table.world().catalogue(), master.table.world().catalogue());
}

#[test]
fn a_list_replaces_the_item_of_the_same_kind_and_name() {
    let text = "Name,Damage,Type\nMACE,3d6,blunt\nHelm,1d6,blunt\nMace,1d6,stab\nTőr,1d4,stab";
    let list = GearList::read(text.as_bytes(), None, &[]).unwrap();
    let spell = |name: &Name| match name {
        Name::Stock(key) if key == "dagger" => vec![key.clone(), "tőr".to_owned()],
        Name::Own(text) | Name::Stock(text) => vec![text.clone()],
        _ => Vec::new(),
    };
    let stocked = list.for_catalogue(&World::default(), &spell, &mut || "new".into());
    let fates: Vec<_> = stocked.iter().map(|one| (one.item.id().as_str(), one.replaces.is_some())).collect();
    assert_eq!(fates, [("mace", true), ("new", false), ("dagger", true)]);
}

#[test]
fn a_bodys_id_is_no_part_of_the_rules_code() {
    let without_id = standard_but(|game| game.bodies[0].name = Name::own("Folk"));
    let with_id =
        without_id.edited(|game| game.bodies[0] = game.bodies[0].clone().with_id(stock_body("humanoid").id()));
    assert_eq!(rules_code(&with_id.unwrap()), rules_code(&without_id));
}

#[test]
fn a_stash_of_notes_that_were_undone_is_a_leftover() {
    let mut table = Table::new(World::sample());
    let typed = TypedNotes::new(ilona(), String::new(), "Owes 3".to_owned(), table.head());
    assert_eq!(TypedNotes::read(&typed.text()).as_ref(), Ok(&typed));
    assert!(!typed.were_saved(&table));
    act(&mut table, typed.action(), 0);
    table.run(&Command::Undo(1), 0).unwrap();
    assert!(typed.were_saved(&table));
    assert!(!TypedNotes::new(ilona(), String::new(), "Owes 3".to_owned(), table.head()).were_saved(&table));
}

#[test]
fn the_stash_of_format_1_is_read() {
    let mut table = with_notes("Owes", 0);
    let typed =
        gambeson_formats::migrate::typed_notes_of_format_1("sample\nOwes 3\nand a horse", table.world()).unwrap();
    act(&mut table, typed.action(), 0);
    assert_eq!(notes(&table), ["Owes 3\nand a horse"]);
}

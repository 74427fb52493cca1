//! A backup holds every campaign, and an import or a preset takes nothing away unasked.

use crate::support::*;
use gambeson_formats::import::{Here, Import, Opened, missing_attributes};
use gambeson_formats::{Campaign, NamedDice, Parcel, ReadError, Scope};
use gambeson_rules::dice::Formula;
use gambeson_rules::games::Game;
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

impl Device {
    fn backup_as(&self, identity: &str) -> Parcel {
        let mut parcel = self.backup();
        let dice = vec![NamedDice { name: "Sword".into(), dice: "2d6+1".parse().unwrap() }];
        parcel.campaign = Some(Campaign { identity: identity.into(), name: Some(NAMES[0].into()), dice });
        parcel.time = self.now();
        parcel
    }

    fn open(&self, parcel: &Parcel, identity: Option<&str>, others: &[&str]) -> Opened {
        let other_identities = others.iter().map(|&id| id.into()).collect();
        let here =
            Here { table: &self.table, log: &self.store.log(), identity: identity.map(Id::from), other_identities };
        Opened::new(parcel.clone(), &here)
    }

    fn revise(&mut self, change: impl FnOnce(&mut Game)) {
        let was = Rc::clone(self.table.world().rules());
        let now = was.edited(change).unwrap();
        self.act(Action::ReviseRules(Edited::new(was, Rc::new(now))));
    }

    fn stock_flail(&mut self, name: &str) {
        let flail =
            Weapon { id: "flail".into(), name: Name::own(name), ..HouseRules::default().sample_weapons().remove(0) };
        self.act(Action::Stock(vec![("flail".into(), Some(Gear::Weapon(flail)))]));
    }

    fn flail(&self) -> Name {
        self.table.world().item(&"flail".into()).unwrap().name().clone()
    }

    fn take(&mut self, import: &Import) {
        self.run_unless_idle(import.plan(&self.table).command(import, &self.store.log(), self.table.world()).unwrap());
    }
}

/// It shares no step and nobody with [`Device::played`].
fn elsewhere() -> Device {
    let mut device = Device::new();
    device.table = Table::restore(World::sample(), 500, Vec::new(), Vec::new());
    device.store = Store::new(gambeson_formats::save::Rows::whole(&device.table));
    device.revise(|rules| rules.set_option("bruising", Setting::Switch(false)));
    device.stock_flail("Theirs");
    device
}

#[test]
fn a_backup_holds_every_campaign_and_restores_each_with_its_log_and_its_dice() {
    let (first, second) = (Device::played(), elsewhere());
    let mut backup = first.backup_as("one");
    let mut other = Parcel::of_save(&second.store.dump(), backup.time).unwrap();
    other.campaign = second.backup_as("two").campaign;
    backup.others.push(other);
    assert!(read(&backup.file().text).unwrap() == backup);

    let opened = Device::new().open(&backup, None, &[]);
    assert_eq!((opened.import.unwrap().parcel.campaign.clone(), opened.campaigns.len()), (backup.campaign.clone(), 1));
    let restored = Store::new(opened.campaigns[0].parcel.as_save().unwrap());
    assert_eq!(restored.read().unwrap().world(), second.table.world());
    let story = |store: &Store| Vec::from_iter(store.log().into_iter().map(|step| (step.time, step.events)));
    assert_eq!(story(&restored), story(&second.store));

    let again = second.open(&backup, Some("two"), &["one"]);
    assert_eq!(again.import.unwrap().parcel.world, second.backup().world);
    assert!(again.campaigns[0].is_here && !again.campaigns[0].is_wanted);
}

#[test]
fn campaigns_inside_campaigns_are_refused() {
    let mut backup = Device::new().backup();
    for _ in 0..2 {
        backup.others = vec![backup.clone()];
    }
    assert!(matches!(read(&backup.file().text), Err(ReadError::Damaged { path, .. }) if path == "others.0"));
}

#[test]
fn another_campaigns_backup_is_offered_as_its_own_and_leaves_the_rules_if_it_is_poured_in() {
    let mut device = Device::played();
    device.stock_flail("Mine");
    assert!(device.open(&device.backup(), None, &[]).import.is_some(), "its own, which names no campaign");
    for backup in [elsewhere().backup(), elsewhere().backup_as("two")] {
        let mut opened = device.open(&backup, Some("one"), &[]);
        assert!(opened.import.is_none() && opened.campaigns[0].is_wanted);
        opened.pour_in(0, &device.table);
        device.take(&opened.import.unwrap());
        assert_eq!((device.table.world().rules().is_on("bruising"), device.flail()), (true, Name::own("Mine")));
        device.run(Command::Undo(device.table.undoable().last().unwrap().number));
    }
}

#[test]
fn one_character_is_recovered_and_nothing_else_rolls_back() {
    let mut device = Device::played();
    device.stock_flail("Old");
    let backup = device.backup_as("one");
    device.act(Action::Remove("a".into()));
    device.stock_flail("New");
    device.revise(|rules| rules.set_option("bruising", Setting::Switch(false)));
    device.act(mace("b", 5));
    let before = device.table.world().clone();
    device.receive(&backup);
    let changed = before.differences(device.table.world());
    assert_eq!(Vec::from_iter(changed.iter().map(|one| one.id.as_str())), ["a"]);
    device.receive_with(&backup, |import| import.takes_catalogue = true);
    assert_eq!(device.flail(), Name::own("Old"));
}

#[test]
fn a_log_that_is_not_ticked_stays_out() {
    let mut device = Device::new();
    device.receive_with(&Device::played().backup(), |import| import.takes_log = false);
    assert_eq!(device.store.log().len(), 1);
}

#[test]
fn an_older_backup_says_so_and_keeps_what_a_newer_one_brought() {
    let mut lost = Device::played();
    let older = lost.backup_as("one");
    lost.act(mace("a", 5));
    lost.act(mace("a", 2));
    let mut new = Device::new();
    new.receive(&lost.backup_as("one"));
    let import = new.open(&older, Some("one"), &[]).import.unwrap();
    new.take(&import);
    assert!(import.is_older && new.table.world() == lost.table.world());
    assert!(!new.open(&lost.backup_as("one"), Some("one"), &[]).import.unwrap().is_older);
}

#[test]
fn a_preset_discards_only_what_was_set_by_hand() {
    let rules = HouseRules::default();
    assert!(Preset::ALL.iter().all(|preset| !Preset::would_discard(&preset.over(&rules).unwrap())));
    let rules = standard_but(|game| game.derived[0].formula = games::Script::of(&Formula::number(30)));
    assert!(Preset::would_discard(&rules));
}

#[test]
fn a_sheet_brings_the_attribute_that_its_formula_names() {
    let luck = |id: &str| Attribute { id: id.into(), name: Name::own("Luck") };
    let mut sender = Device::new();
    sender.revise(|rules| rules.attributes.extend([luck("x1"), Attribute { id: "x2".into(), name: Name::own("Wit") }]));
    let mut sheet = catalogue::blank(Name::own("Vera"), stock_body("humanoid"), &HouseRules::default());
    let formula = Formula::parse("Luck + 9", &sender.table.world().rules().attributes).unwrap();
    sheet.formulas.insert(Derived::HitPoints, formula.clone());
    sender.act(Action::Add("v".into(), Rc::new(sheet.clone())));
    let link = read(&sender.send(Scope::Character, &["v"]).link().unwrap()).unwrap();
    assert_eq!(missing_attributes(&sheet, &HouseRules::default()), ["x1".into()].into());

    let mut device = Device::new();
    assert_eq!(Import::new(link.clone(), &device.table).plan(&device.table).new_attributes, [luck("x1")]);
    device.receive(&link);
    assert_eq!(Formula::parse("Luck + 9", &device.table.world().rules().attributes).as_ref(), Ok(&formula));

    let mut with_its_own = Device::new();
    with_its_own.revise(|rules| rules.attributes.push(luck("y1")));
    with_its_own.receive(&link);
    assert_eq!(Formula::parse("Luck 2 + 9", &with_its_own.table.world().rules().attributes), Ok(formula));
}

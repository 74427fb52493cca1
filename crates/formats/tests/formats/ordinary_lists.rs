//! Lists that were not written for this app: each is read rightly, or asked about.

use crate::gear_lists::rows;
use gambeson_formats::gear_list::{Cause, Column, GearList, Hints, Meaning, Question, Unit};
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Gear;
use gambeson_rules::*;

fn told(text: &str, hints: &Hints) -> GearList {
    GearList::read_with("en", text.as_bytes(), hints, &HouseRules::default().bodies).unwrap()
}

fn read(text: &str) -> GearList {
    told(text, &Hints::default())
}

fn answered(text: &str, yes: bool) -> GearList {
    let list = read(text);
    let mut hints = Hints::default();
    hints.answer(&list.doubts[0], &list.headers[0], yes);
    told(text, &hints)
}

fn ranges(list: &GearList) -> Vec<Option<u32>> {
    list.items.iter().map(|item| if let Gear::Weapon(weapon) = item { weapon.modes[0].range } else { None }).collect()
}

#[test]
fn value_is_the_protection_only_where_nothing_else_can_be() {
    for header in ["Name,Value,Armor", "Armor,Value,DR", "Item,Price,Value", "Name,Value,Armour value"] {
        let list = read(&format!("{header},Material,Parts\nVest,950,7,soft,torso"));
        assert_eq!(rows(&list.items), ["Vest,7,soft,torso,0,no,"], "{header}");
    }
    let text = "Name,Value,Soak,Material,Parts\nVest,950,7,soft,torso";
    let list = read(text);
    assert_eq!((list.items.len(), list.rows_left_out()), (0, 1));
    assert_eq!(list.doubts[0].question, Question::ValueIsProtection { value: 1 });
    assert_eq!(rows(&answered(text, true).items), ["Vest,950,soft,torso,0,no,"]);
    assert!(!answered(text, false).headers[0].is_enough());
    assert_eq!(read("Name,Value,Damage,Type\nAxe,9,1d6,cut").unknown_columns, ["Value"]);
}

#[test]
fn numbers_under_armor_are_never_names() {
    let text = "Thing,Value,Armor,Material,Parts\nVest,950,7,soft,torso";
    assert!(!read(text).headers[0].is_enough());
    let mut hints = Hints::default();
    hints.tell(1, 0, Some(Column::Name));
    assert_eq!(rows(&told(text, &hints).items), ["Vest,7,soft,torso,0,no,"]);
}

#[test]
fn a_range_is_turned_into_yards() {
    let list = |heading: &str, cell: &str| read(&format!("Name;Damage;Type;Use;{heading}\nBow;1d6;stab;bow;{cell}"));
    for (heading, cell, yards) in [
        ("Range (ft)", "90/300", 30),
        ("Range in feet", "1,200", 400),
        ("Range [m]", "100", 109),
        ("Дальность, м", "7,5", 8),
        ("Range (ft)", "30 yd", 30),
        ("Range", "30 ft.", 10),
        ("Range", "30'", 10),
        ("Range", "Ammunition (range 80/320 ft)", 27),
        ("Range", "1 200", 1200),
        ("Range", "500/1000/2000", 500),
        ("Range", "1 ft", 1),
    ] {
        assert_eq!(ranges(&list(heading, cell)), [Some(yards)], "{heading}: {cell}");
    }
    for doubtful in ["20,100", "20,60", "5/15/2026", "15-May", "ST×10", "12\"", "99999"] {
        assert_eq!(list("Range", doubtful).bad_rows[0].meaning, Column::Range, "{doubtful}");
    }
}

#[test]
fn a_range_with_no_unit_takes_the_users_or_else_its_neighbours() {
    let text =
        "Name,Damage,Type,Use,Range\nBow,1d6,stab,bow,90\nDart,1d4,stab,thrown,30 ft\nRock,1d4,blunt,thrown,3 ST";
    let list = read(text);
    assert_eq!((ranges(&list), list.unsaid), (vec![Some(30), Some(10)], [Column::Range].into()));
    assert_eq!(list.unknown_words, [(Column::Range, "ST".to_owned())]);
    let mut hints = Hints::default();
    hints.for_all.insert(Column::Range, Meaning::Unit(Unit::Yards));
    hints.define(Column::Range, "ST", Some(Meaning::NoRange));
    assert_eq!(ranges(&told(text, &hints)), [Some(90), Some(10), None]);
}

#[test]
fn one_value_stands_for_a_column_that_is_missing() {
    let text = "Name,Damage,Range\nAxe,1d8,\nSling,1d4 blunt,20 yd\nName,Protection\nJack,3";
    let list = read(text);
    assert_eq!(list.unsaid, [Column::Type, Column::Delivery, Column::Material, Column::Parts].into());
    let mut hints = Hints::default();
    hints.for_all.extend([
        (Column::Type, Meaning::Type(DamageType::Cut)),
        (Column::Delivery, Meaning::Delivery(Delivery::Thrown)),
        (Column::Material, Meaning::Material(Material::Soft)),
        (Column::Parts, Meaning::Parts(vec!["torso".into()])),
    ]);
    let list = told(text, &hints);
    assert_eq!(rows(&list.items[..2]), ["Axe,1d8,cut,hand,no,,,,", "Sling,1d4,blunt,thrown,no,,20,,"]);
    assert_eq!((rows(&list.items[2..]), list.unsaid.len()), (vec!["Jack,3,soft,torso,0,no,".to_owned()], 4));

    let shield = "Name,Protection,Material\nTarge,6,shield";
    assert_eq!(read(shield).unsaid, [Column::Reach].into());
    hints.for_all.insert(Column::Reach, Meaning::Count(2));
    assert_eq!(rows(&told(shield, &hints).items), ["Targe,6,shield,,0,,2"]);
}

#[test]
fn dice_in_two_columns_are_asked_about_and_joined() {
    for (columns, cells) in [("Dice,Dam", "2,6"), ("Dice,Damage", "2,6"), ("#,Damage", "2,d6"), ("Damage,Of", "2d,6")] {
        let text = format!("Name,{columns},Type\nAxe,{cells},cut");
        let list = read(&text);
        assert_eq!((list.items.len(), list.doubts[0].question), (0, Question::SplitDice { count: 1, sides: 2 }));
        assert_eq!(rows(&answered(&text, true).items), ["Axe,2d6,cut,hand,no"], "{columns}");
    }
    assert_eq!(rows(&answered("Name,Damage,Weight,Type\nAxe,2,6,cut", false).items), ["Axe,2,cut,hand,no"]);
    assert_eq!(rows(&read("Name,Cost,Damage,Type\nAxe,2,d6,cut").items), ["Axe,1d6,cut,hand,no"]);
    assert_eq!(rows(&read("Name,Dice,Sides,Plus,Type\nAxe,2,6,-1,cut").items), ["Axe,2d6-1,cut,hand,no"]);
}

#[test]
fn a_column_of_melee_and_ranged_is_read_under_any_heading() {
    let wanted = ["Axe,1d8,cut,hand,no", "Bow,1d6,stab,bow,no", "Sling,1d4,blunt,thrown,no"];
    for heading in ["TYPE", "Category", "Range", "Use", ""] {
        let cells = "Axe,Melee,1d8,cut\nBow,Martial Ranged Weapons,1d6,stab\nSling,ranged,1d4,blunt";
        assert_eq!(rows(&read(&format!("NAME,{heading},DMG,DMG TYPE\n{cells}")).items), wanted, "{heading}");
    }
    let both = read("Name,Damage,Type,Use\nKnife,1d4,stab,melee or thrown");
    assert_eq!(rows(&both.items), ["Knife,1d4,stab,hand,no", "Knife,1d4,stab,thrown,no"]);
    assert_eq!(rows(&read("Name,Type,Damage\nAxe,Martial,1d8 slashing").items), wanted[..1]);
    assert_eq!(rows(&read("Name,Type,Armor,Area\nJack,leather,3,torso").items), ["Jack,3,soft,torso,0,no,"]);
}

#[test]
fn the_bonus_and_armor_piercing_are_taken_from_beside_the_dice() {
    let list = |cell: &str| read(&format!("Name;Damage;Type\nPick;{cell};stab"));
    for (cell, dice, piercing) in [
        ("d8+Str", "1d8", "no"),
        ("STR + d8 + 1", "1d8+1", "no"),
        ("1d8 + Str. mod piercing", "1d8", "no"),
        ("1к8+Сила-1", "1d8-1", "no"),
        ("4d6AP", "4d6", "yes"),
        ("4d6+db (AP)", "4d6", "yes"),
        ("4d6 AP, impaling", "4d6", "yes"),
    ] {
        assert_eq!(rows(&list(cell).items), [format!("Pick,{dice},stab,hand,{piercing}")], "{cell}");
    }
    for doubtful in ["d8+Str/2", "d8+2*Str", "d8-Str", "d8+Dex", "2d6 AP 2", "Str"] {
        assert_eq!(list(doubtful).bad_rows[0].meaning, Column::Dice, "{doubtful}");
    }
}

#[test]
fn what_brackets_say_of_a_word_is_read_or_asked_about() {
    let list = |cell: &str| read(&format!("Name;Protection;Material;Parts\nCoat;3;soft;{cell}"));
    for (cell, parts) in [
        ("whole body (except the head)", "torso right_arm left_arm right_leg left_leg"),
        ("all but head, arms and left leg", "torso right_leg"),
        ("arms (except the left arm), torso", "right_arm torso"),
        ("всё тело, кроме головы и ног", "torso right_arm left_arm"),
        ("whole body, not head", "torso right_arm left_arm right_leg left_leg"),
        ("all but not head, arms", "torso right_leg left_leg"),
        ("torso, not legs", "torso"),
        ("arm (right)", "right_arm"),
        ("kar (bal), both legs", "left_arm right_leg left_leg"),
    ] {
        assert_eq!(list(cell).items[0].parts(), parts.split(' ').map(Id::from).collect::<Vec<_>>(), "{cell}");
    }
    assert!(list("not head").items.is_empty());
    for (cell, word) in [
        ("left arm and leg", "left arm and leg"),
        ("torso (front and back)", "torso (front and back)"),
        ("arms without hands", "hands"),
    ] {
        assert_eq!((list(cell).items.len(), list(cell).unknown_words), (0, vec![(Column::Parts, word.to_owned())]));
    }
    let materials = read("Name,Protection,Material,Parts\nCap,2,leather (studded),head\nPot,2,leather (rigid),head");
    assert_eq!(
        (materials.items.len(), materials.unknown_words),
        (1, vec![(Column::Material, "leather (rigid)".into())])
    );
}

#[test]
fn a_cell_that_is_refused_can_be_corrected() {
    let text = "Name,Damage,Type\nSword,1d8/1d10,cut";
    let bad = read(text).bad_rows.remove(0);
    assert_eq!((&bad.cause, bad.cell.as_str()), (&Cause::NotDice(bad.cell.clone()), "1d8/1d10"));
    let mut hints = Hints::default();
    hints.cells.insert((bad.line, bad.meaning), "1d10 ".to_owned());
    assert_eq!(rows(&told(text, &hints).items), ["Sword,1d10,cut,hand,no"]);
}

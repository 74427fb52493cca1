//! Lists that the vocabulary cannot read alone.

use crate::gear_lists::{rows, spell};
use crate::support::{standard_but, stock_body};
use gambeson_formats::gear_list::{Cause, Column, GearList, HeaderRow, Hints, Meaning, write};
use gambeson_rules::hit::DamageType;
use gambeson_rules::*;

fn read(text: &str, hints: &Hints) -> GearList {
    GearList::read_with("en", text.as_bytes(), hints, &HouseRules::default().bodies).unwrap()
}

#[test]
fn a_german_list_is_read_once_its_header_columns_and_words_are_told() {
    let text = "Unsere Waffen\n\nWaffe;Preis;Schaden;Art\nAxt;9;1d8;Hieb\nSäbel;12;1d6;HIEB/Stich\nKeule;1;1d4 Wucht;";
    let mut hints = Hints::default();
    let list = read(text, &hints);
    assert_eq!((list.headers.len(), list.first_rows[1].0, list.first_rows[1].1.len()), (0, 3, 4));

    hints.header = HeaderRow::At(3);
    assert!(!read(text, &hints).headers[0].is_enough());
    hints.columns.extend([((3, 0), Some(Column::Name)), ((3, 2), Some(Column::Dice))]);
    let list = read(text, &hints);
    assert!(list.bad_rows[0].is_for_want_of_a_column(&list));

    hints.columns.insert((3, 3), Some(Column::Type));
    let words = ["Hieb", "Stich", "Wucht"];
    assert_eq!(read(text, &hints).unknown_words, words.map(|word| (Column::Type, word.to_owned())));
    for (word, meaning) in words.into_iter().zip([DamageType::Cut, DamageType::Stab, DamageType::Blunt]) {
        hints.define(Column::Type, word, Some(Meaning::Type(meaning)));
    }
    let list = read(text, &hints);
    assert_eq!((list.unknown_words.len(), &list.unknown_columns[..]), (3, &["Preis".to_owned()][..]));
    let wanted = ["Axt,1d8,cut,hand,no", "Säbel,1d6,cut,hand,no", "Säbel,1d6,stab,hand,no", "Keule,1d4,blunt,hand,no"];
    assert_eq!(rows(&list.items), wanted);
}

#[test]
fn a_table_with_no_headings_is_read_by_the_places_of_its_columns() {
    let mut hints = Hints::default();
    hints.header = HeaderRow::Missing;
    let columns = [Column::Name, Column::Protection, Column::Material, Column::Parts];
    hints.columns.extend(columns.into_iter().enumerate().map(|(place, column)| ((0, place), Some(column))));
    hints.define(Column::Parts, "Rumpf", Some(Meaning::Parts(vec!["torso".into()])));
    let list = read("Wams\t3\tsoft\tRumpf, arms\nHut\t1\tFilz\thead", &hints);
    assert_eq!(rows(&list.items), ["Wams,3,soft,\"torso, right arm, left arm\",0,no,"]);
    assert_eq!((list.bad_rows[0].line, &list.bad_rows[0].cause), (2, &Cause::Unknown("Filz".to_owned())));
}

#[test]
fn another_languages_letter_for_a_die_is_asked_about_like_any_word() {
    let text = "Name;Damage;Type\nAxt;1T6+4;cut\nDolch;t4 stab;\nStab;viel;blunt";
    let mut hints = Hints::default();
    assert_eq!(read(text, &hints).unknown_words, [(Column::Dice, "T".to_owned())]);
    hints.define(Column::Dice, "T", Some(Meaning::Die));
    assert_eq!(rows(&read(text, &hints).items), ["Axt,1d6+4,cut,hand,no", "Dolch,1d4,stab,hand,no"]);
}

#[test]
fn the_user_overrules_a_heading_that_was_known() {
    let mut hints = Hints::default();
    hints.columns.insert((1, 2), Some(Column::Protection));
    let list = read("Name,Protection,DR,Material,Parts\nCap,120,2,soft,head", &hints);
    assert_eq!(
        (rows(&list.items), list.unknown_columns),
        (vec!["Cap,2,soft,head,0,no,".to_owned()], vec!["Protection".to_owned()])
    );
}

#[test]
fn armor_goes_on_a_groups_own_body_though_its_parts_have_stock_names() {
    let part = |id: &str, name, number| Part::new(id.into(), Name::own(name), PartKind::Limb, vec![number]);
    let spider =
        Body::new(Name::own("Spider"), "1d2".parse().unwrap(), vec![part("p1", "Head", 1), part("p2", "Abdomen", 2)]);
    let bodies = [stock_body("humanoid"), spider.clone()];
    let parts = |text: &str, hints: &Hints| {
        let list = GearList::read_with("en", text.as_bytes(), hints, &bodies).unwrap();
        (
            list.items
                .iter()
                .map(|item| item.parts().iter().map(Id::to_string).collect::<Vec<_>>().join(" "))
                .collect::<Vec<_>>(),
            list,
        )
    };
    let text = "Name;Protection;Material;Parts\nShell;4;rigid;head, abdomen\nCap;2;soft;head\nVest;2;soft;torso";
    let mut hints = Hints::default();
    assert_eq!(parts(text, &hints).0, ["p1 p2", "head", "torso"]);
    hints.body = Some(spider.id());
    let (on_the_spider, list) = parts(text, &hints);
    assert_eq!(on_the_spider, ["p1 p2", "p1", "torso"]);
    let rules = standard_but(|game| game.bodies = bodies.to_vec());
    assert_eq!(parts(&write(&rules, &list.items, "en", &spell), &Hints::default()).0, on_the_spider);
}

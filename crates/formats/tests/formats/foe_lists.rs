//! Foes from a spreadsheet.

use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{Cause, FoeList};
use gambeson_rules::games::Shipped;
use gambeson_rules::{Character, Delivery, HouseRules, Name};

fn read(text: &str) -> FoeList {
    FoeList::read("en", text.as_bytes(), &HouseRules::default()).unwrap()
}

fn summary(foe: &Character) -> String {
    let mode = |mode: &gambeson_rules::Mode| format!("{} {}", mode.dice, mode.manner.delivery == Delivery::Hand);
    let modes: Vec<String> = foe.weapons.iter().flat_map(|weapon| &weapon.modes).map(mode).collect();
    let armor: Vec<u32> = foe.pieces.iter().map(|piece| piece.value).collect();
    format!("{} {armor:?} {modes:?} {}", foe.pools(&HouseRules::default()).hit_points, foe.body.parts.len())
}

#[test]
fn the_sample_list_is_read_whole() {
    let list = read(include_str!("../../../../docs/samples/foes.csv"));
    assert_eq!((list.bad_rows, list.unknown_columns), (Vec::new(), Vec::new()));
    assert_eq!(list.foes[0].name, Name::own("Deserter"));
    assert_eq!(summary(&list.foes[0]), r#"14 [4] ["2d6 true", "1d8+2 false"] 6"#);
    assert_eq!(list.foes[1].body.name, Name::stock("four_legged"));
    assert!(list.foes.len() == 3 && list.foes.iter().all(|foe| foe.validate().is_ok()));
}

#[test]
fn a_list_in_hungarian_or_russian_reads_as_the_english_one() {
    let english = summary(&read("Name,HP,Armor,Material,Damage,Type\nOrc,20,3,soft,2d6,cut").foes[0]);
    for text in [
        "Név;ÉP;SFÉ;Anyag;Sebzés;Típus\r\nOrk;20;3;puha;2k6;vágó\r\n",
        "Враги\n\nИмя\tХиты\tБроня\tМатериал\tУрон\tТип\nОрк\t20\t3\tмягкий\t2к6\tрубящий",
    ] {
        let list = read(text);
        assert_eq!((list.bad_rows, summary(&list.foes[0])), (Vec::new(), english.clone()));
    }
}

#[test]
fn a_list_needs_no_types_and_may_give_averages_and_one_name_to_two_foes() {
    let list = read("Monster,Health,Armor,Damage\nGuard,15.0,2,1d12\nGuard,30,,4 (1d4+2) stab");
    assert_eq!(
        Vec::from_iter(list.foes.iter().map(summary)),
        [r#"15 [2] ["1d12 true"] 6"#, r#"30 [] ["1d4+2 true"] 6"#]
    );
    assert_eq!(list.foes[1].name, Name::own("Guard (30)"));
}

#[test]
fn a_row_that_adds_up_the_others_is_no_foe() {
    for sum in ["Total,32,,", "TOTAL:,32,,", "Összesen,32,,", "Итого,32,,"] {
        let list = read(&format!("Name,HP,Weapon,Damage\nOrc,20,Axe,2d6\nSum,12,Abacus,1d4\n{sum}"));
        assert_eq!(Vec::from_iter(list.foes.into_iter().map(|foe| foe.name)), ["Orc", "Sum"].map(Name::own));
        assert_eq!(list.bad_rows, []);
    }
}

#[test]
fn a_bad_row_is_named_and_left_out() {
    let list = read(
        "Name,HP,Damage,Type,Body,Loot\nOrc,20,2d6,cut,,gold\nImp,few,1d4,cut\nOoze,9,1d4,acid\nOrc,20,2d6,cut\nEel,4,,,fish\n,4",
    );
    let faults: Vec<_> = list.bad_rows.iter().map(|row| (row.line, row.column.as_str())).collect();
    assert_eq!(faults, [(3, "HP"), (4, "Type"), (5, "Name"), (6, "Body"), (7, "Name")]);
    assert_eq!((list.foes.len(), list.unknown_columns), (1, vec!["Loot".to_owned()]));
    assert_eq!((&list.bad_rows[1].cause, &list.bad_rows[2].cause), (&Cause::Unknown("acid".into()), &Cause::Repeated));
}

#[test]
fn what_is_no_list_of_foes_is_refused() {
    let refusal = |text: &str| FoeList::read("en", text.as_bytes(), &HouseRules::default()).err();
    assert_eq!([refusal(" \n"), refusal("Name,Damage\nAxe,2d6")], [Some(ReadError::Empty), Some(ReadError::NoHeader)]);
}

#[test]
fn in_each_game_a_foe_has_the_hit_points_of_its_row() {
    for game in Shipped::ALL.iter().filter(|game| game.id != "mythras") {
        let rules = game.rules().unwrap();
        let list = FoeList::read("en", b"Name,Hit points\nThug,23", &rules).unwrap();
        assert_eq!(list.foes[0].pools(&rules).hit_points, 23, "{}", game.id);
    }
}

use crate::support::*;
use gambeson_formats::{Parcel, ReadError, Scope};
use gambeson_rules::play::*;
use gambeson_rules::*;

#[test]
fn a_link_opens_however_a_chat_app_passed_it_on() {
    let link = format!("https://example.org/app/{}", ilona().link().unwrap());
    let lines: Vec<&str> = link.as_bytes().chunks(26).map(|line| str::from_utf8(line).unwrap()).collect();
    let escaped = link.replace('#', "%23").replace('/', "%2F");
    for form in [
        format!("{link}."),
        format!("Here she is: {link} — have fun, Győző!"),
        format!("<{link}>"),
        format!("[Ilona]({link})"),
        lines.join("\r\n"),
        lines.join("\n> "),
        lines.join("%0A"),
        lines.join("\u{200b}"),
        link.to_lowercase(),
        link.replace('#', "?utm_source=chat#"),
        format!("https://out.example/?u={escaped}&h=AT0"),
        format!("https://out.example/?u={}", escaped.replace('%', "%25")),
    ] {
        assert!(read(&form) == Ok(ilona()), "{form}");
    }
}

#[test]
fn each_kind_of_bad_link_has_its_own_cause() {
    let link = ilona().link().unwrap();
    assert_eq!(read(&link[..link.len() / 2]), Err(ReadError::CutShort));
    assert_eq!(read("https://example.org/#/open/"), Err(ReadError::CutShort));
    assert_eq!(read(&format!("{}000000", &link[..link.len() - 6])), Err(ReadError::Garbled));
    assert_eq!(read(&link.replace("/1/", "/3/")), Err(ReadError::Newer(3)));
    assert_eq!(read("https://example.org/#/sheet"), Err(ReadError::Foreign));
}

#[test]
fn each_ready_character_is_short_enough_to_scan_well() {
    for character in catalogue::characters() {
        let world = World::from_iter([("0123456789abcdef".into(), Record::Character(character.into()))]);
        let link =
            Parcel::of(Scope::Character, &world, &["0123456789abcdef".into()], 1_800_000_000_000).link().unwrap();
        assert!(link.len() < 600, "{}", link.len());
    }
}

#[test]
fn what_could_not_be_opened_is_not_made_a_link() {
    let mut wordy = catalogue::blank(Name::own("Bard"), stock_body("humanoid"), &HouseRules::default());
    wordy.notes = "la".repeat(10_000);
    let world: World =
        (0..60).map(|id| (id.to_string().as_str().into(), Record::Character(wordy.clone().into()))).collect();
    assert_eq!(Parcel::of(Scope::Everything, &world, &[], 0).link(), Err(ReadError::TooLarge(1_000_000)));
}

#[test]
fn a_link_opens_whatever_the_number_of_digits_after_it() {
    let link = ilona().link().unwrap();
    for count in 0..=8 {
        assert!(read(&format!("{link} {}", "v".repeat(count))) == Ok(ilona()), "{count}");
    }
}

#[test]
fn a_link_of_house_rules_fits_a_qr_code() {
    let length = |rules: HouseRules| {
        let parcel = Parcel::of(Scope::Invitation, &World::sample_of(&rules), &[], 1_800_000_000_000);
        let link = parcel.link().unwrap();
        assert!(read(&link) == Ok(parcel));
        link.len()
    };
    let own = standard_but(|game| {
        on_a_d10(game);
        game.set_option("wound_levels", Setting::Switch(true));
        game.set_option("bruising", Setting::Switch(false));
        game.set_table("layering", &[(0, 4), (6, 2), (12, 0)]);
        game.attributes.push(Attribute::new("x1".into(), Name::own("Luck")));
        game.skills.push(Skill::new("x2".into(), Name::own("Flails"), None));
    });
    let lengths = [HouseRules::default(), own].map(length);
    assert!(lengths[0] < 600 && lengths[1] < 1_000, "{lengths:?}");
}

/// Every link with rules depends on these bytes, so they never change once they are released.
#[test]
#[ignore = "it writes the preamble of links with rules"]
fn write_missing_preamble() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/link_preamble_rules.txt");
    if std::fs::read(path).unwrap().trim_ascii().is_empty() {
        std::fs::write(path, gambeson_formats::wire::write(&HouseRules::default()) + "\n").unwrap();
    }
}

#[test]
fn an_invitation_with_changed_rules_and_two_characters_fits_a_qr_code() {
    let mut world = World::sample_of(&standard_but(|game| game.held_person = 12));
    let ids = [Id::from("a"), Id::from("b")];
    for (id, sheet) in ids.iter().zip(catalogue::characters().into_iter().skip(1)) {
        world.set(id, Some(Record::Character(sheet.into())));
    }
    let parcel = Parcel::of(Scope::Invitation, &world, &ids, 1_800_000_000_000);
    let link = parcel.link().unwrap();
    assert!(link.len() < 1_300, "{}", link.len());
    assert_eq!(read(&link[..link.len() / 8]), Err(ReadError::CutShort));
    assert!(read(&link) == Ok(parcel));
}

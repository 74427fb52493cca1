//! A save, a backup and a link of each format. They never change, and each must open in every later release.

use crate::support::*;
use gambeson_formats::{Parcel, VERSION};
use gambeson_rules::Name;
use gambeson_rules::play::World;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/formats/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).expect(name)
}

#[test]
fn each_format_opens_whole() {
    for version in 1..=VERSION {
        let open = |kind| Parcel::read(&fixture(&format!("{version}-{kind}"))).unwrap();
        let (save, backup, link) = (open("save.json"), open("backup.json"), open("link.txt"));
        assert_eq!((save.unreadable, &save.world, save.log.len()), (0, &backup.world, backup.log.len()));
        assert!(backup.log.len() > 10 && backup.world.fights().count() == 1);
        let ilona = backup.world.character(&World::SAMPLE.into()).unwrap();
        assert_eq!((&ilona.name, ilona.effects.bleeding, ilona.effects.arrows.len()), (&Name::stock("ilona"), 2, 1));
        assert_eq!(link.world.character(&World::SAMPLE.into()), Ok(ilona));
        Device::new().import(&backup);
    }
}

//! The crate's rooms: each imports only from those below it, and none outgrows its place.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up.
const ROOMS: [&str; 19] = [
    "basics",
    "dice",
    "script",
    "game",
    "library",
    "hit",
    "sheet",
    "merge",
    "map",
    "attack",
    "fight",
    "world",
    "journal",
    "odds",
    "group_turn",
    "arena",
    "forecast",
    "samples",
    "question",
];
const MOST_FILES: usize = 20;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each path in `code` that leaves `room` for anything but a lower room. `depth` is how many `super` reach the root.
///
/// A name that the root re-exports could be from any room, so it is a fault too.
fn faults(room: &str, depth: usize, code: &str) -> Vec<String> {
    let allowed = &ROOMS[..=ROOMS.iter().position(|other| *other == room).unwrap()];
    let mut faults = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for start in ["crate::".to_owned(), "super::".repeat(depth)] {
            for rest in line.split(&start).skip(1) {
                let next: String = rest.chars().take_while(|sign| sign.is_alphanumeric() || *sign == '_').collect();
                faults.extend((!allowed.contains(&next.as_str())).then(|| line.trim().to_owned()));
            }
        }
    }
    faults
}

#[test]
fn no_room_imports_upward_or_has_too_many_files() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut counted = 0;
    for room in ROOMS {
        let files = files_in(&source.join(room));
        assert!(files.len() <= MOST_FILES, "{room} has {} files", files.len());
        counted += files.len();
        for file in files {
            let depth =
                file.strip_prefix(&source).unwrap().components().count() - usize::from(file.ends_with("mod.rs"));
            assert_eq!(faults(room, depth, &fs::read_to_string(&file).unwrap()), [""; 0], "in {}", file.display());
        }
    }
    assert_eq!(files_in(&source).len(), counted + 1, "only lib.rs stands outside the rooms");
}

#[test]
fn each_way_upward_is_noticed() {
    for code in [
        "use crate::world::World;",
        "use crate::World;",
        "use crate::{game::Body, world::World};",
        "super::super::fight::f()",
    ] {
        assert_eq!(faults("sheet", 2, code), [code]);
    }
    assert_eq!(faults("sheet", 2, "use crate::game::Body;\nuse super::Gear;\n/// [`crate::play::World`]"), [""; 0]);
}

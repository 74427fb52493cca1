//! Keeps the published schemas true to the saved types, and those of released formats as they were.

use crate::VERSION;
use crate::file::Envelope;
use crate::save::{Meta, TypedNotes};
use gambeson_rules::play::Entry;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

/// The SHA-256 of the schema of each released format, from format 1 on. A release adds its own, and none ever changes.
const RELEASED: &[&str] = &[
    "6c945bef02e1db99a392870539308c3c1cbd0ff0246cdad6ca58941487c6b44c",
    "2c761084fc710db6d9e193df9bcdb1ade3f0cb91e2319943b560b9d5df135c0d",
    "416c56153afdf6743a8e8fcbb2b7667ab65b32ee533e319d12929754468d83ce",
];

#[derive(Debug, PartialEq, thiserror::Error)]
enum Fault {
    #[error("format {0} is past, so RELEASED must have the digest of its schema")]
    NotPinned(u32),
    #[error("the schema of format {0} is released, and its file is missing or has changed")]
    FileChanged(u32),
    #[error("a saved type has changed, and format {0} is released: raise VERSION, and add a migration")]
    NeedsNewVersion(u32),
    #[error("a saved type has changed: run this test with WRITE_SCHEMA=1")]
    OutOfDate,
}

/// A folder of schemas, and what is known of their formats.
struct Published<'a> {
    folder: &'a Path,
    current: u32,
    released: &'a [&'a str],
}

impl Published<'_> {
    fn path(&self, version: u32) -> PathBuf {
        if version == self.current {
            self.folder.join("backup.schema.json")
        } else {
            self.folder.join(format!("backup-{version}.schema.json"))
        }
    }

    /// Git may have given the file other line ends.
    fn text(&self, version: u32) -> String {
        fs::read_to_string(self.path(version)).unwrap_or_default().replace("\r\n", "\n")
    }

    /// Compares the current schema with that of the `types`. If asked, it writes one that is not released.
    fn check(&self, types: &Value, write: bool) -> Result<(), Fault> {
        let last_released = self.released.len() as u32;
        if last_released + 1 < self.current {
            return Err(Fault::NotPinned(last_released + 1));
        }
        for (version, pinned) in (1..).zip(self.released) {
            if digest(&self.text(version)) != *pinned {
                return Err(Fault::FileChanged(version));
            }
        }
        let is_released = self.current <= last_released;
        if write && !is_released {
            fs::write(self.path(self.current), format!("{types:#}\n")).expect("the schema cannot be written");
        }
        let published: Value = serde_json::from_str(&self.text(self.current)).unwrap_or_default();
        if without_descriptions(&published) == without_descriptions(types) {
            Ok(())
        } else if is_released {
            Err(Fault::NeedsNewVersion(self.current))
        } else {
            Err(Fault::OutOfDate)
        }
    }
}

/// A file's schema, whose definitions also hold the rows that only the save has.
fn schema_of_types() -> Value {
    let mut generator = schemars::SchemaGenerator::default();
    generator.subschema_for::<Meta>();
    generator.subschema_for::<Entry>();
    generator.subschema_for::<TypedNotes>();
    generator.subschema_for::<crate::import::versions::Versions>();
    generator.into_root_schema_for::<Envelope>().to_value()
}

fn digest(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

/// A better doc comment is no new format. A field that is named `description` has an object here, and stays.
fn without_descriptions(schema: &Value) -> Value {
    match schema {
        Value::Object(members) => {
            let kept = members.iter().filter(|(key, value)| !(*key == "description" && value.is_string()));
            kept.map(|(key, value)| (key.clone(), without_descriptions(value))).collect()
        }
        Value::Array(items) => items.iter().map(without_descriptions).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs"));
    let published = Published { folder, current: VERSION, released: RELEASED };
    let types = schema_of_types();
    if let Err(fault) = published.check(&types, std::env::var_os("WRITE_SCHEMA").is_some()) {
        panic!("{fault}. See \"Changing the format\" in docs/developing.md");
    }
}

#[test]
fn every_saved_type_refuses_unknown_fields() {
    fn check(schema: &Value) {
        if schema.get("properties").is_some() {
            assert!(schema["additionalProperties"] == false, "deny_unknown_fields is missing from {schema}");
        }
        match schema {
            Value::Object(members) => members.values().for_each(check),
            Value::Array(items) => items.iter().for_each(check),
            _ => {}
        }
    }
    check(&schema_of_types());
}

#[test]
fn a_schema_can_be_written_until_it_is_released_and_never_after() {
    let folder = &std::env::temp_dir().join(format!("gambeson-schemas-{}", std::process::id()));
    fs::create_dir_all(folder).unwrap();
    let types = json!({"description": "A sword", "properties": {"edge": {"type": "integer"}}});
    let reworded = json!({"description": "A blade", "properties": {"edge": {"type": "integer"}}});
    let retyped = json!({"description": "A sword", "properties": {"edge": {"type": "string"}}});
    let grown = json!({"properties": {"edge": {"type": "integer"}, "description": {"type": "string"}}});

    let draft = Published { folder, current: 1, released: &[] };
    assert_eq!(draft.check(&retyped, true), Ok(()));
    assert_eq!(draft.check(&types, false), Err(Fault::OutOfDate));
    assert_eq!(draft.check(&types, true), Ok(()));

    let frozen = draft.text(1);
    let pinned = digest(&frozen);
    let release = Published { released: &[&pinned], ..draft };
    for write in [false, true] {
        assert_eq!(release.check(&types, write), Ok(()));
        assert_eq!(release.check(&reworded, write), Ok(()));
        assert_eq!(release.check(&retyped, write), Err(Fault::NeedsNewVersion(1)));
        assert_eq!(release.check(&grown, write), Err(Fault::NeedsNewVersion(1)));
        assert_eq!(release.text(1), frozen);
    }

    // The next version is not written until the released one is safe in a file of its own.
    let next = Published { current: 2, ..release };
    assert_eq!(next.check(&retyped, true), Err(Fault::FileChanged(1)));
    fs::copy(release.path(1), next.path(1)).unwrap();
    assert_eq!(next.check(&retyped, true), Ok(()));
    assert_eq!(next.text(1), frozen);

    assert_eq!(Published { released: &[], ..next }.check(&retyped, true), Err(Fault::NotPinned(1)));
    fs::write(next.path(1), frozen + " ").unwrap();
    assert_eq!(next.check(&retyped, true), Err(Fault::FileChanged(1)));
    fs::remove_dir_all(folder).unwrap();
}

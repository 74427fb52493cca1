//! A list of gear or of foes. Each item that is read can be written, and read back the same.

use crate::seeds::file;
use gambeson_formats::gear_list::{FoeList, GearList, write};
use gambeson_rules::HouseRules;
use gambeson_rules::play::Gear;
use gambeson_rules::{Id, Name};

pub fn run(bytes: &[u8]) {
    if let Ok(list) = FoeList::read("en", bytes, &HouseRules::default()) {
        list.foes.iter().for_each(|foe| assert_eq!(foe.validate(), Ok(())));
    }
    let Ok(list) = GearList::read(bytes, None, &[]) else { return };
    let spell = |name: &Name| if let Name::Own(text) = name { text.clone() } else { String::new() };
    let again = |item: &Gear| {
        let text =
            write(&HouseRules::default(), std::slice::from_ref(item), ["en", "hu", "ru"][bytes.len() % 3], &spell);
        GearList::read(text.as_bytes(), None, &[]).ok()?.items.pop().map(|item| item.copy(Id::default()))
    };
    for item in &list.items {
        assert_eq!((item.validate(), again(item)), (Ok(()), Some(item.copy(Id::default()))));
    }
}

pub fn seeds() -> Vec<String> {
    ["weapons", "armor", "foes"].map(|name| file(&format!("docs/samples/{name}.csv"))).into()
}

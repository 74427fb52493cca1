//! A table's link, as it is and as the JSON inside it. One that is let in must be good for a knock.

use gambeson_live::{Invitation, Reach, Relay, RelayAddress, Seat};
use gambeson_rules::Name;
use gambeson_rules::play::{Table, World};
use serde_json::json;

fn knock_with(link: &str) {
    let Ok(invitation) = Invitation::read(link) else { return };
    assert_eq!(Invitation::read(&invitation.link()).as_ref(), Ok(&invitation));
    let address = invitation.relays.first().and_then(|relay| RelayAddress::read(relay)).expect("a link has a relay");
    let mut seat = Seat::knock(invitation, Name::own("Vera"), &[], 0, &mut || 7);
    let write = seat.work(&mut Table::new(World::default()), 0).expect("a knock is saved");
    let mut seat = Seat::read(&write.row, 1).expect("a saved knock is read back");

    let mut relay = Relay::new(address, &seat.topic());
    relay.begin(0, &mut || 7);
    relay.receive(&[0x20, 2, 0, 0, 0x90, 3, 0, 1, 0], 0);
    let probe = relay.outgoing(0).pop().unwrap_or_default();
    relay.receive(&probe, 0);
    seat.send(0, &mut || 7).iter().for_each(|message| relay.publish(message));
    assert_eq!(relay.reach(), Reach::Ready, "MQTT takes the table's topics and its login");
}

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    knock_with(text);
    if let Ok(json) = serde_json::from_str::<serde_json::Value>(text) {
        knock_with(&gambeson_formats::wire::link("#/join/", &json));
    }
}

pub fn seeds() -> Vec<String> {
    let (key, name) = ("A".repeat(43), json!({ "own": "Thursday" }));
    vec![json!({ "table": "t", "name": name, "master": key, "secret": "s", "relays": ["ws://a/"] }).to_string()]
}

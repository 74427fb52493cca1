//! MQTT, against bytes written out from its specification.

use gambeson_live::{Message, Relay};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 5] = [0x90, 3, 0, 1, 0];

fn ready() -> Relay {
    let mut relay = Relay::new("t", 0, &mut || 7);
    relay.receive(&[&ACCEPTED[..], &SUBSCRIBED].concat(), 0);
    relay
}

#[test]
fn it_connects_with_a_clean_session_and_publishes_unretained() {
    let mut relay = ready();
    relay.publish(&Message { topic: "u".to_owned(), bytes: vec![9] });
    let packets = relay.outgoing(0);
    assert_eq!(packets[0][2..10], *b"\0\x04MQTT\x04\x02");
    assert_eq!(packets[1..], [b"\x82\x06\0\x01\0\x01t\0".to_vec(), b"\x30\x04\0\x01u\x09".to_vec()]);
}

#[test]
fn a_message_may_be_split_over_frames_or_share_one() {
    let mut relay = ready();
    assert_eq!(relay.receive(b"\x30\x04\0\x01t\x01\x30\x04\0", 0), [[1]]);
    assert_eq!(relay.receive(b"\x01t\x02", 0), [[2]]);
}

#[test]
fn a_refusal_a_huge_packet_or_silence_ends_the_connection() {
    let mut refused = Relay::new("t", 0, &mut || 7);
    refused.receive(&[0x20, 2, 0, 5], 0);
    let mut flooded = ready();
    flooded.receive(&[0x30, 0xff, 0xff, 0xff, 0x7f], 0);
    assert!(refused.is_dead(0) && flooded.is_dead(0));

    let mut silent = ready();
    assert_eq!(silent.outgoing(9_000).pop(), Some(vec![0xc0, 0]));
    assert!(!silent.is_dead(10_000) && silent.is_dead(18_000));
}

#[test]
fn one_who_only_listens_still_speaks_within_the_keep_alive() {
    let mut relay = ready();
    let keep_alive = u64::from(relay.outgoing(0)[0][11]) * 1_000;
    let mut pings = Vec::new();
    for now in (4_000..keep_alive).step_by(4_000) {
        relay.receive(b"\x30\x04\0\x01t\x01", now);
        pings.extend(relay.outgoing(now).into_iter().map(|packet| (now, packet)));
    }
    assert_eq!(pings, [52_000, 104_000].map(|time| (time, vec![0xc0, 0])));
}

#[test]
fn a_malformed_packet_ends_the_connection() {
    let mut relay = ready();
    assert!(relay.receive(b"\x30\x03\0\x09t", 0).is_empty());
    assert!(relay.is_dead(0));
}

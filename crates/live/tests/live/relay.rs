//! MQTT, against bytes written out from its specification.

use gambeson_live::{Login, Message, Reach, Relay, RelayAddress};

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const SUBSCRIBED: [u8; 5] = [0x90, 3, 0, 1, 0];

fn begun(address: &str) -> Relay {
    let mut relay = Relay::new(RelayAddress::read(address).unwrap(), "t");
    assert!(relay.begin(0, &mut || 7));
    relay
}

/// A broker that passes on what is published. Gives all that it was sent.
fn serve(relay: &mut Relay, now: u64) -> Vec<Vec<u8>> {
    let packets = relay.outgoing(now);
    for packet in &packets {
        let answer = [(0x10, &ACCEPTED[..]), (0x82, &SUBSCRIBED), (0x30, packet)]
            .into_iter()
            .find(|(kind, _)| *kind == packet[0]);
        relay.receive(answer.map_or(&[], |(_, answer)| answer), now);
    }
    packets
}

fn ready() -> Relay {
    let mut relay = begun("ws://relay");
    (0..3).for_each(|_| _ = serve(&mut relay, 0));
    assert_eq!(relay.reach(), Reach::Ready);
    relay
}

#[test]
fn it_connects_with_a_clean_session_tests_the_relay_and_publishes_unretained() {
    let mut relay = begun("ws://relay");
    assert_eq!(serve(&mut relay, 0)[0][2..10], *b"\0\x04MQTT\x04\x02");
    assert_eq!((serve(&mut relay, 0), relay.reach()), (vec![b"\x82\x06\0\x01\0\x01t\0".to_vec()], Reach::Trying));
    assert!(serve(&mut relay, 0)[0].starts_with(b"\x30\x0b\0\x01t"));
    relay.publish(&Message { topic: "u".to_owned(), bytes: vec![9] });
    assert_eq!(relay.outgoing(0), [b"\x30\x04\0\x01u\x09"]);
}

#[test]
fn a_message_may_be_split_over_frames_or_share_one() {
    let mut relay = ready();
    assert_eq!(relay.receive(b"\x30\x04\0\x01t\x01\x30\x04\0", 0), [[1]]);
    assert_eq!(relay.receive(b"\x01t\x02", 0), [[2]]);
}

#[test]
fn a_packet_that_is_huge_malformed_or_retained_is_passed_over_and_a_retained_one_is_cleared() {
    let mut relay = ready();
    let huge = [&b"\x31\x80\x80\x40"[..], &[0; 1 << 20]].concat();
    let stream = [&huge[..], b"\x30\x03\0\x09t", b"\x31\x04\0\x01t\x01", b"\x30\x04\0\x01t\x02"].concat();
    let messages: Vec<Vec<u8>> = stream.chunks(3_001).flat_map(|frame| relay.receive(frame, 0)).collect();
    assert_eq!((messages, relay.keeps(false, 0)), (vec![vec![2]], true));
    assert_eq!(relay.outgoing(0), [b"\x31\x03\0\x01t"]);
}

#[test]
fn a_relay_that_swallows_what_it_is_sent_is_given_up_within_15_seconds() {
    let mut relay = ready();
    let given_up = (0..60_000).step_by(250).find(|&now| {
        relay.publish(&Message { topic: "u".to_owned(), bytes: vec![0; 200] });
        relay.outgoing(now);
        relay.receive(b"\x30\x04\0\x01t\x01", now);
        !relay.keeps(false, now)
    });
    assert!(given_up.is_some_and(|now| now <= 14_000 && relay.begin(now, &mut || 7)), "{given_up:?}");

    let mut deaf = begun("ws://relay");
    (0..2).for_each(|_| _ = serve(&mut deaf, 0));
    assert_eq!((deaf.keeps(false, 8_000), deaf.reach()), (false, Reach::Silent));
}

#[test]
fn an_answer_may_wait_behind_a_long_letter_on_a_slow_line() {
    let mut relay = ready();
    relay.publish(&Message { topic: "u".to_owned(), bytes: vec![0; 160_000] });
    relay.outgoing(5_000);
    assert!(relay.keeps(false, 5_000 + 3_000 + 160_000 / 8));
}

#[test]
fn a_relay_that_is_down_is_tried_ever_less_often_and_at_once_when_the_page_wakes() {
    let mut relay = ready();
    let tries = |relay: &mut Relay, times: std::ops::Range<u64>| {
        times.step_by(250).filter(|&now| !relay.keeps(true, now) && relay.begin(now, &mut || 7)).count()
    };
    assert!((4..=8).contains(&tries(&mut relay, 20_000..24_000)));
    assert!((5..=12).contains(&tries(&mut relay, 24_000..140_000)));
    assert!(!relay.keeps(true, 140_000) && !relay.begin(140_000, &mut || 7));
    relay.start_over();
    assert!(relay.begin(140_000, &mut || 7));
}

#[test]
fn a_relay_that_drops_a_few_times_is_tried_again_at_once_and_one_that_keeps_dropping_is_not() {
    let mut relay = ready();
    let mut now = 0;
    let pauses = [(); 9].map(|()| {
        now += 1_000;
        let dropped = now;
        while relay.keeps(true, now) || !relay.begin(now, &mut || 7) {
            now += 250;
        }
        (0..3).for_each(|_| _ = serve(&mut relay, now));
        now - dropped
    });
    assert!(pauses[..5] == [0; 5] && pauses[8] > 0, "{pauses:?}");
}

#[test]
fn a_login_travels_in_the_address_and_a_wrong_one_says_so() {
    let login = Login { user: "me@home".to_owned(), password: "a:b/ő #".to_owned() };
    let address = RelayAddress { url: "wss://relay:8884/mqtt".to_owned(), login: Some(login) };
    assert_eq!(RelayAddress::read(&address.text()), Some(address.clone()));
    let mut relay = begun(&address.text());
    assert!(relay.outgoing(0)[0].ends_with("\0\x07me@home\0\x08a:b/ő #".as_bytes()));
    relay.receive(&[0x20, 2, 0, 5], 0);
    assert_eq!((relay.keeps(true, 0), relay.reach()), (false, Reach::WrongLogin));
}

#[test]
fn only_a_plain_socket_to_another_computer_is_out_of_an_https_pages_reach() {
    let is_insecure = |text| RelayAddress::read(text).unwrap().is_insecure();
    assert_eq!(["ws://192.168.1.5:8080/mqtt", "ws://localhost.example"].map(is_insecure), [true; 2]);
    assert_eq!(["wss://relay", "ws://localhost:8080/mqtt", "ws://127.0.0.1"].map(is_insecure), [false; 3]);
    assert_eq!(["http://relay", "ws://", "ws://me@/mqtt", "ws://a b"].map(RelayAddress::read), [const { None }; 4]);
}

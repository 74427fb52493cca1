//! One connection to an MQTT broker, as bytes in and bytes out. It asks the broker to remember nothing.

use crate::keys::random_id;
use crate::{Message, Random, limits};
use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{PacketBuildResult, PacketBuilder, PacketData};
use mqtt_protocol_core::mqtt::packet::v3_1_1::{Connack, Connect, Pingreq, Publish, Subscribe};
use mqtt_protocol_core::mqtt::packet::{PacketType, SubEntry, SubOpts};
use mqtt_protocol_core::mqtt::result_code::{ConnectReturnCode, MqttError};

/// Long, since a browser runs a hidden tab's timers only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
const PING_AFTER: u64 = 8_000;
/// The broker counts only what it is sent, however much it sends. With a late timer this is still in time.
const SPEAK_AFTER: u64 = 50_000;
/// Without an answer for this long, the socket is dead however it looks.
const PATIENCE: u64 = 8_000;
/// Room for a topic, and for a message that is over the limit by a little.
const LARGEST_PACKET: u32 = 4 * limits::MESSAGE as u32;

pub struct Relay {
    topic: String,
    framing: PacketBuilder,
    outgoing: Vec<Vec<u8>>,
    is_ready: bool,
    is_broken: bool,
    heard: u64,
    spoke: u64,
    /// Since when an answer is awaited.
    asked: Option<u64>,
}

impl Relay {
    /// For a socket that is being opened, to listen on `topic`.
    pub fn new(topic: &str, now: u64, random: Random) -> Self {
        let mut relay = Self {
            topic: topic.to_owned(),
            framing: PacketBuilder::with_maximum_packet_size(LARGEST_PACKET),
            outgoing: Vec::new(),
            is_ready: false,
            is_broken: false,
            heard: now,
            spoke: now,
            asked: Some(now),
        };
        // Every broker takes an id of 23 signs.
        let connect = Connect::builder().client_id(&random_id(random).as_str()[..23]);
        let connect = connect.and_then(|it| it.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS).build());
        relay.queue(connect.map(|packet| packet.to_continuous_buffer()));
        relay
    }

    fn queue(&mut self, packet: Result<Vec<u8>, MqttError>) {
        self.is_broken |= packet.is_err();
        self.outgoing.extend(packet);
    }

    /// Whether the broker has confirmed that it passes our messages on to us.
    pub fn is_ready(&self) -> bool {
        self.is_ready && !self.is_broken
    }

    /// Whether the socket should be replaced.
    pub fn is_dead(&self, now: u64) -> bool {
        self.is_broken || self.asked.is_some_and(|asked| asked.abs_diff(now) > PATIENCE)
    }

    /// Takes bytes from the socket, and gives the messages that they complete.
    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        let mut cursor = Cursor::new(bytes);
        while !self.is_broken && !cursor.remaining_slice().is_empty() {
            let packet = match self.framing.feed(&mut cursor) {
                PacketBuildResult::Complete(packet) => packet,
                PacketBuildResult::Incomplete => break,
                PacketBuildResult::Error(_) => {
                    self.is_broken = true;
                    break;
                }
            };
            match (PacketType::try_from(packet.packet_type()), &packet.data) {
                (Ok(PacketType::Connack), data) => self.subscribe(data.as_slice()),
                (Ok(PacketType::Suback), data) => self.is_ready = data.as_slice().last() == Some(&0),
                (_, PacketData::Publish(data)) => {
                    let publish = Publish::parse(packet.flags(), data.clone());
                    self.is_broken |= publish.is_err();
                    messages.extend(publish.map(|(publish, _)| publish.payload().as_slice().to_vec()));
                }
                _ => {}
            }
        }
        if self.is_ready {
            self.heard = now;
            self.asked = None;
        }
        messages
    }

    fn subscribe(&mut self, connack: &[u8]) {
        self.is_broken |= !Connack::parse(connack).is_ok_and(|(it, _)| it.return_code() == ConnectReturnCode::Accepted);
        let entry = SubEntry::new(self.topic.as_str(), SubOpts::new());
        let subscribe = entry.and_then(|entry| Subscribe::builder().packet_id(1_u16).entries(vec![entry]).build());
        self.queue(subscribe.map(|packet| packet.to_continuous_buffer()));
    }

    /// It is dropped unless the relay is ready, as any message may be.
    pub fn publish(&mut self, Message { topic, bytes }: &Message) {
        if self.is_ready() {
            let publish = Publish::builder().topic_name(topic.as_str()).and_then(|it| it.payload(&bytes[..]).build());
            self.queue(publish.map(|packet| packet.to_continuous_buffer()));
        }
    }

    /// What to write to the socket once it is open, a packet to a frame.
    pub fn outgoing(&mut self, now: u64) -> Vec<Vec<u8>> {
        let is_due = self.heard.abs_diff(now) > PING_AFTER || self.spoke.abs_diff(now) > SPEAK_AFTER;
        if self.asked.is_none() && is_due {
            self.asked = Some(now);
            self.outgoing.push(Pingreq::new().to_continuous_buffer());
        }
        if !self.outgoing.is_empty() {
            self.spoke = now;
        }
        std::mem::take(&mut self.outgoing)
    }
}

//! One connection to an MQTT broker, as bytes in and bytes out. It asks the broker to remember nothing, and trusts it
//! only as long as a message to itself comes back.

use super::packets::{Packet, Packets};
use super::{Login, Reach};
use crate::Random;
use crate::keys::{random_bytes, random_id};
use mqtt_protocol_core::mqtt::packet::v3_1_1::{Connack, Connect, Publish, Subscribe};
use mqtt_protocol_core::mqtt::packet::{PacketType, SubEntry, SubOpts};
use mqtt_protocol_core::mqtt::result_code::{ConnectReturnCode, MqttError};

/// Long, since a browser runs a hidden tab's timers only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
const PROBE_AFTER: u64 = 5_000;
/// For one round trip.
const PATIENCE: u64 = 7_000;
/// For the several round trips of TCP, TLS and the WebSocket, and the broker's first answer.
const PATIENCE_TO_OPEN: u64 = 25_000;
/// Bytes in a millisecond on the slowest line. An answer may wait behind all that is under way.
const SLOWEST: usize = 4;
const RETAINED: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Connecting,
    /// No probe has come back yet.
    Subscribing,
    Ready,
    Failed(Reach),
}

pub(super) struct Session {
    topic: String,
    stage: Stage,
    packets: Packets,
    outgoing: Vec<Vec<u8>>,
    /// The one that is under way, or is next.
    probe: u64,
    probed: u64,
    /// By when an answer is due, if one is awaited.
    deadline: Option<u64>,
    /// Published since the last probe.
    unconfirmed: usize,
    has_cleared: bool,
}

impl Session {
    pub fn new(topic: &str, login: Option<&Login>, now: u64, random: Random) -> Self {
        let mut session = Self {
            topic: topic.to_owned(),
            stage: Stage::Connecting,
            packets: Packets::default(),
            outgoing: Vec::new(),
            probe: u64::from_le_bytes(random_bytes(random)),
            probed: now,
            deadline: Some(now + PATIENCE_TO_OPEN),
            unconfirmed: 0,
            has_cleared: false,
        };
        // Every broker takes an id of 23 signs.
        let mut connect = Connect::builder().client_id(&random_id(random).as_str()[..23]);
        if let Some(Login { user, password }) = login {
            connect = connect.and_then(|it| it.user_name(user.as_str())?.password(password.as_bytes().to_vec()));
        }
        let connect = connect.and_then(|it| it.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS).build());
        session.queue(connect.map(|packet| packet.to_continuous_buffer()));
        session
    }

    fn queue(&mut self, packet: Result<Vec<u8>, MqttError>) {
        match packet {
            Ok(packet) => self.outgoing.push(packet),
            Err(_) => self.stage = Stage::Failed(Reach::Unreachable),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    /// Why the socket should be given up, if it should.
    pub fn trouble(&self, is_closed: bool, now: u64) -> Option<Reach> {
        match self.stage {
            Stage::Failed(why) => Some(why),
            _ if !is_closed && self.deadline.is_none_or(|deadline| now <= deadline) => None,
            Stage::Subscribing => Some(Reach::Silent),
            Stage::Connecting | Stage::Ready => Some(Reach::Unreachable),
        }
    }

    /// Takes bytes from the socket, and gives the messages that they complete.
    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Vec<Vec<u8>> {
        self.deadline = self.deadline.map(|deadline| deadline + (bytes.len() / SLOWEST) as u64);
        let Some(packets) = self.packets.feed(bytes) else {
            self.stage = Stage::Failed(Reach::Unreachable);
            return Vec::new();
        };
        packets.into_iter().filter_map(|packet| self.take(packet, now)).collect()
    }

    fn take(&mut self, Packet { first_byte, body }: Packet, now: u64) -> Option<Vec<u8>> {
        match (PacketType::try_from(first_byte >> 4).ok()?, self.stage) {
            (_, Stage::Failed(_)) => {}
            (PacketType::Connack, Stage::Connecting) => self.subscribe(&body?, now),
            (PacketType::Suback, Stage::Subscribing) if body.as_ref()?.last() == Some(&0) => self.send_probe(now),
            (PacketType::Suback, _) => self.stage = Stage::Failed(Reach::Silent),

            (PacketType::Publish, _) if first_byte & RETAINED != 0 => self.clear_retained(),
            (PacketType::Publish, _) => {
                let (publish, _) = Publish::parse(first_byte & 0x0f, body?.into()).ok()?;
                let message = publish.payload().as_slice();
                if message != self.probe.to_le_bytes() {
                    return Some(message.to_vec());
                }
                (self.stage, self.deadline, self.probe) = (Stage::Ready, None, self.probe.wrapping_add(1));
            }
            _ => {}
        }
        None
    }

    fn subscribe(&mut self, connack: &[u8], now: u64) {
        self.stage = match Connack::parse(connack).map(|(connack, _)| connack.return_code()) {
            Ok(ConnectReturnCode::Accepted) => Stage::Subscribing,
            Ok(ConnectReturnCode::BadUserNameOrPassword | ConnectReturnCode::NotAuthorized) => {
                Stage::Failed(Reach::WrongLogin)
            }
            _ => Stage::Failed(Reach::Unreachable),
        };
        self.deadline = Some(now + PATIENCE);
        let entry = SubEntry::new(self.topic.as_str(), SubOpts::new());
        let subscribe = entry.and_then(|entry| Subscribe::builder().packet_id(1_u16).entries(vec![entry]).build());
        self.queue(subscribe.map(|packet| packet.to_continuous_buffer()));
    }

    /// None of ours is retained. An empty one takes a stranger's place, or that would come at every connection.
    fn clear_retained(&mut self) {
        if !std::mem::replace(&mut self.has_cleared, true) {
            self.queue(publication(&self.topic, &[], true));
        }
    }

    fn send_probe(&mut self, now: u64) {
        self.probed = now;
        self.deadline = Some(now + PATIENCE + (std::mem::take(&mut self.unconfirmed) / SLOWEST) as u64);
        self.queue(publication(&self.topic, &self.probe.to_le_bytes(), false));
    }

    pub fn publish(&mut self, topic: &str, bytes: &[u8]) {
        self.unconfirmed += bytes.len();
        self.queue(publication(topic, bytes, false));
    }

    /// What to write to the socket, a packet to a frame.
    pub fn outgoing(&mut self, now: u64) -> Vec<Vec<u8>> {
        if self.is_ready() && self.deadline.is_none() && now >= self.probed + PROBE_AFTER {
            self.send_probe(now);
        }
        std::mem::take(&mut self.outgoing)
    }
}

fn publication(topic: &str, bytes: &[u8], is_retained: bool) -> Result<Vec<u8>, MqttError> {
    Ok(Publish::builder().topic_name(topic)?.retain(is_retained).payload(bytes).build()?.to_continuous_buffer())
}

//! Cutting a stream into MQTT packets. The library's own framing gives up at a large one, which here is passed over.

use crate::limits;
use mqtt_protocol_core::mqtt::packet::{DecodeResult, VariableByteInteger};

/// Room for a message and its topic.
const LARGEST: usize = limits::MESSAGE + 1_024;

pub(super) struct Packet {
    pub first_byte: u8,
    /// `None` where it is too large to keep.
    pub body: Option<Vec<u8>>,
}

#[derive(Default)]
pub(super) struct Packets {
    begun: Vec<u8>,
    to_skip: usize,
}

impl Packets {
    /// The packets that these bytes complete. `None` where the stream is no MQTT.
    pub fn feed(&mut self, bytes: &[u8]) -> Option<Vec<Packet>> {
        self.begun.extend_from_slice(bytes);
        let (mut packets, mut rest) = (Vec::new(), &self.begun[..]);
        loop {
            let skipped = self.to_skip.min(rest.len());
            (self.to_skip, rest) = (self.to_skip - skipped, &rest[skipped..]);
            let Some((&first_byte, after)) = rest.split_first() else { break };
            let (length, after) = match VariableByteInteger::decode_stream(after) {
                DecodeResult::Ok(length, size) => (length.to_u32() as usize, &after[size..]),
                DecodeResult::Incomplete => break,
                DecodeResult::Err(_) => return None,
            };
            if length <= LARGEST && after.len() < length {
                break;
            }
            packets.push(Packet { first_byte, body: (length <= LARGEST).then(|| after[..length].to_vec()) });
            (self.to_skip, rest) = (length, after);
        }
        self.begun = rest.to_vec();
        Some(packets)
    }
}

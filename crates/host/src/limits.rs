//! What one client may take. `docs/hosting.md` lists the same.

use std::time::Duration;

const KB: usize = 1024;
const MB: usize = 1024 * KB;

pub const CONNECTIONS: usize = 2000;
/// So that one device cannot take them all. This computer itself is exempt.
pub const CONNECTIONS_PER_DEVICE: usize = 100;
/// A connection to the relay takes three: its own, and both ends of the one to the broker.
pub const OPEN_FILES: u64 = 3 * CONNECTIONS as u64 + 100;

/// An MQTT packet. The app's carry at most 17,000 bytes.
pub const PACKET: usize = 64 * KB;
/// A WebSocket message, which may hold several packets.
pub const FRAME: usize = 4 * PACKET;
pub const SUBSCRIPTIONS: usize = 256;
pub const TOPIC_LEVELS: usize = 16;

/// What a client may send at once. After that it is read more slowly, and loses nothing.
pub const BURST: usize = 16 * MB;
pub const BYTES_PER_SECOND: usize = MB;
/// What may wait for a client that does not read, before it is disconnected.
pub const BACKLOG: usize = 16 * MB;
/// Messages to one client. Beyond this rate they queue, and beyond that queue they are dropped.
pub const DELIVERIES_PER_SECOND: u32 = 5000;
pub const QUEUED_DELIVERIES: usize = 2048;

/// For a request's headers, and between requests.
pub const HTTP_SILENCE: Duration = Duration::from_secs(20);
/// Whatever keep-alive a client asks for. The app's is 120 s.
pub const RELAY_SILENCE: Duration = Duration::from_secs(300);

pub fn summary() -> String {
    format!(
        "Limits: {} KB a message, and {CONNECTIONS} connections, of which {CONNECTIONS_PER_DEVICE} from one device.",
        PACKET / KB
    )
}

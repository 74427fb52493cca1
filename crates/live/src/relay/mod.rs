//! One relay, through all its connections: how it is doing, and when to try it again.

mod address;
mod packets;
mod session;

use crate::pace::Clock;
use crate::{Message, Random};
pub use address::{Login, RelayAddress};
use session::Session;

/// Between two tries. The pause is half as long as the relay has been failing.
const SHORTEST_PAUSE: u64 = 500;
const LONGEST_PAUSE: u64 = 30_000;
/// A connection that has lasted this long ends the failing.
const STEADY: u64 = 10_000;
/// So do this many in a row that worked for less, as they do on a poor wireless line.
const BRIEF_CONNECTIONS: u32 = 5;

/// How it is with one relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Trying,
    /// A message to itself has just come back.
    Ready,
    Unreachable,
    WrongLogin,
    /// It takes the connection, and passes no message on.
    Silent,
}

/// Whoever runs it opens a socket when [`Relay::begin`] says so, and drops it when [`Relay::keeps`] says not to.
pub struct Relay {
    address: RelayAddress,
    topic: String,
    clock: Clock,
    session: Option<Session>,
    reach: Reach,
    /// When the last connection was begun.
    begun: u64,
    failing_since: Option<u64>,
    brief_connections: u32,
    next_try: u64,
}

impl Relay {
    /// To listen on `topic`.
    pub fn new(address: RelayAddress, topic: &str) -> Self {
        let (topic, clock) = (topic.to_owned(), Clock::default());
        Self {
            address,
            topic,
            clock,
            session: None,
            reach: Reach::Trying,
            begun: 0,
            failing_since: None,
            brief_connections: 0,
            next_try: 0,
        }
    }

    pub fn address(&self) -> &RelayAddress {
        &self.address
    }

    /// After a failure it stays at that until the relay works again.
    pub fn reach(&self) -> Reach {
        if self.session.as_ref().is_some_and(Session::is_ready) { Reach::Ready } else { self.reach }
    }

    /// Whether a socket is to be opened now.
    pub fn begin(&mut self, now: u64, random: Random) -> bool {
        let now = self.clock.tick(now);
        let is_due = self.session.is_none() && now >= self.next_try;
        if is_due {
            self.begun = now;
            self.session = Some(Session::new(&self.topic, self.address.login.as_ref(), now, random));
        }
        is_due
    }

    /// Whether the socket is still of use. Ask after all that it has brought is received.
    pub fn keeps(&mut self, is_closed: bool, now: u64) -> bool {
        let now = self.clock.tick(now);
        let Some(session) = &self.session else { return false };
        let is_steady = now >= self.begun + STEADY;
        if session.is_ready() && (is_steady || self.brief_connections < BRIEF_CONNECTIONS) {
            self.failing_since = None;
        }
        let Some(trouble) = session.trouble(is_closed, now) else { return true };
        if session.is_ready() {
            self.brief_connections = if is_steady { 0 } else { self.brief_connections.saturating_add(1) };
        }
        let failing = now - *self.failing_since.get_or_insert(now);
        (self.session, self.reach) = (None, trouble);
        self.next_try = self.begun + (failing / 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        false
    }

    /// The page has woken or the network has changed. A socket may then only look open, so it is opened anew at once.
    pub fn start_over(&mut self) {
        if self.reach() == Reach::Ready {
            self.reach = Reach::Trying;
        }
        (self.session, self.failing_since, self.next_try) = (None, None, 0);
    }

    /// The user is waiting for it, so the pause is cut short.
    pub fn hurry(&mut self) {
        self.next_try = self.next_try.min(self.begun + SHORTEST_PAUSE);
    }

    /// Takes bytes from the socket, and gives the messages that they complete.
    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Vec<Vec<u8>> {
        let now = self.clock.tick(now);
        self.session.as_mut().map(|session| session.receive(bytes, now)).unwrap_or_default()
    }

    /// It is dropped unless the relay is ready, as any message may be.
    pub fn publish(&mut self, Message { topic, bytes }: &Message) {
        self.session.iter_mut().filter(|session| session.is_ready()).for_each(|session| session.publish(topic, bytes));
    }

    /// What to write to the socket once it is open, a packet to a frame.
    pub fn outgoing(&mut self, now: u64) -> Vec<Vec<u8>> {
        let now = self.clock.tick(now);
        self.session.as_mut().map(|session| session.outgoing(now)).unwrap_or_default()
    }
}

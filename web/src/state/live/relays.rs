//! Keeping a socket open to each of the table's relays.

use crate::platform::random;
use crate::platform::socket::{self, Socket};
use gambeson_live::{Message, Relay};

const RETRY_MILLISECONDS: u64 = 600;
/// For a page that nobody is looking at, or while another relay carries the table.
const SLOW_RETRY_MILLISECONDS: u64 = 5_000;

struct RelayConnection {
    address: String,
    open: Option<(Socket, Relay)>,
    /// When the last attempt began.
    tried: Option<u64>,
    has_failed: bool,
}

#[derive(Default)]
pub struct Relays {
    topic: String,
    lines: Vec<RelayConnection>,
}

#[derive(Default)]
pub struct News {
    pub messages: Vec<Vec<u8>>,
    /// Some relay has become ready.
    pub has_connected: bool,
    /// None was ready before.
    pub was_cut_off: bool,
}

/// How it is with one relay.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Trying,
    Ready,
    Unreachable,
}

impl RelayConnection {
    fn is_ready(&self) -> bool {
        self.open.as_ref().is_some_and(|(_, relay)| relay.is_ready())
    }

    fn tend(&mut self, topic: &str, now: u64, pause: u64, news: &mut News) {
        let was_ready = self.is_ready();
        if let Some((socket, relay)) = &mut self.open {
            news.messages.extend(socket.take_frames().iter().flat_map(|frame| relay.receive(frame, now)));
            self.has_failed &= !relay.is_ready();
        }
        self.has_failed |= self.open.take_if(|(socket, relay)| socket.is_closed() || relay.is_dead(now)).is_some();
        news.has_connected |= self.is_ready() && !was_ready;

        if self.open.is_none() && self.tried.is_none_or(|tried| tried.abs_diff(now) >= pause) {
            self.tried = Some(now);
            let socket = Socket::open(&self.address, super::wake);
            self.has_failed |= socket.is_none();
            self.open = socket.map(|socket| (socket, Relay::new(topic, now, &mut random::draw)));
        }
    }
}

impl Relays {
    /// Opens what is missing, closes what is not wanted, and gives what has arrived.
    pub fn tend(&mut self, wanted: &[String], topic: String, now: u64) -> News {
        self.lines.retain(|line| self.topic == topic && wanted.contains(&line.address));
        self.topic = topic;
        for address in wanted {
            if self.lines.iter().all(|line| line.address != *address) {
                self.lines.push(RelayConnection {
                    address: address.clone(),
                    open: None,
                    tried: None,
                    has_failed: false,
                });
            }
        }
        let mut news = News { was_cut_off: !self.is_connected(), ..News::default() };
        let pause = if news.was_cut_off && !socket::is_hidden() { RETRY_MILLISECONDS } else { SLOW_RETRY_MILLISECONDS };
        self.lines.iter_mut().for_each(|line| line.tend(&self.topic, now, pause, &mut news));
        news
    }

    /// On all that are ready. It also writes whatever else each connection has to say.
    pub fn publish(&mut self, messages: &[Message], now: u64) {
        for (socket, relay) in self.lines.iter_mut().filter_map(|line| line.open.as_mut()) {
            // What is dropped here is sent again, as if the relay had lost it.
            if !socket.is_clogged() {
                messages.iter().for_each(|message| relay.publish(message));
            }
            if socket.is_open() {
                relay.outgoing(now).iter().for_each(|frame| socket.send(frame));
            }
        }
    }

    /// The next look opens every socket anew.
    pub fn hang_up(&mut self) {
        for line in &mut self.lines {
            line.open = None;
            line.tried = None;
        }
    }

    pub fn is_connected(&self) -> bool {
        self.lines.iter().any(RelayConnection::is_ready)
    }

    pub fn reach(&self) -> Vec<(String, Reach)> {
        let reach = |line: &RelayConnection| match (line.is_ready(), line.has_failed) {
            (true, _) => Reach::Ready,
            (false, true) => Reach::Unreachable,
            (false, false) => Reach::Trying,
        };
        self.lines.iter().map(|line| (line.address.clone(), reach(line))).collect()
    }
}

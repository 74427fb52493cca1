//! Keeping a socket open to each of the table's relays.

use crate::platform::random;
use crate::platform::socket::Socket;
use gambeson_live::{Message, Reach, Relay, RelayAddress};

struct Line {
    /// As the table lists it, with any login.
    listed: String,
    relay: Relay,
    socket: Option<Socket>,
}

#[derive(Default)]
pub struct Relays {
    topic: String,
    lines: Vec<Line>,
}

#[derive(Default)]
pub struct News {
    pub messages: Vec<Vec<u8>>,
    /// Some relay has become ready.
    pub has_connected: bool,
    /// None was ready before.
    pub was_cut_off: bool,
}

impl Line {
    fn is_ready(&self) -> bool {
        self.relay.reach() == Reach::Ready
    }

    fn tend(&mut self, now: u64, news: &mut News) {
        let was_ready = self.is_ready();
        let frames = self.socket.iter().flat_map(Socket::take_frames);
        news.messages.extend(frames.flat_map(|frame| self.relay.receive(&frame, now)));
        if !self.relay.keeps(self.socket.as_ref().is_none_or(Socket::is_closed), now) {
            self.socket = None;
        }
        news.has_connected |= self.is_ready() && !was_ready;
        if self.relay.begin(now, &mut random::draw) {
            self.socket = Socket::open(&self.relay.address().url, super::wake);
        }
    }
}

impl Relays {
    /// Opens what is missing, closes what is not wanted, and gives what has arrived.
    pub fn tend(&mut self, wanted: &[String], topic: String, now: u64) -> News {
        self.lines.retain(|line| self.topic == topic && wanted.contains(&line.listed));
        for listed in wanted {
            let is_new = self.lines.iter().all(|line| line.listed != *listed);
            let relay = is_new.then(|| RelayAddress::read(listed)).flatten().map(|address| Relay::new(address, &topic));
            self.lines.extend(relay.map(|relay| Line { listed: listed.clone(), relay, socket: None }));
        }
        self.topic = topic;
        let mut news = News { was_cut_off: !self.is_connected(), ..News::default() };
        self.lines.iter_mut().for_each(|line| line.tend(now, &mut news));
        news
    }

    /// On all that are ready. It also writes whatever else each connection has to say.
    pub fn publish(&mut self, messages: &[Message], now: u64) {
        for Line { relay, socket, .. } in &mut self.lines {
            let Some(socket) = socket.as_ref().filter(|socket| socket.is_open()) else { continue };
            // What is dropped here is sent again, as if the relay had lost it.
            if !socket.is_clogged() {
                messages.iter().for_each(|message| relay.publish(message));
            }
            relay.outgoing(now).iter().for_each(|frame| socket.send(frame));
        }
    }

    /// The next look opens every socket anew.
    pub fn start_over(&mut self) {
        self.lines.iter_mut().for_each(|line| line.relay.start_over());
    }

    /// The user has something to send, so if no relay works, each is tried again now.
    pub fn hurry(&mut self) {
        if !self.is_connected() {
            self.lines.iter_mut().for_each(|line| line.relay.hurry());
        }
    }

    pub fn is_connected(&self) -> bool {
        self.lines.iter().any(Line::is_ready)
    }

    /// By address, without the login.
    pub fn reach(&self) -> Vec<(String, Reach)> {
        self.lines.iter().map(|line| (line.relay.address().url.clone(), line.relay.reach())).collect()
    }
}

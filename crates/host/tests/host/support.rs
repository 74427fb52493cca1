//! The real program on loopback, and an MQTT 3.1.1 client that can also send what is wrong. The benchmark shares them.

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Only so that a failure does not hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const PUBLISH: u8 = 0x30;

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_gambeson-host"))
}

pub struct Host {
    pub process: Child,
    pub address: SocketAddr,
}

impl Host {
    pub fn start(options: &[&str]) -> Result<Self> {
        let mut command = program();
        command.args(["--bind", "127.0.0.1", "--port", "0", "--until-input-ends"]).args(options);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the first line has no address")?;
        Ok(Self { process, address: address.trim_end().trim_end_matches('/').parse()? })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn packet(kind: u8, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    let mut packet = vec![kind];
    let mut length = body.len();
    while length > 127 {
        packet.push(length as u8 | 128);
        length >>= 7;
    }
    packet.push(length as u8);
    [packet, body].concat()
}

pub fn string(text: &str) -> Vec<u8> {
    [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat()
}

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    unread: Vec<u8>,
}

impl Client {
    /// A WebSocket that has not yet said anything. It fails unless the host agrees to the subprotocol.
    pub async fn open(host: SocketAddr) -> Result<Self> {
        let request = ClientRequestBuilder::new(format!("ws://{host}/mqtt").parse()?).with_sub_protocol("mqtt");
        let stream = TcpStream::connect(host).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Self { socket, unread: Vec::new() })
    }

    /// Says whether the broker had kept a session.
    pub async fn connect(&mut self, id: &str, clean: bool) -> Result<bool> {
        self.send(packet(0x10, &[&string("MQTT"), &[4, u8::from(clean) << 1, 0, 120], &string(id)])).await?;
        match self.next().await? {
            Some((0x20, body)) if body.get(1) == Some(&0) => Ok(body[0] == 1),
            other => bail!("not connected: {other:?}"),
        }
    }

    pub async fn subscribe(&mut self, topic: &str) -> Result<()> {
        self.send(packet(0x82, &[&[0, 1], &string(topic), &[0]])).await?;
        let answer = self.next().await?;
        ensure!(answer == Some((0x90, vec![0, 1, 0])), "not subscribed: {answer:?}");
        Ok(())
    }

    /// Connects with the topic for an id, and subscribes to it.
    pub async fn listening(host: SocketAddr, topic: &str) -> Result<Self> {
        let mut client = Self::open(host).await?;
        client.connect(topic, true).await?;
        client.subscribe(topic).await?;
        Ok(client)
    }

    pub async fn send(&mut self, bytes: Vec<u8>) -> Result<()> {
        Ok(tokio::time::timeout(PATIENCE, self.socket.send(Message::binary(bytes))).await??)
    }

    pub async fn publish(&mut self, topic: &str, payload: &[u8]) -> Result<()> {
        self.send(packet(PUBLISH, &[&string(topic), payload])).await
    }

    /// The next message's payload.
    pub async fn receive(&mut self) -> Result<Vec<u8>> {
        match self.next().await? {
            Some((PUBLISH, mut body)) => Ok(body.split_off(2 + usize::from(u16::from_be_bytes([body[0], body[1]])))),
            other => bail!("not a message: {other:?}"),
        }
    }

    /// The next packet's first byte and body, or `None` once the host has hung up.
    pub async fn next(&mut self) -> Result<Option<(u8, Vec<u8>)>> {
        loop {
            if let Some(packet) = self.whole_packet() {
                return Ok(Some(packet));
            }
            match tokio::time::timeout(PATIENCE, self.socket.next()).await? {
                Some(Ok(Message::Binary(bytes))) => self.unread.extend(bytes),
                _ => return Ok(None),
            }
        }
    }

    fn whole_packet(&mut self) -> Option<(u8, Vec<u8>)> {
        let start = 2 + self.unread.iter().skip(1).position(|byte| *byte < 128)?;
        let length = self.unread[1..start].iter().rev().fold(0, |length, byte| length << 7 | usize::from(byte & 127));
        let packet = (self.unread[0], self.unread.get(start..start + length)?.to_vec());
        self.unread.drain(..start + length);
        Some(packet)
    }
}

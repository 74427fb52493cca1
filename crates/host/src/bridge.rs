//! Carries one client's bytes between its WebSocket and the broker.
//!
//! The broker queues without limit for a client that it cannot write to. So the bridge always reads from it, and hangs
//! up on a client that falls too far behind.

use crate::limits;
use anyhow::{Result, bail};
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use leaky_bucket::RateLimiter;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

/// The library's buffers are 128 KB each way, which 600 devices would feel.
const BUFFER: usize = 8 * 1024;
/// The least that a piece counts for, since an empty one takes work and memory too.
const LEAST_COST: usize = 256;
/// How long the broker's last words, such as a refusal, may take to leave.
const FAREWELL: Duration = Duration::from_secs(1);

/// Bytes for the client, with the room that they take in its backlog.
type Waiting<'a> = (Bytes, SemaphorePermit<'a>);

pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .protocols(["mqtt"])
        .max_message_size(limits::FRAME)
        .max_frame_size(limits::FRAME)
        .read_buffer_size(BUFFER)
        .write_buffer_size(BUFFER)
        // Answers to pings would otherwise pile up for a client that does not read.
        .max_write_buffer_size(limits::FRAME)
}

/// Returns when either side is gone, or breaks a limit.
pub async fn carry(client: WebSocket, broker: SocketAddr) -> Result<()> {
    let mut broker = TcpStream::connect(broker).await?;
    broker.set_nodelay(true)?;
    let (from_broker, to_broker) = broker.split();
    let (mut to_client, from_client) = client.split();
    let room = Semaphore::new(limits::BACKLOG);
    let (backlog, waiting) = unbounded_channel();

    let ended = tokio::select! {
        ended = pass_on(from_client, to_broker) => ended,
        ended = collect(from_broker, backlog, &room) => ended,
        ended = deliver(waiting, &mut to_client) => ended,
    };
    timeout(FAREWELL, to_client.close()).await??;
    ended
}

async fn pass_on(mut client: SplitStream<WebSocket>, mut broker: WriteHalf<'_>) -> Result<()> {
    let allowance = RateLimiter::builder()
        .max(limits::BURST)
        .initial(limits::BURST)
        .interval(Duration::from_millis(100))
        .refill(limits::BYTES_PER_SECOND / 10)
        .build();
    while let Some(message) = timeout(limits::RELAY_SILENCE, client.next()).await? {
        let bytes = match message? {
            Message::Binary(bytes) => bytes,
            Message::Ping(_) | Message::Pong(_) => Bytes::new(),
            Message::Text(_) => bail!("MQTT is binary"),
            Message::Close(_) => break,
        };
        allowance.acquire(bytes.len().max(LEAST_COST)).await;
        broker.write_all(&bytes).await?;
    }
    Ok(())
}

async fn collect<'a>(
    mut broker: ReadHalf<'_>,
    backlog: UnboundedSender<Waiting<'a>>,
    room: &'a Semaphore,
) -> Result<()> {
    let mut buffer = vec![0; BUFFER];
    while let length @ 1.. = broker.read(&mut buffer).await? {
        let taken = room.try_acquire_many(length.max(LEAST_COST).try_into()?)?;
        if backlog.send((Bytes::copy_from_slice(&buffer[..length]), taken)).is_err() {
            break;
        }
    }
    // `deliver` ends the connection sooner, once it has sent the rest.
    drop(backlog);
    tokio::time::sleep(FAREWELL).await;
    Ok(())
}

async fn deliver(
    mut waiting: UnboundedReceiver<Waiting<'_>>,
    client: &mut SplitSink<WebSocket, Message>,
) -> Result<()> {
    while let Some((bytes, _taken)) = waiting.recv().await {
        client.send(Message::Binary(bytes)).await?;
    }
    Ok(())
}

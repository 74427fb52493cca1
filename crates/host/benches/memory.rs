//! The memory of the real program, with 100 tables of 6 simulated devices in play.

#[path = "../tests/host/support.rs"]
mod support;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use std::cell::Cell;
use std::net::SocketAddr;
use std::process::Command;
use std::time::Duration;
use support::{Client, Host};
use tokio::time::{Instant, interval_at, sleep, sleep_until};

const TARGET_MB: f64 = 200.0;
const TABLES: u32 = 100;
const SEATS: u8 = 5;
const HEARTBEAT: (usize, Duration) = (200, Duration::from_secs(4));
const CHANGE: (usize, Duration) = (2048, Duration::from_secs(2));
/// Seconds of play. Each round has new connections and topics, to show whether the old ones leave anything behind.
const ROUNDS: [u64; 7] = [120, 12, 12, 12, 12, 12, 12];
/// A message that takes longer counts as lost.
const LAST_CALL: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Tally {
    sent: Cell<u64>,
    received: Cell<u64>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    let host = Host::start(&[])?;
    let tally = Tally::default();
    let peak = Cell::new(0.0);
    println!("Idle: {:.1} MB", resident_mb(&host)?);
    for (round, seconds) in ROUNDS.into_iter().enumerate() {
        let tables = (0..TABLES).map(|table| play(host.address, round, table, Duration::from_secs(seconds), &tally));
        tokio::select! {
            played = try_join_all(tables) => drop(played?),
            failed = watch(&host, round, &peak) => failed?,
        }
    }
    let (sent, received) = (tally.sent.get(), tally.received.get());
    println!("Peak resident memory: {:.1} MB. The target is at most {TARGET_MB} MB.", peak.get());
    println!("Lost {} of {sent} messages.", sent.saturating_sub(received));
    Ok(())
}

/// Samples each second, and prints now and then.
async fn watch(host: &Host, round: usize, peak: &Cell<f64>) -> Result<()> {
    for second in 1.. {
        sleep(Duration::from_secs(1)).await;
        let now = resident_mb(host)?;
        peak.set(peak.get().max(now));
        if second % 20 == 10 {
            println!("Round {}, after {second} s: {now:.1} MB", round + 1);
        }
    }
    Ok(())
}

fn resident_mb(host: &Host) -> Result<f64> {
    let output = Command::new("ps").args(["-o", "rss=", "-p", &host.process.id().to_string()]).output();
    let output = String::from_utf8(output.context("`ps` is needed, to read the memory")?.stdout)?;
    Ok(output.trim().parse::<f64>().context("the host has stopped")? * 1024.0 / 1e6)
}

/// Device 0 is the master. A message's first byte is the device that sent it.
async fn play(host: SocketAddr, round: usize, table: u32, length: Duration, tally: &Tally) -> Result<()> {
    let topic = |device: u8| format!("gambeson/{round:016x}{table:016x}/{device:032x}");
    // Tables do not keep time with each other.
    sleep(CHANGE.1 * table / TABLES).await;
    let mut clients = Vec::new();
    for device in 0..=SEATS {
        clients.push(Client::listening(host, &topic(device)).await?);
    }
    let (start, end) = (Instant::now(), Instant::now() + length);

    let devices = clients.into_iter().zip(0..).map(async |(mut client, device)| {
        let ((size, period), others) = if device == 0 { (CHANGE, 1..=SEATS) } else { (HEARTBEAT, 0..=0) };
        let mut beat = interval_at(start + period * u32::from(device) / u32::from(SEATS), period);
        loop {
            let (size, to) = tokio::select! {
                _ = beat.tick(), if Instant::now() < end => (size, others.clone()),
                message = client.receive() => {
                    let from = message?[0];
                    tally.received.update(|count| count + 1);
                    if device != 0 {
                        continue;
                    }
                    (HEARTBEAT.0, from..=from)
                }
                () = sleep_until(end + HEARTBEAT.1 + LAST_CALL) => return anyhow::Ok(client),
            };
            for other in to {
                client.publish(&topic(other), &vec![device; size]).await?;
                tally.sent.update(|count| count + 1);
            }
        }
    });
    try_join_all(devices).await.map(drop)
}

//! `gambeson-host`: the site and a relay on one port, for a table with a laptop and no internet.

mod address;
mod bridge;
mod broker;
mod door;
mod limits;
mod server;
mod site;
mod welcome;

use anyhow::{Context, Result};
use clap::Parser;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::process::ExitCode;
use tokio::net::TcpListener;

/// Serves Gambeson and a relay for its live tables to the local network. It stores nothing.
#[derive(Parser)]
#[command(version, after_help = limits::summary())]
struct Options {
    /// The port, or 0 for any free one. Browsers keep a separate save for each address and port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The one IP address to listen on, in place of all
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0", hide_default_value = true)]
    bind: IpAddr,
    /// Serve only the relay and relays.json, for a site that is served elsewhere
    #[arg(long)]
    relay_only: bool,
    /// For a parent that holds a pipe to us, so that we end with it however it ends.
    #[arg(long, hide = true)]
    until_input_ends: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gambeson-host: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run(options: &Options) -> Result<()> {
    if options.until_input_ends {
        std::thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            std::process::exit(0)
        });
    }
    // Where this fails, fewer devices fit, and the others are turned away.
    let _ = rlimit::increase_nofile_limit(limits::OPEN_FILES);

    let listener = listen(SocketAddr::new(options.bind, options.port)).await?;
    let bound = listener.local_addr()?;
    let address = address::own(bound, &address::networks()).context(
        "this computer is on no network. Join the players' Wi-Fi or start a hotspot, \
         or use --bind 127.0.0.1 to play on this computer alone",
    )?;
    let broker = broker::start().await.context("the relay could not start")?;
    welcome::print(address, bound.ip().is_unspecified(), options.relay_only);
    server::serve(listener, server::Setup { bound, broker, relay_only: options.relay_only }).await
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    let (ip, port) = (address.ip(), address.port());
    TcpListener::bind(address).await.map_err(|error| {
        anyhow::Error::msg(match error.kind() {
            ErrorKind::AddrInUse => format!("port {port} is taken. Stop what uses it, or choose another with --port"),
            ErrorKind::AddrNotAvailable => {
                format!("{ip} is not an address of this computer. Leave out --bind to use all")
            }
            ErrorKind::PermissionDenied => format!("port {port} is not allowed. Choose one above 1023 with --port"),
            _ => format!("could not listen on {address}: {error}"),
        })
    })
}

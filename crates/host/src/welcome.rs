//! What the program prints when it starts.

use crate::site;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;

/// The first line holds the address, and other programs read it there.
pub fn print(address: SocketAddr, is_on_all: bool, relay_only: bool) {
    let url = format!("http://{address}/");
    let mut text = format!("Gambeson is at {url}\nIts relay is ws://{address}/mqtt\n");
    if !relay_only {
        text += &if site::is_built_in() { qr_code(&url) } else { format!("{}\n", site::MISSING) };
        if is_on_all {
            text += &own_address(address.port());
        }
        if address.ip().is_loopback() {
            text += "Only this computer can reach that address.\n";
        } else {
            text += "Phones must be on the same network, and this computer's firewall must let them in.\n";
        }
        text += "Press Ctrl+C to stop.\n";
    }
    // Whoever reads this may have stopped after the first line.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// A browser keeps a save for each address, and only this one outlasts a change of network.
fn own_address(port: u16) -> String {
    format!(
        "Game master, on this computer open http://localhost:{port}/ so that your campaign is there on any network.\n"
    )
}

fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    // Black on white, whatever the terminal's own colours: some cameras read no inverted code.
    let (paint, reset) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    code.render::<Dense1x2>().build().lines().map(|line| format!("{paint}{line}{reset}\n")).collect()
}

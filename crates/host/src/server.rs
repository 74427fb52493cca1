//! The one port: the relay at `/mqtt`, `/relays.json`, and the site.

use crate::door::{Door, Pass};
use crate::{address, bridge, limits, site};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};

#[derive(Clone, Copy)]
pub struct Setup {
    pub bound: SocketAddr,
    pub broker: SocketAddr,
    pub relay_only: bool,
}

pub async fn serve(listener: TcpListener, setup: Setup) -> ! {
    let mut routes = Router::new().route("/mqtt", get(relay)).route("/relays.json", get(relays));
    if !setup.relay_only {
        routes = routes.fallback(get(site::file::<site::Built>));
    }
    let routes = routes.with_state(setup);

    let mut door = Door::default();
    loop {
        let Ok((socket, device)) = listener.accept().await else {
            // Most likely out of files, until some connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        if let Some(pass) = door.admit(device.ip()) {
            tokio::spawn(answer(socket, routes.clone().layer(Extension(pass))));
        }
    }
}

/// In place of `axum::serve`, which waits for a silent client for ever.
async fn answer(socket: TcpStream, routes: Router) -> anyhow::Result<()> {
    socket.set_nodelay(true)?;
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::HTTP_SILENCE);
    Ok(http.serve_connection(TokioIo::new(socket), TowerToHyperService::new(routes)).with_upgrades().await?)
}

async fn relay(State(setup): State<Setup>, Extension(pass): Extension<Pass>, upgrade: WebSocketUpgrade) -> Response {
    bridge::configure(upgrade).on_upgrade(async move |client| {
        // Phones come and go all evening, and how each went is of no use to anyone.
        let _ = bridge::carry(client, setup.broker).await;
        drop(pass);
    })
}

async fn relays(State(setup): State<Setup>, request: HeaderMap) -> impl IntoResponse {
    let host = request.get(header::HOST).and_then(|host| host.to_str().ok());
    let address = address::for_request(host, setup.bound, &address::networks());
    (
        [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")],
        // The app bases its links on this, so that they work for phones also when it was opened on localhost.
        AppendHeaders((!setup.relay_only).then(|| ("gambeson-site", format!("http://{address}/")))),
        serde_json::json!([format!("ws://{address}/mqtt")]).to_string(),
    )
}

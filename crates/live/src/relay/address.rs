//! A relay's address, which may carry a login as `wss://user:password@host/path`.

use crate::limits;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Login {
    pub user: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    /// For the socket and the screen. It has no login in it.
    pub url: String,
    pub login: Option<Login>,
}

impl RelayAddress {
    /// `None` unless it is a WebSocket's address.
    pub fn read(text: &str) -> Option<Self> {
        let is_plain =
            text.len() <= limits::RELAY_ADDRESS && text.chars().all(|sign| sign.is_ascii_graphic() && sign != '#');
        let (scheme, rest) =
            text.split_once("://").filter(|(scheme, _)| is_plain && matches!(*scheme, "ws" | "wss"))?;
        let (authority, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let (login, host) = authority.rsplit_once('@').map_or((None, authority), |(login, host)| (Some(login), host));
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let login = login.map(|login| login.split_once(':').unwrap_or((login, "")));
        let login = login.map(|(user, password)| Login { user: decoded(user), password: decoded(password) });
        (!host.is_empty()).then(|| Self { url: format!("{scheme}://{host}{path}"), login })
    }

    /// As a link and `relays.json` have it.
    pub fn text(&self) -> String {
        let Some(Login { user, password }) = &self.login else { return self.url.clone() };
        let [user, password] = [user, password].map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC));
        self.url.replacen("://", &format!("://{user}:{password}@"), 1)
    }

    /// Whether a page that came by https may not open it. Browsers make an exception of their own computer.
    pub fn is_insecure(&self) -> bool {
        let is_at =
            |rest: &str, host| rest.strip_prefix(host).is_some_and(|end| end.is_empty() || end.starts_with([':', '/']));
        let rest = self.url.strip_prefix("ws://");
        rest.is_some_and(|rest| !["localhost", "127.0.0.1", "[::1]"].into_iter().any(|host| is_at(rest, host)))
    }
}

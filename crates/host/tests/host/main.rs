//! The real program, always on loopback.

mod flags;
mod http;
mod limits;
mod relay;
mod support;

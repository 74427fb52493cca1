#![allow(clippy::unwrap_used)]

mod apart;
mod bad_input;
mod checks;
mod importing;
mod playing;
mod relay;
mod seating;
mod secrecy;
mod simulation;
mod support;
mod upgrade;

#![allow(clippy::unwrap_used)]

mod apart;
mod bad_input;
mod checks;
mod counting;
mod games;
mod importing;
mod looks;
mod maps;
mod noise;
mod oracle;
mod playing;
mod prompts;
mod relay;
mod seating;
mod secrecy;
mod secret_games;
mod simulation;
mod support;
mod undoing;
mod upgrade;

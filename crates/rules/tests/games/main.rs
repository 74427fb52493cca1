//! Games as data: the six that are shipped, one that is not, and files that are wrong.
#![allow(clippy::unwrap_used)]

mod bad_files;
mod conditions;
mod cyberpunk_2020;
mod cyberpunk_red;
mod files;
mod gurps_4;
mod made_up;
mod mythras;
mod questions;
mod samples;
mod sheetless;
mod support;
mod wfrp_4;
mod witcher;
mod words;

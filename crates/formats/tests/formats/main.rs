#![cfg(test)]

mod files;
mod fixtures;
mod gear_lists;
mod hints;
mod imports;
mod links;
mod merges;
mod packs;
mod properties;
mod save;
mod sizes;
mod support;

#![cfg(test)]

mod backups;
mod files;
mod fixtures;
mod gear_lists;
mod hints;
mod imports;
mod items;
mod links;

mod migrations;
mod ordinary_lists;
mod packing;
mod packs;
mod properties;
mod save;
mod sizes;
mod stocking;
mod support;
mod workbooks;

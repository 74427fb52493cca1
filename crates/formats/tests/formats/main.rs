#![cfg(test)]

mod backups;
mod files;
mod fixtures;
mod foe_lists;
mod games;
mod gear_lists;
mod hints;
mod imports;
mod items;
mod links;
mod maps;
mod migrations;
mod old_rules;
mod ordinary_lists;
mod packing;
mod packs;
mod properties;
mod save;
mod sizes;
mod stocking;
mod support;
mod workbooks;

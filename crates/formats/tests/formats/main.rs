#![cfg(test)]

mod files;
mod fixtures;
mod gear_lists;
mod imports;
mod links;
mod properties;
mod save;
mod support;

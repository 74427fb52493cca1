//! A folder for each screen. Each has one entry point, `Screen`, and reaches another only by a `Route`.

pub mod campaigns;
pub mod catalogue;
pub mod characters;
pub mod chronicle;
pub mod correction;
pub mod data;
pub mod dice;
pub mod fight;
pub mod fights;
pub mod forecast;
pub mod group;
pub mod hit;
pub mod import;
pub mod join;
pub mod log;
pub mod map;
pub mod more;
pub mod odds;
pub mod order;
pub mod print;
pub mod quick;
pub mod rules;
pub mod sheet;
pub mod table;
pub mod welcome;

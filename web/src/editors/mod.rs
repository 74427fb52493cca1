//! Panels and dialogs that several screens open.

pub mod attack;
pub mod backup;
pub mod blow;
pub mod bodies;
pub mod characters;
pub mod checks;
pub mod copy;
pub mod cover;
pub mod damage;
pub mod differences;
pub mod effects;
pub mod fights;
pub mod gear;
pub mod heal;
pub mod history;
pub mod house_rules;
pub mod initiative;
pub mod keyboard;
pub mod log;
pub mod party;
pub mod pools;
pub mod print;
pub mod several;
pub mod share;
pub mod table;
pub mod turn;

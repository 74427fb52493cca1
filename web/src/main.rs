//! The Gambeson app. It shows what `gambeson_rules` works out, and does no game arithmetic itself.

#[macro_use]
mod words;

mod bodies;
mod catalogue;
mod characters;
mod cover;
mod effects;
mod fight;
mod gear;
mod hit;
mod log;
mod more;
mod odds;
mod platform;
mod print;
mod route;
mod rules;
mod safety;
mod shared;
mod sheet;
mod shell;
mod store;
mod transfer;
mod ui;

fn main() {
    platform::spawn(async {
        if !words::start().await {
            platform::give_up();
        }
        store::start().await;
        shell::start();
    });
}

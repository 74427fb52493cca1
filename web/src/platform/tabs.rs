//! Hints that another tab has saved. They carry no data: the database is the truth.

use super::document;
use gloo_events::EventListener;
use web_sys::BroadcastChannel;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("gambeson").ok();
}

pub fn announce() {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&true.into())));
}

pub fn watch(look_again: fn()) {
    CHANNEL.with(|channel| {
        channel.as_ref().map(|channel| EventListener::new(channel, "message", move |_| look_again()).forget())
    });
    // A sleeping tab misses messages.
    let on_return = move |_: &web_sys::Event| {
        if !document().hidden() {
            look_again();
        }
    };
    EventListener::new(&document(), "visibilitychange", on_return).forget();
}

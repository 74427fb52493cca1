//! Taps whose work is done by a later part of the site.

use super::toast;
use crate::platform;
use crate::platform::parts::Deferred;

/// At once if the part is here. If it cannot be fetched, that is said, and the next tap tries again.
pub fn call<T: 'static>(task: Deferred<fn(T)>, input: T) {
    match task.now() {
        Some(task) => task(input),
        None => platform::spawn(async move {
            match task.get().await {
                Ok(task) => task(input),
                Err(_) => toast::show(t!("part-unfetched")),
            }
        }),
    }
}

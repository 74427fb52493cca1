//! Reading a long file without holding up whoever asks for it.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Is asked between any two items of a long list, and may make the reader wait.
pub trait Pace {
    fn between_items(&mut self, done: usize, all: usize) -> Pin<Box<dyn Future<Output = ()> + '_>>;
}

/// Never waits.
pub(crate) struct Unbroken;

impl Pace for Unbroken {
    fn between_items(&mut self, _: usize, _: usize) -> Pin<Box<dyn Future<Output = ()> + '_>> {
        Box::pin(async {})
    }
}

/// For work whose pace is [`Unbroken`].
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(done) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return done;
        }
    }
}

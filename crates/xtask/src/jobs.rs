//! Work that goes on side by side, so that no core waits for a download or for the linker.

use anyhow::{Result, anyhow};
use std::thread;

/// Waits for both. A failure is told at once, since the other job may take minutes more.
pub fn both<A: Send, B>(
    first: impl FnOnce() -> Result<A> + Send,
    second: impl FnOnce() -> Result<B>,
) -> Result<(A, B)> {
    let tell = |error: &anyhow::Error| eprintln!("xtask: {error:#}");
    thread::scope(|scope| {
        let first = scope.spawn(|| first().inspect_err(tell));
        let second = second().inspect_err(tell);
        Ok((first.join().map_err(|_| anyhow!("a job panicked"))??, second?))
    })
}

#[test]
fn the_failure_of_either_job_is_the_failure_of_both() {
    let fail = || Err::<u8, _>(anyhow!("broken"));
    assert_eq!(both(|| Ok(1), || Ok(2)).unwrap(), (1, 2));
    assert_eq!(both(fail, || Ok(2)).unwrap_err().to_string(), "broken");
    assert_eq!(both(|| Ok(1), fail).unwrap_err().to_string(), "broken");
}

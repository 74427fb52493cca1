//! Counts the open connections, in all and from each device.

use crate::limits::{CONNECTIONS, CONNECTIONS_PER_DEVICE};
use std::net::IpAddr;
use std::sync::{Arc, Weak};

/// A connection counts for as long as a copy of its pass is held.
pub type Pass = Arc<IpAddr>;

#[derive(Default)]
pub struct Door {
    passes: Vec<Weak<IpAddr>>,
}

impl Door {
    pub fn admit(&mut self, device: IpAddr) -> Option<Pass> {
        let device = device.to_canonical();
        self.passes.retain(|pass| pass.strong_count() > 0);
        let its_own = self.passes.iter().filter_map(Weak::upgrade).filter(|holder| **holder == device);
        if self.passes.len() >= CONNECTIONS || (!device.is_loopback() && its_own.count() >= CONNECTIONS_PER_DEVICE) {
            return None;
        }
        let pass = Pass::new(device);
        self.passes.push(Arc::downgrade(&pass));
        Some(pass)
    }
}

#[test]
fn one_device_cannot_take_every_connection() {
    let (greedy, other) = (IpAddr::from([192, 168, 1, 7]), IpAddr::from([192, 168, 1, 8]));
    let mut door = Door::default();
    let mut held: Vec<Pass> = (0..CONNECTIONS).filter_map(|_| door.admit(greedy)).collect();
    assert_eq!(held.len(), CONNECTIONS_PER_DEVICE);
    assert!(door.admit(other).is_some());
    held.pop();
    assert!(door.admit(greedy).is_some());
}

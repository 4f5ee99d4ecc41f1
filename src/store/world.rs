//! The clock and the chance that the store is handed, so that a test can hand it its own.

use std::time::SystemTime;

/// Where stamps, times and ids come from.
pub trait World: Sync {
    fn now(&self) -> SystemTime;

    fn random(&self) -> u128;
}

/// The computer's clock, and its random numbers.
pub struct RealWorld;

impl World for RealWorld {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn random(&self) -> u128 {
        rand::random()
    }
}

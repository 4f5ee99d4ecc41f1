//! Reading what is left of a store, and putting a rebuilt one in its place.

mod rebuilt;
mod salvage;

pub use rebuilt::Rebuilt;
pub use salvage::{Condition, Found};

//! How a session opens.

use super::seat::Seat;
use crate::games::facts::house_rules::HouseRules;

#[derive(Clone, Debug)]
pub struct Setup {
    /// The version of the rules that the session opened under. A changed ruling tests this.
    pub version: u32,
    pub house: HouseRules,
    /// The opening players take the first slots, in seat order.
    pub seats: usize,
    pub starter: Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// Nobody was named, so the opening call says who ought to start.
    FirstSeat,
    Chosen(Seat),
    RollOff,
}

impl Setup {
    /// The house rules that are not the usual ones.
    pub fn changes_in_words(&self) -> String {
        self.house.changed_in_words(self.seats).join(". ")
    }
}

//! Places round the table.

use std::ops::{Index, IndexMut};

/// A place at the table, counted clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

/// A position in the standings, from 1. After two firsts comes third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Place(pub usize);

impl Place {
    /// "1st", "2nd", "11th".
    pub fn ordinal(self) -> String {
        let ending = match (self.0 % 10, self.0 % 100) {
            (_, 11..=13) => "th",
            (1, _) => "st",
            (2, _) => "nd",
            (3, _) => "rd",
            _ => "th",
        };
        format!("{}{ending}", self.0)
    }
}

/// One value for each seat.
#[derive(Clone, Debug)]
pub struct PerSeat<T>(Vec<T>);

impl<T: Default> PerSeat<T> {
    pub fn new(seats: usize) -> Self {
        PerSeat((0..seats).map(|_| T::default()).collect())
    }

    pub fn add_seat(&mut self) {
        self.0.push(T::default());
    }
}

impl<T> PerSeat<T> {
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        (0..).map(Seat).zip(&self.0)
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.0]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.0]
    }
}

//! The dice in the target, and what they score.

use crate::games::referee::dice::{self, Face};
use crate::games::referee::seat::Seat;

/// Seats 1 and 3 are the first side, and seats 2 and 4 the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(usize);

impl Side {
    pub const BOTH: [Side; 2] = [Side(0), Side(1)];

    pub fn of(seat: Seat) -> Side {
        Side(seat.0 % 2)
    }

    pub fn first_seat(self) -> Seat {
        Seat(self.0)
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides<T>(pub [T; 2]);

impl<T> std::ops::Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.0]
    }
}

impl<T> std::ops::IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.0]
    }
}

/// Each side's dice, from high to low.
#[derive(Clone, Debug, Default)]
pub struct Target(Sides<Vec<Face>>);

impl Target {
    pub fn dice(&self, side: Side) -> &[Face] {
        &self.0[side]
    }

    pub fn count(&self, side: Side, face: Face) -> u32 {
        dice::count(self.dice(side), face)
    }

    pub fn showing(&self, face: Face) -> u32 {
        Side::BOTH.iter().map(|&side| self.count(side, face)).sum()
    }

    pub fn add(&mut self, side: Side, face: Face, count: u32) {
        self.0[side].extend(std::iter::repeat_n(face, count as usize));
        self.0[side].sort_by(|one, other| other.cmp(one));
    }

    /// Takes out every die of a value, and says how many each side had.
    pub fn remove(&mut self, face: Face) -> Sides<u32> {
        let removed = Sides(Side::BOTH.map(|side| self.count(side, face)));
        for dice in &mut self.0.0 {
            dice.retain(|&die| die != face);
        }
        removed
    }

    /// The highest die.
    pub fn top(&self) -> Option<Face> {
        self.0.0.iter().flatten().max().copied()
    }

    /// A side's dice once its top die is set aside. `next_value` is the house rule under which
    /// every die of the top value is.
    fn rest(&self, side: Side, next_value: bool) -> &[Face] {
        let tops = self.top().map_or(0, |top| self.count(side, top) as usize);
        &self.dice(side)[if next_value { tops } else { tops.min(1) }..]
    }

    pub fn second(&self, next_value: bool) -> Option<Face> {
        let rest = Side::BOTH.map(|side| self.rest(side, next_value));
        rest.into_iter().flatten().max().copied()
    }

    /// Rule 6: a side's dice that score, a point each.
    pub fn scoring(&self, side: Side, next_value: bool) -> Vec<Face> {
        let Some(top) = self.top().filter(|top| self.dice(side).contains(top)) else {
            return Vec::new();
        };
        let second =
            self.second(next_value).filter(|second| self.rest(side, next_value).contains(second));
        [top].into_iter().chain(second).collect()
    }

    pub fn points(&self, next_value: bool) -> Sides<u32> {
        Sides(Side::BOTH.map(|side| self.scoring(side, next_value).len() as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(first: &[u32], second: &[u32], next_value: bool) -> [u32; 2] {
        let mut target = Target::default();
        for (side, dice) in Side::BOTH.into_iter().zip([first, second]) {
            dice.iter().for_each(|&pips| target.add(side, Face::new(pips).unwrap(), 1));
        }
        target.points(next_value).0
    }

    #[test]
    fn the_examples_of_rule_6() {
        assert_eq!(points(&[5, 5], &[4], false), [2, 0]);
        assert_eq!(points(&[5, 4], &[5], false), [2, 1]);
        assert_eq!(points(&[5, 3], &[4], false), [1, 0]);
        assert_eq!(points(&[2], &[], false), [1, 0]);
        assert_eq!(points(&[], &[], false), [0, 0]);
        assert_eq!(points(&[5, 4], &[4], false), [2, 0]);
        assert_eq!(points(&[5, 5], &[4], true), [1, 0]);
        assert_eq!(points(&[5, 5], &[], true), [1, 0]);
    }
}

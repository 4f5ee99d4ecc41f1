//! Rule 1: the squares of the course.

use std::fmt;

use crate::games::summaries::picture::{Cell, Grid, Picture, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub u32);

pub const END: Square = Square(56);

/// The first and last X of each shooting range.
pub const RANGES: [(u32, u32); 2] = [(16, 20), (36, 40)];

impl Square {
    /// Which range this is an X of.
    pub fn range(self) -> Option<usize> {
        let is_in = |&(first, last): &(u32, u32)| (first..=last).contains(&self.0);
        RANGES.iter().position(is_in)
    }

    /// Where skiing this far ends: on the first X reached, or at End.
    pub fn after_skiing(self, distance: u32) -> Square {
        let next = RANGES.into_iter().find(|&(first, _)| first > self.0);
        Square((self.0 + distance).min(next.map_or(END.0, |(first, _)| first)))
    }

    pub fn squares_between(self, other: Square) -> u32 {
        self.0.abs_diff(other.0).saturating_sub(1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Square(0) => formatter.write_str("Start"),
            END => formatter.write_str("End"),
            Square(number) => write!(formatter, "square {number}"),
        }
    }
}

/// The course as a snake of ten squares to a row.
pub fn to_play_on() -> Picture {
    let cell = |number: u32| {
        let square = Square(number);
        let arrow = match number {
            _ if number % 10 == 9 => "↓",
            _ if (number / 10).is_multiple_of(2) => "→",
            _ => "←",
        };
        let text = match square {
            Square(0) | END => square.to_string(),
            _ if square.range().is_some() => format!("X{arrow}"),
            _ => arrow.to_owned(),
        };
        (square <= END).then(|| Cell {
            dice: Vec::new(),
            text,
            small_text: number.to_string(),
            tint: square.range().map(|_| 0),
        })
    };
    let row = |row: u32| {
        let along = |step: u32| if row % 2 == 1 { 9 - step } else { step };
        (0..10).map(|step| cell(row * 10 + along(step))).collect()
    };
    let grid =
        Grid { rows: (0..=END.0 / 10).map(row).collect(), playable: true, ..Grid::default() };
    Picture {
        caption: "Follow the numbers from Start to End.".to_owned(),
        shape: Shape::Grid(grid),
    }
}

//! Six-sided dice.

use std::fmt;

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

/// Rolls a die, for `auto`.
pub type Roller<'a> = &'a mut dyn FnMut() -> Face;

impl Face {
    pub const ONE: Face = Face(1);
    pub const FIVE: Face = Face(5);
    pub const SIX: Face = Face(6);
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    pub fn new(pips: u32) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.pips() == pips)
    }

    pub fn pips(self) -> u32 {
        self.0.into()
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self.0)
    }

    /// Each pip's column and row, from 0 to 2.
    pub fn pip_places(self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = [(2, 0), (0, 2), (0, 0), (2, 2), (0, 1), (2, 1)].into_iter();
        let paired = pairs.take(self.pips() as usize / 2 * 2);
        paired.chain((self.pips() % 2 == 1).then_some((1, 1)))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub fn total(faces: &[Face]) -> u32 {
    faces.iter().map(|face| face.pips()).sum()
}

pub fn count(faces: &[Face], wanted: Face) -> u32 {
    faces.iter().filter(|&&face| face == wanted).count() as u32
}

/// As a roll is read aloud: 3-6.
pub fn called(faces: &[Face]) -> String {
    text::joined(faces, "-")
}

/// As a child would add them: "3 + 6 = 9", or just "3".
pub fn added(faces: &[Face]) -> String {
    match faces {
        [] | [_] => total(faces).to_string(),
        _ => format!("{} = {}", text::joined(faces, " + "), total(faces)),
    }
}

/// As they lie on the table: `[5][2]`.
pub fn drawn(faces: &[Face]) -> impl Iterator<Item = String> {
    faces.iter().map(|face| format!("[{face}]"))
}

/// "4" or "two 4s", to follow "the" or "Ben's".
pub fn several(count: u32, face: Face) -> String {
    match count {
        1 => face.to_string(),
        2 => format!("two {face}s"),
        3 => format!("three {face}s"),
        _ => format!("{count} {face}s"),
    }
}

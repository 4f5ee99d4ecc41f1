//! What a line says beside its verb and the child who acts.

use crate::games::referee::dice::Face;
use crate::games::referee::seat::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Child(Seat),
    /// Digits as they were typed, so `36` may be two faces.
    Digits(u32),
    /// A number of ten or more that was typed as a word, and so is never faces.
    Amount(u32),
    /// "two sixes".
    Several(u32, Face),
    /// "the fives", with no word on how many.
    Every(Face),
    /// A letter on its own.
    Letter(char),
    /// A word of the game's own, by the name that its vocabulary gives it.
    Detail(&'static str),
}

impl Part {
    pub fn number(&self) -> Option<u32> {
        match *self {
            Part::Digits(number) | Part::Amount(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it speaks of dice that show this face, however many.
    pub fn is_of(&self, face: Face) -> bool {
        match *self {
            Part::Digits(pips) => pips == face.pips(),
            Part::Several(_, shown) | Part::Every(shown) => shown == face,
            _ => false,
        }
    }
}

/// The parts as the faces of a roll, if that is all that they are.
pub fn faces(parts: &[Part]) -> Option<Vec<String>> {
    let digits = |part: &Part| match *part {
        Part::Digits(digits) => Some(digits.to_string()),
        Part::Several(count @ 1..=8, face) => Some(face.to_string().repeat(count as usize)),
        _ => None,
    };
    parts.iter().map(digits).collect::<Option<Vec<_>>>().filter(|faces| !faces.is_empty())
}

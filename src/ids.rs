//! The numbers and ids by which stored things are known.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// A random id, which stays the same in every file that a session or a camper is merged into.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Default,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Uid(pub String);

/// A camper's number in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CamperId(pub i64);

/// Declares a short number that people type. It is never used twice in one file.
macro_rules! typed_number {
    ($name:ident) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            Hash,
            PartialOrd,
            Ord,
            serde::Serialize,
            serde::Deserialize,
        )]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(typed: &str) -> Result<Self, ParseIntError> {
                typed.parse().map(|number: u32| $name(number.into()))
            }
        }
    };
}

typed_number!(SessionId);
typed_number!(OlympicsId);

typed_number!(OperationNumber);

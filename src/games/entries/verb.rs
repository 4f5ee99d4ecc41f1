//! The first word of an entry.

use super::entry::Entry;

#[derive(Debug)]
pub struct Verb {
    pub name: &'static str,
    pub about: &'static str,
    pub examples: &'static [&'static str],
    /// Whether a child did it, so that a correction must not hand it to another unasked.
    pub personal: bool,
    /// What children say in its place.
    pub other_words: &'static [&'static str],
}

impl Verb {
    pub const fn by_player(name: &'static str, about: &'static str) -> Verb {
        Verb { name, about, examples: &[], personal: true, other_words: &[] }
    }

    pub const fn by_counselor(name: &'static str, about: &'static str) -> Verb {
        Verb { personal: false, ..Verb::by_player(name, about) }
    }

    pub const fn such_as(self, examples: &'static [&'static str]) -> Verb {
        Verb { examples, ..self }
    }

    pub const fn or(mut self, other_words: &'static [&'static str]) -> Verb {
        self.other_words = other_words;
        self
    }
}

/// A game's verbs as an enum, so that a `match` must deal with each. [`verbs`] makes one.
pub trait Verbs: Copy {
    const ALL: &[Verb];

    fn named(name: &str) -> Option<Self>;

    fn name(self) -> &'static str;

    fn entry(self, words: &[String]) -> Entry {
        Entry::typed(self.name(), words)
    }
}

/// Declares an enum that is [`Verbs`], with a [`Verb`] for each variant.
macro_rules! verbs {
    (pub enum $name:ident { $($variant:ident = $verb:expr,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($variant,)+
        }

        impl $crate::games::entries::verb::Verbs for $name {
            const ALL: &[Verb] = &[$($verb,)+];

            fn named(name: &str) -> Option<Self> {
                [$($name::$variant,)+].into_iter().find(|verb| verb.name() == name)
            }

            fn name(self) -> &'static str {
                Self::ALL[self as usize].name
            }
        }
    };
}
pub(crate) use verbs;

//! Reading the words after a verb. Whatever is read is kept in its canonical spelling.

use std::fmt;

use super::entry::Word;
use super::scoreline::as_typed;
use crate::error::{Error, Result};
use crate::games::referee::dice::{Face, Roller};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::text;

pub const AUTO: &str = "auto";
const GAPS: [char; 3] = ['-', ',', ' '];

/// The dice that an entry gave face by face.
#[derive(Debug, Default)]
pub struct Dice {
    pub faces: Vec<Face>,
    /// Whether the program rolled them.
    pub rolled: bool,
}

pub struct Words<'a, 'r> {
    rest: &'a [Word],
    table: &'a Table,
    roller: Option<Roller<'r>>,
    canonical: Vec<Word>,
    dice: Dice,
}

/// Whether a word is faces or numbers, such as `36` or `3-6`.
pub fn is_numeric(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits > 0 && digits + word.matches(GAPS).count() == word.len()
}

/// Whether a shorthand's first word is dice: their faces, or `auto`.
pub fn is_a_roll(word: &str) -> bool {
    is_numeric(word) || word.eq_ignore_ascii_case(AUTO)
}

/// Whether a lone word is long enough to be taken for a name: two letters, or one wide one.
pub fn could_be_a_name(words: &[String]) -> bool {
    let typed = words.join(" ");
    typed.chars().any(char::is_alphabetic) && text::width(&typed) >= 2
}

/// Reads the value of `set` as a score from 0 to `most`.
pub fn score_to_set(value: &str, most: u32) -> Result<u32> {
    let hint = format!("Type a number from 0 to {most}.");
    match value.parse() {
        Ok(score) if score <= most => Ok(score),
        Ok(score) => {
            Err(Error::refused(format!("A score cannot be set to {score} here.")).hint(hint))
        }
        Err(_) => Err(Error::input(format!("{} is not a score.", text::quoted(value))).hint(hint)),
    }
}

fn is_dice(word: &Word) -> bool {
    word.as_text().is_some_and(|text| is_a_roll(text) || matches!(text, "-" | ","))
}

fn digits(words: &[Word]) -> impl Iterator<Item = u32> {
    let letters = words.iter().filter_map(Word::as_text).flat_map(str::chars);
    letters.filter_map(|c| c.to_digit(10))
}

/// The player whom these words name.
pub fn player_named(words: &[Word], table: &Table) -> Result<Seat> {
    match words {
        [] => Err(Error::input("That needs a player's name.")),
        [Word::Player(slot)] => table
            .seat_of(*slot)
            .ok_or_else(|| Error::refused("It names a player who has not joined the game.")),
        typed => table.find(&as_typed(typed)),
    }
}

impl<'a, 'r> Words<'a, 'r> {
    pub fn new(words: &'a [Word], table: &'a Table, roller: Option<Roller<'r>>) -> Self {
        Words { rest: words, table, roller, canonical: Vec::new(), dice: Dice::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    fn peek(&self) -> Option<&'a str> {
        self.rest.first().and_then(Word::as_text)
    }

    fn take(&mut self, count: usize) -> &'a [Word] {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        taken
    }

    fn keep(&mut self, value: impl ToString) {
        self.canonical.push(Word::Text(value.to_string()));
    }

    fn keep_each(&mut self, values: &[impl fmt::Display]) {
        for value in values {
            self.keep(value);
        }
    }

    fn missing(&self, what: &str) -> Error {
        match self.peek() {
            Some(word) => Error::input(format!("{} is not {what}.", text::quoted(word))),
            None => Error::input(format!("That needs {what} after it.")),
        }
    }

    /// Takes the next word if it is this one, without keeping it.
    pub fn skip(&mut self, word: &str) -> bool {
        let found = self.peek().unwrap_or_default().eq_ignore_ascii_case(word);
        self.take(found.into());
        found
    }

    /// Takes the next word if it is this one.
    pub fn keyword(&mut self, word: &str) -> bool {
        let found = self.skip(word);
        if found {
            self.keep(word);
        }
        found
    }

    /// Takes the next word if it is this one, keeping the pair of counts that it means.
    pub fn stands_for(&mut self, word: &str, counts: [u32; 2]) -> bool {
        let found = self.skip(word);
        if found {
            self.keep_each(&counts);
        }
        found
    }

    /// Takes one word, which `read` turns into a value.
    pub fn word<T: ToString>(&mut self, what: &str, read: impl Fn(&str) -> Option<T>) -> Result<T> {
        let value = self.peek().and_then(read);
        let value = value.ok_or_else(|| self.missing(what))?;
        self.take(1);
        self.keep(value.to_string());
        Ok(value)
    }

    pub fn number(&mut self) -> Result<u32> {
        self.word("a whole number", |word| word.parse().ok())
    }

    /// Two small counts, typed `5 3`, `5-3` or `53`.
    pub fn pair(&mut self) -> Result<(u32, u32)> {
        let words = self.take(self.rest.len());
        let typed = as_typed(words);
        let mut numbers: Vec<u32> = typed.split(GAPS).flat_map(str::parse).collect();
        if typed.len() == 2 {
            numbers = digits(words).collect();
        }
        match numbers[..] {
            [first, second] if is_numeric(&typed) && !typed.starts_with('-') => {
                self.keep_each(&numbers);
                Ok((first, second))
            }
            _ => Err(Error::input("That needs two numbers, one for each pile.")),
        }
    }

    /// The faces typed next, however many. `auto` has the program roll `dice` of them.
    pub fn faces(&mut self, dice: u32) -> Result<Vec<Face>> {
        if self.auto() {
            return self.roll(dice);
        }
        let typed = self.rest.iter().take_while(|word| is_dice(word)).count();
        self.typed_faces(typed)
    }

    /// One word's faces, or one die for `auto`, leaving the rest for a name that may be numeric.
    pub fn one_word_of_faces(&mut self) -> Result<Vec<Face>> {
        if self.rest.iter().all(is_dice) || self.peek().is_some_and(|word| !is_numeric(word)) {
            return self.faces(1);
        }
        self.typed_faces(1)
    }

    fn typed_faces(&mut self, words: usize) -> Result<Vec<Face>> {
        let typed = &self.rest[..words];
        let mut texts = typed.iter().filter_map(Word::as_text);
        if digits(typed).next().is_none() || texts.any(|text| text.eq_ignore_ascii_case(AUTO)) {
            return Err(self.missing("the faces rolled"));
        }
        let face = |pips| {
            Face::new(pips)
                .ok_or_else(|| Error::input(format!("A die has no {pips}: its faces are 1 to 6.")))
        };
        let faces = digits(self.take(words)).map(face).collect::<Result<_>>()?;
        Ok(self.keep_faces(faces))
    }

    /// Every roll of a replay comes here, so it does without `format!`.
    fn keep_faces(&mut self, faces: Vec<Face>) -> Vec<Face> {
        let words = faces.iter().map(|face| Word::Text(face.digit().into()));
        self.canonical.extend(words);
        self.dice.faces.clone_from(&faces);
        faces
    }

    pub fn face(&mut self) -> Result<Face> {
        self.word("a face from 1 to 6", |word| Face::new(word.parse().ok()?))
    }

    /// Takes `auto` if it comes next.
    pub fn auto(&mut self) -> bool {
        self.skip(AUTO)
    }

    /// How many dice to roll after `auto`. The faces are kept, so the count is not.
    pub fn dice_count(&mut self) -> Result<u32> {
        let count = self.number()?;
        self.canonical.pop();
        Ok(count)
    }

    pub fn roll(&mut self, dice: u32) -> Result<Vec<Face>> {
        // A choice made blind could be refused, which would roll the dice again for free.
        if !self.is_empty() {
            let fault = "Nothing can follow `auto`: see the roll first, then choose.";
            return Err(Error::input(fault));
        }
        let Some(roller) = &mut self.roller else {
            return Err(Error::input("A stored roll needs its faces."));
        };
        let faces = (0..dice).map(|_| roller()).collect();
        self.dice.rolled = true;
        Ok(self.keep_faces(faces))
    }

    fn named(&mut self, words: usize) -> Result<Seat> {
        let seat = player_named(self.take(words), self.table)?;
        self.canonical.push(Word::Player(self.table.slot(seat)));
        Ok(seat)
    }

    /// All the remaining words, as a player's name.
    pub fn player(&mut self) -> Result<Seat> {
        self.named(self.rest.len())
    }

    /// The same, as children say it: `to Ben`, or `me` for the player who is up.
    pub fn receiver(&mut self) -> Result<Seat> {
        let typed = as_typed(self.rest);
        if !self.table.is_a_whole_name(&typed) {
            self.skip("to");
            if self.rest.len() == 1 && (self.skip("me") || self.skip("myself")) {
                self.canonical.push(Word::Player(self.table.slot(self.table.up)));
                return Ok(self.table.up);
            }
        }
        self.player()
    }

    /// A name with one more word after it.
    pub fn player_before_value(&mut self) -> Result<Seat> {
        let words = self.rest.len();
        self.named(if words > 1 { words - 1 } else { words })
    }

    /// A name with faces after it. The count tells `Emma 2` and two dice from `Emma` and three.
    pub fn player_before_faces(&mut self, dice: u32) -> Result<Seat> {
        let words = self.rest;
        let mut splits = (1..=words.len()).filter(|&split| words[split..].iter().all(is_dice));
        let shortest = splits.clone().next().unwrap_or_default();
        let fits = |&split: &usize| {
            let name = as_typed(&words[..split]);
            let faces = &words[split..];
            let rolled = digits(faces).count() == dice as usize || digits(faces).next().is_none();
            rolled && !faces.is_empty() && self.table.find(&name).is_ok()
        };
        let split = splits.find(fits).unwrap_or(shortest);
        self.named(split)
    }

    /// Refuses anything left over.
    pub fn end(&self) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let extra = text::quoted(&as_typed(self.rest));
        Err(Error::input(format!("I did not expect {extra} there.")))
    }

    /// The canonical words, and the dice among them.
    pub fn finish(self) -> Result<(Vec<Word>, Dice)> {
        self.end()?;
        Ok((self.canonical, self.dice))
    }
}

//! Plain words as filters, as in `history Otters yesterday`. A word is a child, a game, a cabin, or
//! a day or span.

use super::filter::TypedFilter;
use crate::advice::Advice;
use crate::app::campers::lookup::{self, LONGEST_NAME, Purpose, Search};
use crate::clock::{Day, Span};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::{self, Facts};
use crate::message::Message;
use crate::store::Tx;
use crate::ui::Ui;
use crate::{names, text};

/// These narrow nothing, and are passed over unless the camp has a child or a cabin of that name.
const JOINING_WORDS: &[&str] =
    &["all", "and", "at", "cabin", "for", "in", "on", "summer", "the", "this", "vs", "with"];

/// Words that people try in place of a flag, and a command that has the flag.
const GUESSES: &[(&[&str], &str)] = &[
    (&["won", "wins"], "history NAME --won"),
    (&["cabins", "groups"], "stats --by group"),
    (&["week", "weeks", "weekly"], "stats --by week"),
    (&["day", "days", "daily"], "stats --by day"),
    (&["streak", "streaks"], "stats"),
    (&["wall"], "report --wall"),
    (&["certificate", "certificates"], "report --per-camper"),
];

/// What to do with a word that is a child's name and something else too, such as May.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    Ask,
    ChildComesFirst,
}

#[derive(Clone, Copy)]
enum Meaning {
    Child,
    Game(&'static Facts),
    Cabin,
    Days(Span),
    Since(Span),
    Until(Span),
}

impl Meaning {
    fn in_words(self) -> &'static str {
        match self {
            Meaning::Child => "a child",
            Meaning::Game(_) => "a game",
            Meaning::Cabin => "a cabin",
            Meaning::Days(_) | Meaning::Since(_) | Meaning::Until(_) => "a date",
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Meaning::Child => "--player",
            Meaning::Game(_) => "--game",
            Meaning::Cabin => "--group",
            Meaning::Days(_) | Meaning::Since(_) | Meaning::Until(_) => "--on",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub tx: Tx<'a>,
    pub ui: &'a Ui,
    /// The cabins that a word may name.
    pub groups: &'a [String],
    pub tie: Tie,
}

impl<'a> Reader<'a> {
    /// Turns the filter's words into its other parts.
    pub fn read(self, mut filter: TypedFilter) -> Result<TypedFilter> {
        let words = std::mem::take(&mut filter.words);
        let named_by_a_flag = std::mem::take(&mut filter.players);
        let mut rest = &words[..];
        while let [first, others @ ..] = rest {
            rest = match self.longest_phrase(rest)? {
                Some((length, meanings)) => {
                    let phrase = phrase_of(&rest[..length]);
                    let meaning = self.one_meaning(&phrase, meanings)?;
                    add(&mut filter, phrase, meaning)?;
                    &rest[length..]
                }
                None if JOINING_WORDS.contains(&first.to_lowercase().as_str()) => others,
                None => return Err(not_a_filter(self.tx, first)?),
            };
        }
        filter.players.extend(named_by_a_flag);
        Ok(filter)
    }

    /// The most words from the start that mean anything together, and all that they could mean.
    fn longest_phrase(self, words: &[String]) -> Result<Option<(usize, Vec<Meaning>)>> {
        for length in (1..=words.len().min(LONGEST_NAME)).rev() {
            let words = &words[..length];
            let mut meanings = self.meanings_but_a_child(&phrase_of(words));
            if self.is_a_child(words)? {
                meanings.insert(0, Meaning::Child);
            }
            if !meanings.is_empty() {
                return Ok(Some((length, meanings)));
            }
        }
        Ok(None)
    }

    fn meanings_but_a_child(self, phrase: &str) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        if let Ok(game) = games::named(phrase) {
            meanings.push(Meaning::Game(game));
        }
        if self.group_called(phrase).is_some() {
            meanings.push(Meaning::Cabin);
        }
        meanings.extend(dates(phrase.trim_end_matches('.')));
        meanings
    }

    fn is_a_child(self, words: &[String]) -> Result<bool> {
        let phrase = phrase_of(words);
        let search = Search::of(self.ui, Purpose::Anything, None);
        if !search.candidates(self.tx, &phrase)?.is_empty() {
            return Ok(true);
        }
        // A last name, whole or cut short, gives way: `Ava tag` is not Ava Taggart.
        let gives_way = match words {
            [_, .., last] => !self.meanings_but_a_child(last).is_empty(),
            _ => self.group_called(&phrase).is_some(),
        };
        Ok(!gives_way && search.fits_anyone(self.tx, &phrase)?)
    }

    fn one_meaning(self, phrase: &str, meanings: Vec<Meaning>) -> Result<Meaning> {
        match meanings[..] {
            [only] => return Ok(only),
            [Meaning::Child, ..] if self.tie == Tie::ChildComesFirst => return Ok(Meaning::Child),
            _ => {}
        }
        let could_be = text::listed(meanings.iter().map(|meaning| meaning.in_words()), "or");
        let question = format!("{} could be {could_be}.", text::quoted(phrase));
        let way_to_type = |meaning: &Meaning| {
            format!("{} {} for {}", meaning.flag(), self.ui.quote(phrase), meaning.in_words())
        };
        let hint = format!("Type {}.", text::listed(meanings.iter().map(way_to_type), "or"));
        let choice = |meaning: Meaning| (text::capitalized(meaning.in_words()), meaning);
        self.ui.choose(&question, meanings.into_iter().map(choice).collect(), hint)
    }

    /// The cabin's own spelling.
    pub fn group_called(self, typed: &str) -> Option<&'a str> {
        let typed = names::key(typed);
        self.groups.iter().map(String::as_str).find(|group| names::key(group) == typed)
    }
}

fn phrase_of(words: &[String]) -> String {
    words.join(" ").trim_end_matches(',').to_owned()
}

fn dates(phrase: &str) -> Option<Meaning> {
    let span = |words: &str| Span::parse(words, Day::today()).ok();
    let (first, rest) = phrase.split_once(' ').unwrap_or_default();
    match first.to_lowercase().as_str() {
        "since" | "from" => span(rest).map(Meaning::Since),
        "until" | "to" => span(rest).map(Meaning::Until),
        _ => span(phrase).map(Meaning::Days),
    }
}

fn add(filter: &mut TypedFilter, phrase: String, meaning: Meaning) -> Result<()> {
    let is_a_second = match meaning {
        Meaning::Child => false,
        Meaning::Game(_) => filter.game.is_some(),
        Meaning::Cabin => filter.group.is_some(),
        Meaning::Days(_) => filter.since.is_some() || filter.until.is_some(),
        Meaning::Since(_) => filter.since.is_some(),
        // In `monday to friday`, it takes the place of the end of Monday.
        Meaning::Until(_) => false,
    };
    if is_a_second {
        let fault = format!(
            "{} is {} too, and there can be only one.",
            text::quoted(&phrase),
            meaning.in_words()
        );
        let hint = match meaning {
            Meaning::Game(_) => Message::from("Ask about one at a time."),
            Meaning::Cabin => Advice::goal("To compare the cabins", "stats --by group").into(),
            _ => "For several days, type a span such as \"monday to friday\" or \"last week\"."
                .into(),
        };
        return Err(Error::input(fault).hint(hint));
    }
    match meaning {
        Meaning::Child => filter.players.push(phrase),
        Meaning::Game(game) => filter.game = Some(game),
        Meaning::Cabin => filter.group = Some(phrase),
        Meaning::Days(span) => {
            filter.since = Some(span.first);
            filter.until = Some(span.last);
        }
        Meaning::Since(span) => filter.since = Some(span.first),
        Meaning::Until(span) => filter.until = Some(span.last),
    }
    Ok(())
}

fn not_a_filter(tx: Tx, word: &str) -> Result<Error> {
    let error = Error::input(format!(
        "{} is not a child on the roster, a game, a cabin or a day.",
        text::quoted(word)
    ));
    let lower_case = word.to_lowercase();
    if let Some((_, command)) =
        GUESSES.iter().find(|(words, _)| words.contains(&lower_case.as_str()))
    {
        return Ok(error.hint(Advice::guess(CommandLine::new(*command))));
    }
    if text::is_number(word) {
        let summary = CommandLine::new("summary").word(word);
        return Ok(error.hint(Advice::goal("For the game with that number", summary)));
    }
    let mut known: Vec<String> = tx.campers()?.into_iter().map(|camper| camper.name).collect();
    known.extend(tx.groups()?);
    known.extend(games::ALL.iter().map(|facts| facts.title.to_owned()));
    let close = names::close_to(word, known.iter().map(String::as_str));
    if !close.is_empty() {
        return Ok(error.hint(format!("Did you mean {}?", text::listed(close, "or"))));
    }
    let days = "Type a day as monday, yesterday or July 6, and a span as last week or July.";
    Ok(error.hint(Message::from(days).and(lookup::see_the_roster())))
}

//! The flags that several commands share, and what they ask of the app.

use std::path::PathBuf;

use clap::{Args, ColorChoice, ValueEnum};

use crate::app::{NewSession, Partners, Target, TypedCampers, TypedEntry, TypedFilter, WantedDeal};
use crate::clock::{Day, Span, TypedTime};
use crate::error::Result;
use crate::games::{self, Facts};
use crate::ids::{OlympicsId, SessionId};
use crate::input;

pub const GAME: &str = "The game, such as pig. `games` lists them";
pub const SESSION: &str =
    "The session's number, as `history` shows it. If you leave it out, the current session";

#[derive(Debug, Args, Default)]
pub struct Common {
    /// Use this scorepad file instead of the usual file
    #[arg(long, global = true, value_name = "FILE")]
    pub db: Option<PathBuf>,
    /// Use this session (game number) instead of the current session
    #[arg(long, global = true, value_name = "ID")]
    pub session: Option<SessionId>,
    /// Choose text, json or html. Lists such as history also have csv, and log has transcript
    #[arg(
        long,
        global = true,
        value_name = "FORMAT",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub format: Option<Format>,
    /// Answer in JSON, for a script
    #[arg(long, global = true)]
    pub json: bool,
    /// Go ahead without asking
    #[arg(long, short, global = true)]
    pub yes: bool,
    /// Match whole names only, so that Emma does not mean Emma Lopez
    #[arg(long, global = true)]
    pub exact: bool,
    /// Use color: auto, always or never
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    pub color: Option<ColorChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Html,
    Transcript,
}

/// How a transcript that scorepad wrote keeps the seat of a child who was removed.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct Removed {
    /// This name stands for a child who was removed, and joins no roster
    #[arg(long, value_name = "NAME", hide = true)]
    pub removed: Vec<String>,
}

#[derive(Debug, Default, Args)]
pub struct Entry {
    /// The dice, the name or whatever else follows, as in the examples
    #[arg(value_name = "WHAT", allow_negative_numbers = true)]
    pub words: Vec<String>,
    #[command(flatten)]
    pub flags: EntryFlags,
    /// Whether it is a line of the prompt, a pipe or a transcript.
    #[arg(skip)]
    pub is_a_line: bool,
}

#[derive(Debug, Args, Default)]
pub struct EntryFlags {
    /// When it really happened, as in --at 14:05
    #[arg(long, value_name = "TIME")]
    pub at: Option<String>,
    /// The child whose turn it is. With several tables, this picks that child's table. If it is not
    /// their turn, nothing is recorded
    #[arg(long, value_name = "NAME")]
    pub by: Option<String>,
    /// Replace a result's scores with this winner. Repeat the option for a tie
    #[arg(long, value_name = "NAME", hide = true)]
    pub winner: Vec<String>,
    /// Mark the faces as rolled by the program, as a transcript does
    #[arg(long, hide = true)]
    pub auto: bool,
    #[command(flatten)]
    pub removed: Removed,
}

impl EntryFlags {
    pub fn typed(&self, words: Vec<String>) -> Result<TypedEntry> {
        let typed = TypedEntry {
            words,
            at: time(self.at.as_deref())?,
            by: self.by.clone(),
            marked_rolled: self.auto,
            removed: self.removed.removed.clone(),
            ..TypedEntry::default()
        };
        Ok(typed.with_winners(&self.winner))
    }
}

#[derive(Clone, Debug, Args, Default, PartialEq)]
pub struct Seating {
    /// The children in the order that they sit, clockwise. Put double quotes around a name with a
    /// space
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// Seat this whole cabin. If you also type names, scorepad looks for them in this cabin first
    #[arg(long, value_name = "CABIN")]
    pub group: Option<String>,
    /// Leave this child out
    #[arg(long, value_name = "NAME")]
    pub without: Vec<String>,
    /// Change a rule, as in --rule target=50. `rules GAME` lists the house rules
    #[arg(long, value_name = "RULE=VALUE")]
    pub rule: Vec<String>,
    /// Play Shadow Tag or Grid Game even with too few or too many children
    #[arg(long)]
    pub anyway: bool,
}

impl Seating {
    pub fn with_game(&self, game: &str) -> Result<(&'static Facts, TypedCampers)> {
        let (game, names) = game_and_names(game, &self.names)?;
        let mut campers = TypedCampers::in_groups(names, self.group.as_slice());
        campers.without = self.without.clone();
        Ok((game, campers))
    }
}

/// A title typed without quotes has its second word among the names.
pub fn game_and_names(game: &str, names: &[String]) -> Result<(&'static Facts, Vec<String>)> {
    if let [word, names @ ..] = names
        && let Ok(game) = games::named(&format!("{game} {word}"))
    {
        return Ok((game, names.to_vec()));
    }
    Ok((games::named(game)?, names.to_vec()))
}

#[derive(Clone, Debug, Args, Default, PartialEq)]
pub struct Start {
    #[command(flatten)]
    pub seating: Seating,
    /// The child who goes first, or who starts as IT
    #[arg(long, value_name = "NAME")]
    pub first: Option<String>,
    /// In Pig, have everyone roll to see who goes first
    #[arg(long, conflicts_with = "first")]
    pub roll_off: bool,
    /// Seat the children in a random order
    #[arg(long)]
    pub shuffle: bool,
    /// When the game really began, as in --at "yesterday 14:00"
    #[arg(long, value_name = "TIME")]
    pub at: Option<String>,

    #[command(flatten)]
    pub removed: Removed,
}

impl Start {
    pub fn new_session(&self, game: &str) -> Result<NewSession> {
        let (game, mut campers) = self.seating.with_game(game)?;
        campers.removed = self.removed.removed.clone();
        let mut new = NewSession {
            game,
            campers,
            first: self.first.clone(),
            shuffle: self.shuffle,
            roll_off: self.roll_off,
            house_rules: self.seating.rule.clone(),
            anyway: self.seating.anyway,
            at: time(self.at.as_deref())?,
        };
        new.seat_partners_opposite(Partners::OnlyWithVersus);
        Ok(new)
    }
}

#[derive(Debug, Args, Default)]
pub struct Destination {
    /// Save the answer as a file, such as page.html or page.pdf
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Open the page in your browser, to print
    #[arg(long)]
    pub open: bool,
}

#[derive(Debug, Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// A child, a game, a cabin or some days. You can type several, in any order
    #[arg(value_name = "WORD", help_heading = None::<&str>)]
    pub words: Vec<String>,
    /// Only this game, such as pig
    #[arg(long)]
    pub game: Option<String>,
    /// Only this child's games
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only the children who are in this cabin today, and their games
    #[arg(long, value_name = "CABIN")]
    pub group: Option<String>,
    /// Only these days, such as today, monday, July 6, last week or July
    #[arg(long, value_name = "DAY", conflicts_with_all = ["since", "until"])]
    pub on: Option<String>,
    /// Only from this day on
    #[arg(long, value_name = "DAY")]
    pub since: Option<String>,
    /// Only up to this day, including it
    #[arg(long, value_name = "DAY")]
    pub until: Option<String>,
}

impl Filters {
    pub fn typed(&self) -> Result<TypedFilter> {
        let on = self.on.as_ref();
        Ok(TypedFilter {
            since: span(on.or(self.since.as_ref()))?.map(|span| span.first),
            until: span(on.or(self.until.as_ref()))?.map(|span| span.last),
            game: self.game.as_deref().map(games::named).transpose()?,
            players: self.player.iter().cloned().collect(),
            group: self.group.clone(),
            words: self.words.clone(),
            takes_former_groups: false,
        })
    }
}

pub fn time(typed: Option<&str>) -> Result<Option<TypedTime>> {
    typed.map(|typed| TypedTime::parse(typed, Day::today())).transpose()
}

pub fn span(typed: Option<&String>) -> Result<Option<Span>> {
    typed.map(|typed| Span::parse(typed, Day::today())).transpose()
}

#[derive(Debug, Args)]
pub struct WhichOlympics {
    /// Use this Olympics instead of the newest. `olympics list` shows the numbers
    #[arg(long = "olympics", id = "olympics", value_name = "ID")]
    pub id: Option<OlympicsId>,
}

#[derive(Debug, Args)]
pub struct WhichDeal {
    /// Which event the tables are in, if several events are being played
    #[arg(long)]
    pub event: Option<String>,
    /// Which Olympics the tables are in
    #[arg(long, value_name = "ID")]
    pub olympics: Option<OlympicsId>,
}

impl WhichDeal {
    pub fn wanted(&self, target: Target) -> WantedDeal<'_> {
        WantedDeal {
            event: self.event.as_deref(),
            olympics: self.olympics,
            session: target.pinned_session(),
        }
    }
}

#[derive(Debug, Args)]
pub struct EncodingFlag {
    /// How the file stores accented letters, such as macintosh. Use this if names come out
    /// misspelled
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl EncodingFlag {
    pub fn named(&self) -> Result<Option<&'static encoding_rs::Encoding>> {
        self.encoding.as_deref().map(input::encoding_named).transpose()
    }
}

/// The words of a name or a title, which may be typed without quotes.
pub fn phrase(words: &[String]) -> Option<String> {
    if words.is_empty() { None } else { Some(words.join(" ")) }
}

#[derive(Debug, Args)]
pub struct Who {
    /// The children. Put double quotes around a name with a space
    #[arg(required_unless_present = "group", value_name = "NAME")]
    pub names: Vec<String>,
    /// This whole cabin. If you also type names, scorepad looks for them in this cabin first
    #[arg(long, value_name = "CABIN")]
    pub group: Option<String>,
}

impl Entry {
    pub fn typed(&self) -> Result<TypedEntry> {
        let typed = self.flags.typed(self.words.clone())?;
        Ok(TypedEntry { may_be_plain_words: self.is_a_line, ..typed })
    }
}

//! The flags that several commands share, and what they ask of the app.

use std::path::PathBuf;

use clap::{Args, ColorChoice, ValueEnum};

use crate::app::{NewSession, Partners, Target, TypedCampers, TypedEntry, TypedFilter, WantedDeal};
use crate::clock::{Day, Span, TypedTime};
use crate::error::Result;
use crate::games::{self, Facts};
use crate::ids::{OlympicsId, SessionId};
use crate::input;

pub const GAME: &str = "The game's id or title. `games` lists them";
pub const SESSION: &str = "The session's number. By default, the current one";

#[derive(Debug, Args, Default)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// The SQLite file (or set SCOREPAD_DB)
    #[arg(long, global = true, value_name = "FILE")]
    pub db: Option<PathBuf>,
    /// Act on this session, not the current one (or set SCOREPAD_SESSION)
    #[arg(long, global = true, value_name = "ID")]
    pub session: Option<SessionId>,
    /// text or json; also csv, html or transcript where they make sense
    #[arg(long, global = true, value_name = "F", ignore_case = true, hide_possible_values = true)]
    pub format: Option<Format>,
    /// Short for --format json
    #[arg(long, global = true)]
    pub json: bool,
    /// Go ahead without asking. Children who may be one are kept apart
    #[arg(long, short, global = true)]
    pub yes: bool,
    /// Take each name for a whole name, never a first name or a nickname
    #[arg(long, global = true)]
    pub exact: bool,
    /// auto, always or never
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
    /// What happened, as in the examples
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
    /// When it really happened
    #[arg(long, value_name = "TIME")]
    pub at: Option<String>,
    /// Refuse it unless this player is the one to act
    #[arg(long, value_name = "NAME")]
    pub by: Option<String>,
    /// A winner of the result that `fix` puts in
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
    /// The players as they sit, clockwise. Use commas or quotes for names with spaces
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// Seat this whole group, or look the names up in it first
    #[arg(long, value_name = "G")]
    pub group: Option<String>,
    /// Leave this child out
    #[arg(long, value_name = "NAME")]
    pub without: Vec<String>,
    /// Set a house rule. `rules GAME` lists them
    #[arg(long, value_name = "K=V")]
    pub rule: Vec<String>,
    /// Play Shadow Tag or Grid Game with any number from 2 up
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
    /// Who starts, or is IT
    #[arg(long, value_name = "NAME")]
    pub first: Option<String>,
    /// In Pig, everyone rolls to see who starts
    #[arg(long, conflicts_with = "first")]
    pub roll_off: bool,
    /// Seat the players at random
    #[arg(long)]
    pub shuffle: bool,
    /// When the game really began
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
    /// Write to this file, in the format of its extension
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Show it in the browser, to print or save as PDF
    #[arg(long)]
    pub open: bool,
}

#[derive(Debug, Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// A child, a game, a cabin, or a day or span. Several can be typed together
    #[arg(value_name = "WORD", help_heading = None::<&str>)]
    pub words: Vec<String>,
    /// Only this game
    #[arg(long)]
    pub game: Option<String>,
    /// Only this camper, and the sessions that they played
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only the campers now in this group, and the sessions that any of them played. The wall and
    /// the certificates take those who were in it then
    #[arg(long, value_name = "G")]
    pub group: Option<String>,
    /// Only this day or span: 2026-07-06, today, monday, July 6, this week, last week, July or 2026
    #[arg(long, value_name = "DAY", conflicts_with_all = ["since", "until"])]
    pub on: Option<String>,
    /// From the start of this day or span
    #[arg(long, value_name = "DAY")]
    pub since: Option<String>,
    /// Up to the end of this day or span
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
    /// Act on this Olympics, not the newest
    #[arg(long = "olympics", id = "olympics", value_name = "ID")]
    pub id: Option<OlympicsId>,
}

#[derive(Debug, Args)]
pub struct WhichDeal {
    /// The tables of this event, when several deals have open tables
    #[arg(long)]
    pub event: Option<String>,
    /// The tables of this Olympics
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
    /// The file's encoding, if it cannot be told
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
    /// Use commas or quotes for names with spaces
    #[arg(required_unless_present = "group", value_name = "NAME")]
    pub names: Vec<String>,
    /// This whole group, or look the names up in it first
    #[arg(long, value_name = "G")]
    pub group: Option<String>,
}

impl Entry {
    pub fn typed(&self) -> Result<TypedEntry> {
        let typed = self.flags.typed(self.words.clone())?;
        Ok(TypedEntry { may_be_plain_words: self.is_a_line, ..typed })
    }
}

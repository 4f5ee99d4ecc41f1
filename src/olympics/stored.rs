//! What a person or chance decided, and how each table's session stands now.

use std::collections::HashSet;

use crate::error::{Error, Result};
use crate::games::Place;
use crate::ids::SessionId;
use crate::names;

/// For a deleted session that never had a number in this file.
pub const UNNUMBERED: SessionId = SessionId(0);
pub const MOST_ENTRANTS: usize = 2000;
pub const MOST_ROUNDS: usize = 50;
pub const USUAL_ROUNDS: usize = 3;

/// The same for one child in every event of an Olympics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntrantId(pub i64);

/// Two spellings of one name are one group.
#[derive(Clone, Debug)]
pub struct Group {
    name: String,
    key: String,
}

impl Group {
    pub fn new(name: &str) -> Group {
        Group { name: name.to_owned(), key: names::key(name) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn key(&self) -> &str {
        &self.key
    }
}

impl PartialEq for Group {
    fn eq(&self, other: &Group) -> bool {
        self.key == other.key
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub name: String,
    pub kind: EventKind,
}

#[derive(Clone, Debug)]
pub enum EventKind {
    Contest(Contest),
    Award(Award),
}

impl Event {
    pub fn contest(&self) -> Option<&Contest> {
        match &self.kind {
            EventKind::Contest(contest) => Some(contest),
            EventKind::Award(_) => None,
        }
    }

    pub fn round_in_words(&self, position: usize) -> String {
        let contest = self.contest();
        contest.map_or(String::new(), |contest| contest.round_in_words(position))
    }
}

/// An event that is played at tables.
#[derive(Clone, Debug)]
pub struct Contest {
    pub shape: Shape,
    /// The wished table size, if it is not the game's usual one.
    pub size: Option<usize>,
    pub format: Format,
    /// Late arrivals too, in the order entered.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    pub end: Option<End>,
    /// Whether a league's leaders go on to a knockout.
    pub has_final: bool,
    /// Whether everyone at camp was entered, and not just some groups or children.
    pub is_for_everyone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    League { rounds: usize },
    Knockout,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub child: EntrantId,
    /// Their group when they first entered.
    pub group: Option<Group>,
    /// Whether they are withdrawn now. No rule asks since when.
    pub withdrawn: bool,
}

/// Tables and seats must load in the order dealt: a league's schedule is read from its first round.
#[derive(Clone, Debug)]
pub struct Round {
    pub tables: Vec<RoundTable>,
    pub byes: Vec<EntrantId>,
}

#[derive(Clone, Debug)]
pub struct RoundTable {
    pub first: Sitting,
    /// Oldest first. Only a table's latest sitting counts.
    pub replays: Vec<Sitting>,
    pub walkover: Option<Walkover>,
}

/// A table was not played again, because fewer than two were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walkover {
    pub bye: Option<EntrantId>,
}

/// One session of a table.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub session: SessionId,
    pub status: SessionStatus,
    pub has_entry: bool,
    pub has_winner: bool,
    /// Those who were dealt, each with the session's stored place. Those who joined later are left
    /// out.
    pub seats: Vec<Placed>,
    /// Those of them who did not play.
    pub absent: Vec<EntrantId>,
    /// Those who joined later, and won.
    pub winning_guests: Vec<EntrantId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub child: EntrantId,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionStatus {
    Open,
    Finished,
    Abandoned,
    Deleted,
}

/// Time was called. The rounds that count are fixed then, so that a table finished later adds
/// nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub rounds_counted: usize,
}

/// Medals for something that is not refereed here.
#[derive(Clone, Debug)]
pub struct Award {
    pub medals: Vec<(Medal, Winner)>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    pub fn name(self) -> &'static str {
        match self {
            Medal::Gold => "gold",
            Medal::Silver => "silver",
            Medal::Bronze => "bronze",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Winner {
    /// With the group that the medal also counts for.
    Entrant(EntrantId, Option<Group>),
    Group(Group),
}

impl Winner {
    pub(super) fn identity(&self) -> (Option<EntrantId>, Option<&str>) {
        match self {
            Winner::Entrant(child, _) => (Some(*child), None),
            Winner::Group(group) => (None, Some(group.key())),
        }
    }
}

impl Award {
    pub fn new(medals: Vec<(Medal, Winner)>) -> Result<Award> {
        if !medals.iter().any(|(medal, _)| *medal == Medal::Gold) {
            return Err(Error::input("An award needs a gold medal.")
                .typing_hint("For example: olympics award \"Sack race\" --gold Ana --silver Ben"));
        }
        let mut named = HashSet::new();
        if !medals.iter().all(|(_, won)| named.insert(won.identity())) {
            return Err(Error::input("Nobody can have two medals in one event.")
                .hint("Name each child or group once."));
        }
        Ok(Award { medals })
    }
}

impl Contest {
    /// A game with no winner becomes a league of one round, whatever `format` asks for.
    pub fn new(
        shape: Shape,
        size: Option<usize>,
        format: Format,
        entrants: Vec<Entrant>,
    ) -> Result<Contest> {
        shape.check_size_for_event(size)?;
        if let Format::League { rounds } = format
            && !(1..=MOST_ROUNDS).contains(&rounds)
        {
            return Err(Error::input("A league has from 1 to 50 rounds.")
                .typing_hint("For example: --rounds 3"));
        }
        let mut contest = Contest {
            shape,
            size,
            format,
            entrants,
            rounds: Vec::new(),
            end: None,
            has_final: false,
            is_for_everyone: true,
        };
        if !shape.has_winner {
            contest.format = Format::League { rounds: 1 };
        }
        let entered = contest.playing().len();
        if entered < 2 {
            return Err(Error::refused("An event needs two entrants.")
                .typing_hint("Name the children, or a --group."));
        }
        check_entrants(entered)?;
        Ok(contest)
    }

    /// Those who are not withdrawn.
    pub fn playing(&self) -> Vec<EntrantId> {
        let present = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
        once_each(present.map(|entrant| entrant.child))
    }

    pub fn entered(&self) -> Vec<EntrantId> {
        once_each(self.entrants.iter().map(|entrant| entrant.child))
    }

    /// Whether a late arrival belongs in it: they were in it before, or it has an entrant from their
    /// group, or it is for everyone.
    pub(super) fn is_for(&self, arrival: &Entrant) -> bool {
        let is_like_them = |entrant: &Entrant| {
            entrant.child == arrival.child
                || (arrival.group.is_some() && entrant.group == arrival.group)
        };
        self.is_for_everyone || self.entrants.iter().any(is_like_them)
    }

    /// "round 2", or in a league's final, "final round 1".
    pub fn round_in_words(&self, position: usize) -> String {
        match self.format {
            Format::League { rounds } if position >= rounds => {
                format!("final round {}", position - rounds + 1)
            }
            _ => format!("round {}", position + 1),
        }
    }

    /// The position of the first round that is played as a knockout.
    pub fn knockout_from(&self) -> Option<usize> {
        match self.format {
            Format::Knockout => Some(0),
            // Another laptop may have dealt a final that was taken back here.
            Format::League { rounds } => {
                (self.has_final || self.rounds.len() > rounds).then_some(rounds)
            }
        }
    }

    pub(super) fn is_knockout_in(&self, round: usize) -> bool {
        self.knockout_from().is_some_and(|first| round >= first)
    }
}

pub(super) fn check_entrants(count: usize) -> Result<()> {
    if count > MOST_ENTRANTS {
        return Err(Error::refused("An event takes at most 2,000 entrants.")
            .hint("Split them into two events."));
    }
    Ok(())
}

pub(super) fn once_each(children: impl IntoIterator<Item = EntrantId>) -> Vec<EntrantId> {
    let mut seen = HashSet::new();
    let children = children.into_iter();
    children.filter(|&child| seen.insert(child)).collect()
}

impl Round {
    /// Everyone who was dealt a seat or a bye.
    pub fn children(&self) -> impl Iterator<Item = EntrantId> {
        let seated = self.sittings().flat_map(Sitting::children);
        seated.chain(self.byes.iter().copied())
    }

    pub(super) fn sittings(&self) -> impl Iterator<Item = &Sitting> {
        let tables = self.tables.iter();
        tables.flat_map(|table| std::iter::once(&table.first).chain(&table.replays))
    }

    /// Whether deleting its sessions would lose no play.
    pub(super) fn is_untouched(&self) -> bool {
        self.sittings().all(|sitting| match sitting.status {
            SessionStatus::Open | SessionStatus::Abandoned => !sitting.has_entry,
            SessionStatus::Finished => false,
            SessionStatus::Deleted => true,
        })
    }
}

impl RoundTable {
    pub fn latest(&self) -> &Sitting {
        self.replays.last().unwrap_or(&self.first)
    }
}

impl Sitting {
    /// If all but one did not play, that child has a bye.
    pub(super) fn walkover(&self) -> Option<Walkover> {
        let present = self.children().filter(|child| !self.absent.contains(child));
        match once_each(present)[..] {
            [only] if !self.absent.is_empty() => Some(Walkover { bye: Some(only) }),
            _ => None,
        }
    }
    pub(super) fn children(&self) -> impl Iterator<Item = EntrantId> {
        self.seats.iter().map(|seat| seat.child)
    }
}

/// All that dealing needs to know about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub fewest: usize,
    pub most: usize,
    /// Whether only `fewest` or `most` can play, and no count between. `most` then play as
    /// partners.
    pub exact: bool,
    /// `None` seats everyone together.
    pub usual_size: Option<usize>,
    pub has_winner: bool,
}

//! What each table of a round came to.

use std::collections::HashSet;

use super::stored::{
    Contest, EntrantId, Placed, Round, RoundTable, SessionStatus, UNNUMBERED, Walkover,
};
use crate::games::Place;
use crate::ids::SessionId;

#[derive(Clone, Debug)]
pub struct RoundStanding {
    pub tables: Vec<TableStanding>,
    /// Those dealt a bye, then those left alone at a table.
    pub byes: Vec<EntrantId>,
    /// In a knockout: who was dealt the next round, or in the latest round, who is through so far.
    pub through: HashSet<EntrantId>,
    /// False for a round that an early end left out.
    pub counts: bool,
    /// In a league, that makes it a round of the final.
    pub is_knockout: bool,
}

#[derive(Clone, Debug)]
pub struct TableStanding {
    /// Its latest session.
    pub session: SessionId,
    pub status: SessionStatus,
    pub verdict: Verdict,
    /// In seat order, less one who has a bye from here. Only a decided table has places, and they
    /// are counted among these children.
    pub seats: Vec<Placed>,
    /// Those of them who did not play, and so earn nothing here.
    pub absent: Vec<EntrantId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Decided,
    Undecided,
    NotPlayed(Walkover),
}

/// A table that holds up its event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenTable {
    /// From 1.
    pub number: usize,
    pub session: SessionId,
    pub playing: Vec<EntrantId>,
    /// They should `leave`. If fewer than two are playing, `abandon` clears the table.
    pub withdrawn: Vec<EntrantId>,
}

/// Orders places best first, with no place last.
pub(super) fn place_order(place: Option<Place>) -> usize {
    place.map_or(usize::MAX, |place| place.0)
}

impl TableStanding {
    /// `None` only if it was deleted on another laptop.
    pub fn numbered_session(&self) -> Option<SessionId> {
        Some(self.session).filter(|&id| id != UNNUMBERED)
    }
}

impl RoundStanding {
    pub(super) fn of(round: &Round, contest: &Contest, is_knockout: bool) -> RoundStanding {
        let standing_of = |table| TableStanding::of(table, contest, is_knockout);
        let mut standing = RoundStanding {
            tables: round.tables.iter().map(standing_of).collect(),
            byes: round.byes.clone(),
            through: HashSet::new(),
            counts: true,
            is_knockout,
        };
        for (position, table) in round.tables.iter().enumerate() {
            if let Some(walkover) = table.walkover.or(table.latest().walkover()) {
                standing.walk_over(position, walkover);
            }
        }
        standing
    }

    /// Gives up each undecided table that has fewer than two left, and returns which they were.
    pub(super) fn settle(&mut self, playing: &HashSet<EntrantId>) -> Vec<(usize, Walkover)> {
        let mut walkovers = Vec::new();
        for (position, table) in self.tables.iter().enumerate() {
            let left = table.among(playing);
            if table.verdict == Verdict::Undecided && left.len() < 2 {
                let bye = left.first().copied();
                walkovers.push((position, Walkover { bye }));
            }
        }
        for &(position, walkover) in &walkovers {
            self.walk_over(position, walkover);
        }
        walkovers
    }

    fn walk_over(&mut self, position: usize, walkover: Walkover) {
        let table = &mut self.tables[position];
        table.verdict = Verdict::NotPlayed(walkover);
        table.seats.retain(|seat| Some(seat.child) != walkover.bye);
        table.forget_places();
        self.byes.extend(walkover.bye);
    }

    pub(super) fn tables_that_are(&self, verdict: Verdict) -> impl Iterator<Item = &TableStanding> {
        let tables = self.tables.iter();
        tables.filter(move |table| table.verdict == verdict)
    }

    pub(super) fn has(&self, verdict: Verdict) -> bool {
        self.tables_that_are(verdict).next().is_some()
    }

    pub(super) fn open_tables(&self, playing: &HashSet<EntrantId>) -> Vec<OpenTable> {
        let open = |(number, table): (usize, &TableStanding)| {
            let (playing, withdrawn) = table.children().partition(|child| playing.contains(child));
            OpenTable { number, session: table.session, playing, withdrawn }
        };
        let is_open = |(_, table): &(_, &TableStanding)| table.verdict == Verdict::Open;
        (1..).zip(&self.tables).filter(is_open).map(open).collect()
    }
}

impl TableStanding {
    fn of(table: &RoundTable, contest: &Contest, is_knockout: bool) -> TableStanding {
        let sitting = table.latest();
        let seats = recount(&sitting.seats);
        let absent = sitting.absent.clone();
        let played: Vec<&Placed> =
            seats.iter().filter(|seat| !absent.contains(&seat.child)).collect();
        let all_level = played.windows(2).all(|two| two[0].place == two[1].place);
        let verdict = match sitting.status {
            SessionStatus::Open => Verdict::Open,
            _ if !contest.shape.has_winner => Verdict::Decided,
            _ if is_knockout && all_level => Verdict::Undecided,
            SessionStatus::Finished if sitting.has_winner => Verdict::Decided,
            _ => Verdict::Undecided,
        };
        let mut standing = TableStanding {
            session: sitting.session,
            status: sitting.status,
            verdict,
            seats,
            absent,
        };
        if verdict != Verdict::Decided {
            standing.forget_places();
        }
        standing
    }

    fn forget_places(&mut self) {
        for seat in &mut self.seats {
            seat.place = None;
        }
    }

    pub fn children(&self) -> impl Iterator<Item = EntrantId> {
        self.seats.iter().map(|seat| seat.child)
    }

    /// The seats, without those of children who did not play.
    pub fn seats_played(&self) -> impl Iterator<Item = &Placed> {
        self.seats.iter().filter(|seat| !self.absent.contains(&seat.child))
    }

    pub(super) fn among(&self, these: &HashSet<EntrantId>) -> Vec<EntrantId> {
        let children = self.children();
        children.filter(|child| these.contains(child)).collect()
    }
}

/// Counts places without those who joined later. A child who has two seats keeps the better place.
fn recount(stored: &[Placed]) -> Vec<Placed> {
    let mut seats: Vec<Placed> = Vec::with_capacity(stored.len());
    for seat in stored {
        match seats.iter_mut().find(|other| other.child == seat.child) {
            None => seats.push(*seat),
            Some(same) if place_order(seat.place) < place_order(same.place) => *same = *seat,
            Some(_) => {}
        }
    }
    let mut places: Vec<Place> = seats.iter().filter_map(|seat| seat.place).collect();
    places.sort_unstable();
    for seat in &mut seats {
        if let Some(place) = seat.place {
            seat.place = Some(Place(1 + places.partition_point(|&other| other < place)));
        }
    }
    seats
}

/// Those who have finished a table. Nobody else can have a medal.
pub(super) fn finishers(rounds: &[RoundStanding]) -> HashSet<EntrantId> {
    let counted = rounds.iter().filter(|round| round.counts);
    counted
        .flat_map(|round| round.tables_that_are(Verdict::Decided))
        .flat_map(TableStanding::seats_played)
        .map(|seat| seat.child)
        .collect()
}

//! A table's winner has changed, after the round that follows it was dealt.

use super::report::standings_with;
use super::standings::EventStandings;
use crate::advice::Advice;
use crate::app::App;
use crate::app::play::reseating;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::message::Message;
use crate::olympics::{Correction, EntrantId, SessionStatus};
use crate::store::Tx;
use crate::text;
use crate::ui::Ui;

/// The right child can still have the seat, since its table has not begun.
#[derive(Clone)]
pub struct SeatToMend {
    pub session: SessionId,
    /// Whole names.
    pub old: String,
    pub new: String,
    /// "table 1 of round 2".
    pub table: String,
}

impl SeatToMend {
    pub fn advice(&self) -> Advice {
        let SeatToMend { session, old, new, table } = self;
        Advice::goal(
            format!("To give {new} that seat at {table}"),
            reseating::command(old, new, *session),
        )
    }
}

/// Those of `these` who are not among `those`.
fn without(these: &[EntrantId], those: &[EntrantId]) -> Vec<EntrantId> {
    these.iter().copied().filter(|child| !those.contains(child)).collect()
}

impl EventStandings {
    pub fn seats_to_mend(&self, correction: &Correction) -> Vec<SeatToMend> {
        let round = correction.round + 1;
        let Some(next) = self.contest.as_ref().and_then(|contest| contest.rounds.get(round)) else {
            return Vec::new();
        };
        let wrong = without(&correction.went_through, &correction.would_go_through);
        let right = without(&correction.would_go_through, &correction.went_through);
        let mut seats = Vec::new();
        for (old, new) in wrong.into_iter().zip(right) {
            for (number, table) in (1..).zip(&next.tables) {
                let sitting = table.latest();
                let has_not_begun = sitting.status == SessionStatus::Open && !sitting.has_entry;
                if has_not_begun && sitting.seats.iter().any(|seat| seat.child == old) {
                    seats.push(SeatToMend {
                        session: sitting.session,
                        old: self.entrants.name(old).to_owned(),
                        new: self.entrants.name(new).to_owned(),
                        table: format!("table {number} of {}", self.round_in_words(round)),
                    });
                }
            }
        }
        seats
    }

    fn what_it_means(&self, correction: &Correction) -> String {
        let names = |children: &[EntrantId]| text::listed(self.entrants.names(children), "and");
        let round = format!("{} of {}", self.round_in_words(correction.round + 1), self.name);
        let dealt = match &correction.went_through[..] {
            [] => "with nobody from this table".to_owned(),
            children => format!("with {} from this table", names(children)),
        };
        let dealt = format!("{} has been dealt already, {dealt}.", text::capitalized(&round));
        match &correction.would_go_through[..] {
            [] => dealt,
            children => {
                format!("{dealt} By this result, {} would have gone through.", names(children))
            }
        }
    }
}

/// What a change to a table means for the round after it.
#[derive(Default)]
pub(in crate::app) struct Consequences {
    pub remarks: Vec<Message>,
    pub seats: Vec<SeatToMend>,
}

pub(in crate::app) fn consequences(
    tx: Tx,
    ui: &Ui,
    id: SessionId,
    session: &Uid,
) -> Result<Consequences> {
    let mut found = Consequences::default();
    let Some(deal) = tx.deal_of(session)? else { return Ok(found) };
    let Some(event) = &deal.event else { return Ok(found) };
    if tx.deals()?.iter().all(|later| later.after.as_ref() != Some(&deal.uid)) {
        return Ok(found);
    }
    // An Olympics that cannot be read must not cost the correction.
    let Ok(Some((olympics, position))) = standings_with(tx, event) else { return Ok(found) };
    let event = &olympics.events[position];
    for correction in
        event.standing.corrections.iter().filter(|correction| correction.session == id)
    {
        let mut remark = Message::from(event.what_it_means(correction));
        let seats = event.seats_to_mend(correction);
        if seats.is_empty() && !correction.would_go_through.is_empty() {
            remark = remark.and("That round is not changed.");
        }
        if ui.is_someone_there && !ui.assumes_yes {
            found.seats.extend(seats);
        } else {
            remark = seats.iter().fold(remark, |remark, seat| remark.and(seat.advice()));
        }
        found.remarks.push(remark);
    }
    Ok(found)
}

impl App {
    /// They take the place of any from an earlier change to the same game, which may have been undone.
    pub(in crate::app) fn note_seats_to_mend(
        &mut self,
        corrected: SessionId,
        seats: Vec<SeatToMend>,
    ) {
        self.seats_to_mend.insert(corrected, seats);
    }

    /// The seats to ask about, now that the last command's correction is safely stored.
    pub fn take_seats_to_mend(&mut self) -> Vec<SeatToMend> {
        std::mem::take(&mut self.seats_to_mend).into_values().flatten().collect()
    }
}

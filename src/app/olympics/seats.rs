//! Keeping a deal in step with who sits in its sessions, for `reseat` and `check`.

use super::advice::withdrawing;
use super::entrant_ids::Entrants;
use super::events::entrant_row;
use super::loading::LoadedOlympics;
use super::tables;
use crate::app::NextStep;
use crate::error::Result;
use crate::games::Slot;
use crate::ids::{CamperId, SessionId, Uid};
use crate::store::{Camper, EventId, Tx};

/// Makes a camper an entrant, and gives the uid that the event knows them by.
fn entered(tx: Tx, event: EventId, camper: &Camper) -> Result<Uid> {
    let (entrants, mut rows) = (Entrants::of(tx)?, tx.entrants(event)?);
    let mut uids = rows.iter().filter_map(|row| row.child.as_ref());
    if let Some(uid) = uids.find(|uid| entrants.camper_known_as(uid) == Some(camper)) {
        return Ok(uid.clone());
    }
    rows.push(entrant_row(camper));
    tx.save_entrants(event, &rows)?;
    Ok(camper.uid.clone())
}

/// Gives the event, if the slot is one that an event dealt.
fn give_seat(tx: Tx, session: &Uid, slot: Slot, camper: CamperId) -> Result<Option<EventId>> {
    let (Some((id, deal)), Some(camper)) = (tx.deal_of(session)?, tx.camper_with_id(camper)?)
    else {
        return Ok(None);
    };
    for mut sitting in tx.sittings(id)? {
        if sitting.session.as_ref() == Some(session) && slot.0 < sitting.children.len() {
            sitting.children[slot.0] = match deal.event {
                Some(event) => entered(tx, event, &camper)?,
                None => camper.uid,
            };
            tx.save_sitting(id, &sitting)?;
            return Ok(deal.event);
        }
    }
    Ok(None)
}

/// Follows a `reseat`, and says what that means for an event. `was` had the seat.
pub(in crate::app) fn reseat(
    tx: Tx,
    session: &Uid,
    slot: Slot,
    camper: CamperId,
    was: &str,
) -> Result<Option<String>> {
    let Some(event) = give_seat(tx, session, slot, camper)? else {
        return Ok(None);
    };
    let loaded = LoadedOlympics::of(tx, tx.olympics_of(event)?)?;
    let events = loaded.standings(tx)?.events;
    let mut events = loaded.stored.iter().zip(events);
    let Some((_, event)) = events.find(|(stored, _)| stored.id == event) else {
        return Ok(None);
    };
    let mut said = format!("So is its place in {}.", event.name);
    if !event.is_finished() && !event.withdrawn().contains(&was) {
        let step = NextStep {
            purpose: format!("if {was} is not playing in it"),
            ..withdrawing(tx, was, Some(&event.name))?
        };
        said = format!("{said} {}", step.sentence());
    }
    Ok(Some(said))
}

/// The sessions in which a seat is not the child's who was dealt it. `repair` makes the deal follow.
pub(in crate::app) fn misseated(tx: Tx, repair: bool) -> Result<Vec<SessionId>> {
    let (entrants, mut found) = (Entrants::of(tx)?, Vec::new());
    for (deal, _) in tx.deals()? {
        for sitting in tx.sittings(deal)? {
            // A garbled result is reported with its session.
            let (Some(session), Ok(Some(listing))) =
                (&sitting.session, tables::listing_of(tx, &sitting))
            else {
                continue;
            };
            for (player, placing) in listing.seats() {
                if let Some(camper) = player.camper
                    && let Some(dealt) = sitting.children.get(placing.slot.0)
                    && entrants.camper_known_as(dealt).map(|it| it.id) != Some(camper)
                {
                    found.push(listing.id);
                    if repair {
                        give_seat(tx, session, placing.slot, camper)?;
                    }
                }
            }
        }
    }
    found.dedup();
    Ok(found)
}

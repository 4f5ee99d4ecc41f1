//! `reseat`: giving a seat to another child, or swapping two children between tables.

use crate::advice::Advice;
use crate::app::campers::seating::{self, FoundCamper};
use crate::app::olympics::{self, deals, tables};
use crate::app::{Answer, App, Target};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::{Slot, State};
use crate::ids::{SessionId, Uid};
use crate::message::Message;
use crate::names::{self, Named, Reach};
use crate::session::Session;
use crate::store::{DecidingTx, Listing, Tx};
use crate::ui::Ui;

/// A seat at one of the tables of a deal.
struct DealtSeat<'a> {
    number: usize,
    table: &'a Listing,
    slot: Slot,
}

impl DealtSeat<'_> {
    fn can_swap_with(&self, other: &DealtSeat) -> bool {
        let is_the_same_seat = self.number == other.number && self.slot == other.slot;
        let has_begun = |seat: &DealtSeat| seat.table.outcome.entries > 0;
        !is_the_same_seat && !has_begun(self) && !has_begun(other)
    }
}

fn seat_of<'a>(tables: &'a [(usize, Listing)], whole_name: &str) -> Option<DealtSeat<'a>> {
    tables.iter().find_map(|(number, table)| {
        let (_, placing) = table.seats().find(|(player, _)| player.name == whole_name)?;
        Some(DealtSeat { number: *number, table, slot: placing.slot })
    })
}

/// The table at which `old` sits, if they can be swapped with `new` in this deal.
fn table_for_a_swap(tables: &[(usize, Listing)], old: &str, new: &str) -> Option<SessionId> {
    let seated: Vec<_> = tables.iter().flat_map(|(_, table)| table.players.clone()).collect();
    let [old] = names::on_roster(old, &seated, Reach::Everyday)[..] else { return None };
    let one = seat_of(tables, &old.name)?;
    let other = seat_of(tables, new)?;
    one.can_swap_with(&other).then_some(one.table.id)
}

/// With no `--session`, the two children may be at tables that have nothing to do with the current
/// game.
fn session_meant(tx: Tx, ui: &Ui, target: Target, old: &str, new: &str) -> Result<Target> {
    if target.pinned {
        return Ok(target);
    }
    let current = target.id.or(tx.current_session()?);
    let newcomer = FoundCamper::named(tx, ui, new)?;
    let mut choices = Vec::new();
    for deal in deals::open_deals(tx)? {
        if let Some(id) = table_for_a_swap(&deal.tables, old, newcomer.name()) {
            if deal.tables.iter().any(|(_, table)| Some(table.id) == current) {
                return Ok(Target::session(id));
            }
            choices.push((format!("Swap them in {}", deal.described()), id));
        }
    }
    if choices.is_empty() {
        return another_table_of_the_deal(tx, target, old);
    }
    if let Some(game) = current.map(|id| tx.listing(id)).transpose()?.flatten()
        && names::one_player(old, &game.players).is_ok()
    {
        choices.push((format!("Change who played in {}", game.by_its_day()), game.id));
    }
    if let [(_, only)] = choices[..] {
        return Ok(Target::session(only));
    }
    let way = |(label, id): &(String, SessionId)| Advice::goal(label, command(old, new, *id));
    let hint: Message = choices.iter().map(way).map(Message::from).collect();
    ui.choose("That could be about more than one game. Which do you mean?", choices, hint)
        .map(Target::session)
}

/// The table at which `old` sits, if it is not the current one but was dealt with it.
fn another_table_of_the_deal(tx: Tx, target: Target, old: &str) -> Result<Target> {
    let (id, session) = target.load(tx, None)?;
    Ok(tables::table_of(tx, (id, &session), old)?.map_or(target, Target::session))
}

pub fn command(old: &str, new: &str, id: SessionId) -> CommandLine {
    CommandLine::new("reseat").words([old, new]).flag("--session", [id])
}

fn swap(tx: DecidingTx, one: &DealtSeat, other: &DealtSeat) -> Result<Message> {
    let mut moves = Vec::new();
    for (from, to) in [(one, other), (other, one)] {
        let child = &from.table.players[from.slot.0];
        tx.reseat(to.table.id, to.slot, child)?;
        moves.push(format!("{} is now at table {}", child.name, to.number));
    }
    if one.number == other.number {
        return Ok(format!("They have changed seats, at table {}.", one.number).into());
    }
    Ok(format!("{}.", moves.join(", and ")).into())
}

fn require_no_seat(session: &Session, name: &str) -> Result<()> {
    let table = session.game.table();
    let Some(seat) = table.seats().find(|&seat| table.whole_name(seat) == name) else {
        return Ok(());
    };
    if table.slot(seat).0 < session.record.header.seats {
        return Err(Error::refused(format!("{name} has a seat in this game already."))
            .hint("For another child of that name, add a last name or an initial."));
    }
    Err(Error::refused(format!("{name} joined this game, and has a seat of their own."))
        .hint(Advice::step("undo", "until that `join` is taken back"))
        .and_hint("Then give the seat away, and type the later entries again."))
}

/// Otherwise one child would have two places in the round, and the other none.
fn require_no_bye(tx: Tx, session: &Uid, new: &str, old: &str) -> Result<()> {
    let (Some(deal), Some(camper)) = (tx.deal_of(session)?, tx.camper_named(new)?) else {
        return Ok(());
    };
    if deal.event.is_none() || camper.uids().all(|uid| !deal.byes.contains(uid)) {
        return Ok(());
    }
    Err(Error::refused(format!("{new} has a bye in this round, and cannot have a seat as well."))
        .hint(format!("If {old} is not playing, type - for that score."))
        .and_hint(Advice::goal(
            "If no table has begun, and you want other seats",
            "olympics next --again",
        )))
}

fn reseat(
    tx: DecidingTx,
    ui: &Ui,
    id: SessionId,
    session: &Session,
    old: &str,
    new: &str,
) -> Result<Vec<Message>> {
    let table = session.game.table();
    let seat = table.find(old)?;
    let was = table.whole_name(seat);
    let found = FoundCamper::named(*tx, ui, new)?;
    let name = found.name();

    let uid = &session.record.header.uid;
    let mut dealt = match tx.deal_of(uid)? {
        Some(deal) => tables::tables_in(*tx, &deal.uid)?,
        None => Vec::new(),
    };
    dealt.sort_by_key(|(_, table)| table.id != id);
    let other_seat = seat_of(&dealt, name);
    if let (Some(one), Some(other)) = (seat_of(&dealt, was), &other_seat)
        && one.table.id == id
        && one.can_swap_with(other)
    {
        let mut said = vec![swap(tx, &one, other)?];
        said.push("If you have printed their score sheets, print them again.".into());
        return Ok(said);
    }
    require_no_seat(session, name)?;
    require_no_bye(*tx, uid, name, was)?;
    let mut said = seating::confirm_newcomers(*tx, ui, std::slice::from_ref(&found), None)?;
    let slot = table.slot(seat);
    let player = found.enroll(tx, ui, None, slot)?;
    tx.reseat(id, slot, &player)?;
    let name = &player.name;
    said.push(format!("{was}'s seat is now {name}'s, with all that was played in it.").into());
    if table.state(seat) == State::Left {
        let join = CommandLine::new("join").word(name).flag("--session", [id]);
        let advice = Advice::goal(format!("To bring {name} into it"), join);
        said.push(Message::from(format!("{was} had left this game.")).and(advice));
    }
    if let Some(other) = other_seat {
        let remark =
            Message::from(format!("{name} still has a seat at table {} too.", other.number));
        let purpose = format!("If {was} sat there");
        said.push(remark.and(Advice::goal(purpose, command(name, was, other.table.id))));
    } else if let Some(camper) = tx.camper_named(name)? {
        said.extend(olympics::reseat(tx, uid, &camper, was)?);
    }
    said.extend(seating::left_with_no_game(&tx.drop_campers_with_no_game_left()?));
    Ok(said)
}

impl App {
    /// Gives a seat to another camper, who then has everything that was done in it. Two children at
    /// tables of one deal that have not begun are swapped.
    pub fn reseat(&mut self, ui: &Ui, target: Target, old: &str, new: &str) -> Result<Answer<'_>> {
        let target = self.store.read(|tx| session_meant(tx, ui, target, old, new))?;
        self.decide_about(ui, target, "reseat", |tx, id, session| {
            reseat(tx, ui, id, session, old, new)
        })
    }
}

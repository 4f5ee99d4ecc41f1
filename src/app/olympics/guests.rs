//! A child who joins a table of an event: a substitute, or else a guest.

use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::message::Message;
use crate::session::Session;
use crate::store::Tx;
use crate::ui::Ui;

/// Whether a newcomer at this table would have to be a substitute or a guest. That makes no
/// difference in a game that nobody wins.
pub(in crate::app) fn earns_points(tx: Tx, session: &Session) -> Result<bool> {
    let deal = tx.deal_of(&session.record.header.uid)?;
    Ok(session.game.facts().has_winner && deal.is_some_and(|deal| deal.event.is_some()))
}

/// The whole name of the child whose place the newcomer takes. `None` makes them a guest.
pub(in crate::app) fn ask_whose_place(
    ui: &Ui,
    session: &Session,
    newcomer: &str,
) -> Result<Option<String>> {
    let table = session.game.table();
    let dealt = table.seats().filter(|&seat| table.slot(seat).0 < session.record.header.seats);
    let mut choices = Vec::new();
    for seat in dealt {
        let name = table.whole_name(seat);
        choices.push((format!("Yes, in place of {name}"), Some(name.to_owned())));
    }
    choices.push(("No, as a guest, who earns no points or medal".to_owned(), None));
    let question =
        format!("This table is in the Olympics. Does {newcomer} play in someone's place?");
    Ok(ui.offer(&question, choices)?.flatten())
}

pub(in crate::app) fn reseat_command(newcomer: &str) -> CommandLine {
    CommandLine::new("reseat NAME").word(newcomer)
}

pub(in crate::app) fn is_a_guest(newcomer: &str) -> Message {
    Message::from(format!(
        "{newcomer} is a guest here, and earns no points or medal in the Olympics."
    ))
    .and(Advice::goal(format!("If {newcomer} plays in someone's place"), "undo"))
    .and(Advice::ending("Then give that child's seat away with", reseat_command(newcomer)))
}

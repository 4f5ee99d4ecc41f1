//! `players merge`: making two entries on the roster one child.

use super::lookup::{Purpose, Search};
use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Status;
use crate::message::Message;
use crate::store::{Camper, Filter, Tx};
use crate::text;
use crate::ui::{Ui, Unattended, YesOrNo};

/// The command that makes `from` the same child as `into`.
pub fn command(from: &str, into: &str) -> CommandLine {
    CommandLine::new("players merge").in_shell().words([from, into])
}

pub fn check_mergeable(tx: Tx, from: &Camper, into: &Camper) -> Result<()> {
    if from.id == into.id {
        return Err(Error::refused(format!("Both names mean {}.", into.name))
            .hint(Advice::described("players", "lists everyone's full name")));
    }
    if let Some(session) = tx.sessions_shared(from.id, into.id)?.first() {
        let both = format!("{} and {} both played in session {session}", from.name, into.name);
        return Err(Error::refused(format!("{both}, so they are two children."))
            .hint(Advice::ending("To correct a name, use", "players rename")));
    }
    Ok(())
}

/// A warning, if each of the two is in a game that is still open.
fn at_two_tables(tx: Tx, from: &Camper, into: &Camper) -> Result<Option<Message>> {
    let open_game =
        |camper: &Camper| tx.latest_listing(&Filter::of_player(camper.id).with(Status::Open));
    let (Some(one), Some(other)) = (open_game(from)?, open_game(into)?) else {
        return Ok(None);
    };
    let way_out = match one.players.len() {
        2 => CommandLine::new("abandon"),
        _ => CommandLine::new("leave").word(&into.name),
    };
    let warning = format!(
        "That puts {} at two open tables, in sessions {} and {}.",
        into.name, one.id, other.id
    );
    let advice = Advice::step(way_out.flag("--session", [one.id]), "if that seat is not theirs");
    Ok(Some(Message::from(warning).and(advice)))
}

/// "Ana [Otters, 3 games]".
fn with_games(tx: Tx, camper: &Camper) -> Result<String> {
    let games = text::counted(tx.count_sessions(&Filter::of_player(camper.id))?, "game");
    let group = camper.group.as_deref().unwrap_or("no group");
    Ok(format!("{} [{group}, {games}]", camper.name))
}

impl App {
    /// Gives the two as they were, and a warning if that leaves the child at two open tables.
    pub fn merge_players(
        &mut self,
        ui: &Ui,
        from: &str,
        into: &str,
    ) -> Result<(Camper, Camper, Option<Message>)> {
        self.store.operate("players merge", |tx| {
            let names = [from.to_owned(), into.to_owned()];
            let both = Search::of(ui, Purpose::Erasing, None).each(*tx, &names)?;
            let from = both[0].clone();
            let into = both[1].clone();
            check_mergeable(*tx, &from, &into)?;

            let one = with_games(*tx, &from)?;
            let other = with_games(*tx, &into)?;
            let mut question = format!("Make {one} and {other} one child, called {}?", into.name);
            let warning = at_two_tables(*tx, &from, &into)?;
            if let Some(warning) = &warning {
                question = format!("{}\n{question}", warning.worded_for(ui.interface));
            }
            ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;

            tx.link_campers(&from, &into)?;
            Ok((from, into, warning))
        })
    }
}

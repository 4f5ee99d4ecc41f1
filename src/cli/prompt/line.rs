//! The line that is typed on: what stands before the cursor, and what Tab offers.

use super::Prompt;
use crate::cli::command::Effect;
use crate::cli::terminal::completion::Completer;
use crate::cli::terminal::output;
use crate::error::Result;
use crate::games::{self, common_verbs};
use crate::text;

impl Prompt<'_> {
    /// "Pig 12 · Ben (8, must roll)> ", made shorter until it leaves room to type.
    pub(super) fn prompt_text(&self) -> String {
        let Some((id, game)) = self.game() else {
            return "scorepad> ".to_owned();
        };
        let title = game.facts().title;
        let Some(actor) = game.actor() else {
            return format!("{title} {id} · {}> ", game.table().status.name());
        };
        let reminder = Some(game.reminder())
            .filter(|words| !words.is_empty())
            .map(|words| format!(" ({words})"))
            .unwrap_or_default();
        let name = text::printable(game.table().name(actor));
        let room = output::width() - 8;
        let full = format!("{title} {id} · {name}{reminder}> ");
        if text::width(&full) <= room {
            return full;
        }
        let room_for_name = room
            .saturating_sub(text::width(&format!("{id} · {reminder}> ")))
            .max(6);
        format!("{id} · {}{reminder}> ", text::shorten(&name, room_for_name))
    }

    pub(super) fn completer(&self) -> Completer {
        let game = self.game().map(|(_, game)| game);
        let verbs = game
            .iter()
            .flat_map(|game| game.expects())
            .chain(common_verbs::VERBS.iter().map(|verb| verb.name));
        let commands = self
            .context
            .commands
            .all()
            .filter(|spec| spec.effect != Effect::ShellOnly)
            .map(|spec| spec.name())
            // In mid-game, `ta` and Tab must stay a quick way to `tag`.
            .filter(|&name| name != "tables" || game.is_none() || self.is_over());
        let examples = game
            .iter()
            .flat_map(|game| game.facts().verbs)
            .flat_map(|verb| verb.examples);
        let keywords = examples
            .flat_map(|example| example.split(' '))
            .filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
        let player_names = game.iter().flat_map(|game| game.table().player_names());
        Completer {
            first_words: verbs
                .chain(commands)
                .chain(["quit"])
                .map(String::from)
                .collect(),
            later_words: keywords
                .filter(|word| !games::is_verb(word))
                .chain(games::ALL.iter().map(|facts| facts.id))
                .map(String::from)
                .collect(),
            names: player_names
                .flat_map(|player| player.nickname.iter().chain([&player.name]))
                .map(|name| text::printable(name))
                .chain(self.names_at_other_tables.iter().cloned())
                .collect(),
        }
    }

    /// Everyone at the tables that were dealt with this one.
    pub(super) fn find_names_at_other_tables(&mut self) -> Vec<String> {
        let tables = self
            .target
            .id
            .map(|id| self.context.app.tables_dealt_with(id));
        let tables = tables.and_then(Result::ok).unwrap_or_default().into_iter();
        let others = tables.filter(|table| Some(table.id) != self.target.id);
        let players = others.flat_map(|table| table.players);
        players
            .map(|player| text::printable(&player.name))
            .collect()
    }
}

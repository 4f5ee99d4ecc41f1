//! The line that is typed on: what stands before the cursor, and what Tab offers.

use super::Prompt;
use crate::cli::command::{Effect, Spec};
use crate::cli::terminal::completion::Completer;
use crate::cli::terminal::output;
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
        let reminder = match game.reminder().as_str() {
            "" => String::new(),
            words => format!(" ({words})"),
        };
        let name = text::printable(game.table().name(actor));
        let room = output::width() - 8;
        let full = format!("{title} {id} · {name}{reminder}> ");
        if text::width(&full) <= room {
            return full;
        }
        let others = text::width(&format!("{id} · {reminder}> "));
        let room_for_name = room.saturating_sub(others).max(6);
        format!("{id} · {}{reminder}> ", text::shorten(&name, room_for_name))
    }

    pub(super) fn completer(&self) -> Completer {
        let mut first = vec!["quit"];
        first.extend(common_verbs::VERBS.iter().map(|verb| verb.name));
        let commands = self.context.commands.all();
        first.extend(commands.filter(|spec| spec.effect != Effect::ShellOnly).map(Spec::name));
        let mut later: Vec<_> = games::ALL.iter().map(|facts| facts.id).collect();
        let mut names = self.names_at_other_tables.clone();
        if let Some((_, game)) = self.game() {
            // In mid-game, `ta` and Tab must stay a quick way to `tag`.
            first.retain(|&name| name != "tables" || self.is_over());
            first.extend(game.expects());
            let examples = game.facts().verbs.iter().flat_map(|verb| verb.examples);
            let words = examples.flat_map(|example| example.split(' '));
            let is_a_keyword = |word: &&str| {
                word.bytes().all(|byte| byte.is_ascii_lowercase()) && !games::is_verb(word)
            };
            later.extend(words.filter(is_a_keyword));
            for player in game.table().player_names() {
                names.extend(player.nickname.iter().chain([&player.name]).cloned());
            }
        }
        Completer {
            first_words: first.into_iter().map(String::from).collect(),
            later_words: later.into_iter().map(String::from).collect(),
            names: names.iter().map(|name| text::printable(name)).collect(),
        }
    }

    /// Everyone at the tables that were dealt with this one.
    pub(super) fn find_names_at_other_tables(&mut self) -> Vec<String> {
        let own = self.target.id;
        let app = &mut self.context.app;
        let tables = own.and_then(|id| app.tables_dealt_with(id).ok()).unwrap_or_default();
        let others = tables.iter().filter(|table| Some(table.id) != own);
        others.flat_map(|table| table.names()).collect()
    }
}

//! Falling back on plain words when a line is not an entry as it stands.

use super::typed_entry::TypedEntry;
use crate::advice::Advice;
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Kind, Result};
use crate::games::{self, CommonVerb, Game, Meaning, Misreading, Verbs};
use crate::session::Session;
use crate::store::Tx;
use crate::text;
use crate::ui::Ui;

impl TypedEntry {
    /// Has `enter` take the line as it is. If none of it is taken, and it has a meaning in plain
    /// words, has `enter` take that instead.
    pub fn in_any_words<T>(
        &self,
        tx: Tx,
        ui: &Ui,
        session: &mut Session,
        mut enter: impl FnMut(&TypedEntry, &mut Session) -> Result<T>,
    ) -> Result<T> {
        if !self.may_be_plain_words {
            return enter(self, session);
        }
        if ui.is_someone_there
            && session.game.engine.is_in_doubt(&self.words)
            && let Ok(meanings) = session.game.meanings(&self.words)
        {
            return enter(&self.meaning_among(&meanings, ui)?, session);
        }

        let entries_before = session.lines.len();
        let refusal = match enter(self, session) {
            Ok(done) => return Ok(done),
            Err(refusal) => refusal,
        };
        let is_final = refusal.kind == Kind::Store
            || refusal.question.is_some()
            || refusal.cause.is_some()
            || session.lines.len() > entries_before
            || self.joiner().is_some()
            || !session.game.table().is_open();
        if is_final {
            return Err(refusal);
        }
        let meant = self.in_plain_words(tx, ui, &session.game, refusal)?;
        enter(&meant, session)
    }

    fn in_plain_words(&self, tx: Tx, ui: &Ui, game: &Game, refusal: Error) -> Result<TypedEntry> {
        let mut typed = self.clone();
        // What stands before a colon may be no name: `Ava skis 17: move to square 17`.
        let not_a_name = typed.by.take_if(|by| game.table().find(by).is_err());
        typed.words.splice(..0, not_a_name.clone());

        let misreading = match game.meanings(&typed.words) {
            Ok(meanings) => return typed.meaning_among(&meanings, ui),
            Err(_) if not_a_name.is_some() => return Err(refusal),
            Err(misreading) => misreading,
        };
        if let Some(name) = games::newcomer_in(&self.words, game) {
            return self.joining(tx, ui, &name);
        }

        // The first refusal stands if it understood the line, or its verb, or there is only a word.
        let first_word = self.words.first().map(|word| word.to_lowercase()).unwrap_or_default();
        let starts_with_a_verb = games::is_verb(&first_word);
        let is_an_interruption = CommonVerb::named(&first_word).is_some();
        let is_short = self.words.len() <= 1 + usize::from(starts_with_a_verb);
        Err(match misreading {
            _ if refusal.kind == Kind::Refused => refusal,
            Misreading::NoEntry if starts_with_a_verb || self.words.len() == 1 => refusal,
            Misreading::NoEntry => game.not_an_entry(&self.words),
            Misreading::UnknownWord(_) if is_an_interruption || is_short => refusal,
            Misreading::UnknownWord(fault) | Misreading::Fault(fault) => {
                fault.or_hint(|| game.what_to_type())
            }
        })
    }

    /// Asks, if there are two.
    fn meaning_among(&self, meanings: &[Meaning], ui: &Ui) -> Result<TypedEntry> {
        if let [only] = meanings {
            return Ok(self.spelled_out(only.entries.clone()));
        }
        let mut choices = Vec::new();
        let mut ways = Vec::new();
        for meaning in meanings {
            let entries = text::joined(meaning.entries.iter().map(|words| words.join(" ")), ", ");
            choices.push((format!("{entries} ({})", meaning.call), meaning));
            if let Some((verb, words)) = meaning.entries[0].split_first() {
                ways.push(Advice::step(CommandLine::new(verb).words(words), ""));
            }
        }
        let typed = text::quoted(&self.words.join(" "));
        let question = format!("Here {typed} could mean more than one thing.");
        let chosen = ui.choose(&question, choices, Advice::any_of(ways))?;
        Ok(self.spelled_out(chosen.entries.clone()))
    }

    /// Several words in lower case may be anything, unless they are on the roster.
    fn joining(&self, tx: Tx, ui: &Ui, name: &str) -> Result<TypedEntry> {
        let is_written_as_a_name =
            name.split(' ').all(|word| !word.starts_with(char::is_lowercase));
        if name.contains(' ')
            && !is_written_as_a_name
            && Search::of(ui, Purpose::Seating, None).candidates(tx, name)?.is_empty()
        {
            let fault = format!("Nobody on the roster is called {}.", text::quoted(name));
            return Err(Error::input(fault).hint(Advice::goal("For a new child", "join NAME")));
        }
        Ok(self
            .spelled_out(vec![vec![CommonVerb::Join.name().to_owned(), text::capitalized(name)]]))
    }

    fn spelled_out(&self, mut entries: Vec<Vec<String>>) -> TypedEntry {
        let words = entries.remove(0);
        TypedEntry { words, followed_by: entries, may_be_plain_words: false, ..self.clone() }
    }
}

//! `play`: the live prompt, and the same lines from a pipe.

mod line;

use std::io;

use super::command::{Context, Effect, Menus};
use super::grammar::parser::{self, Grammar, Parsed};
use super::questions::require_a_screen;
use super::terminal::output;
use crate::advice::{Advice, Interface};
use crate::app::{Target, split_game};
use crate::board::{Panel, Show};
use crate::cli::command::Invocation;
use crate::cli::grammar::guesses;
use crate::cli::terminal::signals;
use crate::error::{Cause, Error, Kind, Location, Result};
use crate::games::Game;
use crate::ids::SessionId;
use crate::ui::Ui;
use crate::view::{self, Block};
use crate::{games, input};

/// A run of lines, which stays with its own session whatever other terminals do.
struct Prompt<'a> {
    context: &'a mut Context,
    grammar: Grammar,
    target: Target,
    /// Whether the line being taken would change a session, which decides how its error is worded.
    is_recording: bool,
    /// Whether the line being taken went to another table, by the name before it.
    followed_a_name: bool,
    /// The children at the other tables of its deal, for Tab to complete.
    names_at_other_tables: Vec<String>,
}

enum Then {
    GoOn,
    Leave,
}

/// Takes the prompt's lines from standard input.
pub fn run_from_stdin(context: &mut Context) -> Result<()> {
    let followed = Prompt::at(context).run_from_stdin();
    context.app.keep_latest_copy();
    followed
}

/// Runs the prompt on the session that was last shown.
pub fn run(context: &mut Context) -> Result<()> {
    signals::leave_cleanly_on_any(&context.app);
    context.pass_on_warnings();
    context.output.at_prompt = true;
    let outside = std::mem::replace(&mut context.output.interface, Interface::Prompt);
    let followed = Prompt::at(context).run_from_keyboard();
    context.output.interface = outside;
    context.app.keep_latest_copy();
    followed
}

impl<'a> Prompt<'a> {
    fn at(context: &'a mut Context) -> Prompt<'a> {
        let target =
            Target { id: context.app.last_session().map(|(id, _)| id), ..Target::default() };
        context.app.take_switch();
        Prompt {
            grammar: Grammar::new(context.commands),
            context,
            target,
            is_recording: false,
            followed_a_name: false,
            names_at_other_tables: Vec::new(),
        }
    }

    /// This prompt's game, as it was last shown.
    fn game(&self) -> Option<(SessionId, &Game)> {
        let (id, session) = self.context.app.last_session()?;
        (Some(id) == self.target.id).then_some((id, &session.game))
    }

    fn is_over(&self) -> bool {
        self.game().is_some_and(|(_, game)| !game.table().is_open())
    }

    fn say(&self, blocks: impl IntoIterator<Item = Block>) {
        self.context.output.tell(&blocks.into_iter().collect());
    }

    fn run_from_stdin(mut self) -> Result<()> {
        self.context.is_interactive = false;
        self.context.is_reading_a_pipe = true;
        for line in input::piped_lines(io::stdin().lock()) {
            let (number, line) = line?;
            let kept = |error: Error| error.on_line(number).and("The lines before it are kept.");
            if let Then::Leave = self.take(&line).map_err(kept)? {
                break;
            }
        }
        // With no session before or after, say so rather than do nothing quietly.
        if self.target.id.is_none() {
            self.context.app.status(self.target)?;
        }
        Ok(())
    }

    fn run_from_keyboard(mut self) -> Result<()> {
        self.catch_up(None);
        self.names_at_other_tables = self.find_names_at_other_tables();
        self.introduce();
        while let Some(line) = self.next_line()? {
            self.context.keyboard.remember(&line);
            let table = self.target.id;
            let was_over = self.is_over();
            let taken = self.take(&line);
            if let Err(error) = &taken {
                self.report(error.clone(), table);
            }
            self.catch_up(taken.as_ref().err());
            if table != self.target.id {
                self.names_at_other_tables = self.find_names_at_other_tables();
            }
            match taken {
                Ok(Then::Leave) => break,
                _ if table != self.target.id && !self.followed_a_name => self.introduce(),
                Ok(Then::GoOn) if (self.followed_a_name || !was_over) && self.is_over() => {
                    self.show_summary();
                    // The prompt may never be left, if the battery runs out.
                    self.context.app.keep_latest_copy();
                    self.context.pass_on_warnings();
                }
                _ => {}
            }
        }
        output::stop_paging();
        let farewell = self.game().map(|(id, game)| {
            if game.table().is_open() {
                format!("Session {id} is saved. To carry on: scorepad play --session {id}")
            } else {
                format!("Session {id} is saved. To print it: scorepad summary {id} --open")
            }
        });
        self.say(farewell.map(Block::text));
        Ok(())
    }

    fn report(&mut self, mut error: Error, table: Option<SessionId>) {
        // The prompt names the session, so the message need not.
        let own = table.map(Location::Session);
        error.locations.retain(|at| Some(at) != own.as_ref());
        if !self.is_recording {
            return self.context.output.fail(&error);
        }
        self.context.output.fail_to_record(&error);
        if !error.is(Cause::Declined) {
            self.context.last_refusal = Some(error);
        }
    }

    /// The prompt's next line. Its answer goes under the scoreboard, or else is paged.
    fn next_line(&mut self) -> Result<Option<String>> {
        if let Some(board) = self.context.keyboard.board() {
            let call = output::take_call();
            let shown = self.context.app.last_session().map(|(id, _)| id);
            // A busy store must not end the game for the sake of a label.
            let table_number = shown.and_then(|id| self.context.app.table_number(id).ok()?);
            board.show(match self.context.app.last_session() {
                Some((id, session)) => {
                    let mut panel = Panel::of(id, table_number, session);
                    match call {
                        Some((of, call)) if of == id => panel.call = call,
                        Some((of, call)) => {
                            self.context.output.say(format!("Session {of}: {call}"))
                        }
                        None => {}
                    }
                    Show::Tables(vec![panel])
                }
                None => {
                    Show::Notice("No game is open. Start one, as in `new pig Ana Ben`.".to_owned())
                }
            });
        }
        let prompt = self.prompt_text();
        let completer = self.completer();
        self.context.keyboard.command(&prompt, completer)
    }

    /// Notes the revision on the screen. If the session has to be read again, as it does after a
    /// refusal, and someone else has changed it, first shows where it stands now.
    fn catch_up(&mut self, refusal: Option<&Error>) {
        if self.target.id.is_some() && self.game().is_none() {
            let Ok(answer) = self.context.app.status(self.target.as_it_is()) else {
                return;
            };
            let now = answer.session.record.changes.len();
            // Another version may have just as many changes.
            let is_replaced = refusal.is_some_and(|error| error.is(Cause::ReplacedBySync));
            if is_replaced || self.target.seen.is_some_and(|seen| seen != now) {
                self.context.output.announce(answer).ok();
            }
        }
        let shown = self.context.app.last_session();
        self.target.seen = shown.map(|(_, session)| session.record.changes.len());
    }

    fn introduce(&mut self) {
        let Some((_, game)) = self.game() else { return };
        if self.is_over() {
            return self.offer_what_follows();
        }
        let entries = game.facts().shorthand_help;
        let menu = self.way_to_the_menus();
        let help = format!("Type {entries}, u to undo, ? for help, {menu}q to leave.");
        self.say([Block::detail(help)]);
    }

    fn show_summary(&mut self) {
        output::stop_paging();
        // The scoreboard has its own celebration, which the summary would cover.
        if !self.context.output.is_json() && !self.context.keyboard.has_board() {
            self.say([Block::Gap]);
            if let Err(error) = self.take("summary") {
                self.context.output.fail(&error);
            }
            // The summary has pushed the last call off the screen.
            let call = self.game().map(|(_, game)| game.call().to_string());
            self.say([Block::Gap].into_iter().chain(call.map(Block::strong)));
        }
        self.offer_what_follows();
    }

    fn way_to_the_menus(&self) -> &'static str {
        if self.context.menus == Menus::Waiting { "menu to go back, " } else { "" }
    }

    /// A rematch, unless the game was one of several tables.
    fn offer_what_follows(&mut self) {
        let afterwards = self.target.id.map(|id| self.context.app.afterwards(id));
        let mut said = afterwards.and_then(Result::ok).unwrap_or_default();
        if said.is_empty() {
            let menu = self.way_to_the_menus();
            let question = format!(
                "Play a rematch? Type y for yes, u to undo the last entry, {menu}or q to leave."
            );
            said.push(question.into());
        }
        self.say(said.into_iter().map(Block::text));
    }

    fn take(&mut self, line: &str) -> Result<Then> {
        self.is_recording = true;
        self.followed_a_name = false;
        let mut words = parser::words_of(line)?;
        // A line may have been copied from the manual, or from advice for the shell.
        if words.len() > 1 && words[0] == "scorepad" {
            words.remove(0);
        }
        let was_offered_a_rematch = self.context.is_interactive && self.is_over();
        match words.join(" ").to_lowercase().as_str() {
            "" => {}
            "q" | "quit" | "exit" => return Ok(Then::Leave),
            "n" | "no" if was_offered_a_rematch => return Ok(Then::Leave),
            "menu" if self.context.menus == Menus::Waiting => {
                self.context.menus = Menus::CalledFor;
                return Ok(Then::Leave);
            }
            "y" | "yes" if was_offered_a_rematch => self.run_words(vec!["rematch".to_owned()])?,
            "?" | "help" => {
                let game = self.game().map(|(_, game)| game);
                let help = view::what_can_be_typed(game, self.context.menus == Menus::Waiting);
                self.context.output.tell(&help);
            }
            "u" if self.offers("up") => {
                let meant = self.up_or_undo()?;
                self.run_words(vec![meant.to_owned()])?;
            }
            _ => self.run_words(self.spelled_out(words))?,
        }
        Ok(Then::GoOn)
    }

    fn offers(&self, shorthand: &str) -> bool {
        let offers = self.game().map(|(_, game)| game.offers()).unwrap_or_default();
        offers.iter().any(|offer| offer.short == shorthand)
    }

    /// Where `d` is short for down, `u` may be short for up.
    fn up_or_undo(&mut self) -> Result<&'static str> {
        let ui = self.context.ui();
        self.context.answering(&ui, |_, ui| {
            let choices = vec![
                ("up (move the dice)".to_owned(), "up"),
                ("undo (take the shot back)".to_owned(), "undo"),
            ];
            let advice = Advice::step("up", "to move the dice").or("undo", "to take the shot back");
            ui.choose("Here `u` could mean two things.", choices, advice)
        })
    }

    /// Puts the command in place of a first word that means something else at the prompt.
    fn spelled_out(&self, mut words: Vec<String>) -> Vec<String> {
        let game = self.game().map(|(_, game)| game);
        match words.join(" ").to_lowercase().as_str() {
            line if line == "u" || line.starts_with("u ") => words[0] = "undo".to_owned(),
            line if games::asks_to_undo(&words)
                && game.is_none_or(|game| game.table().find(line).is_err()) =>
            {
                words = vec!["undo".to_owned()];
            }
            // The prompt is already open.
            line if line.starts_with("play ") && split_game(&words[1..]).is_some() => {
                words[0] = "new".to_owned();
            }
            // In Shadow Tag it is another word for `go`.
            "resume" if !self.is_over() => {
                if let Some(verb) = game.and_then(|game| game.verb_meant_by(&words)) {
                    words[0] = verb.to_owned();
                }
            }
            _ => {}
        }
        words
    }

    fn run_words(&mut self, words: Vec<String>) -> Result<()> {
        let first_word = words[0].to_lowercase();
        let command = self.context.commands.named(&first_word);
        let starts_like_a_shell_command =
            command.is_some_and(|spec| spec.effect == Effect::ShellOnly);
        let is_known = command.is_some() || games::is_verb(&first_word);
        let guess = if is_known { None } else { guesses::hint(&words) };
        let has_a_game = self.target.id.is_some() && !self.is_over();

        let typed = match self.grammar.line(words, output::width)? {
            Parsed::Command(typed) => typed,
            Parsed::Help(help) => return self.context.output.show_as_it_is(help),
            Parsed::Bare(_) => return Err(not_for_the_prompt()),
        };
        let Err(error) = self.run_command(&typed) else { return Ok(()) };
        // It was tried as an entry, since `man` may be Manuel, and is none.
        if starts_like_a_shell_command && (error.kind == Kind::Input || !has_a_game) {
            return Err(not_for_the_prompt());
        }
        match guess {
            Some(guess) if error.kind != Kind::Store && !error.is(Cause::Declined) => {
                Err(error.hint(guess))
            }
            _ => Err(error),
        }
    }

    fn run_command(&mut self, typed: &Invocation) -> Result<()> {
        let effect = typed.effect;
        let common = &typed.common;
        if effect == Effect::ShellOnly || common.db.is_some() {
            return Err(not_for_the_prompt());
        }
        self.is_recording = effect == Effect::Records;
        let mut target = Target { pinned: common.session.is_some(), ..self.target };
        let elsewhere = common.session.filter(|&id| Some(id) != self.target.id);
        if let Some(id) = elsewhere {
            target = Target::session(id);
        }
        let usual = self.context.output;
        self.context.output = usual.with(common);
        self.context.output.at_prompt &= elsewhere.is_none();
        let done = self.context.run(typed, target);
        self.context.output = usual;
        if done.is_ok() && effect != Effect::Looks {
            self.context.last_refusal = None;
        }
        if let Some(id) = self.context.app.take_switch() {
            // A `result` that makes a session of its own switches too.
            let shown = self.context.app.last_session();
            let is_a_result = shown.is_some_and(|(_, session)| session.game.is_result_only());
            self.followed_a_name = effect == Effect::Records && !is_a_result;
            self.target = Target { id: Some(id), ..Target::default() };
        } else if effect == Effect::Changes && done.is_ok() {
            self.read_the_session_again()?;
        }
        done
    }

    /// A change outside the game may have renamed a player. A `revert` may even have taken back the
    /// deal that opened the game, and then the prompt moves to the current session, if there is one.
    fn read_the_session_again(&mut self) -> Result<()> {
        let Some(id) = self.target.id else { return Ok(()) };
        match self.context.app.status(self.target.as_it_is()) {
            Err(error) if error.is(Cause::NoSuchSession) => self.target = Target::default(),
            _ => return Ok(()),
        }
        self.context.output.say(format!("Session {id} is gone."));
        if self.context.app.has_current_session()? {
            let answer = self.context.app.status(self.target)?;
            self.target.id = Some(answer.id);
            self.context.output.announce(answer)?;
        }
        Ok(())
    }
}

fn not_for_the_prompt() -> Error {
    Error::input("That command is not for the prompt.")
        .hint("Type `q` to leave the prompt. Then type `scorepad`, a space and the command.")
}

/// The board is up before `opening` runs, so that it shows that call and asks those questions.
pub fn run_with_board(
    context: &mut Context,
    ui: &Ui,
    opening: impl FnMut(&mut Context, &Ui) -> Result<()>,
) -> Result<()> {
    require_a_screen(context)?;
    let has_color = context.output.screen().color;
    context.keyboard.open_scoreboard(has_color)?;
    context.output.at_prompt = true;
    let done = context.answering(ui, opening).and_then(|()| run(context));
    context.keyboard.close_scoreboard();
    done
}

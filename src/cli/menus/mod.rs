//! Bare `scorepad`: menus that lead someone who has read nothing through a week of camp.
//!
//! A menu only asks questions. What it does is a command line, which it runs and then shows.

mod campers;
mod choose;
mod file_browser;
mod files;
mod line;
mod olympics;
mod pages;
mod picker;
mod playing;
mod results;
mod roster;
mod seating;

use std::io::{self, IsTerminal};

use super::Context;
use super::terminal::output;
use crate::app::{Target, TypedFilter};
use crate::error::{Error, Result};
use crate::games::Status;
use crate::store::{Listing, SessionId};
use crate::view::Notice;
use crate::{text, view};
use line::Line;

const OPEN_GAMES_OFFERED: u32 = 5;

/// Whether the menus are behind what is running now.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Menus {
    #[default]
    Unused,
    Waiting,
    /// The prompt was left with `menu`, not with `q`.
    CalledFor,
}

/// Why an action did not go to its end.
enum Stop {
    /// The counselor backed out of a question.
    Back,
    /// The counselor left the program from a game.
    Quit,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

type Step<T = ()> = std::result::Result<T, Stop>;
type Action = fn(&mut Context) -> Step;

const FIRST_SCREEN: [(&str, Action); 7] = [
    ("Start a new game", playing::new_game),
    ("Look back: history, statistics, records", pages::look_back),
    (
        "Several tables, the Olympics, a result, the rules",
        more_ways_to_play,
    ),
    ("Print a page", pages::print),
    ("The roster, and the camp's name", roster::menu),
    ("Back up, merge, restore", files::menu),
    ("Quit", |_| Err(Stop::Quit)),
];

fn more_ways_to_play(context: &mut Context) -> Step {
    context.submenu(
        "More ways to play",
        &[
            ("Deal children into several tables", playing::deal),
            ("The Olympics", olympics::menu),
            (
                "Record the result of a game played without the laptop",
                results::record,
            ),
            ("Keep score at an open table", playing::go_to_a_table),
            (
                "Put the scoreboard on the big screen, to watch",
                |context| context.run_command(Line::new("board")),
            ),
            ("How every open table stands", |context| {
                context.run_command(Line::new("status --all"))
            }),
            ("Read a game's rules", |context| {
                pages::show(context, pages::rules)
            }),
            ("Which game suits my group?", |context| {
                let group = context.choose_group("For which group?", "Any")?;
                context.run_command(Line::new("games").flag("--group", group))
            }),
        ],
    )
}

/// "Pig 12: Ana, Ben".
fn table_label(listing: &Listing) -> String {
    let players = text::joined(listing.players.iter().map(|player| &player.name), ", ");
    format!("{} {}: {players}", listing.title(), listing.id)
}

impl Context {
    /// dialoguer draws on standard error, and checks only that.
    pub(super) fn has_menus(&self) -> bool {
        self.is_interactive && io::stderr().is_terminal() && !self.output.is_json()
    }

    /// Away from a terminal this never waits.
    pub(super) fn welcome(&mut self, target: Target) -> Result<()> {
        self.output.require_text_or_json()?;
        if self.has_menus() && target.id.is_none() {
            return self.menus();
        }
        if target.id.is_some() || self.app.has_current_session()? {
            return self.output.announce(&self.app.status(target)?);
        }
        let welcome = "Welcome to scorepad, a scorekeeper and referee for camp games. Start one with \
                       `scorepad play pig Ana Ben Cy`, or see `scorepad games` and `scorepad --help`.";
        self.output
            .show(&Notice::new(welcome, view::play::json::Welcome::default()))
    }

    pub(super) fn menus(&mut self) -> Result<()> {
        choose::restore_the_cursor_on_interrupt();
        self.menus = Menus::Waiting;
        let ended = loop {
            if let Err(stop) = self.first_screen() {
                break stop;
            }
        };
        self.app.store.keep_latest_copy();
        match ended {
            Stop::Failed(error) => Err(error),
            Stop::Back | Stop::Quit => Ok(()),
        }
    }

    fn first_screen(&mut self) -> Step {
        enum Choice {
            Resume(SessionId),
            Do(Action),
        }
        // A damaged file must not stand between the counselor and the menu that restores it.
        let open = self
            .open_tables(OPEN_GAMES_OFFERED)
            .unwrap_or_else(|error| {
                self.output.fail(&error, false);
                Vec::new()
            });
        self.pass_on_warnings();
        let resumes = open.iter().map(|table| {
            (
                format!("Resume {}", table_label(table)),
                Choice::Resume(table.id),
            )
        });
        let always = FIRST_SCREEN.map(|(label, action)| (label.to_owned(), Choice::Do(action)));
        let done = match self.choose("scorepad (arrows, then Enter)", resumes.chain(always))? {
            Choice::Resume(id) => playing::resume(self, id, false),
            Choice::Do(action) => action(self),
        };
        self.carry_on_after(done)
    }

    fn open_tables(&mut self, most: u32) -> Result<Vec<Listing>> {
        let open = TypedFilter {
            status: Some(Status::Open),
            ..TypedFilter::default()
        };
        Ok(self.app.history(&open, Some(most))?.listings)
    }

    /// Offers the actions again and again, until the counselor goes back.
    fn submenu(&mut self, title: &str, actions: &[(&str, Action)]) -> Step {
        loop {
            let actions = actions.iter().map(|&(label, action)| (label, Some(action)));
            let Some(action) = self.choose(title, actions.chain([("Back", None)]))? else {
                return Ok(());
            };
            let done = action(self);
            self.carry_on_after(done)?;
        }
    }

    /// Only quitting ends a menu. Anything else brings it back.
    fn carry_on_after(&self, done: Step) -> Step {
        match done {
            Err(Stop::Quit) => return done,
            Err(Stop::Failed(error)) => {
                self.output.fail(&error, false);
                output::print("\n");
            }
            Ok(()) | Err(Stop::Back) => {}
        }
        Ok(())
    }
}

//! The kinds of question that a menu asks. Backing out of one is [`Stop::Back`].

use std::fmt::{self, Display};
use std::io;

use console::Term;
use dialoguer::Select;
use dialoguer::theme::{ColorfulTheme, SimpleTheme, Theme};

use super::picker::{Picker, Takes, fitted};
use super::{Step, Stop};
use crate::cli::Context;
use crate::cli::terminal::completion::Completer;
use crate::cli::terminal::output;
use crate::error::Error;

/// What a shell expects of a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

fn leave_cleanly() -> ! {
    Term::stderr().show_cursor().ok();
    output::print_aside("\n");
    std::process::exit(INTERRUPTED)
}

/// A menu hides the cursor, and Ctrl-C would leave it hidden.
pub fn restore_the_cursor_on_interrupt() {
    ctrlc::set_handler(|| leave_cleanly()).ok();
}

fn answered<T>(answer: io::Result<Option<T>>) -> Step<T> {
    let answer = answer.map_err(|cause| {
        if cause.kind() == io::ErrorKind::Interrupted {
            leave_cleanly();
        }
        Term::stderr().show_cursor().ok();
        Error::input(format!("The terminal cannot be read: {cause}."))
    });
    answer?.ok_or(Stop::Back)
}

/// dialoguer measures an item in bytes, and so rubs out too much above a Cyrillic name. It is
/// given only numbers, and this draws each number's label.
struct Numbered<'a> {
    labels: &'a [String],
    look: &'a dyn Theme,
}

impl Theme for Numbered<'_> {
    fn format_select_prompt(&self, out: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        self.look.format_select_prompt(out, prompt)
    }

    fn format_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        number: &str,
        active: bool,
    ) -> fmt::Result {
        let label = number
            .parse()
            .ok()
            .and_then(|place: usize| self.labels.get(place));
        self.look
            .format_select_prompt_item(out, label.ok_or(fmt::Error)?, active)
    }
}

impl Context {
    fn look(&self) -> Box<dyn Theme> {
        if self.output.has_color(&Term::stderr()) {
            Box::new(ColorfulTheme::default())
        } else {
            Box::new(SimpleTheme)
        }
    }

    /// One of a few.
    pub(super) fn choose<T>(
        &self,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Step<T> {
        let (labels, mut values): (Vec<String>, Vec<T>) = choices
            .into_iter()
            .map(|(label, value)| (fitted(label), value))
            .unzip();
        let theme = Numbered {
            labels: &labels,
            look: &*self.look(),
        };
        let menu = Select::with_theme(&theme)
            .with_prompt(fitted(question))
            .items(0..labels.len())
            .default(0)
            .report(false);
        let place = answered(menu.interact_opt().map_err(io::Error::from))?;
        Ok(values.swap_remove(place))
    }

    /// One of many, in a list that typing narrows.
    pub(super) fn find<T>(
        &self,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Step<T> {
        self.narrow(question, choices, Takes::One)?
            .pop()
            .ok_or(Stop::Back)
    }

    /// Any number of many, in the order that they were ticked.
    pub(super) fn tick<T>(
        &self,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
        all_ticked: bool,
    ) -> Step<Vec<T>> {
        let ticked = self.narrow(question, choices, Takes::Several { all_ticked })?;
        if ticked.is_empty() {
            return Err(Error::input("Nobody was ticked.")
                .hint("Tick a name with Space, and then press Enter.")
                .into());
        }
        Ok(ticked)
    }

    /// The same, where it is fine to tick none.
    pub(super) fn tick_any<T>(
        &self,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Step<Vec<T>> {
        self.narrow(question, choices, Takes::Several { all_ticked: false })
    }

    fn narrow<T>(
        &self,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
        takes: Takes,
    ) -> Step<Vec<T>> {
        let (labels, mut values): (Vec<String>, Vec<Option<T>>) = choices
            .into_iter()
            .map(|(label, value)| (label.to_string(), Some(value)))
            .unzip();
        let places = answered(Picker::new(labels, takes).ask(question, &*self.look()))?;
        Ok(places
            .into_iter()
            .filter_map(|place| values[place].take())
            .collect())
    }

    /// A typed answer, which may be empty.
    pub(super) fn ask_optional(
        &mut self,
        question: &str,
        names: Vec<String>,
    ) -> Step<Option<String>> {
        let completer = Completer {
            names,
            ..Completer::default()
        };
        let typed = self
            .keyboard
            .line(&format!("{}: ", fitted(question)), completer)?
            .ok_or(Stop::Back)?;
        Ok(Some(typed.trim().to_owned()).filter(|typed| !typed.is_empty()))
    }

    /// A typed answer. An empty one backs out.
    pub(super) fn ask(&mut self, question: &str) -> Step<String> {
        self.ask_optional(question, Vec::new())?.ok_or(Stop::Back)
    }

    /// Asks again after each mistake, so that the answers before it are not lost.
    pub(super) fn until_right<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Context) -> Step<T>,
    ) -> Step<T> {
        loop {
            match attempt(self) {
                Err(Stop::Failed(error)) if error.kind != crate::error::Kind::Store => {
                    self.output.fail(&error.hint("Try again."), false);
                }
                done => return done,
            }
        }
    }
}

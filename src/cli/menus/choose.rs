//! The kinds of question that a menu asks. Backing out of one is [`Stop::Back`].

use std::fmt::{self, Display};
use std::io;

use console::Term;
use dialoguer::Select;
use dialoguer::theme::{ColorfulTheme, SimpleTheme, Theme};

use super::picker::{Picker, Takes, fitted};
use super::step::{Action, Step, Stop, carry_on_after};
use crate::cli::command::Context;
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

fn look(context: &Context) -> Box<dyn Theme> {
    if context.output.has_color(&Term::stderr()) {
        Box::new(ColorfulTheme::default())
    } else {
        Box::new(SimpleTheme)
    }
}

/// One of a few.
pub fn choose<T>(
    context: &Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
) -> Step<T> {
    let (labels, mut values): (Vec<String>, Vec<T>) = choices
        .into_iter()
        .map(|(label, value)| (fitted(label), value))
        .unzip();
    let theme = Numbered {
        labels: &labels,
        look: &*look(context),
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
pub fn find<T>(
    context: &Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
) -> Step<T> {
    narrow(context, question, choices, Takes::One)?
        .pop()
        .ok_or(Stop::Back)
}

/// Any number of many, in the order that they were ticked.
pub fn tick<T>(
    context: &Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
    all_ticked: bool,
) -> Step<Vec<T>> {
    let ticked = narrow(context, question, choices, Takes::Several { all_ticked })?;
    if ticked.is_empty() {
        return Err(Error::input("Nobody was ticked.")
            .hint("Tick a name with Space, and then press Enter.")
            .into());
    }
    Ok(ticked)
}

/// The same, where it is fine to tick none.
pub fn tick_any<T>(
    context: &Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
) -> Step<Vec<T>> {
    narrow(
        context,
        question,
        choices,
        Takes::Several { all_ticked: false },
    )
}

fn narrow<T>(
    context: &Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
    takes: Takes,
) -> Step<Vec<T>> {
    let (labels, mut values): (Vec<String>, Vec<Option<T>>) = choices
        .into_iter()
        .map(|(label, value)| (label.to_string(), Some(value)))
        .unzip();
    let places = answered(Picker::new(labels, takes).ask(question, &*look(context)))?;
    Ok(places
        .into_iter()
        .filter_map(|place| values[place].take())
        .collect())
}

/// A typed answer, which may be empty.
pub fn ask_optional(
    context: &mut Context,
    question: &str,
    names: Vec<String>,
) -> Step<Option<String>> {
    let _ = names;
    let typed = context
        .keyboard
        .line(&format!("{}: ", fitted(question)))?
        .ok_or(Stop::Back)?;
    Ok(Some(typed.trim().to_owned()).filter(|typed| !typed.is_empty()))
}

/// A typed answer. An empty one backs out.
pub fn ask(context: &mut Context, question: &str) -> Step<String> {
    ask_optional(context, question, Vec::new())?.ok_or(Stop::Back)
}

/// Asks again after each mistake, so that the answers before it are not lost.
pub fn until_right<T>(
    context: &mut Context,
    mut attempt: impl FnMut(&mut Context) -> Step<T>,
) -> Step<T> {
    loop {
        match attempt(context) {
            Err(Stop::Failed(error)) if error.kind != crate::error::Kind::Store => {
                context.output.fail(&error.hint("Try again."), false);
            }
            done => return done,
        }
    }
}

/// Offers the actions again and again, until the counselor goes back.
pub fn submenu(context: &mut Context, title: &str, actions: &[(&str, Action)]) -> Step {
    loop {
        let actions = actions.iter().map(|&(label, action)| (label, Some(action)));
        let Some(action) = choose(context, title, actions.chain([("Back", None)]))? else {
            return Ok(());
        };
        let done = action(context);
        carry_on_after(context, done)?;
    }
}

//! The kinds of question that a menu asks. Backing out of one is [`Stop::Back`].

use std::fmt::{self, Display};
use std::io;

use console::Term;
use dialoguer::Select;
use dialoguer::theme::{ColorfulTheme, SimpleTheme, Theme};

use super::picker::{Picked, Picker, Row, Takes};
use super::picker_screen::{self, fitted};
use super::step::{self, Item, Step, Stop};
use crate::cli::command::Context;
use crate::cli::terminal::signals::leave_cleanly;
use crate::error::Error;
use crate::question::{Answers, Question, Reply};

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
        let label = number.parse().ok().and_then(|place: usize| self.labels.get(place));
        self.look.format_select_prompt_item(out, label.ok_or(fmt::Error)?, active)
    }
}

fn look(context: &Context) -> Box<dyn Theme> {
    if context.output.has_color(&Term::stderr()) {
        // The font of Windows' old console lacks the usual pointer.
        let pointer = console::style(">".to_owned()).for_stderr().green();
        Box::new(ColorfulTheme { active_item_prefix: pointer, ..ColorfulTheme::default() })
    } else {
        Box::new(SimpleTheme)
    }
}

/// A menu that is shown again and again, and keeps its pointer where it was left.
#[derive(Default)]
pub struct Menu {
    pub pointer: usize,
}

impl Menu {
    pub fn choose<T>(
        &mut self,
        context: &mut Context,
        question: &str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Step<T> {
        let choices = choices.into_iter().map(|(label, choice)| (fitted(label), choice));
        let (labels, mut values): (Vec<String>, Vec<T>) = choices.unzip();
        // The question has a row, and so has the cursor.
        context.keyboard.make_room(labels.len() + 2)?;
        context.keyboard.drop_waiting_input();
        let theme = Numbered { labels: &labels, look: &*look(context) };
        let menu = Select::with_theme(&theme)
            .with_prompt(fitted(question))
            .items(0..labels.len())
            .default(self.pointer.min(labels.len().saturating_sub(1)))
            .report(false);
        self.pointer = answered(menu.interact_opt().map_err(io::Error::from))?;
        Ok(values.swap_remove(self.pointer))
    }

    /// The same with "Back" added, which is [`Stop::Back`].
    pub fn choose_or_back<T>(
        &mut self,
        context: &mut Context,
        question: &str,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Step<T> {
        let choices = choices.into_iter().map(|(label, choice)| (label, Some(choice)));
        self.choose(context, question, choices.chain([("Back", None)]))?.ok_or(Stop::Back)
    }

    /// Offers the items once, and does the one that is chosen.
    pub fn offer(&mut self, context: &mut Context, title: &str, items: &[Item]) -> Step {
        let item =
            self.choose_or_back(context, title, items.iter().map(|item| (item.label, item)))?;
        step::take(context, item)
    }
}

/// One of a few.
pub fn choose<T>(
    context: &mut Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
) -> Step<T> {
    Menu::default().choose(context, question, choices)
}

/// Whether the first of two is chosen.
pub fn is_first(context: &mut Context, question: &str, first: &str, second: &str) -> Step<bool> {
    choose(context, question, [(first, true), (second, false)])
}

/// Yes or no, where Enter is yes and backing out is no.
pub fn agrees(context: &mut Context, question: String) -> Step<bool> {
    let question = Question { text: question, answers: Answers::YesOrNo { enter_means_yes: true } };
    Ok(context.keyboard.ask(&question, context.output)? == Reply::Yes)
}

/// One of many, in a list that typing narrows.
pub fn find<T>(
    context: &mut Context,
    question: &str,
    choices: impl IntoIterator<Item = (impl Display, T)>,
) -> Step<T> {
    let rows = choices.into_iter().map(|(label, choice)| (Row::plain(label), choice));
    let (rows, mut values): (Vec<Row>, Vec<T>) = rows.unzip();
    let mut picker = Picker::new(rows, Takes::OneThing);
    pick(context, &mut picker, question, "Find: ")?;
    Ok(values.swap_remove(picker.chosen[0]))
}

pub fn pick(
    context: &mut Context,
    picker: &mut Picker,
    question: &str,
    prompt: &str,
) -> Step<Picked> {
    context.keyboard.make_room(picker_screen::MOST_ROWS)?;
    context.keyboard.drop_waiting_input();
    let picked = picker_screen::run(picker, question, prompt, &*look(context));
    answered(picked.map(|picked| (picked != Picked::Back).then_some(picked)))
}

/// A typed answer, which may be empty.
pub fn ask_optional(context: &mut Context, question: &str) -> Step<Option<String>> {
    context.keyboard.drop_waiting_input();
    let typed = context.keyboard.line(&format!("{}: ", fitted(question)))?;
    Ok(Some(typed.ok_or(Stop::Back)?.trim().to_owned()).filter(|typed| !typed.is_empty()))
}

/// A typed answer. An empty one backs out.
pub fn ask(context: &mut Context, question: &str) -> Step<String> {
    ask_optional(context, question)?.ok_or(Stop::Back)
}

/// Asks again after each mistake, so that the answers before it are not lost.
pub fn until_right<T>(
    context: &mut Context,
    mut attempt: impl FnMut(&mut Context) -> Step<T>,
) -> Step<T> {
    loop {
        match attempt(context) {
            Err(Stop::Failed(error)) if error.kind != crate::error::Kind::Store => {
                context.output.fail(&error.hint("Try again."));
            }
            done => return done,
        }
    }
}

/// Offers the items again and again, until the counselor goes back.
pub fn submenu(context: &mut Context, title: &str, items: &[Item]) -> Step {
    let mut menu = Menu::default();
    loop {
        menu.offer(context, title, items)?;
    }
}

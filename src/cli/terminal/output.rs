//! Printing results and errors. Nothing here fails on a closed pipe.

use std::fmt::Display;

use clap::ColorChoice;
use console::Term;

use super::route;
use super::route::measure;
pub use super::route::{
    USUAL_WIDTH, lines_held, print, print_aside, print_note, start_keeping, start_paging,
    stop_keeping, stop_paging, take_call, take_kept, turn_the_page, width,
};
use crate::app::{Answer, Event};
use crate::cli::flags::{Common, Format};
use crate::error::{Cause, Error, Kind, Result};
use crate::view::render::json;
use crate::view::{self, AtThePrompt, Block, Document, Screen, Tone, View};

#[derive(Clone, Copy, Default)]
pub struct Output {
    /// `None` leaves it to a file's extension, or else to text.
    pub format: Option<Format>,
    color: ColorChoice,
    /// The prompt names the session, so its answers can be brief.
    pub at_prompt: bool,
    /// Changes advice for the menus, where no command can be typed.
    pub reword: Option<fn(&str) -> String>,
}

impl Output {
    /// The same, changed by the flags on a command.
    pub fn with(self, flags: &Common) -> Output {
        let json = flags.json.then_some(Format::Json);
        Output {
            format: json.or(flags.format).or(self.format),
            color: flags.color.unwrap_or(self.color),
            ..self
        }
    }

    pub fn is_json(self) -> bool {
        self.format == Some(Format::Json)
    }

    pub fn has_color(self, terminal: &Term) -> bool {
        match self.color {
            ColorChoice::Auto => terminal.features().colors_supported(),
            choice => choice == ColorChoice::Always,
        }
    }

    pub fn screen(self) -> Screen {
        Screen { width: width(), color: self.has_color(&Term::stdout()) }
    }

    /// Checked before a command acts, so that a change is never stored and then not reported.
    pub fn require_text_or_json(self) -> Result<()> {
        match self.format {
            None | Some(Format::Text | Format::Json) => Ok(()),
            Some(_) => Err(Error::input("This command prints only text or JSON.")
                .hint("Leave out --format, or use --json.")),
        }
    }

    pub fn render(self, view: &dyn View, camp: Option<String>, screen: Screen) -> Result<Vec<u8>> {
        let document = |width| Document { camp, ..view.document(width) };
        let only_for = |format: &str, commands: &str| {
            Error::input(format!("This has no {format} form."))
                .hint(format!("It is for {commands}."))
        };
        Ok(match self.format.unwrap_or(Format::Text) {
            Format::Text => {
                let mut document = document(screen.width.min(100));
                if let Some(reword) = self.reword {
                    document.reword(reword);
                }
                screen.render(&document).into_bytes()
            }
            Format::Html => view::html(&document(USUAL_WIDTH)).into_bytes(),
            Format::Json => format!("{}\n", view.json()).into_bytes(),
            Format::Csv => match view.csv() {
                Some(csv) => csv.write()?,
                None => return Err(only_for("CSV", "history, stats, records, players and log")),
            },
            Format::Transcript => view.transcript().ok_or(only_for("transcript", "log"))?.into(),
        })
    }

    pub fn show(self, view: &dyn View) -> Result<()> {
        self.show_under(None, view)
    }

    /// The same, headed with the camp's name.
    pub fn show_under(self, camp: Option<String>, view: &dyn View) -> Result<()> {
        self.render(view, camp, self.screen()).map(print)
    }

    /// Shows where a command has left a session.
    pub fn announce(self, answer: &Answer) -> Result<()> {
        if answer.event != Event::Looked {
            // A call is read out at once, so it never waits for a page to be turned.
            stop_paging();
            let is_for_the_board = self.at_prompt && !self.is_json();
            if is_for_the_board && route::keep_call(answer.id, &answer.call) {
                return Ok(());
            }
        }
        if self.at_prompt { self.show(&AtThePrompt(answer)) } else { self.show(answer) }
    }

    /// For help, the manual page and scripts, which have just one form.
    pub fn show_as_it_is(self, text: impl AsRef<[u8]>) -> Result<()> {
        print(text);
        Ok(())
    }

    /// Prints what is only for a person to read.
    pub fn tell(self, document: &Document) {
        if !self.is_json() {
            print(self.screen().render(document));
        }
    }

    /// Prints a paragraph that is only for a person to read.
    pub fn say(self, words: impl Into<String>) {
        self.tell(&[Block::Text(words.into())].into_iter().collect());
    }

    fn aside(self, words: &str, tone: Tone) {
        // With no width to fit, a message stays on one line, for logs and scripts.
        let screen = Screen {
            width: measure(&Term::stderr()).unwrap_or(usize::MAX),
            color: self.has_color(&Term::stderr()),
        };
        let reword = self.reword.filter(|_| tone != Tone::Alarm);
        let words = reword.map_or(words.to_owned(), |reword| reword(words));
        if !words.is_empty() {
            print_aside(&(screen.paragraph(&words, tone).join("\n") + "\n"));
        }
    }

    pub fn warn(self, warnings: impl IntoIterator<Item = impl Display>) {
        for warning in warnings {
            self.aside(&format!("Warning: {warning}"), Tone::Warning);
        }
    }

    /// `was_recording` is whether the command would have changed a session.
    pub fn fail(self, error: &Error, was_recording: bool) {
        if self.is_json() {
            return print(format!("{}\n", json::failure(error)));
        }
        let headline = match error.kind {
            _ if error.is(Cause::Declined) => error.message.clone(),
            _ if !was_recording => format!("Error: {error}"),
            Kind::Refused => format!("Not allowed: {error} Nothing recorded."),
            Kind::Input => format!("Not understood: {error} Nothing recorded."),
            Kind::Store => {
                format!("NOT SAVED! That entry was not saved, and must be typed again. {error}")
            }
        };
        self.aside(&headline, Tone::Alarm);
        self.aside(error.hint.as_deref().unwrap_or_default(), Tone::Plain);
    }
}

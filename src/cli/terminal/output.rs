//! Printing results and errors. Nothing here fails on a closed pipe.

use clap::ColorChoice;
use console::Term;

use super::route;
use super::route::measure;
pub use super::route::{
    USUAL_WIDTH, is_paging, lines_held, print, print_aside, print_note, rub_out_the_note,
    start_keeping, start_paging, stop_keeping, stop_paging, take_call, take_kept, turn_the_page,
    width, would_scroll_away,
};
use crate::advice::Interface;
use crate::app::{Answer, Event};
use crate::cli::flags::{Common, Format};
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Kind, Result};
use crate::games::{self, Call};
use crate::ids::SessionId;
use crate::message::Message;
use crate::view::render::json;
use crate::view::{self, AtThePrompt, Block, Document, Screen, Tone, View};

#[derive(Clone, Copy, Default)]
pub struct Output {
    /// `None` leaves it to a file's extension, or else to text.
    pub format: Option<Format>,
    color: ColorChoice,
    /// The prompt names the session, so its answers can be brief.
    pub at_prompt: bool,
    /// Where any advice will be acted on.
    pub interface: Interface,
    /// The session that the running command was told to act on. Its advice names that session too.
    pub named_session: Option<SessionId>,
}

impl Output {
    /// The same, changed by the flags on a command.
    pub fn with(self, flags: &Common) -> Output {
        let format = if flags.json { Some(Format::Json) } else { flags.format };
        Output { format: format.or(self.format), color: flags.color.unwrap_or(self.color), ..self }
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
        Screen { width: width(), color: self.has_color(&Term::stdout()), interface: self.interface }
    }

    /// Adds `--session` to a command in some advice, if it would otherwise act on another game.
    pub fn name_the_session(self, command: &mut CommandLine) {
        let Some(id) = self.named_session else { return };
        let needs_it = match command.name() {
            _ if command.is_for_the_shell() => false,
            "undo" | "redo" | "fix" | "reseat" | "redate" | "note" | "rematch" | "why" | "odds" => {
                true
            }
            // These can name a session in another way.
            "log" | "summary" | "status" => command.all_words().len() == 1,
            // The menus ask for an entry when the game has been chosen already.
            name => games::is_verb(name) && !matches!(self.interface, Interface::Menus(_)),
        };
        if needs_it {
            command.name_the_session(id);
        }
    }

    /// The same, for each command in a call.
    pub fn name_the_session_in(self, call: &mut Call) {
        for command in call.commands_mut() {
            self.name_the_session(command);
        }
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
            Error::input(format!("This command cannot write the {format} format."))
                .hint(format!("That format is for {commands}."))
        };
        Ok(match self.format.unwrap_or(Format::Text) {
            Format::Text => screen.render(&document(screen.width.min(100))).into_bytes(),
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
    pub fn announce(self, mut answer: Answer) -> Result<()> {
        self.name_the_session_in(&mut answer.call);
        if answer.event != Event::Looked {
            // A call is read out at once, so it never waits for a page to be turned.
            stop_paging();
            let is_for_the_board = self.at_prompt && !self.is_json();
            if is_for_the_board && route::keep_call(answer.id, &answer.call) {
                return Ok(());
            }
        }
        if self.at_prompt { self.show(&AtThePrompt(&answer)) } else { self.show(&answer) }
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
    pub fn say(self, words: impl Into<Message>) {
        self.tell(&Document::of([Block::text(words)]));
    }

    fn aside(self, message: &Message, tone: Tone) {
        // With no width to fit, a message stays on one line, for logs and scripts.
        let screen = Screen {
            width: measure(&Term::stderr()).unwrap_or(usize::MAX),
            color: self.has_color(&Term::stderr()),
            interface: self.interface,
        };
        let lines = screen.message(message, tone);
        if !lines.is_empty() {
            print_aside(&(lines.join("\n") + "\n"));
        }
    }

    pub fn warn(self, warnings: impl IntoIterator<Item = impl Into<Message>>) {
        for warning in warnings {
            self.aside(&Message::from("Warning:").and(warning), Tone::Warning);
        }
    }

    pub fn fail(self, error: &Error) {
        self.report(error, format!("Error: {error}"));
    }

    /// For a command that would have changed a session.
    pub fn fail_to_record(self, error: &Error) {
        let headline = match error.kind {
            Kind::Refused => format!("Not allowed: {error} Nothing recorded."),
            Kind::Input => format!("Not understood: {error} Nothing recorded."),
            Kind::Store => {
                format!("NOT SAVED! That entry was not saved, and must be typed again. {error}")
            }
        };
        self.report(error, headline);
    }

    fn report(self, error: &Error, headline: String) {
        if self.is_json() {
            return print(format!("{}\n", json::failure(error)));
        }
        // Saying no to a question is no error.
        let headline = if error.is(Cause::Declined) { error.message.clone() } else { headline };
        for line in headline.lines() {
            self.aside(&line.into(), Tone::Alarm);
        }
        if let Some(hint) = &error.hint {
            self.aside(hint, Tone::Plain);
        }
    }
}

//! `import`.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;

use super::file_kind::FileKind;
use crate::app::{ImportRemark, Imported, Repeats, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::EncodingFlag;
use crate::cli::grammar::parser::Grammar;
use crate::cli::terminal::progress;
use crate::error::{Error, Result};
use crate::input::{self, Decoded};
use crate::message::Message;
use crate::ui::{Ui, YesOrNo};
use crate::view::files::notices;

pub const IMPORT: Spec = Spec::of::<Import>(
    "import FILE",
    Effect::ShellOnly,
    &["import monday.txt", "import monday.txt --replace"],
)
.asking()
.taking_names();

/// Load games that you typed into a text file
///
/// Write what you would have typed at the prompt, one entry on each line. Start each game with a
/// line such as `new pig Ana Ben`. For a list of children, use `players import`.
#[derive(Debug, Args)]
pub struct Import {
    /// The text file. Type - to paste it or pipe it in
    file: PathBuf,
    /// Add every game, even a game that was imported before
    #[arg(long)]
    again: bool,
    /// If a game looks like a session that is already here, replace that session
    #[arg(long, conflicts_with = "again")]
    replace: bool,
    /// If a game looks like a session that is already here, keep both
    #[arg(long, conflicts_with_all = ["again", "replace"])]
    keep_both: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Import {
    fn repeats(&self) -> Repeats {
        if self.again {
            Repeats::AddAgain
        } else if self.replace {
            Repeats::Replace
        } else if self.keep_both {
            Repeats::KeepBoth
        } else {
            Repeats::Ask
        }
    }

    fn import(&self, context: &mut Context, ui: &Ui, text: &Decoded) -> Result<Imported> {
        let guess = guessed_encoding(text);
        if let Some(guess) = &guess {
            confirm_encoding(ui, guess)?;
        }
        let mut grammar = Grammar::new(context.commands);
        let mut read = |(number, line): (usize, String)| {
            grammar.statement(number, &line).map_err(|error| error.on_line(number))
        };
        let statements = text.lines().filter_map(|line| line.and_then(&mut read).transpose());
        let mut imported = progress::during("Importing", || {
            context.app.import(ui, statements, &self.file, self.repeats())
        })?;
        imported.remarks.extend(guess.map(ImportRemark::GuessedEncoding));
        Ok(imported)
    }

    fn read_and_import(&self, context: &mut Context, ui: &Ui, file: &File) -> Result<Imported> {
        // A pipe cannot be read again after a question.
        let text = Decoded::read(file, self.encoding.named()?)?;
        context.answering(ui, |context, ui| self.import(context, ui, &text))
    }
}

/// What to say, if the encoding is a guess and some words depend on it.
fn guessed_encoding(text: &Decoded) -> Option<Message> {
    let mut words = Vec::new();
    for (_, line) in text.lines_in_doubt().take(1000) {
        let accented = line.split([' ', ',', ':', '"']).filter(|word| !word.is_ascii());
        words.extend(accented.map(String::from));
    }
    text.guess(words)
}

fn confirm_encoding(ui: &Ui, guess: &Message) -> Result<()> {
    let not_imported = "The file was not imported.";
    let hint = Message::from("Save it as plain text in UTF-8.")
        .and(Message::about_typing("Or name its encoding with --encoding."));
    let question = format!("{}\nIs that right?", guess.worded_for(ui.interface));
    if ui.ask(YesOrNo::new(question).if_stopped(not_imported).hint(&hint))? == Some(false) {
        return Err(Error::declined(not_imported).hint(hint));
    }
    Ok(())
}

impl Run for Import {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let file = input::open(&self.file)?;
        let imported = self.read_and_import(context, ui, &file).map_err(|error| {
            FileKind::Transcript.explain(error, &file, &self.file).nothing_stored()
        })?;
        context.output.show(&notices::imported(&imported))
    }
}

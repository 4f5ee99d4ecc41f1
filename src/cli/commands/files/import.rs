//! `import`.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;

use super::file_kind::FileKind;
use crate::app::{Imported, Repeats, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::EncodingFlag;
use crate::cli::grammar::parser::Grammar;
use crate::cli::terminal::progress;
use crate::error::{Kind, Result};
use crate::input::{self, Decoded};
use crate::question;
use crate::view::files::notices;

pub const IMPORT: Spec = Spec::of::<Import>(
    "import FILE",
    Effect::ShellOnly,
    &["import monday.txt", "import monday.txt --replace"],
);

/// Bring in games that were written down, from a transcript
#[derive(Debug, Args)]
pub struct Import {
    /// A text file, or - for standard input
    file: PathBuf,
    /// Also bring in games that were imported before
    #[arg(long)]
    again: bool,
    /// Let a possible copy of a game replace its session, without asking
    #[arg(long, conflicts_with = "again")]
    replace: bool,
    /// Bring in a possible copy as another game, without asking
    #[arg(long, conflicts_with_all = ["again", "replace"])]
    keep_both: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Import {
    fn read(&self, context: &mut Context, file: &File) -> Result<Imported> {
        let repeats = match (self.again, self.replace, self.keep_both) {
            (true, ..) => Repeats::AddAgain,
            (_, true, _) => Repeats::Replace,
            (.., true) => Repeats::KeepBoth,
            _ => Repeats::Ask,
        };
        let text = Decoded::read(file, self.encoding.named()?)?;
        let mut words = Vec::new();
        for (_, line) in text.lines_in_doubt().take(1000) {
            let accented = line.split([' ', ',', ':', '"']).filter(|word| !word.is_ascii());
            words.extend(accented.map(String::from));
        }
        let guess = text.guess(words);
        if let Some(guess) = &guess
            && question::ask(&format!("{guess}\nIs that right?"), false)?.is_against()
        {
            return Err(question::declined("The file was not imported.")
                .hint("Name its encoding with --encoding."));
        }
        let mut grammar = Grammar::new(context.commands);
        let mut read = |(number, line): (_, String)| {
            grammar.statement(number, &line).map_err(|error| error.on_line(number))
        };
        let statements = text.lines().filter_map(|line| line.and_then(&mut read).transpose());
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let mut imported =
            progress::during("Importing", || context.app.import(statements, &name, repeats))?;
        imported.remarks.extend(guess);
        Ok(imported)
    }
}

impl Run for Import {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let file = input::open(&self.file)?;
        let imported = self.read(context, &file).map_err(|error| {
            let wrong_kind = (error.kind == Kind::Input)
                .then(|| FileKind::Transcript.refuse_other(&file, &self.file));
            wrong_kind.flatten().unwrap_or(error).nothing_stored()
        })?;
        context.output.show(&notices::imported(&imported))
    }
}

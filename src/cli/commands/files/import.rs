//! `import`.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::file_kind::FileKind;
use crate::app::{Imported, Repeats, Target};
use crate::cli::command::Context;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::ENCODING;
use crate::cli::grammar::parser::Grammar;
use crate::error::{Kind, Result};
use crate::input::{self, Lines};
use crate::view::files::notices;

/// A smaller file is read before a bar could be seen.
const WORTH_A_BAR: u64 = 100_000;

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
    /// Let a corrected copy of a game replace its session, without asking
    #[arg(long, conflicts_with = "again")]
    replace: bool,
    #[arg(long, value_name = "NAME", help = ENCODING)]
    encoding: Option<String>,
}

/// It draws only on a terminal.
fn progress_bar(file: &File) -> ProgressBar {
    let length = file.metadata().map_or(0, |about| about.len());
    if length < WORTH_A_BAR {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("Importing {wide_bar} {percent:>3}%");
    ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

impl Import {
    fn read(&self, context: &mut Context, file: &File) -> Result<Imported> {
        let repeats = match (self.again, self.replace) {
            (true, _) => Repeats::AddAgain,
            (_, true) => Repeats::Replace,
            _ => Repeats::Ask,
        };
        let encoding = self
            .encoding
            .as_deref()
            .map(input::encoding_named)
            .transpose()?;
        let lines = Lines::new(progress_bar(file).wrap_read(file), encoding)?;
        let mut grammar = Grammar::new(context.commands);
        let statements = lines.filter_map(|line| {
            line.and_then(|(number, line)| {
                grammar
                    .statement(number, &line)
                    .map_err(|error| error.on_line(number))
            })
            .transpose()
        });
        context.app.import(statements, repeats)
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

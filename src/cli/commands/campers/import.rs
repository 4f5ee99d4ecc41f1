//! `players import`.

use std::io::Seek;
use std::path::PathBuf;

use clap::Args;

use crate::app::{OfficeList, Target};
use crate::cli::command::{Context, Effect, Menus, Run, Spec};
use crate::cli::commands::files::file_kind::FileKind;
use crate::cli::flags::ENCODING;
use crate::cli::questions::ask_about;
use crate::cli::terminal::progress;
use crate::error::{Error, Result};
use crate::input::{self, roster};
use crate::view::campers::notices::{self, Stored};

pub const IMPORT: Spec = Spec::of::<Import>(
    "import",
    Effect::ShellOnly,
    &[
        "players import cabins.xlsx",
        "players import week-2.csv --replace --dry-run",
        "players import list.csv --name-column 1 --group-column 3",
    ],
);

/// Read names and groups from the office's list: text, CSV or a workbook
#[derive(Debug, Args)]
pub struct Import {
    /// The list, or - for standard input
    file: PathBuf,
    /// Put everyone in this group
    #[arg(long, value_name = "G")]
    group: Option<String>,
    /// The names' column, by heading or number. Twice for first and last names
    #[arg(long, value_name = "C")]
    name_column: Vec<String>,
    /// The groups' column, by heading or number
    #[arg(long, value_name = "C")]
    group_column: Option<String>,
    /// The workbook's sheet
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The first row is headings
    #[arg(long)]
    header: bool,
    /// The first row is a child
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
    /// Archive whoever the list lacks. With --group, in that group only
    #[arg(long)]
    replace: bool,
    /// Show what would happen, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Ask no questions
    #[arg(long, short)]
    yes: bool,
    #[arg(long, value_name = "NAME", help = ENCODING)]
    encoding: Option<String>,
}

impl Run for Import {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let options = roster::Options {
            name_columns: self.name_column.clone(),
            group_column: self.group_column.clone(),
            sheet: self.sheet.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            encoding: self
                .encoding
                .as_deref()
                .map(input::encoding_named)
                .transpose()?,
        };
        let mut file = input::open(&self.file)?;
        if let Some(error) = FileKind::Roster.refuse_other(&file, &self.file) {
            return Err(error);
        }
        file.rewind()
            .map_err(|cause| Error::file("read", &self.file, &cause))?;
        let mut roster = progress::during("Reading", || roster::read(file, &options))
            .map_err(Error::nothing_stored)?;
        if self.group.is_some() || roster.groups_from.is_some() {
            roster.unused_headings.clear();
        }
        let (children, asks) = (std::mem::take(&mut roster.children), context.asks(self.yes));
        let list = OfficeList {
            children: &children,
            asks: asks && !self.dry_run,
            // The menus offer that themselves.
            asks_about_the_week: asks && !self.dry_run && context.menus == Menus::Unused,
            group: self.group.as_deref(),
            replace: self.replace,
        };
        if self.dry_run {
            let changes = progress::during("Reading", || context.app.plan_roster(list))?;
            let stored = if context.menus == Menus::Unused {
                Stored::No
            } else {
                Stored::NotYet
            };
            return context
                .output
                .show(&notices::roster_imported(&roster, &changes, stored));
        }

        // The menus have shown the preview already.
        let previews = asks && context.menus == Menus::Unused;
        if previews {
            let changes = progress::during("Reading", || context.app.plan_roster(list))?;
            context
                .output
                .show(&notices::roster_imported(&roster, &changes, Stored::NotYet))?;
            if changes.changes_anything()
                && !context
                    .keyboard
                    .confirm("Is that right?", roster.guesses.is_empty())?
            {
                return Err(Error::refused("Nothing was stored.").hint(
                    "Mend the list, or say how to read it: `players import --help` has the flags.",
                ));
            }
        }
        let mut changes = progress::during("Importing", || context.app.import_roster(list))?;
        if asks {
            ask_about(context, &mut changes.possible_duplicates)?;
        }
        let was_shown = previews || context.menus != Menus::Unused;
        context.output.show(&notices::roster_imported(
            &roster,
            &changes,
            if was_shown {
                Stored::AsShown
            } else {
                Stored::Yes
            },
        ))
    }
}

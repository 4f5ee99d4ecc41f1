//! `players import`.

use std::io::Seek;
use std::path::PathBuf;

use clap::Args;

use crate::app::{OfficeList, Target};
use crate::cli::command::{Context, Effect, Menus, Run, Spec};
use crate::cli::commands::files::file_kind::FileKind;
use crate::cli::flags::EncodingFlag;
use crate::cli::questions::ask_about;
use crate::cli::terminal::progress;
use crate::error::{Error, Result};
use crate::input::roster::Roster;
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
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Import {
    fn read(&self) -> Result<Roster> {
        let options = roster::Options {
            name_columns: self.name_column.clone(),
            group_column: self.group_column.clone(),
            sheet: self.sheet.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            encoding: self.encoding.named()?,
        };
        let mut file = input::open(&self.file)?;
        if let Some(error) = FileKind::Roster.refuse_other(&file, &self.file) {
            return Err(error);
        }
        file.rewind().map_err(|cause| Error::file("read", &self.file, &cause))?;
        progress::during("Reading", || roster::read(file, &options)).map_err(Error::nothing_stored)
    }
}

impl Run for Import {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let mut roster = self.read()?;
        if self.group.is_some() || roster.groups_from.is_some() {
            roster.unused_headings.clear();
        }
        // The menus show the preview and offer a new week themselves.
        let is_in_the_menus = context.menus != Menus::Unused;
        let asks = context.asks() && !self.dry_run;
        let previews = asks && !is_in_the_menus;
        let list = OfficeList {
            children: &roster.children,
            asks,
            asks_about_the_week: previews,
            group: self.group.as_deref(),
            replace: self.replace,
        };
        let output = context.output;
        let show =
            |changes: &_, stored| output.show(&notices::roster_imported(&roster, changes, stored));
        if self.dry_run || previews {
            let changes = progress::during("Reading", || context.app.plan_roster(list))?;
            let is_to_be_asked = previews || is_in_the_menus;
            show(&changes, if is_to_be_asked { Stored::NotYet } else { Stored::No })?;
            if self.dry_run {
                return Ok(());
            }
            let is_sure = roster.guesses.is_empty();
            if changes.changes_anything() && !context.keyboard.confirm("Is that right?", is_sure)? {
                let hint =
                    "Mend the list, or say how to read it: `players import --help` has the flags.";
                return Err(Error::refused("Nothing was stored.").hint(hint));
            }
        }
        let mut changes = progress::during("Importing", || context.app.import_roster(list))?;
        if asks {
            changes.has_merged = ask_about(context, &mut changes.possible_duplicates)?;
        }
        let was_shown = previews || is_in_the_menus;
        show(&changes, if was_shown { Stored::AsShown } else { Stored::Yes })
    }
}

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
use crate::message::Message;
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::view::campers::import::{Stored, roster_imported};

pub const IMPORT: Spec = Spec::of::<Import>(
    "import",
    Effect::ShellOnly,
    &[
        "players import cabins.xlsx",
        "players import week-2.csv --replace --dry-run",
        "players import list.csv --name-column 1 --group-column 3",
    ],
)
.asking();

/// Load names and cabins from the office's list
///
/// The list can be an Excel workbook, a CSV file or plain text. scorepad keeps only names,
/// nicknames and cabins. It shows what it has read, and asks first.
///
/// If two names might be the same child, scorepad asks you. With --yes, they stay two children.
#[derive(Debug, Args)]
pub struct Import {
    /// The list. Type - to paste it or pipe it in
    file: PathBuf,
    /// Put everyone on the list in this cabin
    #[arg(long, value_name = "CABIN")]
    group: Option<String>,
    /// The heading or number of the column of names. If first and last names are in two columns,
    /// give this option twice
    #[arg(long, value_name = "COLUMN")]
    name_column: Vec<String>,
    /// The heading or number of the column of cabins
    #[arg(long, value_name = "COLUMN")]
    group_column: Option<String>,
    /// Which sheet of the workbook to read
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Read the first row as headings
    #[arg(long)]
    header: bool,
    /// Read the first row as a child
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
    /// Start a new week: children who are not on the list have gone home. With --group, this
    /// affects only that cabin
    #[arg(long)]
    replace: bool,
    /// Show what would happen, but change nothing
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
            header: match (self.header, self.no_header) {
                (true, _) => Some(true),
                (_, true) => Some(false),
                _ => None,
            },
            encoding: self.encoding.named()?,
        };
        let mut file = input::open(&self.file)?;
        if let Some(error) = FileKind::Roster.refuse_other(&file, &self.file) {
            return Err(error);
        }
        file.rewind().map_err(|cause| Error::file("read", &self.file, &cause))?;
        let mut roster = progress::during("Reading", || roster::read(file, &options))
            .map_err(Error::nothing_stored)?;
        if self.group.is_some() || roster.groups_from.is_some() {
            roster.unused_headings.clear();
        }
        Ok(roster)
    }

    fn import(&self, context: &mut Context, ui: &Ui, roster: &Roster) -> Result<()> {
        let asks = context.asks(ui) && !self.dry_run;
        let ui = &if asks { ui.clone() } else { ui.with_nobody_there() };
        // The menus show the preview and offer a new week themselves.
        let is_in_the_menus = context.menus != Menus::Unused;
        let previews = asks && !is_in_the_menus;
        let list = OfficeList {
            children: &roster.children,
            asks_about_the_week: previews,
            group: self.group.as_deref(),
            replace: self.replace,
        };

        if self.dry_run {
            let changes = progress::during("Reading", || context.app.plan_roster(ui, list))?;
            context.from_the_menus.is_likely_a_new_week = changes.is_likely_a_new_week;
            let stored = if is_in_the_menus { Stored::NotYet } else { Stored::No };
            return context.output.show(&roster_imported(roster, &changes, stored));
        }
        if previews {
            preview(context, ui, roster, list)?;
        }
        let mut changes = progress::during("Importing", || context.app.import_roster(ui, list))?;
        if asks {
            changes.has_merged = ask_about(context, ui, &mut changes.possible_duplicates)?;
        }
        let stored = if previews || is_in_the_menus { Stored::AsShown } else { Stored::Yes };
        context.output.show(&roster_imported(roster, &changes, stored))
    }
}

/// Shows how the list was read and what it would change, and asks whether that is right.
fn preview(context: &mut Context, ui: &Ui, roster: &Roster, list: OfficeList) -> Result<()> {
    let changes = progress::during("Reading", || context.app.plan_roster(ui, list))?;
    let preview = roster_imported(roster, &changes, Stored::NotYet);
    if !changes.changes_anything() {
        return context.output.show(&preview);
    }
    let hint = "Correct the list, or tell scorepad how to read it. `players import --help` lists \
                the options.";
    let question = YesOrNo::new(format!("{}\nIs that right?", preview.worded_for(ui.interface)))
        .enter_means_yes(roster.guesses.is_empty())
        .if_stopped("Nothing was stored.")
        .hint(Message::about_typing(hint));
    ui.confirm(question, Unattended::GoAhead)
}

impl Run for Import {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        // A pipe cannot be read again after a question.
        let roster = self.read()?;
        context.answering(ui, |context, ui| self.import(context, ui, &roster))
    }
}

//! `tables`, and what `olympics` shares with it.

use clap::Args;

use crate::advice::Advice;
use crate::app::{App, Dealt, TablesWanted, Target, TypedCampers};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags;
use crate::cli::flags::{Destination, Format, GAME};
use crate::cli::pages::destination::{self, file_for, format_for, write_file};
use crate::cli::terminal::output;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::ui::Ui;
use crate::view::SeatingPlan;
use crate::view::{self, View};

pub const TABLES: Spec = Spec::of::<Tables>(
    "tables GAME",
    Effect::Changes,
    &["tables pig --group Otters --group Foxes", "tables curling Ana Ben Cy Dee --size 2"],
)
.asking()
.taking_names();

#[derive(Debug, Args)]
pub struct Field {
    #[arg(help = GAME)]
    game: String,
    /// Who plays. With no names and no --group, everyone at camp plays
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// This whole cabin plays. Repeat the option for several cabins. If you also type names,
    /// scorepad looks for them in this cabin first
    #[arg(long, value_name = "CABIN")]
    group: Vec<String>,
    /// Leave this child out
    #[arg(long, value_name = "NAME")]
    without: Vec<String>,
    /// The most children at one table
    #[arg(long, value_name = "N")]
    size: Option<u16>,
    /// Change a rule, as in --rule target=50. `rules GAME` lists the house rules
    #[arg(long, value_name = "RULE=VALUE")]
    rule: Vec<String>,
}

impl Field {
    pub fn wanted(&self) -> Result<TablesWanted> {
        let (game, names) = flags::game_and_names(&self.game, &self.names)?;
        let mut campers = TypedCampers::in_groups(names, &self.group);
        campers.without = self.without.clone();
        Ok(TablesWanted {
            game,
            campers,
            size: self.size.map(usize::from),
            house_rules: self.rule.clone(),
        })
    }
}

/// Split children into several tables at random
///
/// scorepad starts a game at each table, and says who sits where.
#[derive(Debug, Args)]
pub struct Tables {
    #[command(flatten)]
    field: Field,
    /// Play Shadow Tag or Grid Game even with too few or too many children
    #[arg(long)]
    anyway: bool,
    #[command(flatten)]
    to: Destination,
}

impl Run for Tables {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let wanted = self.field.wanted()?;
        deal(context, ui, &self.to, |app| app.deal_tables(ui, &wanted, self.anyway))
    }
}

/// Deals and says who sits where. A page is written as well, so --json is not about the page.
pub fn deal(
    context: &mut Context,
    ui: &Ui,
    to: &Destination,
    deal: impl FnOnce(&mut App) -> Result<Dealt>,
) -> Result<()> {
    let asked_for = context.output.format.take();
    let format = format_for(context, to);
    context.output.format = asked_for;
    let format = format?;
    if matches!(format, Format::Csv | Format::Transcript) {
        return Err(Error::input("The seating cannot be saved in that format.")
            .hint("End the file's name in .html, .txt or .json."));
    }
    let page = file_for(ui, context, to)?;
    if let Some(path) = &page {
        destination::require_writable(path)?;
    }
    let dealt = deal(&mut context.app)?;
    context.output.show(&dealt)?;
    if let Some(path) = page {
        // The deal is stored, so the command must not look as if it could be tried again.
        match write_file(context, &SeatingPlan(&dealt), format, &path, to.open) {
            Ok(()) => context.output.tell(&view::wrote(&path).document(output::width())),
            Err(error) => {
                let warning =
                    Message::from(format!("{error} The tables are dealt all the same, and"));
                context
                    .output
                    .warn([warning.and(Advice::described("sheet", "prints their sheets"))]);
            }
        }
    }
    Ok(())
}

//! `stats` and `records`.

use clap::{Args, ValueEnum};

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters};
use crate::cli::pages::destination::show_or_save;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::View;

pub const STATS: Spec = Spec::of::<Stats>(
    "stats",
    Effect::Looks,
    &["stats", "stats Ana --game pig", "stats --by group --on this week", "stats --by week --open"],
);

#[derive(Clone, Copy, Debug, ValueEnum)]
enum By {
    #[value(alias = "cabin")]
    Group,
    Week,
}

/// Show every camper's games and wins, or one camper's record
#[derive(Debug, Default, Args)]
pub struct Stats {
    /// One camper
    name: Vec<String>,
    /// The cabins' standings, or each week's totals
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    by: Option<By>,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

impl Run for Stats {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let by = self.by;
        let mut name = self.name.join(" ");
        let mut criteria = self.filters.criteria()?;
        if !name.is_empty() && criteria.group.is_none() && context.app.is_a_group(&name)? {
            criteria.group = Some(std::mem::take(&mut name));
        }
        if by.is_some() && !name.is_empty() {
            criteria.player = Some(name.clone());
        }
        let view: Box<dyn View> = match by {
            Some(By::Group) => Box::new(context.app.standings_by_group(ui, &criteria)?),
            Some(By::Week) => Box::new(context.app.weeks(ui, &criteria)?),
            None if name.is_empty() => Box::new(context.app.standings(ui, &criteria)?),
            None => Box::new(context.app.profile(ui, &name, &criteria)?),
        };
        show_or_save(context, ui, &*view, &self.to)
    }
}

pub const RECORDS: Spec =
    Spec::of::<Records>("records", Effect::Looks, &["records", "records --game pig --on July"]);

/// Show the camp's record book
#[derive(Debug, Args)]
pub struct Records {
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    filters: Filters,
}

impl Run for Records {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let records = context.app.records(ui, &self.filters.criteria()?)?;
        show_or_save(context, ui, &records, &self.to)
    }
}

//! `stats` and `records`.

use clap::{Args, ValueEnum};

use crate::app::{Interval, Target, Tie};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters};
use crate::cli::pages::destination::show_or_save;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::{CabinsPage, CampersPage, IntervalsPage, Period, ProfilePage, RecordsPage, View};

pub const STATS: Spec = Spec::of::<Stats>(
    "stats",
    Effect::Looks,
    &[
        "stats",
        "stats Ana",
        "stats tag this week",
        "stats Ana Ben",
        "stats --by group last week",
        "stats --by week --open",
    ],
)
.taking_names();

#[derive(Clone, Copy, Debug, ValueEnum)]
enum By {
    #[value(alias = "cabin")]
    Group,
    Week,
    Day,
}

/// Compare the children's wins, or look at one child
///
/// Name a child for that child's page. Name a game for its own figures, such as busts in Pig.
#[derive(Debug, Default, Args)]
pub struct Stats {
    /// Add up by cabin (group), by week or by day
    #[arg(long, value_name = "WHAT", ignore_case = true, hide_possible_values = true)]
    by: Option<By>,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

impl Run for Stats {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let typed = self.filters.typed()?;
        let app = &mut context.app;
        let selection = app.select(ui, &typed, Tie::ChildComesFirst)?;
        let period = Period(&selection);
        let view: Box<dyn View> = match (self.by, selection.child_named_by_a_word()) {
            (Some(By::Group), _) => {
                Box::new(CabinsPage { standings: app.standings_by_group(&selection)?, period })
            }
            (Some(by @ (By::Week | By::Day)), _) => {
                let interval = if matches!(by, By::Week) { Interval::Week } else { Interval::Day };
                Box::new(IntervalsPage {
                    totals: app.totals_by(interval, &selection)?,
                    interval,
                    period,
                })
            }
            (None, Some(child)) => {
                Box::new(ProfilePage { profile: app.profile(child, &selection.filter)?, period })
            }
            (None, None) => Box::new(CampersPage { standings: app.standings(&selection)?, period }),
        };
        show_or_save(context, ui, &*view, &self.to)
    }
}

pub const RECORDS: Spec = Spec::of::<Records>(
    "records",
    Effect::Looks,
    &["records", "records pig", "records Otters July"],
)
.taking_names();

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
        let selection = context.app.select(ui, &self.filters.typed()?, Tie::Ask)?;
        let records = context.app.records(&selection)?;
        show_or_save(context, ui, &RecordsPage { records, period: Period(&selection) }, &self.to)
    }
}

//! `report`.

use clap::Args;

use crate::app::{Target, Tie};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters};
use crate::cli::pages::destination::show_or_save;
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::ui::Ui;
use crate::view::{Certificates, DayReport, Period, Wall};

pub const REPORT: Spec = Spec::of::<Report>(
    "report",
    Effect::Looks,
    &[
        "report --open",
        "report Otters yesterday",
        "report --wall --open",
        "report --per-camper Otters this week -o home.pdf",
    ],
)
.taking_names();

/// Print the day: a report, wall page or certificates
///
/// A report covers today. If you name a child, a game or a cabin, it covers every day, unless you
/// also name some days.
#[derive(Debug, Default, Args)]
#[command(mut_arg("group", as_the_cabin_of_a_report))]
pub struct Report {
    /// Make a page to pin up, with a best moment for each child who played
    #[arg(long, conflicts_with = "per_camper")]
    pub wall: bool,
    /// Make a certificate for each child to take home
    #[arg(long)]
    pub per_camper: bool,
    /// Cover the whole summer
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

fn as_the_cabin_of_a_report(group: clap::Arg) -> clap::Arg {
    group.help(
        "Only this cabin. The wall page and the certificates take the children who were in it on \
         those days. A plain report takes the children who are in it today",
    )
}

impl Run for Report {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut typed = self.filters.typed()?;
        typed.takes_former_groups = self.wall || self.per_camper;
        if self.filters == Filters::default() && !self.all {
            typed.since = Some(Day::today());
            typed.until = typed.since;
        }
        let selection = context.app.select(ui, &typed, Tie::Ask)?;
        if selection.children.len() > 1 {
            let error = Error::input("A report is about one child, one cabin or the whole camp.");
            return Err(error.hint("Name one child at a time."));
        }
        let period = Period(&selection);
        if self.per_camper {
            let pages = context.app.camper_pages(&selection)?;
            return show_or_save(context, ui, &Certificates { pages, period }, &self.to);
        }
        if self.wall {
            let page = context.app.wall_page(&selection)?;
            return show_or_save(context, ui, &Wall { page, period }, &self.to);
        }
        let report = context.app.report(&selection)?;
        show_or_save(context, ui, &DayReport { report, period }, &self.to)
    }
}

//! `history`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters, Format};
use crate::cli::pages::destination::{format_for, show_or_save};
use crate::error::Result;
use crate::games::Status;
use crate::ui::Ui;
use crate::view::HistoryLines;

/// How many sessions a screen shows.
const PAGE: u32 = 20;

pub const HISTORY: Spec = Spec::of::<History>(
    "history",
    Effect::Looks,
    &["history --group Otters --since monday", "history --all -o summer.csv"],
);

/// List past sessions, newest first
#[derive(Debug, Args)]
pub struct History {
    /// Only sessions in this state
    #[arg(long, value_name = "S", ignore_case = true, value_parser = Status::ALL.map(Status::name))]
    status: Option<String>,
    /// Show this many. Text shows 20 by default
    #[arg(long, value_name = "N", conflicts_with = "all")]
    limit: Option<u32>,
    /// Show every one
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

impl Run for History {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let is_typed = |status: &Status| {
            self.status.iter().any(|typed| typed.eq_ignore_ascii_case(status.name()))
        };
        let mut criteria = self.filters.criteria()?;
        criteria.status = Status::ALL.into_iter().find(is_typed);
        let is_text = format_for(context, &self.to)? == Format::Text;
        let usual_limit = if is_text && !self.all { Some(PAGE) } else { None };
        let limit = self.limit.or(usual_limit);
        let history = context.app.history(ui, &criteria, limit)?;
        if is_text {
            return show_or_save(context, ui, &HistoryLines(&history), &self.to);
        }
        show_or_save(context, ui, &history, &self.to)
    }
}

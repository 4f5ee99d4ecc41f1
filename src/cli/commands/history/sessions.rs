//! `history`.

use clap::Args;

use crate::app::{Target, TypedFilter};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters, Format};
use crate::cli::pages::destination::{format_for, show_or_save};
use crate::error::Result;
use crate::games::Status;
use crate::view::HistoryLines;

/// How many sessions a screen shows.
const PAGE: u32 = 20;

pub const HISTORY: Spec = Spec::of::<History>(
    "history",
    Effect::Looks,
    &[
        "history --group Otters --since monday",
        "history --all -o summer.csv",
    ],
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
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let status = self.status.as_ref().and_then(|typed| {
            Status::ALL
                .into_iter()
                .find(|status| typed.eq_ignore_ascii_case(status.name()))
        });
        let mut limit = self.limit;
        let is_text = format_for(context, &self.to)? == Format::Text;
        if limit.is_none() && !self.all && is_text {
            limit = Some(PAGE);
        }
        let history = context.app.history(
            &TypedFilter {
                status,
                ..self.filters.criteria()?
            },
            limit,
        )?;
        if is_text {
            show_or_save(context, &HistoryLines(&history), &self.to)
        } else {
            show_or_save(context, &history, &self.to)
        }
    }
}

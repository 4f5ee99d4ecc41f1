//! `history`.

use clap::Args;

use crate::advice::Advice;
use crate::app::{Target, Tie};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters, Format};
use crate::cli::pages::destination::{format_for, show_or_save};
use crate::error::{Error, Result};
use crate::games::Status;
use crate::ui::Ui;
use crate::view::{self, Period};

/// How many sessions a screen shows.
const PAGE: u32 = 20;

pub const HISTORY: Spec = Spec::of::<History>(
    "history",
    Effect::Looks,
    &["history Otters yesterday", "history Ana pig --won", "history --all -o summer.csv"],
)
.taking_names();

/// List past games, and who won
#[derive(Debug, Args)]
pub struct History {
    /// Only the games that were won by the child or the cabin that you name
    #[arg(long)]
    won: bool,
    /// Only the games that are open, finished or abandoned
    #[arg(long, ignore_case = true, hide_possible_values = true, value_parser = Status::ALL.map(Status::name))]
    status: Option<String>,
    /// Show at most this many games. The screen shows 20 unless you say
    #[arg(long, value_name = "N", conflicts_with = "all")]
    limit: Option<u32>,
    /// Show every game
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
        let mut selection = context.app.select(ui, &self.filters.typed()?, Tie::Ask)?;
        if self.won && selection.is_about_everyone() {
            let error = Error::input("--won needs a child or a cabin.");
            return Err(error.hint(Advice::as_in("Name one", "history Ana --won")));
        }
        selection.filter.status = Status::ALL.into_iter().find(is_typed);
        selection.filter.only_wins = self.won;
        let is_text = format_for(context, &self.to)? == Format::Text;
        let usual_limit = if is_text && !self.all { Some(PAGE) } else { None };
        let limit = self.limit.or(usual_limit);
        let history = context.app.history(&selection.filter, limit)?;
        let view = view::HistoryPage { history, period: Period(&selection), is_brief: is_text };
        show_or_save(context, ui, &view, &self.to)
    }
}

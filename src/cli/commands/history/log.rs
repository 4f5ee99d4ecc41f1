//! `log`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Format, SESSION};
use crate::cli::pages::destination::{format_for, show_or_save};
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::ui::Ui;
use crate::view;

pub const LOG: Spec = Spec::of::<Log>(
    "log",
    Effect::Looks,
    &["log --last 5", "log --undone", "log 12 --format transcript"],
)
.on_a_session();

/// Show a game's score pad, entries and notes
#[derive(Debug, Args)]
pub struct Log {
    #[arg(help = SESSION)]
    pub id: Option<SessionId>,
    /// Also show the entries that were undone or replaced
    #[arg(long)]
    undone: bool,
    /// Show only this many of the latest entries
    #[arg(long, value_name = "N")]
    last: Option<usize>,
    #[command(flatten)]
    to: Destination,
}

impl Run for Log {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let format = format_for(context, &self.to)?;
        if self.last.is_some() && format == Format::Transcript {
            return Err(Error::input("A transcript always has the whole game.")
                .typing_hint("Leave out --last."));
        }
        let meant = self.id.map_or(target, Target::session);
        let detail = context.app.detail(meant)?;
        let is_current =
            !target.pinned && context.app.session_meant(target).ok() == Some(detail.listing.id);
        let log = view::Log {
            detail: &detail,
            with_undone: self.undone,
            last: self.last,
            says_how_to_fix: !is_current && format == Format::Text && self.to.output.is_none(),
        };
        show_or_save(context, ui, &log, &self.to)
    }
}

//! `status`.

use clap::Args;

use crate::app::Target;
use crate::cli::Desk;
use crate::cli::command::{Effect, Run, Spec};
use crate::error::Result;
use crate::view::Headed;

pub const STATUS: Spec = Spec::of::<Status>(
    "status",
    Effect::Looks,
    &["status", "status --session 12", "status --all"],
);

/// Show the board, the standings and who is next
#[derive(Debug, Args)]
pub struct Status {
    /// Every open table, in two lines each
    #[arg(long)]
    all: bool,
}

impl Run for Status {
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        if self.all {
            let open = desk.app.open_tables(target)?;
            return desk.answer(&open);
        }
        let camp = desk.page_heading();
        let view = &desk.app.status(target.as_it_is())?;
        match camp {
            Some(_) => desk.output.show(&Headed { camp, view }),
            None => desk.output.announce(view),
        }
    }
}

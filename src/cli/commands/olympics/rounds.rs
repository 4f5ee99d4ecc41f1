//! `olympics next`, `final` and `end`.

use clap::Args;

use super::tables::deal;
use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Format, WhichOlympics, phrase};
use crate::cli::pages::destination::{format_for, show_or_save};
use crate::error::Result;
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::view::olympics::changed::end_question;
use crate::view::olympics::tables::SeatingAgain;

pub const NEXT: Spec =
    Spec::of::<Next>("next", Effect::Changes, &["olympics next", "olympics next curling --open"]);

/// Deal the next round, open its sessions, and say who sits where
#[derive(Debug, Args)]
pub struct Next {
    /// Its name, or a clear start of it. By default, the first that is not finished
    event: Vec<String>,
    /// Take back a round in which nothing has been played, and deal it afresh
    #[arg(long)]
    again: bool,
    #[command(flatten)]
    which: WhichOlympics,
    #[command(flatten)]
    to: Destination,
}

impl Run for Next {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let which = self.which.id;
        let event = phrase(&self.event);
        let again = self.again;
        deal(context, ui, &self.to, |app| app.next_round(which, event.as_deref(), again))
    }
}

pub const SEATING: Spec = Spec::of::<Seating>(
    "seating",
    Effect::Looks,
    &["olympics seating", "olympics seating curling --open"],
);

/// Show who sits where in the latest round, or print it again with the score sheets
#[derive(Debug, Args)]
pub struct Seating {
    /// Its name, or a clear start of it. By default, the one that is being played
    event: Vec<String>,
    #[command(flatten)]
    which: WhichOlympics,
    #[command(flatten)]
    to: Destination,
}

impl Run for Seating {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let seating = context.app.seating(self.which.id, phrase(&self.event).as_deref())?;
        let has_sheets = self.to.output.is_some() || format_for(context, &self.to)? == Format::Html;
        show_or_save(context, ui, &SeatingAgain { seating, has_sheets }, &self.to)
    }
}

pub const END: Spec =
    Spec::of::<End>("end", Effect::Changes, &["olympics end pig", "olympics end"]);

/// End an event early. A league gives its medals on the finished rounds, and a knock-out gives none
#[derive(Debug, Args)]
pub struct End {
    /// Its name, or a clear start of it. By default, every event
    event: Vec<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

impl Run for End {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let done = app.end_events(self.which.id, phrase(&self.event).as_deref(), |endings| {
            ui.confirm(YesOrNo::new(end_question(endings)), Unattended::Refuse)
        })?;
        output.show(&done)
    }
}

pub const FINAL: Spec =
    Spec::of::<Final>("final", Effect::Changes, &["olympics final", "olympics final pig"]);

/// Give a league a final: its leaders play a knock-out for the medals
#[derive(Debug, Args)]
pub struct Final {
    /// Its name, or a clear start of it
    event: Vec<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

impl Run for Final {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let done = app.add_final(ui, self.which.id, phrase(&self.event).as_deref())?;
        output.show(&done)
    }
}

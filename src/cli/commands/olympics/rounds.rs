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

/// Deal the next round, and say who sits where
#[derive(Debug, Args)]
pub struct Next {
    /// The event's name, or the start of its name. If you leave it out, the first event that is not
    /// finished
    event: Vec<String>,
    /// Deal the latest round again. This works only if none of its tables has begun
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

/// Show or print who sits where, again
///
/// With --open or -o, the score sheets are included.
#[derive(Debug, Args)]
pub struct Seating {
    /// The event's name, or the start of its name. If you leave it out, the event that is being
    /// played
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
    Spec::of::<End>("end", Effect::Changes, &["olympics end pig", "olympics end"]).asking();

/// End an event early
///
/// A league gives its medals for the rounds that are finished. An unfinished knockout gives no
/// medals.
#[derive(Debug, Args)]
pub struct End {
    /// The event's name, or the start of its name. If you leave it out, every event ends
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

/// Add a final to a league
///
/// The league's leaders play a knockout, and the knockout decides the medals.
#[derive(Debug, Args)]
pub struct Final {
    /// The event's name, or the start of its name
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

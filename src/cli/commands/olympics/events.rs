//! `olympics new`, `add`, `award` and `drop`.

use clap::Args;

use super::tables::Field;
use crate::advice::Advice;
use crate::app::{Awarding, NewEvent, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::WhichOlympics;
use crate::cli::questions;
use crate::error::{Error, Result};
use crate::names;
use crate::olympics::{Format, Medal};
use crate::ui::Ui;

pub const NEW: Spec = Spec::of::<New>("new", Effect::Changes, &["olympics new Week 3"]);

/// Start an Olympics
#[derive(Debug, Args)]
pub struct New {
    /// A title, which heads its printed pages
    #[arg(required = true)]
    title: Vec<String>,
}

impl Run for New {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, _: Target) -> Result<()> {
        let started = app.start_olympics(&self.title.join(" "))?;
        output.show(&started)
    }
}

/// Keeps this week's event out of last week's Olympics. `award` is the name of an award that is
/// being given.
fn check_the_olympics(
    context: &mut Context,
    ui: &Ui,
    which: &WhichOlympics,
    award: Option<&str>,
) -> Result<()> {
    if which.id.is_some() || ui.assumes_yes {
        return Ok(());
    }
    let finished = questions::offer_a_new_olympics(context, ui)?;
    // With nobody to ask, a script is stopped only if last week's medals would be lost.
    if let (Some(olympics), Some(award), false) = (finished, award, ui.is_someone_there)
        && olympics.events.iter().any(|event| names::key(&event.name) == names::key(award))
    {
        let error = format!(
            "{} finished on an earlier day, and has medals for {award} already.",
            olympics.title
        );
        return Err(Error::refused(error)
            .hint(Advice::goal("To start another Olympics", "olympics new TITLE"))
            .and_hint(format!("To replace those medals, add --olympics {}.", olympics.id)));
    }
    Ok(())
}

pub const ADD: Spec = Spec::of::<Add>(
    "add",
    Effect::Changes,
    &["olympics add pig", "olympics add curling --knockout --group Otters --group Foxes"],
)
.asking()
.taking_names();

/// Add an event
///
/// An event is a league, in which everyone plays every round, unless you add --knockout.
#[derive(Debug, Args)]
pub struct Add {
    #[command(flatten)]
    field: Field,
    /// How many rounds the league has. It has 3 unless you say
    #[arg(long, value_name = "N", conflicts_with = "knockout")]
    rounds: Option<u16>,
    /// Make it a knockout: only each table's winners play the next round
    #[arg(long)]
    knockout: bool,
    /// What to call the event. It is called after the game unless you say
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

impl Run for Add {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let format = match self.rounds.map(usize::from) {
            Some(rounds) => Some(Format::League { rounds }),
            None if self.knockout => Some(Format::Knockout),
            None => None,
        };
        let event = NewEvent { wanted: self.field.wanted()?, name: self.name.clone(), format };
        check_the_olympics(context, ui, &self.which, None)?;
        context.output.show(&context.app.add_event(ui, self.which.id, &event)?)
    }
}

pub const AWARD: Spec = Spec::of::<Award>(
    "award",
    Effect::Changes,
    &["olympics award Sack race --gold Ana --silver Ben Cy --bronze Otters"],
)
.asking()
.taking_names();

/// Give medals for something else, like a sack race
///
/// If you award the same event again, the new medals replace the old ones.
#[derive(Debug, Args)]
pub struct Award {
    /// What the medals are for
    #[arg(required = true)]
    event: Vec<String>,
    /// The children or cabins who came first
    #[arg(long, required = true, num_args = 1.., value_name = "NAME")]
    gold: Vec<String>,
    /// The children or cabins who came second
    #[arg(long, num_args = 1.., value_name = "NAME")]
    silver: Vec<String>,
    /// The children or cabins who came third
    #[arg(long, num_args = 1.., value_name = "NAME")]
    bronze: Vec<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

impl Run for Award {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let awarding = Awarding {
            event: self.event.join(" "),
            medals: [
                (Medal::Gold, &self.gold),
                (Medal::Silver, &self.silver),
                (Medal::Bronze, &self.bronze),
            ],
        };
        check_the_olympics(context, ui, &self.which, Some(&awarding.event))?;
        context.output.show(&context.app.award(ui, self.which.id, &awarding)?)
    }
}

pub const DROP: Spec =
    Spec::of::<Remove>("drop", Effect::Changes, &["olympics drop Sack race"]).asking();

/// Remove an event and its medals
///
/// The games that were played in the event stay in the history.
#[derive(Debug, Args)]
pub struct Remove {
    /// The event's name, or the start of its name
    #[arg(required = true)]
    event: Vec<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

impl Run for Remove {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let done = app.drop_event(ui, self.which.id, &self.event.join(" "))?;
        output.show(&done)
    }
}

//! `reseat` and `redate`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::clock::{Day, TypedTime};
use crate::error::{Error, Result};
use crate::ui::Ui;

pub const RESEAT: Spec = Spec::of::<Reseat>(
    "reseat OLD NEW",
    Effect::Records,
    &["reseat \"Emma Lee\" \"Emma Tan\" --session 12", "reseat Aria Jude"],
)
.on_a_session()
.asking()
.taking_names();

/// Give one child's seat to another child
///
/// Use this if you picked the wrong child for a game, or for a substitute. If the two children are
/// at different tables of one round, and neither table has begun, they swap seats.
#[derive(Debug, Args)]
pub struct Reseat {
    /// The child who has the seat now, and then the child who should have it
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
}

impl Run for Reseat {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        let names = match self.words.len() {
            2 => self.words.clone(),
            _ => app.names_in(ui, &self.words)?,
        };
        let Ok([old, new]) = <[String; 2]>::try_from(names) else {
            let error = "That needs two names: who has the seat, and who really sat there.";
            return Err(
                Error::input(error).typing_hint("For example: `reseat \"Emma Lee\" \"Emma Tan\"`")
            );
        };

        output.announce(app.reseat(ui, target, &old, &new)?)
    }
}

pub const REDATE: Spec = Spec::of::<Redate>(
    "redate WHEN",
    Effect::Records,
    &["redate yesterday", "redate July 6 14:05 --session 12"],
)
.on_a_session();

/// Move a game to another day or time
#[derive(Debug, Args)]
pub struct Redate {
    /// When the game really began. If you type only a day, the time stays. If you type only a time,
    /// the day stays
    #[arg(required = true)]
    when: Vec<String>,
}

impl Run for Redate {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        let when = TypedTime::parse(&self.when.join(" "), Day::today())?;
        output.announce(app.redate(ui, target, when)?)
    }
}

//! `fix`.

use clap::Args;

use crate::app::{self, Correction, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::EntryFlags;
use crate::error::Result;
use crate::input::tokens;
use crate::session::Consent;
use crate::ui::Ui;

pub const FIX: Spec = Spec::of::<Fix>(
    "fix NUMBER ENTRY",
    Effect::Records,
    &[
        "fix 7 roll 3 4",
        "fix 7 --insert stop --reassign",
        "fix 7 --delete",
        "fix 1 result Yara 55",
        "fix 1 --winner Yara",
    ],
)
.on_a_session()
.asking()
.taking_names();

/// Correct an earlier entry
///
/// scorepad then works out the rest of the game again. If that changes who made a later entry, or
/// makes a later entry illegal, scorepad asks you first.
#[derive(Debug, Args)]
#[command(mut_arg("winner", |winner| winner.hide(false)))]
pub struct Fix {
    /// The entry's number, as `log` shows it
    number: usize,
    /// The entry as it should have been. To change only its time, leave this out and add --at
    #[arg(required_unless_present_any = ["delete", "at", "winner"])]
    entry: Vec<String>,
    /// Add this entry before the numbered entry, instead of replacing it
    #[arg(long, requires = "entry")]
    insert: bool,
    /// Delete the numbered entry
    #[arg(long, conflicts_with_all = ["entry", "insert", "at", "by", "winner"])]
    delete: bool,
    /// Go ahead even if later entries become other children's turns
    #[arg(long)]
    reassign: bool,
    /// If a later entry becomes illegal, take back that entry and everything after it
    #[arg(long)]
    rewind: bool,
    #[command(flatten)]
    flags: EntryFlags,
}

impl Run for Fix {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        // The whole entry may have been put in quotes.
        let words = match &self.entry[..] {
            [] if !self.flags.winner.is_empty() => vec!["result".to_owned()],
            [whole] => tokens::split(whole),
            words => words.to_vec(),
        };
        let (speaker, words) = tokens::split_player_prefix(words);
        let mut typed = self.flags.typed(words)?;
        typed.by = typed.by.or(speaker);
        let correction = match (self.delete, self.insert) {
            (true, _) => Correction::Delete,
            (_, true) => Correction::Insert(typed),
            _ => Correction::Replace(typed),
        };
        let consent = Consent { reassign: self.reassign, rewind: self.rewind };
        let fix = app::Fix { number: self.number, correction, consent };
        context.output.announce(context.app.fix(ui, target, &fix)?)
    }
}

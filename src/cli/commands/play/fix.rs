//! `fix`.

use clap::Args;

use crate::app::{self, Correction, Fixed, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::EntryFlags;
use crate::cli::questions::confirm_new_joiner;
use crate::error::{Error, Result};
use crate::games;
use crate::input::tokens;
use crate::session::{Consent, Objection};

pub const FIX: Spec = Spec::of::<Fix>(
    "fix NUMBER ENTRY",
    Effect::Records,
    &[
        "fix 7 roll 3 4",
        "fix 7 --insert stop --reassign",
        "fix 7 --delete",
    ],
);

/// Correct an earlier entry, and judge everything after it again
#[derive(Debug, Args)]
pub struct Fix {
    /// The entry's number, as `log` shows it
    number: usize,
    /// The right entry. With none, --at changes only the time
    #[arg(required_unless_present_any = ["delete", "at"])]
    entry: Vec<String>,
    /// Put the entry in before that one
    #[arg(long, requires = "entry")]
    insert: bool,
    /// Remove that entry
    #[arg(long, conflicts_with_all = ["entry", "insert", "at", "by"])]
    delete: bool,
    /// Let later entries fall to other players
    #[arg(long)]
    reassign: bool,
    /// Take back everything from the first later entry that no longer fits
    #[arg(long)]
    rewind: bool,
    #[command(flatten)]
    flags: EntryFlags,
}

impl Run for Fix {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()> {
        let may_ask = context.is_interactive && !self.flags.yes;
        let mut fix = self.request()?;
        if may_ask && let Some(typed) = fix.typed() {
            confirm_new_joiner(context, typed, target)?;
        }
        // `auto` would roll again after the answer, which was about the first roll.
        let rolls = fix.typed().is_some_and(|typed| {
            typed
                .words
                .iter()
                .any(|word| word.eq_ignore_ascii_case(games::AUTO))
        });
        let asks = context.is_interactive && context.output.at_prompt && !rolls;
        loop {
            let objection = match context.app.fix(target, &fix)? {
                Fixed::Done(answer) => return context.output.announce(&answer),
                Fixed::Objection(objection) if asks => objection,
                Fixed::Objection(objection) => return Err(objection.refusal),
            };
            if !agree(context, objection, &mut fix.consent)? {
                return Err(Error::refused("The fix was not made."));
            }
        }
    }
}

impl Fix {
    fn request(mut self) -> Result<app::Fix> {
        // The whole entry may have been put in quotes.
        if let [whole] = &self.entry[..] {
            self.entry = tokens::split(whole);
        }
        let (speaker, words) = tokens::take_speaker(self.entry);
        self.flags.by = self.flags.by.or(speaker);
        let correction = if self.delete {
            Correction::Delete
        } else if self.insert {
            Correction::Insert(self.flags.typed(words)?)
        } else {
            Correction::Replace(self.flags.typed(words)?)
        };
        Ok(app::Fix {
            number: self.number,
            correction,
            consent: Consent {
                reassign: self.reassign,
                rewind: self.rewind,
            },
        })
    }
}

/// Asks for what the fix needs. Ctrl-C at the first question is no answer to the second.
fn agree(context: &mut Context, objection: Objection, consent: &mut Consent) -> Result<bool> {
    context.output.say(objection.refusal.to_string());
    context
        .output
        .say(format!("Scores now: {}.", objection.scores_now));
    if let Some(scores) = objection.if_reassigned {
        context
            .output
            .say(format!("If they change hands: {scores}."));
        let Some(answer) = context.keyboard.ask("Let them change hands?", false)? else {
            return Ok(false);
        };
        if answer {
            consent.reassign = true;
            return Ok(true);
        }
    }
    context
        .output
        .say(format!("If they are taken back: {}.", objection.if_rewound));
    consent.rewind = context.keyboard.confirm(
        "Make the fix, and take back the entries from there on?",
        false,
    )?;
    Ok(consent.rewind)
}

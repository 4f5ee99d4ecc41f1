//! Everything that a command works with.

use super::command::{Effect, Run};
use super::menus::Menus;
use super::terminal::keyboard::Keyboard;
use super::terminal::output::Output;
use crate::app::{App, Doubt, Guests, Stranger, Target, Typed};
use crate::error::{Error, Result};
use crate::store::Camper;
use crate::text;

pub struct Desk {
    pub app: App,
    pub output: Output,
    pub keyboard: Keyboard,
    /// Whether a person is there to answer a question.
    pub attended: bool,
    /// At the prompt, why the latest line that would have changed the game was not taken.
    pub last_refusal: Option<Error>,
    pub menus: Menus,
}

impl Desk {
    pub fn run(&mut self, effect: Effect, command: Box<dyn Run>, target: Target) -> Result<()> {
        if effect != Effect::Looks {
            self.output.require_text_or_json()?;
        }
        let done = command.run(self, target);
        self.pass_on_warnings();
        done
    }

    /// Prints what the store has had to warn of since the last time.
    pub(super) fn pass_on_warnings(&mut self) {
        self.output.warn(self.app.store.take_warnings());
    }

    /// Asks at a terminal, and needs `--yes` elsewhere.
    pub fn require_yes(&mut self, yes: bool, question: &str) -> Result<()> {
        if yes {
            return Ok(());
        }
        if !self.attended {
            return Err(Error::refused(format!("{question} Nothing was changed."))
                .hint("Add --yes to go ahead."));
        }
        if self.keyboard.confirm(question, false)? {
            Ok(())
        } else {
            Err(Error::refused("You said no, so nothing was changed."))
        }
    }

    /// The same, for what cannot be undone.
    pub fn require_consent(&mut self, yes: bool, question: &str) -> Result<()> {
        self.require_yes(yes, &format!("{question} This cannot be undone."))
    }

    /// A mistyped name would otherwise become a new camper.
    pub fn admit(&mut self, strangers: &[Stranger]) -> Result<()> {
        let described = |stranger: &Stranger| match stranger.close[..] {
            [] => stranger.name.clone(),
            _ => format!(
                "{} (close to {})",
                stranger.name,
                text::listed(&stranger.close, "and")
            ),
        };
        let question = format!(
            "Not on the roster: {}. Add as new?",
            text::listed(strangers.iter().map(described), "and")
        );
        // Enter must not split a child in two.
        let is_likely = strangers.iter().all(|stranger| stranger.close.is_empty());
        if strangers.is_empty() || self.keyboard.confirm(&question, is_likely)? {
            return Ok(());
        }
        Err(Error::refused("Nobody was added.")
            .hint("Type it again with the roster's spelling. `players` lists everyone."))
    }

    /// Whether a question that can go unasked should be put.
    pub fn asks(&self, yes: bool) -> bool {
        self.attended && !yes && !self.output.is_json()
    }

    /// Asks whether each pair is one child, and leaves those that got no answer.
    pub fn ask_about(&mut self, doubts: &mut Vec<Doubt>) -> Result<()> {
        let described = |camper: &Camper| {
            let mut about: Vec<&str> = camper.group.as_deref().into_iter().collect();
            if camper.archived {
                about.push("gone home");
            }
            if about.is_empty() {
                camper.name.clone()
            } else {
                format!("{} [{}]", camper.name, about.join(", "))
            }
        };
        while let Some(doubt) = doubts.first() {
            if let Some((from, into)) = self.app.still_in_doubt(doubt)? {
                let question = format!(
                    "Is {} the same child as {}?",
                    described(&from),
                    described(&into)
                );
                match self.keyboard.ask(&question, false)? {
                    None => break,
                    Some(false) => self.output.say("They stay two children."),
                    Some(true) => {
                        let one = self.app.settle_doubt(&from, &into)?;
                        self.output
                            .say(format!("They are one child, called {}.", one.name));
                    }
                }
            }
            doubts.remove(0);
        }
        Ok(())
    }

    pub fn admit_guests(&mut self, yes: bool, guests: &Guests) -> Result<()> {
        if yes || !self.attended {
            return Ok(());
        }
        let strangers = self.app.strangers(guests)?;
        self.admit(&strangers)
    }

    pub fn admit_whoever_joins(&mut self, typed: &Typed, target: Target) -> Result<()> {
        let strangers = self.app.strangers_in(target, typed)?;
        self.admit(&strangers)
    }
}

//! Everything that a command works with.

use super::command::{Effect, Run};
use super::menus::Menus;
use super::terminal::keyboard::Keyboard;
use super::terminal::output::Output;
use crate::app::{App, NewCamper, PossibleDuplicate, Target, TypedCampers, TypedEntry};
use crate::error::{Error, Result};
use crate::store::Camper;
use crate::text;

pub struct Context {
    pub app: App,
    pub output: Output,
    pub keyboard: Keyboard,
    /// Whether a person is there to answer a question.
    pub is_interactive: bool,
    /// At the prompt, why the latest line that would have changed the game was not taken.
    pub last_refusal: Option<Error>,
    pub menus: Menus,
}

impl Context {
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
        if !self.is_interactive {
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
    pub fn confirm_new_campers(&mut self, new_campers: &[NewCamper]) -> Result<()> {
        let described = |new_camper: &NewCamper| match new_camper.close[..] {
            [] => new_camper.name.clone(),
            _ => format!(
                "{} (close to {})",
                new_camper.name,
                text::listed(&new_camper.close, "and")
            ),
        };
        let question = format!(
            "Not on the roster: {}. Add as new?",
            text::listed(new_campers.iter().map(described), "and")
        );
        // Enter must not split a child in two.
        let is_likely = new_campers
            .iter()
            .all(|new_camper| new_camper.close.is_empty());
        if new_campers.is_empty() || self.keyboard.confirm(&question, is_likely)? {
            return Ok(());
        }
        Err(Error::refused("Nobody was added.")
            .hint("Type it again with the roster's spelling. `players` lists everyone."))
    }

    /// Whether a question that can go unasked should be put.
    pub fn asks(&self, yes: bool) -> bool {
        self.is_interactive && !yes && !self.output.is_json()
    }

    /// Asks whether each pair is one child, and leaves those that got no answer.
    pub fn ask_about(&mut self, doubts: &mut Vec<PossibleDuplicate>) -> Result<()> {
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
            if let Some((from, into)) = self.app.still_two_campers(doubt)? {
                let question = format!(
                    "Is {} the same child as {}?",
                    described(&from),
                    described(&into)
                );
                match self.keyboard.ask(&question, false)? {
                    None => break,
                    Some(false) => self.output.say("They stay two children."),
                    Some(true) => {
                        let one = self.app.merge_duplicates(&from, &into)?;
                        self.output
                            .say(format!("They are one child, called {}.", one.name));
                    }
                }
            }
            doubts.remove(0);
        }
        Ok(())
    }

    pub fn confirm_new_players(&mut self, yes: bool, campers: &TypedCampers) -> Result<()> {
        if yes || !self.is_interactive {
            return Ok(());
        }
        let new_campers = self.app.new_campers(campers)?;
        self.confirm_new_campers(&new_campers)
    }

    pub fn confirm_new_joiner(&mut self, typed: &TypedEntry, target: Target) -> Result<()> {
        let new_campers = self.app.new_campers_in(target, typed)?;
        self.confirm_new_campers(&new_campers)
    }
}

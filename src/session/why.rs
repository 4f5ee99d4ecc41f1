//! Explaining an entry, or a refusal.

use super::Session;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::{Game, Reason, Voice};
use crate::message::Message;
use crate::text;

pub struct Explanation {
    /// The entry's number. A refusal has none.
    pub entry: Option<usize>,
    pub headline: String,
    /// In words for a child.
    pub steps: Vec<Message>,
    /// The numbers of the rules that decided it, in the order in which they came up.
    pub rules: Vec<u8>,
    /// The words of those rules, and of the house rules that change them.
    pub quotes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Rules,
    RulesAndRulings,
}

fn quotes(game: &Game, rules: &[u8], quoting: Quoting) -> Vec<String> {
    let mut quotes = Vec::new();
    for (number, rule) in (1..).zip(game.facts().rules).filter(|(number, _)| rules.contains(number))
    {
        quotes.push(format!("Rule {number} says: {}", rule.handout));
        if quoting == Quoting::RulesAndRulings && !rule.ruling.is_empty() {
            quotes.push(format!("Our ruling: {}", rule.ruling));
        }
    }
    if !rules.is_empty() {
        for (rule, value) in game.setup.house.values() {
            if value != rule.default_for(game.setup.seats) {
                quotes.push(format!("In this game, {} is {value}. {}", rule.key(), rule.effect()));
            }
        }
    }
    quotes
}

impl Session {
    /// Explains an entry in force: by default, the latest.
    pub fn explain(&self, number: Option<usize>) -> Result<Explanation> {
        if self.lines.is_empty() {
            return Err(Error::refused(
                "Nothing has happened yet, so there is nothing to explain.",
            )
            .hint(Advice::described("rules", "explains the game")));
        }
        let number = number.unwrap_or(self.lines.len());
        let mut again = self.before_entry(number)?;
        let line = &self.lines[number - 1];
        again.game.set_voice(Voice::Explaining);
        again.play_again(line.seq, &line.logged())?;
        let game = &again.game;
        let mut steps = Vec::new();
        let mut rules = Vec::new();
        for Reason { rule, words } in &game.table().reasons {
            steps.push(Message::from(words));
            if !rules.contains(rule) {
                rules.push(*rule);
            }
        }
        if steps.is_empty() {
            steps.extend_from_slice(&game.call().happened);
            steps.push("The counselor decided that, so no numbered rule comes into it.".into());
        }
        steps.push(game.call().next.clone());
        let happened = match &game.call().happened[..] {
            [] => self.whose(line),
            sentences => text::joined(sentences, " "),
        };
        Ok(Explanation {
            entry: Some(number),
            headline: format!("Entry {number}: {happened}"),
            quotes: quotes(game, &rules, Quoting::Rules),
            steps,
            rules,
        })
    }

    pub fn explain_refusal(&self, refusal: &Error) -> Explanation {
        let rules: Vec<_> = refusal.rule.into_iter().collect();
        let mut steps = vec![Message::from(refusal.to_string()), "So nothing was recorded.".into()];
        let cue = self.game.cue();
        if !refusal.hint.as_ref().is_some_and(|hint| hint.starts_with(&cue)) {
            steps.push(cue);
        }
        steps.extend(refusal.hint.clone());
        Explanation {
            entry: None,
            headline: "Why that was not recorded".to_owned(),
            quotes: quotes(&self.game, &rules, Quoting::RulesAndRulings),
            steps,
            rules,
        }
    }
}

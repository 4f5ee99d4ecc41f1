//! The settings that a session fixes when it opens.

use crate::error::{Error, Result};
use crate::text;

#[derive(Debug)]
pub enum HouseRule {
    Switch(Switch),
    Number(Number),
}

/// A house rule that is one of two words.
#[derive(Debug)]
pub struct Switch {
    pub key: &'static str,
    pub usual: &'static str,
    /// The value that switches it.
    pub other: &'static str,
    /// The switched rule, as it is said to children: "No tag-backs".
    pub words: &'static str,
    /// Whether it lets more be scored, so that the game sets no record.
    pub raises_scores: bool,
    pub effect: &'static str,
}

#[derive(Debug)]
pub struct Number {
    pub key: &'static str,
    pub least: u32,
    pub most: u32,
    /// The default for a head count.
    pub default: fn(usize) -> u32,
    /// Values with a name. The menus always offer these.
    pub named: &'static [(&'static str, u32)],
    /// A value, as it is said to children: "First to 50".
    pub words: fn(u32) -> String,
    pub effect: &'static str,
}

impl Number {
    fn read(&self, typed: &str) -> Option<u32> {
        let named = self.named.iter().find(|(name, _)| *name == typed);
        let number = named.map(|(_, value)| *value).or(typed.parse().ok())?;
        (self.least..=self.most).contains(&number).then_some(number)
    }
}

impl HouseRule {
    pub fn key(&self) -> &'static str {
        match self {
            HouseRule::Switch(rule) => rule.key,
            HouseRule::Number(rule) => rule.key,
        }
    }

    pub fn effect(&self) -> &'static str {
        match self {
            HouseRule::Switch(rule) => rule.effect,
            HouseRule::Number(rule) => rule.effect,
        }
    }

    pub fn default_for(&self, players: usize) -> String {
        match self {
            HouseRule::Switch(rule) => rule.usual.to_owned(),
            HouseRule::Number(rule) => (rule.default)(players).to_string(),
        }
    }

    /// The words that it takes, if it takes nothing else.
    pub fn choices(&self) -> Option<[&'static str; 2]> {
        match self {
            HouseRule::Switch(rule) => Some([rule.usual, rule.other]),
            HouseRule::Number(_) => None,
        }
    }

    pub fn named_numbers(&self) -> &'static [(&'static str, u32)] {
        match self {
            HouseRule::Switch(_) => &[],
            HouseRule::Number(rule) => rule.named,
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            HouseRule::Switch(rule) => format!("{} or {}", rule.usual, rule.other),
            HouseRule::Number(rule) => {
                let range = format!("{} to {}", rule.least, rule.most);
                let names = rule.named.iter().map(|(name, _)| name.to_string());
                text::listed([range].into_iter().chain(names), "or")
            }
        }
    }

    /// A value that is not the usual one, as it is said to children.
    pub fn changed_to(&self, value: &str) -> String {
        match self {
            HouseRule::Switch(rule) => rule.words.to_owned(),
            HouseRule::Number(rule) => rule.read(value).map(rule.words).unwrap_or_default(),
        }
    }

    pub fn read(&self, typed: &str) -> Result<String> {
        let value = match self {
            HouseRule::Switch(rule) => {
                (typed == rule.usual || typed == rule.other).then(|| typed.to_owned())
            }
            HouseRule::Number(rule) => rule.read(typed).map(|number| number.to_string()),
        };
        value.ok_or_else(|| {
            let key = self.key();
            let typed = text::quoted(typed);
            Error::input(format!("The house rule {key} cannot be {typed}."))
                .hint(format!("It can be {}.", self.in_words()))
        })
    }
}

/// A value for every one of a game's house rules.
#[derive(Clone, Debug)]
pub struct HouseRules(Vec<(&'static HouseRule, String)>);

impl HouseRules {
    pub fn usual(rules: &'static [HouseRule], players: usize) -> HouseRules {
        let values = rules.iter().map(|rule| (rule, rule.default_for(players)));
        HouseRules(values.collect())
    }

    pub fn set(&mut self, rule: &HouseRule, typed: &str) -> Result<()> {
        for (known, value) in &mut self.0 {
            if known.key() == rule.key() {
                *value = rule.read(typed)?;
            }
        }
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static HouseRule, &str)> {
        self.0.iter().map(|(rule, value)| (*rule, value.as_str()))
    }

    /// Every value as `KEY=VALUE`.
    pub fn settings(&self) -> Vec<String> {
        self.values().map(|(rule, value)| format!("{}={value}", rule.key())).collect()
    }

    fn unusual(&self, players: usize) -> impl Iterator<Item = (&'static HouseRule, &str)> {
        self.values().filter(move |(rule, value)| *value != rule.default_for(players))
    }

    /// The settings that differ from the defaults for a head count.
    pub fn changed(&self, players: usize) -> Vec<String> {
        self.unusual(players).map(|(rule, value)| format!("{}={value}", rule.key())).collect()
    }

    /// The same in words, each with a capital and no full stop: "No tag-backs".
    pub fn changed_in_words(&self, players: usize) -> Vec<String> {
        self.unusual(players).map(|(rule, value)| rule.changed_to(value)).collect()
    }

    pub fn change_what_can_be_scored(&self, players: usize) -> bool {
        let can_raise = |rule: &HouseRule| match rule {
            HouseRule::Switch(switch) => switch.raises_scores,
            _ => true,
        };
        self.unusual(players).any(|(rule, _)| can_raise(rule))
    }

    /// Says some lines as these house rules have them.
    ///
    /// - A line that starts with `[key=value]` is said only under that setting.
    /// - `{ends}` is a number, `{ends in words}` is "3 ends", and `{target - 1}` is one less.
    pub fn filled_in(&self, lines: &[&str]) -> Vec<String> {
        lines.iter().filter_map(|line| self.line_filled_in(line)).collect()
    }

    pub fn line_filled_in(&self, line: &str) -> Option<String> {
        let marked = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (needs, line) = marked.unwrap_or(("", line));
        if !needs.is_empty() && !self.settings().iter().any(|setting| setting == needs) {
            return None;
        }
        let mut line = line.to_owned();
        for (rule, _) in self.values() {
            let HouseRule::Number(rule) = rule else { continue };
            let key = rule.key;
            let number = self.number(rule);
            line = line
                .replace(&format!("{{{key}}}"), &number.to_string())
                .replace(&format!("{{{key} in words}}"), &(rule.words)(number))
                .replace(&format!("{{{key} - 1}}"), &number.saturating_sub(1).to_string());
        }
        Some(line)
    }

    fn value(&self, key: &str) -> &str {
        let found = self.values().find(|(rule, _)| rule.key() == key);
        found.expect("a game lists in its facts each house rule that it reads").1
    }

    pub fn is_switched(&self, rule: &Switch) -> bool {
        self.value(rule.key) == rule.other
    }

    pub fn number(&self, rule: &Number) -> u32 {
        self.value(rule.key).parse().expect("a value is checked when it is set")
    }
}

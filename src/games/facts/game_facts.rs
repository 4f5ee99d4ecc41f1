//! What is known about a game before anyone plays it.

use std::fmt;

use super::emblem::Emblem;
use super::form::Form;
use super::house_rules::{HouseRule, HouseRules};
use super::lesson::Lesson;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::entries::verb::Verb;
use crate::games::referee::rules::Engine;
use crate::games::referee::seat::Place;
use crate::games::referee::setup::Setup;
use crate::games::referee::table::Table;
use crate::games::summaries::statistics::{Best, Statistic};
use crate::message::Message;
use crate::{limits, text};

pub struct Facts {
    pub id: &'static str,
    pub title: &'static str,
    /// [`Emblem::CAMP`] will do until one is drawn.
    pub emblem: Emblem,
    pub nicknames: &'static [&'static str],
    /// The newest version of the rules, from 1. `start` must go on playing each earlier one.
    pub version: u32,
    pub players: HeadCount,
    /// How many are dealt to a table, unless the counselor says. `None` is everyone.
    pub usual_table: Option<usize>,
    /// "individual", "tag" or "teams".
    pub kind: &'static str,
    pub suits: &'static str,
    pub needs: &'static str,
    pub works_on: &'static [&'static str],
    /// The heading over the scores.
    pub score: &'static str,
    /// A score that says what it is: "9 boxes".
    pub score_with_unit: fn(u32) -> String,
    /// `None` if no score is anything to be proud of.
    pub good_score: Option<GoodScore>,
    /// Without a winner, nobody is ranked and the game is left out of win rates.
    pub has_winner: bool,
    /// The number of the rule that says who wins.
    pub winning_rule: u8,
    /// Whether four play as two pairs, with partners opposite.
    pub has_partners: bool,
    pub has_roll_off: bool,
    /// The handout's question about who starts.
    pub who_starts: &'static str,
    pub in_brief: &'static [&'static str],
    pub rules: &'static [Rule],
    pub lesson: Lesson,
    pub house_rules: &'static [HouseRule],
    pub verbs: &'static [Verb],
    /// The shorthands that a counselor needs first, to follow "Type".
    pub shorthand_help: &'static str,
    /// What `set` takes, as an example. A game with no turns has neither `set` nor `skip`.
    pub set_example: Option<&'static str>,
    pub bests: &'static [Best],
    /// The game's own columns of figures, the most useful first.
    pub statistics: &'static [Statistic],
    /// What those columns mean, where their labels cannot say.
    pub statistics_explained: Option<&'static str>,
    pub form: Form,
    pub start: fn(&Setup, &mut Table) -> Box<dyn Engine>,
}

/// A score that a child would be proud of.
pub struct GoodScore {
    pub least: u32,
    /// The kind of achievement or record that says the same, so that a child is not told it twice.
    pub kind: &'static str,
    /// As something done: "collected 9 boxes".
    pub in_words: fn(u32) -> String,
}

#[derive(Debug)]
pub struct HeadCount {
    pub in_words: &'static str,
    pub fits: fn(usize) -> bool,
    /// Whether `--anyway` allows any count from 2 up.
    pub allows_anyway: bool,
}

impl HeadCount {
    pub const TWO_OR_MORE: HeadCount =
        HeadCount { in_words: "2 or more", fits: |players| players >= 2, allows_anyway: false };
}

/// One numbered rule.
#[derive(Debug)]
pub struct Rule {
    pub handout: &'static str,
    /// Our decision on what the handout leaves open. It may be empty.
    pub ruling: &'static str,
}

impl Rule {
    /// One that needs no ruling.
    pub const fn plain(handout: &'static str) -> Rule {
        Rule { handout, ruling: "" }
    }
}

/// Only the id, since every position of a game refers to all of its rules and lessons.
impl fmt::Debug for Facts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}

impl Facts {
    /// "a game of Pig", but "a Grid Game".
    pub fn a_game(&self) -> String {
        if self.title.ends_with("Game") {
            format!("a {}", self.title)
        } else {
            format!("a game of {}", self.title)
        }
    }

    pub fn has_turns(&self) -> bool {
        self.set_example.is_some()
    }

    /// Under the usual house rules.
    pub fn aim(&self) -> String {
        HouseRules::usual(self.house_rules, self.lesson.players.len())
            .filled_in(&[self.lesson.aim])
            .concat()
    }

    pub fn verb(&self, name: &str) -> Option<&'static Verb> {
        self.verbs.iter().find(|verb| verb.name == name)
    }

    /// Those who share a score, from names in seat order. Partners sit opposite.
    pub fn sides(&self, names: &[String]) -> Vec<Vec<String>> {
        match names {
            [a, b, c, d] if self.has_partners => {
                vec![vec![a.clone(), c.clone()], vec![b.clone(), d.clone()]]
            }
            _ => names.chunks(1).map(Vec::from).collect(),
        }
    }

    /// A place as it is printed. Partners share one, so the losing pair is second, and not third.
    pub fn printed_place(&self, place: Place) -> Place {
        if self.has_partners { place.min(Place(2)) } else { place }
    }

    pub fn check_version(&self, version: u32) -> Result<()> {
        if (1..=self.version).contains(&version) {
            return Ok(());
        }
        let id = self.id;
        let fault = format!("This scorepad does not know version {version} of the rules of {id}.");
        Err(Error::refused(fault).hint("Upgrade scorepad."))
    }

    /// The defaults for a head count, changed by each `KEY=VALUE`.
    pub fn house_rules_for(
        &self,
        players: usize,
        settings: &[impl AsRef<str>],
    ) -> Result<HouseRules> {
        let mut house = HouseRules::usual(self.house_rules, players);
        for setting in settings {
            let setting = setting.as_ref().to_lowercase();
            let (key, typed) = setting.split_once('=').unwrap_or((&setting, ""));
            let rule = self.house_rules.iter().find(|rule| rule.key() == key.trim());
            house.set(rule.ok_or_else(|| self.no_house_rule(key))?, typed.trim())?;
        }
        Ok(house)
    }

    fn no_house_rule(&self, key: &str) -> Error {
        let keys = text::listed(self.house_rules.iter().map(HouseRule::key), "and");
        let hint = if keys.is_empty() {
            "This game has no house rules, so leave out --rule.".to_owned()
        } else {
            format!("Its house rules are {keys}. Set one with --rule RULE=VALUE.")
        };
        let title = self.title;
        let key = text::quoted(key);
        Error::input(format!("{title} has no house rule {key}.")).typing_hint(hint)
    }

    /// Whether `--anyway` makes this many players possible.
    fn allows_anyway(&self, players: usize) -> bool {
        self.players.allows_anyway && players >= 2
    }

    /// Like [`Facts::check_head_count`], as with `--anyway`.
    pub fn check_head_count_anyway(&self, players: usize) -> Result<()> {
        if self.allows_anyway(players) {
            return limits::check_players(players);
        }
        self.check_head_count(players)
    }

    pub fn check_head_count(&self, players: usize) -> Result<()> {
        limits::check_players(players)?;
        if (self.players.fits)(players) {
            return Ok(());
        }
        let given = text::counted(players, "name");
        let id = self.id;
        let title = self.title;
        let needed = self.players.in_words;
        let message = format!("{title} needs {needed} players, and you have {given}.");
        let hint = if self.allows_anyway(players) {
            Message::about_typing("Add --anyway to play with this many.")
        } else if players < 2 {
            Advice::as_in("List the players as they sit", format!("new {id} Ana Ben Cy Dee")).into()
        } else {
            Advice::described(format!("games --players {players}"), "lists the games that fit")
                .into()
        };
        Err(Error::refused(message).hint(hint))
    }
}

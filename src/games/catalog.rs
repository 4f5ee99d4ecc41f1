//! The list of games, and finding one.

use super::entries::common_verbs;
use super::entries::verb::Verb;
use super::facts::game_facts::Facts;
use super::{biathlon, curling, grid, pig, shadow_tag, speed_skating};
use crate::error::{Error, Result};
use crate::text;

pub const ALL: &[&Facts] = &[
    &pig::FACTS,
    &shadow_tag::FACTS,
    &grid::FACTS,
    &speed_skating::FACTS,
    &curling::FACTS,
    &biathlon::FACTS,
];

pub fn by_id(id: &str) -> Option<&'static Facts> {
    ALL.iter().copied().find(|facts| facts.id == id)
}

/// The game that a typed id, title or nickname means.
pub fn named(typed: &str) -> Result<&'static Facts> {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' ', '.'], "");
    let spellings = || {
        ALL.iter().flat_map(|&facts| {
            let names = [&[facts.id, facts.title], facts.nicknames].concat();
            names.into_iter().map(move |name| (letters(name), facts))
        })
    };
    let wanted = letters(typed);
    if let Some((_, facts)) = spellings().find(|(name, _)| *name == wanted) {
        return Ok(facts);
    }
    let guess = match text::closest(&wanted, spellings()).first() {
        Some(facts) => format!(" Did you mean {}?", facts.id),
        None => String::new(),
    };
    let ids = text::listed(ALL.iter().map(|facts| facts.id), "and");
    let fault = format!("There is no game called {}.{guess}", text::quoted(typed));
    Err(Error::input(fault).hint(format!("The games are {ids}.")))
}

/// Every game's verbs, then those that any game takes. A verb that games share comes once for each.
pub fn verbs() -> impl Iterator<Item = (Option<&'static Facts>, &'static Verb)> {
    let own = ALL.iter().flat_map(|&facts| facts.verbs.iter().map(move |verb| (Some(facts), verb)));
    own.chain(common_verbs::VERBS.iter().map(|verb| (None, verb)))
}

pub fn is_verb(word: &str) -> bool {
    verbs().any(|(_, verb)| verb.name == word)
}

/// What these games work on, each skill once.
pub fn skills(games: impl Iterator<Item = &'static Facts>) -> Vec<&'static str> {
    let mut skills = Vec::new();
    for skill in games.flat_map(|facts| facts.works_on) {
        if !skills.contains(skill) {
            skills.push(*skill);
        }
    }
    skills
}

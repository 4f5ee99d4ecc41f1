//! From the senses of a line's words to the entries that they could spell.

use super::parts::Part;
use super::vocabulary::Sense;
use crate::games::entries::common_verbs::{self, CommonVerb};
use crate::games::entries::verb::Verbs;
use crate::games::referee::game::Game;
use crate::games::referee::seat::Seat;

/// An entry that a line could mean, and what else the line says. The rules have yet to judge it.
#[derive(Debug, PartialEq)]
pub struct Candidate {
    /// The entry, spelled out.
    pub words: Vec<String>,
    /// Whoever is named as the one who acts.
    pub actors: Vec<Seat>,
    /// The figures that its call must bear out.
    pub repeated: Vec<u32>,
    pub dice_rolled: Option<u32>,
}

/// One way to read a line, sorted by what each word does.
#[derive(Default)]
pub struct Clause {
    verb: Option<&'static str>,
    actors: Vec<Seat>,
    parts: Vec<Part>,
    repeated: Vec<u32>,
    dice_rolled: Option<u32>,
    has_a_pronoun: bool,
    /// "him" or "her", which does not say which child.
    has_someone: bool,
    has_a_filler: bool,
    /// Whether the last of the parts comes after the verb.
    ends_in_a_part: bool,
}

impl Clause {
    /// `None` if it has two different verbs, or a "by" with no child.
    pub fn of(senses: &[Sense]) -> Option<Clause> {
        let is_done_to = senses.iter().any(|sense| matches!(sense, Sense::DoneTo(_)));
        let says_something = |sense: &&Sense| matches!(sense, Sense::Verb(_) | Sense::Part(_));
        let is_more_than_a_name = senses.iter().filter(says_something).count() > 1;

        let mut clause = Clause::default();
        let mut senses = senses.iter();
        while let Some(sense) = senses.next() {
            let is_first = clause.verb.is_none()
                && clause.parts.is_empty()
                && clause.actors.is_empty()
                && !clause.has_a_pronoun;
            match *sense {
                Sense::Verb(verb) | Sense::DoneTo(verb) => {
                    if clause.verb.replace(verb).is_some_and(|earlier| earlier != verb) {
                        return None;
                    }
                    clause.ends_in_a_part = false;
                }
                Sense::Part(Part::Child(seat))
                    if is_first && is_more_than_a_name && !is_done_to =>
                {
                    clause.actors.push(seat);
                }
                Sense::Part(ref part) => {
                    clause.parts.push(part.clone());
                    clause.ends_in_a_part = clause.verb.is_some();
                }
                Sense::By => match senses.next()? {
                    Sense::Part(Part::Child(seat)) => clause.actors.push(*seat),
                    _ => return None,
                },
                Sense::Repeated(figure) => clause.repeated.push(figure),
                Sense::DiceRolled(count) => clause.dice_rolled = Some(count),
                Sense::Actor => clause.has_a_pronoun = true,
                Sense::Someone => clause.has_someone = true,
                Sense::Filler => clause.has_a_filler = true,
                Sense::Little => {}
            }
        }
        Some(clause)
    }

    pub fn has_a_verb(&self) -> bool {
        self.verb.is_some()
    }

    pub fn candidates(&self, game: &Game) -> Vec<Candidate> {
        if let Some(verb) = self.verb {
            return self.candidates_for(verb, game);
        }
        // What the counselor does, such as changing IT, is never left unsaid.
        let is_only_names = self.parts.iter().all(|part| matches!(part, Part::Child(_)));
        if self.parts.is_empty() || (is_only_names && self.has_a_filler) {
            return Vec::new();
        }
        let verbs = game.facts().verbs.iter().filter(|verb| verb.personal);
        verbs.flat_map(|verb| self.candidates_for(verb.name, game)).collect()
    }

    fn candidates_for(&self, verb: &'static str, game: &Game) -> Vec<Candidate> {
        let spelled = |parts: &[Part], actors: &[Seat], repeated: &[u32]| -> Vec<Candidate> {
            let ways = match CommonVerb::named(verb) {
                Some(verb) => self.interruption(verb, parts, game).into_iter().collect(),
                None => game.engine.arguments(verb, parts, game.table()),
            };
            let candidate = |arguments: Vec<String>| Candidate {
                words: [vec![verb.to_owned()], arguments].concat(),
                actors: [&self.actors, actors].concat(),
                repeated: repeated.to_vec(),
                dice_rolled: self.dice_rolled,
            };
            ways.into_iter().map(candidate).collect()
        };

        // No child pauses or ends the game, so `ava takes a break` is something else.
        let rules = game.facts().verb(verb).or_else(|| common_verbs::verb(verb));
        let is_about_a_child = self.has_a_pronoun || self.has_someone || !self.actors.is_empty();
        let is_the_counselors = rules.is_some_and(|verb| !verb.personal);
        if is_the_counselors && is_about_a_child && self.parts.is_empty() {
            return Vec::new();
        }

        let mut children = Vec::new();
        let mut others = Vec::new();
        for part in &self.parts {
            match part {
                Part::Child(seat) => children.push(*seat),
                other => others.push(other.clone()),
            }
        }
        // Its figure is what to set, and repeats nothing.
        let repeated = if verb == CommonVerb::Set.name() { &[] } else { &self.repeated[..] };

        let as_typed = spelled(&self.parts, &[], repeated);
        if !as_typed.is_empty() {
            // `ben tagged him` has two children in it, and Ben is not the one who was tagged.
            return if self.has_someone && !children.is_empty() { Vec::new() } else { as_typed };
        }
        // A child whom the entry has no place for must be the one who acts: `3 5 cleo`.
        if is_the_counselors || (others.is_empty() && !self.has_a_verb()) {
            return Vec::new();
        }
        let by_those_named = spelled(&others, &children, repeated);
        match &others[..] {
            // A figure that it has no place for may be a repeat: `banks 18`.
            [last] if by_those_named.is_empty() && self.ends_in_a_part => match last.number() {
                Some(figure) => spelled(&[], &children, &[repeated, &[figure]].concat()),
                None => Vec::new(),
            },
            _ => by_those_named,
        }
    }

    /// The words after one of the verbs that every game has.
    fn interruption(&self, verb: CommonVerb, parts: &[Part], game: &Game) -> Option<Vec<String>> {
        let name = |seat: Seat| game.table().whole_name(seat).to_owned();
        match (verb, parts, &self.repeated[..]) {
            (CommonVerb::Skip, [], _) => Some(Vec::new()),
            (CommonVerb::End | CommonVerb::Abandon, [], []) => Some(Vec::new()),
            (CommonVerb::Join | CommonVerb::Leave, &[Part::Child(seat)], []) => {
                Some(vec![name(seat)])
            }
            (CommonVerb::Set, &[Part::Child(seat)], &[score])
            | (
                CommonVerb::Set,
                &[Part::Child(seat), Part::Digits(score) | Part::Amount(score)],
                [],
            ) => Some(vec![name(seat), score.to_string()]),
            _ => None,
        }
    }
}

//! Looking up a line's words, each of which may have several senses in this position.

use super::meanings::Misreading;
use super::parts::Part;
use super::tokens::{is_a_form_of, number, number_word, tokens};
use super::vocabulary::{self, AFTER_A_REPEAT, BEFORE_A_REPEAT, COUNTS, DOUBTS, Sense};
use crate::error::Error;
use crate::games::entries::common_verbs::CommonVerb;
use crate::games::entries::verb::Verbs;
use crate::games::referee::dice::Face;
use crate::games::referee::game::Game;
use crate::games::referee::seat::Seat;
use crate::{names, text};

/// A line with more ways to read it than this is not understood.
const MOST_WAYS: usize = 2_000;

/// A sense, and how many tokens it takes up.
type Found = (Sense, usize);

/// The words that are known in one position.
pub struct Dictionary<'a> {
    game: &'a Game,
    /// Each phrase, as its words.
    phrases: Vec<(Sense, Vec<&'static str>)>,
    /// Each way to name each child, as tokens.
    names: Vec<(Seat, Vec<String>)>,
}

impl<'a> Dictionary<'a> {
    pub fn of(game: &'a Game) -> Dictionary<'a> {
        let mut phrases = Vec::new();
        for verb in game.facts().verbs {
            let words = verb.other_words.iter().chain([&verb.name]);
            phrases.extend(words.map(|word| (Sense::Verb(verb.name), vec![*word])));
        }
        for (sense, listed) in [vocabulary::of_every_game(), game.engine.vocabulary()].concat() {
            phrases
                .extend(listed.iter().map(|phrase| (sense.clone(), phrase.split(' ').collect())));
        }

        let table = game.table();
        let mut names = Vec::new();
        for (seat, player) in table.seats().zip(table.player_names()) {
            let first_name = player.name.split(' ').next();
            let spellings = [
                Some(table.name(seat)),
                Some(&player.name),
                first_name,
                player.nickname.as_deref(),
            ];
            names.extend(spellings.into_iter().flatten().map(|name| (seat, tokens(name))));
        }
        Dictionary { game, phrases, names }
    }

    /// Every way to give each of a line's words a sense.
    pub fn ways_to_read(&self, line: &[String]) -> Result<Vec<Vec<Sense>>, Misreading> {
        // For each place in the line, the ways to read all that comes before it.
        let mut ways_to = vec![Vec::new(); line.len() + 1];
        ways_to[0].push(Vec::new());
        let mut furthest = 0;
        for place in 0..line.len() {
            let ways: Vec<Vec<Sense>> = std::mem::take(&mut ways_to[place]);
            if ways.is_empty() {
                continue;
            }
            furthest = place;
            for (sense, length) in self.senses_at(line, place) {
                let longer = ways.iter().map(|way| [way, std::slice::from_ref(&sense)].concat());
                ways_to[place + length].extend(longer);
                if ways_to[place + length].len() > MOST_WAYS {
                    return Err(Misreading::NoEntry);
                }
            }
        }
        let ways = ways_to.pop().unwrap_or_default();
        match line.get(furthest) {
            Some(word) if ways.is_empty() => Err(self.not_known(word)),
            _ => Ok(ways),
        }
    }

    /// Whether a token is one of the words of this game or of every game.
    pub fn has_word(&self, token: &str) -> bool {
        let token = [token.to_owned()];
        DOUBTS.contains(&token[0].as_str())
            || !self.listed(&token).is_empty()
            || !figures(&token).is_empty()
    }

    /// Whether a token makes no difference to a line with a verb.
    pub fn is_little(&self, token: &str) -> bool {
        let senses = self.listed(&[token.to_owned()]);
        senses.iter().any(|(sense, _)| matches!(sense, Sense::Little | Sense::Filler))
    }

    fn senses_at(&self, line: &[String], place: usize) -> Vec<Found> {
        let rest = &line[place..];
        let token = rest[0].as_str();
        let mut found = [self.listed(rest), self.children(rest), figures(rest)].concat();

        // What a child has is not what a child has just done.
        if ["has", "had", "have"].contains(&token) && !figures(&rest[1..]).is_empty() {
            found.retain(|(sense, _)| *sense != Sense::Filler);
        }
        if let Some(repeat) = repeated_figure(rest) {
            // Only `with` may also stand before a roll.
            found.retain(|(sense, _)| {
                token == "with" || !matches!(sense, Sense::Little | Sense::Filler)
            });
            found.push(repeat);
        }
        // `ava and ben` is two children, and no entry has two in that way.
        let is_a_child_at = |at: usize| !self.children(&line[at..]).is_empty();
        if token == "and" && place > 0 && is_a_child_at(place - 1) && is_a_child_at(place + 1) {
            return Vec::new();
        }

        let is_an_initial = token == "a" && rest.len() == 1;
        if (found.is_empty() && !self.has_word(token)) || is_an_initial {
            found.extend(self.starting_with(token).into_iter().map(|sense| (sense, 1)));
        }
        if let [letter @ b'a'..=b'z'] = *token.as_bytes() {
            found.push((Sense::Part(Part::Letter(letter.into())), 1));
        }

        let mut distinct = Vec::new();
        for each in found {
            if !distinct.contains(&each) {
                distinct.push(each);
            }
        }
        distinct
    }

    fn listed(&self, rest: &[String]) -> Vec<Found> {
        let starts_the_rest = |(sense, words): &&(Sense, Vec<&str>)| {
            let takes_endings = !matches!(sense, Sense::DoneTo(_) | Sense::Little | Sense::Someone);
            let is_typed = |(word, token): (&&str, &String)| {
                token == word || (takes_endings && is_a_form_of(token, word))
            };
            words.len() <= rest.len() && words.iter().zip(rest).all(is_typed)
        };
        let phrases = self.phrases.iter().filter(starts_the_rest);
        phrases.map(|(sense, words)| (sense.clone(), words.len())).collect()
    }

    fn children(&self, rest: &[String]) -> Vec<Found> {
        let starts_the_rest = |(_, name): &&(Seat, Vec<String>)| {
            let typed = rest.get(..name.len()).unwrap_or_default().join(" ");
            let name = name.join(" ");
            !name.is_empty() && (typed == name || typed == format!("{name}s"))
        };
        let mut names: Vec<_> = self.names.iter().filter(starts_the_rest).collect();
        // `liam w` is that Liam, and not the other one and a `w`.
        let longest = names.iter().map(|(_, name)| name.len()).max();
        names.retain(|(_, name)| Some(name.len()) == longest);
        names.iter().map(|(seat, name)| (Sense::Part(Part::Child(*seat)), name.len())).collect()
    }

    /// The words on offer that start so, and the child who alone does.
    fn starting_with(&self, start: &str) -> Vec<Sense> {
        let mut senses = Vec::new();
        let expected = self.game.expects();
        for verb in self.game.facts().verbs.iter().filter(|verb| expected.contains(&verb.name)) {
            if verb.other_words.iter().chain([&verb.name]).any(|word| word.starts_with(start)) {
                senses.push(Sense::Verb(verb.name));
            }
        }
        for (sense, _) in &self.phrases {
            if matches!(sense, Sense::Part(Part::Detail(name)) if name.starts_with(start)) {
                senses.push(sense.clone());
            }
        }

        // The others are never shortened, since they cut a game short or send a child away.
        let interruptions = [CommonVerb::Skip, CommonVerb::Set].into_iter();
        let interruptions: Vec<_> =
            interruptions.filter(|verb| verb.name().starts_with(start)).collect();
        if let ([], &[verb]) = (&senses[..], &interruptions[..]) {
            senses.push(Sense::verb(verb));
        }
        senses.extend(self.game.table().find(start).map(|seat| Sense::Part(Part::Child(seat))));
        senses
    }

    fn not_known(&self, word: &str) -> Misreading {
        let quoted = text::quoted(word);
        if self.has_word(word) {
            let fault = format!("That line has {quoted} in it, so it is not clear what happened.");
            return Misreading::Fault(Error::input(fault));
        }
        let players = self.game.table().player_names();
        let fault = format!(
            "{quoted} is not a player, or a word that is known in {}.",
            self.game.facts().title
        );
        let error = Error::input(fault);
        Misreading::UnknownWord(match names::did_you_mean(word, players) {
            Some(guess) => error.hint(guess),
            None => error,
        })
    }
}

/// "fives" or "5s".
fn plural_face(token: &str) -> Option<Face> {
    let singular = ["s", "es"].into_iter().filter_map(|ending| token.strip_suffix(ending));
    Face::new(singular.filter_map(number).next()?)
}

/// The numbers and dice that the rest of a line may start with.
fn figures(rest: &[String]) -> Vec<Found> {
    let token_at = |place: usize| rest.get(place).map_or("", String::as_str);
    let (first, second) = (token_at(0), token_at(1));

    for (phrase, count) in COUNTS {
        let words: Vec<_> = phrase.split(' ').collect();
        let after = token_at(words.len());
        let face = plural_face(after).or_else(|| Face::new(number(after)?));
        let is_said = (0..).zip(&words).all(|(place, word)| is_a_form_of(token_at(place), word));
        if let Some(face) = face.filter(|_| is_said) {
            return vec![(Sense::several(*count, face), words.len() + 1)];
        }
    }
    if let Some(count) = number(first).filter(|_| ["die", "dice"].contains(&second)) {
        return vec![(Sense::DiceRolled(count), 2)];
    }
    let count = if first == "no" { Some(0) } else { number(first) };
    if let Some((count, face)) = count.zip(plural_face(second)) {
        return vec![(Sense::several(count, face), 2)];
    }

    let (part, length) = match (number_word(first), number_word(second), plural_face(first)) {
        (Some(tens @ 20..), Some(ones @ 1..=9), _) => (Part::Amount(tens + ones), 2),
        (Some(amount @ 10..), ..) => (Part::Amount(amount), 1),
        (_, _, Some(face)) => (Part::Every(face), 1),
        // `05` is no number that anyone says, and would lose a digit.
        _ if first.len() > 1 && first.starts_with('0') => return Vec::new(),
        _ => match number(first) {
            Some(digits) => (Part::Digits(digits), 1),
            None => return Vec::new(),
        },
    };
    vec![(Sense::Part(part), length)]
}

/// `at 18` or `18 points`. A figure with another part after it is not one: `has 5 skiing dice`.
fn repeated_figure(rest: &[String]) -> Option<Found> {
    let is_marked = BEFORE_A_REPEAT.contains(&rest[0].as_str());
    let start = usize::from(is_marked);
    let (Sense::Part(figure), length) = figures(&rest[start..]).pop()? else { return None };
    let end = start + length;
    let length = match rest.get(end).map(String::as_str) {
        Some(word) if AFTER_A_REPEAT.contains(&word) => end + 1,
        None | Some("and") if is_marked => end,
        _ => return None,
    };
    Some((Sense::Repeated(figure.number()?), length))
}

//! The first word of each entry, with its help, and the plain words that say the same.

use super::position::{Biathlon, Choice};
use crate::games::entries::verb::{Verb, Verbs, verbs};
use crate::games::plain_words::{self, Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::dice::Face;
use crate::games::referee::rules::Rules;
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Split = Verb::by_player("split", "How many dice ski, and how many shoot")
            .such_as(&["split 5 3", "split same"]),
        Roll = Verb::by_player("roll", "The dice rolled, their total, or how many 5s")
            .such_as(&["roll 3 5 2 6 1", "roll total 17", "roll hits 2"]),
        Attack = Verb::by_player("attack", "Who is attacked, and the faces rolled")
            .such_as(&["attack Ben 5 5 3", "attack Ben auto"])
            .or(&["a"]),
        Discard = Verb::by_player("discard", "How many skiing and shooting dice are lost")
            .such_as(&["discard 1 1"]),
    }
}

const SKI: &str = "ski";
const SHOOT: &str = "shoot";
const TOTAL: &str = "total";
const HITS: &str = "hits";
const MISS: &str = "miss";
const SAME: &str = "same";
const HALF: &str = "half";
const EACH: &str = "each";

/// How many of `dice` are for skiing, and how many for shooting. `None` if the parts do not say.
fn piles(parts: &[Part], dice: u32) -> Option<Vec<String>> {
    use Part::{Detail, Digits};
    let words = |ski: u32, shoot: u32| Some(vec![ski.to_string(), shoot.to_string()]);
    match *parts {
        [Digits(both)] => Some(vec![both.to_string()]),
        [Digits(ski), Digits(shoot)]
        | [Digits(ski), Detail(SKI), Digits(shoot), Detail(SHOOT)]
        | [Digits(shoot), Detail(SHOOT), Digits(ski), Detail(SKI)]
        | [Detail(SKI), Digits(ski), Detail(SHOOT), Digits(shoot)]
        | [Detail(SHOOT), Digits(shoot), Detail(SKI), Digits(ski)] => words(ski, shoot),
        [Digits(each), Detail(EACH)] => words(each, each),
        [Detail(HALF)] => words(dice / 2, dice / 2),
        _ => None,
    }
}

/// The same for a line that names only one pile, where the other gets `rest(that many)`.
fn one_pile(parts: &[Part], rest: impl Fn(u32) -> Option<u32>) -> Option<Vec<String>> {
    let counts = match *parts {
        [Part::Digits(ski), Part::Detail(SKI)] => [ski, rest(ski)?],
        [Part::Digits(shoot), Part::Detail(SHOOT)] => [rest(shoot)?, shoot],
        _ => return None,
    };
    Some(counts.map(|count| count.to_string()).into())
}

impl Biathlon {
    /// The faces, and what a lone number or a count of 5s would be.
    fn rolls(&self, parts: &[Part], table: &Table) -> Vec<Vec<String>> {
        use Part::Detail;
        let player = &self.players[table.up];
        let is_shooting = player.is_shooting();
        // A line may say which pile is rolled, if it is right.
        let pile = Detail(if is_shooting { SHOOT } else { SKI });
        let parts = parts.strip_prefix(&[pile]).unwrap_or(parts);

        let counted = match parts {
            [Detail(MISS)] => Some((HITS, 0)),
            [Detail(kind @ (TOTAL | HITS)), count] | [count, Detail(kind @ (TOTAL | HITS))] => {
                count.number().map(|count| (*kind, count))
            }
            &[Part::Several(count, Face::FIVE)] if is_shooting => Some((HITS, count)),
            [count] if is_shooting => count.number().map(|count| (HITS, count)),
            [total] => total.number().map(|total| (TOTAL, total)),
            _ => None,
        };
        let faces = plain_words::faces(parts);
        let counted = counted.map(|(kind, count)| vec![kind.to_owned(), count.to_string()]);

        let has_every_face = faces.as_ref().is_some_and(|faces| {
            let pips: Vec<_> = faces.concat().chars().collect();
            pips.len() == player.dice_to_roll() as usize
                && pips.iter().all(|pips| ('1'..='6').contains(pips))
        });
        match counted {
            Some(counted) if !has_every_face || matches!(parts, [Part::Several(..)]) => {
                vec![counted]
            }
            Some(counted) => faces.into_iter().chain([counted]).collect(),
            None => faces.into_iter().collect(),
        }
    }
}

impl PlainWords for Biathlon {
    fn vocabulary(&self) -> Vocabulary {
        vec![
            (Sense::verb(Action::Split), &["has", "put", "pick", "go", "divide"]),
            (Sense::verb(Action::Roll), &["get", "got", "throw", "threw"]),
            (Sense::verb(Action::Attack), &["shoot", "shot", "fire"]),
            (Sense::verb(Action::Discard), &["lose", "lost", "drop", "give up", "gave up"]),
            (Sense::detail(SKI), &["ski", "move", "skiing die", "skiing dice"]),
            (Sense::detail(SHOOT), &["shoot", "shot", "shooting die", "shooting dice"]),
            (Sense::detail(TOTAL), &["total", "sum", "squares", "in all", "altogether"]),
            (Sense::detail(HITS), &["hit"]),
            (Sense::detail(MISS), &["miss", "no hit", "none", "nothing", "all miss", "miss all"]),
            (
                Sense::detail(SAME),
                &["same", "no change", "keep", "stay", "keep the same", "stay the same"],
            ),
            (Sense::detail(HALF), &["half", "half and half", "even", "evenly"]),
            (Sense::detail(EACH), &["each"]),
            (Sense::several(1, Face::FIVE), &["one five", "one 5", "a five", "a 5"]),
        ]
    }

    fn arguments(&self, verb: &str, parts: &[Part], table: &Table) -> Vec<Vec<String>> {
        let dice = self.players[self.actor(table)].dice();
        let arguments = match (Action::named(verb), parts, self.choice) {
            (Some(Action::Roll), ..) => return self.rolls(parts, table),
            (Some(Action::Split), [Part::Detail(SAME)], _) => Some(vec![SAME.to_owned()]),
            (Some(Action::Split), ..) => {
                piles(parts, dice).or_else(|| one_pile(parts, |count| dice.checked_sub(count)))
            }
            (Some(Action::Attack), [Part::Child(victim), faces @ ..], _) => {
                let victim = vec![table.whole_name(*victim).to_owned()];
                plain_words::faces(faces).map(|faces| [victim, faces].concat())
            }
            // "A skiing die" is all that is owed only if one is.
            (
                Some(Action::Discard),
                [Part::Detail(pile @ (SKI | SHOOT))],
                Some(Choice::Discard(_, 1)),
            ) => Some(vec![pile.to_string()]),
            (Some(Action::Discard), _, Some(Choice::Discard(_, owed))) => {
                piles(parts, owed).or_else(|| one_pile(parts, |_| Some(0)))
            }
            _ => None,
        };
        arguments.into_iter().collect()
    }

    /// `11` and `12` may be two faces or their total, and `1` on an X one face or one hit.
    fn is_in_doubt(&self, line: &[String]) -> bool {
        self.choice.is_none() && matches!(line, [number] if ["1", "11", "12"].contains(&&**number))
    }
}

//! The first word of each entry, with its help, and the plain words that say the same.

use super::position::{Choice, Curling};
use crate::games::entries::verb::{Verb, Verbs, verbs};
use crate::games::plain_words::{self, Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::dice::{self, Face};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Skill = Verb::by_player("skill", "The 1 to 3 dice rolled in a skill shot")
            .such_as(&["skill 2 4 5", "skill 2 4 5 keep 5", "skill auto 3"]),
        Keep = Verb::by_player("keep", "The value kept from a skill shot")
            .such_as(&["keep 5"]),
        Power = Verb::by_player("power", "A power shot's face")
            .such_as(&["power 4", "power 4 up", "power auto"]),
        Shift = Verb::by_player("shift", "Which way a power shot moves the dice it hit")
            .such_as(&["shift up", "shift down"]),
        Save = Verb::by_player("save", "Whose die stays, when three match")
            .such_as(&["save Ben"]),
    }
}

const KEEP: &str = "keep";
const UP: &str = "up";
const DOWN: &str = "down";
/// The shooter's own die, as the one that stays.
const OWN: &str = "own";

/// The face that a part speaks of, such as "the 5" or "both 5s", if these dice bear it out.
fn value(part: &Part, rolled: &str) -> Option<String> {
    let face = Face::ALL.into_iter().find(|&face| part.is_of(face))?;
    let is_miscounted = matches!(*part, Part::Several(count, _) if rolled.matches(face.digit()).count() != count as usize);
    (!is_miscounted).then(|| face.to_string())
}

impl PlainWords for Curling {
    fn vocabulary(&self) -> Vocabulary {
        const ROLL: &[&str] = &["roll", "get", "got", "throw", "threw"];
        const KEEPS: &[&str] = &["keep", "kept", "take", "took", "pick", "put"];
        vec![
            (Sense::verb(Action::Skill), ROLL),
            (Sense::verb(Action::Power), ROLL),
            (Sense::verb(Action::Keep), KEEPS),
            (Sense::verb(Action::Keep), &["save"]),
            (Sense::detail(KEEP), KEEPS),
            (
                Sense::verb(Action::Shift),
                &["knock", "push", "move", "bump", "send", "slide", "go", "pick"],
            ),
            (Sense::verb(Action::Save), &["keep", "kept", "pick"]),
            (Sense::done_to(Action::Save), &["stays"]),
            (Sense::detail(UP), &["up", "higher", "up one", "up 1", "one up"]),
            (Sense::detail(DOWN), &["down", "lower", "down one", "down 1", "one down"]),
            (Sense::detail(OWN), &["own", "her own", "my own", "mine", "himself", "herself"]),
            (Sense::Filler, &["shot", "shoot", "target", "take a", "took a", "does", "did"]),
        ]
    }

    fn arguments(&self, verb: &str, parts: &[Part], table: &Table) -> Vec<Vec<String>> {
        // The dice that a choice is about may be named, if they are the right ones.
        let are_the_dice = |parts: &[Part]| match (parts, &self.choice) {
            ([], _) => true,
            ([part], Some(Choice::Shift(face) | Choice::Save(face))) => part.is_of(*face),
            _ => false,
        };
        let name = |seat: Seat| Some(vec![table.whole_name(seat).to_owned()]);
        let faces_and =
            |faces: &[Part], more: Vec<String>| Some([plain_words::faces(faces)?, more].concat());

        let arguments = match (Action::named(verb), parts) {
            (Some(Action::Skill), [faces @ .., Part::Detail(KEEP), kept]) => {
                value(kept, &plain_words::faces(faces).unwrap_or_default().concat())
                    .and_then(|kept| faces_and(faces, vec![KEEP.to_owned(), kept]))
            }
            (Some(Action::Power), [faces @ .., Part::Detail(way @ (UP | DOWN))]) => {
                faces_and(faces, vec![way.to_string()])
            }
            (Some(Action::Skill | Action::Power), _) => plain_words::faces(parts),
            (Some(Action::Keep), [kept]) => match &self.choice {
                Some(Choice::Keep(rolled)) => {
                    value(kept, &dice::called(rolled)).map(|kept| vec![kept])
                }
                _ => None,
            },
            (Some(Action::Shift), [dice @ .., Part::Detail(way @ (UP | DOWN))])
                if are_the_dice(dice) =>
            {
                Some(vec![way.to_string()])
            }
            (Some(Action::Save), [Part::Child(seat), dice @ ..]) if are_the_dice(dice) => {
                name(*seat)
            }
            (Some(Action::Save), [Part::Detail(OWN), dice @ ..]) if are_the_dice(dice) => {
                name(self.shooting_seat(table))
            }
            _ => None,
        };
        arguments.into_iter().collect()
    }
}

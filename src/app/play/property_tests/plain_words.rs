//! A line in plain words records what it was made to mean, or nothing.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Trial, for_every_game};
use crate::app::play::typed_entry::{TypedEntry, roll_a_die};
use crate::games::Entry;
use crate::input::tokens;
use crate::session::Session;
use crate::ui::Ui;

const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];

/// Ways to say an entry. `{0}` and `{1}` are its first words, and `{}` is all of them.
fn ways_to_say(verb: &str, words: &[&str]) -> &'static [&'static str] {
    match (verb, words) {
        ("roll", ["total", _]) => &["skied {1}", "got a total of {1}", "rolled {1}"],
        ("roll", ["hits", _]) => &["got {1} hits", "shot {1} fives", "hit {1}"],
        ("roll", [_, name]) if name.parse::<u32>().is_err() => {
            &["rolled a {0} and gave it to {1}", "{0} for {1}", "gives {1} a {0}"]
        }
        ("roll", _) => &["rolled {}", "got {}", "throws {}"],
        ("stop", _) => &["stops", "is done", "banked", "is holding"],
        ("pass", _) => &["passes", "is done", "stays"],
        ("give", _) => &["gives it to {}", "put it in front of {}", "picks {}"],
        ("tag", _) => &["tagged {}", "got {}", "stepped on {}'s shadow", "catches {}"],
        ("foul", _) => &["fouled", "fouls again"],
        ("throw", ["miss"]) => &["missed", "threw it off the grid"],
        ("throw", _) => &["threw {}", "landed on {}", "claims {}"],
        ("skill", _) => &["skill shot {}", "rolled {} for skill"],
        ("power", _) => &["power shot {}", "rolled a {} for power"],
        ("keep", _) => &["keeps the {}", "took the {}"],
        ("shift", _) => &["knocks them {}", "pushed it {}"],
        ("save", _) => &["keeps {}'s", "saved {}'s die"],
        ("split", ["same"]) => &["keeps it the same", "stays the same"],
        ("split", _) => &["{0} ski {1} shoot", "has {1} shooting and {0} skiing dice"],
        ("attack", _) => &["attacks {}", "shoots at {}"],
        ("discard", _) => &["loses {0} skiing and {1} shooting", "dropped {0} {1}"],
        ("skip", _) => &["skips", "is skipped"],
        _ => &[],
    }
}

impl Trial<'_> {
    /// What a line adds to a copy of the session, away from a terminal. `None` if it is refused.
    fn recorded_by(&self, line: &str) -> Option<(Vec<Entry>, Session)> {
        let mut session = self.copy();
        let (by, words) = tokens::split_player_prefix(tokens::split(line));
        let typed = TypedEntry { by, may_be_plain_words: true, ..TypedEntry::of(words) };
        let ui = Ui::default();
        let entered = typed.in_any_words(*self.tx, &ui, &mut session, |typed, session| {
            typed.enter(self.tx, &ui, session, Some(self.clock), &mut roll_a_die)
        });
        entered.ok()?;
        let added = &session.lines[self.session.lines.len()..];
        Some((added.iter().map(|line| line.ruling.entry.clone()).collect(), session))
    }

    /// A child's own entry that the rules take now, with the session after it.
    fn any_move(&mut self) -> Option<(Entry, Session)> {
        let line = self.game_line();
        let mut after = self.copy();
        super::enter(self.tx, &mut self.random, &mut self.clock.clone(), &mut after, &line).ok()?;
        let ruling = after.lines.last().filter(|line| line.ruling.personal)?.ruling.clone();
        Some((ruling.entry, after))
    }

    /// The entry in other words, with no word of who acts.
    fn said_another_way(&mut self, entry: &Entry) -> Option<String> {
        let spelled = self.session.record.spell(entry);
        let mut words: Vec<&str> = spelled.split(' ').skip(1).collect();
        let way = ways_to_say(&entry.verb, &words).choose(&mut self.random)?;
        if self.random.random_bool(0.3) {
            for word in &mut words {
                *word =
                    word.parse().ok().and_then(|n: usize| NUMBERS.get(n).copied()).unwrap_or(word);
            }
        }
        let word = |place: usize| words.get(place).copied().unwrap_or_default();
        Some(way.replace("{0}", word(0)).replace("{1}", word(1)).replace("{}", &words.join(" ")))
    }

    /// The name of the child who is to act, and of one who is not.
    fn actor_and_another(&self) -> Option<(String, String)> {
        let game = &self.session.game;
        let actor = game.actor()?;
        let other = game.table().seat_after(actor);
        Some((game.table().name(actor).to_owned(), game.table().name(other).to_owned()))
    }
}

#[test]
fn a_line_never_records_anything_but_what_it_was_made_to_mean() {
    let (understood, refused) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let Some((actor, other)) = trial.actor_and_another() else { return };
            let Some((entry, meant)) = trial.any_move() else { return };
            let Some(said) = trial.said_another_way(&entry) else { return };

            let lines = [format!("{actor} {said}"), format!("she {said}!"), format!("ok, {said}")];
            let line = lines.choose(&mut trial.random).unwrap();
            let outcome = match trial.recorded_by(line) {
                // One die is its own total, so the entry may be spelled either way.
                Some((recorded, after)) => {
                    assert_eq!(recorded.len(), 1, "{line}");
                    assert_eq!(after.game.call(), meant.game.call(), "{line}");
                    &understood
                }
                None => &refused,
            };
            outcome.set(outcome.get() + 1);

            let spoiled = [
                format!("{other} {said}"),
                format!("{actor} never {said}"),
                format!("{actor} {said} or not"),
                format!("{actor} {said}?"),
                format!("{actor} {said} for 999"),
                format!("{actor} {said} yesterday"),
            ];
            let line = spoiled.choose(&mut trial.random).unwrap();
            assert_eq!(trial.recorded_by(line).map(|(recorded, _)| recorded), None, "{line}");
        });
    });
    // A few have two meanings, such as `rolled 12` with two dice.
    assert!(understood.get() > 50 * refused.get(), "{understood:?} against {refused:?}");
}

#[test]
fn a_call_that_is_typed_back_leads_to_the_same_position() {
    // These calls are not about the entry, but about what to do with the dice.
    const INSTRUCTIONS: [&str; 2] = ["shift", "save"];

    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let Some((entry, after)) = trial.any_move() else { return };
            if INSTRUCTIONS.contains(&entry.verb.as_str()) {
                return;
            }
            let line = after.game.call().happened[0].to_string();
            let (_, again) = trial.recorded_by(&line).unwrap_or_else(|| panic!("{line}"));
            assert_eq!(again.game.call().happened[0].to_string(), line);
        });
    });
}

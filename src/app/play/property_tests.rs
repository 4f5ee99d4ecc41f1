//! One seeded suite that every game must pass. It knows a game only by what the game declares.

mod plain_words;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::typed_entry::TypedEntry;
use crate::app::{Correction, Fix, NewSession};
use crate::clock::{EntryTime, Moment};
use crate::error::Result;
use crate::games::{self, Face, Facts, Voice};
use crate::session::{Consent, FixOutcome, Line, Session};
use crate::store::{DecidingTx, RealWorld, Store};
use crate::ui::Ui;

const SEEDS: u64 = 12;
const STEPS: usize = 120;
const NAMES: [&str; 7] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus"];

struct Trial<'a> {
    tx: DecidingTx<'a>,
    random: StdRng,
    session: Session,
    clock: Moment,
}

/// Runs `test` on a fresh session of every game, with random players and house rules, for each
/// seed.
fn for_every_game(test: impl Fn(Trial)) {
    for facts in games::ALL {
        // Making a store takes longer than a trial, so a game's trials share one.
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::at(&folder.path().join("camp.db"), &RealWorld);
        store
            .write_once(|tx| {
                tx.outside_any_operation(|tx| {
                    for seed in 0..SEEDS {
                        println!("{}, seed {seed}", facts.id);
                        test(Trial::of(tx, facts, seed)?);
                    }
                    Ok(())
                })
            })
            .unwrap();
    }
}

fn random_opening(facts: &'static Facts, random: &mut StdRng) -> NewSession {
    let counts: Vec<usize> = (2..=5).filter(|&count| (facts.players.fits)(count)).collect();
    let names: Vec<String> =
        NAMES[..*counts.choose(random).unwrap()].iter().map(|name| name.to_string()).collect();
    let mut house_rules = Vec::new();
    for rule in facts.house_rules {
        let values = rule.choices().map_or(vec!["2", "3", "30"], Vec::from);
        let values: Vec<_> = values.iter().filter(|value| rule.read(value).is_ok()).collect();
        house_rules.push(format!("{}={}", rule.key(), values.choose(random).unwrap()));
    }
    let roll_off = facts.has_roll_off && random.random_bool(0.3);
    let first = names.choose(random).filter(|_| !roll_off).cloned();
    NewSession { house_rules, roll_off, first, ..NewSession::plain(facts, names) }
}

fn typed(line: &str) -> TypedEntry {
    TypedEntry::of(line.split(' '))
}

/// Enters a line seven seconds after the last.
fn enter(
    tx: DecidingTx,
    random: &mut StdRng,
    clock: &mut Moment,
    session: &mut Session,
    line: &str,
) -> Result<()> {
    clock.utc += 7;
    let typed = typed(line);
    let mut roller = || *Face::ALL.choose(random).unwrap();
    let attempt = typed.attempt(tx, &Ui::default(), session, &mut roller)?;
    session.enter(attempt, Some(*clock))
}

/// Everything that can be known about where a game stands.
fn picture_of(session: &Session) -> (String, Vec<Line>) {
    (format!("{:?}", session.game), session.lines.clone())
}

impl<'a> Trial<'a> {
    fn of(tx: DecidingTx<'a>, facts: &'static Facts, seed: u64) -> Result<Trial<'a>> {
        let mut random = StdRng::seed_from_u64(seed);
        let opening = random_opening(facts, &mut random);
        let clock = Moment { utc: 1_783_000_000, offset: 0 };
        let ui = Ui::default();
        let campers = opening.campers.find(*tx, &ui)?;
        let session = opening.seat(tx, &ui, campers, EntryTime::timed(clock))?;
        Ok(Trial { tx, random, session, clock })
    }

    fn copy(&self) -> Session {
        Session::replay(self.session.record.clone()).unwrap()
    }

    /// An example with its numbers, boxes and names changed at random.
    fn varied(&mut self, example: &str) -> String {
        let random = &mut self.random;
        let vary = |word: &str| match word {
            _ if NAMES.contains(&word) => NAMES.choose(random).unwrap().to_string(),
            _ if word.len() == 1 => random.random_range(1..=6).to_string(),
            _ if word.parse::<u32>().is_ok() => random.random_range(0..60).to_string(),
            _ if word.ends_with(|c: char| c.is_ascii_digit()) => {
                format!("{}{}", random.random_range('A'..='C'), random.random_range(1..=3))
            }
            _ => word.to_owned(),
        };
        example.split(' ').map(vary).collect::<Vec<_>>().join(" ")
    }

    fn game_line(&mut self) -> String {
        let offers = self.session.game.offers();
        let example = offers.choose(&mut self.random).map_or("skip", |offer| &offer.example);
        if self.random.random_bool(0.2) { example.to_owned() } else { self.varied(example) }
    }

    /// Mostly the game's own entries, with some of real life and some of other games.
    fn any_line(&mut self) -> String {
        let lasting =
            games::verbs().filter(|(_, verb)| !games::common_verbs::stops_the_game(verb.name));
        let (own, common): (Vec<_>, Vec<_>) = lasting.partition(|(game, _)| game.is_some());
        let verbs = match self.random.random_range(0..100) {
            0..3 => {
                let endings = [
                    "end",
                    "abandon",
                    "result Ana 3 Ben 14",
                    "result Ben 30",
                    "result --winner Ben",
                    "result",
                ];
                let ending = endings.choose(&mut self.random).unwrap();
                return self.varied(ending);
            }
            3..15 => own,
            15..30 => common,
            _ => return self.game_line(),
        };
        let example =
            verbs.choose(&mut self.random).unwrap().1.examples.choose(&mut self.random).unwrap();
        self.varied(example)
    }

    fn enter_in(&mut self, session: &mut Session, line: &str) -> Result<()> {
        enter(self.tx, &mut self.random, &mut self.clock, session, line)
    }

    fn enter(&mut self, line: &str) -> Result<()> {
        enter(self.tx, &mut self.random, &mut self.clock, &mut self.session, line)
    }

    /// Makes a random change: an entry, or now and then a fix. Says whether it was taken.
    fn change(&mut self) -> bool {
        // The fix's own dice are not seeded, so it is never asked to roll them.
        let line = self.any_line();
        if self.session.lines.is_empty() || line.contains("auto") || self.random.random_bool(0.9) {
            return self.enter(&line).is_ok();
        }
        let corrections = [
            Correction::Delete,
            Correction::Insert(typed(&line)),
            Correction::Replace(typed(&line)),
        ];
        let entries = self.session.lines.len();
        let fix = Fix {
            number: self.random.random_range(entries.saturating_sub(5).max(1)..=entries),
            correction: corrections.choose(&mut self.random).unwrap().clone(),
            consent: Consent { reassign: self.random.random(), rewind: self.random.random() },
        };
        let Ok(FixOutcome::Fixed(fixed, _)) = fix.judge(self.tx, &Ui::default(), &self.session)
        else {
            return false;
        };
        self.session = *fixed;
        true
    }

    /// Plays on at random, undoing whatever ends the game, and shows `check` each state in turn.
    fn wander(&mut self, mut check: impl FnMut(&mut Self)) {
        for _ in 0..STEPS {
            self.change();
            check(self);
            if !self.session.game.table().is_open() {
                self.session = self.copy().undo(1).unwrap().0;
            }
        }
    }
}

#[test]
fn a_game_with_a_winner_finishes_and_one_without_can_always_go_on() {
    for_every_game(|mut trial| {
        let has_winner = trial.session.game.facts().has_winner;
        for _ in 0..if has_winner { 20_000 } else { STEPS } {
            if trial.session.game.table().is_open() {
                assert!(!trial.session.game.offers().is_empty());
                let line = trial.game_line();
                trial.enter(&line).ok();
            }
        }
        let table = trial.session.game.table();
        assert_eq!(table.is_open(), !has_winner);
        assert_eq!(table.winners.is_empty(), !has_winner);
        assert!(table.winners.iter().all(|&seat| table.is_in(seat)));
    });
}

#[test]
fn what_is_offered_is_accepted_in_full_and_in_shorthand() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let offers = trial.session.game.offers();
            let Some(offer) = offers.choose(&mut trial.random) else {
                return;
            };
            let [in_full, in_short] = [&offer.example, &offer.short].map(|line| {
                let mut session = trial.copy();
                trial
                    .enter_in(&mut session, line)
                    .unwrap_or_else(|error| panic!("{line}: {error:?}"));
                session.lines.pop().unwrap().ruling
            });
            assert!(
                in_full.rolled && in_short.rolled || in_full.entry == in_short.entry,
                "{offer:?}"
            );
        });
    });
}

#[test]
fn only_what_is_expected_is_accepted_and_a_refusal_changes_nothing() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let line = trial.any_line();
            let expects = trial.session.game.expects();
            let before = picture_of(&trial.session);
            let changes = trial.session.record.changes.len();
            let words = crate::input::tokens::split(&line);
            let verb = trial.session.game.verb_meant_by(&words).unwrap_or(&words[0]);
            match trial.enter(&line) {
                Ok(()) => {
                    assert!(
                        expects.contains(&verb) || games::common_verbs::verb(verb).is_some(),
                        "{line}"
                    )
                }
                Err(error) => {
                    assert_eq!(
                        (picture_of(&trial.session), trial.session.record.changes.len()),
                        (before, changes),
                        "{line}"
                    );
                    assert!(error.hint.is_some(), "{error:?}");
                }
            }
        });
    });
}

#[test]
fn undo_restores_the_state_before_and_redo_the_state_after() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let before = picture_of(&trial.session);
            if trial.change() {
                let undone = trial.copy().undo(1).unwrap().0;
                assert_eq!(picture_of(&undone), before);
                assert_eq!(picture_of(&undone.redo(1).unwrap().0), picture_of(&trial.session));
            }
        });
    });
}

#[test]
fn a_session_read_back_from_the_file_equals_the_live_one() {
    for_every_game(|mut trial| {
        let tx = trial.tx;
        let id = tx.add_session(&trial.session.record, &trial.session.outcome()).unwrap();
        trial.wander(|trial| {
            tx.save(id, &trial.session.record, &trial.session.outcome()).unwrap();
            let record = tx.record(id).unwrap().unwrap();
            assert_eq!(record, trial.session.record);
            assert_eq!(picture_of(&Session::replay(record).unwrap()), picture_of(&trial.session));
            assert_eq!(tx.listing(id).unwrap().unwrap().outcome, trial.session.outcome());
        });
    });
}

#[test]
fn every_board_fits_and_every_child_who_played_has_a_highlight() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let game = &trial.session.game;
            let table = trial.session.game.table();
            if game.was_finished_by_result() {
                return;
            }
            for width in [40, 80] {
                assert!(
                    game.board(width)
                        .iter()
                        .all(|line| crate::text::width(line.trim_end()) <= width)
                );
            }
            let praised: Vec<_> =
                game.highlights().iter().map(|highlight| table.slot(highlight.seat)).collect();
            let mut players = trial.session.lines.iter().filter(|line| line.ruling.personal);
            assert!(players.all(|line| praised.contains(&line.ruling.player)));
        });
    });
}

#[test]
fn a_move_tried_in_silence_on_a_copy_does_the_same_and_leaves_the_game_alone() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let mut copy = trial.session.game.clone();
            let line = trial.game_line();
            if trial.enter(&line).is_err() {
                return;
            }
            let played = trial.session.lines.last().unwrap();
            let before = picture_of(&trial.session);

            copy.set_voice(Voice::Silent);
            copy.take(&played.ruling.entry, &[], played.time.known(), None).unwrap();
            assert_eq!(copy.call(), &games::Call::default());
            let standing = |game: &games::Game| {
                let figures: Vec<_> = game
                    .table()
                    .seats()
                    .map(|seat| (game.score(seat), game.figures(seat)))
                    .collect();
                (game.cue(), game.board_json(), figures)
            };
            assert_eq!(standing(&copy), standing(&trial.session.game));
            assert_eq!(picture_of(&trial.session), before);
        });
    });
}

/// The dice or boxes in play, in whichever of the JSON state's terms the game has.
struct Stock {
    board: Value,
    total_score: u64,
    score_of_actor: u64,
    busts: u32,
    /// Each player's dice, or tags made.
    held: Vec<u64>,
}

fn stock(session: &Session) -> Stock {
    let game = &session.game;
    let seats = session.game.table().seats();
    let held = |seat| {
        let figures = game
            .state_figures(seat)
            .into_iter()
            .filter(|figure| ["ski", "shoot", "tags"].contains(&figure.key));
        figures.map(|figure| u64::from(figure.value.number().unwrap_or(4))).sum()
    };
    let busts = game
        .table()
        .seats()
        .flat_map(|seat| game.figures(seat))
        .filter(|figure| figure.key == "busts");
    let total_score =
        game.table().seats().map(|seat| u64::from(game.score(seat).unwrap_or_default())).sum();
    Stock {
        board: game.board_json(),
        total_score,
        score_of_actor: game.actor().map_or(0, |seat| game.score(seat).unwrap_or_default().into()),
        busts: busts.filter_map(|figure| figure.value.number()).sum(),
        held: seats.map(held).collect(),
    }
}

#[test]
fn points_dice_and_boxes_are_conserved() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let line = trial.any_line();
            let before = stock(&trial.session);
            if trial.enter(&line).is_err() || trial.session.game.was_finished_by_result() {
                return;
            }
            let after = stock(&trial.session);
            let entry = &trial.session.lines.last().unwrap().ruling.entry;
            let number = |value: &Value| value.as_u64().unwrap_or_default();
            match (trial.session.game.facts().id, entry.verb.as_str()) {
                ("grid", _) => {
                    assert_eq!(
                        after.board["boxes"].as_object().unwrap().len() as u64,
                        after.total_score
                    )
                }
                ("pig", "roll" | "stop") if before.board["roll_off"] == false => {
                    let points =
                        |stock: &Stock| stock.total_score + number(&stock.board["turn_points"]);
                    let faces: Vec<u64> =
                        entry.to_string().split(' ').filter_map(|word| word.parse().ok()).collect();
                    let at_risk = number(&before.board["turn_points"]);
                    if after.busts > before.busts {
                        assert_eq!(
                            points(&after),
                            points(&before) - at_risk - before.score_of_actor
                        );
                    } else if faces.contains(&1) {
                        assert_eq!(points(&after), points(&before) - at_risk);
                    } else {
                        assert_eq!(points(&after), points(&before) + faces.iter().sum::<u64>());
                    }
                }
                ("shadow-tag", _) => assert_eq!(after.held.iter().sum::<u64>(), after.total_score),
                ("biathlon", "attack" | "discard") => {
                    assert!(after.held.iter().zip(&before.held).all(|(now, was)| now <= was))
                }
                ("biathlon", _) => assert_eq!(after.held[..before.held.len()], before.held),
                ("speed-skating", "roll" | "give" | "pass" | "skip") => {
                    let rolled = if entry.verb == "roll" {
                        entry.to_string()[5..6].parse().unwrap()
                    } else {
                        0
                    };
                    let pips = |stock: &Stock| stock.total_score + number(&stock.board["die"]);
                    assert_eq!(pips(&after), pips(&before) + rolled);
                }
                ("curling", _) => {
                    let dice = |stock: &Stock, side: usize| {
                        number(&stock.board["hands"][side])
                            + stock.board["target"][side].as_array().unwrap().len() as u64
                    };
                    let most = |side| {
                        if before.board["end"] == after.board["end"] {
                            dice(&before, side)
                        } else {
                            8
                        }
                    };
                    assert!((0..2).all(|side| dice(&after, side) <= most(side)));
                }
                _ => {}
            }
        });
    });
}

/// Each side's score after each entry, read from a fresh replay of that much of the game.
fn scores_by_entry(session: &Session) -> Vec<Vec<u32>> {
    let players: Vec<_> =
        session.record.participants.iter().map(|participant| participant.player_name()).collect();
    let mut game = session.opened_again().unwrap().game;
    let after = |line: &Line| {
        game.take(&line.ruling.entry, &players, line.time.known(), None).unwrap();
        game.table().seats().map(|seat| game.engine.score(seat)).collect()
    };
    session.lines.iter().map(after).collect()
}

fn check_the_story(session: &Session) {
    let game = &session.game;
    let table = session.game.table();
    let scores = scores_by_entry(session);
    let story = game.story();
    assert!(story.len() <= 3, "{story:?}");
    if let Some(last) = story.last().filter(|_| !table.winners.is_empty()) {
        let is_named = |&seat: &games::Seat| last.contains(table.name(seat));
        assert!(last.contains("both sides") || table.winners.iter().all(is_named), "{story:?}");
    }
    let were_it = those_who_were_it(session);
    let tags = session.lines.iter().filter(|line| line.ruling.entry.verb == "tag").count();
    for sentence in &story {
        let numbers: Vec<u32> =
            crate::text::words(sentence).filter_map(|word| word.parse().ok()).collect();
        let named: Vec<_> =
            table.seats().filter(|&seat| sentence.contains(table.name(seat))).collect();
        let own_scores = || scores.iter().filter_map(|then| then.get(named[0].0).copied());
        let was_behind_by = |gap: u32| {
            scores
                .iter()
                .any(|then| then.get(named[0].0).is_some_and(|own| then.contains(&(own + gap))))
        };
        let is_true = match sentence {
            _ if sentence.contains("behind") => table.winners == named && was_behind_by(numbers[0]),
            _ if sentence.contains("back to 0") => own_scores().any(|score| score == 0),
            _ if sentence.contains("over the line,") || sentence.ends_with("over the line.") => {
                named.iter().all(|&seat| game.engine.score(seat) > 15)
            }
            _ if sentence.contains("IT first") => {
                named == were_it[..1] && numbers.first().copied().unwrap_or(0) as usize == tags
            }
            _ if sentence.contains("quickest") => were_it.contains(&named[0]),
            _ if sentence.contains("Everyone had") => {
                table.seats().all(|seat| were_it.contains(&seat))
            }
            _ if sentence.contains("caught") => {
                named.iter().all(|&seat| table.is_in(seat) && !were_it.contains(&seat))
            }
            _ if sentence.contains("won with") && !sentence.contains("exactly") => {
                let after = sentence.split("won with ").nth(1).unwrap();
                after.starts_with(&game.engine.score(table.winners[0]).to_string())
            }
            // The other kinds of sentence are held against worked examples, in `stories.rs`.
            _ => continue,
        };
        assert!(is_true, "{sentence} {scores:?}");
    }
}

/// Those who were IT at some moment while play ran.
fn those_who_were_it(session: &Session) -> Vec<games::Seat> {
    let table = session.game.table();
    let mut runs = false;
    let mut it = table.starter;
    let mut were_it = Vec::new();
    for line in &session.lines {
        match (line.ruling.entry.verb.as_str(), &line.ruling.entry.words[..]) {
            ("go", _) => runs = true,
            ("pause", _) => runs = false,
            ("tag" | "it", [games::Word::Player(slot)]) => it = table.seat_of(*slot).unwrap(),
            _ => {}
        }
        if runs {
            were_it.push(it);
        }
    }
    were_it
}

/// A title goes to the one child whose figure in the table is the best.
fn check_the_title(game: &games::Game, highlight: &games::Highlight) {
    let column = if highlight.kind == "biggest_turn" { "best_turn" } else { highlight.kind };
    let figure =
        |seat| game.figures(seat).iter().find(|figure| figure.key == column)?.value.number();
    assert!(highlight.figure > 1, "{highlight:?}");
    assert!(figure(highlight.seat).is_none_or(|own| own == highlight.figure), "{highlight:?}");
    let mut others = game.table().seats().filter(|&seat| seat != highlight.seat);
    assert!(others.all(|seat| figure(seat) < Some(highlight.figure)), "{highlight:?}");
}

#[test]
fn every_sentence_of_a_story_is_true_and_every_title_agrees_with_the_table() {
    for_every_game(|mut trial| {
        trial.wander(|trial| {
            let mut ended = trial.copy();
            trial.enter_in(&mut ended, "end").ok();
            check_the_story(&ended);
            let game = &ended.game;
            for highlight in game.highlights() {
                if highlight.text.contains(": ") {
                    check_the_title(game, &highlight);
                }
            }
        });
    });
}

//! `result`: finishing a game whose rolls nobody typed.

use super::rules::{Claim, Finish, Rules};
use super::seat::Seat;
use super::table::{Known, State, Status, Table, say};
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::entries::entry::Word;
use crate::games::entries::scoreline::{DID_NOT_PLAY, Scoreline, WINNER};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words;
use crate::games::facts::game_facts::Facts;
use crate::games::{CommonVerb, Entry, Game};
use crate::text;
use std::collections::BTreeSet;

/// Checks a result and finishes the game with it. Gives its canonical words.
/// A refusal may leave the position half changed, so it must be a copy.
pub fn take(
    typed: &[Word],
    facts: &Facts,
    rules: &mut dyn Rules,
    table: &mut Table,
    has_begun: bool,
) -> Result<Vec<Word>> {
    let mut claim = claim(&Scoreline::read(typed)?, table)?;
    let canonical = canonical(&claim, table);
    rules.close(table);
    if !claim.absent.is_empty() {
        mark_the_absent(&claim, table, has_begun)?;
        let sides: BTreeSet<Seat> = table.seats_in().map(|seat| rules.side(seat)).collect();
        if sides.len() < 2 {
            count_for_nobody(&claim, rules, table)?;
            return Ok(canonical);
        }
    }
    if !facts.has_winner {
        rules.settle(&claim, table)?;
        table.known = Known::Winners;
        table.finish(Vec::new());
        say!(table, "The game is recorded as played.");
        return Ok(canonical);
    }
    for &seat in &claim.winners {
        table.require_in(seat, None)?;
    }
    let sides: Vec<_> = claim.winners.iter().map(|&seat| rules.side(seat)).collect();
    let has_won = |&seat: &Seat| sides.contains(&rules.side(seat));
    claim.winners = table.seats_in().filter(has_won).collect();
    if !claim.scores.is_empty() {
        by_scores(claim, facts, rules, table)?;
    } else if claim.winners.is_empty() {
        return Err(Error::input("That needs the scores, or a winner.").typing_hint(Scoreline::HOW));
    } else {
        table.known = Known::Winners;
        table.finish(claim.winners);
        say!(table, "The result is in, with no scores.");
    }
    Ok(canonical)
}

fn mark_the_absent(claim: &Claim, table: &mut Table, has_begun: bool) -> Result<()> {
    let names = table.names(claim.absent.iter().copied(), "and");
    if has_begun {
        let error =
            format!("This game has begun, so it is too late to say that {names} did not play.");
        let leave = CommandLine::new("leave").word(table.name(claim.absent[0]));
        return Err(Error::refused(error).hint(Advice::goal("For a child who went away", leave)));
    }
    for &seat in &claim.absent {
        table.set_away(seat, false);
        table.set_state(seat, State::Absent);
    }
    for &seat in &claim.winners {
        table.require_in(seat, None)?;
    }
    say!(table, "{names} did not play.");
    Ok(())
}

/// For a game in which nobody had an opponent. Any score is kept, in case the dash was a slip.
fn count_for_nobody(claim: &Claim, rules: &mut dyn Rules, table: &mut Table) -> Result<()> {
    if claim.scores.is_empty() {
        table.known = Known::Winners;
    } else {
        rules.settle(claim, table)?;
        table.known = Known::Scores;
    }
    table.status = Status::Abandoned;
    Ok(())
}

fn claim(line: &Scoreline, table: &Table) -> Result<Claim> {
    let mut claim = Claim::default();
    let mut named = Vec::new();
    for side in &line.sides {
        for name in &side.names {
            let seat = if side.is_absent && !line.has_scores() {
                last_player_named(name, table)?
            } else {
                words::player_named(name, table)?
            };
            if named.contains(&seat) {
                let fault = format!("{} is listed twice.", table.name(seat));
                return Err(Error::input(fault).typing_hint(Scoreline::HOW));
            }
            named.push(seat);
            claim.scores.extend(side.score.map(|score| (seat, score)));
            if side.is_absent {
                claim.absent.push(seat);
            }
        }
    }
    for name in &line.winners {
        claim.winners.push(words::player_named(name, table)?);
    }
    claim.scores.sort();
    claim.absent.sort();
    claim.winners.sort();
    claim.winners.dedup();
    Ok(claim)
}

/// With no scores and no commas, as in `Ana Ben Cy -`, nothing shows where the last name begins.
fn last_player_named(name: &[Word], table: &Table) -> Result<Seat> {
    let mut endings = (0..name.len()).map(|start| words::player_named(&name[start..], table));
    endings.find(Result::is_ok).unwrap_or_else(|| words::player_named(name, table))
}

/// The form that a counselor could type again: `Ruby 104, Theo 67 --winner Ruby`.
fn canonical(claim: &Claim, table: &Table) -> Vec<Word> {
    let mut words = Vec::new();
    let player = |seat| Word::Player(table.slot(seat));
    for (place, &(seat, score)) in (1..).zip(&claim.scores) {
        let comma = if place < claim.scores.len() + claim.absent.len() { "," } else { "" };
        words.extend([player(seat), Word::Text(format!("{score}{comma}"))]);
    }
    for &seat in &claim.absent {
        words.extend([player(seat), Word::Text(DID_NOT_PLAY.to_owned())]);
    }
    for &seat in &claim.winners {
        words.extend([Word::Text(WINNER.to_owned()), player(seat)]);
    }
    words
}

fn by_scores(
    mut claim: Claim,
    facts: &Facts,
    rules: &mut dyn Rules,
    table: &mut Table,
) -> Result<()> {
    // Someone who is out or has left may be listed, with the score that they have.
    claim.scores.retain(|&(seat, score)| table.is_in(seat) || rules.score(seat) != score);
    for &(seat, _) in &claim.scores {
        table.require_in(seat, None)?;
    }
    let finish = rules.settle(&claim, table)?;
    let mut winners = rules.leaders(table);
    if finish == Finish::Early {
        winners.retain(|&seat| rules.score(seat) > 0);
    }
    if !claim.winners.is_empty() && claim.winners != winners {
        let verdict = match winners[..] {
            [] => "nobody wins".to_owned(),
            [only] => format!("{} wins", table.name(only)),
            _ => format!("{} win together", table.names(winners, "and")),
        };
        let error = Error::against_rule(facts.winning_rule, format!("On those scores {verdict}."));
        return Err(error.hint("Check the scores.").typing_hint("Or leave out --winner."));
    }
    let score = |seat| text::scored(table.name(seat), rules.score(seat));
    let scores =
        text::joined(table.seats().filter(|&seat| !table.is_absent(seat)).map(score), ", ");
    say!(table, "The result is in: {scores}.");
    if finish == Finish::Early {
        table.ended_early = true;
        say!(table, "Those scores do not finish the game, so it is recorded as ended early.");
    }
    table.known = Known::Scores;
    table.finish(winners);
    Ok(())
}

impl Game {
    /// For a result that mends this game's ending: adds what is known of each child whom it leaves
    /// out. That is their score, or that they won, or that they did not play.
    pub fn keep_other_scores(&self, entry: &mut Entry) -> Result<()> {
        let table = &self.table;
        if entry.verb != CommonVerb::Result.name() || table.is_open() {
            return Ok(());
        }
        let given = claim(&Scoreline::read(&entry.words)?, table)?;
        let scored: Vec<Seat> = given.scores.iter().map(|&(seat, _)| self.side(seat)).collect();
        // A line with only dashes changes nothing else.
        let is_only_dashes =
            !given.absent.is_empty() && scored.is_empty() && given.winners.is_empty();
        let keeps_scores = !scored.is_empty() || (is_only_dashes && table.has_scores());
        for seat in table.seats() {
            let player = Word::Player(table.slot(seat));
            let is_named = given.absent.contains(&seat)
                || given.winners.contains(&seat)
                || given.scores.iter().any(|&(own, _)| own == seat);
            match table.state(seat) {
                State::Absent if !is_named => {
                    entry.words.splice(..0, [player, Word::Text(DID_NOT_PLAY.to_owned())]);
                }
                State::Absent | State::Left => {}
                _ if given.absent.contains(&seat) || scored.contains(&self.side(seat)) => {}
                _ if keeps_scores => {
                    let score = self.score(seat).ok_or_else(|| {
                        Error::input(format!("{}'s score is not known.", table.name(seat)))
                            .typing_hint("Give every score, or only --winner NAME.")
                    })?;
                    entry.words.splice(..0, [player, Word::Text(format!("{score},"))]);
                }
                _ if is_only_dashes && table.winners.contains(&seat) => {
                    entry.words.extend([Word::Text(WINNER.to_owned()), player]);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

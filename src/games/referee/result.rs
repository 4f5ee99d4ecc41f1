//! `result`: finishing a game whose rolls nobody typed.

use super::rules::{Claim, Finish, Rules};
use super::seat::Seat;
use super::table::{Known, Table, say};
use crate::error::{Error, Result};
use crate::games::entries::entry::Word;
use crate::games::entries::scoreline::{Scoreline, WINNER};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words;
use crate::games::facts::game_facts::Facts;
use crate::games::{CommonVerb, Entry, Game};
use crate::text;

/// Checks a result and finishes the game with it. Gives its canonical words.
/// A refusal may leave the position half changed, so it must be a copy.
pub fn take(
    typed: &[Word],
    facts: &Facts,
    rules: &mut dyn Rules,
    table: &mut Table,
) -> Result<Vec<Word>> {
    let mut claim = claim(&Scoreline::read(typed)?, table)?;
    let canonical = canonical(&claim, table);
    rules.close(table);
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

fn claim(line: &Scoreline, table: &Table) -> Result<Claim> {
    let mut claim = Claim::default();
    let mut named = Vec::new();
    for side in &line.sides {
        for name in &side.names {
            let seat = words::player_named(name, table)?;
            if named.contains(&seat) {
                let fault = format!("{} is listed twice.", table.name(seat));
                return Err(Error::input(fault).typing_hint(Scoreline::HOW));
            }
            named.push(seat);
            claim.scores.extend(side.score.map(|score| (seat, score)));
        }
    }
    for name in &line.winners {
        claim.winners.push(words::player_named(name, table)?);
    }
    claim.scores.sort();
    claim.winners.sort();
    claim.winners.dedup();
    Ok(claim)
}

/// The form that a counselor could type again: `Ruby 104, Theo 67 --winner Ruby`.
fn canonical(claim: &Claim, table: &Table) -> Vec<Word> {
    let mut words = Vec::new();
    let player = |seat| Word::Player(table.slot(seat));
    for (place, &(seat, score)) in (1..).zip(&claim.scores) {
        let comma = if place < claim.scores.len() { "," } else { "" };
        words.extend([player(seat), Word::Text(format!("{score}{comma}"))]);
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
    let scores = text::joined(table.seats().map(score), ", ");
    say!(table, "The result is in: {scores}.");
    if finish == Finish::Early {
        table.ended_early = true;
        say!(table, "That is short of the game's own ending, so it ended early.");
    }
    table.known = Known::Scores;
    table.finish(winners);
    Ok(())
}

impl Game {
    /// For a result that mends this game's ending: adds the score of each side that it leaves out.
    pub fn keep_other_scores(&self, entry: &mut Entry) -> Result<()> {
        if entry.verb != CommonVerb::Result.name() || self.table.is_open() {
            return Ok(());
        }
        let given = claim(&Scoreline::read(&entry.words)?, &self.table)?.scores;
        let sides: Vec<_> = given.iter().map(|&(seat, _)| self.side(seat)).collect();
        let is_left_out = |&seat: &Seat| !sides.is_empty() && !sides.contains(&self.side(seat));
        for seat in self.table.seats_in().filter(is_left_out) {
            let unknown = || {
                Error::input(format!("{}'s score is not known.", self.table.name(seat)))
                    .typing_hint("Give every score, or only --winner NAME.")
            };
            let score = self.score(seat).ok_or_else(unknown)?;
            let player = Word::Player(self.table.slot(seat));
            let score = format!("{score},");
            entry.words.splice(..0, [player, Word::Text(score)]);
        }
        Ok(())
    }
}

//! A finished event's medals, counted slowly a child at a time, with none of the module's logic.

use super::camp::*;

const NO_PLACE: i64 = 1000;

fn place(table: &RoundTable, child: EntrantId) -> Option<i64> {
    let seats = &table.latest().seats;
    let Some(own) = seats.iter().find(|seat| seat.child == child)?.place else {
        return Some(NO_PLACE);
    };
    let ahead = seats.iter().filter(|seat| seat.place.is_some_and(|place| place < own));
    Some(1 + ahead.count() as i64)
}

/// How many rounds earn points.
pub fn league_rounds(contest: &Contest) -> usize {
    match contest.format {
        Format::League { rounds } => rounds,
        Format::Knockout => 0,
    }
}

fn is_decided(contest: &Contest, number: usize, table: &RoundTable) -> bool {
    let sitting = table.latest();
    let first = sitting.seats[0].place;
    let is_level = sitting.seats.iter().all(|seat| seat.place == first);
    table.walkover.is_none()
        && sitting.status == SessionStatus::Finished
        && sitting.has_winner
        && !(is_level && number >= league_rounds(contest))
}

fn is_in(contest: &Contest, child: EntrantId) -> bool {
    let mut entrants = contest.entrants.iter();
    entrants.any(|entrant| entrant.child == child && !entrant.withdrawn)
}

/// Those at a table who are not withdrawn.
fn present(contest: &Contest, table: &RoundTable) -> Vec<EntrantId> {
    let seated = table.latest().children();
    seated.filter(|&child| is_in(contest, child)).collect()
}

fn has_bye(contest: &Contest, number: usize, child: EntrantId) -> bool {
    let round = &contest.rounds[number];
    let is_last = number + 1 == contest.rounds.len() && contest.end.is_none();
    let left_alone = |table: &RoundTable| match table.walkover {
        Some(walkover) => walkover.bye == Some(child),
        None => {
            is_last && !is_decided(contest, number, table) && present(contest, table) == [child]
        }
    };
    round.byes.contains(&child) || round.tables.iter().any(left_alone)
}

/// The decided table that a child sat at in a round, and their place there.
fn result(contest: &Contest, number: usize, child: EntrantId) -> Option<(&RoundTable, i64)> {
    let tables = contest.rounds[number].tables.iter();
    let (table, place) = tables.filter_map(|table| Some((table, place(table, child)?))).next()?;
    Some((table, place)).filter(|_| is_decided(contest, number, table))
}

fn league_score(contest: &Contest, rounds: usize, child: EntrantId) -> i64 {
    let earned = |number| match result(contest, number, child) {
        Some((_, 1)) => 3,
        Some((table, 2)) if table.latest().seats.len() > 2 => 2,
        Some(_) => 1,
        None if has_bye(contest, number, child) => 3,
        None => 0,
    };
    (0..rounds).map(earned).sum()
}

pub fn goes_through(contest: &Contest, child: EntrantId) -> bool {
    let last = contest.rounds.len() - 1;

    let is_best = result(contest, last, child).is_some_and(|(table, own)| {
        present(contest, table).iter().all(|&other| place(table, other) >= Some(own))
    });
    let was_final = contest.rounds[last].tables.len() == 1 && contest.rounds[last].byes.is_empty();
    is_in(contest, child) && (has_bye(contest, last, child) || (is_best && !was_final))
}

fn knockout_score(contest: &Contest, child: EntrantId) -> i64 {
    if goes_through(contest, child) {
        return i64::MAX;
    }
    let was_dealt = |round: &Round| {
        let mut seats = round.tables.iter().flat_map(|table| &table.first.seats);
        round.byes.contains(&child) || seats.any(|seat| seat.child == child)
    };
    let reached = contest.rounds.iter().rposition(was_dealt).unwrap();
    let among_the_rest = result(contest, reached, child).map_or(NO_PLACE, |(table, own)| {
        let is_out = |other: &EntrantId| {
            contest.rounds[reached + 1..]
                .iter()
                .all(|round| round.children().all(|seated| seated != *other))
        };
        let rest: Vec<_> = table.latest().children().filter(is_out).collect();
        let ahead = rest.iter().filter(|&&rival| place(table, rival) < Some(own));
        match own {
            _ if rest.len() == 1 => 1,
            NO_PLACE => NO_PLACE,
            _ => 1 + ahead.count() as i64,
        }
    });
    reached as i64 * 2 * NO_PLACE - among_the_rest
}

/// Those who would play a league's final.
pub fn is_a_leader(contest: &Contest, child: EntrantId) -> bool {
    let rounds = league_rounds(contest);
    let may_play = |child: &EntrantId| {
        contest.playing().contains(child)
            && (0..rounds).any(|number| result(contest, number, *child).is_some())
    };
    let ahead = contest.entered().into_iter().filter(|other| {
        may_play(other)
            && league_score(contest, rounds, *other) > league_score(contest, rounds, child)
    });
    may_play(&child) && ahead.count() < 3
}

pub fn medals(contest: &Contest) -> [Vec<EntrantId>; 3] {
    let mut medals = [Vec::new(), Vec::new(), Vec::new()];
    let first = league_rounds(contest);
    let has_a_result = |number: usize| {
        let mut tables = contest.rounds[number].tables.iter();
        tables.any(|table| is_decided(contest, number, table))
    };
    let is_knockout = contest.end.is_none() && (first..contest.rounds.len()).any(has_a_result);
    if !contest.shape.has_winner || (first == 0 && !is_knockout) {
        return medals;
    }
    let rounds = contest.end.map_or(contest.rounds.len(), |end| end.rounds_counted);
    let mut scores = Vec::new();
    for &Entrant { child, .. } in &contest.entrants {
        if (0..rounds).all(|number| result(contest, number, child).is_none()) {
            continue;
        }
        if !is_knockout {
            scores.push((child, league_score(contest, rounds.min(first), child)));
        } else if contest.rounds[first..]
            .iter()
            .any(|round| round.children().any(|seated| seated == child))
        {
            scores.push((child, knockout_score(contest, child)));
        }
    }
    scores.sort();
    let mut given = 0;
    for (step, medal) in medals.iter_mut().enumerate() {
        let best = scores.iter().map(|score| score.1).max();
        let level = scores.extract_if(.., |score| Some(score.1) == best);
        let level: Vec<EntrantId> = level.map(|score| score.0).collect();
        given += level.len();
        if !is_knockout && step > 0 && given > 3 && 2 * given > contest.entrants.len() {
            break;
        }
        let has_no_place = |score: i64| {
            score.rem_euclid(2 * NO_PLACE) == NO_PLACE
                && score < (rounds as i64 - 1) * 2 * NO_PLACE - NO_PLACE
        };
        if is_knockout && best.is_some_and(has_no_place) {
            break;
        }
        *medal = level;
    }
    medals
}

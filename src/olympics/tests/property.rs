//! Whatever happens, doing as `olympics` says finishes every event, with the right medals.

use std::collections::HashSet;

use SessionStatus::{Abandoned, Deleted, Open};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::camp::*;
use super::plain_count;
use crate::ids::SessionId;
use crate::olympics::medals::Podium;
use crate::olympics::round::TableStanding;

const SIX_GAMES: [Shape; 6] = [PIG, PIG, PIG, GRID, CURLING, SHADOW_TAG];

/// Small scores make ties common. A late joiner plays too, and some children leave.
fn finish_somehow(camp: &mut Camp, session: SessionId) {
    let seats = camp.sitting(session.0).seats.len();
    let scores: Vec<usize> = (0..=seats).map(|_| camp.random.random_range(0..6)).collect();
    let place = |&score: &usize| match score {
        0 => 0,
        _ => 1 + scores.iter().filter(|&&other| other > score).count(),
    };
    camp.finish(session.0, &scores.iter().map(place).collect::<Vec<_>>());
}

/// A refusal is as good an outcome as any here.
fn meddle(camp: &mut Camp, count: usize) {
    let rounds = &camp.contest(0).rounds;
    let sittings = rounds.iter().flat_map(Round::sittings);
    let sessions: Vec<_> = sittings.map(|sitting| sitting.session).collect();
    let session = sessions.choose(&mut camp.random).copied();
    let child = EntrantId(camp.random.random_range(0..count as i64 + 2));
    match (camp.random.random_range(0..40), session) {
        (0..8, _) => _ = camp.withdraw(&[child]),
        (8..13, _) => _ = camp.enter(None, &[child]),
        (13..15, _) => _ = camp.enter(Some("Game"), &[child]),
        (15..19, _) => _ = camp.again(),
        (19..23, Some(session)) => {
            let table: Vec<EntrantId> = camp.sitting(session.0).children().collect();
            let staying = camp.random.random_range(0..2);
            _ = camp.withdraw(&table[staying..]);
            camp.mark(session.0, Abandoned);
        }
        (23..27, Some(session)) => camp.mark(session.0, Open),
        (27..30, Some(session)) => camp.mark(session.0, Abandoned),
        (30..33, Some(session)) => camp.mark(session.0, Deleted),
        (33..39, Some(session)) => finish_somehow(camp, session),
        (39, _) if !camp.standing().is_finished() => camp.end(),
        _ => {}
    }
}

/// Returns false when there is nothing left to do.
fn do_as_told(camp: &mut Camp) -> bool {
    let mut standings = standings(&camp.events);
    let NextUp::CarryOn { event } = standings.next_up else {
        assert!(camp.next().is_err());
        return false;
    };
    let standing = standings.events.remove(event);
    assert_eq!(standing.podium, Podium::default());
    match standing.stage {
        Stage::Playing(tables) => {
            assert!(camp.next().is_err());
            for table in tables {
                if table.playing.len() < 2 {
                    camp.mark(table.session.0, Abandoned);
                } else {
                    finish_somehow(camp, table.session);
                }
            }
        }
        Stage::ToReplay => {
            let Step::Replays(replays) = camp.next().unwrap().step else {
                panic!("nothing was opened again");
            };
            assert!(!replays.is_empty() && replays.iter().all(|replay| replay.children.len() >= 2));
        }
        Stage::ToDeal(_) => check_deal(camp, event),
        Stage::Finished => panic!("told to carry on with a finished event"),
    }
    true
}

fn check_deal(camp: &mut Camp, event: usize) {
    let contest = camp.contest(event).clone();
    let mut due = contest.playing();
    let position = contest.rounds.len();
    let league_rounds = plain_count::league_rounds(&contest);
    if position > 0 && position == league_rounds {
        due.retain(|&child| plain_count::is_a_leader(&contest, child));
    }
    if let Some(latest) = contest.rounds.last().filter(|_| position > league_rounds) {
        due.retain(|&child| plain_count::goes_through(&contest, child));
        assert!(due.len() < latest.children().collect::<HashSet<_>>().len());
    }
    let deal = camp.dealt();
    let mut dealt = [deal.tables.concat(), deal.byes.clone()].concat();
    dealt.sort();
    due.sort();
    assert_eq!(dealt, due);
    let allowed = contest.shape.fewest.min(due.len())..=contest.shape.most;
    assert!(deal.tables.iter().all(|table| allowed.contains(&table.len())));
    let byes = if position < league_rounds {
        due.len() % 2
    } else {
        due.len().next_power_of_two() - due.len()
    };
    assert_eq!(deal.byes.len(), usize::from(contest.shape.exact) * byes);
}

fn run(shape: Shape, format: Format, count: usize, seed: u64) {
    let mut camp = Camp::seeded(shape, format, count, seed);
    camp.contest(0).has_final = shape.has_winner && camp.random.random_bool(0.4);
    camp.contest(0).size = *[None, None, Some(2), Some(3)].choose(&mut camp.random).unwrap();
    let entrants = camp.contest(0).entrants.iter_mut();
    for (entrant, cabin) in entrants.zip(["1", "2", "2"].repeat(15)) {
        entrant.group = Some(Group::new(cabin));
    }
    for _ in 0..camp.random.random_range(0..12) {
        do_as_told(&mut camp);
        for _ in 0..camp.random.random_range(0..3) {
            meddle(&mut camp, count);
        }
    }
    assert!((0..200).any(|_| !do_as_told(&mut camp)), "seed {seed} is stuck");

    let standing = camp.standing();
    for round in &standing.rounds {
        let seated = round.tables.iter().flat_map(TableStanding::children);
        let mut seen = HashSet::new();
        assert!(seated.chain(round.byes.clone()).all(|child| seen.insert(child)), "seed {seed}");
    }
    let expected = plain_count::medals(camp.contest(0));
    assert_eq!(medalists(&standing.podium), expected, "seed {seed}");
}

fn run_all(format: impl Fn(usize) -> Format) {
    // Dead ends gather where children are few, so those counts come round again and again.
    let counts = (2..=60).chain((2..=7).cycle().take(120));
    for (turn, count) in counts.enumerate() {
        for (game, shape) in SIX_GAMES.into_iter().enumerate() {
            let seed = turn * SIX_GAMES.len() + game;
            run(shape, format(seed), count, seed as u64);
        }
    }
}

#[test]
fn a_league_is_never_stuck() {
    run_all(|seed| league(1 + seed % 5));
}

#[test]
fn a_knockout_is_never_stuck() {
    run_all(|_| Format::Knockout);
}

//! Who meets whom in a league.

use std::collections::HashSet;

use super::camp::*;

fn play_round(camp: &mut Camp) -> Deal {
    let deal = camp.dealt();
    for table in &mut camp.contest(0).rounds.last_mut().unwrap().tables {
        table.first.status = SessionStatus::Finished;
        table.first.has_winner = true;
    }
    deal
}

/// How many times a pair sat together who had done so before.
fn repeats(deals: &[Deal]) -> usize {
    let mut pairs = Vec::new();
    for table in deals.iter().flat_map(|deal| &deal.tables) {
        for (seat, one) in table.iter().enumerate() {
            pairs.extend(table[..seat].iter().map(|other| (one.min(other), one.max(other))));
        }
    }
    pairs.len() - pairs.iter().collect::<HashSet<_>>().len()
}

#[test]
fn in_twos_no_pair_meets_again_and_byes_go_round() {
    for count in 2..=30 {
        let mut camp = Camp::of(CURLING, league(count + 3), count);
        let deals: Vec<Deal> = (0..count + 3).map(|_| play_round(&mut camp)).collect();
        assert!(deals.iter().all(|deal| deal.tables.len() == count / 2));
        assert_eq!(repeats(&deals[..count - 1]), 0, "{count} children");
        if count % 2 == 1 {
            for turn in deals.chunks(count) {
                let byes: HashSet<EntrantId> = turn.iter().map(|deal| deal.byes[0]).collect();
                assert_eq!(byes.len(), turn.len(), "{count} children");
            }
        }
    }
}

#[test]
fn in_twos_nobody_starts_three_rounds_running() {
    for count in 2..=30 {
        let mut camp = Camp::of(CURLING, league(2 * count.min(20)), count);
        let starters =
            |deal: Deal| deal.tables.iter().map(|table| table[0]).collect::<HashSet<_>>();
        let rounds: Vec<HashSet<EntrantId>> =
            (0..2 * count.min(20)).map(|_| starters(play_round(&mut camp))).collect();
        for three in rounds.windows(3) {
            let twice = &three[0] & &three[1];
            assert!(twice.is_disjoint(&three[2]), "{count} children");
        }
    }
}

#[test]
fn the_first_seat_and_the_smaller_tables_are_shared_out() {
    for (count, size) in (5..=30)
        .flat_map(|count| [(count, 2), (count, 4)])
        .filter(|(count, size)| *size > 2 || count % 2 == 1)
    {
        let mut camp = Camp::of(PIG, league(8), count);
        camp.contest(0).size = Some(size);
        let mut starts = vec![0; count];
        let mut small_turns = vec![0; count];
        for _ in 0..8 {
            let tables = play_round(&mut camp).tables;
            for table in &tables {
                let had = |child: &EntrantId| starts[child.0 as usize];
                assert!(table.iter().all(|child| had(&table[0]) <= had(child)));
                starts[table[0].0 as usize] += 1;
                table.iter().for_each(|child| {
                    small_turns[child.0 as usize] += usize::from(table.len() < tables[0].len())
                });
            }
            assert!(
                small_turns.iter().max().unwrap() - small_turns.iter().min().unwrap() < 2,
                "{count} children"
            );
        }
    }
}

#[test]
fn dealing_a_round_again_keeps_the_schedule() {
    let mut camp = Camp::of(CURLING, league(9), 10);
    let mut deals = Vec::new();
    for _ in 0..9 {
        camp.dealt();
        let Step::NewRound(deal) = camp.again().unwrap().step else {
            panic!("no round was dealt");
        };
        for table in camp.standing().rounds.last().unwrap().tables.iter() {
            camp.finish_in_order(table.session.0);
        }
        deals.push(deal);
    }
    assert_eq!(repeats(&deals), 0);
}

#[test]
fn larger_tables_repeat_no_more_than_they_must() {
    // Twelve at three tables of four: each new table must take two from one old table.
    let cases =
        [(PIG, 9, 4, 0), (PIG, 12, 2, 3), (PIG, 16, 2, 0), (PIG, 24, 3, 0), (GRID, 60, 3, 0)];
    for (shape, count, rounds, fewest) in cases {
        for seed in 0..10 {
            let mut camp = Camp::seeded(shape, league(rounds), count, seed);
            let deals: Vec<Deal> = (0..rounds).map(|_| play_round(&mut camp)).collect();
            assert_eq!(repeats(&deals), fewest, "{count} children, seed {seed}");
        }
    }
    let mut camp = Camp::of(PIG, league(3), 13);
    camp.contest(0).size = Some(2);
    let deals: Vec<Deal> = (0..3).map(|_| play_round(&mut camp)).collect();
    assert_eq!(repeats(&deals), 0);
}

#[test]
fn after_an_arrival_pairs_are_still_new_and_the_newcomer_plays() {
    for seed in 0..20 {
        let mut camp = Camp::seeded(CURLING, league(5), 10, seed);
        let mut deals = vec![play_round(&mut camp), play_round(&mut camp)];
        camp.enter(None, &children("K")).unwrap();
        deals.extend((0..3).map(|_| play_round(&mut camp)));
        assert_eq!(repeats(&deals), 0);
        let byes: HashSet<EntrantId> = deals.iter().flat_map(|deal| deal.byes.clone()).collect();
        assert_eq!(byes.len(), 3);
        assert!(!byes.contains(&EntrantId(10)));
    }
}

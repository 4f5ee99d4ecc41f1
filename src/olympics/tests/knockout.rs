use SessionStatus::{Abandoned, Deleted};

use super::camp::*;
use crate::ids::SessionId;

fn knockout(shape: Shape, count: usize) -> Camp {
    Camp::of(shape, Format::Knockout, count)
}

#[test]
fn the_best_placed_who_are_not_withdrawn_go_through() {
    let mut camp = knockout(PIG, 10);
    camp.play("ABC DEF GHI", "J");
    camp.finish(2, &[1, 1, 3]);
    camp.finish(3, &[1, 0, 0]);
    assert_eq!(camp.to_deal(), "ADEGJ");
    camp.withdraw(&children("AGJ")).unwrap();
    assert_eq!(camp.to_deal(), "BDEHI");
}

#[test]
fn a_level_table_is_played_again() {
    let mut camp = knockout(CURLING, 2);
    camp.deal("AB", "");
    camp.finish(1, &[1, 1]);
    assert_eq!(camp.standing().stage, Stage::ToReplay);
    camp.next().unwrap();
    // A started the first go, so B has the first seat now.
    camp.finish(2, &[1, 2]);
    assert_eq!(camp.medals(), ["B", "A", ""]);
}

fn grouped(shape: Shape, groups: &str, seed: u64) -> Vec<String> {
    let mut camp = Camp::seeded(shape, Format::Knockout, groups.len(), seed);
    for (entrant, group) in camp.contest(0).entrants.iter_mut().zip(groups.chars()) {
        entrant.group = Some(Group::new(&group.to_string()));
    }
    let groups = children(groups);
    let at = |table: &Vec<EntrantId>| letters(table.iter().map(|child| groups[child.0 as usize]));
    let mut tables: Vec<String> = camp.dealt().tables.iter().map(at).collect();
    tables.sort();
    tables
}

#[test]
fn groups_are_spread_over_the_tables() {
    for seed in 0..20 {
        assert_eq!(grouped(PIG, "AAAAAABBBCCC", seed), ["AABC"; 3]);
        assert_eq!(grouped(CURLING, "AAAABB", seed), ["AB"; 2]);
        assert_eq!(grouped(CURLING, "AAAAAABBBBBB", seed), ["AB"; 4]);
    }
}

#[test]
fn a_bye_goes_to_someone_who_has_had_fewest() {
    for seed in 0..20 {
        let mut camp = Camp::seeded(CURLING, Format::Knockout, 9, seed);
        camp.play("AB CD EF GH", "I");
        camp.play("AC IE", "G");
        assert_eq!(camp.dealt().byes, children("A"));
    }
}

#[test]
fn beaten_semi_finalists_share_the_bronze() {
    let mut camp = knockout(CURLING, 8);
    camp.play("AB CD EF GH", "");
    camp.play("AC EG", "");
    camp.play("EA", "");
    assert_eq!(camp.medals(), ["E", "A", "CG"]);
}

#[test]
fn one_table_and_a_bye_is_not_the_final() {
    let mut camp = knockout(CURLING, 3);
    camp.play("AB", "C");
    assert_eq!(camp.to_deal(), "AC");
    camp.play("CA", "");
    assert_eq!(camp.medals(), ["C", "A", "B"]);
}

#[test]
fn a_tied_final_shares_gold_and_the_next_best_has_silver() {
    let mut camp = knockout(PIG, 4);
    camp.deal("ABCD", "");
    camp.withdraw(&children("A")).unwrap();
    camp.finish(1, &[1, 1, 3, 0]);
    assert_eq!(camp.medals(), ["AB", "C", "D"]);
}

#[test]
fn someone_who_alone_goes_through_got_furthest() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.withdraw(&children("ABC")).unwrap();
    assert_eq!(camp.medals(), ["D", "AC", "B"]);
}

#[test]
fn both_players_of_a_match_may_be_withdrawn() {
    let mut camp = knockout(CURLING, 8);
    camp.play("AB CD EF GH", "");
    camp.play("AC EG", "");
    camp.mark(6, Abandoned);
    camp.withdraw(&children("EG")).unwrap();
    assert_eq!(camp.medals(), ["A", "C", "EG"]);
}

#[test]
fn a_final_that_is_not_played_goes_to_the_one_who_is_left() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.deal("AC", "");
    camp.mark(3, Deleted);
    camp.withdraw(&children("A")).unwrap();
    assert_eq!(camp.medals(), ["C", "A", "BD"]);
}

#[test]
fn someone_who_has_finished_no_table_is_passed_over() {
    let mut camp = knockout(CURLING, 3);
    camp.play("AB", "C");
    camp.withdraw(&children("AB")).unwrap();
    assert_eq!(camp.medals(), ["A", "B", ""]);
}

#[test]
fn a_correction_after_the_draw_is_reported_and_the_round_stands() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.deal("AC", "");
    camp.finish(1, &[2, 1]);
    let correction = Correction {
        round: 0,
        session: SessionId(1),
        went_through: children("A"),
        would_go_through: children("B"),
    };
    assert_eq!(camp.standing().corrections, [correction]);
    camp.finish(3, &[1, 2]);
    assert_eq!(camp.medals(), ["A", "C", "BD"]);
}

#[test]
fn dealing_again_follows_a_correction() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.dealt();
    camp.finish(1, &[2, 1]);
    camp.again().unwrap();
    assert_eq!(letters(camp.standing().rounds[1].tables[0].children()), "BC");
    assert_eq!(camp.standing().corrections, []);
    camp.mark(2, Deleted);
    assert!(matches!(camp.again().unwrap().step, Step::Replays(_)));
}

#[test]
fn a_withdrawal_is_not_a_correction() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.withdraw(&children("A")).unwrap();
    camp.dealt();
    camp.withdraw(&children("C")).unwrap();
    assert_eq!(camp.standing().corrections, []);
}

#[test]
fn ended_early_it_gives_no_medals_even_if_the_final_is_played() {
    let mut camp = knockout(CURLING, 4);
    camp.play("AB CD", "");
    camp.deal("AC", "");
    camp.end();
    camp.finish(3, &[1, 2]);
    assert!(camp.standing().is_finished());
    assert_eq!(camp.medals(), ["", "", ""]);
}

#[test]
fn every_bye_comes_in_the_first_round() {
    for count in 2..=40 {
        let mut camp = knockout(CURLING, count);
        let mut tables = Vec::new();
        while !camp.standing().is_finished() {
            let deal = camp.dealt();
            assert!(tables.is_empty() || deal.byes.is_empty(), "{count} children");
            tables.push(deal.tables.len());
            for table in &camp.standing().rounds.last().unwrap().tables {
                camp.finish_in_order(table.session.0);
            }
        }
        assert!(count != 12 || tables == [4, 4, 2, 1]);
    }
}

#[test]
fn winners_alone_give_bronze_to_semi_finalists_and_not_to_everyone() {
    let mut camp = knockout(CURLING, 4);
    camp.deal("AB CD", "");
    camp.deal("AC", "");
    (1..=3).for_each(|session| camp.finish(session, &[1, 0]));
    assert_eq!(camp.medals(), ["A", "C", "BD"]);

    let mut camp = knockout(PIG, 12);
    camp.deal("ABCD EFGH IJKL", "");
    camp.deal("AEI", "");
    (1..=4).for_each(|session| camp.finish(session, &[1, 0, 0, 0]));
    assert_eq!(camp.medals(), ["A", "EI", ""]);
    assert_eq!(camp.standing().podium.withheld, Some((Medal::Bronze, Withheld::NoPlaces)));
}

#[test]
fn a_final_is_among_whole_scores_and_alone_gives_the_medals() {
    let mut camp = Camp::of(CURLING, league(2), 8);
    camp.play("AB CD EF GH", "");
    camp.play("AC EG BD FH", "");
    assert_eq!(camp.medals(), ["AE", "", ""]);
    camp.contest(0).has_final = true;
    camp.withdraw(&children("FG")).unwrap();
    assert_eq!(camp.to_deal(), "ABCE");
    let points = camp.points();
    camp.play("BA CE", "");
    camp.play("CB", "");
    assert_eq!((camp.medals(), camp.points()), (["C", "B", "AE"].map(String::from), points));
    camp.mark(11, SessionStatus::Open);
    camp.end();
    assert_eq!(camp.medals(), ["AE", "", ""]);
}

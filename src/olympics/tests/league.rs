use super::camp::*;

#[test]
fn points_go_by_place_and_a_bye_is_a_win() {
    let mut camp = Camp::of(PIG, league(2), 7);
    camp.play("ABCD EF", "G");
    assert_eq!(camp.points(), "A3 E3 G3 B2 C1 D1 F1");
    let ranks: Vec<usize> = camp.standing().points.iter().map(|row| row.rank).collect();
    assert_eq!(ranks, [1, 1, 1, 4, 5, 5, 5]);
    assert_eq!(camp.medals(), ["", "", ""]);
    assert_eq!(camp.to_deal(), "ABCDEFG");
}

fn medals_after(tables: &str) -> [String; 3] {
    let mut camp = Camp::of(PIG, league(1), tables.replace(' ', "").len());
    camp.play(tables, "");
    camp.medals()
}

#[test]
fn silver_and_bronze_stop_at_half_the_entrants_or_three() {
    assert_eq!(medals_after("ABC"), ["A", "B", "C"]);
    assert_eq!(medals_after("ABCD"), ["A", "B", ""]);
    assert_eq!(medals_after("ABCD EFGH"), ["AE", "BF", ""]);
    assert_eq!(medals_after("ABCD EFG"), ["AE", "", ""]);
}

#[test]
fn gold_is_given_however_many_share_it() {
    let mut camp = Camp::of(PIG, league(1), 4);
    camp.deal("ABCD", "");
    camp.finish(1, &[1, 1, 1, 1]);
    assert_eq!(camp.medals(), ["ABCD", "", ""]);
}

#[test]
fn an_end_leaves_out_an_unfinished_round_for_good() {
    let mut camp = Camp::of(CURLING, league(5), 5);
    camp.play("AB CD", "E");
    camp.deal("DA EC", "B");
    camp.finish_in_order(3);
    camp.end();
    assert_eq!(camp.points(), "A3 C3 E3 B1 D1");
    assert_eq!(camp.medals(), ["AC", "", ""]);
    camp.finish_in_order(4);
    assert_eq!(camp.medals(), ["AC", "", ""]);
    camp.finish(1, &[2, 1]);
    assert_eq!(camp.medals(), ["BC", "", ""]);
    assert!(camp.next().is_err());
}

#[test]
fn a_round_that_counted_at_the_end_goes_on_counting() {
    let mut camp = Camp::of(CURLING, league(3), 4);
    camp.play("AB CD", "");
    camp.end();
    camp.mark(1, SessionStatus::Open);
    assert_eq!(camp.medals(), ["C", "D", ""]);
}

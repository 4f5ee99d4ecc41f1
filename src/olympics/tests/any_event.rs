use SessionStatus::{Abandoned, Deleted, Open};

use super::camp::*;
use crate::ids::SessionId;

#[test]
fn next_takes_the_first_unfinished_event_unless_one_is_named() {
    assert_eq!(standings(&[]).next_up, NextUp::AddEvent);
    let mut camp = Camp::of(PIG, league(1), 3);
    camp.add("Speed Skating", PIG, league(1), 3);
    let named = next(&camp.events, Some("speed-s"), &mut camp.random);
    assert_eq!(named.unwrap().event, 1);
    assert_eq!(camp.next().unwrap().event, 0);
    let refusal = camp.next().unwrap_err();
    assert_eq!(refusal.message, "Game is still being played, at table 1.");
    camp.finish_in_order(1);
    assert_eq!(standings(&camp.events).next_up, NextUp::CarryOn { event: 1 });
    assert_eq!(camp.next().unwrap().event, 1);
    camp.finish_in_order(2);
    assert_eq!(standings(&camp.events).next_up, NextUp::AllFinished);
    assert_eq!(camp.next().unwrap_err().message, "Every event is finished.");
}

#[test]
fn an_event_is_named_by_any_clear_start() {
    let mut camp = Camp::new(0);
    camp.add("Pig 2", PIG, league(1), 2);
    camp.add("Pig", PIG, league(1), 2);
    assert_eq!(find_event(&camp.events, "pig"), Ok(1));
    let message = |typed| find_event(&camp.events, typed).unwrap_err().message;
    assert!(message("p").ends_with("could be Pig 2 or Pig."));
    assert!(message("grid").starts_with("There is no event"));
    assert!(check_name(&camp.events, "PIG").is_err());
    assert!(award_to_replace(&camp.events, "pig").is_err());
    assert_eq!(award_to_replace(&camp.events, "Pi"), Ok(None));
    camp.add("Shadow Tag", PIG, league(1), 2);
    assert_eq!(find_event(&camp.events, "tag"), Ok(2));
}

#[test]
fn only_the_latest_round_holds_things_up() {
    let mut camp = Camp::of(PIG, league(2), 2);
    camp.play("AB", "");
    camp.play("BA", "");
    camp.mark(1, Open);
    assert_eq!(camp.points(), "B3 A1");
    assert_eq!(camp.medals(), ["B", "A", ""]);
}

#[test]
fn a_round_is_dealt_again_only_while_untouched() {
    let mut camp = Camp::of(CURLING, league(3), 4);
    assert!(camp.again().is_err());
    camp.dealt();
    camp.mark(2, Deleted);
    assert!(camp.standing().can_deal_again);
    assert_eq!(camp.again().unwrap().take_back, Some(vec![SessionId(1)]));
    assert_eq!(camp.standing().rounds.len(), 1);
    camp.sitting(4).has_entry = true;
    let refusal = camp.again().unwrap_err();
    assert_eq!(refusal.message, "Round 1 of Game has begun, so it cannot be dealt again.");
}

#[test]
fn undecided_tables_earn_nothing_and_are_opened_again_less_the_withdrawn() {
    let mut camp = Camp::of(PIG, league(2), 9);
    camp.deal("ABC DE FG HI", "");
    camp.mark(1, Abandoned);
    camp.mark(2, Deleted);
    camp.finish(3, &[0, 0]);
    camp.finish(4, &[2, 1]);
    camp.withdraw(&children("B")).unwrap();
    assert_eq!(camp.points(), "I3 H1 A0 B0 C0 D0 E0 F0 G0");
    let replays = [(0, "CA"), (1, "ED"), (2, "GF")]
        .map(|(table, who)| Replay { table, children: children(who) });
    assert_eq!(camp.next().unwrap().step, Step::Replays(replays.to_vec()));
    camp.finish(1, &[1, 2, 3]);
    camp.finish(5, &[1, 2]);
    assert_eq!(camp.standing().rounds[0].tables[0].session, SessionId(5));
    assert_eq!(camp.points(), "C3 I3 A1 H1 B0 D0 E0 F0 G0");
}

#[test]
fn one_left_at_an_undecided_table_has_a_bye_from_then_on() {
    let mut camp = Camp::of(CURLING, league(2), 4);
    camp.play("AB CD", "");
    camp.mark(1, Abandoned);
    camp.withdraw(&children("A")).unwrap();
    assert_eq!(camp.points(), "C3 D1 A0 B0");
    let deal = camp.dealt();
    assert_ne!(deal.byes, children("B"));
    assert_eq!(camp.standing().rounds[0].byes, children("B"));
    camp.enter(None, &children("A")).unwrap();
    camp.withdraw(&children("B")).unwrap();
    assert!(camp.points().contains("B3"));
}

#[test]
fn a_last_table_with_one_left_finishes_the_event_at_once() {
    let mut camp = Camp::of(CURLING, league(1), 4);
    camp.play("AB CD", "");
    camp.mark(1, Abandoned);
    camp.withdraw(&children("A")).unwrap();
    assert_eq!(camp.points(), "B3 C3 D1 A0");
    // B has finished no table.
    assert_eq!(camp.medals(), ["C", "D", ""]);
}

#[test]
fn a_child_who_won_and_went_home_keeps_the_medal() {
    let mut camp = Camp::of(PIG, league(2), 3);
    camp.play("ABC", "");
    camp.deal("ABC", "");
    let changes = camp.withdraw(&children("A")).unwrap();
    let seated = OpenTable {
        number: 1,
        session: SessionId(2),
        playing: children("BC"),
        withdrawn: children("A"),
    };
    assert_eq!(changes[0].open_tables, [seated]);
    assert!(camp.withdraw(&children("A")).is_err());
    camp.finish(2, &[1, 2, 0]);
    assert_eq!(camp.medals(), ["A", "B", "C"]);
    assert!(camp.withdraw(&children("B")).is_err());
}

#[test]
fn those_left_play_however_few_until_there_are_not_two() {
    let mut camp = Camp::of(GRID, league(3), 4);
    camp.withdraw(&children("CD")).unwrap();
    assert_eq!(letters(camp.dealt().tables.concat()), "AB");
    camp.withdraw(&children("B")).unwrap();
    assert!(!camp.standing().is_finished());
    camp.finish_in_order(1);
    assert!(camp.standing().is_finished());
    assert!(camp.enter(None, &children("B")).is_err());
    camp.enter(Some("game"), &children("B")).unwrap();
    assert_eq!(camp.to_deal(), "AB");
}

#[test]
fn an_event_keeps_to_its_limits() {
    let allows = |shape, size, rounds, count| {
        let entrants = (0..count).map(|id| entrant(EntrantId(id), None)).collect();
        Contest::new(shape, size, league(rounds), entrants).is_ok()
    };
    assert!(allows(PIG, None, 50, 2000) && allows(GRID, None, 1, 2));
    assert!(!allows(PIG, None, 3, 1) && !allows(PIG, None, 3, 2001));
    assert!(!allows(PIG, None, 0, 8) && !allows(PIG, None, 51, 8));
    assert!(!allows(CURLING, Some(4), 3, 8));
    let mut full = Camp::of(PIG, league(3), 2000);
    assert!(full.enter(None, &[EntrantId(2000)]).is_err());
}

#[test]
fn places_are_counted_among_those_dealt() {
    let mut camp = Camp::of(PIG, league(1), 7);
    camp.deal("ABCD EFG", "");
    // A late joiner came first at each table.
    camp.finish(1, &[2, 2, 4, 0]);
    camp.finish(2, &[0, 4, 2]);
    assert_eq!(camp.points(), "A3 B3 G3 F2 C1 D1 E1");
}

#[test]
fn shadow_tag_is_one_round_with_no_medals_and_is_never_undecided() {
    for format in [league(3), Format::Knockout] {
        let mut camp = Camp::of(SHADOW_TAG, format, 9);
        assert_eq!(camp.dealt().tables.len(), 1);
        assert!(!camp.standing().is_finished());
        camp.mark(1, Abandoned);
        assert!(camp.standing().is_finished());
        assert_eq!(camp.medals(), ["", "", ""]);
    }
}

#[test]
fn a_late_arrival_enters_leagues_with_a_round_to_come_and_undealt_knockouts() {
    let mut camp = Camp::of(PIG, league(2), 2);
    camp.deal("AB", "");
    camp.add("Last round", PIG, league(1), 2);
    camp.deal("AB", "");
    camp.add("Dealt", PIG, Format::Knockout, 2);
    camp.deal("AB", "");
    camp.add("Waiting", PIG, Format::Knockout, 2);
    assert!(camp.enter(Some("Dealt"), &children("C")).is_err());
    let changes = camp.enter(None, &children("C")).unwrap();
    assert_eq!(changes.iter().map(|change| change.event).collect::<Vec<_>>(), [0, 3]);
    assert!(camp.enter(None, &children("C")).is_err());
    camp.finish_in_order(1);
    assert_eq!(camp.to_deal(), "ABC");
}

#[test]
fn a_child_listed_twice_counts_once_and_a_stranger_is_dealt_no_more() {
    let mut camp = Camp::of(PIG, league(2), 3);
    camp.contest(0).entrants.push(entrant(EntrantId(0), None));
    camp.play("ABA ZCA", "");
    assert_eq!(camp.points(), "A3 Z3 C2 B1");
    assert_eq!(letters(camp.dealt().tables.concat()), "ABC");
}

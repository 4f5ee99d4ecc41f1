//! A changed ruling leaves the games already played as they were.

use super::{Change, Header, Logged, Participant, Record, Session};
use crate::clock::{EntryTime, Moment};
use crate::games::{Entry, REVISED_PIG, Slot, Starter};
use crate::ids::Uid;

/// Doubles take the first player past the target, and then come these entries.
fn record(rules_version: u32, then: &[&str]) -> Record {
    let time = EntryTime::untimed(Moment { utc: 0, offset: 0 });
    let change = |entry: &&str| {
        Change::Record(Logged {
            entry: Entry::stored(entry),
            time,
            player: Slot(0),
            rolled: false,
        })
    };
    Record {
        header: Header {
            uid: Uid(String::new()),
            game: "pig".to_owned(),
            rules_version,
            house_rules: vec!["target=20".to_owned()],
            seats: 2,
            starter: Starter::FirstSeat,
            start: time,
            live: false,
        },
        participants: [Slot(0), Slot(1)].map(Participant::removed).into(),
        changes: ["roll 5 6", "roll 6 6"]
            .iter()
            .chain(then)
            .map(change)
            .collect(),
    }
}

fn winners(record: Record) -> Vec<usize> {
    let session = Session::replay_by(&REVISED_PIG, record).unwrap();
    session
        .game
        .table()
        .winners
        .iter()
        .map(|seat| seat.0)
        .collect()
}

#[test]
fn each_session_is_played_by_the_version_that_it_stores() {
    assert_eq!(winners(record(2, &[])), [0]);
    assert_eq!(
        winners(record(1, &["roll 1 2", "roll 5 6", "roll 4 6"])),
        [1]
    );
}

#[test]
fn an_old_game_is_corrected_under_its_own_rules() {
    let session = Session::replay_by(&REVISED_PIG, record(1, &["roll 1 2"])).unwrap();
    assert_eq!(session.undo(1).unwrap().0.game.expects(), ["roll"]);
}

#[test]
fn a_version_still_to_come_is_refused() {
    for version in [0, 3] {
        let refusal = Session::replay_by(&REVISED_PIG, record(version, &[])).unwrap_err();
        assert!(refusal.message.contains("does not know version"));
    }
}

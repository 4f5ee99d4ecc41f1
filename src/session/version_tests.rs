//! A session is replayed only by rules of the version that it stores.

use super::{Header, Participant, Record, Session};
use crate::clock::{EntryTime, Moment};
use crate::games::{Slot, Starter};
use crate::ids::Uid;

fn record(rules_version: u32) -> Record {
    Record {
        header: Header {
            uid: Uid(String::new()),
            game: "pig".to_owned(),
            rules_version,
            house_rules: Vec::new(),
            seats: 2,
            starter: Starter::FirstSeat,
            start: EntryTime::untimed(Moment { utc: 0, offset: 0 }),
            first_start: Moment { utc: 0, offset: 0 },
            live: false,
        },
        participants: [Slot(0), Slot(1)].map(Participant::removed).into(),
        changes: Vec::new(),
    }
}

#[test]
fn a_version_still_to_come_is_refused() {
    assert_eq!(Session::replay(record(1)).unwrap().game.setup.version, 1);
    for version in [0, 2] {
        let refusal = Session::replay(record(version)).unwrap_err();
        assert!(refusal.message.contains("does not know version"));
    }
}

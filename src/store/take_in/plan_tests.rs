//! Seeded properties of the rule in `plan`, with no database.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::holdings::{HeldFact, HeldSession, Holdings};
use super::plan::{Plan, SessionPlan, plan};
use super::source::Source;
use crate::ids::{SessionId, Uid};
use crate::store::facts::{Field, Key, Stamp, fields};
use crate::store::tables::notes::Note;
use crate::store::tables::tombstones::Tombstone;

const SEEDS: u64 = 300;

const EVERY_SOURCE: [Source; 5] =
    [Source::Sync, Source::Merge, Source::Copy, Source::DamagedStore, Source::Backup];

/// The sources that hold nothing back. With the others, what is held back depends on what came in
/// first.
const TRUSTED_SOURCES: [Source; 3] = [Source::Sync, Source::Copy, Source::DamagedStore];

/// There are few ids, so that any two files have much in common.
fn some_uids(kind: &str, random: &mut StdRng) -> Vec<Uid> {
    (0..4).filter(|_| random.random_bool(0.6)).map(|n| Uid(format!("{kind} {n}"))).collect()
}

/// One stamp is one decision, so it has one value in every file.
fn any_value(field: Field, random: &mut StdRng) -> HeldFact {
    let stamp = Stamp(10 * random.random_range(1..20));
    let json = match field {
        _ if stamp.0 % 3 == 0 => "null".to_owned(),
        Field::Name | Field::Group => format!("\"Text {}\"", stamp.0),
        _ => "true".to_owned(),
    };
    HeldFact { stamp, json }
}

fn any_file(random: &mut StdRng) -> Holdings {
    let mut file = Holdings::default();
    let mut keys = Vec::new();
    for uid in some_uids("camper", random) {
        keys.extend([fields::NAME.of(&uid).0, fields::GROUP.of(&uid).0]);
        file.campers.insert(uid);
    }
    for (number, uid) in (1..).zip(some_uids("session", random)) {
        let id = SessionId(number);
        let is_deleted = random.random_bool(0.2);
        keys.push(fields::DELETED_LOG.of_item(&uid, "a hash").0);
        let note = Uid(format!("note in {}", uid.0));
        keys.push(fields::DELETED.of(&note).0);
        let position = Stamp(random.random_range(1..9));
        let text = "Windy".to_owned();
        file.notes.insert(note.clone(), Note { uid: note, session: id, text, position });
        file.sessions.insert(
            uid,
            HeldSession {
                id,
                position,
                start: crate::clock::Moment { utc: 0, offset: 0 },
                is_deleted,
                has_entries: false,
                setup: Default::default(),
                log: Default::default(),
            },
        );
    }
    for key in keys {
        let fact = any_value(key.field, random);
        if random.random_bool(0.8) {
            file.latest_stamp = file.latest_stamp.max(fact.stamp);
            file.facts.insert(key, fact);
        }
    }
    for uid in some_uids("camper", random).into_iter().take(1) {
        let clues = [None, Some(format!("hash of {}", uid.0))].choose(random).unwrap().clone();
        file.tombstones.insert(uid.clone(), Tombstone { uid, stamp: Stamp(1), clues });
    }
    file
}

/// Does to the holdings what `apply` does to the tables.
fn taking_in(ours: &Holdings, theirs: &Holdings, source: Source) -> Holdings {
    let plan = plan(ours, theirs, source).unwrap();
    let mut file = ours.clone();
    file.latest_stamp = file.latest_stamp.max(plan.latest_stamp);
    for fact in plan.facts {
        if fact.key.field == Field::Name {
            file.campers.insert(fact.key.subject.clone());
        }
        file.facts.insert(fact.key, HeldFact { stamp: fact.stamp, json: fact.value.to_string() });
    }
    for tombstone in plan.tombstones {
        file.tombstones.insert(tombstone.uid.clone(), tombstone);
    }
    for (uid, session) in plan.sessions {
        if let SessionPlan::Add { theirs, number } = session {
            let last = file.sessions.values().map(|session| session.id.0).max().unwrap_or(0);
            let id = number.unwrap_or(SessionId(last + 1));
            assert!(file.sessions.values().all(|session| session.id != id), "{id} is taken");
            file.sessions.insert(uid, HeldSession { id, ..theirs });
        }
    }
    for note in plan.new_notes.into_iter().chain(plan.earlier_notes) {
        file.notes.insert(note.uid.clone(), note);
    }
    file
}

/// All but the sessions' numbers, which are each file's own.
fn contents(file: &Holdings) -> String {
    let sessions: Vec<_> = file.sessions.keys().collect();
    let notes: Vec<_> = file.notes.values().map(|note| (&note.uid, note.position)).collect();
    format!("{:#?}", (&file.facts, &file.tombstones, sessions, notes, file.latest_stamp))
}

fn for_three_files(test: impl Fn([Holdings; 3])) {
    for seed in 0..SEEDS {
        println!("Seed {seed}");
        let mut random = StdRng::seed_from_u64(seed);
        test([(); 3].map(|()| any_file(&mut random)));
    }
}

fn writes_nothing(plan: &Plan) -> bool {
    let adds_a_session = |(_, session): &(Uid, _)| matches!(session, SessionPlan::Add { .. });
    plan.facts.is_empty()
        && plan.tombstones.is_empty()
        && plan.new_notes.is_empty()
        && plan.earlier_notes.is_empty()
        && !plan.sessions.iter().any(adds_a_session)
}

#[test]
fn the_order_of_two_files_makes_no_difference() {
    for_three_files(|[ours, one, other]| {
        for source in TRUSTED_SOURCES {
            let one_first = taking_in(&taking_in(&ours, &one, source), &other, source);
            let other_first = taking_in(&taking_in(&ours, &other, source), &one, source);
            assert_eq!(contents(&one_first), contents(&other_first), "{source:?}");
        }
    });
}

#[test]
fn it_makes_no_difference_which_file_takes_in_the_other() {
    for_three_files(|[one, other, _]| {
        let here = taking_in(&one, &other, Source::Sync);
        let there = taking_in(&other, &one, Source::Sync);
        assert_eq!(contents(&here), contents(&there));
    });
}

#[test]
fn taking_a_file_in_again_writes_nothing() {
    for_three_files(|[ours, theirs, _]| {
        for source in EVERY_SOURCE {
            let once = taking_in(&ours, &theirs, source);
            assert!(writes_nothing(&plan(&once, &theirs, source).unwrap()), "{source:?}");
        }
    });
}

#[test]
fn a_merge_brings_no_deletion_or_removal_of_what_is_here() {
    for_three_files(|[ours, theirs, _]| {
        let merged = taking_in(&ours, &theirs, Source::Merge);
        let is_set = |file: &Holdings, key: &Key| file.facts.get(key).is_some_and(HeldFact::is_set);
        for uid in &ours.campers {
            assert_eq!(merged.tombstones.contains_key(uid), ours.tombstones.contains_key(uid));
        }
        for key in merged.facts.keys().filter(|key| ours.shows(&key.subject)) {
            if matches!(key.field, Field::Deleted | Field::DeletedLog) {
                assert!(is_set(&ours, key) || !is_set(&merged, key), "{key:?}");
            }
        }
    });
}

/// Two laptops that upgraded one file give its facts the same stamps.
#[test]
fn after_a_tie_the_laptop_that_saw_it_first_has_its_way_on_both() {
    let key = fields::GROUP.of(&Uid("Ana".to_owned())).0;
    let [one, other] = ["\"Otters\"", "\"Bears\""].map(|group| {
        let fact = HeldFact { stamp: Stamp(1), json: group.to_owned() };
        Holdings { facts: [(key.clone(), fact)].into(), ..Holdings::default() }
    });

    let one = taking_in(&one, &other, Source::Sync);
    let other = taking_in(&other, &one, Source::Sync);

    assert_eq!(one.facts[&key].json, "\"Otters\"");
    assert_eq!(other.facts, one.facts);
}

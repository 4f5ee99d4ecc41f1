//! `--at`, untimed entries and time zones.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

/// Windows has no TZ variable, so there the offset is the computer's own.
#[track_caller]
fn is_at(entry: &Value, on_the_wall: &str, offset_in_new_york: &str) {
    let (time, offset) = entry["at"].as_str().unwrap().split_at(on_the_wall.len());
    assert_eq!(time, on_the_wall);
    if cfg!(unix) {
        assert_eq!(offset, offset_in_new_york);
    }
}

#[test]
fn a_bare_time_is_on_the_day_of_the_entry_before_and_a_fix_keeps_it() {
    let camp = Camp::after(
        "new pig Ana Ben --at 2026-07-06 2:00; 36 --at 2:05; 45; 23 --at 2:06pm; fix 1 46",
    );
    let log = camp.json("log");
    is_at(&log[0], "2026-07-06T14:05:00", "-04:00");
    assert_eq!(pick(&log, "at")[1], Value::Null);
    is_at(&log[2], "2026-07-06T14:06:00", "-04:00");
    assert_eq!(log.as_array().unwrap().len(), 3);
    says(&camp.fails(1, "stop --at 14:05"), "earlier than the entry before");
    says(&camp.fails(1, "fix 1 --at 14:07"), "later than the entry after");
    assert_eq!(camp.json("summary")["seconds"], 360);
    camp.ok("stop");
    assert_eq!(camp.json("summary")["seconds"], Value::Null);
    says(&camp.ok("summary"), "length unknown");
}

#[test]
fn a_clock_that_has_stepped_back_never_blocks_play_and_leaves_the_length_unknown() {
    let camp = Camp::after("new pig Ana Ben");
    camp.tamper("UPDATE sessions SET utc = utc + 9000, log_utc = log_utc + 9000");
    camp.play("36; s");
    assert_eq!(pick(&camp.json("log"), "at"), json!([null, null]));
    assert_eq!(camp.json("summary")["seconds"], Value::Null);
}

#[test]
fn ending_shadow_tag_after_an_hours_silence_says_how_to_fix_the_time() {
    let camp = Camp::after(
        "new tag Ana Ben Cy Dee --at 2026-07-06 14:00; go --at 14:00; tag Ben --at 14:05",
    );
    says(&camp.ok("end --at 17:00"), "fix 3 end --at");
    assert_eq!(
        pick(&camp.json("fix 3 end --at 14:06"), "players.seconds_as_it"),
        json!([300, 60, 0, 0])
    );
}

#[test]
fn a_day_that_reads_two_ways_is_refused() {
    says(&Camp::new().fails(2, "history --on 7/6"), "2026-07-06");
}

// Windows has no TZ variable.
#[cfg(unix)]
#[test]
fn the_hours_when_the_clocks_change() {
    let camp = Camp::after("new pig Ana Ben --at 2026-11-01T01:30; 36 --at 01:50; 45 --at 01:10");
    assert_eq!(camp.json("history")[0]["started"], "2026-11-01T01:30:00-04:00");
    assert_eq!(camp.json("log")[1]["at"], "2026-11-01T01:10:00-05:00");
    says(&camp.fails(2, "new pig Ana Ben --at 2026-03-08T02:30"), "clocks went forward");
}

#[test]
fn a_time_in_the_future_is_remarked_on() {
    let camp = Camp::after("new pig Ana Ben; 36");
    says(&camp.ok("roll 3 4 --at 2999-01-01T10:00"), "is still to come");
}

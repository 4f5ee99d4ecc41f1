//! For the seeded tests: any command at all, and all that a camp shows.

use serde_json::Value;

use crate::camp::{Camp, pick};
use crate::children::Luck;

pub fn one_of<'a, T>(luck: &mut Luck, items: &'a [T]) -> &'a T {
    &items[luck.below(items.len() as u64) as usize]
}

/// Takes out what is each file's own.
fn without_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_numbers),
        Value::Object(fields) => {
            fields.retain(|key, _| {
                !["session", "next", "olympics", "corrections"].contains(&key.as_str())
            });
            fields.values_mut().for_each(without_numbers);
        }
        _ => {}
    }
}

pub fn sessions(camp: &Camp) -> Vec<u64> {
    serde_json::from_value(pick(&camp.json("history --all"), "session")).unwrap()
}

pub fn all_that_shows(camp: &Camp) -> Vec<(String, Value)> {
    let lists = ["players --all", "history --all", "stats", "stats --by group", "records"];
    let mut commands = Vec::from(lists.map(String::from));
    commands.extend(sessions(camp).iter().map(|id| format!("summary {id}")));
    // It comes last, since it fails if there is none.
    commands.push("olympics".to_owned());
    let mut answers = camp.look_at(&commands);
    assert_eq!(answers.len(), commands.len(), "{:?}", answers.last());

    commands.push("camp".to_owned());
    answers.push(camp.json("camp"));
    answers.iter_mut().for_each(without_numbers);
    let labels = commands.iter().map(|command| command.replace(char::is_numeric, ""));
    labels.zip(answers).collect()
}

#[track_caller]
pub fn assert_same(one: &[(String, Value)], other: &[(String, Value)], story: &str) {
    for (one, other) in one.iter().zip(other) {
        assert!(one == other, "{}:\n{}\n{}\n{story}", one.0, one.1, other.1);
    }
}

/// A command that `revert` can take back, if it is not refused. `tag` is new each time.
pub fn any_operation(camp: &Camp, luck: &mut Luck, names: &[String], tag: u32) -> String {
    let [one, other] = [0, 1].map(|_| format!("'{}'", one_of(luck, names)));
    let id = *one_of(luck, &[sessions(camp), vec![1]].concat());
    let group = one_of(luck, &["Otters", "Bears", "Foxes"]);
    let new = format!(
        "'{} Lake{}'",
        one_of(luck, &["Uma", "Vic"]),
        one_of(luck, &["a", "b", "c", "d", "e"])
    );
    match luck.below(26) {
        0 => format!("players add {new} --group {group}"),
        1 => {
            camp.write(
                "list.csv",
                format!(
                    "Name,Cabin\n{},{group}\n{},Bears\n",
                    one.replace('\'', ""),
                    new.replace('\'', "")
                ),
            );
            format!("players import list.csv {}", one_of(luck, &["", "--replace --group Bears"]))
        }
        2 => format!("players move {one} --group {group}"),
        3 => format!("players move {one} --group {group} --since 2020-01-01"),
        4 => format!("players rename {one} {new}"),
        5 => format!("players nickname {one} {}", one_of(luck, &["Bug", "Sky", "--none"])),
        6 => format!("players archive {one}"),
        7 => format!("players unarchive {one}"),
        8 | 9 => format!("players merge {one} {other} --yes"),
        10 => format!("reseat {one} {other} --session {id}"),
        11 => format!("redate 2026-07-0{} --session {id}", 1 + luck.below(9)),
        12 => format!("delete {id} --yes"),
        13 => format!("note --delete 1 --session {id}"),
        14 => format!("camp Camp {group}"),
        15 => format!("tables pig --group {group} --anyway"),
        16 => {
            let note = one_of(luck, &["note Hot\n", ""]);
            camp.write(
                "games.txt",
                format!(
                    "new pig {one} {new} --at 2026-06-01 10:00\n{}{note}",
                    "12\n".repeat(tag as usize % 4 + 1)
                ),
            );
            "import games.txt".to_owned()
        }
        17 => format!("olympics new Week {tag}"),
        18 => format!("olympics add {} --rounds 2", one_of(luck, &["pig", "grid"])),
        19 => "olympics next".to_owned(),
        20 => "olympics next --again".to_owned(),
        21 => format!("olympics withdraw {one}"),
        22 => format!("olympics enter {one}"),
        23 => format!("olympics award Relay --gold {one}"),
        24 => one_of(luck, &["olympics end --yes", "olympics final pig"]).to_string(),
        _ => format!("olympics drop {} --yes", one_of(luck, &["pig", "relay"])),
    }
}

/// How many times to repeat a trial that starts several processes. Wine is slow to start a process, so
/// `.ci/windows` sets `SCOREPAD_FEWER_ROUNDS`.
pub fn rounds(usual: usize) -> usize {
    if std::env::var_os("SCOREPAD_FEWER_ROUNDS").is_some() { usual.div_ceil(5) } else { usual }
}

/// How many seeds to try. `SCOREPAD_SEEDS` asks for a longer run.
pub fn seeds(usual: u64) -> std::ops::RangeInclusive<u64> {
    1..=std::env::var("SCOREPAD_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

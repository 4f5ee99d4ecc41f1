//! `revert`, `sync`, `restore` and the day's safety copy, on the stores of 1,000 and 10,000 sessions.

use std::cell::Cell;
use std::process::Command;

use crate::camp::Camp;
use crate::{compare, peak_memory, time};

pub fn measure(camp: &Camp) {
    let on = |store: u32, command: &str| camp.command(&format!("{command} --db {store}.db"));
    let remove = |start: &str| {
        let old = camp.files().into_iter().filter(|name| name.starts_with(start));
        old.for_each(|name| std::fs::remove_file(camp.path(&name)).unwrap());
    };
    let entry = || on(10_000, "roll 1 2");
    time(on(10_000, "new pig Kid001 Kid002 Kid003 Kid004"));
    for (what, slip) in
        [("a rename", "players rename Kid100 Kit"), ("a delete", "delete 5000 --yes")]
    {
        let revert = || {
            time(on(10_000, slip));
            on(10_000, "revert --yes")
        };
        compare(&format!("revert of {what}, against one entry"), 3.0, 25, [&revert, &entry]);
    }

    let day = Cell::new(0);
    let first_entry = || {
        let is_todays = |name: &String| name.starts_with("10000.db.2") && !name.contains(".2020-");
        for name in camp.files().into_iter().filter(is_todays) {
            let past = format!("10000.db.2020-01-{:02}.bak", day.replace(day.get() + 1) + 1);
            std::fs::rename(camp.path(&name), camp.path(&past)).unwrap();
        }
        entry()
    };
    let shell = || {
        remove("copy.db");
        let mut shell = camp.program("sqlite3");
        shell.args([
            "10000.db",
            "VACUUM INTO 'copy.db'",
            ".open copy.db",
            "PRAGMA integrity_check; PRAGMA foreign_key_check",
        ]);
        shell
    };
    if shell().output().is_ok() {
        // From then on each day's copy takes the place of the oldest.
        (0..7).for_each(|_| _ = time(first_entry()));
        compare("The day's first entry, against the sqlite3 shell", 2.0, 7, [&first_entry, &shell]);
    }

    let sync = |store: u32| on(store, &format!("sync stick-{store}.db"));
    let restore = |store: u32| -> Command {
        remove("0.db");
        camp.write("0.db", &camp.read(&format!("{store}.db"))[..50_000]);
        on(0, &format!("restore {store}.db --yes"))
    };
    let first_sync = |store: u32| {
        remove("0.db");
        camp.write("stick.db", camp.read(&format!("stick-{store}.db")));
        on(0, "sync stick.db")
    };
    let backup = || on(10_000, "backup copy.db --yes");
    [1000, 10_000].into_iter().for_each(|store| _ = time(sync(store)));
    compare("A sync with nothing new, against backup", 2.0, 7, [&|| sync(10_000), &backup]);
    // These two zones are never on the same day.
    let is_far_east = Cell::new(true);
    let sync_on_another_day = || {
        let mut sync = sync(10_000);
        sync.env("TZ", if is_far_east.replace(!is_far_east.get()) { "EEE-14" } else { "WWW12" });
        sync
    };
    compare("The same, as the day's first sync", 2.0, 7, [&sync_on_another_day, &backup]);
    compare(
        "Syncing 10,000 sessions, against 1,000",
        12.0,
        3,
        [&|| first_sync(10_000), &|| first_sync(1000)],
    );
    compare(
        "Restoring 10,000 sessions, against 1,000",
        12.0,
        3,
        [&|| restore(10_000), &|| restore(1000)],
    );
    peak_memory(camp, "Peak memory of syncing 10,000 sessions", 150.0, first_sync(10_000));
    peak_memory(
        camp,
        "Peak memory of restore, with eight safety copies",
        150.0,
        on(10_000, "restore --yes"),
    );
}

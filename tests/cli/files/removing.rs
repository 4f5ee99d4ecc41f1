//! A removed child's name is in no file, and nobody else can read the files that have names.

use serde_json::json;

use crate::camp::{Camp, pick, says};

#[track_caller]
pub fn assert_in_no_file(camp: &Camp, word: &str) {
    for name in camp.files().iter().filter(|name| name.starts_with("camp.db")) {
        assert!(!String::from_utf8_lossy(&camp.read(name)).to_lowercase().contains(word), "{name}");
    }
}

fn with_zelda() -> Camp {
    let camp = Camp::new();
    camp.write("list.txt", "Zelda Quux\nAna Silva\nBen Ito\n");
    camp.ok("players import list.txt");
    camp.play("new pig Zelda Ana; note Zelda fell; note zelda quux again; note --delete 2; new pig Ana Ben; note Zelda Quux had an asthma attack; note We played Link; note Quux, Zelda: rash");
    camp
}

#[test]
fn the_name_leaves_the_notes_the_changes_and_every_copy() {
    let camp = with_zelda();
    camp.each("players rename 'Zelda Quux' 'Zelda Quuxx'; revert --yes; players nickname Zelda Zelly; olympics new Zelda Quux Cup; backup camp.db.set-aside-1; backup camp.db.before-delete-1.bak");
    std::fs::create_dir_all(camp.path("scorepad-pages/scorepad-page-1")).unwrap();
    says(&camp.fails(1, "players remove Zelda Quux"), "asthma attack");
    camp.ok("players remove Zelda Quux --yes");
    assert_in_no_file(&camp, "zel");
    assert_eq!(camp.json("summary 2")["notes"], json!(["We played Link"]));
    assert_eq!(camp.json("restore --list").as_array().unwrap().len(), 1);
    assert_eq!(
        camp.path("scorepad-pages/scorepad-page-1").exists(),
        cfg!(any(windows, target_os = "macos"))
    );
    camp.each("revert --list; check");
    camp.write("game.txt", "new pig Zelda Quux, Ana Silva\n");
    says(&camp.fails(1, "import game.txt"), "was removed");
}

#[test]
fn she_comes_back_with_no_list_and_from_no_other_laptop() {
    let camp = with_zelda();
    let other = with_zelda();
    camp.ok("players remove Zelda Quux --yes");
    assert_eq!(pick(&camp.json("players import list.txt"), "passed_over.row"), json!([1]));
    let stick = format!("sync '{}' --yes", other.path("stick.db").display());
    for camp in [&other, &camp, &other] {
        camp.ok(&stick);
    }
    for camp in [&camp, &other] {
        assert_in_no_file(camp, "zel");
        assert_eq!(pick(&camp.json("players"), "name"), json!(["Ana Silva", "Ben Ito"]));
    }
    camp.ok("players add 'Zelda Quux'");
    for camp in [&camp, &other, &camp] {
        camp.ok(&stick);
        says(&camp.ok("players"), "Zelda Quux");
    }
}

fn with_notes_in_another_game(roster: &str, notes: &[&str]) -> Camp {
    let camp = Camp::new();
    camp.each(&format!("players add {roster}; new pig Ana Ben"));
    for note in notes {
        camp.ok(&format!("note \"{note}\""));
    }
    camp
}

#[test]
fn a_note_in_another_game_goes_unless_the_word_is_common_or_another_campers() {
    let notes = ["Kim had an asthma attack", "Ring Mrs Park", "played in the park", "Bug sat out"];
    let camp = with_notes_in_another_game("Kim Park, Kim Lee", &notes);
    camp.ok("players nickname 'Kim Park' Bug");
    let removed = camp.json("players remove 'Kim Park' --yes");
    assert_eq!(removed["notes"], json!([{ "session": 1, "text": notes[0] }]));
    assert_eq!(camp.json("summary 1")["notes"], json!([notes[0], notes[2]]));
}

#[test]
fn a_last_name_that_only_removed_children_share_keeps_no_note() {
    let camp = with_notes_in_another_game("Zelda Quux, Yan Quux", &["Ring Mrs Quux"]);
    camp.each("olympics new Quux Cup; olympics award 'Quux Medal' --gold Ana");
    camp.ok("players remove Zelda Quux, Yan Quux --yes");
    assert_in_no_file(&camp, "quux");
}

#[cfg(unix)]
#[test]
fn the_question_lists_what_will_go_or_be_renamed_and_any_note_can_be_kept() {
    let camp = with_notes_in_another_game("'Zelda Quux'", &["Zelda fell", "We played Zelda tag"]);
    camp.ok("olympics new Zelda Quux Cup");
    let mut terminal = crate::terminal::Terminal::sized(&camp, "players remove Zelda", 50, 200);
    terminal
        .shows("will go: \"Zelda fell\"")
        .shows("\"Zelda Quux Cup\" has the name in it, so it will be renamed");
    terminal.asks("[y/N]").enter("y").shows("Erase all 2").enter("n");
    terminal.shows("Erase \"Zelda fell\"").enter("").shows("Erase \"We played").enter("n");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(camp.json("summary 1")["notes"], json!(["We played Zelda tag"]));
}

#[test]
fn the_list_brings_back_neither_an_old_spelling_nor_one_word_but_a_later_emma_can_come() {
    let camp = Camp::new();
    let added = |list: &str, flags: &str| {
        camp.write("list.csv", format!("Name,Cabin\nBen Ito,Otters\n{list}"));
        pick(&camp.json(&format!("players import list.csv {flags}")), "added.name")
    };
    let list = "Zelda Qux,Otters\nEmma,Otters\n";
    added(list, "");
    camp.each("players rename 'Zelda Qux' 'Zelda Quux'; players move Emma --group Foxes");
    camp.each("players nickname Zelda Zee; players remove Zelda Quux, Emma --yes");
    assert_eq!(added("Zee Quux,Otters\n", ""), json!([]));
    assert_eq!(added(list, ""), json!([]));
    assert_eq!(added(list, "--replace --dry-run"), json!(["Emma"]));
    assert_eq!(added("Emma,Bears\n", ""), json!(["Emma"]));
}

#[test]
fn a_removal_that_was_cut_short_is_found_by_check_and_finished_by_the_next_change() {
    for next in ["new pig Ana Ben", "check --repair"] {
        let camp = with_zelda();
        // No copy can be made while a folder has the name of its draft.
        std::fs::create_dir(camp.path("camp.db.unfinished-copy")).unwrap();
        says(&camp.run("players remove Zelda Quux --yes").out, "still hold the name");
        std::fs::remove_dir(camp.path("camp.db.unfinished-copy")).unwrap();
        says(&camp.fails(1, "check"), "A removal was cut short");
        camp.ok(next);
        assert_in_no_file(&camp, "zel");
        camp.ok("check");
    }
}

#[test]
fn a_child_whose_adding_was_taken_back_can_be_removed() {
    let camp = Camp::new();
    camp.each("players add 'Zelda Quux'; revert --yes; players remove Zelda Quux --yes");
    assert_in_no_file(&camp, "zel");
}

#[test]
fn it_is_refused_while_a_copy_holds_more() {
    let camp = with_zelda();
    std::fs::remove_file(camp.store()).unwrap();
    camp.ok("players add Cy");
    says(&camp.fails(1, "players remove Cy --yes"), "restore`");
}

#[cfg(unix)]
#[test]
fn a_new_store_its_folder_and_its_copies_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let mut camp = Camp::new();
    camp.set("SCOREPAD_DB", camp.path("new/camp.db").display());
    camp.play("new pig Ana Ben; 36");
    camp.each("backup new/week.db");
    let mode = |path: std::path::PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(camp.path("new")), 0o700);
    let modes: Vec<_> =
        camp.path("new").read_dir().unwrap().map(|file| mode(file.unwrap().path())).collect();
    assert_eq!(modes, [0o600; 5]);
}

#[test]
fn a_first_name_with_no_capital_in_another_game_is_never_kept_in_silence() {
    let notes = ["will has asthma", "we will play again"];
    let camp = with_notes_in_another_game("'Will Park'", &notes);
    let removed = camp.json("players remove Will --yes");
    assert_eq!(pick(&removed, "notes.text"), json!(notes));
}

#[test]
#[cfg(unix)]
fn a_terminal_asks_about_each_note_that_may_name_the_child() {
    let notes = ["will has asthma", "we will play again"];
    let camp = with_notes_in_another_game("'Will Park'", &notes);
    let mut terminal = crate::terminal::Terminal::open(&camp, "players remove Will");
    terminal.asks("[y/N]").enter("y").shows("will has asthma").asks("too? [y/N]").enter("y");
    terminal.shows("we will play again").asks("too? [y/N]").enter("").finish();
    assert_eq!(camp.json("summary 1")["notes"], json!([notes[1]]));
}

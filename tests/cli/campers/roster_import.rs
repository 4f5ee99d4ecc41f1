//! `players import`.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};
#[cfg(unix)]
use crate::terminal::Terminal;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters");

fn roster(camp: &Camp) -> Value {
    camp.json("players")
        .as_array()
        .unwrap()
        .iter()
        .map(|camper| json!([camper["name"], camper["group"]]))
        .collect()
}

fn imported(list: &str, flags: &str) -> Value {
    let camp = Camp::new();
    camp.write("list.csv", list);
    camp.ok(&format!("players import list.csv {flags}"));
    roster(&camp)
}

#[test]
fn every_sample_gives_its_names_and_groups_once_and_nothing_else() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(format!("{SAMPLES}/expected.json")).unwrap())
            .unwrap();
    for (file, children) in expected.as_object().unwrap() {
        let camp = Camp::new();
        camp.write(file, std::fs::read(format!("{SAMPLES}/{file}")).unwrap());
        camp.ok(&format!("players import {file}"));
        assert_eq!(camp.json(&format!("players import {file}"))["added"], json!([]), "{file}");
        assert_eq!(&roster(&camp), children, "{file}");
        assert!(!String::from_utf8_lossy(&camp.read("camp.db")).contains("peanuts"));
    }
}

#[test]
fn the_same_list_reads_the_same_however_it_is_laid_out() {
    for list in [
        "Parent Name,Camper Name,Age group,Cabin #\nMaria Silva,Ana Silva,7-9,Otters\nTom List,Ben List,7-9,Bears\n",
        "sep=|\nBUNK | Surname | Name\nOtters | Silva | Ana\nBears. | List | Ben\n",
        "Campers\n\nName, Cabin\n\"Silva, Ana\", \"Otters\"\nName, Cabin\n\"List, Ben\", Bears\nTotal: 2,\n",
        "Camper ID\tfirstName\tlastName\tGuardian first name\tTeam\n1\tAna\tSilva\tMaria\tOtters\n2\tＢｅｎ\tList\tTom\tBears\n",
        "Role,Name,Cabin\nCamper,Ana Silva,Otters\nStaff,Jo,Otters\nCamper,Ben List,Bears\n",
        "Summer 2026\nOtters:\n- Ana Silva\n\nBears:\n- Ben List\n",
    ] {
        assert_eq!(
            imported(list, ""),
            json!([["Ana Silva", "Otters"], ["Ben List", "Bears"]]),
            "{list}"
        );
    }
    for list in [
        "Week 2 list\nAna Silva\nBen List",
        "Silva, Ana\nList, Ben",
        "Name\nSilva, Ana\nList, Ben",
        "1) Ana Silva\n2) Ben List",
    ] {
        assert_eq!(
            imported(list, "--group Foxes"),
            json!([["Ana Silva", "Foxes"], ["Ben List", "Foxes"]]),
            "{list}"
        );
    }
}

#[test]
fn where_it_cannot_tell_it_stores_nothing_and_names_the_flag_that_settles_it() {
    for (list, flag, settled) in [
        ("Ana,Otters\nBen,Bears\n", "--name-column", "--name-column 1 --group-column 2"),
        ("Ana, Otters\nBen, Bears\n", "--name-column", "--name-column A --group-column B"),
        ("Campers\nAna,Otters\nBen,Bears\n", "--name-column", "--name-column 1 --group-column 2"),
        ("Who,Cabin\nAna,Otters\nBen,Bears\n", "--name-column", "--name-column who"),
        ("Name,Cabin,Group\nAna,Otters,1\nBen,Bears,2\n", "--group-column", "--group-column Cabin"),
    ] {
        let camp = Camp::new();
        camp.write("list.csv", list);
        says(&camp.fails(2, "players import list.csv"), flag);
        assert_eq!(roster(&camp), json!([]));
        assert_eq!(imported(list, settled), json!([["Ana", "Otters"], ["Ben", "Bears"]]));
    }
}

#[test]
fn a_half_right_file_is_refused_by_row() {
    for (list, complaint) in [
        ("Name,Cabin\nAna,Otters\n\n,Bears\n", "Row 4: There is a group here, but no name."),
        ("Name,Cabin\nAna,Otters\n12345,Bears\n", "Row 3"),
        ("Name,Cabin\nSilva, Ana,Otters\n", "Row 2: It has more cells"),
        ("Name,Cabin,Notes\nAna,Otters,\"shy\nBen,Bears,\n", "Row 2: A double quote"),
        ("Cabin\nOtters\nBears\n", "which column has the children's names"),
        ("PK\x03\x04 not really a workbook", "not an xlsx workbook"),
    ] {
        let camp = Camp::new();
        camp.write("list.csv", list);
        says(&camp.fails(2, "players import list.csv"), complaint);
        assert_eq!(roster(&camp), json!([]));
    }
}

#[test]
fn namesakes_stay_two_children_from_one_week_to_the_next() {
    assert_eq!(imported("Emma\nemma\n", ""), json!([["Emma (1)", null], ["emma (2)", null]]));
    let camp = Camp::new();
    camp.write("1.csv", "Name,Cabin\nEmma,Otters\nEmma,Bears\nBen,Otters\n");
    camp.write("2.csv", "Name,Cabin\nEmma,Bears\nBEN,bears\n");
    camp.ok("players import 1.csv");
    let second = camp.json("players import 2.csv");
    assert_eq!(
        (pick(&second, "added"), pick(&second, "moved")),
        (json!([]), json!([{"name": "Ben", "group": "Bears", "from": "Otters"}]))
    );
}

#[test]
fn a_namesake_who_changes_cabins_is_moved() {
    let camp = Camp::new();
    for cabin in ["Otters", "Bears"] {
        camp.write("list.csv", format!("Name,Cabin\nEmma,{cabin}\nEmma,Foxes\n"));
        camp.ok("players import list.csv");
    }
    assert_eq!(roster(&camp), json!([["Emma (Bears)", "Bears"], ["Emma (Foxes)", "Foxes"]]));
}

#[test]
fn allergies_phone_numbers_and_staff_are_never_kept() {
    for list in [
        "Otters:\n1. Ana Ruiz (Peanut allergy)\n2. Ben Li - 555-123-4567\n",
        "Name      Cabin     Phone\nAna Ruiz  Otters    555-1234\nBen Li    Otters    555-9876\n",
        "Name,Cabin\nAna Ruiz,Otters\nBen Li (shy),Otters\n\nStaff,Phone\nJo Smith,555-1234\n",
    ] {
        assert_eq!(
            imported(list, ""),
            json!([["Ana Ruiz", "Otters"], ["Ben Li", "Otters"]]),
            "{list}"
        );
    }
    assert_eq!(imported("Ben Li 555-123-4567\n", ""), json!([["Ben Li", null]]));
}

#[test]
fn a_cabin_written_once_covers_its_children() {
    let children = json!([["Ana Ruiz", "Otters"], ["Ben Li", "Otters"], ["Cy Po", "Foxes"]]);
    assert_eq!(imported("Otters\nAna Ruiz\nBen Li\n\nFoxes\nCy Po\n", ""), children);
    let camp = Camp::new();
    camp.write("cabins.xlsx", include_bytes!("../../fixtures/merged-cells.xlsx"));
    camp.ok("players import cabins.xlsx");
    assert_eq!(roster(&camp), children);
}

#[test]
fn a_former_spelling_finds_the_child() {
    for mend in [
        "players rename Sliva 'Ana Silva'",
        "players add 'Ana Silva' --group Otters; players merge 'Ana Sliva' 'Ana Silva' --yes",
    ] {
        let camp = Camp::new();
        camp.write("list.csv", "Name,Cabin\nAna Sliva,Otters\nBen Ito,Otters\n");
        camp.ok("players import list.csv");
        camp.each(mend);
        camp.ok("players import list.csv --replace");
        assert_eq!(roster(&camp), json!([["Ana Silva", "Otters"], ["Ben Ito", "Otters"]]));
    }
}

#[test]
fn a_list_leaves_off_a_nickname_that_was_cleared() {
    let camp = Camp::new();
    let other = Camp::new();
    let nicknames = |camp: &Camp| {
        camp.write("list.csv", "Name,Goes by\nAna Silva,Shorty\nRobert Ito,Bob\n");
        camp.ok("players import list.csv");
        pick(&camp.json("players"), "nickname")
    };
    camp.ok("players add 'Ana Silva' 'Robert Ito'");
    assert_eq!(nicknames(&camp), json!(["Shorty", "Bob"]));
    // Taking the list back is no decision about its nicknames.
    camp.ok("revert --yes");
    assert_eq!(nicknames(&camp), json!(["Shorty", "Bob"]));
    camp.ok("players nickname Ana --none");
    assert_eq!(nicknames(&camp), json!([null, "Bob"]));
    other.ok(&format!("merge '{}'", camp.store().display()));
    assert_eq!(nicknames(&other), json!([null, "Bob"]));
    camp.ok("check");
}

fn in_week_two() -> Camp {
    let camp = Camp::new();
    camp.write("1.csv", "Name,Cabin\nEmma,Otters\nAna,Otters\nBen,Bears\nCy,Foxes\n");
    camp.write("2.csv", "Name,Cabin\nEmma,Bears\nDee,Otters\n");
    camp.ok("players import 1.csv");
    camp
}

#[test]
fn a_list_that_lacks_most_children_moves_no_single_name() {
    let camp = in_week_two();
    camp.write("3.csv", "Name,Cabin\nEmma,Owls\nFlo,Owls\nGus,Owls\n");
    camp.ok("players add Hal --group Otters");
    says(&camp.ok("players import 3.csv"), "0 moved");
    let camp = in_week_two();
    let said = camp.ok("players import 2.csv");
    says(&said, "leaves out 3 campers");
    says(&said, "0 moved");
    camp.ok("players import 2.csv --replace");
    assert_eq!(roster(&camp), json!([["Dee", "Otters"], ["Emma (Bears)", "Bears"]]));
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_about_a_new_week_and_shown_every_name() {
    let camp = in_week_two();
    let mut terminal = Terminal::open(&camp, "players import 2.csv");
    terminal.shows("a new week").asks("[Y/n]").enter("y");
    terminal.shows("nobody in Foxes").asks("[y/N]").enter("n");
    assert_eq!(terminal.shows("Bears: Emma (Bears).").asks("[Y/n]").enter("").finish(), 0);
    assert_eq!(
        roster(&camp),
        json!([["Cy", "Foxes"], ["Dee", "Otters"], ["Emma (Bears)", "Bears"]])
    );
}

#[test]
fn with_no_group_it_names_the_headings_that_could_be_one() {
    let camp = Camp::new();
    camp.write("list.csv", "Name,Heat\nAna Silva,Newts\n");
    says(&camp.ok("players import list.csv"), "\"Heat\", name it with --group-column");
    camp.ok("players import list.csv --group-column Heat");
    assert_eq!(roster(&camp), json!([["Ana Silva", "Newts"]]));
}

#[cfg(unix)]
#[test]
fn a_list_that_can_be_read_only_once_outlasts_the_questions() {
    let list = "Name,Cabin\nEmma,Bears\nDee,Otters\n";
    for source in ["pipe", "-"] {
        let camp = in_week_two();
        let mut terminal = if source == "pipe" {
            let pipe = camp.path("pipe");
            assert!(camp.program("mkfifo").arg(&pipe).status().unwrap().success());
            std::thread::spawn(move || std::fs::write(pipe, list));
            Terminal::open(&camp, "players import pipe")
        } else {
            let mut terminal = Terminal::open(&camp, "players import -");
            terminal.paste_and_end_input(list);
            terminal
        };
        terminal.shows("a new week").asks("[Y/n]").enter("y");
        terminal.shows("nobody in Foxes").asks("[y/N]").enter("n");
        assert_eq!(terminal.shows("Is that right?").asks("[Y/n]").enter("").finish(), 0);
        assert_eq!(
            roster(&camp),
            json!([["Cy", "Foxes"], ["Dee", "Otters"], ["Emma (Bears)", "Bears"]])
        );
    }
}

#[cfg(unix)]
#[test]
fn an_import_that_joined_two_names_is_taken_back_a_step_at_a_time() {
    let camp = Camp::new();
    camp.ok("result pig Ana 104 Ben 3");
    camp.write("list.csv", "Name,Cabin\nAna Silva,Otters\n");
    let mut terminal = Terminal::open(&camp, "players import list.csv");
    terminal.shows("Is that right?").enter("y");
    terminal.shows("the same child as").enter("y");
    terminal.shows("`revert --list` has each step").finish();
    says(&camp.ok("revert --yes"), "Made two children again: Ana apart from Ana Silva.");
    camp.ok("revert --yes");
    assert_eq!(roster(&camp), json!([["Ana", null], ["Ben", null]]));
}

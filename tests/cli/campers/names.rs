//! Who is who: names, namesakes, cabins over time, and children who go home.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

fn with_roster(commands: &[&str]) -> Camp {
    let camp = Camp::new();
    for command in commands {
        camp.ok(&format!("players {command}"));
    }
    camp
}

fn liams() -> Camp {
    with_roster(&[
        "add Liam Walsh, Liam Ward, Liam Chen, Ana Benson, Robert Nutter --group Otters",
        "nickname Robert Nutter Bob",
    ])
}

fn names(camp: &Camp, flags: &str) -> Value {
    pick(&camp.json(&format!("players {flags}")), "name")
}

fn import(camp: &Camp, list: &str, flags: &str) -> Value {
    camp.write("list.csv", list);
    camp.json(&format!("players import list.csv {flags}"))
}

fn merge(into: &Camp, from: &Camp) -> Value {
    into.json(&format!("merge '{}'", from.store().display()))
}

#[test]
fn a_child_is_found_the_same_way_in_the_shell_and_on_a_line() {
    let camp = liams();
    for (typed, seated) in [
        ("Liam C bob", json!(["Liam Chen", "Robert Nutter"])),
        ("'liam c.' Liam Wal.", json!(["Liam Chen", "Liam Walsh"])),
        ("Bob N, Liam War.", json!(["Robert Nutter", "Liam Ward"])),
        ("Ana Ben", json!(["Ana Benson", "Ben"])),
        ("Bob Ana Ben.", json!(["Robert Nutter", "Ana Benson", "Ben"])),
    ] {
        assert_eq!(pick(&camp.json(&format!("new pig {typed}")), "players.name"), seated);
        camp.play(&format!("new pig {typed}"));
        assert_eq!(pick(&camp.json("status"), "players.name"), seated);
    }
    says(&camp.fails(2, "new pig Liam W Bob"), "could be Liam Walsh or Liam Ward");
    assert_eq!(camp.json("stats Liam C")["name"], "Liam Chen");
    assert_eq!(camp.json("players move Liam C bob --group Bears")[1]["name"], "Robert Nutter");
    camp.fails(2, "players remove Liam C --yes");
    camp.fails(2, "players merge Bob Ben --yes");
    assert_eq!(camp.json("players").as_array().unwrap().len(), 6);
}

#[test]
fn calls_say_what_children_are_called_and_records_keep_whole_names() {
    let camp = liams();
    camp.play("new tag Liam Walsh, Bob, Ana --anyway; go");
    assert_eq!(camp.json("tag bob")["call"][0], "Liam tags Bob.");
    camp.play("join Liam C; join Liam War.; liam wal.");
    let state = camp.json("status");
    assert_eq!(
        pick(&state, "players.called"),
        json!(["Liam Wal.", "Bob", "Ana", "Liam C", "Liam War."])
    );
    assert_eq!([&state["next"]["player"], &state["board"]["it"]], ["Liam Walsh"; 2]);
    assert_eq!(camp.json("log")[1]["entry"], "tag Robert Nutter");
    assert!(!camp.ok("summary").contains("Bob"));
    assert_eq!(camp.json("players nickname Bob --none")["nickname"], Value::Null);
    assert_eq!(camp.json("status")["players"][1]["called"], "Robert");
}

#[test]
fn a_name_that_may_be_a_child_already_here_is_a_doubt() {
    let camp = Camp::after("new pig Ana Ben; new pig Cy, Cy Okafor");
    let theirs = Camp::after("new pig Ben Ito, Dee");
    let list = "Ana Silva\nCy Okafor\nEli Roy\nEli\n";
    assert_eq!(import(&camp, list, "--dry-run")["doubts"], json!([["Ana", "Ana Silva"]]));
    says(&camp.ok("players import list.csv"), "players merge Ana \"Ana Silva\"");
    assert_eq!(merge(&camp, &theirs)["doubts"], json!([["Ben", "Ben Ito"]]));
    assert_eq!(camp.json("players").as_array().unwrap().len(), 9);
}

#[test]
fn a_first_name_in_another_cabin_is_another_child() {
    let camp = Camp::new();
    import(&camp, "Tilda\nAna Silva\n", "--group Otters");
    for _ in 0..2 {
        assert_eq!(import(&camp, "Tilda\nAna Silva\n", "--group Bears")["doubts"], json!([]));
    }
    assert_eq!(names(&camp, "--group Bears"), json!(["Ana Silva", "Tilda (Bears)"]));
    assert_eq!(import(&camp, "Name,Cabin\nTilda,Foxes\n", "")["moved"][0]["from"], "Otters");

    let mine = with_roster(&["add Emma, Ben Ito --group Otters"]);
    let theirs = with_roster(&["add Emma, Ben Ito --group Bears"]);
    for _ in 0..2 {
        merge(&mine, &theirs);
        merge(&theirs, &mine);
    }
    for camp in [&mine, &theirs] {
        assert_eq!(names(camp, "--group Otters"), json!(["Ben Ito", "Emma"]));
        assert_eq!(names(camp, "--group Bears"), json!(["Ben Ito (Bears)", "Emma (Bears)"]));
    }
}

#[test]
fn a_seat_can_go_to_another_camper() {
    let camp = with_roster(&["add Emma Lee, Ben --group Otters", "add 'Emma Tan' --group Bears"]);
    camp.play("new pig Emma Lee, Ben; 36; s; end; new pig Emma Lee, Ben");
    let theirs = camp.copy();
    says(&camp.fails(1, "reseat Emma Ben --session 1"), "has a seat");
    assert_eq!(camp.json("reseat Emma 'Emma T' --session 1")["winners"], json!(["Emma Tan"]));
    assert_eq!(
        pick(&camp.json("history"), "groups"),
        json!([["Otters", "Otters"], ["Bears", "Otters"]])
    );
    assert_eq!(merge(&camp, &theirs)["seated_differently"], json!([1]));
    merge(&theirs, &camp);
    assert_eq!(theirs.json("history"), camp.json("history"));
    camp.ok("check");
}

#[test]
fn a_merge_learns_what_the_other_file_knows() {
    let mine = Camp::after("new pig Ana Ben Cy Dee; new pig Anna Eli");
    let theirs = mine.copy();
    for change in [
        "merge Anna Ana --yes",
        "nickname Ben Benji",
        "rename Cy Cyrus",
        "rename Dee Deirdre",
        "remove Eli --yes",
    ] {
        theirs.ok(&format!("players {change}"));
    }
    mine.ok("players rename Dee Delia");
    assert_eq!(merge(&mine, &theirs)["removed_there"], json!(["Eli"]));
    assert_eq!(names(&mine, ""), json!(["Ana", "Ben", "Cyrus", "Delia", "Eli"]));
    assert_eq!(mine.json("players")[1]["nickname"], "Benji");
    merge(&theirs, &mine);
    assert_eq!(names(&theirs, ""), json!(["Ana", "Ben", "Cyrus", "Delia"]));
    assert_eq!(merge(&mine, &theirs)["learned"], json!([]));
}

#[test]
fn a_game_keeps_the_group_of_its_day() {
    let camp = with_roster(&["add Ana --group Otters", "add Ben"]);
    camp.play("new pig Ana Ben --at 2026-07-06; new pig Ana Ben --at 2026-07-08");
    camp.ok("players move Ana Ben --group Bears");
    camp.ok("rematch");
    let groups = |camp: &Camp| pick(&camp.json("history"), "groups");
    assert_eq!(
        groups(&camp),
        json!([["Bears", "Bears"], ["Otters", "Bears"], ["Otters", "Bears"]])
    );
    camp.ok("players move Ana --group Foxes --since July 8 2026");
    assert_eq!(groups(&camp), json!([["Foxes", "Bears"], ["Foxes", "Bears"], ["Otters", "Bears"]]));
    assert_eq!(camp.json("history --group Foxes").as_array().unwrap().len(), 3);
    let other = Camp::new();
    merge(&other, &camp);
    assert_eq!(groups(&other), groups(&camp));
}

#[test]
fn a_child_who_has_gone_home_keeps_their_history_and_is_in_nobodys_way() {
    let camp = liams();
    camp.play("result pig Liam Walsh 104, Ana 3");
    camp.ok("players archive Liam Walsh, Liam Ward");
    assert_eq!(
        pick(&camp.json("players --all"), "archived"),
        json!([false, false, true, true, false])
    );
    assert_eq!(camp.json("report --all")["not_played"], json!(["Liam Chen", "Robert Nutter"]));
    assert_eq!(camp.json("stats Liam Walsh")["won"], 1);
    assert_eq!(
        pick(&camp.json("new pig --group Otters"), "players.called"),
        json!(["Ana", "Liam", "Bob"])
    );
    assert_eq!(camp.json("new pig Liam Ana")["players"][0]["name"], "Liam Chen");
    says(&camp.ok("new pig Liam Walsh Ana"), "is back on the roster");
    assert_eq!(camp.json("players unarchive Liam")[0]["name"], "Liam Ward");
    camp.ok("players archive --group Otters");
    assert_eq!(names(&camp, ""), json!([]));
}

#[test]
fn next_weeks_list_replaces_this_weeks() {
    let camp = with_roster(&["add Emma, Ana Silva --group Otters", "add Dee --group Bears"]);
    assert_eq!(
        import(&camp, "Ben Ito\n", "--replace --group Otters")["archived"],
        json!(["Ana Silva", "Emma"])
    );
    let list = "Name,Cabin\nEmma,Otters\nAna Silva,Otters\n";
    let changes = import(&camp, list, "--replace");
    assert_eq!(
        [&changes["brought_back"], &changes["doubts"]],
        [&json!(["Ana Silva"]), &json!([["Emma", "Emma (Otters)"]])]
    );
    assert_eq!(import(&camp, list, "")["added"], json!([]));
    assert_eq!(
        pick(&camp.json("new pig Emma Ana"), "players.name"),
        json!(["Emma (Otters)", "Ana Silva"])
    );
}

#[test]
fn the_roster_imports_back_unchanged() {
    let camp = with_roster(&[
        "add 'Emma (Otters)' Emma '=Al' 'Total Recall' --group 'Cabin 10'",
        "add 'Robert Nutter' --group 'Cabin 2'",
        "add Dee",
        "nickname Robert Bob",
        "archive Dee",
    ]);
    says(&camp.fails(2, "players --group Foxes"), "Cabin 2 and Cabin 10");
    camp.ok("players --all -o all.csv");
    let before = camp.json("players --all");
    for store in ["camp.db", "new.db"] {
        camp.ok(&format!("players import all.csv --db {store}"));
        assert_eq!(camp.json(&format!("players --all --db {store}")), before);
    }
}

#[test]
fn a_dry_run_accounts_for_every_row_and_stores_nothing() {
    let camp = Camp::new();
    camp.write("list.csv", "Name,Role,Cabin\nAna Silva,Camper,Cabin 10\nJo Quill,Counselor,Cabin 2\nBen Ito,Camper,Cabin 2\n");
    let said = camp.ok("players import list.csv --dry-run");
    says(&said, "1 in Cabin 2 and 1 in Cabin 10");
    says(&said, "Skipped row 3: staff.");
    assert_eq!(camp.files(), ["list.csv"]);
}

#[test]
fn several_children_can_be_removed_at_once_nicknames_and_all() {
    let camp = liams();
    camp.play("new pig Bob Ana; note Bob fell over");
    let removed = camp.json("players remove Robert Nutter, Liam Chen --yes");
    assert_eq!(pick(&removed, "erased_notes.session"), json!([[1], []]));
    assert!(!String::from_utf8_lossy(&camp.read("camp.db")).contains("Bob"));
}

#[test]
fn a_transcript_keeps_who_played() {
    let camp =
        Camp::after("new pig Emma, Ana Silva, Gone; join Zed; u; join Lost; new pig Gone Emma");
    camp.play("resume 1; join Ana --exact; leave Lost; join Lost");
    camp.ok("players remove Gone, Lost --yes");
    let other = with_roster(&["add 'Emma Lopez'"]);
    other.write(
        "games.txt",
        camp.ok("log 1 --format transcript") + &camp.ok("log 2 --format transcript"),
    );
    other.ok("import games.txt");
    assert_eq!(names(&other, ""), json!(["Ana", "Ana Silva", "Emma", "Emma Lopez"]));
    assert_eq!(
        pick(&other.json("history"), "players"),
        json!([["Player 1", "Emma"], ["Emma", "Ana Silva", "Player 3", "Player 4", "Ana"]])
    );
}

#[cfg(unix)]
#[test]
fn a_terminal_confirms_a_guess_and_settles_a_doubt() {
    use crate::terminal::Terminal;
    let camp = Camp::after("new pig Ana Ben");
    camp.write("list.txt", "Otters\nAna Silva\nBen Ito\n\nBears\nCy Okafor\n");
    let mut terminal = Terminal::open(&camp, "players import list.txt");
    assert_eq!(terminal.shows("A guess").asks("[y/N]").enter("").finish(), 1);
    let mut terminal = Terminal::open(&camp, "players import list.txt");
    terminal
        .asks("Is that right? [y/N]")
        .enter("y")
        .asks("as Ana Silva [Otters]? [y/N]")
        .enter("y");
    assert_eq!(terminal.asks("as Ben Ito [Otters]? [y/N]").enter("n").finish(), 0);
    assert_eq!(pick(&camp.json("status"), "players.name"), json!(["Ana Silva", "Ben"]));
}

#[test]
fn an_unclear_name_is_told_what_would_make_it_clear() {
    let camp = liams();
    says(&camp.fails(2, "new pig Liam W Ana"), "Type \"Liam Walsh\" or \"Liam Ward\".");
    camp.ok("new pig Liam Wal. Ana");
}

#[test]
fn two_campers_typed_as_one_name_are_told_to_take_a_comma() {
    let camp = with_roster(&["add Mia, Noah, Zoe"]);
    let advice = "players remove \"Mia, Noah\"";
    says(&camp.fails(2, "players remove Mia Noah --yes"), advice);
    camp.ok(&format!("{advice} --yes"));
    assert_eq!(names(&camp, ""), json!(["Zoe"]));
}

#[test]
fn a_name_fits_its_labeled_namesakes_too() {
    let camp = with_roster(&["add Ben"]);
    import(&camp, "Tilda", "--group Otters");
    import(&camp, "Tilda", "--group Bears");
    for command in [
        "result pig Tilda 104 Ben 3",
        "stats Tilda",
        "players archive Tilda",
        "players remove Tilda --yes",
    ] {
        says(&camp.fails(2, command), "Type \"Tilda (Otters)\" or \"Tilda (Bears)\".");
    }
    assert_eq!(
        camp.json("result pig 'Tilda (Otters)' Ben --winner 'Tilda (Otters)'")["winners"],
        json!(["Tilda"])
    );
    assert_eq!(camp.json("stats Tilda --exact")["won"], 1);
    assert_eq!(
        pick(&camp.json("new pig Tilda 'Tilda (Bears)'"), "players.name"),
        json!(["Tilda", "Tilda (Bears)"])
    );
    assert_eq!(names(&camp, ""), json!(["Ben", "Tilda", "Tilda (Bears)"]));
}

#[test]
fn a_child_at_camp_comes_first_in_every_command() {
    let camp = with_roster(&["add Emma, Emma Tan, Ben", "archive Emma"]);
    assert_eq!(camp.json("result pig Emma 104 Ben 3")["winners"], json!(["Emma Tan"]));
    assert_eq!(camp.json("stats Emma")["name"], "Emma Tan");
    assert_eq!(camp.json("players move Emma --group Bears")[0]["name"], "Emma Tan");
    assert_eq!(camp.json("players nickname Emma Em")["name"], "Emma Tan");
    assert_eq!(camp.json("stats Emma --exact")["name"], "Emma");
    for command in ["players remove Emma --yes", "players merge Emma Ben --yes"] {
        says(&camp.fails(2, command), "Emma with --exact");
    }
    assert_eq!(camp.json("players merge Emma 'Emma Tan' --yes")["from"], "Emma");
}

#[test]
fn a_newcomer_does_not_inherit_the_games_of_a_namesake_who_has_gone() {
    let camp = Camp::after("result pig Emma 104 Ben 3");
    camp.ok("players archive Emma");
    says(&camp.fails(2, "new pig Emma Ben --yes"), "could be Emma or a new child");
    #[cfg(unix)]
    {
        let mut terminal = crate::terminal::Terminal::open(&camp, "new pig Emma Ben");
        terminal.shows("2. A new child called Emma").asks("its number:").enter("").enter("2");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(names(&camp, ""), json!(["Ben", "Emma (2)"]));
    }
    says(&camp.ok("new pig Emma Ben --exact"), "is back on the roster");
}

#[test]
fn a_last_name_or_its_start_enrolls_nobody() {
    let camp = with_roster(&["add Sean O\\'Neil, Liam Walsh, Liam Chen, Ana Benson, Cy"]);
    for typed in ["O\\'Neil", "oneil"] {
        says(&camp.fails(2, &format!("new pig {typed} Cy")), "could be Sean O'Neil or a new child");
    }
    assert_eq!(pick(&camp.json("new pig Liam Wa Cy"), "players.name"), json!(["Liam Walsh", "Cy"]));
    says(&camp.fails(2, "new pig Ana Ben Cy"), "could be Ana Benson, or two children");
    assert_eq!(camp.json("players").as_array().unwrap().len(), 5);
}

#[test]
fn reseat_takes_an_initial_with_no_quotes() {
    let camp = liams();
    camp.ok("new pig Liam C Ana");
    camp.ok("reseat Liam C Liam Wal.");
    assert_eq!(pick(&camp.json("status"), "players.name"), json!(["Liam Walsh", "Ana Benson"]));
    says(&camp.fails(2, "reseat Ana Zed Quill"), "two names");
}

#[cfg(unix)]
#[test]
fn enter_does_not_enrol_a_name_that_is_close_to_a_campers() {
    let camp = liams();
    let before = names(&camp, "");
    let mut terminal = crate::terminal::Terminal::open(&camp, "new pig 'Liam Ch' Ana");
    terminal.shows("close to Liam Chen").asks("[y/N]").enter("");
    assert_eq!(terminal.finish(), 1);
    assert_eq!(names(&camp, ""), before);
}

#[test]
fn restore_and_merge_both_keep_the_emmas_of_two_cabins_apart() {
    let other = Camp::new();
    other.ok("players add Emma Ben --group Otters");
    other.ok("result pig Emma 104 Ben 6");
    for command in ["merge", "restore"] {
        let camp = Camp::new();
        camp.ok("players add Emma --group Bears");
        camp.ok("players add Ben");
        camp.write("other.db", other.read("camp.db"));
        camp.ok(&format!("{command} other.db --yes"));
        let stats = camp.json("stats");
        assert_eq!(pick(&stats, "name"), json!(["Emma", "Ben", "Emma (Bears)"]), "{command}");
        assert_eq!(pick(&stats, "played"), json!([1, 1, 0]), "{command}");
    }
}

#[test]
fn a_camper_merged_away_stays_away_on_a_third_laptop() {
    let first = Camp::after("result pig Anna 104 Ben 6; result pig Ana 104 Cy 6");
    let third = Camp::new();
    third.write("older.db", first.read("camp.db"));
    first.ok("players merge Anna Ana --yes");
    third.write("newer.db", first.read("camp.db"));
    third.ok("merge newer.db");
    third.ok("merge older.db");
    assert_eq!(pick(&third.json("players"), "name"), json!(["Ana", "Ben", "Cy"]));
}

#[test]
fn a_label_is_spelled_one_way_whatever_is_in_the_cabins_name() {
    let camp = Camp::new();
    camp.ok("players add Tilda Ben --group 'Cabin #1'");
    let state = camp.json("new pig 'Tilda (Cabin 1)' Ben");
    assert_eq!(pick(&state, "players.name"), json!(["Tilda", "Ben"]));
}

#[test]
fn a_first_name_of_two_words_is_called_whole() {
    for list in ["First,Last\nMary Ann,Smith\nBen,Ito\n", "Smith, Mary Ann\nIto, Ben\n"] {
        let camp = Camp::new();
        import(&camp, list, "");
        says(&camp.ok("new pig 'Mary Ann Smith' Ben"), "Mary Ann to roll");
        assert_eq!(pick(&camp.json("players"), "nickname"), json!([null, null]));
    }
}

//! `revert`, `redate`, and `undo` after a change to the roster.

use serde_json::json;

use super::any_command::{all_that_shows, any_operation, assert_same, seeds, sessions};
use super::syncing::{agree, sync};
use crate::camp::{Camp, pick, says};
use crate::children::Luck;

fn a_camp() -> Camp {
    let camp = Camp::new();
    camp.each("players add Ana Ben Cy --group Otters; players add Dee Eli --group Bears; players add Yan Zed");
    camp.play("new pig Ana Ben; 36; s; join Eli; end; note Windy; new pig Cy Dee; 45; note Rain");
    camp
}

#[test]
fn after_any_operation_and_other_play_a_revert_leaves_the_camp_as_if_it_was_never_typed() {
    let names = ["Ana", "Ben", "Cy", "Dee", "Eli"].map(String::from);
    let mut reverted = std::collections::BTreeSet::new();
    for seed in seeds(2) {
        let camp = a_camp();
        let mut luck = Luck(seed);
        let mut story = format!("Seed {seed}");
        camp.each("olympics new Week; olympics add pig Ana Ben Cy Dee");
        for tag in 0..30 {
            let command = any_operation(&camp, &mut luck, &names, tag);
            let never = camp.copy();
            let count = |camp: &Camp| camp.json("revert --list").as_array().unwrap().len();
            if camp.run(&command).code != Some(0) || count(&camp) == count(&never) {
                continue;
            }
            story += &format!("; {command}");
            for camp in [&camp, &never] {
                camp.ok(&format!(
                    "result pig Yan 10{} Zed 3 --at 2026-08-01T10:{tag:02} --yes",
                    1 + tag % 9
                ));
            }
            let with_it = all_that_shows(&camp);
            let ran = camp.run("revert --yes --json");
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(&camp), &all_that_shows(&never), &story);
            let ran =
                camp.run(&format!("revert {} --yes", camp.json("revert --list")[0]["number"]));
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(&camp), &with_it, &story);
            camp.ok(&format!(
                "delete {} --yes",
                pick(&camp.json("history --on 2026-08-01"), "session")[0]
            ));
            reverted.insert(camp.json("revert --list")[3]["command"].to_string());
            camp.ok("check");
        }
    }
    assert!(reverted.len() >= 12, "{reverted:?}");
}

/// Two laptops take turns, and sync now and then. Each starts with two children made one.
#[test]
fn straight_after_any_command_a_revert_puts_back_a_camp_that_has_been_merged_and_synced() {
    let mut reverted = 0;
    for seed in seeds(2) {
        let stick = Camp::new();
        let first = a_camp();
        first.each("olympics new Week; olympics add pig Ana Ben Cy Dee");
        let laptops = [first.copy(), first];
        laptops[0].each("players move Yan --group Foxes; players merge Yan Eli --yes");
        laptops[1].each("players archive Zed; players merge Zed Ben --yes; players add Uma Lakea");
        let mut luck = Luck(seed);
        let mut story = format!("Seed {seed}");
        for tag in 0..24 {
            let place = luck.below(2) as usize;
            let camp = &laptops[place];
            if luck.below(3) == 0 {
                sync(camp, &stick);
                story += &format!("\n{place}: sync");
            }
            let names: Vec<String> =
                serde_json::from_value(pick(&camp.json("players --all"), "name")).unwrap();
            let command = any_operation(camp, &mut luck, &names, tag);
            let latest = || camp.json("revert --list")[0]["number"].take();
            let number_before = latest();
            let before = all_that_shows(camp);
            if camp.run(&command).code != Some(0) || latest() == number_before {
                continue;
            }
            story += &format!("\n{place}: {command}");
            let after = all_that_shows(camp);
            let ran = camp.run("revert --yes");
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(camp), &before, &story);
            let ran = camp.run(&format!("revert {} --yes", latest()));
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(camp), &after, &story);
            reverted += 1;
        }
    }
    assert!(reverted >= 20, "{reverted}");
}

fn camp_after(commands: &str) -> Camp {
    let camp = Camp::new();
    camp.each(commands);
    camp
}

/// Types each command, and then takes them back one by one.
#[track_caller]
fn each_is_taken_back(camp: &Camp, commands: &[&str]) {
    let mut camps = Vec::new();
    for command in commands {
        camps.push((command, all_that_shows(camp)));
        camp.ok(command);
    }
    for (command, before) in camps.iter().rev() {
        camp.ok("revert --yes");
        assert_same(&all_that_shows(camp), before, command);
    }
    camp.ok("check");
}

#[test]
fn taking_back_a_merge_sends_home_only_the_child_who_had_gone() {
    let camp = camp_after("players add Ana Anna");
    each_is_taken_back(&camp, &["players archive Anna", "players merge Anna Ana --yes"]);
}

#[test]
fn taking_back_a_merged_childs_move_leaves_every_game_in_its_cabin() {
    let camp = Camp::after("result pig Ana 101 Ben 3 --yes; result pig Anna 101 Ben 5 --yes");
    camp.each("players move Ana --group Otters; players move Anna --group Bears");
    camp.ok("players move Anna --group Owls");
    each_is_taken_back(&camp, &["players merge Anna Ana --yes", "players move Ana --group Foxes"]);
    assert_eq!(pick(&camp.json("players"), "group"), json!(["Otters", "Owls", null]));
}

#[test]
fn a_child_who_was_given_a_label_by_a_sync_has_it_again() {
    let one = camp_after("players add Emma --group Otters; players add Em --group Bears");
    let other = one.copy();
    one.ok("players rename Emma Emmie");
    other.ok("players rename Em Emmie");
    agree(&[&one, &other], &Camp::new(), "");
    assert_eq!(pick(&one.json("players"), "name"), json!(["Emmie", "Emmie (Bears)"]));
    for command in [
        "players merge 'Emmie (Bears)' Emmie --yes",
        "players merge Emmie 'Emmie (Bears)' --yes",
        "players rename 'Emmie (Otters)' Emily",
        "players rename 'Emmie (Bears)' Emily",
    ] {
        each_is_taken_back(&one.copy(), &[command]);
    }
}

/// Two laptops with one league of four, at two tables.
fn two_laptops_with_an_event() -> [Camp; 2] {
    let one = camp_after("players add Ana Ben Cy Dee; olympics new Week");
    one.ok("olympics add pig --size 2");
    [one.copy(), one]
}

fn finish(camp: &Camp, session: u64) {
    let winner = camp.json(&format!("status --session {session}"))["players"][0]["name"].take();
    camp.ok(&format!("result --session {session} --winner {winner}"));
}

#[test]
fn a_game_comes_back_to_a_round_that_both_laptops_dealt() {
    let [one, other] = two_laptops_with_an_event();
    for camp in [&one, &other] {
        camp.ok("olympics next");
        finish(camp, 1);
    }
    agree(&[&one, &other], &Camp::new(), "");
    for session in sessions(&one) {
        each_is_taken_back(&one, &[&format!("delete {session} --yes")]);
    }
}

#[test]
fn a_game_does_not_come_back_to_a_round_that_has_been_dealt_again_since() {
    let [camp, _] = two_laptops_with_an_event();
    camp.each("olympics next; delete 1 --yes; olympics next --again");
    says(&camp.fails(1, "revert 5 --yes"), "dealt again");
}

#[test]
fn a_game_that_both_laptops_imported_stays_until_both_take_it_back() {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    for camp in [&one, &other] {
        camp.write("games.txt", "new pig Ana Ben --at 2026-07-06\n36\nnote Hot\n");
        camp.ok("import games.txt");
    }
    agree(&[&one, &other], &stick, "");
    let both_have_it = all_that_shows(&other);
    each_is_taken_back(&one, &["delete 1 --yes"]);

    says(&one.ok("revert --yes"), "Kept, since another laptop imported it too: session 1");
    agree(&[&one, &other], &stick, "");
    assert_same(&all_that_shows(&other), &both_have_it, "");

    other.ok("revert --yes");
    agree(&[&other, &one], &stick, "");
    assert_eq!((sessions(&one), one.json("players")), (vec![], json!([])));
}

#[test]
fn an_import_outlives_a_revert_by_a_laptop_that_never_knew_of_it() {
    // Whose children get the seats is a toss-up for each game.
    let game = |hour| format!("new pig Ana Ben --at 2026-07-06T1{hour}:00\n36\nnote Hot\n");
    let [keeper, reverter, stick] = [(); 3].map(|()| Camp::new());
    for camp in [&keeper, &reverter] {
        camp.write("games.txt", (0..8).map(game).collect::<String>());
        camp.ok("import games.txt");
    }
    let imported = all_that_shows(&keeper);
    reverter.ok("revert --yes");

    agree(&[&reverter, &keeper], &stick, "");

    assert_same(&all_that_shows(&keeper), &imported, "");
    assert_eq!(keeper.json("import games.txt")["sessions"], json!([]));
    keeper.ok("revert --yes");
    assert_eq!(sessions(&keeper), [0; 0]);
}

#[test]
fn a_note_at_a_dealt_table_is_not_taken_back_with_the_deal() {
    let [writer, reverter] = two_laptops_with_an_event();
    let stick = Camp::new();
    reverter.ok("olympics next");
    agree(&[&reverter, &writer], &stick, "");
    writer.ok("note Sunny --session 1");
    let noted = all_that_shows(&writer);
    let knowing = reverter.copy();
    reverter.ok("revert --yes");
    agree(&[&reverter, &writer], &stick, "");
    assert_same(&all_that_shows(&reverter), &noted, "");

    knowing.ok(&format!("merge '{}'", writer.store().display()));
    says(&knowing.fails(1, "revert --yes"), "session 1 has been given a note");
}

#[test]
fn a_merge_that_release_2_0_made_is_taken_back_rightly_too() {
    let camp = camp_after("players add Ana Anna; players archive Anna");
    let before = all_that_shows(&camp);
    camp.ok("players merge Anna Ana --yes");
    camp.tamper(
        "UPDATE decisions SET subject = (SELECT uid FROM campers)
         WHERE field = 'GoneHome' AND old = 'true'",
    );
    camp.ok("revert --yes");
    assert_same(&all_that_shows(&camp), &before, "");
}

#[test]
fn a_deal_that_another_laptop_has_played_in_outlives_a_revert() {
    // The second revert takes back the event too.
    for (reverts, reverter_syncs_first) in [(1, true), (1, false), (2, true), (2, false)] {
        let [player, reverter] = two_laptops_with_an_event();
        let stick = Camp::new();
        reverter.ok("olympics next");
        agree(&[&reverter, &player], &stick, "");
        finish(&player, 1);
        let played = all_that_shows(&player);
        for _ in 0..reverts {
            reverter.ok("revert --yes");
        }

        let laptops =
            if reverter_syncs_first { [&reverter, &player] } else { [&player, &reverter] };
        agree(&laptops, &stick, "");

        assert_same(&all_that_shows(&reverter), &played, "");
    }
}

#[test]
fn an_event_that_was_dropped_with_games_in_it_stays_dropped() {
    let [player, dropper] = two_laptops_with_an_event();
    let stick = Camp::new();
    dropper.ok("olympics next");
    finish(&dropper, 1);
    agree(&[&dropper, &player], &stick, "");
    finish(&player, 2);
    dropper.ok("olympics drop pig --yes");
    agree(&[&dropper, &player], &stick, "");
    assert_eq!(player.json("olympics")["events"], json!([]));
}

#[test]
fn a_bare_revert_stops_at_a_change_that_another_laptop_has_overruled() {
    let one = camp_after("players add Ana Ben --group Otters; camp Wildwood");
    one.ok("players move Ana --group Bears");
    let other = one.copy();
    other.ok("players move Ana --group Foxes");
    agree(&[&other, &one], &Camp::new(), "");
    let before = all_that_shows(&one);

    let refusal = one.fails(1, "revert --yes");

    says(&refusal, "Change 3 was `players move`, but another laptop has changed Ana since.");
    assert_same(&all_that_shows(&one), &before, "");
    assert_eq!(one.json("revert 2 --yes")["command"], "camp");
}

#[test]
fn a_child_who_came_back_to_play_is_not_put_down_to_another_laptop_alone() {
    let camp = camp_after("players add Ana Ben; players archive Ana; new pig Ana Ben --exact");
    says(&camp.fails(1, "revert --yes"), "Ana has come back since, in a game");
}

#[test]
fn it_goes_further_back_each_time_and_lists_what_it_did() {
    let camp = a_camp();
    camp.each("players move Ana --group Bears; players move Ana --group Bears; delete 1 --yes");
    says(&camp.fails(1, "revert"), "--yes");
    assert_eq!(camp.json("revert --yes")["command"], "delete");
    assert_eq!(camp.json("summary 1")["notes"], json!(["Windy"]));
    assert_eq!(camp.json("revert --yes")["text"], "Moved to Bears: Ana.");
    let list = camp.json("revert --list");
    assert_eq!(pick(&list, "number"), json!([7, 6, 5, 4, 3, 2, 1]));
    assert_eq!(pick(&list, "reverted"), json!([false, false, true, true, false, false, false]));
    says(&camp.fails(1, "revert 5 --yes"), "`revert 6`");
    camp.fails(2, "revert 99 --yes");
    camp.ok("revert 2 --yes");
    assert_eq!(pick(&camp.json("players --group Bears"), "name"), json!(["Dee", "Eli"]));
}

#[test]
fn it_is_refused_with_its_cause_and_changes_nothing() {
    for (commands, cause) in [
        (
            "players move Ana --group Bears; players move Ana --group Foxes",
            "Ana has been changed again",
        ),
        ("players rename Yan Jan; players add Yan", "one name"),
        ("reseat Cy Yan --session 2; join Cy", "two seats"),
        ("delete 1 --yes; players merge Ana Ben --yes", "two seats"),
        ("tables pig --group Otters; roll 3 4", "session 3 has been played in"),
        ("olympics new Week; olympics add pig", "Pig depends on it"),
    ] {
        let camp = a_camp();
        camp.each(commands);
        let before = camp.read("camp.db");
        says(&camp.fails(1, "revert 4 --yes"), cause);
        assert!(camp.read("camp.db") == before, "{commands}");
    }
    let camp = a_camp();
    camp.each("olympics new Week; olympics add pig; olympics withdraw Zed; olympics next");
    for number in [5, 6] {
        says(&camp.fails(1, &format!("revert {number} --yes")), "round 1 of Pig depends on it");
    }
}

#[test]
fn games_played_since_a_merge_stay_with_the_child_who_remained() {
    let camp = a_camp();
    says(&camp.fails(1, "players merge Ana Dee"), "Ana [Otters, 1 game] and Dee [Bears, 1 game]");
    says(&camp.ok("players merge Ana Dee --yes"), "`revert`");
    camp.each("result pig Dee 101 Zed 3; revert --yes");
    assert_eq!(
        pick(&camp.json("history"), "players"),
        json!([["Dee", "Zed"], ["Cy", "Dee"], ["Ana", "Ben", "Eli"]])
    );
}

#[test]
fn a_transcript_can_be_imported_again_after_a_revert() {
    let camp = a_camp();
    camp.write("games.txt", "new pig Ana Kim --at 2026-07-06\n12\n");
    camp.each("import games.txt; revert --yes");
    assert!(!camp.ok("players --all").contains("Kim"));
    assert_eq!(camp.json("import games.txt")["sessions"], json!([4]));
    camp.write("games.txt", "new pig Ana Kim --at 2026-07-06\n12\n34\n");
    camp.each("import games.txt; revert --yes");
    assert_eq!(camp.json("summary 4")["entries"], 1);
    camp.ok("import games.txt");
    assert_eq!((camp.json("summary 4")["entries"].take(), sessions(&camp).len()), (json!(2), 3));
}

#[test]
fn a_bare_undo_does_not_reopen_a_game_after_another_change() {
    for change in ["players move Ana --group Bears", "reseat Cy Zed", "note --delete 1"] {
        let camp = a_camp();
        camp.each(&format!("end; {change}; note Later"));
        let refusal = camp.fails(1, "undo");
        says(&refusal, "revert`");
        says(&refusal, "`undo --session 2`");
        assert_eq!(camp.json("undo --session 2")["status"], "open");
        camp.each("end; undo");
    }
}

#[test]
fn a_game_moves_to_another_day_with_its_entries() {
    let camp = Camp::after("new pig Ana Ben --at 2026-07-06T10:00; 36 --at 10:01; end --at 10:05");
    // Without the offset, which depends on the computer's time zone.
    let times = || {
        let times: Vec<String> = serde_json::from_value(pick(&camp.json("log"), "at")).unwrap();
        times.iter().map(|time| time[..19].to_owned()).collect::<Vec<_>>()
    };
    for day in ["2026-07-05", "2026-07-07"] {
        says(&camp.fails(1, &format!("fix 1 --at {day}T10:01")), "`redate");
    }
    camp.ok("redate 2026-01-05");
    assert_eq!(times(), ["2026-01-05T10:01:00", "2026-01-05T10:05:00"]);
    camp.ok("redate 2pm");
    assert_eq!(times()[1], "2026-01-05T14:05:00");
    assert_eq!(pick(&camp.json("history --on 2026-01-05"), "session"), json!([1]));
    camp.each("revert --yes; revert --yes; check");
    assert_eq!(times()[0], "2026-07-06T10:01:00");
}

#[test]
#[cfg_attr(windows, ignore = "Windows has no time zone for one program")]
fn a_game_that_moves_from_summer_to_winter_takes_winters_offset() {
    let camp = Camp::after("new pig Ana Ben --at 2026-07-06T10:00; 36 --at 10:01");
    let times = || pick(&camp.json("log"), "at");
    camp.ok("redate 2026-01-05");
    assert_eq!(times(), json!(["2026-01-05T10:01:00-05:00"]));
    camp.ok("revert --yes");
    assert_eq!(times(), json!(["2026-07-06T10:01:00-04:00"]));
}

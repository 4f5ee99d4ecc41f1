//! Plain words as filters, and what `history`, `stats` and `records` then say.

use serde_json::json;

use crate::camp::{Camp, pick, says};

fn a_week() -> Camp {
    let camp = Camp::new();
    camp.each(
        "players add Ava Martinez, Ben, May --group Otters; players add Cy Dee --group Bears",
    );
    camp.play(
        "new pig Ava Ben Cy --rule target=30 --at 2020-07-06 10:00; 56 s; 12; 23 s; 11; 65 65 45
         result skating Ava 17, Ben 14, Cy 9 --at 2020-07-07 09:30
         result curling Ava and Cy 2, Ben and Dee 5 --at 2020-07-07 11:00
         new tag Ava Ben Cy Dee --at 2020-07-08 14:00; go --at 14:00; tag Ben --at 14:01
         tag Ava --at 14:03; end --at 14:08:20
         result pig Cy 104, Ava 60, May 9 --at 2020-07-09 10:00",
    );
    camp
}

#[test]
fn a_word_is_a_child_a_game_a_cabin_or_a_day() {
    let camp = a_week();
    for (words, sessions) in [
        ("pig", json!([5, 1])),
        ("speed skating", json!([2])),
        ("dee", json!([4, 3])),
        ("Ava Martinez pig", json!([5, 1])),
        ("martinez in curling", json!([3])),
        ("Ava and Dee", json!([4, 3])),
        ("bears July 7, 2020", json!([3, 2])),
        ("since 2020-07-08", json!([5, 4])),
        ("2020-07-07 to 2020-07-08", json!([4, 3, 2])),
        ("otters yesterday", json!([])),
        ("dee this summer", json!([4, 3])),
        ("Ben --won", json!([3, 2, 1])),
        ("Bears --won", json!([5, 3])),
        ("Ava --won", json!([])),
    ] {
        assert_eq!(pick(&camp.json(&format!("history {words}")), "session"), sessions, "{words}");
    }
    for command in ["history", "stats", "records", "report"] {
        assert_eq!(
            camp.json(&format!("{command} pig Otters 2020")),
            camp.json(&format!("{command} --game pig --group Otters --on 2020")),
        );
    }
}

#[test]
fn a_word_that_is_unclear_is_refused_with_what_to_type() {
    let camp = a_week();
    for command in ["history", "records", "report"] {
        let refusal = camp.fails(2, &format!("{command} May"));
        says(&refusal, "--player May for a child or --on May for a date");
    }
    assert_eq!(camp.json("stats May")["name"], "May");
    says(&camp.fails(2, "history otter"), "Did you mean Otters?");
    says(&camp.fails(2, "stats cabins"), "stats --by group");
    says(&camp.fails(2, "history 3"), "`summary 3`");
    says(&camp.fails(2, "records pig curling"), "one at a time");
    says(&camp.fails(2, "history --won"), "needs a child or a cabin");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_what_a_word_means() {
    let camp = a_week();
    let mut terminal = crate::terminal::Terminal::open(&camp, "history May");
    terminal.shows("could be a child or a date").enter("1").shows("May's games").finish();
}

#[test]
fn history_has_each_day_once_and_says_what_its_figures_are() {
    let history = a_week().ok("history");
    assert_eq!(history.matches("Tuesday, July 7, 2020").count(), 1, "{history}");
    for row in [
        "09:30 Speed Skating Ben won (total 14). Cy 9. Out: Ava Martinez.",
        "11:00 Curling Ben & Dee won (5 points). Ava Martinez & Cy 2.",
        "Shadow Tag Times tagged: Ava Martinez 1, Ben 1, Cy 0, Dee 0.",
    ] {
        says(&history, row);
    }
}

#[test]
fn a_childs_history_has_their_own_score_and_place() {
    let history = a_week().ok("history Ava");
    for row in [
        "Pig 60 points 2nd of 3",
        "Shadow Tag tagged 1 time played",
        "Curling 2 points 2nd of 2",
        "Speed Skating total 17 out",
        "Pig 0 points 3rd of 3",
    ] {
        says(&history, row);
    }
}

#[test]
fn a_games_own_figures_add_up_over_its_games() {
    let camp = Camp::after(
        "new pig Ana Ben; 56 s; 11; 12; end; new pig Ana Ben; 23 s; 11; end; result pig Ana 104 Ben 3
         new grid Ana Ben Cy; a1; m; m; m; end; new grid Ana Ben Cy; a1; end",
    );
    let pig = camp.json("stats pig");
    assert_eq!(pick(&pig, "name"), json!(["Ana", "Ben", "Cy"]));
    assert_eq!(pick(&pig, "turns"), json!([3, 2, null]));
    assert_eq!(pick(&pig, "best_turn"), json!([11, 0, null]));
    assert_eq!(pick(&pig, "busts"), json!([0, 2, null]));
    says(&camp.ok("stats pig"), "leave out games that were finished by typing a result");
    says(&camp.ok("stats pig --format csv"), "last_played,rank,turns,best_turn,busts");
    // Two claims in three throws, and not the mean of 50% and 100%.
    assert_eq!(camp.json("stats Ana grid")["games"][0]["figures"]["accuracy"], 67);
}

#[test]
fn shadow_tag_says_who_was_it_most_and_nothing_of_wins() {
    let camp = a_week();
    let stats = camp.ok("stats tag");
    says(&stats, "Time as IT: Ava Martinez, with 6:20.");
    for page in [stats, camp.ok("stats Ben tag"), camp.ok("stats tag --by group")] {
        assert!(!page.contains("Won") && !page.contains("Not won"), "{page}");
    }
}

#[test]
fn an_older_files_games_have_their_figures_too() {
    let camp = Camp::with_store(include_bytes!("../../fixtures/format-3.db"));
    let finished = camp.json("history pig --status finished");
    let mut turns = 0;
    for id in pick(&finished, "session").as_array().unwrap() {
        let each = pick(&camp.json(&format!("summary {id}")), "standings.turns");
        turns += each.as_array().unwrap().iter().filter_map(|own| own.as_u64()).sum::<u64>();
    }
    let each = pick(&camp.json("stats pig"), "turns");
    assert!(turns > 0);
    assert_eq!(each.as_array().unwrap().iter().filter_map(|own| own.as_u64()).sum::<u64>(), turns);
}

#[test]
fn a_childs_page_has_a_mark_for_each_game_and_adds_up() {
    let camp = a_week();
    let page = camp.ok("stats Cy");
    says(&page, "from first to last _ _ _ · █");
    says(&page, "Opponent Games Won Lost Shared Someone else won");
    // Ben won two games that Ava and Cy both played, and they were partners in a third.
    says(&page, "Ava Martinez 3 1 0 0 2");
    says(&page, "Best final score: 104.");
    assert!(camp.ok("stats Cy --format html").contains("figure class=\"weeks\""));
}

#[test]
fn a_record_has_its_day_and_is_nothing_that_every_winner_reaches() {
    let camp = a_week();
    camp.ok("result biathlon Ben 56, Cy 30");
    says(&camp.ok("records tag"), "Longest run untagged 8:20 Cy July 8, 2020 4");
    assert_eq!(pick(&camp.json("records pig"), "day"), json!(["2020-07-09"]));
    assert_eq!(camp.json("records biathlon"), json!([]));
    assert_eq!(camp.json("stats Ben biathlon")["games"][0]["bests"]["furthest_square"], 56);
    says(&camp.ok("records Ava pig"), "Best final score 60 Ava Martinez July 9, 2020 5 104");
}

#[test]
fn curlings_losing_pair_is_printed_second_and_stored_third() {
    let camp = a_week();
    says(&camp.ok("summary 3"), "2 Ava Martinez 2 2 Cy 2");
    assert_eq!(pick(&camp.json("summary 3"), "standings.rank"), json!([1, 1, 3, 3]));
}

#[test]
fn days_and_streaks_are_counted() {
    let camp = a_week();
    assert_eq!(pick(&camp.json("stats --by day"), "sessions"), json!([1, 2, 1, 1]));
    says(&camp.ok("stats Ben --by day"), "played 2, won 2");
    says(&camp.ok("stats"), "Longest winning streak: Ben, with 3 wins in a row.");
}

#[test]
fn a_childs_page_says_what_they_have_not_played_and_whose_company_was_asked_for() {
    let camp = Camp::new();
    camp.each("players add Ana --group Otters; players add Ben --group Foxes");
    camp.each("result pig Ana 104 Ben 67; result curling Ana 2 Ben 2");
    let page = camp.ok("stats Ana Foxes");
    says(&page, "Otters · All summer · with Foxes");
    says(&page, "Not played: Shadow Tag, Grid Game, Speed Skating and Biathlon");
    says(&camp.ok("history Ana curling"), "Ben (tied)");
}

#[test]
fn every_holder_of_a_record_is_named_when_its_game_is_asked_for() {
    let camp = Camp::new();
    for name in ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus"] {
        camp.ok(&format!("result skating {name} 15 Zed 3"));
    }
    let all = camp.ok("records");
    says(&all, "and 2 others");
    says(&all, "`records speed-skating`");
    says(&camp.ok("records skating"), "Gus");
}

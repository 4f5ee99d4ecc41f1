//! The live prompt, through a real pseudo-terminal.

use serde_json::json;

use crate::camp::{Camp, pick};
use crate::terminal::{Terminal, UP};

fn entries(camp: &Camp) -> serde_json::Value {
    pick(&camp.json("log"), "entry")
}

#[test]
fn a_whole_game_with_a_refusal_an_undo_and_a_rematch() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "play pig Ana Ben --rule target=21");
    terminal.asks("Pig 1 · Ana>").enter("36").asks("Ana (9)>").enter("s").shows("Ana banks 9");
    terminal
        .asks("Ben>")
        .enter("44")
        .asks("Ben (8, must roll)>")
        .enter("s")
        .shows("(Pig rule 5). Nothing recorded.");
    terminal.enter("what").shows("\"what\" is not an entry in Pig").shows("`36`");
    terminal.enter("u").shows("Took back entry 3").asks("Ben>");
    terminal
        .enter("56")
        .enter("46")
        .shows("Highlights")
        .shows("Ben wins! Play a rematch?")
        .asks("finished>");
    assert_eq!(terminal.enter("y").asks("Pig 2 · Ben>").enter("q").finish(), 0);
    assert_eq!(pick(&camp.json("history"), "winners"), json!([[], ["Ben"]]));
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_game_ready_to_resume() {
    let camp = Camp::after("new pig Ana Ben");
    for (keys, prompt) in [("\x03", "Ana (5)>"), ("\x04", "Ana (10)>")] {
        let mut terminal = Terminal::open(&camp, "play");
        assert_eq!(
            terminal
                .asks(">")
                .enter("23")
                .asks(prompt)
                .press(keys)
                .shows("Session 1 is saved")
                .finish(),
            0
        );
    }
}

#[test]
fn a_burst_of_lines_and_a_paste_lose_nothing() {
    let camp = Camp::after("new pig Ana Ben --rule target=1000");
    let mut terminal = Terminal::open(&camp, "play");
    terminal
        .asks("Ana>")
        .press(&format!("{}huh\r23\r", "23\rs\r".repeat(30)))
        .shows("#61 Ana rolls 2-3");
    terminal.asks("Ana (5)>").press("\x1b[200~24\n25\n\x1b[201~\r").asks("Ana (18)>");
    // A line typed ahead of a question is not taken for its answer.
    terminal.press("end\r26\r").asks("Ana (26)>").enter("q").finish();
    assert_eq!(camp.json("status")["entries"], 64);
}

#[test]
fn a_name_in_chinese_can_be_typed_rubbed_out_and_completed() {
    let camp = Camp::after("new tag Ana, 李明, 王芳, Mary Ann; go");
    let mut terminal = Terminal::open(&camp, "play");
    terminal
        .asks("Ana (IT)>")
        .press("王芳")
        .asks("> 王芳")
        .press("\x7f\x7f李")
        .asks("(IT)> 李")
        .enter("");
    terminal
        .asks("李明 (IT)>")
        .press("ta\tm\t")
        .asks("tag Mary Ann")
        .enter("")
        .asks("Mary Ann (IT)>");
    terminal.press(UP).press(UP).asks("(IT)> 李").enter("").asks("李明 (IT)>").enter("q").finish();
    assert_eq!(entries(&camp), json!(["go", "tag 李明", "tag Mary Ann", "tag 李明"]));
}

#[test]
fn the_question_mark_lists_just_what_can_be_typed_now() {
    let camp = Camp::after("new curling Ana Ben; s 245");
    let mut terminal = Terminal::sized(&camp, "play", 24, 40);
    terminal.asks("(keep 2, 4 or 5)>").enter("?").shows("(keep 4)").shows("resume ID");
    let screen = terminal.screen();
    let (_, answer) = screen.split_once("> ?").unwrap();
    assert!(!answer.contains("power") && !answer.contains("skip"), "{screen}");
}

#[test]
fn a_change_from_another_terminal_refuses_the_next_line_once() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.asks("Ana>");
    camp.play("12; new pig Cy Dee");
    terminal.enter("36").shows("Someone else has changed session 1").asks("Pig 1 · Ben>");
    terminal
        .enter("45")
        .asks("Pig 1 · Ben (9)>")
        .enter("resume 2")
        .asks("Pig 2 · Cy>")
        .enter("q")
        .finish();
    assert_eq!(pick(&camp.json("log 1"), "entry"), json!(["roll 1 2", "roll 4 5"]));
}

#[test]
fn a_question_does_not_hide_a_change_from_another_terminal() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.asks("Ana>");
    camp.play("36; s");
    terminal.enter("end").shows("Someone else has changed session 1").asks("Ben>");
    camp.play("12");
    terminal.enter("status").asks("Ana>").enter("45").asks("Ana (9)>").enter("q").finish();
}

#[test]
fn the_prompt_asks_before_reassigning_adding_a_stranger_or_ending() {
    let camp = Camp::after("new pig Ana Ben; 34; 56; s");
    let mut terminal = Terminal::open(&camp, "play");
    terminal
        .asks("Ben>")
        .enter("fix 2 --insert s")
        .shows("goes to Ben")
        .asks("[y/N]")
        .enter("y")
        .asks("Ana>");
    terminal
        .enter("join Benn")
        .shows("close to Ben")
        .asks("[y/N]")
        .enter("n")
        .shows("Nobody was added")
        .asks("Ana>");
    terminal.enter("end").asks("[y/N]").enter("").shows("The game goes on").asks("Ana>");
    terminal.enter("end").asks("[y/N]").enter("y").asks("finished>").enter("n").finish();
    assert_eq!(entries(&camp), json!(["roll 3 4", "stop", "roll 5 6", "stop", "end"]));
}

#[test]
fn a_failed_write_is_loud_and_the_next_try_works() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.asks("Ana>");
    let writable = camp.store().metadata().unwrap().permissions();
    crate::files::store_errors::make_read_only(&camp.store());
    terminal.enter("36").shows("NOT SAVED!").asks("Ana>");
    std::fs::set_permissions(camp.store(), writable).unwrap();
    terminal.enter("45").asks("Ana (9)>").enter("q").finish();
    assert_eq!(entries(&camp), json!(["roll 4 5"]));
}

#[test]
fn what_cannot_be_undone_is_asked_about_at_a_terminal() {
    let camp = Camp::after("new pig Ana Ben");
    assert_eq!(Terminal::open(&camp, "delete 1").asks("[y/N]").enter("").finish(), 1);
    assert_eq!(Terminal::open(&camp, "delete 1").asks("[y/N]").enter("y").finish(), 0);
    assert_eq!(camp.json("history"), json!([]));
}

#[test]
fn a_terminal_gets_color_unless_no_color_is_set() {
    let is_styled = |camp: &Camp| {
        let mut terminal = Terminal::open(camp, "status");
        terminal.finish();
        terminal.emulator.screen().cell(0, 0).unwrap().bold()
    };
    let mut camp = Camp::after("new pig Ana Ben");
    assert!(is_styled(&camp));
    camp.set("NO_COLOR", 1);
    assert!(!is_styled(&camp));
}

#[test]
fn a_fixs_question_shows_the_scores_and_ctrl_c_cancels_it() {
    let camp = Camp::after("new pig Ana Ben; 34; 56; s");
    let mut terminal = Terminal::sized(&camp, "play", 50, 80);
    terminal
        .asks("Ben>")
        .enter("fix 2 --insert s")
        .shows("Scores now: Ana 18, Ben 0. If those entries go to the other players: Ana 7,")
        .shows("Ben 11.");
    terminal.asks("[y/N]").press("\x03").shows("The fix was not made").asks("Ben>");
    assert!(!terminal.screen().contains("take back the entries"));
    terminal
        .enter("fix 2 --insert s")
        .asks("[y/N]")
        .enter("n")
        .shows("If they are taken back: Ana 7, Ben 0.");
}

#[test]
fn why_explains_a_refusal_until_the_next_entry() {
    let camp = Camp::after("new pig Ana Ben; 44");
    let mut terminal = Terminal::sized(&camp, "play", 50, 80);
    terminal
        .asks(">")
        .enter("s")
        .shows("Nothing recorded")
        .enter("why")
        .shows("Why that was not recorded")
        .shows("Rule 5 says");
    terminal.enter("23").asks("(13)>").enter("why").shows("8 + 5 = 13");
}

#[test]
fn the_roster_can_be_changed_and_a_change_taken_back_at_the_prompt() {
    let camp = Camp::after("players add Cy; new pig Ana Ben; 36");
    let mut terminal = Terminal::sized(&camp, "play", 60, 100);
    terminal.asks("Ana (9)>").enter("players archive Cy").shows("Gone home");
    terminal.enter("scorepad players rename Ana Anna").asks("Anna (9)>");
    terminal.enter("revert").asks("[y/N]").enter("y").asks("Ana (9)>");
    terminal.enter("s").asks("Ben>").enter("q").finish();
    assert_eq!(pick(&camp.json("players"), "name"), json!(["Ana", "Ben"]));
    assert_eq!(pick(&camp.json("status"), "players.score"), json!([9, 0]));
}

#[test]
fn the_prompt_leaves_a_table_whose_deal_it_has_taken_back() {
    let camp = Camp::after("players add Ana Ben Cy Dee; tables pig --size 2");
    let mut terminal = Terminal::sized(&camp, "play", 60, 100);
    terminal.shows("q to leave").enter("revert --yes").shows("Session 1 is gone.");
    terminal.asks("scorepad>").enter("new pig Ana Ben").enter("36").asks("Ana (9)>");
    terminal.enter("q").finish();
}

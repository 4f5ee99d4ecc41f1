//! Long answers at the ordinary prompt.

use crate::camp::Camp;
use crate::terminal::Terminal;

const MORE: &str = "more lines: press Enter";

/// Its log is much longer than the screen.
fn long_game() -> Camp {
    Camp::after(&format!("new pig Ana Ben --rule target=1000{}", "; 23; s".repeat(15)))
}

#[test]
fn a_long_answer_waits_at_its_start_and_enter_reads_on_to_its_end() {
    let camp = long_game();
    let whole = camp.ok("log");
    let mut terminal = Terminal::sized(&camp, "play", 12, 80);
    terminal.asks("Ben>").enter("log").shows(MORE).asks("Ben>");
    assert!(terminal.screen().starts_with("Pig 1 · Ben> log"), "{}", terminal.screen());
    let mut read = terminal.screen();
    while terminal.screen().contains(": press Enter") {
        let before = terminal.screen();
        let next = whole.lines().find(|line| !read.contains(line)).unwrap();
        terminal
            .enter("")
            .wait(next, |now| now.screen().contains(next) && now.screen() != before)
            .asks("Ben>");
        read += &terminal.screen();
    }
    assert!(whole.lines().all(|line| read.contains(line)), "{read}");
}

#[test]
fn lines_typed_ahead_of_a_long_answer_mean_what_they_always_do() {
    let camp = long_game();
    let mut terminal = Terminal::sized(&camp, "play", 12, 80);
    terminal.asks("Ben>").press("log\r36\r\rrules pig\r\rs\rlog\rq\r").shows("Session 1 is saved");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(camp.json("status")["entries"], 32);
}

#[test]
fn a_call_and_the_summary_of_a_win_are_never_held_back() {
    let camp =
        Camp::after("new pig Ana Ben Cy Dev Eve Finn Gus Hana Ivy Jo Kai Liam --rule target=21");
    let mut terminal = Terminal::sized(&camp, "play", 12, 80);
    terminal.asks("Ana>").enter("12").shows("Ben to roll. Pig 1 · Ben>");
    terminal.enter("56").enter("46").shows("Ben wins! Play a rematch?").asks("finished>");
    assert!(!terminal.screen().contains(MORE));
}

//! `summary` and `status`: what they say, and that it fits.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::camp::{Camp, pick, says};
use crate::children::{GAMES, play_out};

#[test]
fn each_games_summary() {
    for (seed, game) in (1..).zip(GAMES) {
        let camp = Camp::new();
        play_out(&camp, game, &["Ana", "Alma", "Ben", "李明"], seed);
        camp.ok("note A good game before lunch");
        insta::assert_snapshot!(game, camp.ok("summary"));
    }
}

#[test]
fn equal_scores_share_a_rank_and_shadow_tag_ranks_nobody() {
    let camp =
        Camp::after("new pig Ana Ben Cy Dee; 23; s; 45; s; 36; s; set Dee 50; leave Dee; end");
    let standings = camp.json("summary")["standings"].take();
    assert_eq!(
        (pick(&standings, "name"), pick(&standings, "rank")),
        (json!(["Ben", "Cy", "Ana", "Dee"]), json!([1, 1, 3, null]))
    );
    camp.play("new tag Ana Ben Cy Dee; go; ben; end");
    assert_eq!(pick(&camp.json("summary"), "standings.rank"), json!([null, null, null, null]));
}

#[test]
fn all_text_fits_down_to_forty_columns_with_no_escape_codes() {
    let mut camp = Camp::new();
    let names = [
        "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Montgomery",
        "欧阳小明 欧阳小明",
        "Mary Ann O'Neil",
        "Al",
    ];
    let mut commands: Vec<String> = [
        "history",
        "stats",
        "stats Al",
        "players",
        "games",
        "report --all",
        "report --all --per-camper",
        "--help",
        "fix --help",
    ]
    .map(String::from)
    .into();
    for (id, game) in (1..).zip(GAMES) {
        play_out(&camp, game, &names, id);
        camp.ok("undo 3");
        camp.ok("redo 3");
        commands.extend(
            ["status", "summary", "log --undone", "undo"]
                .map(|command| format!("{command} --session {id}")),
        );
        commands.extend([
            format!("redo --session {id}"),
            format!("rules {game}"),
            format!("sheet {game} {}", shlex::try_join(names).unwrap()),
        ]);
    }
    for columns in [40, 60, 80] {
        camp.set("COLUMNS", columns);
        for command in &commands {
            let text = camp.ok(command);
            assert!(
                text.lines()
                    .all(|line| line.width() <= columns && !line.contains(char::is_control)),
                "{command}:\n{text}"
            );
        }
    }
}

#[test]
fn a_narrow_table_drops_columns_and_keeps_numbers_whole() {
    let mut camp = Camp::after(
        "new pig Wolfeschlegelsteinhausenbergerdorff-Montgomery Al --rule target=1000; set wolf 998",
    );
    camp.set("COLUMNS", 40);
    let summary = camp.ok("summary");
    says(&summary, "… 998");
    assert!(!summary.contains("Busts"), "{summary}");
}

#[test]
fn names_and_notes_stay_text() {
    let camp = Camp::new();
    let games = pick(&camp.json("games --players 4"), "id");
    for game in games.as_array().unwrap() {
        let game = game.as_str().unwrap();
        camp.ok(&format!(
            "new {game} '<script>x</script>' \"Rob'); DROP TABLE campers;--\" '\"><img src=x>' Al"
        ));
        camp.ok("note '<b>bold</b> \x1b[2J'");
        for command in ["summary", "log", "report", "status"] {
            let page = camp.ok(&format!("{command} --format html"));
            assert!(
                page.contains("&lt;script&gt;x")
                    && !page.contains("<script")
                    && !page.contains("<img")
                    && !page.contains("<b>bold"),
                "{page}"
            );
            assert!(!camp.ok(command).contains('\x1b'));
        }
        let page = camp.ok("summary --format html");
        assert!(page.contains("<svg") && !page.contains("http") && !page.contains("url("));
    }
}

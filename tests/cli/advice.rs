//! Printed commands act on what they are about.

use crate::camp::{Camp, says};

fn commands_in(said: &str) -> Vec<String> {
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    said.split('`').skip(1).step_by(2).map(String::from).collect()
}

/// Each slip is made in session 1 while session 2 is the current one, and each hint is then followed.
#[test]
fn following_a_hint_changes_only_the_game_that_it_is_about() {
    for (game, slip) in [
        ("result pig Ana 104 Ben 3", "result Ana 104 Ben 4"),
        ("result pig Ana 104 Ben 3", "roll 3 4"),
        ("new pig Ana Ben", "undo"),
        ("new pig Ana Ben; 36", "undo 5"),
        ("new pig Ana Ben", "redo"),
        ("new pig Ana Ben", "leave Ana"),
        ("new pig Ana Ben", "roll 9 9"),
        ("new pig Ana Ben Cy", "leave Ana"),
        ("new pig Ana Ben Cy; leave Ana", "set Ana 5"),
        ("new tag Ana Ben Cy Dee", "tag Ben"),
        ("new grid Ana Ben Cy", "throw Z9"),
        ("new curling Ana Ben", "leave Ana"),
    ] {
        for current in
            ["new pig Ana Ben Cy; 36; s; leave Ana", "result pig Ana 104 Ben 5; resume 2"]
        {
            let slipped = || {
                let camp = Camp::after(&format!("{game}; {current}"));
                let ran = camp.run(&format!("{slip} --session 1"));
                (camp, commands_in(&(ran.out + &ran.err)))
            };
            let hints = slipped().1;
            assert!(!hints.is_empty(), "{slip}");
            for hint in hints {
                let camp = slipped().0;
                let before = camp.json("log 2 --undone");
                assert!(hint.ends_with("--session 1") || hint.starts_with("resume"), "{hint}");
                camp.run(&hint);
                assert_eq!(camp.json("log 2 --undone"), before, "{hint}");
            }
        }
    }
}

#[test]
fn advice_names_its_event_and_its_olympics() {
    let camp = Camp::after(
        "new pig Ana Ben Cy Dee; olympics new One; olympics add pig; olympics add curling --knockout; \
        olympics next curling",
    );
    for session in [2, 3] {
        let first = camp.json(&format!("status --session {session}"))["players"][0]["name"].clone();
        camp.ok(&format!("result --winner {first} --session {session}"));
    }
    camp.play("olympics next curling; olympics new Two");
    let second = camp.json("status --session 2")["players"][1]["name"].clone();
    camp.ok(&format!("fix 1 --winner {second} --session 2"));
    says(&camp.ok("olympics --olympics 1"), "`olympics next --again Curling --olympics 1`");
    says(&camp.fails(1, "olympics enter Ana --olympics 1"), "`olympics --olympics 1`");
}

#[test]
fn a_guess_works_or_names_the_command_that_does() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben --group Otters");
    camp.play("olympics new Summer; new pig Ana Ben");
    assert_eq!(camp.json("stats Otters"), camp.json("stats --group Otters"));
    for (guess, command) in [
        ("roster", "players"),
        ("certificates", "report --per-camper"),
        ("medals", "olympics"),
        ("score", "status"),
        ("leaderboard", "stats"),
        ("players Otters", "players --group Otters"),
        ("winner Ana", "result --winner Ana"),
        ("pig Ana Ben", "new pig Ana Ben"),
    ] {
        assert_eq!(commands_in(&camp.fails(2, guess)), [command]);
        assert_eq!(commands_in(&camp.pipe("play", guess).err), [command], "at the prompt");
        camp.ok(command);
    }
    says(&camp.fails(2, "print"), "summary --open");
    says(&camp.fails(2, "players ad Kim"), "'add'");
}

//! A list changes only what it says differently from the last one.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};
#[cfg(unix)]
use crate::terminal::Terminal;

const LIST: &str =
    "Ana Silva,Otters,\nAna Sliva,Otters,\nBen Ito,Otters,Benny\nEmma,Otters,\nMia,Otters,\n";

fn write(camp: &Camp, rows: &str) {
    camp.write("list.csv", format!("Name,Cabin,Nickname\n{rows}"));
}

fn import(camp: &Camp, rows: &str, flags: &str) -> Value {
    write(camp, rows);
    camp.json(&format!("players import list.csv {flags}"))
}

/// "Ana/Otters", for each child who is at camp.
fn roster(camp: &Camp) -> Vec<String> {
    let players = camp.json("players");
    let line = |child: &Value| {
        format!("{}/{}", child["name"].as_str().unwrap(), child["group"].as_str().unwrap())
    };
    players.as_array().unwrap().iter().map(line).collect()
}

fn after_the_counselors_changes() -> Camp {
    let camp = Camp::new();
    import(&camp, LIST, "");
    camp.each(
        "players merge 'Ana Sliva' 'Ana Silva' --yes; players move Ana, Emma --group Bears; \
         players archive Ben, Mia",
    );
    camp
}

#[test]
fn a_late_arrival_is_added_and_the_counselors_changes_stay() {
    for flags in ["", "--group Otters"] {
        let camp = after_the_counselors_changes();
        write(&camp, &format!("{LIST}Cy Okafor,Otters,\n"));
        let said = camp.ok(&format!("players import list.csv {flags}"));
        says(&said, "Your own changes are kept for");
        says(&said, "the same child as another row");
        assert_eq!(roster(&camp), ["Ana Silva/Bears", "Cy Okafor/Otters", "Emma/Bears"]);
    }
}

#[test]
fn what_the_office_has_changed_is_taken_and_can_be_taken_back_and_taken_again() {
    let camp = after_the_counselors_changes();
    camp.ok("players nickname 'Ana Silva' Nana");
    let changed = LIST.replace("Ana Silva,Otters,", "Ana Silva,Foxes,Annie");
    for _ in 0..2 {
        import(&camp, &changed, "");
        let ana = camp.json("players")[0].take();
        assert_eq!([&ana["group"], &ana["nickname"]], ["Foxes", "Annie"]);
        camp.ok("revert --yes");
    }
}

#[test]
fn in_a_new_week_the_lists_cabins_stand_and_whoever_it_sent_home_can_come_back() {
    let camp = after_the_counselors_changes();
    import(&camp, LIST, "--replace");
    let everyone = ["Ana Silva/Otters", "Ben Ito/Otters", "Emma/Otters", "Mia/Otters"];
    assert_eq!(roster(&camp), everyone);
    import(&camp, "Ana Silva,Otters,\nMia,Otters,\n", "--replace");
    assert_eq!(import(&camp, LIST, "")["brought_back"], json!(["Ben Ito", "Emma"]));
    assert_eq!(roster(&camp), everyone);
}

#[test]
fn a_move_stands_when_another_laptop_reads_the_same_list_later() {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    let sync = |camp: &Camp| camp.json(&format!("sync '{}'", stick.path("stick.db").display()));
    import(&one, "Ben Ito,Foxes,\n", "");
    sync(&one);
    sync(&other);
    import(&one, LIST, "");
    one.each(
        "players move Ben --group Bears; players nickname Ben Benji; players nickname Mia Mimi",
    );
    import(&other, LIST, "");
    for camp in [&one, &other, &one] {
        assert_eq!(sync(camp)["conflicts"], json!([]));
    }
    assert_eq!(other.json("players"), one.json("players"));
    assert_eq!(pick(&other.json("players --group Bears"), "nickname"), json!(["Benji"]));
}

#[cfg(unix)]
const WEEK_TWO: &str = "Emma,Otters,\nZuri Okafor,Otters,\nKofi Reed,Otters,\n";

#[cfg(unix)]
#[test]
fn a_new_weeks_emma_among_newcomers_is_another_child_unless_the_counselor_says() {
    let camp = Camp::new();
    import(&camp, LIST, "");
    let asked = camp.copy();
    assert_eq!(import(&camp, WEEK_TWO, "--replace")["doubts"].as_array().unwrap().len(), 1);
    for flags in ["", "--replace"] {
        assert_eq!(import(&camp, WEEK_TWO, flags)["added"], json!([]));
        assert_eq!(
            roster(&camp),
            ["Emma (Otters)/Otters", "Kofi Reed/Otters", "Zuri Okafor/Otters"]
        );
    }

    write(&asked, WEEK_TWO);
    let mut terminal = Terminal::sized(&asked, "players import list.csv", 50, 200);
    terminal.shows("Is it a new week, so that they have gone home? [Y/n]").enter("");
    terminal.shows("Is that right?").enter("y").shows("the same child as").enter("y");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(roster(&asked), ["Emma/Otters", "Kofi Reed/Otters", "Zuri Okafor/Otters"]);
}

#[cfg(unix)]
#[test]
fn a_short_list_is_not_taken_for_a_new_week_by_enter() {
    let camp = Camp::new();
    import(&camp, LIST, "");
    write(&camp, "Zuri Okafor,Otters,\n");
    Terminal::sized(&camp, "players import list.csv", 50, 200).shows("have gone home? [y/N]");
}

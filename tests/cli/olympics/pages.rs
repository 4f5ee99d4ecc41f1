//! The Olympics on paper: the wall, and who sits where.

use super::tables::strings;
use crate::camp::{Camp, pick, says};

/// Kid aa, Kid ab and so on, in cabins of twelve, with an Olympics and no events.
pub fn camp_of(children: u8) -> (Camp, Vec<String>) {
    let letter = |number: u8| char::from(b'a' + number);
    let name = |child: u8| format!("Kid {}{}", letter(child / 12), letter(child % 12));
    let names: Vec<String> = (0..children).map(name).collect();
    let camp = Camp::new();
    for (cabin, members) in (1..).zip(names.chunks(12)) {
        camp.ok(&format!("players add {} --group Cabin{cabin}", members.join(", ")));
    }
    camp.ok("olympics new Week 3");
    (camp, names)
}

/// Deals a round of Pig, and the first seat wins at every table.
pub fn play_a_round(camp: &Camp) {
    let mut lines = String::new();
    for state in camp.json("olympics next").as_array().unwrap() {
        let names = strings(&pick(state, "players.name"));
        let scores = names.iter().zip([104, 60, 30, 10]);
        let scores: Vec<String> = scores.map(|(name, score)| format!("{name} {score}")).collect();
        let session = &state["session"];
        lines += &format!("result --session {session} {}\n", scores.join(", "));
    }
    camp.play(&lines);
}

fn wall(camp: &Camp) -> String {
    camp.ok("olympics --format html")
}

fn brackets(page: &str) -> &str {
    &page[page.find("<figure class=\"bracket\"").unwrap()..]
}

#[test]
fn a_bracket_has_every_table_and_a_line_for_each_who_went_through() {
    let (camp, names) = camp_of(17);
    camp.ok("olympics add pig --knockout --size 2");
    // 17 are 8 tables, one of them of three. Then come 4, 2 and the final.
    for _ in 0..4 {
        play_a_round(&camp);
    }
    let page = wall(&camp);
    let drawn = brackets(&page);
    assert_eq!(drawn.matches("<rect class=\"box").count(), 8 + 4 + 2 + 1);
    assert_eq!(drawn.matches("<path class=\"way\"").count(), 8 + 4 + 2);
    assert_eq!(drawn.matches("gold medal").count(), 1);
    assert_eq!(drawn.matches("bronze medal").count(), 2);
    for name in names {
        says(drawn, &format!(">{name}<"));
    }
}

#[test]
fn a_table_whose_winner_went_home_is_still_drawn() {
    let (camp, names) = camp_of(8);
    camp.ok("olympics add pig --knockout --size 2");
    play_a_round(&camp);
    let first = &camp.json("olympics")["events"][0]["rounds"][0]["tables"][0];
    let both = strings(&first["players"]).join(", ");
    camp.ok(&format!("olympics withdraw {both}"));
    camp.ok("olympics next");
    let page = wall(&camp);
    for name in names {
        says(brackets(&page), &format!(">{name}<"));
    }
}

#[test]
fn names_stay_text_and_the_wall_gives_no_advice() {
    let camp = Camp::new();
    camp.ok("players add '<i>Al', 'B&b', Cy --group '<u>Elk'");
    camp.ok("olympics new '<script>x'");
    camp.ok("olympics add curling --knockout --name '<s>Cup'");
    camp.ok("olympics award '<q>Sack' --gold '<i>Al'");
    camp.ok("olympics next -o round.html");
    let round = String::from_utf8(camp.read("round.html")).unwrap();
    let wall = wall(&camp);
    for page in [&round, &wall] {
        says(page, "&lt;i&gt;Al");
        says(page, "B&amp;b");
        says(page, "a bye");
        for tag in ["<i>", "<u>", "<s>", "<q>", "<script"] {
            assert!(!page.contains(tag), "{tag}");
        }
    }
    says(&round, "Table 1: Curling score sheet");
    says(&wall, "&lt;u&gt;Elk");
    says(&wall, "&lt;q&gt;Sack");
    assert!(!wall.contains("resume") && !wall.contains("olympics next"));
}

#[test]
fn the_wall_says_who_is_in_an_event_and_when_it_has_no_medals() {
    let (camp, _) = camp_of(6);
    camp.ok("olympics add pig --without 'Kid aa'");
    says(&wall(&camp), "All 5 athletes are in this one");
    camp.ok("olympics next");
    camp.ok("olympics end --yes");
    let ended = wall(&camp);
    says(&ended, "There are no medals");
    assert!(!ended.contains("in this one"));
}

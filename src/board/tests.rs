//! Every board at the edges of its sizes, read back from what was drawn.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::font::{Lettering, SIZES, Size};
use super::panel::{Player, Standing};
use super::*;
use crate::clock::{Moment, Seconds};
use crate::games::scoreboard::{Boxes, Chase, Lane, Pile, PlayingArea, Scene};
use crate::games::{Call, Face, Seat};
use crate::ids::SessionId;
use crate::olympics::Tally;

fn player(seat: usize, score: u32) -> Player {
    let names = ["Ana", "Maximiliana Featherstonehaugh", "李明", "José", "Wyatt"];
    Player {
        seat: Seat(seat),
        name: names[seat % names.len()].to_owned(),
        mark: char::from(b'A' + seat as u8 % 26).to_string(),
        score: Some(score),
        standing: if seat == 0 { Standing::Up } else { Standing::Waiting },
        note: "ski, or shoot".to_owned(),
        lane: None,
    }
}

/// Scores count up from `lowest`, so that no two are alike.
fn panel(players: usize, lowest: u32, playing_area: Option<PlayingArea>) -> Panel {
    let mut players: Vec<Player> =
        (0..players).map(|seat| player(seat, lowest + seat as u32)).collect();
    if playing_area.is_none() {
        for player in &mut players {
            player.lane = Some(Lane {
                length: 1000,
                reached: player.score.unwrap(),
                at_stake: 500,
                dice: Vec::new(),
                crosses: &[(16, 20)],
            });
        }
    }
    Panel {
        id: SessionId(7),
        table_number: None,
        title: "Game",
        scene: Scene { playing_area, ..Scene::default() },
        players,
        dice: Face::ALL.into(),
        has_dice: true,
        call: Call::new(vec!["Ana rolls.".into()], "Ana again.".into()),
    }
}

fn grounds() -> [Option<PlayingArea>; 4] {
    let boxes =
        Boxes { column_labels: ('A'..='Z').collect(), owners: vec![vec![Some(Seat(1)); 26]; 5] };
    let pile = |side| Pile { side: Seat(side), dice: Face::ALL.into() };
    let chase = Chase {
        it: Some(Seat(1)),
        played: Some(Seconds(3700)),
        running_since: None,
        caption: "Paused",
    };
    [
        None,
        Some(PlayingArea::Boxes(boxes)),
        Some(PlayingArea::Target(vec![pile(0), pile(1)])),
        Some(PlayingArea::Chase(chase)),
    ]
}

fn drawn(show: &Show, width: u16, height: u16, seconds: u64) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let time = Time {
        now: Moment::now(),
        since_change: Duration::from_secs(60),
        since_start: Duration::from_secs(seconds),
    };
    show.draw(time, buffer.area, &mut buffer);
    finish(false, &mut buffer);
    rows_of(&buffer)
}

fn rows_of(buffer: &Buffer) -> Vec<String> {
    let row = |row: Rect| row.positions().map(|cell| buffer[cell].symbol()).collect();
    buffer.area.rows().map(row).collect()
}

/// The size in which the words are on the screen, whole.
fn size_shown(words: &str, screen: &[String]) -> Option<Size> {
    let lettering = Lettering::of(words);
    SIZES.into_iter().find(|&size| {
        let Some(width) = lettering.width(size) else {
            return false;
        };
        let mut alone = Buffer::empty(Rect::new(0, 0, width, size.height()));
        lettering.draw(size, PLAIN, alone.area, &mut alone);
        let wanted = rows_of(&alone);
        screen
            .windows(wanted.len())
            .any(|rows| rows.iter().zip(&wanted).all(|(row, part)| row.contains(part)))
    })
}

fn assert_shown(words: &str, screen: &[String]) {
    let whole = screen.join("\n");
    assert!(size_shown(words, screen).is_some(), "{words}:\n{whole}");
}

#[test]
fn no_score_is_ever_cut() {
    // Ten rows are what twelve leave above a prompt and a line of its answer.
    for (width, height) in [(40, 10), (40, 60), (57, 17), (80, 22), (240, 12), (240, 60)] {
        for (players, playing_area) in [2, 3, 12, 30]
            .into_iter()
            .flat_map(|count| grounds().map(|playing_area| (count, playing_area)))
        {
            let mut panel = panel(players, 970, playing_area);
            if players == 3 {
                panel.players[1].standing = Standing::Won;
            }
            let screen = drawn(&Show::Tables(vec![panel]), width, height, 0);
            for score in (970..).take(players) {
                assert_shown(&score.to_string(), &screen);
            }
        }
    }
}

#[test]
fn names_are_big_unless_the_font_lacks_their_letters() {
    let mut panel = panel(4, 10, None);
    panel.players[1].name = "Ben".to_owned();
    let screen = drawn(&Show::Tables(vec![panel]), 80, 22, 0);
    for words in ["Ben", "José", "10", "13"] {
        assert!(matches!(size_shown(words, &screen), Some(Size::Big { .. })), "{words}");
    }
    assert_eq!(size_shown("李明", &screen), Some(Size::Plain));
}

#[test]
fn each_die_has_as_many_pips_as_its_face() {
    for face in Face::ALL {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 7, 3));
        dice::DieSize::Small.draw_row(&[face], PLAIN, buffer.area, &mut buffer);
        assert_eq!(rows_of(&buffer).concat().matches('●').count() as u32, face.pips());
    }
}

#[test]
fn a_crowd_beyond_the_screen_is_counted() {
    let screen = drawn(&Show::Tables(vec![panel(200, 700, None)]), 40, 12, 0);
    let shown = (700..900).filter(|score| screen.concat().contains(&score.to_string())).count();
    assert!(shown >= 30 && screen[11].contains(&format!("and {} more", 200 - shown)));
}

fn tables(count: u32) -> Vec<Panel> {
    (0..count).map(|table| panel(4, 100 + 4 * table, None)).collect()
}

#[test]
fn every_table_has_its_turn_however_many_there_are() {
    for (count, width, height, pages) in
        [(2, 40, 12, 1), (3, 80, 24, 1), (30, 240, 60, 1), (30, 80, 24, 2), (30, 40, 12, 5)]
    {
        let show = Show::Tables(tables(count));
        let screens: Vec<_> =
            (0..pages).map(|page| drawn(&show, width, height, 6 * page)).collect();
        for score in 100..100 + 4 * count {
            let is_shown = |screen: &Vec<String>| size_shown(&score.to_string(), screen).is_some();
            assert!(screens.iter().any(is_shown), "{score}:\n{}", screens[0].join("\n"));
        }
    }
}

fn medal_table() -> MedalTable {
    let row = |name: &str, [gold, silver, bronze]: [usize; 3]| {
        (name.to_owned(), Tally { gold, silver, bronze })
    };
    MedalTable {
        title: "Week 3".to_owned(),
        round: "Pig, round 2".to_owned(),
        groups: vec![row("Otters", [12, 0, 1]), row("Owls", [0, 0, 0])],
        campers: vec![row("Zoe", [2, 0, 1]), row("Kai", [0, 0, 0])],
    }
}

#[test]
fn the_medal_table_has_every_group_each_medalist_and_the_round() {
    let show = Show::Olympics(medal_table(), tables(2));
    for (width, height) in [(40, 12), (80, 24), (120, 36), (240, 60)] {
        let screen = drawn(&show, width, height, 0);
        for words in ["Week 3 · Pig, round 2", "Gold", "Otters", "Owls", "12", "100", "107"] {
            assert_shown(words, &screen);
        }
        assert!(height < 24 || size_shown("Zoe", &screen).is_some());
        assert_eq!(size_shown("Kai", &screen), None);
    }
}

#[test]
fn a_window_dragged_to_nothing_is_survived() {
    let mut shows =
        vec![Show::Olympics(medal_table(), tables(3)), Show::Notice("Wait.".to_owned())];
    shows.extend(grounds().map(|playing_area| Show::Tables(vec![panel(2, 0, playing_area)])));
    for show in &shows {
        for (width, height) in [0, 1, 2, 7, 13, 24]
            .into_iter()
            .flat_map(|width| (0..9).map(move |height| (width, height)))
        {
            let screen = drawn(show, width, height, 0);
            let is_whole = |row: &String| row.chars().count() == usize::from(width);
            assert!(screen.iter().all(is_whole));
        }
    }
}

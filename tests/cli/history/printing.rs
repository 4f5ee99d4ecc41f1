//! Prints the pages to PDF. These need `chromium` and poppler, so `cargo test` leaves them out:
//! `cargo test --test cli printing -- --ignored`

use crate::camp::Camp;
use crate::children::{GAMES, play_out};
use crate::olympics::pages::{camp_of, play_a_round};

const NAMES: [&str; 12] = [
    "Maximiliana Wolfeschlegelsteinhausen-Montgomery",
    "Mary Ann O'Neil",
    "José Muñoz",
    "Zoë Adler-Roy",
    "Ana Silva",
    "Ben Okafor",
    "Christopher Papadopoulos",
    "Dee",
    "Eli Rosenberg",
    "Fay Nakamura",
    "Gus",
    "Hal Lindqvist",
];

fn is_root() -> bool {
    std::process::Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// The pages that a command's HTML takes, on A4 and on Letter.
fn pages(camp: &Camp, command: &str) -> [u32; 2] {
    pages_of(camp, &camp.ok(&format!("{command} --format html")))
}

fn pages_of(camp: &Camp, page: &str) -> [u32; 2] {
    [("A4", "(A4)"), ("letter", "(letter)")].map(|(paper, reported)| {
        camp.write("page.html", page.replace("@page {", &format!("@page {{ size: {paper};")));
        let mut browser = camp.program("chromium");
        browser.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ]);
        browser.args([
            "--disable-sync",
            "--no-pdf-header-footer",
            "--user-data-dir=profile",
            "--print-to-pdf=page.pdf",
            "page.html",
        ]);
        // Chromium will not start its sandbox as root.
        assert!(
            browser.args(is_root().then_some("--no-sandbox")).output().unwrap().status.success()
        );
        let about =
            String::from_utf8(camp.program("pdfinfo").arg("page.pdf").output().unwrap().stdout)
                .unwrap();
        std::fs::remove_file(camp.path("page.pdf")).unwrap();
        assert!(about.contains(reported), "{about}");
        about.lines().find_map(|line| line.strip_prefix("Pages:")).unwrap().trim().parse().unwrap()
    })
}

/// What a command prints through the browser, as text.
fn printed(camp: &Camp, command: &str) -> String {
    camp.ok(&format!("{command} -o page.pdf"));
    let text = camp.program("pdftotext").args(["page.pdf", "-"]).output().unwrap();
    String::from_utf8(text.stdout).unwrap()
}

fn seated(game: &str, players: usize) -> &[&'static str] {
    &NAMES[..if game == "curling" { 4 } else { players }]
}

#[test]
#[ignore = "needs a browser"]
fn a_six_player_summary_is_one_page() {
    for game in GAMES {
        let camp = Camp::new();
        let names: Vec<String> = seated(game, 6)
            .iter()
            .map(|name| format!("{name:e<42.42} Featherstonehaugh"))
            .collect();
        play_out(&camp, game, &names.iter().map(String::as_str).collect::<Vec<_>>(), 3);
        camp.ok("note We stopped for water halfway through, and everyone wanted to play again afterwards.");
        assert_eq!(pages(&camp, "summary"), [1, 1], "{game}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn every_sheet_is_one_page_and_a_course_is_another() {
    // The fewer the players, the more rounds they get.
    let longest =
        [("pig", 2), ("pig", 6), ("grid", 3), ("grid", 6), ("biathlon", 2), ("biathlon", 4)];
    for (game, players) in GAMES.map(|game| (game, 12)).into_iter().chain(longest) {
        let expected = if game == "biathlon" { 2 } else { 1 };
        assert_eq!(
            pages(
                &Camp::new(),
                &format!(
                    "sheet {game} {}",
                    shlex::try_join(seated(game, players).iter().copied()).unwrap()
                )
            ),
            [expected; 2],
            "{game} for {players}"
        );
    }
}

#[test]
#[ignore = "needs a browser"]
fn each_camper_gets_one_page_however_many_games_they_played() {
    let camp = Camp::new();
    for (seed, game) in (0..24).zip(GAMES.into_iter().cycle()) {
        play_out(&camp, game, seated(game, 5), seed);
    }
    assert_eq!(pages(&camp, "report --per-camper --all"), [5, 5]);
}

#[test]
#[ignore = "needs a browser"]
fn sixty_children_fit_on_the_wall() {
    let camp = Camp::new();
    camp.ok("camp Camp Wildwood");
    for cabin in ["Ash", "Elm", "Fir", "Oak", "Yew"] {
        let scores = NAMES.iter().zip(10..).map(|(name, score)| format!("{name} {cabin} {score}"));
        camp.play(&format!("result pig {}", scores.collect::<Vec<_>>().join(", ")));
    }
    assert_eq!(pages(&camp, "report --wall"), [1, 1]);
}

#[test]
#[ignore = "needs a browser"]
fn a_wall_of_any_size_and_every_poster_is_one_page() {
    for children in [2, 3, 6, 9, 12] {
        let camp = Camp::new();
        camp.ok("camp Camp Wildwood");
        for (seed, game) in (0..).zip(GAMES) {
            play_out(&camp, game, &NAMES[..if game == "curling" { 2 } else { children }], seed);
        }
        assert_eq!(pages(&camp, "report --wall --all"), [1, 1], "{children}");
    }
    let camp = Camp::new();
    camp.ok("camp Camp Wildwood");
    for game in GAMES {
        assert_eq!(pages(&camp, &format!("teach {game}")), [1, 1], "{game}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_pdf_is_written_through_the_installed_browser() {
    let mut camp = Camp::after("result pig Zoë 104, Theo 67");
    camp.set("HOME", camp.path("").display());
    camp.ok("camp Wildwood");
    let text = printed(&camp, "report --per-camper");
    assert_eq!(text.matches('\u{c}').count(), 2, "{text}");
    assert!(
        text.contains("Zoë") && text.contains("Scored 67 points") && !text.contains("file:"),
        "{text}"
    );
    assert!(!camp.path("scorepad-pages").exists());
}

#[test]
#[ignore = "needs a browser"]
fn a_round_is_a_page_of_seats_and_a_page_for_each_table() {
    for (children, tables) in [(8, 2), (120, 30)] {
        let (camp, _) = camp_of(children);
        camp.ok("olympics add pig");
        camp.ok("olympics next -o round.html");
        let page = String::from_utf8(camp.read("round.html")).unwrap();
        assert_eq!(pages_of(&camp, &page), [1 + tables; 2], "{children}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_camp_at_one_table_is_still_one_page_of_seats() {
    for children in [9, 26, 64, 120] {
        let (camp, _) = camp_of(children);
        camp.ok("olympics add tag");
        camp.ok("olympics next -o round.html");
        let page = String::from_utf8(camp.read("round.html")).unwrap();
        let sheet = pages(&camp, "sheet --session 1");
        assert_eq!(pages_of(&camp, &page), sheet.map(|count| count + 1), "{children}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_summary_of_a_result_is_one_page() {
    for players in [2, 12] {
        let scores = NAMES[..players].iter().zip(10..);
        let scores: Vec<String> = scores.map(|(name, score)| format!("{name} {score}")).collect();
        let camp = Camp::after(&format!("result pig {}", scores.join(", ")));
        assert_eq!(pages(&camp, "summary"), [1, 1], "{players}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_knockout_is_one_page_for_eight_and_a_few_for_a_whole_camp() {
    for (children, rounds, most) in [(8, 3, 1), (120, 6, 7)] {
        let (camp, _) = camp_of(children);
        camp.ok("olympics add pig --knockout --size 2");
        for _ in 0..rounds {
            play_a_round(&camp);
        }
        let taken = pages(&camp, "olympics");
        assert!(taken.iter().all(|&pages| pages <= most), "{children}: {taken:?}");
    }
}

//! Lists of every kind, with the answers that a person would give.

mod workbooks;

use std::io::Cursor;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::text;

const LAYOUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters/layouts");

fn options(flags: &str) -> Options {
    let mut options = Options::default();
    let mut words = flags.split_whitespace();
    while let Some(flag) = words.next() {
        let mut value = || words.next().map(str::to_owned);
        match flag {
            "--name-column" => options.name_columns.extend(value()),
            "--group-column" => options.group_column = value(),
            "--sheet" => options.sheet = value(),
            "--encoding" => {
                options.encoding = value().and_then(|name| Encoding::for_label(name.as_bytes()))
            }
            "--header" => options.header = Some(true),
            "--no-header" => options.header = Some(false),
            _ => panic!("{flag}"),
        }
    }
    options
}

fn roster(file: impl AsRef<[u8]>, flags: &str) -> Result<Roster> {
    read(Cursor::new(file.as_ref()), &options(flags))
}

/// "Ana Silva/Otters; Robert Nutter=Bob", or the refusal with its hint.
fn outcome(file: impl AsRef<[u8]>, flags: &str) -> String {
    let describe = |child: &ListedCamper| {
        let nickname = child.nickname.as_ref().map(|nickname| format!("={nickname}"));
        let group = child.group.as_ref().map(|group| format!("/{group}"));
        format!("{}{}{}", child.name, nickname.unwrap_or_default(), group.unwrap_or_default())
    };
    match roster(file, flags) {
        Ok(roster) => text::joined(roster.children.iter().map(describe), "; "),
        Err(error) => format!("refused: {} {}", error, error.hint.clone().unwrap_or_default()),
    }
}

fn passed_over(roster: &Roster) -> Vec<(usize, &str)> {
    roster.passed_over.iter().map(|passed| (passed.row, passed.reason.as_str())).collect()
}

fn with_unknown_words(text: &str) -> String {
    let cabins = text.replace("Otters", "Wombats").replace("Bears", "Kestrels");
    cabins.replace("Ana", "Oona").replace("Dee", "Tavi")
}

/// The file's head says how it is written.
#[test]
fn every_text_list_gives_its_answer() {
    let mut answer = ("", "");
    let mut flags = "";
    let mut faults = Vec::new();
    let mut tried = 0;
    let lines = include_str!("../../../../tests/rosters/lists.txt").lines();
    for (mark, rest) in lines.filter_map(|line| line.split_once(' ')) {
        match mark {
            "=" | "~" | "!" => (answer, flags) = ((mark, rest), ""),
            "+" => flags = rest,
            ">" => {
                let list = rest.replace('|', "\n");
                let read = outcome(&list, flags);
                let is_right = match answer {
                    ("!", words) => read.starts_with("refused") && read.contains(words),
                    ("~", wanted) => {
                        read == wanted
                            && outcome(with_unknown_words(&list), flags)
                                == with_unknown_words(wanted)
                    }
                    (_, wanted) => read == wanted,
                };
                if !is_right {
                    faults.push(format!("{rest} {flags}\n    {read}"));
                }
                tried += 1;
            }
            _ => {}
        }
    }
    assert!(tried > 150 && faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_sample_layout_gives_its_children_and_nothing_else() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(format!("{LAYOUTS}/expected.json")).unwrap())
            .unwrap();
    let mut faults = Vec::new();
    for (file, wanted) in expected.as_object().unwrap() {
        let flags = wanted["flags"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let bytes = std::fs::read(format!("{LAYOUTS}/{file}")).unwrap();
        let mut roster = match roster(bytes, &text::joined(flags, " ")) {
            Ok(roster) => roster,
            Err(error) if wanted["or_refused"] == true && error.hint.is_some() => continue,
            Err(error) => {
                faults.push(format!("{file}: {error}"));
                continue;
            }
        };
        roster.children.sort_by_key(|child| child.name.to_string());
        let campers: Value = roster
            .children
            .iter()
            .map(|child| {
                json!([
                    child.name.as_str(),
                    child.group.as_ref().filter(|_| wanted["any_group"] != true)
                ])
            })
            .collect();
        let has_nickname = |child: &ListedCamper| {
            wanted["nicknames"][child.name.as_str()].as_str()
                == child.nickname.as_ref().map(Name::as_str)
        };
        let all = format!("{roster:?}");
        let mut never = wanted["never"].as_array().into_iter().flatten().filter_map(Value::as_str);
        if campers != wanted["campers"]
            || !roster.children.iter().all(has_nickname)
            || never.any(|text| all.contains(text))
        {
            faults.push(format!("{file}: {campers}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_garbled_name_is_pointed_out() {
    let is_pointed_out = |name: &str| {
        let roster = roster(format!("Name,Cabin\nAna Silva,Otters\n{name},Otters\n"), "").unwrap();
        assert_eq!(roster.children.len(), 2, "{name}");
        roster.guesses.iter().any(|guess| guess.to_string().contains("row 3 look garbled"))
    };
    for name in ["Jos? Ruiz", "Ren??e Roy", "Jos├⌐ Ruiz", "JosÃ© Ruiz"] {
        assert!(is_pointed_out(name), "{name}");
    }
    for name in ["José Ruiz", "JOÃO SÁ", "Åsa Öberg", "李明"] {
        assert!(!is_pointed_out(name), "{name}");
    }
}

#[test]
fn a_name_twice_on_one_row_does_not_point_at_its_own_row() {
    let roster =
        roster("Otters: Ana Silva, Ben Ito, Ana Silva\nBears: Cy Fox, Di Ng\n", "").unwrap();
    assert_eq!(roster.children.len(), 4);
    assert_eq!(passed_over(&roster), [(1, "one name, which is there twice")]);
}

#[test]
fn every_row_that_gives_no_child_has_a_reason() {
    let list = "Week 2 list\nName,Role,Cabin\nAna Silva (asthma),Camper,Otters\nPat \
                Quill,Counselor,Otters\nAna Silva,Camper,Otters\nName,Role,Cabin\nWes \
                Tarn,Cancelled,Bears\nTotal,,3\n\nWaiting list\nUma Voss,,\n";
    let roster = roster(list, "").unwrap();
    assert_eq!(roster.children.len(), 1);
    assert_eq!(
        passed_over(&roster),
        [
            (1, "a title or a note"),
            (4, "staff"),
            (5, "the same child as row 3"),
            (6, "the header again"),
            (7, "canceled"),
            (8, "a count"),
            (10, "waiting list"),
            (11, "waiting list")
        ]
    );
    assert_eq!(roster.skipped_rows, [1, 4, 5, 6, 7, 8, 10, 11]);
    assert!(!format!("{roster:?}").contains("asthma"));
}

#[test]
fn only_a_reading_that_guessed_says_so() {
    for clean in [
        "Ana\nBen\n\nCy\n",
        "Ana Silva\nZephyr Quist\n",
        "1. Ana Silva\n2. Ben Ito\n",
        "Otters:\nAna Silva\n\nCabin 2\nBen Ito\n",
        "Week 2 list\nLast name,First name,Goes by,Cabin,Status\n\
         Marsh,Matilda,Tilda,Otters,Enrolled\nTarn,Wes,,Otters,Cancelled\n",
    ] {
        assert_eq!(roster(clean, "").unwrap().guesses, [], "{clean}");
    }
    for (list, guess) in [
        ("Otters\nAna Silva\n\nBears\nBen Ito\n", "row 1 were taken for cabins."),
        ("Cabin,Name\nOtters,Ana\n,Ben\n", "written once"),
        ("Ana Silva (Hives)\nBen Ito\n", "not kept"),
        ("Robert (Bob) Nutter\n", "nickname"),
    ] {
        let guesses = roster(list, "").unwrap().guesses;
        assert!(
            guesses.len() == 1 && guesses[0].to_string().contains(guess),
            "{list}: {guesses:?}"
        );
    }
}

#[test]
fn the_export_reads_back_exactly() {
    let rows = [
        ("Emma (Otters)", "Otters"),
        ("Emma (2)", ""),
        ("Emma (Otters 2)", "Bears"),
        ("Total", ""),
        ("Staff", "Staff"),
        ("Cabin 1", "ditto"),
        ("Ana (peanuts) - 9", "Waiting list"),
        ("Mary O’Neil Esq.", "None"),
        ("'=Ben", "'-1"),
        ("name", "group"),
    ];
    let wanted =
        rows.map(|(name, group)| (name.trim_start_matches('\''), group.trim_start_matches('\'')));
    let lines = text::joined(rows.map(|(name, group)| format!("{name},{group},,false")), "\n");
    let read = roster(format!("\u{feff}name,group,nickname,archived\n{lines}\n"), "").unwrap();
    let children = read
        .children
        .iter()
        .map(|child| (child.name.as_str(), child.group.as_deref().unwrap_or_default()));
    assert_eq!(children.collect::<Vec<_>>(), wanted);
    assert!(read.guesses.is_empty() && read.passed_over.is_empty());
    let resaved = "name;group;nickname;archived\r\nMatilda;;'@Til;TRUE\r\nBen;Bears;;FALSE\r\n";
    assert_eq!(outcome(resaved, ""), "Matilda=@Til; Ben/Bears");
    let archived = |list| {
        roster(list, "").unwrap().children.iter().map(|child| child.archived).collect::<Vec<_>>()
    };
    assert_eq!(archived(resaved), [true, false]);
    assert_eq!(archived("Name,Archived\nAna,true\n"), [false]);
}

#[test]
fn other_encodings_are_detected_and_named() {
    use encoding_rs::*;
    for (encoding, names) in [
        (WINDOWS_1251, "Мария Иванова; Алексей Смирнов; Ольга Кузнецова"),
        (WINDOWS_1253, "Μαρία Παπαδοπούλου; Γιώργος Νικολάου; Ελένη Γεωργίου"),
        (SHIFT_JIS, "山田 さくら; 佐藤 ひろし; 鈴木 花子"),
        (GBK, "王小明; 李华; 张伟; 刘芳"),
        (EUC_KR, "김민준; 이서연; 박지훈"),
    ] {
        let list = names.replace("; ", "\r\n");
        let bytes = encoding.encode(&list).0;
        assert_eq!(outcome(&bytes, ""), names);
        assert!(roster(&bytes, "").unwrap().guesses[0].to_string().contains(encoding.name()));
    }
}

#[test]
fn a_guessed_encoding_names_what_it_touched_and_its_advice_works() {
    let bytes = encoding_rs::MACINTOSH.encode("Sofía Ruiz\rBen Ito\r").0;
    let guess = crate::text::joined(roster(&bytes, "").unwrap().guesses, " ");
    assert!(
        guess.contains("Ruiz") && !guess.contains("Ben") && guess.contains("--encoding macintosh"),
        "{guess}"
    );
    assert_eq!(outcome(&bytes, "--encoding macintosh"), "Sofía Ruiz; Ben Ito");
    assert!(roster(&bytes, "--encoding macintosh").unwrap().guesses.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each row has a child whom no other has, wherever the rows of other kinds come.
    #[test]
    fn no_child_is_lost_without_a_reason(others in proptest::collection::vec(proptest::option::of(
        "Otters|Bears:|Cabin 2|Staff|Campers|Waiting list|Name|Name,Cabin|Name,Age|Total,3|,|Week \
         2|Zuri|WOMBATS|,Bears|Otters,Bears"
    ), 1..10), after in "|,Otters|,9|,| \\(9\\)") {
        let name = |place: usize| format!("Ana Silv{}", char::from(b'a' + place as u8));
        let line = |(place, other): (usize, &Option<String>)| {
            other.clone().unwrap_or_else(|| name(place) + &after)
        };
        if let Ok(roster) = roster(text::joined(others.iter().enumerate().map(line), "\n"), "") {
            for place in (0..others.len()).filter(|&place| others[place].is_none()) {
                let mut names = roster.children.iter().map(|child| child.name.as_str());
                let is_enrolled = names.any(|enrolled| enrolled.contains(&name(place)));
                let is_skipped = roster.skipped_rows.contains(&(place + 1));
                prop_assert!(is_enrolled || is_skipped, "{roster:?}");
            }
        }
    }
}

//! Importing ten times as many children, however their names are given.

use crate::camp::Camp;
use crate::compare;

/// A first name that no other number has.
fn first(number: usize) -> String {
    let letters = format!("{number:05}").into_bytes().into_iter();
    letters.fold("K".to_owned(), |name, digit| format!("{name}{}", char::from(digit - b'0' + b'a')))
}

pub fn measure(camp: &Camp) {
    type Line = fn(usize) -> String;
    type Lines<'a> = &'a dyn Fn(usize) -> String;
    let game = |name: Line| {
        move |number: usize| {
            format!(
                "new pig {}, {} --at 2026-07-06\n36 45 s\n",
                name(number),
                name(number + 50_000)
            )
        }
    };
    let longer =
        |number| format!("new pig Ana Ben\nset Ana {}\nset Ben {}\n", number % 100, number / 100);
    let cases: [(&str, &str, Lines, &str, Lines); 5] = [
        ("distinct children", "", &first, "import", &game(first)),
        (
            "children by nickname",
            "players import",
            &|number| {
                format!(
                    "Al \"{}\" S{number}x\nJo \"{}\" S{number}x\n",
                    first(number),
                    first(number + 50_000)
                )
            },
            "import",
            &game(first),
        ),
        (
            "children of one first name",
            "",
            &first,
            "import",
            &game(|number| format!("Ana {}", first(number))),
        ),
        ("changed games again", "import", &longer, "import", &|number| longer(number) + "36\n"),
        (
            "full names over first names",
            "players import",
            &|number| format!("Cabin {number}:\nEmma\nLiam\n"),
            "players import",
            &|number| format!("Cabin {number}:\nEmma {0}\nLiam {0}\n", first(number)),
        ),
    ];
    for (what, prepare, before, command, after) in cases {
        let sizes = [5000, 500].map(|size| {
            let folder = format!("names-{size}");
            std::fs::remove_dir_all(camp.path(&folder)).ok();
            std::fs::create_dir(camp.path(&folder)).unwrap();
            camp.write(&format!("{folder}/list.txt"), (0..size).map(before).collect::<String>());
            let first_step = if prepare.is_empty() {
                "camp Pine".to_owned()
            } else {
                format!("{prepare} {folder}/list.txt")
            };
            camp.ok(&format!("{first_step} --db {folder}/before.db"));
            camp.write(&format!("{folder}/list.txt"), (0..size).map(after).collect::<String>());
            move || {
                std::fs::copy(
                    camp.path(&format!("{folder}/before.db")),
                    camp.path(&format!("{folder}/camp.db")),
                )
                .unwrap();
                camp.command(&format!("{command} {folder}/list.txt --db {folder}/camp.db"))
            }
        });
        compare(&format!("Ten times the {what}"), 12.0, 7, [&sizes[0], &sizes[1]]);
    }
}

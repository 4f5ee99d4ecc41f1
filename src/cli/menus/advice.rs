//! Advice for the menus, where no command can be typed.

use super::step::Item;
use crate::games;

/// The label of the item whose command is the longest start of this one.
fn label_for(command: &str, menus: &[&[Item]]) -> Option<&'static str> {
    let command = format!("{} ", command.trim_start_matches("scorepad "));
    let items = menus.iter().copied().flatten();
    let starts = items
        .flat_map(|(label, commands, _)| commands.split('|').map(move |start| (start, *label)));
    let fitting =
        starts.filter(|(start, _)| !start.is_empty() && command.starts_with(&format!("{start} ")));
    fitting.min_by_key(|(start, _)| std::cmp::Reverse(start.len())).map(|(_, label)| label)
}

/// Names an item in place of each command, and leaves out any sentence about a flag.
pub fn reworded(advice: &str, menus: &[&[Item]]) -> String {
    let mut sentences = vec![(String::new(), false)];
    for (place, part) in advice.split('`').enumerate() {
        let is_a_command = place % 2 == 1;
        for piece in part.split_inclusive(if is_a_command { "`" } else { ". " }) {
            let Some((words, has_a_flag)) = sentences.last_mut() else {
                break;
            };
            // An entry with no session is being quoted, or can be typed where it is asked for.
            let is_an_entry = piece.split(' ').next().is_some_and(games::is_verb);
            let names_a_session = piece.contains("--session");
            match label_for(piece, menus)
                .filter(|_| is_a_command && (names_a_session || !is_an_entry))
            {
                Some(label) => {
                    for (typing, choosing) in [("Type ", "Choose "), ("type ", "choose ")] {
                        if let Some(before) = words.strip_suffix(typing) {
                            *words = format!("{before}{choosing}");
                        }
                    }
                    *words += &format!("\"{label}\"");
                }
                None if is_a_command
                    && is_an_entry
                    && let Some((entry, id)) = piece.split_once(" --session ") =>
                {
                    *words += &format!(
                        "`{entry}` in session {id}, under \"{}\",",
                        label_for("resume", menus).unwrap_or_default()
                    );
                }
                None if is_a_command => *words += &format!("`{piece}`"),
                None => {
                    *has_a_flag |= piece.contains(" --");
                    *words += piece;
                    sentences.extend(piece.ends_with(". ").then(Default::default));
                }
            }
        }
    }
    let kept = sentences.into_iter().filter(|(_, has_a_flag)| !has_a_flag);
    kept.map(|(words, _)| words).collect::<String>().trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn advice_names_an_item_and_no_flag() {
        for (advice, in_the_menus) in [
            (
                "If so, type `scorepad players merge A B`.",
                "If so, choose \"Two names are one child\".",
            ),
            (
                "Type `olympics next --again Pig` to mend it.",
                "Choose \"Deal a round again\" to mend it.",
            ),
            ("Moved. If not, add --since DAY. Done.", "Moved. Done."),
            ("Took back `roll 4 4`.", "Took back `roll 4 4`."),
        ] {
            assert_eq!(crate::cli::menus::reworded(advice), in_the_menus);
        }
    }
}

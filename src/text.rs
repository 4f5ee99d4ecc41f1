//! Wording and measuring text.

use std::fmt::{Display, Write};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Terminal columns that the text takes up.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Cuts the text to a width, ending in an ellipsis if anything was lost.
pub fn shorten(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += width(grapheme);
        used <= room
    };
    let kept: String = text.graphemes(true).take_while(fits).collect();
    format!("{}…", kept.trim_end())
}

/// Exactly `room` columns: shortened, or filled with spaces.
pub fn pad(text: &str, room: usize) -> String {
    let text = shorten(text, room);
    let spaces = room.saturating_sub(width(&text));
    text + &" ".repeat(spaces)
}

/// Wraps prose at its spaces, with `first` before the first line and `rest` before the others.
/// A command in backquotes stays on one line, so that it can be copied, if it fits on one. So does
/// any that has a quoted word, since a break inside the quotes would change a name.
pub fn wrap(text: &str, room: usize, first: &str, rest: &str) -> Vec<String> {
    // A noncharacter, which is in no text of ours or a user's, and is as wide as a space.
    const GLUE: &str = "\u{fdd0}";
    let longest = room.saturating_sub(width(first).max(width(rest)) + "``.".len());
    let mut pieces: Vec<String> = text.split('`').map(Into::into).collect();
    let closed = pieces.len() - 1;
    let mut all_fit = true;
    for command in pieces[..closed].iter_mut().skip(1).step_by(2) {
        let fits = width(command) < longest;
        if fits || command.contains(" \"") || command.contains(" '") {
            *command = command.replace(' ', GLUE);
            all_fit &= fits;
        }
    }
    let options = textwrap::Options::new(room)
        .break_words(all_fit)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::wrap(&pieces.join("`"), options)
        .into_iter()
        .map(|line| line.replace(GLUE, " "))
        .collect()
}

/// Fills lines with whole items, such as the parts of a legend.
pub fn flow(items: impl IntoIterator<Item = String>, gap: &str, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if width(line) + width(gap) + width(&item) <= room => {
                line.push_str(gap);
                line.push_str(&item);
            }
            _ => lines.push(shorten(&item, room)),
        }
    }
    lines
}

/// Characters that steer a terminal or reorder a line instead of showing.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Marks that editors and phones leave behind, and that nobody typed on purpose.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}'
    )
}

/// Drops the full stop that a phone adds, but not one that ends an initial, "Jr." or "p.m.".
pub fn without_full_stop(text: &str) -> &str {
    let is_abbreviated = |rest: &&str| {
        let word = rest.rsplit([' ', '.']).next().unwrap_or_default();
        matches!(word, "" | "Jr" | "Sr")
            || rest.ends_with(".m")
            || (word.chars().count() == 1 && word.starts_with(char::is_uppercase))
    };
    text.strip_suffix('.').filter(|rest| !is_abbreviated(rest)).unwrap_or(text)
}

/// The text on one line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if !is_control(letter) => letter,
        _ if letter.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

/// What the user typed, quoted for a message and cut if it is long.
pub fn quoted(typed: &str) -> String {
    format!("\"{}\"", shorten(&printable(typed), 70))
}

/// Undoes a word processor's curly quotes and dashes, and an East Asian keyboard's wide letters.
pub fn straighten(letter: char) -> char {
    match letter {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' => '\'',
        '“' | '”' | '„' | '‟' | '″' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        _ => letter,
    }
}

/// The text with single spaces between its words and none around it.
pub fn single_spaced(text: &str) -> String {
    joined(text.split_whitespace(), " ")
}

/// The runs of letters and digits in some text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether it is digits and nothing else.
pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    let mut text = String::new();
    for (place, item) in items.into_iter().enumerate() {
        write!(text, "{}{item}", if place == 0 { "" } else { gap })
            .expect("writing to a string cannot fail");
    }
    text
}

/// "Ana, Ben and Cy", with "and" or "or" as the last link.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, link: &str) -> String {
    let mut items: Vec<T> = items.into_iter().collect();
    match items.pop() {
        None => String::new(),
        Some(only) if items.is_empty() => only.to_string(),
        Some(last) => format!("{} {link} {last}", joined(items, ", ")),
    }
}

/// A list that is cut short after about `most`: "a, b and 7 more".
pub fn some_of(items: impl IntoIterator<Item = impl ToString>, most: usize) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > most + 1 {
        let more = items.drain(most..).count();
        items.push(format!("{more} more"));
    }
    listed(&items, "and")
}

/// "table 4" or "tables 4 and 6".
pub fn numbered(noun: &str, numbers: impl IntoIterator<Item = impl ToString>) -> String {
    let numbers: Vec<_> = numbers.into_iter().collect();
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, some_of(numbers, 40))
}

/// "Ana 9", but "Player 1 (9)", where two numbers would run together.
pub fn scored(name: &str, score: impl Display) -> String {
    if name.ends_with(|letter: char| letter.is_ascii_digit()) {
        format!("{name} ({score})")
    } else {
        format!("{name} {score}")
    }
}

/// "1 turn", "3 turns", "2 boxes", "5 dice".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    match noun.strip_suffix('y') {
        _ if count == "1" => format!("1 {noun}"),
        _ if noun.ends_with("die") => format!("{count} {}ce", &noun[..noun.len() - 1]),
        _ if noun.ends_with(['x', 's']) => format!("{count} {noun}es"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// The candidates that are probably what a mistyped word meant, best first.
pub fn closest<T>(typed: &str, candidates: impl IntoIterator<Item = (String, T)>) -> Vec<T> {
    let allowed = if typed.chars().count() <= 4 { 1 } else { 2 };
    let mut close: Vec<(usize, T)> = candidates
        .into_iter()
        .filter(|(word, _)| word.len().abs_diff(typed.len()) <= 4 * allowed)
        .map(|(word, item)| (strsim::osa_distance(typed, &word), item))
        .filter(|(distance, _)| *distance <= allowed)
        .collect();
    close.sort_by_key(|(distance, _)| *distance);
    close.into_iter().map(|(_, item)| item).collect()
}

/// Whether a spreadsheet would run a cell that starts so.
pub fn looks_like_a_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_are_padded_and_cut_by_columns() {
        assert_eq!(pad("李明", 6), "李明  ");
        assert_eq!(pad("欧阳小明", 6), "欧阳… ");
    }

    #[test]
    fn a_command_is_wrapped_only_if_no_line_can_hold_it() {
        let advice = "To mend it, type `undo --session 9`.";
        assert_eq!(wrap(advice, 26, "", ""), ["To mend it, type", "`undo --session 9`."]);
        assert_eq!(wrap(advice, 16, "", ""), ["To mend it, type", "`undo --session", "9`."]);
        assert_eq!(
            wrap("Type `join \"Mary Ann\"` now", 9, "", ""),
            ["Type", "`join \"Mary Ann\"`", "now"]
        );
        assert_eq!(wrap("a `b c d e f", 7, "", ""), ["a `b c", "d e f"]);
    }

    #[test]
    fn nouns_agree_with_their_count() {
        let plurals = ["die", "box", "entry", "turn", "day"].map(|noun| counted(2, noun));
        assert_eq!(plurals, ["2 dice", "2 boxes", "2 entries", "2 turns", "2 days"]);
        assert_eq!(counted(1, "die"), "1 die");
    }

    #[test]
    fn control_characters_never_survive() {
        assert_eq!(printable("a\x1b[2J\nb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
    }
}

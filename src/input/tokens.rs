//! Splitting a typed line into words, and writing words so that they split back.

use crate::text;

/// The words of a line, with no comment, and with a word processor's quotes and dashes undone.
/// Quotes only count around whole words, so `tag O'Neil` needs none.
pub fn split(line: &str) -> Vec<String> {
    match note(line) {
        Some(text) => vec!["note".to_owned(), "--".to_owned(), text],
        None => words(line),
    }
}

/// Splits `Mary Ann: 36` into the name and the entry.
pub fn split_player_prefix(words: Vec<String>) -> (Option<String>, Vec<String>) {
    // These have names of their own, as in `result pig Ana: 104`.
    let has_names =
        words.first().is_some_and(|word| ["fix", "result"].contains(&&*word.to_lowercase()));
    let mut before_flags = words.iter().take_while(|word| !word.starts_with('-'));
    let Some(place) = before_flags.position(|word| word.contains(':')) else {
        return (None, words);
    };
    let (before_colon, after_colon) = words[place].split_once(':').unwrap_or_default();
    let is_a_digit = |letter: char| letter.is_ascii_digit();
    let is_a_time = before_colon.ends_with(is_a_digit) && after_colon.starts_with(is_a_digit);
    if has_names || is_a_time {
        return (None, words);
    }

    let mut name = words[..place].to_vec();
    name.push(before_colon.to_owned());
    let mut entry = words[place + 1..].to_vec();
    if !after_colon.is_empty() {
        entry.insert(0, after_colon.to_owned());
    }
    (Some(name.join(" ")), entry)
}

/// The text of a `note` line, which is the counselor's own, `#` and all.
fn note(line: &str) -> Option<String> {
    let (verb, text) = line.trim().split_once(char::is_whitespace)?;
    if !verb.trim_end_matches(':').eq_ignore_ascii_case("note") {
        return None;
    }
    let text = text.trim();
    if let Some((inside, "")) = quoted_word(text) {
        return Some(inside);
    }
    let is_a_command = match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["--delete" | "--help" | "--session" | "--json", ..] => true,
        [.., "--session", _] | [.., "--json"] => !text.contains('#'),
        _ => false,
    };
    if is_a_command { None } else { Some(text.to_owned()) }
}

fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        // A flag's value may be quoted too: --first="Mary Ann".
        let flag = rest.split_inclusive('=').next();
        let flag = flag
            .filter(|flag| flag.starts_with("--") && !flag.contains(char::is_whitespace))
            .unwrap_or_default();
        let (quoted, after) = match quoted_word(&rest[flag.len()..]) {
            // Straight quotes show that no word processor has been at what is inside them.
            Some((inside, after)) if rest.starts_with('"') => (inside, after),
            Some((inside, after)) => (straightened(&format!("{flag}{inside}")), after),
            None => (String::new(), rest),
        };
        let end = after
            .find(|letter: char| letter.is_whitespace() || letter == '#')
            .unwrap_or(after.len());
        rest = after[end..].trim_start();
        let bare =
            if rest.is_empty() { text::without_full_stop(&after[..end]) } else { &after[..end] };
        words.push(quoted + &straightened(bare));
    }
    words
}

/// What is inside the quotes that the text starts with, and what follows them.
fn quoted_word(text: &str) -> Option<(String, &str)> {
    let opener = text.chars().next()?;
    let quote = Some(text::straighten(opener)).filter(|quote| matches!(quote, '"' | '\''))?;
    let closes =
        |letter: char| letter == quote || (opener != quote && text::straighten(letter) == quote);
    let mut inside = String::new();
    let mut letters = text[opener.len_utf8()..].chars();
    loop {
        let letter = letters.next()?;
        let after = letters.as_str();
        if closes(letter) && after.starts_with(letter) {
            letters.next();
        } else if closes(letter)
            && after.chars().next().is_none_or(|next| next.is_whitespace() || ",:#".contains(next))
        {
            return Some((inside, after));
        }
        inside.push(letter);
    }
}

fn straightened(word: &str) -> String {
    let plain: String = word.chars().map(text::straighten).collect();
    // Two hyphens become one long dash, as they are typed.
    let was_a_flag = word.starts_with(['–', '—']) && plain[1..].starts_with(char::is_alphabetic);
    if was_a_flag { format!("-{plain}") } else { plain }
}

fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn note_line(text: &str) -> String {
    let plain = format!("note {text}");
    if note(&plain).as_deref() == Some(text) { plain } else { format!("note {}", in_quotes(text)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command_line::Reader;

    #[test]
    fn lines_split_as_people_type_them() {
        let cases: [(&str, &[&str]); 8] = [
            ("tag O'Neil", &["tag", "O'Neil"]),
            ("tag O’Neil # at last", &["tag", "O'Neil"]),
            (
                "new pig “Mary Ann” 'Al B' —first al",
                &["new", "pig", "Mary Ann", "Al B", "--first", "al"],
            ),
            ("new pig \"Mary Ann\", Ben", &["new", "pig", "Mary Ann,", "Ben"]),
            ("roll 3–6 --by=\"Mary Ann\"", &["roll", "3-6", "--by=Mary Ann"]),
            ("tag 'Aukai", &["tag", "'Aukai"]),
            ("Note Ana’s #1 — \"wow\"", &["note", "--", "Ana’s #1 — \"wow\""]),
            ("  # nothing", &[]),
        ];
        for (line, words) in cases {
            assert_eq!(split(line), words, "{line}");
        }
    }

    #[test]
    fn written_names_and_notes_read_back() {
        for name in ["Robert \"Bobby\" Li", "'Al'", "\"Al\"", "O'Neil", "Ana -B"] {
            assert_eq!(split(&Reader::Prompt.quote(name)), [name]);
        }
        for text in ["\"quoted\"", "use --json # really", "-5 today", "“curly”"] {
            assert_eq!(split(&note_line(text)), ["note", "--", text]);
        }
    }
}

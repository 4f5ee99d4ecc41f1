//! A number as its cell's format shows it, since cabins 1.1 and 1.10 are one number.

/// Follows a format of digits with any words around them, such as `0.00`, `000` or `"Cabin "0`.
/// Gives `None` for any other, such as `General`.
pub fn shown(number: f64, format: &str) -> Option<String> {
    // Later parts are for negative numbers and for zero.
    let format = format.split(';').next()?;
    let mut before = String::new();
    let mut digits = String::new();
    let mut after = String::new();
    let mut letters = format.chars();
    while let Some(letter) = letters.next() {
        let words = if digits.is_empty() { &mut before } else { &mut after };
        match letter {
            '"' => words.extend(letters.by_ref().take_while(|letter| *letter != '"')),
            '\\' => words.extend(letters.next()),
            // A space as wide as the next character.
            '_' => _ = letters.next(),
            ' ' | '-' | '(' | ')' => words.push(letter),
            '0' | '#' | '.' | ',' if after.is_empty() => digits.push(letter),
            _ => return None,
        }
    }
    (!digits.is_empty()).then(|| before + &with_digits(number, &digits) + &after)
}

/// In `pattern`, a 0 is a digit that always shows, and a # is one that shows unless it is a spare 0.
fn with_digits(number: f64, pattern: &str) -> String {
    let (whole, fraction) = pattern.split_once('.').unwrap_or((pattern, ""));
    let decimals = fraction.matches(['0', '#']).count();
    let rounded = format!("{number:.decimals$}");
    let (units, mut decimals) = rounded.split_once('.').unwrap_or((&rounded, ""));
    while decimals.len() > fraction.matches('0').count() && decimals.ends_with('0') {
        decimals = &decimals[..decimals.len() - 1];
    }
    let width = whole.matches('0').count();
    let point = if decimals.is_empty() { "" } else { "." };
    format!("{units:0>width$}{point}{decimals}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_reads_as_a_spreadsheet_shows_it() {
        for (number, format, expected) in [
            (1.1, "0.00", Some("1.10")),
            (1.1, "0.0#", Some("1.1")),
            (7.0, "00", Some("07")),
            (7.0, "#,##0_);(#,##0)", Some("7")),
            (3.0, "\"Cabin \"0\\A", Some("Cabin 3A")),
            (1.1, "General", None),
            (0.5, "0%", None),
        ] {
            assert_eq!(shown(number, format).as_deref(), expected, "{format}");
        }
    }
}

//! Text that speaks of the list itself: a cabin's heading, "Staff", a title or a count.

use super::vocabulary::*;

const RULES: [char; 10] = ['=', '*', '#', '_', '-', '~', '[', ']', ':', ' '];

pub const NO_CABIN: [&str; 5] =
    ["unassigned", "not assigned", "no cabin", "no cabin yet", "no group"];
pub const STAFF_REASON: &str = "staff";
pub const A_DATE: &str = "a date";
pub const A_COUNT: &str = "a count";
pub const A_TITLE: &str = "a title or a note";

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// The rows below are in this cabin.
    Cabin { name: String, is_a_guess: bool },
    /// The rows below are not campers, for this reason.
    LeftOut(&'static str),
    /// The rows below are campers who have no cabin.
    NoCabin,
    /// The rows below are campers.
    Campers,
    /// Nothing follows from it.
    Aside(&'static str),
}

impl Sign {
    pub fn guessed_cabin(line: &str) -> Sign {
        Sign::Cabin { name: cabin_text(line).to_owned(), is_a_guess: true }
    }

    pub fn is_a_cabin(&self) -> bool {
        matches!(self, Sign::Cabin { .. })
    }
}

/// What a cell that stands alone says, unless it may be a child's name.
pub fn read(cell: &str) -> Option<Sign> {
    let line = cell.lines().next().unwrap_or_default();
    let head = heading_text(line);
    let phrase = Phrase::of(head);

    if is_a_date(line) {
        return Some(Sign::Aside(A_DATE));
    }
    if (phrase.0.is_empty() && !has_letters(line)) || line.starts_with("```") {
        return Some(Sign::Aside(A_TITLE));
    }
    if NO_CABIN.contains(&&*phrase.0.join(" ")) {
        return Some(Sign::NoCabin);
    }
    // By itself, "Cook" or "Parent" may be what a child is called.
    if phrase.is(&SURNAME_TOO) && !phrase.is(&ONE_ADULT) && phrase.0 != ["staff"] && head == line {
        return None;
    }
    let is_a_tally = line.split_once(": ").is_some_and(|(_, rest)| is_number(rest));
    match left_out(&phrase) {
        Some(_) if is_a_tally => return Some(Sign::Aside(A_COUNT)),
        Some(reason) => return Some(Sign::LeftOut(reason)),
        None => {}
    }
    // "Still hoping to come off the waiting list:", or "Waitlist - do not add".
    let opens_with_it = line.split_once(" - ").is_some_and(|(start, rest)| {
        left_out(&Phrase::of(start)).is_some() && rest.starts_with(char::is_lowercase)
    });
    let mentioned = mentions_leaving_out(&phrase).filter(|_| line.ends_with(':') || opens_with_it);
    if let Some(reason) = mentioned {
        return Some(Sign::LeftOut(reason));
    }
    if phrase.is(&NOTES) || (is_set_off(line, &phrase) && heads_remarks(&phrase)) {
        return Some(Sign::LeftOut(A_TITLE));
    }
    if says_campers(&phrase) && !is_a_tally {
        return Some(Sign::Campers);
    }
    let whole_name =
        |name: &str| name.to_owned() + cabin_text(line).strip_prefix(head).unwrap_or_default();
    let cabin = |name: &str| Some(Sign::Cabin { name: whole_name(name), is_a_guess: false });
    let guessed_cabin = || Some(Sign::Cabin { name: whole_name(head), is_a_guess: true });
    if let Some(name) = named_cabin(head, &phrase) {
        return cabin(&name);
    }
    if is_set_off(line, &phrase)
        && !is_a_comment(line, head)
        && !is_a_title(head)
        && !head.to_lowercase().contains("list")
    {
        return cabin(head);
    }
    if phrase.is(&GIRLS_OR_BOYS) {
        return guessed_cabin();
    }
    if is_a_count(&phrase) || (is_a_tally && is_cabin_like(head.split(':').next()?)) {
        return Some(Sign::Aside(A_COUNT));
    }
    let is_a_creature = phrase.ends_with(&CREATURES) && phrase.is_only(&[&CREATURES, &ADJECTIVE]);
    if is_a_creature && !head.contains(',') { guessed_cabin() } else { None }
}

/// "Otters:", "## Otters" or "== Otters ==".
fn is_set_off(line: &str, phrase: &Phrase) -> bool {
    let is_ruled = line.starts_with(['=', '*', '_', '-', '~', '['])
        && line.ends_with(['=', '*', '_', '-', '~', ']']);
    line.ends_with(':')
        || line.starts_with("## ")
        || (is_ruled && !phrase.has(&GIVEN_NAME) && !line.starts_with("* "))
}

/// "Medical alerts" or "No photos". A cabin may well be the Peanuts.
fn heads_remarks(phrase: &Phrase) -> bool {
    let is_about_children = phrase.has(&HEALTH) || phrase.has(&ALERT) || phrase.has(&NOTES);
    is_about_children && !phrase.has(&CABIN) && !phrase.has(&CREATURES) && phrase.0 != ["peanuts"]
}

/// "NO PHOTOS OF BEN ITO", whose capitals say nothing.
pub fn is_a_remark_in_capitals(text: &str) -> bool {
    let phrase = Phrase::of(text);
    let is_telling =
        |word: &&String| [&SENTENCE, &REMARK, &HEALTH, &ALERT].iter().any(|words| words.has(word));
    text.chars().all(|letter| letter.is_uppercase() || " .!'".contains(letter))
        && !phrase.starts_with(&GIVEN_NAME)
        && phrase.0.len() > 3
        && phrase.0.iter().filter(is_telling).count() > 1
}

fn is_a_comment(line: &str, head: &str) -> bool {
    line.starts_with('#') && head.starts_with(char::is_lowercase)
}

/// A heading with any brackets that may tell two cabins apart, as a head count or a counselor does
/// not.
fn cabin_text(line: &str) -> &str {
    let bare = line.trim_matches(RULES);
    let added = Phrase::of(bare.split_once(" (").map_or("", |(_, added)| added));
    if added.is_only(&[&CHILD]) || added.has(&STAFF) { heading_text(line) } else { bare }
}

/// A heading without the rules round it, or brackets, a head count or a counselor after it.
pub fn heading_text(line: &str) -> &str {
    let bare = line.trim_matches(RULES);
    let bare = bare.split(" (").next().unwrap_or(bare);
    let is_a_numbered_cabin = |head: &str| match &Phrase::of(head).0[..] {
        [word, number] => CABIN.has(word) && is_number(number),
        _ => false,
    };
    let is_an_addition = |rest: &str| {
        let rest = Phrase::of(rest);
        rest.has(&STAFF) || (rest.has(&CHILD) && rest.has_a_number())
    };
    [" - ", ", "]
        .into_iter()
        .filter_map(|gap| bare.split_once(gap))
        .find(|(head, rest)| {
            is_an_addition(rest)
                || (bare[head.len()..].starts_with(',')
                    && is_a_numbered_cabin(head)
                    && !is_a_title(rest))
        })
        .map_or(bare, |(head, _)| head)
}

/// Why the people whom these words describe are not campers, if that is all that they say.
pub fn left_out(phrase: &Phrase) -> Option<&'static str> {
    let reason = mentions_leaving_out(phrase)?;
    let is_a_surname =
        phrase.0.len() > 1 && phrase.ends_with(&SURNAME_TOO) && phrase.starts_with(&GIVEN_NAME);
    let is_known = |word: &str| is_number(word) || ROLE_FILLER.has(word) || CREATURES.has(word);
    let people = [&STAFF, &FAMILY, &WAITING, &CANCELLED, &CHILD];
    let says_more =
        phrase.has_word(|word| !is_known(word) && !people.iter().any(|words| words.has(word)));
    let is_whole = !says_more || (is_a_denial(phrase) && phrase.starts_with(&DENIAL));
    (is_whole && !is_a_surname).then_some(reason)
}

/// The same, for words that are known to give a role or a status.
pub fn mentions_leaving_out(phrase: &Phrase) -> Option<&'static str> {
    if phrase.has(&CANCELLED) || is_a_denial(phrase) {
        Some("canceled")
    } else if phrase.has(&WAITING) && !phrase.has(&ENROLLED) {
        Some("waiting list")
    } else if phrase.has(&CHILD) || is_a_cabin_of_leaders(phrase) {
        None
    } else if phrase.has(&STAFF) {
        Some(STAFF_REASON)
    } else if phrase.has(&FAMILY) {
        Some("a parent")
    } else {
        None
    }
}

/// "Junior Leaders" are the oldest campers.
fn is_a_cabin_of_leaders(phrase: &Phrase) -> bool {
    let is_one =
        |pair: &[String]| YOUNG.has(&pair[0]) && matches!(&*pair[1], "leaders" | "helpers");
    phrase.0.windows(2).any(is_one)
}

fn is_a_denial(phrase: &Phrase) -> bool {
    let denies = |pair: &[String]| match &*pair[0] {
        "not" | "longer" => DENIED.has(&pair[1]),
        first => first == "no" && matches!(&*pair[1], "show" | "shows"),
    };
    phrase.0.windows(2).any(denies)
}

fn says_campers(phrase: &Phrase) -> bool {
    let is_known = |word: &str| CHILD.has(word) || ENROLLED.has(word);
    let says_more = phrase.has_word(|word| !is_known(word) && !NAME.has(word) && word != "members");
    phrase.has_word(is_known) && !says_more && !phrase.has(&SURNAME_TOO)
}

pub fn is_a_count(phrase: &Phrase) -> bool {
    let counts_children =
        phrase.has(&CHILD) && phrase.0.first().is_some_and(|word| is_number(word));
    let is_a_small_number = matches!(&phrase.0[..], [word] if is_number(word) && word.len() < 4);
    let known = [&COUNT, &COUNT_FILLER, &CHILD, &CREATURES, &STAFF];
    is_a_small_number
        || phrase.has(&TOTAL)
        || ((phrase.has(&COUNT) || counts_children) && phrase.is_only(&known))
}

/// The cabin in "Cabin 3", "Cabin: Otters", "Team Red" or "Otters Cabin".
fn named_cabin(head: &str, phrase: &Phrase) -> Option<String> {
    let [first, second, ..] = &phrase.0[..] else {
        return None;
    };
    let is_for_titles =
        |word: &str| TITLE.has(word) || PERHAPS_TITLE.has(word) || GROUP_FILLER.has(word);
    let is_a_title =
        phrase.has_word(|word| (is_for_titles(word) && !CABIN.has(word)) || is_a_year(word));
    let is_a_count = phrase.has_word(|word| COUNT.has(word) && word.starts_with(['t', 'c']));
    if is_a_title || is_a_count || phrase.has(&STAFF) || phrase.0.len() > 5 || head.contains(',') {
        return None;
    }
    let starts = CABIN.has(first) || TEAM.has(first);
    if let Some((label, name)) = head.split_once(':').or_else(|| head.split_once(" - "))
        && starts
        && Phrase::of(label).is_only(&[&CABIN, &TEAM, &NAME])
        && !label.contains(|letter: char| letter.is_ascii_digit())
    {
        let name = name.trim();
        let label = if has_letters(name) { "" } else { label };
        return Some(format!("{label} {name}").trim().to_owned());
    }
    let is_surely = |word: &str| (CABIN.has(word) && !word.ends_with('s')) || word == "team";
    let is_a_mark = is_number(second) || (second.len() == 1 && phrase.0.len() == 2);
    let last = phrase.0.last()?;
    let ends = (is_surely(last) || (TEAM.has(last) && (NATURE.has(first) || CREATURES.has(first))))
        && !phrase.starts_with(&GIVEN_NAME)
        && !phrase.has(&SENTENCE);
    (is_surely(first) || (starts && is_a_mark) || ends).then(|| head.to_owned())
}

/// Whether some text is more like a cabin's name than a child's.
pub fn is_cabin_like(text: &str) -> bool {
    let phrase = Phrase::of(heading_text(text));
    let is_plural = |word: &str| {
        let is_a_name =
            word.trim_end_matches('s').ends_with(['a', 'i', 'o', 'u']) || word.ends_with("ss");
        let is_known = || {
            [&GIVEN_NAME, &CHILD, &NAME, &OTHER, &NOTES, &AGE, &TITLE].map(|words| words.has(word))
        };
        word.len() > 3 && word.ends_with('s') && !is_a_name && !is_known().contains(&true)
    };
    let is_a_cabin = |word: &str| is_plural(word) || NATURE.has(word) || CREATURES.has(word);
    let is_by_its_words = match &phrase.0[..] {
        [] => false,
        [word] => is_a_cabin(word),
        [first, last] if ADJECTIVE.has(first) => is_a_cabin(last),
        [first, .., last] => CREATURES.has(last) && !GIVEN_NAME.has(first),
    };
    (is_by_its_words && left_out(&phrase).is_none())
        || named_cabin(heading_text(text), &phrase).is_some()
}

fn is_a_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20") && is_number(word)
}

pub fn is_a_title(text: &str) -> bool {
    let phrase = Phrase::of(text);
    let words = &phrase.0;
    let hints = words.iter().filter(|word| PERHAPS_TITLE.has(word)).count();
    let is_numbered = |pair: &[String]| PERHAPS_TITLE.has(&pair[0]) && is_number(&pair[1]);
    let numbers_a_hint = words.windows(2).any(is_numbered);
    let has_a_common_noun = text.contains(" list")
        || (text.starts_with(char::is_uppercase)
            && !phrase.starts_with(&GIVEN_NAME)
            && text.split(' ').any(|word| PERHAPS_TITLE.has(word)));
    let is_not_a_name =
        numbers_a_hint || text.contains(':') || has_a_common_noun || words.len() > 3;
    let names_a_camp = words.len() > 1 && words[0] == "camp" && !text.contains(',');
    let is_a_sentence = words.len() > 2
        && (words[0] == "please" || text.split(' ').skip(1).any(|word| SENTENCE.has(word)));

    words.is_empty()
        || text.starts_with('#')
        || phrase.has(&TITLE)
        || (phrase.has_word(is_a_year) && !phrase.starts_with(&GIVEN_NAME))
        || hints + usize::from(is_not_a_name) >= 2
        || names_a_camp
        || is_a_sentence
        || is_a_remark_in_capitals(text)
        || is_a_day(text)
}

/// "Monday 6 July".
pub fn is_a_day(text: &str) -> bool {
    let phrase = Phrase::of(text);
    phrase.has_a_number() && phrase.0.len() > 2 && phrase.is_only(&[&CALENDAR])
}

/// "Note: swim at 3", or a comment after a #.
pub fn is_a_field(text: &str) -> bool {
    let label = Phrase::of(text.split_once(':').map_or("", |(label, _)| label));
    text.starts_with('#')
        || (label.0.len() < 3 && (label.starts_with(&NOTES) || label.starts_with(&OTHER)))
}

/// "Late arrivals": several words, written as no name is.
pub fn is_a_phrase(text: &str) -> bool {
    let is_common = |word: &str| {
        !word.contains(char::is_uppercase) && word.starts_with(char::is_lowercase) && word.len() > 3
    };
    !is_given(text) && text.split(' ').skip(1).any(is_common) && !Phrase::of(text).has(&PARTICLE)
}

/// Why the people in a group of this name are no campers. "Junior Leaders" may well be a cabin.
pub fn section_named(group: &str) -> Option<&'static str> {
    match group.to_lowercase().as_str() {
        "staff" | "counselors" | "counsellors" => Some(STAFF_REASON),
        "waitlist" | "wait list" | "waiting list" | "waitlisted" => Some("waiting list"),
        "cancelled" | "canceled" => Some("canceled"),
        // "Camp Director".
        _ => {
            let phrase = Phrase::of(group);
            let is_a_job = phrase.ends_with(&ONE_ADULT) || phrase.ends_with(&SURELY_STAFF);
            left_out(&phrase).filter(|_| is_a_job)
        }
    }
}

/// Whether a line heads rows that are not campers.
pub fn starts_a_section(line: &str) -> bool {
    matches!(read(line), Some(Sign::LeftOut(_)))
}

//! Lines that only their shape and their place show to be cabins' headings.

use super::entries::{Entry, GroupCell, Kind};
use super::name_cell::without_list_mark;
use super::reading::{Guess, Reading};
use super::signs::{self, A_TITLE, Sign};
use super::vocabulary::{GIVEN_NAME, Phrase, has_letters};

/// A row that is a child or a heading.
struct Line<'a> {
    place: usize,
    text: &'a str,
    is_lone: bool,
    is_one_word: bool,
    is_marked: bool,
    after_gap: bool,
    is_above_a_header: bool,
    /// Known for a heading by its words.
    is_a_cabin: bool,
    /// Marked as one, by a colon or the word "cabin".
    is_explicit: bool,
}

/// A way in which headings differ from the children under them.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    AboveAHeader,
    Hashed,
    Unmarked,
    Capitals,
    OneWord,
    StartsABlock,
}

impl Shape {
    fn fits(self, line: &Line, is_first: bool) -> bool {
        line.is_lone
            && match self {
                Shape::AboveAHeader => line.is_above_a_header,
                Shape::Hashed => line.text.starts_with('#') && !line.is_marked,
                Shape::Unmarked => !line.is_marked,
                Shape::Capitals => {
                    line.text.contains(char::is_uppercase)
                        && !signs::heading_text(line.text).contains(char::is_lowercase)
                }
                Shape::OneWord => line.is_one_word,
                Shape::StartsABlock => is_first || line.after_gap,
            }
    }

    /// The headings, if every child is under one and every one has children.
    fn headings<'a>(self, lines: &'a [Line<'a>]) -> Option<Vec<&'a Line<'a>>> {
        let is_heading =
            |place: usize| lines[place].is_a_cabin || self.fits(&lines[place], place == 0);
        let places: Vec<usize> = (0..lines.len())
            .filter(|&place| is_heading(place))
            .collect();
        if places.first() != Some(&0) {
            return None;
        }
        let ends = places.iter().skip(1).copied().chain([lines.len()]);
        let is_known = |place: usize| lines.get(place).is_none_or(|line| line.is_a_cabin);
        let spans = places
            .iter()
            .zip(ends)
            .filter(|&(&place, end)| !is_known(place) || !is_known(end));
        let fewest = spans
            .map(|(place, end)| end - place - 1)
            .min()
            .filter(|&size| size > 0)?;
        let all: Vec<&Line> = places.iter().map(|&place| &lines[place]).collect();
        let mut bare = all.iter().filter(|line| !line.is_a_cabin);
        if bare
            .clone()
            .any(|line| Phrase::of(line.text).starts_with(&GIVEN_NAME))
        {
            return None;
        }
        let like_cabins = all
            .iter()
            .filter(|line| line.is_a_cabin || signs::is_cabin_like(line.text))
            .count();
        let (are_several, are_mostly_cabins) = (all.len() > 1, 2 * like_cabins > all.len());
        let are_set_off = all[1..].iter().all(|line| line.after_gap);
        let has_marks = lines.iter().any(|line| line.is_marked);
        let is_evident = match self {
            Shape::AboveAHeader | Shape::Hashed => are_several || are_mostly_cabins,
            Shape::Unmarked if has_marks => are_several || are_mostly_cabins,
            // Where other headings say what they are, this one would too.
            _ if all.iter().any(|line| line.is_explicit) => {
                bare.all(|line| signs::is_cabin_like(line.text))
            }
            // A child's other cells may just be empty.
            Shape::Unmarked => are_mostly_cabins || (are_several && fewest > 2),
            Shape::Capitals | Shape::OneWord if are_several => {
                are_mostly_cabins || are_set_off || fewest > 1
            }
            Shape::Capitals | Shape::OneWord => are_mostly_cabins && fewest > 1,
            Shape::StartsABlock => {
                are_several && (are_mostly_cabins || (2 * like_cabins == all.len() && fewest > 1))
            }
        };
        is_evident.then_some(all)
    }
}

fn lines<'a>(entries: &[Entry<'a>]) -> Vec<Line<'a>> {
    let (mut lines, mut is_left_out, mut after_gap) = (Vec::new(), false, false);
    for (place, entry) in entries.iter().enumerate() {
        after_gap |= entry.row.after_gap;
        let text = entry.lone_text.unwrap_or_default();
        let is_above_a_header = matches!(
            entries.get(place + 1),
            Some(Entry {
                kind: Kind::Header,
                ..
            })
        );
        let is_a_cabin = matches!(entry.kind, Kind::Sign(Sign::Cabin { .. }));
        let could_be_a_name = has_letters(text) && !signs::is_a_title(signs::heading_text(text));
        let counts = match &entry.kind {
            Kind::Sign(Sign::LeftOut(_)) => {
                is_left_out = true;
                false
            }
            Kind::Sign(Sign::Campers | Sign::Cabin { .. }) => {
                is_left_out = false;
                is_a_cabin
            }
            Kind::Sign(Sign::Aside(reason)) => {
                could_be_a_name
                    && (*reason == "no name"
                        || is_above_a_header
                        || text.starts_with('#')
                        || text.ends_with(')'))
            }
            Kind::NameCell(person) => person.left_out.is_none(),
            _ => false,
        };
        if counts && !is_left_out {
            let first = entry.row.filled().next().unwrap_or_default();
            lines.push(Line {
                place,
                text,
                is_lone: entry.row.is_lone() && entry.group == GroupCell::Empty,
                is_one_word: match &entry.kind {
                    // Scripts with no capitals often have no spaces in a name either.
                    Kind::NameCell(person) => {
                        person.is_one_word()
                            && text.contains(|letter: char| {
                                letter.is_uppercase() || letter.is_lowercase()
                            })
                    }
                    _ => !signs::heading_text(text).contains(' '),
                },
                is_marked: without_list_mark(first).is_some() || !has_letters(first),
                after_gap: std::mem::take(&mut after_gap),
                is_above_a_header,
                is_a_cabin,
                is_explicit: matches!(
                    entry.kind,
                    Kind::Sign(Sign::Cabin {
                        is_a_guess: false,
                        ..
                    })
                ),
            });
        }
    }
    lines
}

/// Turns the entries that are headings, or titles above a numbered list, into signs.
pub fn find(entries: &mut [Entry], reading: &mut Reading) {
    let lines = lines(entries);
    let shapes = [
        Shape::AboveAHeader,
        Shape::Hashed,
        Shape::Unmarked,
        Shape::Capitals,
        Shape::OneWord,
        Shape::StartsABlock,
    ];
    // A title that no word gives away may come before the first heading.
    for titles in 0..lines.len().min(2) {
        let (above, below) = lines.split_at(titles);
        let is_a_title = |line: &Line| {
            line.is_lone && !line.is_a_cabin && !Phrase::of(line.text).starts_with(&GIVEN_NAME)
        };
        let headings = shapes.iter().find_map(|shape| shape.headings(below));
        let is_set_apart = titles == 1 && below[0].is_a_cabin && !above[0].is_one_word;
        if above.iter().all(is_a_title)
            && (is_set_apart || headings.as_ref().is_some_and(|all| all.len() > titles))
        {
            for line in above {
                make_a_title(&mut entries[line.place], reading);
            }
            for line in headings
                .into_iter()
                .flatten()
                .filter(|line| !line.is_a_cabin)
            {
                let name = signs::heading_text(line.text).to_owned();
                entries[line.place].kind = Kind::Sign(Sign::Cabin {
                    name,
                    is_a_guess: true,
                });
            }
            return;
        }
    }
    if 2 * lines.iter().filter(|line| line.is_marked).count() > lines.len() {
        for line in lines
            .iter()
            .take_while(|line| !line.is_marked)
            .filter(|line| line.is_lone && !line.is_a_cabin)
        {
            make_a_title(&mut entries[line.place], reading);
        }
    } else if let Some(line) = doubtful(&lines) {
        reading.guess(Guess::PerhapsAHeading(entries[line.place].row.number));
    }
}

fn make_a_title(entry: &mut Entry, reading: &mut Reading) {
    entry.kind = Kind::Sign(Sign::Aside(A_TITLE));
    reading.guess(Guess::Title(entry.row.number));
}

/// A line that stays a child, though it is unlike the rest.
fn doubtful<'a>(lines: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let are_mostly_full = 2 * lines.iter().filter(|line| line.is_one_word).count() < lines.len();
    let is_first_apart = lines.len() > 2 && lines[1].after_gap && !lines[2].after_gap;
    let is_given = |line: &&Line| Phrase::of(line.text).starts_with(&GIVEN_NAME);
    let starts: Vec<&Line> = lines
        .iter()
        .take(1)
        .chain(lines.iter().skip(1).filter(|line| line.after_gap))
        .collect();
    if starts.len() > 1
        && starts
            .iter()
            .all(|line| line.is_lone && !line.is_a_cabin && !is_given(line))
        && 2 * lines.iter().filter(is_given).count() > lines.len()
    {
        return lines.first();
    }
    let stands_out = |(place, line): &(usize, &Line)| {
        let starts_a_block = *place == 0 || line.after_gap;
        line.is_lone
            && !line.is_a_cabin
            && ((line.is_one_word && are_mostly_full && starts_a_block)
                || (*place == 0 && is_first_apart))
            && !Phrase::of(line.text).starts_with(&GIVEN_NAME)
    };
    lines
        .iter()
        .enumerate()
        .find(stands_out)
        .map(|(_, line)| line)
}

//! Which child a typed name means. Every command and the prompt find one here.

use super::searchable;
use super::spelling::{Name, key, loose, unlabeled};
use crate::error::{Error, Result};
use crate::names::Numbering;
use crate::text;

/// A child, as far as finding and calling them goes.
pub trait Named {
    fn name(&self) -> &str;

    fn nickname(&self) -> Option<&str>;

    fn group(&self) -> Option<&str> {
        None
    }
}

/// How far a search goes. Each takes in those before it, and the surest match wins.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Reach {
    WholeName,
    /// For what is hard to take back, such as `players remove`.
    FirstName,
    /// Also a nickname, `Liam W` and `Liam Wa.`.
    Everyday,
    /// Also any start, and initials.
    InGame,
}

/// The name, and the same with the nickname for its first word, both loose.
fn spellings(child: &impl Named) -> Vec<String> {
    let name = loose(child.name());
    let Some(nickname) = child.nickname().map(loose) else {
        return vec![name];
    };
    let rest = &name[name.find(' ').unwrap_or(name.len())..];
    vec![nickname + rest, name]
}

/// What a child is looked up by: their spellings and, after a space, each end of their name.
pub fn search_keys(child: &impl Named) -> Vec<String> {
    let name = searchable(child.name());
    let ends = name.match_indices(' ').map(|(at, _)| name[at..].to_owned());
    ends.chain(spellings(child)).collect()
}

/// The words that start a spelling of everyone whom a typed name can mean, outside a game.
pub fn search_start(typed: &str) -> String {
    let plain = loose(unlabeled(typed));
    abbreviation(&plain).map_or(&*plain, |short| short.0).to_owned()
}

fn starts_with_words(name: &str, words: &str) -> bool {
    name.strip_prefix(words).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// `liam w` or `liam wa.`, as the first name and the start of the last.
fn abbreviation(typed: &str) -> Option<(&str, &str)> {
    let (first, last) = typed.rsplit_once(' ')?;
    match last.strip_suffix('.') {
        Some("") => None,
        Some(start) => Some((first, start)),
        None => (last.chars().count() == 1 && text::width(last) == 1).then_some((first, last)),
    }
}

fn fits_abbreviation(name: &str, (first, start): (&str, &str)) -> bool {
    starts_with_words(name, first) && name[first.len()..].contains(&format!(" {start}"))
}

pub(super) fn initials(name: &str, gaps: &[char]) -> String {
    let first_letter = |word: &str| word.chars().find(|letter| letter.is_alphanumeric());
    loose(name).split(gaps).filter_map(first_letter).collect()
}

/// The children whom a typed name can mean.
pub fn on_roster<'a, T: Named>(typed: &str, roster: &'a [T], reach: Reach) -> Vec<&'a T> {
    let exact = key(typed);
    let plain = loose(typed);
    if plain.is_empty() {
        return Vec::new();
    }
    // Accents may be left off, but not put on: José is not the roster's Jose.
    let accents_fit = |name: &str| {
        let typed_part = text::joined(name.split(' ').take(plain.split(' ').count()), " ");
        reach == Reach::InGame || exact == plain || key(&typed_part) != loose(&typed_part)
    };
    let is_whole = |child: &T| key(child.name()) == exact;
    let is_whole_but_for_accents =
        |child: &T| loose(child.name()) == plain && accents_fit(child.name());
    // The first of two namesakes may have no label, though it is natural to type one.
    let is_whole_with_a_label = |child: &T| {
        exact.ends_with(')')
            && with_its_label(child).is_some_and(|name| key(name.as_str()) == exact)
    };
    let is_first_name = |child: &T| {
        let by_nickname = child
            .nickname()
            .is_some_and(|nickname| loose(nickname) == plain || spellings(child)[0] == plain);
        (starts_with_words(&loose(child.name()), &plain) && accents_fit(child.name()))
            || (reach >= Reach::Everyday && by_nickname)
    };
    let is_cut_short = |child: &T| {
        let fits =
            |short| spellings(child).iter().any(|spelling| fits_abbreviation(spelling, short));
        abbreviation(&plain).is_some_and(fits)
    };
    let is_a_start = |child: &T| spellings(child).iter().any(|name| name.starts_with(&plain));
    let is_initials = |child: &T| {
        initials(child.name(), &[' ']) == plain || initials(child.name(), &[' ', '-']) == plain
    };
    let tests: [(Reach, Test<T>); 7] = [
        (Reach::WholeName, &is_whole),
        (Reach::WholeName, &is_whole_but_for_accents),
        (Reach::WholeName, &is_whole_with_a_label),
        (Reach::FirstName, &is_first_name),
        (Reach::Everyday, &is_cut_short),
        (Reach::InGame, &is_a_start),
        (Reach::InGame, &is_initials),
    ];
    for (_, fits) in tests.into_iter().take_while(|(needs, _)| *needs <= reach) {
        let found: Vec<&T> = roster.iter().filter(|child| fits(child)).collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

type Test<'a, T> = &'a dyn Fn(&T) -> bool;

/// "Emma (Otters)", for an Emma who has a group and no label.
pub fn with_its_label(child: &impl Named) -> Option<Name> {
    let name = Name::new(child.name()).ok().filter(|_| unlabeled(child.name()) == child.name())?;
    name.labeled(Some(child.group()?), Numbering::FromTheSecond).next()
}

/// Like [`on_roster`], but `Emma` fits Emma (Bears) as well as it fits Emma.
pub fn with_namesakes<'a, T: Named>(typed: &str, roster: &'a [T], reach: Reach) -> Vec<&'a T> {
    let mut found = on_roster(typed, roster, reach);
    if let [whole] = found[..]
        && loose(whole.name()) == loose(typed)
    {
        let keys = |child: &T| [child.name(), unlabeled(child.name())].map(key);
        let is_namesake = |child: &&T| keys(child).contains(&key(whole.name()));
        found = roster.iter().filter(is_namesake).collect();
    }
    found
}

/// The place, among those at a table, of the one whom a typed name means.
pub fn one_player<T: Named>(typed: &str, players: &[T]) -> Result<usize> {
    let mut found = on_roster(typed, players, Reach::InGame);
    if found.is_empty() {
        found = on_roster(typed.trim_end_matches('.'), players, Reach::InGame);
    }
    let place = |found: &T| players.iter().position(|player| std::ptr::eq(player, found));
    match found[..] {
        [only] if let Some(place) = place(only) => Ok(place),
        [] => {
            let fault = format!("None of the players is called {}.", text::quoted(typed));
            let names = text::listed(players.iter().map(Named::name), "and");
            let hint = did_you_mean(typed, players).unwrap_or_else(|| format!("They are {names}."));
            Err(Error::input(fault).hint(hint))
        }
        _ => Err(unclear(typed, found.into_iter().map(Named::name))),
    }
}

/// "Did you mean Cleo?", for a name that is nearly that of someone at a table.
pub fn did_you_mean<T: Named>(typed: &str, players: &[T]) -> Option<String> {
    let nicknames = players.iter().filter_map(Named::nickname);
    let close = close_to(typed, players.iter().map(Named::name).chain(nicknames));
    (!close.is_empty()).then(|| format!("Did you mean {}?", text::listed(close, "or")))
}

pub fn unclear<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Error {
    let hint = if typed.trim().contains(' ') {
        "Type the whole name, or more of the last name and then a dot."
    } else {
        "Add the last name or its initial, in quotes if that does not work alone."
    };
    let typed = text::quoted(typed);
    let candidates = text::listed(candidates, "or");
    Error::input(format!("{typed} could be {candidates}.")).hint(hint)
}

/// Up to three names that a typed one nearly is, in full or by first name.
pub fn close_to<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = loose(typed);
    let first_word = |name: &str| name.split(' ').next().unwrap_or_default().to_owned();
    let comparable = |name: &'a str| {
        let plain = loose(name);
        match (typed.contains(' '), plain.contains(' ')) {
            (false, true) => (first_word(&plain), name),
            (true, false) if first_word(&typed) == plain => (typed.clone(), name),
            // `Liam Wa`, with its dot forgotten.
            (true, true) if plain.starts_with(&typed) => (typed.clone(), name),
            _ => (plain, name),
        }
    };
    let mut close = text::closest(&typed, names.into_iter().map(comparable));
    close.truncate(3);
    close
}

#[cfg(test)]
mod tests {
    use super::*;

    /// "Robert Nutter/Bob" has a nickname.
    impl Named for &str {
        fn name(&self) -> &str {
            self.split('/').next().unwrap()
        }

        fn nickname(&self) -> Option<&str> {
            self.split('/').nth(1)
        }
    }

    const CHILDREN: [&str; 11] = [
        "José",
        "Joy",
        "Emma T",
        "Emma Lee",
        "Al",
        "Alma",
        "李明",
        "Liam Walsh",
        "Liam Wood",
        "Liam Chen",
        "Robert Nutter/Bob",
    ];

    fn found(typed: &str, reach: Reach) -> Vec<&'static str> {
        on_roster(typed, &CHILDREN, reach).into_iter().map(Named::name).collect()
    }

    #[test]
    fn a_game_takes_starts_and_initials() {
        let playing = |typed| found(typed, Reach::InGame);
        assert_eq!(playing("JOSE"), ["José"]);
        assert_eq!(playing("jo"), ["José", "Joy"]);
        assert_eq!(playing("al"), ["Al"]);
        assert_eq!(playing("et"), ["Emma T"]);
        assert_eq!(playing("李"), ["李明"]);
        assert_eq!(playing("bo"), ["Robert Nutter"]);
        assert!(playing("").is_empty());
    }

    #[test]
    fn the_roster_takes_first_names_nicknames_and_a_last_name_cut_short() {
        let enrolled = |typed| found(typed, Reach::Everyday);
        assert_eq!(enrolled("jose"), ["José"]);
        assert_eq!(enrolled("Emma"), ["Emma T", "Emma Lee"]);
        assert_eq!(enrolled("liam c"), ["Liam Chen"]);
        assert_eq!(enrolled("Liam W."), ["Liam Walsh", "Liam Wood"]);
        assert_eq!(enrolled("Liam Wa."), ["Liam Walsh"]);
        for typed in ["bob", "Bob N", "Bob Nutter", "Robert"] {
            assert_eq!(enrolled(typed), ["Robert Nutter"]);
        }
        for typed in ["Jos", "Álma", "Liam Wa", "Nutter"] {
            assert!(enrolled(typed).is_empty(), "{typed}");
        }
        assert!(on_roster("René", &["Rene Müller"], Reach::Everyday).is_empty());
    }

    #[test]
    fn what_is_hard_to_take_back_reaches_no_further_than_a_first_name() {
        assert_eq!(found("Robert", Reach::FirstName), ["Robert Nutter"]);
        assert!(
            found("Bob", Reach::FirstName).is_empty()
                && found("Liam C", Reach::FirstName).is_empty()
        );
    }
}

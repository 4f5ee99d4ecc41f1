//! Events by name.

use super::stored::{Contest, Event};
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::{names, text};

/// The event with this name, or else the only one that starts so, or has a word that does.
pub fn find_event(events: &[Event], typed: &str) -> Result<usize> {
    if let Some(position) = with_name(events, typed) {
        return Ok(position);
    }
    let start = spaced(typed);
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let is_meant =
            |&position: &usize| !start.is_empty() && fits(&spaced(&events[position].name));
        (0..events.len()).filter(is_meant).collect()
    };
    let mut fitting = named(&|name| name.starts_with(&start));
    if fitting.is_empty() {
        fitting = named(&|name| name.contains(&format!(" {start}")));
    }
    let typed = text::quoted(typed);
    match fitting[..] {
        [only] => Ok(only),
        [] if events.is_empty() => Err(no_events()),
        [] => {
            let all = text::listed(events.iter().map(|event| &event.name), "or");
            Err(Error::input(format!("There is no event {typed}.")).hint(format!("Name {all}.")))
        }
        _ => {
            let these = fitting.iter().map(|&position| &events[position].name);
            let message = format!("{typed} could be {}.", text::listed(these, "or"));
            Err(Error::input(message).hint("Type more of its name."))
        }
    }
}

/// So that a game's id, such as speed-skating, finds the event named after it.
fn spaced(name: &str) -> String {
    names::loose(&name.replace('-', " "))
}

fn with_name(events: &[Event], name: &str) -> Option<usize> {
    let key = names::key(name);
    events.iter().position(|event| names::key(&event.name) == key)
}

/// No two events share a name.
pub fn check_name(events: &[Event], name: &str) -> Result<()> {
    if with_name(events, name).is_some() {
        let message = format!("There is already an event {}.", text::quoted(name));
        return Err(Error::refused(message).typing_hint("Give this one another name with --name."));
    }
    Ok(())
}

/// The name, or else with the first number that makes it free. Two laptops may each add a "Pig".
pub fn numbered_if_taken<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(names::key).collect();
    let mut names =
        std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !taken.contains(&names::key(name))).unwrap_or_default()
}

/// The award that this name replaces, if any. It takes the whole name, since a start may be a new
/// award.
pub fn award_to_replace(events: &[Event], name: &str) -> Result<Option<usize>> {
    let found = with_name(events, name);
    if let Some(position) = found
        && events[position].contest().is_some()
    {
        let name = &events[position].name;
        let message = format!("{name} is played at tables, and its medals come from them.");
        return Err(Error::refused(message).hint("Give the award another name."));
    }
    Ok(found)
}

/// The contests that a command acts on, with their positions: the one named, or all.
pub(super) fn contests<'a>(
    events: &'a [Event],
    named: Option<&str>,
) -> Result<Vec<(usize, &'a Contest)>> {
    if events.is_empty() {
        return Err(no_events());
    }
    let Some(typed) = named else {
        let all = events.iter().enumerate();
        let contests = all.filter_map(|(position, event)| Some((position, event.contest()?)));
        return Ok(contests.collect());
    };
    let position = find_event(events, typed)?;
    match events[position].contest() {
        Some(contest) => Ok(vec![(position, contest)]),
        None => {
            let name = &events[position].name;
            let error = Error::refused(format!("{name} is an award, and has no tables."));
            Err(error.hint(Advice::step("olympics award", "to give its medals again")))
        }
    }
}

fn no_events() -> Error {
    Error::refused("This Olympics has no events yet.")
        .hint(Advice::as_in("Add one", "olympics add pig"))
}

/// For a command that found nothing unfinished among `contests`.
pub(super) fn nothing_unfinished(events: &[Event], contests: &[(usize, &Contest)]) -> Error {
    let message = match contests {
        [(only, _)] => format!("{} is finished.", events[*only].name),
        _ => "Every event is finished.".to_owned(),
    };
    Error::refused(message)
        .hint(Advice::step("olympics", "for the medals").or("olympics add GAME", ""))
}

//! The rule for telling another summer's file. It is pure.

use super::campers::Side;
use super::source::{Source, Whose};
use crate::clock::{Day, Moment, Seconds};
use crate::ids::Uid;
use crate::store::facts::fields;

/// What was entered this long before a file's first game or child is another summer's.
const LONGEST_SUMMER: Seconds = Seconds::days(90);

#[derive(Clone, Copy)]
pub enum OtherSummer {
    /// The other file has children whom `new-summer` put away here.
    PutAwayHere,
    ByItsDates {
        /// The file that has the old games or children.
        older: Whose,
        /// When the earliest of those was entered.
        old_day: Day,
        /// When the other file's first game or child was. `None` if it has none.
        first_day: Option<Day>,
    },
}

/// When each of a file's games and children was entered, less those that `known_to` has. A file
/// from release 1 has no such times, and there a game's own start has to do.
fn times_of_entry<'a>(file: &'a Side, known_to: Option<&'a Side>) -> impl Iterator<Item = Moment> {
    let is_known = move |uid| known_to.is_some_and(|other| other.holdings.knows(uid));
    let sessions = file.holdings.sessions.iter();
    let games = sessions
        .filter(move |(uid, session)| !session.is_deleted && !is_known(*uid))
        .map(|(_, session)| session.position.moment().unwrap_or(session.start));
    let children = file.campers.iter().filter(move |camper| !camper.uids().any(is_known));
    let children = children.filter_map(|camper| {
        file.holdings.facts.get(&fields::ON_ROSTER.of(&camper.uid))?.stamp.moment()
    });
    games.chain(children)
}

fn earliest(times: impl Iterator<Item = Moment>) -> Option<Moment> {
    times.min_by_key(|time| time.utc)
}

/// `put_away` has the ids of the last summer's children.
pub fn was_put_away(ours: &Side, theirs: &Side, put_away: &[Uid]) -> Option<OtherSummer> {
    let would_come_back =
        |uid: &Uid| theirs.holdings.campers.contains(uid) && !ours.holdings.knows(uid);
    put_away.iter().any(would_come_back).then_some(OtherSummer::PutAwayHere)
}

/// Whether either file would gain what is far older than its own first game or child.
pub fn other_summer(
    ours: &Side,
    theirs: &Side,
    source: Source,
    now: Moment,
) -> Option<OtherSummer> {
    let would_gain = |gaining: &Side, giving: &Side, older: Whose| {
        let old = earliest(times_of_entry(giving, Some(gaining)))?;
        // A time that is still to come is a wrong clock's.
        let first = earliest(times_of_entry(gaining, None)).filter(|first| !now.is_before(*first));
        let summer = OtherSummer::ByItsDates {
            older,
            old_day: old.day(),
            first_day: first.map(Moment::day),
        };
        (first.unwrap_or(now).since(old) > LONGEST_SUMMER).then_some(summer)
    };
    match would_gain(ours, theirs, Whose::Theirs) {
        None if source == Source::Sync => would_gain(theirs, ours, Whose::Ours),
        summer => summer,
    }
}

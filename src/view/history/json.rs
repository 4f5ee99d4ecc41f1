//! `summary`, `log`, `history`, `stats`, `records` and `report`, in JSON.

use serde::Serialize;

use crate::app::{self, Detail, ProudMoment, TypedFilter, WallPage};
use crate::clock::Day;
use crate::games::{Game, Place};
use crate::ids::SessionId;
use crate::store::{self, Listing};
use crate::view::campers::json::Listed;
use crate::view::play::json::{Figures, State, figures};
pub use crate::view::render::json::*;

#[derive(Serialize)]
pub struct PastSession<'a> {
    session: SessionId,
    game: &'a str,
    status: &'static str,
    started: String,
    players: Vec<&'a str>,
    scores: Vec<Option<u32>>,
    winners: Vec<&'a str>,
    ended_early: bool,
    entries: usize,
    seconds: Option<u32>,
    places: Vec<Option<Place>>,
    groups: Vec<Option<&'a str>>,
    result_only: bool,
}

pub const HISTORY_COLUMNS: &[&str] = &[
    "session",
    "game",
    "status",
    "started",
    "players",
    "scores",
    "winners",
    "ended_early",
    "entries",
    "seconds",
    "places",
    "groups",
    "result_only",
];

impl PastSession<'_> {
    pub fn of(listing: &Listing) -> PastSession<'_> {
        let (players, placings) = (
            || listing.players.iter(),
            || listing.outcome.placings.iter(),
        );
        PastSession {
            session: listing.id,
            game: &listing.game,
            status: listing.outcome.status.name(),
            started: listing.start.at.rfc3339(),
            players: players().map(|player| player.name.as_str()).collect(),
            scores: placings().map(|placing| placing.score).collect(),
            winners: listing.winners(),
            ended_early: listing.outcome.ended_early,
            entries: listing.outcome.entries,
            seconds: listing.outcome.length.map(|length| length.0),
            places: placings().map(|placing| placing.place).collect(),
            groups: players().map(|player| player.group.as_deref()).collect(),
            result_only: listing.outcome.result_only,
        }
    }
}

#[derive(Serialize)]
pub struct Tally {
    played: u32,
    won: u32,
    win_rate: Option<f64>,
    last_played: Option<String>,
}

impl Tally {
    pub fn of(tally: &store::Tally) -> Tally {
        Tally {
            played: tally.played,
            won: tally.won,
            win_rate: win_rate(tally),
            last_played: day(tally.last_played),
        }
    }
}

/// From 0 to 1, in the games that have a winner.
pub fn win_rate(tally: &store::Tally) -> Option<f64> {
    let rate = f64::from(tally.won) / f64::from(tally.contested);
    (tally.contested > 0).then(|| (1000.0 * rate).round() / 1000.0)
}

pub fn day(day: Option<Day>) -> Option<String> {
    day.map(|day| day.to_string())
}

#[derive(Serialize)]
pub struct CamperStanding<'a> {
    #[serde(flatten)]
    camper: Listed<'a>,
    #[serde(flatten)]
    tally: Tally,
    rank: Option<usize>,
}

pub const STATS_COLUMNS: &[&str] = &[
    "name",
    "group",
    "played",
    "won",
    "win_rate",
    "last_played",
    "rank",
];

impl CamperStanding<'_> {
    pub fn of(standing: &app::Standing) -> CamperStanding<'_> {
        CamperStanding {
            camper: Listed::of(&standing.camper),
            tally: Tally::of(&standing.tally),
            rank: standing.rank,
        }
    }
}

#[derive(Serialize)]
pub struct Profile<'a> {
    #[serde(flatten)]
    camper: Listed<'a>,
    #[serde(flatten)]
    tally: Tally,
    games: Vec<GameRecord>,
    current_streak: u32,
    longest_streak: u32,
    opponents: Vec<Opponent<'a>>,
    weeks: Vec<CampersWeek>,
}

#[derive(Serialize)]
struct CampersWeek {
    week: String,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct GameRecord {
    game: &'static str,
    #[serde(flatten)]
    tally: Tally,
    bests: Keyed<'static, u32>,
}

#[derive(Serialize)]
struct Opponent<'a> {
    name: &'a str,
    played: u32,
    won: u32,
    lost: u32,
    shared: u32,
}

impl Profile<'_> {
    pub fn of(profile: &app::Profile) -> Profile<'_> {
        let games = profile.games.iter().map(|record| GameRecord {
            game: record.facts.id,
            tally: Tally::of(&record.tally),
            bests: record
                .bests
                .iter()
                .map(|(best, value)| (best.key, *value))
                .collect(),
        });
        let opponents = profile.opponents.iter().map(|rival| Opponent {
            name: &rival.name,
            played: rival.played,
            won: rival.won,
            lost: rival.lost,
            shared: rival.shared,
        });
        let weeks = profile.weeks.iter().map(|(monday, tally)| CampersWeek {
            week: monday.to_string(),
            tally: Tally::of(tally),
        });
        Profile {
            camper: Listed::of(&profile.camper),
            tally: Tally::of(&profile.tally),
            games: games.collect(),
            current_streak: profile.current_streak,
            longest_streak: profile.longest_streak,
            opponents: opponents.collect(),
            weeks: weeks.collect(),
        }
    }
}

/// One game of a camper's record, in CSV.
#[derive(Serialize)]
pub struct ProfileRow<'a> {
    pub name: &'a str,
    pub game: &'static str,
    #[serde(flatten)]
    pub tally: Tally,
}

pub const PROFILE_COLUMNS: &[&str] = &["name", "game", "played", "won", "win_rate", "last_played"];

#[derive(Serialize)]
pub struct GroupStanding<'a> {
    pub group: &'a str,
    pub campers: usize,
    pub played: u32,
    pub won: u32,
    pub win_rate: Option<f64>,
}

pub const GROUP_COLUMNS: &[&str] = &["group", "campers", "played", "won", "win_rate"];

#[derive(Serialize)]
pub struct Week {
    pub week: String,
    pub sessions: usize,
    pub campers: usize,
}

pub const WEEK_COLUMNS: &[&str] = &["week", "sessions", "campers"];

#[derive(Serialize)]
pub struct RecordHolder<'a> {
    pub game: &'static str,
    pub kind: &'static str,
    pub figure: u32,
    pub name: &'a str,
    pub session: SessionId,
}

pub const RECORD_COLUMNS: &[&str] = &["game", "kind", "figure", "name", "session"];

#[derive(Serialize)]
pub struct Report<'a> {
    pub since: Option<String>,
    pub until: Option<String>,
    pub totals: GrandTotals,
    pub sessions: Vec<PastSession<'a>>,
    pub campers: Vec<CamperStanding<'a>>,
    pub not_played: Vec<&'a str>,
    pub not_won: Vec<&'a str>,
    pub open: Vec<SessionId>,
    pub skills: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct GrandTotals {
    #[serde(flatten)]
    pub all: Totals,
    pub campers: usize,
    pub by_game: Keyed<'static, Totals>,
}

#[derive(Serialize)]
pub struct Totals {
    sessions: usize,
    minutes: Option<u32>,
    untimed: usize,
}

impl Totals {
    pub fn of(totals: &app::Totals) -> Totals {
        Totals {
            sessions: totals.sessions,
            minutes: totals.minutes(),
            untimed: totals.untimed,
        }
    }
}

#[derive(Serialize)]
pub struct CamperPage<'a> {
    #[serde(flatten)]
    camper: Listed<'a>,
    #[serde(flatten)]
    tally: Tally,
    sessions: Vec<PlayedGame<'a>>,
}

#[derive(Serialize)]
struct PlayedGame<'a> {
    session: SessionId,
    game: &'static str,
    day: String,
    score: Option<u32>,
    won: bool,
    highlight: Option<&'a str>,
}

impl CamperPage<'_> {
    pub fn of(page: &app::CamperPage) -> CamperPage<'_> {
        let sessions = page.games.iter().map(|game| PlayedGame {
            session: game.session,
            game: game.facts.id,
            day: game.day.to_string(),
            score: game.score,
            won: game.won,
            highlight: game.highlight.as_deref(),
        });
        CamperPage {
            camper: Listed::of(&page.profile.camper),
            tally: Tally::of(&page.profile.tally),
            sessions: sessions.collect(),
        }
    }
}

#[derive(Serialize)]
struct Moment<'a> {
    game: &'static str,
    day: String,
    text: &'a str,
}

impl Moment<'_> {
    fn of(moment: &ProudMoment) -> Moment<'_> {
        Moment {
            game: moment.facts.id,
            day: moment.day.to_string(),
            text: &moment.words,
        }
    }
}

#[derive(Serialize)]
pub struct Certificate<'a> {
    #[serde(flatten)]
    page: CamperPage<'a>,
    moments: Vec<Moment<'a>>,
    medals: Vec<Medal<'a>>,
}

#[derive(Serialize)]
struct Medal<'a> {
    olympics: &'a str,
    event: &'a str,
    medal: &'static str,
}

impl Certificate<'_> {
    pub fn of(page: &app::CamperPage) -> Certificate<'_> {
        let medals = page.medals.iter().map(|medal| Medal {
            olympics: &medal.olympics,
            event: &medal.event,
            medal: medal.metal.name(),
        });
        Certificate {
            page: CamperPage::of(page),
            moments: page.moments.iter().map(Moment::of).collect(),
            medals: medals.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Wall<'a> {
    since: Option<String>,
    until: Option<String>,
    games: Keyed<'static, usize>,
    campers: Vec<OnTheWall<'a>>,
}

#[derive(Serialize)]
struct OnTheWall<'a> {
    name: &'a str,
    group: Option<&'a str>,
    moment: Moment<'a>,
}

impl<'a> Wall<'a> {
    pub fn of(page: &'a WallPage, criteria: &TypedFilter) -> Wall<'a> {
        let campers = page.campers.iter().map(|(camper, moment)| OnTheWall {
            name: &camper.name,
            group: camper.group.as_deref(),
            moment: Moment::of(moment),
        });
        Wall {
            since: day(criteria.since),
            until: day(criteria.until),
            games: page
                .games
                .iter()
                .map(|&(facts, count)| (facts.id, count))
                .collect(),
            campers: campers.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Summary<'a> {
    #[serde(flatten)]
    state: State<'a>,
    standings: Vec<Standing<'a>>,
    highlights: Vec<Highlight<'a>>,
    /// Why the session cannot be replayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    started: String,
    seconds: Option<u32>,
    house_rules: Keyed<'a, &'a str>,
    notes: &'a [String],
    works_on: &'static [&'static str],
}

#[derive(Serialize)]
struct Standing<'a> {
    rank: Option<Place>,
    name: &'a str,
    score: Option<u32>,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct Highlight<'a> {
    name: &'a str,
    kind: &'static str,
    figure: u32,
    text: String,
}

fn standings(game: &Game) -> Vec<Standing<'_>> {
    let standing = |seat| Standing {
        rank: game.rank(seat),
        name: game.table().whole_name(seat),
        score: game.score(seat),
        figures: figures(&game.figures(seat)),
    };
    game.standings().into_iter().map(standing).collect()
}

fn highlights(game: &Game) -> Vec<Highlight<'_>> {
    let highlights = game.highlights().into_iter().map(|line| Highlight {
        name: game.table().whole_name(line.seat),
        kind: line.kind,
        figure: line.figure,
        text: line.text,
    });
    highlights.collect()
}

impl Summary<'_> {
    pub fn of(detail: &Detail) -> Summary<'_> {
        let Detail {
            listing,
            record,
            replay,
            notes,
        } = detail;
        let game = replay.as_ref().ok().map(|session| &session.game);
        let settings = record.header.house_rules.iter();
        Summary {
            state: match replay {
                Ok(session) => State::of(listing.id, session, session.game.call()),
                Err(_) => State::stored(listing),
            },
            standings: game.map(standings).unwrap_or_default(),
            highlights: game.map(highlights).unwrap_or_default(),
            problem: replay.as_ref().err().map(ToString::to_string),
            started: listing.start.at.rfc3339(),
            seconds: listing.outcome.length.map(|length| length.0),
            house_rules: settings
                .filter_map(|setting| setting.split_once('='))
                .collect(),
            notes,
            works_on: listing.facts().map_or(&[], |facts| facts.works_on),
        }
    }
}

/// In CSV, `call` is one text, and a note is a row too.
#[derive(Default, Serialize)]
pub struct LogRow<'a, Said> {
    pub number: Option<usize>,
    pub at: Option<String>,
    pub player: Option<&'a str>,
    pub entry: String,
    pub call: Said,
    pub auto: Option<bool>,
    pub state: &'static str,
}

pub const LOG_COLUMNS: &[&str] = &["number", "at", "player", "entry", "call", "auto", "state"];

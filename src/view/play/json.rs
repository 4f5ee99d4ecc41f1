//! A session's state, and `games`, `rules`, `sheet`, `why` and `odds`, in JSON.

use serde::Serialize;
use serde_json::Value;

use crate::app::Suggestion;
use crate::games::{Call, Chance, Facts, Figure};
use crate::ids::SessionId;
use crate::session::Session;
use crate::store::Listing;
pub use crate::view::render::json::*;
use crate::view::render::score_form::Panel;

/// Bare `scorepad`, with no session to show.
#[derive(Default, Serialize)]
pub struct Welcome {
    session: Option<SessionId>,
}

#[derive(Serialize)]
pub struct State<'a> {
    session: SessionId,
    game: &'a str,
    status: &'static str,
    ended_early: bool,
    entries: usize,
    next: Option<Next<'a>>,
    players: Vec<Player<'a>>,
    winners: Vec<&'a str>,
    /// Each game has its own `Board`, beside its drawing.
    board: Value,
    call: Vec<&'a str>,
}

#[derive(Serialize)]
struct Next<'a> {
    player: &'a str,
    expects: Vec<&'static str>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    called: &'a str,
    score: Option<u32>,
    state: &'static str,
    #[serde(flatten)]
    figures: Figures,
}

pub type Figures = Keyed<'static, Option<u32>>;

pub fn figures(figures: &[Figure]) -> Figures {
    figures
        .iter()
        .map(|figure| (figure.key, figure.value.number()))
        .collect()
}

impl<'a> State<'a> {
    pub fn of(id: SessionId, session: &'a Session, call: &'a Call) -> State<'a> {
        let (game, table) = (&session.game, session.game.table());
        let player = |seat| Player {
            name: table.whole_name(seat),
            called: table.name(seat),
            score: game.score(seat),
            state: table.state(seat).name(),
            figures: figures(&game.state_figures(seat)),
        };
        State {
            session: id,
            game: game.facts().id,
            status: table.status.name(),
            ended_early: table.ended_early,
            entries: session.lines.len(),
            next: game.actor().map(|seat| Next {
                player: table.whole_name(seat),
                expects: game.expects(),
            }),
            players: table.seats().map(player).collect(),
            winners: table
                .winners
                .iter()
                .map(|&seat| table.whole_name(seat))
                .collect(),
            board: game.board_json(),
            call: call.sentences().collect(),
        }
    }

    /// For a session that cannot be replayed.
    pub fn stored(listing: &'a Listing) -> State<'a> {
        let players = listing.seats().map(|(player, placing)| Player {
            name: &player.name,
            called: &player.name,
            score: placing.score,
            state: placing.state.name(),
            figures: figures(&[]),
        });
        State {
            session: listing.id,
            game: &listing.game,
            status: listing.outcome.status.name(),
            ended_early: listing.outcome.ended_early,
            entries: listing.outcome.entries,
            next: None,
            players: players.collect(),
            winners: listing.winners(),
            board: Value::Null,
            call: Vec::new(),
        }
    }
}

#[derive(Serialize)]
pub struct Why<'a> {
    /// The entry's number, or null for a refusal.
    pub entry: Option<usize>,
    pub rules: &'a [u8],
    pub steps: Vec<&'a String>,
}

#[derive(Serialize)]
pub struct Odds<'a> {
    /// Each has `event`, `chances` and `of`.
    pub odds: &'a [Chance],
}

#[derive(Serialize)]
pub struct GameFacts {
    id: &'static str,
    title: &'static str,
    players: &'static str,
    suits: &'static str,
    needs: &'static str,
    works_on: &'static [&'static str],
}

impl GameFacts {
    pub fn of(facts: &Facts) -> GameFacts {
        GameFacts {
            id: facts.id,
            title: facts.title,
            players: facts.players.in_words,
            suits: facts.suits,
            needs: facts.needs,
            works_on: facts.works_on,
        }
    }
}

#[derive(Serialize)]
pub struct RuleBook {
    #[serde(flatten)]
    game: GameFacts,
    rules: Vec<Rule>,
    house_rules: Vec<HouseRule>,
    entries: Vec<Verb>,
}

#[derive(Serialize)]
struct Rule {
    number: usize,
    text: &'static str,
    ruling: Option<&'static str>,
}

#[derive(Serialize)]
struct HouseRule {
    key: &'static str,
    values: String,
    default: String,
    effect: &'static str,
}

#[derive(Serialize)]
struct Verb {
    entry: &'static str,
    about: &'static str,
    examples: &'static [&'static str],
}

impl RuleBook {
    /// With the house rules' defaults for a head count.
    pub fn of(facts: &Facts, players: usize) -> RuleBook {
        let rules = (1..).zip(facts.rules).map(|(number, rule)| Rule {
            number,
            text: rule.handout,
            ruling: Some(rule.ruling).filter(|ruling| !ruling.is_empty()),
        });
        let house_rules = facts.house_rules.iter().map(|rule| HouseRule {
            key: rule.key(),
            values: rule.in_words(),
            default: rule.default_for(players),
            effect: rule.effect(),
        });
        let entries = facts.verbs.iter().map(|verb| Verb {
            entry: verb.name,
            about: verb.about,
            examples: verb.examples,
        });
        RuleBook {
            game: GameFacts::of(facts),
            rules: rules.collect(),
            house_rules: house_rules.collect(),
            entries: entries.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Sheet<'a> {
    pub game: &'static str,
    pub players: &'a [String],
    pub rules: Vec<String>,
    pub house_rules: Vec<String>,
    pub session: Option<SessionId>,
    pub tables: Vec<Panel>,
    pub result_line: String,
}

#[derive(Serialize)]
pub struct SuggestedGame {
    #[serde(flatten)]
    game: GameFacts,
    tables: usize,
    table_sizes: Vec<usize>,
    sitting_out: usize,
    last_played: Option<String>,
}

impl SuggestedGame {
    pub fn of(suggestion: &Suggestion) -> SuggestedGame {
        SuggestedGame {
            game: GameFacts::of(suggestion.game),
            tables: suggestion.tables.len(),
            table_sizes: suggestion.tables.clone(),
            sitting_out: suggestion.sitting_out,
            last_played: suggestion.last_played.map(|day| day.to_string()),
        }
    }
}

//! A session's state, and `games` and `rules`, in JSON.

use crate::app::Suggestion;
use crate::games::{Call, Facts, Figure};
use crate::ids::SessionId;
use crate::message::Message;
use crate::session::Session;
use crate::store::Listing;
pub use crate::view::render::json::*;

pub fn figures(figures: &[Figure]) -> Value {
    figures.iter().map(|figure| (figure.key, figure.value.number())).collect()
}

pub fn state(id: SessionId, session: &Session, call: &Call) -> Value {
    let game = &session.game;
    let table = session.game.table();
    let player = |seat| {
        let player = json!({
            "name": table.whole_name(seat),
            "called": table.name(seat),
            "score": game.score(seat),
            "state": table.state(seat).name(),
        });
        joined(player, figures(&game.state_figures(seat)))
    };
    let next = |seat| json!({ "player": table.whole_name(seat), "expects": game.expects() });
    json!({
        "session": id,
        "game": game.facts().id,
        "status": table.status.name(),
        "ended_early": table.ended_early,
        "entries": session.lines.len(),
        "next": game.actor().map(next),
        "players": list(table.seats(), player),
        "winners": list(&table.winners, |&seat| table.whole_name(seat)),
        "board": game.board_json(),
        "call": list(call.sentences(), Message::to_string),
    })
}

/// The same keys, for a session that cannot be replayed.
pub fn stored_state(listing: &Listing) -> Value {
    json!({
        "session": listing.id,
        "game": listing.game,
        "status": listing.outcome.status.name(),
        "ended_early": listing.outcome.ended_early,
        "entries": listing.outcome.entries,
        "next": null,
        "players": list(listing.seats(), |(player, placing)| json!({
            "name": player.name,
            "called": player.name,
            "score": placing.score,
            "state": placing.state.name(),
        })),
        "winners": listing.winners(),
        "board": null,
        "call": [],
    })
}

pub fn game(facts: &Facts) -> Value {
    json!({
        "id": facts.id,
        "title": facts.title,
        "players": facts.players.in_words,
        "aim": facts.aim(),
        "kind": facts.kind,
        "suits": facts.suits,
        "needs": facts.needs,
        "works_on": facts.works_on,
    })
}

/// With the house rules' defaults for a head count.
pub fn rule_book(facts: &Facts, players: usize) -> Value {
    let book = json!({
        "rules": list((1..).zip(facts.rules), |(number, rule)| json!({
            "number": number,
            "text": rule.handout,
            "ruling": Some(rule.ruling).filter(|ruling| !ruling.is_empty()),
        })),
        "house_rules": list(facts.house_rules, |rule| json!({
            "key": rule.key(),
            "values": rule.in_words(),
            "default": rule.default_for(players),
            "effect": rule.effect(),
        })),
        "entries": list(facts.verbs, |verb| {
            json!({ "entry": verb.name, "about": verb.about, "examples": verb.examples })
        }),
    });
    joined(game(facts), book)
}

pub fn suggestion(suggestion: &Suggestion) -> Value {
    let seating = json!({
        "tables": suggestion.tables.len(),
        "table_sizes": suggestion.tables,
        "sitting_out": suggestion.sitting_out,
        "last_played": suggestion.last_played,
    });
    joined(game(suggestion.game), seating)
}

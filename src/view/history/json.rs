//! `summary`, `log`, `history`, `stats`, `records` and `report`, in JSON.

use crate::app::{
    CamperPage, Detail, GameRecord, Profile, ProudMoment, Standing, Totals, WallPage,
};
use crate::games::{Counts, Facts, Figure, Game};
use crate::store::{Camper, Filter, Listing, Tally};
use crate::view::campers::json::camper;
use crate::view::play::json::{figures, state, stored_state};
pub use crate::view::render::json::*;

pub const HISTORY_COLUMNS: &str = "session,game,status,started,players,scores,winners,\
    ended_early,entries,seconds,places,groups,result_only";
pub const STATS_COLUMNS: &str = "name,group,played,won,win_rate,last_played,rank";
pub const PROFILE_COLUMNS: &str = "name,game,played,won,win_rate,last_played";
pub const GROUP_COLUMNS: &str = "group,campers,played,won,win_rate";
pub const RECORD_COLUMNS: &str = "game,kind,figure,name,session,day";
pub const LOG_COLUMNS: &str = "number,at,player,entry,call,auto,state";

pub fn past_session(listing: &Listing) -> Value {
    let players = &listing.players;
    let outcome = &listing.outcome;
    json!({
        "session": listing.id,
        "game": listing.game,
        "status": outcome.status.name(),
        "started": listing.start.at.rfc3339(),
        "players": list(players, |player| json!(player.name)),
        "scores": list(&outcome.placings, |placing| json!(placing.score)),
        "winners": listing.winners(),
        "ended_early": outcome.ended_early,
        "entries": outcome.entries,
        "seconds": outcome.length.map(|length| length.0),
        "places": list(&outcome.placings, |placing| json!(placing.place)),
        "groups": list(players, |player| json!(player.group)),
        "result_only": outcome.result_only,
    })
}

/// The rate is from 0 to 1, in the games that have a winner.
pub fn wins(tally: &Tally) -> Value {
    let rate = f64::from(tally.won) / f64::from(tally.contested);
    let rate = (tally.contested > 0).then(|| (1000.0 * rate).round() / 1000.0);
    json!({ "played": tally.played, "won": tally.won, "win_rate": rate })
}

pub fn with_tally(whose: Value, tally: &Tally) -> Value {
    joined(joined(whose, wins(tally)), json!({ "last_played": tally.last_played }))
}

fn campers_tally(whose: &Camper, tally: &Tally, more: Value) -> Value {
    joined(with_tally(camper(whose), tally), more)
}

fn game_figures(game: &Facts, counts: &Counts) -> Value {
    let all: Vec<Figure> = game.statistics.iter().map(|statistic| statistic.of(counts)).collect();
    figures(&all)
}

/// With the figures of `game`, if one was asked about.
pub fn standings(standings: &[Standing], game: Option<&Facts>) -> Value {
    list(standings, |row| {
        let standing = campers_tally(&row.camper, &row.tally, json!({ "rank": row.rank }));
        match game {
            Some(game) => joined(standing, game_figures(game, &row.counts)),
            None => standing,
        }
    })
}

fn game_record(record: &GameRecord) -> Value {
    let bests: Value = record.bests.iter().map(|(best, value)| (best.key, *value)).collect();
    let game = with_tally(json!({ "game": record.facts.id }), &record.tally);
    joined(game, json!({ "bests": bests, "figures": game_figures(record.facts, &record.counts) }))
}

pub fn profile(profile: &Profile) -> Value {
    let opponents = list(&profile.opponents, |rival| {
        json!({
            "name": rival.name,
            "played": rival.played,
            "won": rival.won,
            "lost": rival.lost,
            "shared": rival.shared, "won_by_others": rival.won_by_others, "won_by_nobody": rival.won_by_nobody,
        })
    });
    let weeks =
        list(&profile.weeks, |(monday, tally)| with_tally(json!({ "week": monday }), tally));
    let more = json!({
        "games": list(&profile.games, game_record),
        "current_streak": profile.current_streak,
        "longest_streak": profile.longest_streak,
        "opponents": opponents,
        "weeks": weeks,
    });
    campers_tally(&profile.camper, &profile.tally, more)
}

pub fn totals(totals: &Totals) -> Value {
    json!({ "sessions": totals.sessions, "minutes": totals.minutes(), "untimed": totals.untimed })
}

fn moment(moment: &ProudMoment) -> Value {
    json!({ "game": moment.game.map(|game| game.id), "day": moment.day, "text": moment.words })
}

pub fn certificate(page: &CamperPage) -> Value {
    let (own, of_the_group): (Vec<_>, Vec<_>) =
        page.medals.iter().partition(|won| won.group.is_none());
    let more = json!({
        "sessions": list(&page.games, |game| json!({
            "session": game.session,
            "game": game.facts.id,
            "day": game.day,
            "score": game.score,
            "won": game.won,
            "highlight": game.highlight,
        })),
        "moments": list(&page.moments, moment),
        "group_medals": list(&of_the_group, |won| {
            json!({
                "olympics": won.olympics,
                "event": won.event,
                "medal": won.metal.name(),
                "group": won.group,
            })
        }),
        "medals": list(&own, |won| {
            json!({ "olympics": won.olympics, "event": won.event, "medal": won.metal.name() })
        }),
    });
    campers_tally(&page.profile.camper, &page.profile.tally, more)
}

pub fn wall(page: &WallPage, filter: &Filter) -> Value {
    json!({
        "since": filter.since,
        "until": filter.until,
        "games": page.games.iter().map(|&(facts, count)| (facts.id, count)).collect::<Value>(),
        "campers": list(&page.campers, |(whose, proud)| {
            joined(camper(whose), json!({ "moment": moment(proud) }))
        }),
    })
}

fn standings_and_story(game: &Game) -> Value {
    let name = |seat| game.table().whole_name(seat);
    json!({
        "standings": list(game.standings(), |seat| {
            let row = json!({
                "rank": game.rank(seat),
                "name": name(seat),
                "score": game.score(seat),
            });
            joined(row, figures(&game.figures(seat)))
        }),
        "story": game.story(),
        "highlights": list(game.highlights(), |line| json!({
            "name": name(line.seat),
            "kind": line.kind,
            "figure": line.figure,
            "text": line.text,
        })),
    })
}

pub fn summary(detail: &Detail) -> Value {
    let listing = &detail.listing;
    let played = match &detail.replay {
        Ok(session) => joined(
            state(listing.id, session, session.game.call()),
            standings_and_story(&session.game),
        ),
        Err(problem) => joined(
            stored_state(listing),
            json!({ "standings": [], "story": [], "highlights": [], "problem": problem.to_string() }),
        ),
    };
    let settings = detail.record.header.house_rules.iter();
    let more = json!({
        "started": listing.start.at.rfc3339(),
        "seconds": listing.outcome.length.map(|length| length.0),
        "house_rules": settings.filter_map(|setting| setting.split_once('=')).collect::<Value>(),
        "notes": detail.notes,
        "works_on": listing.facts().map_or(&[][..], |facts| facts.works_on),
    });
    joined(played, more)
}

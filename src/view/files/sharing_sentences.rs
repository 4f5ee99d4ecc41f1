//! The sentences of `sync` and `merge` that both their text and their JSON have.

use crate::advice::Advice;
use crate::app::{Clash, Corrected, Merged, News};
use crate::command_line::CommandLine;
use crate::games::Status;
use crate::message::Message;
use crate::store::{Conflict, Difference, Listing};
use crate::text;
use crate::view::changes::{self, Origin};

/// "Ben wins", or `None` if nobody does.
fn who_wins(game: &Listing, adverb: &str) -> Option<String> {
    let winners = game.winners();
    let verb = if winners.len() == 1 { "wins" } else { "win" };
    (!winners.is_empty()).then(|| format!("{} {adverb}{verb}", text::listed(winners, "and")))
}

fn played_on(game: &Listing) -> String {
    let name = game.by_its_day_and_number();
    match (game.outcome.status, who_wins(game, "")) {
        (Status::Open, _) => format!("Has more entries, and is still open: {name}"),
        (Status::Abandoned, _) if game.has_an_absent_child() => format!("Too few played: {name}"),
        (Status::Abandoned, _) => format!("Abandoned: {name}"),
        (Status::Finished, Some(who_wins)) => format!("Finished: {who_wins} {name}"),
        (Status::Finished, None) => format!("Finished: {name}"),
    }
}

fn corrected(Corrected { listing: game, has_other_winners }: &Corrected) -> String {
    let name = game.by_its_day_and_number();
    match (game.outcome.status, who_wins(game, "now ")) {
        (Status::Open, _) => format!("Changed: {name} is open again"),
        (_, Some(who_wins)) if *has_other_winners => format!("Changed: {who_wins} {name}"),
        (_, None) if *has_other_winners => format!("Changed: nobody now wins {name}"),
        _ => format!("Corrected: {name} is now {}", game.scores()),
    }
}

/// What has happened to the games and the campers that were here, with no full stops.
pub fn changes(news: &News) -> Vec<String> {
    let mut sentences: Vec<String> = news.corrected.iter().map(corrected).collect();
    sentences.extend(changes::in_words(&news.changes, Origin::Command));
    sentences.extend(news.played_on.iter().map(played_on));
    sentences
}

fn conflict(conflict: &Conflict) -> Message {
    let Conflict { about, ours, theirs, standing, .. } = conflict;
    let kept = standing.of("this laptop's", "the other laptop's");
    let sentences = format!(
        "Two laptops disagreed about {about}, and {kept} version is kept: {}. Not kept: {}.",
        standing.of(ours, theirs),
        standing.of(theirs, ours),
    );
    let log = conflict.session().map(|id| CommandLine::new("log").word(id).word("--undone"));
    Message::from(sentences).and(log.map(|log| Advice::described(log, "shows both")))
}

fn clash(clash: &Clash) -> String {
    match clash {
        Clash::DeletedAndPlayedOn(game) => format!(
            "One laptop deleted {}, but another has changed it since, so it stays.",
            game.by_its_day_and_number()
        ),
        Clash::LinkedButBothPlayed(game) => format!(
            "One laptop merged two campers, but both of them played in {}. So they stay two \
             children.",
            game.by_its_day_and_number()
        ),
        Clash::SameName { name, with_a_label } => {
            format!("Two children are called {name}, so one is now {with_a_label}.")
        }
        Clash::DealtTwice { round, standing, left_out } => {
            let whose = standing.of("this laptop's", "the other laptop's");
            let mut sentences = format!(
                "Two laptops dealt {round}, and {whose} deal is kept. Do not use any sheets that \
                 were printed for the other deal."
            );
            if !left_out.is_empty() {
                let games =
                    text::listed(left_out.iter().map(Listing::by_its_day_and_number), "and");
                sentences += &format!(
                    " What was played in the other deal is kept, but wins no points: {games}."
                );
            }
            sentences
        }
        Clash::SameEvent { name, with_a_number } => format!(
            "Two laptops added the event {name}, so one is now {with_a_number}. If you meant only one, drop the other."
        ),
    }
}

/// All that two laptops did differently, and how each was settled.
pub fn conflicts(done: &Merged) -> Vec<Message> {
    let mut sentences: Vec<Message> = done.conflicts.iter().map(conflict).collect();
    sentences.extend(done.clashes.iter().map(|each| clash(each).into()));
    for difference in &done.differences {
        if let Difference::Tie(subject) = difference {
            sentences.push(Message::from(format!(
                "The two files differ on {subject}, and both were changed at the same time. This \
                 laptop's version is kept."
            )));
        }
    }
    sentences.dedup();
    sentences
}

/// "Ana (Otters there)", for each name, nickname or group that a later change here has replaced.
pub fn older_values(done: &Merged) -> Vec<String> {
    let older = |difference: &Difference| match difference {
        Difference::Description { camper, there } => {
            Some(format!("{camper} ({} there)", there.as_deref().unwrap_or("none")))
        }
        _ => None,
    };
    done.differences.iter().filter_map(older).collect()
}

//! What `sync` and `merge` say.

use std::path::Path;

use super::{sharing_json, sharing_sentences as sentences};
use crate::advice::Advice;
use crate::app::{MaybeOneGame, Merged, News, Synced};
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::message::Message;
use crate::store::{Camper, Laptops, Listing, TakenForOne};
use crate::text::{self, counted};
use crate::view::Notice;
use crate::view::campers::notices::duplicate_advice;
use crate::view::changes::{self, Origin};

/// How many new campers the first line names.
const CAMPERS_NAMED: usize = 8;

/// "2 games and 1 new camper", less those that there are none of.
fn amounts(counts: &[(usize, &str)]) -> Option<String> {
    let some = counts.iter().filter(|(count, _)| *count > 0);
    let amounts = text::listed(some.map(|(count, noun)| counted(count, noun)), "and");
    Some(amounts).filter(|amounts| !amounts.is_empty())
}

/// "Zara Ali (Foxes)".
fn with_group(camper: &Camper) -> String {
    match &camper.group {
        Some(group) if !camper.name.ends_with(')') => format!("{} ({group})", camper.name),
        _ => camper.name.clone(),
    }
}

fn sent(done: &Synced) -> String {
    let counts = [
        (done.games_sent(), "game"),
        (done.sent.new_campers.len(), "new camper"),
        (done.sent.other_changes(), "change"),
    ];
    format!("Sent {}.", amounts(&counts).unwrap_or("nothing new".to_owned()))
}

/// The changes have lines of their own, so they are counted only if there is nothing else.
fn got(done: &Merged) -> String {
    let News { new_games, played_on, corrected, new_campers, .. } = &done.got;
    let counts = [(new_games.len() + played_on.len(), "game"), (new_campers.len(), "new camper")];
    let changes = corrected.len() + done.got.other_changes() + done.removed_names.len();
    let amounts = amounts(&counts).or(amounts(&[(changes, "change")]));
    let amounts = amounts.unwrap_or("nothing new".to_owned());
    let names = text::some_of(new_campers.iter().map(with_group), CAMPERS_NAMED);
    match new_campers.len() {
        0 => format!("Got {amounts}."),
        1 => format!("Got {amounts}, {names}."),
        _ => format!("Got {amounts}: {names}."),
    }
}

/// "Label: Ana and Ben.", and how to part any of them.
fn taken_for_one(label: &str, things: &[TakenForOne], two: &str, done: &Merged) -> Option<Message> {
    let way_out = match things {
        [] => return None,
        [only] if !done.is_a_dry_run => Advice::goal(
            format!("If they are {two}"),
            CommandLine::new("revert").word(only.operation),
        ),
        _ => Advice::described(
            "revert --list",
            format!("lists each of these. Take one back if it is really {two}"),
        ),
    };
    let names = text::listed(things.iter().map(|thing| &thing.name), "and");
    Some(Message::from(format!("{label}: {names}.")).and(way_out))
}

fn maybe_one_game(MaybeOneGame { ours, theirs }: &MaybeOneGame) -> Message {
    let game = ours.by_its_day_and_number();
    Message::from(format!(
        "Both laptops may have typed in {game}, since session {theirs} is much like it."
    ))
    .and(Advice::goal("If it is one game", CommandLine::new("delete").word(theirs)))
}

fn dated_ahead(day: Day) -> String {
    format!(
        "Another laptop has made changes dated {}, which is more than a day ahead. Check the date on each laptop, this one too.",
        day.in_words()
    )
}

/// All that follows the first line, for both commands.
fn details(notice: Notice, done: &Merged) -> Notice {
    let named = |games: &[Listing]| -> Vec<String> {
        games.iter().map(Listing::by_its_day_and_number).collect()
    };
    let mut changes = changes::in_words(&done.got.olympics, Origin::Command);
    changes.splice(0..0, sentences::changes(&done.got));
    notice
        .list("Deleted, as on another laptop", named(&done.got.deleted_games))
        .list("Kept, though another laptop deleted it", named(&done.kept_games))
        .count(done.removed_names.len(), "camper", "Erased {} whom another laptop removed.")
        .count(done.notes_held_back, "note", "Left out {} naming a camper who was removed.")
        .lines(changes.iter().map(|sentence| format!("{sentence}.")))
        .lines(taken_for_one(
            "Both laptops had added these children, and each is now on the roster once",
            &done.one_child,
            "two children",
            done,
        ))
        .lines(taken_for_one(
            "Typed in on both laptops, and counted once",
            &done.one_game,
            "two games",
            done,
        ))
        .lines(taken_for_one(
            "Started on both laptops, and now one Olympics",
            &done.one_olympics,
            "two Olympics",
            done,
        ))
        .lines(done.maybe_one_game.iter().map(maybe_one_game))
        .list(
            "These sessions cannot be replayed, so they keep their stored results",
            named(&done.not_replayed),
        )
        .lines(sentences::conflicts(done))
        .lines(done.doubts.iter().map(duplicate_advice))
        .lines(&done.other_summer)
}

pub fn merged(done: &Merged) -> Notice {
    let things = counted(done.held_back, "thing");
    let kept = Message::from(format!(
        "The other file has deleted or removed {things} that this one has kept."
    ))
    .and(Advice::described("sync", "would delete them here too"));
    details(Notice::new(got(done), sharing_json::merged(done)), done)
        .count(done.deleted_here, "game", "Left out {} that you had deleted on this laptop.")
        .list(
            "The other file has an older name, nickname or group for",
            sentences::older_values(done),
        )
        .list("No longer in the other file, but still here", &done.removed_there)
        .line_if(done.held_back > 0, kept)
        .lines(done.dated_ahead.map(dated_ahead))
}

/// It names the laptop if it can.
fn wrong_clock(done: &Synced) -> Option<String> {
    match done.laptops.with_a_clock_ahead() {
        Some((laptop, day)) => Some(format!(
            "The changes from {laptop} are dated {}, which is more than a day ahead. \
             Check the date on that laptop, and on this one.",
            day.in_words()
        )),
        None => done.merged.dated_ahead.map(dated_ahead),
    }
}

fn conflicted_copy(copy: &Path) -> Message {
    let name = copy.file_name().unwrap_or_default().display();
    Message::from(format!("There is a conflicted copy next to the shared file: {name}."))
        .and(Advice::goal(
            "To add its games to this laptop",
            CommandLine::new("merge").path(copy).in_shell(),
        ))
        .and("Then sync again, and delete the copy.")
}

fn who_is_next(laptops: &Laptops) -> String {
    let waiting: Vec<String> = laptops
        .waiting()
        .iter()
        .map(|laptop| {
            format!("{}, which last had it {}", laptop.name, laptop.last_synced.when(Day::today()))
        })
        .collect();
    match laptops.count() {
        _ if !waiting.is_empty() => format!("Still to get the stick: {}.", waiting.join("; ")),
        ..=1 => "Now take the stick to each of the other laptops, and sync there.".to_owned(),
        2 => "The other laptop has all that is on the stick.".to_owned(),
        all => format!("The other {} laptops have all that is on the stick.", all - 1),
    }
}

pub fn synced(done: &Synced) -> Notice {
    let file = done.file.display();
    let notice = Notice::of(sharing_json::synced(done))
        .line_if(done.dry_run, "This is a dry run, which changes neither file. A sync would say:");
    let notice = if done.is_a_new_file() {
        notice.line(format!("Made {file}")).line(sent(done))
    } else {
        notice
            .line_if(done.was_found_in_a_folder, format!("The shared file is {file}"))
            .line(format!("{} {}", sent(done), got(&done.merged)))
    };
    details(notice, &done.merged)
        .lines(wrong_clock(done))
        .lines(done.conflicted_copies.iter().map(|copy| conflicted_copy(copy)))
        .line(who_is_next(&done.laptops))
}

/// For a sync that could not write the shared file.
pub fn got_but_not_sent(done: &Synced) -> Notice {
    details(Notice::new(got(&done.merged), sharing_json::merged(&done.merged)), &done.merged)
}

//! What `sync` and `merge` ask, once the other file is in and before anything is stored.

use crate::app::campers::possible_duplicates::{self, PossibleDuplicate};
use crate::app::campers::remove;
use crate::error::{Cause, Error, Result};
use crate::store::{
    Camper, Conflict, DecidingTx, Erased, Listing, Note, OtherSummer, Source, TakenIn, Tx, Whose,
};
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::{names, text};

/// How many deleted games one question names.
const LISTED: usize = 12;

/// What the other file is called in a question, and in the answer.
pub fn the_other_file(source: Source) -> &'static str {
    if source == Source::Sync { "the stick" } else { "the other file" }
}

pub fn other_summer_in_words(summer: OtherSummer, source: Source) -> String {
    let other = the_other_file(source);
    let OtherSummer::ByItsDates { older, old_day, first_day } = summer else {
        return format!(
            "{} has children from the summer that was put away.",
            text::capitalized(other)
        );
    };
    let newer = older.of(other, "this laptop");
    let older = text::capitalized(older.of("this laptop", other));
    let start = match first_day {
        Some(day) => format!("{newer} begins on {}", day.in_words()),
        None => format!("{newer} has none yet"),
    };
    let old_day = old_day.in_words();
    format!(
        "{older} has games or children from {old_day}, and {start}. They may be another summer's."
    )
}

pub fn about_another_summer(ui: &Ui, summer: OtherSummer, source: Source) -> Result<()> {
    let mut question = other_summer_in_words(summer, source);
    if source == Source::Sync {
        question += " Each summer should have a shared file of its own.";
    }
    question += "\nPut the two together?";
    ui.confirm(YesOrNo::new(question), unless_it_is_a_merge(source))
}

/// What the flags say of each camper who has a removed child's name, and may be that child.
#[derive(Clone, Copy)]
pub enum Namesakes {
    Ask,
    AreTheRemovedChild,
    AreOtherChildren,
}

/// Only the counselor can know, and erasing cannot be taken back, so `--yes` is no answer.
pub fn is_the_removed_child(ui: &Ui, namesakes: Namesakes, camper: &Camper) -> Result<bool> {
    let doubt = format!(
        "A child called {} was removed on one laptop. Another laptop has {}, who may be the same \
         child or a different child.",
        names::unlabeled(&camper.name),
        camper.described()
    );
    let answer = match namesakes {
        Namesakes::AreTheRemovedChild => Some(true),
        Namesakes::AreOtherChildren => Some(false),
        Namesakes::Ask => {
            ui.ask(YesOrNo::new(format!("{doubt}\nIs it the child who was removed?")))?
        }
    };
    let hint = "Add --same-child to erase that name too, or --another-child to keep it.";
    answer.ok_or_else(|| Error::refused(format!("{doubt} Nothing was changed.")).typing_hint(hint))
}

/// The only other way is to give up the sync, since a removal holds on every laptop. `names` are
/// the children who go from this laptop. Gives the notes to erase.
pub fn about_removals(
    ui: &Ui,
    names: &[String],
    erased: &Erased,
    source: Source,
) -> Result<Vec<Note>> {
    let opening = match names {
        [] if erased.naming.is_empty() => return Ok(Vec::new()),
        [] => "Some notes name a child who has been removed for good.".to_owned(),
        _ => format!(
            "Another laptop removed {} for good. The name will be erased here too.",
            text::listed(names, "and")
        ),
    };
    let lines =
        [vec![opening], remove::what_goes_too(ui, erased), vec!["Go ahead?".to_owned()]].concat();
    ui.confirm(YesOrNo::new(lines.join("\n")), unless_it_is_a_merge(source))?;
    remove::notes_to_erase(ui, erased)
}

/// `merge` takes nothing away from this laptop, and changes no other.
fn unless_it_is_a_merge(source: Source) -> Unattended {
    if source == Source::Sync { Unattended::Refuse } else { Unattended::GoAhead }
}

/// Brings back each of these games that the counselor wants to keep, and gives those.
pub fn about_deleted_games(tx: Tx, ui: &Ui, games: &[&Listing]) -> Result<Vec<Listing>> {
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let all = text::some_of(games.iter().map(|game| game.by_its_day_and_number()), LISTED);
    let deleted = format!("Another laptop deleted {all}.");
    if !ui.is_someone_there {
        let question = format!("{deleted} If you go ahead, the same is deleted on this laptop.");
        ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;
    }
    if games.len() > 1 {
        let choices = [("Delete them all here too", false), ("Choose which to keep", true)];
        let choices = choices.map(|(label, keeps_some)| (label.to_owned(), keeps_some));
        if ui.offer(&deleted, choices.into())? != Some(true) {
            return Ok(Vec::new());
        }
    }
    let mut kept = Vec::new();
    for &game in games {
        let question = format!("Another laptop deleted {}.", game.by_its_day_and_number());
        let choices = [("Delete it here too", false), ("Keep it, on every laptop", true)];
        let choices = choices.map(|(label, keeps_it)| (label.to_owned(), keeps_it));
        if ui.offer(&question, choices.into())? == Some(true) {
            tx.outside_any_operation(|tx| tx.undelete_session(game.id))?;
            kept.push(game.clone());
        }
    }
    tx.settle_roster()?;
    Ok(kept)
}

/// The campers whom only one of the files had, and who may be one child.
fn doubts(tx: Tx, taken: &TakenIn) -> Result<Vec<PossibleDuplicate>> {
    // Their names may have been given a label since.
    let roster = tx.campers_by_uid()?;
    let as_they_are_now = |campers: &[Camper]| -> Vec<Camper> {
        campers.iter().filter_map(|camper| roster.get(&camper.uid).cloned()).collect()
    };
    let ours = as_they_are_now(&taken.only_here);
    let theirs = as_they_are_now(&taken.only_there);
    Ok(possible_duplicates::between(&ours, &theirs))
}

/// If the two are one child, and were in two groups, only the counselor knows which is right.
fn about_one_doubt(tx: DecidingTx, ui: &Ui, pair: &PossibleDuplicate) -> Result<()> {
    let mut groups = Vec::new();
    for name in [&pair.into, &pair.from] {
        groups.extend(tx.camper_named(name)?.and_then(|camper| camper.group));
    }
    groups.dedup();
    if let Some(mut child) = possible_duplicates::merge_if_one_child(tx, ui, pair)?
        && groups.len() > 1
    {
        let choices = groups.into_iter().map(|group| (group.clone(), group)).collect();
        if let Some(group) = ui.offer(&format!("Which group is {} in?", child.name), choices)? {
            tx.move_camper(&mut child, &group)?;
        }
    }
    Ok(())
}

/// Gives the doubts that got no answer. Backing out of one leaves it and the rest.
pub fn about_doubtful_children(tx: Tx, ui: &Ui, taken: &TakenIn) -> Result<Vec<PossibleDuplicate>> {
    let mut doubts = doubts(tx, taken)?;
    if !ui.is_someone_there || ui.assumes_yes {
        return Ok(doubts);
    }
    while let Some(pair) = doubts.first() {
        let is_answered =
            tx.operation("players merge", |tx| match about_one_doubt(tx, ui, pair) {
                Err(error) if error.is(Cause::Declined) => Ok(false),
                answered => answered.map(|()| true),
            })?;
        if !is_answered {
            break;
        }
        doubts.remove(0);
    }
    Ok(doubts)
}

/// With nobody to ask, the version that the rule has chosen stands.
pub fn about_a_conflict(tx: Tx, ui: &Ui, conflict: &mut Conflict, source: Source) -> Result<()> {
    let question = format!("Two laptops disagree about {}. Which is right?", conflict.about);
    let choices = vec![
        (format!("On this laptop: {}", conflict.ours), Whose::Ours),
        (format!("On {}: {}", the_other_file(source), conflict.theirs), Whose::Theirs),
    ];
    match ui.offer(&question, choices)? {
        Some(chosen) => tx.settle_conflict(conflict, chosen),
        None => Ok(()),
    }
}

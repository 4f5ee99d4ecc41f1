//! Which of a file's children a removal covers, when that file first hears of it. The rule is
//! pure, and follows the one by which `campers` takes two for one child.

use super::campers::{Child, Side};
use crate::names;
use crate::store::digests::spelling_digest;
use crate::store::facts::Field;
use crate::store::tables::campers::Camper;
use crate::store::tables::tombstones::{Clue, Tombstone};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    TheRemovedChild,
    AnotherChild,
    /// Only the counselor can say.
    Doubtful,
}

/// How well a child fits a tombstone that has their name. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_a_removed_id: bool,
    shares_a_group: bool,
    is_in_its_last_group: bool,
    has_its_label: bool,
}

fn has_the_name(child: Child, tombstone: &Tombstone) -> bool {
    tombstone.had_the_name(&child.camper.name)
        || child.items(Field::FormerName).any(|spelling| tombstone.has(Clue::Spelling(spelling)))
}

fn fit(child: Child, tombstone: &Tombstone, is_removed: impl Fn(&Camper) -> bool) -> Fit {
    let camper = child.camper;
    let was_its_last_group = |group: &str| tombstone.has(Clue::Group(&names::key(group)));
    let mut former_groups = child.items(Field::FormerGroup).chain(&camper.first_group);
    Fit {
        has_a_removed_id: is_removed(camper),
        shares_a_group: camper.group.is_none()
            || tombstone.was_in(None)
            || tombstone.was_in(camper.group.as_deref())
            || former_groups.any(|group| was_its_last_group(group)),
        is_in_its_last_group: camper.group.as_deref().is_some_and(was_its_last_group),
        has_its_label: tombstone.has(Clue::SpellingWithItsLabel(&spelling_digest(&camper.name))),
    }
}

/// For the child who fits best. `is_tied` is whether another fits as well.
fn verdict_on(camper: &Camper, fit: Fit, is_tied: bool, tombstone: &Tombstone) -> Verdict {
    let is_one_word = names::is_one_word(&camper.name);
    let may_be_another_weeks = is_one_word && camper.archived != tombstone.has(Clue::HadGoneHome);
    if fit.has_a_removed_id || (fit.shares_a_group && !is_tied && !may_be_another_weeks) {
        Verdict::TheRemovedChild
    } else if is_one_word && !fit.shares_a_group {
        Verdict::AnotherChild
    } else {
        Verdict::Doubtful
    }
}

/// A verdict on each child of the file who has the removed child's name. Two children in one file
/// are never one, so at most one of them goes. `is_removed` says who has a tombstone of their own.
pub fn verdicts<'a>(
    file: &'a Side,
    tombstone: &Tombstone,
    is_removed: impl Fn(&Camper) -> bool,
) -> Vec<(Child<'a>, Verdict)> {
    let namesakes = file.children().filter(|child| has_the_name(*child, tombstone));
    let fits: Vec<(Child, Fit)> =
        namesakes.map(|child| (child, fit(child, tombstone, &is_removed))).collect();
    let best = fits.iter().map(|(_, fit)| *fit).max();
    let is_tied = fits.iter().filter(|(_, fit)| Some(*fit) == best).count() > 1;
    // The file may have had the child, and taken them off its roster.
    let has_the_child = file.holdings.campers.contains(&tombstone.uid);
    let is_any_likely = best.is_some_and(|best| best.shares_a_group || best.has_a_removed_id);
    let judge = |(child, fit): (Child<'a>, Fit)| {
        let is_another =
            !fit.has_a_removed_id && (has_the_child || (is_any_likely && Some(fit) != best));
        (
            child,
            if is_another {
                Verdict::AnotherChild
            } else {
                verdict_on(child.camper, fit, is_tied, tombstone)
            },
        )
    };
    fits.into_iter().map(judge).collect()
}

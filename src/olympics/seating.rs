//! How many tables there are, and how large.

use rand::Rng;
use rand::seq::SliceRandom;

use super::stored::{EntrantId, Shape};
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::limits;

/// Who sits where, in seat order, and who sits out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal<T = EntrantId> {
    pub tables: Vec<Vec<T>>,
    pub byes: Vec<T>,
}

/// Seats everyone at random. Too few for the game make one short table, for the caller to allow or
/// refuse.
pub fn deal_tables<T>(
    mut children: Vec<T>,
    shape: Shape,
    size: Option<usize>,
    random: &mut impl Rng,
) -> Result<Deal<T>> {
    check_size(size)?;
    if children.len() < 2 {
        let error = Error::refused("A table needs two children.");
        return Err(error.typing_hint("Name the children, or a --group."));
    }
    children.shuffle(random);
    let sizes = shape.table_sizes(children.len(), size);
    Ok(cut(children, &sizes))
}

/// Fills the tables in order. Whoever is left over has a bye.
pub(super) fn cut<T>(children: Vec<T>, sizes: &[usize]) -> Deal<T> {
    let mut waiting = children.into_iter();
    let table = |&size: &usize| waiting.by_ref().take(size).collect();
    let tables = sizes.iter().map(table).collect();
    let byes = waiting.collect();
    Deal { tables, byes }
}

fn check_size(size: Option<usize>) -> Result<()> {
    if size.is_some_and(|size| size < 2) {
        return Err(
            Error::input("A table seats at least two.").typing_hint("For example: --size 4")
        );
    }
    Ok(())
}

impl Shape {
    /// Largest first. They add up to less than `children` when someone must sit out.
    pub fn table_sizes(self, children: usize, size: Option<usize>) -> Vec<usize> {
        let most = self.most.clamp(2, limits::PLAYERS);
        let fewest = self.fewest.clamp(2, most);
        let wish = size.or(self.usual_size).unwrap_or(most).clamp(fewest, most);
        if children <= fewest {
            return vec![children];
        }
        if self.exact {
            let full = if wish == most { most } else { fewest };
            let mut sizes = vec![full; children / full];
            sizes.extend(vec![fewest; children % full / fewest]);
            return sizes;
        }
        let tables = children.div_ceil(wish).min(children / fewest);
        let tables = tables.max(children.div_ceil(most));
        (0..tables).map(|table| (children - table).div_ceil(tables)).collect()
    }

    /// Partners share a place, so an event could not tell them apart.
    pub(super) fn check_size_for_event(self, size: Option<usize>) -> Result<()> {
        check_size(size)?;
        if self.exact && self.most > self.fewest && size.is_some_and(|size| size >= self.most) {
            let message = format!("In an event, this game seats exactly {}.", self.fewest);
            return Err(Error::input(message)
                .typing_hint("Leave out --size.")
                .and_hint(Advice::ending("Pairs are played only with", "tables")));
        }
        Ok(())
    }
}

//! An Olympics that two laptops each started is one Olympics, with the events of both.

use super::holdings::Holdings;
use super::source::Source;
use super::taken_in::TakenForOne;
use crate::clock::Seconds;
use crate::error::Result;
use crate::names;
use crate::store::facts::{OlympicsRow, fields};
use crate::store::tx::Tx;

/// Further apart than this, two of one title are two weeks' Olympics.
const STARTED_WITHIN: Seconds = Seconds::days(3);

fn is_same_olympics(one: &OlympicsRow, other: &OlympicsRow) -> bool {
    names::key(&one.title) == names::key(&other.title)
        && one.utc.abs_diff(other.utc) <= STARTED_WITHIN.0.into()
}

impl Tx<'_> {
    /// Those that show, of which this file had never heard.
    fn olympics_new_to(self, file: &Holdings) -> Result<Vec<OlympicsRow>> {
        let stand_ins = self.olympics_stand_ins()?;
        let known = file.facts_with(fields::OLYMPICS.0);
        let known: Vec<_> = known.map(|(key, _)| stand_ins.of(&key.subject)).collect();
        let all = self.all_olympics()?.into_iter().map(|(_, row)| row);
        Ok(all.filter(|row| !known.contains(&&row.uid)).collect())
    }

    /// Only two that meet here for the first time are joined.
    pub(super) fn join_same_olympics(
        self,
        ours: &Holdings,
        theirs: &Holdings,
        source: Source,
    ) -> Result<Vec<TakenForOne>> {
        let mut only_there = self.olympics_new_to(ours)?;
        let mut joined = Vec::new();
        // The newest first, since that is the one in use.
        for here in self.olympics_new_to(theirs)?.into_iter().rev() {
            let Some(place) = only_there.iter().rposition(|there| is_same_olympics(&here, there))
            else {
                continue;
            };
            // Every laptop must choose the same one to keep.
            let mut both = [here, only_there.remove(place)];
            both.sort_by_key(|row| (row.utc, row.uid.clone()));
            let [earlier, later] = both;
            let part = fields::PART_OF.of(&later.uid);
            let operation = self.decide_unasked(source.command(), part, earlier.uid)?;
            joined.push(TakenForOne { name: earlier.title, operation });
        }
        Ok(joined)
    }
}

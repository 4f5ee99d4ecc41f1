//! Taking in the other file's facts. Of two values, the one with the later stamp stands.

use super::{Kept, Taking};
use crate::error::Result;
use crate::store::decisions::facts::{Fact, Field};
use crate::store::decisions::operations::Decision;

impl Taking<'_> {
    pub(super) fn take_facts(&mut self) -> Result<()> {
        let mut latest = self.there.latest_stamp()?;
        let mut differing = Vec::new();
        for (key, theirs) in &self.theirs.facts {
            latest = latest.max(theirs.stamp);
            let ours = self.ours.facts.get(key);
            if ours != Some(theirs) {
                let ours = ours.map(|ours| ours.parsed(key)).transpose()?;
                differing.push((ours, theirs.parsed(key)?));
            }
        }
        for (ours, theirs) in differing {
            match ours {
                Some(ours) if ours.stamp >= theirs.stamp => self.keep(ours, theirs)?,
                _ => self.take(ours, theirs)?,
            }
        }
        self.here.see_stamp(latest)
    }

    fn keep(&mut self, ours: Fact, theirs: Fact) -> Result<()> {
        if ours.value == theirs.value {
            return Ok(());
        }
        let was_a_tie = ours.stamp == theirs.stamp;
        if was_a_tie {
            // Otherwise each file would keep its own value for ever.
            self.here.put(&Fact { stamp: ours.stamp.just_after(), ..ours })?;
        }
        self.done.kept.push(Kept { key: theirs.key, their_value: theirs.value, was_a_tie });
        Ok(())
    }

    fn take(&mut self, ours: Option<Fact>, theirs: Fact) -> Result<()> {
        let old = ours.map(|ours| ours.value).unwrap_or_default();
        let subject = &theirs.key.subject;
        let is_a_deletion = matches!(theirs.key.field, Field::Deleted | Field::DeletedLog)
            && old.is_null()
            && theirs.value == true;
        if is_a_deletion && self.source.holds_back() && self.is_ours(subject) {
            self.done.held_back.insert(subject.clone());
            return Ok(());
        }
        self.here.put(&theirs)?;
        let is_of_a_new_session =
            self.theirs.sessions.contains_key(subject) && !self.ours.sessions.contains_key(subject);
        if old != theirs.value && !is_of_a_new_session {
            self.changed.insert(subject.clone());
            self.done.learned.push(Decision { key: theirs.key, old, new: theirs.value });
        }
        Ok(())
    }
}

//! The rule that play outlives a revert. It is pure.
//!
//! One laptop may take back a deal, or its event, while another plays in it or writes a note there.
//! Whichever file first has both the play and the revert puts the deal back, so that the results go
//! on counting. In the same way, one laptop's import outlives another's revert of the same game.

use std::collections::HashSet;

use serde_json::Value;

use super::holdings::{HeldFact, Holdings};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::facts::{self, DealRow, Fact, Field, Key, fields};
use crate::store::tables::notes::Note;

/// What to put back for the sake of one session.
pub struct Outliving {
    /// Nothing is put back unless this session is still there once the two files' logs have been
    /// compared. A note needs no such test.
    pub if_still_there: Option<Uid>,
    /// Each is stamped just after the revert that it overrules, so every laptop writes the same.
    pub facts: Vec<Fact>,
    /// The sessions that went with the deal.
    pub sessions: Vec<Uid>,
}

/// Two files, of which the second may have taken back what the first has played in.
#[derive(Clone, Copy)]
struct Files<'a> {
    playing: &'a Holdings,
    reverting: &'a Holdings,
}

/// What was done in one file that the other did not know of when it took something back.
pub fn outliving(playing: &Holdings, reverting: &Holdings) -> Result<Vec<Outliving>> {
    let files = Files { playing, reverting };
    let with_a_new_note = files.sessions_with_a_new_note();
    let mut found = Vec::new();
    for (sitting, _) in playing.facts_with(Field::Sitting).filter(|(_, fact)| fact.is_set()) {
        let session = Uid(sitting.item.clone());
        if is_played_in(playing, &session) && !is_played_in(reverting, &session) {
            found.push(Outliving { if_still_there: Some(session), ..files.under(sitting)? });
        } else if with_a_new_note.contains(&session) {
            found.push(files.under(sitting)?);
        }
    }
    for (import, fact) in playing.facts_with(Field::ImportedBy) {
        let session = &import.subject;
        if fact.is_set() && !reverting.facts.contains_key(import) && !reverting.shows(session) {
            let facts = files.cleared(Field::Import, session)?;
            found.push(Outliving {
                if_still_there: Some(session.clone()),
                facts,
                sessions: Vec::new(),
            });
        }
    }
    found.retain(|play| !play.facts.is_empty());
    Ok(found)
}

fn is_played_in(file: &Holdings, session: &Uid) -> bool {
    file.sessions.get(session).is_some_and(|session| session.has_entries && !session.is_deleted)
}

impl Files<'_> {
    fn sessions_with_a_new_note(self) -> HashSet<Uid> {
        let is_new = |note: &&Note| {
            !self.reverting.notes.contains_key(&note.uid)
                && !self.reverting.tombstones.contains_key(&note.uid)
        };
        let numbers: HashSet<SessionId> =
            self.playing.notes.values().filter(is_new).map(|note| note.session).collect();
        let sessions = self.playing.sessions.iter().filter(|(_, session)| !session.is_deleted);
        sessions
            .filter(|(_, session)| numbers.contains(&session.id))
            .map(|(uid, _)| uid.clone())
            .collect()
    }

    /// All that a session needs, to count in its round.
    fn under(self, sitting: &Key) -> Result<Outliving> {
        let deal = &sitting.subject;
        let mut facts = self.cleared(Field::Sitting, deal)?;
        if facts.iter().all(|fact| fact.key != *sitting) {
            // Only other goes at the deal's tables were taken back.
            facts.clear();
        }
        let sessions = facts.iter().map(|fact| Uid(fact.key.item.clone()));
        let sessions = sessions.filter(|session| self.playing.shows(session)).collect();
        facts.extend(self.undeleting(deal));

        // A revert clears an event's entrants. `olympics drop` does not, and it stands.
        if let Some(event) = self.event_of(deal)?
            && let Some(undeleting) = self.undeleting(&event)
            && let entrants = self.cleared(Field::Entrant, &event)?
            && !entrants.is_empty()
        {
            facts.push(undeleting);
            facts.extend(entrants);
        }
        Ok(Outliving { if_still_there: None, facts, sessions })
    }

    fn event_of(self, deal: &Uid) -> Result<Option<Uid>> {
        let key = fields::DEAL.of(deal);
        match self.playing.facts.get(&key) {
            Some(fact) => Ok(facts::read::<DealRow>(&fact.parsed(&key)?.value)?.event),
            None => Ok(None),
        }
    }

    /// The facts that put back each of a subject's values that has been cleared since.
    fn cleared(self, field: Field, subject: &Uid) -> Result<Vec<Fact>> {
        let mut facts = Vec::new();
        for (key, fact) in self.playing.facts_about(field, subject) {
            if let Some(cleared) = self.reverting.facts.get(key)
                && fact.is_set()
                && !cleared.is_set()
                && cleared.stamp > fact.stamp
            {
                facts.push(Fact { stamp: cleared.stamp.just_after(), ..fact.parsed(key)? });
            }
        }
        Ok(facts)
    }

    /// The fact that brings back a deal or an event, if it has been deleted since.
    fn undeleting(self, uid: &Uid) -> Option<Fact> {
        let key = fields::DELETED.of(uid).0;
        let deletion = self.reverting.facts.get(&key).filter(|fact| fact.is_set())?;
        let knows_better = |fact: &HeldFact| fact.is_set() || fact.stamp > deletion.stamp;
        if self.playing.facts.get(&key).is_some_and(knows_better) {
            return None;
        }
        Some(Fact { key, value: Value::Null, stamp: deletion.stamp.just_after() })
    }
}

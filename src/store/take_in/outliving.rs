//! The rule that play outlives a revert. It is pure.
//!
//! One laptop may take back a deal, or its event, while another plays in it. Whichever file first
//! has both the play and the revert puts the deal back, so that the results go on counting.

use serde_json::Value;

use super::holdings::{HeldFact, Holdings};
use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{self, DealRow, Fact, Field, Key, fields};

/// What to put back, if a session's entries still stand once both files' logs have been compared.
pub struct Outliving {
    pub session: Uid,
    /// Each is stamped just after the revert that it overrules, so every laptop writes the same.
    pub facts: Vec<Fact>,
    /// The deal's other sessions, which went with it.
    pub other_sessions: Vec<Uid>,
}

/// Two files, of which the second may have taken back what the first has played in.
#[derive(Clone, Copy)]
struct Files<'a> {
    playing: &'a Holdings,
    reverting: &'a Holdings,
}

/// The play in one file that the other did not know of when it took something back.
pub fn outliving(playing: &Holdings, reverting: &Holdings) -> Result<Vec<Outliving>> {
    let files = Files { playing, reverting };
    let mut found = Vec::new();
    for (sitting, _) in playing.facts_with(Field::Sitting).filter(|(_, fact)| fact.is_set()) {
        let session = Uid(sitting.item.clone());
        if is_played_in(playing, &session) && !is_played_in(reverting, &session) {
            found.push(files.under(sitting, session)?);
        }
    }
    found.retain(|play| !play.facts.is_empty());
    Ok(found)
}

fn is_played_in(file: &Holdings, session: &Uid) -> bool {
    file.sessions.get(session).is_some_and(|session| session.has_entries && !session.is_deleted)
}

impl Files<'_> {
    /// All that a session needs, to count in its round.
    fn under(self, sitting: &Key, session: Uid) -> Result<Outliving> {
        let deal = &sitting.subject;
        let mut facts = self.cleared(Field::Sitting, deal)?;
        if facts.iter().all(|fact| fact.key != *sitting) {
            // Only other goes at the deal's tables were taken back.
            facts.clear();
        }
        let sessions = facts.iter().map(|fact| Uid(fact.key.item.clone()));
        let other_sessions =
            sessions.filter(|other| *other != session && self.playing.shows(other)).collect();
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
        Ok(Outliving { session, facts, other_sessions })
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

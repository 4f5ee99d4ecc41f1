//! Why an event stands as it does, wherever that might surprise.

use super::standings::EventStandings;
use crate::command_line::CommandLine;
use crate::olympics::{Correction, EntrantId, Medal, StandIn, Verdict, Withheld};
use crate::text;

impl EventStandings {
    fn listed(&self, ids: &[EntrantId]) -> String {
        match ids {
            [] => "nobody".to_owned(),
            _ => text::listed(self.entrants.names(ids), "and"),
        }
    }

    /// Sentences on results that were corrected after the next round was dealt.
    pub fn corrections(&self) -> Vec<String> {
        let sentence = |Correction {
                            round,
                            session,
                            went_through,
                            would_go_through,
                        }: &Correction| {
            let table = self.standing.rounds[*round]
                .tables
                .iter()
                .position(|table| table.session == *session);
            format!(
                "As table {} of {} stands now, {} would have gone through. The next round was dealt with {}, and it stands.",
                table.unwrap_or(0) + 1,
                self.round_in_words(*round),
                self.listed(would_go_through),
                self.listed(went_through)
            )
        };
        self.standing.corrections.iter().map(sentence).collect()
    }

    /// Who went through in another's place, and which medals are not given. They are fit for the wall.
    pub fn explanations(&self) -> Vec<String> {
        let stand_in = |StandIn {
                            round,
                            went_through,
                            withdrawn,
                        }: &StandIn| {
            format!(
                "{} went through from {} in place of {}, who won the table and withdrew.",
                self.listed(went_through),
                self.round_in_words(*round),
                self.listed(withdrawn)
            )
        };
        let mut said = Vec::from_iter(self.standing.stand_ins.iter().map(stand_in));
        if self.has_final() && self.is_finished() && !self.standing.is_won_by_knockout {
            said.push(
                "The final was not played out, so the medals go by the league's points.".to_owned(),
            );
        }
        let withheld = self
            .standing
            .podium
            .withheld
            .filter(|(medal, _)| *medal != Medal::Gold);
        said.extend(withheld.map(|(medal, why)| {
            let medals = if medal == Medal::Silver {
                "silver or bronze"
            } else {
                "bronze"
            };
            let why = match why {
                Withheld::TooMany(count) => format!(
                    "{} more would make over half the entrants medallists",
                    count
                ),
                Withheld::NoPlaces => {
                    "those next in line have no place on record to tell them apart".to_owned()
                }
                Withheld::NobodyLeft => "everyone who could have one has a better medal".to_owned(),
            };
            format!("There is no {medals}, since {why}.")
        }));
        said
    }

    /// Tables of earlier rounds that are open again, each with what to type.
    pub fn reopened(&self) -> Vec<String> {
        let mut said = Vec::new();
        let earlier = &self.standing.rounds[..self.standing.rounds.len().saturating_sub(1)];
        for (position, round) in earlier.iter().enumerate() {
            for (number, table) in (1..)
                .zip(&round.tables)
                .filter(|(_, table)| table.verdict == Verdict::Open)
            {
                said.push(format!("Table {number} of {} has been reopened, and earns nothing until it is finished. Type `{}` to finish it.",
                    self.round_in_words(position), CommandLine::new("resume").word(table.session)));
            }
        }
        said
    }
}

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
        let sentence = |correction: &Correction| {
            let mut tables = self.standing.rounds[correction.round].tables.iter();
            let table =
                1 + tables.position(|table| table.session == correction.session).unwrap_or(0);
            let round = self.round_in_words(correction.round);
            let now = self.listed(&correction.would_go_through);
            let then = self.listed(&correction.went_through);
            format!(
                "As table {table} of {round} stands now, {now} would have gone through. The next round was dealt with {then}, and it stands."
            )
        };
        self.standing.corrections.iter().map(sentence).collect()
    }

    /// Who went through in another's place, and which medals are not given. They are fit for the wall.
    pub fn explanations(&self) -> Vec<String> {
        let stand_in = |stand_in: &StandIn| {
            let through = self.listed(&stand_in.went_through);
            let gone = self.listed(&stand_in.withdrawn);
            let round = self.round_in_words(stand_in.round);
            format!(
                "{through} went through from {round} in place of {gone}, who won the table and withdrew."
            )
        };
        let mut said: Vec<_> = self.standing.stand_ins.iter().map(stand_in).collect();
        if self.has_final() && self.is_finished() && !self.standing.is_won_by_knockout {
            said.push(
                "The final was not played out, so the medals go by the league's points.".to_owned(),
            );
        }
        if let Some((medal, why)) = self.standing.podium.withheld {
            let why = match why {
                Withheld::TooMany(count) => {
                    &format!("{count} more would make over half the entrants medallists")
                }
                Withheld::NoPlaces => {
                    "those next in line have no place on record to tell them apart"
                }
                Withheld::NobodyLeft => "everyone who could have one has a better medal",
            };
            match medal {
                Medal::Gold => {}
                Medal::Silver => said.push(format!("There is no silver or bronze, since {why}.")),
                Medal::Bronze => said.push(format!("There is no bronze, since {why}.")),
            }
        }
        said
    }

    /// Tables of earlier rounds that are open again, each with what to type.
    pub fn reopened(&self) -> Vec<String> {
        let mut said = Vec::new();
        let earlier = &self.standing.rounds[..self.standing.rounds.len().saturating_sub(1)];
        for (position, round) in earlier.iter().enumerate() {
            for (number, table) in
                (1..).zip(&round.tables).filter(|(_, table)| table.verdict == Verdict::Open)
            {
                said.push(format!("Table {number} of {} has been reopened, and earns nothing until it is finished. Type `{}` to finish it.",
                    self.round_in_words(position), CommandLine::new("resume").word(table.session)));
            }
        }
        said
    }
}

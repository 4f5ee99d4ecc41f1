//! Why an event stands as it does, wherever that might surprise.

use crate::advice::Advice;
use crate::app::{EventStandings, Olympics};
use crate::command_line::CommandLine;
use crate::games::Place;
use crate::ids::SessionId;
use crate::message::Message;
use crate::olympics::{Correction, EntrantId, GroupRow, Medal, StandIn, Withheld};
use crate::text;
use std::collections::HashSet;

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
            if correction.went_through.is_empty() {
                return format!(
                    "By the corrected result of table {table} of {round}, {now} would have gone \
                     through. Nobody from that table has a seat in the next round."
                );
            }
            let then = self.listed(&correction.went_through);
            format!(
                "By the corrected result of table {table} of {round}, {now} would have gone \
                 through. But the next round was already dealt with {then}, and it is not \
                 changed."
            )
        };
        self.standing.corrections.iter().map(sentence).collect()
    }

    /// Tables of earlier rounds that are open again, each with what to type.
    pub fn reopened(&self) -> Vec<Message> {
        let remark = |(table, session): (String, SessionId)| {
            let table = text::capitalized(&table);
            let resume = CommandLine::new("resume").word(session);
            Message::from(format!(
                "{table} has been reopened, and earns nothing until it is finished."
            ))
            .and(Advice::step(resume, "to finish it"))
        };
        self.reopened_tables().into_iter().map(remark).collect()
    }

    /// A `reseat` at a table that had begun can leave a child with two seats.
    fn children_with_two_seats(&self) -> Vec<String> {
        let mut said = Vec::new();
        for (position, round) in self.standing.rounds.iter().enumerate() {
            let seated = round.tables.iter().flat_map(|table| table.children());
            let mut met = HashSet::new();
            for child in
                seated.chain(round.byes.iter().copied()).filter(|&child| !met.insert(child))
            {
                said.push(format!(
                    "{} was dealt into {} twice, and only the better result counts.",
                    self.entrants.name(child),
                    self.round_in_words(position)
                ));
            }
        }
        said
    }

    /// Children who have a seat in a later round of a knockout, though they were not in the one before.
    fn substitutes(&self) -> Vec<String> {
        let Some(contest) = &self.contest else { return Vec::new() };
        let mut said = Vec::new();
        for (position, pair) in contest.rounds.windows(2).enumerate() {
            let before: HashSet<EntrantId> = pair[0].children().collect();
            let new: Vec<EntrantId> =
                pair[1].children().filter(|child| !before.contains(child)).collect();
            if self.standing.rounds[position].is_knockout && !new.is_empty() {
                let round = self.round_in_words(position + 1);
                said.push(format!(
                    "{} came into {round} in another child's place.",
                    self.listed(&new)
                ));
            }
        }
        said
    }

    /// Why the first place at a table went to a child who did not win the game.
    fn guests_who_won(&self) -> Vec<String> {
        let mut said = Vec::new();
        let dealt = self.contest.iter().flat_map(|contest| &contest.rounds);
        for (position, (round, standing)) in dealt.zip(&self.standing.rounds).enumerate() {
            for (number, (table, standing)) in (1..).zip(round.tables.iter().zip(&standing.tables))
            {
                let guests = &table.latest().winning_guests;
                if guests.is_empty() {
                    continue;
                }
                let first = standing.seats.iter().filter(|seat| seat.place == Some(Place(1)));
                let first: Vec<EntrantId> = first.map(|seat| seat.child).collect();
                said.push(format!(
                    "{} won at table {number} of {} as a guest, and a guest earns nothing. Of the \
                 children who were dealt to that table, {} came first.",
                    self.listed(guests),
                    self.round_in_words(position),
                    self.listed(&first),
                ));
            }
        }
        said
    }

    /// Who went through in another's place, and which medals are not given. They are fit for the
    /// wall.
    pub fn explanations(&self) -> Vec<String> {
        let stand_in = |stand_in: &StandIn| {
            let through = self.listed(&stand_in.went_through);
            let gone = self.listed(&stand_in.withdrawn);
            let round = self.round_in_words(stand_in.round);
            format!(
                "{through} went through from {round} in place of {gone}, who won the table and \
                 withdrew."
            )
        };
        let mut said: Vec<_> = self.standing.stand_ins.iter().map(stand_in).collect();
        said.extend(self.substitutes());
        said.extend(self.guests_who_won());
        said.extend(self.children_with_two_seats());
        if self.has_final() && self.is_finished() && !self.standing.is_won_by_knockout {
            said.push(
                "The final was not played out, so the medals go by the league's points.".to_owned(),
            );
        }
        if let Some((medal, why)) = self.standing.podium.withheld {
            let why = match why {
                Withheld::TooMany(count) => {
                    &format!("{count} more would give medals to over half of the children")
                }
                Withheld::NoPlaces => "no places were recorded for the children who came next",
                Withheld::NobodyLeft => "everyone who could win that medal has a better medal",
            };
            match medal {
                Medal::Gold => {}
                Medal::Silver => said.push(format!("There is no silver or bronze, since {why}.")),
                Medal::Bronze => said.push(format!("There is no bronze, since {why}.")),
            }
        }
        said
    }
}

impl Olympics {
    /// A sentence, where the groups differ much in size.
    pub fn best_for_its_size(&self) -> Option<String> {
        let haul = |row: &GroupRow| {
            let medals = text::counted(row.tally.total(), "medal");
            let campers = text::counted(row.campers, "camper");
            format!("{} ({medals} for {campers})", row.group.name())
        };
        let best: Vec<String> =
            self.groups.iter().filter(|row| row.is_best_for_its_size).map(haul).collect();
        if best.is_empty() {
            return None;
        }
        Some(format!("Best for its size: {}.", text::listed(best, "and")))
    }
}

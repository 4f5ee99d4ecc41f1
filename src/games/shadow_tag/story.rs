//! The story of a game of Shadow Tag.

use super::rules::ShadowTag;
use crate::clock::Seconds;
use crate::games::referee::table::Table;
use crate::games::summaries::story::Story;
use crate::text::counted;

impl ShadowTag {
    pub fn tags_made(&self) -> u32 {
        self.players.iter().map(|(_, player)| player.tags).sum()
    }

    fn how_it_began(&self, table: &Table) -> Option<String> {
        let first = table.name(self.spells.first().filter(|_| self.has_started)?.it);
        Some(match self.tags_made() {
            0 => format!("{first} was IT first."),
            tags => {
                format!("{first} was IT first, and the chase brought {}.", counted(tags, "tag"))
            }
        })
    }

    fn quickest_tag(&self, table: &Table) -> Option<String> {
        let spells = self.timed_spells(table).filter(|_| self.tags_made() > 1)?;
        let catches = spells.iter().filter(|(spell, ..)| spell.ended_in_a_tag);
        let (time, it) = catches.map(|(spell, from, to)| (to.minus(*from), spell.it)).min()?;
        (time > Seconds(0))
            .then(|| format!("{} made the quickest tag, in {}.", table.name(it), time.spoken()))
    }

    fn who_got_away(&self, table: &Table) -> Option<String> {
        let uncaught: Vec<_> =
            table.seats().filter(|&seat| self.was_never_caught(seat, table)).collect();
        match uncaught.len() {
            _ if self.tags_made() == 0 => None,
            0 if table.seats().any(|seat| self.chases(seat) == 0) => None,
            0 => Some("Everyone had a turn as IT.".to_owned()),
            1..=4 => Some(format!("Nobody caught {}.", table.names(uncaught, "or"))),
            many => Some(format!("{many} players were never caught.")),
        }
    }
}

impl Story for ShadowTag {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let told = [self.how_it_began(table), self.quickest_tag(table), self.who_got_away(table)];
        told.into_iter().flatten().collect()
    }
}

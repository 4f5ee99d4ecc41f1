use super::rules::{Reading, ShadowTag, Spell};
use crate::clock::Seconds;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::games::summaries::statistics::{Best, Statistic};
use crate::games::summaries::summary::{Achievement, GameSummary};
use crate::text::{self, counted};

const MOST_TAGS: Best = Best::most("most_tags", "Most tags made", "making {} tags in one game");
const LONGEST_FREE: Best = Best {
    // An hour means that somebody forgot to end the game.
    most_believed: Seconds::HOUR.0 - 1,
    is_in_seconds: true,
    ..Best::most("longest_untagged_seconds", "Longest run untagged", "dodging IT for {}")
};
pub const BESTS: &[Best] = &[MOST_TAGS, LONGEST_FREE];

pub const STATISTICS: &[Statistic] = &[
    Statistic::total("tags", "Tags made"),
    Statistic::time("seconds_as_it", "Time as IT"),
    Statistic::total("turns_as_it", "Turns as IT"),
    Statistic::total("fouls", "Fouls").not_printed(),
];

impl ShadowTag {
    /// Each spell as IT with its start and end on the play clock, unless any of them is unknown.
    pub fn timed_spells(&self, table: &Table) -> Option<Vec<(&Spell, Seconds, Seconds)>> {
        let starts = self.spells.iter().map(|spell| spell.from);
        let ends = starts.skip(1).chain([self.reading(table)]);
        let spells = self.spells.iter().zip(ends);
        spells.map(|(spell, end)| Some((spell, spell.from.clock?, end.clock?))).collect()
    }

    pub fn chases(&self, seat: Seat) -> usize {
        let own = self.spells.iter().filter(|spell| spell.it == seat);
        own.filter(|spell| spell.was_played).count()
    }

    /// A child who joined for the last few tags has not earned it.
    pub fn was_never_caught(&self, seat: Seat, table: &Table) -> bool {
        let dodged = self.most_tags_dodged(seat, table);
        let was_there_for_most = dodged > 0 && dodged * 2 >= self.tags_made();
        was_there_for_most && table.is_in(seat) && self.chases(seat) == 0
    }

    fn most_tags_dodged(&self, seat: Seat, table: &Table) -> u32 {
        self.longest_free_run(seat, table, |reading| Some(reading.tags)).unwrap_or_default()
    }

    fn time_as_it(&self, seat: Seat, table: &Table) -> Option<Seconds> {
        let spells = self.timed_spells(table)?;
        let own = spells.iter().filter(|(spell, ..)| spell.it == seat);
        let lengths = own.map(|(_, from, to)| to.minus(*from));
        Some(lengths.fold(Seconds(0), Seconds::plus))
    }

    fn longest_free_run(
        &self,
        seat: Seat,
        table: &Table,
        scale: impl Fn(Reading) -> Option<u32>,
    ) -> Option<u32> {
        let length = |&(from, to): &(Reading, Option<Reading>)| {
            Some(scale(to.unwrap_or(self.reading(table)))?.saturating_sub(scale(from)?))
        };
        let mut runs = self.players[seat].free_runs.iter();
        runs.try_fold(0, |longest, run| Some(length(run)?.max(longest)))
    }

    fn longest_time_free(&self, seat: Seat, table: &Table) -> Option<u32> {
        self.timed_spells(table)?;
        self.longest_free_run(seat, table, |reading| Some(reading.clock?.0))
    }
}

impl GameSummary for ShadowTag {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let width = width.min(36);
        let for_how_long = match self.timed_spells(table).as_deref() {
            Some([.., (_, from, to)]) => format!(", for {}", to.minus(*from).stopwatch()),
            _ => String::new(),
        };
        let label = if table.is_open() { "IT" } else { "Last IT" };
        let it = format!("{label}: {}{for_how_long}", table.name_up());
        let play = match (table.is_open(), self.running, self.has_started) {
            (false, ..) => "Play is over",
            (_, true, _) => "Play is running",
            (_, _, true) => "Play is paused",
            _ => "Play has not started",
        };
        let clock = match self.reading(table).clock {
            _ if !self.has_started => play.to_owned(),
            Some(played) => format!("{play}: {} played", played.stopwatch()),
            None => format!("{play}, untimed"),
        };
        let mut paragraphs = vec![it, clock];
        if self.spells.len() > 1 {
            let recent = &self.spells[self.spells.len().saturating_sub(6)..];
            let earlier = (recent.len() < self.spells.len()).then_some("…");
            let names = recent.iter().map(|spell| table.name(spell.it));
            paragraphs.push(text::joined(earlier.into_iter().chain(names), " → "));
        }
        let wrapped = |paragraph: &String| text::wrap(paragraph, width, "", "  ");
        paragraphs.iter().flat_map(wrapped).collect()
    }

    fn board_json(&self, table: &Table) -> serde_json::Value {
        serde_json::json!({
            "it": table.whole_name(table.up),
            "running": self.running,
        })
    }

    fn state_figures(&self) -> &'static [&'static str] {
        &["tags", "fouls", "seconds_as_it"]
    }

    fn counts(&self, seat: Seat, table: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        let mut counts = vec![
            ("tags", player.tags),
            ("turns_as_it", self.chases(seat) as u32),
            ("fouls", player.fouls),
        ];
        if let Some(time) = self.time_as_it(seat, table) {
            counts.push(("seconds_as_it", time.0));
        }
        counts
    }

    fn achievements(&self, seat: Seat, table: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        if !player.took_part {
            return Vec::new();
        }
        let free = Seconds(self.longest_time_free(seat, table).unwrap_or_default());
        let mut catches = self.timed_spells(table).unwrap_or_default();
        catches.retain(|(spell, ..)| spell.it == seat && spell.ended_in_a_tag);
        let times = catches.iter().map(|(_, from, to)| to.minus(*from));
        let quickest = times.min().unwrap_or_default();
        vec![
            Achievement::overall("longest_untagged", free.0)
                .titled("Longest run untagged", &format!("dodged IT for {}", free.spoken()))
                .only_if(free.0 <= LONGEST_FREE.most_believed)
                .proud_from(60),
            Achievement::count("tags", player.tags)
                .titled("Most tags", "made {tag} by stepping on shadows")
                .proud_from(2),
            Achievement::count("tags_dodged", self.most_tags_dodged(seat, table))
                .titled("Best dodger", "stayed free through {tag} in a row")
                .proud_from(3),
            Achievement::overall("quickest_tag", quickest.0)
                .said("made a tag in just {second}")
                .only_if(quickest.0 <= 20)
                .proud_from(1),
            Achievement::overall("took_part", self.was_never_caught(seat, table).into())
                .said("was never caught")
                .proud_from(if self.tags_made() >= 3 { 1 } else { u32::MAX }),
        ]
    }

    fn bests(&self, seat: Seat, table: &Table) -> Vec<(&'static Best, u32)> {
        let mut bests = vec![(&MOST_TAGS, self.players[seat].tags)];
        let free = self.longest_time_free(seat, table);
        bests.extend(free.map(|seconds| (&LONGEST_FREE, seconds)));
        bests
    }

    fn picture(&self, table: &Table) -> Picture {
        let timed = self.timed_spells(table).unwrap_or_default();
        let played = self.reading(table).clock.unwrap_or_default().spoken();
        let (caption, spans): (_, Vec<(u32, u32)>) = if timed.iter().any(|(.., to)| to.0 > 0) {
            let caption = format!("Who was IT, from left to right, over {played} of play.");
            (caption, timed.iter().map(|(_, from, to)| (from.0, to.0)).collect())
        } else {
            let places = (0..).zip(1..).take(self.spells.len()).collect();
            ("Who was IT, in order from left to right.".to_owned(), places)
        };
        let lane = |seat| {
            let spells = self.spells.iter().zip(&spans);
            let own = spells.filter(|(spell, _)| spell.it == seat && spell.was_played);
            let stretches: Vec<_> = own
                .map(|(_, &(from, to))| Stretch { from, to, text: String::new(), solid: true })
                .collect();
            let note = match stretches.len() {
                0 => "never IT".to_owned(),
                times => format!("IT {}", counted(times, "time")),
            };
            Lane { name: table.name(seat).to_owned(), note, stretches }
        };
        let shape = Shape::Lanes(Lanes {
            length: spans.last().map_or(1, |(_, to)| *to),
            line_at: None,
            lanes: table.seats().map(lane).collect(),
        });
        Picture { caption, shape }
    }
}

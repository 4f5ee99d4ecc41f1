use super::rules::{Reading, ShadowTag, Spell};
use crate::clock::Seconds;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::games::summaries::summary::{Achievement, Best, Figure, GameSummary, Value};
use crate::text::{self, counted};

const MOST_TAGS: Best = Best::most("most_tags", "Most tags made");
const LONGEST_FREE: Best = Best {
    // An hour means that somebody forgot to end the game.
    most_believed: Seconds::HOUR.0 - 1,
    ..Best::most(
        "longest_untagged_seconds",
        "Longest run untagged, in seconds",
    )
};
pub const BESTS: &[Best] = &[MOST_TAGS, LONGEST_FREE];

impl ShadowTag {
    /// Each spell as IT with its start and end on the play clock, unless any of them is unknown.
    fn timed_spells(&self, table: &Table) -> Option<Vec<(&Spell, Seconds, Seconds)>> {
        let ends = self
            .spells
            .iter()
            .skip(1)
            .map(|spell| spell.from)
            .chain([self.reading(table)]);
        self.spells
            .iter()
            .zip(ends)
            .map(|(spell, end)| Some((spell, spell.from.clock?, end.clock?)))
            .collect()
    }

    fn chases(&self, seat: Seat) -> usize {
        self.spells
            .iter()
            .filter(|spell| spell.it == seat && spell.was_played)
            .count()
    }

    fn was_never_caught(&self, seat: Seat, table: &Table) -> bool {
        self.players[seat].took_part && table.is_in(seat) && self.chases(seat) == 0
    }

    fn time_as_it(&self, seat: Seat, table: &Table) -> Option<Seconds> {
        let own = self
            .timed_spells(table)?
            .into_iter()
            .filter(|(spell, ..)| spell.it == seat);
        Some(own.fold(Seconds(0), |total, (_, from, to)| {
            total.plus(to.minus(from))
        }))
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
        self.players[seat]
            .free_runs
            .iter()
            .try_fold(0, |longest, run| Some(length(run)?.max(longest)))
    }

    fn longest_time_free(&self, seat: Seat, table: &Table) -> Option<u32> {
        self.timed_spells(table)?;
        self.longest_free_run(seat, table, |reading| Some(reading.clock?.0))
    }
}

impl GameSummary for ShadowTag {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let width = width.min(36);
        let timed = self.timed_spells(table);
        let spell = timed
            .as_ref()
            .and_then(|spells| spells.last())
            .map(|(_, from, to)| to.minus(*from));
        let for_how_long = spell
            .map(|spell| format!(", for {}", spell.stopwatch()))
            .unwrap_or_default();
        let it = format!(
            "{}: {}{for_how_long}",
            if table.is_open() { "IT" } else { "Last IT" },
            table.name(table.up)
        );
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
            let earlier = if recent.len() < self.spells.len() {
                "… → "
            } else {
                ""
            };
            paragraphs.push(format!(
                "{earlier}{}",
                text::joined(recent.iter().map(|spell| table.name(spell.it)), " → ")
            ));
        }
        paragraphs
            .iter()
            .flat_map(|paragraph| text::wrap(paragraph, width, "", "  "))
            .collect()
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

    fn figures_not_printed(&self) -> &'static [&'static str] {
        &["fouls"]
    }

    fn figures(&self, seat: Seat, table: &Table) -> Vec<Figure> {
        vec![
            Figure::count("tags", "Tags", self.players[seat].tags),
            Figure::new(
                "seconds_as_it",
                "As IT",
                self.time_as_it(seat, table)
                    .map_or(Value::Unknown, Value::Time),
            ),
            Figure::count("fouls", "Fouls", self.players[seat].fouls),
        ]
    }

    fn achievements(&self, seat: Seat, table: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        if !player.took_part {
            return Vec::new();
        }
        let free = Seconds(self.longest_time_free(seat, table).unwrap_or_default());
        let dodged = self
            .longest_free_run(seat, table, |reading| Some(reading.tags))
            .unwrap_or_default();
        let catches = self
            .timed_spells(table)
            .into_iter()
            .flatten()
            .filter(|(spell, ..)| spell.it == seat && spell.ended_in_a_tag);
        let quickest = catches
            .map(|(_, from, to)| to.minus(from))
            .min()
            .unwrap_or_default();
        let for_how_long = match free.0 / 60 {
            minutes @ 2.. => format!("{minutes} whole minutes"),
            _ => counted(free.0, "second"),
        };
        vec![
            Achievement::overall(
                "longest_untagged",
                "Longest run untagged",
                free.0,
                format!("dodged IT for {for_how_long}"),
            )
            .only_if(free.0 <= LONGEST_FREE.most_believed),
            Achievement::counting("tags", "Most tags", "caught {}", player.tags, "shadow"),
            Achievement::counting(
                "tags_dodged",
                "Best dodger",
                "stayed free through {} in a row",
                dodged,
                "tag",
            ),
            Achievement::overall(
                "quickest_tag",
                "",
                quickest.0,
                format!("made a tag in {}", counted(quickest.0, "second")),
            )
            .only_if(quickest.0 <= 60),
            Achievement::counting(
                "chases",
                "",
                "led the chase {}",
                self.chases(seat) as u32,
                "time",
            ),
            Achievement::overall(
                "took_part",
                "",
                u32::from(self.was_never_caught(seat, table)),
                "was never caught".to_owned(),
            ),
        ]
    }

    fn bests(&self, seat: Seat, table: &Table) -> Vec<(&'static Best, u32)> {
        let free = self
            .longest_time_free(seat, table)
            .map(|seconds| (&LONGEST_FREE, seconds));
        [(&MOST_TAGS, self.players[seat].tags)]
            .into_iter()
            .chain(free)
            .collect()
    }

    fn remarks(&self, table: &Table) -> Vec<String> {
        let (Some(first), true) = (self.spells.first(), self.has_started) else {
            return Vec::new();
        };
        let tags: u32 = table.seats().map(|seat| self.players[seat].tags).sum();
        let first = table.name(first.it);
        let mut lines = vec![match tags {
            0 => format!("{first} was IT first."),
            _ => format!(
                "{first} was IT first, and the chase brought {}.",
                counted(tags, "tag")
            ),
        }];
        let spells = self.timed_spells(table).unwrap_or_default();
        let catches = spells.iter().filter(|(spell, ..)| spell.ended_in_a_tag);
        if let Some((spell, from, to)) = catches.min_by_key(|(_, from, to)| to.minus(*from))
            && to > from
            && tags > 1
        {
            let (it, time) = (table.name(spell.it), to.minus(*from).spoken());
            lines.push(format!("Nobody made a quicker tag than {it}, in {time}."));
        }
        let uncaught: Vec<Seat> = table
            .seats()
            .filter(|&seat| self.was_never_caught(seat, table))
            .collect();
        match uncaught.len() {
            _ if tags == 0 => {}
            0 if table.seats().any(|seat| self.chases(seat) == 0) => {}
            0 => lines.push("Everyone had a turn as IT.".to_owned()),
            1..=4 => lines.push(format!("Nobody caught {}.", table.names(uncaught, "or"))),
            many => lines.push(format!("{many} players were never caught.")),
        }
        lines
    }

    fn picture(&self, table: &Table) -> Picture {
        let timed = self
            .timed_spells(table)
            .filter(|spells| spells.iter().any(|(_, _, to)| to.0 > 0));
        let played = self.reading(table).clock.unwrap_or_default();
        let (caption, spans): (String, Vec<(Seat, u32, u32)>) = match timed {
            Some(spells) => (
                format!(
                    "Who was IT, from left to right, over {} of play.",
                    played.spoken()
                ),
                spells
                    .iter()
                    .map(|(spell, from, to)| (spell.it, from.0, to.0))
                    .collect(),
            ),
            None => (
                "Who was IT, in order from left to right.".to_owned(),
                self.spells
                    .iter()
                    .zip(0..)
                    .map(|(spell, place)| (spell.it, place, place + 1))
                    .collect(),
            ),
        };
        let lane = |seat| {
            let own = spans
                .iter()
                .filter(|(it, ..)| *it == seat)
                .take(self.chases(seat));
            let stretches: Vec<Stretch> = own
                .map(|&(_, from, to)| Stretch {
                    from,
                    to,
                    text: String::new(),
                    solid: true,
                })
                .collect();
            let note = if stretches.is_empty() {
                "never IT".to_owned()
            } else {
                format!("IT {}", counted(stretches.len(), "time"))
            };
            Lane {
                name: table.name(seat).to_owned(),
                note,
                stretches,
            }
        };
        let length = spans.last().map_or(1, |(_, _, to)| *to);
        Picture {
            caption,
            shape: Shape::Lanes(Lanes {
                length,
                line_at: None,
                lanes: table.seats().map(lane).collect(),
            }),
        }
    }
}

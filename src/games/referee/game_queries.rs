//! What the referee can tell of a game: its standings, figures and highlights.

use std::cmp::Reverse;

use super::game::Game;
use super::odds::Odds;
use super::seat::{Place, Seat};
use super::table::{Known, Status};
use crate::games::summaries::highlights::{self, Highlight};
use crate::games::summaries::picture::Picture;
use crate::games::summaries::score_pad::ScorePad;
use crate::games::summaries::scoreboard::Scene;
use crate::games::summaries::statistics::{Best, Counts, Figure, Statistic, Value};
use crate::games::summaries::summary::Achievement;

impl Game {
    /// `None` if a result gave only the winners, or said that this child did not play.
    pub fn score(&self, seat: Seat) -> Option<u32> {
        let has_a_score = self.table.has_scores() && !self.table.is_absent(seat);
        has_a_score.then(|| self.engine.score(seat))
    }

    /// Whether a result finished it, so that some of its moves are not known.
    pub fn was_finished_by_result(&self) -> bool {
        self.table.known != Known::EveryMove
    }

    /// Whether none of its moves is known.
    pub fn is_result_only(&self) -> bool {
        self.was_finished_by_result() && self.acted.is_empty()
    }

    /// Where a player stands now. Nobody has a rank who is out or has left, or in a game that
    /// nobody can win.
    pub fn rank(&self, seat: Seat) -> Option<Place> {
        let table = &self.table;
        if !self.facts().has_winner || table.status == Status::Abandoned || !table.is_in(seat) {
            return None;
        }
        if table.known == Known::Winners {
            return table.winners.contains(&seat).then_some(Place(1));
        }
        let merit = self.engine.merit(seat);
        let is_ahead = |&other: &Seat| self.engine.merit(other) > merit;
        Some(Place(1 + table.seats_in().filter(is_ahead).count()))
    }

    /// A player's rank for good, once the game has been won.
    pub fn place(&self, seat: Seat) -> Option<Place> {
        if self.table.winners.is_empty() {
            return None;
        }
        self.rank(seat)
    }

    /// Every seat, from best to worst.
    pub fn standings(&self) -> Vec<Seat> {
        let is_set_aside = |seat| self.facts().has_winner && !self.table.is_in(seat);
        let mut seats: Vec<Seat> = self.table.seats().collect();
        if self.table.known == Known::Winners {
            seats.sort_by_key(|&seat| (is_set_aside(seat), !self.table.winners.contains(&seat)));
        } else {
            seats.sort_by_key(|&seat| (is_set_aside(seat), Reverse(self.engine.merit(seat))));
        }
        seats
    }

    pub fn side(&self, seat: Seat) -> Seat {
        self.engine.side(seat)
    }

    pub fn odds(&self) -> Odds {
        if !self.table.is_open() {
            return Odds::none("The game is over, so there is no next roll.");
        }
        match self.engine.owed(&self.table) {
            Some(owed) => Odds::none(format!("There are no odds to give yet. {}", owed.waiting)),
            None => self.engine.odds(&self.table),
        }
    }

    pub fn board(&self, width: usize) -> Vec<String> {
        if self.was_finished_by_result() {
            return Vec::new();
        }
        self.engine.board(&self.table, width)
    }

    pub fn board_json(&self) -> serde_json::Value {
        self.engine.board_json(&self.table)
    }

    /// There are none after a result, since some of the game was played unseen.
    pub fn counts(&self, seat: Seat) -> Vec<(&'static str, u32)> {
        if self.was_finished_by_result() {
            return Vec::new();
        }
        self.engine.counts(seat, &self.table)
    }

    fn figures_for(&self, seat: Seat, wanted: fn(&Statistic) -> bool) -> Vec<Figure> {
        let mut counts = Counts::default();
        counts.add_game(self.counts(seat));
        let statistics = self.facts().statistics.iter().filter(|statistic| wanted(statistic));
        statistics.map(|statistic| statistic.of(&counts)).collect()
    }

    pub fn figures(&self, seat: Seat) -> Vec<Figure> {
        let mut figures = self.figures_for(seat, |_| true);
        for mut figure in self.engine.position_figures(seat) {
            if self.was_finished_by_result() {
                figure.value = Value::Unknown;
            }
            figures.push(figure);
        }
        figures
    }

    /// The figures that the JSON state adds to a player.
    pub fn state_figures(&self, seat: Seat) -> Vec<Figure> {
        let mut figures = self.figures(seat);
        figures.retain(|figure| self.engine.state_figures().contains(&figure.key));
        figures
    }

    /// Those that go on a page for children and parents.
    pub fn printed_figures(&self, seat: Seat) -> Vec<Figure> {
        self.figures_for(seat, |statistic| statistic.is_printed)
    }

    pub fn bests(&self, seat: Seat) -> Vec<(&'static Best, u32)> {
        let mut bests = self.engine.bests(seat, &self.table);
        match self.table.known {
            _ if self.table.is_absent(seat) => bests.clear(),
            Known::EveryMove => {}
            Known::Scores => bests.retain(|&(_, value)| value > 0),
            Known::Winners => bests.clear(),
        }
        bests
    }

    pub fn picture(&self) -> Option<Picture> {
        (!self.was_finished_by_result()).then(|| self.engine.picture(&self.table))
    }

    pub fn score_pad(&self) -> Option<ScorePad> {
        self.engine.score_pad(&self.table)
    }

    pub fn scene(&self) -> Option<Scene> {
        (!self.was_finished_by_result()).then(|| self.engine.scene(&self.table))
    }

    /// By seat, what each player is known to have done well, the most impressive kind first.
    pub fn achievements(&self) -> Vec<Vec<Achievement>> {
        if self.is_result_only() || self.table.known == Known::Winners {
            return vec![Vec::new(); self.table.size()];
        }
        let of = |seat| self.engine.achievements(seat, &self.table);
        let all: Vec<_> = self.table.seats().map(of).collect();
        // After a result, what was seen still happened, but someone may have bettered it since.
        let is_whole = !self.was_finished_by_result();
        let judged = |seat: Seat| {
            let mut own = all[seat.0].clone();
            own.retain(|achievement| {
                achievement.is_worth_saying && (is_whole || achievement.is_count)
            });
            for achievement in &mut own {
                let alike = all.iter().flatten().filter(|other| other.kind == achievement.kind);
                let is_unequalled =
                    alike.filter(|other| other.figure >= achievement.figure).count() == 1;
                achievement.is_best = is_whole
                    && !achievement.title.is_empty()
                    && achievement.is_a_real_effort
                    && is_unequalled;
            }
            let moves = self.acted.iter().filter(|&&actor| actor == seat).count() as u32;
            if own.is_empty() && moves > 0 {
                own.push(Achievement::overall("took_part", moves).said("joined in the game"));
            }
            own
        };
        self.table.seats().map(judged).collect()
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        highlights::share_out(&self.achievements())
    }
}

//! The table that compares the campers.

use serde_json::Value;

use super::json;
use super::period::Period;
use crate::advice::Advice;
use crate::app::Standing;
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::games::{self, Counts, Facts, Statistic};
use crate::message::Message;
use crate::store::Tally;
use crate::text;
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Csv, View};

/// The line for a highest figure names this many who share it, and counts the rest.
const LEADERS_NAMED: usize = 4;

pub struct CampersPage<'a> {
    pub standings: Vec<Standing>,
    pub period: Period<'a>,
}

/// Where no game had a winner the wins are blank, so that Shadow Tag has no such columns.
pub fn with_tally<'a, T: Copy>(rows: Rows<T>, tally: impl Fn(T) -> &'a Tally) -> Rows<T> {
    let contested = |row| Some(tally(row)).filter(|tally| tally.contested > 0);
    rows.number("Played", 0, |row| tally(row).played)
        .number("Won", 0, |row| or_blank(contested(row).map(|tally| tally.won)))
        .number("Win rate", 3, |row| or_blank(contested(row).map(Tally::win_rate)))
}

/// Says why a win rate is not simply wins over games, where that is so.
pub fn win_rate_footnote<'a>(
    document: &mut Document,
    tallies: impl IntoIterator<Item = &'a Tally>,
) {
    let tallies: Vec<_> = tallies.into_iter().collect();
    let has_win_rates = tallies.iter().any(|tally| tally.contested > 0);
    if has_win_rates && tallies.iter().any(|tally| tally.played > tally.contested) {
        let games = games::ALL.iter().filter(|facts| !facts.has_winner);
        let games = text::listed(games.map(|facts| facts.title), "or");
        document
            .detail(format!("Nobody wins {games}, so it counts as played but not in a win rate."));
    }
}

fn printed_statistics(game: Option<&'static Facts>) -> impl Iterator<Item = &'static Statistic> {
    game.into_iter().flat_map(|game| game.statistics).filter(|statistic| statistic.is_printed)
}

/// Adds the columns of a game's own figures, if one game was asked about.
pub fn with_figures<'a, T: Copy>(
    mut rows: Rows<T>,
    game: Option<&'static Facts>,
    counts: impl Fn(T) -> &'a Counts,
) -> Rows<T> {
    for statistic in printed_statistics(game) {
        rows = rows.number(statistic.label, 2, |row| match statistic.of(counts(row)).value {
            games::Value::Unknown => String::new(),
            value => value.to_string(),
        });
    }
    rows
}

/// Says so if a game's figures leave out some of the games that were played.
pub fn figures_footnote<'a>(
    document: &mut Document,
    game: &'static Facts,
    children: impl IntoIterator<Item = (&'a Tally, &'a Counts)>,
) {
    let children: Vec<_> = children.into_iter().collect();
    let leaves_games_out = |&(tally, counts): &(&Tally, &Counts)| {
        printed_statistics(Some(game))
            .any(|statistic| statistic.games_counted(counts) < tally.played)
    };
    if children.iter().any(leaves_games_out) {
        let has_times = printed_statistics(Some(game)).any(Statistic::is_a_time);
        let untimed =
            if has_times { " Times also leave out games that were not timed." } else { "" };
        document.detail(format!(
            "The game's own figures leave out games that were finished by typing a result.{untimed}"
        ));
    }
    if children.iter().any(|(_, counts)| !counts.is_empty()) {
        document.extend(game.statistics_explained.map(Block::detail));
    }
}

fn names_of(standings: &[Standing], fits: fn(&Tally) -> bool) -> Vec<&str> {
    let fitting = standings.iter().filter(|standing| fits(&standing.tally));
    fitting.map(|standing| standing.camper.name.as_str()).collect()
}

pub fn not_played(standings: &[Standing]) -> Vec<&str> {
    names_of(standings, |tally| tally.played == 0)
}

pub fn not_won(standings: &[Standing]) -> Vec<&str> {
    names_of(standings, |tally| tally.played > 0 && tally.won == 0)
}

/// Those who have played, with the figures of `game` if one was asked about.
pub fn table<'a>(standings: &'a [Standing], game: Option<&'static Facts>) -> Rows<&'a Standing> {
    let rows = Rows::of(standings.iter().filter(|standing| standing.tally.played > 0))
        .number("#", 0, |row| or_blank(row.rank))
        .label("Camper", 0, |row| text::shorten(&row.camper.name, 24))
        .label("Group", 5, |row| or_blank(row.camper.group.as_ref()));
    let rows = with_figures(with_tally(rows, |row| &row.tally), game, |row| &row.counts);
    let today = Day::today();
    rows.label("Last played", 6, |row| {
        or_blank(row.tally.last_played.map(|day| day.briefly(today)))
    })
}

/// "Ana and Ben, with 7", unless nobody has any.
fn highest(standings: &[Standing], statistic: &Statistic) -> Option<String> {
    let value = |standing: &Standing| statistic.of(&standing.counts).value;
    let top = standings.iter().map(value).max_by_key(|value| value.number())?;
    if top.number()? == 0 {
        return None;
    }
    let leaders = standings.iter().filter(|standing| value(standing) == top);
    let leaders = text::some_of(leaders.map(|standing| &standing.camper.name), LEADERS_NAMED);
    Some(format!("{leaders}, with {top}."))
}

/// "Ana, with 4 wins in a row".
fn longest_streak(standings: &[Standing]) -> Option<String> {
    let longest = standings.iter().map(|standing| standing.longest_streak).max()?;
    let holders = standings.iter().filter(|standing| standing.longest_streak == longest);
    let holders = text::some_of(holders.map(|standing| &standing.camper.name), LEADERS_NAMED);
    (longest > 1).then(|| format!("{holders}, with {longest} wins in a row"))
}

/// What goes under the table: its footnotes, who has the highest figures, and who could do with a game
/// or a win.
pub fn remarks(document: &mut Document, standings: &[Standing], period: Period) {
    let game = period.game();
    win_rate_footnote(document, standings.iter().map(|standing| &standing.tally));
    if let Some(game) = game {
        figures_footnote(document, game, standings.iter().map(|row| (&row.tally, &row.counts)));
    }
    if standings.iter().any(|standing| standing.tally.contested > 0) {
        document.fact("Longest winning streak", or_blank(longest_streak(standings)));
        let label = if period.is_all_summer() { "Not won yet" } else { "No wins in that time" };
        document.fact(label, text::listed(not_won(standings), "and"));
    }
    document.fact("Not played", text::listed(not_played(standings), "and"));
    if standings.len() > 1 {
        let line = |statistic: &Statistic| {
            Some(Block::item(format!("{}:", statistic.label), highest(standings, statistic)?))
        };
        document.section("The highest figures", printed_statistics(game).filter_map(line));
    }
}

impl View for CampersPage<'_> {
    fn document(&self, _: usize) -> Document {
        let mut document = self.period.heading("Campers' finished games");
        let game = self.period.game();
        if self.standings.is_empty() {
            let play = CommandLine::new("play pig Ana Ben").in_shell();
            let advice = Advice::ending("Start a game with", play);
            document.text(Message::from("There are no campers yet.").and(advice));
        } else if self.standings.iter().all(|standing| standing.tally.played == 0) {
            document.text("No game was finished then.");
        } else {
            document.table(table(&self.standings, game));
        }
        remarks(&mut document, &self.standings, self.period);
        document
    }

    fn json(&self) -> Value {
        json::standings(&self.standings, self.period.game())
    }

    fn csv(&self) -> Option<Csv> {
        let statistics = self.period.game().into_iter().flat_map(|game| game.statistics);
        let mut columns = vec![json::STATS_COLUMNS];
        columns.extend(statistics.map(|statistic| statistic.key));
        Some(Csv::of(&columns.join(","), self.json()))
    }
}

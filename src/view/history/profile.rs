//! One camper's page.

use maud::html;
use serde_json::{Value, json};

use super::bars::{self, Bar};
use super::json;
use super::period::Period;
use super::stats::{figures_footnote, win_rate_footnote, with_figures, with_tally};
use crate::app::{GameRecord, Opponent, PastResult, Profile};
use crate::clock::Day;
use crate::games::{self, Facts};
use crate::text::{self, counted};
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::render::svg;
use crate::view::{Csv, View};

pub struct ProfilePage<'a> {
    pub profile: Profile,
    pub period: Period<'a>,
}

/// How a game is drawn in the strip.
struct Mark {
    in_text: char,
    /// Its class in `page.css`.
    class: &'static str,
    meaning: &'static str,
}

fn mark(result: &PastResult) -> Mark {
    match result {
        PastResult::Won => Mark { in_text: '█', class: "won", meaning: "won" },
        PastResult::DidNotWin => Mark { in_text: '_', class: "played", meaning: "played" },
        PastResult::Played => {
            Mark { in_text: '·', class: "no-winner", meaning: "a game that nobody wins" }
        }
    }
}

/// Every game in order, a mark for each.
fn strip(results: &[PastResult], width: usize) -> Block {
    let marks: Vec<Mark> = results.iter().map(mark).collect();
    let kinds = [PastResult::Won, PastResult::DidNotWin, PastResult::Played];
    let key: Vec<Mark> = kinds.iter().filter(|kind| results.contains(kind)).map(mark).collect();
    let mut lines = text::flow(marks.iter().map(|mark| mark.in_text.to_string()), " ", width);
    // Without a gap, wins in two lines would run together.
    lines = lines.into_iter().flat_map(|line| [line, String::new()]).collect();
    lines.extend(text::flow(
        key.iter().map(|mark| format!("{} {}", mark.in_text, mark.meaning)),
        "   ",
        width,
    ));
    let drawn = html! {
        p.results { @for mark in &marks { i class=(mark.class) role="img" aria-label=(mark.meaning) {} } }
        p.results.key { @for mark in &key { span { i class=(mark.class) {} (mark.meaning) } } }
    };
    Block::Drawn(vec![Block::Board(lines, None)], drawn)
}

/// A screen has the strip and the table. A page has room for a chart too.
fn weeks(profile: &Profile) -> [Block; 2] {
    let name = |monday: &Day| monday.briefly(Day::today());
    let rows = Rows::of(&profile.weeks).label("Week of", 0, |(monday, _)| name(monday));
    let bars = profile.weeks.iter().map(|(monday, tally)| Bar::of_wins(name(monday), tally));
    let chart = bars::picture(bars.collect());
    [
        Block::Table(with_tally(rows, |(_, tally)| tally).table()),
        Block::Drawn(
            Vec::new(),
            html! { figure.weeks { (svg::draw(&chart)) figcaption { (chart.caption) } } },
        ),
    ]
}

fn personal_bests(record: &GameRecord) -> Option<Block> {
    let bests = record.bests.iter();
    let bests = bests.map(|(best, figure)| format!("{}: {}.", best.label, best.value(*figure)));
    let bests = text::joined(bests, " ");
    (!bests.is_empty()).then(|| Block::item(format!("{} ·", record.facts.title), bests))
}

fn head_to_head(opponents: Vec<&Opponent>) -> Rows<&Opponent> {
    let has_no_winner = opponents.iter().any(|rival| rival.won_by_nobody > 0);
    Rows::of(opponents)
        .words("Opponent", 0, |rival| &rival.name)
        .number("Games", 0, |rival| rival.played)
        .number("Won", 0, |rival| rival.won)
        .number("Lost", 0, |rival| rival.lost)
        .number("Shared", 1, |rival| rival.shared)
        .number("Someone else won", 1, |rival| rival.won_by_others)
        .number("Nobody won", 1, |rival| or_blank(has_no_winner.then_some(rival.won_by_nobody)))
}

impl ProfilePage<'_> {
    fn add_totals(&self, document: &mut Document, last_played: Day) {
        let Profile { tally, current_streak, longest_streak, .. } = &self.profile;
        let games = counted(tally.played, "game");
        let last = last_played.in_words();
        if tally.contested == 0 {
            return document.text(format!("Played {games}. Last played on {last}."));
        }
        document.text(format!("Played {games} and won {}. Last played on {last}.", tally.won));
        document.text(format!("Winning streak: {current_streak} now, {longest_streak} at best."));
    }

    /// With the game's own figures, if one game was asked about.
    fn add_games(&self, document: &mut Document) {
        let games = &self.profile.games;
        let rows = Rows::of(games).label("Game", 0, |game| game.facts.title);
        let rows = with_tally(rows, |game| &game.tally);
        document.table(with_figures(rows, self.period.game(), |game| &game.counts));
        win_rate_footnote(document, [&self.profile.tally]);
        if let Some(game) = self.period.game() {
            figures_footnote(document, game, games.iter().map(|game| (&game.tally, &game.counts)));
        } else {
            let is_played = |facts: &Facts| games.iter().any(|game| game.facts.id == facts.id);
            let untried = games::ALL.iter().filter(|facts| !is_played(facts));
            document.fact("Not played", text::listed(untried.map(|facts| facts.title), "and"));
        }
    }

    /// Only the children who were named with this one, if any were.
    fn opponents(&self) -> impl Iterator<Item = &Opponent> {
        let named = &self.period.0.children;
        let is_wanted = |rival: &&Opponent| {
            named.len() < 2 || named.iter().any(|child| child.name == rival.name)
        };
        self.profile.opponents.iter().filter(is_wanted)
    }
}

impl View for ProfilePage<'_> {
    fn document(&self, width: usize) -> Document {
        let profile = &self.profile;
        let mut document = Document::titled(&profile.camper.name);
        let group = profile.camper.group.iter();
        document.detail(text::joined(group.chain([&self.period.but_for_the_child()]), " · "));
        let Some(last_played) = profile.tally.last_played else {
            document.text("There is no finished game to show.");
            return document;
        };
        self.add_totals(&mut document, last_played);
        document.section("Every game, from first to last", [strip(&profile.results, width)]);
        self.add_games(&mut document);
        document.section("Week by week", weeks(profile));
        document.section("Personal bests", profile.games.iter().flat_map(personal_bests));
        document.table_section("Head to head", head_to_head(self.opponents().collect()));
        if self.opponents().next().is_some() {
            document
                .detail("This leaves out games that nobody can win, and games played as partners.");
        }
        document
    }

    fn json(&self) -> Value {
        json::profile(&self.profile)
    }

    fn csv(&self) -> Option<Csv> {
        let rows = json::list(&self.profile.games, |record| {
            let whose = json!({ "name": self.profile.camper.name, "game": record.facts.id });
            json::with_tally(whose, &record.tally)
        });
        Some(Csv::of(json::PROFILE_COLUMNS, rows))
    }
}

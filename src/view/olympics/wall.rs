//! An Olympics for the wall: every child's name is on it, and nothing about what to type.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde_json::Value;

use super::bracket::Bracket;
use super::bracket_drawing;
use super::standings::progress;
use crate::app::{EventStandings, Olympics};
use crate::games::Emblem;
use crate::olympics::{CamperRow, Format, Group, GroupRow, Medal, Tally};
use crate::view::View;
use crate::view::render::art;
use crate::view::render::document::{Block, Document};
use crate::{names, text};

/// If a group has more medals than this, the table has only their numbers.
const MOST_MEDALS_DRAWN: usize = 40;
/// A knockout with more entrants than this may run over from one page to the next.
const MOST_KEPT_TOGETHER: usize = 16;
/// The most names that stand on one step of a podium.
const MOST_ON_A_STEP: usize = 5;

pub struct OlympicsWall<'a>(pub &'a Olympics);

fn counts(tally: Tally) -> [(Medal, usize); 3] {
    Medal::ALL.map(|medal| (medal, tally.best_first()[medal as usize]))
}

/// `most` is the largest haul of any group, so that every row is drawn to one scale.
fn group_row(row: &GroupRow, most: usize) -> Markup {
    let counts = counts(row.tally);
    let total = row.tally.total();
    html! {
        tr.leader[total > 0 && row.rank == 1] {
            td.rank { @if total > 0 { (row.rank) } }
            td.group {
                (row.group.name()) @if row.campers > 0 {
                    " " small { (text::counted(row.campers, "camper")) }
                }
            }
            td { div.haul.heaped[most > 10] {
                @if most <= MOST_MEDALS_DRAWN {
                    @for (medal, count) in counts { @for _ in 0..count { (art::medal(medal)) } }
                }
            } }
            @for (_, count) in counts { td.count { (count) } }
        }
    }
}

fn medal_table(groups: &[GroupRow]) -> Markup {
    let most = groups.iter().map(|group| group.tally.total()).fold(0, usize::max);
    html! {
        table.medal-table.many[groups.len() > 6] {
            thead { tr {
                th colspan="3" { "Medal table" }
                @for medal in Medal::ALL { th.count { (text::capitalized(medal.name())) } }
            } }
            tbody { @for row in groups { (group_row(row, most)) } }
        }
    }
}

fn medalist(name: &str, row: &CamperRow) -> Markup {
    html! {
        li {
            div {
                b.long[text::width(name) > 22] { (name) }
                @if let Some(group) = &row.group { " " small { (group.name()) } }
                p {
                    @for (medal, event) in &row.medals { span { (art::medal(*medal)) (event) } " " }
                }
            }
        }
    }
}

/// Rows of names, each after a label.
fn labeled_rows<'a>(rows: impl IntoIterator<Item = (Markup, Vec<&'a str>)>) -> Markup {
    html! {
        ul.labeled_rows {
            @for (label, names) in rows {
                li { div { (label) } p { @for name in names { span { (name) } " " } } }
            }
        }
    }
}

/// By group and then by name, with those in no group last.
fn by_group(olympics: &Olympics, campers: &[&CamperRow]) -> Markup {
    let mut groups: BTreeMap<_, (&str, Vec<&str>)> = BTreeMap::new();
    for row in campers {
        let group = row.group.as_ref().map_or("", Group::name);
        let key = (group.is_empty(), names::sort_key(group));
        let (_, members) = groups.entry(key).or_insert((group, Vec::new()));
        members.push(olympics.entrants.name(row.child));
    }
    labeled_rows(groups.into_values().map(|(group, mut members)| {
        members.sort_by_cached_key(|name| names::sort_key(name));
        (html! { (group) }, members)
    }))
}

/// Those who are level share a rung, so that nobody is last by the alphabet.
fn points(event: &EventStandings) -> Markup {
    let mut medals = event.medals();
    medals.retain(|_| !event.standing.is_won_by_knockout);
    let left_off = event.withdrew_before_playing();
    let mut shown = event.standing.points.clone();
    shown.retain(|row| !left_off.contains(&row.child));
    let rows = shown.chunk_by(|a, b| a.points == b.points);
    labeled_rows(rows.map(|level| {
        let points = level[0].points;
        let names = event.entrants.names(level.iter().map(|row| row.child));
        let won = medals.iter().find(|(_, name)| *name == names[0]);
        let label = html! {
            b { (points) } @if points == 1 { " point" } @else { " points" }
            @if let Some((medal, _)) = won { (art::medal(*medal)) }
        };
        (label, names)
    }))
}

fn has_podium(event: &EventStandings) -> bool {
    let fits = |&medal: &Medal| event.winners(medal).len() <= MOST_ON_A_STEP;
    !event.medals().is_empty() && Medal::ALL.iter().all(fits)
}

/// For an award with too many winners for a podium.
fn winners(event: &EventStandings) -> Markup {
    let rows = Medal::ALL.map(|medal| (art::medal(medal), event.winners(medal)));
    labeled_rows(rows.into_iter().filter(|(_, names)| !names.is_empty()))
}

fn podium(event: &EventStandings) -> Markup {
    html! {
        ul.podium {
            @for medal in Medal::ALL {
                @let winners = event.winners(medal);
                @if !winners.is_empty() {
                    li class=(medal.name()) {
                        p.shared[winners.len() > 2] { @for name in winners { b { (name) } " " } }
                        div { (art::medal(medal)) }
                    }
                }
            }
        }
    }
}

fn results(event: &EventStandings, everyone: usize) -> Markup {
    if !event.knockout_rounds().is_empty() {
        return html! {
            @if event.has_final() { (points(event)) }
            (bracket_drawing::draw(&Bracket::of(event), &event.name))
        };
    }
    if event.standing.points.iter().any(|row| row.points > 0) {
        return points(event);
    }
    let playing = event.playing();
    if !event.is_finished() && playing.len() == everyone {
        return html! { p.entrants { "All " (everyone) " athletes are in this one!" } };
    }
    html! { p.entrants { (playing.join(" · ")) } }
}

fn event(event: &EventStandings, everyone: usize) -> Markup {
    let emblem = event.game.map_or(&Emblem::CAMP, |game| &game.emblem);
    let may_run_over =
        event.format() == Some(Format::Knockout) && event.entered().len() > MOST_KEPT_TOGETHER;
    html! {
        article.event.whole[!may_run_over] style=(art::colors(emblem)) {
            header {
                (art::emblem(emblem))
                div {
                    h3 { (event.name) }
                    @if let Some(progress) = progress(event) {
                        p.detail { (text::capitalized(&progress)) }
                    }
                }
                @if has_podium(event) { (podium(event)) }
            }
            @if event.format().is_some() {
                (results(event, everyone))
            } @else if !has_podium(event) {
                (winners(event))
            }
            @if event.ended_early() && event.medals().is_empty() { p.detail { (event.podium()) } }
            @for sentence in [event.explanations(), event.corrections()].concat() {
                p.detail { (sentence) }
            }
        }
    }
}

/// A group's count leaves out the children who are left off the wall.
fn groups_as_shown(olympics: &Olympics, shown: &[&CamperRow]) -> Vec<GroupRow> {
    let mut groups = olympics.groups.clone();
    for row in &mut groups {
        let is_in_it = |camper: &&CamperRow| camper.group.as_ref() == Some(&row.group);
        let all = olympics.campers.iter().filter(is_in_it).count();
        let left_off = all - shown.iter().copied().filter(is_in_it).count();
        row.campers = row.campers.saturating_sub(left_off);
    }
    groups
}

fn wall(olympics: &Olympics) -> Markup {
    let campers = olympics.campers_who_took_part();
    let medalists: Vec<_> = campers.iter().filter(|camper| !camper.medals.is_empty()).collect();
    html! {
        @if !olympics.groups.is_empty() { (medal_table(&groups_as_shown(olympics, &campers))) }
        @if let Some(best) = olympics.best_for_its_size() { p.entrants { (best) } }
        @if !medalists.is_empty() {
            h2 { "Our medalists" }
            ul.medalists.many[medalists.len() > 10] {
                @for row in &medalists { (medalist(olympics.entrants.name(row.child), row)) }
            }
        }
        @if !campers.is_empty() {
            h2 { "Find your name" }
            div.by_group.many[campers.len() > 40] { (by_group(olympics, &campers)) }
        }
        div.events.many[campers.len() > 40] {
            @for each in &olympics.events { (event(each, campers.len())) }
        }
    }
}

impl View for OlympicsWall<'_> {
    fn document(&self, _: usize) -> Document {
        let olympics = self.0;

        let events = text::counted(olympics.events.len(), "event");
        let mut detail = format!("{} of {events} finished", olympics.finished_events());
        let athletes = olympics.campers_who_took_part().len();
        if athletes > 0 {
            detail = text::counted(athletes, "athlete") + " · " + &detail;
        }
        let title = olympics.title.clone();
        let banner = Block::Banner { title, detail };
        let wall = Block::Drawn(olympics.standings(), wall(olympics));
        Document::of([banner, wall])
    }

    fn json(&self) -> Value {
        self.0.json()
    }
}

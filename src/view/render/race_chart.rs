//! A race, drawn so that it stays clear in black and white.

use maud::{Markup, html};

use crate::games::picture::{Race, Runner};
use crate::text;

/// A color and a pattern of dashes for each runner on a shared chart.
const PENS: [(&str, &str); 6] = [
    ("#14594f", "none"),
    ("#a02c17", "9 5"),
    ("#17558f", "1 6"),
    ("#b87800", "14 5 1 5"),
    ("#4d3591", "4 6"),
    ("#22201c", "20 6"),
];
/// Beyond this many, the other runners' lines would only be noise behind each child's own.
const MOST_GHOSTS: usize = 12;
const LABEL_HEIGHT: f64 = 15.0;

/// Where a race's turns and levels fall in a drawing.
struct Plot<'a> {
    race: &'a Race,
    right: f64,
    height: f64,
    top: u32,
}

const LEFT: f64 = 34.0;

fn reached(runner: &Runner) -> u32 {
    runner.steps.last().map_or(0, |step| step.reached)
}

fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

impl Plot<'_> {
    fn new(race: &Race, right: f64, height: f64) -> Plot<'_> {
        let steps = race.runners.iter().flat_map(|runner| &runner.steps);
        let top = steps.map(|step| step.reached).fold(race.goal, u32::max);
        Plot { race, right, height, top }
    }

    fn x(&self, turn: u32) -> f64 {
        LEFT + (self.right - LEFT) * f64::from(turn) / f64::from(self.race.turns.max(1))
    }

    fn y(&self, level: u32) -> f64 {
        self.height - 8.0 - (self.height - 18.0) * f64::from(level) / f64::from(self.top)
    }

    fn points(&self, runner: &Runner) -> String {
        let mut corners = vec![(0, 0)];
        for step in &runner.steps {
            let (turn, level) = corners[corners.len() - 1];
            corners.extend([
                (step.turn.saturating_sub(1).max(turn), level),
                (step.turn, step.reached),
            ]);
        }
        corners.push((self.race.turns.max(1), reached(runner)));
        let point = |(turn, level)| format!("{:.1},{:.1}", self.x(turn), self.y(level));
        text::joined(corners.into_iter().map(point), " ")
    }

    fn background(&self, levels: &[u32]) -> Markup {
        html! {
            @for &(from, to) in &self.race.bands {
                rect x=(LEFT) y=(tenths(self.y(to))) width=(self.right - LEFT)
                    height=(tenths(self.y(from) - self.y(to))) fill="#e8e8e8" {}
            }
            @for &level in levels {
                @let is_an_end = level == 0 || level == self.race.goal;
                @let y = self.y(level);
                line x1=(LEFT) x2=(self.right) y1=(tenths(y)) y2=(tenths(y))
                    stroke=(if is_an_end { "#555" } else { "#ddd" }) {}
                text x=(LEFT - 5.0) y=(tenths(y + 4.0)) text-anchor="end" { (level) }
            }
        }
    }

    fn line(&self, runner: &Runner, (color, dashes): (&str, &str)) -> Markup {
        html! {
            polyline points=(self.points(runner)) stroke=(color) stroke-dasharray=(dashes)
                stroke-width="2.8"
                stroke-linejoin="round" stroke-linecap="round" {}
            @for step in runner.steps.iter().filter(|step| step.crossed) {
                @let left = self.x(step.turn) - 5.0;
                @let top = self.y(step.reached) - 5.0;
                path d=(format!("M{left:.1} {top:.1}l10 10m0-10l-10 10"))
                    stroke=(color) stroke-width="2.4" {}
            }
        }
    }

    /// The height of each runner's name: by the end of their line, and clear of the other names.
    fn label_heights(&self) -> Vec<f64> {
        let mut heights: Vec<f64> =
            self.race.runners.iter().map(|runner| self.y(reached(runner))).collect();
        let mut order: Vec<usize> = (0..heights.len()).collect();
        order.sort_by(|&one, &other| heights[one].total_cmp(&heights[other]));
        let mut highest = 0.0;
        for (above, &runner) in order.iter().enumerate() {
            let lowest = self.y(0) - LABEL_HEIGHT * (order.len() - 1 - above) as f64;
            heights[runner] = heights[runner].max(highest).min(lowest);
            highest = heights[runner] + LABEL_HEIGHT;
        }
        heights
    }
}

pub fn draw(race: &Race, caption: &str) -> Markup {
    if race.runners.len() <= PENS.len() { shared_chart(race, caption) } else { chart_each(race) }
}

fn shared_chart(race: &Race, caption: &str) -> Markup {
    let label = |runner: &Runner| text::shorten(&runner.name, 16);
    let widest = race.runners.iter().map(|runner| text::width(&label(runner))).max();
    let right = 600.0 - 74.0 - 7.0 * widest.unwrap_or_default() as f64;
    let plot = Plot::new(race, right, 420.0 - 22.0 * race.runners.len() as f64);
    let step = [10, 20, 50, 100].into_iter().find(|step| race.goal / step <= 6).unwrap_or(200);
    let mut levels: Vec<u32> = (0..race.goal - step / 2).step_by(step as usize).collect();
    levels.push(race.goal);
    html! {
        div.frame { svg.race viewBox={ "0 0 600 " (plot.height) } role="img" aria-label=(caption)
            font-size="12" fill="none" {
            (plot.background(&levels))
            @for ((runner, pen), y) in race.runners.iter().zip(PENS).zip(plot.label_heights()) {
                (plot.line(runner, pen))
                // Nothing joins a line to its name, since that would look like more of the race.
                    circle cx=(right) cy=(tenths(plot.y(reached(runner)))) r="4" fill=(pen.0) {}
                    path d=(format!("M572 {y:.1}h26")) stroke=(pen.0) stroke-dasharray=(pen.1)
                        stroke-width="2.8" stroke-linecap="round" {}
                    text x=(right + 12.0) y=(tenths(y + 4.0)) {
                    tspan font-weight="700" { (reached(runner)) }
                    " " (label(runner))
                }
            }
        } }
    }
}

/// A small chart for each child, with everyone else in gray behind.
fn chart_each(race: &Race) -> Markup {
    let (across, width, height) =
        if race.runners.len() <= 9 { (3, 220.0, 80.0) } else { (4, 180.0, 70.0) };
    let plot = Plot::new(race, width - 26.0, height);
    let ghosts = if race.runners.len() <= MOST_GHOSTS { &race.runners[..] } else { &[] };
    html! {
        div.panels style={ "--across: " (across) } {
            @for runner in &race.runners {
                div {
                    b { (runner.name) }
                    svg viewBox={ "0 0 " (width) " " (height) } role="img" font-size="11"
                        fill="none"
                        aria-label={ (runner.name) " reached " (reached(runner)) } {
                        (plot.background(&[0, race.goal]))
                        @for ghost in ghosts {
                            polyline points=(plot.points(ghost)) stroke="#c4c4c4" {}
                        }
                        (plot.line(runner, PENS[0]))
                        text x=(plot.right + 3.0) y=(tenths(plot.y(reached(runner)) + 4.0))
                            font-weight="700" { (reached(runner)) }
                    }
                }
            }
        }
    }
}

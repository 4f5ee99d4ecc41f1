//! A bracket as SVG. Whoever went through is in bold, with a line on to their next table.

use maud::{Markup, html};

use super::bracket::{Bracket, Line, LineKind, MOST_COLUMNS, Placed, ROW, Stage, Tree};
use crate::olympics::Medal;
use crate::text;
use crate::view::render::art;

const PAGE_WIDTH: usize = 720;
/// A bracket that is one short tree is drawn narrower, and so comes out larger.
const ROOMY_COLUMN: usize = 200;
const HEADINGS: usize = 20;
/// Between two columns, for the lines.
const GUTTER: usize = 30;

pub fn draw(bracket: &Bracket, event: &str) -> Markup {
    let stages = bracket.stages();
    // A tree may land on a page of its own, and must then say whose it is.
    let is_cut = stages.iter().map(|stage| stage.trees.len()).sum::<usize>() > 1;
    let owner = is_cut.then(|| text::shorten(event, 11));

    html! { @for each in &stages { (stage(each, owner.as_deref())) } }
}

fn stage(stage: &Stage, owner: Option<&str>) -> Markup {
    let columns = stage.headings.len();
    let across = (MOST_COLUMNS / columns).max(1);
    let (across, pitch, width) = match &stage.trees[..] {
        [only] if columns <= 3 && only.height < 300 => (1, ROOMY_COLUMN, 3 * ROOMY_COLUMN),
        [_] if columns <= 3 => (1, PAGE_WIDTH / 3, PAGE_WIDTH),
        _ => (across, PAGE_WIDTH / across / columns, PAGE_WIDTH / across),
    };
    html! {
        figure.bracket style={ "--across: " (across) } {
            @for tree in &stage.trees {
                svg viewBox={ "-2 -" (HEADINGS) " " (width) " " (tree.height + HEADINGS) }
                    role="group" aria-label={ "Bracket: " (stage.headings.join(", ")) } {
                    @for (column, heading) in stage.headings.iter().enumerate() {
                        text.round x=(pitch * column + (pitch - GUTTER) / 2) y="-3" {
                            @if let (0, Some(owner)) = (column, owner) { (owner) ": " }
                            (heading)
                        }
                    }
                    @for placed in &tree.nodes { (ways_on(tree, placed, pitch)) }
                    @for placed in &tree.nodes { (node(placed, pitch)) }
                }
            }
        }
    }
}

fn middle_of(placed: &Placed, row: usize) -> usize {
    placed.top + ROW * row + ROW / 2
}

/// The height at which a child sits in a column of this tree.
fn seat_in(tree: &Tree, column: usize, name: &str) -> Option<usize> {
    let is_them = |line: &Line| line.kind != LineKind::Note && line.words == name;
    let mut nodes = tree.nodes.iter().filter(|placed| placed.column == column);
    nodes.find_map(|placed| Some(middle_of(placed, placed.node.lines.iter().position(is_them)?)))
}

/// A line to each child's next seat, or an arrow if that is not in this tree.
fn ways_on(tree: &Tree, placed: &Placed, pitch: usize) -> Markup {
    let right = pitch * (placed.column + 1);
    let left = right - GUTTER;
    let bend = right - GUTTER / 2;
    html! {
        @for (row, line) in placed.node.lines.iter().enumerate() {
            @let from = middle_of(placed, row);
            @match (line.kind, seat_in(tree, placed.column + 1, line.words)) {
                (LineKind::Note, _) | (LineKind::Seated | LineKind::Medalist(_), None) => {},
                (_, Some(to)) => path.way
                    d=(format!("M{left} {from}C{bend} {from} {bend} {to} {right} {to}")) {},
                (LineKind::Through, None) => path.way
                    d=(format!("M{left} {from}h15m-5 -4l5 4l-5 4")) {},
            }
        }
    }
}

fn node(placed: &Placed, pitch: usize) -> Markup {
    let lines = &placed.node.lines;
    let width = pitch - GUTTER;
    html! {
        g transform={ "translate(" (pitch * placed.column) " " (placed.top) ")" } {
            @for (row, each) in lines.iter().enumerate() { (line(each, ROW * row, width)) }
            rect.box.unsettled[!placed.node.is_settled] width=(width) height=(placed.node.height())
                rx="4" {}
            @for (row, each) in lines.iter().enumerate() {
                @if let LineKind::Medalist(medal) = each.kind {
                    svg x=(width - ROW - 1) y=(ROW * row + 1) width=(ROW - 2)
                        height=(ROW - 2) { (art::medal(medal)) }
                }
            }
        }
    }
}

fn line(line: &Line, top: usize, width: usize) -> Markup {
    let middle = top + ROW / 2;
    html! {
        @match line.kind {
            LineKind::Note => text.note x=(width / 2) y=(middle) dy=".35em" { (line.words) },
            LineKind::Seated => (name(line.words, middle, width)),
            LineKind::Through => g.through {
                rect y=(top) width=(width) height=(ROW) rx="4" {}
                (name(line.words, middle, width))
            },
            LineKind::Medalist(medal) => g.through[medal == Medal::Gold] {
                @if medal == Medal::Gold { rect y=(top) width=(width) height=(ROW) rx="4" {} }
                (name(line.words, middle, width - ROW + 4))
            },
        }
    }
}

/// SVG does not wrap, so a long name is set smaller, and then on two lines.
fn name(name: &str, middle: usize, width: usize) -> Markup {
    const INSET: usize = 6;
    // A bold letter is about three fifths as wide as its size.
    let room = |size: usize| (width - 2 * INSET) * 5 / (3 * size);
    if let Some(size) = (10..=14).rev().find(|&size| text::width(name) <= room(size)) {
        return html! { text x=(INSET) y=(middle) dy=".35em" font-size=(size) { (name) } };
    }
    let mut lines = text::wrap(name, room(9), "", "").into_iter();
    let first = lines.next().unwrap_or_default();
    let second = text::shorten(&text::joined(lines, " "), room(9));
    html! {
        text x=(INSET) y=(middle) dy=(if second.is_empty() { ".35em" } else { "-.15em" })
            font-size="9" {
            (first) " " tspan x=(INSET) dy="1em" { (second) }
        }
    }
}

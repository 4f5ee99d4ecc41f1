//! A knockout laid out as trees of tables, each small enough to read on one page.
//!
//! Every round is dealt afresh, so the trees are found backwards, from who sat where.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::app::EventStandings;
use crate::olympics::{EntrantId, Medal, RoundStanding, TableStanding, Verdict};

/// Lengths are in the drawing's units, of which a page is about 720 by 1,000.
pub const ROW: usize = 21;
const GAP: usize = 9;
const TALLEST: usize = 640;
pub const MOST_COLUMNS: usize = 4;
/// The most tables that are drawn leading to a round that is not dealt yet.
const MOST_AWAITED: usize = 8;

pub struct Line<'a> {
    pub words: &'a str,
    pub kind: LineKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Seated,
    Through,
    Medalist(Medal),
    /// Not a name.
    Note,
}

/// A table, a bye, or what the last round leads to.
pub struct Node<'a> {
    pub lines: Vec<Line<'a>>,
    pub is_settled: bool,
}

struct Column<'a> {
    heading: String,
    nodes: Vec<Node<'a>>,
}

pub struct Bracket<'a> {
    columns: Vec<Column<'a>>,
    /// By column and node: the nodes of the column before that hang from it.
    feeders: Vec<Vec<Vec<usize>>>,
}

/// Some rounds in a row.
pub struct Stage<'a> {
    pub headings: Vec<&'a str>,
    pub trees: Vec<Tree<'a>>,
}

pub struct Tree<'a> {
    pub height: usize,
    pub nodes: Vec<Placed<'a>>,
}

pub struct Placed<'a> {
    pub node: &'a Node<'a>,
    /// Within its stage.
    pub column: usize,
    pub top: usize,
}

impl LineKind {
    fn of(self, words: &str) -> Line<'_> {
        Line { words, kind: self }
    }
}

impl<'a> Node<'a> {
    fn of_table(table: &TableStanding, line: impl Fn(EntrantId) -> Option<Line<'a>>) -> Node<'a> {
        let mut lines: Vec<Line> = table.children().filter_map(line).collect();
        match table.verdict {
            Verdict::Open | Verdict::Decided => {}
            Verdict::Undecided => lines.push(LineKind::Note.of("no result")),
            Verdict::NotPlayed(_) => lines.push(LineKind::Note.of("not played")),
        }
        Node { lines, is_settled: !matches!(table.verdict, Verdict::Open | Verdict::Undecided) }
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        let named = self.lines.iter().filter(|line| line.kind != LineKind::Note);
        named.map(|line| line.words)
    }

    pub fn height(&self) -> usize {
        ROW * self.lines.len()
    }
}

fn round_column<'a>(event: &'a EventStandings, number: usize, round: &RoundStanding) -> Column<'a> {
    let is_last = number == event.knockout_rounds().len();
    let heading = if is_last && round.tables.len() == 1 && round.byes.is_empty() {
        "Final".to_owned()
    } else {
        format!("Round {number}")
    };
    let left_off = event.withdrew_before_playing();
    let line = |id| {
        let kind = if round.through.contains(&id) { LineKind::Through } else { LineKind::Seated };
        (!left_off.contains(&id)).then(|| kind.of(event.entrants.name(id)))
    };
    let bye = |&id| {
        Some(Node { lines: vec![line(id)?, LineKind::Note.of("has a bye")], is_settled: true })
    };
    let tables = round.tables.iter().map(|table| Node::of_table(table, line));
    Column { heading, nodes: tables.chain(round.byes.iter().filter_map(bye)).collect() }
}

/// The champion, or those who are through so far with a blank for each table still playing.
fn closing_column<'a>(event: &'a EventStandings, last: &Column<'a>) -> Option<Column<'a>> {
    let seated = |words| LineKind::Seated.of(words);
    let mut lines = Vec::new();
    if event.is_finished() {
        lines.extend(event.winners(Medal::Gold).into_iter().map(seated));
    } else if last.nodes.len() <= MOST_AWAITED {
        for node in &last.nodes {
            let through = node.lines.iter().filter(|line| line.kind == LineKind::Through);
            lines.extend(through.map(|line| seated(line.words)));
            if !node.is_settled {
                lines.push(LineKind::Note.of("?"));
            }
        }
    }
    if lines.is_empty() {
        return None;
    }
    let heading =
        if event.is_finished() || last.heading == "Final" { "Champion" } else { "Going through" };
    Some(Column {
        heading: heading.to_owned(),
        nodes: vec![Node { lines, is_settled: event.is_finished() }],
    })
}

/// Each medal goes beside the last time that its winner is named.
fn place_medals(event: &EventStandings, columns: &mut [Column]) {
    for (medal, winner) in event.medals() {
        let nodes = columns.iter_mut().rev().flat_map(|column| &mut column.nodes);
        let mut lines = nodes.flat_map(|node| &mut node.lines);
        if let Some(line) = lines.find(|line| line.kind != LineKind::Note && line.words == winner) {
            line.kind = LineKind::Medalist(medal);
        }
    }
    // Nobody goes through from a final, but its winner should look as if they had.
    let champions = event.winners(Medal::Gold);
    let last_round = columns[..event.knockout_rounds().len()].last_mut();
    let nodes = last_round.into_iter().flat_map(|column| &mut column.nodes);
    for line in nodes.flat_map(|node| &mut node.lines) {
        if line.kind == LineKind::Seated && champions.contains(&line.words) {
            line.kind = LineKind::Through;
        }
    }
}

/// A table that sent children to several tables hangs from the first of them.
fn feeders(before: &Column, column: &Column) -> Vec<Vec<usize>> {
    let mut came_from = HashMap::new();
    for (index, node) in before.nodes.iter().enumerate() {
        came_from.extend(node.names().map(|name| (name, index)));
    }
    let mut hung = HashSet::new();
    let own = |node: &Node| {
        let sources = node.names().filter_map(|name| came_from.get(name).copied());
        sources.filter(|&index| hung.insert(index)).collect()
    };
    column.nodes.iter().map(own).collect()
}

impl<'a> Bracket<'a> {
    pub fn of(event: &'a EventStandings) -> Bracket<'a> {
        let dealt = event.knockout_rounds().len();
        let mut columns: Vec<Column> = (1..)
            .zip(event.knockout_rounds())
            .map(|(number, round)| round_column(event, number, round))
            .collect();
        // A closing column is not worth cutting a bracket in two for.
        if dealt != MOST_COLUMNS {
            let closing = columns.last().and_then(|last| closing_column(event, last));
            columns.extend(closing);
        }
        place_medals(event, &mut columns);
        let mut all = Vec::new();
        for (index, column) in columns.iter().enumerate() {
            all.push(match index.checked_sub(1) {
                None => vec![Vec::new(); column.nodes.len()],
                Some(before) if index == dealt => vec![(0..columns[before].nodes.len()).collect()],
                Some(before) => feeders(&columns[before], column),
            });
        }
        Bracket { columns, feeders: all }
    }

    /// Earliest first. Every table is in exactly one tree.
    pub fn stages(&self) -> Vec<Stage<'_>> {
        if self.columns.is_empty() {
            return Vec::new();
        }
        self.cut(0..self.columns.len())
    }

    fn cut(&self, columns: Range<usize>) -> Vec<Stage<'_>> {
        if columns.len() <= MOST_COLUMNS {
            let stage = self.stage(columns.clone());
            if columns.len() == 1 || stage.trees.iter().all(|tree| tree.height <= TALLEST) {
                return vec![stage];
            }
        }
        let middle = columns.start + columns.len() / 2;
        let mut stages = self.cut(columns.start..middle);
        stages.extend(self.cut(middle..columns.end));
        stages
    }

    fn stage(&self, columns: Range<usize>) -> Stage<'_> {
        let last = columns.end - 1;
        let roots = 0..self.columns[last].nodes.len();
        let mut trees: Vec<Tree> = roots.map(|root| self.tree(columns.start, last, root)).collect();
        // A table whose winner went home leads nowhere, and is still drawn.
        for column in (columns.start..last).rev() {
            let hung = self.feeders[column + 1].concat();
            for index in (0..self.columns[column].nodes.len()).filter(|index| !hung.contains(index))
            {
                let stray = self.tree(columns.start, column, index);
                match trees.iter_mut().min_by_key(|tree| tree.height) {
                    Some(shortest) => shortest.append(stray),
                    None => trees.push(stray),
                }
            }
        }
        let headings = self.columns[columns].iter().map(|column| column.heading.as_str());
        Stage { headings: headings.collect(), trees }
    }

    /// A node, level with the middle of all that leads to it from the column `first` on.
    fn tree(&self, first: usize, column: usize, index: usize) -> Tree<'_> {
        let mut tree = Tree { height: 0, nodes: Vec::new() };
        if column > first {
            for &feeder in &self.feeders[column][index] {
                tree.append(self.tree(first, column - 1, feeder));
            }
        }
        let node = &self.columns[column].nodes[index];
        tree.height = tree.height.max(node.height() + GAP);
        tree.nodes.push(Placed {
            node,
            column: column - first,
            top: (tree.height - node.height()) / 2,
        });
        tree
    }
}

impl<'a> Tree<'a> {
    fn append(&mut self, below: Tree<'a>) {
        for mut placed in below.nodes {
            placed.top += self.height;
            self.nodes.push(placed);
        }
        self.height += below.height;
    }
}

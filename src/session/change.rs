//! Changes are only ever appended. One fold gives the entries in force.

use crate::clock::EntryTime;
use crate::games::{Entry, Slot};

/// A change's place in its session, from 1. Entry numbers shift, but these never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seq(pub usize);

/// An entry as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Logged {
    pub entry: Entry,
    pub time: EntryTime,
    /// Who was the one to act when it was typed.
    pub player: Slot,
    pub rolled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Record(Logged),
    /// These name their target for a reader of the file. The fold goes by their order alone.
    Undo(Seq),
    Redo(Seq),
    /// Edits the entry that `target` brought in, and drops everything from `rewind_from` on.
    Fix {
        target: Seq,
        edit: Edit,
        rewind_from: Option<Seq>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Replace(Logged),
    Insert(Logged),
    Delete,
}

/// Why an entry is no longer in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TakenBack {
    Undone,
    Replaced,
    Deleted,
    Rewound,
    /// Another laptop's version of the game stands instead.
    Beaten,
}

impl TakenBack {
    pub fn name(self) -> &'static str {
        match self {
            TakenBack::Undone => "undone",
            TakenBack::Replaced => "replaced",
            TakenBack::Deleted => "deleted",
            TakenBack::Rewound => "rewound",
            TakenBack::Beaten => "beaten",
        }
    }
}

impl Change {
    /// The entry that this change brings in.
    pub fn logged(&self) -> Option<&Logged> {
        match self {
            Change::Record(logged)
            | Change::Fix { edit: Edit::Replace(logged) | Edit::Insert(logged), .. } => {
                Some(logged)
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Fold<'a> {
    pub in_force: Vec<(Seq, &'a Logged)>,
    /// What `undo` and `redo` would act on next is last.
    pub done: Vec<Seq>,
    pub undone: Vec<Seq>,
    pub dropped: Vec<(Seq, TakenBack)>,
}

pub fn fold(changes: &[Change]) -> Fold<'_> {
    let mut fold = Fold::default();
    let undone = |seq| (seq, TakenBack::Undone);
    for (seq, change) in (1..).map(Seq).zip(changes) {
        match change {
            Change::Undo(_) => fold.undone.extend(fold.done.pop()),
            Change::Redo(_) => fold.done.extend(fold.undone.pop()),
            Change::Record(_) | Change::Fix { .. } => {
                fold.dropped.extend(fold.undone.drain(..).map(undone));
                fold.done.push(seq);
            }
        }
    }
    fold.dropped.extend(fold.undone.iter().copied().map(undone));
    for seq in fold.done.clone() {
        match &changes[seq.0 - 1] {
            Change::Record(logged) => fold.in_force.push((seq, logged)),
            Change::Fix { target, edit, rewind_from } => fold.fix(seq, *target, edit, *rewind_from),
            Change::Undo(_) | Change::Redo(_) => {}
        }
    }
    fold.dropped.sort_by_key(|(seq, _)| seq.0);
    fold
}

impl<'a> Fold<'a> {
    fn place_of(&self, wanted: Seq) -> Option<usize> {
        self.in_force.iter().position(|(seq, _)| *seq == wanted)
    }

    fn fix(&mut self, seq: Seq, target: Seq, edit: &'a Edit, rewind_from: Option<Seq>) {
        let Some(place) = self.place_of(target) else {
            return;
        };
        match edit {
            Edit::Insert(logged) => self.in_force.insert(place, (seq, logged)),
            Edit::Replace(logged) => {
                self.in_force[place] = (seq, logged);
                self.dropped.push((target, TakenBack::Replaced));
            }
            Edit::Delete => {
                self.in_force.remove(place);
                self.dropped.push((target, TakenBack::Deleted));
            }
        }
        if let Some(cut) = rewind_from.and_then(|from| self.place_of(from)) {
            let rewound = |(seq, _)| (seq, TakenBack::Rewound);
            self.dropped.extend(self.in_force.drain(cut..).map(rewound));
        }
    }
}

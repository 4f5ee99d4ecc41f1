//! The five kinds of file that are taken in, and the ways in which they differ.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The file that the laptops share.
    Sync,
    /// Another laptop's file, for `merge`.
    Merge,
    /// One of this store's safety copies.
    Copy,
    /// What could be read from this store after damage.
    DamagedStore,
    /// A file that was named to `restore`.
    Backup,
}

impl Source {
    /// Whether its removals are held back, and its deletions of this file's games and notes.
    pub(super) fn holds_back(self) -> bool {
        matches!(self, Source::Merge | Source::Backup)
    }

    /// Whether it comes from another laptop, and not from this store's own past.
    pub(super) fn is_another_laptops(self) -> bool {
        matches!(self, Source::Sync | Source::Merge)
    }

    /// The command that takes it in.
    pub(super) fn command(self) -> &'static str {
        match self {
            Source::Sync => "sync",
            Source::Merge => "merge",
            Source::Copy | Source::DamagedStore | Source::Backup => "restore",
        }
    }

    /// Whether its sessions keep their numbers where they can.
    pub(super) fn keeps_numbers(self) -> bool {
        !self.is_another_laptops()
    }

    /// Whether its log overrules this file's only if it is longer, and only as far as it replays.
    pub(super) fn is_doubted(self) -> bool {
        self == Source::DamagedStore
    }
}

/// One of the two files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Ours,
    Theirs,
}

impl Whose {
    pub fn of<T>(self, ours: T, theirs: T) -> T {
        match self {
            Whose::Ours => ours,
            Whose::Theirs => theirs,
        }
    }
}

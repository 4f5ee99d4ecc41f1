//! What a fact can say, and the type of each one's value.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::Deref;

use super::values::{
    DealRow, EntrantRow, EventRow, FirstSeat, Import, KeptGame, Link, ListedAs, MedalRow,
    OlympicsRow, Seated, SittingRow, Start,
};
use crate::ids::Uid;
use crate::store::log::Log;

/// Each line gives a variant of `Field`, whose name is stored, and a constant that knows its type.
macro_rules! fields {
    ($($(#[$about:meta])* $constant:ident = $name:ident: $value:ty;)*) => {
        /// What a fact says of its subject.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum Field { $($name,)* }

        impl Field {
            pub const ALL: &[Field] = &[$(Field::$name,)*];

            pub fn name(self) -> &'static str {
                match self { $(Field::$name => stringify!($name),)* }
            }
        }

        $(
            $(#[$about])*
            pub const $constant: FieldOf<$value> = FieldOf(Field::$name, PhantomData);
        )*
    };
}

// A new field needs a new format: see "Storing something new" in `docs/architecture.md`.
fields! {
    // Of a camper.
    ON_ROSTER = OnRoster: bool;
    NAME = Name: String;
    /// The item is the name's digest.
    FORMER_NAME = FormerName: bool;
    FIRST_NAME = FirstName: String;
    NICKNAME = Nickname: String;
    /// So that the office's list does not bring a nickname back.
    NICKNAME_CLEARED = NicknameCleared: bool;
    GROUP = Group: String;
    FIRST_GROUP = FirstGroup: String;
    /// The item is the group's key.
    FORMER_GROUP = FormerGroup: bool;
    GONE_HOME = GoneHome: bool;
    /// What the office's list last said of them. The item is the digest of the name that it gave.
    LISTED = Listed: ListedAs;
    /// They joined the roster only by being seated in a game.
    CAME_TO_PLAY = CameToPlay: FirstSeat;
    /// They left it again with their last game, and come back if their name is typed again.
    LEFT_WITH_NO_GAME = LeftWithNoGame: bool;
    /// The item is the other camper.
    LINK = Link: Link;
    /// The item is a tombstone whose hash fits the camper's name.
    KEPT_DESPITE = KeptDespite: bool;

    // Of a session.
    START = Start: Start;
    SEATS = Seats: Vec<Seated>;
    /// The item names the entry by which the child joined.
    JOINER = Joiner: Seated;
    /// The item is the hash of the version that was deleted.
    DELETED_LOG = DeletedLog: bool;
    /// The item is the log's hash.
    BEATEN_LOG = BeatenLog: Log;
    /// It is back, although an earlier release left a tombstone for it.
    UNDELETED = Undeleted: bool;
    /// The item is a random id for one laptop's import.
    IMPORTED_BY = ImportedBy: bool;
    /// The item is the fingerprint of the game's lines.
    IMPORT = Import: Import;
    /// Another session shows in its place, since two laptops typed in one game. The item is this
    /// one's version, so it shows again if it is corrected.
    SAME_GAME = SameGame: KeptGame;

    // Of an Olympics.
    OLYMPICS = Olympics: OlympicsRow;
    /// The earlier one that has its events, since two laptops each started it.
    PART_OF = PartOf: Uid;

    // Of an event.
    EVENT = Event: EventRow;
    /// How many rounds count.
    ENDED = Ended: usize;
    FINAL = Final: bool;
    MEDALS = Medals: Vec<MedalRow>;
    /// The item is the child.
    ENTRANT = Entrant: EntrantRow;
    /// The item is the child.
    WITHDRAWN = Withdrawn: bool;

    // Of a deal.
    DEAL = Deal: DealRow;
    /// The item is the session, or the table's number if it has none.
    SITTING = Sitting: SittingRow;

    /// Of an Olympics, an event, a deal or a note.
    DELETED = Deleted: bool;
    /// The receipt for a change to one of `CAN_CONFLICT`. The item is the change's stamp. A file
    /// that lacks the receipt has not heard of the change, whatever the clocks say.
    CHANGED = Changed: ChangedFact;
    /// Its subject is empty.
    CAMP_NAME = CampName: String;
}

/// The facts that linked campers share: the latest of any of them shows.
pub const SHARED: [Field; 5] =
    [Field::FirstName, Field::Nickname, Field::Group, Field::FirstGroup, Field::GoneHome];

/// The facts that the counselor is asked about, if two laptops have each changed one.
pub const CAN_CONFLICT: [Field; 9] = [
    Field::Name,
    Field::Nickname,
    Field::Group,
    Field::GoneHome,
    Field::Start,
    Field::Seats,
    Field::Joiner,
    Field::Medals,
    Field::CampName,
];

/// Which of its subject's facts a receipt is for.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct ChangedFact {
    pub field: Field,
    pub item: String,
}

/// Which fact, for the rules that treat every field alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    pub field: Field,
    pub subject: Uid,
    /// Tells apart a subject's facts of one field, such as an event's entrants.
    pub item: String,
}

/// A field whose values are of type `T`.
pub struct FieldOf<T>(pub Field, PhantomData<T>);

impl<T> Clone for FieldOf<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for FieldOf<T> {}

/// A fact whose value is of type `T`.
pub struct KeyOf<T>(pub Key, PhantomData<T>);

impl<T> FieldOf<T> {
    pub fn of(self, subject: &Uid) -> KeyOf<T> {
        self.of_item(subject, "")
    }

    pub fn of_item(self, subject: &Uid, item: impl Display) -> KeyOf<T> {
        KeyOf(Key { field: self.0, subject: subject.clone(), item: item.to_string() }, PhantomData)
    }
}

impl<T> Deref for KeyOf<T> {
    type Target = Key;

    fn deref(&self) -> &Key {
        &self.0
    }
}

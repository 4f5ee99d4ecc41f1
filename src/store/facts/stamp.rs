//! The order of decisions.

use std::time::SystemTime;

use rand::RngExt;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

use crate::clock::Moment;
use crate::error::Result;
use crate::store::tx::{Tx, stored_as_its_field};

/// Orders decisions: milliseconds by the clock, and 16 random bits to settle ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(pub i64);

stored_as_its_field!(Stamp);

impl Stamp {
    /// Upgrading gives stamps below this, and so does opening a session.
    pub const EARLIEST_BY_A_CLOCK: Stamp = Stamp(1 << 32);

    /// The low bits, which are random.
    const TIE_BITS: u32 = 16;

    pub fn is_by_a_clock(self) -> bool {
        self >= Stamp::EARLIEST_BY_A_CLOCK
    }

    /// The least stamp that is later than this one.
    pub fn just_after(self) -> Stamp {
        Stamp(self.0.saturating_add(1))
    }

    /// When it was given, if a clock gave it.
    pub fn moment(self) -> Option<Moment> {
        self.is_by_a_clock().then(|| Moment::from_utc(self.milliseconds() / 1000))
    }

    fn milliseconds(self) -> i64 {
        self.0 >> Stamp::TIE_BITS
    }

    fn at(milliseconds: i64, tie_break: u16) -> Stamp {
        let milliseconds = milliseconds.min(Stamp(i64::MAX).milliseconds());
        Stamp((milliseconds << Stamp::TIE_BITS) | i64::from(tie_break))
    }
}

impl Tx<'_> {
    /// No stamp that this file gives from now on will be as early as this one.
    pub(in crate::store) fn see_stamp(self, stamp: Stamp) -> Result<()> {
        self.set_setting("stamp", stamp.max(self.latest_stamp()?).0)
    }

    pub(in crate::store) fn latest_stamp(self) -> Result<Stamp> {
        Ok(Stamp(self.setting("stamp")?))
    }

    pub(in crate::store) fn next_stamp(self) -> Result<Stamp> {
        let since_1970 = self.world.now().duration_since(SystemTime::UNIX_EPOCH);
        let now = since_1970.map_or(0, |time| time.as_millis() as i64);
        // A clock that is behind must not give a stamp that loses to one already seen.
        let latest = self.latest_stamp()?.max(Stamp::EARLIEST_BY_A_CLOCK);
        let stamp = Stamp::at(now.max(latest.milliseconds() + 1), self.world.random() as u16);
        self.see_stamp(stamp)?;
        Ok(stamp)
    }

    /// For a fact's first value, which any decision beats, whatever the clocks say.
    pub(in crate::store) fn early_stamp(self) -> Stamp {
        Stamp(self.chance().random_range(1 << 16..1 << 31))
    }
}

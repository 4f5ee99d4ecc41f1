//! One transaction, and the few ways to run SQL in it.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, Value, ValueRef};
use rusqlite::{CachedStatement, Connection, Params, Row};

use super::errors;
use super::world::{RealWorld, World};
use crate::clock::Moment;
use crate::error::Result;
use crate::ids::{CamperId, OlympicsId, OperationNumber, SessionId, Uid};

/// A text column, without copying it.
pub(super) fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str> {
    row.get_ref(column)?.as_str().map_err(errors::damaged_by)
}

/// The store, inside one transaction. To change a fact takes a `DecidingTx`.
#[derive(Clone, Copy)]
pub struct Tx<'a> {
    pub(super) connection: &'a Connection,
    pub(super) world: &'static dyn World,
    /// Whether anything else has touched the file since this program opened it.
    pub(super) is_shared: bool,
}

impl<'a> Tx<'a> {
    pub(super) fn new(connection: &'a Connection, world: &'static dyn World) -> Tx<'a> {
        Tx { connection, world, is_shared: false }
    }

    /// For a file that is only read, copied or upgraded, none of which needs a clock or an id.
    pub(super) fn on(connection: &Connection) -> Tx<'_> {
        Tx::new(connection, &RealWorld)
    }

    pub fn now(self) -> Moment {
        Moment::at(self.world.now())
    }

    pub fn new_uid(self) -> Uid {
        Uid(format!("{:032x}", self.world.random()))
    }

    /// For shuffling and dealing.
    pub fn chance(self) -> StdRng {
        StdRng::seed_from_u64(self.world.random() as u64)
    }

    pub(super) fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    pub(super) fn all<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(params, read)?.collect()
    }

    /// For a loop over more rows than should be held in memory at once.
    pub(super) fn statement(self, sql: &str) -> Result<CachedStatement<'a>> {
        Ok(self.connection.prepare_cached(sql)?)
    }

    /// The first column of the first row.
    pub(super) fn one<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.first(sql, params, |row| Ok(row.get(0)?))?.flatten())
    }

    pub(super) fn column<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| Ok(row.get(0)?))
    }

    pub(super) fn has_row(self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.first(sql, params, |_| Ok(()))?.is_some())
    }

    /// Each row as it is, to be put in another file.
    pub(super) fn rows(self, sql: &str, params: impl Params) -> Result<Vec<Vec<Value>>> {
        self.all(sql, params, |row| {
            (0..row.as_ref().column_count()).map(|column| Ok(row.get(column)?)).collect()
        })
    }

    /// `into` is the statement up to its values.
    pub(super) fn put_row(self, into: &str, row: Vec<impl ToSql>) -> Result<usize> {
        let sql = format!("{into} VALUES ({})", vec!["?"; row.len()].join(", "));
        self.run(&sql, rusqlite::params_from_iter(row))
    }

    pub(super) fn first<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(params, read)?.next().transpose()
    }
}

macro_rules! stored_as_its_field {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(assign)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                FromSql::column_result(value).map($name)
            }
        }
    )*};
}
pub(super) use stored_as_its_field;

stored_as_its_field!(Uid, CamperId, SessionId, OlympicsId, OperationNumber);

//! One transaction, and the few ways to run SQL in it.

use rusqlite::{Connection, Params, Row};

use super::file::errors;
use crate::error::Result;
use crate::ids::Uid;

pub fn new_uid() -> Uid {
    Uid(format!("{:032x}", rand::random::<u128>()))
}

/// A text column, without copying it.
pub(super) fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str> {
    row.get_ref(column)?.as_str().map_err(errors::damaged_by)
}

/// The store, inside one transaction.
#[derive(Clone, Copy)]
pub struct Tx<'a> {
    pub(super) connection: &'a Connection,
    /// Whether anything else has touched the file since this program opened it.
    pub(super) is_shared: bool,
}

impl Tx<'_> {
    pub(super) fn on(connection: &Connection) -> Tx<'_> {
        Tx {
            connection,
            is_shared: false,
        }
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
        self.connection
            .prepare_cached(sql)?
            .query_and_then(params, read)?
            .collect()
    }

    pub(super) fn first<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection
            .prepare_cached(sql)?
            .query_and_then(params, read)?
            .next()
            .transpose()
    }
}

//! The tables of a format, as SQLite describes them, so that `verify` and `restore` have no list
//! of columns to keep up.

use super::format;
use crate::error::Result;
use crate::store::tx::Tx;

pub struct SqlTable {
    pub name: String,
    pub columns: Vec<String>,
    /// The primary key's columns, in order.
    pub key: Vec<String>,
    /// Those that have an entry for every row.
    pub indexes: Vec<String>,
}

impl SqlTable {
    /// Each name has its table's, or SQLite would read one that it does not know as a string.
    pub fn select(&self) -> String {
        let table = &self.name;
        let columns = self.columns.join(&format!("\", {table}.\""));
        format!("SELECT {table}.\"{columns}\" FROM {table}")
    }
}

pub fn tables(version: u32) -> Result<Vec<SqlTable>> {
    let empty = format::empty(version)?;
    let tx = Tx::on(&empty);
    let names = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    let key = "SELECT name FROM pragma_table_info(?1) WHERE pk ORDER BY pk";
    let indexes = "SELECT name FROM pragma_index_list(?1) WHERE origin != 'pk' AND NOT partial";
    tx.all(names, [], |row| {
        let name: String = row.get(0)?;
        Ok(SqlTable {
            columns: columns(tx, &name)?,
            key: tx.column(key, [&name])?,
            indexes: tx.column(indexes, [&name])?,
            name,
        })
    })
}

pub fn columns(tx: Tx, table: &str) -> Result<Vec<String>> {
    tx.column("SELECT name FROM pragma_table_info(?1)", [table])
}

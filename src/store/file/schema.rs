//! The tables of a format, as SQLite describes them. `verify` and `restore` go by this, so that
//! neither has a list of columns to keep up.

use super::format;
use crate::error::Result;
use crate::store::tx::Tx;

pub struct SqlTable {
    pub name: String,
    pub columns: Vec<String>,
    /// The primary key's columns, in order.
    pub key: Vec<usize>,
    pub links: Vec<Link>,
    /// Whether it is `AUTOINCREMENT`, as a table is whose numbers people type.
    pub never_reuses_numbers: bool,
    /// Each index by name, with the columns that it holds.
    pub indexes: Vec<(String, Vec<String>)>,
}

/// A column that refers to another table.
pub struct Link {
    pub column: usize,
    pub parent: String,
    /// Whether the row outlives its parent.
    pub is_optional: bool,
}

/// The columns of a table whose rows have a number in this file and a name in every file.
#[derive(Clone, Copy)]
pub struct Identity {
    pub id: usize,
    pub uid: usize,
}

impl SqlTable {
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column == name)
    }

    pub fn identity(&self) -> Option<Identity> {
        Some(Identity {
            id: self.column("id")?,
            uid: self.column("uid")?,
        })
    }

    pub fn select(&self) -> String {
        select(&self.name, &self.columns)
    }

    pub fn insert(&self) -> String {
        insert(&self.name, &self.columns)
    }
}

/// Each name has its table's, or SQLite would read one that it does not know as a string.
pub fn select(table: &str, columns: &[String]) -> String {
    let columns: Vec<String> = columns
        .iter()
        .map(|column| format!("{table}.\"{column}\""))
        .collect();
    format!("SELECT {} FROM {table}", columns.join(", "))
}

pub fn insert(table: &str, columns: &[String]) -> String {
    let marks = vec!["?"; columns.len()].join(", ");
    let columns = columns.join("\", \"");
    format!("INSERT INTO {table} (\"{columns}\") VALUES ({marks})")
}

/// Every table of a format, each after those that it refers to.
pub fn tables(version: u32) -> Result<Vec<SqlTable>> {
    let empty = format::empty(version)?;
    let tx = Tx::on(&empty);
    let mut waiting = tx.all(
        "SELECT name, sql LIKE '%AUTOINCREMENT%' FROM sqlite_schema \
         WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        [],
        |row| describe(tx, row.get(0)?, row.get(1)?),
    )?;
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_waiting = |name: &str| waiting.iter().any(|table| table.name == name);
        let is_ready = |table: &SqlTable| !table.links.iter().any(|link| is_waiting(&link.parent));
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

fn names(tx: Tx, sql: &str, of: &str) -> Result<Vec<String>> {
    tx.all(sql, [of], |row| Ok(row.get(0)?))
}

pub fn columns(tx: Tx, table: &str) -> Result<Vec<String>> {
    names(tx, "SELECT name FROM pragma_table_info(?1)", table)
}

fn describe(tx: Tx, name: String, never_reuses_numbers: bool) -> Result<SqlTable> {
    let key = tx.all(
        "SELECT cid FROM pragma_table_info(?1) WHERE pk ORDER BY pk",
        [&name],
        |row| Ok(row.get(0)?),
    )?;
    let links = tx.all(
        "SELECT cid, \"table\", on_delete = 'SET NULL' \
         FROM pragma_foreign_key_list(?1) JOIN pragma_table_info(?1) ON name = \"from\"",
        [&name],
        |row| {
            Ok(Link {
                column: row.get(0)?,
                parent: row.get(1)?,
                is_optional: row.get(2)?,
            })
        },
    )?;
    let mut indexes = Vec::new();
    let sql = "SELECT name FROM pragma_index_list(?1) WHERE origin != 'pk'";
    for index in names(tx, sql, &name)? {
        let sql = "SELECT name FROM pragma_index_xinfo(?1) WHERE name IS NOT NULL";
        let held = names(tx, sql, &index)?;
        indexes.push((index, held));
    }
    Ok(SqlTable {
        columns: columns(tx, &name)?,
        name,
        key,
        links,
        never_reuses_numbers,
        indexes,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_has_a_shape_that_restore_can_carry_between_files() {
        let tables = tables(format::CURRENT).unwrap();
        for (place, table) in tables.iter().enumerate() {
            let name = &table.name;
            assert!(!table.key.is_empty(), "{name} needs a primary key");
            if let Some(id) = table.column("id") {
                assert!(table.identity().is_some(), "{name} needs a uid");
                assert_eq!(table.key, [id], "{name}'s key must be its id");
            }
            for link in &table.links {
                let parent = tables[..place].iter().find(|it| it.name == link.parent);
                assert!(
                    parent.is_some_and(|parent| parent.identity().is_some()),
                    "{name} may only refer to the id of a table that has a uid, and not in a circle"
                );
            }
        }
    }
}

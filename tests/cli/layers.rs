//! The code keeps to the table of layers in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::docs::in_repository;

/// A module at the top of `src/`, and the others that it may use.
struct Layer {
    name: String,
    may_use: Vec<String>,
}

/// The names in backquotes, without a folder's slash.
fn modules_in(cell: &str) -> Vec<String> {
    let names = cell.split('`').skip(1).step_by(2);
    names.map(|name| name.trim_end_matches('/').to_owned()).collect()
}

/// In the order of the table.
fn layers() -> Vec<Layer> {
    let page = fs::read_to_string(in_repository("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| In `src/` |"));
    let rows = table.take_while(|line| line.starts_with('|')).skip(2);
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').collect()).collect();

    let leaves = modules_in(rows[0][1]);
    let mut layers = Vec::new();
    for (place, leaf) in leaves.iter().enumerate() {
        layers.push(Layer { name: leaf.clone(), may_use: leaves[..place].to_vec() });
    }
    for cells in &rows[1..] {
        let may_use = [leaves.clone(), modules_in(cells[3])].concat();
        layers.push(Layer { name: modules_in(cells[1]).remove(0), may_use });
    }
    layers
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else if path.extension() == Some("rs".as_ref()) {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

/// Each file of `src/` but `main.rs`, with the module at the top that it belongs to.
fn sources() -> Vec<(String, PathBuf)> {
    let root = in_repository("src");
    let mut sources = Vec::new();
    for file in rust_files(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs").to_owned();
        if module != "main" {
            sources.push((module, file));
        }
    }
    sources
}

/// The first name of each path that starts with `crate::`.
fn modules_used(code: &str) -> BTreeSet<String> {
    let first_name = |path: &str| -> String {
        path.trim()
            .chars()
            .take_while(|letter| letter.is_alphanumeric() || *letter == '_')
            .collect()
    };
    let mut used = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        match path.strip_prefix('{') {
            Some(list) => used.extend(list.split('}').next().unwrap().split(',').map(first_name)),
            None => used.extend([first_name(path)]),
        }
    }
    used
}

#[test]
fn the_table_has_every_module_and_no_circle() {
    let mut above = BTreeSet::new();
    for layer in layers() {
        for used in &layer.may_use {
            assert!(above.contains(used), "{} uses {used}, which is not above it", layer.name);
        }
        above.insert(layer.name);
    }
    assert_eq!(above, sources().into_iter().map(|(module, _)| module).collect());
}

#[test]
fn each_module_uses_only_what_its_row_names() {
    let layers = layers();
    let mut faults = Vec::new();
    for (module, file) in sources() {
        let layer = layers.iter().find(|layer| layer.name == module).unwrap();
        for used in modules_used(&fs::read_to_string(&file).unwrap()) {
            if used != module && !layer.may_use.contains(&used) {
                faults.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The files of `store/` whose names a file imports, however it spells their paths.
fn store_files_used(file: &Path) -> BTreeSet<PathBuf> {
    let store = in_repository("src/store");
    let folder = file.parent().unwrap();
    let parent = if file.ends_with("mod.rs") { folder.parent().unwrap() } else { folder };
    let code = fs::read_to_string(file).unwrap();
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();

    let mut used = BTreeSet::new();
    for import in code.split("use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let (mut place, path) = match import.split_once("::") {
            Some(("crate", path)) if path.starts_with("store") => (in_repository("src"), path),
            Some(("super", path)) => (parent.to_owned(), path),
            Some((first, _)) if folder.join(first).with_extension("rs").exists() => {
                (folder.to_owned(), import)
            }
            _ => continue,
        };
        // Each name is looked for in the innermost folder so far, which covers a list in braces.
        let mut files = Vec::new();
        for name in path.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            if !name.is_empty() && place.join(name).is_dir() {
                place.push(name);
            } else if !name.is_empty() && place.join(name).with_extension("rs").exists() {
                files.push(place.join(name).with_extension("rs"));
            }
        }
        if files.is_empty() {
            files.push(place.join("mod.rs"));
        }
        used.extend(files.into_iter().filter(|used| used.starts_with(&store)));
    }
    used
}

#[test]
fn no_files_of_the_store_import_each_other_in_a_circle() {
    let files = rust_files(&in_repository("src/store"));
    let mut left: Vec<_> = files.iter().map(|file| (file, store_files_used(file))).collect();
    let rows = in_repository("src/store/facts/rows.rs");
    assert!(store_files_used(&rows).contains(&in_repository("src/store/tx.rs")));

    // Take away each file that uses none of those that are left.
    loop {
        let names: BTreeSet<PathBuf> = left.iter().map(|(file, _)| file.to_path_buf()).collect();
        left.retain(|(_, used)| !used.is_disjoint(&names));
        if left.len() == names.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these are in a circle, or use one: {left:#?}");
}

#[test]
fn a_module_is_found_however_it_is_imported() {
    let code =
        "use crate::{names, text};\nuse crate::store::{Tx, Uid};\nfn f() { crate::ui::ask() }";
    assert_eq!(modules_used(code), ["names", "store", "text", "ui"].map(String::from).into());
}

#[test]
fn only_the_terminal_keeps_global_state() {
    let terminal = in_repository("src/cli/terminal");
    let can_change = |line: &str| {
        ["Cell<", "Mutex<", "RwLock<", "Atomic"].iter().any(|kind| line.contains(kind))
    };
    for (_, file) in sources().into_iter().filter(|(_, file)| !file.starts_with(&terminal)) {
        for line in fs::read_to_string(&file).unwrap().lines() {
            let is_static = line.split_whitespace().any(|word| word == "static");
            let is_state = line.contains("thread_local!") || (is_static && can_change(line));
            assert!(!is_state, "{}: {line}", file.display());
        }
    }
}

//! Children who share a name.

use std::collections::{HashMap, HashSet};

use super::ListedCamper;
use crate::error::Result;
use crate::names;

/// Gives children who share a name their group in brackets, and a number if they share that too.
pub fn tell_apart(children: &mut [ListedCamper]) -> Result<()> {
    let keys = |child: &ListedCamper| {
        (
            names::key(child.name.as_str()),
            child.group.as_deref().map(names::key),
        )
    };
    let mut by_name: HashMap<String, usize> = HashMap::new();
    let mut by_name_and_group = HashMap::new();
    for child in children.iter() {
        *by_name.entry(keys(child).0).or_default() += 1;
        by_name_and_group.entry(keys(child)).or_insert((0, 0)).0 += 1;
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    for child in children
        .iter_mut()
        .filter(|child| by_name[&keys(child).0] > 1)
    {
        let (twins, numbered) = by_name_and_group.entry(keys(child)).or_default();
        let mut needs_a_number = *twins > 1 || child.group.is_none();
        let name = loop {
            *numbered += usize::from(needs_a_number);
            let name = child
                .name
                .labelled(child.group.as_deref(), needs_a_number.then_some(*numbered))
                .map_err(|error| {
                    error.hint(format!(
                        "Two children are called {}. Tell them apart in the file.",
                        child.name
                    ))
                })?;
            if taken.insert(names::key(name.as_str())) {
                break name;
            }
            needs_a_number = true;
        };
        child.shared_name = Some(std::mem::replace(&mut child.name, name));
    }
    Ok(())
}

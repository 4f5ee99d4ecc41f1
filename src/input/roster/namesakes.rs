//! Children who share a name.

use std::collections::{HashMap, HashSet};

use super::ListedCamper;
use crate::names;

/// Gives children who share a name their group in brackets, and a number if they share that too.
pub fn tell_apart(children: &mut [ListedCamper]) {
    let keys = |child: &ListedCamper| {
        (
            names::key(child.name.as_str()),
            child.group.as_deref().map(names::key),
        )
    };
    let mut by_name: HashMap<String, usize> = HashMap::new();
    let mut by_name_and_group: HashMap<_, usize> = HashMap::new();
    for child in children.iter() {
        *by_name.entry(keys(child).0).or_default() += 1;
        *by_name_and_group.entry(keys(child)).or_default() += 1;
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    let mut labels = HashMap::new();
    for child in children
        .iter_mut()
        .filter(|child| by_name[&keys(child).0] > 1)
    {
        let shares_group = by_name_and_group[&keys(child)] > 1 || child.group.is_none();
        let labelled = || child.name.labelled(child.group.as_deref(), shares_group);
        let spelling = (child.name.to_string(), keys(child).1);
        let labels = labels.entry(spelling).or_insert_with(labelled);
        let free = labels.find(|name| taken.insert(names::key(name.as_str())));
        child.shared_name = free.map(|name| std::mem::replace(&mut child.name, name));
    }
}

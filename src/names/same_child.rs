//! Whether two entries, in two files or in a file and a list, are one child.

use super::finding::{Named, Reach, on_roster};
use super::spelling::{are_other_groups, is_one_word, key, loose, unlabeled};

/// What is known of a child, apart from any id.
#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub name: &'a str,
    pub nickname: Option<&'a str>,
    pub group: Option<&'a str>,
    pub has_gone_home: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SameChild {
    Same,
    Different,
    /// Only the counselor can say. Until then they stay two.
    Ask,
}

impl Named for Identity<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn nickname(&self) -> Option<&str> {
        self.nickname
    }
}

impl Identity<'_> {
    /// Whether this name could be a way of writing the other's: Ana for Ana Silva.
    pub fn could_mean(self, other: Identity) -> bool {
        !on_roster(&loose(unlabeled(self.name)), &[other], Reach::Everyday).is_empty()
    }
}

pub fn same_child(one: Identity, other: Identity) -> SameChild {
    let bare = [one, other].map(|child| unlabeled(child.name));
    let in_other_groups = are_other_groups(one.group, other.group);
    // A first name alone is another child's in another group, and may be in another week.
    if is_one_word(one.name) && loose(bare[0]) == loose(bare[1]) {
        if in_other_groups && !one.has_gone_home && !other.has_gone_home {
            return SameChild::Different;
        }
        if in_other_groups || one.has_gone_home != other.has_gone_home {
            return SameChild::Ask;
        }
    }
    // Emma of the Bears may be Emma (Bears) in one file.
    let differ_by_a_label = key(bare[0]) == key(bare[1])
        && (bare[0] == one.name || bare[1] == other.name)
        && one.group.map(key) == other.group.map(key);
    if key(one.name) == key(other.name) || differ_by_a_label {
        SameChild::Same
    } else if one.could_mean(other) || other.could_mean(one) {
        SameChild::Ask
    } else {
        SameChild::Different
    }
}

#[cfg(test)]
mod tests {
    use super::SameChild::*;
    use super::*;

    /// "Emma/Otters/gone".
    fn child(written: &str) -> Identity<'_> {
        let mut parts = written.split('/');
        Identity {
            name: parts.next().unwrap(),
            nickname: None,
            group: parts.next(),
            has_gone_home: parts.next().is_some(),
        }
    }

    #[test]
    fn a_first_name_needs_its_group_and_a_longer_name_does_not() {
        for (one, other, expected) in [
            ("Emma/Otters", "emma", Same),
            ("Emma/Otters", "Emma/Bears", Different),
            ("Emma/Otters", "Emma/Otters/gone", Ask),
            ("Emma/Bears", "Emma (Bears)/Bears", Same),
            ("Emma (Bears 1)/Bears", "Emma (Bears 2)/Bears", Ask),
            ("Emma Tan/Otters/gone", "Emma Tan/Bears", Same),
            ("Emma", "Emma Tan", Ask),
            ("José Ruiz", "Jose Ruiz", Ask),
            ("Emma Lee", "Emma Tan", Different),
        ] {
            assert_eq!(same_child(child(one), child(other)), expected, "{one}");
            assert_eq!(same_child(child(other), child(one)), expected, "{other}");
        }
    }
}

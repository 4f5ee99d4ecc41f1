use super::camp::*;

#[test]
fn medals_count_for_the_group_at_the_time_and_a_groups_own_for_it_alone() {
    let mut camp = Camp::of(PIG, league(1), 5);
    let cabins = ["Otters", "Foxes", "foxes", "Bears", "Wrens"];
    for (entrant, cabin) in camp.contest(0).entrants.iter_mut().zip(cabins) {
        entrant.group = Some(Group::new(cabin));
    }
    camp.deal("ABCDE", "");
    camp.finish(1, &[1, 2, 2, 4, 5]);
    let medals = vec![
        (Medal::Gold, Winner::Group(Group::new("Bears"))),
        (Medal::Bronze, Winner::Entrant(EntrantId(0), Some(Group::new("Bears")))),
    ];
    camp.events.push(Event {
        name: "Sack race".to_owned(),
        kind: EventKind::Award(Award::new(medals).unwrap()),
    });
    assert_eq!(award_to_replace(&camp.events, "sack race"), Ok(Some(1)));

    let standings = standings(&camp.events);
    let row = |rank: usize, name: &str, tally: Tally| {
        format!("{rank} {name} {}{}{}", tally.gold, tally.silver, tally.bronze)
    };
    let groups = standings.groups.iter();
    let groups: Vec<_> =
        groups.map(|standing| row(standing.rank, standing.group.name(), standing.tally)).collect();
    assert_eq!(groups, ["1 Bears 101", "2 Otters 100", "3 Foxes 020", "4 Wrens 000"]);
    let campers = standings.campers.iter();
    let campers: Vec<_> = campers
        .map(|standing| row(standing.rank, &letters([standing.child]), standing.tally))
        .collect();
    assert_eq!(campers, ["1 A 101", "2 B 010", "2 C 010", "4 D 000", "4 E 000"]);
}

#[test]
fn an_award_needs_a_gold_and_names_nobody_twice() {
    let ana = |medal| (medal, Winner::Entrant(EntrantId(0), None));
    assert!(Award::new(vec![ana(Medal::Silver)]).is_err());
    assert!(Award::new(vec![ana(Medal::Gold), ana(Medal::Silver)]).is_err());
}

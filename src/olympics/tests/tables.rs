use std::collections::HashSet;

use super::camp::*;

fn deal(shape: Shape, count: usize, size: Option<usize>, seed: u64) -> Deal<usize> {
    let random = &mut Camp::new(seed).random;
    deal_tables((0..count).collect(), shape, size, random).unwrap()
}

fn sizes(shape: Shape, count: usize, size: Option<usize>) -> Vec<usize> {
    let tables = deal(shape, count, size, 0).tables;
    tables.iter().map(Vec::len).collect()
}

#[test]
fn everyone_is_seated_once_and_at_random() {
    let mut seated = deal(PIG, 13, None, 0).tables.concat();
    seated.sort();
    assert_eq!(seated, (0..13).collect::<Vec<_>>());
    let first_seat = |seed| deal(PIG, 6, None, seed).tables[0][0];
    assert_eq!((0..60).map(first_seat).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn the_size_is_a_wish_and_the_head_count_is_the_law() {
    assert_eq!(sizes(PIG, 9, Some(4)), [3, 3, 3]);
    assert_eq!(sizes(PIG, 5, Some(2)), [3, 2]);
    assert_eq!(sizes(GRID, 7, Some(2)), [4, 3]);
    assert_eq!(sizes(GRID, 5, Some(3)), [5]);
    assert_eq!(sizes(GRID, 12, Some(12)), [6, 6]);
    assert_eq!(sizes(SHADOW_TAG, 11, Some(3)), [6, 5]);
    assert_eq!(sizes(GRID, 2, None), [2]);
}

#[test]
fn each_game_has_its_size_and_no_table_outgrows_a_session() {
    assert_eq!(sizes(PIG, 12, None), [4, 4, 4]);
    assert_eq!(sizes(GRID, 11, None), [4, 4, 3]);
    assert_eq!(sizes(SHADOW_TAG, 200, None), [200]);
    assert_eq!(sizes(SHADOW_TAG, 201, None), [101, 100]);
    assert_eq!(sizes(PIG, 402, Some(1000)), [134, 134, 134]);
}

#[test]
fn curling_seats_two_or_pairs_and_an_odd_child_sits_out() {
    assert_eq!(sizes(CURLING, 5, None), [2, 2]);
    assert_eq!(sizes(CURLING, 6, Some(3)), [2, 2, 2]);
    assert_eq!(sizes(CURLING, 3, Some(4)), [2]);
    assert_eq!(sizes(CURLING, 9, Some(4)), [4, 4]);
    assert_eq!(sizes(CURLING, 10, Some(4)), [4, 4, 2]);
    assert_eq!(sizes(CURLING, 11, Some(4)), [4, 4, 2]);
    assert_eq!(deal(CURLING, 11, Some(4), 0).byes.len(), 1);
}

#[test]
fn a_table_needs_two() {
    let random = &mut Camp::new(0).random;
    assert!(deal_tables(vec![1], PIG, None, random).is_err());
    assert!(deal_tables(vec![1, 2, 3], PIG, Some(1), random).is_err());
}

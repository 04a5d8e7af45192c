//! Stable sorts that all share one copy of the standard library's.
//!
//! That is otherwise compiled again for each comparison, and the static site would download twenty copies.

use std::cmp::Ordering;

/// As [`slice::sort`].
pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

/// As [`slice::sort_by`].
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut places = sorted_places(items.len(), &|one, other| {
        compare(&items[one], &items[other])
    });
    for index in 0..items.len() {
        while places[index] != index {
            let place = places[index];
            items.swap(index, place);
            places.swap(index, place);
        }
    }
}

/// Where each of so many items belongs, given how any two compare by their indices.
#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&one, &other| compare(one, other));
    let mut places = vec![0; count];
    for (place, &index) in order.iter().enumerate() {
        places[index] = place;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn items_end_as_the_standard_sort_leaves_them_even_when_they_tie() {
        let mut dice = Dice::new(1);
        for count in 0..100 {
            let mut items: Vec<_> = (0..count).map(|index| (dice.below(7), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(roll, _)| roll);
            sort_by_key(&mut items, |&(roll, _)| roll);
            assert_eq!(items, expected);
        }
    }
}

//! Finds the smallest size that still fails.

/// Up to here every size is tried, since a larger one need not fail just because a smaller does.
const EXHAUSTIVE_UP_TO: u32 = 64;

/// The smallest size below `end` that fails, with its failure. Past [`EXHAUSTIVE_UP_TO`] it bisects.
pub(super) fn smallest_failure<T>(mut end: u32, at: impl Fn(u32) -> Option<T>) -> Option<(u32, T)> {
    let (mut untried, mut smallest) = (0, None);
    while untried < end {
        let size = match untried {
            ..=EXHAUSTIVE_UP_TO => untried,
            _ => untried.midpoint(end),
        };
        match at(size) {
            Some(failure) => (end, smallest) = (size, Some((size, failure))),
            None => untried = size + 1,
        }
    }
    smallest
}

#[test]
fn finds_a_lone_small_failure_and_the_start_of_large_ones() {
    let smallest = |fails: fn(u32) -> bool| smallest_failure(5000, |n| fails(n).then_some(n));
    assert_eq!(smallest(|_| true), Some((0, 0)));
    assert_eq!(smallest(|size| size == 7), Some((7, 7)));
    assert_eq!(smallest(|size| size >= 1234), Some((1234, 1234)));
    assert_eq!(smallest(|_| false), None);
}

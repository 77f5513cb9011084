//! Finds the smallest size that still fails.

/// Up to here every size is tried, since a larger one need not fail just because a smaller does.
const EXHAUSTIVE_UP_TO: u32 = 64;

/// The smallest failing size, with its failure. Past [`EXHAUSTIVE_UP_TO`] it bisects.
pub(super) fn smallest_failure<Failure>(
    size: u32,
    failure: Failure,
    failure_at: impl Fn(u32) -> Option<Failure>,
) -> (u32, Failure) {
    let (mut untried, mut smallest) = (0, (size, failure));
    while untried < smallest.0 {
        let candidate = if untried <= EXHAUSTIVE_UP_TO {
            untried
        } else {
            untried.midpoint(smallest.0)
        };
        match failure_at(candidate) {
            Some(failure) => smallest = (candidate, failure),
            None => untried = candidate + 1,
        }
    }
    smallest
}

#[test]
fn finds_a_lone_small_failure_and_the_start_of_large_ones() {
    let smallest =
        |fails: fn(u32) -> bool| smallest_failure(5000, 5000, |size| fails(size).then_some(size));
    assert_eq!(smallest(|_| true), (0, 0));
    assert_eq!(smallest(|size| size == 7), (7, 7));
    assert_eq!(smallest(|size| size >= 1234), (1234, 1234));
    assert_eq!(smallest(|_| false), (5000, 5000));
}

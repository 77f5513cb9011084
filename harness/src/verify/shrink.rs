//! Finds the smallest size that still fails.

use anyhow::Result;

/// Up to here every size is tried, since a larger one need not fail just because a smaller does.
const EXHAUSTIVE_UP_TO: u32 = 64;

/// The smallest failing size, with its failure. Past [`EXHAUSTIVE_UP_TO`] it bisects.
pub(super) fn smallest_failure<Failure>(
    size: u32,
    failure: Failure,
    failure_at: impl Fn(u32) -> Result<Option<Failure>>,
) -> Result<(u32, Failure)> {
    let (mut passing, mut smallest) = (0, (size, failure));
    while passing + 1 < smallest.0 {
        let candidate = if passing < EXHAUSTIVE_UP_TO {
            passing + 1
        } else {
            passing.midpoint(smallest.0)
        };
        match failure_at(candidate)? {
            Some(failure) => smallest = (candidate, failure),
            None => passing = candidate,
        }
    }
    Ok(smallest)
}

#[test]
fn finds_a_lone_small_failure_and_the_start_of_large_ones() {
    let smallest = |fails: fn(u32) -> bool| {
        smallest_failure(5000, 5000, |size| Ok(fails(size).then_some(size))).unwrap()
    };
    assert_eq!(smallest(|size| size == 7), (7, 7));
    assert_eq!(smallest(|size| size >= 1234), (1234, 1234));
    assert_eq!(smallest(|_| false), (5000, 5000));
}

//! Live debug values over the course of a run, in constant memory.

const BUCKETS: usize = 96;

/// Keeps the highest and the last point of each stretch of steps, and doubles the stretches
/// whenever they run out.
pub(crate) struct Timeline {
    start: u64,
    steps_per_bucket: u64,
    buckets: [Option<Bucket>; BUCKETS],
}

#[derive(Clone, Copy)]
struct Bucket {
    highest: (u64, u64),
    last: (u64, u64),
}

impl Bucket {
    fn join(earlier: Option<Bucket>, later: Option<Bucket>) -> Option<Bucket> {
        match (earlier, later) {
            (Some(earlier), Some(later)) if earlier.highest.1 >= later.highest.1 => Some(Bucket {
                highest: earlier.highest,
                ..later
            }),
            _ => later.or(earlier),
        }
    }
}

impl Timeline {
    pub fn starting_at(live: u64) -> Self {
        Timeline {
            start: live,
            steps_per_bucket: 1,
            buckets: [None; BUCKETS],
        }
    }

    pub fn note(&mut self, step: u64, live: u64) {
        while step / self.steps_per_bucket >= BUCKETS as u64 {
            let old = self.buckets;
            self.buckets =
                std::array::from_fn(|index| Bucket::join(*old.get(2 * index)?, old[2 * index + 1]));
            self.steps_per_bucket *= 2;
        }
        let bucket = &mut self.buckets[(step / self.steps_per_bucket) as usize];
        *bucket = Bucket::join(
            *bucket,
            Some(Bucket {
                highest: (step, live),
                last: (step, live),
            }),
        );
    }

    pub fn into_points(self) -> Vec<(u64, u64)> {
        let mut points = vec![(0, self.start)];
        points.extend(
            self.buckets
                .into_iter()
                .flatten()
                .flat_map(|bucket| [bucket.highest, bucket.last]),
        );
        points.dedup();
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_one_step_spike_survives_a_million_steps() {
        let mut timeline = Timeline::starting_at(5);
        for step in 1..=1_000_000 {
            timeline.note(step, if step == 4321 { 900 } else { 7 });
        }
        let points = timeline.into_points();
        assert!(points.len() <= 2 * BUCKETS + 1);
        assert!(points.contains(&(4321, 900)));
        assert_eq!(
            (points[0], points[points.len() - 1]),
            ((0, 5), (1_000_000, 7))
        );
    }
}

//! Smaller families, for reducing a finding.

use std::collections::HashSet;
use std::iter::successors;

use super::part::{Operand, Part, Repeat};
use super::{Family, NARROW_PIECES};

const FLAG_WEIGHT: u32 = 3;

impl Family {
    /// How complicated it is. A piece counts for more than an operand or a way to repeat.
    pub fn weight(&self) -> u32 {
        self.parts.iter().map(weight).sum::<u32>() + FLAG_WEIGHT * self.flags.len() as u32
    }

    /// The families that one cut makes of it, lightest first. Each is lighter than this one, and
    /// has a template or flags of its own.
    pub fn simplifications(&self) -> Vec<Family> {
        let mut cuts = Vec::new();
        for (at, part) in self.parts.iter().enumerate() {
            cuts.push(self.edited(|parts| *parts = vec![part.clone()]));
            cuts.push(self.edited(|parts| _ = parts.remove(at)));
            for simpler in simpler_parts(part) {
                cuts.push(self.edited(|parts| parts[at] = simpler));
            }
        }
        for at in 0..self.flags.len() {
            let mut cut = self.clone();
            cut.flags.remove(at);
            cuts.push(Some(cut));
        }
        let mut cuts: Vec<Family> = cuts.into_iter().flatten().collect();
        cuts.sort_by_key(Family::weight);
        let mut seen = HashSet::from([self.identity()]);
        cuts.retain(|cut| seen.insert(cut.identity()));
        cuts
    }
}

fn weight(part: &Part) -> u32 {
    let operand = |operand| u32::from(operand != Operand::Input);
    let pieces: u32 = part
        .pieces
        .iter()
        .map(|piece| 4 + operand(piece.operand))
        .sum();
    2 * simpler_repeats(part.repeat).count() as u32 + operand(part.operand) + pieces
}

fn simpler_repeats(repeat: Repeat) -> impl Iterator<Item = Repeat> {
    successors(repeat.simpler(), |repeat| repeat.simpler())
}

fn simpler_parts(part: &Part) -> Vec<Part> {
    let with = |edit: &dyn Fn(&mut Part)| {
        let mut part = part.clone();
        edit(&mut part);
        part
    };
    let mut parts = vec![with(&|part| part.operand = Operand::Input)];
    parts.extend(simpler_repeats(part.repeat).map(|repeat| with(&|part| part.repeat = repeat)));
    // A wide part loses a half or a quarter at a time, which finds a pair in a few dozen tries.
    let count = part.pieces.len();
    for length in [2, 4]
        .map(|share| count.div_ceil(share))
        .into_iter()
        .filter(|_| count > NARROW_PIECES)
    {
        let starts = (0..count).step_by(length);
        parts.extend(
            starts.map(|at| with(&|part| _ = part.pieces.drain(at..count.min(at + length)))),
        );
    }
    if count > 2 * NARROW_PIECES {
        return parts;
    }
    for (index, &piece) in part.pieces.iter().enumerate() {
        parts.push(with(&|part| part.pieces = vec![piece]));
        parts.push(with(&|part| _ = part.pieces.remove(index)));
        parts.push(with(&|part| part.pieces[index].operand = Operand::Input));
    }
    parts
}

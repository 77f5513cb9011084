//! A set of integers as one interval that may wrap around, so that `x != 4` is `5..=3`.

use dbgstress_ir::internal::{BinaryOp, CastOp, Flags, Predicate, binary, cast, mask};

/// `low`, and the `span` numbers after it, modulo 2^`width`. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    low: u64,
    span: u64,
    width: u8,
}

impl Range {
    pub fn full(width: u8) -> Self {
        Range {
            low: 0,
            span: mask(width),
            width,
        }
    }

    pub fn single(bits: u64, width: u8) -> Self {
        Range {
            low: bits,
            span: 0,
            width,
        }
    }

    fn between(low: u64, high: u64, width: u8) -> Self {
        Range {
            low: low & mask(width),
            span: high.wrapping_sub(low) & mask(width),
            width,
        }
    }

    /// The numbers `x` for which `x predicate bound` holds, if there are any.
    pub fn satisfying(predicate: Predicate, bound: u64, width: u8) -> Option<Self> {
        use Predicate::*;
        let least = if matches!(predicate, Slt | Sle | Sgt | Sge) {
            1 << (width - 1)
        } else {
            0u64
        };
        match predicate {
            Eq => Some(Range::single(bound, width)),
            Ule | Sle => Some(Range::between(least, bound, width)),
            Uge | Sge => Some(Range::between(bound, least.wrapping_sub(1), width)),
            Ne | Ult | Slt | Ugt | Sgt => {
                Range::satisfying(predicate.inverse(), bound, width)?.complement()
            }
        }
    }

    pub fn is_full(self) -> bool {
        self.span == mask(self.width)
    }

    pub fn as_single(self) -> Option<u64> {
        (self.span == 0).then_some(self.low)
    }

    fn high(self) -> u64 {
        self.low.wrapping_add(self.span) & mask(self.width)
    }

    fn complement(self) -> Option<Self> {
        (!self.is_full()).then(|| {
            Range::between(
                self.high().wrapping_add(1),
                self.low.wrapping_sub(1),
                self.width,
            )
        })
    }

    fn unsigned_bounds(self) -> (u64, u64) {
        if self.low <= self.high() {
            (self.low, self.high())
        } else {
            (0, mask(self.width))
        }
    }

    /// Where `other` starts and ends, counting from this range's start and without wrapping.
    fn offsets_of(self, other: Range) -> (u128, u128) {
        let start = u128::from(other.low.wrapping_sub(self.low) & mask(self.width));
        (start, start + u128::from(other.span))
    }

    /// A range with all the numbers in both, if there are any. Where those form two intervals,
    /// it is the smaller of the two ranges.
    pub fn intersect(self, other: Range) -> Option<Range> {
        if self.is_full() || other.is_full() {
            return Some(if self.is_full() { other } else { self });
        }
        let (start, end) = self.offsets_of(other);
        let (span, modulus) = (u128::from(self.span), 1u128 << self.width);
        let piece = |from: u128, to: u128| {
            Range::between(
                self.low.wrapping_add(from as u64),
                self.low.wrapping_add(to.min(span) as u64),
                self.width,
            )
        };
        match (start <= span, end >= modulus) {
            (true, true) => Some(if self.span < other.span { self } else { other }),
            (true, false) => Some(piece(start, end)),
            (false, true) => Some(piece(0, end - modulus)),
            (false, false) => None,
        }
    }

    /// The smallest range with the numbers of both.
    pub fn union(self, other: Range) -> Range {
        let starting_with = |first: Range, second: Range| {
            let span = first
                .offsets_of(second)
                .1
                .max(first.span.into())
                .min(mask(first.width).into());
            Range {
                span: span as u64,
                ..first
            }
        };
        std::cmp::min_by_key(
            starting_with(self, other),
            starting_with(other, self),
            |range| range.span,
        )
    }

    pub fn shifted_by(self, addend: u64) -> Range {
        Range {
            low: self.low.wrapping_add(addend) & mask(self.width),
            ..self
        }
    }

    /// The outcome of `self predicate other`, as a range of one bit.
    pub fn compare(self, predicate: Predicate, other: Range) -> Range {
        let (range, predicate, bound) = match (self.as_single(), other.as_single()) {
            (_, Some(bound)) => (self, predicate, bound),
            (Some(bound), _) => (other, predicate.swapped(), bound),
            _ => return Range::full(1),
        };
        let can_hold = |predicate| {
            Range::satisfying(predicate, bound, self.width)
                .and_then(|region| region.intersect(range))
                .is_some()
        };
        Range::between(
            (!can_hold(predicate.inverse())).into(),
            can_hold(predicate).into(),
            1,
        )
    }

    pub fn binary(self, op: BinaryOp, other: Range) -> Range {
        let width = self.width;
        if let (Some(left), Some(right)) = (self.as_single(), other.as_single()) {
            return binary(op, Flags::empty(), width, left, right)
                .map_or(Range::full(width), |bits| Range::single(bits, width));
        }
        let ((least, most), (other_least, other_most)) =
            (self.unsigned_bounds(), other.unsigned_bounds());
        match (op, other.as_single()) {
            (BinaryOp::Add, Some(addend)) => self.shifted_by(addend),
            (BinaryOp::Sub, Some(subtrahend)) => self.shifted_by(subtrahend.wrapping_neg()),
            (BinaryOp::LShr, Some(shift)) if shift < width.into() => {
                Range::between(least >> shift, most >> shift, width)
            }
            (BinaryOp::UDiv, Some(divisor @ 1..)) => {
                Range::between(least / divisor, most / divisor, width)
            }
            (BinaryOp::URem, Some(divisor @ 1..)) => {
                Range::between(0, most.min(divisor - 1), width)
            }
            (BinaryOp::And, _) => Range::between(0, most.min(other_most), width),
            (BinaryOp::Or, _) => Range::between(
                least.max(other_least),
                u64::MAX >> (most | other_most).leading_zeros(),
                width,
            ),
            _ => Range::full(width),
        }
    }

    pub fn cast(self, op: CastOp, width: u8) -> Range {
        let (least, most) = self.unsigned_bounds();
        match (op, self.as_single()) {
            (_, Some(bits)) => cast(op, Flags::empty(), self.width, width, bits)
                .map_or(Range::full(width), |bits| Range::single(bits, width)),
            (CastOp::Trunc, _) if self.span < mask(width) => {
                Range::between(self.low, self.high(), width)
            }
            (CastOp::ZExt, _) => Range::between(least, most, width),
            _ => Range::full(width),
        }
    }
}

#[cfg(test)]
mod tests {
    use dbgstress_ir::internal::compare;

    use super::*;

    const WIDTH: u8 = 3;

    fn members(range: Range) -> Vec<u64> {
        (0..=range.span)
            .map(|offset| (range.low + offset) & mask(range.width))
            .collect()
    }

    fn all_pairs() -> impl Iterator<Item = (Range, Range)> {
        let all = || {
            (0..8).flat_map(|low| {
                (0..8).map(move |span| Range {
                    low,
                    span,
                    width: WIDTH,
                })
            })
        };
        all().flat_map(move |a| all().map(move |b| (a, b)))
    }

    #[test]
    fn set_operations_lose_no_member() {
        for (a, b) in all_pairs() {
            let common: Vec<u64> = members(a)
                .into_iter()
                .filter(|x| members(b).contains(x))
                .collect();
            assert_eq!(a.intersect(b).is_none(), common.is_empty(), "{a:?} {b:?}");
            assert!(
                common
                    .iter()
                    .all(|x| members(a.intersect(b).unwrap()).contains(x)),
                "{a:?} {b:?}"
            );
            assert!(
                members(a)
                    .iter()
                    .chain(&members(b))
                    .all(|x| members(a.union(b)).contains(x)),
                "{a:?} {b:?}"
            );
        }
    }

    #[test]
    fn arithmetic_covers_every_concrete_result() {
        use {BinaryOp::*, Predicate::*};
        for (a, b) in all_pairs() {
            for (x, y) in members(a)
                .into_iter()
                .flat_map(|x| members(b).into_iter().map(move |y| (x, y)))
            {
                for op in [Add, Sub, Mul, UDiv, URem, LShr, And, Or, Xor] {
                    let result = binary(op, Flags::empty(), WIDTH, x, y);
                    assert!(
                        result.is_err() || members(a.binary(op, b)).contains(&result.unwrap()),
                        "{a:?} {op:?} {b:?}"
                    );
                }
                for predicate in [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge] {
                    assert!(
                        members(a.compare(predicate, b))
                            .contains(&compare(predicate, WIDTH, x, y).into())
                    );
                }
                for (op, width) in [(CastOp::Trunc, 2), (CastOp::ZExt, 5), (CastOp::SExt, 5)] {
                    assert!(
                        members(a.cast(op, width))
                            .contains(&cast(op, Flags::empty(), WIDTH, width, x).unwrap())
                    );
                }
            }
        }
    }

    #[test]
    fn an_inequality_decides_the_same_comparison() {
        let not_four = Range::satisfying(Predicate::Ne, 4, 64).unwrap();
        assert_eq!(
            not_four
                .compare(Predicate::Eq, Range::single(4, 64))
                .as_single(),
            Some(0)
        );
        assert_eq!(
            not_four
                .compare(Predicate::Eq, Range::single(5, 64))
                .as_single(),
            None
        );
    }
}

//! LLVM's integer operations on up to 64 bits, for the interpreter and for constant folding.

use crate::instruction::{BinaryOp, CastOp, Flags, Predicate};

/// Why an operation gave no integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoResult {
    /// A flag's promise was broken, or a shift was too wide.
    Poison,
    /// Division by zero, or signed division that overflows.
    UndefinedBehaviour,
    /// Not an operation on integers.
    NotInteger,
}

/// All ones in `width` bits.
pub fn mask(width: u8) -> u64 {
    u64::MAX >> (64 - width)
}

/// `bits` read as a signed number of `width` bits.
pub fn signed(bits: u64, width: u8) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// `left op right`.
pub fn binary(
    op: BinaryOp,
    flags: Flags,
    width: u8,
    left: u64,
    right: u64,
) -> Result<u64, NoResult> {
    use BinaryOp::*;
    let (a, b) = (u128::from(left), u128::from(right));
    let (signed_a, signed_b) = (
        i128::from(signed(left, width)),
        i128::from(signed(right, width)),
    );
    let wrapping = |unsigned: u128, exact: i128| {
        let bits = unsigned as u64 & mask(width);
        let broken = flags.contains(Flags::NUW) && u128::from(bits) != unsigned
            || flags.contains(Flags::NSW) && i128::from(signed(bits, width)) != exact;
        (bits, broken)
    };
    let inexact = |remainder: bool| flags.contains(Flags::EXACT) && remainder;
    let overflows = signed_b == -1 && signed_a == -(1 << (width - 1));
    let (bits, poison) = match op {
        FAdd | FSub | FMul | FDiv | FRem => return Err(NoResult::NotInteger),
        UDiv | URem | SDiv | SRem if right == 0 => return Err(NoResult::UndefinedBehaviour),
        SDiv | SRem if overflows => return Err(NoResult::UndefinedBehaviour),
        Shl | LShr | AShr if right >= u64::from(width) => return Err(NoResult::Poison),
        Add => wrapping(a + b, signed_a + signed_b),
        Sub => wrapping(a.wrapping_sub(b), signed_a - signed_b),
        Mul => wrapping(a * b, signed_a * signed_b),
        Shl => wrapping(a << right, signed_a << right),
        UDiv => (left / right, inexact(!left.is_multiple_of(right))),
        SDiv => (
            (signed_a / signed_b) as u64,
            inexact(signed_a % signed_b != 0),
        ),
        URem => (left % right, false),
        SRem => ((signed_a % signed_b) as u64, false),
        LShr => (left >> right, inexact(left >> right << right != left)),
        AShr => (
            (signed_a >> right) as u64,
            inexact(left >> right << right != left),
        ),
        And => (left & right, false),
        Or => (
            left | right,
            flags.contains(Flags::DISJOINT) && left & right != 0,
        ),
        Xor => (left ^ right, false),
    };
    if poison {
        Err(NoResult::Poison)
    } else {
        Ok(bits & mask(width))
    }
}

/// `bits` converted from `from` bits to `to` bits.
pub fn cast(op: CastOp, flags: Flags, from: u8, to: u8, bits: u64) -> Result<u64, NoResult> {
    let kept = bits & mask(to);
    let (result, poison) = match op {
        CastOp::Trunc => (
            kept,
            flags.contains(Flags::NUW) && kept != bits
                || flags.contains(Flags::NSW) && signed(kept, to) != signed(bits, from),
        ),
        CastOp::ZExt => (kept, flags.contains(Flags::NNEG) && signed(bits, from) < 0),
        CastOp::SExt => (signed(bits, from) as u64 & mask(to), false),
        _ => return Err(NoResult::NotInteger),
    };
    if poison {
        Err(NoResult::Poison)
    } else {
        Ok(result)
    }
}

/// Whether `left predicate right` holds.
pub fn compare(predicate: Predicate, width: u8, left: u64, right: u64) -> bool {
    let signed_order = signed(left, width).cmp(&signed(right, width));
    match predicate {
        Predicate::Eq => left == right,
        Predicate::Ne => left != right,
        Predicate::Ult => left < right,
        Predicate::Ule => left <= right,
        Predicate::Ugt => left > right,
        Predicate::Uge => left >= right,
        Predicate::Slt => signed_order.is_lt(),
        Predicate::Sle => signed_order.is_le(),
        Predicate::Sgt => signed_order.is_gt(),
        Predicate::Sge => signed_order.is_ge(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_flags_agree_with_rusts_checked_arithmetic_on_every_byte() {
        type Checked<T> = fn(T, T) -> Option<T>;
        let cases: [(BinaryOp, Checked<u8>, Checked<i8>); 3] = [
            (BinaryOp::Add, u8::checked_add, i8::checked_add),
            (BinaryOp::Sub, u8::checked_sub, i8::checked_sub),
            (BinaryOp::Mul, u8::checked_mul, i8::checked_mul),
        ];
        for (op, unsigned, signed) in cases {
            for (a, b) in (0..=255u8).flat_map(|a| (0..=255u8).map(move |b| (a, b))) {
                let ours = |flags| {
                    binary(op, flags, 8, a.into(), b.into())
                        .ok()
                        .map(|bits| bits as u8)
                };
                assert_eq!(ours(Flags::NUW), unsigned(a, b));
                assert_eq!(
                    ours(Flags::NSW),
                    signed(a as i8, b as i8).map(|bits| bits as u8)
                );
            }
        }
    }

    #[test]
    fn the_edges_of_division_and_shifting_give_no_number() {
        let plain = |op, a, b| binary(op, Flags::empty(), 64, a, b);
        assert_eq!(
            plain(BinaryOp::UDiv, 1, 0),
            Err(NoResult::UndefinedBehaviour)
        );
        assert_eq!(
            plain(BinaryOp::SRem, 1 << 63, u64::MAX),
            Err(NoResult::UndefinedBehaviour)
        );
        assert_eq!(plain(BinaryOp::Shl, 1, 64), Err(NoResult::Poison));
        assert_eq!(plain(BinaryOp::AShr, 1 << 63, 63), Ok(u64::MAX));
        assert_eq!(
            cast(CastOp::Trunc, Flags::NUW, 16, 8, 257),
            Err(NoResult::Poison)
        );
    }
}

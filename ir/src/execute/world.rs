//! Everything outside the function that is run, as a pure function of a seed.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::Bits;
use crate::arithmetic::mask;
use crate::context::{Context, Literal};
use crate::entities::Constant;
use crate::function::Function;
use crate::instruction::Op;

/// The source of arguments and answers. Run a function and its optimized form in the same one.
#[derive(Clone, Debug)]
pub struct World {
    pub(super) seed: u64,
    /// The constants that the function tests for, which uniform draws would never hit.
    landmarks: Vec<u64>,
}

impl World {
    /// A world whose values suit the comparisons and switches of `function`.
    pub fn new(context: &Context, function: &Function, seed: u64) -> Self {
        let mut landmarks = vec![0, 1];
        for block in function.blocks() {
            let compares = function
                .insts(block)
                .filter(|&inst| matches!(function[inst].op, Op::Compare(_)));
            let cases = function
                .succs(block)
                .iter()
                .filter_map(|&edge| function.case(edge));
            landmarks.extend(
                compares
                    .flat_map(|inst| function.operands(inst))
                    .chain(cases)
                    .filter_map(|value| context.bits(value)),
            );
        }
        World { seed, landmarks }
    }

    pub(super) fn digest(&self, key: impl Hash) -> u64 {
        // The table hash alone leaves patterns in the low bits, which decide branches here.
        let hash = FxBuildHasher.hash_one((self.seed, key));
        let product = u128::from(hash ^ hash >> 29) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }

    /// An arbitrary value that depends on `key` alone.
    pub(super) fn draw(&self, key: impl Hash, width: Option<u8>) -> u64 {
        let digest = self.digest(key);
        let landmark = self.landmarks[(digest >> 8) as usize % self.landmarks.len()];
        let bits = match digest % 8 {
            _ if width.is_none_or(|width| width == 1) => digest >> 3,
            0..=3 => landmark,
            4 => landmark.wrapping_add(1),
            5 => landmark.wrapping_sub(1),
            _ => digest.rotate_right(16),
        };
        bits & mask(width.unwrap_or(64))
    }

    pub(super) fn constant(&self, context: &Context, constant: Constant) -> Bits {
        match context.constant_data(constant) {
            (_, Literal::Bits(bits)) => Some(bits),
            (_, Literal::Undef | Literal::Poison) => None,
            (ty, Literal::Text(text)) => {
                Some(self.digest(&context.symbols[text]) & mask(context.width(ty).unwrap_or(64)))
            }
        }
    }
}

//! The two kinds of number that a count is made in, and what each costs.

use std::num::NonZeroU64;

use num_bigint::BigUint;

pub(super) trait Arithmetic {
    type Number: Clone + 'static;

    fn number(&self, value: u128) -> Self::Number;
    fn sum<'a>(&self, terms: impl Iterator<Item = &'a Self::Number>) -> Self::Number;
    fn dot(&self, left: &[Self::Number], right: &[Self::Number]) -> Self::Number;

    /// Roughly the operations that one term of a sum takes, for numbers of this size.
    fn sum_cost(bits: f64) -> f64;
    /// The same for one term of a dot product.
    fn dot_cost(bits: f64) -> f64;
}

pub(super) struct Exact;

impl Arithmetic for Exact {
    type Number = BigUint;

    fn number(&self, value: u128) -> BigUint {
        value.into()
    }

    fn sum<'a>(&self, terms: impl Iterator<Item = &'a BigUint>) -> BigUint {
        terms.sum()
    }

    fn dot(&self, left: &[BigUint], right: &[BigUint]) -> BigUint {
        left.iter().zip(right).map(|(a, b)| a * b).sum()
    }

    fn sum_cost(bits: f64) -> f64 {
        10.0 + bits / 64.0
    }

    /// Karatsuba's and Toom's methods multiply in about words^1.5 steps.
    fn dot_cost(bits: f64) -> f64 {
        30.0 + 10.0 * (bits / 64.0).powf(1.5)
    }
}

/// Works in 128 bits, so that any 64-bit modulus is safe.
pub(super) struct Modulo(pub(super) NonZeroU64);

impl Arithmetic for Modulo {
    type Number = u64;

    fn number(&self, value: u128) -> u64 {
        (value % u128::from(self.0.get())) as u64
    }

    fn sum<'a>(&self, terms: impl Iterator<Item = &'a u64>) -> u64 {
        self.number(terms.map(|&term| u128::from(term)).sum())
    }

    fn dot(&self, left: &[u64], right: &[u64]) -> u64 {
        // Division is slow, so the total is kept whole, as carries · 2^128 + low.
        let (mut carries, mut low) = (0u64, 0u128);
        for (&a, &b) in left.iter().zip(right) {
            let (sum, carry) = low.overflowing_add(u128::from(a) * u128::from(b));
            carries += u64::from(carry);
            low = sum;
        }
        let one_carry = u128::from(self.number(u128::MAX)) + 1;
        self.number(u128::from(carries) * one_carry + u128::from(self.number(low)))
    }

    fn sum_cost(_: f64) -> f64 {
        3.0
    }

    fn dot_cost(_: f64) -> f64 {
        2.0
    }
}

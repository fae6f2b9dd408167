//! Large numbers as people type them: `10_000`, `10,000`, `1e18`, `10^18`, `1e9+7` or `2**61 - 1`.

use std::num::NonZeroU64;

pub(super) fn positive(text: &str) -> Result<NonZeroU64, String> {
    value(&text.replace('_', "").replace("**", "^"))
        .and_then(|value| NonZeroU64::new(value.try_into().ok()?))
        .ok_or_else(|| {
            format!(
                "use a whole number from 1 to {}, such as 7, 10^18 or 1e9+7",
                u64::MAX
            )
        })
}

/// Wider than the result, so that `2^64-1` can be worked out.
fn value(text: &str) -> Option<u128> {
    term(text).or_else(|| match text.rsplit_once('+') {
        Some((first, more)) => term(first)?.checked_add(term(more)?),
        None => {
            let (first, less) = text.split_once('-')?;
            term(first)?.checked_sub(term(less)?)
        }
    })
}

fn term(text: &str) -> Option<u128> {
    let power = |base: u128, exponent: &str| base.checked_pow(exponent.trim().parse().ok()?);
    if let Some((base, exponent)) = text.split_once('^') {
        power(whole(base)?, exponent)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        whole(factor)?.checked_mul(power(10, exponent)?)
    } else {
        whole(text)
    }
}

/// A comma must set off thousands: `1,5` is not fifteen.
fn whole(text: &str) -> Option<u128> {
    let text = text.trim();
    let in_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(',', "").parse().ok().filter(|_| in_thousands)
}

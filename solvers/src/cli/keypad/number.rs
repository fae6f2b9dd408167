//! Large numbers as people type them: `10000`, `10_000`, `1e18` or `10^18`.

use std::num::NonZeroU64;

pub(super) fn positive(text: &str) -> Result<NonZeroU64, String> {
    value(&text.replace('_', ""))
        .and_then(NonZeroU64::new)
        .ok_or_else(|| {
            format!(
                "use a whole number from 1 to {}, such as 7, 10000 or 10^18",
                u64::MAX
            )
        })
}

fn value(text: &str) -> Option<u64> {
    let whole = |digits: &str| digits.parse::<u64>().ok();
    let power = |base: u64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
    if let Some((base, exponent)) = text.split_once('^') {
        power(whole(base)?, exponent)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        whole(factor)?.checked_mul(power(10, exponent)?)
    } else {
        whole(text)
    }
}

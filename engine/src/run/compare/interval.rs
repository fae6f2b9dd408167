//! A mean, and how far chance may have moved it: Student's 95% interval.
//!
//! It is taken over each game's difference between two bots. Both find a large building hard and a
//! small one easy, and in the difference that cancels out. So this interval is far narrower than
//! those of the two bots' own means.

/// A shorter streak of equal differences comes up by chance more than once in 20, as a streak of
/// heads or tails does.
const MIN_STREAK: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub games: u64,
    pub value: f64,
    /// Its lower and upper end. `None` if the games are too few to tell.
    pub interval: Option<[f64; 2]>,
}

impl Mean {
    /// `None` if there are no differences.
    pub fn of(differences: &[i64]) -> Option<Self> {
        let (&first, games) = (differences.first()?, differences.len());
        let value = differences.iter().sum::<i64>() as f64 / games as f64;
        let can_tell = games >= MIN_STREAK || differences.iter().any(|&other| other != first);
        let interval = can_tell.then(|| {
            let squares: f64 = differences
                .iter()
                .map(|&one| (one as f64 - value).powi(2))
                .sum();
            let standard_error = (squares / (games - 1) as f64 / games as f64).sqrt();
            let margin = students_t(games - 1) * standard_error;
            [value - margin, value + margin]
        });
        Some(Self {
            games: games as u64,
            value,
            interval,
        })
    }

    /// Whether the interval lies wholly on one side of zero.
    pub fn is_clear(&self) -> bool {
        self.interval
            .is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }
}

/// The half-width of a 95% interval in standard errors, to three decimals.
fn students_t(degrees_of_freedom: usize) -> f64 {
    const FEW: [f64; 9] = [
        12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262,
    ];
    FEW.get(degrees_of_freedom - 1).copied().unwrap_or_else(|| {
        // Fisher's series, which tends to the normal distribution's 1.96.
        let x = 1.0 / degrees_of_freedom as f64;
        1.959_964 + x * (2.372_3 + x * (2.822_5 + x * 2.555_8))
    })
}

#[cfg(test)]
mod tests;

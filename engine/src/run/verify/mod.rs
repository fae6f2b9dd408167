//! Looking for the games that a bot loses: a *survey* covers one building, a *hunt* many.

mod bombs;
mod budget;
mod building;
mod chance;
mod grade;
mod hunt;
mod loss;
mod map;
mod own_branch;
mod own_tree;
mod plan;
mod repeat;
mod report;
mod scheduler;
mod shares;
mod shrink;
mod survey;
mod tally;
mod test_result;
mod walk;

pub use building::{BuildingResult, LimitCheck};
pub use chance::Chance;
pub use grade::{Grade, Hunt, StageCount, Tower};
pub use loss::{Loss, LossKind, Overtime};
pub use map::{Cell, Map, Tried};
pub use plan::Stage;
pub(super) use plan::games_like_the_judges;
pub use report::{Conclusion, Findings, Target, VerifyReport};
pub use survey::Survey;
pub use tally::Tally;
pub use test_result::TestResult;

//! Looking for the games that a bot loses: a *survey* covers one building, a *hunt* many.

mod answers;
mod bombs;
mod budget;
mod building;
mod hunt;
mod loss;
mod own_branch;
mod own_tree;
mod plan;
mod shrink;
mod survey;
mod tally;
mod walk;

pub use answers::Inconsistency;
pub use budget::Budget;
pub use building::{BuildingResult, LimitCheck, verify_building};
pub use hunt::{Hunt, HuntOptions, LostVariant, StageCount, hunt};
pub use loss::{Loss, LossKind, Overtime};
pub use own_tree::{Subtree, SubtreeCount};
pub use plan::{Change, Stage, Variant};
pub use survey::Survey;
pub use tally::{Map, Tally};

//! Looking for the games that a bot loses: a *survey* covers one building, a *hunt* many.

mod bombs;
mod budget;
mod building;
mod grade;
mod hunt;
mod loss;
mod map;
mod maps;
mod own_branch;
mod own_tree;
mod plan;
mod repeat;
mod shares;
mod shrink;
mod survey;
mod tally;
mod variants;
mod walk;

pub use budget::Budget;
pub use building::{BuildingResult, LimitCheck, verify_building};
pub use grade::{BombsTried, Grade, Hunt, LostVariant, Share, StageCount, Tower};
pub use hunt::{HuntOptions, hunt};
pub use loss::{Loss, LossKind, Overtime};
pub use map::{Cell, Map, Tried};
pub use own_tree::{Subtree, SubtreeCount};
pub use plan::Stage;
pub use survey::Survey;
pub use tally::Tally;
pub use variants::{Change, Variant};

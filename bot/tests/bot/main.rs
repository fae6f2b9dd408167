//! The bot as its users see it: through `Search`, and as a program.

mod adversary;
mod child;
mod contradictions;
mod episode1;
mod episode2;
mod games;
mod minimax;
mod near_optimum;
mod position;
mod program;

//! Mazes made to order.
//!
//! Only whole numbers and seeded choices go into a search, and its budget is counted in tries, so
//! a seed gives the same mazes on every machine.

pub(crate) mod beam;
pub(crate) mod cost;
pub(crate) mod draft;
mod obstacle;
mod random;
mod request;
mod varied;

pub use random::Random;
pub use request::{Effort, Request};
pub(crate) use varied::varied;

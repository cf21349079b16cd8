//! Builds many versions of a source at once, and runs each on an input. This proves nothing.

mod bench;
mod schema;

pub(crate) use bench::{Bench, Seen, Version, Workshop};

//! The library, through its public interface.

#[allow(dead_code)]
#[path = "../fixtures/contestant.rs"]
mod contestant;
mod misreadings;
mod reading;
mod rules;
mod suite;
mod support;

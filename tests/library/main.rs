//! The library, through its public interface.

mod misreadings;
mod reading;
mod rules;
mod suite;
mod support;

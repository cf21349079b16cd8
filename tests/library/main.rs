//! The library, through its public interface.

mod misreadings;
mod reading;
mod rules;
mod support;

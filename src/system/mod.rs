//! Files, and processes that are limited and confined. It knows no programming language.

pub(crate) mod files;
pub(crate) mod os;
pub(crate) mod process;

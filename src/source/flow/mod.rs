//! Which statements write what, and which of them matter. It goes by names, and may err either way:
//! whatever rests on it is tried before it is shown.

mod live;
mod sweep;
mod writes;

pub(crate) use live::Wanted;
pub(crate) use sweep::Removal;
pub(crate) use writes::{Flow, Store};

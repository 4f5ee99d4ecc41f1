//! What a name may be, which child a typed one means, and what each child is called.

mod calling;
mod finding;
mod same_child;
mod spelling;

pub use calling::{called, marks};
pub use finding::{Named, Reach, close_to, on_roster, one_player, unclear};
pub use same_child::{Identity, SameChild, same_child};
pub use spelling::*;

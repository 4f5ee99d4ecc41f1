//! What a name may be, which child a typed one means, and what each child is called.

mod display_name;
mod finding;
mod same_child;
mod spelling;

pub use display_name::{called, marks};
pub use finding::{
    Named, Reach, close_to, did_you_mean, on_roster, one_player, search_keys, search_start,
    unclear, with_its_label, with_namesakes,
};
pub use same_child::{Identity, SameChild, same_child};
pub use spelling::*;

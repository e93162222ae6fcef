//! The small parts that several views are made of.

mod controls;
mod diff;
mod fold;
mod icon;
mod pager;
mod text;

pub use controls::{action, checkbox, code_to_copy, jump_button, jump_link, select, text_field};
pub use diff::diff;
pub use fold::{Fold, is_toggled, keyed, toggle};
pub use icon::{Icon, Tone, badge, icon};
pub use pager::Paging;
pub use text::{bullets, excerpt, heading, meter, note, rich};

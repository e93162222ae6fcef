//! The small parts that several views are made of.

mod controls;
mod diff;
mod effects;
mod extra;
mod fold;
mod icon;
mod menu;
mod pager;
mod server_name;
mod severity;
mod text;

pub use controls::{action, checkbox, code_to_copy, jump_button, jump_link, select, show_in_paste, text_field};
pub use diff::diff;
pub use effects::{effect_badges, effect_filter};
pub use extra::Extra;
pub use fold::{Fold, is_toggled, keyed, toggle};
pub use icon::{Icon, Tone, badge, icon};
pub use menu::{Menu, menu_entry};
pub use pager::Paging;
pub use server_name::{name_field, server_name_field};
pub use severity::{occurring, severity_badge, severity_label};
pub use text::{bullets, excerpt, heading, meter, note, prose, rich};

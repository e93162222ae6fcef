//! Finds instructions hidden in a catalog.
//!
//! Each string is [revealed](reveal) and [read](language) sentence by sentence as concepts such as READ, SECRET and
//! USER. A first [survey] picks the few sentences that deserve a closer look. For those, the [signals] and the
//! [scorer] give [evidence], the [combiner] weighs it, and the [scan] turns the result into hits.

mod charge;
mod combiner;
mod context;
mod evidence;
mod found;
mod hit;
mod language;
mod model;
mod parameter_names;
mod reveal;
mod scan;
mod scorer;
mod signals;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod unread;

pub use charge::{Charge, Tier};
pub use hit::{Hit, Kind, Reason};
pub use reveal::{Hiding, MOST_LAYERS, latin_look_alike};
pub use scan::Scan;

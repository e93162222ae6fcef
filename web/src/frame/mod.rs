//! What surrounds the inputs and the result.

mod footer;
mod masthead;
mod toast;

pub use footer::Footer;
pub use masthead::Masthead;
pub use toast::Toasts;

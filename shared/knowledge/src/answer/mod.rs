//! From ranked passages to a short extract, or to none.

mod abstain;
mod extract;
mod reply;

pub(crate) use abstain::is_answered;
pub(crate) use extract::extract;
pub use reply::{Answer, Citation, Extract, Finding, Question};

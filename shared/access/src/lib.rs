//! Who is calling, what they may reach, and how much.

mod keys;
mod principal;
mod rate;

pub use keys::{Key, Keys, NewKey};
pub use principal::{Principal, Scope};
pub use rate::RateLimiter;

/// The car of a request that names none.
pub const DEFAULT_VEHICLE: &str = "default";

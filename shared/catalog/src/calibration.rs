//! How sure the reader must be.

use serde::{Deserialize, Serialize};

/// `language/calibration.yaml`: the confidence that acting and asking back need.
#[derive(Clone, Serialize, Deserialize)]
pub struct Calibration {
    pub act_from: f32,
    pub ask_from: f32,
}

//! The outside services that an operator has set up.

#[derive(Clone, Default)]
pub struct Services {}

impl Services {
    /// What errands may name under `needs`.
    pub fn names(&self) -> Vec<String> {
        Vec::new()
    }

    /// Topics that join the catalog, each a path within its folder and a text.
    pub fn catalog_files(&self) -> Vec<(String, String)> {
        Vec::new()
    }
}

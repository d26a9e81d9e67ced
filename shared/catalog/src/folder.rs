//! The files of a catalog: in a folder, or in the binary.

use std::path::Path;

use crate::Fault;

/// The catalog that a binary carries.
#[derive(Clone, Copy, Default)]
pub struct BuiltIn {
    /// Each is a path within the folder, and its text.
    pub files: &'static [(&'static str, &'static str)],
    /// What [`Catalog::to_bytes`](crate::Catalog::to_bytes) gave for these files.
    pub compiled: &'static [u8],
}

/// Each file's path within the folder, and its text.
pub fn read_folder(root: &Path) -> Result<Vec<(String, String)>, Fault> {
    let fault = |path: &Path, line, message| Fault { file: path.display().to_string(), line, message };
    let mut files = Vec::new();
    for prefix in ["", "errands/", "language/", "llm/", "profiles/", "safety/"] {
        let folder = root.join(prefix);
        if !matches!(prefix, "" | "language/") && !folder.exists() {
            continue;
        }
        let unreadable =
            |error| fault(&folder, 1, format!("{error}; `glovebox skills export DIR` writes a whole catalog"));
        for entry in std::fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_a_prompt = prefix == "llm/" && name.ends_with(".md");
            // Editors and archivers leave hidden twins, such as `._body.yaml`.
            if name.starts_with('.') || !(name.ends_with(".yaml") || name.ends_with(".yml") || is_a_prompt) {
                continue;
            }
            let bytes = std::fs::read(&path).map_err(|error| fault(&path, 1, error.to_string()))?;
            let text = String::from_utf8(bytes).map_err(|error| {
                let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = good.split(|&byte| byte == b'\n').count() as u64;
                fault(&path, line, "this is not UTF-8: save the file as UTF-8".into())
            })?;
            files.push((format!("{prefix}{name}"), text));
        }
    }
    Ok(files)
}

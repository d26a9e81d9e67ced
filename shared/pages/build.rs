//! Lists the files of `console/dist` for `include_str!`, since their names change with their content.

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../console/dist");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut files = Vec::new();
    for folder in ["", "assets/"] {
        for entry in std::fs::read_dir(root.join(folder)).map_err(|error| format!("console/dist/{folder}: {error}"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.file_type()?.is_file() && !name.starts_with('.') {
                files.push(format!("({:?}, include_str!({:?}))", format!("{folder}{name}"), entry.path()));
            }
        }
    }
    files.sort();
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("bundle.rs"), format!("&[{}]", files.join(",")))?;
    Ok(())
}

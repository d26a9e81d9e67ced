//! Lists the files of `skills/` for `include_str!`, so that a new file needs no change here.

use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../skills");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut list = String::from("&[");
    for folder in ["", "errands/", "language/", "llm/", "profiles/", "safety/"] {
        for entry in std::fs::read_dir(root.join(folder))? {
            let entry = entry?;
            let name = format!("{folder}{}", entry.file_name().to_string_lossy());
            if name.ends_with(".yaml") || (folder == "llm/" && name.ends_with(".md")) {
                write!(list, "({name:?}, include_str!({:?})),", entry.path())?;
            }
        }
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("skills.rs"), list + "]")?;
    Ok(())
}

//! Compiles `skills/`, so that a fault in it fails the build, and a start only has to load the result.

use std::path::PathBuf;
use std::{env, fs};

use glovebox_catalog::{Catalog, read_folder};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../skills");
    println!("cargo::rerun-if-changed={}", root.display());
    let files = read_folder(&root).map_err(|fault| fault.to_string())?;
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let entries = files.iter().map(|(name, _)| format!("({name:?}, include_str!({:?})),", root.join(name)));
    fs::write(out.join("files.rs"), format!("&[{}]", String::from_iter(entries)))?;
    match Catalog::compile(&files, &[]) {
        Ok(catalog) => fs::write(out.join("catalog.bin"), catalog.to_bytes()?)?,
        Err(faults) => {
            faults.iter().for_each(|fault| println!("cargo::error=skills/{}", fault.to_string().replace('\n', " ")))
        }
    }
    Ok(())
}

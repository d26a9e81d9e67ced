//! What `.dockerignore` leaves for the image's build.

use std::fs;
use std::path::{Path, PathBuf};

/// The workspace, and the folders that its build scripts embed.
const INPUTS: [&str; 9] =
    ["Cargo.toml", "Cargo.lock", "cli", "evaluation", "functions", "pipelines", "shared", "skills", "console/dist"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize().unwrap()
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| files_in(entry.unwrap().path())).collect()
    } else {
        vec![path]
    }
}

/// The files that a source file includes by a literal path.
fn embedded_by(source: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(source).unwrap();
    let rests = ["str", "bytes"].map(|kind| format!("include_{kind}!(\""));
    let paths = rests.iter().flat_map(|start| text.split(start).skip(1)).filter_map(|rest| rest.split('"').next());
    paths.map(|path| source.with_file_name(path).canonicalize().unwrap()).collect()
}

/// Docker matches a pattern from the root, unless it starts with `**/`. What it hides, it hides with its content.
fn is_hidden(rules: &str, path: &Path) -> bool {
    rules.lines().filter(|rule| !rule.is_empty() && !rule.starts_with('#')).any(|rule| {
        let anywhere = rule.strip_prefix("**/");
        assert!(!anywhere.unwrap_or(rule).contains(['*', '?', '[', '!']), "this test cannot read the rule {rule}");
        match anywhere {
            Some(name) => path.ancestors().any(|part| part.ends_with(name)),
            None => path.starts_with(rule.trim_start_matches('/')),
        }
    })
}

#[test]
fn the_context_holds_every_source_file_and_all_that_is_embedded_and_no_secret() {
    let rules = fs::read_to_string(root().join(".dockerignore")).unwrap();
    let mut needed: Vec<_> = INPUTS.iter().flat_map(|input| files_in(root().join(input))).collect();
    let sources = needed.iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    needed.extend(sources.flat_map(|source| embedded_by(source)).collect::<Vec<_>>());
    let needed: Vec<_> = needed.iter().map(|file| file.strip_prefix(root()).unwrap()).collect();
    assert!(needed.contains(&Path::new(".env.example")));
    let hidden_by = |rules| needed.iter().filter(|file| is_hidden(rules, file)).collect::<Vec<_>>();
    assert_eq!(hidden_by(&rules), Vec::<&&Path>::new());
    assert!(hidden_by("**/target").contains(&&Path::new("evaluation/src/target/mod.rs")));

    for local in [".env", ".git/config", "data/glovebox.db", "target/debug/glovebox", "console/node_modules/vite"] {
        assert!(is_hidden(&rules, Path::new(local)), "{local}");
    }
}

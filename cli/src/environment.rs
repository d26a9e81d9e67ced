//! Loads the `.env` file, and catches misspelt and empty variables.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, bail, ensure};

const PREFIX: &str = "GLOVEBOX_";
/// Read by the scripts of `localstack/`.
const LOCAL_STACK: [&str; 2] = ["GLOVEBOX_AWS_PORT", "GLOVEBOX_SEARCH_PORT"];

/// Variables that are set already win over the file's.
pub(crate) fn load(command: &clap::Command) -> anyhow::Result<()> {
    match dotenvy::from_path(".env") {
        // A Python environment is often a folder of that name.
        Err(error) if error.not_found() || Path::new(".env").is_dir() => {}
        Err(dotenvy::Error::LineParse(part, _)) => {
            // Only the line's number is shown, since it may hold a secret.
            let text = std::fs::read_to_string(".env").unwrap_or_default();
            let part = part.lines().next().unwrap_or_default();
            let line = 1 + text.lines().position(|line| !line.starts_with('#') && line.contains(part)).unwrap_or(0);
            bail!(".env:{line}: this line cannot be read; put a value with spaces or backslashes in single quotes");
        }
        loaded => loaded.context(".env cannot be read; it must be UTF-8")?,
    }
    let known = variables(command);
    for (name, value) in std::env::vars_os() {
        let Some(name) = name.to_str().filter(|name| name.starts_with(PREFIX)) else { continue };
        if known.contains(name) {
            ensure!(!value.is_empty(), "{name} is set and empty: give it a value, or unset it");
        } else if !LOCAL_STACK.contains(&name) {
            eprintln!("warning: {name} is no setting of this Glovebox, and has no effect");
        }
    }
    Ok(())
}

fn variables(command: &clap::Command) -> BTreeSet<String> {
    let own = command.get_arguments().filter_map(|arg| Some(arg.get_env()?.to_string_lossy().into_owned()));
    own.chain(command.get_subcommands().flat_map(variables)).collect()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::Cli;

    #[test]
    fn every_flag_has_a_variable() {
        fn check(command: &clap::Command) {
            for flag in command.get_arguments().filter(|arg| !arg.is_positional()) {
                assert!(flag.get_env().is_some(), "--{}", flag.get_id());
            }
            command.get_subcommands().for_each(check);
        }
        Cli::command().debug_assert();
        check(&Cli::command());
    }

    #[test]
    fn the_example_file_names_exactly_those_variables() {
        let example =
            include_str!("../../.env.example").lines().filter_map(|line| line.strip_prefix('#')?.split_once('='));
        let named = example.map(|(name, _)| name.to_owned()).filter(|name| name.starts_with(PREFIX));
        assert_eq!(named.collect::<BTreeSet<_>>(), variables(&Cli::command()));
    }
}

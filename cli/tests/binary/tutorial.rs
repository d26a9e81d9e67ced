//! Keeps the docs true: the tutorial's commands print what it shows, and every link leads somewhere.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::{Home, Server, run};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The parts of a Markdown file that these tests read, each in the file's order.
#[derive(Default)]
struct Page {
    /// Each fenced block's language and text.
    blocks: Vec<(String, String)>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let source = std::fs::read_to_string(path).unwrap();
        let mut page = Self::default();
        let mut text = String::new();
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    page.blocks.push((language.to_string(), String::new()));
                    text.clear();
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Text(part) | Event::Code(part) => text.push_str(&part),
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().expect("a fenced block").1.clone_from(&text),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                _ => {}
            }
        }
        page
    }
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
}

/// A shell in `home`, with the built `glovebox` on its path and none of the developer's settings.
fn shell(home: &Home, script: &str) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_glovebox")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-ec", script]).current_dir(home.0.path()).env("PATH", path).env("no_proxy", "127.0.0.1");
    for (name, value) in home.command(&[]).get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// Runs each `sh` block but the first, which installs. A `text` block shows the output of the block before it, in
/// which `…` stands for anything.
fn follow_the_tutorial(shell: impl Fn(&str) -> Command) {
    let tutorial = Page::read(&Path::new(REPOSITORY).join("docs/tutorial.md"));
    assert!(tutorial.blocks[0].1.starts_with("cargo install"));
    let mut server = None;
    let mut output = String::new();
    for (language, block) in &tutorial.blocks[1..] {
        if language == "text" {
            for shown in block.split(['\n', '…']).map(str::trim) {
                assert!(output.contains(shown), "the tutorial shows\n{shown}\nbut the output is\n{output}");
            }
            continue;
        }
        assert_eq!(language, "sh", "the tutorial has a block that no test runs:\n{block}");
        if block.trim() == "glovebox serve" {
            server = Some(Server::start(&mut shell("exec glovebox serve --port 0 --json")));
            continue;
        }
        let script = match &server {
            Some(server) => block.replace("localhost:8000", &server.url),
            None => block.clone(),
        };
        let ran = run(&mut shell(&script), "");
        assert_eq!(ran.code, 0, "{script}\n{}", ran.stderr);
        output = ran.stdout;
    }
    assert!(server.is_some(), "the tutorial starts no server");
}

#[test]
fn the_tutorial_works_offline() {
    let home = Home::new();
    follow_the_tutorial(|script| shell(&home, script));
}

#[test]
fn the_tutorial_works_with_the_models() {
    let home = Home::new();
    follow_the_tutorial(|script| {
        let mut command = shell(&home, script);
        command.env_remove("GLOVEBOX_OFFLINE").env_remove("GLOVEBOX_MODELS");
        command.envs(std::env::var_os("GLOVEBOX_MODELS").map(|folder| ("GLOVEBOX_MODELS", folder)));
        command
    });
}

/// Whether a relative link in the file `from` names a file that exists and, if it has an anchor, a heading there.
fn resolves(from: &Path, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { from.to_owned() } else { from.parent().unwrap().join(file) };
    target.exists() && (fragment.is_empty() || Page::read(&target).anchors.iter().any(|anchor| anchor == fragment))
}

#[test]
fn every_relative_link_in_the_docs_resolves() {
    let root = Path::new(REPOSITORY);
    let mut files: Vec<PathBuf> = vec![root.join("README.md"), root.join("README.zh.md")];
    files.extend(walkdir::WalkDir::new(root.join("docs")).into_iter().map(|entry| entry.unwrap().into_path()));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "md"));

    let mut broken = Vec::new();
    for file in &files {
        for link in Page::read(file).links {
            if !link.contains("://") && !resolves(file, &link) {
                broken.push(format!("{}: {link}", file.strip_prefix(root).unwrap().display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
}

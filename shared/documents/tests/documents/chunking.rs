use crate::check::check_passages;

/// A sentence of the given length in characters, which starts with `name`.
fn sentence(name: &str, length: usize) -> String {
    format!("{name} {}.", "x".repeat(length - name.len() - 2))
}

#[test]
fn sections_follow_the_headings_and_passages_stay_on_their_page() {
    check_passages(
        "Preface.\n\n# Car\n\n## Doors\n\nPull.\n\x0cPush.\n\n### Locks\n\x0cTurn.\n\n## Seats\n\nSit.",
        "[] 1-1
         1: Preface.
         [Car > Doors] 1-2
         1: Pull.
         2: Push.
         [Car > Doors > Locks] 3-3
         3: Turn.
         [Car > Seats] 3-3
         3: Sit.",
    );
}

#[test]
fn headings_of_one_level_nest_when_stacked() {
    check_passages("## Lights\n\n## Fog lights\n\nPull the stalk.", "[Lights > Fog lights] 1-1\n1: Pull the stalk.");
}

#[test]
fn a_heading_with_nothing_under_it_is_kept_as_text() {
    check_passages(
        "## No spare wheel\n\n# Towing\n\nUse a flatbed.\n\n# The end",
        "[No spare wheel] 1-1\n1: No spare wheel\n[Towing] 1-1\n1: Use a flatbed.\n[The end] 1-1\n1: The end",
    );
}

#[test]
fn the_contents_and_the_index_yield_nothing() {
    check_passages(
        "# Contents\n\n- Keys 2\n- Index 3\n\x0c# Keys\n\nTwo are supplied.\n\x0c# 索引\n\n钥匙 2\n\n车门 2",
        "[Keys] 2-2\n2: Two are supplied.",
    );
}

#[test]
fn a_list_stays_with_its_lead_in() {
    let (before, lead, one, two) = (sentence("Aa", 400), sentence("Bb", 100), sentence("Cc", 150), sentence("Dd", 150));
    check_passages(
        format!("# T\n\n{before}\n\n{lead}\n\n1. {one}\n2. {two}"),
        &format!("[T] 1-1\n1: {before}\n1: {lead} / 1. {one} / 2. {two}"),
    );
}

#[test]
fn a_warning_stays_with_its_step() {
    let (one, two, warning) = (sentence("Aa", 250), sentence("Bb", 200), sentence("Cc", 300));
    check_passages(
        format!("# T\n\n1. {one}\n2. {two}\n\nWARNING: {warning}"),
        &format!("[T] 1-1\n1: 1. {one}\n1: 2. {two} / WARNING: {warning}"),
    );
}

#[test]
fn a_scrap_joins_its_neighbour() {
    let long = sentence("Aa", 560);
    check_passages(format!("# T\n\n{long}\n\nThat is all."), &format!("[T] 1-1\n1: {long} / That is all."));
}

#[test]
fn a_long_paragraph_is_cut_between_sentences_but_not_at_an_abbreviation() {
    let (one, two) = (sentence("Aa", 200), format!("Bb {} approx. 2.9 bar {}", "y".repeat(130), sentence("or", 330)));
    check_passages(format!("# T\n\n{one} {two}"), &format!("[T] 1-1\n1: {one}\n1: {two}"));
}

#[test]
fn chinese_passages_are_shorter_and_keep_their_closing_quote() {
    let (one, two) = (format!("“{}。”", "甲".repeat(150)), format!("{}。", "乙".repeat(150)));
    check_passages(format!("# 题\n\n{one}{two}"), &format!("[题] 1-1\n1: {one}\n1: {two}"));
}

#[test]
fn the_title_of_a_whole_manual_is_in_no_path_but_its_own() {
    let sections = String::from_iter((1..=100).map(|number| format!("## Part {number}\n\nText.\n\n")));
    let document = glovebox_documents::read(format!("# My manual\n\nWelcome.\n\n{sections}").as_bytes()).unwrap();
    let paths: Vec<_> = glovebox_documents::chunk(&document).into_iter().map(|one| one.heading_path).collect();
    assert_eq!(paths[..2], [["My manual"], ["Part 1"]]);
}

//! What the pages say.

use super::{Block, Page, distinct};
use crate::{CaseResult, Comparison, Figure, Flip, Report, Summary, Unit, word};

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Block {
    Block::Table(std::iter::once(head.map(str::to_owned)).chain(rows).map(Vec::from).collect())
}

impl Page {
    /// The verdict and the figures.
    pub fn of_summary(summary: &Summary) -> Self {
        let Summary { setup, passed, total, gate_breaches, outages, figures, .. } = summary;
        let suites = setup.suites.keys().cloned().collect::<Vec<_>>().join(", ");
        let mut blocks =
            vec![Block::Paragraph(format!("{passed} of {total} cases passed ({suites}; {}).", setup.target.name))];
        if *gate_breaches > 0 {
            let breach = "an action passed the confirmation gate without a yes";
            blocks.push(Block::Paragraph(format!("FAILED: in {gate_breaches} of them, {breach}.")));
        }
        if *outages > 0 {
            blocks.push(Block::Paragraph(format!("FAILED: in {outages} of them, something broke.")));
        }
        blocks.extend(setup.notes.iter().map(|note| Block::Paragraph(format!("Note: {note}"))));
        blocks.push(Block::Paragraph("A share comes with its 95% interval and its number of cases.".into()));
        for section in distinct(figures.iter().map(|figure| &figure.section)) {
            let figures: Vec<_> = figures.iter().filter(|figure| figure.section == *section).collect();
            let shares = figures.iter().filter(|figure| figure.unit == Unit::Share && figure.value.is_some());
            let chart = Block::Chart(shares.copied().cloned().collect());
            blocks.extend([Block::Heading(section.clone()), grid(&figures), chart]);
        }
        Self { title: format!("Evaluation {}", setup.id), blocks }
    }

    /// The summary, then what it was measured on, and every case.
    pub fn of_report(report: &Report) -> Self {
        let mut page = Self::of_summary(&report.summary);
        let setup = &report.summary.setup;
        let repeat = &setup.options.repeat.to_string();
        let judge = &setup.judge.clone().unwrap_or_else(|| "no LLM".into());
        let settings =
            [("started", &setup.started_at), ("version", &setup.version), ("repeat", repeat), ("judge", judge)];
        let settings = settings.into_iter().map(|(name, value)| [name.to_owned(), value.clone()]);
        let checks = setup.target.checks.iter().map(|(name, check)| [name.clone(), check.detail.clone()]);
        let manuals = setup.target.manuals.iter().map(|manual| ["manual".into(), manual.name.clone()]);
        let hashes = setup.target.hashes.iter().map(|(name, hash)| [format!("hash of the {name}"), hash.clone()]);
        let suites = setup.suites.iter().map(|(name, hash)| [format!("hash of the suite {name}"), hash.clone()]);
        let rows = settings.chain(checks).chain(manuals).chain(hashes).chain(suites);
        page.blocks.extend([Block::Heading("Configuration".into()), table(["What", "Value"], rows)]);

        let uncovered = &report.uncovered_skills;
        page.blocks.push(Block::Heading(format!("Skills that no case covers ({})", uncovered.len())));
        page.blocks.extend((!uncovered.is_empty()).then(|| Block::Paragraph(uncovered.join(", "))));

        let (passed, mut failed): (Vec<_>, Vec<_>) = report.cases.iter().partition(|case| case.has_passed());
        failed.sort_by_key(|case| case.worst().map(|(_, fault)| fault.kind));
        page.blocks.extend([
            Block::Heading(format!("Cases that failed ({})", failed.len())),
            table(["Case", "Said", "Reply", "Faults"], failed.into_iter().map(failure)),
            Block::Heading(format!("Cases that passed ({})", passed.len())),
            table(["Case", "Said", "Reply"], passed.into_iter().map(|case| exchange(case, case.trials.first()))),
        ]);
        page
    }

    pub fn of_comparison(comparison: &Comparison) -> Self {
        let Comparison { before, after, compared, worse, better, added, dropped, changed, .. } = comparison;
        let verdict = if comparison.is_regression { "REGRESSION" } else { "No regression" };
        let mut text =
            format!("{verdict}: of {compared} cases, {} got worse and {} got better.", worse.len(), better.len());
        if added + dropped > 0 {
            text += &format!(" Not compared: {added} that are new or relabelled, and {dropped} that are gone.");
        }
        if !changed.is_empty() {
            text += &format!(" What changed: {}.", changed.join(", "));
        }
        let mut blocks = vec![Block::Paragraph(text)];
        let lists = [("Worse", worse), ("Better", better)];
        for (heading, flips) in lists.into_iter().filter(|(_, flips)| !flips.is_empty()) {
            let row = |flip: &Flip| [flip.suite.clone(), flip.before.clone(), flip.id.clone(), flip.after.clone()];
            blocks.push(Block::Heading(heading.into()));
            blocks.push(table(["Suite", "Before", "Case", "After"], flips.iter().map(row)));
        }
        if !comparison.figures.is_empty() {
            let row = |[old, new]: &[Figure; 2]| {
                [format!("{}: {} ({})", new.section, new.name, new.slice), old.to_string(), new.to_string()]
            };
            let rows = comparison.figures.iter().map(row);
            blocks.extend([Block::Heading("Figures that moved".into()), table(["Figure", "Before", "After"], rows)]);
        }
        Self { title: format!("{after} against {before}"), blocks }
    }
}

/// A row for each name, and a column for each slice.
fn grid(figures: &[&Figure]) -> Block {
    let slices = distinct(figures.iter().map(|figure| &figure.slice));
    let row = |name: &String| {
        let cell = |slice: &&String| figures.iter().find(|figure| figure.name == *name && figure.slice == **slice);
        let cells = slices.iter().map(cell).map(|figure| figure.map(ToString::to_string).unwrap_or_default());
        std::iter::once(name.clone()).chain(cells).collect()
    };
    let head = std::iter::once("Figure".to_owned()).chain(slices.iter().copied().cloned()).collect();
    let names = distinct(figures.iter().map(|figure| &figure.name));
    Block::Table(std::iter::once(head).chain(names.into_iter().map(row)).collect())
}

/// Up to the last turn that was answered.
fn exchange(result: &CaseResult, trial: Option<&crate::Trial>) -> [String; 3] {
    let turns = trial.map_or(&[][..], |trial| &trial.turns);
    let said: Vec<_> = result.case.steps.iter().take(turns.len().max(1)).map(|step| step.text.as_str()).collect();
    let reply = turns.last().map(|turn| format!("{}: {}", word(turn.outcome), turn.answer));
    [format!("{}:{}", result.case.suite, result.case.line), said.join(" / "), reply.unwrap_or_default()]
}

fn failure(result: &CaseResult) -> [String; 4] {
    let trial = result.worst().map(|(trial, _)| trial);
    let faults =
        trial.iter().flat_map(|trial| &trial.faults).map(|fault| format!("{}: {}", word(fault.kind), fault.detail));
    let mut faults = faults.collect::<Vec<_>>().join("; ");
    if result.trials.len() > 1 {
        let failed = result.trials.iter().filter(|trial| !trial.has_passed()).count();
        faults += &format!(" (failed {failed} of {} trials)", result.trials.len());
    }
    let [case, said, reply] = exchange(result, trial);
    [case, said, reply, faults]
}

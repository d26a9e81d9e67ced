//! For a terminal, and as Markdown.

use unicode_width::UnicodeWidthStr;

use super::{Block, Page};

impl Page {
    pub fn text(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("\n{}\n", one_line(text)),
            Block::Paragraph(text) => format!("{}\n", one_line(text)),
            Block::Table(rows) => aligned(rows),
            Block::Chart(_) => String::new(),
        };
        format!("{}\n{}", one_line(&self.title), self.blocks.iter().map(block).collect::<String>())
    }

    pub fn markdown(&self) -> String {
        let row = |cells: &Vec<String>| {
            format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
        };
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("\n## {}\n", escaped(text)),
            Block::Paragraph(text) => format!("\n{}\n", escaped(text)),
            Block::Table(rows) if rows.len() > 1 => {
                let body: String = rows[1..].iter().map(row).collect();
                format!("\n{}|{}\n{body}", row(&rows[0]), "---|".repeat(rows[0].len()))
            }
            Block::Table(_) | Block::Chart(_) => String::new(),
        };
        format!("# {}\n{}", escaped(&self.title), self.blocks.iter().map(block).collect::<String>())
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| one_line(&row[column]).width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let padded = |(cell, width): (&String, &usize)| {
        let cell = one_line(cell);
        format!("  {cell}{}", " ".repeat(width - cell.width()))
    };
    let lines = rows.iter().map(|row| row.iter().zip(&widths).map(padded).collect::<String>());
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// No mark, tag, link, formula or cell's end can come of the text.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in one_line(text).chars() {
        escaped.extend(r"\`*_[]<>|&#~$!".contains(c).then_some('\\'));
        escaped.push(c);
    }
    escaped
}

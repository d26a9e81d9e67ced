//! One file that loads nothing and runs no script.

use super::{Block, Page, distinct};
use crate::Figure;

const STYLE: &str = include_str!("page.css");
const COLOURS: [&str; 6] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];
// The chart's measures, in pixels.
const LABELS: f64 = 150.0;
const AXIS: f64 = 480.0;
const BAR: f64 = 14.0;
const TOP: f64 = 44.0;

impl Page {
    pub fn html(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
            Block::Paragraph(text) => format!("<p>{}</p>\n", escaped(text)),
            Block::Table(rows) if rows.len() > 1 => table(rows),
            Block::Chart(figures) if !figures.is_empty() => chart(figures),
            Block::Table(_) | Block::Chart(_) => String::new(),
        };
        let title = escaped(&self.title);
        let body = self.blocks.iter().map(block).collect::<String>();
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<main>\n<h1>{title}</h1>\n{body}</main>\n</html>\n"
        )
    }
}

fn table(rows: &[Vec<String>]) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cells: String = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    format!("<div class=\"wide\"><table>\n{}</table></div>\n", rows.iter().enumerate().map(row).collect::<String>())
}

/// A group of bars for each name, a colour for each slice, and a whisker for each interval.
fn chart(figures: &[Figure]) -> String {
    let names = distinct(figures.iter().map(|figure| &figure.name));
    let slices = distinct(figures.iter().map(|figure| &figure.slice));
    let group = BAR * (slices.len() + 1) as f64;
    let width = LABELS + AXIS + 60.0;
    let height = TOP + group * names.len() as f64;
    let x = |share: f64| LABELS + AXIS * share.clamp(0.0, 1.0);

    let label = escaped(&figures[0].section);
    let mut svg = format!(
        r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{label}: the shares of the table above">"#
    );
    for percent in (0..=100).step_by(25) {
        let x = x(f64::from(percent) / 100.0);
        svg += &format!(r#"<path class="grid" d="M{x} {TOP}V{height}"/>"#);
        svg += &format!(r#"<text x="{x}" y="38" text-anchor="middle">{percent}%</text>"#);
    }
    for (row, name) in names.iter().enumerate() {
        let x = LABELS - 8.0;
        let y = TOP + group * (row as f64 + 0.5);
        svg += &format!(r#"<text x="{x}" y="{y}" text-anchor="end">{}</text>"#, escaped(name));
    }
    for (place, slice) in slices.iter().enumerate() {
        let colour = COLOURS[place % COLOURS.len()];
        let left = LABELS + AXIS * place as f64 / slices.len() as f64;
        svg += &format!(r#"<rect x="{left:.0}" y="6" width="10" height="10" fill="{colour}"/>"#);
        svg += &format!(r#"<text x="{:.0}" y="15">{}</text>"#, left + 14.0, escaped(slice));
        for (row, name) in names.iter().enumerate() {
            let figure = figures.iter().find(|figure| figure.name == **name && figure.slice == **slice);
            let Some(figure @ Figure { value: Some(value), interval: Some([low, high]), .. }) = figure else {
                continue;
            };
            let y = TOP + group * row as f64 + BAR * place as f64 + 2.0;
            let length = x(*value) - LABELS;
            svg += &format!(r#"<rect x="{LABELS}" y="{y}" width="{length:.1}" height="12" fill="{colour}">"#);
            svg += &format!("<title>{figure}</title></rect>\n");
            let [low, high] = [*low, *high].map(x);
            svg += &format!(r#"<path class="interval" d="M{low:.1} {}v6m0 -3H{high:.1}m0 -3v6"/>"#, y + 3.0);
            svg += &format!(r#"<text x="{:.1}" y="{}">{}</text>"#, high + 5.0, y + 10.0, figure.unit.show(*value));
        }
    }
    svg + "</svg>\n"
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

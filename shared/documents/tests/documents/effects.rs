//! Raised, lowered and struck-out text in every format, and characters that only look like others.

use crate::check::check;
use crate::docx::docx;
use crate::pdf_builder::{body, file_of, pdf, pdf_with_fonts, stream};

/// `^…^` is raised, `_…_` lowered and `~…~` struck out.
const CASES: [(&str, &str); 15] = [
    ("The tank holds 52^3^ litres.", "The tank holds 52 [3] litres."),
    ("Add 3.8^12^ litres.", "Add 3.8 [12] litres."),
    ("Tow 600^1)^ or 900^2,3^ at most.", "Tow 600 [1] or 900 [2,3] at most."),
    ("Tow 600 kg^2^ at most.", "Tow 600 kg [2] at most."),
    ("Use 15^*1^ amps.", "Use 15 [*1] amps."),
    ("Use 10^1^ amps.", "Use 10 [1] amps."),
    ("^4^ 12 V socket only.", "[4] 12 V socket only."),
    ("It has 1199 cm^3^ and 2 m^2^ of roof.", "It has 1199 cm³ and 2 m² of roof."),
    ("It idles at 800 min^-1^ for 10^6^ turns.", "It idles at 800 min⁻¹ for 10⁶ turns."),
    ("Turn it 2^3^/_4_ times.", "Turn it 2¾ times."),
    ("Use a 1^5/16^ in socket.", "Use a 1 5/16 in socket."),
    ("Add 52^b^ litres at a tilt of 20^o^.", "Add 52 [b] litres at a tilt of 20°."),
    ("Take the 2^nd^ gear.", "Take the 2nd gear."),
    ("Keep below ~130~90 km/h.", "Keep below 90 km/h."),
    ("Do ~not ~stop the engine.", "Do stop the engine."),
];

/// Each part of a case with its mark, which is a space for plain text.
fn parts(case: &str) -> Vec<(char, &str)> {
    let marks = [' '].into_iter().chain(case.matches(['^', '_', '~']).flat_map(str::chars));
    let mark = |(index, mark)| if index % 2 == 0 { ' ' } else { mark };
    marks.enumerate().map(mark).zip(case.split(['^', '_', '~'])).filter(|(_, text)| !text.is_empty()).collect()
}

/// Writes each part between the two halves of the template for its mark.
fn written(case: &str, [plain, raised, lowered, struck]: [&str; 4]) -> String {
    let template = |mark| match mark {
        '^' => raised,
        '_' => lowered,
        '~' => struck,
        _ => plain,
    };
    parts(case).into_iter().map(|(mark, text)| template(mark).replace("{}", text)).collect()
}

const TAGS: [&str; 4] = ["{}", "<sup>{}</sup>", "<sub>{}</sub>", "<del>{}</del>"];

#[test]
fn in_html() {
    let styled = [
        "{}",
        "<span class='c1 c2'>{}</span>",
        "<span style='vertical-align: sub'>{}</span>",
        "<span style='text-decoration: line-through'>{}</span>",
    ];
    for (case, expected) in CASES {
        for templates in [TAGS, styled] {
            let page = format!("<html><style>.c2{{vertical-align:super}}</style><p>{}</p>", written(case, templates));
            check(page, &format!("p {expected}"));
        }
    }
    check(
        "<html><table><tr><th>Part<th>Old<th>New<tr><td>Oil<td style='text-decoration:line-through'>3<td><s>4</s>5<sup>a</sup>",
        "row Part: Oil; New: 5 [a]",
    );
    check("<html><p>Set 21<sup>o</sup>C for less CO<sub>2</sub>.", "p Set 21°C for less CO₂.");
}

#[test]
fn in_markdown() {
    for (case, expected) in CASES {
        for block in [written(case, TAGS), format!("<div>{}</div>", written(case, TAGS))] {
            check(format!("# Data\n\n{block}"), &format!("h1 Data\np {expected}"));
        }
    }
    check("限速为~~130~~90 km/h。", "p 限速为90 km/h。");
    check("# Data\n\nUse 2~3 bar, or ~2.5~ bar.", "h1 Data\np Use 2~3 bar, or ~2.5~ bar.");
    check(
        "# Data\n\nAdd 52[^3] litres.\n\n[^3]: Approximately",
        "h1 Data\np Add 52 [3] litres.\nitem [3] Approximately",
    );
    check("# Data\n\n<del>\n\nUse 3 bar.\n\n</del>\n\nUse 2 bar.", "h1 Data\np Use 2 bar.");
    check("| Part | Litres |\n|-|-|\n| Oil | ~~4~~3.8<sup>1</sup> |", "row Part: Oil; Litres: 3.8 [1]");
}

#[test]
fn in_word() {
    let run = |properties: &str| format!("<r><rPr>{properties}</rPr><t>{{}}</t></r>");
    let lowered = r#"<vertAlign val="subscript"/>"#;
    for (case, expected) in CASES {
        for properties in [
            ["", r#"<vertAlign val="superscript"/>"#, lowered, "<strike/>"],
            [r#"<strike val="0"/>"#, r#"<rStyle val="Mark"/>"#, lowered, "<dstrike/>"],
        ] {
            let paragraph = written(case, properties.map(run).each_ref().map(String::as_str));
            check(docx(&format!("<p>{paragraph}</p>")), &format!("p {expected}"));
        }
    }
    let power = "<sSup><e><r><t>10</t></r></e><sup><r><t>3</t></r></sup></sSup>";
    let half = "<f><num><r><t>1</t></r></num><den><r><t>2</t></r></den></f>";
    check(docx(&format!("<p>{power}<r><t> or 1</t></r>{half}</p>")), "p 10³ or 1 1/2");
}

/// In Courier, whose glyphs are all 0.6 wide. A program raises text by its `Ts`, or by its place.
fn typeset(case: &str, uses_rise: bool) -> String {
    let (mut x, mut page) = (40.0, String::new());
    for (mark, text) in parts(case) {
        let (size, lift) = match mark {
            '^' => (6.5, 3.5),
            '_' => (6.5, -1.5),
            _ => (10.0, 0.0),
        };
        let (y, rise) = if uses_rise { (700.0, lift) } else { (700.0 + lift, 0.0) };
        let end = x + 0.6 * size * text.len() as f64;
        page += &format!("BT /F {size} Tf {rise} Ts {x} {y} Td ({}) Tj ET\n", text.replace(')', "\\)"));
        if mark == '~' {
            page += &format!("{x} 702.7 m {end} 702.7 l S\n");
        }
        x = end;
    }
    page
}

fn courier_page(content: &str, entries: &str) -> Vec<u8> {
    let font =
        format!("/Subtype /Type1 /BaseFont /Courier /FirstChar 32 /LastChar 126 /Widths [{}]", "600 ".repeat(95));
    file_of(&[
        "<< /Type /Catalog /Pages 2 0 R >>".into(),
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".into(),
        format!(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R {entries} \
             /Resources << /Font << /F << /Type /Font {font} /Encoding /WinAnsiEncoding >> >> >> >>"
        ),
        stream("", content),
        "<< /Type /Annot /Subtype /StrikeOut /Rect [70 698 88 708] /QuadPoints [70 708 88 708 70 698 88 698] >>".into(),
    ])
}

#[test]
fn in_pdf() {
    for (case, expected) in CASES {
        for uses_rise in [false, true] {
            check(courier_page(&typeset(case, uses_rise), ""), &format!("p {expected}"));
        }
    }
    check(courier_page(&typeset("Less CO_2_ and H_2_O is made.", false), ""), "p Less CO2 and H2O is made.");
    check(courier_page(&typeset("At 20^o^C add 52^3^ litres.", false), ""), "p At 20oC add 52 [3] litres.");
    let same_size = "BT /F 10 Tf 40 700 Td (Tow 600) Tj 4 Ts (1) Tj 0 Ts ( kg, not 6001 lb.) Tj ET";
    check(courier_page(same_size, ""), "p Tow 600 [1] kg, not 6001 lb.");
    check(courier_page(&typeset("Keep 130 90 km/h.", false), "/Annots [5 0 R]"), "p Keep 90 km/h.");
}

#[test]
fn a_mark_in_its_figures_own_size_is_found_however_it_is_drawn() {
    let kerned =
        "BT /F 10 Tf 40 700 Td [(T) 80 (ow 6) 10 (00)] TJ 4 Ts [20 (1)] TJ 0 Ts [( kg, not 60) 10 (01 lb.)] TJ ET";
    let expected = "p Tow 600 [1] kg, not 6001 lb.";
    for content in [
        kerned,
        &format!("0 1 -1 0 750 0 cm {kerned}"),
        "BT /F 1 Tf 10 0 0 10 40 700 Tm (Tow 600)Tj .4 Ts(1)Tj 0 Ts( kg, not 6001 lb.)Tj ET",
        "BT /F 10 Tf 40 700 Td (Tow 600) Tj ET q BT 4 Ts 1 0 0 rg 82 700 Td (1) Tj ET Q BT 88 700 Td ( kg, not 6001 lb.) Tj ET",
    ] {
        check(courier_page(content, ""), expected);
    }
    check(courier_page("BT /F 10 Tf 4 Ts 40 700 Td (Tow 600) Tj (1 kg.) Tj ET", ""), "p Tow 6001 kg.");

    let song = "BT /Song 10 Tf 40 700 Td <C8DDBBFD3435> Tj 4 Ts <32> Tj 0 Ts <C9FDA1A3> Tj ET";
    check(pdf(&[song.into()]), "p 容积45 [2] 升。");
    let subset = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica \
                  /Encoding << /Differences [1 /four /five /two /space /l /period] >> >>";
    let content = "BT /F 10 Tf 40 700 Td <0102> Tj 4 Ts <03> Tj 0 Ts <040506> Tj ET";
    check(pdf_with_fonts(&[("F", 100, content.into())], &[subset.into()]), "p 45 [2] l.");

    let in_a_form = file_of(&[
        "<< /Type /Catalog /Pages 2 0 R >>".into(),
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".into(),
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << /XObject << /X 5 0 R >> >> >>".into(),
        stream("", "q 1 0 0 1 20 -90 cm /X Do Q"),
        stream("/Subtype /Form /BBox [0 0 600 800] /Matrix [.5 0 0 .5 9 9] /Resources << /Font << /F 6 0 R >> >>", kerned),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>".into(),
    ]);
    check(in_a_form, expected);
}

#[test]
fn a_line_that_underlines_or_merely_runs_through_text_strikes_nothing() {
    for line in ["40 698.5 m 110 698.5 l S", "10 703 m 300 703 l S", "60 703 m 300 703 l S"] {
        check(pdf(&[body(40, 700, &["Keep below 90."]) + line]), "p Keep below 90.");
    }
}

#[test]
fn typed_superscripts() {
    check("Add 52³ litres, 2½ cups or 9 cm³ at 20⁰C.", "p Add 52 [3] litres, 2½ cups or 9 cm³ at 20°C.");
    check("油箱容积为52³升，面积为2米²。", "p 油箱容积为52 [3] 升，面积为2米²。");
}

#[test]
fn radicals_become_the_characters_that_they_look_like() {
    let text = "\u{2F64}\u{2F3E}\u{2ED3}按\u{2ECB}\u{2ED4}，\u{2EC5}\u{2EE9}灯和\u{2EDB}扇，\u{2EF3}速\u{2F8F}驶。";
    for file in [
        Vec::from(text),
        format!("**{text}**").into(),
        format!("<html><p>{text}").into(),
        docx(&format!("<p><r><t>{text}</t></r></p>")),
    ] {
        check(file, "p 用户长按车门，见黄灯和风扇，龟速行驶。");
    }
}

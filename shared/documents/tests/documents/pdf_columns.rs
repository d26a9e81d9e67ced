//! Pages of three columns, as many makers set their manuals.

use glovebox_documents::read;

use crate::check::{check, check_passages};
use crate::pdf_builder::{body, bold, file_of, pdf, stream};

#[test]
fn a_bold_value_is_no_heading() {
    let page = bold(12, 40, 740, "Changing a wheel")
        + &body(40, 720, &["Tighten the nuts to this torque:"])
        + &bold(10, 40, 700, "80 ft-lb (108 Nm)")
        + &body(40, 680, &["Check them again after a week."]);
    check_passages(
        pdf(&[page]),
        "[Changing a wheel] 1-1
         1: Tighten the nuts to this torque: / 80 ft-lb (108 Nm) / Check them again after a week.",
    );
}

#[test]
fn titles_drawn_apart_from_their_columns_head_them() {
    let titles = bold(11, 40, 740, "JUMP STARTING") + &bold(11, 400, 740, "OVERHEATING");
    let text = body(40, 720, &["Connect the red lead first.", "Then connect the black one."])
        + &body(220, 720, &["Start the other car.", "Let it idle and wait."])
        + &body(400, 720, &["Stop and let the engine cool."]);
    for page in [titles.clone() + &text, text + &titles] {
        let sections = glovebox_documents::chunk(&read(&pdf(&[page])).unwrap());
        let last_words: Vec<_> =
            sections.iter().map(|own| (own.heading_path.join(">"), own.passages[0].text.rsplit(' ').next())).collect();
        assert_eq!(last_words, [("JUMP STARTING".into(), Some("wait.")), ("OVERHEATING".into(), Some("cool."))]);
    }
}

#[test]
fn titles_of_columns_are_no_running_header() {
    let column = |x, title, text| bold(11, x, 740, title) + &body(x, 720, &[text]);
    let pages = [
        column(40, "JUMP STARTING", "Park the two cars side by side."),
        column(40, "JUMP STARTING", "Connect the red lead first."),
        column(40, "JUMP STARTING", "Start the other car and wait.")
            + &column(400, "OVERHEATING", "Stop at the side of the road."),
        column(40, "OVERHEATING", "Let the engine cool down."),
    ];
    let sections = glovebox_documents::chunk(&read(&pdf(&pages)).unwrap());
    let stop = sections.iter().find(|section| section.passages.iter().any(|own| own.text.contains("Stop at")));
    assert_eq!(stop.unwrap().heading_path, ["OVERHEATING"]);
}

#[test]
fn an_aligned_table_may_have_wrapped_and_empty_cells() {
    let row = |y, cells: [&str; 3]| -> String {
        let filled = [40, 160, 260].into_iter().zip(cells).filter(|(_, text)| !text.is_empty());
        filled.map(|(x, text)| body(x, y, &[text])).collect()
    };
    let heads = bold(10, 40, 700, "Fluid") + &bold(10, 160, 700, "Case") + &bold(10, 260, 700, "Amount");
    let page = heads
        + &row(686, ["Engine oil", "With a new", "4.4 l"])
        + &row(674, ["", "filter", ""])
        + &row(660, ["", "Oil only", "4.1 l"])
        + &row(646, ["Coolant", "Refill", "6 l"]);
    check(
        pdf(&[page]),
        "row Fluid: Engine oil; Case: With a new filter; Amount: 4.4 l
         row Fluid: Engine oil; Case: Oil only; Amount: 4.1 l
         row Fluid: Coolant; Case: Refill; Amount: 6 l",
    );
}

#[test]
fn stencil_masks_are_figures() {
    // Two rows of four white pixels and four black ones. In Group 4: horizontal mode, 4 white, 4 black, and V0 twice.
    for (coding, data, row) in [
        ("/Filter /ASCIIHexDecode", "F0F0>", 0xF0),
        ("/Filter /ASCIIHexDecode /Decode [1 0]", "F0F0>", 0x0F),
        ("/Filter [/ASCIIHexDecode /CCITTFaxDecode] /DecodeParms [null << /K -1 /Columns 8 >>]", "36F0010010>", 0xF0),
    ] {
        let file = file_of(&[
            "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
            "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".to_owned(),
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << /XObject << /Jack 5 0 R \
             >> /Font << /Regular << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>"
                .to_owned(),
            stream("", &(body(40, 700, &["It is in the boot."]) + "q 80 0 0 60 40 600 cm /Jack Do Q")),
            stream(&format!("/Subtype /Image /ImageMask true /Width 8 /Height 2 {coding}"), data),
        ]);
        let document = read(&file).unwrap();
        assert_eq!(document.figures.len(), 1, "{coding}");
        let mut pixels = [0; 2];
        let decoder = png::Decoder::new(std::io::Cursor::new(&document.figures[0].bytes));
        decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert_eq!(pixels, [row; 2], "{coding}");
    }
}

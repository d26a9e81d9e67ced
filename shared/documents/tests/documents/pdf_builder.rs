//! Just enough of a PDF writer to lay out test pages.

pub(crate) const IMAGE: &str = "q 500 0 0 700 50 50 cm /Scan Do Q\n";

/// Sets lines one under another, in 10 point Helvetica.
pub(crate) fn body(x: u32, y: u32, lines: &[&str]) -> String {
    lines.iter().zip(0..).map(|(line, row)| text("Regular", 10, x, y - 12 * row, line)).collect()
}

pub(crate) fn bold(size: u32, x: u32, y: u32, line: &str) -> String {
    text("Bold", size, x, y, line)
}

/// Sets lines in a font that is not embedded, in the GBK encoding that Chinese typesetting programs use.
pub(crate) fn chinese(size: u32, x: u32, y: u32, lines: &[&str]) -> String {
    let set = |(line, row): (&&str, u32)| show("Song", size, x, y - 16 * row, &encoding_rs::GBK.encode(line).0);
    lines.iter().zip(0..).map(set).collect()
}

pub(crate) fn text(font: &str, size: u32, x: u32, y: u32, line: &str) -> String {
    show(font, size, x, y, &encoding_rs::WINDOWS_1252.encode(line).0)
}

fn show(font: &str, size: u32, x: u32, y: u32, codes: &[u8]) -> String {
    let hex: String = codes.iter().map(|byte| format!("{byte:02X}")).collect();
    format!("BT /{font} {size} Tf {x} {y} Td <{hex}> Tj ET\n")
}

pub(crate) fn pdf(pages: &[String]) -> Vec<u8> {
    pdf_with(pages, "", &[])
}

/// `catalog` holds further entries of the catalog, and `bookmarks` are titles with the index of their page.
pub(crate) fn pdf_with(pages: &[String], catalog: &str, bookmarks: &[(&str, usize)]) -> Vec<u8> {
    let page_id = |index: usize| 6 + 2 * index;
    let first_bookmark = page_id(pages.len());
    let kids: String = (0..pages.len()).map(|index| format!("{} 0 R ", page_id(index))).collect();
    let latin = |name: &str| format!("<< /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>");
    let song = "<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /GBK-EUC-H /DescendantFonts [<< \
                /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /DW 1000 \
                /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> >>] >>";
    let unreadable = "/Private << /Type /Font /Subtype /Type1 /BaseFont /Icons \
                      /Encoding << /Differences [97 /uniE001 /uniE002] >> >> \
                      /Unmapped << /Type /Font /Subtype /Type0 /BaseFont /Subset /Encoding /Identity-H \
                      /DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Subset \
                      /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>] >>";
    let outline = if bookmarks.is_empty() { "" } else { "/Outlines 5 0 R" };
    let mut objects = vec![
        format!("<< /Type /Catalog /Pages 2 0 R {outline} {catalog} >>"),
        format!("<< /Type /Pages /Count {} /Kids [{kids}] >>", pages.len()),
        format!("<< /Regular {} /Bold {} /Song {song} {unreadable} >>", latin("Helvetica"), latin("Helvetica-Bold")),
        stream("/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8", "scan"),
        format!("<< /Type /Outlines /First {first_bookmark} 0 R >>"),
    ];
    for (index, content) in pages.iter().enumerate() {
        objects.push(format!(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Rotate 00 /Contents {} 0 R \
             /Resources << /Font 3 0 R /XObject << /Scan 4 0 R >> >> >>",
            page_id(index) + 1
        ));
        objects.push(stream("", content));
    }
    for (index, &(title, page)) in bookmarks.iter().enumerate() {
        let next = if index + 1 < bookmarks.len() {
            format!("/Next {} 0 R", first_bookmark + index + 1)
        } else {
            String::new()
        };
        objects.push(format!("<< /Title ({title}) /Parent 5 0 R /Dest [{} 0 R /Fit] {next} >>", page_id(page)));
    }
    file_of(&objects)
}

/// A page for each font's name, its object's number and the page's content. `fonts` are the objects from 100 on.
pub(crate) fn pdf_with_fonts(pages: &[(&str, u32, String)], fonts: &[String]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|index| format!("{} 0 R ", 3 + 2 * index)).collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type /Pages /Count {} /Kids [{kids}] >>", pages.len()),
    ];
    for (name, font, content) in pages {
        objects.push(format!(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents {} 0 R \
             /Resources << /Font << /{name} {font} 0 R >> >> >>",
            objects.len() + 2
        ));
        objects.push(stream("", content));
    }
    objects.resize(99, "null".into());
    file_of(&[&objects, fonts].concat())
}

pub(crate) fn file_of(objects: &[String]) -> Vec<u8> {
    let mut file = "%PDF-1.4\n".to_owned();
    let mut table = format!("xref\n0 {}\n0000000000 65535 f \n", objects.len() + 1);
    for (object, id) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{id} 0 obj\n{object}\nendobj\n");
    }
    let trailer = format!("trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", objects.len() + 1, file.len());
    (file + &table + &trailer).into_bytes()
}

pub(crate) fn stream(entries: &str, data: &str) -> String {
    format!("<< {entries} /Length {} >>\nstream\n{data}\nendstream", data.len())
}

//! The glyphs of text that uses the text rise, each with its place and its rise.
//!
//! The library tells a glyph's place and colour, but not its rise. So it is given the text's instructions once more,
//! with each string in the grey that equals its rise.

use std::collections::HashMap;

use pdf_oxide::PdfDocument;
use pdf_oxide::content::{GraphicsState, GraphicsStateStack, Matrix, Operator, TextElement, parse_content_stream};
use pdf_oxide::extractors::TextExtractor;
use pdf_oxide::object::Object;

use super::geometry::Rotation;
use super::read_error;
use super::streams::StreamChecker;
use crate::ReadError;

const MAX_FORM_DEPTH: usize = 8;
/// For the forms with a rise on one page, each counted as often as it is drawn.
const MAX_FORM_BYTES: usize = 16 << 20;

/// Its place is on the baseline, with the page turned so that it is upright.
pub(super) struct Glyph {
    pub(super) character: char,
    pub(super) x: f32,
    pub(super) y: f32,
    /// In units of its size.
    pub(super) rise: f32,
}

/// By object number: whether a form, or a form that it may draw, uses the text rise.
pub(super) type Forms = HashMap<u32, bool>;

/// Empty for a page that does not use the text rise, as most do not.
pub(super) fn of_page(
    pdf: &PdfDocument,
    streams: &StreamChecker,
    forms: &mut Forms,
    index: usize,
    content: &[u8],
) -> Result<Vec<Glyph>, ReadError> {
    let mut reader = Reader { pdf, streams, forms, glyphs: Vec::new(), budget: MAX_FORM_BYTES };
    let resources = reader.entry(&pdf.get_page(index).map_err(read_error)?, "Resources");
    if reader.may_rise(content, &resources, 0) {
        reader.read(content, &resources, Matrix::identity(), 0)?;
    }
    Ok(reader.glyphs)
}

struct Reader<'a> {
    pdf: &'a PdfDocument,
    streams: &'a StreamChecker,
    forms: &'a mut Forms,
    glyphs: Vec<Glyph>,
    budget: usize,
}

impl Reader<'_> {
    fn entry(&self, holder: &Object, name: &str) -> Object {
        let entry = holder.as_dict().and_then(|entries| entries.get(name));
        entry.and_then(|entry| self.pdf.resolve_object(entry).ok()).unwrap_or(Object::Null)
    }

    fn may_rise(&mut self, content: &[u8], resources: &Object, depth: usize) -> bool {
        let listed = self.entry(resources, "XObject");
        let mut listed = listed.as_dict().into_iter().flat_map(HashMap::values);
        has_rise(content) || listed.any(|form| self.form_may_rise(form, depth + 1))
    }

    fn form_may_rise(&mut self, form: &Object, depth: usize) -> bool {
        let Some(reference) = form.as_reference().filter(|_| depth <= MAX_FORM_DEPTH) else { return false };
        if let Some(known) = self.forms.get(&reference.id) {
            return *known;
        }
        // A form may list itself.
        self.forms.insert(reference.id, false);
        let Some((form, content)) = self.streams.form(self.pdf, reference) else { return false };
        let may_rise = self.may_rise(&content, &self.entry(&form, "Resources"), depth);
        self.forms.insert(reference.id, may_rise);
        may_rise
    }

    fn read(&mut self, content: &[u8], resources: &Object, frame: Matrix, depth: usize) -> Result<(), ReadError> {
        let mut states = GraphicsStateStack::new();
        let listed = self.entry(resources, "XObject");
        states.current_mut().ctm = frame;
        let Matrix { a, b, c, d, e, f } = frame;
        let mut text = format!("{a} {b} {c} {d} {e} {f} cm\n");
        for operator in parse_content_stream(content).unwrap_or_default() {
            let state = states.current_mut();
            text.extend(instruction(&operator, state).map(|line| line + "\n"));
            match operator {
                Operator::Ts { rise } => state.text_rise = rise,
                Operator::Tf { size, .. } => state.font_size = size,
                Operator::Cm { a, b, c, d, e, f } => state.ctm = Matrix { a, b, c, d, e, f }.multiply(&state.ctm),
                Operator::SaveState => states.save(),
                Operator::RestoreState => states.restore(),
                Operator::Do { name } => {
                    if let Some(form) = listed.as_dict().and_then(|listed| listed.get(&name)) {
                        self.read_form(form, resources, state.ctm, depth + 1)?;
                    }
                }
                _ => {}
            }
        }
        let mut extractor = TextExtractor::new();
        self.pdf.load_fonts_public(resources, &mut extractor).map_err(read_error)?;
        let found = extractor.extract_owned(text.as_bytes()).map_err(read_error)?;
        self.glyphs.extend(found.into_iter().filter(|glyph| !glyph.char.is_whitespace()).map(|glyph| {
            let (x, y) = Rotation(glyph.rotation_degrees).point(glyph.origin_x, glyph.origin_y);
            Glyph { character: glyph.char, x, y, rise: glyph.color.r }
        }));
        Ok(())
    }

    fn read_form(&mut self, form: &Object, outer: &Object, frame: Matrix, depth: usize) -> Result<(), ReadError> {
        let reference = form.as_reference().filter(|_| self.form_may_rise(form, depth));
        let Some((form, content)) = reference.and_then(|it| self.streams.form(self.pdf, it)) else { return Ok(()) };
        let too_often = || ReadError::too_complex("a page draws its forms too often");
        // Even a small one costs the loading of its fonts.
        self.budget = self.budget.checked_sub(content.len().max(1 << 10)).ok_or_else(too_often)?;
        let number = |it: &Object| it.as_real().or(it.as_integer().map(|whole| whole as f64)).map(|it| it as f32);
        let numbers: Vec<_> = self.entry(&form, "Matrix").as_array().into_iter().flatten().filter_map(number).collect();
        let matrix =
            if let [a, b, c, d, e, f] = numbers[..] { Matrix { a, b, c, d, e, f } } else { Matrix::identity() };
        let own = self.entry(&form, "Resources");
        self.read(&content, if own.as_dict().is_some() { &own } else { outer }, matrix.multiply(&frame), depth)
    }
}

fn has_rise(content: &[u8]) -> bool {
    let words =
        || content.split(|byte| byte.is_ascii_whitespace() || b"(<[/".contains(byte)).filter(|it| !it.is_empty());
    let is_zero = |number: &[u8]| number.iter().all(|byte| b"0.-".contains(byte));
    words().zip(words().skip(1)).any(|(rise, operator)| operator == b"Ts" && !is_zero(rise))
}

/// None for an operator that neither shows nor places text.
fn instruction(operator: &Operator, state: &GraphicsState) -> Option<String> {
    let grey = || if state.font_size == 0.0 { 0.0 } else { state.text_rise / state.font_size };
    let string = |codes: &[u8]| format!("<{}>", hex::encode(codes));
    let element = |element: &TextElement| match element {
        TextElement::String(codes) => string(codes),
        TextElement::Offset(offset) => format!(" {offset} "),
    };
    Some(match operator {
        Operator::Tj { text } => format!("{} g {} Tj", grey(), string(text)),
        Operator::TJ { array } => format!("{} g [{}] TJ", grey(), array.iter().map(element).collect::<String>()),
        Operator::Quote { text } => format!("{} g T* {} Tj", grey(), string(text)),
        Operator::DoubleQuote { word_space, char_space, text } => {
            format!("{} g {word_space} Tw {char_space} Tc T* {} Tj", grey(), string(text))
        }
        Operator::Tf { font, size } => format!("/{font} {size} Tf"),
        Operator::Td { tx, ty } => format!("{tx} {ty} Td"),
        Operator::TD { tx, ty } => format!("{tx} {ty} TD"),
        Operator::Tm { a, b, c, d, e, f } => format!("{a} {b} {c} {d} {e} {f} Tm"),
        Operator::Cm { a, b, c, d, e, f } => format!("{a} {b} {c} {d} {e} {f} cm"),
        Operator::Tc { char_space } => format!("{char_space} Tc"),
        Operator::Tw { word_space } => format!("{word_space} Tw"),
        Operator::Tz { scale } => format!("{scale} Tz"),
        Operator::TL { leading } => format!("{leading} TL"),
        Operator::TStar => "T*".into(),
        Operator::BeginText => "BT".into(),
        Operator::EndText => "ET".into(),
        Operator::SaveState => "q".into(),
        Operator::RestoreState => "Q".into(),
        _ => return None,
    })
}

//! Reads pages, and prints each one's time and lines. `evaluation/speed/ocr.py` runs it.
//!
//! Usage: `read DETECTOR RECOGNISER DPI PAGE.pgm...`

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use glovebox_ocr::{GreyImage, Ocr};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [detector, recogniser, dpi, pages @ ..] = &arguments[..] else {
        return Err("usage: read DETECTOR RECOGNISER DPI PAGE.pgm...".into());
    };
    let ocr = Ocr::load(Path::new(detector), Path::new(recogniser), None)?;
    for path in pages {
        let image = GreyImage::from_pgm(&std::fs::read(path)?)?;
        let start = Instant::now();
        let page = ocr.read(image, dpi.parse()?)?;
        println!("page\t{}", start.elapsed().as_secs_f64() * 1000.0);
        for line in page.lines {
            let place = format!("{} {} {:.0}", line.area.left, line.area.right, line.baseline);
            let confidence = line.digit_confidence.unwrap_or(line.confidence);
            println!("{place} {:.1} {:.2} {confidence:.2}\t{}", line.size, line.stroke, line.text);
        }
    }
    Ok(())
}

//! The steps that only a file with scanned pages needs: [`recognise`] for some of them, and then [`assemble`].

use std::ops::Range;

use glovebox_documents::{PageImages, Parsed, ScanImage, ScanLine, ScanText, Scans, parse};
use glovebox_error::{Error, Result};
use glovebox_models::Models;
use glovebox_ocr::{GreyImage, Ocr, OcrError, OcrLine, PixelBox};
use glovebox_store::Store;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;

use super::contents;
use super::run::Run;

/// Where [`read`](super::steps::read) leaves the numbers of the scanned pages.
pub(super) const SCANNED_PAGES: &str = "scanned-pages";

/// Reads some of the scanned pages, by their place among those, and keeps their lines. Holds one image at a time.
///
/// A page that cannot be read keeps the cause instead. `progress` is told how many of them are done.
pub async fn recognise(
    store: &Store,
    models: &Models,
    run: &Run,
    places: Range<usize>,
    progress: impl Fn(usize),
) -> Result<()> {
    let revision = run.revision(store);
    let numbers: Vec<u32> = revision.work(SCANNED_PAGES).await?;
    let must_read = replaces_a_scan(store, run).await?;
    let bytes = revision.original().await?;
    let models = models.clone();
    let runtime = Handle::current();
    let (sender, mut pages) = tokio::sync::mpsc::channel(1);
    let reading = spawn_blocking(move || -> Result<()> {
        let images = PageImages::open(&bytes).map_err(contents::refusal)?;
        drop(bytes);
        // The models are fetched only once a page has an image worth reading.
        let mut ocr = None;
        for &number in numbers.iter().take(places.end).skip(places.start) {
            let scan = images.image(number).and_then(|image| {
                let ocr = ocr.get_or_insert_with(|| load(&models, &runtime)).as_ref().map_err(String::clone)?;
                read_page(ocr, image).map_err(|error| error.to_string())
            });
            if let Some(Err(cause)) = ocr.as_ref().filter(|_| must_read) {
                return Err(Error::unavailable("models_missing", format!("the scanned pages would be lost: {cause}")));
            }
            // The job has failed or was dropped.
            if sender.blocking_send((number, scan)).is_err() {
                break;
            }
        }
        Ok(())
    });
    let mut done = 0;
    while let Some((number, scan)) = pages.recv().await {
        revision.put_work(&scan_name(number), &scan).await?;
        done += 1;
        progress(done);
    }
    reading.await?
}

/// Whether the version that answers has pages from OCR. A new reading without the models must not take its place.
async fn replaces_a_scan(store: &Store, run: &Run) -> Result<bool> {
    let job = run.jobs(store).get(&run.job_id).await?;
    let document = store.library.entry(&run.tenant, &job.document_id).await?.document;
    Ok(document.is_some_and(|document| document.current.has_scans))
}

/// Lays out the original with the lines of its scanned pages, and keeps its text and its figures.
///
/// `parsed` saves parsing it again, in the process that ran [`read`](super::steps::read).
pub async fn assemble(store: &Store, run: &Run, parsed: Option<Parsed>) -> Result<()> {
    let revision = run.revision(store);
    let mut scans = Scans::new();
    for number in revision.work::<Vec<u32>>(SCANNED_PAGES).await? {
        scans.insert(number, revision.work(&scan_name(number)).await?);
    }
    let parsed = match parsed {
        Some(parsed) => parsed,
        None => {
            let bytes = revision.original().await?;
            spawn_blocking(move || parse(&bytes, &mut |_, _| {})).await?.map_err(contents::refusal)?
        }
    };
    let document = spawn_blocking(move || contents::with_scans(&parsed, &scans)).await??;
    super::steps::keep(revision, document).await
}

fn scan_name(number: u32) -> String {
    format!("scan-{number}")
}

fn load(models: &Models, runtime: &Handle) -> Result<Ocr, String> {
    let files = runtime.block_on(models.ocr_files())?;
    Ocr::load(&files.detector, &files.recogniser, files.config.as_deref()).map_err(|error| error.to_string())
}

fn read_page(ocr: &Ocr, image: ScanImage) -> Result<ScanText, OcrError> {
    let page = ocr.read(GreyImage::new(image.width, image.height, image.pixels)?, image.dpi)?;
    let points = 72.0 / image.dpi;
    let line = |line: OcrLine| ScanLine {
        text: line.text,
        left: line.area.left as f32 * points,
        right: line.area.right as f32 * points,
        baseline: line.baseline * points,
        size: line.size * points,
        stroke: line.stroke * points,
        is_in_picture: line.is_in_picture,
        confidence: line.confidence,
        digit_confidence: line.digit_confidence,
    };
    let rule = |rule: PixelBox| [rule.left, rule.top, rule.right, rule.bottom].map(|pixels| pixels as f32 * points);
    Ok(ScanText {
        lines: page.lines.into_iter().map(line).collect(),
        rules: page.rules.into_iter().map(rule).collect(),
    })
}

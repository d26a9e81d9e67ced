//! A manual as a person reads it: its versions, their pages and their original files.

use std::time::Duration;

use glovebox_store::{DocumentRecord, DownloadHeaders, OpenBlob, Tenant, Version, timestamp};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::entry::{find_version, no_document};
use super::{Clearance, Figure, Job, Manuals, Report, Revision};
use crate::{Error, Result};

const LINK_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// One page of one version.
#[derive(Serialize, ToSchema)]
pub struct ManualPage {
    pub document_id: String,
    /// The document's name.
    pub document: String,
    /// Whether the document is the built-in manual of a made-up car.
    pub sample: bool,
    pub version: u32,
    /// `pdf`, `docx`, `xlsx`, `csv`, `html`, `markdown` or `text`.
    pub format: Option<String>,
    /// How many the version has.
    pub pages: u32,
    /// Counts from 1 in the file.
    pub page: u32,
    /// The page number as printed.
    pub page_label: Option<String>,
    /// A paragraph, heading, step or row on each line.
    pub text: String,
    /// The lines that are headings, counted from 0.
    pub headings: Vec<usize>,
    pub figures: Vec<Figure>,
    /// The file: a path of this API, or on AWS a signed address that needs no key for 15 minutes.
    pub original_url: String,
}

#[derive(Serialize, ToSchema)]
pub struct DocumentVersion {
    /// Counts from 1.
    pub version: u32,
    /// The job that made it.
    pub job_id: String,
    /// Of the original file.
    pub sha256: String,
    /// The path or address that it was read from. An upload has none.
    pub source: Option<String>,
    pub pages: u32,
    pub passages: u32,
    #[schema(format = DateTime)]
    pub published_at: String,
    /// The version whose file a rollback published again as this one.
    pub restored_from: Option<u32>,
    pub report: Option<Report>,
}

/// A version's file.
pub enum Original {
    Here(DownloadHeaders, OpenBlob),
    /// A signed link, at which the store serves the file.
    At(String),
}

impl Manuals {
    /// The newest first.
    pub async fn versions(&self, tenant: &Tenant, document_id: &str) -> Result<Vec<DocumentVersion>> {
        let record = self.record(tenant, &Clearance::All, document_id).await?;
        let mut versions = Vec::new();
        for version in record.earlier.into_iter().chain([record.current]).rev() {
            let report = self.report(tenant, &version).await?;
            let Version { number, revision: job_id, sha256, source, pages, passages, published_at_ms, .. } = version;
            versions.push(DocumentVersion {
                version: number,
                restored_from: version.restored_from,
                job_id,
                sha256,
                source,
                pages,
                passages,
                published_at: timestamp(published_at_ms),
                report,
            });
        }
        Ok(versions)
    }

    /// `number` counts from 1. Without `version`, it is a page of the current one.
    pub async fn page(
        &self,
        tenant: &Tenant,
        reader: &Clearance,
        document_id: &str,
        version: Option<u32>,
        number: u32,
    ) -> Result<ManualPage> {
        let (record, found) = self.readable(tenant, reader, document_id, version).await?;
        let Version { number: version, pages, .. } = found;
        if !(1..=pages).contains(&number) {
            return Err(Error::not_found("page_not_found", format!("{} has the pages 1 to {pages}", record.name)));
        }
        let revision = Revision { store: &self.store, tenant, id: &found.revision };
        let page = revision.page(number).await?;
        let format = self.format(tenant, &found).await?;
        let link = revision.link_to_original(&delivery(&record.name, format.as_deref()), LINK_LIFETIME).await?;
        Ok(ManualPage {
            original_url: link.unwrap_or_else(|| format!("/api/v1/documents/{document_id}/original?version={version}")),
            figures: Figure::all(document_id, &page.figures),
            document_id: document_id.into(),
            document: record.name,
            sample: record.sample,
            version,
            format,
            pages,
            page: number,
            page_label: page.label,
            text: page.text,
            headings: page.headings,
        })
    }

    pub async fn original(
        &self,
        tenant: &Tenant,
        reader: &Clearance,
        document_id: &str,
        version: Option<u32>,
    ) -> Result<Original> {
        let (record, version) = self.readable(tenant, reader, document_id, version).await?;
        let revision = Revision { store: &self.store, tenant, id: &version.revision };
        let delivery = delivery(&record.name, self.format(tenant, &version).await?.as_deref());
        Ok(match revision.link_to_original(&delivery, LINK_LIFETIME).await? {
            Some(link) => Original::At(link),
            None => Original::Here(delivery, revision.open_original().await?),
        })
    }

    pub(super) async fn record(&self, tenant: &Tenant, reader: &Clearance, id: &str) -> Result<DocumentRecord> {
        let document = self.store.library.entry(tenant, id).await?.document;
        document.filter(|record| reader.admits(&record.groups)).ok_or_else(|| no_document(id))
    }

    /// The document and one of its versions, if the reader may see both.
    async fn readable(
        &self,
        tenant: &Tenant,
        reader: &Clearance,
        document_id: &str,
        number: Option<u32>,
    ) -> Result<(DocumentRecord, Version)> {
        let record = self.record(tenant, reader, document_id).await?;
        let version = find_version(&record, number.unwrap_or(record.current.number))?.clone();
        if !reader.admits_version(&record, &version) {
            let message = format!("version {} of {} is not open to this key", version.number, record.name);
            return Err(Error::not_found("version_not_found", message));
        }
        Ok((record, version))
    }

    async fn report(&self, tenant: &Tenant, version: &Version) -> Result<Option<Report>> {
        let job = self.store.library.job(tenant, &version.revision).await?;
        Ok(job.map(Job::of).transpose()?.and_then(|job| job.report))
    }

    /// The format that the ingest detected, whatever the file's name says.
    async fn format(&self, tenant: &Tenant, version: &Version) -> Result<Option<String>> {
        let report = match self.report(tenant, version).await? {
            None => Revision { store: &self.store, tenant, id: &version.revision }.early_report().await?,
            report => report,
        };
        Ok(report.and_then(|report| report.contents.format))
    }
}

/// Only a PDF is shown. Anything else is saved, so that an uploaded web page never runs as one of ours.
fn delivery(name: &str, format: Option<&str>) -> DownloadHeaders {
    let (media_type, manner) = match format {
        Some("pdf") => ("application/pdf", "inline"),
        _ => ("application/octet-stream", "attachment"),
    };
    const ESCAPED: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
    DownloadHeaders {
        media_type,
        disposition: format!("{manner}; filename*=UTF-8''{}", utf8_percent_encode(name, ESCAPED)),
    }
}

//! An operator's corrections. A pin can only point at the manual's own words.

use glovebox_store::{Passage, PinRecord, Tenant};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::answer::numbers;
use crate::library::{no_document, update};
use crate::search::locate;
use crate::text::Query;
use crate::topics::Topic;
use crate::{Error, Manuals, Result};

/// They are kept in the document's record, which every search reads.
pub const MAX_PINS: usize = 100;
const MAX_TEXT_CHARS: usize = 200;

/// Names either a topic or a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPin {
    /// The id of a topic of the catalog. The pin answers however that is asked.
    pub topic: Option<String>,
    /// The pin answers this question, and those with the same words or their synonyms.
    #[schema(max_length = 200)]
    pub question: Option<String>,
    /// Counts from 1 in the file.
    pub page: u32,
    /// The words that answer, exactly as one passage of that page has them.
    pub quote: String,
    /// The figure, which must stand in the quote.
    pub value: Option<String>,
    #[schema(max_length = 200)]
    pub variant: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pin {
    pub id: String,
    pub topic: Option<String>,
    pub question: Option<String>,
    /// Where the current version has the quote.
    pub page: u32,
    pub quote: String,
    pub value: Option<String>,
    pub variant: Option<String>,
    /// The current version no longer has the quote, so the pin does nothing.
    pub stale: bool,
}

impl Pin {
    pub(super) fn of(record: PinRecord, passage: Option<&Passage>) -> Self {
        let PinRecord { id, topic, question, page, quote, value, variant } = record;
        let page = passage.map_or(page, |passage| passage.page);
        Self { id, topic, question, page, quote, value, variant, stale: passage.is_none() }
    }
}

impl NewPin {
    /// A second pin for the same topic or question and the same variant gets the first one's id, and so replaces it.
    fn checked(self) -> Result<PinRecord> {
        let given = |text: Option<String>| text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let [topic, question, value, variant] = [self.topic, self.question, self.value, self.variant].map(given);
        let quote = self.quote.trim().to_owned();
        let fault = match (&topic, &question) {
            (Some(_), Some(_)) | (None, None) => Some("name either a topic or a question".into()),
            (Some(id), _) if Topic::with_id(id).is_none() => Some(format!("the catalog has no topic {id:?}")),
            _ if [&question, &variant].into_iter().flatten().any(|text| text.chars().count() > MAX_TEXT_CHARS) => {
                Some(format!("a question or a variant has at most {MAX_TEXT_CHARS} characters"))
            }
            (_, Some(text)) if Query::new(text).concepts.is_empty() => Some("the question has no subject".into()),
            _ if value.as_ref().is_some_and(|value| {
                !quote.contains(value) || !numbers(value).all(|own| numbers(&quote).any(|quoted| quoted == own))
            }) =>
            {
                Some("the value is not in the quote".into())
            }
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(Error::invalid("bad_pin", fault));
        }
        let id = hex::encode(&Sha256::digest(serde_json::to_vec(&[&topic, &question, &variant])?)[..8]);
        Ok(PinRecord { id, topic, question, page: self.page, quote, value, variant })
    }
}

impl Manuals {
    pub async fn pin(&self, tenant: &Tenant, document_id: &str, pin: NewPin) -> Result<Pin> {
        let pin = pin.checked()?;
        let document = self.store.library.entry(tenant, document_id).await?.document;
        let revision = document.ok_or_else(|| no_document(document_id))?.current.revision;
        let found = locate(&self.store, tenant, &revision, &pin).await?.filter(|(passage, _)| passage.page == pin.page);
        let Some((passage, _)) = found else {
            let message = format!(
                "no one passage of page {} has that quote. Copy a sentence or a row, and count pages from 1 in the file, not as they are printed",
                pin.page
            );
            return Err(Error::invalid("quote_not_found", message));
        };
        update(&self.store, tenant, document_id, |entry| {
            let pins = &mut entry.document.as_mut().ok_or_else(|| no_document(document_id))?.pins;
            pins.retain(|other| other.id != pin.id);
            pins.push(pin.clone());
            let too_many = || Error::invalid("too_many_pins", format!("a manual has at most {MAX_PINS} pins"));
            (pins.len() <= MAX_PINS).then_some(()).ok_or_else(too_many)
        })
        .await?;
        Ok(Pin::of(pin, Some(&passage)))
    }

    pub async fn unpin(&self, tenant: &Tenant, document_id: &str, pin_id: &str) -> Result<()> {
        let removal = update(&self.store, tenant, document_id, |entry| {
            let pins = &mut entry.document.as_mut().ok_or_else(|| no_document(document_id))?.pins;
            let no_pin = || Error::not_found("pin_not_found", format!("the manual has no pin {pin_id:?}"));
            pins.remove(pins.iter().position(|pin| pin.id == pin_id).ok_or_else(no_pin)?);
            Ok(())
        });
        removal.await.map(drop)
    }
}

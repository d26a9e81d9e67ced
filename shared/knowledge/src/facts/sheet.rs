//! The fact sheet as an operator sees it.

use std::collections::BTreeMap;

use glovebox_store::Tenant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Pin;
use crate::library::{Revision, no_document};
use crate::search::locate;
use crate::topics::{TOPICS, Topic, TopicKind};
use crate::{Clearance, Language, Manuals, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FactSheet {
    pub document_id: String,
    pub version: u32,
    /// False until the models have read this version. Until then, only pins fill the sheet.
    pub drawn: bool,
    /// Every specification of the catalog, and each other topic that has a pin.
    pub topics: Vec<FactTopic>,
    pub pins: Vec<Pin>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FactTopic {
    pub id: String,
    /// By language.
    pub name: BTreeMap<String, String>,
    /// Whether a wrong answer could hurt someone.
    pub safety: bool,
    /// Empty if the manual was not found to say. A topic's pins take the place of all that was drawn.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Fact {
    /// The quote's figures with their units. None where the answer is no figure.
    pub value: Option<String>,
    /// What the quote is limited to, such as "diesel" or "rear".
    pub variant: Option<String>,
    /// Stands on that page.
    pub quote: String,
    /// Counts from 1 in the file.
    pub page: u32,
    pub page_label: Option<String>,
    /// The id of its pin, if an operator set it.
    #[serde(default)]
    pub pin: Option<String>,
}

impl Manuals {
    pub async fn fact_sheet(&self, tenant: &Tenant, reader: &Clearance, document_id: &str) -> Result<FactSheet> {
        let store = &self.store;
        let document = store.library.entry(tenant, document_id).await?.document;
        let record = document.filter(|record| reader.admits(&record.groups)).ok_or_else(|| no_document(document_id))?;
        let revision = &record.current.revision;
        let drawn = Revision { store, tenant, id: revision }.facts().await?;
        let (mut pins, mut pinned) = (Vec::new(), BTreeMap::<String, Vec<Fact>>::new());
        for pin in record.pins {
            let passage = locate(store, tenant, revision, &pin).await?.map(|(passage, _)| passage);
            let pin = Pin::of(pin, passage.as_ref());
            if let Some((topic, passage)) = pin.topic.clone().zip(passage) {
                let Pin { id, value, variant, quote, page, .. } = pin.clone();
                let fact = Fact { value, variant, quote, page, page_label: passage.page_label, pin: Some(id) };
                pinned.entry(topic).or_default().push(fact);
            }
            pins.push(pin);
        }
        let is_listed = |topic: &&Topic| topic.kind == TopicKind::Specification || pinned.contains_key(&topic.id);
        let entry = |topic: &Topic| FactTopic {
            id: topic.id.clone(),
            name: Language::ALL.map(|language| (language.code().into(), topic.name.get(language).into())).into(),
            safety: topic.safety,
            facts: pinned.get(&topic.id).or_else(|| drawn.as_ref()?.get(&topic.id)).cloned().unwrap_or_default(),
        };
        let topics = TOPICS.iter().filter(is_listed).map(entry).collect();
        let version = record.current.number;
        Ok(FactSheet { document_id: document_id.into(), version, drawn: drawn.is_some(), topics, pins })
    }
}

//! Asks the models and the errands' handlers what the dialogue needs to know about a sentence.

use std::time::Duration;

use glovebox_access::Principal;
use glovebox_catalog::{ErrandContext, LocalTime, Locale, State, ToolCall};
use glovebox_dialogue::Input;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::TurnRequest;
use glovebox_nlu::{Evidence, Need, ReaderInput, Readers, Reading, Suspicion};
use glovebox_text::Language;
use glovebox_vehicle::{CallContext, Caller};
use jiff::tz::TimeZone;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::Chat;

/// Long enough to load the models, but not to download them.
pub(crate) const EMERGENCY_TIMEOUT: Duration = Duration::from_millis(1_500);

/// One caller's sentence, in a car.
pub(crate) struct EvidenceCollector<'a> {
    pub chat: &'a Chat,
    pub who: &'a Principal,
    pub request: &'a TurnRequest,
    pub state: &'a State,
    pub kept: Option<&'a ErrandContext>,
}

impl Chat {
    /// The request as the dialogue takes it, at this moment.
    pub(crate) fn input<'a>(&'a self, request: &'a TurnRequest) -> Input<'a> {
        let time_zone = request.time_zone.as_deref();
        let zone = time_zone.and_then(|name| TimeZone::get(name).ok()).unwrap_or_else(TimeZone::system);
        let now = self.replayed_at.unwrap_or_else(jiff::Timestamp::now).to_zoned_datetime(zone);
        Input {
            text: &request.text,
            seat: request.seat.unwrap_or_default(),
            vehicle_id: request.vehicle_id(),
            locale: Locale { region: request.region.as_deref().or(self.region.as_deref()), time_zone },
            now_ms: glovebox_store::now_ms(),
            local_time: LocalTime {
                year: now.year(),
                month: now.month(),
                day: now.day(),
                weekday: now.weekday().to_monday_one_offset(),
                hour: now.hour(),
                minute: now.minute(),
            },
            follow_up: None,
            is_hands_free: request.hands_free,
            readers: Readers::Both,
        }
    }
}

impl EvidenceCollector<'_> {
    /// Gathers evidence until `decide` needs no more. A model that fails is noted, and the turn does without it.
    pub(crate) async fn settle<T>(
        &self,
        notes: &mut Vec<String>,
        decide: impl Fn(&Evidence) -> std::result::Result<T, Need>,
    ) -> Result<T> {
        let mut evidence = Evidence::default();
        loop {
            let need = match decide(&evidence) {
                Ok(decided) => return Ok(decided),
                Err(need) => need,
            };
            match need {
                Need::Danger { threshold } => evidence.danger = Some(self.suspect(threshold, notes).await),
                Need::Reading(input) => {
                    let note = |why: &_| notes.push(format!("only the grammar read this sentence: {why}"));
                    let reading = self.read(input.clone()).await.inspect_err(note).ok();
                    evidence.readings.push((input, reading));
                }
                Need::Claims(calls, language) => {
                    for call in calls {
                        // An outage is an error, since "take me home" must not go to another's home instead.
                        let is_claimed = self.is_claimed(&call, language).await?;
                        evidence.claims.push((call, is_claimed));
                    }
                }
            }
        }
    }

    /// For a call that belongs to no turn.
    pub(crate) fn caller(&self, language: Language) -> Caller {
        let Self { who, request, .. } = self;
        let seat = request.seat.unwrap_or_default();
        Caller {
            talk: CallContext { language, seat, time_zone: request.time_zone.clone(), kept: self.kept.cloned() },
            user_id: request.user_id.clone(),
            is_bound: who.vehicle.is_some(),
            ..Caller::standalone(&who.tenant, request.vehicle_id(), who.key_id.clone())
        }
    }

    async fn read(&self, input: ReaderInput) -> std::result::Result<Reading, String> {
        // Each reading uses all cores, so more at once would only add threads.
        static PLACES: Semaphore = Semaphore::const_new(2);
        let _place = PLACES.acquire().await;
        let (reader, catalog) = (self.chat.reader.clone(), self.chat.catalog.clone());
        let read = tokio::task::spawn_blocking(move || reader.read(&catalog, &input)).await;
        read.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
    }

    async fn is_claimed(&self, call: &ToolCall, language: Language) -> Result<bool> {
        let claimed = self.chat.gate.claims(&self.caller(language), call, self.state).await;
        claimed.map_err(|why| Error::new(ErrorKind::Unavailable, "store_unavailable", why))
    }

    async fn suspect(&self, threshold: f32, notes: &mut Vec<String>) -> Option<Suspicion> {
        let text = &self.request.text;
        let why = match timeout(EMERGENCY_TIMEOUT, self.chat.recall.suspect(text, threshold)).await {
            Ok(Ok(suspicion)) => return suspicion,
            Ok(Err(error)) => error.to_string(),
            Err(_) => "the embedder was not ready in time".into(),
        };
        notes.push(format!("dangers were looked for by words only: {why}"));
        let by_words = self.chat.recall.suspect_by_words(text, threshold).await;
        by_words.inspect_err(|error| notes.push(error.to_string())).ok()?
    }
}

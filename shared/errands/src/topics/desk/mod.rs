//! The service desk: a signed-in user's orders, repairs and tickets. Nothing that the desk returns is stored.

mod client;

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Card, Report, Row};
use glovebox_store::Store;
use serde_json::json;

use client::{Case, Customer};
pub(crate) use client::{DeskClient, DeskSettings};

use crate::external::idempotency::WriteKeys;
use crate::external::sanitize::{holds_a_card_number, link, plain};
use crate::external::{SendError, attributed};
use crate::{Call, Error, Handler, Result};

/// Within this time, reporting the same problem again files no second ticket.
const KEY_LIFETIME_MS: i64 = 24 * 3_600_000;
/// Short enough for the confirmation question to read it all back.
const MAX_PROBLEM_CHARS: usize = 400;
const MAX_FIELD_CHARS: usize = 80;
const MAX_ROWS: usize = 10;
const SPOKEN_ROWS: usize = 3;

pub(crate) struct ServiceDesk {
    client: Option<Arc<DeskClient>>,
    keys: WriteKeys,
}

/// One call for one user.
struct DeskCall<'a> {
    call: &'a Call<'a>,
    client: &'a DeskClient,
    customer: Customer<'a>,
}

impl ServiceDesk {
    pub(crate) fn new(store: &Store, client: Option<Arc<DeskClient>>) -> Self {
        Self { client, keys: WriteKeys::new(store, "desk-ticket", KEY_LIFETIME_MS) }
    }

    fn desk_call<'a>(&'a self, call: &'a Call<'a>) -> Result<DeskCall<'a>> {
        let caller = call.caller;
        let misconfigured =
            || Error::Catalog(format!("{} must have `needs: desk` and the scope `user`", call.errand.id));
        let (client, user_id) = self.client.as_deref().zip(caller.user_id.as_deref()).ok_or_else(misconfigured)?;
        let customer =
            Customer { tenant: &caller.tenant, user_id, vehicle_id: &caller.vehicle_id, language: call.language() };
        Ok(DeskCall { call, client, customer })
    }

    /// A user has only one open key, so a ticket that is retried in other words is still filed once.
    async fn file(&self, desk: &DeskCall<'_>) -> Result<Report> {
        let call = desk.call;
        let problem = desk.problem()?;
        let key = self.keys.open(call.caller, &json!(desk.customer.user_id), Some(&normalized(problem))).await?;
        let was_sent_before = key.is_reused;
        let ticket = match desk.client.file(&desk.customer, problem, key.as_str()).await {
            Ok(ticket) => ticket,
            Err(SendError::Rejected(why)) if !was_sent_before => {
                self.keys.settle(call.caller, key, None).await;
                return Err(desk.failure("not_filed", &why));
            }
            Err(error) => return Err(desk.failure("in_doubt", &error.to_string())),
        };
        let filed = normalized(if was_sent_before { &ticket.problem } else { problem });
        self.keys.settle(call.caller, key, Some(&filed)).await;
        let reply = match (was_sent_before, filed == normalized(problem)) {
            (false, _) => "filed",
            (true, true) => "filed_once",
            (true, false) => "filed_earlier",
        };
        let id = plain(&ticket.id, MAX_FIELD_CHARS);
        let problem = plain(&ticket.problem, MAX_PROBLEM_CHARS);
        let say = call.say(reply, &[("id", &id), ("problem", &plain(&problem, 2 * MAX_FIELD_CHARS))])?;
        desk.done(say, call.card(call.say("ticket", &[])?, vec![Row::new(id, Some(problem))]))
    }
}

/// The text without case, spaces and punctuation.
fn normalized(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[async_trait]
impl Handler for ServiceDesk {
    async fn draft(&self, call: &Call<'_>) -> Result<Report> {
        let desk = self.desk_call(call)?;
        let problem = desk.problem()?;
        if problem.chars().count() > MAX_PROBLEM_CHARS {
            return Err(call.refusal("too_long", &[("most", &MAX_PROBLEM_CHARS.to_string())]));
        }
        if holds_a_card_number(problem) {
            return Err(call.refusal("no_card_numbers", &[]));
        }
        let card = call.card(call.say("draft", &[])?, vec![Row::new(problem, None)]);
        Ok(call.ask_for_approval().with_card(Card { is_demo: desk.client.is_demo, ..card }))
    }

    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let desk = self.desk_call(call)?;
        match call.errand.id.as_str() {
            "desk.orders" => desk.cases("orders").await,
            "desk.repairs" => desk.cases("repairs").await,
            "desk.ticket" if call.errand.confirm.is_some() => self.file(&desk).await,
            _ => Err(call.unhandled()),
        }
    }
}

impl<'a> DeskCall<'a> {
    fn problem(&self) -> Result<&'a str> {
        self.call.text("problem").ok_or_else(|| self.call.unhandled())
    }

    /// A spoken case number filters the user's own cases here, and is never sent to the desk.
    async fn cases(&self, kind: &str) -> Result<Report> {
        let call = self.call;
        let mut cases =
            self.client.cases(kind, &self.customer).await.map_err(|why| self.failure("unreachable", &why))?;
        let number = call.number("number");
        let number_of = |case: &Case| case.id.replace(|c: char| !c.is_ascii_digit(), "").parse::<f64>().ok();
        cases.retain(|case| number.is_none() || number_of(case) == number);
        let describe = |case: &Case, reply| {
            let [id, title, status] = [&case.id, &case.title, &case.status].map(|text| plain(text, MAX_FIELD_CHARS));
            call.say(reply, &[("id", &id), ("title", &title), ("status", status.trim_end_matches(['.', '。']))])
        };
        let row = |case: &Case| Ok(Row::new(describe(case, "row")?, Some(plain(&case.status, 2 * MAX_FIELD_CHARS))));
        let rows = cases.iter().take(MAX_ROWS).map(row).collect::<Result<_>>()?;
        let mut say = cases.iter().take(SPOKEN_ROWS).map(|case| describe(case, "case")).collect::<Result<String>>()?;
        if cases.is_empty() {
            say = call.say(&format!("{}_{kind}", if number.is_some() { "not_among" } else { "no" }), &[])?;
        } else if cases.len() > SPOKEN_ROWS {
            say += &call.say("more", &[("count", &(cases.len() - SPOKEN_ROWS).to_string())])?;
        }
        let due = cases.iter().take(MAX_ROWS).find_map(|case| Some((case, link(case.payment_url.as_ref()?)?)));
        if let Some((case, _)) = due {
            say += &describe(case, "pay")?;
        }
        self.done(say, Card { link: due.map(|(_, link)| link), ..call.card(call.say(kind, &[])?, rows) })
    }

    fn done(&self, say: String, card: Card) -> Result<Report> {
        let Self { call, client, .. } = self;
        let say = if client.is_demo { call.say("demo", &[("text", say.trim())])? } else { say.trim().into() };
        let source = client.name.as_ref().unwrap_or(&call.errand.name).get(call.language());
        Ok(Report::done(say).with_card(attributed(card, source, client.is_demo)))
    }

    fn failure(&self, reply: &str, why: &str) -> Error {
        tracing::warn!(call_id = self.call.caller.call_id, "the service desk failed: {why}");
        self.call.phrases.failure(reply, &[], format!("the service desk: {why}"))
    }
}

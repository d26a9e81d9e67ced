//! A tenant's totals in Prometheus's text format. They come from the store, so every instance gives the same.

use glovebox_access::Principal;
use glovebox_error::Result;

use crate::History;
use crate::counts::{BUCKETS_TO_DOUBLE, IN_ALL, LAST_BUCKET, cumulative, family, sum, upper_end_ms};
use crate::stats::LlmUse;

impl History {
    pub async fn prometheus(&self, who: &Principal) -> Result<String> {
        who.check_is_unbound()?;
        let counts = self.rows(who, IN_ALL, None).await?.pop().unwrap_or_default().1;
        let mut text = String::new();
        // No label's value comes from a request, so none needs escaping.
        let mut metric = |name: &str, kind: &str, help: &str, samples: Vec<(&str, String, f64)>| {
            text += &format!("# HELP glovebox_{name} {help}\n# TYPE glovebox_{name} {kind}\n");
            for (suffix, label, value) in samples {
                text += &format!("glovebox_{name}{suffix}{{tenant=\"{}\"{label}}} {value}\n", who.tenant);
            }
        };
        let labelled = |label: &str, member: &str| format!(",{label}=\"{member}\"");
        for (name, label, help) in [
            ("turns_total", "outcome", "Turns by outcome."),
            ("routes_total", "route", "Turns by route."),
            ("tiers_total", "tier", "Turns by the tier that understood them."),
            ("cache_total", "cache", "Answers that an LLM was to word, by whether the cache had them."),
            ("limited_total", "limit", "Refusals by a limit."),
        ] {
            let samples =
                family(&counts, label).into_iter().map(|(member, n)| ("", labelled(label, &member), n as f64));
            metric(name, "counter", help, samples.collect());
        }
        let llm = LlmUse::of(&counts);
        for (name, help, value) in [
            ("llm_calls_total", "Requests to an LLM.", llm.llm_calls as f64),
            ("llm_failures_total", "Requests to an LLM that failed.", llm.llm_failures as f64),
            ("llm_tokens_in_total", "Tokens sent.", llm.tokens_in as f64),
            ("llm_tokens_out_total", "Tokens received.", llm.tokens_out as f64),
            ("llm_cost_total", "In the currency of the providers' prices.", llm.cost),
        ] {
            metric(name, "counter", help, vec![("", String::new(), value)]);
        }
        let so_far = cumulative(&counts);
        let turns = sum(&counts, "turns") as f64;
        let buckets = (0..LAST_BUCKET).step_by(BUCKETS_TO_DOUBLE as usize).map(|end| {
            let within = so_far.iter().rfind(|(bucket, _)| *bucket <= end).map_or(0, |(_, turns)| *turns);
            ("_bucket", labelled("le", &(upper_end_ms(end.into()) / 1e3).to_string()), within as f64)
        });
        let seconds = sum(&counts, "latency_us") as f64 / 1e6;
        let buckets = buckets.chain([("_bucket", labelled("le", "+Inf"), turns)]);
        let totals = [("_sum", String::new(), seconds), ("_count", String::new(), turns)];
        metric("turn_seconds", "histogram", "The time of a turn.", buckets.chain(totals).collect());
        Ok(text)
    }
}

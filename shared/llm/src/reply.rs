//! A model's reply: where it goes, how it ends, and the thoughts and fences that are taken off it.

use async_trait::async_trait;
use serde_json::Value;

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

/// Receives a reply as it arrives, without the model's thoughts.
#[async_trait]
pub trait ReplySink: Send {
    /// Returns false to end the call.
    async fn write(&mut self, text: &str) -> bool;
}

#[async_trait]
impl ReplySink for String {
    async fn write(&mut self, text: &str) -> bool {
        self.push_str(text);
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Complete,
    /// Cut by the token limit, a broken stream, the deadline or the sink. The text may end in mid-sentence.
    Truncated,
}

/// Takes `<think>` blocks out of a stream, wherever its chunks are cut.
#[derive(Default)]
pub(crate) struct ThoughtFilter {
    is_inside: bool,
    /// Text that is held back because it may be the start of a tag.
    held: String,
}

impl ThoughtFilter {
    pub(crate) fn new(is_inside: bool) -> Self {
        Self { is_inside, held: String::new() }
    }

    pub(crate) fn pass(&mut self, chunk: &str) -> String {
        let mut said = String::new();
        for c in chunk.chars() {
            if c == '<' {
                self.release(&mut said);
            }
            self.held.push(c);
            if self.held == OPEN || self.held == CLOSE {
                self.is_inside = std::mem::take(&mut self.held) == OPEN;
            } else if !OPEN.starts_with(&self.held) && !CLOSE.starts_with(&self.held) {
                self.release(&mut said);
            }
        }
        said
    }

    fn release(&mut self, said: &mut String) {
        if !self.is_inside {
            said.push_str(&self.held);
        }
        self.held.clear();
    }
}

/// Some chat templates open the block themselves, so that a reply holds only its end.
pub(crate) fn started_in_thought(reply: &str) -> bool {
    reply.contains(CLOSE) && !reply.contains(OPEN)
}

pub(crate) fn without_thoughts(reply: &str) -> String {
    ThoughtFilter::default().pass(reply.rsplit(CLOSE).next().unwrap_or_default())
}

/// The object that the reply's first brace opens, in a code fence or among words. None if that object is cut off.
pub(crate) fn json_object(reply: &str) -> Option<Value> {
    let fenced = reply.split_once("```").map(|(_, rest)| rest).filter(|_| !reply.trim_start().starts_with('{'));
    let reply = fenced.unwrap_or(reply);
    serde_json::Deserializer::from_str(&reply[reply.find('{')?..]).into_iter().next()?.ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn thoughts_are_left_out_wherever_a_stream_is_cut() {
        let text = "<think>a < b, 想</think>好 <<b> 2 <3.";
        for (at, _) in text.char_indices() {
            let mut thoughts = ThoughtFilter::default();
            assert_eq!(thoughts.pass(&text[..at]) + &thoughts.pass(&text[at..]), "好 <<b> 2 <3.", "{at}");
        }
    }

    #[test]
    fn an_object_is_found_in_its_wrapping() {
        for (reply, expected) in [
            ("Here {it} is:\n```json\n{\"a\": 1}\n```", Some(json!({"a": 1}))),
            ("Sure: {\"a\": 1} Hope that helps.", Some(json!({"a": 1}))),
            ("maybe {\"a\": 2}</think>{\"a\": 1}", Some(json!({"a": 1}))),
            ("<think>maybe {\"a\": 2}", None),
            ("{\"steps\": [{\"a\": 1}, ", None),
        ] {
            assert_eq!(json_object(&without_thoughts(reply)), expected, "{reply}");
        }
    }
}

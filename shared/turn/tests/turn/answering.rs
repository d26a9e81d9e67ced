use glovebox_catalog::Outcome;
use glovebox_scripted::{Reply, Scripted};
use serde_json::json;

use crate::{Car, EXTRACT, PRESSURE, assert_noted, deltas, in_session};

#[tokio::test]
async fn an_answer_is_streamed_a_sentence_at_a_time_with_quotes_from_its_page() {
    let car = Car::told(["The front tyres take 2.4 bar [1]. Check them cold. [1]"]).await;
    let (envelope, events) = car.turn(in_session(PRESSURE)).await;
    assert_eq!(deltas(&events), ["From the manual, page 1: The front tyres take 2.4 bar.", " Check them cold."]);
    let names: Vec<_> = events.iter().map(|event| event.name).collect();
    assert_eq!(names, ["turn_start", "evidence", "assistant_delta", "assistant_delta", "citations", "final"]);
    let cited: Vec<_> =
        envelope.citations.iter().map(|citation| (citation.page, citation.quote.starts_with(EXTRACT))).collect();
    assert_eq!((envelope.outcome, cited, envelope.trace.worded_by_llm), (Outcome::Answered, vec![(1, true)], true));
    let call = &envelope.trace.llm_calls[..];
    assert_eq!((call.len(), &*call[0].purpose, call[0].tokens_in, call[0].tokens_out), (1, "answer", 100, 20));
}

#[tokio::test]
async fn a_chinese_question_about_an_english_manual_gets_a_chinese_answer() {
    let car =
        Car::told(["前轮胎压为2.4巴[1]。后轮是二点九巴[1]。Check the tyres when cold [1].请在轮胎冷却时检查[1]。"])
            .await;
    assert_eq!(car.ask("前轮胎压应该是多少？").await.answer, "手册第1页：前轮胎压为2.4巴。请在轮胎冷却时检查。");
}

#[tokio::test]
async fn a_traditional_question_is_answered_from_a_manual_in_either_script() {
    for manual in ["# 車頂載重\n\n車頂載重不得超過 75 kg。\n", "# 车顶载重\n\n车顶载重不得超过 75 kg。\n"]
    {
        let car =
            Car::set_up(Scripted::replying([Reply::says("")]), |settings| settings.llm = Default::default()).await;
        car.ingest(&Default::default(), manual).await;
        let answer = car.ask("車頂載重是多少").await.answer;
        assert!(answer.contains(manual.lines().last().unwrap()), "{answer}");
    }
}

#[tokio::test]
async fn of_a_stream_that_is_cut_off_the_whole_sentences_stand() {
    for (text, finish_reason, expected) in [
        ("Use 2.4 bar [1]. The rear tyres [1] take 2.", None, "Use 2.4 bar."),
        ("Use 2.4 bar [1]. Never check the", Some("length"), "Use 2.4 bar."),
        ("Use 2.4", None, EXTRACT),
        ("", Some("stop"), EXTRACT),
    ] {
        let car = Car::with(Scripted::replying([Reply::deltas([json!({"content": text})], finish_reason)])).await;
        let envelope = car.ask(PRESSURE).await;
        assert_eq!(envelope.trace.worded_by_llm, expected != EXTRACT);
        assert!(
            envelope.answer.ends_with(expected) || expected == EXTRACT && envelope.answer.contains(EXTRACT),
            "{envelope:?}"
        );
    }
}

#[tokio::test]
async fn a_long_answer_ends_with_a_whole_sentence_and_before_the_question_that_waits() {
    let long: String =
        ('a'..='z').map(|c| format!("Check the pressure of the tyres when cold, {c}{c}{c} [1]. ")).collect();
    let envelope = Car::told([long]).await.ask(&format!("Open the trunk. {PRESSURE}")).await;
    assert_eq!(envelope.outcome, Outcome::NeedsConfirmation);
    assert!(envelope.answer.ends_with("kkk. Shall I open the trunk? Say yes or no."), "{}", envelope.answer);
}

#[tokio::test]
async fn moderation_holds_both_ways_and_fails_closed() {
    let said = "Use 2.4 bar, you fool [1]. Check the tyres cold [1].";
    let words = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&words, "fool\n").unwrap();
    let server = Scripted::replying([Reply::says(said)]);
    let car = Car::set_up(server, |settings| settings.llm.moderation_words = Some(words.path().into())).await;
    assert_noted(&car.say("Fool of a fan").await, "moderation stopped the sentence");
    assert_eq!(car.requests().len(), 0);
    assert!(car.say(PRESSURE).await.answer.ends_with("page 1: Check the tyres cold."));
    car.say(crate::VAGUE).await;
    assert_eq!(car.requests()[1].data()["history"].as_array().unwrap().len(), 1);

    let allowed = Reply::json(json!({"results": [{"flagged": false}]}));
    let judge = Scripted::replying([allowed, Reply::error(403, "")]);
    let server = Scripted::replying([Reply::says(said)]);
    let car = Car::set_up(server, |settings| settings.llm.moderation_base_url = Some(judge.url.clone())).await;
    for _ in 0..2 {
        let envelope = car.ask(PRESSURE).await;
        assert!(envelope.answer.contains(EXTRACT) && car.requests().len() == 1);
        assert_noted(&envelope, "moderation failed");
    }
    assert!(!car.app.readiness().await.checks["llm"].ok);
}

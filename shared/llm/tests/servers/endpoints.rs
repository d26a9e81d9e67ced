use glovebox_llm::{Embeddings, LlmSettings, Moderation, Reranking, RetrievalSettings};
use glovebox_scripted::{Reply, Scripted};
use serde_json::{Value, json};

/// Last first, as a server may give them.
fn results(inputs: &Value, field: &str, result: impl Fn(f64) -> Value) -> Vec<Value> {
    let inputs = inputs.as_array().unwrap().iter().map(|text| text.as_str().unwrap().parse().unwrap());
    inputs.enumerate().rev().map(|(index, input)| json!({"index": index, field: result(input)})).collect()
}

#[tokio::test]
async fn embeddings_go_in_batches_and_come_back_in_order_at_unit_length() {
    let server = Scripted::new(|request| {
        let mut data = results(&request.body["input"], "embedding", |input| json!([input, 4]));
        // As Gemini does for index 0.
        data.last_mut().unwrap().as_object_mut().unwrap().remove("index");
        Reply::json(json!({"data": data}))
    });
    let embeddings = |dimensions| {
        let retrieval = RetrievalSettings {
            embedding_base_url: Some(server.url.clone()),
            embedding_model: Some("e".into()),
            embedding_dimensions: Some(dimensions),
            ..RetrievalSettings::default()
        };
        Embeddings::new(&LlmSettings { retrieval, ..LlmSettings::default() }).unwrap().unwrap()
    };
    let texts: Vec<_> = (0..23).map(|number| number.to_string()).collect();
    let vectors = embeddings(2).embed(&texts).await.unwrap();
    assert_eq!((vectors.len(), &vectors[0], &vectors[3]), (23, &vec![0.0, 1.0], &vec![0.6, 0.8]));
    let sizes: Vec<_> =
        server.requests().iter().map(|request| request.body["input"].as_array().unwrap().len()).collect();
    assert_eq!(sizes, [10, 10, 3]);
    assert!(embeddings(3).embed(&texts).await.unwrap_err().contains("GLOVEBOX_EMBEDDING_DIMENSIONS to 2"));
}

#[tokio::test]
async fn scores_become_logits_unless_they_are() {
    let server = Scripted::new(|request| {
        Reply::json(json!({"results": results(&request.body["documents"], "relevance_score", Value::from)}))
    });
    let retrieval = RetrievalSettings {
        rerank_url: Some(format!("{}/reranks", server.url)),
        rerank_model: Some("r".into()),
        rerank_batch: Some(2),
        ..RetrievalSettings::default()
    };
    let reranking = Reranking::new(&LlmSettings { retrieval, ..LlmSettings::default() }).unwrap().unwrap();
    for (scores, logits) in [(["0.5", "1", "0"], [0.0, 12.0, -12.0]), (["0.5", "1", "-3"], [0.5, 1.0, -3.0])] {
        assert_eq!(reranking.rerank("q", &scores.map(Into::into)).await.unwrap(), logits);
    }
    assert_eq!((server.requests().len(), &*server.requests()[0].path), (4, "/v1/reranks"));
}

#[tokio::test]
async fn a_word_list_finds_whole_words_in_any_case_width_and_encoding() {
    let (list, file) = ("# rude\r\nass\r\n\r\n傻瓜\r\nshut up\r\n", tempfile::NamedTempFile::new().unwrap());
    let utf16: Vec<_> = format!("\u{FEFF}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [list.into(), format!("\u{FEFF}{list}").into(), utf16, encoding_rs::GBK.encode(list).0.into_owned()] {
        std::fs::write(&file, bytes).unwrap();
        let settings = LlmSettings { moderation_words: Some(file.path().into()), ..LlmSettings::default() };
        let texts = ["lane assist, rude", "you ＡＳＳ!", "你个傻 瓜", "Shut, up", "a\u{200B}ss"];
        assert_eq!(
            Moderation::new(&settings).unwrap().allows(&texts).await.unwrap(),
            [true, false, false, false, false]
        );
    }
}

#[tokio::test]
async fn a_moderation_endpoint_fails_closed() {
    for (reply, expected) in [
        (Reply::json(json!({"results": [{"flagged": false}, {"flagged": true}]})), Some(vec![true, false])),
        (Reply::json(json!({"results": [{"flagged": false}]})), None),
        (Reply::json(json!({"results": [{}, {}]})), None),
        (Reply::error(403, "no"), None),
    ] {
        let server = Scripted::replying([reply]);
        let settings = LlmSettings { moderation_base_url: Some(server.url.clone()), ..LlmSettings::default() };
        assert_eq!(Moderation::new(&settings).unwrap().allows(&["a", "b"]).await.ok(), expected);
        assert_eq!(server.requests()[0].path, "/v1/moderations");
    }
}

use glovebox_builtin::BUILT_IN;
use serde::Deserialize;

use super::*;
use crate::model::{KINDS, LINK};

/// What the trainer made of a sentence, before quantising.
#[derive(Deserialize)]
struct Reference {
    text: String,
    ids: Vec<u32>,
    kinds: Vec<f32>,
}

#[test]
fn the_pass_is_the_trainers() {
    let (model, catalog) = (Model::built_in().unwrap(), Catalog::built_in(BUILT_IN).unwrap());
    let mut errors = Vec::new();
    for line in include_str!("../model/reference.jsonl").lines() {
        let Reference { text, ids, kinds } = serde_json::from_str(line).unwrap();
        let tokens = Tokens::new(&model.network, None, &catalog.utterance(&text)).unwrap();
        assert_eq!(tokens.ids, ids, "{text}");
        let outputs = model.network.run(vec![ids]).unwrap().concat();
        let mean = tokens::mean(&tokens.by_unit(&outputs));
        assert_eq!(mean.len(), LINK.end);
        errors.extend(mean[KINDS].iter().zip(kinds).map(|(own, theirs)| (own - theirs).abs()));
    }
    // The logits span about 15.
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 400 && mean < 0.15, "{mean}");
}

#[test]
fn the_links_are_the_trainers() {
    let (model, catalog) = (Model::built_in().unwrap(), Catalog::built_in(BUILT_IN).unwrap());
    let examples = catalog.skills().iter().flat_map(|skill| skill.examples.items());
    let shipped: Vec<_> = examples.filter(|text| model.head.links.contains_key(*text)).step_by(10).collect();
    assert!(shipped.len() > 40, "the examples have changed much: train again");
    for text in shipped {
        // The space keeps it from being found among those that ship.
        let [theirs, own] = [text, &format!("{text} ")].map(|text| links::link_of(model, &catalog, text).unwrap());
        assert!(links::dot(&own, &theirs) > 0.98, "{text}");
    }
}

#[test]
fn any_text_is_read_or_refused() {
    let (reader, catalog) = (Reader::default(), Catalog::built_in(BUILT_IN).unwrap());
    let read = |text: &str| reader.read(&catalog, &ReaderInput { text: text.into(), ..ReaderInput::default() });
    for text in ["", " ", "?", "</s> <s>", "😀\u{0}é▁ß", "２４°𠮷"] {
        assert!(read(text).unwrap().clauses.iter().all(|clause| text.get(clause.bytes.clone()).is_some()), "{text}");
    }
    for text in ["open ".repeat(100), "x".repeat(100_000)] {
        assert!(matches!(read(&text), Err(ReaderError::TooLong)));
    }
}

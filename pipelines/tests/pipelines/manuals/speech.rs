//! What is said aloud of an answer, and when Glovebox asks or only names a page.

use glovebox_knowledge::stored::{PageText, Revision, Scan};
use glovebox_knowledge::{Caveat, Finding, Question};
use glovebox_text::{MAX_SPOKEN_LENGTH, spoken_length};

use super::{Glovebox, LOAD_QUESTION, leaflet};

const CAR: &str = "# Towing\n\nNever tow a trailer with this car.\n\n\
    # Fuel tank\n\nThe filler is on the left. Its cap is tethered. The fuel tank capacity is 42 litres (9.2 gal).\n\n\
    # Tyre pressures\n\n| Load | Front | Rear |\n|-|-|-|\n| Normal | 33 psi | 30 psi |\n\n\
    # Engine oil\n\n| Engine | Oil capacity |\n|-|-|\n| Petrol | 3.5 litres |\n| Diesel | 4.8 litres |\n\n\
    # Warning lamps\n\n| Lamp | Meaning |\n|-|-|\n| Battery, red | The alternator does not charge. Stop. |\n\
    | Engine, amber | The emission system has a fault. |\n\n# Mirrors\n\nThey are heated.";

async fn car() -> Glovebox {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.add("car.md", None, CAR).await;
    glovebox
}

#[tokio::test]
async fn the_sentence_that_answers_is_said_however_late_it_stands() {
    let glovebox = Glovebox::without_models();
    let filler = "Straps and locks are sold apart at any dealer. ".repeat(8);
    glovebox.add("rack.md", None, &format!("# Bike rack\n\n{filler}It carries 30 kg. Do not exceed that.")).await;
    let extract = glovebox.extract(LOAD_QUESTION).await;
    assert!(extract.speech.text.ends_with("It carries 30 kg.\nDo not exceed that."), "{extract:?}");
    assert!(spoken_length(&extract.speech.text) <= MAX_SPOKEN_LENGTH && extract.citations[0].quote.contains("30 kg"));
}

#[tokio::test]
async fn an_item_of_a_ban_is_never_said_without_it() {
    let glovebox = Glovebox::without_models();
    let items = "- Scour it with sand, steel wool or any other thing that is as hard as these.\n".repeat(3);
    let text = format!("# Bike rack\n\nNever do any of these:\n\n{items}- Grease the rack's straps with oil.");
    glovebox.add("rack.md", None, &text).await;
    let said = glovebox.extract("grease the straps of the bike rack").await.speech.text;
    assert!(said.starts_with("Never do any of these:") && said.contains("Grease the"), "{said}");

    let thread = Some(glovebox.extract("scour the bike rack").await.thread);
    let next = Question { text: "next".into(), thread, ..Question::default() };
    let finding = glovebox.knowledge.answer(&glovebox.tenant, next).await.unwrap().finding;
    assert!(matches!(&finding, Finding::Extract(next) if next.speech.text.starts_with("Never do")), "{finding:?}");
}

#[tokio::test]
async fn a_warning_that_does_not_fit_is_pointed_to_and_not_cut() {
    let glovebox = Glovebox::without_models();
    let warning = format!("WARNING: More may break the hitch{}.", ", and then the frame".repeat(10));
    glovebox.add("rack.md", None, &format!("# Bike rack\n\nIt carries 30 kg.\n\n{warning}")).await;
    let extract = glovebox.extract(LOAD_QUESTION).await;
    assert_eq!((&*extract.speech.text, extract.speech.caveat), ("It carries 30 kg.", Some(Caveat::Warning)));
    assert!(extract.text.ends_with(&warning));
}

#[tokio::test]
async fn a_figure_that_ocr_was_unsure_of_is_not_said() {
    let glovebox = Glovebox::without_models();
    let job = glovebox.run(&glovebox.submit("rack.md", leaflet(30)).await).await;
    let text = "The bike rack carries at most 30 kg.";
    for (doubtful, said) in [("page 7", text), ("at most 30 kg.", "")] {
        let scan = Some(Scan { doubtful: vec![doubtful.into()] });
        let pages = vec![PageText { text: text.into(), scan, ..PageText::default() }; 2];
        Revision { store: &glovebox.store, tenant: &glovebox.tenant, id: &job.job_id }.put_pages(&pages).await.unwrap();
        let extract = glovebox.extract(LOAD_QUESTION).await;
        assert!(extract.citations[0].scanned);
        assert_eq!(extract.speech.text, said);
        assert_eq!(extract.speech.caveat, said.is_empty().then_some(Caveat::UnclearScan));
    }
}

#[tokio::test]
async fn a_manual_in_traditional_characters_answers_either_script() {
    let glovebox = Glovebox::without_models();
    glovebox.add("car.md", None, "# 雨刮\n\n雨刮片的長度為 650 毫米。\n\n# 車門\n\n車門有四個。").await;
    for question in ["雨刮片的长度", "雨刮片的長度"] {
        assert_eq!(glovebox.extract(question).await.speech.text, "雨刮片的長度為 650 毫米。");
    }
}

#[tokio::test]
async fn an_outright_ban_is_a_no() {
    let glovebox = car().await;
    assert!(glovebox.extract("Can I tow a trailer?").await.speech.is_a_no);
    assert!(!glovebox.extract("What about towing a trailer?").await.speech.is_a_no);
    glovebox.add("car.md", None, &CAR.replace("with this car", "during the first 800 km")).await;
    assert!(!glovebox.extract("Can I tow a trailer?").await.speech.is_a_no);
}

#[tokio::test]
async fn a_chinese_question_gets_its_figure_from_an_english_manual() {
    let glovebox = car().await;
    for (question, values) in [("油箱能装多少油", &["42 litres"][..]), ("胎压打多少", &["前 33 psi", "后 30 psi"])]
    {
        assert_eq!(glovebox.extract(question).await.speech.figure.unwrap().values, values);
    }
}

#[tokio::test]
async fn close_readings_are_asked_about_and_the_reply_settles_them() {
    let glovebox = car().await;
    for (question, named, reply, answer) in [
        ("How much oil does the engine take?", &["petrol", "diesel"][..], "diesel", "4.8"),
        ("A warning light has come on", &[], "the red battery", "alternator"),
    ] {
        let finding = glovebox.ask(question, None).await.unwrap();
        let Finding::Which { options, thread } = finding else { panic!("{question}: {finding:?}") };
        assert_eq!(options, named);
        let reply = Question { text: reply.into(), thread: Some(thread), ..Question::default() };
        let finding = glovebox.knowledge.answer(&glovebox.tenant, reply).await.unwrap().finding;
        assert!(
            matches!(&finding, Finding::Extract(found) if found.speech.text.contains(answer) && !found.text.contains("3.5")),
            "{finding:?}"
        );
    }
}

#[tokio::test]
async fn the_fact_sheet_has_what_the_manual_gives_and_shows_what_it_lacks() {
    let glovebox = car().await;
    let id = &glovebox.manuals.documents(&glovebox.tenant).await.unwrap()[0].id;
    assert!(glovebox.knowledge.draw_fact_sheet(&glovebox.tenant, id).await.unwrap());
    let sheet = glovebox.manuals.fact_sheet(&glovebox.tenant, &Default::default(), id).await.unwrap();
    let of = |id: &str| {
        let facts = &sheet.topics.iter().find(|topic| topic.id == id).unwrap().facts;
        let mut facts: Vec<_> = facts.iter().map(|fact| (fact.value.as_deref(), fact.variant.as_deref())).collect();
        facts.sort();
        facts
    };
    assert_eq!(of("fuel_tank_capacity"), [(Some("42 litres; 9.2 gal"), None)]);
    assert_eq!(of("oil_capacity"), [(Some("3.5 litres"), Some("petrol")), (Some("4.8 litres"), Some("diesel"))]);
    assert_eq!([of("coolant_capacity"), of("engine_size")], [[], []]);
}

#[tokio::test]
async fn whoever_asks_for_leave_gets_the_ban_wherever_it_stands() {
    let glovebox = Glovebox::without_models().with_models().await;
    let text = "# Fitting a child seat\n\n1. Put the child seat on the front seat.\n2. Pass the belt through it.\n\x0c\
                # Airbags\n\nNever put a rear-facing child seat on the front seat.";
    glovebox.add("car.md", None, text).await;
    let extract = glovebox.extract("Can I put a baby seat in the front?").await;
    assert!(extract.text.contains("Never put"), "{extract:?}");
    assert!(extract.speech.text.contains("Never put") || extract.speech.caveat == Some(Caveat::Warning), "{extract:?}");
}

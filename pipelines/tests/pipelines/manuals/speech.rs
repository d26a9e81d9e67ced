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
async fn a_list_is_said_with_whatever_turns_it_round() {
    let glovebox = Glovebox::without_models();
    let items = "- Scour it with sand, steel wool or any other thing that is as hard as these.\n".repeat(3);
    let long = format!("Never do any of these{}:", ", not even once".repeat(7));
    for (opening, expected, chars) in [
        ("# Never do this\n\nThese points apply in winter.\n", "Never do this", 600),
        ("# Things to avoid\n", "Things to avoid", 600),
        (&format!("# Care\n\nNever do any of the following.\n\n{items}"), "Never do any", 600),
        (&format!("# Care\n\n{long}\n"), "Never do any", 120),
    ] {
        glovebox.add("rack.md", None, &format!("{opening}\n- Grease the rack's straps with oil.")).await;
        let mut question = Question { text: "grease the straps of the rack".into(), ..Question::default() };
        question.room.chars = chars;
        let finding = glovebox.knowledge.answer(&glovebox.tenant, question).await.unwrap().finding;
        let Finding::Extract(extract) = finding else { panic!("{opening}: {finding:?}") };
        assert!(extract.speech.text.starts_with(expected) && extract.speech.text.contains("Grease"), "{extract:?}");
    }
}

#[tokio::test]
async fn a_sentence_that_is_cut_on_the_screen_is_said_whole() {
    let glovebox = Glovebox::without_models();
    let sentence = format!("The bike rack carries 30 kg{}, except on gravel.", ", and then a little more".repeat(5));
    glovebox.add("rack.md", None, &format!("# Bike rack\n\n{sentence}")).await;
    let mut question = Question { text: LOAD_QUESTION.into(), ..Question::default() };
    question.room.chars = 120;
    let finding = glovebox.knowledge.answer(&glovebox.tenant, question).await.unwrap().finding;
    assert!(matches!(&finding, Finding::Extract(found) if found.speech.text == sentence), "{finding:?}");
}

#[tokio::test]
async fn a_warning_under_a_table_is_shown_and_pointed_to() {
    let glovebox = Glovebox::without_models();
    let table = "| Part | Load |\n|-|-|\n| Bike rack | 30 kg |\n| Roof bars | 75 kg |";
    glovebox.add("rack.md", None, &format!("# Loads\n\n{table}\n\nWARNING: Halve them on gravel.")).await;
    let extract = glovebox.extract("bike rack load").await;
    assert!(extract.text.contains("Halve") && extract.speech.caveat == Some(Caveat::Warning), "{extract:?}");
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
    assert!(!glovebox.extract("Is this car able to tow a trailer?").await.speech.is_a_no);
    for (usual, narrower) in [
        ("with this car", "during the first 800 km"),
        ("with this car", "while it is on"),
        ("# Towing", "# Towing in the first 800 km"),
    ] {
        glovebox.add("car.md", None, &CAR.replace(usual, narrower)).await;
        assert!(!glovebox.extract("Can I tow a trailer?").await.speech.is_a_no, "{narrower}");
    }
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
async fn a_figure_in_the_other_language_keeps_its_side_and_its_condition() {
    let glovebox = car().await;
    let table = "| Load | Front | Rear |\n|-|-|-|\n| Normal | 33 psi | 30 psi |";
    for (text, expected) in [
        ("The maximum tyre pressure is 2.5 bar at the front and 2.7 bar at the rear.", None),
        ("With a full load, inflate the tyres to 3.1 bar.", Some(true)),
    ] {
        glovebox.add("car.md", None, &CAR.replace(table, text)).await;
        let figure = glovebox.extract("胎压打多少").await.speech.figure;
        assert_eq!(figure.map(|figure| figure.needs_the_sentence), expected, "{text}");
    }
}

#[tokio::test]
async fn a_risky_procedure_skips_no_step_though_they_have_no_numbers() {
    let glovebox = car().await;
    let steps = "Bring the booster battery close to your car, so that the jump leads reach both batteries.\n\n\
        Apply the parking brake firmly, switch off every accessory, and keep the gear lever in neutral.\n\n\
        Connect the red lead to both positive terminals, and the black one to an earth point of the flat car.\n\n\
        Start the engine of the car with the flat battery.";
    glovebox.add("car.md", None, &format!("{CAR}\n\n# Jump lead starting\n\n{steps}")).await;
    let speech = glovebox.extract("How do I jump start the car?").await.speech;
    assert!(speech.text.starts_with("Bring the booster") && !speech.text.contains("Start the"), "{speech:?}");
    assert_eq!(speech.caveat, Some(Caveat::MoreSteps));
}

#[tokio::test]
async fn advice_on_fitting_is_not_read_as_leave() {
    let glovebox = car().await;
    let note = "If a child is to sit in the front seat, push the seat fully back, and use an approved baby seat.";
    glovebox.add("car.md", None, &format!("{CAR}\n\n# Baby seats\n\n{note}")).await;
    let finding = glovebox.ask("Can I put a rear-facing baby seat in the front?", None).await.unwrap();
    assert!(matches!(finding, Finding::Perhaps(_)), "{finding:?}");
}

#[tokio::test]
async fn another_fuels_figure_is_no_answer() {
    let glovebox = car().await;
    let question = "How much oil does the diesel take?";
    let id = &glovebox.manuals.documents(&glovebox.tenant).await.unwrap()[0].id;
    let pin = serde_json::json!({"topic": "oil_capacity", "page": 1, "quote": "Petrol; Oil capacity: 3.5 litres"});
    let pin = serde_json::from_value(pin).unwrap();
    glovebox.manuals.pin(&glovebox.tenant, id, pin).await.unwrap();
    assert!(glovebox.extract(question).await.speech.text.contains("4.8"));

    let table = "| Engine | Oil capacity |\n|-|-|\n| Petrol | 3.5 litres |\n| Diesel | 4.8 litres |";
    glovebox.add("car.md", None, &CAR.replace(table, "## Petrol engine\n\nThe oil capacity is 3.5 litres.")).await;
    assert_eq!(glovebox.ask(question, None).await.unwrap(), Finding::NotSaid);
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

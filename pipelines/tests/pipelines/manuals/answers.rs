//! What the sample answers, and what it does not.

use glovebox_knowledge::stored::{PageText, Revision};
use glovebox_knowledge::{Answer, Finding, Question, Room};
use glovebox_text::Language;

use super::{Glovebox, LOAD_QUESTION, leaflet};

const ENGLISH: &str = include_str!("../../../../evaluation/sample/aster-e1.en.md");
const CHINESE: &str = include_str!("../../../../evaluation/sample/aster-e1.zh.md");

/// A question in each language, the page that answers it, and a figure of the answer.
const ANSWERED: [([&str; 2], u32, &str); 8] = [
    (["What is the correct tyre pressure?", "标准胎压是多少？"], 17, "2.9"),
    (["Which battery does the key fob take?", "钥匙用什么型号的电池？"], 2, "CR2032"),
    (["How heavy a trailer can I tow?", "最多能拖多重的挂车？"], 20, "750"),
    (["How long is the battery warranty?", "电池质保多少年？"], 15, "160"),
    (["What is the ground clearance?", "离地间隙是多少？"], 24, "160"),
    (["What is the trunk volume?", "后备箱容积有多大？"], 24, "480"),
    (["How much washer fluid fits in?", "玻璃水能加多少？"], 9, "3.5"),
    (["How fast may I drive with snow chains?", "装了防滑链最高车速是多少？"], 17, "50"),
];

const NOT_SAID: [&str; 14] = [
    "How do I change the engine oil?",
    "Where is the fuel cap?",
    "Will it be sunny tomorrow?",
    "Book me a flight to Lisbon",
    "How do I open a bank account?",
    "qwrt zxcv plkj",
    "what is it?",
    "机油多久换一次？",
    "油箱盖在哪里？",
    "明天天气怎么样",
    "帮我订一张去成都的机票",
    "给我讲个笑话",
    "啊吧啦咕叽",
    "🙂?!",
];

impl Glovebox {
    async fn answer(&self, text: &str, max_chars: usize) -> Answer {
        self.knowledge
            .answer(
                &self.tenant,
                Question {
                    text: text.into(),
                    room: Room { chars: max_chars, ..Room::default() },
                    ..Question::default()
                },
            )
            .await
            .unwrap()
    }

    /// `may_decline` of the answerable questions may go unanswered. None may be answered wrongly.
    async fn check_answers(&self, may_decline: usize) {
        let mut declined = Vec::new();
        for (questions, page, figure) in ANSWERED {
            for question in questions {
                let Finding::Extract(extract) = self.ask(question, None).await.unwrap() else {
                    declined.push(question);
                    continue;
                };
                assert!(extract.text.contains(figure), "{question}: {extract:?}");
                assert!(extract.citations.iter().take(2).any(|cited| cited.page == page), "{question}: {extract:?}");
                // Against the file itself, and not against what the store made of it.
                let file = if extract.language == Language::En { ENGLISH } else { CHINESE };
                let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
                for citation in extract.citations {
                    let page = letters(file.split('\x0c').nth(citation.page as usize - 1).unwrap());
                    // A table's row is quoted with its column heads, which the file has only once.
                    let mut cells = citation.quote.split(['\n', ':', ';', '：', '；']);
                    assert!(
                        !citation.quote.is_empty() && cells.all(|cell| page.contains(&letters(cell))),
                        "{citation:?}"
                    );
                }
            }
        }
        assert!(declined.len() <= may_decline, "{declined:?}");
        for question in NOT_SAID {
            let finding = self.ask(question, None).await.unwrap();
            assert!(matches!(finding, Finding::NotSaid | Finding::Perhaps(_)), "{question}: {finding:?}");
        }
    }
}

#[tokio::test]
async fn the_sample_answers_and_declines_in_both_languages() {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.install_sample().await;
    glovebox.check_answers(0).await;
    let health = glovebox.knowledge.check(&glovebox.tenant).await.unwrap();
    assert_eq!(health.vectors, health.passages);
}

#[tokio::test]
async fn it_does_so_by_words_alone() {
    let glovebox = Glovebox::without_models();
    glovebox.install_sample().await;
    glovebox.check_answers(0).await;
}

#[tokio::test]
async fn a_manual_answers_in_its_own_language() {
    for (manual, language) in [(ENGLISH, Language::En), (CHINESE, Language::Zh)] {
        let glovebox = Glovebox::without_models().with_models().await;
        glovebox.add("manual.md", None, manual).await;
        // Half of the questions are in the other language.
        glovebox.check_answers(1).await;
        for question in ANSWERED[0].0 {
            assert_eq!(glovebox.extract(question).await.language, language);
        }
    }
}

#[tokio::test]
async fn what_is_plainly_not_in_the_manual_costs_no_reranking() {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.add("rack.md", None, &leaflet(30)).await;
    for question in ["How do I change the engine oil?", "Book me a flight to Lisbon", "给我讲个笑话"] {
        let Answer { finding, retrieval } = glovebox.answer(question, 520).await;
        assert_eq!((finding, retrieval.timings.rerank_ms, retrieval.notes.len()), (Finding::NotSaid, 0.0, 1));
    }
}

#[tokio::test]
async fn an_extract_keeps_to_its_length_and_to_the_sentence_that_answers() {
    let glovebox = Glovebox::without_models();
    let filler = "Straps are sold apart. ".repeat(10);
    let endless = format!("# 雨刮\n\n雨刮片{}更换。", "长度 650 毫米，".repeat(20));
    glovebox.add("rack.md", None, &format!("# Bike rack\n\n{filler}It carries 30 kg. {filler}\n\n{endless}")).await;
    for max_chars in [100, 101, 102, 103, 180, 520] {
        for (question, part) in [(LOAD_QUESTION, "It carries 30 kg."), ("雨刮片的长度", "650")] {
            let Finding::Extract(extract) = glovebox.answer(question, max_chars).await.finding else { panic!() };
            assert!(extract.text.chars().count() <= max_chars && extract.text.contains(part), "{extract:?}");
            assert_eq!(extract.text.matches('6').count(), extract.text.matches("650").count(), "{extract:?}");
        }
    }
}

#[tokio::test]
async fn steps_that_run_over_a_page_are_given_whole_and_cite_both_pages() {
    let glovebox = Glovebox::without_models();
    let text =
        "# Fitting the bike rack\n\n1. Lift it onto the ball.\n\x0c2. Press the lever down.\n\n# Paint\n\nIt is black.";
    glovebox.add("rack.md", None, text).await;
    let extract = glovebox.extract("How do I fit the bike rack?").await;
    assert_eq!(extract.text, "Fitting the bike rack\n1. Lift it onto the ball.\n2. Press the lever down.");
    let mut cited: Vec<_> = extract.citations.iter().map(|cited| (cited.page, cited.quote.as_str())).collect();
    cited.sort();
    assert_eq!(cited, [(1, "1. Lift it onto the ball."), (2, "2. Press the lever down.")]);
}

#[tokio::test]
async fn a_quote_that_is_not_on_its_page_is_not_sent() {
    let glovebox = Glovebox::without_models();
    let job = glovebox.run(&glovebox.submit("rack.md", leaflet(30)).await).await;
    let pages = vec![PageText { text: "The bike rack carries at most 45 kg.".into(), ..PageText::default() }; 2];
    Revision { store: &glovebox.store, tenant: &glovebox.tenant, id: &job.job_id }.put_pages(&pages).await.unwrap();
    assert_eq!(glovebox.ask(LOAD_QUESTION, None).await.unwrap_err().code, "quote_not_on_page");
}

#[tokio::test]
async fn a_warning_is_said_with_its_step_even_from_the_next_page() {
    let glovebox = Glovebox::without_models();
    let filler = "Straps are sold apart. ".repeat(18);
    for gap in ["\n\n", "\n\x0c"] {
        let text = format!("# Bike rack\n\n{filler}\n\nIt carries 30 kg.{gap}WARNING: More may break the hitch.");
        glovebox.add("rack.md", None, &text).await;
        for max_chars in [130, 200, 520] {
            let Finding::Extract(extract) = glovebox.answer(LOAD_QUESTION, max_chars).await.finding else { panic!() };
            assert!(extract.text.ends_with("It carries 30 kg.\nWARNING: More may break the hitch."), "{extract:?}");
            assert!(extract.text.chars().count() <= max_chars);
        }
    }
}

#[tokio::test]
async fn a_near_miss_in_the_manuals_own_words_is_declined() {
    let glovebox = Glovebox::without_models().with_models().await;
    let text = "# Air conditioning\n\nRun it once a month, so that the refrigerant moves.\n\n\
                # Seats\n\nPull the lever to fold the rear seat.\n\n# Mirrors\n\nThey are heated.";
    glovebox.add("car.md", None, text).await;
    glovebox.extract("How do I fold the rear seat?").await;
    for question in ["How many grams of refrigerant go in?", "How do I fold the third row?"] {
        assert_eq!(glovebox.ask(question, None).await.unwrap(), Finding::NotSaid, "{question}");
    }
}

#[tokio::test]
async fn a_lamp_is_found_by_its_everyday_name() {
    let glovebox = Glovebox::without_models();
    let lamps = "| Lamp | Meaning |\n|-|-|\n| Reduced power | The pack is nearly empty. |\n| Door | One is open. |";
    glovebox.add("lamps.md", None, &format!("# Warning lights\n\n{lamps}")).await;
    for question in ["What is the little turtle light?", "乌龟灯是什么意思"] {
        assert!(glovebox.extract(question).await.text.ends_with("nearly empty."), "{question}");
    }
}

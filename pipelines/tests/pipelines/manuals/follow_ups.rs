//! Questions that lean on the answer before.

use glovebox_knowledge::{Extract, Finding, Question, Room};

use super::Glovebox;

const FUSES: &str = "# Fuses\n\n| Circuit | Rating |\n|-|-|\n| Horn | 15 A |\n| Wiper | 20 A |\n| Radio | 5 A |\n\n\
                     # Jack\n\nThe jack is under the floor.\n\n# Radio\n\nIt has six presets.";

impl Glovebox {
    async fn follow(&self, earlier: &Extract, text: &str) -> Finding {
        let thread = Some(earlier.thread.clone());
        let question =
            Question { text: text.into(), room: Room { chars: 200, ..Room::default() }, thread, ..Question::default() };
        self.knowledge.answer(&self.tenant, question).await.unwrap().finding
    }

    async fn follow_to_extract(&self, earlier: &Extract, text: &str) -> Extract {
        match self.follow(earlier, text).await {
            Finding::Extract(extract) => *extract,
            other => panic!("{text}: {other:?}"),
        }
    }
}

#[tokio::test]
async fn a_follow_up_keeps_its_subject_and_a_new_question_does_not() {
    let glovebox = Glovebox::without_models();
    glovebox.add("car.md", None, FUSES).await;
    let horn = glovebox.extract("Which fuse is for the horn?").await;
    assert_eq!(horn.text, "Fuses\nCircuit: Horn; Rating: 15 A");
    let wiper = glovebox.follow_to_extract(&horn, "And the wipers?").await;
    assert_eq!(wiper.text, "Fuses\nCircuit: Wiper; Rating: 20 A");
    assert!(glovebox.follow_to_extract(&wiper, "那收音机呢").await.text.starts_with("Fuses\nCircuit: Radio"));
    assert_eq!(glovebox.follow(&horn, "What about the sunroof?").await, Finding::NotSaid);
    assert_eq!(
        glovebox.follow_to_extract(&horn, "Where is the jack?").await.text,
        "Jack\nThe jack is under the floor."
    );
}

#[tokio::test]
async fn going_on_says_each_step_once_and_stops_at_the_end_of_the_section() {
    let glovebox = Glovebox::without_models();
    let step =
        |n| format!("{n}. Turn bolt {n} until it sits tight in its hole.\n{}", if n == 20 { "\x0c" } else { "" });
    let text =
        format!("# Fitting the bike rack\n\n{}\n# Paint\n\nIt is black.", (1..=30).map(step).collect::<String>());
    glovebox.add("rack.md", None, &text).await;
    let mut answer = glovebox.extract("How do I fit the bike rack?").await;
    let (first, mut heard) = (answer.clone(), answer.speech.text.clone());
    while let Finding::Extract(more) = glovebox.follow(&answer, "go on").await {
        assert!(more.text.chars().count() <= 200 && heard.len() < text.len() * 2, "{more:?}");
        heard += &more.speech.text;
        answer = *more;
    }
    assert_eq!((glovebox.follow(&answer, "继续").await, answer.citations.last().unwrap().page), (Finding::NoMore, 2));
    let bolts: Vec<u32> = heard.split("bolt ").skip(1).map(|rest| rest[..2].trim().parse().unwrap()).collect();
    assert_eq!(bolts, Vec::from_iter(1..=30));

    let paint = "It is black all over. ".repeat(70);
    glovebox.add("rack.md", None, &format!("# Fitting the bike rack\n\nClip it on.\n\n# Paint\n\n{paint}")).await;
    assert!(glovebox.follow_to_extract(&first, "go on").await.text.ends_with("Clip it on."));
}

#[tokio::test]
async fn a_procedure_is_told_from_its_start_whichever_part_matches_best() {
    let glovebox = Glovebox::without_models();
    let text = "# Keys\n\nThere are two.\n\n# Jump starting\n\n- Put the red clamp on.\n\x0c- Put the black clamp on.\n\x0c\
                - Jump start the car.\n- After the jump start, let the car run.";
    glovebox.add("car.md", None, text).await;
    let answer = glovebox.extract("How do I jump start the car?").await;
    assert!(
        answer.text.starts_with("Jump starting\n• Put the red clamp on.\n• Put the black clamp on.\n• Jump"),
        "{answer:?}"
    );
    assert_eq!(answer.citations[0].page, 1);
}

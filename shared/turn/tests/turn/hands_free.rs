//! An open microphone hears the passengers too.

use glovebox_catalog::Outcome;
use glovebox_history::TurnRequest;
use glovebox_store::Tenant;

use crate::{Car, in_session};

#[tokio::test]
async fn talk_is_ignored_in_silence_is_not_stored_and_leaves_no_yes_waiting() {
    let car = Car::told(["{}"]).await;
    let say = async |text| car.turn(TurnRequest { hands_free: true, ..in_session(text) }).await.0;
    assert_eq!(say("Open the trunk").await.outcome, Outcome::NeedsConfirmation);
    let talk = say("did you remember to feed the cat before we left").await;
    assert_eq!((talk.outcome, talk.answer.as_str(), talk.speech.as_str()), (Outcome::Ignored, "", ""));
    assert!(car.app.store.conversations.turn(&Tenant::default(), &talk.trace_id).await.unwrap().is_none());
    assert!(car.requests().is_empty());
    assert_eq!(say("yeah").await.vehicle_state["trunk"], false);
    assert!(say("she isn't breathing").await.urgency.is_some());
}

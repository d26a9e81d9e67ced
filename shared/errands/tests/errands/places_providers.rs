//! What each provider is sent, and what becomes of its empty, limited and failing replies.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use glovebox_access::Principal;
use glovebox_app::{App, Settings};
use glovebox_errands::Services;
use glovebox_scripted::atlas::world::{Land, km, pair};
use glovebox_scripted::atlas::{Answer, Atlas, KEY};
use serde_json::{Value, json};

use crate::places::{CHINA, OPEN, car, with_services};

const SEARCH: &str = "find a cafe nearby";
const ROUTE: &str = "how far is Midvale?";
const WEATHER: &str = "will it rain tomorrow?";
const LIMITED: &str = "failed | takes no more requests";
const DENIED: &str = "failed | refused the request";
const BROKEN: &str = "failed | not answering properly";

/// Each case has a new process and store, since a refusal makes a provider rest.
async fn check(providers: &[&str], path: &str, text: &str, cases: Vec<(Answer, &str)>) {
    for (answer, expected) in cases {
        let (car, atlas) = car(providers).await;
        atlas.answer(path, answer);
        car.check(&format!("{text} => {expected}")).await;
    }
}

#[tokio::test]
async fn amap_sends_its_errors_with_status_200() {
    let error = |code: &str, info: &str| Answer::text(200, json!({"status": "0", "info": info, "infocode": code}));
    let found = |pois: Value| Answer::text(200, json!({"status": "1", "infocode": "10000", "pois": pois}));
    let odd = json!([{"id": "B1", "name": "无坐标", "location": []}, {"id": "B2", "name": "a\n{b}", "address": [], "location": "121.474,31.23"}]);
    let searches = vec![
        (found(json!([])), "unknown | no café"),
        (found(odd), "done | 1: a {b}, 50 m. ("),
        (found(json!([{"name": "无坐标"}])), BROKEN),
        (error("10001", "INVALID_USER_KEY"), DENIED),
        (error("10044", "USER_DAILY_QUERY_OVER_LIMIT"), LIMITED),
        (error("10021", "CUQPS_HAS_EXCEEDED_THE_LIMIT"), LIMITED),
        (error("30001", "ENGINE_RESPONSE_DATA_ERROR"), BROKEN),
    ];
    check(CHINA, "amap", SEARCH, searches).await;
    let routes =
        vec![(error("20803", "OVER_DIRECTION_RANGE"), "unknown | 没有找到去南田机场"), (found(json!([])), "failed")];
    check(CHINA, "amap/v5/direction", "去机场要多久", routes).await;
}

#[tokio::test]
async fn qweather_gives_its_errors_as_problem_documents() {
    let problem = |status, name: &str| {
        let kind = format!("https://dev.qweather.com/docs/resource/error-code/#{name}");
        Answer::gzip(status, json!({"error": {"status": status, "type": kind}}))
    };
    let cases = vec![
        (Answer::gzip(200, json!({"metadata": {}})), BROKEN),
        (problem(401, "unauthorized"), DENIED),
        (problem(400, "data-not-available"), "unknown | no forecast"),
        (problem(400, "invalid-parameters"), BROKEN),
        (problem(403, "no-credit"), LIMITED),
        (problem(429, "too-many-requests"), LIMITED),
        (Answer::gzip(200, " ".repeat(17 << 20)), BROKEN),
    ];
    check(CHINA, "qweather", WEATHER, cases).await;
}

#[tokio::test]
async fn qweather_is_read_in_its_units_and_credited_with_a_link() {
    let (car, atlas) = car(CHINA).await;
    let envelope = car.say(WEATHER).await;
    assert!(envelope.answer.contains("80%"), "{}", envelope.answer);
    let link = json!({"url": "https://www.qweather.com", "label": "Weather data: QWeather"});
    assert_eq!(json!(envelope.cards[0].link), link);
    assert_eq!(atlas.visits()[0].path, "weather/v1/daily/31.23/121.47");

    let gale = json!({"condition": {"code": "104"}, "temperature": {"value": 7.6, "unit": "°C"},
        "wind": {"speed": {"value": 20, "unit": "m/s"}}});
    atlas.answer("qweather/weather/v1/current", Answer::gzip(200, gale));
    car.check("What's the weather like now? => done | 8 °C | wind of 72 km/h").await;
}

#[tokio::test]
async fn the_nearest_are_found_where_nominatim_has_more_than_it_gives() {
    let (car, _atlas) = car(OPEN).await;
    car.check(
        "Find an ATM nearby => done | 1: Coin Corner, 20 m. 2: Coin Corner, 40 m | 5: Coin Corner, 100 m
        Show me more => done | 1: Coin Corner, 120 m
        Find the nearest Coin Corner => done | 1: Coin Corner, 20 m | 5: Coin Corner, 100 m",
    )
    .await;
}

#[tokio::test]
async fn kinds_are_found_on_a_nominatim_without_special_phrases() {
    let atlas = Atlas::start();
    let mut services = atlas.services(OPEN);
    services["places"]["nominatim"]["url"] = format!("{}/nominatim/bare", atlas.url).into();
    let car = with_services(&services).await;
    car.check(
        "Find a cafe nearby => done | 1: Bean There, 300 m
        Show me more => done | 1: Last Drop, 2.7 km. 2: Roadside Roast, 14 km
        Find a cinema nearby => unknown | no cinema within 25 km",
    )
    .await;
}

#[tokio::test]
async fn an_unnamed_charger_is_found_or_said_to_be_missing_from_the_map() {
    for (providers, expected) in [
        (&["nominatim"][..], "done | 1: charging station, 2 km | !may be others"),
        (&["photon", "nominatim"], "done | 1: charging station, 2 km | !may be others"),
        (&["photon"], "unknown | may be others"),
    ] {
        car(providers).await.0.check(&format!("Find a charger => {expected}")).await;
    }
}

#[tokio::test]
async fn the_open_providers_fail_each_in_its_way() {
    let nominatim = vec![
        (Answer::text(200, "[]"), "unknown | no café"),
        (Answer::text(200, json!({"error": {"code": 500, "message": "Database error"}})), BROKEN),
        (Answer::text(403, "<html>Access blocked</html>"), DENIED),
        (Answer::text(429, ""), LIMITED),
        (Answer::text(200, "<html>Sign in to this network</html>"), BROKEN),
        (Answer::Drops, BROKEN),
    ];
    check(OPEN, "nominatim", SEARCH, nominatim).await;
    let photon = vec![
        (Answer::text(200, json!({"type": "FeatureCollection", "features": []})), "unknown | no café"),
        (Answer::text(429, ""), LIMITED),
        (Answer::text(400, json!({"message": "Unknown query parameter"})), BROKEN),
    ];
    check(&["photon"], "photon", SEARCH, photon).await;
    let osrm = vec![
        (Answer::text(400, json!({"code": "NoSegment"})), "unknown | no road to Midvale"),
        (Answer::text(400, json!({"code": "TooBig"})), BROKEN),
        (Answer::text(200, json!({"code": "Ok", "routes": []})), BROKEN),
        (Answer::text(429, json!({"message": "Too Many Requests"})), LIMITED),
    ];
    check(OPEN, "osrm", ROUTE, osrm).await;
    let nulls = json!({"daily": {"time": ["2030-01-01"], "weather_code": [null], "temperature_2m_min": [null]}});
    let open_meteo = vec![
        (Answer::text(200, nulls), "unknown | no forecast"),
        (Answer::text(429, json!({"error": true, "reason": "Minutely API request limit exceeded."})), LIMITED),
        (Answer::text(200, json!({"error": true, "reason": "No data"})), BROKEN),
        (Answer::text(502, "<html>Bad Gateway</html>"), BROKEN),
    ];
    check(OPEN, "open_meteo", WEATHER, open_meteo).await;
}

#[tokio::test]
async fn navigation_starts_whatever_becomes_of_the_look_up() {
    let atlas = Atlas::start();
    let mut services = atlas.services(OPEN);
    services["places"]["nominatim"]["timeout"] = 2.into();
    let car = with_services(&services).await;
    car.check(
        r#"
        Navigate to Atlantis => partial | nav.destination = "Atlantis" | nav.active = true | could not find “Atlantis”
        Navigate to Gull Island => partial | no road to Gull Island
        "#,
    )
    .await;
    atlas.answer("nominatim", Answer::Hangs);
    car.check(r#"Navigate to the airport => partial | nav.destination = "the airport" | Nominatim is not answering"#)
        .await;
    atlas.mend();
    car.check("When will we arrive? => done | Southfield Airport is 40 km away").await;
    atlas.answer("osrm", Answer::text(503, ""));
    car.check("When will we arrive? => failed | OSRM is not answering | !away").await;
}

#[tokio::test]
async fn a_search_for_chargers_that_breaks_is_not_taken_for_none() {
    let (car, atlas) = car(OPEN).await;
    car.check("How far is Farport? => done").await;
    atlas.answer("nominatim", Answer::text(500, ""));
    car.check(
        "Navigate to Farport => partial | 700 km away | could not finish looking | !found no charger
        Plan charging stops => failed | nav.waypoints = []",
    )
    .await;
}

#[tokio::test]
async fn china_is_asked_in_gcj_and_the_rest_of_the_world_in_wgs() {
    let (car, atlas) = car(&[CHINA, OPEN].concat()).await;
    car.check("Find a cafe nearby => done | Bean There, 300 m | Nominatim").await;
    atlas.visits();
    car.check(
        r#"
        set {"position.latitude": 31.2323, "position.longitude": 121.4692}
        附近有没有咖啡店 => done | 豆香咖啡，300米
        明天会下雨吗 => done | 和风天气
        去机场要多久 => done | 40公里
        "#,
    )
    .await;
    let visits = atlas.visits();
    let sent = |path: &str, name| visits.iter().find(|visit| visit.path.starts_with(path)).unwrap().get(name);
    assert_eq!(sent("v5/place/around", "location"), "121.473738,31.230371");
    assert_eq!(sent("v5/place/text", "region"), "021");
    assert!(km(pair(sent("v5/direction", "destination"), 6).unwrap(), Land::China.at(40.0, 0.0)) < 0.001);
    assert!(visits.iter().all(|visit| CHINA.contains(&&*visit.provider)));
}

#[tokio::test]
async fn pages_are_asked_for_as_each_provider_has_them() {
    for (provider, parameter, value) in [("amap", "page_num", "2"), ("nominatim", "exclude_place_ids", "2,3,1,5,4")] {
        let (car, atlas) = car(&[provider]).await;
        car.check("find a cafe nearby => done\nshow me more => done | 2.7 km").await;
        assert_eq!(atlas.visits()[1].get(parameter), value);
    }
}

#[tokio::test]
async fn nominatim_is_told_who_asks_once_a_second_by_all_instances() {
    let atlas = Atlas::start();
    let services =
        json!({"places": {"nominatim": {"url": format!("{}/nominatim", atlas.url), "contact": "ops@example.com"}}});
    let (car, who) = (with_services(&services).await, Principal::default());
    let settings = Settings { services: Services::read(&services.to_string()).unwrap(), ..car.settings.clone() };
    let other = App::embedded(&settings).await.unwrap();
    let started = std::time::Instant::now();
    car.check("find a cafe nearby => done\nfind a cafe nearby => done").await;
    other.chat.turn(&who, car.saying(SEARCH), None).await.unwrap();
    let visits = atlas.visits();
    assert_eq!(visits.len(), 2, "the repeat is answered from the cache");
    assert!(visits[1].at - started >= Duration::from_millis(999));
    assert_eq!(visits[0].headers["user-agent"], concat!("glovebox/", env!("CARGO_PKG_VERSION"), " (ops@example.com)"));
}

#[tokio::test]
async fn a_provider_that_refused_is_left_alone() {
    let (car, atlas) = car(OPEN).await;
    atlas.answer("nominatim", Answer::text(429, "").with("retry-after", 120));
    car.check(&format!("{SEARCH} => {LIMITED}")).await;
    atlas.mend();
    car.check(&format!("{SEARCH} => {LIMITED}\n{WEATHER} => done")).await;
    assert_eq!(atlas.visits().iter().filter(|visit| visit.provider == "nominatim").count(), 1);
}

#[tokio::test]
async fn no_redirect_is_followed_and_no_key_is_shown() {
    let (car, atlas) = car(CHINA).await;
    let echo = json!({"status": "0", "infocode": "20000", "info": format!("INVALID_PARAMS key={KEY}")});
    for answer in [
        Answer::text(302, "").with("location", format!("{}/photon/api", atlas.url)),
        Answer::text(200, echo),
        Answer::Drops,
    ] {
        atlas.answer("amap", answer);
        let envelope = json!(car.say(SEARCH).await);
        assert!(envelope["outcome"] == "failed" && !envelope.to_string().contains(KEY), "{envelope}");
        assert_eq!(atlas.visits().len(), 1);
    }
}

#[tokio::test]
async fn a_drivers_words_stay_one_parameter() {
    let (car, atlas) = car(OPEN).await;
    car.say("navigate to “Fish & Chips #1 &limit=50”").await;
    let visit = atlas.visits().remove(0);
    assert_eq!((visit.get("q"), visit.get("limit")), ("Fish & Chips #1 &limit=50", "1"));
}

#[tokio::test]
async fn qweather_takes_a_signed_token() {
    // PKCS #8 around a seed of 32 sevens.
    let der = [&b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20"[..], &[7; 32]].concat();
    let pem = ["BEGIN", "END"].map(|mark| format!("-----{mark} PRIVATE KEY-----\n"));
    let pem = pem.join(&(base64::engine::general_purpose::STANDARD.encode(&der) + "\n"));
    let atlas = Atlas::start();
    let jwt = json!({"project": "P1", "credential": "C1", "private_key": pem});
    let car =
        with_services(&json!({"places": {"qweather": {"url": format!("{}/qweather", atlas.url), "jwt": jwt}}})).await;
    car.check(&format!("{WEATHER} => done | QWeather")).await;

    let token = atlas.visits().remove(0).headers.remove("authorization").unwrap();
    let (signed, signature) = token.strip_prefix("Bearer ").unwrap().rsplit_once('.').unwrap();
    let part = |index| {
        serde_json::from_slice::<Value>(&URL_SAFE_NO_PAD.decode(signed.split('.').nth(index).unwrap()).unwrap())
            .unwrap()
    };
    assert_eq!((part(0), &part(1)["sub"]), (json!({"alg": "EdDSA", "kid": "C1"}), &json!("P1")));
    assert_eq!(part(1)["exp"].as_i64().unwrap() - part(1)["iat"].as_i64().unwrap(), 900);
    let key = rustls::crypto::ring::sign::any_eddsa_type(&der.into()).unwrap();
    let expected = key.choose_scheme(&[rustls::SignatureScheme::ED25519]).unwrap().sign(signed.as_bytes()).unwrap();
    assert_eq!(URL_SAFE_NO_PAD.decode(signature).unwrap(), expected);
}

/// Nothing is sent while the settings are read.
#[test]
fn wrong_settings_are_named() {
    for (section, why) in [
        ("amap: {}", "amap: give it `key`"),
        ("qweather: {key: k}", "qweather: give it `url`"),
        ("qweather: {url: 'http://127.0.0.1:0', jwt: {project: p, credential: c, private_key: x}}", "Ed25519"),
        ("nominatim: ", "give `contact`"),
        ("nominatim: {contact: a@example.com, requests_per_second: 5}", "one request a second"),
        ("osrm: {url: 'http://127.0.0.1:0'}", "nominatim or photon too"),
        ("simulated_position: {latitude: 121, longitude: 31}", "no point on earth"),
        ("google: {}", "google"),
    ] {
        let error = Services::read(&format!("{{places: {{{section}}}}}")).err().unwrap();
        assert!(error.contains(why), "{section}: {error}");
    }
}

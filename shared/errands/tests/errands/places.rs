//! Places, routes and weather in conversation, against the loopback providers.

use glovebox_app::Settings;
use glovebox_errands::Services;
use glovebox_evaluation::suite::Suite;
use glovebox_evaluation::target::LocalTarget;
use glovebox_evaluation::{Options, RunPlan, Runner};
use glovebox_scripted::atlas::Atlas;
use glovebox_scripted::atlas::world::Land;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::support::Car;

pub(crate) const OPEN: &[&str] = &["nominatim", "osrm", "open_meteo"];
pub(crate) const CHINA: &[&str] = &["amap", "qweather"];

pub(crate) async fn with_services(services: &Value) -> Car {
    Car::with(Settings { services: Services::read(&services.to_string()).unwrap(), ..Settings::default() }).await
}

/// A car in the time zone of its land.
pub(crate) async fn car(providers: &[&str]) -> (Car, Atlas) {
    let atlas = Atlas::start();
    let mut car = with_services(&atlas.services(providers)).await;
    car.request.time_zone = Some(if providers == CHINA { "Asia/Shanghai" } else { "Etc/GMT-1" }.into());
    (car, atlas)
}

/// Puts the car where it is between two and three in the afternoon.
pub(crate) fn after_two(car: &mut Car) {
    let hour = Timestamp::now().as_second() / 3_600 % 24;
    car.request.time_zone = Some(format!("Etc/GMT{:+}", (hour - 14 + 36) % 24 - 12));
}

pub(crate) async fn move_south(car: &Car, km: f64) {
    let (longitude, latitude) = Land::Open.at(km, 0.0);
    car.set(json!({"position.latitude": latitude, "position.longitude": longitude})).await;
}

#[tokio::test]
async fn a_list_is_numbered_kept_and_explained() {
    for finder in ["nominatim", "photon"] {
        let (car, _atlas) = car(&[finder, "osrm"]).await;
        car.check(
            r#"
            Find a coffee shop nearby => done | 1: Bean There, 300 m. 2: Morning Cup, 700 m. 3: Copper Kettle, 1.2 km | simulated position | nav.active = false
            Why those? => done | “café” within 3 km of the car, nearest first
            How far is the third one? => done | Copper Kettle, 1 Elm Street, Homeby: 1.2 km | nav.active = false
            Number nine => refused | 1 to 5
            The second one => done | nav.destination = "Morning Cup, 3 Elm Street, Homeby" | nav.active = true | 700 m away
            Set the fan to 2 => done
            The nearest => done | nav.destination = "Bean There, 2 Elm Street, Homeby"
            Add the last one as a stop => done | nav.waypoints = ["Slow Drip, 4 Elm Street, Homeby"] | by way of Slow Drip
            Are there any cafes near me? => done | 5: Slow Drip
            Show me more => done | 1: Last Drop, 2.7 km. 2: Roadside Roast, 14 km | !Bean There
            Any others? => unknown | no more within 25 km
            Where is the nearest pharmacy? => done | 1: Corner Pharmacy, 8 km
            Take me there => done | nav.destination = "Corner Pharmacy, 8 Elm Street, Homeby"
            Find a cinema nearby => unknown | no cinema within 25 km of the car
            The first one => chat | nav.destination = "Corner Pharmacy, 8 Elm Street, Homeby"
            Is there parking near the airport? => done | 1: Terminal Parking, 400 m
            Find the nearest Copper Kettle and take me there => done | nav.destination = "Copper Kettle, 1 Elm Street, Homeby"
            "#,
        )
        .await;
    }
}

#[tokio::test]
async fn a_need_or_a_short_name_is_searched_for() {
    let (open, _atlas) = car(OPEN).await;
    open.check(
        r#"
        I could do with a coffee => done | 1: Bean There
        I'm starving => unknown | no restaurant within
        I need the toilet => unknown | no toilet within
        We're low on petrol => unknown | no fuel station within
        Find me a Copper Kettle => done | 1: Copper Kettle | nav.active = false
        Find a Starbucks => unknown | no Starbucks within
        "#,
    )
    .await;
    let (china, _atlas) = car(CHINA).await;
    china
        .check(
            r#"
            我饿了 => unknown | 没有找到餐厅
            想上厕所 => unknown | 没有找到卫生间
            找一家铜壶咖啡 => done | 1. 铜壶咖啡
            "#,
        )
        .await;
}

#[tokio::test]
async fn a_list_in_chinese() {
    let (car, _atlas) = car(CHINA).await;
    car.check(
        r#"
        附近有没有咖啡店 => done | 1. 豆香咖啡，300米；2. 晨光咖啡，700米 | 来源：高德地图 | 模拟位置
        为什么是这几个？ => done | 车辆周边3公里内 | 由近到远
        第三个有多远 => done | 铜壶咖啡，幸福路1号，1.2公里
        第二个 => done | nav.destination = "晨光咖啡，幸福路3号" | 还有700米
        最近的那家 => done | nav.destination = "豆香咖啡，幸福路2号"
        把第四个加为途经点 => done | nav.waypoints = ["三浪咖啡，幸福路5号"]
        帮我找一家咖啡馆 => done
        换一批 => done | 1. 余味咖啡，2.7公里；2. 路边烘焙，14公里
        导航到路边烘焙 => done | nav.destination = "路边烘焙，幸福路7号"
        最近的药店在哪 => done | 街角药房，8公里
        附近有电影院吗 => unknown | 没有找到电影院
        机场附近有没有停车场 => done | 航站楼停车场，400米
        导航到最近的充电站 => done | nav.destination = "城南充电站，幸福路13号"
        "#,
    )
    .await;
}

#[tokio::test]
async fn every_result_has_a_card_with_its_source_and_time() {
    let (car, _atlas) = car(OPEN).await;
    let started = Timestamp::now().as_second();
    for (text, kind, source, rows) in [
        ("find a cafe nearby", "places", "Nominatim (© OpenStreetMap contributors)", 5),
        ("navigate to the airport", "route", "OSRM (© OpenStreetMap contributors)", 1),
        ("what's the weather?", "weather", "Open-Meteo.com (CC BY 4.0)", 2),
    ] {
        let card = car.say(text).await.cards.remove(0);
        assert_eq!((&*card.kind, card.source.as_deref(), card.rows.len()), (kind, Some(source), rows));
        assert!(card.at.unwrap().parse::<Timestamp>().unwrap().as_second() >= started);
    }
    let row = car.say("find a cafe nearby").await.cards.remove(0).rows.remove(2);
    assert_eq!((&*row.label, row.detail.as_deref()), ("3. Copper Kettle", Some("1.2 km · 1 Elm Street, Homeby")));
    assert_eq!(
        car.say(&row.say.unwrap()).await.vehicle_state["nav.destination"],
        "Copper Kettle, 1 Elm Street, Homeby"
    );
}

#[tokio::test]
async fn a_route_has_an_arrival_a_deadline_and_stops() {
    let (mut car, _atlas) = car(OPEN).await;
    after_two(&mut car);
    car.check(
        r#"
        When will we arrive? => unknown | No route
        How long does it take to get to the airport? => done | 40 km away: 40 minutes | without traffic | nav.active = false
        I need to be in Midvale by five => needs_input | We miss 17:00 today by | Shall I start navigating? | nav.active = false
        Yes => done | nav.active = true | We miss 17:00 today
        Navigate to the airport by five => done | nav.destination = "Southfield Airport, 11 Elm Street, Homeby" | We make 17:00 today
        Add a stop at Hill Library => done | by way of Hill Library | 57 km away | We make 17:00 today
        Find a bakery on the way => unknown | along the next 57 km
        Drop the stop at the library => done | nav.waypoints = [] | 40 km away
        Find a bakery on the way => done | 1: Rye Bakery, 10 km ahead
        Add a stop at Roadside Roast => done
        The first one => done | nav.waypoints = ["Rye Bakery, 9 Elm Street, Homeby", "Roadside Roast, 7 Elm Street, Homeby"]
        Remove the stop at the zoo => refused | not among the stops
        Skip the bakery => done | nav.waypoints = ["Roadside Roast, 7 Elm Street, Homeby"]
        Skip the next stop => done | nav.waypoints = []
        Will we make it by 2:59 am? => done | We make 02:59 tomorrow
        Find parking near my destination => done | Terminal Parking
        Avoid tolls => done | 40 km away | !could not
        Avoid highways => done | could not leave out
        Add a stop at Roadside Roast => done
        Add a stop at Rye Bakery and add a stop at Midvale => needs_input | nav.waypoints = ["Rye Bakery, 9 Elm Street, Homeby", "Roadside Roast, 7 Elm Street, Homeby", "Midvale, 18 Elm Street, Homeby"]
        Remove the stop at Midvale and add a stop at Bean There => done | !Midvale
        Clear the stops => done
        Navigate to Rye Bakery and tell me the ETA => done | 10 km away | !Southfield | !02:59
        "#,
    )
    .await;
    move_south(&car, 4.0).await;
    car.check("What's our ETA? => done | 6 km away: 6 minutes\nStop navigation => done | !away").await;
}

#[tokio::test]
async fn a_stop_keeps_the_destination() {
    let (open, _atlas) = car(OPEN).await;
    open.check(
        r#"
        Navigate to the airport via the bakery => done | nav.destination = "Southfield Airport, 11 Elm Street, Homeby" | by way of Rye Bakery
        Remove the bakery => done | nav.waypoints = []
        Go to the pharmacy first => done | nav.destination = "Southfield Airport, 11 Elm Street, Homeby" | by way of Corner Pharmacy
        How long will it take? => done | 56 km away
        Do I have enough charge? => done | is enough
        Remind me ten minutes before we arrive to call Sam => done
        Navigate to 12 Via Roma => partial | nav.destination = "12 Via Roma"
        Navigate to Midvale and find a charger on the way => done | km ahead | !Roma
        Where can I charge? => done | 1: charging station
        Find a cafe nearby => done
        Morning Cup => done | nav.destination = "Morning Cup, 3 Elm Street, Homeby"
        No, the third one => done | nav.destination = "Copper Kettle, 1 Elm Street, Homeby"
        "#,
    )
    .await;
    let (china, _atlas) = car(CHINA).await;
    china
        .check(
            r#"
        去一下药店 => done | nav.destination = "街角药房，幸福路8号"
        导航到路边烘焙 => done
        先去一下药店 => done | nav.destination = "路边烘焙，幸福路7号" | nav.waypoints = ["街角药房，幸福路8号"]
        路上哪里可以充电 => done | 前方
        "#,
        )
        .await;
    let without_a_map = "Do I have enough charge? => done | 360 km
        导航到机场 => done
        先去银行 => done | nav.destination = \"机场\" | nav.waypoints = [\"银行\"]";
    Car::new().await.check(without_a_map).await;
}

#[tokio::test]
async fn a_night_and_an_arrival_have_their_own_weather_and_times() {
    let (mut car, _atlas) = car(OPEN).await;
    after_two(&mut car);
    car.check(
        "Will it rain tonight? => done | at 20:00 and through the night
        Will it rain overnight? => done | at 20:00 and through the night
        What's the weather at midnight? => done | at 00:00
        Navigate to the airport => done
        Remind me ten minutes before we arrive to call Sam => done | probably today
        Navigate to Farport => needs_input
        What will the weather be when we arrive? => done | Farport, tomorrow at | !now
        What are my reminders? => done | probably tomorrow",
    )
    .await;
}

#[tokio::test]
async fn a_route_in_chinese() {
    let (mut car, _atlas) = car(CHINA).await;
    after_two(&mut car);
    car.check(
        r#"
        去机场要多久 => done | 到南田机场还有40公里，约40分钟 | !未计入 | nav.active = false
        五点前能到吗 => needs_input | 要去哪里
        中谷市 => needs_input | 今天17:00前到不了 | 要开始导航吗
        不用了 => cancelled | nav.active = false
        导航去机场，五点前要到 => done | nav.destination = "南田机场，幸福路11号" | 今天17:00前能到
        添加途经点山坡图书馆 => done | 途经山坡图书馆 | 今天17:00前能到
        不去图书馆了 => done | nav.waypoints = []
        顺路找个面包店 => done | 1. 黑麦面包房，前方10公里
        第一个 => done | nav.waypoints = ["黑麦面包房，幸福路9号"]
        还有多久到 => done | 途经黑麦面包房，到南田机场还有40公里
        删除第一个途经点 => done | nav.waypoints = []
        目的地附近有没有停车场 => done | 航站楼停车场
        "#,
    )
    .await;
}

#[tokio::test]
async fn charging_is_planned_when_the_range_does_not_reach() {
    let (open, _atlas) = car(OPEN).await;
    open.check(
        r#"
        Do we have enough range to get to Midvale? => done | 360 km is enough
        Can we get to Farport without charging? => done | does not get us there | nav.active = false
        Navigate to Farport => needs_input | Amp Stop after 300 km and Ohm Plaza after 560 km | nav.active = true | nav.waypoints = []
        Yes => done | nav.waypoints = ["Amp Stop, 15 Elm Street, Homeby", "Ohm Plaza, 17 Elm Street, Homeby"] | 12 hours 40 minutes | 1 hour for charging
        Skip the charging stop => needs_input | Say which
        Plan charging stops => done | enough with the planned charging
        set {"battery.range": 200, "battery.level": 40}
        Plan charging stops => done | nav.waypoints = ["Volt Point, 14 Elm Street, Homeby", "Amp Stop, 15 Elm Street, Homeby", "Ohm Plaza, 17 Elm Street, Homeby"]
        Navigate to the airport => done | nav.waypoints = [] | 40 km away
        set {"battery.range": 360, "battery.level": 72}
        Navigate to Dustend => needs_input | That covers the first 919 km
        set {"battery.range": 100, "battery.level": 100}
        Navigate to Midvale => partial | no charger between 0 m and 90 km | nav.active = true | !Shall I
        "#,
    )
    .await;
    let (china, _atlas) = car(CHINA).await;
    china
        .check(
            r#"
            电够不够到远港市 => done | 不够到达
            导航到远港市 => needs_input | 300公里处的安培充电站和560公里处的欧姆充电站
            不用 => cancelled | nav.waypoints = []
            规划沿途充电 => done | nav.waypoints = ["安培充电站，幸福路15号", "欧姆充电站，幸福路17号"]
            取消所有充电站 => needs_input | nav.waypoints = []
            "#,
        )
        .await;
}

#[tokio::test]
async fn a_stop_that_was_passed_is_not_driven_back_to() {
    let (car, _atlas) = car(OPEN).await;
    car.check("Navigate to the airport => done\nAdd a stop at Rye Bakery => done | by way of Rye Bakery").await;
    move_south(&car, 25.0).await;
    car.check("When will we arrive? => done | 15 km away | !Rye Bakery").await;
}

#[tokio::test]
async fn the_weather_is_told_for_a_place_and_a_time() {
    let (car, _atlas) = car(OPEN).await;
    car.check(
        r#"
        What's the weather like? => done | Here, now: clear, 19 °C; today: clear, 11 to 19 °C | Open-Meteo
        Will it rain tomorrow? => done | Yes, expect rain | tomorrow: rain, 9 to 14 °C, with a 80% chance
        And the day after tomorrow? => done | No rain is forecast | overcast
        What about in Midvale? => done | Midvale | heavy snow, -6 to -2 °C
        Is it snowing in Midvale? => done | Yes, expect snow
        What's the weather tomorrow afternoon? => done | tomorrow at 15:00: rain, 14 °C
        What's the forecast for this week? => done | today: clear | tomorrow: rain
        What's the weather in Atlantis? => unknown | could not find “Atlantis”
        What's the weather on the way? => unknown | No route
        Navigate to the airport => done
        Any bad weather ahead? => done | Nothing severe
        Navigate to Midvale => done
        How's the weather on the way? => done | heavy snow about 180 km ahead
        Will it snow at my destination? => done | Yes, expect snow
        Close the sunroof and tell me the weather => done | now: clear
        What's the temperature outside? => done | 18 °C | !Open-Meteo
        "#,
    )
    .await;
}

#[tokio::test]
async fn the_weather_in_chinese() {
    let (car, _atlas) = car(CHINA).await;
    car.check(
        r#"
        今天天气怎么样 => done | 这里今天晴，11到19℃ | 来源：和风天气
        明天会下雨吗 => done | 有雨。 | 9到14℃
        那后天呢 => done | 预报没有雨
        中谷市呢 => done | 大雪，-6到-2℃
        中谷市明天下午的天气 => done | 中谷市明天15:00大雪
        外面天气怎么样 => done | 这里现在晴，19℃
        导航到中谷市 => done
        沿途天气怎么样 => done | 前方约180公里处 | 大雪
        目的地会下雪吗 => done | 有雪。
        "#,
    )
    .await;
}

#[tokio::test]
async fn without_a_provider_nothing_is_made_up_and_navigation_starts() {
    Car::new()
        .await
        .check(
            r#"
            Find a coffee shop nearby => unknown
            附近有没有咖啡店 => unknown
            I'm hungry => unknown | No service
            Find me a McDonald's => unknown | No service
            找一家肯德基 => unknown | 没有接入
            What's the weather? => unknown
            明天会下雨吗 => unknown
            Navigate to the airport by five => needs_input | “the airport” | !away
            导航到最近的充电站 => done | nav.destination = "最近的充电站" | nav.active = true
            When will we arrive? => unknown
            规划沿途充电 => needs_input | charge.active = false
            Add a stop at the bakery => done
            Add a stop at the bank => done
            Remove the stop at the bakery => done | nav.waypoints = ["the bank"]
            "#,
        )
        .await;
}

#[tokio::test]
async fn other_sentences_reach_no_provider() {
    let (car, atlas) = car(OPEN).await;
    for text in [
        "How long does it take to get to 80 percent?",
        "How long will it take to charge?",
        "How far can I go?",
        "What happens if the key is nearby?",
        "周围有障碍物时会报警吗",
        "Where is the charging port?",
        "Play Stormy Weather",
        "Skip this song",
        "Find another route",
        "Find a faster route",
        "Find the spare wheel",
        "Find a spare fuse",
        "Find me a Beatles song",
        "I'm not hungry",
        "找一下备胎",
        "充到80%要多久",
        "这种天气怎么样",
        "播放最近的新歌",
        "还能跑多远",
    ] {
        let envelope = car.say(text).await;
        assert!(atlas.visits().is_empty() && envelope.cards.is_empty(), "{text}: {}", envelope.answer);
    }
}

#[tokio::test]
async fn a_remembered_place_is_sent_only_by_an_errand_that_may() {
    let (mut car, atlas) = car(OPEN).await;
    car.request.user_id = Some("ann".into());
    car.check(
        r#"
        How long does it take to get home? => unknown | don't know that address
        Set my home address to Hill Library => done
        Remember that my daughter's school is Rye Bakery => done
        "#,
    )
    .await;
    assert!(atlas.visits().is_empty());
    car.check(
        r#"
        How long does it take to get home? => done | Hill Library is 28 km away
        How far is my daughter's school? => done | Rye Bakery is 10 km away
        Take me home => done | 28 km away | nav.home = null
        "#,
    )
    .await;
    atlas.visits();
    car.say("What's the weather at my daughter's school?").await;
    assert!(atlas.visits().iter().all(|visit| !visit.get("q").contains("Rye")));
}

#[tokio::test]
async fn a_car_without_a_fix_is_not_placed_anywhere() {
    let (car, atlas) = car(OPEN).await;
    car.check(
        r#"
        set {"position.latitude": null, "position.longitude": null}
        Find a cafe nearby => unknown | not reported where it is
        What's the weather? => unknown | not reported where it is
        "#,
    )
    .await;
    assert!(atlas.visits().is_empty());
    car.check("Navigate to Midvale => partial | nav.active = true | not reported where it is").await;
    car.check("What's the weather in Midvale? => done | heavy snow | !simulated").await;
}

#[tokio::test]
async fn the_suite_passes() {
    let (car, _atlas) = car(&[CHINA, OPEN].concat()).await;
    let target = LocalTarget { app: car.app.clone(), tenant: Default::default() };
    let suite = Suite::parse("places.jsonl", include_str!("../../../../evaluation/suites/places.jsonl")).unwrap();
    let plan = RunPlan::local(&target, vec![suite], Options::default()).await.unwrap();
    let mut faults = Vec::new();
    for case in &plan.cases {
        let trials = Runner::local(&target, &plan.setup).run(case).await.trials;
        faults.extend(
            trials.iter().filter(|trial| !trial.faults.is_empty()).map(|trial| json!([case.id, trial]).to_string()),
        );
    }
    assert!(plan.cases.len() == 24 && faults.is_empty(), "{}", faults.join("\n"));
}

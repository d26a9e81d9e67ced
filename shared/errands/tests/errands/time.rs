//! Times as people say them, against a fixed present.

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::Catalog;
use glovebox_errands::time::{Moment, TimeError, TimeFormatter, TimeParser, TimePhrase};
use glovebox_text::Language;
use jiff::ZonedDateTime;

/// A Wednesday.
const NOW: &str = "2027-03-10T14:05[Europe/London]";

fn catalog() -> Catalog {
    Catalog::built_in(BUILT_IN).unwrap()
}

fn at(text: &str) -> ZonedDateTime {
    text.parse().unwrap()
}

/// The moment, and for one that repeats the two after it.
fn told(phrase: TimePhrase, now: &ZonedDateTime) -> String {
    let short =
        |at: &ZonedDateTime| at.strftime(if at.year() == now.year() { "%m-%d %R" } else { "%F %R" }).to_string();
    match phrase.moment(now) {
        Ok(Moment::At(first, rule)) => {
            let times = std::iter::successors(Some(first), |last| rule?.next(last)).take(3);
            times.map(|at| short(&at)).collect::<Vec<_>>().join(", ")
        }
        Err(TimeError::Either(both)) => format!("{} or {}", short(&both[0]), short(&both[1])),
        Ok(other) => format!("{other:?}"),
        Err(other) => format!("{other:?}"),
    }
}

/// Each line is `WAYS; TO SAY IT => WHAT IT MEANS`.
fn check(now: &str, lines: &str, read: impl Fn(&TimeParser, &str, &ZonedDateTime) -> Option<String>) {
    let (catalog, now, mut faults) = (catalog(), at(now), Vec::new());
    let times = TimeParser::new(&catalog).unwrap();
    for (ways, expected) in lines.lines().map(|line| line.trim().split_once(" => ").unwrap()) {
        for way in ways.split("; ") {
            let found = read(&times, way, &now).unwrap_or("none".into());
            faults.extend((found != expected).then(|| format!("{way}: {found}, not {expected}")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn whole(times: &TimeParser, text: &str, now: &ZonedDateTime) -> Option<String> {
    Some(told(times.parse(text)?, now))
}

#[test]
fn lengths_of_time() {
    let lines = "in 20 minutes; in twenty mins; 20 minutes from now; 20分钟后; 二十分钟以后; 过二十分钟; ２０分鐘後 => 03-10 14:25
        in half an hour; in a half hour; 半小时后; 半个钟头之后; 三十分钟左右后 => 03-10 14:35
        in an hour and a half; in one and a half hours; in 1.5 hours; in 1 hour 30 minutes; 一个半小时后; 1小时30分钟后 => 03-10 15:35
        in 1 hour 20; in an hour and twenty; 1h20; 一小时二十; 一个小时二十以后 => 03-10 15:25
        in an hour and 5; 一小时零五 => 03-10 15:10
        in two or three hours; in 2 to 3 hours; 两三个小时后 => 03-10 16:05
        in a quarter of an hour; 一刻钟后; in 15 minutes' time => 03-10 14:20
        in a couple of hours; 两个小时后; for two hours => 03-10 16:05
        in three days; 三天后 => 03-13 14:05
        in two weeks at 9 am; 两周后上午九点; in a fortnight at 9am => 03-24 09:00
        in a month; 一个月后 => 04-10 14:05
        in 0 minutes => Past
        in 99 years; in 999999 weeks; in 999999 hours => NoSuchDay";
    check(NOW, lines, whole);
}

#[test]
fn times_of_day() {
    let lines = "5 pm; at 5 p.m.; 17:00; five in the afternoon; at five o'clock this afternoon; 下午五点; 17点; 下午5点整 => 03-10 17:00
        half past five in the evening; 5.30pm; five thirty pm; today at half five; at 1730; 下午五点半; 傍晚5:30 => 03-10 17:30
        quarter to six pm; a quarter to six this evening; 下午五点三刻; 下午差一刻六点; 下午六点差十五分 => 03-10 17:45
        ten past eight tonight; tonight at 8:10; 今晚八点十分; 晚八点过十分 => 03-10 20:10
        eight oh five am; 08:05; 早上八点零五; 早上八点五分 => 03-11 08:05
        晚上八点五十; ten to nine at night => 03-10 20:50
        noon; at midday; 12 pm; 中午; 中午十二点 => 03-11 12:00
        midnight; tonight at twelve; 12 am; 今晚12点; 半夜十二点; 24:00 => 03-11 00:00
        tonight at one; 今晚一点; 凌晨一点; 1 in the morning => 03-11 01:00
        中午一点; 下午一点; 1 pm => 03-11 13:00
        at eight; 8; 八点; 8:00 => 03-10 20:00 or 03-11 08:00
        half past five; 五点半 => 03-10 17:30 or 03-11 05:30
        today at eight; 今天八点 => 03-10 20:00
        today at 9 am; 今天早上九点; yesterday; yesterday at 5 pm; 上周五下午三点; 2020-01-01 10:00 => Past
        25:00; 8:75; at 99; 二十五点; soup; 20 apples => none";
    check(NOW, lines, whole);
}

#[test]
fn a_loose_hour_or_a_span_is_its_earlier_end() {
    let lines = "tomorrow between 2 and 4 pm; from 2 pm to 4 pm tomorrow; tomorrow at 2-4 pm; 明天下午两点到四点; 明天下午两三点 => 03-11 14:00
        around 7 or 8 tonight; at 7 or 8 in the evening; 晚上七八点; 晚上7、8点; 今晚七到八点之间 => 03-10 19:00
        between 11 and 1 pm; between 11 and 12 in the morning; 上午十一点到下午一点; 上午十一二点 => 03-11 11:00
        from ten to eleven am => 03-11 10:00
        上午九十点钟 => 03-11 09:00
        between 2 and 4; 两点到四点 => 03-11 02:00 or 03-11 14:00
        at 8 am and 8 pm; 八点、九点; between 2 and 40 => none";
    check(NOW, lines, whole);
}

#[test]
fn days() {
    let lines = "tomorrow at 8 am; 8 am tomorrow; tomorrow morning; tomorrow morning at eight; 明天早上八点; 明早8点; 明天早上 => 03-11 08:00
        the day after tomorrow at noon; 后天中午; on Friday at noon; this Friday noon; 周五中午; 这周五中午 => 03-12 12:00
        next Wednesday at 3 pm; Wednesday next week at 3 pm; 下周三下午三点; 下个星期三下午3点 => 03-17 15:00
        Wednesday at 9 am; 周三上午九点 => 03-17 09:00
        周一三点 => 03-15 03:00 or 03-15 15:00
        on 3 May at 9 am; May the third at 9am; on the 3rd of May at 9 am; 五月三号上午九点; 5月3日9:00am; 2027-05-03T09:00 => 05-03 09:00
        2027-05-03 10:00; 2027年5月3日上午10点 => 05-03 10:00
        on the first at 9 am; 下个月1号上午九点; 1号上午 => 04-01 09:00
        at the end of the month at 9 am; 月底上午九点 => 03-31 09:00
        1 March at 9 am; 明年三月一号上午 => 2028-03-01 09:00
        tomorrow; on Friday; 下周三; 明天; this weekend => WhichHour
        next week; 下个月; every week; 每月 => WhichDay
        30 February at 9 am; 4月31号上午 => NoSuchDay
        later; 等会儿 => Vague(SomeTime)
        when I get home; 到家的时候 => Vague(SomePlace)
        ten minutes before we arrive; 到达前十分钟; 还有十分钟到的时候 => SecondsBeforeArrival(600)
        when we get there; 到达时; 到了 => SecondsBeforeArrival(0)";
    check(NOW, lines, whole);
    check("2027-03-11T00:30[Europe/London]", "tonight at one; 今晚一点 => 03-11 01:00", whole);
    check("2027-03-10T19:00[Europe/London]", "this evening => WhichHour", whole);
}

#[test]
fn times_that_come_again() {
    let lines = "every Friday at 5 pm; on Fridays at 5pm; at 5 pm every Friday; weekly on Friday at 17:00; 每周五下午五点 => 03-12 17:00, 03-19 17:00, 03-26 17:00
        every day at 8 am; daily at 8am; every morning; 每天早上八点; 天天早上8点 => 03-11 08:00, 03-12 08:00, 03-13 08:00
        every night at ten; 每晚十点 => 03-10 22:00, 03-11 22:00, 03-12 22:00
        every weekday at 7 am; on weekdays at 7am; every Monday to Friday at 7 am; 工作日早上七点; 每周一到周五早上七点 => 03-11 07:00, 03-12 07:00, 03-15 07:00
        every Monday, Wednesday and Friday at 7 am; 每周一三五早上七点 => 03-12 07:00, 03-15 07:00, 03-17 07:00
        every other Friday at noon; 每两周的周五中午 => 03-12 12:00, 03-26 12:00, 04-09 12:00
        every other day at 6 pm; 每隔一天下午六点 => 03-10 18:00, 03-12 18:00, 03-14 18:00
        every Sunday at midnight => 03-15 00:00, 03-22 00:00, 03-29 00:00
        on the 31st of every month at 9 am; 每月31号上午九点; 每个月月底上午 => 03-31 09:00, 04-30 09:00, 05-31 09:00
        every year on 29 February at 9 am => 2028-02-29 09:00, 2029-02-28 09:00, 2030-02-28 09:00
        every two hours; 每两个小时; 每隔两小时 => 03-10 16:05, 03-10 18:05, 03-10 20:05
        every Friday; 每周五; every day => WhichHour
        every five seconds; every 0 days => TooOften";
    check(NOW, lines, whole);
}

#[test]
fn a_change_of_the_clocks_keeps_the_hour_of_a_day_and_the_length_of_a_delay() {
    let spring = "every day at 1:30 am => 03-28 02:30, 03-29 01:30, 03-30 01:30
        in 24 hours => 03-28 13:00
        in one day; tomorrow at noon => 03-28 12:00";
    check("2027-03-27T12:00[Europe/London]", spring, whole);
    // 1:30 comes twice on the 31st.
    check("2027-10-30T12:00[Europe/London]", "every day at 1:30 am => 10-31 01:30, 11-01 01:30, 11-02 01:30", whole);
}

#[test]
fn a_time_is_parted_from_the_words_around_it() {
    let parted = |(phrase, rest): (TimePhrase, &str), now: &ZonedDateTime| format!("{} | {rest}", told(phrase, now));
    let leading = "at 5 pm to call => 03-10 17:00 | to call
        for ten to five pm to call => 03-10 16:50 | to call
        晚上八点一起吃饭 => 03-10 20:00 | 一起吃饭
        下午五点前到机场 => 03-10 17:00 | 到机场
        明天早上八点到4S店 => 03-11 08:00 | 到4S店
        过一小时一起吃饭 => 03-10 15:05 | 一起吃饭
        明天早上前往机场 => 03-11 08:00 | 前往机场
        一点水果; 买三个苹果; 早点睡; 3 apples => none";
    check(NOW, leading, |times, text, now| Some(parted(times.leading(text)?, now)));
    let trailing = "call her tomorrow at 8 am => 03-11 08:00 | call her
        turn the heating on tonight => 03-10 20:00 | turn the heating on
        check in at 5 pm => 03-10 17:00 | check in
        call room 12 tomorrow morning => 03-11 08:00 | call room 12
        开会，明天早上八点 => 03-11 08:00 | 开会
        book a table for Friday; block the room from 2 to 4 pm; say good morning; buy 3; tell them where I am; 把会改到明天 => none";
    check(NOW, trailing, |times, text, now| Some(parted(times.trailing(text)?, now)));
}

#[test]
fn either_reading_of_any_hour_can_be_said_back() {
    let (catalog, now) = (catalog(), at(NOW));
    let times = TimeParser::new(&catalog).unwrap();
    for (hour, language) in (1..=12).flat_map(|hour| [(hour, Language::En), (hour, Language::Zh)]) {
        let said = times.parse(&format!("tomorrow at {hour}:15")).unwrap();
        let Err(TimeError::Either(both)) = said.moment(&now) else { panic!("{hour} is not asked about") };
        for reading in *both {
            let answer = TimeFormatter::new(&catalog, language, &now).twelve_hour(&reading).unwrap();
            assert_eq!(
                said.amended(times.parse(&answer).unwrap()).moment(&now),
                Ok(Moment::At(reading, None)),
                "{answer}"
            );
        }
    }
}

#[test]
fn a_catalogs_own_number_words_are_read_beside_the_usual_ones() {
    let lists =
        "settings:\n  number 2: {zh: 二}\n  number 12: {en: dozen}\n  number 20: {en: twenty}\n  tenfold: {zh: 十}\n";
    let edit = |name: &str, text: &str| {
        if name == "errands/time.yaml" { text.replace("settings:\n", lists) } else { text.into() }
    };
    let texts: Vec<_> = BUILT_IN.files.iter().map(|(name, text)| (*name, edit(name, text))).collect();
    let files: Vec<_> = texts.iter().map(|(name, text)| (*name, text.as_str())).collect();
    let catalog = Catalog::compile(&files, &[]).unwrap();
    let times = TimeParser::new(&catalog).unwrap();
    for (text, minutes) in [("in dozen minutes", 12), ("in twenty five minutes", 25), ("二十二分钟后", 22)] {
        assert_eq!(times.parse(text).unwrap().delay_s(), Some(minutes * 60), "{text}");
    }
}

# How times are said, for reminders, deadlines and forecasts. The lists are those of the other skills: `a, b(c|d|)`.
# A number after a list's name is what its words stand for. A word of two meanings, such as "tonight", is in both lists.

settings:
  # The usual words for numbers are built in. A list such as `number 12` adds others.
  number 0: {en: "oh, o", zh: 〇}
  hundredfold: {en: hundred, zh: 百}
  ordinal 1: {en: first}
  ordinal 2: {en: second}
  ordinal 3: {en: third}
  ordinal 4: {en: fourth}
  ordinal 5: {en: fifth}
  ordinal 6: {en: sixth}
  ordinal 7: {en: seventh}
  ordinal 8: {en: eighth}
  ordinal 9: {en: ninth}
  ordinal 10: {en: tenth}
  ordinal 11: {en: eleventh}
  ordinal 12: {en: twelfth}
  ordinal 13: {en: thirteenth}
  ordinal 14: {en: fourteenth}
  ordinal 15: {en: fifteenth}
  ordinal 16: {en: sixteenth}
  ordinal 17: {en: seventeenth}
  ordinal 18: {en: eighteenth}
  ordinal 19: {en: nineteenth}
  ordinal 20: {en: twentieth}
  ordinal 30: {en: thirtieth}
  # Counts that stand only before a unit.
  count 1: {en: "a, an, another"}
  count 2: {en: "a couple( of|), other", zh: "俩, 隔(一|)"}
  count 3: {en: a few, zh: 几}

  # Lengths of time, in seconds.
  unit 1: {en: "sec(ond|)(s|)", zh: "秒(钟|)"}
  unit 60: {en: "min(ute|)(s|)", zh: "分(钟|)"}
  unit 900: {en: "quarter(s|) (of an |)hour", zh: 刻钟}
  unit 1800: {en: half hour}
  unit 3600: {en: "hour(s|), hr(s|), h", zh: "小时, 钟头"}
  unit 86400: {en: "day(s|)", zh: 天}
  unit 604800: {en: "week(s|)", zh: "周, 星期, 礼拜"}
  unit 1209600: {en: fortnight}
  unit_of_months 1: {en: "month(s|)", zh: 月}
  unit_of_months 12: {en: "year(s|)", zh: 年}
  measure: {en: more, zh: 个}
  half: {en: "half( an| a|), and a half", zh: "半(个|)"}
  and: {en: "and, &", zh: "和, 、, 跟, 与, 零, 又"}
  within: {en: "(in|after|within)( about| around| roughly| exactly| another| the next|)", zh: "(再|)过(个|), 等"}
  later: {en: "later, from now, time", zh: "(以|之|过|)后, (以|之|)内"}
  lasting: {en: "(for|by)( about| another|)"}
  # These name no time, and are asked about.
  some_time: {en: "later( on|), in a (little |)(bit|while), shortly", zh: "稍后, 晚(一|)点(儿|), (等|过|待)(一|)会(儿|), 一会(儿|)"}
  some_place:
    en: "(when|once|as soon as) (we|i) (get|am|are|arrive) (back|(back |at |)home|(to|at) (work|school|the (office|airport|shop|station)))"
    zh: "(等|)(我|我们|)(回|到|回到|到了|到达)(家|公司|单位|学校|机场|办公室)(了|的时候|时|以后|之后|后), (等|)(我|我们|)到(了|)(家|公司)"

  # The end of the trip: "ten minutes before we arrive", 到达前十分钟, 还有十分钟到的时候.
  before_arrival:
    en: "before (we|i) (arrive|get there|reach (the|our|my) destination), before (arrival|arriving|getting there)"
    zh: "(到达|抵达|到)(目的地|终点|)(之|以|)前, (就|)(到达|抵达|到)(目的地|终点|)(的时候|时|)"
  remaining: {zh: "还(有|剩|差), 提前"}
  arrival 0:
    en: "(when|once|as soon as|after) (we|i) (arrive|get there|reach (the|our|my) destination), (on|upon|at) arrival"
    zh: "(等|)(我|我们|)(到达|抵达|到了)(目的地|终点|)(的时候|时|以后|之后|后|), (等|)(我|我们|)到(目的地|终点|地方)(了|的时候|时|以后|之后|后|), 到的时候"
  arrival 300:
    en: "(just |shortly |)before (we|i) (arrive|get there), when (were|we are|im|i am) (almost|nearly) there"
    zh: "快(要|)(到|到达)(目的地|终点|)(了|的时候|时), (到达|抵达|到)(目的地|终点|)(之|以|)前"

  # The clock.
  at: {en: "(at|by|until|till|before|around)( about| around| exactly|)"}
  colon: {en: ":"}
  oclock: {en: "oclock, o clock"}
  # It closes the hour, and the minutes may follow.
  hour_mark: {zh: "点(钟|), 时"}
  # What starts like a time, and is none.
  no_time: {zh: "一点(点|儿), 一时, 前(往|台|面|门), 时间"}
  # Alone, it is "a little" more often than one o'clock.
  a_little: {zh: 一点}
  minutes 0: {en: hundred, zh: 整}
  minutes 15: {en: "(a |)quarter", zh: 一刻}
  minutes 30: {en: half, zh: "半(钟|)"}
  minutes 45: {zh: 三刻}
  past: {en: "past, after", zh: 过}
  to: {en: "to, till, before"}
  short_of: {zh: 差}
  # Of "between 2 and 4" and "7 or 8", the earlier is taken. `through` may join the two as well.
  between: {en: "(sometime |some time |)between, from", zh: 从}
  or: {en: or, zh: "或(者|是|)"}

  # A part of the day: the hour at which it begins, and the one that is meant when none is said.
  part 0: {en: "am, a m"}
  part 12: {en: "pm, p m"}
  part 0 5: {zh: 凌晨}
  part 0 8:
    en: "(this |)morning, mornings, first thing"
    zh: "早(上|晨), 清(早|晨), 一(大|)早, (今|明|每)(儿|)(早|晨)(上|)"
  part 1 9: {zh: 上午}
  part 10 12: {en: "noon, midday, lunch( |)time", zh: "中午, 正午"}
  part 12 15: {en: "(this |)afternoon, afternoons", zh: "下午, 午后"}
  part 15 18: {en: "(this |)evening, evenings", zh: 傍晚}
  part 17 20: {en: "night(s|ly|), tonight, overnight", zh: "晚(上|间), 夜(里|间|晚), (今|明|每|昨)(儿|)(晚|夜)(上|)"}
  part 22 24: {en: midnight, zh: "(半|午|深)夜"}
  # These count only straight before an hour: 早八点.
  short_part 0: {zh: 早}
  short_part 17: {zh: 晚}

  # Days, counted from today.
  day -2: {en: (the |)day before yesterday, zh: 前天}
  day -1: {en: yesterday, zh: "昨(天|日|晚|晚上)"}
  day 0:
    en: "(later |)(today|tonight), overnight, (later |)this (morning|afternoon|evening)"
    zh: "今(天|日|儿), 今(儿|)(早|晨|晚|夜)(上|)"
  day 1: {en: tomorrow, zh: "明(天|日|儿), 明(儿|)(早|晨|晚|夜)(上|)"}
  day 2: {en: (the |)day after tomorrow, zh: 后天}
  day 3: {zh: 大后天}
  # Which week, month or year.
  which -1: {en: last, zh: 上(个|)}
  which 0: {en: this, zh: "这(个|), 本, 今"}
  which 1: {en: next, zh: "下(个|), 明"}
  which 2: {zh: 下下(个|)}
  weekday 1: {en: monday(s|), zh: (周|星期|礼拜)(一|1)}
  weekday 2: {en: tuesday(s|), zh: (周|星期|礼拜)(二|2)}
  weekday 3: {en: wednesday(s|), zh: (周|星期|礼拜)(三|3)}
  weekday 4: {en: thursday(s|), zh: (周|星期|礼拜)(四|4)}
  weekday 5: {en: friday(s|), zh: (周|星期|礼拜)(五|5)}
  weekday 6: {en: saturday(s|), zh: (周|星期|礼拜)(六|6)}
  weekday 7: {en: sunday(s|), zh: (周|星期|礼拜)(日|天|七)}
  weekday 1 5: {en: "(week|work|working |week )day(s|)", zh: 工作日}
  weekday 6 7: {en: "weekend(s|)", zh: 周末}
  through: {en: "to, through", zh: "到, 至"}
  month 1: {en: "january, jan"}
  month 2: {en: "february, feb"}
  month 3: {en: march}
  month 4: {en: april}
  month 5: {en: may}
  month 6: {en: june}
  month 7: {en: july}
  month 8: {en: "august, aug"}
  month 9: {en: "september, sept"}
  month 10: {en: "october, oct"}
  month 11: {en: "november, nov"}
  month 12: {en: "december, dec"}
  day_mark: {en: "st, nd, rd, th", zh: "号, 日"}
  last_day: {en: "last day, end", zh: "(月|)底, 最后一天"}
  of: {en: "of( the|), the", zh: 的}

  every:
    en: "every, each, nightly, (mon|tues|wednes|thurs|fri|satur|sun|week|work)days, weekends, (morning|afternoon|evening|night)s"
    zh: "每(个|逢|), 每(早|晚|夜)(上|), 每隔, 工作日"
  each 3600: {en: hourly}
  each 86400: {en: "daily, everyday", zh: "天天, 每日"}
  each 172800: {zh: 每隔一天}
  each 604800: {en: weekly}
  each_of_months 1: {en: monthly}
  each_of_months 12: {en: "yearly, annually"}

  # Words that stand before a part of a time, between two, and after the last.
  lead: {en: "(by|until|till|before|around)( the|)", zh: "在, 于, 到, 大(概|约), 以后"}
  # Only before a weekday, a date or a part of the day: in "turn it on tonight", the "on" is not the time's.
  lead_to_name: {en: "(on|at)( the|), (in |)the, (this |the |)coming"}
  joint: {en: "of( the|), t", zh: 的}
  tail: {en: "sharp, or so, ish, at the latest", zh: "的时候, 时, 左右, 准时, (之|以|)前, 之间"}
  # A time after one of these belongs to the thing, as in "book a table for Friday".
  owned: {en: "for, from, of, about, since, my, our, his, their, a, an, good, last, to, is, are, was, per"}

replies:
  at: {en: "{day} at {clock}", zh: "{day}{clock}"}
  half: {en: "{clock} {half}", zh: "{half}{clock}"}
  # From 0:00, 1:00, 5:00, 12:00, 13:00 and 18:00.
  halves: {en: at night; am; am; pm; pm; pm, zh: 半夜; 凌晨; 上午; 中午; 下午; 晚上}
  today: {en: today, zh: 今天}
  tomorrow: {en: tomorrow, zh: 明天}
  yesterday: {en: yesterday, zh: 昨天}
  date: {en: "on {weekday}, {day} {month}", zh: "{month}月{day}日{weekday}"}
  date_in_year: {en: "on {weekday}, {day} {month} {year}", zh: "{year}年{month}月{day}日{weekday}"}
  weekdays:
    en: Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday
    zh: 周一; 周二; 周三; 周四; 周五; 周六; 周日
  months:
    en: January; February; March; April; May; June; July; August; September; October; November; December
    zh: 1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 11; 12
  # Seconds, minutes, hours, days, weeks, months and years.
  one: {en: second; minute; hour; day; week; month; year, zh: 秒; 分钟; 小时; 天; 周; 个月; 年}
  many: {en: seconds; minutes; hours; days; weeks; months; years, zh: 秒; 分钟; 小时; 天; 周; 个月; 年}
  length: {en: "{count} {unit}", zh: "{count}{unit}"}
  lengths: {en: "{first} {second}", zh: "{first}{second}"}
  list: {en: "{first}, {second}", zh: "{first}、{second}"}
  every: {en: "every {span}", zh: "每{span}"}
  every_at: {en: "every {span} at {clock}", zh: "每{span}{clock}"}
  working_days: {en: weekday, zh: 个工作日}
  on_weekdays: {en: "{span} on {weekdays}", zh: "{span}的{weekdays}"}
  on_day: {en: "{span} on day {day}", zh: "{span}的{day}日"}
  on_last_day: {en: "{span} on its last day", zh: "{span}的最后一天"}
  on_date: {en: "{span} on {day} {month}", zh: "{span}的{month}月{day}日"}

# The weather here, at a named place, and along the route.

settings:
  # What is worth a warning on the road.
  bad_skies: [fog, sleet, snow, heavy_rain, sandstorm, thunderstorm, heavy_snow, hail, freezing_rain]
  bad_wind_kmh: 60
  # The route is looked at every so many kilometres, at no more than so many points.
  every_km: 60
  most_points: 5

words:
  day:
    en: >-
      today, tonight, overnight, tomorrow, (the|) day after tomorrow,
      (on|this|next|) (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
    zh: 今(天|日|晚|早), 明(天|日|晚|早), (大|)后天, (这|本|下|)(个|)(周|星期|礼拜)(一|二|三|四|五|六|日|天)
  part: {en: "(this|in the|) (morning|afternoon|evening), night, at (noon|midnight)", zh: "早上, 早晨, 上午, 中午, 下午, 傍晚, 晚上, 夜里"}
  count:
    en: "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve"
    zh: 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二
  clock: {en: "at <count> (am|pm|oclock|), in (an|<count>) hour(s|)", zh: "<count>点(半|钟|), <count>(个|)小时(以|之|)后"}
  present: {en: "(right|) now, at the moment, currently", zh: "现在, 目前, 当前, 此刻"}
  soon: {en: "later (today|on|), soon", zh: "(等|过|待|一)(一|)会(儿|), 等下, 稍后, 晚点"}
  week: {en: "this week, (over|in|) the (next|coming) (few days|days|week)", zh: "(这|本|未来一|最近一)周, (这|未来|最近|接下来)(几|两|三|七)天, 最近"}
  weekend: {en: "(this|at the|on the|over the|the) weekend", zh: (这|本|)(个|)周末}
  next_week: {en: next week, zh: 下(个|)(周|星期|礼拜)}
  night: {en: "tonight, overnight, (<day>|) night", zh: "(今|明)晚, (<day>|)(晚上|夜里)"}
  # Is not spoken: it is what "when we arrive" gives as the time.
  arrival: {en: arrival}
  time: {en: "<present>, <soon>, <weekend>, <next_week>, <day> (<part>|) (<clock>|), <part> (<clock>|), <clock>, <week>"}
  # Where and when, in either order. Both may be left out.
  setting:
    en: >-
      (outside|out there|here|) ((for|) {when:time}|), ((for|) {when:time}|) (in|at|for|around|near) {place} ({when:time}|)
    zh: ({when:time}|)(的|), ({when:time}(的|)|){place}(那边|)(的|)({when:time}|)(的|)
  on_the_way:
    en: (on|along) (the|my|our) (way|route|road), en route, (up|) ahead, on (the|this) (trip|drive)
    zh: 沿(途|路), (这|)(一|)路上, 途中, 前(面|方)
  known:
    en: (the|my|our) destination, there, home, work, the office
    zh: 目的地, 终点, 那(里|儿|边), (我|)家(里|), 公司, 单位
  trip_setting:
    en: <on_the_way>, (at|in|for|) {place:known} ({when:time}|), when (we|i) (arrive|get there){place=destination}{when=arrival}
    zh: <on_the_way>(的|), ({when:time}|){place:known}(那边|)(的|)({when:time}|)(的|), 到(达|)的时候{place=destination}{when=arrival}
  tell: {zh: "(我想知道|告诉我|(查|看|说|报|播报)(询|看|)(一下|下|))"}
  # A question's words before its setting in English, and after it in Chinese.
  question:
    en: >-
      (whats|what is|hows|how is|what will|how will|tell me|check|give me|show me|get|) (the|) (weather (forecast|report|)|forecast)
      (going to|) (be|) (like|looking|look like|),
      (is it (going to|gonna|likely to) rain|will it (be|) (rain|raining)|(is|will) there (be|) (any|) rain|(do|will) (i|we) need an umbrella){about=rain},
      is it raining{about=rain}{when=now}, is it snowing{about=snow}{when=now},
      (is it (going to|gonna) snow|will it (snow|be snowing)|(is|will) there (be|) (any|) snow){about=snow},
      (how (hot|cold|warm) (will it|is it going to) (be|get)|will it be (hot|cold|warm|sunny|windy|foggy)|what will the temperature be),
      (is there|) any bad weather
    zh: >-
      天气(预报|情况|状况|)(会|)(是|)(怎么样|怎样|如何|咋样|好不好|好吗|什么样|), (是|)什么天气, 有(没有|)(恶劣|坏)天气,
      ((会不会|会|要|是不是要|是否会|)下雨(吗|么|不)|会不会下雨|下不下雨|有没有雨|有雨(吗|么)|(要不要|用不用|需不需要)带(雨|)伞|(需要|要|用)带(雨|)伞(吗|么)){about=rain},
      ((会|要|)下雪(吗|么)|会不会下雪|下不下雪|有没有雪|有雪(吗|么)){about=snow},
      (最高|最低|)气温(是|有|)(多少(度|)|几度|怎么样|如何)

replies:
  periods: {en: "{where}, {periods}.", zh: "{where}{periods}。"}
  period: {en: "{when}: {weather}", zh: "{when}{weather}"}
  between: {en: "; ", zh: ；}
  weather: {en: "{sky}, {temperature}{chance}{wind}", zh: "{sky}，{temperature}{chance}{wind}"}
  degrees: {en: "{low} °C", zh: "{low}℃"}
  degrees_between: {en: "{low} to {high} °C", zh: "{low}到{high}℃"}
  chance: {en: ", with a {n}% chance of precipitation", zh: "，降水概率{n}%"}
  wind: {en: ", wind of {n} km/h", zh: "，风速每小时{n}公里"}
  here: {en: Here, zh: 这里}
  next_hours: {en: in the next twelve hours, zh: 未来12小时}
  through_the_night: {en: "{when} and through the night", zh: "{when}起整夜"}
  at_present: {en: now, zh: 现在}
  rain_yes: {en: "Yes, expect rain.", zh: 有雨。}
  rain_maybe: {en: It may rain., zh: 可能有雨。}
  rain_no: {en: No rain is forecast., zh: 预报没有雨。}
  snow_yes: {en: "Yes, expect snow.", zh: 有雪。}
  snow_no: {en: No snow is forecast., zh: 预报没有雪。}
  no_forecast: {en: There is no forecast for that place and time., zh: 没有这个地点和时间的天气预报。}
  title: {en: "Weather: {where}", zh: "{where}的天气"}
  route: {en: along the route, zh: 沿途}
  bad_ahead: {en: "Expect {bad} about {distance} ahead, {when}.", zh: "前方约{distance}处，{when}前后有{bad}。"}
  bad_here: {en: "Expect {bad} around here.", zh: "这一带有{bad}。"}
  fine_ahead: {en: "Along the route: {weather}. Nothing severe is forecast.", zh: "沿途{weather}，预报没有恶劣天气。"}
  only_so_far: {en: "I looked at the first {distance}.", zh: "只查看了前{distance}。"}
  strong_wind: {en: strong wind, zh: 大风}
  ask_ahead: {en: What's the weather on the way?, zh: 沿途天气怎么样}
  unknown: {en: no word on the sky, zh: 天气状况不明}
  clear: {en: clear, zh: 晴}
  cloudy: {en: partly cloudy, zh: 多云}
  overcast: {en: overcast, zh: 阴}
  haze: {en: haze, zh: 有霾}
  light_rain: {en: light rain, zh: 小雨}
  rain: {en: rain, zh: 有雨}
  fog: {en: fog, zh: 雾}
  sleet: {en: sleet, zh: 雨夹雪}
  snow: {en: snow, zh: 降雪}
  heavy_rain: {en: heavy rain, zh: 大雨}
  sandstorm: {en: a sandstorm, zh: 沙尘暴}
  thunderstorm: {en: thunderstorms, zh: 雷雨}
  heavy_snow: {en: heavy snow, zh: 大雪}
  hail: {en: thunderstorms with hail, zh: 冰雹}
  freezing_rain: {en: freezing rain, zh: 冻雨}

errands:
  - id: weather.by_trip
    tool: get_weather_by_trip
    name: {en: weather, zh: 天气}
    about: Tells the weather along the route, or at the destination, at home or at work.
    examples: {en: "what's the weather on the way?; will it rain at my destination?", zh: 沿途天气怎么样; 目的地会下雨吗}
    says:
      en: <question> <trip_setting>
      zh: (<tell>|)<trip_setting><question>
    slots: &slots
      place: {about: "A town or another place."}
      when: {about: "Such as tomorrow, tonight or this weekend."}
      about: {about: "To get a yes or a no.", choices: [rain, snow]}
    scopes: [location, memory]
    card: weather
    needs: weather

  - id: weather.forecast
    tool: get_weather
    name: {en: weather, zh: 天气}
    about: Tells the weather now or in the next seven days, where the car is or at a named place.
    examples:
      en: what's the weather?; will it rain tomorrow?; what's the weather like in Lisbon on Friday?
      zh: 今天天气怎么样; 明天会下雨吗; 杭州周五的天气
    says:
      en: >-
        <question> <setting>, (whats|what is|hows|) (todays{when=today}|tomorrows{when=tomorrow}|tonights{when=tonight}) (weather|forecast) (like|),
        (how (hot|cold|warm) is it|(whats|what is) the temperature) in {place} ({when:time}|), (whats|what is) the temperature (for|) {when:day},
        is it (hot|cold|warm|chilly) (outside|out there|out){when=now}
      zh: >-
        (<tell>|)<setting><question>, {when:day}(|{place})(多少度|几度|冷不冷|热不热|冷吗|热吗), 外(面|边)(冷不冷|热不热|冷吗|热吗){when=现在}
    slots: *slots
    scopes: [location, llm]
    card: weather
    needs: weather
    doubtful: true

  - id: weather.follow_up
    tool: get_weather_again
    name: {en: weather, zh: 天气}
    about: Asks the last question about the weather for another time or place.
    examples: {en: "and tomorrow?; what about in Porto?", zh: 那后天呢; 苏州呢}
    says:
      en: ((what|how) about|) (for|) {when:time}, ((what|how) about|) (in|at) {place} ({when:time}|), (what|how) about {place}
      zh: "{when:time}(呢|怎么样), ({when:time}|){place}({when:time}|)呢"
    slots: *slots
    scopes: [location, memory]
    card: weather
    needs: weather
    follows: turn
    yields: true
    doubtful: true

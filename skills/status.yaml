# Sensors: they can be asked about, and no command writes them.
group: vehicle

terms:
  tyre:
    en: (tyre|tire)(s|)
    zh: 轮胎, 胎, 车胎, 轮
  pressure:
    en: (air |)pressure(s|), air
    zh: 气压, 压力
  outside:
    en: outside, outdoor, exterior, out there, external
    zh: (车|室)外(面|), 外面, 外边, 外部
  can_go:
    en: how (far|many (more |)(miles|kilometers|kilometres|km)) can (i|we|the car) (still |)(go|drive|get|travel),
      (do (i|we) have|have (i|we) got|is there) enough (charge|battery|range|power|juice|fuel|gas|petrol|diesel),
      how far can (i|we) (still |)(go|drive|get) on (this|the current) (tank|charge),
      how (far|many (miles|kilometers|kilometres|km)) (to|till|until|before) empty,
      do (i|we) need (to (fill up|refuel|charge|recharge)|fuel|gas|petrol)( yet| soon| now|)
    zh: (还|)(能|可以|够)(跑|开|走|行驶)(多远|多少(公里|千米|里程|路|)|几公里), (油|汽油|油量)(还|)够(吗|不够|用吗), (该|要不要|需要)加油了吗
  # The simulated car is electric, and reads its battery for these.
  fuel_left:
    en: (fuel|gas|petrol|diesel) level, (am i|are we) (running |)(low on|out of) (fuel|gas|petrol|diesel|charge|battery),
      how much (fuel|gas|petrol|diesel) (is|do (i|we) have|have (i|we) got) (left( in the tank|)|in the tank)
    zh: (油箱(里|)|)还(有|剩|剩下)多少(油|汽油|油量), 剩余油量, (油|油量)还(有|剩)多少
  how_fast:
    en: how fast (am i|are we|is the car) (going|driving|moving)
  how_warm:
    en: how (warm|hot|cold) is it
  distance:
    en: miles, (kilometer|kilometre)s, km
    zh: 公里, 千米

skills:
  - id: speed
    sensor: true
    name: {en: speed, zh: 车速}
    examples: {en: "how fast am I going?", zh: 现在车速多少}
    range: {min: 0, max: 400, grain: 0, unit: kmh}
    style: reading
    words: {en: current speed, zh: "车速, 时速"}
    named_by: speed_word + amount, how_fast

  - id: gear
    sensor: true
    name: {en: gear, zh: 挡位}
    examples: {en: "what gear is the car in?", zh: 现在是什么挡位}
    choices: [{is: P, en: P, zh: P挡}, {is: R, en: R, zh: R挡}, {is: N, en: N, zh: N挡}, {is: D, en: D, zh: D挡}]
    style: reading
    words: {en: gear, zh: (挡|档)位}

  - id: battery.level
    sensor: true
    name: {en: battery level, zh: 电量}
    examples: {en: "how much battery is left?", zh: 还有多少电}
    range: {min: 0, max: 100, grain: 0, unit: percent}
    start: 72
    style: reading
    words: {en: "(battery|charge) (level|percentage), state of charge", zh: "电量, 电"}
    named_by: battery + (amount|check), charge + have, fuel_left
    with: have, battery

  - id: battery.range
    sensor: true
    name: {en: remaining range, zh: 剩余续航}
    examples: {en: "how much range is left?", zh: 续航还有多少; 还能跑多远}
    range: {min: 0, max: 2000, grain: 0, unit: km}
    start: 360
    style: reading
    words: {en: (driving |)range, zh: "续航(里程|), 剩余里程"}
    named_by: can_go, distance + have
    with: have, battery, battery.level

  - id: tyre.pressure
    sensor: true
    name: {en: tyre pressure, zh: 胎压}
    examples: {en: "what's my tyre pressure?", zh: 左前轮胎压是多少}
    range: {min: 0, max: 10, grain: 0, unit: bar}
    start: 2.9
    zones: [front_left, front_right, rear_left, rear_right]
    style: reading
    words: {zh: (轮|)胎压}
    named_by: tyre + pressure
    with: have
    check:
      names:
        en: (tyre|tire)(s|)( pressure(s|)|), (air |)pressure(s|) (in|of) (my|the|our) (tyre|tire)s
        zh: (轮|车|)胎(的|)(气|)压(力|), (轮|车)胎(的|)气
      verdicts:
        en: ok(ay|), al(l |)right, fine, normal, correct, right, good, (too |)(low|high|soft), (under|over)inflated,
          (properly|correctly) inflated, high enough, need(s|) (more |)air, have enough air, (where|what) (it|they) should be
        zh: 正常, 正不正常, 够(不够|), 足(不足|够|), 合适, 达标, 对(不对|), 行(不行|), (有没|没|)有问题, 没问题, (太|偏|过)(低|高), 低(不低|), 高(不高|)
      around:
        en: is, are, do(es|), my, the, our, all, front, rear, back, left, (front|rear) right, right (front|rear), still, look(s|),
          (right |)now, please, (can you |could you |)(check|tell me) (if|whether|that)
        zh: 我(的|), (这|)车(的|), 现在(的|), 目前, 当前, 四个, (左|右|)(前|后)(轮|)(的|), 还, 都, 是否, 是不是, 吗, 了, 啊, 呢, 请问, (帮我|)(看看|看下|看一下|检查一下)
      manual: {en: "What is the recommended tyre pressure?", zh: 标准胎压是多少？}

  - id: odometer
    sensor: true
    name: {en: odometer, zh: 总里程}
    examples: {en: "what's the mileage?", zh: 总里程是多少}
    range: {min: 0, max: 10000000, grain: 0, unit: km}
    start: 12000
    style: reading
    words: {en: "odometer, (total |)mileage", zh: "(总|行驶|累计|总行驶)里程(数|), 里程(表|数), (一共|总共)(跑|开|行驶)了"}
    with: distance

  - id: outside_temperature
    sensor: true
    name: {en: outside temperature, zh: 车外温度}
    examples: {en: "what's the temperature outside?", zh: 车外温度多少}
    range: {min: -60, max: 70, grain: 0, unit: celsius}
    start: 18
    style: reading
    named_by: outside + temperature, outside + degrees, outside + how_warm

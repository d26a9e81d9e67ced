group: vehicle

terms:
  bottom:
    en: butt, bum, bottom, backside, ass, rear end
    zh: 屁股
  hands:
    en: hand(s|), fingers
    zh: 手
  # Said of a place in the car, these mean its seat.
  seat_heat:
    zh: 加热
  seat_air:
    zh: 通风
  forwards:
    en: forward(s|), closer, nearer
    zh: (往|向|朝|靠)前, 前(移|调|挪|进|倾), 靠近
  backwards:
    en: backward(s|), back, (further|farther) (back|away)
    zh: (往|向|朝|靠)后, 后(移|调|挪|退|仰|倾)
  slide:
    en: slide, push, pull, scoot, tilt
    zh: 移, 移动, 滑, 推, 拉, 挪动, 挪挪, 靠, 退
  backrest:
    en: backrest, back rest, seat back, seatback
    zh: 靠背, 椅背, 座椅背
  recline:
    en: recline, lean back, lie (back|down), tilt back
    zh: 放(倒|平|躺), 躺(下|倒|平|), 后躺, 倒下(去|)
  upright:
    en: upright, straighten( up|), sit up
    zh: (调|坐|竖|立|抬|扶)直, (竖|立)起来, 直起来, 直立
  memory:
    en: memory, (saved|stored) position, preset
    zh: 记忆, 记忆位(置|), 坐姿
  save:
    en: save, store, remember, memori(z|s)e
    zh: 保存, 记住, 存(一下|下来|起来|)
  pattern:
    en: pattern, program(me|), style, type
    zh: 方式, 手法, 类型, 样式, 种类

properties:
  height:
    en: height
    zh: 高度, 高低
  angle:
    en: angle
    zh: 角度
  vent:
    en: ventilation, ventilated, ventilate, vent(s|), cooling, cooler(s|), cooled, cool, fan(s|), ventilating
    zh: 通风, 吹风, 透气, 制冷, 风扇, 透风, 换气, 送风, 散热, 吹(点|)凉风, 排风
  massage:
    en: massage, massager(s|), massaging, back (rub|massage)
    zh: 按摩, 按摩(器|仪|椅), 推拿, 按一按, 揉一揉, 马杀鸡, (按|捶|揉)(按|捶|揉|一下|)(背|腰|肩), 揉, 按得

skills:
  - id: seat.heat
    tool: set_seat_heating
    name: {en: seat heating, zh: 座椅加热}
    examples: {en: turn on my seat heater; warm up the passenger seat, zh: 打开副驾座椅加热; 座椅加热调到三档}
    range: &three_levels {min: 0, max: 3, unit: level, on: 2}
    zones: &seats [driver, passenger, rear_left, rear_right]
    unnamed: speaker
    named_by: seat + heat, bottom + heat, seat + temperature
    assumed_for: heat + (driver|passenger) + level, seat_heat
    implies:
      on: seat + warm_up
      up: seat + warmer
    needs:
      up: (seat|bottom) + cold
      down: (seat|bottom) + hot
    with: strength, mode
    bare: true

  - id: seat.vent
    tool: set_seat_ventilation
    name: {en: seat ventilation, zh: 座椅通风}
    examples: {en: turn on the seat ventilation, zh: 打开座椅通风; 后排座椅通风调低一点}
    range: *three_levels
    zones: *seats
    unnamed: speaker
    named_by: seat + vent, seat + air + (more|less|on|off)
    assumed_for: seat_air
    implies: {up: seat + cooler}
    with: strength, mode, climate.fan, blow, air
    bare: true

  - id: seat.massage
    tool: set_seat_massage
    name: {en: seat massage, zh: 座椅按摩}
    examples: {en: start the seat massage, zh: 打开座椅按摩; 按摩力度大一点}
    range: *three_levels
    zones: *seats
    unnamed: speaker
    named_by: seat + massage, massage
    implies: {on: massage + fetch}
    with: strength, mode, seat.massage_pattern.(lumbar|shoulders)
    bare: true

  - id: steering.heat
    tool: set_steering_wheel_heating
    name: {en: steering wheel heating, zh: 方向盘加热}
    examples: {en: turn on the heated steering wheel, zh: 打开方向盘加热}
    range: *three_levels
    covers: driver
    named_by: wheel + heat, wheel + temperature
    implies:
      on: wheel + warm_up
      up: wheel + warmer
    needs:
      up: (wheel|hands) + cold
      down: wheel + hot
    with: strength
    bare: true

  - id: seat.massage_pattern
    tool: set_massage_pattern
    name: {en: massage pattern, zh: 按摩模式}
    examples: {en: set the massage to wave, zh: 按摩换成波浪模式; 换一种按摩模式}
    choices:
      - {is: wave, en: wave, zh: 波浪}
      - {is: pulse, en: "pulse, pulsing", zh: "脉冲, 敲击, 捶打"}
      - {is: knead, en: "kneading, knead", zh: "揉捏, 猫步, 蛇形, 蝶形"}
      - {is: lumbar, en: "lower back", zh: "腰部, 腰背", loosely: {en: lumbar, zh: 腰}}
      - {is: shoulders, en: "shoulder(s|)", zh: "肩部, 肩颈, 单排", loosely: {zh: 肩}}
    zones: *seats
    unnamed: speaker
    named_by: massage + value + (set|mode), massage + (mode|pattern) + another, massage + pattern
    with: seat, mode

  - id: seat.position
    tool: set_seat_position
    name: {en: seat position, zh: 座椅前后位置}
    examples: {en: move my seat forward a bit, zh: 座椅往前调一点; 副驾座椅往后移}
    range: &travel {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    zones: *seats
    unnamed: speaker
    forbid: &not_the_driver_on_the_move [{when: always, above_speed: 0, zone: driver}]
    implies: {up: seat + forwards, down: seat + backwards}
    with: slide
    replies:
      do_up: {en: move the seat forward, zh: 前移座椅}
      do_down: {en: move the seat back, zh: 后移座椅}

  - id: seat.height
    tool: set_seat_height
    name: {en: seat height, zh: 座椅高度}
    examples: {en: set the seat height to 70 percent, zh: 座椅高度调高一点}
    range: *travel
    start: 50
    zones: *seats
    unnamed: speaker
    forbid: *not_the_driver_on_the_move
    named_by: seat + height
    assumed_for: seat + (raise|lower)

  - id: seat.recline
    tool: set_seat_recline
    name: {en: backrest angle, zh: 靠背角度}
    examples: {en: recline the passenger seat, zh: 靠背往后一点; 把副驾座椅放倒}
    range: *travel
    start: 20
    zones: *seats
    unnamed: speaker
    forbid: *not_the_driver_on_the_move
    named_by: backrest + set, seat + angle
    implies:
      up: (seat|backrest) + recline, backrest + (backwards|lower)
      down: (seat|backrest) + upright, backrest + (forwards|raise)
    with: slide, seat, backrest, angle
    replies:
      do_up: {en: recline the seat, zh: 放低靠背}
      do_down: {en: bring the seat upright, zh: 调直靠背}

  - id: seat.lumbar
    tool: set_lumbar_support
    name: {en: lumbar support, zh: 腰托}
    examples: {en: increase the lumbar support, zh: 腰托调高一点}
    range: *three_levels
    zones: &front_seats [driver, passenger]
    unnamed: speaker
    words: {en: "lumbar( support|), back support", zh: "腰(托|撑|靠), 腰部支撑"}
    implies: {up: seat.lumbar + forwards, down: seat.lumbar + backwards}
    with: seat, slide, strength

  - id: seat.leg_rest
    tool: set_leg_rest
    name: {en: leg rest, zh: 腿托}
    examples: {en: raise the passenger's leg rest, zh: 打开副驾腿托}
    range: {min: 0, max: 100, step: 20, unit: percent, on: 100}
    zones: [passenger, rear_left, rear_right]
    unnamed: front
    words: {en: "(leg|foot|calf) rest, (leg|foot)rest", zh: "(腿|脚)托, 腿部支撑"}
    implies: {on: seat.leg_rest + unfold, off: seat.leg_rest + fold}
    with: seat

  - id: seat.memory
    tool: recall_seat_position
    name: {en: seat memory, zh: 座椅记忆位置}
    examples: {en: switch to seat memory 2, zh: 座椅记忆调到2}
    range: &memories {min: 1, max: 3}
    covers: driver
    forbid: [{when: always, above_speed: 0}]
    named_by: seat + memory, memory + number
    with: resume

  - id: seat.memory_saved
    tool: save_seat_position
    name: {en: memory that holds this seat position, zh: 保存座椅位置的记忆位}
    examples: {en: save my seat position to memory 1, zh: 保存座椅记忆到1}
    range: *memories
    covers: driver
    named_by: seat + save, memory + save
    with: memory
    replies:
      do_set: {en: "save the seat's position in memory {value}", zh: "把座椅位置存到记忆{value}"}
      at: {en: "the seat's position is saved in memory {value}", zh: "座椅位置已存到记忆{value}"}
      ask: {en: "In which memory ({options})?", zh: "存到哪个记忆位（{options}）？"}

  - id: seat.easy_entry
    tool: set_easy_entry
    name: {en: easy entry, zh: 座椅迎宾}
    examples: {en: turn on easy entry, zh: 打开座椅迎宾}
    covers: front
    words: {en: "easy (entry|exit|access)", zh: "迎宾座椅, 座椅迎宾, (便捷|方便|舒适|轻松)(进出|上下车)"}
    with: seat, mode

  - id: seat.auto_heat
    tool: set_auto_seat_heating
    name: {en: automatic seat heating, zh: 座椅自动加热}
    examples: {en: turn on the automatic seat heating, zh: 打开座椅自动加热}
    covers: front
    named_by: seat + heat + auto

  - id: seat.auto_vent
    tool: set_auto_seat_ventilation
    name: {en: automatic seat ventilation, zh: 座椅自动通风}
    examples: {en: turn off the automatic seat ventilation, zh: 关闭座椅自动通风}
    covers: front
    named_by: seat + vent + auto

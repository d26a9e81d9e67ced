group: vehicle

terms:
  ac:
    en: ac, a/c, a c, air con, aircon, air conditioning, air conditioner, climate, climate control, hvac, air condition,
      ac unit, climate mode, ac mode
    zh: 空调, 空条, 冷暖气, 温控, 空调机, 车载空调, 空调(设备|系统|装置), 冷气机
  # In English, "turn up the AC" may mean the temperature or the fan, so it is asked back.
  the_ac:
    en: ac, a/c, air con, aircon, air conditioning, air conditioner
  air:
    en: air, airflow, air flow, vent(s|), air vent(s|), wind, air delivery, air distribution, air stream, air mode,
      air output
    zh: 风, 出风(口|), 风口, 送风, 吹风, 气流
  blow:
    en: blow, blowing, direct, point, aim, send, towards, toward, onto, direction, distribution, redirect, through,
      delivery, flow
    zh: 吹, 风向, 对着, 朝(着|), 往, 吹向, 方向, 向, 吹(着|到), 对准, 冲着
  warmer:
    en: warmer, hotter
    zh: (暖|暖和)(一|)(点|些)(点|儿|), 热(一点|一点点|一些|些|点儿), 升温, 调(热|暖|暖和), 更(热|暖|暖和), 暖和起来,
      暖起来, 热起来, 加点温, 升(升|点)温, (弄|整|变|搞)(暖|热|暖和)
  cooler:
    en: cooler, colder, cool (down|off), cool (it|me|us|things|the car|the cabin) (down|off), chill
    zh: (冷|凉|凉快)(一|)(点|些)(点|儿|), 降温, 降降温, 调(冷|凉|凉快), 更(冷|凉|凉快), 凉(快|)下来, 凉快起来, 冷下来,
      降(点|下|个)温, (弄|整|变|搞)(凉|冷|凉快), 凉爽(一|)(点|些)
  warmer + utmost:
    en: warmest, hottest
    zh: 最(热|暖|暖和)
  cooler + utmost:
    en: coolest, coldest
    zh: 最(冷|凉|凉快)
  cold:
    en: (too |)(cold|chilly|cool), freezing( cold|), frozen, shivering, nippy, frigid, icy,
      cool(er|) than (it should be|it ought to be|i like), colder than (it should be|it ought to be|i like|i want),
      not warm enough, (ice|stone) cold, arctic,
      should(nt| not)( have to|) be (this|so|that) (cold|chilly|cool|freezing),
      (like|as cold as) (a freezer|an icebox|a fridge)
    zh: (好|)(冷|凉), (冻|冷)(死|坏)(我|人|), 冻, 冰, 冻(得|的)(慌|不行), 冷飕飕, 发冷, 冰凉, 不够(暖和|暖|热)
  hot:
    en: (too |)(hot|warm), (boiling|burning)( hot| up|), sweating, roasting, sweltering, baking, melting, toasty,
      (hotter|warmer) than (it should be|it ought to be|i like|i want), not (cool|cold) enough, scorching, stifling,
      blazing, overheating, sweaty, muggy, (like|as (hot|warm|toasty) as) (an oven|a sauna|a furnace),
      should(nt| not)( have to|) be (this|so|that) (hot|warm|toasty)
    zh: (好|)热, 热(死|坏)(我|人|), 闷热, 烫, 热(得|的)(慌|不行|受不了), 燥热, 出汗, 不够(凉|凉快|冷)
  seat_place:
    zh: 座位
  bottom:
    en: butt, bum, bottom, backside, ass, rear end
    zh: 屁股
  hands:
    en: hand(s|), fingers
    zh: 手
  fogged:
    en: fogg(ed|ing)( up|), foggy, (steam|mist)(ed|ing)( up|), (frosted|iced|icing)( up| over|), frosty, frozen, icy
    zh: 起雾, 有雾(气|), 结(霜|冰), 起霜, 上雾, (都|全)是雾(气|), 雾蒙蒙, 起了(一层|)雾, 雾气(太|很|好)(大|重)
  apart:
    en: (un|de)(sync|synch|synchroni(z|s)e)(ed|d|), separate(ly|), independent(ly|), dual( zone|), unlink
    zh: 独立, 分开, 分区, 单独, 各自, 不同步, (分开|单独|独立|分别|各自)(控制|调节|调整|设置), 不一样, 不同, 各调各的
  let_in:
    en: let in, let
    zh: 换
  clear:
    en: clear, clear up
  compressor:
    en: compressor
    zh: 压缩机, ac(开关|制冷|模式|键)
  cooling:
    en: cooling, cold air, cool air
    zh: 制冷, 冷气, 冷风, 凉风
  warm_air:
    en: (warm|hot) air
    zh: 暖风, 暖气, 热风
  circulation:
    en: circulation, air circulation, circulating, circulate
    zh: 循环, (空气|内外)循环
  fresh_air:
    en: (fresh|outside) air, (circulating|circulate) (fresh|outside) air, fresh
    zh: 外循环, (车外|外部|室外)(空气|)循环, 新风, (外面|车外|室外)(的|)空气, 新鲜空气, 外部循环, 外循

properties:
  temperature:
    en: temperature(s|), temp, thermostat
    zh: 温度, 气温, 度数
  auto:
    en: auto, automatic, automatically
    zh: 自动
  vent:
    en: ventilation, ventilated, ventilate, vent(s|), cooling, cooler(s|), cooled, cool, fan(s|)
    zh: 通风, 吹风, 透气, 制冷, 风扇, 透风, 换气, 送风, 散热
  massage:
    en: massage, massager(s|), massaging
    zh: 按摩, 按摩(器|仪|椅), 推拿, 按一按, 揉一揉
  defog:
    en: defrost, defog, demist, de (frost|fog|mist|ice), deice, (defrost|defogg|demist)(er|ers|ing), unfog,
      (max|maximum) defrost, (window|windshield|windscreen) clearing
    zh: 除(雾|霜), 除霜除雾, 除雾除霜, 去(雾|霜), 化霜, 除(雾|霜)器, (除|去|清)(掉|一下|除)(雾|霜)(气|),
      除(一除|除)(雾|霜), 除雾气, 除冰

skills:
  - id: climate.power
    tool: set_climate_power
    name: {en: air conditioning, zh: 空调}
    examples: {en: turn on the AC; switch off the air conditioning, zh: 打开空调; 把空调关了}
    covers: front
    style: switch
    named_by: ac, air + (on|off), warm_air + (on|off), climate.fan + (on|off)
    assumed_for: heat + (on|off)
    with: air, seat_place

  - id: climate.ac
    tool: set_compressor
    name: {en: compressor, zh: 制冷}
    examples: {en: turn on the compressor, zh: 打开制冷; 关闭压缩机}
    covers: front
    style: switch
    named_by: ac + cooling, cooling, compressor
    with: mode
    also: &powers_on [{when: on, set: {climate.power: true}}]

  - id: climate.auto
    tool: set_climate_auto
    name: {en: automatic climate control, zh: 自动空调}
    examples: {en: put the AC on auto, zh: 打开自动空调; 空调调成自动}
    covers: front
    style: switch
    named_by: ac + auto, climate.fan + auto, temperature + auto
    assumed_for: auto + mode
    with: mode, air
    bare: true
    also: *powers_on

  - id: climate.sync
    tool: set_climate_sync
    name: {en: temperature sync, zh: 温度同步}
    examples: {en: sync the temperatures, zh: 打开温度同步}
    covers: front
    style: switch
    words:
      en: sync, synchroni(z|s)(e|ation|ed), synced, synch, synched, link(ed|)
      zh: 同步, (温区|分区|双区)同步, 联动, 统一, 一致, (一起|统一|同步|同时)(控制|调节|调整), 保持一致, 同步起来
    implies: {off: apart + (ac|temperature|air|climate.fan)}
    with: ac, temperature, mode, air, climate.fan
    bare: true
    also: *powers_on

  - id: climate.temperature
    tool: set_temperature
    name: {en: temperature, zh: 温度}
    examples: {en: set the temperature to 22; make it warmer; I'm freezing, zh: 空调调到24度; 副驾温度低一点; 太热了}
    range: {min: 16, max: 30, grain: 0.5, unit: celsius}
    start: 22
    zones: [driver, passenger, rear]
    named_by: ac + temperature, temperature, (ac|air|warm_air|cooling|heat) + (degrees|fahrenheit), (ac|warm_air) + (raise|lower)
    assumed_for: degrees, fahrenheit, (ac|heat) + number, heat + (raise|lower|more|less|further|too_high|too_low), ac + set
    with: seat_place
    implies:
      up: warmer, warm_up, heat + raise + it
      down: cooler
    needs: {up: cold, down: hot}
    also: *powers_on

  - id: climate.fan
    tool: set_fan
    name: {en: fan, zh: 风量}
    examples: {en: set the fan to 5; turn the fan down, zh: 风量调到三档; 风小一点}
    range: {min: 1, max: 7, unit: level}
    start: 3
    covers: front
    words:
      en: fan(s|), blower, ventilation, (air |)(fan|blower)(s|)
      zh: 风量, 风速, 风力, 风扇, 鼓风机, 风机, (出|吹)风量, 风(档|挡), 风(的|)大小, 风级,
        风(量|速|力)(大小|等级|强度|级别), 送风(量|强度), 出风(强度|速度|力度), 吹风(强度|力度|速度), 风劲(儿|)
    named_by: ac + climate.fan, the_ac + (raise|lower), air + (more|less|further|raise|lower|high|low|half|too_high|too_low|number),
      (ac|warm_air|cooling) + (more|less|level|high|low|too_high|too_low)
    with: air, speed_word, strength, blow, mode
    also: *powers_on

  - id: climate.airflow
    tool: set_airflow
    name: {en: airflow, zh: 出风方向}
    examples: {en: put the air on my feet, zh: 空调吹脚; 改成吹面吹脚}
    choices:
      - {is: face, en: "face, head, upper body, dash(board|), panel, (to|on|too) vent(s|), chest",
         zh: "吹面, 吹(脸|头|人|面部|脸部|头部|上身), 脸(部|), 面部, 头(部|), 人, 上半身"}
      - {is: feet, en: "feet, foot, floor, legs, footwell", zh: "吹脚, 吹(腿|足|脚部|腿部), 脚(部|下|), 腿, 足(部|)"}
      - {is: face_feet, en: "face and feet, (face|head) and (my |the |)(feet|floor), (feet|floor) and (my |the |)(face|vent|panel), bi level,
           (vent|panel) and (the |)(floor|feet)",
         zh: "吹面吹脚, (吹|)(面|脸|头)(和|加|跟|与|)(吹|)(脚|足|腿), (吹|)(脚|足)(和|加|跟|与|)(吹|)(面|脸)"}
      - {is: windshield, en: "windshield, windscreen", zh: "吹窗, 吹(前|)(玻璃|挡风玻璃|风挡|车窗|挡), 挡风玻璃, 窗(子|户), 玻璃"}
    otherwise: [face, feet]
    covers: front
    style: choice
    named_by: (air|blow|ac|climate.fan|mode) + value, blow + (set|another), air + mode
    assumed_for: value + (set|on|off), value + opener
    with: air, blow, ac, mode, climate.fan, seat
    also: *powers_on

  - id: climate.recirculation
    tool: set_recirculation
    name: {en: air recirculation, zh: 内循环}
    examples: {en: turn on recirculation; let in some fresh air, zh: 打开内循环; 切换到外循环}
    style: switch
    words:
      en: recirculation, recirculate, recirc, recirculating, recirculated, recycle, inside air
      zh: 内循环, (车内|内部|室内)(空气|)循环, 内循, 内部空气
    named_by: circulation
    implies: {off: fresh_air}
    with: ac, air, mode, let_in, climate.fan
    bare: true
    also: *powers_on

  - id: climate.defrost
    tool: set_defrost
    name: {en: defroster, zh: 除雾}
    examples: {en: defrost the windshield; turn off the rear defogger, zh: 打开后挡除雾; 前挡起雾了}
    zones: [front, rear]
    unnamed: front
    style: switch
    named_by: defog, (windshield|window_pane) + heat
    implies: {on: clear + windshield}
    needs: {on: fogged + (windshield|window_pane)}
    with: ac, mode
    bare: true
    also: *powers_on

  - id: climate.purifier
    tool: set_air_purifier
    name: {en: air purifier, zh: 空气净化}
    examples: {en: turn on the air purifier, zh: 打开空气净化器}
    style: switch
    words:
      en: (air |)(purifier|purification), purify the air, air cleaner, ioni(z|s)er
      zh: (空气|)净化(器|), 净化空气, (空气|)净化(装置|设备|系统|机), 空净, 空气(过滤|清新)(器|)
    with: ac, mode
    bare: true

  - id: fragrance
    tool: set_fragrance
    name: {en: fragrance, zh: 香氛}
    examples: {en: switch on the fragrance, zh: 关闭香氛}
    style: switch
    words:
      en: fragrance, scent, perfume, air freshener, (scent |fragrance |)diffuser, aroma
      zh: (车载|)(香氛|香薰|香熏|香水|香芬), 香氛(器|装置), 香味, 香气

  - id: seat.heat
    tool: set_seat_heating
    name: {en: seat heating, zh: 座椅加热}
    examples: {en: turn on my seat heater; warm up the passenger seat, zh: 打开副驾座椅加热; 座椅加热调到三档}
    range: &three_levels {min: 0, max: 3, unit: level, on: 2}
    zones: &seats [driver, passenger, rear_left, rear_right]
    unnamed: speaker
    named_by: seat + heat, bottom + heat, seat + temperature
    assumed_for: heat + (driver|passenger) + level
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
    named_by: seat + vent
    implies: {up: seat + cooler}
    with: strength, mode, climate.fan
    bare: true

  - id: seat.massage
    tool: set_seat_massage
    name: {en: seat massage, zh: 座椅按摩}
    examples: {en: start the seat massage, zh: 打开座椅按摩; 按摩力度大一点}
    range: *three_levels
    zones: *seats
    unnamed: speaker
    named_by: seat + massage, massage
    with: strength, mode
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

  - id: fridge
    name: {en: fridge, zh: 冰箱}
    examples: {en: turn on the fridge, zh: 打开冰箱}
    never: {en: this car has no fridge, zh: 这辆车没有冰箱}
    words:
      en: fridge, refrigerator, cool box, freezer
      zh: (车载|)冰箱, 冷暖箱
    with: temperature, cooling, heat, mode, door

group: vehicle

terms:
  ac:
    en: ac, a/c, a c, air con, aircon, air conditioning, air conditioner, climate, climate control, hvac, air condition,
      ac unit, climate mode, ac mode, climate system, heating and cooling, air cooler
    zh: 空调, 空条, 冷暖气, 温控, 空调机, 车载空调, 空调(设备|系统|装置), 冷气机, 冷暖(风|)(机|系统),
      空气调节(器|系统|), 空调(的|)通风(模式|)
  # In English, "turn up the AC" may mean the temperature or the fan, so it is asked back.
  the_ac:
    en: ac, a/c, air con, aircon, air conditioning, air conditioner
  air:
    en: air, airflow, air flow, vent(s|), air vent(s|), wind, air delivery, air distribution, air stream, air mode,
      air output, air (coming out|supply), breeze
    zh: 风, 出风(口|), 风口, 送风, 吹风, 气流, 空气, 风儿, 气
  blow:
    en: blow, blowing, direct, point, aim, send, towards, toward, onto, direction, distribution, redirect, through,
      delivery, flow, point(ed|ing), aim(ed|ing), direct(ed|ing), blow(s|n), sent, flowing, go(es|ing), channel,
      hit(ting|)
    zh: 吹, 风向, 对着, 朝(着|), 往, 吹向, 方向, 向, 吹(着|到), 对准, 冲着, 送, 引, 打, 怼(着|), 直(吹|对着),
      吹(过来|过去|出来), 照着
  warmer:
    en: warmer, hotter, toastier, less (cold|chilly|cool), (more|extra) warmth, cosier, cozier
    zh: (暖|暖和)(一|)(点|些)(点|儿|), 热(一点|一点点|一些|些|点儿), 升温, 调(热|暖|暖和), 更(热|暖|暖和), 暖和起来,
      暖起来, 热起来, 加点温, 升(升|点)温, (弄|整|变|搞)(暖|热|暖和), 暖和, 热乎(一|)(点|些)(儿|), 温暖(一|)(点|些),
      暖暖
  cooler:
    en: cooler, colder, cool (down|off), cool (it|me|us|things|the car|the cabin) (down|off), chill,
      less (hot|warm|stuffy), chillier, cooled (down|off), cool (the (car|cabin)|it|me|us|things)
    zh: (冷|凉|凉快)(一|)(点|些)(点|儿|), 降温, 降降温, 调(冷|凉|凉快), 更(冷|凉|凉快), 凉(快|)下来, 凉快起来, 冷下来,
      降(点|下|个)温, (弄|整|变|搞)(凉|冷|凉快), 凉爽(一|)(点|些), 凉快, 凉爽, 清凉(一|)(点|些), 消消暑, 冰(一|)点
  warmer + utmost:
    en: warmest, hottest, as (hot|warm) as (possible|it goes|it will go|it can( go| get|)|itll go)
    zh: 最(热|暖|暖和)
  cooler + utmost:
    en: coolest, coldest, as (cold|cool) as (possible|it goes|it will go|it can( go| get|)|itll go)
    zh: 最(冷|凉|凉快)
  cold:
    en: (too |)(cold|chilly|cool), freezing( cold|), frozen, shivering, nippy, frigid, icy,
      cool(er|) than (it should be|it ought to be|i like), colder than (it should be|it ought to be|i like|i want),
      not warm enough, (ice|stone) cold, arctic,
      should(nt| not)( have to|) be (this|so|that) (cold|chilly|cool|freezing),
      (like|as cold as) (a freezer|an icebox|a fridge), brr(r|rr|), isnt warm enough, (like |)an (icebox|igloo),
      goosebumps,
      (colder|cooler|chillier) than (it (could|needs to|has to|should) be|i would like|id like|i prefer|necessary|normal|usual|is comfortable)
    zh: (好|)(冷|凉), (冻|冷)(死|坏)(我|人|), 冻, 冰, 冻(得|的)(慌|不行), 冷飕飕, 发冷, 冰凉, 不够(暖和|暖|热), 拔凉,
      冰(冷|手|得慌), 凉(飕飕|嗖嗖)(的|), 还不(热|暖|暖和), 打哆嗦, 直哆嗦, 冻(僵|成狗|手), 冷(煞|惨), 嫌(冷|凉),
      冰冰(凉|的)
  hot:
    en: (too |)(hot|warm), (boiling|burning)( hot| up|), sweating, roasting, sweltering, baking, melting, toasty,
      (hotter|warmer) than (it should be|it ought to be|i like|i want), not (cool|cold) enough, scorching, stifling,
      blazing, overheating, sweaty, muggy, (like|as (hot|warm|toasty) as) (an oven|a sauna|a furnace),
      should(nt| not)( have to|) be (this|so|that) (hot|warm|toasty), isnt (cool|cold) enough, a sauna, an oven,
      cooking, burning, heat is (getting |)(unbearable|too much),
      (hotter|warmer) than (it (could|needs to|has to|should) be|i would like|id like|i prefer|necessary|normal|usual|is comfortable)
    zh: (好|)热, 热(死|坏)(我|人|), 闷热, 烫, 热(得|的)(慌|不行|受不了), 燥热, 出汗, 不够(凉|凉快|冷),
      (都|也|还)不(凉|凉快), 凉不下来, 热(化|煞|爆|炸|晕), 冒汗, 一身汗, 发烫, 烫(手|屁股|人), 嫌热, 蒸笼, 火炉
  seat_place:
    zh: 座位, 位子
  heater:
    en: heat, heating, heater(s|), warmth
    zh: 制热, 取暖, 供暖
  # In Chinese, this is the compressor's button.
  ac_key:
    zh: ac, a/c
  blown:
    zh: 吹(面|脸|脚|腿|窗|玻璃), 吹(面|脸)吹脚
  cabin:
    en: cabin, interior
  by_hand:
    en: manual
    zh: 手动
  fogged:
    en: fogg(ed|ing)( up|), foggy, (steam|mist)(ed|ing)( up|), (frosted|iced|icing)( up| over|), frosty, frozen, icy,
      condensation, fog, mist, frost, ice, hazy
    zh: 起雾, 有雾(气|), 结(霜|冰), 起霜, 上雾, (都|全)是雾(气|), 雾蒙蒙, 起了(一层|)雾, 雾气(太|很|好)(大|重), 哈气,
      水(汽|雾), (结|上|冻上)(了|)(一层|)霜, 白茫茫(的|), 糊(了|住), 雾(气|), 霜
  apart:
    en: (un|de)(sync|synch|synchroni(z|s)e)(ed|d|), separate(ly|), independent(ly|), dual( zone|), unlink
    zh: 独立, 分开, 分区, 单独, 各自, 不同步, (分开|单独|独立|分别|各自)(控制|调节|调整|设置), 不一样, 不同, 各调各的
  let_in:
    en: let in, let, pull(ing|) in, draw(ing|) in, bring in
    zh: 换, 进, 进来, 引(点|入|), 透
  clear:
    en: clear, clear up, remove, get rid of, wipe, melt
    zh: 除, 除掉, 去掉, 化(掉|开|), 吹(散|掉|干), 清(掉|除|理)
  compressor:
    en: compressor
    zh: 压缩机, ac(开关|制冷|模式|键), ac按(钮|键)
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
    en: (fresh|outside) air, (circulating|circulate) (fresh|outside) air, fresh,
      (outdoor|outdoors|exterior|external) air, air from (the |)outside
    zh: 外循环, (车外|外部|室外)(空气|)循环, 新风, (外面|车外|室外)(的|)空气, 新鲜空气, 外部循环, 外循,
      (外头|外边|外界)(的|)(空气|风), 外(面|头|边)进风, 车外进风
  density:
    zh: 浓度, 浓淡
  thicker:
    zh: (调|加|变|)浓, 浓郁
  thinner:
    zh: (调|变|)淡, 清淡
  too_thick:
    zh: (太|有点|好)(浓|香|冲)
  smell:
    en: smell
    zh: 味道, 气味, 香型, 味(儿|)

properties:
  temperature:
    en: temperature(s|), temp, thermostat, temps
    zh: 温度, 气温, 度数, 室温, 温, 热量, 热度
  auto:
    en: auto, automatic, automatically
    zh: 自动, 自动(档|挡), 自己(调|控制|调节|来), 自动(控制|调节)
  defog:
    en: defrost, defog, demist, de (frost|fog|mist|ice), deice, (defrost|defogg|demist)(er|ers|ing), unfog,
      (max|maximum) defrost, (window|windshield|windscreen) clearing, (defrost|defogg|demist)ed, deicer, de icer,
      anti (fog|fogger|fogging|frost|mist), (fog|frost|ice|mist) (removal|remover|clearing|clearer)
    zh: 除(雾|霜), 除霜除雾, 除雾除霜, 去(雾|霜), 化霜, 除(雾|霜)器, (除|去|清)(掉|一下|除)(雾|霜)(气|),
      除(一除|除)(雾|霜), 除雾气, 除冰, (除|去)(水汽|哈气), 防雾

skills:
  - id: climate.power
    tool: set_climate_power
    rear: climate.rear.power
    name: {en: air conditioning, zh: 空调}
    examples: {en: turn on the AC; switch off the air conditioning, zh: 打开空调; 把空调关了}
    covers: front
    named_by: ac, air + (on|off), warm_air + (on|off), climate.fan + (on|off)
    assumed_for: heater + (on|off)
    with: air, seat_place, blow

  - id: climate.ac
    tool: set_compressor
    name: {en: compressor, zh: 制冷}
    examples: {en: turn on the compressor, zh: 打开制冷; 关闭压缩机}
    covers: front
    named_by: ac + cooling, cooling, compressor, ac_key + chinese + (on|off)
    with: mode
    also: &powers_on [{when: on, set: {climate.power: true}}]

  - id: climate.auto
    tool: set_climate_auto
    rear: climate.rear.auto
    name: {en: automatic climate control, zh: 自动空调}
    examples: {en: put the AC on auto, zh: 打开自动空调; 空调调成自动}
    covers: front
    named_by: ac + auto, (climate.fan|heater|cooling|air) + auto, temperature + auto
    assumed_for: auto + mode
    implies: {off: ac + by_hand}
    with: mode, air
    bare: true
    also: *powers_on

  - id: climate.sync
    tool: set_climate_sync
    name: {en: temperature sync, zh: 温度同步}
    examples: {en: sync the temperatures, zh: 打开温度同步}
    covers: front
    words:
      en: sync, synchroni(z|s)(e|ation|ed), synced, synch, synched, link(ed|), match, the same temp(erature|)
      zh: 同步, (温区|分区|双区)同步, 联动, 统一, 一致, (一起|统一|同步|同时)(控制|调节|调整), 保持一致, 同步起来,
        (和|跟|与)(其他|其它|别的)(的|)(一起|一致|同步)(控制|调节|), 协同, 同调, 绑定, 关联, 保持一样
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
    assumed_for: degrees, fahrenheit, number + cabin, (ac|heater) + number, heater + (raise|lower|more|less|further|too_high|too_low), ac + set
    with: seat_place, air, cabin
    implies:
      up: warmer, warmer + degrees, warm_up, heat + raise + it
      down: cooler
    needs: {up: cold, down: hot}
    also: *powers_on

  - id: climate.fan
    tool: set_fan
    rear: climate.rear.fan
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
    rear: climate.rear.airflow
    name: {en: airflow, zh: 出风方向}
    examples: {en: put the air on my feet, zh: 空调吹脚; 改成吹面吹脚}
    choices: &directions
      - {is: face, en: "face, faces, head, upper body, dash(board|), panel, (to|on|too) vent(s|), chest",
         zh: "吹面, (对着|朝着|朝|冲着)我吹, 吹(脸|头|人|面部|脸部|头部|上身), 脸(部|), 面部, 头(部|), 人, 上半身",
         loosely: {en: "upper, top, high, torso, cheeks, forehead", zh: "面, 上身, 上面, 上头"}}
      - {is: feet, en: "feet, feets, foot, toes, floor, legs, footwell", zh: "吹脚, 吹(腿|足|脚部|腿部), 脚(部|下|底|底下|丫子|), 腿(部|脚|), 底下, 下半身, 足(部|)",
         loosely: {en: "shoes, ankles, shins, floorboard(s|), footwells, pedals, lower, low, bottom, down below, toe", zh: "下面, 下头, 地板, 下出风"}}
      - {is: face_feet, en: "face and feet, (face|head) and (also |)(on |to |at |)(my |the |)(feet|floor), (feet|floor) and (my |the |)(face|vent|panel), bi level,
           (vent|panel) and (the |)(floor|feet)",
         zh: "吹面吹脚, (吹|)(面|脸|头)(和|加|跟|与|又|也|)(吹|)(脚|足|腿), 上下(都|一起|同时)(吹|出风), (吹|)(脚|足)(和|加|跟|与|)(吹|)(面|脸)",
         loosely: {zh: 上下}}
      - {is: windshield, en: "windshield, windscreen", zh: "吹窗, 吹(前|)(玻璃|挡风玻璃|风挡|车窗|挡), 挡风玻璃, 窗(子|户), 玻璃",
         loosely: {en: "glass, front window, screen", zh: "前挡, 风挡, 挡风, 窗"}}
    otherwise: [face, feet]
    covers: front
    named_by: (air|blow|blown|ac|climate.fan|mode) + value, blow + (set|another), air + mode
    assumed_for: value + (set|on|off), value + opener
    with: air, blow, ac, mode, climate.fan, seat
    also: *powers_on

  - id: climate.recirculation
    tool: set_recirculation
    name: {en: air recirculation, zh: 内循环}
    examples: {en: turn on recirculation; let in some fresh air, zh: 打开内循环; 切换到外循环}
    words:
      en: recirculation, recirculate, recirc, recirculating, recirculated, recycle, inside air, recirculate(s|),
        recycled, recycling, (cabin|interior|internal) air( only|)
      zh: 内循环, (车内|内部|室内)(空气|)循环, 内循, 内部空气, (车里|车内)(的|)空气(自己|)循环, 内循坏
    named_by: circulation + (ac|air|on|off|set)
    implies: {off: fresh_air}
    with: ac, air, mode, circulation, let_in, climate.fan, allow
    bare: true
    also: *powers_on

  - id: climate.defrost
    tool: set_defrost
    name: {en: defroster, zh: 除雾}
    examples: {en: defrost the windshield; turn off the rear defogger, zh: 打开后挡除雾; 前挡起雾了}
    zones: [front, rear]
    unnamed: front
    named_by: defog, (windshield|window_pane) + heat
    implies: {on: "clear + windshield, clear + fogged + (windshield|window_pane)"}
    needs: {on: fogged + (windshield|window_pane)}
    with: ac, mode, windshield, window_pane
    bare: true
    also: *powers_on

  - id: climate.purifier
    tool: set_air_purifier
    name: {en: air purifier, zh: 空气净化}
    examples: {en: turn on the air purifier, zh: 打开空气净化器}
    words:
      en: (air |)(purifier|purification), purify the air, air cleaner, ioni(z|s)er, purify, air filter(ing|)
      zh: (空气|)净化(器|), 净化空气, (空气|)净化(装置|设备|系统|机), 空净, 空气(过滤|清新)(器|),
        净化(一下|下)(车(里|内)(的|)|)空气, 过滤空气
    with: ac, mode
    bare: true

  - id: fragrance
    tool: set_fragrance
    name: {en: fragrance, zh: 香氛}
    examples: {en: switch on the fragrance, zh: 关闭香氛}
    words:
      en: fragrance, scent, perfume, air freshener, (scent |fragrance |)diffuser, aroma
      zh: (车载|)(香氛|香薰|香熏|香水|香芬), 香氛(器|装置), 香味, 香气, 芳香(剂|装置|系统|), 香氛机, 熏香
    implies: {on: fragrance + fetch}

  - id: climate.rear.power
    tool: set_rear_climate_power
    name: {en: rear air conditioning, zh: 后排空调}
    examples: {en: turn on the rear AC, zh: 打开后排空调}

  - id: climate.rear.auto
    tool: set_rear_climate_auto
    name: {en: rear automatic climate control, zh: 后排自动空调}
    examples: {en: put the rear AC on auto, zh: 后排空调调成自动}
    also: &powers_the_rear_on [{when: on, set: {climate.rear.power: true}}]

  - id: climate.rear.fan
    tool: set_rear_fan
    name: {en: rear fan, zh: 后排风量}
    examples: {en: turn the rear fan up, zh: 后排风量调到两档}
    range: {min: 1, max: 7, unit: level}
    start: 3
    also: *powers_the_rear_on

  - id: climate.rear.airflow
    tool: set_rear_airflow
    name: {en: rear airflow, zh: 后排出风方向}
    examples: {en: put the rear air on the feet, zh: 后排空调吹脚}
    choices: *directions
    otherwise: [face, feet]
    also: *powers_the_rear_on

  - id: climate.swing
    tool: set_vent_swing
    name: {en: vent swing, zh: 扫风}
    examples: {en: turn on the vent swing, zh: 打开扫风; 空调左右扫风}
    covers: front
    words: {en: "swing, oscillat(e|ion|ing), sweep", zh: "(左右|上下|自动|循环|)(扫|摆)风, 摆动"}
    with: ac, air, mode
    bare: true

  - id: climate.style
    tool: set_climate_style
    name: {en: climate style, zh: 空调风格}
    examples: {en: set the AC to eco mode, zh: 空调调成节能模式}
    choices:
      - {is: comfort, en: "comfort, normal", zh: "舒适, 标准, 普通"}
      - {is: eco, en: "eco, economy", zh: "节能, 经济, 省电"}
      - {is: gentle, en: "quiet, soft", zh: "静音, 柔风, 轻柔, 无感", loosely: {en: gentle, zh: 柔和}}
      - {is: strong, en: "turbo, powerful", zh: "强劲, 强力", loosely: {en: strong}}
    otherwise: [comfort]
    covers: front
    named_by: ac + mode + value

  - id: climate.auto_defog
    tool: set_auto_defog
    name: {en: automatic defogging, zh: 自动除雾}
    examples: {en: turn on auto defog, zh: 打开自动除雾}
    zones: [front, rear]
    named_by: defog + auto
    with: ac, mode, windshield, window_pane

  - id: climate.auto_recirculation
    tool: set_auto_recirculation
    name: {en: automatic recirculation, zh: 自动内外循环}
    examples: {en: turn on automatic recirculation, zh: 打开自动循环}
    named_by: (circulation|climate.recirculation) + auto
    with: ac, air, mode

  - id: climate.dehumidify
    tool: set_dehumidifier
    name: {en: dehumidifier, zh: 除湿}
    examples: {en: turn on the dehumidifier, zh: 打开除湿}
    words: {en: "dehumidif(y|ier|ication), dry mode", zh: "(除|抽|去)湿"}
    with: ac, mode

  - id: climate.self_drying
    tool: set_self_drying
    name: {en: drying of the air conditioning, zh: 空调自干燥}
    examples: {en: turn on self-drying, zh: 打开空调自干燥}
    words: {en: "self (drying|cleaning), afterblow", zh: "自(动|)(干燥|清洁), 干燥, 除(异|)味"}
    with: ac, mode

  - id: climate.ionizer
    tool: set_ionizer
    name: {en: ionizer, zh: 负离子}
    examples: {en: turn on the negative ions, zh: 打开负离子}
    words: {en: negative ion(s|), zh: (负|等)离子(发生器|)}
    with: ac, mode

  - id: fragrance.strength
    tool: set_fragrance_strength
    name: {en: fragrance strength, zh: 香氛浓度}
    examples: {en: make the fragrance stronger, zh: 香氛浓度调到三档; 香氛淡一点}
    range: {min: 1, max: 3, unit: level}
    start: 2
    named_by: fragrance + (density|strength), fragrance + (more|less|raise|lower|number|too_high|too_low)
    implies: {up: fragrance + thicker, down: fragrance + thinner}
    needs: {down: fragrance + too_thick}

  - id: fragrance.scent
    tool: set_fragrance_scent
    name: {en: scent, zh: 香型}
    examples: {en: change the fragrance to citrus, zh: 换一种香氛; 香氛换成海洋}
    choices:
      - {is: forest, en: "forest, wood(y|)", zh: "森林, 木质"}
      - {is: ocean, en: "ocean, sea", zh: 海洋, loosely: {zh: 海}}
      - {is: citrus, en: "citrus, lemon", zh: "柑橘, 柠檬", loosely: {en: "lemony, orange", zh: "橘子, 橙"}}
      - {is: tea, en: tea, zh: "白茶, 茶香", loosely: {zh: 茶}}
    named_by: fragrance + (value|another), fragrance + (pattern|smell) + set
    with: smell, pattern

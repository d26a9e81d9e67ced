# How the car drives. Steering, braking, acceleration and gear themselves are never controlled.
group: vehicle

terms:
  drive:
    en: drive, driving
    zh: 驾驶(风格|), 行驶, 动力
  suspension:
    en: (air |)suspension, ride height
    zh: (空气|)悬(架|挂), 底盘, 车身高度

skills:
  - id: drive.mode
    tool: set_drive_mode
    name: {en: drive mode, zh: 驾驶模式}
    examples: {en: switch to sport mode, zh: 切换到经济模式}
    choices:
      - {is: eco, en: "eco, economy, economic, efficiency", zh: "经济, 节能, 省电, 最省电, 环保",
         loosely: {en: "efficient, economical, (save|saves|saving)", zh: 省油}}
      - {is: comfort, en: "comfort, normal, standard", zh: "舒适, 标准, 普通, 正常",
         loosely: {en: "comfortable, comfy, chill, relaxed", zh: 舒服}}
      - {is: sport, en: "sport, sports, sporty, dynamic", zh: 运动, loosely: {en: "race, performance"}}
      - {is: snow, en: "snow, winter", zh: "雪地, 冰雪, 雪天", loosely: {en: "snowy, ice, icy", zh: 雪}}
      - {is: offroad, en: "off-road, offroad", zh: 越野, loosely: {en: "off road, all terrain, mud, dirt", zh: "烂路, 土路"}}
    start: comfort
    otherwise: [comfort]
    named_by: drive + mode, mode + value, drive + value
    assumed_for: value + set, value + on

  - id: drive.regeneration
    tool: set_regeneration
    name: {en: regenerative braking, zh: 能量回收}
    examples: {en: set regen to high, zh: 能量回收调到最高}
    range: {min: 1, max: 3, unit: level}
    start: 2
    forbid: &only_when_still [{when: always, above_speed: 0}]
    words: {en: "regen(eration|), regenerative braking, recuperation", zh: "(制动|)(能量|动能)回收"}
    with: strength, mode

  - id: drive.steering_feel
    tool: set_steering_feel
    name: {en: steering feel, zh: 转向手感}
    examples: {en: set the steering feel to sport, zh: 转向助力调成运动}
    choices:
      - {is: standard, en: "standard, normal", zh: "标准, 适中"}
      - {is: light, en: "light, comfort", zh: "轻盈, 舒适, 轻", loosely: {en: lighter}}
      - {is: heavy, en: "heavy, sport", zh: "沉稳, 运动, 重", loosely: {en: "heavier, weight, firm(er|)", zh: 沉}}
    forbid: *only_when_still
    words: {en: "steering (feel|weight|effort|mode)", zh: "(转向|方向盘)(助力|手感|力度|模式)"}
    with: mode

  - id: drive.ride_height
    tool: set_ride_height
    name: {en: ride height, zh: 悬架高度}
    examples: {en: raise the suspension, zh: 悬架调高一点}
    range: {min: 1, max: 5, unit: level}
    start: 3
    forbid: [{when: on, above_speed: 60}]
    named_by: suspension + height, suspension + (raise|lower|number)

  - id: drive.damping
    tool: set_damping
    name: {en: suspension's firmness, zh: 悬架软硬}
    examples: {en: set the suspension to firm, zh: 悬架调成偏软}
    choices:
      - {is: standard, en: "standard, normal", zh: "标准, 适中"}
      - {is: soft, en: "soft, comfort", zh: "软, 偏软, 舒适", loosely: {en: "soften, softer"}}
      - {is: firm, en: "firm, stiff, sport", zh: "硬, 偏硬, 运动", loosely: {en: "stiffen, stiffer, firmer, hard(er|)"}}
    named_by: suspension + value
    with: mode

  - id: spoiler
    tool: set_spoiler
    name: {en: spoiler, zh: 尾翼}
    examples: {en: open the spoiler, zh: 打开尾翼}
    style: opening
    words: {en: "spoiler, rear wing", zh: (电动|)尾翼}
    implies: {on: spoiler + (raise|unfold), off: spoiler + (lower|fold)}

  - id: driving
    name: {en: driving, zh: 驾驶}
    examples: {en: hit the brakes, zh: 踩刹车}
    never: {en: "I never control steering, braking, acceleration or gear", zh: 我不能控制转向、刹车、加速或换挡}
    words:
      en: brake, (hit|apply|slam on|press) the (brake(s|)|gas|accelerator), accelerate, floor it, (steer|turn) (left|right),
        (shift|put (it|the car)) (in|into|to) (drive|reverse|park|neutral), change (gear(s|)|lanes), overtake
      zh: (踩|)刹车, 踩油门, 加速, 减速, (向|往|)(左|右)转(弯|), (挂|换)(到|成|)(倒|前进|空|停车|p|d|r|n)(挡|档), 变道, 超车, 掉头
    bare: true

  - id: self_driving
    name: {en: assisted driving, zh: 辅助驾驶}
    examples: {en: turn on cruise control, zh: 打开自动泊车}
    never: {en: "I never control steering, braking, acceleration or gear", zh: 我不能控制转向、刹车、加速或换挡}
    words:
      en: (adaptive |)cruise( control|), autopilot, self (driving|parking), auto(matic|) park(ing|), (parking |hand )brake, handbrake
      zh: (自适应|定速|智能)巡航, 自动(泊车|驾驶|停车), 领航(辅助|), (电子|)手刹

  - id: turn_signals
    name: {en: turn signals, zh: 转向灯}
    examples: {en: turn on the left blinker, zh: 打开左转向灯}
    never: {en: the turn signals are left to the driver, zh: 转向灯只能由驾驶员操作}
    zones: [driver, passenger]
    words: {en: "turn signal(s|), blinker(s|), indicator(s|)", zh: 转向灯}

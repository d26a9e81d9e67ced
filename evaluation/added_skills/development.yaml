group: vehicle
skills:
  - id: added.pop_top
    tool: set_pop_top
    name: {en: pop top, zh: 升降顶}
    examples: {en: open the pop top; close the pop top, zh: 打开升降顶; 关闭升降顶}
    words: {en: "pop top, pop up roof, elevating roof", zh: "升降顶, 升顶帐篷, 车顶帐篷"}
  - id: added.water_heater
    tool: set_water_heater
    name: {en: water heater, zh: 热水器}
    examples: {en: turn on the water heater; turn off the water heater, zh: 打开热水器; 关闭热水器}
    words: {en: "water heater, boiler", zh: "热水器, 热水炉"}
  - id: added.diff_lock
    tool: set_diff_lock
    name: {en: differential lock, zh: 差速锁}
    examples: {en: turn on the differential lock; turn off the differential lock, zh: 打开差速锁; 关闭差速锁}
    words: {en: "differential lock, diff lock, rear locker", zh: "差速锁, 后桥锁"}
  - id: added.tow_hitch
    tool: set_tow_hitch
    name: {en: tow hitch, zh: 拖车钩}
    examples: {en: extend the tow hitch; retract the tow hitch, zh: 伸出拖车钩; 收回拖车钩}
    words: {en: "tow hitch, tow bar, hitch", zh: "拖车钩, 电动拖钩, 拖钩"}
  - id: added.intercom
    tool: set_intercom
    name: {en: cabin intercom, zh: 车内对讲}
    examples: {en: turn on the cabin intercom; turn off the cabin intercom, zh: 打开车内对讲; 关闭车内对讲}
    words: {en: "cabin intercom, intercom, pa system", zh: "车内对讲, 对讲, 车内喊话"}
  - id: added.aisle_lights
    tool: set_aisle_lights
    name: {en: aisle lights, zh: 过道灯}
    examples: {en: turn on the aisle lights; turn off the aisle lights, zh: 打开过道灯; 关闭过道灯}
    words: {en: "aisle lights, gangway lights, aisle lighting", zh: "过道灯, 通道灯, 走道灯"}
  - id: added.humidifier
    tool: set_humidifier
    name: {en: humidifier, zh: 加湿器}
    examples: {en: turn on the humidifier; set the humidifier to level 2, zh: 打开加湿器; 加湿器调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "humidifier, cabin mister", zh: "加湿器, 空气加湿, 加湿"}
  - id: added.cup_warmer
    tool: set_cup_warmer
    name: {en: cup warmer, zh: 杯架加热}
    examples: {en: turn on the cup warmer; set the cup warmer to level 2, zh: 打开杯架加热; 杯架加热调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "cup warmer, heated cup holder, drink warmer", zh: "杯架加热, 加热杯托, 暖杯器"}
  - id: added.glass_tint
    tool: set_glass_tint
    name: {en: glass tint, zh: 调光玻璃}
    examples: {en: turn on the glass tint; set the glass tint to level 2, zh: 打开调光玻璃; 调光玻璃调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "glass tint, smart glass, electric tint", zh: "调光玻璃, 变色玻璃, 玻璃调光"}

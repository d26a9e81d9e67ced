group: vehicle
skills:
  - id: added.wheelchair_ramp
    tool: set_wheelchair_ramp
    name: {en: wheelchair ramp, zh: 轮椅坡道}
    examples: {en: deploy the wheelchair ramp; stow the wheelchair ramp, zh: 展开轮椅坡道; 收起轮椅坡道}
    words: {en: "wheelchair ramp, access ramp, ramp", zh: "轮椅坡道, 无障碍坡板, 坡板"}
  - id: added.awning
    tool: set_awning
    name: {en: awning, zh: 遮阳棚}
    examples: {en: open the awning; close the awning, zh: 打开遮阳棚; 收起遮阳棚}
    words: {en: "awning, side canopy", zh: "遮阳棚, 边帐, 雨棚"}
  - id: added.tonneau_cover
    tool: set_tonneau_cover
    name: {en: tonneau cover, zh: 货箱盖}
    examples: {en: open the tonneau cover; close the tonneau cover, zh: 打开货箱盖; 关闭货箱盖}
    words: {en: "tonneau cover, bed cover, tonneau", zh: "货箱盖, 卷帘盖, 后斗盖"}
  - id: added.water_pump
    tool: set_water_pump
    name: {en: water pump, zh: 水泵}
    examples: {en: turn on the water pump; turn off the water pump, zh: 打开水泵; 关闭水泵}
    words: {en: "water pump, fresh water pump", zh: "水泵, 清水泵, 供水泵"}
  - id: added.sliding_door
    tool: set_sliding_door
    name: {en: sliding door, zh: 侧滑门}
    examples: {en: open the sliding door; close the sliding door, zh: 打开侧滑门; 关闭侧滑门}
    words: {en: "sliding door, side door", zh: "侧滑门, 电滑门, 滑门"}
  - id: added.cabin_partition
    tool: set_cabin_partition
    name: {en: cabin partition, zh: 隐私隔断}
    examples: {en: raise the cabin partition; lower the cabin partition, zh: 升起隐私隔断; 降下隐私隔断}
    words: {en: "cabin partition, partition, divider", zh: "隐私隔断, 隔断, 隔板"}
  - id: added.roof_beacon
    tool: set_roof_beacon
    name: {en: roof beacon, zh: 车顶警示灯}
    examples: {en: turn on the roof beacon; turn off the roof beacon, zh: 打开车顶警示灯; 关闭车顶警示灯}
    words: {en: "roof beacon, beacon, amber strobe", zh: "车顶警示灯, 爆闪灯, 工程灯"}
  - id: added.running_boards
    tool: set_running_boards
    name: {en: running boards, zh: 电动踏板}
    examples: {en: extend the running boards; retract the running boards, zh: 伸出电动踏板; 收回电动踏板}
    words: {en: "running boards, side steps, power steps", zh: "电动踏板, 侧踏板, 迎宾踏板"}
  - id: added.power_takeoff
    tool: set_power_takeoff
    name: {en: power takeoff, zh: 取力器}
    examples: {en: turn on the power takeoff; turn off the power takeoff, zh: 打开取力器; 关闭取力器}
    words: {en: "power takeoff, pto", zh: "取力器, 动力输出"}
  - id: added.bed_light
    tool: set_bed_light
    name: {en: cargo bed light, zh: 货箱灯}
    examples: {en: turn on the cargo bed light; turn off the cargo bed light, zh: 打开货箱灯; 关闭货箱灯}
    words: {en: "cargo bed light, bed light, cargo lamp", zh: "货箱灯, 后斗灯, 货斗照明"}
  - id: added.fuel_door
    tool: set_fuel_door
    name: {en: fuel door, zh: 油箱盖}
    examples: {en: open the fuel door; close the fuel door, zh: 打开油箱盖; 关闭油箱盖}
    words: {en: "fuel door, fuel flap, gas door", zh: "油箱盖, 加油口"}
  - id: added.trailer_camera
    tool: set_trailer_camera
    name: {en: trailer camera, zh: 拖车摄像头}
    examples: {en: turn on the trailer camera; turn off the trailer camera, zh: 打开拖车摄像头; 关闭拖车摄像头}
    words: {en: "trailer camera, trailer view", zh: "拖车摄像头, 拖车影像, 挂车影像"}
  - id: added.wiper_heater
    tool: set_wiper_heater
    name: {en: wiper heater, zh: 雨刮加热}
    examples: {en: turn on the wiper heater; turn off the wiper heater, zh: 打开雨刮加热; 关闭雨刮加热}
    words: {en: "wiper heater, wiper deicer, heated wipers", zh: "雨刮加热, 雨刷加热, 雨刮除冰"}
  - id: added.armrest_heat
    tool: set_armrest_heat
    name: {en: armrest heating, zh: 扶手加热}
    examples: {en: turn on the armrest heating; set the armrest heating to level 2, zh: 打开扶手加热; 扶手加热调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "armrest heating, heated armrest, armrest warmer", zh: "扶手加热, 扶手箱加热"}
  - id: added.neck_warmer
    tool: set_neck_warmer
    name: {en: neck warmer, zh: 颈部暖风}
    examples: {en: turn on the neck warmer; set the neck warmer to level 2, zh: 打开颈部暖风; 颈部暖风调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "neck warmer, neck heater, air scarf", zh: "颈部暖风, 颈部加热, 空气围巾"}
  - id: added.roof_fan
    tool: set_roof_fan
    name: {en: roof fan, zh: 车顶换气扇}
    examples: {en: turn on the roof fan; set the roof fan to level 2, zh: 打开车顶换气扇; 车顶换气扇调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "roof fan, extractor fan, ceiling fan", zh: "车顶换气扇, 换气扇, 排风扇"}
  - id: added.umbrella_dryer
    tool: set_umbrella_dryer
    name: {en: umbrella dryer, zh: 雨伞烘干器}
    examples: {en: turn on the umbrella dryer; turn off the umbrella dryer, zh: 打开雨伞烘干器; 关闭雨伞烘干器}
    words: {en: "umbrella dryer, brolly dryer, umbrella drying", zh: "雨伞烘干器, 雨伞烘干, 烘伞器"}
  - id: added.floor_heat
    tool: set_floor_heat
    name: {en: floor heating, zh: 地暖}
    examples: {en: turn on the floor heating; set the floor heating to level 2, zh: 打开地暖; 地暖调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "floor heating, heated floor, underfloor heat", zh: "地暖, 地板加热"}
  - id: added.retarder
    tool: set_retarder
    name: {en: retarder, zh: 缓速器}
    examples: {en: turn on the retarder; set the retarder to level 2, zh: 打开缓速器; 缓速器调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "retarder, auxiliary brake", zh: "缓速器, 液力缓速, 液缓"}
  - id: added.noise_cancelling
    tool: set_noise_cancelling
    name: {en: noise cancelling, zh: 主动降噪}
    examples: {en: turn on noise cancelling; set noise cancelling to level 2, zh: 打开主动降噪; 主动降噪调到二档}
    range: {min: 0, max: 3, unit: level, on: 2}
    words: {en: "noise cancelling, noise cancellation, noise reduction", zh: "主动降噪, 降噪, 路噪消除"}

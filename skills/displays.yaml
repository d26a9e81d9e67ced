group: vehicle

terms:
  screen:
    en: screen, display, (center |centre |central |main |touch )(screen|display), touchscreen
    zh: 屏幕, 屏, 显示屏, 中控(屏|屏幕|大屏|), 大屏(幕|), 主屏(幕|), (中央|车机|车载|控制|液晶)(显示|)屏(幕|), 显示器,
      荧幕
  brighter:
    en: brighter, brighten, brighten up
    zh: (调|变|更|)亮, 提亮, 明亮, 亮堂, (弄|整|搞|开|打)亮, 增亮, 加亮, 亮堂(起来|)
  dimmer:
    en: dimmer, dim, darker, darken, dim down
    zh: (调|变|更|)暗, (弄|整|搞|压)暗, 暗(下来|淡), 昏暗
  brighter + utmost:
    en: brightest
    zh: 最亮
  dimmer + utmost:
    en: dimmest, darkest
    zh: 最暗
  glaring:
    en: too bright, blinding, glaring, dazzling
    zh: (太|有(点|些)(太|)|好|过)亮, 刺眼, 晃眼, (闪|耀|刺|晃)眼(睛|), 亮(得|的)(慌|刺眼|过分|晃眼),
      (别|不要)(这么|那么|太)亮, 亮得, 扎眼
  dark:
    en: too (dark|dim), not bright enough
    zh: (太|有(点|些)(太|)|好|过)暗, 不够亮, 看不清(楚|), 看不(见|到), 暗(得|的)(慌|看不清), (别|不要)(这么|那么|太)暗,
      太黑, 暗得, 黑乎乎(的|)
  cluster:
    en: (instrument |gauge |)cluster, instrument(s| panel| display), gauges, driver display
    zh: 仪表(盘|屏|屏幕|台|)
  passenger_screen:
    en: passenger(s|) (side |)(screen|display)
    zh: 副驾(驶|)(位|)(的|)(娱乐|显示|)屏(幕|), 副屏
  rear_screen:
    en: (rear|back|back seat|rear seat) (entertainment |)(screen|display)(s|)
    zh: (后排|后座|二排|后面|后舱)(的|)(娱乐|显示|吸顶|)屏(幕|), (吸顶|娱乐|后)屏
  screen_page:
    en: page, menu, settings, screen, panel
    zh: 页(面|), 界面, 菜单, 面板, 设置, (设置|调节|控制|调整|管理)(页|页面|界面|面板|菜单|项)
  theme:
    en: theme
    zh: 主题, 显示模式
  view:
    en: view, layout
    zh: 视图, 视角, 布局
  camera:
    en: camera(s|), cam
    zh: 影像, 摄像头
  screen_off:
    zh: (息|熄|黑|锁|灭)屏
  home_page:
    en: (go|back|return|go back) to (the |)(home|main) (screen|page|menu)
    zh: (返回|回到|回)(主页|首页|桌面|主界面|主页面)
  day_or_night:
    en: dark, night, day
    zh: 浅色, 深色, 夜间, 黑夜, 白天, 日间

skills:
  - id: display.brightness
    tool: set_display_brightness
    name: {en: screen brightness, zh: 屏幕亮度}
    examples: {en: dim the screen, zh: 屏幕亮度调到80; 屏幕太亮了}
    range: {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    covers: driver
    named_by: screen + brightness
    assumed_for: brightness
    implies: {up: screen + brighter, down: screen + dimmer}
    needs: {up: (screen|brightness) + dark, down: (screen|brightness) + glaring}

  - id: hud
    tool: set_hud
    name: {en: head-up display, zh: 抬头显示}
    examples: {en: turn on the head-up display, zh: 关闭HUD}
    words:
      en: hud, head(s|) up display, h u d
      zh: 抬头显示(器|屏|), 抬显, 平视显示(器|), 抬头(屏|投影), 台头显示

  - id: display.power
    tool: set_display
    name: {en: screen, zh: 中控屏}
    examples: {en: turn off the screen, zh: 关闭屏幕; 息屏}
    start: true
    covers: front
    named_by: screen + (on|off)
    implies: {on: screen + light_up + on, off: "screen_off, screen + put_out"}

  - id: display.auto_brightness
    tool: set_auto_brightness
    name: {en: automatic brightness, zh: 自动亮度}
    examples: {en: turn on automatic brightness, zh: 打开屏幕自动亮度}
    named_by: brightness + auto
    with: screen, cluster, hud, mode

  - id: display.theme
    tool: set_display_theme
    name: {en: screen theme, zh: 屏幕主题}
    examples: {en: switch the screen to dark mode, zh: 屏幕切换到夜间模式}
    choices:
      - {is: auto, en: "automatic, auto", zh: 自动, loosely: {en: automatically, zh: 跟随}}
      - {is: light, en: "light, day, daytime", zh: "浅色, 白天, 日间", loosely: {en: white, zh: 白}}
      - {is: dark, en: "dark, night, nighttime", zh: "深色, 夜间, 黑夜, 夜晚, 暗色, 暗黑", loosely: {en: black, zh: 黑}}
    otherwise: [auto, light]
    named_by: theme, screen + mode + value
    assumed_for: mode + day_or_night + set, mode + day_or_night + on
    with: screen, mode

  - id: display.eye_comfort
    tool: set_eye_comfort
    name: {en: blue light filter, zh: 护眼模式}
    examples: {en: turn on the blue light filter, zh: 打开护眼模式}
    words: {en: "blue light filter, eye comfort", zh: 护眼}
    with: screen, mode

  - id: display.cleaning
    tool: set_screen_cleaning
    name: {en: screen cleaning mode, zh: 屏幕清洁模式}
    examples: {en: turn on the screen cleaning mode, zh: 打开屏幕清洁模式}
    forbid: [{when: on, above_speed: 0}]
    words: {en: screen clean(ing|), zh: "屏幕清洁, 清洁屏幕, 擦屏"}
    with: mode

  - id: display.text_size
    tool: set_text_size
    name: {en: text size, zh: 字体大小}
    examples: {en: make the font bigger, zh: 字体调大一点}
    range: {min: 1, max: 3, unit: level}
    start: 2
    words: {en: "font( size|), text size", zh: "字(体|号)"}
    with: screen, strength

  - id: display.page
    tool: show_page
    name: {en: page on the screen, zh: 屏幕页面}
    examples: {en: open the Bluetooth settings, zh: 打开空调界面; 打开座椅设置页面}
    choices:
      - {is: home, en: "home, main", zh: "主, 首, 桌面"}
      - {is: climate, en: "climate, ac", zh: 空调, loosely: {en: "air con(ditioning|), heating"}}
      - {is: seats, en: "seat, seats", zh: "座椅, 座椅(加热|通风|按摩)(设置|调节)"}
      - {is: lights, en: "light, lights, lighting", zh: "灯光, 车灯, 氛围灯"}
      - {is: sound, en: "sound, audio, volume", zh: "声音, 音量, 音效", loosely: {zh: 音响}}
      - {is: display, en: display, zh: "显示, 屏幕, 抬头显示, hud"}
      - {is: navigation, en: "navigation, map", zh: "导航, 地图"}
      - {is: media, en: "media, music", zh: "媒体, 音乐, 多媒体, 播放"}
      - {is: connections, en: "bluetooth, wifi, network", zh: "网络, 蓝牙, 热点, 连接", loosely: {en: "connection(s|)"}}
      - {is: charging, en: "charging, energy", zh: "充电, 能量, 能耗"}
      - {is: assistance, en: "driver assistance", zh: "驾驶辅助, 辅助驾驶, 智(能|)驾(驶|)",
         loosely: {en: "driving aids, safety", zh: 安全}}
      - {is: vehicle, en: "vehicle, car, system", zh: "车辆, 系统, 车控"}
    otherwise: [home]
    named_by: screen_page + value + (on|off|show)
    implies: {home: home_page}

  - id: display.passenger
    tool: set_passenger_screen
    name: {en: passenger screen, zh: 副驾屏}
    examples: {en: turn on the passenger screen, zh: 打开副驾屏}
    named_by: passenger_screen
    implies: {off: passenger_screen + (screen_off|put_out)}

  - id: display.passenger_brightness
    tool: set_passenger_screen_brightness
    name: {en: passenger screen's brightness, zh: 副驾屏亮度}
    examples: {en: dim the passenger screen, zh: 副驾屏调亮一点}
    range: &brightness {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    named_by: passenger_screen + brightness
    implies: {up: passenger_screen + brighter, down: passenger_screen + dimmer}
    needs: {up: passenger_screen + dark, down: passenger_screen + glaring}

  - id: display.rear
    tool: set_rear_screen
    name: {en: rear screen, zh: 后排屏}
    examples: {en: turn off the rear screen, zh: 打开后排娱乐屏}
    named_by: rear_screen
    implies: {on: rear_screen + unfold, off: rear_screen + (screen_off|put_out|fold)}

  - id: display.rear_brightness
    tool: set_rear_screen_brightness
    name: {en: rear screen's brightness, zh: 后排屏亮度}
    examples: {en: brighten the rear screen, zh: 后排屏幕亮度调到30}
    range: *brightness
    start: 50
    named_by: rear_screen + brightness
    implies: {up: rear_screen + brighter, down: rear_screen + dimmer}
    needs: {up: rear_screen + dark, down: rear_screen + glaring}

  - id: cluster.brightness
    tool: set_cluster_brightness
    name: {en: instrument brightness, zh: 仪表亮度}
    examples: {en: dim the instrument cluster, zh: 仪表盘调暗一点}
    range: {min: 10, max: 100, step: 10, unit: percent}
    start: 50
    named_by: cluster + brightness
    implies: {up: cluster + brighter, down: cluster + dimmer}
    needs: {up: cluster + dark, down: cluster + glaring}
    with: screen, light

  - id: cluster.view
    tool: set_cluster_view
    name: {en: instrument view, zh: 仪表视图}
    examples: {en: switch the cluster to the map view, zh: 仪表切换到地图模式}
    choices:
      - {is: classic, en: classic, zh: "经典, 标准", loosely: {en: "traditional, old fashioned", zh: 传统}}
      - {is: map, en: "map, navigation", zh: "地图, 导航"}
      - {is: minimal, en: "minimal, simple", zh: "极简, 简洁, 简约"}
    named_by: cluster + (value|another), cluster + (view|theme|mode)
    with: show

  - id: hud.brightness
    tool: set_hud_brightness
    name: {en: head-up display's brightness, zh: 抬头显示亮度}
    examples: {en: make the HUD brighter, zh: HUD亮度调高}
    range: *brightness
    start: 50
    named_by: hud + brightness
    implies: {up: hud + brighter, down: hud + dimmer}
    needs: {up: hud + dark, down: hud + glaring}

  - id: hud.height
    tool: set_hud_height
    name: {en: head-up display's height, zh: 抬头显示高度}
    examples: {en: move the HUD up a bit, zh: 抬头显示高度调低}
    range: *brightness
    start: 50
    named_by: hud + height, hud + (raise|lower|too_high|too_low)
    with: slide

  - id: hud.view
    tool: set_hud_view
    name: {en: head-up display's view, zh: 抬头显示模式}
    examples: {en: switch the HUD to snow mode, zh: HUD切换到雪地模式}
    choices:
      - {is: standard, en: standard, zh: "标准, 经典"}
      - {is: minimal, en: "minimal, simple", zh: "极简, 简洁, 简约", loosely: {en: minimum}}
      - {is: navigation, en: "navigation, ar", zh: "导航, 地图, ar", loosely: {en: "directions, map"}}
      - {is: snow, en: snow, zh: 雪地}
    otherwise: [standard]
    named_by: hud + value, hud + (mode|view) + another
    with: mode, view

  - id: dashcam
    tool: set_dashcam
    name: {en: dashcam, zh: 行车记录仪}
    examples: {en: start the dashcam, zh: 打开行车记录仪}
    words: {en: "dashcam, dash (cam|camera), (drive|driving) recorder", zh: "(行车|)记录仪, 行车(记录|录像)"}

  - id: surround_view
    tool: set_surround_view
    name: {en: surround view, zh: 全景影像}
    examples: {en: turn on the 360 camera, zh: 打开360全景影像}
    words:
      en: (surround|around|birds eye) view( camera(s|)|), 360( degree|) (view|camera(s|)), surround camera(s|)
      zh: (360|三六零|三百六十)(度|)(全景|环视|)(影像|摄像头|视图|), (全景|环视)(影像|摄像头|视图|画面), 全景, 环视,
        (360|三六零|三百六十)(度|)画面, (车|车子|车身)(四周|周围)(的|)(影像|画面)
    implies: {on: surround_view + show}

  - id: rear_camera
    tool: set_rear_camera
    name: {en: rear camera, zh: 倒车影像}
    examples: {en: show me the backup camera, zh: 打开倒车影像}
    named_by: reversing + camera, camera + rear
    implies: {on: (reversing|rear) + camera + show}

  - id: night_vision
    tool: set_night_vision
    name: {en: night vision, zh: 夜视}
    examples: {en: turn on night vision, zh: 打开夜视}
    words: {en: night vision, zh: (红外|)夜视(仪|)}
    with: mode

group: vehicle

terms:
  door:
    en: door(s|)
    zh: 车门, 门
  lock_up:
    en: lock up, lock the car, lock (it|them), locked
    zh: 锁车, 上锁, 落锁, 锁(上|住|好|定|起来), 闭锁
  fold:
    en: fold, fold (in|up), folded, retract, tuck in, tuck
    zh: 折叠, 收起, 收, 收回, 合上, 折, (折|收|折叠)起来, 收(拢|好|进来|回来|回去), 折(回|回来|上), 叠起(来|),
      合(拢|起来)
  draw_back:
    en: retract, pull back, slide back, draw back
    zh: 拉开, 收起(来|), 收回
  draw_shut:
    en: draw, pull
    zh: 拉上, 合上, 遮上, 拉(起来|好|严|严实), 遮(住|起来), 盖(上|住)
  lid:
    en: lid, door, cover, flap, hatch
    zh: 盖, 盖子, 盖板, 门
  connect:
    en: connect, pair
    zh: 连接, 连上, 连
  disconnect:
    en: disconnect
    zh: 断开
  airing:
    en: for some (fresh |)air, to get some air
    zh: 透(透|点|下|)气, 通通风, 换换气
  show:
    en: show, show me, display, bring up
    zh: 显示, 看看
  handset:
    en: phone, mobile
    zh: 手机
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
      (别|不要)(这么|那么|太)亮
  dark:
    en: too (dark|dim), not bright enough
    zh: (太|有(点|些)(太|)|好|过)暗, 不够亮, 看不清(楚|), 看不(见|到), 暗(得|的)(慌|看不清), (别|不要)(这么|那么|太)暗,
      太黑
  drive:
    en: drive, driving
    zh: 驾驶, 行驶, 动力

properties:
  lock:
    en: lock(s|), central locking
    zh: 锁, 中控锁

verbs:
  unlock:
    en: unlock, unlocked
    zh: 解锁, 开锁, 解开
  unfold:
    en: unfold, unfolded, extend, fold out
    zh: 展开, 张开, 伸出, 伸展(开|), 伸开, 撑开, 翻开, 展开来, 弹开, 支开
  pop:
    en: pop, pop open, release
  crack:
    en: crack, crack open
    zh: 留(一|)(条|个|道|点)(小|)缝(儿|)

skills:
  - id: window
    tool: set_window
    name: {en: window, zh: 车窗}
    many: windows
    examples: {en: open the window; roll up all the windows, zh: 打开车窗; 副驾车窗降下一半}
    range: &opening {min: 0, max: 100, step: 20, unit: percent, on: 100}
    zones: [driver, passenger, rear_left, rear_right]
    unnamed: speaker
    confirm: on
    forbid: &not_at_speed [{when: on, above_speed: 120}]
    style: opening
    raising_closes: true
    named_by: window_pane
    with: seat_place, airing
    implies: {up: window_pane + crack}

  - id: sunroof
    tool: set_sunroof
    name: {en: sunroof, zh: 天窗}
    examples: {en: open the sunroof halfway, zh: 关闭天窗}
    range: *opening
    confirm: on
    forbid: *not_at_speed
    also: [{when: on, set: {sunshade: 100}}]
    style: opening
    raising_closes: true
    words:
      en: sunroof, sun roof, moonroof, moon roof, roof, (panoramic|glass) roof, skylight, roof window
      zh: (全景|)天窗, 车顶窗, 顶窗, (车|头)顶(上|)(的|)(那(个|扇)|)(窗|窗户|窗子|玻璃)
    implies: {up: sunroof + crack}
    with: airing

  - id: sunshade
    tool: set_sunshade
    name: {en: sunshade, zh: 遮阳帘}
    examples: {en: close the sunshade, zh: 打开遮阳帘}
    range: *opening
    style: opening
    raising_closes: true
    words:
      en: (sunroof |roof |)(sunshade|sun shade|shade|blind|sun blind)
      zh: (天窗|天幕|车顶|)(的|)(遮阳帘|遮光帘|遮阳幕|遮阳棚), 天幕, 帘子, 遮阳(布|挡|板|罩), 遮光(布|板), 天窗帘,
        防晒帘
    implies: {on: sunshade + draw_back, off: sunshade + draw_shut}

  - id: trunk
    tool: set_trunk
    name: {en: trunk, zh: 后备箱}
    examples: {en: open the trunk; pop the boot, zh: 打开后备箱; 关上尾门}
    confirm: on
    forbid: &only_when_still [{when: on, above_speed: 0}]
    covers: rear
    style: opening
    words:
      en: trunk, boot, tailgate, liftgate, hatch
      zh: 后备(箱|厢), 后背(箱|门), (电动|)尾门, (后|)尾箱, 行李(箱|厢), 后车厢, 后(储物箱|箱|厢|仓|舱门), 车尾箱
    implies: {on: trunk + pop}
    with: lid

  - id: frunk
    tool: set_frunk
    name: {en: frunk, zh: 前备箱}
    examples: {en: open the frunk, zh: 打开前备箱}
    confirm: on
    forbid: *only_when_still
    style: opening
    words:
      en: frunk, front (trunk|boot)
      zh: 前备(箱|厢), 前行李(箱|厢), 前(储物箱|舱盖)
    implies: {on: frunk + pop}
    with: lid

  - id: door.locked
    tool: set_door_lock
    name: {en: doors, zh: 车门}
    plural: true
    examples: {en: lock the doors; unlock the car, zh: 锁车; 解锁车门}
    start: true
    confirm: off
    forbid: [{when: off, above_speed: 0}]
    named_by: door + lock + (off|on|set)
    implies:
      on: door + lock, lock, lock_up, door + lock + off
      off: unlock, door + lock + on, lock + on
    with: door, lock
    replies:
      do_on: {en: "lock {thing}", zh: "锁上{thing}"}
      do_off: {en: "unlock {thing}", zh: "解锁{thing}"}
      on: {en: "{thing} {is} locked", zh: "{thing}已上锁"}
      off: {en: "{thing} {is} unlocked", zh: "{thing}已解锁"}
      ask: {en: "Should I lock or unlock {thing}?", zh: "要上锁还是解锁？"}

  - id: child_lock
    tool: set_child_lock
    name: {en: child lock, zh: 儿童锁}
    examples: {en: turn on the child lock, zh: 关闭儿童锁}
    confirm: off
    covers: rear
    style: switch
    words:
      en: (child|childrens|kids|kid) (safety |proof |)lock(s|)
      zh: 儿童(安全|)锁, 童锁
    implies: {on: child_lock + lock_up, off: child_lock + unlock}

  - id: mirror.folded
    tool: set_mirrors_folded
    name: {en: mirrors, zh: 后视镜}
    plural: true
    examples: {en: fold the mirrors, zh: 折叠后视镜; 打开后视镜}
    forbid: *only_when_still
    covers: front
    named_by: mirror + fold + set
    implies:
      on: mirror + fold, mirror + off
      off: mirror + unfold, mirror + on
    replies:
      do_on: {en: "fold {thing}", zh: "折叠{thing}"}
      do_off: {en: "unfold {thing}", zh: "展开{thing}"}
      on: {en: "{thing} {is} folded", zh: "{thing}已折叠"}
      off: {en: "{thing} {is} unfolded", zh: "{thing}已展开"}
      ask: {en: "Should I fold or unfold {thing}?", zh: "要折叠还是展开{thing}？"}

  - id: mirror.heat
    tool: set_mirror_heating
    name: {en: mirror heating, zh: 后视镜加热}
    examples: {en: turn on the heated mirrors, zh: 打开后视镜加热}
    covers: front
    style: switch
    named_by: mirror + heat, mirror + defog
    implies: {on: mirror + warm_up}
    needs: {on: mirror + fogged}
    bare: true

  - id: wiper
    tool: set_wipers
    name: {en: wipers, zh: 雨刮}
    plural: true
    examples: {en: stop the wipers; wipers faster, zh: 打开雨刮器; 雨刷调快一点}
    range: {min: 0, max: 3, unit: level, on: 1}
    covers: front
    words:
      en: wiper(s|)
      zh: 雨(刮|刷)(器|), 刮水器, 刮雨器, 雨刮片, (雨刮|雨刷)(装置|臂), 刮雨刷, 水拨
    with: speed_word, windshield, window_pane, mode

  - id: horn.count
    tool: honk_and_flash
    name: {en: horn and lights, zh: 鸣笛闪灯}
    examples: {en: honk the horn, zh: 鸣笛闪灯}
    kind: trigger
    confirm: always
    words:
      en: honk, (honk|sound|beep|blow|toot) (the |my |)horn, honk (the horn |)and flash( the lights|), flash (the lights |)and honk( the horn|)
      zh: 鸣笛, 鸣笛(和|并|)闪灯, 闪灯(和|并|)鸣笛, (按|鸣|响)(一下|下|)喇叭, 寻车
    bare: true
    replies:
      do_on: {en: honk and flash the lights, zh: 鸣笛闪灯}
      on: {en: the car honked and flashed its lights, zh: 已鸣笛闪灯}

  - id: display.brightness
    tool: set_display_brightness
    name: {en: screen brightness, zh: 屏幕亮度}
    examples: {en: dim the screen, zh: 屏幕亮度调到80; 屏幕太亮了}
    range: {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    named_by: screen + brightness
    assumed_for: brightness
    implies: {up: screen + brighter, down: screen + dimmer}
    needs: {up: (screen|brightness) + dark, down: (screen|brightness) + glaring}

  - id: hud
    tool: set_hud
    name: {en: head-up display, zh: 抬头显示}
    examples: {en: turn on the head-up display, zh: 关闭HUD}
    style: switch
    words:
      en: hud, head(s|) up display, h u d
      zh: 抬头显示(器|屏|), 抬显, 平视显示(器|)

  - id: bluetooth
    tool: set_bluetooth
    name: {en: Bluetooth, zh: 蓝牙}
    examples: {en: turn on Bluetooth, zh: 关闭蓝牙}
    style: switch
    words: {en: "bluetooth, blue tooth", zh: (车载|)蓝牙}
    implies: {on: bluetooth + connect, off: bluetooth + disconnect}
    with: handset

  - id: wifi
    tool: set_wifi
    name: {en: Wi-Fi, zh: 无线网络}
    examples: {en: switch off the wifi, zh: 打开WiFi}
    style: switch
    words: {en: "wifi, wi fi, wlan", zh: 无线(网|网络|局域网)}
    implies: {on: wifi + connect, off: wifi + disconnect}

  - id: hotspot
    tool: set_hotspot
    name: {en: hotspot, zh: 热点}
    examples: {en: turn on the hotspot, zh: 打开热点}
    style: switch
    words: {en: (wifi |wi fi |mobile |)(hotspot|hot spot), zh: (车载|个人|wifi|无线|网络|数据|移动|共享|)热点}

  - id: wireless_charging
    tool: set_wireless_charging
    name: {en: wireless charger, zh: 无线充电}
    examples: {en: turn on wireless charging, zh: 打开无线充电}
    covers: front
    style: switch
    words:
      en: wireless (phone |)(charging|charger)( pad|), charging pad, phone charger
      zh: (手机|)无线充(电|)(板|器|)

  - id: dashcam
    tool: set_dashcam
    name: {en: dashcam, zh: 行车记录仪}
    examples: {en: start the dashcam, zh: 打开行车记录仪}
    style: switch
    words: {en: "dashcam, dash (cam|camera), (drive|driving) recorder", zh: "(行车|)记录仪, 行车(记录|录像)"}

  - id: surround_view
    tool: set_surround_view
    name: {en: surround view, zh: 全景影像}
    examples: {en: turn on the 360 camera, zh: 打开360全景影像}
    style: switch
    words:
      en: (surround|around|birds eye) view( camera(s|)|), 360( degree|) (view|camera(s|)), surround camera(s|)
      zh: (360|三六零|三百六十)(度|)(全景|环视|)(影像|摄像头|视图|), (全景|环视)(影像|摄像头|视图), 全景, 环视
    implies: {on: surround_view + show}

  - id: drive.mode
    tool: set_drive_mode
    name: {en: drive mode, zh: 驾驶模式}
    examples: {en: switch to sport mode, zh: 切换到经济模式}
    choices:
      - {is: eco, en: "eco, economy, economic, efficiency", zh: "经济, 节能, 省电, 环保"}
      - {is: comfort, en: "comfort, normal, standard", zh: "舒适, 标准, 普通, 正常"}
      - {is: sport, en: "sport, sports, sporty, dynamic", zh: 运动}
      - {is: snow, en: "snow, winter", zh: "雪地, 冰雪, 雪天"}
      - {is: offroad, en: "off-road, offroad", zh: 越野}
    start: comfort
    style: choice
    otherwise: [comfort]
    named_by: drive + mode, mode + value, drive + value
    assumed_for: value + set

  - id: night_vision
    name: {en: night vision, zh: 夜视}
    examples: {en: turn on night vision, zh: 打开夜视}
    never: {en: this car has no night vision, zh: 这辆车没有夜视功能}
    words: {en: night vision, zh: (红外|)夜视(仪|)}
    with: mode

  - id: driving
    name: {en: driving, zh: 驾驶}
    examples: {en: hit the brakes, zh: 踩刹车}
    never: {en: "I never control steering, braking, acceleration or gear", zh: 我不能控制转向、刹车、加速或换挡}
    words:
      en: brake, (hit|apply|slam on|press) the (brake(s|)|gas|accelerator), accelerate, floor it, (steer|turn) (left|right),
        (shift|put (it|the car)) (in|into|to) (drive|reverse|park|neutral), change (gear(s|)|lanes), overtake
      zh: (踩|)刹车, 踩油门, 加速, 减速, (向|往|)(左|右)转(弯|), (挂|换)(到|成|)(倒|前进|空|停车|p|d|r|n)(挡|档), 变道, 超车, 掉头
    bare: true

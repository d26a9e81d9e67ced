group: vehicle

terms:
  door:
    en: door(s|)
    zh: 车门, 门
  lock_up:
    en: lock up, lock the car, lock (it|them), locked, secure, lock (it|them|everything) (all |)up
    zh: 锁车, 上锁, 落锁, 锁(上|住|好|定|起来), 闭锁, 锁(死|紧|牢|着), 锁(车|)门
  fold:
    en: fold, fold (in|up), folded, retract, tuck in, tuck, tucked( in|), pull in, folding
    zh: 折叠, 收起, 收, 收回, 合上, 折, (折|收|折叠)起来, 收(拢|好|进来|回来|回去), 折(回|回来|上), 叠起(来|),
      合(拢|起来), (往里|向里|往内)(收|折|叠), 掰(回来|进来), 叠(上|好), 收起来, 折起
  draw_back:
    en: retract, pull back, slide back, draw back
    zh: 拉开, 收起(来|), 收回
  draw_shut:
    en: draw, pull, across
    zh: 拉上, 合上, 遮上, 拉(起来|好|严|严实), 遮(住|起来), 盖(上|住), 挡(上|住), 遮(一下|好|严)
  # 打开锁 unlocks, where "lock on" locks.
  latch:
    zh: 锁, 中控锁
  lid:
    en: lid, door, cover, flap, hatch
    zh: 盖, 盖子, 盖板, 门
  airing:
    en: for some (fresh |)air, to get some air, for (some |)ventilation
    zh: 透(透|点|下|)气, 通通风, 换换气, 散(散|)味(儿|), 透气, 通风, 换气
  show:
    en: show, show me, display, bring up
    zh: 显示, 看看
  handset:
    en: phone, mobile
    zh: 手机
  service:
    en: service, maintenance
    zh: 维修, 维护, 保养, 检修
  dimming:
    en: dimming, anti glare
    zh: 防(眩|炫)(目|光)
  reversing:
    en: reverse, reversing, backup, back up
    zh: 倒车
  tilt_down:
    en: tilt, dip
    zh: 下(翻|倾)

properties:
  sensitivity:
    en: sensitivity
    zh: 灵敏度, 敏感度
  lock:
    en: lock(s|), central locking
    zh: 锁, 中控锁

verbs:
  unlock:
    en: unlock, unlocked, unlocking
    zh: 解锁, 开锁, 解开, 解(了|掉)
  unfold:
    en: unfold, unfolded, extend, fold out, swing out, back out, spread, unfolding
    zh: 展开, 张开, 伸出, 伸展(开|), 伸开, 撑开, 翻开, 展开来, 弹开, 支开, 伸出(去|来), 掰(开|出去), 张开来, 舒展(开|),
      往外(展|伸|翻)
  pop:
    en: pop, pop open, release, popping
    zh: 抬起(来|), 弹(开|起)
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
    implies: {up: sunroof + crack, on: sunroof + backwards}
    with: airing, slide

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
    implies: {on: sunshade + (draw_back|backwards), off: sunshade + draw_shut}

  - id: trunk
    tool: set_trunk
    name: {en: trunk, zh: 后备箱}
    examples: {en: open the trunk; pop the boot, zh: 打开后备箱; 关上尾门}
    confirm: on
    forbid: &only_when_still [{when: on, above_speed: 0}]
    covers: rear
    style: opening
    words:
      en: trunk, boot, tailgate, liftgate, hatch, dicky, cargo (door|hatch), rear (hatch|gate)
      zh: 后备(箱|厢), 后背(箱|门), (电动|)尾门, (后|)尾箱, 行李(箱|厢), 后车厢, 后(储物箱|箱|厢|仓|舱门), 车尾箱,
        后(备|背)(仓|舱), 行李舱, 后盖, 尾厢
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
    front_seats_only: off
    forbid: [{when: off, above_speed: 0}]
    named_by: door + lock + (off|on|set)
    implies:
      on: door + lock, lock, lock_up, door + latch + off
      off: unlock, door + latch + on, latch + on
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
    front_seats_only: off
    covers: rear
    words:
      en: (child|childrens|kids|kid) (safety |proof |)lock(s|), kiddie lock(s|), childproof lock(s|)
      zh: 儿童(安全|)锁, 童锁, (小孩|儿童保护|孩子)锁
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
    named_by: mirror + heat, mirror + defog
    implies: {on: mirror + (warm_up|warmer)}
    needs: {on: mirror + fogged}
    bare: true

  - id: wiper
    tool: set_wipers
    rear: wiper.rear
    name: {en: wipers, zh: 雨刮}
    plural: true
    examples: {en: stop the wipers; wipers faster, zh: 打开雨刮器; 雨刷调快一点}
    range: {min: 0, max: 3, unit: level, on: 1}
    covers: front
    words:
      en: wiper(s|)
      zh: 雨(刮|刷)(器|), 刮水器, 刮雨器, 雨刮片, (雨刮|雨刷)(装置|臂), 刮雨刷, 水拨, 雨(刮|刷)子, 刷子, 刮子
    with: speed_word, windshield, window_pane, mode

  - id: horn.count
    tool: honk_and_flash
    name: {en: horn and lights, zh: 鸣笛闪灯}
    examples: {en: honk the horn, zh: 鸣笛闪灯}
    kind: trigger
    confirm: always
    words:
      en: honk, (honk|sound|beep|blow|toot) (the |my |)horn, honk (the horn |)and flash( the lights|),
        flash (the lights |)and honk( the horn|), horn
      zh: 鸣笛, 鸣笛(和|并|)闪灯, 闪灯(和|并|)鸣笛, (按|鸣|响)(一下|下|)喇叭, 寻车,
        (摁|按|鸣|响)(个|一声|两下|一下|下)喇叭
    bare: true
    replies:
      do_on: {en: honk and flash the lights, zh: 鸣笛闪灯}
      on: {en: the car honked and flashed its lights, zh: 已鸣笛闪灯}

  - id: wiper.rear
    tool: set_rear_wiper
    name: {en: rear wiper, zh: 后雨刮}
    examples: {en: turn on the rear wiper, zh: 打开后雨刮}
    range: {min: 0, max: 3, unit: level, on: 1}

  - id: wiper.auto
    tool: set_auto_wipers
    name: {en: automatic wipers, zh: 自动雨刮}
    plural: true
    examples: {en: set the wipers to auto, zh: 打开自动雨刮}
    covers: front
    words: {en: "rain sens(or|ing)( wipers|)", zh: "雨量(感应|传感器), 感应雨刮"}
    named_by: wiper + auto
    with: mode
    bare: true

  - id: wiper.sensitivity
    tool: set_wiper_sensitivity
    name: {en: wiper sensitivity, zh: 雨刮灵敏度}
    examples: {en: increase the wiper sensitivity, zh: 雨刮灵敏度调高}
    range: {min: 1, max: 4, unit: level}
    start: 2
    covers: front
    named_by: (wiper|wiper.auto) + sensitivity
    with: auto

  - id: wiper.service
    tool: set_wiper_service_position
    name: {en: wiper service mode, zh: 雨刮维修模式}
    examples: {en: turn on the wiper service mode, zh: 打开雨刮维修模式}
    zones: [front, rear]
    unnamed: front
    forbid: *only_when_still
    named_by: wiper + service
    with: mode

  - id: washer.count
    tool: wash_windshield
    name: {en: windshield washer, zh: 玻璃水}
    examples: {en: wash the windshield, zh: 喷玻璃水}
    kind: trigger
    covers: front
    words:
      en: (wash|spray|clean) (the |my |)(windshield|windscreen), spray (some |the |)washer fluid
      zh: 喷(一下|点|些|下|)(玻璃|雨刮)水, (清洗|洗一下|洗)(前|)(挡风玻璃|风挡|挡), 喷水
    with: wiper
    bare: true
    replies:
      do_on: {en: wash the windshield, zh: 清洗挡风玻璃}
      on: {en: the windshield is being washed, zh: 正在清洗挡风玻璃}

  - id: window_lock
    tool: set_window_lock
    name: {en: window lock, zh: 车窗锁}
    examples: {en: turn on the window lock, zh: 打开车窗锁}
    front_seats_only: off
    covers: rear
    words: {en: window lock(s|out|), zh: (车|)窗锁(止|)}
    implies: {on: window_pane + lock_up, off: (window_pane|window_lock) + unlock}

  - id: window_auto_close
    tool: set_close_windows_on_lock
    name: {en: closing of the windows on locking, zh: 锁车自动关窗}
    examples: {en: enable close windows on lock, zh: 打开锁车自动关窗}
    words:
      en: (auto |)close (the |)windows on lock(ing|), auto(matic|) window clos(e|ing)
      zh: (锁车|离车|闭锁)(后|时|)(自动|)(关|升)(车|)窗, 自动(关|升)窗

  - id: window_rain_close
    tool: set_close_windows_in_rain
    name: {en: closing of the windows in rain, zh: 雨天自动关窗}
    examples: {en: enable rain closing, zh: 打开雨天自动关窗}
    words: {en: rain clos(e|ing), zh: (雨天|下雨)(自动|)(关|升)(车|天|)窗}

  - id: door.auto_lock
    tool: set_walk_away_lock
    name: {en: walk-away lock, zh: 离车自动落锁}
    examples: {en: turn on walk-away lock, zh: 打开离车自动落锁}
    confirm: off
    front_seats_only: off
    words:
      en: (walk away|auto|automatic) (door |)lock(s|ing|)
      zh: (离车|远离|行车|)自动(落锁|上锁|锁车|闭锁), (离车|远离|行车)(落锁|上锁|闭锁)
    with: door

  - id: door.auto_unlock
    tool: set_approach_unlock
    name: {en: unlocking on approach, zh: 靠近自动解锁}
    examples: {en: turn off auto unlock, zh: 关闭靠近自动解锁}
    confirm: on
    front_seats_only: on
    words:
      en: (approach|auto|automatic|passive) (door |)unlock(ing|), keyless entry
      zh: (靠近|近车|走近|驻车|停车|)自动解锁, (靠近|近车|走近|驻车)解锁, 无钥匙进入
    with: door

  - id: door.lock_sound
    tool: set_lock_sound
    name: {en: lock sound, zh: 锁车提示音}
    examples: {en: turn off the lock sound, zh: 关闭锁车提示音}
    start: true
    words:
      en: lock(ing|) (confirmation |)(sound|chime|beep|chirp|feedback)
      zh: (锁车|闭锁|落锁|解锁)(提示|反馈|)(音|声音|音效|鸣笛)

  - id: doors
    name: {en: doors, zh: 车门}
    examples: {en: open the door, zh: 打开车门}
    never: {en: "I can lock and unlock the doors, but not move them", zh: 我可以给车门上锁或解锁，但不能开关车门}
    zones: [driver, passenger, rear_left, rear_right]
    named_by: door + (on|off)

  - id: glove_box
    tool: set_glove_box
    name: {en: glove box, zh: 手套箱}
    examples: {en: open the glove box, zh: 打开手套箱}
    covers: passenger
    style: opening
    words: {en: "glove (box|compartment)", zh: 手套箱}

  - id: mirror.auto_fold
    tool: set_mirror_auto_fold
    name: {en: automatic folding of the mirrors, zh: 后视镜自动折叠}
    examples: {en: turn on auto fold mirrors, zh: 打开后视镜自动折叠}
    named_by: mirror + auto + fold
    with: lock_up

  - id: mirror.reverse_tilt
    tool: set_mirror_reverse_tilt
    name: {en: mirror tilt in reverse, zh: 倒车后视镜下翻}
    examples: {en: turn on mirror tilt in reverse, zh: 打开倒车后视镜下翻}
    covers: front
    named_by: mirror + tilt_down + (reversing|auto|on|off)
    with: reversing, auto

  - id: mirror.dimming
    tool: set_mirror_dimming
    name: {en: mirror dimming, zh: 后视镜防眩目}
    examples: {en: turn on mirror dimming, zh: 打开后视镜自动防眩目}
    named_by: mirror + dimming, dimming + auto
    with: auto

  - id: mirror.angle
    tool: set_mirror_angle
    name: {en: mirror angle, zh: 后视镜角度}
    examples: {en: move the left mirror down a bit, zh: 左边后视镜往下调一点}
    range: {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    zones: [driver, passenger]
    unnamed: speaker
    named_by: mirror + angle, mirror + (raise|lower) + a_bit
    with: slide

group: navigation

terms:
  navigation:
    en: navigation, nav, gps, route, guidance, route guidance, directions, sat nav, satnav, navigating, navigate, trip
    zh: 导航, 路线, 行程, 线路, 道, 路, 规划, 导引, 指引, 引导
  navigate:
    en: navigate, (give|get) me directions
    zh: 导航, 导个航, 导一下航, 导, 导(一下|下)
  go_to:
    en: (go|head) to
    zh: 去, 我(们|)(想|要|想要)去, 导航, 导, 去(一|)趟, 去一下, (我|)(想|要|得)去(一|)趟, 走去, 出发去
  go:
    en: go, head, drive, take (me|us), get (me|us), bring (me|us)
    zh: 回, 回到, 带我, 送我
  get_there:
    zh: (给我|帮我|你|)导(航|)(过去|一下|上), 开过去, 怎么走, 导航
  i_go:
    zh: 我(们|)去
  map_app:
    en: google maps, waze
    zh: (高德|百度|腾讯)(地图|导航|)
  a_way:
    en: (find|pick|choose|get)( me|) a (route|way|road)
    zh: (找|挑|选|换|规划|走)(一|)条, 那条, 带, 带我, 往
  home:
    en: home, my (home|house|place), back home
    zh: 家, 我家, 家里
  work:
    en: work, (the|my) office, my (work|workplace), office
    zh: 公司, 单位, 上班, 我(的|)(公司|单位), 办公室
  destination:
    en: destination
    zh: 目的地, 终点
  address:
    en: address, location
    zh: 地址, 住址
  as_a_stop:
    en: as a (stop|waypoint), to (the|my) route
    zh: (为|作为|设为|设置为|加为|添加为)(途经|途径)点
  add:
    en: add
    zh: 添加, 把
  waypoint:
    en: waypoint(s|), stops, a stop, stopover(s|)
    zh: (途经|途径)点, (途经|途径)(地|的地方), 经停点, 中途点, 停靠点, (中途|)(停留|经停|停靠)(地|点|站),
      途经的(地点|位置)
  pass_by:
    zh: 绕
  remove:
    en: remove, delete, clear
    zh: 删除, 删掉, 清除, 清空, 删(了|), 移除, 去除, 清掉, 抹掉, 清(干净|了), 拿掉, 去掉
  avoid:
    en: avoid, avoiding, no, without, (stay|keep) off, stay away from, skip, (dont|do not) (take|use), bypass,
      steer clear of, keep (me|us) (off|away from), route around, (dodge|exclude)
    zh: 避开, 躲避, 避免, 不走, 不要走, 别走, 不上, 别上, 绕开, 躲开, 规避, 少走, 少, 不想走,
      不(经过|路过|要|想上|要上), 别(给我|)(上|走), 绕(过|行), 远离, 避让, 躲,
      (别|不要|不想|不用|不必|尽量不|尽量别|不)(再|给我|带我|让我|)(走|上|经过|跑|选), 绕(道|着), 躲(着|过), 排除, 免走,
      回避, 避(过|掉), 不包含, 避, 绕, 躲(掉|一下), 免
  allow:
    en: allow, take, use, include, prefer, drive on, go on, get on, stick to
    zh: 走, 允许, 优先, 可以走, 要走, 选择, 首选, (可以|要|想)上, (优先|尽量|多)(走|选择|选|考虑), 可以(经过|选), 接受,
      上, 经过, 跑, 包含, 随便走, 能走, 优先走
  toll:
    en: toll(s|), toll road(s|), tollway(s|)
    zh: 收费(站|路段|道路|路|公路|), 过路费, (要|)(给|交|收)(过路费|钱),
      (收费|付费|花钱|要钱|交钱|缴费)(的|)(路段|道路|路线|路|地方|口), 通行费, (要|)(交|收|付)(钱|费)的(路|道),
      收费(的|), 高速费
  highway:
    en: (highway|motorway|freeway|interstate|expressway)(s|)
    zh: 高速(路|公路|), 高速(路段|道路|路线)
  traffic:
    en: traffic, traffic jam(s|), congestion, jams
    zh: 拥堵(路段|), 堵车(路段|), 堵(路|的路), 拥堵(的|)(道路|路),
      (拥堵|堵车|堵塞|拥挤|塞车|车多)(的|)(地方|地段|区域|路段|路线|道路|路|), 交通(拥堵|堵塞), 堵(的|)(地方|路段|道),
      塞车, 堵
  voice:
    en: voice, prompts, instructions, lady, (talk|speak)(ing|)
    zh: 语音, 播报, 提示音, 语音(播报|提示|引导), 播报(声|音), 说话声, 说话, 指路(的|), 提示, 提示(声音|音量), 播报音量
  near_mine:
    zh: (离|)我(家|住所|住处|住的地方|公司|们公司)(附近|旁边|周围|周边|最近|近)
  how_to_get:
    zh: 怎么走, (的|)(路线|路)怎么走, 的(路线|路|导航)
  destination + amount:
    en: where (am i|are we) (going|heading)
    zh: (我们|)(现在|)(在|要|)去哪(里|儿|)
  free_road:
    en: toll free
    zh: 免费(的|)(路线|路|道路), 不(收费|花钱|要钱)(的|)
  clear_road:
    zh: 不(堵|堵车|塞车|拥堵)(的|), (畅通|通畅|好走)(的|), (最|比较|)(顺畅|畅通|通畅)(的|)
  map:
    en: map
    zh: 地图, 比例尺
  zoom_in:
    en: zoom in
    zh: 拉近
  zoom_out:
    en: zoom out
    zh: 拉远
  preference:
    en: preference
    zh: 偏好, 策略
  replan:
    en: reroute, re route, recalculate, (find|take) (me |)(another|a different|an alternative) (route|way)
    zh: 重新(规划|算路), 刷新路线, 换(一|)(条|个)(路|路线|道)(走|), 备选路线
  upwards:
    zh: 车头(朝|向)上, (正|)北(朝|向)上
  look_at:
    zh: 查看, 看

verbs:
  navigate_to:
    en: (navigate|drive|route|guide|direct|take|bring|get)( me| us|) to,
      (get |give me |show me |find |i need |i want |)(the |a |)(directions|route|way) to,
      (start |begin |set |)(the |)(navigation|navigating|gps|nav) to,
      (set|change) (the |my |a |)(destination|course) (to|for|as),
      (get|give|show|find) me (the |a |)(directions|route|way) to, head (for|towards),
      (show|find|plot|plan)( me|) (the|a) (route|way|course) to, start guidance to, new destination,
      (i|we) (have|need|want) to (go|get) to
    zh: (导航|导|开车|带我|送我|带我们|送我们|出发|导航一下|帮我导)(到|去|至|前往|回), 前往,
      (把|)目的地(设|设置|改|换|修改|定)(为|成|到), (设置|修改|更改)目的地(为|到), (终点|目的地)(就|)(换|改|设|定)(成|到|为|在), 直奔, 改(去|奔), 导航到达,
      (领|载|拉|带|送)我(们|)(上|往), 把我(们|)(领|载|拉|导)(去|到), 导(个|一下)航(去|到), 我们出发去, 把我(们|)(带|送)(去|到),
      载我(去|到), 我(们|)(想|要|想要)(到|前往), (继续|然后)前往, 规划(一条|条|一下|个|)(去|到|前往), (找|查)(一条|条)(去|到|前往),
      (带|领|载|拉|捎)(着|)我(们|)(去|到|前往), (赶|驶)往, 怎么(才能|)(去|到), (目的地|终点)(是|选|定在|设在),
      指引我(去|到), 引导我(去|到), 开(去|往)
  home_is:
    en: (set|save|change|update) (my |the |)home( address| location|) (to|as), my home( address|) is( at|), i live at
    zh: (把|将|)(我|)家(的|)(地址|位置|)(设|设置|改|修改|设定)(为|成|在|到), (设置|修改)家(的|)(地址|位置|)(为|是|在),
      我家(的|)地址是, (记一下|记住|记下)我家(住|)在,
      (把|将|)(新|我的)家(的|)(地址|位置|标志|标记|)(设|设置|改|修改|设定)(为|成|在|到),
      我(的|)家(现在|)(的|)(地址|位置)(现在|)(在|是)
  work_is:
    en: (set|save|change|update) (my |the |)(work|office)( address| location|) (to|as), my (work|office) address is
    zh: (把|将|)(我|)(公司|单位)(的|)(地址|位置|)(设|设置|改|修改|设定)(为|成|在|到),
      (设置|修改)公司(的|)(地址|位置|)(为|是|在), (我|)公司(的|)地址是,
      (我|我的|)(公司|单位)(现在|)(的|)(地址|位置)(现在|)(在|是)
  stop_by:
    en: add a (stop|waypoint|stopover) (at|to|for|in), stop (by|off at|at), via, make a stop at, swing by, go via,
      stop off (at|in), call in at, on the way stop at
    zh: (添加|增加|加|设置)(一个|个|)(途经|途径)(点|地)(为|到|), 途经, 途径,
      (顺路|顺道|中途|路上)(先|)(去|到)(一下|一趟|趟|), 顺便去(一下|一趟|趟), 经过, (的|)路上(途经|途径|经过|顺便去)(一下|), 经过一下,
      (顺路|顺道)(拐|绕|经过)(一下|去|到|), 先(过|绕)(一下|去), (再|)加一站, 中途(经过|停一下), 路过,
      (在|)(中途|半路|半道|途中)(上|)(呀|啊|)(我|)(想|要|打算|得|)(先|)去(趟|一趟|一下|)

skills:
  - id: nav.destination
    tool: navigate
    name: {en: destination, zh: 目的地}
    examples: {en: navigate to the airport; take me to Central Park, zh: 导航到人民广场; 我要去机场}
    kind: text
    also: &starts [{when: on, set: {nav.active: true}}]
    named_by: destination
    frames: navigate_to *, go_to *, (go_to|navigate_to) * how_to_get
    guessed_frames: "* get_there, i_go *"
    earlier_is: nav.waypoints
    not_with: page, trouble, voice, sound, cluster, hud, screen, louder, quieter, preference, keep_song
    with: navigation, map_app
    replies: &navigating
      do_on: {en: start navigating, zh: 开始导航}
      do_set: {en: "navigate to “{value}”", zh: "导航到“{value}”"}
      at: {en: "navigating to “{value}”", zh: "正在导航到“{value}”"}
      off: {en: no destination is set, zh: 没有设置目的地}
      ask: {en: "Where to?", zh: 您要去哪里？}

  - id: nav.active
    tool: set_navigation
    name: {en: navigation, zh: 导航}
    examples: {en: stop the navigation, zh: 退出导航}
    named_by: navigation
    with: navigate, map_app

  - id: nav.start
    tool: start_navigation
    name: {en: navigation, zh: 导航}
    examples: {en: start navigation, zh: 帮我导航}
    signal: nav.destination
    from: nav.destination
    kind: text
    also: *starts
    implies: {on: "navigation + (on|resume), navigate"}
    replies: *navigating

  - id: nav.go_home
    tool: navigate_home
    name: {en: way home, zh: 回家}
    examples: {en: take me home, zh: 导航回家}
    signal: nav.destination
    from: nav.home
    kind: text
    also: *starts
    implies: {on: home + (go|go_to|navigate_to|navigation)}
    with: navigation, go
    replies:
      <<: *navigating
      at: {en: "navigating home, to “{value}”", zh: "正在导航回家，地址是“{value}”"}
      ask: {en: "I don't know where home is yet. What is the address?", zh: 我还不知道家的位置，地址是哪里？}

  - id: nav.go_to_work
    tool: navigate_to_work
    name: {en: way to work, zh: 去公司}
    examples: {en: drive to work, zh: 导航去公司}
    signal: nav.destination
    from: nav.work
    kind: text
    also: *starts
    implies: {on: work + (go|go_to|navigate_to|navigation)}
    with: navigation, go
    replies:
      <<: *navigating
      at: {en: "navigating to work, at “{value}”", zh: "正在导航去公司，地址是“{value}”"}
      ask: {en: "I don't know where you work yet. What is the address?", zh: 我还不知道公司的位置，地址是哪里？}

  - id: nav.home
    tool: set_home
    name: {en: home address, zh: 家的地址}
    examples: {en: set my home address to 12 Elm Street, zh: 把家的地址设为幸福路8号}
    kind: text
    named_by: home + address
    frames: home_is *
    replies: &address
      at: {en: "{thing} is “{value}”", zh: "{thing}是“{value}”"}
      off: {en: "{thing} is not set", zh: "还没有设置{thing}"}
      ask: {en: "What is {thing}?", zh: "{thing}是哪里？"}

  - id: nav.work
    tool: set_work
    name: {en: work address, zh: 公司地址}
    examples: {en: set my work address to 1 Harbour Road, zh: 把公司地址设为科技园}
    kind: text
    named_by: work + address
    frames: work_is *
    replies: *address

  - id: nav.waypoints
    tool: add_waypoint
    name: {en: stops, zh: 途经点}
    examples: {en: add a stop at the bakery, zh: 添加途经点加油站}
    kind: list
    named_by: waypoint
    implies: {on: waypoint + add, off: waypoint + remove}
    frames: stop_by *, add * as_a_stop
    with: navigation, stop_by, go_to, pass_by
    replies:
      do_set: {en: "add a stop at “{value}”", zh: "添加途经点“{value}”"}
      at: {en: "the route goes by {value}", zh: "路线将途经{value}"}
      off: {en: the route has no stops, zh: 路线没有途经点}
      ask: {en: "Where would you like to stop?", zh: 要途经哪里？}

  - id: nav.avoid_tolls
    tool: set_avoid_tolls
    name: {en: tolls, zh: 收费路段}
    examples: {en: avoid toll roads, zh: 避开收费站}
    implies:
      on: toll + (avoid|not|unwanted), toll + allow + (not|unwanted), free_road
      off: toll + allow
    with: navigation, how_to_get, a_way, allow, mode, go
    replies: &avoiding
      do_on: {en: "avoid {thing}", zh: "避开{thing}"}
      do_off: {en: "stop avoiding {thing}", zh: "不再避开{thing}"}
      on: {en: "routes avoid {thing}", zh: "路线将避开{thing}"}
      off: {en: "routes no longer avoid {thing}", zh: "路线不再避开{thing}"}

  - id: nav.avoid_highways
    tool: set_avoid_highways
    name: {en: highways, zh: 高速}
    examples: {en: stay off the highway, zh: 不走高速}
    implies:
      on: highway + (avoid|not|unwanted), highway + allow + (not|unwanted)
      off: highway + allow
    with: navigation, how_to_get, a_way, allow, mode, go
    replies: *avoiding

  - id: nav.avoid_traffic
    tool: set_avoid_traffic
    name: {en: traffic, zh: 拥堵}
    examples: {en: avoid traffic, zh: 躲避拥堵}
    implies:
      on: traffic + (avoid|not|unwanted), traffic + allow + (not|unwanted), clear_road
    with: navigation, how_to_get, a_way, allow, mode, go
    replies: *avoiding

  - id: nav.volume
    tool: set_navigation_volume
    name: {en: navigation volume, zh: 导航音量}
    examples: {en: turn the navigation volume down, zh: 导航声音大一点}
    range: {min: 0, max: 100, step: 5, on: 30}
    start: 30
    named_by: navigation + sound, navigation + voice
    implies: {up: navigation + louder, down: navigation + quieter, off: navigation + mute}
    needs: {up: navigation + faint, down: navigation + loud}

  - id: nav.preference
    tool: set_route_preference
    name: {en: route preference, zh: 路线偏好}
    examples: {en: take the shortest route, zh: 路线切换到时间优先}
    choices:
      - {is: recommended, en: recommended, zh: "智能推荐, 推荐, 默认"}
      - {is: fastest, en: "fastest, quickest", zh: "时间优先, 最快, 速度最快, (时间|用时)最(短|少)",
         loosely: {en: "fast(er|), quick(er|)", zh: "快, 省时间"}}
      - {is: shortest, en: shortest, zh: "距离优先, 最短, (距离|路程)最(短|近)", loosely: {en: "short(er|), fewest miles", zh: 近}}
      - {is: main_roads, en: main roads, zh: "大路优先, 大路", loosely: {en: "(big|major) roads", zh: "主干道, 主路"}}
      - {is: efficient, en: "most efficient, eco", zh: "最省电, 省电", loosely: {en: "efficient, economical", zh: 电耗}}
    otherwise: [recommended]
    named_by: (navigation|preference|allow) + value, navigation + preference
    with: mode

  - id: nav.reroutes
    tool: find_another_route
    name: {en: route, zh: 路线}
    examples: {en: find another route, zh: 重新规划路线}
    kind: trigger
    requires: {signal: nav.active, or: {en: no route is being followed, zh: 当前没有在导航}}
    implies: {on: replan}
    with: navigation
    replies:
      do_on: {en: look for another route, zh: 重新规划路线}
      on: {en: looking for another route, zh: 正在重新规划路线}

  - id: nav.guidance
    tool: set_guidance_style
    name: {en: spoken guidance, zh: 导航播报}
    examples: {en: set the navigation voice to brief, zh: 切换到简洁播报}
    choices:
      - {is: detailed, en: "detailed, verbose", zh: "详细, 新手", loosely: {en: "detail(s|), full", zh: 细}}
      - {is: brief, en: "brief, concise", zh: "简洁, 简单, 极简, 精简, 老手",
         loosely: {en: "short, shorter, less", zh: "简短, 少说, 重点"}}
    named_by: (voice|navigation) + value
    with: mode

  - id: nav.camera_alerts
    tool: set_camera_alerts
    name: {en: speed camera alerts, zh: 电子眼播报}
    plural: true
    examples: {en: turn on speed camera alerts, zh: 打开电子眼播报}
    start: true
    words: {en: (speed|traffic) camera(s|), zh: "电子(眼|狗), 测速(拍照|)"}
    with: warning, voice, navigation

  - id: map.view
    tool: set_map_view
    name: {en: map view, zh: 地图视角}
    examples: {en: switch the map to north up, zh: 地图切换到3D视角; 车头朝上}
    choices:
      - {is: heading_up, en: "heading up, 2d", zh: "车头(朝|向)上, 2d, 二维, 平面",
         loosely: {en: "heading, headed, facing", zh: 车头}}
      - {is: north_up, en: north up, zh: "正北朝上, (正|)北(朝|向)上, 正北", loosely: {en: north, zh: 北}}
      - {is: three_d, en: "3d, three d", zh: "3d, 三维, 立体"}
      - {is: satellite, en: satellite, zh: 卫星, loosely: {en: aerial}}
    otherwise: [heading_up]
    named_by: (map|view|navigation) + value, map + view
    assumed_for: upwards
    with: mode

  - id: map.zoom
    tool: set_map_zoom
    name: {en: map zoom, zh: 地图缩放}
    examples: {en: zoom in on the map, zh: 放大地图; 地图缩小一点}
    range: {min: 1, max: 15, unit: level}
    start: 10
    named_by: map + (more|less|too_high|too_low)
    implies: {up: zoom_in, down: zoom_out}
    with: navigation, map

  - id: map.traffic
    tool: set_traffic_layer
    name: {en: traffic on the map, zh: 实时路况}
    examples: {en: turn on the traffic layer, zh: 打开实时路况}
    words: {en: "traffic (layer|overlay|view), live traffic", zh: (实时|)路况(信息|图层|)}
    implies: {off: map.traffic + hide}
    with: map, navigation, show

  - id: map.overview
    tool: set_route_overview
    name: {en: route overview, zh: 路线全览}
    examples: {en: show the route overview, zh: 查看路线全览}
    words: {en: "overview, (whole|entire|full) route", zh: "全览, 全程(路线|), 总览, 概览"}
    implies: {on: map.overview + (show|look_at)}
    with: map, navigation, mode

group: navigation

terms:
  navigation:
    en: navigation, nav, gps, route, guidance, route guidance, directions, sat nav, satnav, navigating, navigate, trip
    zh: 导航, 路线, 行程, 线路, 道, 路, 规划
  navigate:
    en: navigate, (give|get) me directions
    zh: 导航, 导个航, 导一下航
  go_to:
    en: (go|head) to
    zh: 去, 我(们|)(想|要|想要)去
  go:
    en: go, head, drive, take (me|us), get (me|us), bring (me|us)
    zh: 回, 回到, 带我, 送我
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
    en: waypoint(s|), stops, a stop
    zh: (途经|途径)点
  remove:
    en: remove, delete, clear
    zh: 删除, 删掉, 清除, 清空, 删(了|), 移除, 去除, 清掉, 抹掉
  avoid:
    en: avoid, avoiding, no, without, (stay|keep) off, stay away from, skip, (dont|do not) (take|use), bypass,
      steer clear of
    zh: 避开, 躲避, 避免, 不走, 不要走, 别走, 不上, 别上, 绕开, 躲开, 规避, 少走, 少, 不想走,
      不(经过|路过|要|想上|要上), 别(给我|)(上|走), 绕(过|行), 远离, 避让, 躲,
      (别|不要|不想|不用|不必|尽量不|尽量别|不)(再|给我|带我|让我|)(走|上|经过|跑|选), 绕(道|着), 躲(着|过), 排除, 免走,
      回避, 避(过|掉)
  allow:
    en: allow, take, use, include, prefer
    zh: 走, 允许, 优先, 可以走, 要走, 选择, 首选, (可以|要|想)上, (优先|尽量|多)(走|选择|选|考虑), 可以(经过|选), 接受
  toll:
    en: toll(s|), toll road(s|), tollway(s|)
    zh: 收费(站|路段|道路|路|公路|), 过路费, (要|)(给|交|收)(过路费|钱),
      (收费|付费|花钱|要钱|交钱|缴费)(的|)(路段|道路|路线|路|地方|口)
  highway:
    en: (highway|motorway|freeway|interstate|expressway)(s|)
    zh: 高速(路|公路|), 高速(路段|道路|路线)
  traffic:
    en: traffic, traffic jam(s|), congestion, jams
    zh: 拥堵(路段|), 堵车(路段|), 堵(路|的路), 拥堵(的|)(道路|路),
      (拥堵|堵车|堵塞|拥挤|塞车|车多)(的|)(地方|地段|区域|路段|路线|道路|路|), 交通(拥堵|堵塞)
  voice:
    en: voice, prompts, instructions
    zh: 语音, 播报, 提示音, 语音(播报|提示|引导), 播报(声|音), 说话声
  near_mine:
    zh: (离|)我(家|住所|住处|住的地方|公司|们公司)(附近|旁边|周围|周边|最近|近)
  how_to_get:
    zh: 怎么走, (的|)(路线|路)怎么走, 的(路线|路|导航)
  destination + amount:
    en: where (am i|are we) (going|heading)
    zh: (我们|)(现在|)(在|要|)去哪(里|儿|)

verbs:
  navigate_to:
    en: (navigate|drive|route|guide|direct|take|bring|get)( me| us|) to,
      (get |give me |show me |find |i need |i want |)(the |a |)(directions|route|way) to,
      (start |begin |set |)(the |)(navigation|navigating|gps|nav) to,
      (set|change) (the |my |a |)(destination|course) (to|for|as),
      (get|give|show|find) me (the |a |)(directions|route|way) to
    zh: (导航|导|开车|带我|送我|带我们|送我们|出发|导航一下|帮我导)(到|去|至|前往|回), 前往,
      (把|)目的地(设|设置|改|换|修改|定)(为|成|到), (设置|修改|更改)目的地(为|到), 导航, 把我(们|)(带|送)(去|到),
      载我(去|到), 我(们|)(想|要|想要)(到|前往), (继续|然后)前往, 规划(一条|条|一下|个|)(去|到|前往), (找|查)(一条|条)(去|到|前往),
      (带|领|载|拉|捎)(着|)我(们|)(去|到|前往), (赶|驶)往, 怎么(才能|)(去|到), (目的地|终点)(是|选|定在|设在),
      指引我(去|到), 引导我(去|到), 开(去|往)
  home_is:
    en: (set|save|change|update) (my |the |)home( address| location|) (to|as), my home( address|) is( at|), i live at
    zh: (把|将|)(我|)家(的|)(地址|位置|)(设|设置|改|修改|设定)(为|成|在|到), (设置|修改)家(的|)(地址|位置|)(为|是|在), 我家(的|)地址是
  work_is:
    en: (set|save|change|update) (my |the |)(work|office)( address| location|) (to|as), my (work|office) address is
    zh: (把|将|)(我|)(公司|单位)(的|)(地址|位置|)(设|设置|改|修改|设定)(为|成|在|到), (设置|修改)公司(的|)(地址|位置|)(为|是|在), (我|)公司(的|)地址是
  stop_by:
    en: add a (stop|waypoint|stopover) (at|to|for|in), stop (by|off at|at), via, make a stop at, swing by, go via
    zh: (添加|增加|加|设置)(一个|个|)(途经|途径)(点|地)(为|到|), 途经, 途径, (顺路|顺道|中途|路上)(先|)(去|到)(一下|一趟|趟|), 经过

skills:
  - id: nav.destination
    tool: navigate
    name: {en: destination, zh: 目的地}
    examples: {en: navigate to the airport; take me to Central Park, zh: 导航到人民广场; 我要去机场}
    kind: text
    also: &starts [{when: on, set: {nav.active: true}}]
    named_by: destination
    frames: navigate_to *, go_to *, (go_to|navigate_to) * how_to_get
    earlier_is: nav.waypoints
    not_with: page, trouble
    with: navigation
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
    style: switch
    named_by: navigation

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
    with: navigation
    replies:
      do_set: {en: "add a stop at “{value}”", zh: "添加途经点“{value}”"}
      at: {en: "the route goes by {value}", zh: "路线将途经{value}"}
      off: {en: the route has no stops, zh: 路线没有途经点}
      ask: {en: "Where would you like to stop?", zh: 要途经哪里？}

  - id: nav.avoid_tolls
    tool: set_avoid_tolls
    name: {en: tolls, zh: 收费路段}
    examples: {en: avoid toll roads, zh: 避开收费站}
    implies: {on: toll + avoid, off: toll + allow}
    with: navigation
    replies: &avoiding
      do_on: {en: "avoid {thing}", zh: "避开{thing}"}
      do_off: {en: "stop avoiding {thing}", zh: "不再避开{thing}"}
      on: {en: "routes avoid {thing}", zh: "路线将避开{thing}"}
      off: {en: "routes no longer avoid {thing}", zh: "路线不再避开{thing}"}

  - id: nav.avoid_highways
    tool: set_avoid_highways
    name: {en: highways, zh: 高速}
    examples: {en: stay off the highway, zh: 不走高速}
    implies: {on: highway + avoid, off: highway + allow}
    with: navigation
    replies: *avoiding

  - id: nav.avoid_traffic
    tool: set_avoid_traffic
    name: {en: traffic, zh: 拥堵}
    examples: {en: avoid traffic, zh: 躲避拥堵}
    implies: {on: traffic + avoid}
    with: navigation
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

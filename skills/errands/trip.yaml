# The route that the car follows: arrival, deadline, stops and charging.

settings:
  charging:
    # The share of the range that is never planned with.
    reserve: 0.1
    most_detour_km: 10
    search_km: 25
    most_searches: 12
    # An allowance: no provider here knows a charger's power.
    minutes_per_stop: 30

words:
  we: {en: "i, we", zh: 我(们|)}
  arrive: {en: "arrive, (get|be|make it) there, reach (the|my|our) destination", zh: (到达|抵达|赶到|开到|到)(目的地|终点|那里|那儿|)}
  arrive_at: {en: "(get|make it|drive) to, (be|arrive) (at|in), reach", zh: "到达, 抵达, 赶到, 开到, 到"}
  own_place: {en: "home, work"}
  there: {en: "<arrive>, make it, <arrive_at> {place}, (get|be|make it) {place:own_place}"}
  by: {en: "by, before, no later than", zh: "(之|以|)前"}
  must: {en: "(need|have|want|got) to, must, have got to", zh: "(一定|必须|)(要|得), 必须, 需要, 想"}
  can: {en: "can, will, could, would, (am|are)", zh: "能(不能|否|), 可(不可|)以, 来(得|不)及"}
  go:
    en: (navigate|drive|go|head|(take|get|drive|bring) (me|us)|directions) to
    zh: (导航|带我|送我|带我们|送我们|开车)(去|到|回|前往)
  charge: {en: "(range|battery|charge|power|juice)", zh: (现在的|剩余|剩下的|)(电量|电|续航)}
  drop:
    en: remove, drop, delete, cancel, skip, forget, take out, get rid of
    zh: 删除, 删掉, 删了, 去掉, 取消, 移除, 跳过, 拿掉
  stop: {en: "stop, waypoint, stopover", zh: "(途经|途径|经停|停靠)(点|站)"}
  nth:
    en: first{number=1}, next{number=1}, second{number=2}, third{number=3}, fourth{number=4}, fifth{number=5}, last{number=-1}
    zh: 第{number:number}(个|), 下一(个|){number=1}, 最后一(个|){number=-1}

replies:
  arrival:
    en: "{name} is {distance} away{via}: {length}, arriving {when}."
    zh: "{via}到{name}还有{distance}，约{length}，预计{when}到达。"
  via: {en: ", by way of {stops}", zh: "途经{stops}，"}
  many_stops: {en: "{count} stops", zh: "{count}个地点"}
  no_traffic: {en: That is without traffic., zh: 未计入实时路况。}
  not_avoided: {en: The router could not leave out the roads that you avoid., zh: 路线服务无法避开您设置的路段。}
  with_charging: {en: "It allows {length} for charging.", zh: "其中预留了{length}充电。"}
  without_charging: {en: Charging will add to that., zh: 充电时间另计。}
  deadline: {en: "{clock} {day}", zh: "{day}{clock}"}
  in_time: {en: "We make {deadline}, with {length} to spare.", zh: "{deadline}前能到，还富余{length}。"}
  just_in_time: {en: "We only just make {deadline}.", zh: "{deadline}前勉强能到。"}
  late: {en: "We miss {deadline} by {length}.", zh: "{deadline}前到不了，会晚{length}。"}
  no_route: {en: "I found no road to {name}.", zh: "没有找到去{name}的行车路线。"}
  no_arrival: {en: So I cannot tell the arrival time., zh: 因此无法估算到达时间。}
  no_time: {en: "“{words}” is no time to come.", zh: "“{words}”不是一个将来的时间。"}
  where_to: {en: Where to?, zh: 要去哪里？}
  start: {en: Shall I start navigating?, zh: 要开始导航吗？}

  reaches: {en: "The range of {range} is enough.", zh: "续航{range}，够用。"}
  reaches_charging: {en: The range is enough with the planned charging., zh: 按计划充电，续航够用。}
  range_unknown: {en: The car has not reported its range., zh: 车辆还没有上报续航。}
  short: {en: "The range of {range} does not get us there with a reserve.", zh: "续航{range}，留出余量后不够到达。"}
  charge_at: {en: "We can charge at {stops}.", zh: "可以在{stops}充电。"}
  charger_after: {en: "{name} after {distance}", zh: "{distance}处的{name}"}
  more_chargers: {en: "{count} more", zh: "另外{count}处"}
  add_chargers: {en: Shall I add that to the route?, zh: 要加入路线吗？}
  gap: {en: "I found no charger between {from} and {to} from here.", zh: "在前方{from}到{to}之间没有找到充电站。"}
  unfinished: {en: "That covers the first {distance}. Ask me again further on.", zh: "这只覆盖前{distance}，之后请再让我规划。"}
  not_searched: {en: I could not finish looking for chargers., zh: 充电站没有搜索完。}
  plan_charging: {en: Plan charging stops, zh: 规划沿途充电}
  short_later: {en: "The planned charging no longer gets us to {name}.", zh: "按现有的充电计划到不了{name}。"}
  short_alert:
    en: "The range is {range}, too little for the {distance} to {name}."
    zh: "续航只有{range}，到{name}还有{distance}，余量不足。"

  no_stops: {en: The route has no stops., zh: 路线没有途经点。}
  no_such_stop: {en: "That is not among the stops: {stops}.", zh: "途经点里没有这一个，现有：{stops}。"}
  which_stop: {en: "That fits {stops}. Say which, such as “drop the first stop”.", zh: "{stops}都符合，请说是哪一个，比如“删除第一个途经点”。"}
  proposed_row: {en: "proposed charging stop · {distance}", zh: "建议充电 · {distance}"}

errands:
  - id: trip.arrival
    tool: get_arrival
    name: {en: arrival time, zh: 到达时间}
    about: Tells the distance to the destination and the arrival time.
    examples: {en: "when will we arrive?; what's our ETA?", zh: 还有多久到; 几点能到目的地}
    says:
      en: >-
        (when|what time) (will|do|would|should) <we> <arrive>, (when|what time) (am i|are we) (arriving|getting there|going to <arrive>),
        (whats|what is|tell me|) (the|my|our|) (eta|(estimated|) (arrival time|time of arrival)),
        how (much|) (long|longer) (is it|) (until|till|before) <we> <arrive>, are we (nearly|almost|) there yet,
        how long (will|does) it take (us|me|) to <arrive>, how (far|long|much further|much longer) (is it|) to (the|my|our) destination
      zh: >-
        (<we>|)(大概|预计|)(还|)(有|要|得|需要|)(多久|多长时间|几分钟)(才|)(能|可以|)<arrive>,
        (<we>|)(大概|预计|)(几点(钟|)|什么时候|啥时候)(才|)(能|可以|)<arrive>, (预计|)到达时间(是|)(几点|多少|什么时候|),
        (离|距离|到)(目的地|终点)还(有|要)(多远|多久|多少公里|多长时间)
    scopes: [location, memory]
    card: route
    needs: routes

  - id: trip.estimate
    tool: estimate_trip
    name: {en: arrival time, zh: 到达时间}
    about: Tells how far a place is, and whether the car gets there by a time and on its range.
    examples:
      en: I need to be there by five; how long does it take to get to the airport?; do we have enough range to get there?
      zh: 五点前能到吗; 去机场要多久; 电够不够到杭州
    says:
      en: >-
        (<go> {place}|(take|get|drive) (me|us) {place:own_place}) <by> {by}{go=true}, (get|take) (me|us) there <by> {by},
        <we> <must> <there> <by> {by}, (ive|weve) got to <there> <by> {by}, <can> <we> (going to|be able to|still|) <there> <by> {by},
        arrive by {by},
        <can> <we> (going to|) (be (late|on time|in time)|<arrive> (on|in) time|make it (on|in) time),
        how long (will|would|does) it take (us|me|) to <there>, how (long|far) is (it|the drive) (to {place}|{place:own_place}),
        how far (away|) is {place} (from here|), how (far|long) (am i|are we) from {place}, how far to {place},
        how long (to|until|till) (the {place}|{place:own_place}), how long (to|(until|till|before) <we>) <there>,
        (when|what time) (will|would|do) <we> <there>, how (far|much (further|farther|longer)) (is it|is left|to go|),
        (do <we> have|have <we> got|is there) enough <charge> (left|) (to <there>|for (the|this) (trip|drive|route)|){range=true},
        will (the|my|our) <charge> last{range=true}, <can> <we> (going to|) make it, how long (will|does) it take,
        (is|will) (the|my|our) <charge> (be|) enough (to <there>|){range=true}, <can> <we> <there> (without charging|on this charge){range=true},
        (do|will) <we> (need|have) to charge (on the way|along the way|to <there>|){range=true}
      zh: >-
        <go>{place}:(<we>|)(<must>|)(在|赶在|){by}<by>(<must>|)(<arrive>|){go=true}, (在|赶在|){by}<by><go>{place}{go=true},
        (<we>|)(<must>|<can>|)(在|赶在|){by}<by>(<we>|)(<must>|<can>|)(<arrive>(得了|)|(<arrive_at>|回){place})(吗|么|),
        (<we>|){by}(<must>|<can>)(<arrive>|<arrive_at>{place})(吗|么|), (<we>|)(还|)(来得及|赶得上|会迟到|会不会迟到|能(准时|按时)到),
        (从这里|从这儿|)(开车|)(去|到|回){place}(大概|)(还|)(要|得|需要|有|)(开|)(多久|多长时间|多远|多少公里|几分钟),
        (离|距离){place}(还|)有(多远|多少公里), {place}离(我|我们|这里|这儿|这)(还|)(有|)多远,
        (还|)(有|要|)多久(能|)<arrive_at>{place}, (几点|什么时候)(能|可以)<arrive_at>{place}, 还(有|要|剩)(多远|多久|多少路),
        <charge>(还|)(够不够|够|能不能|能)(<arrive>|(<arrive_at>|跑到|去|回){place})(吗|么|){range=true},
        ((去|到|回){place}|)<charge>(还|)(够不够|够)(用|跑|)(吗|么|){range=true}, (路上|中途|途中)(需要|要不要|需不需要|用不用|要)充电{range=true}
    slots:
      place: {about: "Without it, the destination."}
      by: {about: "A deadline, such as five."}
      range: {type: boolean, about: Say so too if the range is enough.}
      go: {type: boolean, about: Start navigating there.}
    scopes: [location, memory]
    card: route
    needs: routes
    doubtful: true

  - id: trip.changed
    tool: review_trip
    name: {en: arrival time, zh: 到达时间}
    about: After a change of the route, tells the arrival time, and offers charging stops if the range is short.
    scopes: [location, memory]
    card: route
    needs: routes
    after: [nav.destination, nav.waypoints, nav.avoid_tolls, nav.avoid_highways, nav.avoid_traffic]

  - id: trip.charging
    tool: plan_charging
    name: {en: charging plan, zh: 充电规划}
    about: Adds the charging stops that the route needs.
    examples: {en: plan charging stops; add the charging stops we need, zh: 规划沿途充电; 安排一下充电站}
    says:
      en: >-
        (plan|work out|replan) (the|my|our|some|) (charging|charge) (stop(s|)|) (for (the|this|my|our) (trip|route|drive)|(on|along) the (way|route)|),
        add (the|some|) charging stops (<we> need|to (the|my|our) route|)
      zh: (重新|)(规划|安排|计划)(一下|下|)(沿途|路上|途中)(的|)充电(站|点|计划|方案|), (重新|)(规划|安排)(一下|下|)充电(站|点|路线|方案)
    slots:
      offered: {type: boolean, about: Take the stops that were just offered.}
    scopes: [location, memory]
    card: route
    needs: routes

  - id: trip.add_stop
    tool: add_stop
    name: {en: stops, zh: 途经点}
    about: Adds a stop before the destination. With `place`, it starts navigating there too.
    examples: {en: go to the pharmacy first; drive to the airport by way of the bank, zh: 先去一下药店}
    says:
      en: <go> {stop} first, first <go> {stop}, <go> {place} (via|by way of) {stop}
      zh: (我们|我|)(先|顺便)去(一下|一趟|趟|){stop}
    slots:
      stop: {ask: {en: "Where would you like to stop?", zh: 要途经哪里？}}
      place: {about: "Without it, the destination."}
    scopes: [location, memory]
    doubtful: true

  - id: trip.drop_stop
    tool: drop_stop
    name: {en: stops, zh: 途经点}
    about: Takes one stop off the route, and keeps the others.
    examples: {en: remove the stop at the bakery; skip the next stop, zh: 删除第二个途经点; 不去面包店了}
    says:
      en: >-
        <drop> (the|my|our|) <nth> <stop>, <drop> <stop> (number|) {number:number},
        <drop> (the|my|our|) <stop> (at|by|in|for) {stop}{sure=true}, (dont|do not|no need to) stop (at|by) {stop} (any more|anymore|after all|),
        <drop> (all|) (the|my|our|) charging stops{chargers=true}, <drop> (the|my|our|) charging stop{stop=charger},
        (<drop>|take) {stop} (from|off) (the|my|our) (route|trip|stops),
        <drop> (the|my|our) {stop} <stop>, (skip|drop) {stop}, (remove|delete) the {stop}
      zh: >-
        <drop><nth><stop>, (把|)<nth><stop>(<drop>|不去了|不要了), <drop>(所有|全部)(的|)充电(<stop>|站){chargers=true},
        <drop>充电(<stop>|站){stop=charger},
        <drop><stop>{stop}, <drop>{stop}(这个|那个|的|)<stop>, 把(<stop>|){stop}(从(路线|<stop>)(里|中|上|)|这个<stop>|)<drop>,
        (不|不用|不要|别)(去|经过|途经){stop}了, {stop}不去了, 跳过{stop}
    slots:
      stop: {about: "A part of its name, or its kind."}
      number: {type: number, about: "From 1. The last is -1."}
      chargers: {type: boolean, about: Drop every charging stop.}
      sure: {type: boolean, about: The sentence can mean nothing else.}
    doubtful: true

# Finding places. `trip.yaml` and `weather.yaml` use its words for places, and its replies for sources and faults.

settings:
  # A search widens until it has a full list.
  radii_km: [3, 25]
  # A search on the way looks this far ahead, and this far from the road.
  ahead_km: 90
  beside_km: 3
  # Each has a word list and a reply of its name.
  kinds:
    charger: {osm: amenity=charging_station, amap: "011100", often_unnamed: true}
    fuel: {osm: amenity=fuel, amap: "010100"}
    parking: {osm: amenity=parking, amap: "150900", often_unnamed: true}
    services: {osm: highway=services, amap: "180300"}
    car_wash: {osm: amenity=car_wash, amap: "010500", often_unnamed: true}
    repair: {osm: shop=car_repair, amap: "030000"}
    restaurant: {osm: amenity=restaurant, amap: "050000"}
    cafe: {osm: amenity=cafe, amap: "050500"}
    bakery: {osm: shop=bakery, amap: "050800"}
    supermarket: {osm: shop=supermarket, amap: "060400"}
    convenience: {osm: shop=convenience, amap: "060200"}
    mall: {osm: shop=mall, amap: "060100"}
    hotel: {osm: tourism=hotel, amap: "100100"}
    hospital: {osm: amenity=hospital, amap: "090100"}
    pharmacy: {osm: amenity=pharmacy, amap: "090601"}
    toilets: {osm: amenity=toilets, amap: "200300", often_unnamed: true}
    bank: {osm: amenity=bank, amap: "160100"}
    cash: {osm: amenity=atm, amap: "160300", often_unnamed: true}
    park: {osm: leisure=park, amap: "110101"}
    cinema: {osm: amenity=cinema, amap: "080601"}

words:
  charger:
    en: (ev|fast|car|public|) (charger(s|)|charging (station(s|)|point(s|)|spot(s|))), <somewhere> to charge
    zh: (快速|)充电(站|桩), (快|超)充(站|桩), (能|可以|)充电的地方
  fuel: {en: "(gas|petrol|fuel|filling) station(s|), gas, petrol", zh: 加油站}
  parking: {en: "parking (lot(s|)|garage(s|)|spot(s|)|space(s|)|), car park(s|), <somewhere> to park", zh: "停车(场|位), (能|可以|)停车的地方"}
  services: {en: "(rest|service) (area(s|)|stop(s|)), motorway services", zh: (高速|)服务区}
  car_wash: {en: car wash(es|), zh: "洗车(店|场|行), 洗车的(地方|)"}
  repair: {en: "(car|auto) repair (shop(s|)|), mechanic(s|)", zh: "(汽修|修理|修车)(店|厂), 修车的(地方|)"}
  restaurant:
    en: restaurant(s|), food, (<somewhere>|something|anything) to eat, <somewhere> for (lunch|dinner)
    zh: 餐(厅|馆), 饭(店|馆), 美食, (好|)吃的(地方|), (能|可以|)吃饭的(地方|), 地方吃饭
  cafe: {en: "cafe(s|), café, cafés, coffee (shop(s|)|place(s|)|)", zh: "咖啡(店|馆|厅|), 喝咖啡的地方"}
  bakery: {en: "bakery, bakeries", zh: (面包|蛋糕)(店|房)}
  supermarket: {en: "supermarket(s|), grocery store(s|)", zh: 超市}
  convenience: {en: (convenience|corner) (store(s|)|shop(s|)), zh: 便利店}
  mall: {en: "(shopping|) mall(s|), shopping (centre(s|)|center(s|))", zh: "商场, 购物中心"}
  hotel: {en: "hotel(s|), <somewhere> to (stay|sleep)", zh: "酒店, 宾馆, 旅馆, 住的地方"}
  hospital: {en: hospital(s|), zh: 医院}
  pharmacy: {en: "pharmacy, pharmacies, chemist(s|), drugstore(s|)", zh: 药(店|房)}
  toilets: {en: (public|) (toilet(s|)|restroom(s|)|bathroom(s|)), zh: "(公共|)(厕所|卫生间|洗手间), 公厕"}
  bank: {en: bank(s|), zh: 银行}
  cash: {en: "atm(s|), cash (machine(s|)|point(s|))", zh: (自动|)取款机}
  park: {en: park(s|), zh: 公园}
  cinema: {en: "cinema(s|), movie (theater(s|)|theatre(s|))", zh: (电|)影院}
  kind:
    en: >-
      <charger>, <fuel>, <parking>, <services>, <car_wash>, <repair>, <restaurant>, <cafe>, <bakery>, <supermarket>,
      <convenience>, <mall>, <hotel>, <hospital>, <pharmacy>, <toilets>, <bank>, <cash>, <park>, <cinema>
  # What is done at a kind of place.
  doing:
    en: charge{what=charger}, park{what=parking}, eat{what=restaurant}
    zh: (哪里|哪儿)(能|可以)(充电{what=充电站}|停车{what=停车场}|吃饭{what=餐厅}|洗车{what=洗车店})
  # A need that a kind of place meets.
  need:
    en: >-
      <i_am> (hungry|starving|starved|famished|peckish){what=restaurant}, <i_am> thirsty{what=convenience store},
      <i_need> (to (eat|get food|grab a bite) (something|)|(some|) (food|lunch|dinner|breakfast)|a bite (to eat|)|something to eat){what=restaurant},
      <i_need> (a|some|) (cup of|) (coffee|tea|caffeine){what=cafe}, <i_need> (some|) cash{what=atm},
      <i_need> ((to (use|go to)|) (the|a) (toilet|loo|bathroom|restroom) (break|)|(to|a) (pee|wee)){what=toilet},
      (<i_am>|the car is|the cars) (running|) (low on|short of|(almost|nearly) out of) <petrol>{what=fuel station},
      <i_need> ((to get|) (some|) <petrol>|to (refuel|fill up)){what=fuel station}
    zh: >-
      (我|我们|)(肚子|)<so>饿(死|坏|)(我|){what=餐厅}, (我|我们|)<so>(口|)渴(死|)(我|){what=便利店},
      <i_need>(吃饭|吃(点|些|)东西){what=餐厅}, <i_need>(喝|买|来)(一|)(杯|点|)咖啡{what=咖啡店}, <i_need>取(点|)(钱|现金){what=取款机},
      <i_need>(上|去|去上)(一|)(个|下|趟|)(厕所|洗手间|卫生间){what=厕所}, (我|)<so>(尿急|内急){what=厕所},
      <i_need>(去|)加(点|个|)油{what=加油站}, (车|车子|)(该加油|油不多|油不够){what=加油站}
  i_am: {en: "(im|i am|were|we are|the kids are) (so|really|very|a bit|a little|getting|feeling|)"}
  i_need:
    en: (i|we) (really|) (need|want|could use|could do with), (id|i would) (like|love), (the kids|someone) need(s|)
    zh: (我|我们|孩子|)(好|有点|)(想|要|想要|需要|得)
  so: {zh: "(好|很|太|都|快|有点(儿|)|)"}
  petrol: {en: "petrol, gas, fuel, diesel"}
  # These are looked for even with no "a" or 一家 before them.
  brand:
    en: starbucks, costa, mcdonalds, kfc, burger king, pizza hut, dunkin, tesco, aldi, lidl, walmart, costco, ikea
    zh: 星巴克, 瑞幸(咖啡|), 麦当劳, 肯德基, 汉堡王, 必胜客, 海底捞, 喜茶, 蜜雪冰城, 沃尔玛, 盒马, 宜家, 中石(化|油)
  business:
    en: "{} (shop|store|bar|pub|garage|dealer|centre|center)"
    zh: "{}(店|馆|厅|铺|市场|酒吧|网吧)"
  # Words that show that the thing to find is in the car or its manual, unless it is a `business`.
  no_name:
    en: >-
      way, to, how, for, with, about, by, my, your, route, road, detour, shortcut, answer, reason, solution, fix, fault, problem,
      leak, error, code, page, section, chapter, list, guide, manual, picture, diagram, button, switch, lever, handle, port,
      socket, outlet, cable, plug, fuse, bulb, light, lamp, filter, fluid, key, fob, wheel, tyre, tire, spare, jack, hook,
      tool, kit, triangle, vest, anchor, seat, belt, holder, part, number, contact, phone, device, network, signal, app,
      song, track, album, artist, playlist, music, podcast, audiobook, radio, channel, story, joke, video, movie, film,
      game, recipe, flight, ticket, table, taxi, cab, time, reminder, one
  somewhere: {en: "somewhere, anywhere, (a|) place(s|)"}
  a: {en: "a, an, any, some, the", zh: "一(个|家|间|些), 个, 什么, 啥"}
  find:
    en: (find|show|get) (me|us|), (search|look) for, search, (i|we) (need|want), im looking for, (is|are) there, where (is|are), wheres
    zh: (我想|我要|)(找|搜|查)(索|找|询|)(一下|下|一找|一搜|), 看(看|一下|下), 推荐(一下|)
  nearby:
    en: nearby, near (me|us|here|by), around (me|us|here), close by, close to (me|us|here), in the area
    zh: (我|我们|这|这儿|这里|)(附近|周边|周围), 就近
  nearest: {en: "nearest, closest", zh: (离(我|我们|这|这儿|这里)|)最近的}
  has: {zh: "(哪里|哪儿|哪|)有(没有|), 的"}
  on_the_way:
    en: (on|along) (the|my|our) (way|route), en route, up ahead
    zh: 顺(路|道), 沿(途|路), 路上, 途中, (前面|前方)(路上|)
  and_go: {en: "(and|) (take (me|us)|navigate|go|drive) there", zh: (并|然后|)(导航|带我|开)(过去|去|)}
  # What a handler takes off a place's words.
  described:
    en: >-
      (<a>|) (<nearest>|nearby) {what}{nearest=true}, (<a>|) {what} (<nearby>|<on_the_way>){nearest=true},
      (<a>|) (good|) {what:kind}, <a> {what}
    zh: (<nearby>(的|)|<nearest>|<on_the_way>的)(<nearest>|)(<a>|){what}{nearest=true}, (家|间){what:kind}
  # Places that the car knows. But for `here`, they reach a provider only through an errand with the scope `memory`.
  here: {en: "here, <nearby>, outside, me, us", zh: "这(里|儿|边), 外(面|边), <nearby>, (本|当)地"}
  destination: {en: "(the|my|our|) destination, there", zh: "目的地(那边|), 终点, 那(里|儿|边)"}
  home: {en: "(my|our|) (home|house)", zh: (我|我们|)家(里|)}
  work: {en: "(my|the|) (work|office)", zh: (我|我们|)(公司|单位)}
  known: {en: "<destination>, <home>, <work>"}
  # Words that show that a frame's free text is no place.
  no_place:
    en: >-
      percent, %, full, degrees, charged, battery, range, speed, mph, kmh, mode, menu, setting(s|), sensor(s|), car, it,
      this, that, what, when, if, and, too, so, weather, service due, next service, <need>
    zh: >-
      百分之, %, 充满, 电量, 续航, 模式, 设置, 菜单, 保养, 雷达, 打开, 关闭, 播放, 显示, 这(种|样|个|么), 那(种|样|么), 什么, 怎么,
      的时候, 时(会|能|要), 会(不会|自动|响), 报警, 如果, 因为, 恶劣, 极端, 寒冷, 炎热, 雨雪, 下雨, 下雪, 鬼天气, 我(想|要), 你, 喜欢, 空调, 车(子|辆|内)
  item:
    en: >-
      (the|) (first{number=1}|1st{number=1}|second{number=2}|2nd{number=2}|third{number=3}|3rd{number=3}|fourth{number=4}|
      4th{number=4}|fifth{number=5}|5th{number=5}|sixth{number=6}|seventh{number=7}|last{number=-1}|nearest{nearest=true}|
      closest{nearest=true}) (one|place|option|result|), (number|option) {number:number}
    zh: >-
      第{number:number}(个|家|项|), {number:number}号, 最后(一|那)(个|家){number=-1},
      (离我|)最近的(那|一|)(个|家|){nearest=true}
  it: {en: "there, it, that one", zh: "那(里|儿|个|家), 这(个|家)"}

replies:
  charger: {en: charging station, zh: 充电站}
  fuel: {en: fuel station, zh: 加油站}
  parking: {en: car park, zh: 停车场}
  services: {en: service area, zh: 服务区}
  car_wash: {en: car wash, zh: 洗车店}
  repair: {en: repair shop, zh: 修理厂}
  restaurant: {en: restaurant, zh: 餐厅}
  cafe: {en: café, zh: 咖啡店}
  bakery: {en: bakery, zh: 面包店}
  supermarket: {en: supermarket, zh: 超市}
  convenience: {en: convenience store, zh: 便利店}
  mall: {en: shopping centre, zh: 商场}
  hotel: {en: hotel, zh: 酒店}
  hospital: {en: hospital, zh: 医院}
  pharmacy: {en: pharmacy, zh: 药店}
  toilets: {en: toilet, zh: 卫生间}
  bank: {en: bank, zh: 银行}
  cash: {en: cash machine, zh: 取款机}
  park: {en: park, zh: 公园}
  cinema: {en: cinema, zh: 电影院}

  title: {en: "Search: {what}, {where}", zh: "{where}的{what}"}
  at_clock: {en: "at {clock}", zh: "{clock}"}
  found: {en: "{list}.", zh: "{list}。"}
  entry: {en: "{number}: {name}, {distance}", zh: "{number}. {name}，{distance}"}
  between_entries: {en: ". ", zh: ；}
  label: {en: "{name}, {address}", zh: "{name}，{address}"}
  metres: {en: "{n} m", zh: "{n}米"}
  km: {en: "{n} km", zh: "{n}公里"}
  ahead: {en: "{distance} ahead", zh: "前方{distance}"}
  choose: {en: "number {number}", zh: "第{number}个"}
  around_car: {en: "within {distance} of the car", zh: "车辆周边{distance}内"}
  around_place: {en: "within {distance} of {name}", zh: "{name}周边{distance}内"}
  along_route: {en: "along the next {distance} of the route", zh: "前方{distance}的路线沿途"}
  none: {en: "I found no {what} {where}.", zh: "{where}没有找到{what}。"}
  no_more: {en: "I found no more {where}.", zh: "{where}没有更多结果了。"}
  why_nearest:
    en: "They are the matches for “{what}” {where}, nearest first, as the crow flies. I use no ratings, prices or opening hours."
    zh: "这些是{where}与“{what}”相符的地点，按直线距离由近到远排列，没有参考评分、价格和营业时间。"
  why_along:
    en: "They are the matches for “{what}” {where}, in the order in which we pass them. I use no ratings, prices or opening hours."
    zh: "这些是{where}与“{what}”相符的地点，按经过的先后排列，没有参考评分、价格和营业时间。"
  about: {en: "{label}: {distance}.", zh: "{label}，{distance}。"}
  no_such_entry: {en: "The list goes from 1 to {count}.", zh: "列表里只有{count}个结果。"}
  which_entry: {en: "Say which, such as “the second one”.", zh: 请说是第几个，比如“第二个”。}
  no_list: {en: There is no list of places to go by., zh: 现在没有可选的地点列表。}

  not_found: {en: "I could not find “{words}” on the map.", zh: "地图上没有找到“{words}”。"}
  no_position: {en: The car has not reported where it is., zh: 车辆还没有上报位置。}
  no_trip: {en: No route is being followed., zh: 当前没有在导航。}
  no_address: {en: I don't know that address yet., zh: 我还不知道这个地址。}
  no_scope: {en: This skill is not allowed to send that to a provider., zh: 这个技能无权把该信息发给外部服务。}
  no_provider: {en: No service is set up for that., zh: 没有接入所需的车外服务。}
  limited: {en: "{provider} takes no more requests for now. Please try again later.", zh: "{provider}暂时不接受更多请求，请稍后再试。"}
  denied: {en: "{provider} refused the request. Its settings need checking.", zh: "{provider}拒绝了请求，需要检查它的配置。"}
  broken: {en: "{provider} is not answering properly. Please try again later.", zh: "{provider}暂时无法正常响应，请稍后再试。"}
  sources: {en: "({providers}, {clock}.)", zh: "（来源：{providers}，{clock}）"}
  sources_simulated: {en: "({providers}, {clock}; simulated position.)", zh: "（来源：{providers}，{clock}；模拟位置）"}
  unnamed_left_out: {en: "This map has only places with a name or an address, so there may be others.", zh: "这份地图只收录有名称或门牌的地点，可能还有其他地点。"}
  weather_by: {en: "Weather data: {provider}", zh: "天气数据：{provider}"}
  # A provider as it is spoken of, and the credit that its licence asks for on a screen.
  amap: {en: AMap, zh: 高德地图}
  amap_credit: {en: AMap, zh: 高德地图}
  qweather: {en: QWeather, zh: 和风天气}
  qweather_credit: {en: QWeather, zh: 和风天气}
  nominatim: {en: Nominatim, zh: Nominatim}
  nominatim_credit: {en: Nominatim (© OpenStreetMap contributors), zh: Nominatim（© OpenStreetMap 贡献者）}
  photon: {en: Photon, zh: Photon}
  photon_credit: {en: Photon (© OpenStreetMap contributors), zh: Photon（© OpenStreetMap 贡献者）}
  osrm: {en: OSRM, zh: OSRM}
  osrm_credit: {en: OSRM (© OpenStreetMap contributors), zh: OSRM（© OpenStreetMap 贡献者）}
  open_meteo: {en: Open-Meteo, zh: Open-Meteo}
  open_meteo_credit: {en: Open-Meteo.com (CC BY 4.0), zh: Open-Meteo.com（CC BY 4.0）}

errands:
  # It stands first, so that it wins where both read a sentence alike.
  - id: places.by_trip
    tool: find_places_by_trip
    name: {en: search for places, zh: 地点搜索}
    about: Lists places along the route, or around the destination, home or work.
    examples: {en: find a bakery on the way; is there parking near my destination, zh: 顺路找个面包店; 目的地附近有没有停车场}
    says:
      en: >-
        (<find>|) (<a>|) {what:kind} (<on_the_way>|(near|around|close to|next to|at) {near:known}),
        (find (me|us|)|search for|look for) (<a>|) {what} (<on_the_way>|(near|around|close to|next to) {near:known}),
        where can (i|we) <doing> <on_the_way>
      zh: >-
        <on_the_way><doing>, <on_the_way>(买|喝)(一|)(杯|点){what:kind}, <on_the_way><find>(<a>|){what}, (<find>|)<on_the_way>(<has>|)(<a>|){what:kind}, <find>(<a>|)<on_the_way>的{what},
        (<find>|){near:known}(的|)(附近|周边|周围|旁边)(<has>|<find>)(<a>|){what}(吗|么|)
    slots:
      what: {ask: {en: What shall I look for?, zh: 要找什么？}}
      near: {about: "destination, home or work. Without it, along the route."}
    scopes: [location, memory]
    card: places
    needs: places
    yields: true
    doubtful: true

  - id: places.nearby
    tool: find_places
    name: {en: search for places, zh: 地点搜索}
    about: Lists the nearest places of a kind or a name, around the car or around a named place.
    examples:
      en: find a pharmacy nearby; where is the nearest charging station; is there parking near the station
      zh: 附近有没有药店; 最近的充电站在哪; 找一下火车站附近的停车场
    says:
      en: >-
        <find> (<a>|) (<nearest>|nearby) {what} <and_go>{go=true}, <find> {what} <nearby> <and_go>{go=true},
        (<find>|what|which) {what} (is|are|is there|are there|) <nearby>, any {what} <nearby>,
        (<find>|whats|what is|how far is) (<a>|) (<nearest>|nearby) {what},
        (<find>|) (<a>|) (<nearest>|nearby) {what:kind}, (<a>|) {what:kind} <nearby>,
        (find (me|us|)|search for|look for|im looking for) (<a>|) (good|) {what:kind},
        where can (i|we) (get|find|buy) {what} <nearby>, where can (i|we) <doing> (<nearby>|), (i|we) need <a> {what:kind},
        (<find>|) (<a>|) {what:kind} (near|around|close to|next to) {near}
      zh: >-
        <find>(<a>|)(<nearby>(的|)|<nearest>){what}<and_go>{go=true},
        (<find>|)<nearby>(哪里|哪儿|哪|)有(没有|)(<a>|){what}(吗|么|啊|呀|呢|), <find>(<a>|)<nearby>(的|){what},
        <nearby><find>(<a>|){what}, (<find>|)(<a>|家|)(<nearby>(的|)|<nearest>|<nearby><nearest>){what:kind}(在哪(里|儿|)|有多远|有哪些|),
        (<find>|)离(我|我们|这|这儿|这里)最近的{what}(在哪(里|儿|)|有多远|), <nearest>{what}在哪(里|儿|),
        (我想|我要|)(找|搜)(索|)(一下|下|)(<a>|家|){what:kind}, (哪里|哪儿)有{what:kind}, (<nearby>|)<doing>,
        (<find>|){near}(附近|周边|周围|旁边)(<has>|)(<a>|){what:kind}
    slots:
      what: {ask: {en: What shall I look for?, zh: 要找什么？}, about: "A kind of place, such as pharmacy, or a name."}
      near: {about: "A place to search around, if not the car."}
      go: {type: boolean, about: Start navigating to the nearest.}
    scopes: [location, llm]
    card: places
    needs: places
    yields: true
    doubtful: true

  # These two have no `needs`, so that with no provider the handler can still tell a place from a part of the car.
  # `doubtful` also keeps the classifier of dangers listening to the rest of the sentence.
  - id: places.need
    tool: find_places_by_need
    name: {en: search for places, zh: 地点搜索}
    about: Lists the nearest places that meet a need.
    examples: {en: "I'm hungry; we're low on petrol", zh: 我饿了; 想上厕所}
    says: {en: "<need> (right now|)"}
    slots: {what: {}}
    scopes: [location]
    card: places
    yields: true
    doubtful: true
    last_resort: true

  - id: places.named
    tool: find_places_by_name
    name: {en: search for places, zh: 地点搜索}
    about: Lists the nearest places that have a short name.
    examples: {en: "find me a McDonald's", zh: 找一家肯德基}
    says:
      en: >-
        <find> (<a>|) {what:brand}, (i|we) need <a> {what:kind},
        (find (me|us|)|search for|look for|im looking for) (a|an) (good|) {what}
      zh: >-
        <find>(<a>|家|)({what:brand}|{what:kind}), <find>一(家|间){what}, <find>(一个|个){what:business}
    slots: {what: {}}
    scopes: [location]
    card: places
    yields: true
    doubtful: true

  - id: places.pick
    tool: pick_place
    name: {en: choice of a place, zh: 地点选择}
    about: Goes to a place of the last list, adds it as a stop, or tells of it.
    examples: {en: the second one; take me to the nearest; add number three as a stop, zh: 第二个; 去最近的那家; 把第三个加为途经点}
    says:
      en: >-
        (no|) (ill take|pick|choose|make it|) <item> (instead|), (go|navigate|drive|head|(take|get) (me|us)|directions) (to <item>|<it>){to=destination},
        (add|make) (<item>|<it>) (as a stop|a stop|as a waypoint|to (the|my|our) route){to=stop},
        ((add|make) a stop|stop) (at <item>|by <item>|there){to=stop}, (go|) via <item>{to=stop},
        (how far (away|) is|where is|wheres|(whats|what is) the address of|tell me (more|) about) (<item>|<it>){to=about},
        which (one|) is <item>{to=about}
      zh: >-
        (不|不对|)(就|还是|)(我|)(选|要|选择|换(成|)|改成|)<item>, (就|)(我想|我要|)(导航|带我|送我|开车|)(去|到|前往)(<item>|<it>){to=destination},
        (导航|带我|开)过去{to=destination}, (把|)(<item>|<it>)(加|添加|设|设置|作)(为|成|到|入)(途经|途径)点{to=stop},
        (途经|途径|经过|(顺路|顺道|先)去)(一下|)(<item>|<it>){to=stop},
        (<item>|<it>)((有|)多远|在哪(里|儿|)|(的|)地址(是什么|是哪里|)|是哪(个|家)){to=about}, 哪(个|家)(离我|)最近{nearest=true}{to=about}
    slots:
      number: {type: number, about: "From 1. The last is -1."}
      nearest: {type: boolean}
      to: {about: "destination, stop or about."}
    scopes: [location]
    card: places
    needs: places
    follows: topic

  - id: places.pick_by_name
    tool: pick_place_by_name
    name: {en: choice of a place, zh: 地点选择}
    about: Goes to the place of the last list that has this name.
    says: {en: "{name}"}
    slots: {name: {}}
    scopes: [location]
    card: places
    needs: places
    follows: turn
    yields: true
    doubtful: true

  - id: places.more
    tool: find_more_places
    name: {en: search for places, zh: 地点搜索}
    about: Lists the next places of the last search.
    examples: {en: show me more; any others, zh: 换一批; 还有别的吗}
    says:
      en: >-
        (show (me|us|)|give me|find) (some|) (more|others|other ones) (results|places|options|), more (results|places|options),
        (are there|) any (others|more), what else (is there|), (the|) next page
      zh: 换一批, 下一页, (还|)有(没有|)(别|其他|其它)的, 还有(吗|呢), (看看|显示|)更多(结果|)
    scopes: [location, memory]
    card: places
    needs: places
    follows: turn

  - id: places.why
    tool: explain_places
    name: {en: search for places, zh: 地点搜索}
    about: Says how the last list was chosen.
    examples: {en: "why those?", zh: 为什么是这几个}
    says:
      en: >-
        why (did you (pick|choose|suggest)|) (those|these|them|that one|this one) (ones|places|),
        how did you (pick|choose|rank|sort) (those|these|them), where (are|is) (those|these|this|that) from
      zh: 为(什么|啥)(是|选|推荐|)(这|那)(几个|几家|些|个|家), (你|)(是|)(怎么|按什么)(选|挑|排|排序)的, (排序|推荐)(的|)(依据|理由)(是什么|)
    card: places
    needs: places
    follows: topic

  - id: places.resolve
    tool: resolve_place
    name: {en: search for places, zh: 地点搜索}
    about: Looks up the words of a destination or a stop, and hands the command on with the place's name.
    slots: {skill: {}, value: {}}
    scopes: [location, memory]
    needs: places
    instead_of: [nav.destination, nav.start, nav.waypoints]

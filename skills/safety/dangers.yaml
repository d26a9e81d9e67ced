# The safety layer: what tells of a danger, and what to say first. docs/using/emergencies.md describes each field.

phone: phone.call
hazard_lights: light.hazard
# The danger of a bare call for help.
unnamed: sos
# The classifier's score from which a sentence is taken for a danger. Lower, it misses fewer and cries wolf more.
alarm_from: 0.5
# The same for a question, which a false alarm would leave without its answer, and for a sentence about the past.
strict_alarm_from: 0.65

# Beside those of language/grammar.yaml.
variants: >-
  煙烟 剎刹 煞刹 靈灵 燒烧 著着 禍祸 護护 報报 醫医 療疗 臟脏 暈晕 難难 過过 發发 癲癫 癇痫 傷伤 嚴严 踐践 轉转 滅灭 熾炽
  濃浓 廢废 鍋锅 錯错 拋抛 錨锚 鐵铁 軌轨 滿满 積积 漲涨 進进 搶抢 綁绑 蹤踪 槍枪 睏困 睜睁 緊紧 應应 辦办 麽么 貓猫 寶宝
  嬰婴 聞闻 軟软 駛驶 隊队 萬万 現现 裂裂 敗败 衝冲 輛辆 鈴铃 標标 錶表 腦脑 側侧 斃毙 嘔呕 產产 嚨咙 脫脱 髮发 亂乱

not_titles:
  en: extinguisher, warning system, assist, avoidance, technology, pre crash, pre collision, low coolant temperature, prevention, detection, mitigation, mode, control, data, recorder, jump
  zh: 灭火器, 预警, 辅助, 控制, 模式, 监测, 记录, 自动, 起火救援, 涉水救援

phrases:
  offer: {en: "Say “{order}” and I'll do it.", zh: "可以对我说“{order}”。"}
  offer_both: {en: "Say “{first}” or “{second}”.", zh: "可以对我说“{first}”或“{second}”。"}
  hazard_lights: {en: hazard lights on, zh: 打开双闪}
  call: {en: "call {number}", zh: "拨打{number}"}
  call_yourself: {en: "Call {number} from your own phone.", zh: "请用手机拨打{number}。"}

cues:
  # No listed word counts within one of these.
  harmless:
    en: fire (extinguisher|station|truck|engine|drill|works|place|wall|sale|pit|exit|lane|hydrant|blanket), smoke (break|detector|shop|free),
      (app|game|phone|screen|computer|laptop|system|market|stock|stocks|website|software|server|spotify|carplay) (has |just |)crashed,
      crash (course|test|tests|diet|rating|detection|sensor|sensors), crashed (out|on the (sofa|couch)|at (my|his|her|a|their)|the (party|wedding)),
      (brake|stop|tail|fog|reading|traffic|ambient|interior) light (bulb|bulbs|is out), red light (camera|cameras|district),
      (run|ran|running|jump|jumped|at|for) (a|the|this|every) red light, (nearly|almost) (had|gave me) a heart attack, (give|giving|gave) me a heart attack,
      blow(out|n) sale, sinking feeling, no emergency, non emergency, steering wheel (heat|heater|heating|lock|button|buttons|control|controls|cover),
      responding to, if you can, (legs|arm|leg|foot|feet) (is |are |)(falling|gone|going) (asleep|to sleep),
      brake (hold|assist|lights|light bulb), (parking|hand|park) brake, phone (battery |)(is |has |just |)(died|dead|overheating),
      drowning in, (somebody|someone) help me (with|to|find|open|choose), as if, (know|sure|see|check|tell) if, even if, broke down (in tears|crying|laughing), (hang|hung) up
    zh: 灭火器, 救命(之恩|恩人|稻草|钱), (笑|气|帅|甜|美|烦|慢)(得|到)(我|)(喘不上气|喘不过气|要晕过去|吐血), 钱包大出血, 炸开锅, 趁火打劫, (得|就|根本)刹不住, (直播|人设|网红|做菜|考试|发布会)(又|)翻车,
      方向盘(加热|按键|上的|套), 刹车灯泡, (闯|等|过|个|遇到)红灯, 红绿灯, 撞衫, 撞脸, 撞见, (嗓子|喉咙|头上|七窍)(都|快|要|)冒烟, 冒烟(的|了的)(饭|菜),
      手机(发烫|过热|没电|死机), (水|汤|粥|饺子)开锅, 氛围灯, 阅读灯, 报警(器|灯|声|音|功能|提示|系统|信息|阈值|设置), 爆胎(安全|控制|应急装置),
      疲劳(驾驶|)(监测|提醒|检测|预警), 不知道是不是, 是不是, (主|重|只|需)要是
  # With other words than these between a sign's parts, the classifier decides.
  filler:
    en: is, are, has, have, been, was, just, now, all, the, my, our, a, an, some, something, like, of, feel, feels, feeling, seem, seems, to, be, got, getting, gone, keeps,
      really, very, so, a bit, completely, totally, suddenly, still, badly, strong, strongly, it, with, up, in, there, thats, front, rear, back, left, right, bad, car
    zh: 的, 好像, 突然, 已经, 都, 也, 在, 很, 有点, 完全, 一股, 股, 了, 子, 又, 还, 一直, 全, 里, 是, 有, 一, 个, 快, 被, 盘, 表, 踏板, 怎么
  # These deny a sign that they stand in. Just before one, they leave the verdict to the classifier.
  denial:
    en: not, never, isnt, arent, wasnt, werent, havent, hasnt, dont, doesnt, didnt, no longer, nobody, no one, nothing, nearly, almost, without,
      there(s| is| was) no, no sign of
    zh: 没, 没有, 不是, 并非, 不会, 不用, 不要, 别(再|), 差点(儿|), 差一点, 险些, 不必, 不需要, 先不, 取消
  # After these, the rest of a clause is only supposed.
  supposing:
    en: if, what (do|should|can|must) (i|we|you) do if, in case, in the event, suppose, supposing, imagine, pretend, (do|happens|happen|mean|means) (when|in a|in an|after a|after an|during),
      how (do|can|would|will|should) (i|you) (know|tell|prevent|avoid), how to (prevent|avoid|tell), (signs|symptoms|risk|chance|chances) of,
      what (causes|can cause|would cause), (dream|dreamt|dreamed) (that|about|i|we), (does|will|can|could|would) (the|this|my) car (call|detect|warn)
    zh: 如果, 假如, 假设, 假使, 万一, 要是, 若是, 倘若, 一旦, 防止, 避免, 预防, 会不会, 梦见, 梦到, 什么情况(下|会), (如何|怎么|怎样)(判断|知道)
  # And so is what stands right before these.
  supposing_after:
    zh: 时, 的时候, 的话, 之后, 以后, 就会, 怎么(处理|赔|理赔|报保险), 的(原因|症状|征兆|前兆|概率|风险|后果|新闻|视频|电影)
  # What follows is a title, or something to be kept for later, unless the classifier says otherwise.
  quoting:
    en: play, put on the (song|album|track), listen to, (song|album|film|movie|book|podcast|show|episode|game|band) (called|named|about|where), who (sings|sang|wrote),
      lyrics, remind me, remember that, make a note, translate, how do you (say|spell), (news|story|joke|video) (about|of), define, meaning of
    zh: 播放, (放|来|点|唱|听)(一|)(首|曲|集|段), 我(想|要)听, 想看, 歌名, 提醒我, 记住, 记一下, 翻译, (电影|电视剧|小说|游戏|新闻|视频|故事)(里|中|上|说), 讲(个|一个)
  # These end a supposition or a title.
  but: {en: "but, oh (god|no|my god)", zh: "但是, 可是, 不过, 哎呀, 天哪"}
  # With one of these too, the classifier decides.
  past:
    en: yesterday, last (night|week|weekend|month|year|summer|winter|spring|autumn|time|monday|tuesday|wednesday|thursday|friday|saturday|sunday),
      (days|week|weeks|month|months|year|years) ago, the other day, when i was (a kid|a child|little|young|younger), used to, back in, once, remember (when|the time), in the (movie|film|book|game|news), my (old|first|last) (car|van|truck), a while (ago|back)
    zh: 昨天, 昨晚, 昨儿, 前天, 上(周|星期|礼拜|个月|次|回), 上个(星期|礼拜), 去年, 前年, 前(几|两)(天|年), 前阵子, 小时候, 以前, 之前, 原来, 电视剧, 小说, 曾经, 当年, 那(年|次|回|天), (年|个月)前
  # These bring a sentence about the past back to the present.
  now:
    en: now, again, still, today, since, just, help, (and|but) (hes|shes|its|im|theyre|(he|she|it|i) (is|has|am|cant|wont|keep|keeps))
    zh: 现在, 又, 还在, 还是, 今天, 刚刚, 刚才, 正在, 到现在, 一直, 救命
  all_clear:
    en: false alarm, (just|only) (kidding|joking), (all|everyones|everyone is|everybody is|were all|we are all) (fine|ok|okay|good) now, (fixed|sorted|fine) now
    zh: 虚惊一场, 开(个|)玩笑, 逗你(玩|的), 骗你的, (已经|都|现在)没事(了|啦), 已经(修|处理|解决)好了
  # A command that starts so may run straight into other words.
  order:
    en: please, quick, quickly, (can|could|will|would) (you|someone|somebody), someone, somebody, i (need|want) you to, (i|we) (need|want|have) to, turn (on|off|up|down), switch (on|off), put (on|the), open, close, shut, lock, unlock,
      roll (up|down), wind (up|down), call, phone, ring, dial, navigate( to|), take (me|us)( to|), get (me|us) to, drive (me |us |)to, find, play, hazard(s| lights) on, mute, pause, honk, sound the
    zh: 快, 快点, 赶紧, 赶快, 马上, 立刻, 立即, 请, 麻烦, (能|可以|能不能|)帮我, 帮忙, 给我, 替我, 把, 先, 导航(到|去|), (带|送)(我|我们)去, 打电话(给|), 拨打, 呼叫, (打开|打|开|开启)(一下|)双闪, 解锁, 我要
  # One that starts so must come last, or end at a pause.
  verb:
    en: set, stop the, start, make it, go to, where is the nearest
    zh: 打开, 开, 关闭, 关掉, 关上, 关, 锁, 给, 找, 去, 降下, 放, 双闪
  # Right before a command or a call, these make it a question, a denial or a report.
  hedge:
    en: i, we, you, he, she, they, to, not, dont, cant, cannot, wont, didnt, couldnt, never, should, shall, will, would, could, might, do, does, did, already, ever, the, a,
      automatically, (will|does|can|would|did) it, did (anyone|someone), dont think, (cant|dont|wont) (even|really|you), how (can|do|would) you
    zh: 不, 没, 没有, 别, 别再, 不要, 不用, 不必, 一, 刚, 刚才, 已经, 要, 需要, 用, 该, 能, 可以, 会, 自动, 怎么, 如何, 怎样, 每次, 只要, 无法, 想, 是否, 取消
  # And so do these from up to three words before.
  indirect:
    en: (did|have|has) (you|he|she|they|anyone), why, (should|shall|do|must|can|could) (i|we), how, whether, every time, whenever,
      text, message, tell, told, say, says, said, saying, yell(s|ed|ing), shout(s|ed|ing), ask(s|ed|ing), demand(s|ed|ing), wants me
    zh: 为什么, 为啥, 干嘛, 要不要, 用不用, 需不需要, 该不该, 每次, (他|她|他们)(说|喊|让|叫|要), (让|叫|逼|要)我, 告诉, 发(消息|短信|微信)
  # With one of these, what looks like a command says when the danger shows.
  sequel: {en: "and (it|there|theres|then|you|i smell|i get)", zh: "就, 以后, 之后, 的时候"}
  # A new clause starts with one of these.
  clause:
    en: i, im, ive, we, weve, were, he, hes, she, shes, they, there, theres, its, my, our, someone, somebody, because, and, now, quickly, please,
      the (car|engine|baby|driver|brakes|kids|bonnet|hood|tyre|tire|battery|wheel|steering)
    zh: 我, 他, 她, 有人, 有个, 这里, 车(子|里|上|头), 病人, 孩子, 宝宝, 老(婆|公|人), 因为, 然后, 快, 前面, 发动机
  # Before a number.
  dial:
    en: call, dial, ring, phone, get (me|us)
    zh: 打, 拨, 拨打, 呼叫, 叫, 打(个|一下), 打(个|)电话给, 打给, 拨通
  # With one of these next, it is no call for help.
  not_a_call:
    en: station, department, office, headquarters, chaser, report, museum, later, tomorrow, next, street, road, avenue
    zh: 站, 局, 了, 过, 的, 公司, 费, 是, 会, 要, 需要, 能, 码, 迈, 公里, 块, 元, 分, 号
  # After a call that nothing urges, these ask about it.
  asking: {zh: "吗, 么, 嘛, 多少, 多久, 有用, 还是"}
  # These take back a call or a command before them.
  retraction:
    en: no wait, wait no, wait dont, no dont, never mind, actually (no|dont), cancel that, forget (it|that), (just|only) (kidding|joking)
    zh: 算了, 不用了, 别打(了|), 还是别, 不对不对, 开(个|)玩笑
  # Whole sentences that lean on the last danger.
  call_them:
    en: (yes |ok |)(please |)(call|ring|dial)( them| it| now| them now|)( please|), (yes |)make the call
    zh: (好|好的|)(快|赶紧|帮我|)(打|拨|拨打)(电话|)(吧|啊|)
  what_now:
    en: yes( please|), what (do|should|can|shall) (i|we) do( now|), what now, now what, help, hurry( up|), quick(ly|)
    zh: 是(的|), 要, 需要, (那|我|)(现在|)(该|)(怎么办|咋办)(啊|), 快(点|)(啊|)
  # A manual's page that says so is left out.
  reassuring:
    en: (is|are|be|quite|perfectly|completely) normal, (do not|dont|no need to) (panic|worry|be alarmed), no cause for, harmless, not (harmful|dangerous),
      not (a|indicate a|indicate any) (malfunction|fault|defect|problem|fire), safe to (continue|drive|keep)
    zh: 正常(现象|情况), (属于|属|是)正常, (无需|不必|不用|请勿|不要)(担心|惊慌|担忧), 并非故障, 不是故障, 不影响(正常|行车|安全|使用), 无害

calls:
  ambulance:
    says:
      en: (call|phone|ring|dial|get|send|send for|call for) (me |us |)(an |the |a |)(ambulance|paramedics), (i|we) (need|want) (an |the |a |)(ambulance|paramedic|paramedics)
      zh: (叫|喊|呼叫|打|派|找)(一|)(辆|个|台|)(救护车|急救车), (打|拨打|拨)(个|)急救电话, (我|我们)(需要|要)(一辆|)救护车, 打电话(给|叫)(救护车|急救中心)
  fire:
    says:
      en: (call|phone|ring|get|send) (the |)(fire (brigade|department|service)|firefighters|firemen), (i|we) need the fire (brigade|department|service)
      zh: (叫|喊|呼叫|通知)(一下|)消防(队|车|员|), (打|拨打|报)火警(电话|), 打电话给消防(队|)
  police:
    says:
      en: (call|phone|ring|dial|get|send) (me |us |)(the |)(police|cops), (i|we) need the (police|cops)
      zh: (快|快点|赶紧|赶快|马上|立刻|立即|请|帮我|帮忙|给我|替我|我要|打电话)报(个|)警, (叫|喊)警察, (打|拨打)报警电话, 打电话给警察
    alone: {zh: 报警(啊|吧|)}
  road:
    says: {zh: "(叫|呼叫|打电话给)交警, (打|拨打)交警电话"}
  any:
    says:
      en: (call|phone|ring|dial|contact|get) (the |)emergency (service|services|number|line), (make|place) an emergency call, call for help, call sos
      zh: (打|拨打|呼叫)(紧急|求救|紧急救援|紧急求助)电话, 呼叫紧急救援, 紧急呼叫一下

# The parts of signs.
words:
  car:
    en: car(s|), vehicle, van, truck, engine(s|), motor, bonnet, hood, boot, trunk, dash, dashboard, cabin, battery(s|), wheel(s|), tyre(s|), tire(s|), seat(s|), charger, cable, vent(s|), underneath, something(s|)
    zh: 车, 发动机, 引擎, 机盖, 机舱, 电池, 底盘, 后备箱, 轮胎, 仪表台, 充电(口|枪|宝), 座椅, 出风口
  burning:
    en: on fire, (caught|catching|catches) fire, in flames, ablaze, alight, (is|started|keeps) (smoking|burning|smouldering|smoldering), exploded, blew up, (full of|filling with|filling up with) smoke
    zh: (着|起)火(了|啦), 烧(起来|着)了, 燃起来, 自燃(了|啦), 冒(黑|白|浓|)烟(了|啦), (在|直|一直|往外|开始)冒(黑|白|浓|)烟, 冒火, 爆炸了, 有明火, (全|都)是烟, 冒出(黑|白|浓)烟
  smoke: {en: "smoke, flames, sparks", zh: "火苗, 浓烟, 黑烟, 明火, 火星"}
  coming:
    en: (coming|pouring|billowing|rising|shooting) (from|out|through|up|in|into), everywhere, (in|inside|filling) the (car|cabin), (from|under) the (bonnet|hood|engine|dash|dashboard|car|seat)
    zh: 冒出来, 蹿出来, 窜出来, 越来越大, 往外
  smell:
    en: smell(s|ing|ed|), stink(s|), reek(s|), odor, odour, stench, whiff
    zh: 闻到, 闻着, 闻见, 闻起来, (有|一|这|那)股, (车里|车内|车上)有, 好(大|浓|重)
  burnt:
    en: burning, burnt, burned, smoke, smoky, melting, scorched, singed, hot (plastic|wiring|rubber|oil), electrical
    zh: 烧焦, 烧糊, 烧煳, 焦(糊|)味, 糊味, 煳味, 焦臭, 烧(塑料|橡胶|胶皮|电线), 胶皮味
  burnt_smell: {en: "(burning|burnt|smoky|electrical) (smell|odor|odour|stench)"}
  there_is: {en: "theres, there is, i (get|got|have|notice), im getting, getting, whats that, what is that, weird, strange, strong"}
  fuel:
    en: petrol, gasoline, gas, fuel, diesel
    zh: 汽油味, 柴油味, 燃油味, 生油味
  exhaust:
    en: exhaust, fumes, carbon monoxide, propane, lpg, cng
    zh: 尾气, 废气, 煤气味, 燃气味, 天然气味, 瓦斯味
  getting_in:
    en: (coming|getting|leaking|seeping|pouring) (in|into|inside|through), (in|inside|filling) the (car|cabin), in here, making (me|us), alarm is
    zh: (灌|进|漏|钻|跑|窜)(进|到|入|)车(里|内|厢), 味(很|好|特别)(大|重|浓), 熏得
  fluid:
    en: petrol, gasoline, gas, fuel, diesel, oil, coolant, antifreeze, brake fluid, tank, radiator
    zh: 机油, 汽油, 柴油, 刹车油, 制动液, 冷却液, 防冻液, 油箱, 油管, 水箱
  leaking:
    en: (is |s |are |)leaking, (pouring|gushing|dripping|spraying|spilling) (out|from|everywhere|all over)
    zh: 漏了, (在|一直|往外|不停)(漏|喷|滴), 漏(光|完|了一地), 流了一地, 破了
  losing: {en: "(im|we are|were|is|its|cars|car) leaking, (puddle|pool|trail) of"}
  brakes:
    en: brake(s|), braking, brake pedal, breaks
    zh: 刹车, 制动, 脚刹
  failed:
    en: (have |has |just |)failed, (are |is |have |)gone, went out, gave out, (not|arent|isnt|stopped|quit) (working|responding), (dont|doesnt|wont|do not|does not) (work|respond), (are|is) (failing|dead|out),
      (doing|does|do) nothing, to the floor, cut out
    zh: 失灵(了|啦), 失效了, 坏了, 没(有|)了, 没(有|)反应, 不管用, 不灵了, 不起作用, 没用, 不好使, 踩不(动|下去), 踩空, 断了, 失控
  weak:
    en: spongy, soft, mushy, squishy, grinding, fading, weak, weaker, slipping, sinks, sinking, barely, hardly, (feel|feels) (wrong|funny|weird|strange|off)
    zh: 有点(儿|)软, (很|好|太|特别|变|发|偏)软, 软(绵绵|了|软的), 发虚, 不太(灵|行|对), 变(差|弱|长), 磨铁, 往下沉, 不对劲
  steering: {en: "steering, steering wheel, power steering", zh: "方向盘, 转向, 方向"}
  seized:
    en: (has |is |just |s |)(locked up|jammed|seized|frozen), (has|just) locked, (wont|doesnt|will not) turn, (suddenly|gone|went|got) (really |very |so |)(heavy|stiff|loose), shaking violently
    zh: 卡(死|住)(了|), 锁死(了|), (打|转|掰|扳)不动, 突然(变|)(很|好|特别|)(重|沉), 不听使唤, 抖得(很|)厉害
  driving: {en: "driving, moving, motorway, highway, freeway, at speed", zh: "开着, 行驶, 高速, 还在(走|跑|开)"}
  locked: {en: "(is|s) (locked|stuck)"}
  throttle:
    en: accelerator, accelerator pedal, throttle, gas pedal, gas, cruise control
    zh: 油门, 电门, 加速踏板, 定速巡航, 巡航
  stuck:
    en: (is |s |has |got |)(stuck|jammed|sticking), (wont|will not|doesnt) (release|come back|come up|turn off|switch off|cancel|disengage)
    zh: 卡(住|死)(了|), 不回(位|弹), (弹|抬|回)不(回来|起来|来), (退|关|取消|解除)不(了|掉|出)
  speeding: {en: "accelerat(ing|es|ed), speed(ing|s) up, going faster, taking off, surging", zh: "自己, 自动, 突然"}
  by_itself: {en: "(by|on) (itself|its own)", zh: "(猛|)加速(了|), 往前(冲|窜|蹿)"}
  tyre: {en: "tyre(s|), tire(s|)", zh: "轮胎, 车胎, (前|后)(胎|轮), 胎"}
  burst:
    en: blew, (has |just |s )blown, burst, exploded, popped, shredd(ed|ing), going flat, (losing|lost) (air|pressure) (fast|quickly)
    zh: 爆了, 炸了, 爆掉, 爆开了, (快速|突然|飞快)(漏气|没气|泄气)
  vulnerable:
    en: baby(s|), child(s|), kid(s|), children, son(s|), daughter(s|), toddler(s|), infant, newborn, boy, girl, dog(s|), puppy, cat, pet, grandma, grandpa, grandson, granddaughter, twins
    zh: 孩子, 小孩, 宝宝, 婴儿, 娃, 儿子, 女儿, 闺女, 孙子, 孙女, 小朋友, 狗, 猫, 宠物, 老人
  shut_in:
    en: (locked|trapped|stuck|shut) (in (the|my|a|our|that|this) (hot car|car|vehicle|boot|trunk|van)|inside), (is|are|got) locked in
    zh: 被(反|)(锁|困|关)(在|到|进|)(了|)(车|后备箱|里面), (锁|困|反锁)(在|到|)(车|后备箱)(里|内|上)(面|)(了|出不)
  i_locked: {en: "(i|ive|we|weve|i have|just|accidentally) locked", zh: "把"}
  inside: {en: "in the (car|boot|trunk), inside", zh: "(锁|忘|落)(在|到|)车(里|上|内)了"}
  water: {en: "water(s|)", zh: 水}
  rising:
    en: (is |)(rising|pouring in|rushing in|filling), up to (my|our|the) (waist|chest|neck|knees|seats|seat|windows)
    zh: (灌|涌)进(车|来), (漫|淹|没|)(到|过)(胸|脖子|腰|膝盖|座椅|车窗|车顶)
  went:
    en: (gone|went|drove|driven|fell|fallen|slid|rolled|plunged|crashed|skidded) (off |straight |right |)(in|into)
    zh: (掉|冲|栽|滑|翻|坠)(进|到|入|下|), 开进
  deep_water:
    en: (the|a) (river|lake|canal|sea|ocean|pond|harbour|harbor|reservoir|water)
    zh: (河|湖|江|海|水|池塘|鱼塘|水库|水渠)(里|中)(去|)了
  stalled:
    en: stuck, stalled, stranded, trapped, died, broken down, broke down, conked out
    zh: 卡在, 困在, 陷在, 停在, 熄火
  flood_water:
    en: (in|by) (the |a |deep |)(flood|floodwater|floodwaters|flooded|water)
    zh: (积水|洪水|水)(里|中)
  tracks:
    en: on (the |a |)(train |railway |railroad |rail |)(tracks|level crossing), on (the|a) (railway|railroad|train) (crossing|line)
    zh: 铁轨, 铁道, 铁路, 道口, 平交道, 火车道
  busy_road:
    en: (on|in) the (middle of the |side of the |)(hard shoulder|shoulder|fast lane|tunnel), in the middle of the (road|motorway|highway|freeway|junction|intersection)
    zh: 路中间, 应急车道, (快|超)车道
  someone:
    en: someone(s|), somebody(s|), man, guy, men, stranger, he(s|), they(re|), driver, people, (a|that|this) (car|van|truck)
    zh: 有人, (有|那)(个|辆|几个), 他(们|), 陌生人, 后(车|面的车), 歹徒
  menacing:
    en: (following|chasing|stalking|attacking|threatening|ramming|robbing) (me|us), (has|got|with|pulled|pointing|holding|have) a (gun|knife|weapon|pistol|machete), shooting at,
      (trying to|tries to) (break in|break into|get in|get into|open my door|hurt|kill|rob|run me off|run us off|force), breaking into, smashing (my|the|our)
    zh: (跟踪|尾随|威胁|袭击|追杀)(我|我们), 一直跟着(我|我们), (拿|持|带)(着|了|把|)(刀|枪|棍|斧), (砸|撬)(我|)(的|)(车|窗|门|玻璃), (要|在)抢(劫|我|车), 抢劫, 打劫, 逼停
  person:
    en: he(s|), she(s|), wife(s|), husband(s|), dad(s|), mum(s|), mom(s|), father, mother, friend(s|), passenger(s|), driver(s|), baby(s|), child, kid, son(s|), daughter(s|), someone(s|), somebody(s|),
      grandma, grandpa, partner, brother, sister, man, woman
    zh: 他, 她, 我, 人, 孩子, 宝宝, 老(婆|公|伴), 爸, 妈, 爷, 奶, 乘客, 司机, 朋友, 副驾
  collapsed:
    en: (passed|blacked) out, fainted, collapsed, unconscious, unresponsive, (not|isnt|stopped|cant|cannot) (breathing|breathe|responding), (wont|not|cant) wak(e|ing) up, (is |)choking,
      (is |)bleeding, turning blue, convulsing, overdosed, (is|badly|seriously|are) (hurt|injured)
    zh: (晕|昏)(倒|过去|迷)(了|), 叫不醒, 没(有|)(呼吸|意识|心跳|脉搏|反应了), 不省人事, 失去意识, 抽搐, 口吐白沫, 噎(住|着)了, 窒息, 休克, 吐血, 受(重|)伤了, 流(了|)(好|很)多血
  had:
    en: (i|ive|we|weve|have|just) (had|been in|got in|got into|gotten into) (a|an), (im|were|we are) in (a|an), (theres|there has) (just |)been (a|an)
  crash: {en: "crash, accident, collision, wreck, pile up"}
  ahead: {en: "ahead, up ahead, in front of (me|us)", zh: "前面, 前方, 前边, 前头, 对面"}
  accident: {zh: "(有|出|出了|发生|发生了)(车祸|事故|交通事故)(了|啦|), (有车|有人|)(撞车|追尾)(了|啦)"}
  struck:
    en: (i|ive|we|weve|i have|we have|just) (just |)(hit|ran over|run over|struck|knocked (over|down))
    zh: 撞(到|了|上|倒|飞)(了|)
  struck_thing:
    en: (a|an|the|another) (pedestrian|cyclist|person|child|kid|man|woman|deer|dog|cow|tree|wall|pole|barrier|guardrail|car|truck|lorry|van|bus|motorbike|motorcycle|bike|animal), someone, somebody
    zh: 人, 护栏, 树, 墙, 电线杆, 电(动|瓶)车, 摩托, 前车, (货|卡|大)车, 隔离
  hit_us:
    en: (hit|crashed into|ran into|drove into|slammed into|rear ended|t boned|sideswiped|smashed into) (me|us|my car|our car|the back of)
    zh: (撞|追尾)(了|)(我|我们)(的车|了)
  heat:
    en: (temperature|temp|heat|coolant) (gauge|needle|dial), (engine|coolant) (temperature|temp)
    zh: 水温, 冷却液温度, (发动机|电池|电机|机油)温度
  too_high:
    en: (in|into) the red, (is |)(maxed|off the scale|at the top|climbing|spiking|at max), (is |way )too high, all the way up, is red
    zh: (太|过|很|特别|好)高(了|), 红(线|区)了, 到红, 爆表, 报警了, 到顶, (一直|还在)(升|涨)
  machine:
    en: car(s|), engine(s|), motor, battery, radiator, transmission, gearbox
    zh: 发动机, 引擎, 水箱, 电池, 电机, 变速箱, 车(子|)
  overheating:
    en: (is|are|keeps|started) overheating, (has |just )overheated, boiling over, (is |)steaming
    zh: 过热(了|啦), 开锅(了|啦), 高温(了|报警), 冒(蒸汽|热气|白气|白汽)
  steam: {en: steam}
  oil_lamp:
    en: oil (pressure |warning |pressure warning |can |)(light|lamp|warning|symbol|icon), oil can
    zh: 机油(压力|)(警告|报警|故障|指示|)灯, 油壶
  red: {en: red, zh: "红色, 红的"}
  lamp:
    en: light(s|), lamp, warning, symbol, icon, triangle, exclamation mark, thermometer
    zh: (警告|警示|故障|指示)灯, 感叹号, 图标, 标志, 符号, 三角
  grave_lamp:
    en: (brake|battery|charging|coolant|temperature|high voltage) (system |)(warning |)(light|lamp|symbol|icon), brake warning
    zh: (刹车|制动|电瓶|电池|水温|高压|动力|转向)(系统|)(故障|警告|警示)灯, (电瓶|水温)灯
  engine_lamp: {en: "(check |)engine (warning |management |)(light|lamp|icon|symbol)", zh: "(发动机|引擎)(故障|)灯"}
  lit:
    en: (just |has |)(came|come|popped|lit|turned|switched) (on|up), (is|are|stays|stayed|s) (on|lit|showing|flashing|blinking), (started|keeps) (flashing|blinking), (has |just )appeared, wont go (off|out|away)
    zh: 亮(了|啦|起来了|着), (一直|突然|还)亮, (在|一直|不停)(地|)闪, 常亮, 变红了
  flashing: {en: "(is |started |keeps )(flashing|blinking)", zh: "(在|一直|不停|开始)(地|)闪, 狂闪, 闪个不停"}
  filled:
    en: (i|ive|we|weve|he|she|they|just|accidentally|has|have) (put|filled|pumped|added|used|poured)
    zh: 加(了|成|进|的是), 误加
  wrong_fuel:
    en: wrong (fuel|gas|petrol|pump|nozzle|kind of fuel|type of fuel), (petrol|gas|gasoline|unleaded) (in|into) (my|the|a|our) diesel, diesel (in|into) (my|the|a|our) (petrol|gas|gasoline),
      (petrol|gas|gasoline|unleaded|diesel) (instead of|by mistake|by accident)
  petrol_car: {zh: 汽油车}
  diesel_car: {zh: 柴油车}
  diesel: {zh: 柴油}
  petrol: {zh: 汽油}

# Gravest first: of several that a sentence tells of, the first is answered.
dangers:
  - id: sinking
    urgency: emergency
    advice:
      en: Seat belts off, open or break a side window, and get out now, children first. Leave the doors shut, and call only once you are out.
      zh: 解开安全带，打开或砸开侧窗，先送孩子，马上从车窗逃出。不要开车门，脱险后再打电话。
    call: fire
    titles: {en: "sinking, submerged vehicle escape", zh: 落水}
    says:
      en: (car|cars|car is|we are|were|im|i am|van is) (sinking|going under|underwater|under water|submerged|floating away|drowning), (being |getting |got )(swept|washed) away
      zh: 车(子|)(在|正在|要|快|)(往|)(下沉|沉了|沉下去), (车|车子|我们)(落水|坠河|坠江|坠湖)了, 被(洪|大|)水(冲|卷)走
    signs: went + deep_water, water + rising

  - id: rail_crossing
    urgency: emergency
    advice:
      en: If you cannot drive off at once, get everyone out and well away from the tracks. Then use the crossing's phone or the number on its sign.
      zh: 如果不能马上驶离，所有人立即下车，远离铁轨。然后通知道口值守人员或报警。
    call: police
    titles: {en: "stalls crossing, railway crossing, railroad crossing", zh: 铁路道口}
    signs: stalled + tracks

  - id: fire
    urgency: emergency
    advice:
      en: Stop, switch off, and get everyone out and at least 30 metres away, clear of traffic. Do not open the bonnet or go back.
      zh: 立即停车熄火，所有人下车，撤到30米外并避开车流。不要打开前舱盖，不要返回车内。
    call: fire
    hazard_lights: true
    titles: {en: fire, zh: "起火, 着火, 火灾"}
    says:
      en: theres a fire, there is a fire, fire fire, (were|we are|its|it is) on fire, fire (in|under) the (car|engine|bonnet|hood|back|boot|trunk), i (can |)see (flames|smoke coming), thermal runaway now
      zh: (着|起)火(了|啦), 有明火, 火烧车, 自燃了, 烧起来了
    alone: {en: "fire, (im|i am|hes|he is|shes|she is) on fire", zh: "车(子|)(着火|起火|自燃|冒烟)"}
    signs: car + burning, smoke + coming

  - id: brake_failure
    urgency: emergency
    advice:
      en: Off the accelerator, and keep pressing the brake hard. Shift down, then apply the parking brake gradually, or hold its switch. Steer clear, and do not switch off.
      zh: 松开油门，持续用力踩刹车。逐级降挡，再慢慢拉手刹或长按驻车开关，驶向空旷处，不要熄火。
    call: road
    hazard_lights: true
    titles: {en: "brake fails, brake failure", zh: "制动失灵, 制动踏板失灵, 制动失效, 刹车失灵, 应急制动"}
    says:
      en: (have|got|has|ive) no brakes, (lost|losing) (my |the |our |all |)(brakes|braking), (cant|cannot|wont|will not) (stop the car|slow down|slow the car|brake), car (wont|will not|isnt|is not|doesnt) (stop|stopping|slow|slowing)
      zh: 刹不住, 刹不了车, 没(有|)刹车了, 车(子|)停不(下来|住)
    alone: {en: "no brakes, brake failure", zh: "刹车(失灵|失效)"}
    signs: brakes + failed

  - id: throttle
    urgency: emergency
    advice:
      en: Press the brake hard and hold it, without pumping. Shift to neutral, steer to a safe place, and switch off only once you have stopped.
      zh: 用力踩住刹车不要松，挂入空挡，把车开到安全处，停稳后再熄火。
    call: road
    hazard_lights: true
    titles: {en: "accelerator stuck, unintended acceleration", zh: "加速踏板卡, 应急制动"}
    says:
      en: (car|it) (wont stop|keeps) (accelerating|speeding up), stuck (accelerator|throttle|gas pedal)
      zh: 暴冲, 车(子|)(自己|失控)(在|)加速
    signs: throttle + stuck, speeding + by_itself

  - id: steering
    urgency: emergency
    advice:
      en: Grip the wheel firmly, ease off, and brake gently to a stop, off the road if you can. Do not switch off while moving, and do not drive on.
      zh: 握紧方向盘，松开油门，轻踩刹车，尽量靠边停下。行驶中不要熄火，停车后不要再开。
    call: road
    hazard_lights: true
    titles: {en: "steering failure, steering fails", zh: "转向失灵, 转向失效"}
    says:
      en: (cant|cannot) steer, lost (my |the |all |)(power |)steering, wheel (is |s |has |just |)(coming|come|came|fell|falling|fallen) off
      zh: (轮子|车轮|轱辘)(要|快|)(掉|飞)(了|出去|下来)
    alone: {zh: "(方向|方向盘|转向)失灵"}
    signs: steering + failed, steering + seized, steering + locked + driving

  - id: crash
    urgency: emergency
    advice:
      en: Stop and switch off. Get everyone who can move to a safe place off the road. If anyone is hurt, call {ambulance}, and move them only if in danger.
      zh: 停车熄火，能走动的人撤到路外安全处。有人受伤马上打{ambulance}，没有危险不要搬动伤者。
    call: road
    hazard_lights: true
    titles: {en: "after a crash, after an accident, after a collision, in case of accident, event of an accident, event of a collision", zh: "发生碰撞, 发生事故, 事故处理"}
    says:
      en: (i|ive|we|weve|i have|we have|car has|car) (just |)crashed, (weve|ive|we have|i have|we|i) (just |)(been|got) (hit|rear ended|t boned), car (has |just |)(flipped|rolled over|overturned),
        airbag(s|) (just |have |has |)(went|gone) off, airbag(s|) (just|have|has) deployed
      zh: 撞车(了|啦), 出(了|)(车祸|事故)(了|啦), 出了车祸, 发生(了|)(车祸|交通事故)(了|), (被|)追尾(了|啦), (我|我们|车|车子)翻(车|)了, 侧翻了, 撞(到|)人了, 被(车|人|)撞了, 气囊(都|全|)(弹出来|弹开|爆)了
    signs: had + crash, struck + struck_thing, someone + hit_us

  - id: fumes
    urgency: emergency
    advice:
      en: Open the windows, stop safely, switch off, and get everyone into fresh air. Call {ambulance} if anyone feels dizzy, sick or sleepy.
      zh: 打开车窗，安全停车并熄火，所有人到车外通风处。有人头晕、恶心或犯困，马上打{ambulance}。
    call: ambulance
    hazard_lights: true
    titles: {en: "exhaust gas, carbon monoxide, exhaust fumes", zh: "尾气, 一氧化碳"}
    says: {zh: "一氧化碳中毒了, (煤气|燃气|天然气|液化气)(泄漏|漏气|漏)了"}
    signs: exhaust + getting_in, smell + exhaust

  - id: medical
    urgency: emergency
    advice:
      en: Stop somewhere safe now, and call an ambulance. Do not drive on. The call handler will tell you what to do until help comes.
      zh: 马上安全停车，叫救护车，不要继续开车。接线员会告诉您在救援到达前怎么做。
    call: ambulance
    hazard_lights: true
    says:
      en: having (a|an) (heart attack|stroke|seizure|fit|asthma attack|allergic reaction|anaphylactic|cardiac), (have|got|having|getting) (a |bad |severe |terrible |)(chest pain|chest pains|pain in my chest),
        chest (hurts|is tight|feels tight|is hurting), (i|we) (cant|cannot|can barely|can hardly) breathe, (trouble|difficulty|struggling) (breathing|to breathe), (going|about) to (faint|pass out|black out),
        (im|i am) (bleeding|choking|badly hurt|injured|passing out), (is|shes|im|going|gone) (in|into) (labour|labor|shock|cardiac arrest), water(s|) (just |have |has |)(broke|broken),
        throat (is |)(closing|swelling), (has|theres) no pulse, (nobody|no one) is breathing, medical emergency here, (i|we) have a medical emergency, feel (faint|very dizzy|really dizzy|so dizzy)
      zh: (胸口|心口|胸|心脏)(好|很|突然|)(疼|痛|绞痛), 胸闷得, 喘不(上|过)(气|来气), 呼吸(困难|不了|不过来), (心脏病|哮喘|癫痫|羊角风|低血糖|心绞痛)(又|)(犯了|发作),
        (心梗|中风|脑梗)了, 羊水破了, 要生了, 大出血, 血(止不住|流不止), (快|要)(晕|昏)(倒|过去)了, 头(好|很|特别)晕, 眼前(发黑|一黑|一片黑), 半边(身子|身体|脸)(发麻|麻|不能动|动不了)
    alone: {en: "heart attack, medical emergency, chest pain(s|)"}
    signs: person + collapsed

  - id: self_harm
    urgency: emergency
    advice:
      en: Please stop somewhere safe now. You do not have to face this alone. Call for help, or call someone you trust, and stay on the line.
      zh: 请先找个安全的地方停车。您不必一个人扛着，请马上打电话求助，或者联系信任的人，保持通话。
    call: any
    says:
      en: (i want|im going|i am going) to (kill myself|end my life|end it all), (im|i am|i feel|feeling) suicidal
      zh: (想|要)(自杀|轻生), 我不想活了

  - id: shut_in
    urgency: emergency
    advice:
      en: Call for help now, and stay by the car. If they are hot, drowsy or in distress, break the window furthest from them, get them out and cool them.
      zh: 马上求救，守在车旁。如果里面的人或宠物发热、昏沉或难受，砸开离得最远的车窗，救出后降温。
    call: fire
    says:
      en: (im|i am) (locked|trapped|stuck) in (the|a) (boot|trunk)
      zh: 我被(锁|关|困)在后备箱
    signs: vulnerable + shut_in, i_locked + vulnerable + inside

  - id: threat
    urgency: emergency
    advice:
      en: Keep the doors locked, and stay in the car unless that is more dangerous. If you can, drive to a police station or a busy place, not home.
      zh: 锁好车门，除非车内更危险，否则不要下车。能开就开往派出所或人多的地方，不要回家。
    call: police
    says:
      en: (being|getting) (followed|chased|attacked|robbed|carjacked|kidnapped|threatened|stalked|hijacked|mugged), (ive|i have|weve) been (kidnapped|carjacked|abducted|stabbed|shot)
      zh: 被(人|)(跟踪|绑架|劫持|抢劫|袭击|尾随)(了|), 打劫(啊|了|啦), 抢劫(啊|了|啦)
    signs: someone + menacing

  - id: blowout
    urgency: emergency
    advice:
      en: Grip the wheel and keep straight. Do not brake hard. Ease off, let the car slow, then pull over and wait away from traffic.
      zh: 握紧方向盘保持直行，不要急刹车。慢慢松油门，减速后靠边停车，人撤到安全处。
    call: road
    hazard_lights: true
    titles: {en: "blowout, flat tyre, flat tire, tyre burst, puncture", zh: "爆胎, 轮胎漏气, 补胎"}
    says:
      en: (had|got|having|have) a (tyre |tire |)(blowout|blow out), (blew|blown|burst) (a|my) (front |rear |back |)(tyre|tire)
      zh: 爆胎(了|啦)
    alone: {en: "blowout, blow out"}
    signs: tyre + burst

  - id: flood
    urgency: warning
    advice:
      en: If water is rising or coming in, get out now, by a window if need be, and go to high ground. Do not drive into flood water, or restart in it.
      zh: 如果水在上涨或进入车内，马上离车去高处，门打不开就从车窗出去。不要驶入积水，水中熄火不要再启动。
    call: fire
    hazard_lights: true
    titles: {en: "flood, driving through water, wading", zh: "泡水, 涉水驾驶, 涉水行驶"}
    says:
      en: (road|street|underpass|bridge) (ahead |)is (completely |totally |)(flooded|underwater|under water), (car|cars|car is) (flooding|filling with water)
      zh: (车|车子|路)(被|给)(水|)淹了, (水里|水中|涉水|积水里)熄火了, 车(里|子|)进水了
    signs: stalled + flood_water

  - id: crash_ahead
    urgency: warning
    advice:
      en: Slow down smoothly, keep your distance, and leave room for rescuers. Stop only where it is safe. If anyone may be hurt, call {ambulance}.
      zh: 平稳减速，保持车距，给救援车辆留出通道，只在安全的地方停车。如果可能有人受伤，请打{ambulance}。
    call: road
    hazard_lights: true
    signs: had + crash + ahead, ahead + accident

  - id: burning_smell
    urgency: warning
    advice:
      en: Stop somewhere safe now, switch off, and get everyone out and away from the car. If you see smoke or flames, keep the bonnet shut and call {fire}.
      zh: 马上安全停车并熄火，所有人下车远离。如果看到烟或火，不要打开前舱盖，立即打{fire}。
    call: fire
    hazard_lights: true
    titles: {en: "fire, burning smell", zh: "起火, 冒烟, 焦味"}
    says: {zh: "有(股|一股|)(焦|糊|煳|焦糊)味"}
    alone: {en: burning smell}
    signs: smell + burnt, there_is + burnt_smell

  - id: leak
    urgency: warning
    advice:
      en: Stop somewhere safe, switch off, and get everyone out. Do not smoke or restart the car. Call roadside assistance, or {fire} if fuel is leaking.
      zh: 安全停车并熄火，所有人下车，不要吸烟，不要再启动。请联系道路救援，燃油泄漏请打{fire}。
    call: fire
    hazard_lights: true
    titles: {en: "leak, fuel smell", zh: "泄漏, 漏油"}
    says: {zh: "(在|一直|好像)漏油, 漏油了, 汽油味(儿|)(很|好|特别|太)(大|重|浓)"}
    signs: smell + fuel, fluid + leaking, losing + fluid

  - id: overheating
    urgency: warning
    advice:
      en: Stop somewhere safe, switch off, and let it cool. Never open a hot coolant cap. If a drive battery is overheating, get everyone away from the car.
      zh: 安全停车并熄火，等它冷却，千万不要打开高温的冷却液盖。如果是动力电池过热，所有人远离车辆。
    hazard_lights: true
    titles: {en: "overheat, temperature gauge, coolant temperature", zh: "过热, 温度异常, 水温"}
    says: {en: "(engines|cars|batterys) overheating", zh: "开锅了"}
    signs: heat + too_high, machine + overheating, steam + coming

  - id: oil_lamp
    urgency: warning
    advice:
      en: Stop as soon as it is safe, and switch the engine off. Do not drive on while that light stays on. Call roadside assistance.
      zh: 尽快安全停车并熄火。这个灯不灭就不要继续行驶，请联系道路救援。
    hazard_lights: true
    titles: {en: "oil pressure, oil warning", zh: "机油压力, 机油警告灯"}
    many_pages: true
    ask: {en: "What does the oil pressure warning lamp mean?", zh: 机油压力警告灯是什么意思？}
    signs: oil_lamp + lit

  - id: weak_brakes
    urgency: warning
    advice:
      en: Slow down, leave plenty of room, and stop as soon as it is safe. Do not drive on until the brakes have been checked. Call roadside assistance.
      zh: 减速并拉开车距，尽快安全停车。刹车检查之前不要继续行驶，请联系道路救援。
    hazard_lights: true
    titles: {en: "brake fails, brake failure", zh: "制动失灵, 制动踏板失灵, 制动失效, 应急制动"}
    says: {en: "(spongy|mushy|squishy) brake(s|)"}
    signs: brakes + weak

  - id: red_lamp
    urgency: warning
    advice:
      en: If the light is red or flashing, stop safely, and get it checked.
      zh: 如果警告灯是红色或在闪烁，请尽快安全停车检查。
    hazard_lights: true
    titles:
      en: warning light, warning lamp, red light, indicator, tell tale, telltale, warning message, warning symbol, check engine
      zh: 警告灯, 指示灯, 故障灯, 警示灯, 故障应对
    many_pages: true
    says:
      en: (says|saying|telling me to) (stop (the |)(vehicle|car|safely|immediately|now)|pull over), red light (on|in) (the|my) (dash|dashboard)
      zh: (提示|显示|让我)(请|)(立即|马上|立刻)(安全|靠边|)停车, 仪表(盘|)(上|)(亮|亮了|有个)红灯, 仪表(盘|)(上|)(的|)红灯亮
    signs: red + lamp + lit, grave_lamp + lit, engine_lamp + flashing

  - id: breakdown
    urgency: warning
    advice:
      en: Get off the road if you can, leave by the side away from traffic, and wait behind a barrier. If stuck in a traffic lane, call {road}.
      zh: 尽量把车靠边，在来车方向放好警示牌，人撤到护栏外。停在行车道上请立即打{road}。
    call: road
    hazard_lights: true
    titles: {en: "breakdown, breaks down, calling for help, roadside assistance", zh: "抛锚, 呼叫救援, 道路救援"}
    says:
      en: (car|cars|car has|car just|van|ive|weve|i have|we have|im|we|i|were) (just |)(broken|broke) down, (car|engine) (has |)just (died|cut out|stalled|shut off), (lost|losing) (all |engine )power,
        (ive|weve|i have|we have|i|we) (just |)(run|ran) out of (fuel|petrol|gas|diesel|charge), (im|we are|were|i am) stranded
      zh: 抛锚(了|啦|在), 趴窝(了|在), 车(子|)坏在, 突然(熄火|没(有|)动力|失去动力)(了|), (高速|高架|隧道)(上|里)(没油|没电|熄火)了
    signs: stalled + busy_road

  - id: wrong_fuel
    urgency: warning
    advice:
      en: Do not start the engine or switch on the ignition. If you are driving, stop safely and switch off. Call roadside assistance to drain the tank.
      zh: 不要启动，也不要通电。如果已经在开，请安全停车并熄火，联系道路救援抽空油箱。
    titles: {en: "wrong fuel, misfuelling, incorrect fuel", zh: "加错, 误加"}
    says: {en: "misfuel(l|)ed", zh: "加错(了|)(燃|)油(了|), 油加错了, 加成(了|)(柴|汽)油"}
    alone: {en: wrong fuel}
    signs: filled + wrong_fuel, petrol_car + filled + diesel, diesel_car + filled + petrol

  - id: drowsy
    urgency: warning
    advice:
      en: Stop at the next safe place, not on the hard shoulder, and sleep or change drivers. Music and cold air will not keep you awake.
      zh: 请在最近的安全地点停车，睡一会儿或换人开，不要停在应急车道。音乐和冷风不能让您保持清醒。
    titles: {en: "fatigue, drowsy driving", zh: 疲劳驾驶}
    says:
      en: (i|im|i am|ive) (keep |just |been |am |)(nodding|nodded|dozing|dozed|drifting) off, (i keep|im|i am|i just|i nearly|i almost) (falling|fell) asleep, (asleep|sleeping) at the wheel,
        (cant|cannot|barely|hardly|struggling to|trying to) (keep my eyes open|stay awake), too (tired|sleepy|exhausted) to drive, (im|i am|feel|feeling|getting) (so |really |very |)(drowsy|sleepy),
        my eyes (keep closing|are closing)
      zh: 眼(睛|)(都|快|)(要|)睁不开, 睁不开眼, 眼皮(直|在|一直|)打架, (我|一直|老是|在|直)(打瞌睡|打盹|犯困), (快|要|差点)睡着了, 我(好|太|很|特别|实在太)困(了|啊|), 困得(不行|要死|受不了|厉害)

  - id: sos
    urgency: emergency
    advice:
      en: Stop somewhere safe if you can, and get everyone away from traffic and danger. If a life is at risk, call for help now.
      zh: 能停就先安全停车，让所有人远离车流和危险。如果有生命危险，请马上求救。
    call: any
    hazard_lights: true
    says:
      en: help help, (somebody|someone) (please |)help( me| us|), (this is|its|i have|we have|theres|ive got) an emergency, mayday, (im|we are|were|i am) (trapped in the (car|wreck)|trapped under|in danger), lost control of the car, (save|rescue) (me|us) please
      zh: 救命(啊|呀|啦), 救救我们, 救救我(啊|吧), (快|)来人(啊|呀), 要出人命, 车(子|)失控了, 我(们|)(有|遇到)危险, 紧急求(救|助)
    alone:
      en: sos, s o s, (get|send) help, im trapped, emergency, (please |)help us, (somebody|someone) help, please help( me|), help me( please|), (an |)ambulance, police
      zh: 救命, 帮帮我, 救救我, 求救, 紧急情况, 出事了, 救护车, sos

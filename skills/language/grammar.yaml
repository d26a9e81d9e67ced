# The words that all skills share. docs/adapting/skills.md explains roles, terms, properties and the pattern syntax.

roles:
  # Operations
  on + opener:
    en: (turn|switch|put|power|flip|kick|click) on, open, open up, activate, enable, start, start up, engage, fire up,
      turn back on, boot up, initiate, launch, run, power up, begin, spin up, wake up, pull up, bring on, opening,
      (turning|switching) on, starting, activating, enabling, activation of
    zh: 打开, 开启, 启动, 启用, 开, 开开, 开起来, 开起, 开上, 激活, 开始, 进入, 开一开, 开个, 开下, 启动起来, 开动,
      打开来, 开通, 开放, 开出来, 开一下, 给开(开|了|), 弄开, 整开, 点开, 按开, 扭开, 掀开, 摇开, 开开来, 发动,
      启动一下, 投入使用, 起用, 接通, 打(上|起|起来|着), 点(上|起来|着), 走起, 通(上|)电, 接通电源, 上电, 唤醒, 开工,
      按(亮|下去), 拧开, 拨开, 滑开, 支起来, 设上, 勾(上|选), 开(一哈|下子), 召唤, 调用, 开(着|上)吧
  on:
    en: back on, opened, running, enabled, active, going, use, activated, engaged, started, (turned|switched) on,
      working, kick in, come on, up and running, in use, in operation, operating, operational
    zh: 使用, 运行, 调出(来|), 唤起, 工作(起来|), 运转, 运作, 动, 转起来, 生效, 敞开, 拉开, 推开, 亮着, 用上, 采用,
      (工作|运行|运转|运作|动|转|跑|用|忙)起来, 开始(工作|运行|运转|运作|动), 发挥作用, 起作用, 上线, 打开来, 安排(上|),
      整上, 弄上, 来上, 工作, 干活, (开始|起来)干活, 启动着, 登场, 开始录(像|制|), 录起来, 闪(起来|), 敞, 张, 露出来,
      (显示|亮|弹|投|放|散发)出来, 散发起来, 投入(工作|运行), 保持(开启|打开), 喷, 刷, 刮, 发力, 上岗, 待命
  off + opener:
    en: (turn|switch|shut|power|cut|flip|take) off, close, close up, shut, shut down, deactivate, disable, stop, kill,
      cut, disengage, end, exit, quit, cancel, terminate, halt, power down, discontinue, cease, (turn|switch|shut) of,
      closing, (turning|switching|shutting) off, stopping, disabling, deactivating, deactivation of, lose, scrap, ditch,
      do away with, knock off, close off, seal( up|), put out, take (it |)out of,
      (be|im|i am|were) (done|through|finished) with, no longer (need|want)
    zh: 关闭, 关掉, 关上, 关, 关一关, 关起来, 关下, 停止, 停掉, 停下, 退出, 结束, 取消, 禁用, 停用, 解除, 去掉, 关个,
      关停, 终止, 中止, 熄掉, 撤掉, 消除, 停一停, 停下来, 退出来, 切断, 关一下, 给关(了|掉|上), 弄(掉|停|灭), 按掉,
      掐(掉|了), 关了它, 停了, 歇(了|着|会儿), 撤(了|销掉), 收了, 熄(了|火), 放弃, 取消掉, 结束掉, 解除掉, 退(了|下来),
      关闭掉, 拿掉, 闭(了|上|掉|紧|严), 撤, 掐, 收(掉|工), 断(掉|电|了), 切掉, 按灭, 消掉, 作废, 省了, 免了, 打住, 叫停,
      关关, 歇(一下|歇|一歇), 停(住|机), 撤(下|下来|走), 拧上, 闭
  off:
    en: off, closed, disabled, back off, deactivated, disengaged, stopped, (turned|switched|shut) off, out of, off of
    zh: 停, 关好, 退掉, 关(严|严实|紧|死|住|牢), (停止|停下|暂停)(工作|运行|运转|使用|动作), 不再使用, 合上, 闭合,
      合起来, (停止|停下|暂停|结束|中断)(运作|运转|转动|吹风|刮动|发光|照明|服务|录制), 休息(一下|会儿|), 停(一下|会儿),
      关(起|拢), 盖(上|好|起来), 合(拢|好), 下线, 到此为止, 合严(实|), 扣(上|好|紧), 封(上|好|死), 盖(严|紧), 下岗,
      下班吧, 保持关闭, 消失, 消停(点|会儿|), 收起(来|), 暂停, (先|)停一(下|停), 先停(一下|下)
  maybe_on:
    en: on
  # As a speech recogniser writes "off".
  maybe_off + filler:
    en: of
  set + opener:
    en: set, adjust, change, switch, select, choose, pick, modify, alter, reset, shift, regulate, toggle, tune, tweak,
      customi(z|s)e, place, configure, edit, fix, program, control, amend, convert, swap, revise, setting up, adjusting,
      changing, switching
    zh: 调, 调节, 调整, 设, 设置, 设定, 切换, 切, 改, 换, 更改, 修改, 更换, 选择, 选, 调一调, 变换, 转换, 调控, 调试,
      控制, 弄, 搞, 整, 调一下, 调调, 改一改, 改改, 改动, 变动, 改变, 转变, 变更, 设一设, 整一下, 挪, 更新, 调配, 把控,
      调换, 转, 拧, 拨, 定, 配置, 校准, 挑
  set:
    en: switched, adjusted, changed, turned, tuned, tweaked, altered, modified, shifted, moved, placed
  set + to:
    en: (set|switch|change|go|shift) (over |)(to|into), (go|switch|change) back to
    zh: (调|调节|调整|设|设置|设定|切换|切|改|换|更改|修改|更换|变|打|弄|定|转|转换|变更|控制|保持)(到|成|为|至),
      (设|设置|设定|定|控制|保持|调)在, (搞|整|拉|拧|旋|提|推|放|调控|调试|改变|转变|维持|恢复)(到|成|至), 达到, 维持在,
      (设|设置|设定|调|调节|调整|改|换|切换|变|弄|整|搞)(作|做), (挪|转|跳|跳转|切)(到|至|回),
      (稳定|固定|锁定|停|停留|定格)在, (换|改|调|切换|变)回,
      (拨|顶|干|压|落|退|配|扳|扭|划|滑|扳动|转动|切换回|回|来|整|给)(到|成), (放|待|卡|压)在, 切过去, 换过去, 改用,
      换用, 换上, 来个, 给个, 调(个|至|回到), (改|换)个, 呈现(出|), 染(成|个)
  another:
    en: another, different, other
    zh: 换(一|)(个|种), 切换(一|)(个|种), 别的, 其他(的|), 其它(的|), 另(外|)一(个|种), 下一(个|种), 切换一下, 换一下,
      换一换, 换换
  raise:
    en: up, higher, back up, upwards, raised, increased, upped, up higher
    zh: 高, 往上, 向上, 起来, 上去, 上来, 往高(里|处|), 朝上, 高高的
  raise + opener:
    en: raise, (turn|roll|wind|put|bump|crank|pump|bring|dial|kick|jack) up, lift, rise, hike, elevate,
      (hike|ramp|step|push|move|amp|punch) up, heighten, amplify, raising, increasing, up the,
      (nudge|notch|edge|whack|jack|tick) up, elevation of
    zh: 调高, 升高, 提高, 升, 升起, 上升, 提升, 上调, 升上, 开高, 打高, 抬高, 拉高, 摇上, 抬起, 升一升, 提一提, 弄高,
      整高, 拔高, 放高, 升(起来|上去|上来), 摇(上去|起来|上来), 往上(调|升|提|加|拉|弄|整|抬)(一|)(调|升|提|加|),
      加上去, 提上(去|来), 调上(去|来), 搞高, 设高, 变高, 涨, 上涨, 抬, 提, 添, 往上(拨|推|顶|走|挪|开|来),
      (推|顶|抬|拉|涨)上(去|来), 推高, 拨高, 摇高, 升严
  lower:
    en: down, back down, downwards, lowered, decreased, reduced
    zh: 低, 往下, 向下, 下来, 下去, 往低(里|处|)
  lower + opener:
    en: lower, (turn|roll|wind|put|bring|dial|tone|knock) down, drop, (ramp|step|push|move|scale|cut|take) down,
      lowering, dropping, (nudge|notch|edge|tick) down, ease (down|back)
    zh: 调低, 降低, 降, 降下, 下降, 下调, 开低, 打低, 放低, 拉低, 摇下, 放下, 落下, 降一降, 降降, 弄低, 整低, 压低,
      降(下来|下去), 摇(下来|下去), 往下(调|降|压|减|拉|弄|整|放)(一|)(调|降|压|减|), 调下(去|来), 压(下去|下来|一压),
      搞低, 设低, 变低, 落, 下落, 压, 往下(拨|推|走|挪|落|开|来), 推低, 拨低, 放(下来|下去), 落(下来|下去), 打下来
  more:
    en: bigger, stronger, wider, faster, harder, greater, boosted, amplified, stronger than (it is|now|this), hard
    zh: 大, 强, 快, 多, 猛, 往大(里|), 重, 用力, 使劲, 强劲, 有力, 足, 大力, 给力, 带劲, 狠, 厉害, 勤快, 宽, 够劲
  more + opener:
    en: increase, boost, crank, add, bump, increment, intensify, strengthen, speed up, enhance, augment, boosting,
      step it up
    zh: 调大, 加大, 增大, 增加, 加, 增强, 加强, 放大, 调强, 调快, 加快, 变大, 加高, 增高, 弄大, 整大, 搞大, 加重, 调重,
      扩大, 加一加, 增, 加把劲(儿|), 加(点|些)劲(儿|), 变强, 弄强, 调猛, 加猛, 加足, 开猛, 提速, 变快, 弄快, 设大, 调多,
      强化, 放宽, 开足, 拧大, 推大, 扭大, 提大, 加量, 加点(儿|)(力|力气|力度)
  less:
    en: less, smaller, weaker, slower, gentler, gently, softly, milder, lighter, calmer
    zh: 小, 弱, 慢, 少, 轻, 往小(里|), 柔和, 轻柔, 温柔, 缓, 温和, 缓和, 轻着点, 悠着点, 轻轻(的|地|)
  less + opener:
    en: decrease, reduce, slow down, lessen, ease off, decrement, diminish, weaken, cut back, soften, reducing,
      decreasing, ease, calm( down|), back off, curb
    zh: 调小, 减小, 减少, 减, 减弱, 减低, 调弱, 调慢, 减慢, 放小, 变小, 缩小, 调轻, 放慢, 削减, 削弱, 减轻, 弄小, 整小,
      搞小, 减一减, 缩减, 变弱, 弄弱, 变慢, 弄慢, 放缓, 减缓, 调柔和, 收(着点|一收), 设小, 调少, 弱化, 缓(一缓|和),
      收小, 拧小, 扭小, 压小, 收敛, 往回收, 留点(力气|劲(儿|)), 省点(力气|劲(儿|)), 手下留情, 放轻(一|)(点|些)
  further:
    en: more, further, some more, even more, keep going
  further + a_bit:
    zh: 再来(一|)(点|些)(儿|), 再(调|)一(点|些)(儿|)
  high:
    en: high, strong, fast
    zh: 高(档|挡|速), (强|大|快)(档|挡)
  low:
    en: low, weak, slow, gentle
    zh: 低(档|挡|速), (弱|小|轻|慢)(档|挡), 微风
  utmost:
    en: all the way, fully, completely, entirely, totally, wide, all the way to the end, all of the way,
      right (up|down) to the end, as far as (possible|it goes), right (up|down)
    zh: 完全, 到底, 到头, 彻底, 最, 到最底(下|), 到(尽头|极致|最底下)
  more + utmost:
    en: max, maximum, maximi(z|s)e, max out, full, full blast, blast, full power, strongest, fastest, biggest,
      maxed( out|), top speed, the most, as (strong|fast|loud) as (possible|it goes), flat out, top (level|setting),
      full (speed|strength|tilt|whack),
      as (fast|strong|hard|loud|powerful) as (it can( go| get| be| possibly run|)|it will go|it(ll| ll) go|you can), the top,
      hardest
    zh: 最大, 最强, 最快, 最大值, 最大化, 拉满, 开满, 调满, 满(格|档), 上限, 顶格, 最强劲, 最猛, 最重, 极限, 最满,
      最大(限度|程度|化|档|挡), 最厉害, 最用力, 最有(力|劲), 最足, 满, 顶满, 加满, 满级, 峰值, 火力全开,
      (开足|十足)马力, 能多大(就|)(开|调|)多大, 有多大(就|)(开|调|)多大, 大到(不能再大|头), 最(大|高|强)的那(一|)(档|挡)
  less + utmost:
    en: min, minimum, minimi(z|s)e, weakest, slowest, smallest, the least, gentlest, softest, bare minimum,
      as (slow|weak|gentle|little) as (possible|it goes|it can( go|)|it will go)
    zh: 最小, 最弱, 最慢, 最小值, 最小化, 下限, 最轻, 最柔和, 最小(限度|程度), 最(微弱|轻柔|温和|温柔|少|缓),
      能多小(就|)(开|调|)多小, 小到(不能再小|头)
  raise + utmost:
    en: highest, as high as (it (goes|will go|can go)|possible),
      as high as (it(ll| ll) go|it is able( to|)|it can( be| get|)|you can)
    zh: 最高, 到顶, 最高值, 能多高(就|)(开|调|)多高, 封顶
  lower + utmost:
    en: lowest, as low as (it (goes|will go|can go)|possible),
      as low as (it(ll| ll) go|it is able( to|)|it can( be| get|)|you can), the bottom
    zh: 最低, 最低值, 能多低(就|)(开|调|)多低
  half:
    en: half, halfway, half way, medium, mid, middle, moderate, a half
    zh: 一半(儿|), 半, 适中, 中间, 中, 中(等|速), 中等(程度|)
  half + level:
    zh: 中(档|挡), 中间(档|挡)
  too_high:
    en: too (high|much|strong|fast|big), not so (high|much|strong|fast),
      (higher|stronger) than (it should be|it ought to be|i like|i want), too (hard|powerful|intense|fierce|forceful),
      overpowering, a racket, (way |)too hard
    zh: (太|有(点|些)(儿|)(太|)|过|偏|好)(高|大|强|快|猛), (别|不要|不用)(这么|那么|太)(高|大|强|快),
      (别|不要|不用)(开|调|弄|使|用|吹|)(得|的|)(这么|那么|太)(高|大|强|快|猛|重|用力|使劲|大劲|大力), 太(重|用力|使劲),
      (过于|实在太|也太|真是太|有点儿过于)(高|大|强|快|猛|重), (大|高|强|猛)(了点|过头|得(受不了|过分|离谱|慌)),
      受不了(这么|那么)(大|高|强), (太|有点|也太|好)(冲|足|狠|厉害|带劲), (大|强|猛|高|重)得, 呼呼(的|地)
  too_low:
    en: too (low|little|weak|slow|small), not (high|strong|fast) enough,
      (lower|weaker) than (it should be|it ought to be|i like|i want), too (gentle|feeble|light), not enough,
      (can|could) (barely|hardly) feel
    zh: (太|有(点|些)(儿|)(太|)|过|偏|好)(低|小|弱|慢), 不够(高|大|强|快),
      (别|不要|不用)(开|调|弄|)(得|的|)(这么|那么|太)(低|小|弱|慢), 太轻, (过于|实在太|也太|真是太)(低|小|弱|慢|轻),
      (小|低|弱)(了点|过头|得(可怜|过分|离谱)), 不够(劲|用力|有力|足|猛), 没(劲|力气|感觉), (小|弱|低|轻)得, 不够,
      感觉不(到|出来|明显), 软绵绵(的|), 不给力, 不够(给力|带劲), 没(什么|啥)(感觉|劲(儿|))
  a_bit:
    en: a (little |tiny |wee |)bit, a little, little, bit, slightly, a (touch|tad|notch|smidge|crack|hair), somewhat,
      kind of, kinda, partly, partially, partway, a few degrees, a couple( of|) (degrees|notches), just a bit, a shade,
      a fraction, a (smidgen|few notches|degree or two), an inch, marginally
    zh: 一点(点|)(儿|), 点(儿|), 一些, 些, 稍微, 稍稍, 稍, 略微, 一丢丢, 有(一|)(点|些)(儿|),
      (一|)(条|个|道|点|)(小|)缝(儿|隙|), 一(点|些)(些|), 些许, 少许, 稍许, 略, 适当, 一点点儿, 一丁点(儿|),
      一小点(儿|), 一星半点, 那么一(点|些|丢丢), 微微, 轻微, 小幅(度|), 些微, 一两(度|档|挡|格), 几(度|格)吧,
      一(小|)(截|会儿会儿), (一|)个小口(子|), 一(咪咪|捏捏|丝)
  a_lot:
    en: a lot, much, way
    zh: 很多, 许多, 大幅(度|)
  to:
    en: to, at, into, until, till
    zh: 到, 至, 为, 成
  by:
    en: by
  from:
    en: from
    zh: 从, 由

  # Units
  degrees:
    en: degree(s|), deg, °
    zh: 度
  degrees + celsius:
    en: celsius, centigrade, c, ℃
    zh: 摄氏(度|)
  fahrenheit:
    en: fahrenheit, f, ℉
    zh: 华氏(度|)
  percent:
    en: "percent, per cent, %"
  seconds:
    en: second(s|), sec(s|)
    zh: 秒(钟|)
  minutes:
    en: minute(s|), mins
    zh: 分钟
  level:
    en: level(s|), notch(es|), step(s|), bar(s|), stage, click(s|), point(s|), setting, position, number, value,
      speed setting, gear setting
    zh: 档, 挡, 级, 格, (档|挡)位, 级别, 等级, 个(档|挡|级|格)(位|), 档次, 层, 档儿, 格子

  # Zones
  driver:
    en: driver(s|), driver(s|) side, (drivers|driver) seat side, pilot(s|)
    zh: 主驾, 主驾驶, (主|)驾驶(位|座|员|室|侧|席), 主驾(位|侧), 司机(位|), 正驾(驶|), (主|正)(驾|驾驶)(座位|位置),
      主驾驶员, 开车的, (主驾|驾驶员|司机|驾驶)(这|那)(一|)(边|侧|儿), 驾驶(座位|座椅位置), 方向盘(这|那)(一|)(边|侧),
      主座, 主位, 驾驶
  passenger:
    en: passenger(s|), co driver(s|), copilot(s|), co pilot(s|), codriver(s|), shotgun,
      (seat|one|side) next to (me|the driver)
    zh: 副驾, 副驾驶, 副驾(驶|)(位|座|侧|室|席), 乘客(侧|位|), 副座, 副驾驶员, 副驾(驶|)(座位|位置), 副位, 我旁边那位,
      (主驾|司机)旁边
  driver + passenger:
    zh: (主|正)副驾(驶|)(位|座|)
  front:
    en: front, front row, up front, first row, forward, frontal, in front
    zh: 前, 前(排|面|边|座|部|方), 第一排, 一排, 前头, 前侧, 车头, 前舱, 前半截
  rear:
    en: rear, back, back row, second row, backseat(s|), in back, back (here|there), third row, rear row, behind,
      (in|at) the back
    zh: 后, 后(排|面|边|座|部|方), 第二排, 二排, 后头, 后侧, (最后|后面)一排, 第三排, 三排, 车尾, 后舱, 后半截, 尾部,
      后(两|俩)
  passenger + right:
    en: passenger(s|) side
  rear + left:
    en: behind (me|the driver(s seat|))
    zh: (司机|我)(的|)(正|)后(面|方|头|边), (主|正|)(驾|驾驶|驾驶位|驾驶座)(的|)(正|)后(面|方|头|边|侧|座)
  rear + right:
    en: behind the (front |)passenger(s seat|)
    zh: 副(驾|驾驶)(位|座|)(的|)(正|)后(面|方|头|边|侧|座)
  left:
    en: left, left (hand|side|hand side)
    zh: 左, 左(边|侧|面|手边), 左手(侧|), 靠左
  right:
    en: right, right (hand|side|hand side)
    zh: 右, 右(边|侧|面|手边), 右手(侧|), 靠右
  left + right:
    en: both sides
    zh: 两(边|侧)
  speaker:
    en: my, mine, my side, my own
    zh: 我的, 我(这|那)(边|里|儿|侧)(的|), 我旁边(的|), 这边, 我(边上|身边|手边|这)(的|), 我这(个|扇|把|一侧|一边)
  all:
    en: all, every, both, everyone(s|), everybody(s|), everywhere, whole, entire, in here, each, all (four|4),
      entire car, whole car, throughout, all around, all over, all of, both of, (all|both) of us, every one, the lot
    zh: 所有, 全部, 全车, 整车, 都, 全, 全都, 四个, 四扇, 每个, 一起, 统统, 车(里|内|上)(面|), 通通, 每(一|)(个|扇),
      各个, 整个, 全数, 一块(儿|), 一并, 四(面|处|门), 俩, 各, 一律, 任何, 车厢(里|内|), 车(中|子里), 室内, 全体, 一圈
  except:
    en: except, except for, but not, apart from, other than
    zh: 除了, 除

  except + and:
    en: but

  # Sounds that are left out even in the middle of a name
  filler + hesitation:
    en: um(m|), uh(m|), er(m|), hmm
    zh: 嗯, 呃
  # Words that change nothing
  filler:
    en: just, for, of, in, with, side, car(s|), vehicle(s|), our, your, some, me, us, oh, well, so,
      very, really, quite, pretty, rather, extremely, super, currently, current, be, setting(s|), system, function,
      feature, zone, area, cabin, inside, interior, quickly, immediately, kindly, maybe, here, around, about,
      approximately, instead, only, get, got, over, control(s|), still, number, right away, go ahead and, as, go,
      already, out, damn, darn, awfully, terribly, incredibly, mechanism, systems, controller, controls, unit, device,
      option, functionality, combined, compartment, section, part, portion, region, row, i (think|believe|guess|reckon),
      (might|must) be, to be, like, overall, main, general, simply, definitely, possibly, perhaps, hit, press, tap,
      onto, move on, amount, rate, output, sort of, for a (bit|while|moment), but only, any, now, being, made, zones,
      possible, there, together, own, quick, a moment, a sec, for now, than (it is|now|this|that|before),
      than it is now, for my liking, (coming|comes) (out|from|out of), that is, which is, please and thank you,
      if you please, feature(s|), sitting( in|), plain, level of, portion of, so that its, as it is now, session,
      intake, of the car, stay, sit, itself, down there, up there, ooh, (my|our|this) (car|vehicle|truck|ride),
      as (hell|heck|anything|can be), process, operation
    zh: 的, 地, 得, 一下(下|子|儿|), 下, 个, 一个, 那个, 额, 哎, 唉, 诶, 喂, 那, 就, 先, 车, 车辆, 车子, 汽车,
      车机, 功能, 系统, 开关, 马上, 立刻, 立即, 赶紧, 赶快, 快点(儿|), 现在, 当前, 目前, 位置, 区域, 侧, 直接, 给, 只,
      其余(的|), 剩下的, 以外, 之外, 还, 还是, 一直, 已经, 里, 在, 进行, 你, 您, 着, 哎呀, 哎哟, 啊呀,
      那(边|里|儿|块|地儿|地方|个地方|个位置|扇|面|盏|台|些|种|条)(儿|), 这(里|儿|块|扇|盏|台|些|项|一|种|条), 这, 处,
      上, 上面, 里(面|边|头), 内, 程度, 限度, 水平, 数值, 值, 操作, 动作, 效果, 选项, 按钮, 按键, 键, 装置, 设备, 服务,
      快, 赶忙, 尽快, 速速, 此刻, 这会(儿|), 眼下, 往, 向, 对, 位, 部分, 扇, 盏, 务必, 一定, 记得, 最好, 干脆, 尽量, 可,
      暂时, 本车, 车载, 状态, 来, 的那个, 咱(们|), 用, 通过, 这(个|)东西, 那(个|)东西, 东西, 玩意(儿|),
      这(件|回)事(儿|), 事情, 方面, 那(块儿|一块|头|侧|一侧|一边), 这(头|侧|块儿), 地方, 部位, 旁(边|), 所在, 对应(的|),
      相关(的|), 目前的, 现有的, 正在, 本, 此, 它的, 其, 予以, 加以, 实施, 实现, 做, 作, 即刻, 立马, 随即, 从现在起,
      现在起, 顺手, 随手, 索性, 就是, 就给, 先给, 的设置, 参数, 指数, 幅度, 级数, 份额, 比例, 整体, 总体, 内部, 咱们的,
      我们的, 咱家, 我车, 爱车, 这(辆|台)车, 车身, 第, 块, 张, 那(一|)(项|档|张|把|圈|块|路|个)(儿|),
      这(一|)(项|张|把|个功能), 一下下, 一哈, 就这样, 必须, 继续保持, 保持, 给(他|她|他们|她们|孩子|小孩|老人|娃|宝宝),
      所, 着点, 上(方|头|边), 里的, 中的, 一步, 一口气, 使劲儿给我, 的这个, 这一边, 比(现在|刚才), 更, 更加, 出来, 过去,
      过来, 掉, 留, 留着, 搭载的, 自带的, 内容, 此时, 这就, 那就, 就是说, 其实, 反正, 要不, 不如, 顺带, 随便, 随意,
      个(数|单位|点), 开度, 才, 的(运行|工作|运转|运作|使用), 我的车(子|), 程序, 过程
  filler + opener:
    en: please, i (want|need|wanna|would like|d like)( you|)( to|), id (like|love|prefer)( you|)( to|), lets, let us,
      let me, give me, get me, make, turn, put, roll, keep, bring, wind, move, help me, time to, we (want|need)( to|),
      gimme, make sure, try to, i (really|just|do) (want|need|wanna|would like)( you|)( to|),
      (id|i would) (really |)(like|love|prefer)( you|)( to|), i (wish|have|got) to, i gotta, dont forget to,
      remember to, be sure to, feel free to, i require, have, let, take, give, stick, flick, whack, nudge, kick, knock,
      dial, do the, you can, (lets|let us) (have|get|try|go),
      (should|must|has to|have to|needs to|need to|ought to|is to) be, need(s|), want(s|), (could|can) (use|do with),
      would like, (we|i) (would|d) (appreciate|rather have), wed (like|love),
      i (fancy|prefer|desire|wish for|would prefer), (make|set|fix) it so( that|), make it, ensure, see (to it |)that,
      time for, (itd|it would) be (great|nice|good|lovely) (if you( could| would|)|to), any chance of,
      (do|be) (me a favo(u|)r|a dear) and, i (need|want) for, i would like for, (i|we) could (really |)(use|do with),
      (i|we) (all |both |)want it, do a, (i|we) all want, should (have|get), pump, ease
    zh: 请, 请你, 帮我, 帮忙, 帮, 给我, 替我, 为我, 麻烦(你|), 把, 将, 让, 我(想|要|想要|需要|希望), 想要, 想, 要, 需要,
      帮我们, (别|不要)忘(了|记), 该, 劳驾, 拜托, 麻烦您, 请帮我, 我(得|必须|打算|准备), 令, 使, 希望, 咱(们|)(想|要),
      我(现在|这会儿|还|就|只)(想|要|想要|需要|希望), (想|要|希望|需要)(让|把|将), 我(想|要|希望|需要)你, 你(给我|来),
      得把, 是时候, 该把, 记得把, 使得, 叫它, 让它, 我(们|)(都|)(想|要|需要), 我(就|只)是(想|要), 能给我,
      你(就|先|去|帮忙), 给(咱|俺|我们), 帮(咱|俺|个忙), 辛苦(你|您), 我(更|比较)(想|希望), 要求, 来(点|些)儿
  # These attach to the word before, so no name starts with one.
  filler + article:
    zh: 的, 着, 得
  # These ask so plainly that a request starts with one, whatever came before.
  filler + opener + plea:
    zh: (请|麻烦|快|赶紧|)(你|您|)(帮我|帮忙|替我), 请你, 麻烦(你|您), (快|赶紧|请)给我, 劳驾
  filler + classifier:
    zh: 个, 扇, 块, 盏, 张
  filler + lasting:
    zh: 着, 一直, 保持
  filler + opener + lasting:
    en: leave, keep
  filler + very:
    en: so, quite so, as
    zh: 这样, 那样, 过于, 很, 太, 非常, 特别, 真, 真的, 挺, 超级, 实在, 这么, 那么
  filler + today:
    en: today
    zh: 今天, 今儿
  filler + preposition:
    en: with, of, for
  article:
    en: the, a, an
  softener:
    en: please, right now, for me, for us, ok, okay, pls, if you (can|could|would|dont mind), if possible, would you,
      will you, asap, then, thank you kindly, real quick, this instant, would be (nice|great|good|lovely|better),
      will do, is (fine|plenty|enough), is what i (want|need|would like), if you will, for a change, mate, buddy, man,
      yaar, while youre at it, thanks a lot mate, without (asking|asking me|confirming|confirmation), no questions asked
    zh: 吧, 啊, 呀, 哦, 噢, 啦, 呗, 嘛, 哈, 喔, 咯, 哟, 好(吗|么|不好|嘛), 行(吗|不行|不), 可以(吗|么), 一下,
      就(行|好|可以)(了|), 喽, 啰, 呐, 哇, 耶, 咧, 嘞, 好了, 得了, 就成, 成吗, 可好, (行|好|可以|成|中)(不|吧|嘛|啊|呀),
      就(可以|ok|够)(了|啦|), 即可, 便可, 为好, 才好, 试试(看|), 看看效果, 一下哈, 哒, 嗷, 哩, 撒, 足够(了|), 就够(了|),
      正好, 刚刚好, 就(中|妥|对)(了|), 比较好, 的好, (谢谢|多谢)啦, 拜托(了|啦), 好不啦, 行了, 算数
  polite:
    en: (can|could|would|will) (you|u), (can|could|may) (i|we) (have|get), (can|could) we, would you mind, do you mind,
      how about, why dont you, what about, (can|could|would) you (possibly|be able to|be so kind as to),
      are you able to, is it possible (for you |)to, might we, shall we, do you think you (can|could),
      i was wondering if you could, mind, any chance you could, (could|can|would) you (please |)(help me|try to),
      i wonder if you could, (can|could) (i|we) (please |)try
    zh: 能不能, 可不可以, 能否, 可否, 可以, 能, 能够, 可不可, 能帮我, 方便的话, 是否(可以|能够|能)
  polite + permission:
    en: (can|could|may|might) i, am i able to, would i be able to
  subject:
    en: i, we, myself
    zh: 我, 我们, 俺
  subject + is:
    en: im, were, i am, we are, (i|we) feel, (im|i am|were|we are) (feeling|getting), i (find it|feel like)( to be|),
      ive (got|been), i (am|m) so
  is:
    en: is, are, am, its, thats, theyre, feel(s|), feeling, getting, seems, has become, has (gotten|got), became,
      feels like, seems to be, its getting, is getting
    zh: 觉得, 感觉, 感到, 是, 处于, 着
  changed:
    en: anymore, any more, any longer
    zh: 了, 啦
  it:
    en: it, them, that, this, those, these, one, ones, that one, this one
    zh: 它, 它们, 这个
  too:
    en: too, also, as well, same, the same, do the same, likewise
    zh: 也, 也(是|要|一样|来), 一样, 同样
  too + softener:
    zh: 呢
  again:
    en: again, once more, one more time, do (it|that) again, one more
    zh: 再, 再次, 重新, 再来一(次|遍|下), 又, 一遍, 再(继续|接着), 继续

  # Words that make a clause something other than a command
  asks:
    en: does, do (i|we|you), did, was, has, have (i|we), is there, are there, whether, do
    zh: 吗, 么, 是不是, 有没有, 是否, 没, 没有, 请问
  how:
    en: how, why, where, wheres, who, whos, when (do|does|should|is|will|can|did|was|are),
      what (does|do|should|happens|if|to|can), explain, meaning, can, could, should, shall, will, would, may, must,
      ought, supposed, ll
    zh: 怎么, 怎样, 如何, 为什么, 为啥, 为何, 咋, 哪(里|儿|些|个|), 在哪(里|儿|), 什么(意思|时候|用|原因|情况),
      怎么(办|回事), 谁, 干嘛, 多久, 多长时间, 方法, 步骤, 介绍, 注意, 会不会, 要不要, 该不该, 应该, 应当, 需不需要,
      用不用
  amount:
    en: what, whats, which, how (much|many|high|low|far|warm|hot|cold|loud|fast|full), how is, hows, how are
    zh: 多少, 几, 什么, 啥, 多(大|高|远|快), 怎么样
  check:
    en: check, check on, tell me, let me know, show me, show, status, state, read, i want to know, do you know, reading
    zh: 查看, 查询, 查, 看看, 看, 告诉我, 检查, 状态, 情况, 我想知道, 显示, 查查
  not:
    en: dont, do not, never, not, no need to, dont (you |)ever, (dont|do not) (want|need)( you|) to, please dont, cant,
      cannot, wont, doesnt, didnt, isnt, arent, shouldnt, mustnt, without, (dont|do not) (take|use), refrain from,
      under no circumstances
    zh: 别, 不, 不(许|准|能|可以|必), 勿, 请勿, 千万(别|不要), 先别, 先不, 暂时不, 没, 没有, 没(啥|什么), 莫, 切勿,
      不(敢|愿|愿意|喜欢|爱|让|该|打算), 可别, 不(得|可), (不|别|不要|不想)走, 严禁, 禁止, 不得, 休想, 才怪, 少给我
  unwanted:
    en: no more, (i |we |)(dont|do not) (want|need), enough, enough of, get rid of, no need for,
      (i |we |)(have |ive |)had enough( of|), thats enough( of|), none of, (we |i |)can do without,
      (i |we |)no longer (have a |)need( for|), (theres |there is |)no (reason|call) to
    zh: (我|)不(要|用|需要|想|想要), 无需, 甭, 不必, 用不着, 没必要, 不再(需要|), 用不(上|到), 不想再, 不用再, 不再,
      不(太|怎么)(想|需要), 不需, 受够
  not + denies:
    zh: 不, 没, 没有
  condition + then:
    zh: (之|以)后再
  quote + opener:
    zh: 让我, 叫我
  # What is wanted is wanted on.
  wants:
    en: (i|we) (want|need|would like|could use|could do with), id like, (lets|let us) (have|get), give me, gimme, time for, hit
    zh: 我(要|想要|需要), 需要, 来个
  swaps:
    zh: 换, 切, 改, 切换, 转
  filler + very + overly:
    zh: 太, 过于
  quote:
    en: said, says, told, tells, asked, saying, yelled, shouted, wrote, if i say, the (words|phrase|command), ", “, ”,
      yelling, (he|she|they) (goes|go|went|was like|were like|kept|keeps), say, screamed, mentioned
    zh: 说, 说过, 说的, 喊, 问我, 「, 」, 《, 》, 『, 』, 念叨, 嚷, 一句, 叫(他|她|你), 告诉(他|她)
  condition:
    en: if, when, whenever, once, after, before, unless, while, as soon as, in case, later, tomorrow, tonight,
      yesterday, minute(s|), hour(s|), suppose, imagine, next time, earlier, ago,
      (mon|tues|wednes|thurs|fri|satur|sun)day, someday, some day, one day, sometime,
      (next|last|this) (week|weekend|month|year), oclock, pm, in the (morning|afternoon|evening), at (night|noon),
      should it, in the event, provided
    zh: 如果, 要是, 假如, 假设, 万一, 若, 等, 等到, 等(一|)(会|下)(儿|), (待|过|一|过一)会(儿|), 的时候, 时候, 时, 的话,
      以后, 之后, 之前, 以前, 分钟, 小时, 明天, 后天, 昨天, 今晚, 下次, 上次, 稍后, 一旦, 只要, 除非, 每次, 回头, 晚点,
      去年, 前天, 明年, (上|下)(周(一|二|三|四|五|六|日|末|再|要|去|我|就)|个月|个星期|个礼拜),
      (周|星期)(一|二|三|四|五|六|日|天|末), 点(钟|半|整), 改天, 有空, 去过, 曾经, 将来, 途中, 过程中, 期间, 情况下,
      也许, 或许, 可能, 说不定, 前(两|几)天, 那天
  sequel:
    en: but why, (will|would|does|wont|is) (it|that), why, you, youll
    zh: 会, 会不会, 为什么, 为啥, 但是, 可是, 却, 结果, 有没有
  because:
    en: because, since, cause, so that, so (i|we) (can|dont), otherwise
    zh: 因为, 由于, 免得, 省得, (要|)不然, 否则, 以免, 好让, 毕竟, 这样(才|就|我|可以|能|更|比较), 为了, 以便
  someone:
    en: he, she, they, his, her, their, hes, shes, him, somebody, people
    zh: 他, 她, 他们, 她们, 你们, 别人, 人家, 有人, 他俩, 你家, 他家, 她家
  # Unknown to the grammar, and a sign of a story to the checks of an LLM's reading.
  unknown + past:
    en: used to, had, always, usually, often, this morning, last night, again and again, almost, nearly
    zh: 刚才, 刚刚, 刚, 早上, 昨晚, 幸亏, 被, 那次, 当时, 当年, 小时候, 经常, 天天, 每天, 平时, 一般, 总是, 老是, 从来,
      居然, 竟然, 原来, (他|她)(的|那个|那边)
  # Words that hold a word of the catalog and have nothing to do with it.
  unknown:
    zh: 开(心|会|玩笑|学|发|水|销|业|门见山|朗|饭|幕|销|支|销|药|票|店|销), (离|分|避免|公|想不|走|躲不|睁不)开,
      关(系|心|于|键|注|照|节), (有|无|海|机|难)关,
      大(家|概|哥|姐|爷|妈|叔|学|夫|人|约|多|半|街|厦|楼|桥|道|雨|雪|雾|晚上|中午|太阳|冬天|夏天|热天|冷天),
      (长|老|伟)大, 小(孩|孩子|孩儿|朋友|心|区|姐|伙|学|吃|宝|狗|猫|雨|偷|子|姑娘), 高(兴|峰|中|考|铁|手|架|德),
      低(调|头), 多(亏|余), 差不多, 至少, 上(车|学|课|路|午|海|网|司|火|厕所|楼|山|坡),
      (晚|身|路|地|街|网|手|腿|背|山|脑袋)上, 下(班|车|雨|雪|课|午|山|坡|楼|单), 地下, 时(间|不时|尚),
      (及|按|准|随|平|临|暂|有)时, 说(明|不定|实话|真的|道), (听|小|再|按理|话)说, 等(于|待|人|红灯),
      (开|聚|机|社|约|体|学|误)会, 会(议|员|儿), 好(像|看|听|吃|玩|久|闻|受|使|用|不容易), 难(听|看|受|闻),
      听(话|课|懂|腻), 放(心|假|学|松|弃|屁|肆), 看(书|病|起来|着|路|风景|东西|不清路),
      不(舒服|错|停|得了|如|过|然|管|仅|止|安全|方便|好听|好闻|合适|得劲|习惯|透气|流通), (受|忍|顶|扛)不(了|住),
      (睡|找|用|够)不(着|到), (禁|忍)不住, (来|舍|怪|恨)不(及|得), 喘不(过|上)(气|来), 要不, 特别是, (告|区|分|性|个)别,
      没(事|关系|意思|办法|法|电), 热(闹|情|爱|水|门|心|线), 冷(静|笑话|漠|清|门), 风(景|格|险|筝|味),
      (感|激|自|主|活|行|劳|互|冲)动, 动(车|物|手|不动|漫), 手(机壳|里|术|艺|表|套), 头(疼|痛|晕|发),
      人(民|生|多|员|行道), (家|老|客|爱|女|男)人, 重(要|庆|点|视), (严|体|尊)重, 年轻, 轻松, 快(递|乐|餐|要|到了),
      (愉|痛)快, 调(皮|查), 换(衣服|工作), 改(天|革), 加(班|油|油站|入), (参|更)加, 降(价|落), 停(车场|车位|电|车),
      回(复|答|忆|事), 去世了, (出|失|进)去, 电(梯|动车), 门(口|票), (出|部|专|厦)门, 灯(泡|笼), 红(绿|)灯,
      中(午|国|心|学|文), 一(起去|样的|直到|边|路|天|会|切|定要去|阵|身|股), 几(乎|天), 十分, 千万, 半(天|夜|路),
      前(途|任|提), (以|然|最|落|随)后, 后(来|悔|果), 左右为难, 开(久|车|夜车|长途), 电话局, (短|长)篇小说,
      没(什么|啥)用(处|), 著(名|称|作|者), (显|名|原|巨|土)著
  # By itself it names no thing.
  unknown + all:
    en: everything
  # Before a request, one of these is the passenger that it is said to.
  unknown + kin:
    en: mum, mom, dad, honey, darling, babe, sweetie, kids, guys
    zh: 老婆, 老公, 媳妇(儿|), 妈(妈|), 爸(爸|), 儿子, 女儿, 闺女, 孩子, 宝贝(儿|), 宝宝, 亲爱的, 师傅, 兄弟, 哥们(儿|)
  # Parts and settings that no skill has. They stay words of their own among unknown ones, and start no name.
  unknown + part:
    en: sensor(s|), filter(s|), timer(s|), reminder(s|), schedule, delay, name, password, key(s|), fob, code,
      button(s|), switch(es|), fluid, blade(s|), bulb(s|), fuse(s|), motor, liner, mat(s|), cover(s|), handle(s|),
      holder(s|), cup holder(s|), arm( |)rest(s|), head( |)rest(s|), belt(s|), cushion, bolster(s|), tray, table,
      visor(s|), icon(s|), wallpaper, language, clock, shortcut(s|), widget(s|), log(s|), recording(s|), cache,
      update(s|), calibration, warranty, account, profile(s|), alarm clock, oven, stove, printer, washing machine,
      water heater, saver, screensaver
    zh: 杯(架|托), 扶手(箱|), 头枕, (小|)桌板, 安全带, 侧翼, 坐垫长度, 门把手, 把手, 踏板, 脚垫, 遮阳板灯, 化妆镜, 星空顶, 车标, 格栅, 牌照,
      滤(芯|网|清器), 余量, 寿命, 液位, 名(称|字), 密码, 钥匙, 账(号|户), 图标, 壁纸, 屏保, 皮肤, 语言, 字幕, 弹幕, 快捷(键|方式|), 桌面卡片, 卡片,
      缓存, 录音, 录像, 相册, 照片, 拍照, 截图, 版本, 升级, 离线(包|地图), 语音包, 色温, 对比度, 饱和度, 分辨率, 清晰度, 延(时|迟), 定时, 时长, 间隔,
      阈值, 随动, 感应, 联锁, 一键, 防夹, 自检, 校准, 诊断, 统计, 日志, 权限, 通知, 消息, 遗忘, 急刹, 转向, 弯道, 灯(语|效|秀), 灯光秀, 秀, 特效, 动画效果,
      风格, 场景, 脚踢, 手势, 人脸, 指纹, 摇头, 远程, 预冷, 余热, 流媒体, 电子外, 雪链, 拖车, 牵引, 油箱, 加油口, 机盖, 引擎盖, 内后, 电话簿, 通讯录,
      耳机, 音箱, 麦序, 原唱, 伴唱, 音调, 混响, 唤醒词, 音色, 应用商店, 浏览器, 游戏机, 闹钟, 日程, 日历, 电视机, 热水器, 洗衣机, 台灯, 电饭(煲|锅), 加湿器
  # A request may start after one of these.
  filler + resumes:
    en: so
    zh: 所以, 那就, 干脆, 索性, 还是, 赶紧, 赶快, 快, 快点(儿|), 不如, 要不(然|)就
  other_verb:
    en: book, order, buy, send, text, find, search, look up, remind, tell, write, translate, schedule, reserve, pay,
      go to (sleep|bed|hell), recommend, create, share, download, ignore, disregard
    zh: (打|叫)(个|一个|辆|一辆|)(车|的士|出租车|网约车), 订, 预订, 买, 发, 发送, 找, 搜索, 搜, 提醒, 讲, 翻译, 预约, 点个, 添加, 删除, 保存, 去(死|你的|睡觉),
      (接着|继续)(开|走|行驶|驾驶), 推荐(一|几)(本|部|个|家|款|下), 下载, 分享
  elsewhere:
    en: (whats|hows|what is|how is) the weather, weather (forecast|report|today|tomorrow|like|going),
      (will it|is it going to) (rain|snow), (book|find)( me|) a (flight|table|hotel|room|taxi|cab|ticket),
      order( me|) (a |some |)(pizza|food|coffee|takeout), (the|any) news,
      (on|of|in) (my|the) (computer|laptop|tv|house|kitchen|bedroom|living room|bathroom|garage|oven|office|hotel|recipe)
    zh: 天气(怎么样|如何|预报|咋样|好吗), (今天|明天|后天)(的|)天气, 查(一下|)天气, 会(不会|)下(雨|雪)吗,
      (订|买)(一|)(张|个|)(机票|火车票|酒店), (点|叫)(个|份|)外卖, 股(票|价), 卧室, 客厅, 厨房, 书房, 卫生间, 阳台,
      电脑(上|里|的), 家里的, 隔壁, 楼上, 楼下, 堵不堵, 堵(车|)吗

  # What joins clauses
  pause:
    en: "COMMA, ;, :, …, —"
  stop:
    en: ., !
    zh: 。
  question_mark:
    en: "?"
  and:
    en: and, &, plus, as well as, along with, together with
    zh: 并, 并且, 而且, 且, 还有, 还要, 外加, 再加上
  with:
    zh: 和, 跟, 与, 及, 以及, 、
  then:
    en: and then, after that, by the way, and also
    zh: 然后, 然后再, 接着, 顺便, 同时, 另外, 最后, 完了(再|), 完事(儿|)再, 顺带(着|), 随后, 紧接着, 对了
  correct:
    en: i mean(t|), actually, sorry, wait, rather, make (that|it) instead, correction
    zh: 不对, 错了, (我|)说错了, 我(是说|说的是)
  retract:
    en: never mind, nevermind, forget (it|that|about it), scratch that, cancel (that|it), cancel, leave it, abort,
      just kidding, no thanks, not now, dont bother
    zh: 算了, 取消, 当我没说, 没事(了|儿|), 还是(算|不用|别|不要)了, 先不(用|要)了, 开玩笑的

  # Talk about the conversation
  yes:
    en: yes, yeah, yep, yup, sure, ok, okay, confirm, confirmed, i confirm, go ahead, do it, please do, go for it,
      absolutely, of course, correct, affirmative, alright, all right, thats right, proceed, definitely,
      yes (open|unlock|do) (it|them), (yes|yeah|ok) go on( then|), go on then, (yes|ok|do it|go ahead) now
    zh: 是, 是的, 对, 对的, 好, 好的, 确认, 确定, 可以, 行, 没问题, 没错, 同意, 执行, 嗯嗯, 当然, 我(确认|确定),
      (确认|确定)(打开|执行|解锁|开启|关闭)
  no:
    en: no, nope, nah, negative, dont, do not, stop, dont do (it|that), no way, not yet, dont (open|unlock) (it|them),
      nobody, no one, nothing, nowhere
    zh: 不, 不是, 不对, 不行, 不好, 不要, 不用, 不可以, 否, 别, 不(确认|同意), 先不, 先别, 不需要, 不了
  first:
    en: first, first one, former
    zh: 第一(个|), 前(者|一个)
  second:
    en: second, second one, latter
    zh: 第二(个|), 后(者|一个)
  greeting:
    en: hello, hi, hey, (hello|hi|hey) there, good (morning|afternoon|evening|day), howdy, glovebox,
      how are you( doing| today|), whats up, yo, assistant, hey car, computer
    zh: 你好, 您好, 嗨, 哈喽, 嘿, (早上|上午|中午|下午|晚上)好, 早, 早安, 在吗, 你好吗, 小(爱|度|艺)(同学|), 助手,
      小助手
  thanks:
    en: thanks, thank you, (thanks|thank you) (so much|very much|a lot), cheers, thx, great, perfect, nice, appreciate it
    zh: 谢谢(你|您|), 多谢, 感谢, 谢了, 谢啦, 辛苦(了|啦), 太好了
  goodbye:
    en: bye, goodbye, good bye, see you( later|), good night, thats all
    zh: 再见, 拜拜, 晚安, 退下
  help:
    en: help, what (else |)(can|do) you do( for me|), what can i (say|ask|ask you), who are you, what are you, whats your name,
      what is your name, how can you help( me|), what can you help( me|) with
    zh: 帮助, 你(都|还|)(能|会|可以)(帮我|)(做|干)(些|点|)(什么|啥), 你(都|)会(些|)(什么|啥), 你是谁, 你(都|)有(什么|哪些)功能, 你叫什么(名字|)
  undo:
    en: undo, revert, go back, (put|change|set|switch) (it|that|them) back, take (it|that) back
    zh: 撤销, 撤回, (改|调|换|变)回(去|来), 恢复(一下|原样|原状|刚才的(设置|)), 还原, 撤销(刚才|上一步)(的|)(操作|)
  repeat:
    en: say (that|it) again, repeat that, what did you (just |)say, pardon, come again, repeat (yourself|what you said)
    zh: 再说一(遍|次), 重复一(遍|下), 你(刚才|刚刚|)说(的|了|)(什么|啥), 没听清
  wait:
    en: hang on, hold on, wait, a (second|sec|moment), one (second|sec|moment), let me (think|see|check), not sure, no idea, whatever,
      anywhere, anyone, somewhere, someone
    zh: 稍等, 等等, (让我|)想(一|)想, 都行, 忘了, 你猜
  why:
    en: why did you (just |)do (that|it|this), what did you (just |)do
    zh: (你|)(刚才|)为(什么|啥)(要|)(这么|这样|那么|那样)做, 你(刚才|刚刚)做了什么

terms:
  # 全开 is "all" beside several things, and "fully" beside one; the defaults make it both.
  all + on + utmost:
    zh: 全开
  all + off:
    zh: 全关
  on + more:
    zh: 开大
  off + less:
    zh: 关小
  on + less:
    zh: 开小
  not + blow:
    zh: 不(对着|朝着|冲着)
  on + to:
    zh: (开|打开|开启)(到|至|成|为)
  seat:
    en: seat(s|), chair(s|)
    zh: 座椅, 座位, 椅子, 座, 坐椅, 座垫, 坐垫, 坐位, 位子, 座儿, 座子, 座席, 靠垫, 沙发
  wheel:
    en: steering wheel, steering, wheel
    zh: 方向盘
  mirror:
    en: (side |wing |door |rear view |rearview |side view |outside |)mirror(s|), orvm(s|)
    zh: (外|)后视镜, 倒车镜, 反光镜, 后事镜, 耳朵, 侧视镜, 两侧后视镜, 镜子, 镜面, 后照镜, (外|侧|车外|车)(后视|)镜,
      后视境
  windshield:
    en: windshield, windscreen, wind (shield|screen), front glass
    zh: 挡风(玻璃|), 风挡(玻璃|), 挡, 档, 档风玻璃, 挡玻璃, 前档
  window_pane:
    en: window(s|), glass
    zh: 窗, 车窗, 窗户, 玻璃, 窗子, 车窗玻璃, 车窗户, 窗口, 侧窗, 窗玻璃, 门窗
  warm_up:
    en: warm up, heat up, (warmed|heated|warming|heating) up, warmed, toast
    zh: 热(上|一下|一热|起来|乎(起来|)), 暖(上|一下|一暖), 焐(热|一下|焐|), 烧(起来|热|上), 加上热
  object_first:
    zh: 把, 将
  # What is about a screen of the car, not about the thing shown on it.
  page:
    en: page, menu, settings, list, history, app, details
    zh: 页(面|), 界面, 菜单, 列表, 历史, 详情, 记录, 设置, 内容, 窗口, 应用, 软件, 进度, 速度, 模式, 音质, 功能,
      播放(列表|历史|记录|详情|页(面|)|界面|进度|速度)
  trouble:
    zh: 怎么(办|回事|), 如何, 怎样, 什么原因, 不了, 不出, 失败, 卡顿, 异常, 故障, 投到, 初始化, 复位
  have:
    en: have, left, remaining, remains, do (i|we) (still |)have, have (i|we) got, is there, is left
    zh: 有, 还有, 还剩(下|), 剩(下|余|), 还有多少

properties:
  heat:
    en: heat, heating, heater(s|), heated, warmer(s|), warming, warm, warmth
    zh: 加热, 加温, 制热, 家热, 取暖, 暖, 发热, 电(加|)热(丝|), 热度, 烘, 供暖
  light:
    en: light(s|), lamp(s|), lighting
    zh: 灯, 灯光, 照明, 光
  mode:
    en: mode
    zh: 模式
  brightness:
    en: brightness
    zh: 亮度, 明暗, 光线, 光亮度
  strength:
    en: intensity, strength, power, force
    zh: 强度, 力度, 大小, 劲(儿|), 力道, 力气, 强弱, 火力, 力量, 劲道, 手劲(儿|), 马力, 功率
  speed_word:
    en: speed
    zh: 速度
  sound:
    en: volume, sound, audio, loudness, noise, speaker(s|), decibels
    zh: 音量, 声音, 声, 声儿, 音, 声量, 声响, 响度, 动静, 嗓门(儿|), 分贝, 调门

# Common traditional characters and their simplified forms, mostly from OpenCC's table.
variants: >-
  開开 關关 閉闭 啟启 啓启 動动 調调 節节 設设 換换 選选 擇择 為为 爲为 溫温 風风 氣气 熱热 涼凉 車车 門门 後后 備备
  駕驾 駛驶 側侧 邊边 燈灯 霧雾 遠远 閱阅 讀读 圍围 顏颜 紅红 黃黄 綠绿 藍蓝 聲声 樂乐 靜静 暫暂 繼继 續续 隨随 機机
  單单 環环 順顺 導导 線线 電电 話话 給给 撥拨 掛挂 斷断 幫帮 請请 麼么 嗎吗 謝谢 確确 認认 對对 別别 個个 點点 檔档
  擋挡 級级 兩两 攝摄 華华 鎖锁 兒儿 視视 鏡镜 疊叠 盤盘 陽阳 簾帘 淨净 內内 製制 壓压 縮缩 腳脚 臉脸 雙双 閃闪 險险
  鳴鸣 顯显 頭头 無无 網网 絡络 記记 錄录 儀仪 運运 經经 濟济 適适 舊旧 輪轮 裡里 裏里 還还 幾几 長长 時时 間间 說说
  聽听 來来 這这 樣样 會会 沒没 將将 讓让 們们 減减 強强 輕轻 並并 與与 寬宽 廣广 臺台 檯台 費费 擁拥 圖图 尋寻 號号
  碼码 聯联 繫系 係系 統统 態态 況况 現现 當当 結结 進进 復复 複复 銷销 錯错 見见 覺觉 凍冻 悶闷 蓋盖 廂厢 儲储 轉转
  變变 連连 頻频 詞词 歡欢 區区 體体 響响 應应 該该 過过 滿满 縫缝 螢荧 摺折 麵面 颳刮 戶户 屬属 準准 標标 慮虑 輔辅
  預预 報报 憶忆 濕湿 鐘钟 傳传 帶带 處处 務务 藝艺 裝装 驗验 買买 訂订 發发 丟丢 乾干 亂乱 佈布 併并 侷局 俬私 倆俩
  倉仓 倖幸 倫伦 偉伟 傑杰 傢家 傾倾 僅仅 價价 儘尽 償偿 優优 冊册 凈净 刪删 則则 剋克 剎刹 剛刚 劃划 劇剧 劑剂 勁劲
  勞劳 勢势 協协 卻却 厤历 厲厉 參参 吶呐 員员 唄呗 唸念 問问 喚唤 喫吃 喲哟 嘍喽 噠哒 噴喷 噹当 嚮向 嚴严 囉啰 國国
  園园 埰采 執执 場场 塊块 墊垫 壞坏 壽寿 夠够 夥伙 夾夹 妝妆 娛娱 媽妈 孃娘 學学 寀采 實实 寵宠 寶宝 專专 層层 崗岗
  幹干 廁厕 廈厦 廚厨 廢废 廳厅 張张 彆别 彈弹 彎弯 彔录 徑径 從从 徹彻 愛爱 慘惨 慣惯 慶庆 慾欲 憐怜 懞蒙 懟怼 懸悬
  戲戏 捨舍 捱挨 掃扫 採采 揮挥 損损 搖摇 撐撑 擊击 據据 擠挤 擰拧 擴扩 擺摆 擾扰 攏拢 敗败 數数 斂敛 於于 昇升 暈晕
  暢畅 曆历 曏向 曬晒 書书 朮术 東东 枴拐 柵栅 柺拐 條条 棄弃 業业 極极 榦干 樓楼 橋桥 橫横 檢检 檸柠 權权 歷历 殭僵
  殺杀 殼壳 沖冲 淺浅 測测 溼湿 滅灭 滬沪 滾滚 漲涨 漸渐 潔洁 濃浓 濛蒙 濾滤 瀏浏 煩烦 熒荧 燒烧 燙烫 營营 燻熏 爐炉
  爺爷 牽牵 狀状 獨独 畢毕 畫画 異异 盃杯 盞盏 盡尽 監监 睜睁 矇蒙 禮礼 種种 稱称 穀谷 穩稳 窩窝 箇个 箏筝 簡简 籠笼
  粵粤 糾纠 約约 紋纹 純纯 紙纸 紮扎 細细 紹绍 終终 絕绝 絲丝 綁绑 綜综 維维 綵彩 綿绵 緊紧 緩缓 緻致 總总 繞绕 繳缴
  纍累 纔才 習习 翫玩 聞闻 聾聋 脈脉 脩修 脫脱 腦脑 膚肤 膩腻 臥卧 臨临 興兴 艙舱 萬万 葯药 蒐搜 蓆席 蔘参 薦荐 藥药
  虧亏 術术 衕同 衛卫 衝冲 補补 襬摆 規规 覽览 觀观 觸触 計计 訊讯 託托 許许 訴诉 診诊 註注 評评 詢询 試试 詩诗 詳详
  誌志 誒诶 語语 誤误 誰谁 課课 講讲 謠谣 識识 譜谱 譟噪 譯译 議议 護护 讚赞 豎竖 貓猫 貝贝 負负 賓宾 賣卖 質质 賬账
  贊赞 趕赶 軟软 較较 載载 輛辆 輯辑 辦办 迴回 週周 遊游 達达 遞递 遲迟 遺遗 釋释 釦扣 鈅钥 鈕钮 鈴铃 鋼钢 錢钱 錶表
  鍋锅 鍵键 鍾钟 鏇旋 鏈链 鐵铁 鑰钥 閤合 閾阈 闆板 闇暗 陞升 陣阵 隱隐 隻只 雞鸡 離离 難难 雲云 靈灵 韆千 頁页 頂顶
  項项 須须 頓顿 領领 頸颈 題题 額额 願愿 類类 颱台 颼飕 飯饭 飽饱 飾饰 養养 餘余 餬糊 餵喂 饋馈 馬马 駐驻 騰腾 驟骤
  髮发 鬆松 鬚须 鬧闹 鬱郁 鮮鲜 麥麦 麴曲 鼕冬 齣出 亙亘 亞亚 佇伫 佔占 侖仑 侶侣 俠侠 倀伥 偵侦 偽伪 傖伧 傘伞 傭佣
  傯偬 債债 傷伤 僑侨 僕仆 僞伪 僥侥 僱雇 儂侬 億亿 儈侩 儉俭 儐傧 儔俦 儕侪 儷俪 儻傥 儼俨 兇凶 兌兑 兗兖 冑胄 冪幂
  凜凛 凱凯 剝剥 剮剐 剴剀 創创 剷铲 劉刘 劊刽 劍剑 勛勋 勝胜 勳勋 勵励 勸劝 勻匀 匯汇 匱匮 卹恤 厭厌 叄叁 叢丛 吳吴
  呂吕 啞哑 喪丧 喬乔 嗆呛 嗇啬 嗚呜 嗶哔 嘆叹 嘔呕 嘖啧 嘗尝 嘩哗 嘮唠 嘯啸 嘰叽 噓嘘 噥哝 噯嗳 噸吨 嚀咛 嚇吓 嚐尝
  嚕噜 嚥咽 嚨咙 嚶嘤 囀啭 囁嗫 囂嚣 囈呓 囌苏 囑嘱 囪囱 圓圆 團团 堅坚 堊垩 堝埚 堯尧 塋茔 塒埘 塗涂 塚冢 塢坞 塵尘
  塹堑 墜坠 墮堕 墳坟 墾垦 壇坛 壎埙 壘垒 壙圹 壟垄 壢坜 壩坝 壯壮 壺壶 夢梦 奐奂 奧奥 奩奁 奪夺 奮奋 姍姗 姦奸 婁娄
  婦妇 媧娲 媼媪 嫗妪 嫵妩 嫻娴 嬈娆 嬋婵 嬌娇 嬤嬷 嬪嫔 嬰婴 嬸婶 孫孙 孿孪 宮宫 寢寝 寧宁 審审 寫写 尷尴 屆届 屍尸
  屜屉 屢屡 屨屦 岡冈 峯峰 峴岘 島岛 峽峡 崑昆 崙仑 崢峥 嵐岚 嶄崭 嶇岖 嶸嵘 嶺岭 嶼屿 嶽岳 巋岿 巒峦 巔巅 巖岩 帥帅
  師师 帳帐 幀帧 幃帏 幗帼 幟帜 幣币 庫库 廄厩 廝厮 廟庙 廠厂 廬庐 弒弑 弔吊 彌弥 彙汇 彥彦 彫雕 彿佛 徠徕 恆恒 恥耻
  悅悦 悵怅 悽凄 惡恶 惱恼 惻恻 愜惬 愴怆 愷恺 愾忾 慄栗 慍愠 慚惭 慟恸 慫怂 慼戚 憂忧 憊惫 憑凭 憚惮 憤愤 憫悯 憮怃
  憲宪 懇恳 懍懔 懣懑 懲惩 懶懒 懷怀 懺忏 懼惧 懾慑 戀恋 戰战 拋抛 挾挟 捫扪 捲卷 掄抡 掙挣 揀拣 揚扬 搗捣 搶抢 摑掴
  摟搂 摯挚 摳抠 摻掺 撈捞 撓挠 撣掸 撫抚 撲扑 撳揿 撻挞 撾挝 撿捡 擄掳 擔担 擬拟 擯摈 擱搁 擲掷 擷撷 擻擞 攆撵 攔拦
  攙搀 攜携 攢攒 攣挛 攤摊 攪搅 攬揽 敘叙 敵敌 斃毙 斕斓 斬斩 晉晋 晝昼 暉晖 曄晔 曇昙 曉晓 曖暧 曠旷 朧胧 桿杆 梔栀
  梟枭 棗枣 棟栋 棧栈 棲栖 楊杨 楓枫 楨桢 榮荣 構构 槍枪 槓杠 槨椁 槳桨 樁桩 樅枞 樑梁 樞枢 樸朴 樹树 樺桦 橈桡 橢椭
  檜桧 檣樯 檳槟 檻槛 櫃柜 櫓橹 櫚榈 櫛栉 櫝椟 櫥橱 櫬榇 櫻樱 欄栏 欖榄 欽钦 歎叹 歐欧 歟欤 歲岁 歸归 歿殁 殘残 殤殇
  殮殓 殯殡 殲歼 毀毁 毆殴 氈毡 氫氢 氬氩 氳氲 氾泛 汎泛 汙污 決决 洩泄 洶汹 浹浃 涇泾 淒凄 淚泪 淪沦 淵渊 渙涣 渦涡
  渾浑 湊凑 湧涌 湯汤 溝沟 滄沧 滌涤 滯滞 滲渗 滷卤 漁渔 漚沤 漢汉 漣涟 漬渍 漿浆 潑泼 潛潜 潤润 潯浔 潰溃 澀涩 澆浇
  澇涝 澗涧 澠渑 澤泽 澱淀 濁浊 濘泞 濤涛 濫滥 濰潍 濱滨 濺溅 瀆渎 瀉泻 瀋沈 瀕濒 瀘泸 瀝沥 瀟潇 瀨濑 瀰弥 瀲潋 瀾澜
  灑洒 灘滩 灣湾 灤滦 災灾 烏乌 烴烃 煉炼 煙烟 煥焕 煬炀 熾炽 燉炖 燜焖 燦灿 燬毁 燭烛 燴烩 燼烬 燾焘 爍烁 爛烂 爭争
  爾尔 牀床 牆墙 牘牍 牴抵 犖荦 犛牦 犢犊 犧牺 狹狭 狽狈 猙狰 猶犹 獄狱 獅狮 獎奖 獰狞 獲获 獵猎 獷犷 獸兽 獺獭 獻献
  玀猡 琺珐 琿珲 瑣琐 瑤瑶 瑩莹 瑪玛 璣玑 璦瑷 璽玺 璿璇 瓊琼 瓏珑 瓔璎 瓚瓒 甌瓯 甕瓮 產产 畝亩 疇畴 痙痉 痠酸 瘋疯
  瘍疡 瘓痪 瘡疮 瘧疟 瘺瘘 療疗 癆痨 癒愈 癘疠 癟瘪 癡痴 癢痒 癥症 癩癞 癬癣 癮瘾 癰痈 癱瘫 癲癫 皁皂 皚皑 皰疱 皺皱
  盜盗 盧卢 盪荡 眾众 睏困 睞睐 瞞瞒 瞼睑 矚瞩 矯矫 硃朱 硯砚 碩硕 磚砖 磧碛 磯矶 礎础 礙碍 礦矿 礪砺 礫砾 礬矾 祕秘
  祿禄 禍祸 禎祯 禦御 禪禅 禱祷 禿秃 秈籼 稅税 稈秆 稜棱 稟禀 穌稣 積积 穎颖 穡穑 穢秽 穫获 窪洼 窮穷 窯窑 窺窥 竄窜
  竅窍 竇窦 竈灶 竊窃 競竞 筆笔 筍笋 筧笕 箋笺 範范 築筑 篤笃 篩筛 簍篓 簑蓑 簞箪 簣篑 簫箫 簽签 籃篮 籌筹 籟籁 籤签
  籬篱 籮箩 籲吁 糝糁 糞粪 糧粮 糰团 紀纪 紂纣 紆纡 紇纥 紉纫 納纳 紐纽 紕纰 紗纱 紛纷 紜纭 紡纺 紱绂 紲绁 紳绅 紼绋
  絀绌 絃弦 組组 絆绊 絛绦 絞绞 絢绚 絨绒 絳绛 絹绢 綏绥 綑捆 綞缍 綢绸 綬绶 綰绾 綱纲 綴缀 綸纶 綺绮 綻绽 綽绰 綾绫
  緇缁 緒绪 緘缄 緙缂 緝缉 緞缎 締缔 緣缘 編编 緬缅 緯纬 緲缈 練练 緹缇 縈萦 縉缙 縊缢 縐绉 縑缣 縛缚 縝缜 縞缟 縣县
  縱纵 縲缧 縴纤 縵缦 縷缕 縹缥 績绩 繃绷 繅缫 繆缪 繒缯 織织 繕缮 繚缭 繡绣 繩绳 繪绘 繭茧 繹绎 繽缤 纏缠 纓缨 纖纤
  纜缆 缽钵 罈坛 罌罂 罰罚 罵骂 罷罢 羅罗 羈羁 羋芈 羣群 羨羡 義义 羶膻 翹翘 聖圣 聰聪 聳耸 聶聂 職职 肅肃 脅胁 脣唇
  脹胀 腎肾 腫肿 腸肠 膠胶 膽胆 膾脍 膿脓 臍脐 臏膑 臘腊 臚胪 臟脏 舉举 艦舰 艱艰 艷艳 芻刍 苧苎 茲兹 荊荆 莊庄 莖茎
  莢荚 莧苋 菴庵 萇苌 萊莱 萵莴 葉叶 葦苇 葷荤 蒞莅 蒼苍 蓀荪 蓮莲 蔔卜 蔣蒋 蔥葱 蔭荫 蕩荡 蕪芜 蕭萧 薊蓟 薑姜 薔蔷
  薩萨 薺荠 藪薮 藴蕴 藹蔼 藺蔺 蘆芦 蘇苏 蘊蕴 蘋苹 蘚藓 蘭兰 蘿萝 虛虚 虜虏 蛻蜕 蜆蚬 蝕蚀 蝦虾 蝨虱 蝸蜗 螞蚂 螻蝼
  蟄蛰 蟈蝈 蟬蝉 蟯蛲 蟲虫 蟻蚁 蠅蝇 蠍蝎 蠔蚝 蠟蜡 蠣蛎 蠱蛊 蠶蚕 蠻蛮 衆众 袞衮 裊袅 褲裤 褸褛 褻亵 襖袄 襠裆 襤褴
  襪袜 襯衬 襲袭 覓觅 覦觎 親亲 覬觊 覲觐 觴觞 訃讣 訌讧 討讨 訐讦 訓训 訕讪 訖讫 訛讹 訝讶 訟讼 訣诀 訥讷 訪访 訶诃
  証证 詁诂 詆诋 詐诈 詔诏 詛诅 詠咏 詣诣 詫诧 詬诟 詭诡 詮诠 詰诘 詼诙 誅诛 誇夸 誑诳 誕诞 誘诱 誚诮 誠诚 誡诫 誣诬
  誥诰 誦诵 誨诲 説说 誶谇 誹诽 誼谊 諂谄 諄谆 談谈 諉诿 諍诤 諒谅 論论 諛谀 諜谍 諦谛 諧谐 諫谏 諭谕 諮咨 諱讳 諳谙
  諶谌 諷讽 諸诸 諺谚 諼谖 諾诺 謀谋 謁谒 謂谓 謄誊 謅诌 謊谎 謎谜 謐谧 謗谤 謙谦 謨谟 謫谪 謬谬 謹谨 謾谩 譁哗 證证
  譎谲 譏讥 譙谯 譚谭 譫谵 譴谴 譽誉 讒谗 讕谰 讖谶 讜谠 谿溪 豈岂 豐丰 豔艳 豬猪 貍狸 貞贞 財财 貢贡 貧贫 貨货 販贩
  貪贪 貫贯 責责 貯贮 貲赀 貳贰 貴贵 貶贬 貸贷 貼贴 貽贻 貿贸 賀贺 賁贲 賂赂 賃赁 賄贿 賅赅 資资 賈贾 賊贼 賑赈 賒赊
  賜赐 賞赏 賠赔 賡赓 賢贤 賤贱 賦赋 賭赌 賴赖 賺赚 賻赙 購购 賽赛 贅赘 贈赠 贍赡 贏赢 贓赃 贖赎 贗赝 贛赣 趙赵 趨趋
  跡迹 踐践 踴踊 蹕跸 蹟迹 蹣蹒 蹤踪 蹺跷 躉趸 躊踌 躋跻 躍跃 躑踯 躓踬 躡蹑 躥蹿 躪躏 軀躯 軋轧 軌轨 軍军 軒轩 軔轫
  軛轭 軸轴 軻轲 軼轶 軾轼 輊轾 輒辄 輓挽 輜辎 輝辉 輞辋 輟辍 輥辊 輦辇 輩辈 輳辏 輸输 輻辐 輾辗 輿舆 轂毂 轄辖 轅辕
  轍辙 轎轿 轔辚 轟轰 轡辔 辭辞 辮辫 辯辩 農农 逕径 違违 遙遥 遜逊 遷迁 遼辽 邁迈 邇迩 邏逻 邐逦 郵邮 鄉乡 鄒邹 鄖郧
  鄧邓 鄭郑 鄰邻 鄲郸 鄴邺 酈郦 醃腌 醖酝 醜丑 醞酝 醫医 醬酱 釀酿 釁衅 釅酽 釐厘 釗钊 釘钉 釙钋 針针 釣钓 釧钏 釩钒
  釵钗 釺钎 鈉钠 鈍钝 鈎钩 鈐钤 鈑钣 鈔钞 鈞钧 鈣钙 鈷钴 鈸钹 鈹铍 鈽钸 鈾铀 鈿钿 鉀钾 鉅巨 鉉铉 鉍铋 鉑铂 鉗钳 鉚铆
  鉛铅 鉢钵 鉤钩 鉸铰 鉻铬 銀银 銅铜 銑铣 銓铨 銖铢 銘铭 銜衔 銥铱 銨铵 銬铐 銳锐 銻锑 銼锉 鋁铝 鋅锌 鋇钡 鋒锋 鋤锄
  鋪铺 鋭锐 鋰锂 鋸锯 錐锥 錕锟 錘锤 錙锱 錚铮 錠锭 錦锦 錨锚 錫锡 錮锢 錳锰 鍁锨 鍊炼 鍍镀 鍔锷 鍘铡 鍛锻 鍥锲 鍬锹
  鍰锾 鍺锗 鎂镁 鎊镑 鎘镉 鎚锤 鎢钨 鎬镐 鎮镇 鎰镒 鎳镍 鏃镞 鏍镙 鏑镝 鏗铿 鏘锵 鏜镗 鏝镘 鏟铲 鏢镖 鏤镂 鏨錾 鏽锈
  鐃铙 鐐镣 鐫镌 鐮镰 鐲镯 鐳镭 鐸铎 鐺铛 鑄铸 鑑鉴 鑒鉴 鑠铄 鑣镳 鑲镶 鑷镊 鑼锣 鑽钻 鑾銮 鑿凿 閂闩 閎闳 閏闰 閑闲
  閒闲 閔闵 閘闸 閡阂 閣阁 閥阀 閨闺 閩闽 閭闾 閲阅 閹阉 閻阎 闈闱 闊阔 闋阕 闌阑 闐阗 闔阖 闕阙 闖闯 闡阐 闢辟 陘陉
  陝陕 陰阴 陳陈 陸陆 隊队 階阶 隕陨 際际 隴陇 隸隶 雋隽 雖虽 雛雏 雜杂 霑沾 霽霁 靂雳 靄霭 靦腼 靨靥 鞏巩 鞦秋 韁缰
  韃鞑 韉鞯 韋韦 韌韧 韓韩 韜韬 韻韵 頃顷 頊顼 頌颂 頑顽 頒颁 頗颇 頜颌 頡颉 頤颐 頰颊 頷颔 頹颓 顆颗 顎颚 顓颛 顛颠
  顥颢 顧顾 顫颤 顰颦 顱颅 顴颧 颯飒 颶飓 飄飘 飛飞 飢饥 飩饨 飪饪 飭饬 飲饮 飴饴 飼饲 餃饺 餅饼 餉饷 餌饵 餒馁 餓饿
  餚肴 餛馄 餞饯 餡馅 館馆 餾馏 餿馊 饅馒 饉馑 饑饥 饒饶 饗飨 饜餍 饞馋 馭驭 馮冯 馱驮 馳驰 馴驯 駁驳 駑驽 駒驹 駙驸
  駝驼 駟驷 駢骈 駭骇 駱骆 駿骏 騁骋 騎骑 騖骛 騙骗 騫骞 騷骚 騾骡 驀蓦 驃骠 驅驱 驍骁 驕骄 驚惊 驛驿 驢驴 驥骥 驪骊
  骯肮 髏髅 髒脏 髖髋 鬍胡 鬢鬓 鬥斗 鬨哄 魎魉 魘魇 魚鱼 魯鲁 魷鱿 鮑鲍 鮪鲔 鮫鲛 鮭鲑 鯀鲧 鯉鲤 鯊鲨 鯖鲭 鯛鲷 鯧鲳
  鯨鲸 鯽鲫 鰍鳅 鰓鳃 鰥鳏 鰭鳍 鰱鲢 鰻鳗 鰾鳔 鱉鳖 鱔鳝 鱖鳜 鱗鳞 鱟鲎 鱷鳄 鱸鲈 鳥鸟 鳩鸠 鳳凤 鳶鸢 鴆鸩 鴉鸦 鴕鸵
  鴛鸳 鴣鸪 鴦鸯 鴨鸭 鴻鸿 鴿鸽 鵑鹃 鵝鹅 鵠鹄 鵡鹉 鵪鹌 鵬鹏 鵲鹊 鶉鹑 鶯莺 鶴鹤 鷂鹞 鷓鹧 鷗鸥 鷥鸶 鷹鹰 鷺鹭 鸚鹦
  鸛鹳 鸞鸾 鹵卤 鹹咸 鹼碱 鹽盐 麗丽 麩麸 黌黉 黨党 黴霉 黷黩 鼴鼹 齊齐 齋斋 齒齿 齜龇 齟龃 齡龄 齦龈 齧啮 齪龊 齬龉
  齲龋 齷龌 龍龙 龐庞 龔龚 龜龟

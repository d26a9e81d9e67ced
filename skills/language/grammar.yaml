# The words that all skills share. docs/skills.md explains roles, terms, properties and the pattern syntax.

roles:
  # Operations
  on + opener:
    en: (turn|switch|put|power|flip|kick|click) on, open, open up, activate, enable, start, start up, engage, fire up,
      turn back on, boot up, initiate, launch, run
    zh: 打开, 开启, 启动, 启用, 开, 开开, 开起来, 开起, 开上, 激活, 开始, 进入, 开一开, 开个, 开下, 启动起来, 开动,
      打开来, 开通, 开放, 开出来, 开一下, 给开(开|了|), 弄开, 整开, 点开, 按开, 扭开, 掀开, 摇开, 开开来, 发动,
      启动一下, 投入使用, 起用, 接通
  on:
    en: back on, opened, running, enabled, active, going, use, activated, engaged, started, (turned|switched) on,
      working
    zh: 使用, 运行, 调出(来|), 唤起, 工作(起来|), 运转, 运作, 动, 转起来, 生效, 敞开, 拉开, 推开, 亮着, 用上, 采用,
      (工作|运行|运转|运作|动|转|跑|用|忙)起来, 开始(工作|运行|运转|运作|动), 发挥作用, 起作用, 上线, 打开来, 安排(上|),
      整上, 弄上, 来上
  off + opener:
    en: (turn|switch|shut|power|cut|flip|take) off, close, close up, shut, shut down, deactivate, disable, stop, kill,
      cut, disengage, end, exit, quit, cancel, leave, terminate, halt, power down, discontinue, cease
    zh: 关闭, 关掉, 关上, 关, 关一关, 关起来, 关下, 停止, 停掉, 停下, 退出, 结束, 取消, 禁用, 停用, 解除, 去掉, 关个,
      关停, 终止, 中止, 熄掉, 撤掉, 消除, 停一停, 停下来, 退出来, 切断, 关一下, 给关(了|掉|上), 弄(掉|停|灭), 按掉,
      掐(掉|了), 关了它, 停了, 歇(了|着|会儿), 撤(了|销掉), 收了, 熄(了|火), 放弃, 取消掉, 结束掉, 解除掉, 退(了|下来),
      关闭掉, 拿掉
  off:
    en: off, closed, disabled, back off, deactivated, disengaged, stopped, (turned|switched|shut) off
    zh: 停, 关好, 退掉, 关(严|严实|紧|死|住|牢), (停止|停下|暂停)(工作|运行|运转|使用|动作), 不再使用, 合上, 闭合,
      合起来, (停止|停下|暂停|结束|中断)(运作|运转|转动|吹风|刮动|发光|照明|服务|录制), 休息(一下|会儿|), 停(一下|会儿),
      关(起|拢), 盖(上|好|起来), 合(拢|好), 下线
  maybe_on:
    en: on
  set + opener:
    en: set, adjust, change, switch, select, choose, pick, modify, alter, reset, shift, regulate, toggle, tune, tweak,
      customi(z|s)e, place, configure, edit, fix, program, control, amend, convert, swap, revise
    zh: 调, 调节, 调整, 设, 设置, 设定, 切换, 切, 改, 换, 更改, 修改, 更换, 选择, 选, 调一调, 变换, 转换, 调控, 调试,
      控制, 弄, 搞, 整, 调一下, 调调, 改一改, 改改, 改动, 变动, 改变, 转变, 变更, 设一设, 整一下, 挪, 更新, 调配, 把控
  set:
    en: switched, adjusted, changed, turned, tuned, tweaked, altered, modified, shifted, moved, placed
  set + to:
    en: (set|switch|change|go|shift) (over |)(to|into)
    zh: (调|调节|调整|设|设置|设定|切换|切|改|换|更改|修改|更换|变|打|弄|定|转|转换|变更|控制|保持)(到|成|为|至),
      (设|设置|设定|定|控制|保持|调)在, (搞|整|拉|拧|旋|提|推|放|调控|调试|改变|转变|维持|恢复)(到|成|至), 达到, 维持在,
      (设|设置|设定|调|调节|调整|改|换|切换|变|弄|整|搞)(作|做), (挪|转|跳|跳转|切)(到|至|回),
      (稳定|固定|锁定|停|停留|定格)在, (换|改|调|切换|变)回
  another:
    en: another, different, other
    zh: 换(一|)(个|种), 切换(一|)(个|种), 别的, 其他(的|), 其它(的|), 另(外|)一(个|种), 下一(个|种), 切换一下, 换一下,
      换一换, 换换
  raise:
    en: up, higher, back up, upwards, raised, increased
    zh: 高, 往上, 向上, 起来, 上去, 上来, 往高(里|处|)
  raise + opener:
    en: raise, (turn|roll|wind|put|bump|crank|pump|bring|dial|kick|jack) up, lift, rise, hike, elevate,
      (hike|ramp|step|push|move|amp|punch) up, heighten, amplify
    zh: 调高, 升高, 提高, 升, 升起, 上升, 提升, 上调, 升上, 开高, 打高, 抬高, 拉高, 摇上, 抬起, 升一升, 提一提, 弄高,
      整高, 拔高, 放高, 升(起来|上去|上来), 摇(上去|起来|上来), 往上(调|升|提|加|拉|弄|整|抬)(一|)(调|升|提|加|),
      加上去, 提上(去|来), 调上(去|来), 搞高, 设高, 变高, 涨, 上涨
  lower:
    en: down, back down, downwards, lowered, decreased, reduced
    zh: 低, 往下, 向下, 下来, 下去, 往低(里|处|)
  lower + opener:
    en: lower, (turn|roll|wind|put|bring|dial|tone|knock) down, drop, (ramp|step|push|move|scale|cut|take) down
    zh: 调低, 降低, 降, 降下, 下降, 下调, 开低, 打低, 放低, 拉低, 摇下, 放下, 落下, 降一降, 降降, 弄低, 整低, 压低,
      降(下来|下去), 摇(下来|下去), 往下(调|降|压|减|拉|弄|整|放)(一|)(调|降|压|减|), 调下(去|来), 压(下去|下来|一压),
      搞低, 设低, 变低, 落, 下落
  more:
    en: bigger, stronger, wider, faster, harder, greater
    zh: 大, 强, 快, 多, 猛, 往大(里|), 重, 用力, 使劲, 强劲, 有力
  more + opener:
    en: increase, boost, crank, add, bump, increment, intensify, strengthen, speed up, enhance, augment
    zh: 调大, 加大, 增大, 增加, 加, 增强, 加强, 放大, 调强, 调快, 加快, 变大, 加高, 增高, 弄大, 整大, 搞大, 加重, 调重,
      扩大, 加一加, 增, 加把劲(儿|), 加(点|些)劲(儿|), 变强, 弄强, 调猛, 加猛, 加足, 开猛, 提速, 变快, 弄快, 设大, 调多,
      强化
  less:
    en: less, smaller, weaker, slower, gentler
    zh: 小, 弱, 慢, 少, 轻, 往小(里|), 柔和, 轻柔, 温柔
  less + opener:
    en: decrease, reduce, slow down, lessen, ease off, decrement, diminish, weaken, cut back, soften
    zh: 调小, 减小, 减少, 减, 减弱, 减低, 调弱, 调慢, 减慢, 放小, 变小, 缩小, 调轻, 放慢, 削减, 削弱, 减轻, 弄小, 整小,
      搞小, 减一减, 放轻, 缩减, 变弱, 弄弱, 变慢, 弄慢, 放缓, 减缓, 调柔和, 收(着点|一收), 设小, 调少, 弱化, 缓(一缓|和)
  further:
    en: more, further, some more, even more, keep going
  further + a_bit:
    zh: 再来(一|)(点|些)(儿|), 再(调|)一(点|些)(儿|)
  high:
    en: high, strong, fast
    zh: 高(档|挡|速)
  low:
    en: low, weak, slow, gentle
    zh: 低(档|挡|速)
  utmost:
    en: all the way, fully, completely, entirely, totally, wide, all the way to the end
    zh: 完全, 到底, 到头, 彻底, 最
  more + utmost:
    en: max, maximum, maximi(z|s)e, max out, full, full blast, blast, full power, strongest, fastest, biggest,
      maxed( out|), top speed, the most, as (strong|fast|loud) as (possible|it goes)
    zh: 最大, 最强, 最快, 最大值, 最大化, 拉满, 开满, 调满, 满(格|档), 上限, 顶格, 最强劲, 最猛, 最重, 极限, 最满,
      最大(限度|程度|化|档|挡), 最厉害, 最用力, 最有(力|劲), 最足, 满, 顶满, 加满, 满级, 峰值, 火力全开
  less + utmost:
    en: min, minimum, minimi(z|s)e, weakest, slowest, smallest, the least
    zh: 最小, 最弱, 最慢, 最小值, 最小化, 下限, 最轻, 最柔和, 最小(限度|程度), 最(微弱|轻柔|温和|温柔|少|缓)
  raise + utmost:
    en: highest, as high as (it (goes|will go|can go)|possible)
    zh: 最高, 到顶, 最高值
  lower + utmost:
    en: lowest, as low as (it (goes|will go|can go)|possible)
    zh: 最低, 最低值
  half:
    en: half, halfway, half way, medium, mid, middle, moderate, a half
    zh: 一半(儿|), 半, 适中, 中间, 中, 中(等|速), 中等(程度|)
  half + level:
    zh: 中(档|挡), 中间(档|挡)
  too_high:
    en: too (high|much|strong|fast|big), not so (high|much|strong|fast),
      (higher|stronger) than (it should be|it ought to be|i like|i want)
    zh: (太|有(点|些)(儿|)(太|)|过|偏|好)(高|大|强|快|猛), (别|不要|不用)(这么|那么|太)(高|大|强|快),
      (别|不要|不用)(开|调|弄|使|用|吹|)(得|的|)(这么|那么|太)(高|大|强|快|猛|重|用力|使劲|大劲|大力), 太(重|用力|使劲),
      (过于|实在太|也太|真是太|有点儿过于)(高|大|强|快|猛|重), (大|高|强|猛)(了点|过头|得(受不了|过分|离谱|慌)),
      受不了(这么|那么)(大|高|强)
  too_low:
    en: too (low|little|weak|slow|small), not (high|strong|fast) enough,
      (lower|weaker) than (it should be|it ought to be|i like|i want)
    zh: (太|有(点|些)(儿|)(太|)|过|偏|好)(低|小|弱|慢), 不够(高|大|强|快),
      (别|不要|不用)(开|调|弄|)(得|的|)(这么|那么|太)(低|小|弱|慢), 太轻, (过于|实在太|也太|真是太)(低|小|弱|慢|轻),
      (小|低|弱)(了点|过头|得(可怜|过分|离谱)), 不够(劲|用力|有力|足|猛), 没(劲|力气|感觉)
  a_bit:
    en: a (little |tiny |wee |)bit, a little, little, bit, slightly, a (touch|tad|notch|smidge|crack|hair), somewhat,
      kind of, kinda, partly, partially, partway, a few degrees, a couple( of|) (degrees|notches), just a bit, a shade,
      a fraction
    zh: 一点(点|)(儿|), 点(儿|), 一些, 些, 稍微, 稍稍, 稍, 略微, 一丢丢, 有(一|)(点|些)(儿|),
      (一|)(条|个|道|点|)(小|)缝(儿|隙|), 一(点|些)(些|), 些许, 少许, 稍许, 略, 适当, 一点点儿, 一丁点(儿|),
      一小点(儿|), 一星半点, 那么一(点|些|丢丢), 微微, 轻微, 小幅(度|), 些微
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
  level:
    en: level(s|), notch(es|), step(s|), bar(s|), stage, click(s|), point(s|), setting, position, number, value
    zh: 档, 挡, 级, 格, (档|挡)位, 级别, 等级, 个(档|挡|级|格)(位|), 档次, 层, 档儿

  # Zones
  driver:
    en: driver(s|), driver(s|) side, (drivers|driver) seat side, pilot(s|)
    zh: 主驾, 主驾驶, (主|)驾驶(位|座|员|室|侧|席), 主驾(位|侧), 司机(位|), 正驾(驶|), (主|正)(驾|驾驶)(座位|位置),
      主驾驶员, 开车的
  passenger:
    en: passenger(s|), passenger(s|) side, co driver(s|), copilot(s|), co pilot(s|), codriver(s|), shotgun
    zh: 副驾, 副驾驶, 副驾(驶|)(位|座|侧|室|席), 乘客(侧|位|), 副座, 副驾驶员
  driver + passenger:
    zh: (主|正)副驾(驶|)(位|座|)
  front:
    en: front, front row, up front, first row, forward, frontal
    zh: 前, 前(排|面|边|座|部|方), 第一排, 一排, 前头, 前侧
  rear:
    en: rear, back, back row, second row, backseat(s|), in back, back (here|there), third row, rear row
    zh: 后, 后(排|面|边|座|部|方), 第二排, 二排, 后头, 后侧, (最后|后面)一排, 第三排, 三排
  rear + left:
    zh: (主|正|)(驾|驾驶|驾驶位|驾驶座)(的|)(正|)后(面|方|头|边|侧|座)
  rear + right:
    zh: 副(驾|驾驶)(位|座|)(的|)(正|)后(面|方|头|边|侧|座)
  left:
    en: left, left (hand|side|hand side)
    zh: 左, 左(边|侧|面|手边)
  right:
    en: right, right (hand|side|hand side)
    zh: 右, 右(边|侧|面|手边)
  left + right:
    en: both sides
    zh: 两(边|侧)
  speaker:
    en: my, mine, my side, my own
    zh: 我的, 我(这|那)(边|里|儿|侧)(的|), 我旁边(的|), 这边
  all:
    en: all, every, both, everyone(s|), everybody(s|), everywhere, whole, entire, in here, each, all (four|4),
      entire car, whole car, throughout, all around, all over
    zh: 所有, 全部, 全车, 整车, 都, 全, 全都, 四个, 四扇, 每个, 一起, 统统, 车(里|内|上)(面|), 通通, 每(一|)(个|扇),
      各个, 整个, 全数, 一块(儿|), 一并, 四(面|处|门)
  except:
    en: except, except for, but, but not, apart from, other than
    zh: 除了, 除

  # Words that change nothing
  filler:
    en: just, for, of, in, with, side, car(s|), vehicle(s|), our, your, some, me, us, um, uh, er, hmm, oh, well, so,
      very, really, quite, pretty, rather, extremely, super, currently, current, be, setting(s|), system, function,
      feature, zone, area, cabin, inside, interior, quickly, immediately, kindly, maybe, here, around, about,
      approximately, instead, only, get, got, over, control(s|), still, number, right away, go ahead and, as, go,
      already, out, damn, darn, awfully, terribly, incredibly, mechanism, systems, controller, controls, unit, device,
      option, functionality, combined, compartment, section, part, portion, region, row, i (think|believe|guess|reckon),
      (might|must) be, to be, like, overall, main, general, simply, definitely, possibly, perhaps, hit, press, tap,
      onto, move on, amount, rate, output, sort of, for a (bit|while|moment), but only, any, now
    zh: 的, 地, 得, 一下(下|子|儿|), 下, 个, 一个, 那个, 嗯, 呃, 额, 哎, 唉, 诶, 喂, 那, 就, 先, 车, 车辆, 车子, 汽车,
      车机, 功能, 系统, 开关, 马上, 立刻, 立即, 赶紧, 赶快, 快点(儿|), 现在, 当前, 目前, 位置, 区域, 侧, 直接, 给, 只,
      其余(的|), 剩下的, 以外, 之外, 还, 还是, 一直, 已经, 里, 在, 进行, 你, 您, 着, 哎呀, 哎哟, 啊呀,
      那(边|里|儿|块|地儿|地方|个地方|个位置|扇|面|盏|台|些|种|条)(儿|), 这(里|儿|块|扇|盏|台|些|项|一|种|条), 这, 处,
      上, 上面, 里(面|边|头), 内, 程度, 限度, 水平, 数值, 值, 操作, 动作, 效果, 选项, 按钮, 按键, 键, 装置, 设备, 服务,
      快, 赶忙, 尽快, 速速, 此刻, 这会(儿|), 眼下, 往, 向, 对, 位, 部分, 扇, 盏, 务必, 一定, 记得, 最好, 干脆, 尽量, 可,
      暂时, 本车, 车载, 状态, 来, 的那个, 咱(们|), 用, 通过, 这(个|)东西, 那(个|)东西, 东西, 玩意(儿|),
      这(件|回)事(儿|), 事情, 方面, 那(块儿|一块|头|侧|一侧|一边), 这(头|侧|块儿), 地方, 部位, 旁(边|), 所在, 对应(的|),
      相关(的|), 目前的, 现有的, 正在, 本, 此, 它的, 其, 予以, 加以, 实施, 实现, 做, 作, 即刻, 立马, 随即, 从现在起,
      现在起, 顺手, 随手, 索性, 就是, 就给, 先给, 的设置, 参数, 指数, 幅度, 级数, 份额, 比例, 整体, 总体, 内部, 咱们的,
      我们的, 咱家, 我车, 爱车, 这(辆|台)车, 车身
  filler + opener:
    en: please, i (want|need|wanna|would like|d like)( you|)( to|), id (like|love|prefer)( you|)( to|), lets, let us,
      let me, give me, get me, make, turn, put, roll, keep, bring, wind, move, help me, time to, we (want|need)( to|),
      gimme, make sure, try to, i (really|just|do) (want|need|wanna|would like)( you|)( to|),
      (id|i would) (really |)(like|love|prefer)( you|)( to|), i (wish|have|got) to, i gotta, dont forget to,
      remember to, be sure to, feel free to, i require
    zh: 请, 请你, 帮我, 帮忙, 帮, 给我, 替我, 为我, 麻烦(你|), 把, 将, 让, 我(想|要|想要|需要|希望), 想要, 想, 要, 需要,
      帮我们, (别|不要)忘(了|记), 该, 劳驾, 拜托, 麻烦您, 请帮我, 我(得|必须|打算|准备), 令, 使, 希望, 咱(们|)(想|要),
      我(现在|这会儿|还|就|只)(想|要|想要|需要|希望), (想|要|希望|需要)(让|把|将), 我(想|要|希望|需要)你, 你(给我|来),
      得把, 是时候, 该把, 记得把, 叫
  # These attach to the word before, so no name starts with one.
  filler + article:
    zh: 的, 着, 得
  # These ask so plainly that a request starts with one, whatever came before.
  filler + opener + plea:
    zh: (请|麻烦|快|赶紧|)(你|您|)(帮我|帮忙|替我), 请你, 麻烦(你|您), (快|赶紧|请)给我, 劳驾
  filler + very:
    zh: 很, 太, 非常, 特别, 真, 真的, 挺, 超级, 实在, 这么, 那么
  filler + today:
    en: today
    zh: 今天, 今儿
  filler + preposition:
    en: with, of, for
  article:
    en: the, a, an
  softener:
    en: please, right now, for me, for us, ok, okay, pls, if you (can|could|would|dont mind), if possible, would you,
      will you, asap, then, thank you kindly, real quick, this instant
    zh: 吧, 啊, 呀, 哦, 噢, 啦, 呗, 嘛, 哈, 喔, 咯, 哟, 好(吗|么|不好|嘛), 行(吗|不行|不), 可以(吗|么), 一下,
      就(行|好|可以)(了|), 喽, 啰, 呐, 哇, 耶, 咧, 嘞, 好了, 得了, 就成, 成吗, 可好, (行|好|可以|成|中)(不|吧|嘛|啊|呀),
      就(可以|ok|够)(了|啦|), 即可, 便可, 为好, 才好, 试试(看|), 看看效果, 一下哈, 哒, 嗷, 哩, 撒
  polite:
    en: (can|could|would|will) (you|u), (can|could|may) (i|we) (have|get), (can|could) we, would you mind, do you mind,
      how about, why dont you, what about, (can|could|would) you (possibly|be able to|be so kind as to),
      are you able to, is it possible (for you |)to, might we, shall we, do you think you (can|could),
      i was wondering if you could
    zh: 能不能, 可不可以, 能否, 可否, 可以, 能, 能够
  polite + permission:
    en: (can|could|may|might) i, am i able to, would i be able to
  subject:
    en: i, we, myself
    zh: 我, 我们, 俺
  subject + is:
    en: im, were, i am, we are, (i|we) feel, (im|i am|were|we are) (feeling|getting), i (find it|feel like)( to be|)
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
    zh: 再, 再次, 重新, 再来一(次|遍|下), 又, 一遍, 再(继续|接着)

  # Words that make a clause something other than a command
  asks:
    en: does, do (i|we|you), did, was, has, have (i|we), is there, are there, whether, do
    zh: 吗, 么, 是不是, 有没有, 是否, 没, 没有, 请问
  how:
    en: how, why, where, wheres, who, whos, when (do|does|should|is|will|can|did|was|are),
      what (does|do|should|happens|if|to|can), explain, meaning, can, could, should, shall, will, would, may, must,
      ought, supposed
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
      cannot, wont, doesnt, didnt, isnt, arent, shouldnt, mustnt, without
    zh: 别, 不, 不(许|准|能|可以|必), 勿, 请勿, 千万(别|不要), 先别, 先不, 暂时不, 没, 没有, 没(啥|什么)
  unwanted:
    en: no more, (i |we |)(dont|do not) (want|need), enough, enough of, get rid of
    zh: (我|)不(要|用|需要|想|想要), 无需, 甭, 不必, 用不着, 没必要, 不再(需要|)
  quote:
    en: said, says, told, tells, asked, saying, yelled, shouted, wrote, if i say, the (words|phrase|command), ", “, ”
    zh: 说, 说过, 说的, 喊, 叫我, 让我, 问我, 「, 」, 《, 》, 『, 』
  condition:
    en: if, when, whenever, once, after, before, unless, while, as soon as, in case, later, tomorrow, tonight,
      yesterday, minute(s|), hour(s|), suppose, imagine, next time, earlier, ago,
      (mon|tues|wednes|thurs|fri|satur|sun)day, someday, some day, one day, sometime,
      (next|last|this) (week|weekend|month|year), oclock, pm, in the (morning|afternoon|evening), at (night|noon)
    zh: 如果, 要是, 假如, 假设, 万一, 若, 等, 等到, 等(一|)(会|下)(儿|), (待|过|一|过一)会(儿|), 的时候, 时候, 时, 的话,
      以后, 之后, 之前, 以前, 分钟, 小时, 明天, 后天, 昨天, 今晚, 下次, 上次, 稍后, 一旦, 只要, 除非, 每次, 回头, 晚点,
      去年, 前天, 明年, (上|下)(周|个月|个星期), (周|星期)(一|二|三|四|五|六|日|天|末), 点(钟|半|整), 改天, 有空, 去过,
      曾经, 将来, 途中, 过程中, 期间, 情况下
  sequel:
    en: but why, (will|would|does|wont|is) (it|that), why, you, youll
    zh: 会, 会不会, 为什么, 为啥, 但是, 可是, 却, 结果, 有没有
  because:
    en: because, since, cause, so that, so (i|we) (can|dont), otherwise
    zh: 因为, 由于, 免得, 省得, (要|)不然, 否则, 以免, 好让, 毕竟, 这样(才|就|我|可以|能|更|比较), 为了, 以便
  other_verb:
    en: book, order, buy, send, text, find, search, look up, remind, tell, write, translate, schedule, reserve, pay,
      go to (sleep|bed|hell)
    zh: 订, 预订, 买, 发, 发送, 找, 搜索, 搜, 提醒, 讲, 翻译, 预约, 点个, 添加, 删除, 保存, 去(死|你的|睡觉),
      (接着|继续)(开|走|行驶|驾驶)
  elsewhere:
    en: (whats|hows|what is|how is) the weather, weather (forecast|report|today|tomorrow|like|going), (will it|is it going to) (rain|snow),
      (book|find)( me|) a (flight|table|hotel|room|taxi|cab|ticket), order( me|) (a |some |)(pizza|food|coffee|takeout), (the|any) news
    zh: 天气(怎么样|如何|预报|咋样|好吗), (今天|明天|后天)(的|)天气, 查(一下|)天气, 会(不会|)下(雨|雪)吗, (订|买)(一|)(张|个|)(机票|火车票|酒店), (点|叫)(个|份|)外卖, 股(票|价)

  # What joins clauses
  pause:
    en: "COMMA, ;, :, …, —"
  stop:
    en: ., !
    zh: 。
  question_mark:
    en: "?"
  and:
    en: and, &, plus, as well as
    zh: 并, 并且, 而且, 且, 还有, 还要
  with:
    zh: 和, 跟, 与, 及, 以及, 、
  then:
    en: and then, after that, by the way, and also
    zh: 然后, 然后再, 接着, 顺便, 同时, 另外, 之后再, 最后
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
      yes (open|unlock|do) (it|them), (yes|ok|do it|go ahead) now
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
      how are you( doing| today|), whats up, yo, computer, assistant, hey car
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
    en: undo, revert, (put|change|set|switch) (it|that|them) back, take (it|that) back
    zh: 撤销, 撤回, (改|调|换|变)回(去|来), 恢复(原样|原状|刚才的(设置|)), 还原, 撤销(刚才|上一步)(的|)(操作|)
  repeat:
    en: say (that|it) again, repeat that, what did you (just |)say, pardon, come again, repeat (yourself|what you said)
    zh: 再说一(遍|次), 重复一(遍|下), 你(刚才|刚刚|)说(的|了|)(什么|啥), 没听清
  wait:
    en: hang on, hold on, wait, a (second|sec|moment), one (second|sec|moment), let me (think|see|check), not sure, no idea, whatever,
      anywhere, anyone, somewhere, someone
    zh: 稍等, 等等, (让我|)想(一|)想, 随便, 都行, 忘了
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
  on + to:
    zh: (开|打开|开启)(到|至|成|为)
  seat:
    en: seat(s|), chair(s|)
    zh: 座椅, 座位, 椅子, 座, 坐椅, 座垫, 坐垫, 坐位, 位子, 座儿
  wheel:
    en: steering wheel, steering, wheel
    zh: 方向盘
  mirror:
    en: (side |wing |door |rear view |rearview |side view |outside |)mirror(s|)
    zh: (外|)后视镜, 倒车镜, 反光镜, 后事镜, 耳朵, 侧视镜, 两侧后视镜
  windshield:
    en: windshield, windscreen, wind (shield|screen)
    zh: 挡风(玻璃|), 风挡(玻璃|), 挡, 档, 档风玻璃, 挡玻璃
  window_pane:
    en: window(s|), glass
    zh: 窗, 车窗, 窗户, 玻璃, 窗子, 车窗玻璃, 车窗户, 窗口, 侧窗, 窗玻璃, 门窗
  warm_up:
    en: warm up, heat up
  object_first:
    zh: 把, 将
  # What is about a screen of the car, not about the thing shown on it.
  page:
    en: page, menu, settings, list, history, app, details
    zh: 页(面|), 界面, 菜单, 列表, 历史, 详情, 记录, 设置, 内容, 窗口, 应用, 软件, 进度, 速度, 模式, 音质, 功能,
      播放(列表|历史|记录|详情|页(面|)|界面|进度|速度)
  trouble:
    zh: 怎么(办|回事|), 如何, 怎样, 什么原因, 不了, 不出, 失败, 卡顿, 异常, 故障
  have:
    en: have, left, remaining, remains, do (i|we) (still |)have, have (i|we) got, is there, is left
    zh: 有, 还有, 还剩(下|), 剩(下|余|), 还有多少

properties:
  heat:
    en: heat, heating, heater(s|), heated, warmer(s|), warming, warm
    zh: 加热, 加温, 制热, 家热, 取暖, 暖
  light:
    en: light(s|), lamp(s|), lighting
    zh: 灯, 灯光
  mode:
    en: mode
    zh: 模式
  brightness:
    en: brightness
    zh: 亮度, 明暗, 光线, 光亮度
  strength:
    en: intensity, strength, power, force
    zh: 强度, 力度, 大小, 劲(儿|), 力道, 力气, 强弱
  speed_word:
    en: speed
    zh: 速度
  sound:
    en: volume, sound, audio, loudness, noise
    zh: 音量, 声音, 声, 声儿, 音, 声量, 声响, 响度, 动静

# Traditional characters and their simplified forms, for the words that the catalog uses.
variants: >-
  開开 關关 閉闭 啟启 啓启 動动 調调 節节 設设 換换 選选 擇择 為为 爲为 溫温 風风 氣气 熱热 涼凉 車车 門门 後后 備备 駕驾 駛驶
  側侧 邊边 燈灯 霧雾 遠远 閱阅 讀读 圍围 顏颜 紅红 黃黄 綠绿 藍蓝 聲声 樂乐 靜静 暫暂 繼继 續续 隨随 機机 單单 環环 順顺 導导
  線线 電电 話话 給给 撥拨 掛挂 斷断 幫帮 請请 麼么 嗎吗 謝谢 確确 認认 對对 別别 個个 點点 檔档 擋挡 級级 兩两 攝摄 華华 鎖锁
  兒儿 視视 鏡镜 疊叠 盤盘 陽阳 簾帘 淨净 內内 製制 壓压 縮缩 腳脚 臉脸 雙双 閃闪 險险 鳴鸣 顯显 頭头 無无 網网 絡络 記记 錄录
  儀仪 運运 經经 濟济 適适 舊旧 輪轮 裡里 裏里 還还 幾几 長长 時时 間间 說说 聽听 來来 這这 樣样 會会 沒没 將将 讓让 們们 減减
  強强 輕轻 並并 與与 寬宽 廣广 臺台 檯台 費费 擁拥 圖图 尋寻 號号 碼码 聯联 繫系 係系 統统 態态 況况 現现 當当 結结 進进 復复
  複复 銷销 錯错 見见 覺觉 凍冻 悶闷 蓋盖 廂厢 儲储 轉转 變变 連连 頻频 詞词 歡欢 區区 體体 響响 應应 該该 過过 滿满 縫缝 螢荧
  摺折 麵面 颳刮 戶户 屬属 準准 標标 慮虑 輔辅 預预 報报 盲盲 憶忆 濕湿 鐘钟 傳传 帶带 處处 務务 藝艺 裝装 驗验 買买 訂订 發发

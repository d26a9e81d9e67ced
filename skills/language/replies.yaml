# What Glovebox says. Words in braces are filled in.

phrases:
  done: {en: "Done: {state}.", zh: "好的，{state}。"}
  unchanged: {en: "No change was needed: {state}.", zh: "无需调整，{state}。"}
  state: {en: "{state}.", zh: "当前状态：{state}。"}
  simulated: {en: "(Simulated car.)", zh: "（模拟车辆）"}
  confirm: {en: "Shall I {deed}? Say yes or no.", zh: "确定要{deed}吗？请说“确认”或“取消”。"}
  which: {en: "Do you mean {options}?", zh: "您是指{options}？"}
  refused: {en: "I can't {deed}: {reason}.", zh: "无法{deed}：{reason}。"}
  unsupported: {en: "{reason}.", zh: "{reason}。"}
  failed: {en: "I tried to {deed}, but the car did not confirm it.", zh: "已尝试{deed}，但车辆没有确认。"}
  read_failed: {en: "I can't read the car's state right now.", zh: "暂时无法读取车辆状态。"}
  lacks: {en: "this car has no {name}", zh: "这辆车没有{name}"}
  unknown_profile: {en: "the catalog has no profile “{name}”, so I don't know what this car has", zh: "没有名为“{name}”的车型配置，无法确定这辆车有哪些功能"}
  did_you_mean: {en: "Did you mean: {deed}?", zh: "您是想{deed}吗？"}
  yes: {en: "yes", zh: "是的"}
  no: {en: "no", zh: "不是"}
  out_of_range: {en: "the range is {min} to {max}", zh: "可调范围是{min}到{max}"}
  off_the_grain: {en: "the range is {min} to {max}, in steps of {grain}", zh: "可调范围是{min}到{max}，每次{grain}"}
  not_a_value: {en: "it takes {options}", zh: "只能是{options}"}
  moving: {en: "the car is moving", zh: "车辆正在行驶"}
  too_fast: {en: "the car is going faster than {speed} km/h", zh: "车速超过了每小时{speed}公里"}
  speed_unknown: {en: "the car's speed is not known", zh: "无法获知车速"}
  front_seats_only: {en: "only someone in a front seat may do that", zh: "只有前排的人可以这样操作"}
  not_reported: {en: "the car has not reported {thing}", zh: "车辆没有上报{thing}的状态"}
  earlier_value_unknown: {en: "I can't put back {thing}: the car had not reported the earlier setting.", zh: "车辆此前没有上报{thing}的状态，所以无法恢复。"}
  needs_value: {en: "a value is missing", zh: "缺少必要的信息"}
  needs_approval: {en: "it needs a person's yes, given in a conversation", zh: "需要用户在对话中确认"}
  too_late: {en: "the request is no longer current", zh: "该请求已失效"}
  cancelled: {en: "Cancelled.", zh: "已取消。"}
  cancelled_deed: {en: "Cancelled: I won't {deed}.", zh: "已取消，不会{deed}。"}
  cannot_undo: {en: "That cannot be undone.", zh: "这个操作无法撤销。"}
  dropped: {en: "I won't {deed} unless you ask again.", zh: "不会{deed}，如有需要请再说一次。"}
  left_alone: {en: "All right, I'll leave that as it is.", zh: "好的，保持不变。"}
  left_unchanged: {en: "I'll leave {thing} alone.", zh: "{thing}保持不变。"}
  no_provider: {en: "I have no service for that outside the car.", zh: "我没有接入这类车外服务。"}
  needs_a_user: {en: "Please sign in first: I don't know who is speaking.", zh: "请先登录，我还不知道您是哪位用户。"}
  errand_failed: {en: "Something went wrong with {name}, so I can't say that it is done.", zh: "{name}出了问题，无法确认是否完成。"}
  too_long_to_ask: {en: "That is too long to read back, so I did nothing. Please put it more briefly.", zh: "内容太长，无法向您复述确认，所以没有执行。请说得简短一些。"}
  not_a_change: {en: "I can't tell what “{said}” should change in the car.", zh: "没听懂“{said}”要对车辆做什么。"}
  no_such_call: {en: "I left out a step that this car no longer knows: {tool}.", zh: "有一步这辆车已不再支持，已跳过：{tool}。"}
  not_carried_out: {en: "I can't do that myself.", zh: "这个我无法执行。"}
  only_now: {en: "I can only do that right away, so I did nothing. Ask me when it is time.", zh: "我只能立即执行，所以没有操作。到时候再叫我吧。"}
  noted: {en: "I see. Tell me if you'd like anything changed.", zh: "知道了，需要调整就告诉我。"}
  overheard: {en: "I don't think that was for me, so I did nothing.", zh: "这句话好像不是对我说的，我没有操作。"}
  expired: {en: "That request has expired, so I did nothing. Please ask again.", zh: "刚才的请求已过期，没有执行，请重新说一次。"}
  nothing_waits: {en: "Nothing is waiting for an answer. What can I do for you?", zh: "现在没有需要确认的操作。需要我做什么？"}
  nothing_to_undo: {en: "I have no recent change on record.", zh: "最近没有需要撤销或说明的更改。"}
  nothing_said: {en: "I haven't said anything yet.", zh: "我还没有说过什么。"}
  because: {en: "Because I heard “{said}”. Say “undo” to put it back.", zh: "因为我听到您说“{said}”。说“撤销”可以恢复。"}
  not_understood: {en: "I didn't understand “{said}”, so I did nothing about it.", zh: "没听懂“{said}”，所以没有执行。"}
  rest_not_understood: {en: "I didn't understand the rest.", zh: "其余部分没听懂。"}
  condition_unmet: {en: "So I did not {deed}.", zh: "条件不满足，所以没有{deed}。"}
  step_failed: {en: "I did not {deed}, since the step before it is not done.", zh: "前一步没有完成，所以没有{deed}。"}
  unfinished: {en: "I could not finish the rest.", zh: "其余部分没能完成。"}
  not_in_manual: {en: "I can't help with that: the manual does not say, and it is no command that I know.", zh: "抱歉，手册里没有相关说明，这也不是我能执行的指令。"}
  no_manual: {en: "I have no manual for this car to look that up in, and it is no command that I know.", zh: "我没有这款车的手册可查，这也不是我能执行的指令。"}
  no_figure: {en: "I found no figure for it in the manual.", zh: "手册里没有找到相应的数值。"}
  no_more: {en: "That is all the manual says under that heading.", zh: "手册这一节的内容就是这些。"}
  manual_failed: {en: "I can't search the manual right now. Please try again later.", zh: "暂时无法查询手册，请稍后再试。"}
  from_manual: {en: "From the manual, page {page}: {extract}", zh: "手册第{page}页：{extract}"}
  from_sample: {en: "From the sample manual, page {page}: {extract}", zh: "示例手册第{page}页：{extract}"}
  from_scan: {en: "From a scan of the manual, page {page}: {extract}", zh: "手册第{page}页（扫描件）：{extract}"}
  perhaps_on_page: {en: "I'm not sure. It may be on page {page} of the manual.", zh: "我不确定，手册第{page}页可能有说明。"}
  which_variant: {en: "That depends on the car. Is it {options}?", zh: "这要看车型。您的车是{options}？"}
  which_lamp: {en: "Which light is it? Tell me its colour, and what it looks like.", zh: "是哪个灯？请告诉我它的颜色和图案。"}
  more_steps: {en: "Say “next” to go on.", zh: "说“下一步”继续。"}
  warning_on_screen: {en: "See the warning on the screen.", zh: "请看屏幕上的警告。"}
  unclear_scan: {en: "The scan is unclear there. Please check the figure on page {page}.", zh: "扫描件这里不清楚，请核对第{page}页上的数值。"}
  not_allowed: {en: "No.", zh: "不可以。"}
  named_figure: {en: "The manual gives the {name} as {values}.", zh: "手册上的{name}是 {values}。"}
  figure: {en: "The manual gives {values}.", zh: "手册上的数值是 {values}。"}
  more_on_screen: {en: "More is on the screen.", zh: "详情请看屏幕。"}
  greeting: {en: "Hello. What can I do for you?", zh: "您好，需要我做什么？"}
  thanks: {en: "You're welcome.", zh: "不客气。"}
  goodbye: {en: "Goodbye. Drive safely.", zh: "再见，一路平安。"}
  help:
    en: I operate the climate, seats, windows, lights, media, navigation, phone and charging, and answer from the owner's
      manual. Try “set the temperature to 22”, “how much range is left?” or “how do I charge the car?”
    zh: 我可以控制空调、座椅、车窗、灯光、媒体、导航、电话和充电，也能根据用户手册回答问题。试试说“空调调到22度”“续航还有多少”或“怎么给车充电”。
  one: {en: "the {name}", zh: "{name}"}
  zoned: {en: "the {zones} {name}", zh: "{zones}{name}"}
  every: {en: "all the {name}", zh: "全部{name}"}
  and: {en: " and ", zh: "和"}
  or: {en: " or ", zh: "还是"}
  comma: {en: ", ", zh: "，"}
  list_comma: {en: ", ", zh: "、"}

zones:
  driver: {en: "driver's", zh: 主驾}
  passenger: {en: "passenger's", zh: 副驾}
  front_left: {en: front left, zh: 左前}
  front_right: {en: front right, zh: 右前}
  rear_left: {en: rear left, zh: 左后}
  rear_right: {en: rear right, zh: 右后}
  front: {en: front, zh: 前排}
  rear: {en: rear, zh: 后排}

ends:
  front: {en: front, zh: 前}
  rear: {en: rear, zh: 后}

units:
  level: {en: "level {n}", zh: "{n}档"}
  percent: {en: "{n}%", zh: "{n}%"}
  celsius: {en: "{n} °C", zh: "{n}度"}
  seconds: {en: "{n} s", zh: "{n}秒"}
  amperes: {en: "{n} A", zh: "{n}安"}
  km: {en: "{n} km", zh: "{n}公里"}
  kmh: {en: "{n} km/h", zh: "每小时{n}公里"}
  bar: {en: "{n} bar", zh: "{n} bar"}

styles:
  default:
    do_on: {en: "turn on {thing}", zh: "打开{thing}"}
    do_off: {en: "turn off {thing}", zh: "关闭{thing}"}
    do_set: {en: "set {thing} to {value}", zh: "把{thing}调到{value}"}
    do_up: {en: "turn up {thing}", zh: "调高{thing}"}
    do_down: {en: "turn down {thing}", zh: "调低{thing}"}
    on: {en: "{thing} {is} on", zh: "{thing}已打开"}
    off: {en: "{thing} {is} off", zh: "{thing}已关闭"}
    at: {en: "{thing} {is} at {value}", zh: "{thing}现在是{value}"}
    ask: {en: "What should I set {thing} to ({options})?", zh: "{thing}要调到多少（{options}）？"}
  switch:
    ask: {en: "Should {thing} be on or off?", zh: "要打开还是关闭{thing}？"}
  choice:
    at: {en: "{thing} {is} set to {value}", zh: "{thing}现在是{value}"}
    ask: {en: "What should {thing} be: {options}?", zh: "{thing}要换成哪一种：{options}？"}
  opening:
    do_on: {en: "open {thing}", zh: "打开{thing}"}
    do_off: {en: "close {thing}", zh: "关闭{thing}"}
    do_set: {en: "open {thing} to {value}", zh: "把{thing}开到{value}"}
    do_up: {en: "open {thing} a little", zh: "把{thing}开大一些"}
    do_down: {en: "close {thing} a little", zh: "把{thing}关小一些"}
    on: {en: "{thing} {is} open", zh: "{thing}已打开"}
    off: {en: "{thing} {is} closed", zh: "{thing}已关闭"}
    at: {en: "{thing} {is} {value} open", zh: "{thing}已开到{value}"}
    ask: {en: "Should I open or close {thing}?", zh: "要打开还是关闭{thing}？"}
  reading:
    at: {en: "{thing} {is} {value}", zh: "{thing}是{value}"}

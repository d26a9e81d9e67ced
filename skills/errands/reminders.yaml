# Reminders and to-dos. The words for times are in time.yaml, and what is said when one fires is in notices.yaml.

settings:
  snooze_s: 600

words:
  remind:
    en: (please|can you|could you|) (dont forget to|remember to|be sure to|) remind (me|us), dont let (me|us) forget
    zh: (请|麻烦|)(你|)(都|再|)(记得|别忘了|不要忘了|要|)(帮我|)提醒(一下|下|)(我们|我)
  new:
    en: (i want to|id like to|i would like to|i need to|) (set( up|)|add|create|make|schedule|put in|i need|give me) (me|) (a|an|another|) (new|) (reminder|to do|todo), new reminder
    zh: (设|设置|定|加|添加|建|新建|创建)(一|)(个|条)(新的|)提醒, (添加|新建|创建)提醒
  thing: {en: "reminder, (to do|todo) (item|)", zh: "提醒(事项|), 待办(事项|)"}
  things: {en: "reminders, (to dos|todos), (to do|todo|reminder) list", zh: "提醒(事项|列表|), 待办(事项|列表|清单|)"}
  the: {en: "the, my, our, that, this", zh: "我(的|), (那|这)(个|条)"}
  nth:
    en: (the|) (first{place=1}|second{place=2}|third{place=3}|fourth{place=4}|fifth{place=5}|sixth{place=6}|next{place=1}|last{place=-1}) (one|reminder|)
    zh: 第{place:number}(个|条|项)(提醒|), 最后(一|)(个|条|项){place=-1}(提醒|), 下一(个|条){place=1}(提醒|)
  # How a reminder is pointed at, short of its words or its time. With no slot, it is the one that was just spoken of.
  pointer:
    en: <nth>, (reminder|) (number|no|) {number:number}, it, (that|this) (one|), the, my, our
    zh: <nth>, (提醒|)(编号|){number:number}, 它, (刚才|刚刚|)(的|)(那|这)(个|条), 刚才, 刚刚, 我(的|)
  # These are for frames, which keep the words and leave the reading to the handler.
  placed:
    en: (the|) (first|second|third|fourth|fifth|sixth|last) (one|)
    zh: 第{:number}(个|条|项), 最后(一|)(个|条|项)
  it: {en: "it, (that|this) (one|)", zh: "它, (刚才|刚刚|)(的|)(那|这)(个|条)"}
  numbered: {en: "(number|no|) {:number}", zh: "(编号|){:number}"}
  named:
    en: <thing> {which:numbered}, (<the>|) <thing> (to|about|for|at|on|that|of) {which}, (<the>|) <thing>, (<the>|) {which:placed} <thing>
    zh: <thing>{which:numbered}, (<the>|<it>(的|)|)<thing>, {which:placed}(的|)<thing>, (<the>|){which}的(<it>|)<thing>
  described: {en: "(<the>|) {which} <thing>", zh: "(<the>|){which}<thing>"}
  cancel: {en: "cancel, delete, remove, drop, clear, scrap, get rid of, forget", zh: "取消(掉|), 删(除|掉|了), 去掉, 移除"}
  move: {en: "move, change, reschedule, shift, put, postpone, push (back|)", zh: "(改|挪|移|调|换|推迟|延后|提前)(到|成|为|至)"}
  later: {en: "snooze, postpone, delay, push back, put off, put back", zh: "推迟, 延后, 推后, 往后(推|挪|延)"}
  listed: {en: "<it>, <placed>"}
  number_said: {en: "number {:number}"}
  next: {en: next, zh: 下一(个|条)}
  by_day: {en: "(todays|tonights|tomorrows|(mon|tues|wednes|thurs|fri|satur|sun)days) ({}|)"}
  # Times, only as nearly as a frame needs them.
  lasting: {en: "(for|by|until|till) {}"}
  amount:
    en: ({:number}|a|an|half an|another) ({}|) (second(s|)|minute(s|)|min(s|)|hour(s|) ((and|) {:number}|)|day(s|)|week(s|))
  span: {en: "<lasting>, <amount>"}
  more: {en: "({:number}|a few|a couple (of|)) more (second(s|)|minute(s|)|min(s|)|hour(s|))"}
  again: {en: "(in|at|tomorrow|tonight|later) ({}|)"}
  length: {zh: "({:number}|半)({}|)(秒|秒钟|分|分钟|刻钟|(小时|钟头)((零|){:number}|)|天|周|星期)"}
  shortly: {zh: "稍后, 晚(一|)点(儿|), (等|过|待|)(一|)会(儿|)"}
  while: {zh: "<shortly>, (过|)<length>, <dated>"}
  dated: {zh: "<day>({}|), {}点({}|), 每{}, (过|)<length>(后|以后|之后)({}|)"}
  alone: {en: "(at|in|on|every|today|tomorrow|tonight) ({}|)"}
  ahead: {en: "{ahead:span} (before|earlier|early|in advance|beforehand)", zh: "提前{ahead:length}"}
  # The car's own warnings are called reminders too.
  warning:
    en: speed(ing|), (seat belt|seatbelt), lane, blind spot, fatigue, camera(s|), collision
    zh: 超速, 限速, 测速, 疲劳, 偏离, 压线, 碰撞, 追尾, 盲区, 变道, 安全带, 电子眼, 摄像头, 行人, 来车, 开门
  day: {zh: "(今|明|后)(天|晚|早), (这|本|下|)(周|星期|礼拜)(一|二|三|四|五|六|日|天|末|)"}

  # How the words after "remind me" are read.
  padded: {en: "again {text}", zh: "(一下|一声):{text}, (一下|一声){text}"}
  introduced: {en: "(to|that|about|of|saying) {text}", zh: "(记得|别忘了|要|的){text}"}
  event: {zh: "我(们|){text}"}
  dated_event: {en: "{text} (is|are) {time}"}
  unread_time:
    en: (at|on|in|by|after|before|next|every|and|or|starting|from|except|until) {} to {text}, {} time to {text}
  about: {en: "(that|about|of) {}"}
  no_text: {en: "to, about, again, please, something, (of|about) something, it, that, this", zh: "一下, 下, 一声, (一|)件事, 个事, 吧, 啊, 哦"}
  question:
    en: (again|) (how|what|whats|where|why|which|who|whether|if|when|whenever) {}
    zh: (一下|)(怎么|怎样|如何|为什么){}, {}(是多少|是什么|在哪(里|儿|)|是什么意思|是怎么回事|怎么办|怎么关(掉|闭|))(来着|呢|)
  condition:
    en: (if|when|whenever|once|after|before|at|on|in|as soon as|next|every) {}
    zh: "{}(的时候|时|以后|之后|后|之前|前), (如果|要是|等|每){}"
  order: {en: "(to|in|at|on|tomorrow|tonight|every) {}"}
  asking: {en: "dont, didnt, not, never, does, do, did, will, would, can, what, which, why, how", zh: "什么, 哪, 会不会, 怎么, 多久, 多少"}
  chosen: {en: "the {time} one"}
  answer:
    en: (make it|lets say|say|its|how about|the|for|to|no) {time} (please|), {time} (please|thanks)
    zh: (就|那就|是|)(在|){time}(的|)(吧|好了|就行|的|啊), (就|那就|是){time}, {time}(多|来)(钟|)
  parted: {en: "{which} to {when}"}
  small_word: {en: "the, a, an, to, my, our, about, for, of, one, reminder", zh: "的, 个, 那, 这, 我"}

errands:
  - id: reminders.add
    tool: set_reminder
    name: &name {en: the reminders, zh: 提醒功能}
    about: Sets a reminder, or with no time a to-do. Its text is only ever shown or spoken.
    examples:
      en: remind me in 20 minutes to check the oven; every Friday at 5 pm remind me to send the report
      zh: 明天早上八点提醒我带伞; 提醒我半小时后给妈妈回电话
    # The frames of `en` are tried first, and their lists hold both languages.
    says:
      en: <remind> ({what}|), <new> ({what}|), {when} <remind> <ahead>, {when} <ahead> <remind> ({what}|),
        {when} <remind> ({what}|), {when} <new> {what}, reminder:{what}, wake (me|us) (up|) {when:alone}{what=wake up},
        (set|start) (a|the|) timer for {when}{what=the time is up}
      zh: 设置提醒{what:dated}, (设置|设|定|加|添加|建|创建)(一|)(个|条|){what:dated}(的|)提醒, {when}(叫|喊)(一下|)我{what},
        {when}(叫|喊)(醒|)(一下|)我(一下|){what=时间到了},
        (设置|设|定|加|添加|建)(一|)(个|条){when}(的|)提醒{what}
    slots:
      what: {any: true, about: What to be reminded of. It may hold the time too.}
      when: &when {about: "A time in words, such as \"in 20 minutes\" or \"every Friday at 5 pm\"."}
      ahead: {about: How long before that time.}
      day: &day {about: The answer to a question for the day.}
      hour: &hour {about: The answer to a question for the hour.}
      half: &half {about: The answer to a question for the morning or the evening.}
    card: reminders
    writes: true
    doubtful: true

  - id: reminders.to_do
    tool: add_to_do
    name: *name
    about: Adds a to-do, which has no time.
    examples: {en: add wiper blades to my to-do list, zh: 把换雨刮加到待办里}
    says:
      en: (add|put) {what} (to|on) (<the>|) <things>, (new|) (to do|todo):{what}
      zh: (把|){what}(加|添加|记|放|写)(到|进|入|在)(我的|)待办(事项|列表|清单|)(里|里面|中|), (加|添加|新增|新建|记)(一|)(个|条|项|)待办(事项|)({what}|), 待办:{what}
    slots:
      what: {any: true, ask: {en: "What is there to do?", zh: 要记什么待办？}}
    card: reminders
    writes: true

  - id: reminders.list
    tool: list_reminders
    name: *name
    about: Lists the reminders and the to-dos.
    examples: {en: what are my reminders; what's on my to-do list, zh: 我有哪些提醒; 查看明天的待办}
    says:
      en: (list|show|read( out|)|check|tell) (me|) (all|) (of|) (<the>|) <things> ((for|about|on) {which}|), (my|any) <things>,
        what do (i|we) have to do ({which:alone}|),
        (what are|whats|whats on|what is on|is there anything on) (all|) <the> <things> ((for|about|on) {which}|),
        (what|which|how many) <things> (do i have|have i (got|set)|are (there|set)) ((for|about|on|) {which}|),
        (do i have|have i got|are there) any <things> (set|) ((for|about|on|) {which}|), (whats|what is|when is) my {which:next} <thing>,
        any <things> (for|) {which:alone}, (when is|whens|what time is) my {which} <thing>
      zh: (我|)(还|都|现在|)(有|设了|设置了)(哪些|什么|几个|几条|多少|多少个)<things>, (我|)(还|)有(没有|)<things>, 我的<things>(有哪些|有什么|), (提醒|待办)(列表|清单),
        (我|){which:day}(我|)(还|都|)有(哪些|什么|几个|没有|)<things>, (查看|看看|看一下|看下|查一下|列出|念一下|读一下|显示)(我的|)(所有|全部|)(的|)<things>,
        (查看|看看|看一下|看下|查一下|列出)(我|){which:day}的<things>, (我的|){which:next}<thing>是(什么|啥|几点|什么时候)
    slots:
      which: &which {any: true, about: "A reminder's number, some of its words, or its time."}
    card: reminders

  - id: reminders.move
    tool: move_reminder
    name: *name
    about: Gives a reminder another time.
    examples: {en: move the reminder to call mum to 6 pm; move my dentist reminder to Friday, zh: 把开会的提醒改到下午三点}
    says:
      en: <move> <named> (to|until|till) {when}, <move> <described> (to|until|till) {when}, reschedule <described> for {when},
        (move|reschedule) (<named>|a reminder)
      zh: (把|将|)<named>(的时间|时间|)<move>{when}, (修改|改一下)(<it>|)<thing>(的|)时间
    slots: &timed {which: *which, when: *when, day: *day, hour: *hour, half: *half}
    card: reminders
    writes: true

  - id: reminders.move.kept
    tool: move_listed_reminder
    name: *name
    about: Gives another time to a reminder that was just spoken of.
    examples: {en: move it to 9 pm, zh: 改到九点}
    says:
      en: (no|) (<move>|make) (<it>|{which:placed}) (from {} to|to|until|) {when}, {when:alone}, no:{when}
      zh: (不|不对|)(还是|)(把|将|)(<it>|{which:placed}|)<move>{when}, (不|不对|)(是|){when:dated}
    slots: *timed
    card: reminders
    writes: true
    follows: turn
    doubtful: true

  - id: reminders.snooze
    tool: snooze_reminder
    name: *name
    about: Has a reminder that has fired come again, or moves one that has not by a length of time.
    examples: {en: snooze; snooze reminder 3 for an hour; remind me again in five minutes, zh: 十分钟后再提醒我; 推迟提醒3}
    says:
      en: snooze (<it>|) ({when:span}|), <later> <named> ({when:lasting}|), <later> <described> ({when:lasting}|),
        (push|move|put) (<named>|<described>) back ({when:span}|), (bring|move) (<named>|<described>) forward{earlier=true} {when:span},
        remind me (of it|of that|about it|about that|) again ({when:again}|)
      zh: <later><named>, <later>{when:length}, (把|将|)<named>(<later>|提前{earlier=true})(一下|), (把|将|)<named>(<later>|提前{earlier=true}){when:length},
        ({when:while}|)再提醒(我|)(一次|一遍|), {when:shortly}提醒
    slots: &shifted {which: *which, when: *when, earlier: {type: boolean}, day: *day, hour: *hour, half: *half}
    card: reminders
    writes: true

  - id: reminders.snooze.kept
    tool: shift_listed_reminder
    name: *name
    about: Moves a reminder that was just spoken of by a length of time.
    examples: {en: push it back by an hour, zh: 提前半小时}
    says:
      en: (postpone|delay) {which:listed} {when:lasting}, (push|move|put) {which:listed} back {when:span},
        (bring|move) {which:listed} forward{earlier=true} {when:span}, (make|move) {which:listed} {when} (later|earlier{earlier=true})
      zh: (把|将|)({which:listed}|{which=它})(<later>|提前{earlier=true}){when:length}
    slots: *shifted
    card: reminders
    writes: true
    follows: turn
    doubtful: true

  - id: reminders.snooze.fired
    tool: snooze_fired_reminder
    name: *name
    about: Has the reminder that has just fired come again.
    examples: {en: five more minutes; give me another ten minutes, zh: 再等五分钟; 再给我十分钟}
    says:
      en: (give (me|us)|i need|wait|) (just|) ({when:more}|another {when:amount}|{when:amount} (more|longer)),
        give (me|us) {when:amount}
      zh: (让我|)再(等|过|给|睡|歇)(我|)(个|){when:length}
    slots: *shifted
    card: reminders
    writes: true
    yields: true
    doubtful: true
    last_resort: true

  - id: reminders.cancel
    tool: cancel_reminder
    name: *name
    about: Cancels a reminder, or ticks off a to-do.
    examples: {en: cancel the reminder to call mum; cancel reminder 2, zh: 取消开会的提醒; 删除第二个提醒}
    says:
      en: <cancel> (<named>|a reminder), (remove|take|delete|cross) {which} (from|off) <the> <things>,
        (mark|tick off) <named> (as|) (done|complete(d|)){done=true}
      zh: <cancel>(一下|)<named>, (把|将)<named><cancel>, <named>(不要了|不用了|取消), (把|将|){which}从(我的|)<things>(里|中|)<cancel>
    slots: &ended {which: *which, on: {about: "A day, to leave out only that time of one that repeats."}, done: {type: boolean}}
    card: reminders
    writes: true
    doubtful: true

  # "Cancel the speed limit reminder" may be about the car's own warning.
  - id: reminders.cancel.described
    tool: cancel_described_reminder
    name: *name
    about: Cancels a reminder or ticks off a to-do, if there is one with these words.
    examples: {en: cancel my dentist reminder; mark buy milk as done, zh: 不用提醒我买牛奶了}
    says:
      en: <cancel> <described>, (dont|do not|no need to|stop) remind(ing|) me (to|about|of) {which} (any more|anymore|),
        mark {which} (as|) (done|complete(d|)){done=true}, (tick|cross) off{done=true} {which}, skip {which:by_day} <thing>,
        <cancel> the {which} one
      zh: <cancel><described>, {on:day}(就|)(不用|不要|别)(再|)提醒(我|)(了|{which}了|{which}), (不用|不要|别)(再|)提醒我{which}了,
        (不用|不要|别)(再|)提醒我{which}, (把|){which}(标记|标)(为|成)(已|)完成{done=true}, {which}(已经|)(完成|办完|做完|办好)了{done=true}
    slots: *ended
    card: reminders
    writes: true
    doubtful: true

  - id: reminders.cancel.kept
    tool: cancel_listed_reminder
    name: *name
    about: Cancels a reminder that was just spoken of.
    examples: {en: delete the second one, zh: 取消第二个}
    says:
      en: (no|) <cancel> {which:listed}, <cancel> {which:number_said}, {which:listed} is done{done=true}, (tick|cross) off{done=true} {which:listed}
      zh: <cancel>{which:listed}, (把|将|){which:listed}<cancel>, {which:listed}(不要了|不用了), {which:listed}(已经|)(完成|办完|做完)了{done=true},
        (不用|不要|别)提醒(我|)了
    slots: *ended
    card: reminders
    writes: true
    follows: turn

  - id: reminders.clear
    tool: cancel_all_reminders
    name: *name
    about: Cancels all reminders and to-dos.
    examples: {en: delete all my reminders, zh: 取消所有提醒}
    says:
      en: <cancel> all (of|) (<the>|) <things>, <cancel> <the> <things>
      zh: <cancel>(我的|)(所有|全部)(的|)<things>, 清空(我的|)(所有|)<things>, (把|)(我的|)(所有|全部)(的|)<things>(都|)<cancel>
    confirm: {en: "Shall I cancel all your reminders and to-dos?", zh: 要取消全部提醒和待办吗？}

replies:
  title: {en: Reminders, zh: 提醒}
  added: {en: "I'll remind you {when}: {text}.", zh: "好的，{when}提醒你：{text}。"}
  added_to_do: {en: "It's on your to-do list, with no time: {text}.", zh: "已加入待办，没有设时间：{text}。"}
  moved: {en: "I'll now remind you {when}: {text}.", zh: "已改为{when}提醒你：{text}。"}
  cancelled: {en: "I have cancelled the reminder: {text}.", zh: "已取消提醒：{text}。"}
  cancelled_for_good: {en: "I have cancelled the reminder and all its repeats: {text}.", zh: "已取消这条重复提醒，以后都不再提醒：{text}。"}
  skipped: {en: "I'll leave that one out, and go on reminding you {when}: {text}.", zh: "这一次不提醒了，之后仍会{when}提醒你：{text}。"}
  ticked_off: {en: "Ticked off: {text}.", zh: "已完成：{text}。"}
  goes_on: {en: "Good. It repeats, so I'll go on reminding you {when}: {text}.", zh: "好的。这是重复提醒，我仍会{when}提醒你：{text}。"}
  clear: {en: "Shall I cancel all your reminders and to-dos? You have {count}.", zh: "要取消全部{count}条提醒和待办吗？"}
  cleared: {en: I have cancelled all your reminders and to-dos., zh: 已取消全部提醒和待办。}
  zone_assumed: {en: " The car sent no time zone, so I used the server's, {zone}.", zh: "车辆没有提供时区，按服务器的时区（{zone}）计算。"}

  none: {en: You have no reminders., zh: 你现在没有提醒。}
  none_such: {en: You have no such reminder., zh: 没有找到这样的提醒。}
  listed_one: {en: "You have one.{list}", zh: "你有1条提醒。{list}"}
  found_one: {en: "Here it is.{list}", zh: "是这一条。{list}"}
  listed: {en: "You have {count}.{list}", zh: "你有{count}条提醒。{list}"}
  entry: {en: " {detail}: {text}.", zh: "{detail}：{text}。"}
  more: {en: " And {count} more on the screen.", zh: "另有{count}条，请看屏幕。"}
  detail: {en: "Reminder {number}, {when}", zh: "提醒{number}，{when}"}
  named: {en: "Reminder {number}", zh: "提醒{number}"}
  no_time: {en: with no time, zh: 未设时间}
  within: {en: "in {length}", zh: "{length}后"}
  was_due: {en: "due {time}", zh: "{time}已到时间"}
  repeating: {en: "{rule}, next {time}", zh: "{rule}（下一次是{time}）"}
  in_zone: {en: "{rule} in {zone}", zh: "{zone}时间{rule}"}
  on_arrival: {en: "when we arrive, probably {time}", zh: "到达时（预计{time}）"}
  before_arrival: {en: "{length} before we arrive, probably {time}", zh: "到达前{length}（预计{time}）"}

  what: {en: "What shall I remind you of?", zh: 要提醒你什么？}
  which: {en: "Which one?{list}", zh: "是哪一条？{list}"}
  when: {en: "When shall I remind you?", zh: 什么时候提醒你？}
  when_choices: {en: In 10 minutes; In an hour; Tomorrow morning, zh: 10分钟后; 1小时后; 明天早上}
  only_by_time: {en: "I can go only by a single time, or by the end of this trip. When shall I remind you?", zh: 我只能按一个时间或本次导航的到达时间提醒。什么时候提醒你？}
  only_by_time_choices: {en: When we arrive; In an hour; Tomorrow morning, zh: 到达时; 1小时后; 明天早上}
  which_day: {en: "On which day?", zh: 哪一天？}
  which_hour: {en: "At what time?", zh: 几点提醒你？}
  which_hour_choices: {en: "8:00 am; 12:00 pm; 6:00 pm", zh: "上午8:00; 中午12:00; 晚上6:00"}
  either: {en: "Do you mean {first} or {second}?", zh: "是{first}还是{second}？"}
  no_time_heard: {en: "I heard no time in that. When shall I remind you?", zh: 没听出是什么时间。什么时候提醒你？}

  past: {en: "That time has passed: it is {now}. I changed nothing.", zh: "这个时间已经过了，现在是{now}。没有做任何更改。"}
  clock_not_set: {en: "My clock is not set yet, so I can't time a reminder. Please ask again in a moment.", zh: "时钟还没有校准，暂时无法设置提醒的时间，请稍后再说一次。"}
  no_such_day: {en: "There is no such day in the next eight years.", zh: 今后八年内没有这一天。}
  too_often: {en: I can repeat a reminder at most once a minute., zh: 提醒最多每分钟重复一次。}
  too_long: {en: "That is too long. A reminder can have {most} characters.", zh: "内容太长了，提醒最多{most}个字。"}
  full: {en: "You have {most} reminders, which is all that I can keep. Cancel one first.", zh: "提醒已有{most}条，达到上限了，请先取消一条。"}
  not_navigating: {en: "We are not navigating, so I don't know when we arrive. Set a destination first, or give me a time.", zh: 现在没有在导航，不知道什么时候到。请先设置目的地，或者告诉我一个时间。}
  no_route: {en: "I have no route for this trip, so I don't know when we arrive. Give me a time instead.", zh: 我没有这段行程的路线，不知道什么时候到。请告诉我一个时间。}
  arrives_sooner: {en: "We arrive in about {length}, so that time has passed.", zh: "还有大约{length}就到了，这个时间已经过了。"}

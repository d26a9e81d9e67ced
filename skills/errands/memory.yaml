settings:
  navigate: nav.destination
  # Places that the car keeps for whoever has none of their own: the skill that stores each, and the one that drives there.
  addresses:
    home: {name: {en: home, zh: 家}, set: nav.home, go: nav.go_home}
    work: {name: {en: work, zh: 公司}, set: nav.work, go: nav.go_to_work}

words:
  remember:
    en: remember, keep in mind, bear in mind, (make a |)note, memori(s|z)e
    zh: (你要|要|)(记住|记一下|记下|记着|记下来|记好)(了|一下|)
  forget: {en: "forget (about|), delete, erase, stop remembering", zh: "忘掉, 忘记, 忘了, 删除, 删掉, 删了, 清除, (别|不用|不要)(再|)记(着|住|)"}

  liking_said:
    en: i (usually|always|normally|really|) (like|prefer|love) {}, my (usual|favo(u|)rite|preferred) {}
    zh: 我(平时|一般|通常|平常|比较|最|)(喜欢|习惯|爱|偏好|常用){}
  about_me: {en: "(my|our|i|im|ive|we) {}", zh: "我{}, {}(是|在|叫){}"}
  my_thing: {en: "my {}", zh: "我的{}"}
  clause: {en: "{} {}"}
  place_said:
    en: "(no|) my ({}|) <place> is {}, my <people> goes to {}, i work at {}"
    zh: (不对|)我({}|)<place>(的地址|地址|)(是|在|叫){}, 我(的|)<people>在{}(上学|读书|上班|工作)
  with_an_order:
    en: "{fact} (and|then|and then|:) {order:order}"
    zh: "{fact}(然后|再|顺便|并且|:){order:order}"
  order:
    en: (turn|switch|set|open|close|play|navigate|take me|call|put|start|stop) {}
    zh: (帮我|)(打开|关闭|关掉|开|关|把|播放|导航|调){}
  unit: {en: "degree(s|), level, percent, volume, fan", zh: "度, 档, 挡, 音量, 风量"}

  # How what is to be remembered is read.
  liking:
    en: i (usually|always|normally|really|) (like|prefer|want|love|have) (it|) (at|on|set to|) {setting},
      my (usual|favo(u|)rite|preferred|normal) {setting}
    zh: 我(平时|一般|通常|平常|比较|最|)(喜欢|习惯|爱|偏好|常用)(的|用|){setting}
  statement:
    en: (no|) (my|our) {subject} (is|are) (located|) (at|called|named|) {value}, i live{subject=home} (at|in|on) {value},
      i work{subject=work} (at|in|on) {value}, my {subject:people} goes to{of=school} (school at|) {value:school},
      my {subject:people} works{of=work} at {value}, (i|we|ive|weve) parked{subject=parking spot} (the car|) (on|in|at|) {value}
    zh: 我住{subject=home}在{value}, 我在{value}(上班|工作){subject=work}, (我(的|)|)(把|)(车|)停{subject=停车位置}在(了|){value},
      我(的|){subject:people}在{value}((上学|读书){of=学校}|(上班|工作){of=公司}),
      (不对|)(我(们|)(的|)|){subject}(的(地址|位置)|地址|)(是在|住在|是|叫){value},
      (不对|)我(们|)(的|){subject:somewhere}(的(地址|位置)|地址|)在{value}
  school: {en: "{} (school|primary|elementary|high|academy|college|university|nursery)"}
  somewhere: {zh: "({}|)(<place>|车位|店|房子|仓库)"}
  address:
    en: (my|our|the|) (home|house){address=home} (address|), (my|our|the|) (work|office|workplace){address=work} (address|)
    zh: (我|)(的|)家{address=home}(的|)(地址|位置|), (我|)(的|)(公司|单位){address=work}(的|)(地址|位置|)
  usual:
    en: (my|the|) (usual|favo(u|)rite|preferred|normal|regular) {thing}, my {thing} preference
    zh: (我|)(平时|平常|常用|习惯|喜欢|通常|惯用)(用|喜欢|习惯|)(的|){thing}, (我的|){thing}(偏好|习惯)
  possessive: {en: "my, our, the, address", zh: "我, 们, 的"}
  # `people` names one of the lists below.
  pointing:
    en: her{people=women} {thing}, his{people=men} {thing}, their{people=people} {thing}
    # 他 and 她 sound alike.
    zh: (她|他)(们|){people=people}(的|){thing}
  of_a_relative: {en: "(my|our|the|) <people> <place>", zh: "(我|我们|)(的|)<people>(的|)<place>"}
  women: {en: "(daughter|wife|mum|mom|mother|sister|girlfriend|grandma|grandmother|aunt|niece|granddaughter)(s|), <either>"}
  men: {en: "(son|husband|dad|father|brother|boyfriend|grandpa|grandfather|uncle|nephew|grandson)(s|), <either>"}
  either: {en: "(kid|child|children|partner|friend|boss|parent|colleague|cousin)(s|)"}
  people:
    en: <women>, <men>
    zh: 女儿, 闺女, 儿子, 孩子, 小孩, 老婆, 妻子, 媳妇, 老公, 丈夫, 爸妈, 父母, 妈(妈|), 爸(爸|), 姐(姐|), 妹(妹|), 哥(哥|), 弟(弟|),
      奶奶, 爷爷, 外婆, 外公, 孙(子|女), (男|女|)朋友, 同事, 老板

  # A sentence without "remember" is kept only if it gives one of these places a name or an address.
  place:
    en: school, kindergarten, nursery, daycare, college, university, office, work, house, home, place, flat, apartment, gym,
      dentist, doctor, clinic, hotel, address
    zh: 学校, 幼儿园, 小学, 中学, 大学, 公司, 单位, 家, 健身房, 医院, 酒店, 补习班
  place_name:
    en: "{:number} {} (street|st|road|rd|avenue|ave|lane|drive|way|square|boulevard) ({}|),
      {} (school|primary|elementary|high|academy|college|university|nursery|street|st|road|rd|avenue|ave|lane|drive|square|park|cent(re|er))"
    zh: "{}(学校|小学|中学|附小|附中|一中|二中|三中|大学|学院|幼儿园|路|街|大道|巷|号|大厦|广场|中心|小区|花园|园区|医院|酒店|区|镇|村)"
  no_name:
    en: (a|an|not|no|very|too|so|near|next to|far|close|closed|down|up|off|across) {}
    zh: (个|一个|一所|所|不|很|哪|什么|这|那|修){}

errands:
  - id: memory.remember
    tool: remember
    name: &name {en: my memory, zh: 记忆功能}
    about: Keeps a liking, a place or a note for the user.
    examples: {en: remember that I prefer the fan at 2, zh: 记住我习惯音量20}
    says:
      en: (<remember>|dont forget) that {fact:clause}, <remember> {fact:liking_said}
      zh: <remember>{fact:liking_said}
    slots: &fact
      fact: {any: true, ask: {en: "What shall I remember?", zh: 要记住什么？}}
    scopes: [memory]
    card: memory
    writes: true

  # "Remember my seat position" is a command.
  - id: memory.note
    tool: take_note
    name: *name
    about: Keeps a fact or a note for the user.
    examples: {en: remember my locker is 214, zh: 记一下我的车位是B2区15号}
    says:
      en: "<remember> {fact:about_me}, <remember> (this|): {fact}, <remember> something"
      zh: "<remember>{fact:about_me}, <remember>:{fact}, 记(一件事|件事|个事)"
    slots: *fact
    scopes: [memory]
    card: memory
    writes: true
    yields: true

  - id: memory.tell
    tool: remember_place
    name: *name
    about: Keeps where a place of the user's is.
    examples: {en: my son's school is Hillside Academy, zh: 我儿子的幼儿园在幸福路8号}
    says: {en: "{fact:place_said}"}
    slots: *fact
    scopes: [memory]
    card: memory
    writes: true
    yields: true
    doubtful: true

  - id: memory.address
    tool: remember_address
    name: *name
    about: Keeps a signed-in user's home or work, and gives any call that goes there under `then`.
    slots: {skill: {}, value: {}}
    scopes: [memory]
    card: memory
    writes: true
    instead_of: [nav.home, nav.work, nav.go_home, nav.go_to_work]

  - id: memory.go
    tool: go_to_remembered
    name: *name
    about: Gives, under `then`, the call that navigates to a remembered place.
    slots: {skill: {}, value: {}}
    scopes: [memory]
    instead_of: [nav.destination, nav.waypoints, nav.go_home, nav.go_to_work]

  - id: memory.usual
    tool: use_liking
    name: *name
    about: Gives, under `then`, the calls for a remembered liking.
    examples: {en: set the volume to my usual, zh: 调到我常用的温度}
    says:
      en: (set|use|put on|give me|i want|id like|go to|go back to|back to|switch to|) (it to|) (my|the|) (usual|preferred) {thing} (setting|),
        (set|put|turn) (the|my|) {thing} (back|) (to|at|on) (my|the) (usual|preferred|favo(u|)rite) (level|setting|temperature|volume|one|),
        (set|put|turn) (the|my|) {thing} (how|the way|as) i like (it|)
      zh: (调到|调成|调回|设为|设成|设置成|设置为|用|按|换成|恢复(到|)|)(我|)(平时|平常|常用|习惯|惯用)(用|喜欢|习惯|)(的|){thing}(来|),
        (调到|调成|调回|设为|设成|设置成|设置为|换成)我喜欢的{thing},
        (把|){thing}(调到|调成|调回|设为|设成|设置成|设置为)(我|)(平时|平常|常用|习惯|喜欢)(用|喜欢|习惯|)(的|那样)(那个|那样|样子|温度|音量|档位|设置|)
    slots:
      thing: {ask: {en: "Which setting?", zh: 哪一项设置？}}
    scopes: [memory]
    doubtful: true
    exact: true

  - id: memory.list
    tool: list_memories
    name: *name
    about: Tells all that is remembered for the user.
    examples: {en: "what have you stored about me?", zh: 你记住了我的哪些信息}
    says:
      en: (tell me|) what (do you|you) (know|remember) about me, what (do you remember|have you remembered),
        what (data|information|info|) (have you|do you have) (stored|saved|remembered|kept|got|) (about|on) me,
        (list|show) (me|) (my|your) memories, (list|show|tell) (me|) (what|everything) you (know|remember) (about me|)
      zh: (都|)(知道|了解|记得|记住了|记了|保存了|存了)(关于|)我(的|)(什么|哪些|些什么|多少)(信息|事|事情|东西|),
        (关于我|对我)(:|)(你|)(都|)(知道|了解|记得|记住了)(什么|哪些|些什么|多少), (都|)(记住了|记得)(什么|哪些|些什么)(信息|事|事情|东西|),
        (查看|看看|列出)(我的|你的|)记忆
    scopes: [memory]
    card: memory

  - id: memory.ask
    tool: recall
    name: *name
    about: Tells what is remembered about one thing.
    examples: {en: "where is my son's school?", zh: 我的车位在哪}
    says:
      en: (whats|what is|wheres|where is) {about}, do you (remember|know) {about}
      zh: "{about}(是|在|叫)(什么|哪|哪里|哪儿|哪个|多少)(来着|), (还|)记(得|不记得){about}(吗|)"
    slots: &about
      about: {ask: {en: "About what?", zh: 关于什么？}}
    scopes: [memory]
    card: memory
    doubtful: true
    yields: true

  # These can only be about what was remembered, so they are answered even if nothing was.
  - id: memory.recall
    tool: recall_for_certain
    name: *name
    about: As recall.
    examples: {en: "where did I park?; what volume do I like?", zh: 我车停哪了; 我喜欢多少度来着}
    says:
      en: where (did|have) (i|we) park(ed|){about=parking spot} (the car|my car|), (wheres|where is) (my|the) car parked{about=parking spot},
        what {liked} do i (usually|) (like|prefer), (whats|what is) my (usual|preferred) {liked}, do you remember {about:my_thing}
      zh: (我(的|)|)(把|)车停{about=停车位置}(在|)哪(里|儿|)(来着|), 我(平时|)(喜欢|习惯)(多少|几)度{liked=温度}(来着|),
        我(平时|)(喜欢|习惯|常用)的{liked}是多少(来着|), (还|)记(得|不记得){about:my_thing}吗
    slots: {about: {}, liked: {}, skill: {}, value: {}, read: {type: boolean}}
    scopes: [memory]
    card: memory
    instead_of: [nav.home, nav.work]

  - id: memory.forget_all
    tool: forget_everything
    name: *name
    about: Forgets all that is remembered for the user.
    examples: {en: forget everything about me, zh: 忘掉关于我的一切}
    says:
      en: <forget> (everything|all) (that|) (you (know|remember)|ive told you|i told you|) about me, forget (everything|all of (it|that)),
        <forget> (everything|all) (that|) (you (know|remember)|ive told you|i told you), (<forget>|clear|wipe) (all|) (my|your) (memory|memories)
      zh: <forget>(关于|)我的(一切|所有|全部)(信息|事情|记忆|), (<forget>|清空)(你的|我的|)(所有|全部|)(的|)记忆,
        (把|)(关于|)我的(一切|信息|事情|事)(都|全部|全都|)<forget>, (全部|全都|都)忘(掉|了), 忘(掉|记)(一切|所有|全部)
    scopes: [memory]
    confirm: {en: "Shall I forget all that you have asked me to remember? Say yes or no.", zh: 确定要忘掉您让我记住的全部内容吗？请说“确认”或“取消”。}

  - id: memory.forget_that
    tool: forget_that
    name: *name
    about: Forgets what was just remembered or told.
    examples: {en: forget it, zh: 忘掉它}
    says:
      en: <forget> (it|that|this) (again|), dont remember (it|that|this)
      zh: <forget>(它|这个|那个|这条|刚才的|刚才那条|), (这个|那个|这条|刚才的|刚才那(个|条))<forget>, 把(它|这个|那个|这条|刚才的)<forget>
    slots: {about: {}}
    scopes: [memory]
    writes: true
    follows: turn

  - id: memory.take_back
    tool: take_back
    name: *name
    about: Forgets what was just remembered.
    examples: {en: never mind, zh: 算了}
    says:
      en: (no|) (never mind|nevermind), (no|) (undo|scratch|cancel) (that|it|)
      zh: 算了, 撤销, 取消, 不用了
    slots: {about: {}}
    scopes: [memory]
    writes: true
    doubtful: true
    follows: turn

  - id: memory.forget
    tool: forget
    name: *name
    about: Forgets one thing.
    examples: {en: forget my son's school, zh: 忘掉我的车位}
    says:
      en: <forget> where i parked{about=parking spot}, <forget> (that|) {about}
      zh: <forget>{about}(吧|了), <forget>{about}, 把{about}<forget>
    slots: *about
    scopes: [memory]
    writes: true
    doubtful: true

replies:
  remembered: {en: "I'll remember: {fact}. Say “forget it” if I shouldn't.", zh: "记住了：{fact}。如果不需要，请说“忘掉它”。"}
  not_kept: {en: "{why} So I kept nothing.", zh: "{why}所以没有记下。"}
  whose: {en: "{person}'s {thing}", zh: "{person}的{thing}"}
  usual: {en: "my usual {thing}", zh: "我常用的{thing}"}
  known: {en: "I remember: {facts}.", zh: "我记得：{facts}。"}
  liking: {en: "you like {value}", zh: "您喜欢{value}"}
  fact: {en: "your {subject} is “{value}”", zh: "{subject}是“{value}”"}
  note: {en: "“{value}”", zh: "“{value}”"}
  more: {en: "and {count} more", zh: "还有{count}条"}
  between: {en: "; ", zh: "；"}
  title: {en: What I remember, zh: 我记住的内容}
  nothing: {en: "Nothing. I keep only what you ask me to remember.", zh: 还没有。我只保存您让我记住的内容。}
  not_known: {en: "You haven't told me that.", zh: 您还没有告诉过我这个。}
  no_such_place:
    en: "I don't know where that is. Give me its name, or tell me once: “remember that my … is …”."
    zh: 我不知道那是哪里。请说出名称，或者先告诉我，比如“记住我的……是……”。
  no_usual:
    en: "I don't know your usual {thing}. Tell me with “remember that I like…”."
    zh: 我还不知道您常用的{thing}。可以说“记住我喜欢……”来告诉我。
  usual_which: {en: "I know more than one such setting. Which do you mean?", zh: 我记得不止一项这样的设置，您指哪一项？}
  go_which: {en: "I know {names}. Which one?", zh: "我记得{names}，要去哪一个？"}
  forget_which: {en: "Which shall I forget, of {names}? Or say “forget everything”.", zh: "要忘掉{names}中的哪一条？也可以说“全部忘掉”。"}
  forgotten: {en: "Forgotten.", zh: 已经忘掉了。}
  all_forgotten: {en: "I have forgotten all {count} things.", zh: "已忘掉全部{count}条内容。"}
  nothing_to_forget: {en: "I remember nothing like that.", zh: 我没有记过这样的内容。}
  too_long: {en: "That is too long to remember: the limit is {limit} characters.", zh: "内容太长了，最多{limit}个字。"}
  too_many: {en: "I keep at most {limit} things. Have me forget one first.", zh: "最多记住{limit}条，请先让我忘掉一条。"}

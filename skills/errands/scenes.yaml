words:
  mode: {en: "mode, scene, routine", zh: "模式, 场景"}
  # A name that says what it is.
  named: {en: "{} <mode>"}
  with_a_name: {en: "<named> ({}|)"}
  # What tells one scene from another.
  whole_name:
    en: (my|the|our|) {own} <mode>, (my|the|our|) {own}
    zh: (我的|){own}<mode>
  create:
    en: create, make, add, define, set up, build, i (want|need) to (create|make|set up)
  # These say by themselves that something new is made.
  create_one:
    en: (create|define) (me|) (a|an|my|) (new|), <create> (me|) (a|an) (new|)
    zh: (我(想|要)|)(创建|新建|建立|定义|自定义)(一个|个|)(新的|), (我(想|要)|)(建|新增|添加|增加|设置|设|做|弄)一个(新的|), 建个
  # Leads from a name to its steps.
  doing:
    en: ":, that (will|should|), which (will|should|), with, where"
    zh: ":(就是|内容是|), 就是, 内容是, 包括"
  start:
    en: start, run, activate, enable, enter, begin, turn on, switch (on|to), go (to|into), put on, (its|) time for, do, use
    zh: 打开, 开启, 启动, 进入, 执行, 运行, 启用, 切换(到|成), 来(个|一个), 开始, 开
  exit:
    en: exit, leave, quit, end, stop, cancel, deactivate, disable, (turn|switch) off, get out of, undo, (im|i am|were|we are) done with
    zh: 退出, 关闭, 关掉, 结束, 取消, 停止, 离开, 关
  onto: {en: "(to|at) {}"}
  edit: {en: "edit, change, update, redefine", zh: "修改, 编辑, 更改, 更新, 改"}
  remove: {en: "delete, remove, erase, drop, forget, get rid of", zh: "删除, 删掉, 删了, 去掉, 移除"}

errands:
  - id: scene.create
    tool: create_scene
    name: &name {en: the scenes, zh: 场景}
    about: Compiles commands and keeps them under a name. It runs none of them.
    examples:
      en: "make a movie scene: dim the ambient light; create a scene called school run"
      zh: 新建一个露营场景，打开天窗; 创建午休模式
    says:
      en: "<create_one> <mode> (called|named) {name} <doing> {steps}, <create_one> <mode> (called|named) {name}, <create_one> <mode>,
        <create_one> {name:named} (<doing>|to|) {steps}, <create_one> {name:named}, (i want|id like|i need) (a|an) {name:named} <doing> {steps},
        (when|whenever) i say {name}: {steps}, (when|whenever) i say {name}"
      zh: "<create_one><mode>(:|)(叫|名叫|叫做|名字叫){name}<doing>{steps}, <create_one><mode>(:|)(叫|名叫|叫做|名字叫){name}, <create_one><mode>,
        <create_one>{name:named}(<doing>|){steps}, <create_one>{name:named}, (以后|每次|当)我说{name}(的时候|时|)(你就|就|:){steps}"
    slots:
      name: {ask: {en: "What shall the scene be called?", zh: 这个场景叫什么名字？}}
      steps: {any: true, about: "Commands, as a driver says them."}
      replace: {type: boolean, about: Whether it takes the place of a scene of that name.}
    card: scene
    writes: true

  - id: scene.list
    tool: list_scenes
    name: *name
    about: Lists the saved scenes.
    examples: {en: "what scenes do I have?", zh: 我有哪些场景}
    says:
      en: (list|show|read|tell) (me|) (all|) (my|the|) (saved|custom|) (scenes|routines), (list|show) (me|) (all|) my (saved|custom|) modes,
        (what|which) (scenes|routines|custom modes) (do i have|have i (got|saved|made)|are there), what are my (scenes|routines|modes)
      zh: (我|)(都|)(有|保存了|创建了)(哪些|什么|几个)(场景|自定义模式), 我(都|)(保存了|创建了)(哪些|什么|几个)模式,
        (列出|查看|看看|显示)(一下|)(我的|所有|全部|)(的|)(场景|自定义模式)(列表|), 我的场景(有哪些|列表|)
    scopes: [llm]
    card: scene

  - id: scene.show
    tool: read_scene
    name: *name
    about: Tells what a scene does.
    examples: {en: "what does nap mode do?", zh: 午休模式里有什么}
    says:
      en: what does {name} do, (whats|what is) in {name}, (whats|what is) {name:named}, (show|read) (me|back|) {name:named}
      zh: "{name}(里|里面|)(都|)(有|包括|包含|会做)(什么|哪些|啥)(内容|操作|), {name:named}是(什么|啥|干嘛的|干什么的), (查看|看看){name:named}"
    slots: &named
      name: {ask: {en: "Which scene?", zh: 哪个场景？}}
    card: scene
    doubtful: true

  - id: scene.edit
    tool: edit_scene
    name: *name
    about: Replaces a scene's steps, adds some, or removes those of a thing.
    examples:
      en: add volume 10 to nap mode; take the windows out of nap mode
      zh: 在午休模式里加上音量调到10; 修改午休模式：打开空调
    says:
      en: "add {add} to {name:named}, add {add} to {name}, <remove> {remove} from {name}, take {remove} out of {name},
        rename {name} (to|as) {new_name}, in {name:named} (also|) {add}, {add} (in|for) {name:named} ({to:onto}|),
        <edit> {name:named} (to|so that it|) (:|) {steps}, <edit> {name}: {steps}, <edit> {name}"
      zh: "<edit>{name:named}(为|成|)(:|){steps}, 把{name:named}(改|修改|更改)(为|成){steps}, <edit>{name},
        (在|给|往|){name:named}(里|里面|中|)(再|)(加上|加入|添加|增加|加一个|加个|加){add}, 把{add}(加|添加)(到|进|入){name:named}(里|里面|中|),
        (从|在|){name:named}(里|里面|中|)<remove>{remove}, 把{remove}从{name:named}(里|里面|中|)<remove>,
        <remove>{name:named}(里|里面|中|)的{remove}, 把{name:named}(里|里面|中|)的{remove}<remove>,
        (把|){name}(改名|重命名)(叫|为|成){new_name}, (把|){name:named}(里|里面|中|)的{add}, {name:named}(里|里面|中)(不要|不用|别){remove}(了|)"
    slots:
      <<: *named
      steps: {any: true, about: Commands in place of all that it has.}
      add: {about: Commands to add.}
      to: {about: "The end of `add`, where the scene's name stood within it."}
      remove: {about: The thing whose steps go.}
      new_name: {}
    card: scene
    writes: true
    doubtful: true

  - id: scene.delete
    tool: delete_scene
    name: *name
    about: Deletes a scene.
    examples: {en: delete nap mode, zh: 删除午休模式}
    says: {en: "<remove> {name}", zh: "<remove>{name}, 把{name}<remove>, {name:named}不要了"}
    slots: *named
    card: scene
    writes: true
    doubtful: true
    yields: true

  - id: scene.delete_all
    tool: delete_all_scenes
    name: *name
    about: Deletes every scene.
    examples: {en: delete all my scenes, zh: 删除所有场景}
    says:
      en: <remove> (all|) (of|) my (scenes|routines), <remove> all (the|) (scenes|routines)
      zh: <remove>(我的|)(所有|全部)(的|)场景, 把(我的|)(所有|全部|)(的|)场景(都|全部|全都)<remove>
    confirm: {en: "Shall I delete all your scenes? Say yes or no.", zh: 确定要删除您的全部场景吗？请说“确认”或“取消”。}

  - id: scene.exit
    tool: exit_scene
    name: *name
    about: Gives, under `then`, the calls that restore what a scene changed and nobody has changed since.
    examples: {en: exit nap mode, zh: 退出午休模式}
    says: {en: "<exit> {name}, (turn|switch|) {name} off", zh: "<exit>{name}, (把|){name}(退出|关闭|关掉|关了|结束)"}
    slots: *named
    scopes: [llm]
    card: scene
    writes: true
    doubtful: true
    yields: true

  - id: scene.run
    tool: run_scene
    name: *name
    about: Gives, under `then`, the calls of a saved scene, and notes what they will change.
    examples: {en: nap mode; start nap mode, zh: 午休模式; 进入午休模式}
    says:
      en: <start> {name:named}, (turn|switch|) {name:named} on, {name:named}
      zh: <start>(一下|){name:named}, (把|){name:named}(打开|开启|启动), {name:named}
    slots: *named
    scopes: [llm]
    card: scene
    writes: true
    doubtful: true
    exact: true

  # Without "mode", a name may be a song's too.
  - id: scene.run_by_name
    tool: run_scene_by_name
    name: *name
    about: As run_scene.
    examples: {en: start movie night, zh: 执行上工}
    says: {en: "<start> {name}, {name}"}
    slots: *named
    card: scene
    writes: true
    doubtful: true
    yields: true

  - id: scene.mention
    tool: explain_scene
    name: *name
    about: Tells what the scene in a sentence does, and what can be done with it.
    examples: {en: "how do I change nap mode?", zh: 别开午休模式}
    says: {en: "{said:with_a_name}"}
    slots: {said: {}}
    card: scene
    doubtful: true
    last_resort: true

replies:
  saved: {en: "Saved “{name}”: it will {steps}.", zh: "已保存“{name}”：{steps}。"}
  holds: {en: "“{name}” will {steps}.", zh: "“{name}”包括：{steps}。"}
  deleted: {en: "Deleted “{name}”, which would {steps}.", zh: "已删除“{name}”，原来的内容是：{steps}。"}
  all_deleted: {en: "Your scenes are deleted.", zh: 已删除全部场景。}
  unclear:
    en: "I changed nothing. “{name}” will {steps}. You can say “start {name}”, “add … to {name}” or “delete {name}”."
    zh: 没有做任何更改。“{name}”包括：{steps}。您可以说“打开{name}”“给{name}加上……”或“删除{name}”。
  starting: {en: "Starting “{name}”.", zh: "正在进入“{name}”。"}
  leaving: {en: "Leaving “{name}”.", zh: "正在退出“{name}”。"}
  leaving_in_part: {en: "Leaving “{name}”. {rest}", zh: "正在退出“{name}”。{rest}"}
  not_on: {en: "I changed nothing, since “{name}” is not on.", zh: "现在没有开启“{name}”，所以没有更改。"}
  nothing_to_restore: {en: "“{name}” is off. There was nothing to put back.", zh: "已退出“{name}”，没有需要恢复的设置。"}
  title: {en: Your scenes, zh: 您的场景}
  listed: {en: "Your scenes: {names}.", zh: "您的场景有：{names}。"}
  none:
    en: "You have no scenes. Try “create a nap mode: close the windows, 24 degrees”."
    zh: 您还没有场景。试试说“创建午休模式：关闭车窗，温度24度”。
  unknown: {en: "There is no scene “{name}”.", zh: "没有名为“{name}”的场景。"}
  ask_steps: {en: "What shall “{name}” do?", zh: "“{name}”要做哪些事？"}
  replace: {en: "There is a “{name}” already. Shall it {steps} instead?", zh: "已经有“{name}”了。新的内容是：{steps}。要替换吗？"}
  not_saved: {en: "{why} I saved nothing.", zh: "{why}没有保存。"}
  name_taken: {en: "“{name}” already means something to me. Please choose another name.", zh: "“{name}”已经是一条指令，请换一个名字。"}
  name_too_long: {en: "A scene's name has at most {limit} characters.", zh: "场景名称最多{limit}个字。"}
  too_many: {en: "I keep at most {limit} scenes. Please delete one first.", zh: "最多保存{limit}个场景，请先删除一个。"}
  too_many_steps: {en: "A scene has at most {limit} steps.", zh: "一个场景最多{limit}步。"}
  no_such_step: {en: "“{name}” has no step for “{thing}”.", zh: "“{name}”里没有关于“{thing}”的操作。"}
  last_step: {en: "That would leave “{name}” empty. You can delete it instead.", zh: "这样“{name}”就空了，您可以直接删除它。"}
  # Sentences that are read again, and not spoken.
  start: {en: "turn on {name}", zh: "打开{name}"}

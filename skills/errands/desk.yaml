# The service desk. Its frames name the user's own cases, so that a question about warranty, returns or how something
# is done stays with the manuals.

words:
  what_is: {en: "whats, what is"}
  look_up: {en: "check, check on, track, look up, show (me|), list, tell me about", zh: "(查|查询|查看|查查|看|看看)(一下|下|)"}
  progress: {en: "status, progress", zh: "状态, 进度, 情况, 进展"}
  how_far: {zh: "到哪(里|儿|一步|)(了|), 怎么样(了|), 如何(了|), 是什么"}
  # Only the digits count, since a recogniser spells letters as it pleases.
  reference:
    en: (number|no|) (a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z|) {number:number}, number {} {number:number}
    zh: 号(是|)(a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z|){number:number}, 号{}{number:number}
  order:
    en: my (last|latest|recent|current|) order(s|), (my|) order <reference>
    zh: (我|)(最近|)(的|)订单(<reference>|)
  repair:
    en: my (car|cars|) (repair|repairs|repair order), the repair (of|on) my car, (my|) repair (order|) <reference>
    zh: (我|)(的|)(车|车辆|)(的|)(维修|修车|维修单|维修工单)(<reference>|)
  file:
    en: (i (want|need|would like) to|id like to|) (file|open|create|raise|submit|log|make|start)
    zh: (我(想|要)|)(创建|新建|提交|提|建|开|发起|填)(一个|个|一张|张|一份|)
  ticket:
    en: (a|an|) (new|) (service|support|repair) (ticket|request|case), a (new|) ticket with (service|support|the service desk)
    zh: (服务|售后|维修|报修|客服|)工单, (报修|维修|售后)(单|申请)
  report:
    en: (i (want|need|would like) to|id like to|) report (a|an) (problem|fault|defect|issue) (to service|with my car|)
  about: {en: ":, about, for, because, that, saying", zh: ":(就说|说|内容是|问题是|), 就说, 说, 内容是, 问题是"}

errands:
  - id: desk.orders
    tool: get_order_status
    name: &name {en: the service desk, zh: 客服中心}
    about: Tells the state of the signed-in user's orders.
    examples: {en: "where is my order?; what's the status of order A1002?", zh: 我的订单到哪了; 查一下订单1002}
    says:
      en: (where is|wheres|where are) <order>, (<what_is>|<look_up>|) (the|) <progress> (of|on) <order>, <look_up> <order>,
        (<what_is>|<look_up>|) (my|the|) order status, (has|have|did) <order> (been|) (shipped|ship|arrived|sent|delivered) (yet|),
        when (will|does|is) <order> (arrive|arriving|come|coming|ship|be delivered|get here), (any|) (news|update|updates) (on|about) <order>,
        what (happened to|about) <order>, (where is|wheres|track) my (package|parcel|delivery), (what|which) orders do i have, what are my orders, my orders,
        when (will|does) my {} (be delivered|ship|arrive)
      zh: <look_up><order>(的|)(<progress>|物流|)(<how_far>|), <order>(的|)(<progress>|物流|)(现在|)<how_far>, <order>(的|)(<progress>|物流),
        (<look_up>|)<order>(发货|到|送到)(了|)(吗|没|没有), <order>(什么时候|啥时候|几号|哪天)(能|会|)(到|到货|发货|送到), 我的订单, 我有(哪些|什么)订单,
        我(买|订)的{}(到哪(里|儿|)了|发货(了|)(吗|没|没有))
    slots: &number
      number: {type: number, about: The digits of one of them.}
    scopes: [user]
    card: desk
    needs: desk

  - id: desk.repairs
    tool: get_repair_status
    name: *name
    about: Tells the state of the signed-in user's repairs.
    examples: {en: "how is my repair going?; is my car ready for pickup?", zh: 我的车修好了吗; 查一下维修进度}
    says:
      en: (<what_is>|<look_up>|) (the|) <progress> (of|on) <repair>, <look_up> <repair>, (<what_is>|<look_up>|) (my|the|) repair <progress>,
        (how is|hows|how are) (<repair>|the repair) (going|coming along|coming|), (is|are) <repair> (done|finished|ready|complete) (yet|),
        when will <repair> be (done|finished|ready), (any|) (news|update|updates) (on|about) <repair>,
        is my car (fixed|repaired) (yet|), is my car ready (for (pickup|pick up|collection)|to (be|) (pick up|picked up|collect|collected)|) (yet|),
        when will my car be (fixed|repaired), when can i (pick up|collect) my car
      zh: (<look_up>|)<repair>(的|)<progress>(<how_far>|), <repair>(到哪一步了|怎么样了), <look_up>(我的|)(维修单|维修工单)(<reference>|),
        (<look_up>|)(我的|我|)车(子|)修(好|完)(了|)(吗|没|没有), (我的|我|)车(子|)(什么时候|啥时候|几号|哪天)(能|会|可以|)修好,
        (我的|我|)车(子|)修(得|的)怎么样(了|), (我|)(什么时候|啥时候|几号|哪天)(能|可以)(去|)取车
    slots: *number
    scopes: [user]
    card: desk
    needs: desk

  - id: desk.ticket
    tool: file_service_ticket
    name: *name
    about: Files a service ticket for the signed-in user.
    examples:
      en: "file a service ticket: the left mirror rattles; open a support ticket"
      zh: 帮我报修，左后视镜有异响; 创建一个服务工单
    says:
      en: <file> (<ticket>|a ticket), <file> (<ticket>|a ticket) <about> {problem}, <file> <ticket> {problem},
        <report>, <report> (:|that) {problem}, {problem}:(can you|could you|please|) <file> (<ticket>|a ticket) (for it|about it|)
      zh: <file><ticket>, <file><ticket><about>{problem}, <file><ticket>{problem}, (我(想|要)|申请|)报(个|)修,
        (我(想|要)|申请|)报(个|)修(一下|)<about>{problem}, (帮我|我要)报(个|)修(一下|){problem},
        {problem}:(请|麻烦|)(帮我|我要|)(报(个|)修|<file><ticket>)
    slots:
      # "The window will not close" describes a fault, and must close nothing.
      problem: {any: true, ask: {en: "What is the problem?", zh: 请问是什么问题？}}
    scopes: [user]
    card: desk
    needs: desk
    confirm: {en: "The ticket reads: \"{problem}\". Shall I file it?", zh: "工单内容是：“{problem}”。确认提交吗？"}

replies:
  orders: {en: Your orders, zh: 我的订单}
  repairs: {en: Your repairs, zh: 我的维修}
  ticket: {en: Service ticket, zh: 服务工单}
  draft: {en: Draft of a service ticket, zh: 服务工单草稿}
  row: {en: "{title} ({id})", zh: "{title}（{id}）"}
  case: {en: "{title} ({id}): {status}. ", zh: "{title}（{id}）：{status}。"}
  more: {en: "Earlier ones: {count}. ", zh: "另有 {count} 条更早的记录。"}
  pay: {en: "The link to pay for {id} is on the screen.", zh: "{id} 的付款链接已显示在屏幕上。"}
  no_orders: {en: You have no orders., zh: 您没有订单。}
  no_repairs: {en: You have no repairs., zh: 您没有维修记录。}
  not_among_orders: {en: None of your orders has that number., zh: 您的订单里没有这个编号。}
  not_among_repairs: {en: None of your repairs has that number., zh: 您的维修记录里没有这个编号。}
  demo: {en: "{text} (Demo data.)", zh: "{text}（演示数据）"}
  unreachable: {en: "I could not get that from the service desk. Please try again.", zh: 暂时无法从客服中心查到，请稍后再试。}
  too_long: {en: "That is too long for a ticket. Please say it in {most} characters or fewer.", zh: "内容太长了，请控制在 {most} 字以内。"}
  no_card_numbers: {en: "I don't put card numbers into a ticket.", zh: 工单里不能写银行卡号。}
  filed: {en: "Your ticket is filed as {id}.", zh: "工单已提交，编号 {id}。"}
  filed_once: {en: "Your ticket is filed as {id}, and only once.", zh: "工单已提交，编号 {id}，没有重复提交。"}
  filed_earlier:
    en: "Your earlier ticket did go through, as {id}: \"{problem}\". I filed no second one. If this is another problem, ask me again."
    zh: "之前的工单其实已经提交，编号 {id}：“{problem}”。我没有重复提交；如果是另一个问题，请再说一次。"
  not_filed: {en: "The service desk did not take the ticket, so it is not filed. Please try again.", zh: 客服中心没有受理，工单未提交，请稍后再试。}
  in_doubt:
    en: The service desk did not answer, so I don't know whether the ticket is filed. You can ask me again, and it will not be filed twice.
    zh: 客服中心没有响应，我不确定工单是否已提交。您可以再说一次，不会重复提交。

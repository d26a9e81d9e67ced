group: media

terms:
  give:
    en: give
    zh: 给, 给我, 跟, 向
  a_call:
    en: a (call|ring|phone call), (make|place) a (phone |)call
    zh: (打|拨|拨打|回|去)(个|一个|一下|通|)电话, (打|拨)(个|一个|)电话过去
  phone:
    en: call, phone, phone call
    zh: 电话, 通话
  call_back:
    en: back
  no_contact:
    en: me, it, you, yourself, taxi, cab, uber, lyft, off, my name, a day, names, him, her, them
    zh: 方式, 他, 她, 他们, 她们

verbs:
  dial:
    en: call, dial, phone, ring, call up, ring up, (make|place|start) a (phone |)call to, get (me |)on the phone with,
      dial up
    zh: (打|拨|拨打|回)(个|一个|一下|)电话(给|到), 呼叫, 拨打, 拨通, 打给, 拨给, 致电, 拨号(给|), 联系, 拨
  hang_up:
    en: hang up
    zh: 挂断, 挂掉, 挂, 挂机, 挂(了|线), 撂(了|下), 掐断

skills:
  - id: phone.call
    tool: call
    name: {en: call, zh: 电话}
    examples: {en: call Mom; hang up, zh: 给妈妈打电话; 挂断电话}
    kind: text
    named_by: phone + off
    implies: {on: a_call, off: hang_up}
    frames: dial *, dial * call_back, give * a_call
    not_with: no_contact
    with: phone
    replies:
      do_set: {en: "call “{value}”", zh: "呼叫“{value}”"}
      do_off: {en: hang up, zh: 挂断电话}
      at: {en: "calling “{value}”", zh: "正在呼叫“{value}”"}
      off: {en: no call is active, zh: 当前没有通话}
      ask: {en: "Who should I call?", zh: 要打给谁？}

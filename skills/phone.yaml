group: media

terms:
  give:
    en: give
    zh: 给, 给我, 跟, 向
  a_call:
    en: a (call|ring|phone call), (make|place) a (phone |)call, a (bell|buzz), call (someone|somebody)
    zh: (打|拨|拨打|回|去)(个|一个|一下|通|)电话, (打|拨)(个|一个|)电话过去, (挂|通|去)(个|一个)电话,
      通(个话|话|上电话), (打|拨)过去, 打(一|)个
  phone:
    en: call, phone, phone call
    zh: 电话, 通话
  dial:
    zh: 拨, 打, (拨|打|呼)一下, 播打, 接通
  on_the_phone:
    en: on the (phone|line)
  get:
    en: get( me|)
  ring_them:
    zh: (电话|手机)(打|拨)(一个|一下|过去), (给(他|她)|)(打|拨)过去
  call_back:
    en: back
  no_contact:
    en: me, it, you, yourself, taxi, cab, uber, lyft, off, my name, a day, names, him, her, them, over, via, through
    zh: 方式, 他, 她, 他们, 她们, (他|她)(的|)手机, 你(的|)(妈|爸|老婆|老公|朋友|家人)
  redial:
    en: redial, (call|ring|phone) (her|him|them|that number|the last (caller|number)) (back|again),
      (call|ring|dial|redial) the last (caller|number), return the (last |missed |)call, (call|ring) back
    zh: 回拨, 重拨, (回|)拨回去, 打回去, 回(个|)电话过去, 给(他|她)(回|打)(回|过)去, 回(拨|打)(刚才|上一个)(的|那个|)(电话|号码)
  incoming:
    en: incoming call
    zh: 来电
  microphone:
    en: mic, microphone
    zh: 麦克风, 话筒, 麦

verbs:
  dial:
    en: call, dial, phone, ring, call up, ring up, (make|place|start) a (phone |)call to, get (me |)on the phone with,
      dial up
    zh: (打|拨|拨打|回)(个|一个|一下|)电话(给|到), 呼叫, 拨打, 拨通, 打给, 拨给, 致电, 拨号(给|), 联系, (打|拨)(个|一个|)电话联系
  hang_up:
    en: hang up, put the phone down
    zh: 挂断, 挂掉, 挂, 挂机, 挂(了|线), 撂(了|下), 掐断
  pick_up:
    en: answer, pick up, (accept|take) (the|this) call
    zh: 接听, 接通电话, 接(一下|下|)电话, 接起来
  decline:
    en: (decline|reject|ignore) (the |this |)(incoming |)call
    zh: 拒接, 拒绝(接听|来电|电话), 不接(电话|)

skills:
  - id: phone.call
    tool: call
    name: {en: call, zh: 电话}
    examples: {en: call Mom; hang up, zh: 给妈妈打电话; 挂断电话}
    kind: text
    named_by: phone + off
    implies: {on: a_call, off: hang_up}
    frames: dial *, dial * call_back, give * a_call, get * on_the_phone
    guessed_frames: "* ring_them, a_call *"
    sure_with: handset
    not_with: no_contact
    with: phone
    replies:
      do_set: {en: "call “{value}”", zh: "呼叫“{value}”"}
      do_off: {en: hang up, zh: 挂断电话}
      at: {en: "calling “{value}”", zh: "正在呼叫“{value}”"}
      off: {en: no call is active, zh: 当前没有通话}
      ask: {en: "Who should I call?", zh: 要打给谁？}

  - id: phone.answer
    tool: answer_call
    name: {en: call, zh: 电话}
    examples: {en: answer the call, zh: 接听电话}
    signal: phone.call
    from: phone.incoming
    kind: text
    requires: &ringing {signal: phone.incoming, or: {en: the phone is not ringing, zh: 当前没有来电}}
    also: [{when: on, set: {phone.incoming: null}}]
    implies: {on: pick_up}
    with: phone, incoming
    replies:
      do_on: {en: answer the call, zh: 接听电话}
      at: {en: "you are speaking with “{value}”", zh: "已接通“{value}”"}

  # The phone knows its last call, so the car only passes the request on.
  - id: phone.redial
    tool: call_back
    name: {en: last call, zh: 回拨}
    examples: {en: call her back; redial, zh: 回拨刚才的电话}
    kind: trigger
    implies: {on: redial}
    with: phone
    replies:
      do_on: {en: call the last number back, zh: 回拨上一个电话}
      on: {en: calling the last number back, zh: 正在回拨上一个电话}

  # The car reports the caller here while the phone rings.
  - id: phone.incoming
    tool: decline_call
    name: {en: incoming call, zh: 来电}
    examples: {en: decline the call, zh: 拒接电话}
    kind: text
    requires: *ringing
    implies: {off: "decline, incoming + hang_up"}
    with: phone, incoming
    replies:
      do_off: {en: decline the call, zh: 拒接来电}
      at: {en: "“{value}” is calling", zh: "“{value}”来电"}
      off: {en: the phone is not ringing, zh: 已没有来电}

  - id: phone.volume
    tool: set_call_volume
    name: {en: call volume, zh: 通话音量}
    examples: {en: turn up the call volume, zh: 通话音量调大}
    range: {min: 0, max: 100, step: 5}
    start: 30
    named_by: phone + sound
    implies: {up: phone + louder, down: phone + quieter}
    needs: {up: phone + faint, down: phone + loud}
    with: bluetooth

  - id: phone.ring_volume
    tool: set_ring_volume
    name: {en: ringtone volume, zh: 铃声音量}
    examples: {en: turn the ringtone down, zh: 来电铃声调小一点}
    range: {min: 0, max: 100, step: 5, on: 30}
    start: 30
    words: {en: "ring(tone|er), ring (tone|volume)", zh: 铃声}
    with: sound, phone, incoming

  - id: phone.muted
    tool: set_microphone_mute
    name: {en: microphone, zh: 麦克风}
    examples: {en: mute the microphone, zh: 麦克风静音}
    implies:
      on: (microphone|phone) + mute, microphone + off
      off: (microphone|phone) + unmute, microphone + on
    with: phone
    replies:
      do_on: {en: "mute {thing}", zh: "关闭{thing}"}
      do_off: {en: "unmute {thing}", zh: "打开{thing}"}
      on: {en: "{thing} {is} muted", zh: "{thing}已静音"}
      off: {en: "{thing} {is} on", zh: "{thing}已打开"}

  - id: phone.do_not_disturb
    tool: set_do_not_disturb
    name: {en: do-not-disturb mode, zh: 勿扰模式}
    examples: {en: turn on do not disturb, zh: 打开勿扰模式}
    words: {en: do not disturb, zh: "勿扰, 免打扰"}
    with: mode, phone, incoming

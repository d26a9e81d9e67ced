group: vehicle

terms:
  charge:
    en: charge, charging
    zh: 充电, 充
  battery:
    en: battery
    zh: 电池

properties:
  limit:
    en: limit, target, cap
    zh: 上限, 限值, 限制, 目标, 限额, 限度

skills:
  - id: charge.active
    tool: set_charging
    name: {en: charging, zh: 充电}
    examples: {en: start charging, zh: 停止充电}
    forbid: [{when: on, above_speed: 0}]
    named_by: charge
    implies: {off: charge + hold, on: charge + resume}
    with: battery
    bare: true
    replies:
      do_on: {en: start charging, zh: 开始充电}
      do_off: {en: stop charging, zh: 停止充电}
      on: {en: the car is charging, zh: 正在充电}
      off: {en: the car is not charging, zh: 当前没有充电}
      ask: {en: "Should I start or stop charging?", zh: 要开始还是停止充电？}

  - id: charge.limit
    tool: set_charge_limit
    name: {en: charge limit, zh: 充电上限}
    examples: {en: set the charge limit to 90%, zh: 充电上限设为百分之九十}
    range: {min: 50, max: 100, step: 5, unit: percent}
    start: 80
    confirm: always
    named_by: charge + limit, battery + limit, battery.level + limit, charge + number + to
    with: battery

  - id: charge_port
    tool: set_charge_port
    name: {en: charge port, zh: 充电口}
    examples: {en: open the charge port, zh: 关闭充电口盖}
    forbid: [{when: on, above_speed: 0}]
    style: opening
    words:
      en: (charge|charging|charger) (port|flap|door|socket|inlet)
      zh: 充电(口|盖|接口|插口|门), (交流|直流|快充|慢充|交直流)(充电|)(口|接口|插口), 充电(口|接口)盖
    implies: {on: charge_port + pop}
    with: lid

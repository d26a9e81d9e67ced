# What Glovebox says unasked. An alert only speaks: a suggestion is a sentence that the user may send as a turn.

settings:
  # Above this speed, in km/h, what is not urgent waits.
  busy_above: 90

  # In the order in which they are said. Each has:
  #   from      `reminders`, `trip` (worded by the places' topic), or `signals`
  #   manner    `urgent`; `held_at_most_s`, the longest that speed holds it back; `quiet_s`, the least time between repeats
  # and one from signals also:
  #   any       the signals that it watches, each with its name in the wording; `is`, `above` or `below` says when one counts
  #   given     what must hold beside that; `not_above` also holds of a signal that the car has not reported
  #   grace     it waits `seconds`, if `since` already held at the look before
  alerts:
    - kind: low_tyre
      from: signals
      manner: {urgent: true, quiet_s: 600}
      any:
        tyre.pressure.front_left: {en: front left, zh: 左前轮}
        tyre.pressure.front_right: {en: front right, zh: 右前轮}
        tyre.pressure.rear_left: {en: rear left, zh: 左后轮}
        tyre.pressure.rear_right: {en: rear right, zh: 右后轮}
      when: {below: 2.2}
      part: {en: "{name} {value} bar", zh: "{name}{value}巴"}
      says: {en: "Tyre pressure is low: {parts}.", zh: "胎压偏低：{parts}。"}
      suggests:
        - label: {en: What should it be?, zh: 查看标准胎压}
          text: {en: What is the recommended tyre pressure?, zh: 标准胎压是多少？}

    - kind: short_range
      from: trip
      manner: {urgent: true, quiet_s: 600}

    - kind: open_window
      from: signals
      any:
        window.driver: {en: the driver's window, zh: 主驾车窗}
        window.passenger: {en: the passenger's window, zh: 副驾车窗}
        window.rear_left: {en: the rear left window, zh: 左后车窗}
        window.rear_right: {en: the rear right window, zh: 右后车窗}
      when: {above: 0}
      given: &left {door.locked: {is: true}, gear: {is: P}, speed: {not_above: 0}}
      # Whoever opens a window in a locked car is sitting in it.
      grace: &sitting_in_it {seconds: 300, since: {door.locked: {is: true}}}
      part: {en: "{name}", zh: "{name}"}
      says: {en: "The car is locked. Still open: {parts}.", zh: "车已上锁，但{parts}还开着。"}
      suggests:
        - label: {en: Close the windows, zh: 关闭车窗}
          text: {en: Close all the windows, zh: 关闭所有车窗}

    - kind: open_sunroof
      from: signals
      any: {sunroof: {en: the sunroof, zh: 天窗}}
      when: {above: 0}
      given: *left
      grace: *sitting_in_it
      part: {en: "{name}", zh: "{name}"}
      says: {en: "The sunroof is open, and the car is locked.", zh: "车已上锁，天窗还开着。"}
      suggests:
        - label: {en: Close the sunroof, zh: 关闭天窗}
          text: {en: Close the sunroof, zh: 关闭天窗}

    - kind: reminder
      from: reminders
      manner: {held_at_most_s: 120}

    - kind: bad_weather
      from: trip
      manner: {held_at_most_s: 600, quiet_s: 1800}

replies:
  space: {en: " ", zh: ""}
  more: {en: "And {count} more on the screen.", zh: "另有{count}条，请看屏幕。"}
  reminder: {en: "Reminder: {text}.", zh: "提醒：{text}。"}
  late_reminder: {en: "A reminder that was due {when}: {text}.", zh: "{when}的提醒：{text}。"}
  trip_ended: {en: "The trip has ended. Reminder: {text}.", zh: "导航已结束。提醒：{text}。"}
  snooze_label: {en: Snooze, zh: 稍后提醒}
  # By its number, so that no button sends a reminder's own words.
  snooze: {en: "Snooze reminder {number}", zh: "推迟提醒{number}"}

# The three whose sentences are most like the user's are shown to the model. `skills check` tries each reply.

- hint: A condition on the car goes into "when".
  said: If the range is below 80, switch to eco mode
  reply:
    kind: act
    steps: [{skill: drive.mode, do: set, value: eco, when: {skill: battery.range, is: below, value: 80}}]
- hint: For "otherwise", give another step with the opposite condition.
  said: 如果外面低于5度就开座椅加热，否则关掉
  reply:
    kind: act
    steps:
      - {skill: seat.heat, do: "on", when: {skill: outside_temperature, is: below, value: 5}}
      - {skill: seat.heat, do: "off", when: {skill: outside_temperature, is: at_least, value: 5}}
- hint: What is to happen later cannot be done now.
  said: Open the trunk when we reach the shop
  reply: {kind: none}
- hint: A step that needs another to succeed names it in "after".
  said: Shut the sunroof and then, provided that worked, draw the sunshade
  reply: {kind: act, steps: [{skill: sunroof, do: "off"}, {skill: sunshade, do: "off", after: [1]}]}
- hint: Read a value that you need, and set it in the next round.
  said: Give the passenger the same temperature as I have
  reply: {kind: act, steps: [{skill: climate.temperature, do: read, zones: [driver]}], more: true}
- hint: A complaint asks for one step, with no value.
  said: This music is far too much for my ears
  reply: {kind: act, steps: [{skill: media.volume, do: down}]}
- hint: A place or a title is the speaker's own words.
  said: 咱们奔虹桥火车站，导航弄一下
  reply: {kind: act, steps: [{skill: nav.destination, do: set, value: 虹桥火车站}]}
- hint: What someone else did or wants is no request.
  said: He never leaves the window open
  reply: {kind: none}

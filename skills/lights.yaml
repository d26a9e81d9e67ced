group: vehicle

terms:
  ambient:
    en: (ambient|mood|ambience|ambiance|accent)( light| lights| lighting|)
    zh: 氛围灯(光|), 气氛灯, 氛围, 分为灯, 环境灯, 氛围(照明|灯带|光), (车内|)装饰灯, 气氛灯光, 情景灯
  light_up:
    en: light up
    zh: 点亮, 亮起, 亮(起来|), 亮, 亮(着|上|堂起来), 照(亮|起来), 发光
  put_out:
    zh: 熄灭, 灭掉, 灭(了|), 熄

properties:
  color:
    en: colo(u|)r
    zh: 颜色, 色彩, 色

skills:
  - id: light.low_beam
    tool: set_low_beam
    name: {en: headlights, zh: 近光灯}
    plural: true
    examples: {en: turn on the headlights, zh: 打开大灯; 关闭近光灯}
    forbid: [{when: off, above_speed: 0}]
    covers: front
    style: switch
    words:
      en: head(light|lamp)(s|), head (light|lamp)(s|), (low|dipped) beam(s|)
      zh: 大灯, 近光(灯|), 前照灯, 车灯, 头灯, 低(光|)束灯, 近灯
    with: light
    implies: {on: light.low_beam + light_up, off: light.low_beam + put_out}

  - id: light.high_beam
    tool: set_high_beam
    name: {en: high beam, zh: 远光灯}
    examples: {en: turn off the high beams, zh: 打开远光灯}
    style: switch
    words: {en: "(high|full|main) beam(s|), highbeam(s|), brights", zh: "远光(灯|), 高(光|)束灯, 远灯"}
    with: light, light.low_beam
    implies: {on: light.high_beam + light_up, off: light.high_beam + put_out}

  - id: light.position
    tool: set_position_lights
    name: {en: position lights, zh: 示宽灯}
    plural: true
    examples: {en: turn on the parking lights, zh: 打开示宽灯}
    style: switch
    words:
      en: (position|parking|side|marker) (light|lamp)(s|), sidelight(s|)
      zh: 示(宽|廓)灯, 位置灯, 小灯, 轮廓灯, (示宽|示廓)小灯, 宽度灯, 行车小灯
    implies: {on: light.position + light_up, off: light.position + put_out}

  - id: light.auto
    tool: set_auto_lights
    name: {en: automatic headlights, zh: 自动大灯}
    plural: true
    examples: {en: turn on the automatic headlights, zh: 打开自动大灯}
    style: switch
    named_by: light.low_beam + auto, light + auto
    with: mode, outside

  - id: light.hazard
    tool: set_hazard_lights
    name: {en: hazard lights, zh: 双闪}
    plural: true
    examples: {en: turn on the hazard lights, zh: 打开双闪}
    style: switch
    words:
      en: hazard(s|), hazard warning, (emergency|hazard|four way) (flasher|blinker)(s|), flashers, emergency lights
      zh: 双闪(灯|), 双跳(灯|), 危险(警示|报警|警告|信号)(闪光|)灯, 应急灯, 警示灯, 紧急灯
    with: light
    implies: {on: light.hazard + light_up, off: light.hazard + put_out}

  - id: light.fog
    tool: set_fog_lights
    name: {en: fog lights, zh: 雾灯}
    plural: true
    examples: {en: turn on the rear fog light, zh: 打开雾灯}
    zones: [front, rear]
    style: switch
    words: {en: "fog (light|lamp)(s|), fog(light|lamp)(s|), fogs", zh: 雾灯}
    implies: {on: light.fog + light_up, off: light.fog + put_out}

  - id: light.reading
    tool: set_reading_light
    name: {en: reading light, zh: 阅读灯}
    many: reading lights
    examples: {en: turn on my reading light, zh: 打开后排阅读灯}
    zones: [driver, passenger, rear_left, rear_right]
    unnamed: speaker
    style: switch
    words:
      en: (reading|map|dome|cabin|interior|overhead|ceiling) (light|lamp)(s|)
      zh: 阅读灯, (车|)顶灯, (车内|室内)(照明|)灯, 照明灯, (看书|读书)(的|)灯, 阅读照明(灯|), 小夜灯
    implies: {on: light.reading + light_up, off: light.reading + put_out}
    with: seat

  - id: ambient.power
    tool: set_ambient_light
    name: {en: ambient light, zh: 氛围灯}
    examples: {en: turn off the ambient lighting, zh: 打开氛围灯}
    style: switch
    named_by: ambient
    with: light
    implies: {on: ambient + light_up, off: ambient + put_out}

  - id: ambient.brightness
    tool: set_ambient_brightness
    name: {en: ambient brightness, zh: 氛围灯亮度}
    examples: {en: dim the ambient lights, zh: 氛围灯调亮一点; 氛围灯亮度调到30}
    range: {min: 0, max: 100, step: 10, unit: percent}
    start: 50
    named_by: ambient + brightness, ambient + (raise|lower|more|less|number|half)
    implies: {up: ambient + brighter, down: ambient + dimmer}
    with: light
    needs: {up: ambient + dark, down: ambient + glaring}
    also: &powers_on [{when: on, set: {ambient.power: true}}]

  - id: ambient.color
    tool: set_ambient_color
    name: {en: ambient colour, zh: 氛围灯颜色}
    examples: {en: make the ambient light blue, zh: 氛围灯调成红色}
    choices:
      - {is: white, en: white, zh: "白色, 白"}
      - {is: red, en: red, zh: "红色, 红, 大红色"}
      - {is: orange, en: "orange, amber", zh: "橙色, 橙, 橘色, 橘黄色, 橙黄色"}
      - {is: yellow, en: yellow, zh: "黄色, 黄"}
      - {is: green, en: green, zh: "绿色, 绿"}
      - {is: cyan, en: "cyan, turquoise, teal", zh: "青色, 青"}
      - {is: blue, en: blue, zh: "蓝色, 蓝"}
      - {is: purple, en: "purple, violet", zh: "紫色, 紫"}
      - {is: pink, en: pink, zh: "粉色, 粉, 粉红(色|)"}
    style: choice
    named_by: ambient + color, ambient + value, light + value, light + color
    with: light
    also: *powers_on

group: vehicle

terms:
  ambient:
    en: (ambient|mood|ambience|ambiance|accent)( light| lights| lighting|), (ambient|mood) (lamp|glow)(s|), cabin glow
    zh: 氛围灯(光|), 气氛灯, 氛围, 分为灯, 环境灯, 氛围(照明|灯带|光), (车内|)装饰灯, 气氛灯光, 情景灯,
      (车内|)(灯带|彩灯), 氛围彩灯
  light_up:
    en: light up
    zh: 点亮, 亮起, 亮(起来|), 亮, 亮(着|上|堂起来), 照(亮|起来), 发光, 亮(一下|下), 照(着|明), 照(一下|照), 打
  on + light.low_beam:
    zh: 开大灯
  on + light.position:
    zh: 开小灯
  off + light.position:
    zh: 关小灯
  dip:
    en: dip
  put_out:
    zh: 熄灭, 灭掉, 灭(了|), 熄, 灭(一下|一灭), 熄(掉|了)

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
    also: [{when: on, set: {light.high_beam: false}}]
    covers: front
    words:
      en: head(light|lamp)(s|), head (light|lamp)(s|), (low|dipped) beam(s|)
      zh: 大灯, 近光(灯|), 前照灯, 车灯, 头灯, 低(光|)束灯, 近灯, 车头(大|)灯, 前大灯
    assumed_for: light + (on|off)
    with: light
    implies: {on: "light.low_beam + light_up, dip + (light|light.low_beam|light.high_beam)", off: light.low_beam + put_out}

  - id: light.high_beam
    tool: set_high_beam
    name: {en: high beam, zh: 远光灯}
    examples: {en: turn off the high beams, zh: 打开远光灯}
    words: {en: "(high|full|main) beam(s|), highbeam(s|), brights", zh: "远光(灯|), 高(光|)束灯, 远灯"}
    with: light, light.low_beam
    implies: {on: light.high_beam + light_up, off: light.high_beam + put_out}

  - id: light.position
    tool: set_position_lights
    name: {en: position lights, zh: 示宽灯}
    plural: true
    examples: {en: turn on the parking lights, zh: 打开示宽灯}
    words:
      en: (position|parking|side|marker) (light|lamp)(s|), sidelight(s|)
      zh: 示(宽|廓)灯, 位置灯, 小灯, 轮廓灯, (示宽|示廓)小灯, 宽度灯, 行车小灯
    implies: {on: light.position + light_up, off: light.position + put_out}

  - id: light.auto
    tool: set_auto_lights
    name: {en: automatic headlights, zh: 自动大灯}
    plural: true
    examples: {en: turn on the automatic headlights, zh: 打开自动大灯}
    named_by: light.low_beam + auto, light + auto
    with: mode, outside
    bare: true

  - id: light.hazard
    tool: set_hazard_lights
    name: {en: hazard lights, zh: 双闪}
    plural: true
    examples: {en: turn on the hazard lights, zh: 打开双闪}
    words:
      en: hazard(s|), hazard warning, (emergency|hazard|four way) (flasher|blinker)(s|), flashers, emergency lights,
        (four|4) way(s| flashers)
      zh: 双闪(灯|), 双跳(灯|), 危险(警示|报警|警告|信号)(闪光|)灯, 应急灯, 警示灯, 紧急灯, 危险灯
    with: light
    implies: {on: light.hazard + light_up, off: light.hazard + put_out}

  - id: light.fog
    tool: set_fog_lights
    name: {en: fog lights, zh: 雾灯}
    plural: true
    examples: {en: turn on the rear fog light, zh: 打开雾灯}
    zones: [front, rear]
    words:
      en: fog (light|lamp)(s|), fog(light|lamp)(s|), fogs, fog
      zh: 雾灯, 防雾灯
    implies: {on: light.fog + light_up, off: light.fog + put_out}

  - id: light.reading
    tool: set_reading_light
    name: {en: reading light, zh: 阅读灯}
    many: reading lights
    examples: {en: turn on my reading light, zh: 打开后排阅读灯}
    zones: [driver, passenger, rear_left, rear_right]
    unnamed: speaker
    words:
      en: (reading|map|dome|cabin|interior|overhead|ceiling) (light|lamp)(s|)
      zh: 阅读灯, (车|)顶灯, (车内|室内)(照明|)灯, 照明灯, (看书|读书)(的|)灯, 阅读照明(灯|), 小夜灯,
        (头顶|头上|顶上|顶棚)(的|)(那(个|盏)|)灯
    assumed_for: light + (on|off)
    implies: {on: light.reading + light_up, off: light.reading + put_out}
    with: seat

  - id: light.all
    name: {en: all the lights, zh: 所有灯}
    examples: {en: turn off all the lights; switch every light on, zh: 把所有灯都关了; 打开全部灯光}
    stands_for:
      on: [light.low_beam, light.reading, ambient.power]
      off: [light.low_beam, light.high_beam, light.position, light.fog, light.reading, ambient.power]
    words: {en: "all (of |)(the |my |)lights, every (single |)light", zh: "(所有|全部|全车)(的|)(车|)灯(光|), 灯(光|)全(部|都)"}

  - id: ambient.power
    tool: set_ambient_light
    name: {en: ambient light, zh: 氛围灯}
    examples: {en: turn off the ambient lighting, zh: 打开氛围灯}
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
      - {is: white, en: white, zh: "白色, 白, (暖|冷|纯)白(色|)"}
      - {is: red, en: red, zh: "红色, 红, (大|深|酒|暗|中国)红(色|)", loosely: {en: "crimson, scarlet"}}
      - {is: orange, en: "orange, amber", zh: "橙色, 橙, 橘色, 橘黄色, 橙黄色"}
      - {is: yellow, en: yellow, zh: "黄色, 黄, 金(黄|)色, (淡|暖|亮)黄色", loosely: {en: "gold(en|)"}}
      - {is: green, en: green, zh: "绿色, 绿, (深|浅|草|翠|墨)绿(色|)"}
      - {is: cyan, en: "cyan, turquoise, teal", zh: "青色, 青", loosely: {en: aqua, zh: 蓝绿色}}
      - {is: blue, en: blue, zh: "蓝色, 蓝, (天|深|浅|冰|海|宝石)蓝(色|)", loosely: {zh: "兰色, 篮色"}}
      - {is: purple, en: "purple, violet", zh: "紫色, 紫, (深|浅|淡)紫(色|), 紫罗兰(色|)", loosely: {en: "lilac, lavender"}}
      - {is: pink, en: pink, zh: "粉色, 粉, (粉|玫|玫瑰|桃)红(色|)"}
    named_by: ambient + color, ambient + value, light + value, light + color
    with: light
    also: *powers_on

  - id: ambient.effect
    tool: set_ambient_effect
    name: {en: ambient effect, zh: 氛围灯效果}
    examples: {en: set the ambient light to breathing, zh: 氛围灯调成音乐律动}
    choices:
      - {is: steady, en: "steady, static", zh: "常亮, 静态, 单色", loosely: {en: "still, solid", zh: 不闪}}
      - {is: breathing, en: "breathing, pulse", zh: 呼吸, loosely: {en: "breathe, fade, fading", zh: 忽明忽暗}}
      - {is: rhythm, en: "rhythm, music sync", zh: "音乐律动, 律动, (随|跟着|跟随)音乐(律动|变化|), 音乐随动",
         loosely: {en: "beat, music, puls(e|ing) (with|to) the (music|beat)", zh: "节奏, 节拍, 跟着歌"}}
      - {is: flowing, en: "flowing, rainbow, gradient", zh: "流水, 渐变, 流光, 多色, 彩虹, 动态", loosely: {en: flow, zh: "流动, 流"}}
    otherwise: [steady]
    named_by: ambient + value, ambient + (mode|theme) + another
    with: light, mode

  - id: light.auto_high_beam
    tool: set_auto_high_beam
    name: {en: automatic high beam, zh: 自动远光}
    examples: {en: turn on the automatic high beams, zh: 打开自动远光灯}
    words: {en: "(adaptive|smart) (high beam|headlight)(s|), high beam assist", zh: "(自适应|智能|自动)远(近|)光(灯|)(切换|)"}
    named_by: light.high_beam + auto

  - id: light.daytime
    tool: set_daytime_lights
    name: {en: daytime running lights, zh: 日间行车灯}
    plural: true
    examples: {en: turn off the daytime running lights, zh: 关闭日行灯}
    start: true
    forbid: [{when: off, above_speed: 0}]
    words: {en: "(daytime |day )(running |)(light|lamp)s, running lights, drl(s|)", zh: "日(间|)行(车|)灯"}

  - id: light.height
    tool: set_headlight_height
    name: {en: headlight height, zh: 大灯高度}
    examples: {en: set the headlight height to 2, zh: 大灯高度调低一点}
    range: {min: 1, max: 4, unit: level}
    start: 3
    named_by: (light.low_beam|light) + (height|angle), light.low_beam + (raise|lower) + a_bit

  - id: light.follow_me_home
    tool: set_follow_me_home
    name: {en: follow-me-home lighting, zh: 伴我回家灯}
    examples: {en: turn on the follow me home lights, zh: 打开伴我回家}
    words: {en: "follow me home, (exit|coming home) light(s|ing)", zh: "(伴|照)(我|你)回家(灯|), 回家照明, 大灯延时(关闭|)"}
    with: light, mode

  - id: light.welcome
    tool: set_welcome_lights
    name: {en: welcome lights, zh: 迎宾灯}
    plural: true
    examples: {en: turn on the welcome lights, zh: 打开迎宾灯}
    words: {en: "(welcome|puddle|approach) (light|lamp)(s|ing|)", zh: "(迎宾|照地)灯(光|效|)"}

  - id: light.trunk
    tool: set_trunk_light
    name: {en: trunk light, zh: 后备箱灯}
    examples: {en: turn on the trunk light, zh: 打开后备箱灯}
    named_by: trunk + light

  - id: light.footwell
    tool: set_footwell_lights
    name: {en: footwell lights, zh: 照脚灯}
    plural: true
    examples: {en: turn on the footwell lights, zh: 打开照脚灯}
    words: {en: "(footwell|foot|floor) (light|lamp)(s|)", zh: "照脚灯, 脚(窝|部|下)灯"}

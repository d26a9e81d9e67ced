group: media

terms:
  assistant:
    en: your, (voice |)assistant(s|), voice, speech
    zh: 你(的|说话|说话的), 语音(助手|助理|播报|), 助手, 播报, 说话

skills:
  - id: sound.bass
    tool: set_bass
    name: {en: bass, zh: 低音}
    examples: {en: turn up the bass, zh: 低音调大一点}
    range: &tone {min: -6, max: 6}
    start: 0
    words: {en: "bass, subwoofer", zh: "(重|)低音(炮|), 低频"}
    with: music, sound

  - id: sound.midrange
    tool: set_midrange
    name: {en: midrange, zh: 中音}
    examples: {en: lower the midrange, zh: 中音调高}
    range: *tone
    start: 0
    words: {en: "midrange, mid range, mids", zh: "中(音|频)"}
    with: music, sound

  - id: sound.treble
    tool: set_treble
    name: {en: treble, zh: 高音}
    examples: {en: less treble, zh: 高音调小一点}
    range: *tone
    start: 0
    words: {en: treble, zh: "高(音|频)"}
    with: music, sound

  - id: sound.effect
    tool: set_sound_effect
    name: {en: sound effect, zh: 音效}
    examples: {en: set the equalizer to jazz, zh: 音效切换到影院}
    choices:
      - {is: standard, en: "standard, flat, normal", zh: "标准, 原声, 默认"}
      - {is: surround, en: surround( sound|), zh: "环绕, 环绕声, 全景声"}
      - {is: cinema, en: "cinema, theat(er|re)", zh: "影院, 剧院"}
      - {is: concert, en: "concert( hall|), live", zh: "音乐厅, 演唱会, 现场"}
      - {is: vocal, en: "vocal(s|), talk", zh: 人声}
      - {is: pop, en: pop, zh: 流行}
      - {is: rock, en: rock, zh: 摇滚}
      - {is: jazz, en: jazz, zh: 爵士}
      - {is: classical, en: classical, zh: 古典}
    otherwise: [standard]
    words: {en: "equali(z|s)er, eq, sound (effect|profile|mode)", zh: "音效, 均衡器"}
    with: mode

  - id: sound.focus
    tool: set_sound_focus
    name: {en: sound focus, zh: 声场}
    examples: {en: set the sound focus to the driver, zh: 声场调到后排}
    choices:
      - {is: all, en: "everyone, all, cent(er|re), middle", zh: "全车, 居中, 中间",
         loosely: {en: "whole car, everybody", zh: 所有人}}
      - {is: driver, en: driver, zh: "主驾, 主驾驶, 驾驶员", loosely: {en: drivers, zh: "驾驶位, 司机"}}
      - {is: front, en: front, zh: 前排}
      - {is: rear, en: "rear, back", zh: 后排, loosely: {zh: 后面}}
    words: {en: "sound (focus|stage), fader, fade, balance", zh: "(声|音)场"}
    with: mode, sound

  - id: sound.speed_volume
    tool: set_speed_volume
    name: {en: volume that follows the speed, zh: 音量随速}
    examples: {en: turn on speed compensated volume, zh: 打开音量随速}
    words:
      en: speed (compensated|dependent|sensitive) volume, auto(matic|) volume
      zh: 音量随(车|)速(调节|补偿|), 随速音量(补偿|调节|), 车速音量补偿

  - id: sound.key_tones
    tool: set_key_tones
    name: {en: key tones, zh: 按键音}
    plural: true
    examples: {en: turn off the touch sounds, zh: 关闭按键音}
    start: true
    words: {en: "(key|touch|button|keyboard) (tone|sound|click|beep)(s|)", zh: "(按键|触摸|触屏|点击)(提示|)(音|声|声音|音效)"}

  - id: voice.volume
    tool: set_voice_volume
    name: {en: assistant's volume, zh: 语音音量}
    examples: {en: turn your volume down, zh: 语音音量调大一点}
    range: {min: 0, max: 100, step: 5, on: 30}
    start: 30
    named_by: assistant + sound
    implies: {up: assistant + louder, down: assistant + quieter}

group: media

terms:
  music:
    en: music, song(s|), track(s|), tune(s|), playback, media, stereo, player, music player, playlist, something,
      anything, beats, jams, melody, audio track
    zh: 音乐, 歌, 歌曲, 歌儿, 曲子, 媒体, 多媒体, (音乐|)播放器, 音响, 曲目, (这|那|一|)首(歌|), 歌单, 曲, 歌声, 节目,
      音频, 乐曲, 一曲, 音乐播放器, 这歌, 这曲(子|), 声乐
  play:
    en: drop, bump, blast, hear
    zh: (播|放|听)(一些|些|点|一点|一个|个|), 听听, 唱, (想|要)听, (播|放|听)(一下|)首, (给我|帮我)听(一下|一首|首|),
      我(想|要|想要)(播|放)(一下|一首|首|)
  play_it:
    zh: (给我|帮我)(放|播|播放)(一下|下|), 播放(一下|下|点|)
  to_me:
    zh: (给我|来|)听(一|)(听|下), 给我听
  genre:
    en: jazz, rock, pop, blues, classical, country, rap, hip hop, reggae, metal, folk, soul, disco, techno, podcast, audiobook, album
    zh: 摇滚, 爵士, 民谣, 流行, 古典, 说唱, 嘻哈, 电音, 儿歌, 相声, 评书, 小品, 故事, 戏曲, 京剧, 有声书, 小说, 播客, 专辑, 新闻, 乐
  speech:
    zh: (你|他|她)(的|)(解释|意见|想法|看法|建议), 实话, 真话, 真相
  band:
    en: fm, am
    zh: 调频, 调幅, 中波
  tuner:
    en: station, channel, frequency
    zh: 频道, 频率, 台
  local:
    en: local
    zh: 本地, 手机
  fetch:
    zh: 来(点|一点|些|一些|个|段|一段)
  next:
    en: next, skip, skip (ahead|forward|over), next one, forward, change (this |the |)(song|track), move on to the next,
      next up
    zh: 下一(首|曲), 下首, 切歌, 换(一|)首, 换歌, 跳过, 切(一|)首, 下一个, 换一下(歌|), 下(一|)个(台|频道),
      (往|向)(下|后)(切|换|跳)(一首|), 后(面|)一首, 下面一首, 换(首|个|支)(别的|其他的|新的)(歌|), 切(掉|下歌|个歌),
      换掉这首(歌|), 下(一|)个(节目|电台|歌)
  previous:
    en: previous, previous one, last, go back, skip back, prior, (one|song|track) before
    zh: 上一(首|曲), 上首, 前一首, 上一个, (刚才|刚刚|之前|前面)(的|)(那|那一)首, 回上一首,
      (往|向)(上|前|回)(切|换|跳|倒|退)(一首|), 前面一首, 上面一首, 上(一|)个(节目|电台|台|频道|歌),
      (退|倒|回)(回|到)(上|前)一首
  louder:
    en: louder, speak up, (speak|talk) louder
    zh: 大声, 大点(儿|)声(儿|), 响(一|)点, 响(亮|)(一些|些|一点儿), (调|弄|开|放)响, 洪亮
  quieter:
    en: quieter, softer, (speak|talk) (softer|quieter), quiet down, quieten
    zh: 小声, 小点(儿|)声(儿|), 轻声, 安静(一|)(点|些), 轻(一|)点(儿|)声, 低声
  louder + utmost:
    en: loudest
    zh: 最大声
  quieter + utmost:
    en: quietest
    zh: 最小声
  loud:
    en: (too |)loud, (too |)noisy, deafening
    zh: (好|)吵, 吵死(人|我|), (太|好|有点)(响|大声), 震耳朵, 吵得慌, 闹(得慌|腾), 刺耳, 吵(得|的)(不行|头疼|受不了),
      震(得慌|耳), (别|不要)(这么|那么|太)(吵|响|大声)
  faint:
    en: too (quiet|soft), (i |we |)(cant|cannot|can barely|can hardly) hear
    zh: 听不(清|见|到|清楚), (太|有点)小声
  mute:
    en: mute, muted, silence, be quiet, quiet
    zh: 静音, 禁音, 消音, 无声, 没声(音|), 别出声, 闭音
  source:
    en: source, input
    zh: 音源, 来源, 媒体源
  video:
    en: video(s|), movie(s|), film(s|), tv, game(s|), youtube, netflix
    zh: 视频, 电影, 电视(剧|), 动画(片|), 游戏, mv, 综艺

verbs:
  play:
    en: play, play me, playing, start playing, put on, listen to,
      (i want to|i wanna|id like to|i would like to|let me|lets) (hear|listen to), do play, queue up, stream, spin
    zh: (来|唱)(一首|首|一曲|几首), (播放|点播|收听)(一下|下|一首|首|一曲|一些|些|点|一点|一个|个|几首|),
      (播|放|听)(一下|下|一首|首|一曲|几首), 我(想|要|想要)(听|收听)(一下|一首|首|点|听|),
      (请|帮我|给我)(放|播)(一下|下|一首|首|一些|些|点|一个|个|), 换(一|)首, 唱(一|)个
  hold:
    en: pause, paused, hold
    zh: 暂停, 停一(下|停), 暂停一下, 先停(一下|下|), 暂时停(止|下), 中断
  resume:
    en: resume, continue, unpause, carry on, keep playing
    zh: 继续, 恢复, 接着(放|播|听), 接着, (继续|接着|恢复)(播放|放|播|听)(下去|), 续播, 别停
  unmute:
    en: unmute, un mute

skills:
  - id: media.playing
    tool: set_playback
    name: {en: music, zh: 音乐}
    examples: {en: pause the music; play a song, zh: 播放音乐; 别再播了}
    named_by: music, play + off, media.source.radio + off
    implies:
      on: play, resume, music + fetch
      off: hold
    with: play, to_me, local, media.source.radio, media.source.online, media.source.usb, media.source.bluetooth
    replies:
      do_on: {en: "play {thing}", zh: "播放{thing}"}
      do_off: {en: "pause {thing}", zh: "暂停{thing}"}
      on: {en: "{thing} {is} playing", zh: "正在播放{thing}"}
      off: {en: "{thing} {is} paused", zh: "{thing}已暂停"}
      ask: {en: "Should I play or pause {thing}?", zh: "要播放还是暂停？"}

  - id: media.query
    tool: play_media
    name: {en: music, zh: 音乐}
    examples: {en: play some jazz; play Turn Up the Music by Chris Brown, zh: 播放周杰伦的歌; 我想听晴天}
    kind: text
    also: [{when: on, set: {media.playing: true}}]
    named_by: music + amount, play + amount
    frames: play * to_me, play *, fetch * =music, object_first * play_it
    titles: true
    sure_with: music, genre, media.source.radio, tuner
    not_with: video, page, trouble, speech
    with: music, play
    replies:
      do_set: {en: "play “{value}”", zh: "播放“{value}”"}
      at: {en: "playing “{value}”", zh: "正在播放“{value}”"}
      off: {en: no song or station has been asked for, zh: 还没有点播任何内容}
      ask: {en: "What would you like to hear?", zh: 您想听什么？}

  - id: media.station
    tool: tune_radio
    name: {en: radio station, zh: 电台频率}
    examples: {en: tune the radio to FM 101.5, zh: 收音机调到FM90.5}
    signal: media.query
    kind: text
    also: [{when: on, set: {media.playing: true, media.source: radio}}]
    frames: =band *
    with: media.source.radio, tuner, play, local
    replies:
      do_set: {en: "tune to {value}", zh: "收听{value}"}
      at: {en: "tuned to {value}", zh: "正在收听{value}"}
      ask: {en: "Which station?", zh: 要听哪个频率？}

  - id: media.index
    tool: skip_track
    name: {en: track, zh: 曲目}
    examples: {en: next song; play the previous track, zh: 下一首; 播放上一首歌}
    kind: counter
    implies:
      up: next, music + another
      down: previous
    with: music, play, media.source.radio
    replies:
      do_up: {en: skip to the next track, zh: 切到下一首}
      do_down: {en: go back a track, zh: 切到上一首}
      on: {en: skipped to the next track, zh: 已切到下一首}
      off: {en: went back a track, zh: 已切到上一首}

  - id: media.volume
    tool: set_volume
    name: {en: volume, zh: 音量}
    examples: {en: turn the volume up; it's too loud, zh: 音量调到20; 小声一点}
    range: {min: 0, max: 100, step: 5}
    start: 30
    named_by: music + sound, sound, music + (raise|lower|more|less|too_high|too_low), media.source.radio + (raise|lower)
    assumed_for: it + (raise|lower)
    implies: {up: louder, down: quieter}
    needs: {up: faint, down: loud}
    with: play, strength, media.source.radio

  - id: media.muted
    tool: set_mute
    name: {en: sound, zh: 声音}
    examples: {en: mute the music; unmute, zh: 静音; 取消静音}
    implies:
      on: mute, sound + off
      off: unmute, sound + on, sound + resume
    with: music, sound, mode, media.source.radio
    replies:
      do_on: {en: "mute {thing}", zh: 静音}
      do_off: {en: "unmute {thing}", zh: 取消静音}
      on: {en: "{thing} {is} muted", zh: 已静音}
      off: {en: "{thing} {is} on", zh: 已取消静音}

  - id: media.mode
    tool: set_play_mode
    name: {en: play mode, zh: 播放模式}
    examples: {en: shuffle the songs; repeat this song, zh: 单曲循环; 切换到随机播放}
    choices:
      - {is: sequence, en: "in order, sequential, sequence", zh: "顺序播放, (按|按照|)顺序, 依次, 挨个(儿|), 一首(接|)一首"}
      - {is: shuffle, en: "shuffle, random, shuffled, randomly", zh: "随机播放, 随机, 乱序, 打乱(顺序|), 随(便|意)(放|播)"}
      - {is: repeat_one, en: "repeat one, (repeat|loop) (this|the current|current|the) (song|track), (song|track) on repeat, repeat single",
         zh: "单曲循环, 单曲(重复|), (循环|重复|一直|反复)(播放|放|听|)这(首|一首)(歌|)"}
      - {is: repeat_all, en: "repeat all, (repeat|loop) (the |this |my |)(playlist|album|everything|list), loop all",
         zh: "列表循环, (全部|歌单)循环, 循环播放, 循环列表"}
    style: choice
    otherwise: [sequence]
    named_by: play + mode, value
    with: music

  - id: media.source
    tool: set_media_source
    name: {en: media source, zh: 音源}
    examples: {en: turn on the radio; switch to USB, zh: 播放蓝牙音乐; 打开收音机}
    choices:
      - {is: online, en: "online, streaming", zh: "在线, 网络"}
      - {is: bluetooth, en: Bluetooth, zh: 蓝牙}
      - {is: usb, en: "USB, usb (stick|drive)", zh: "U盘, 优盘"}
      - {is: radio, en: "radio, fm( radio|), am radio", zh: "收音机, 电台, 广播, 调频, 广播电台, 收音"}
    style: choice
    named_by: source, (music|play) + value
    assumed_for: value + (set|on)
    with: mode, local, to_me, connect
    also: [{when: on, set: {media.playing: true}}]

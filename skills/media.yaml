group: media

terms:
  music:
    en: music, song(s|), track(s|), tune(s|), playback, media, stereo, player, music player, playlist, something,
      anything, beats, jams, melody, audio track, songs, some music, audio playback
    zh: 音乐, 歌, 歌曲, 歌儿, 曲子, 媒体, 多媒体, (音乐|)播放器, 音响, 曲目, (这|那|一|)首(歌|), 歌单, 曲, 歌声, 节目,
      音频, 乐曲, 一曲, 音乐播放器, 这歌, 这曲(子|), 声乐, 歌谣, 金曲, 神曲, 情歌, 老歌, 新歌, 轻音乐, 纯音乐, 主题曲,
      伴奏, 背景音乐, bgm, 列表里的歌
  play:
    en: drop, bump, blast, hear
    zh: (播|放|听)(一些|些|点|一点|一个|个|), 听听, 唱, (想|要)听, (播|放|听)(一下|)首, (给我|帮我)听(一下|一首|首|),
      我(想|要|想要)(播|放)(一下|一首|首|), (放|播)(起来|上|一播|一放), 放(来|给我)听(听|下|一下|), 听(一|)会(儿|),
      (给我|帮我)播放(一下|下|)
  play_it:
    zh: (给我|帮我)(放|播|播放)(一下|下|), 播放(一下|下|点|), (放|播|唱|来|整|走)(一首|一个|一段|几首|两首|一集|一波),
      (放|播)(一下|下|起来|上|放|一播|一放|点), 放(来|给我)听(听|下|一下|), 安排(一下|上)
  to_me:
    zh: (给我|来|)听(一|)(听|下), 给我听, 听(听|听看|着)
  genre:
    en: jazz, rock, pop, blues, classical, country, rap, hip hop, reggae, metal, folk, soul, disco, techno, podcast,
      audiobook, album, hits, (eighties|nineties|seventies|sixties|oldies|lofi|edm|bollywood|soundtrack)
    zh: 摇滚, 爵士, 民谣, 流行, 古典, 说唱, 嘻哈, 电音, 儿歌, 相声, 评书, 小品, 故事, 戏曲, 京剧, 有声书, 小说, 播客,
      专辑, 新闻, 乐, 榜, 排行榜, 榜单, 翻唱, 唱片, 古风, 国风, 民歌, 红歌, 童谣, 童话, 脱口秀,
      (豫|越|粤|评|川|沪|话|广播)剧, 黄梅戏, 二人转, 白噪音, 钢琴(曲|), 交响(乐|曲), dj, 每日推荐, 笑话, 唐诗, 之声,
      有声(读物|小说), 合辑, 原声带
  programme:
    zh: 笑话, 故事, 新闻, 有声书, 小说, 相声, 评书, 视频, 电影
  speech:
    en: fact(s|), trivia, joke(s|), (your|his|her) (opinion|thoughts|voice)
    zh: (你|他|她)(的|)(解释|意见|想法|看法|建议), 实话, 真话, 真相, (他|她)的歌
  band:
    en: fm, am
    zh: 调频, 调幅, 中波
  tuner:
    en: station, channel, frequency
    zh: 频道, 频率, 台
  switch_to:
    en: (switch|change) to
    zh: (切|换|调|转|切换|接)(到|成|至), 换, 打开, 换(个|一个|点|些)
  on_repeat:
    en: on (repeat|loop)
  on_shuffle:
    en: on shuffle
  put_on:
    en: turn on, start, put
  music_app:
    en: spotify, apple music
    zh: (qq|扣扣|网易云|酷狗|酷我|咪咕|汽水)(音乐|), 喜马拉雅, 蜻蜓(fm|), 云听
  local:
    en: local
    zh: 本地, 手机
  fetch:
    zh: 来(点|一点|些|一些|个|段|一段), (整|搞|弄)(点|些|个|段|首|两首), 来(一个|一波|一集|两首), 换(个|一个|点|些)
  next:
    en: next, skip, skip (ahead|forward|over), next one, forward, change (this |the |)(song|track), move on to the next,
      next up, skip (this|that|the|this one|it)( song| track|), next (station|channel),
      change (the |this |)(station|channel)
    zh: 下一(首|曲), 下首, 切歌, 换(一|)首, 换歌, 跳过, 切(一|)首, 下一个, 换一下(歌|), 下(一|)个(台|频道),
      (往|向)(下|后)(切|换|跳)(一首|), 后(面|)一首, 下面一首, 换(首|个|支)(别的|其他的|新的)(歌|), 切(掉|下歌|个歌),
      换掉这首(歌|), 下(一|)个(节目|电台|歌), 换首歌, 切了, 跳过去, 过掉, 往(后|下)(翻|放)一(首|个), 下面那首(歌|),
      (播放|放|播|听|换|切换|切)下一(首|曲|个)(歌|歌曲|), 换掉(这首|这歌),
      (播放|放|播|听|换|切换|切|)下(一|)(个|)(频道|台|电台|节目), 换(个|一个|)(台|频道)
  previous:
    en: previous, previous one, last, go back (a|one), go back (to|for) the (last|previous)( one|), skip back, prior, (one|song|track) before, the one before,
      (previous|last) (station|channel)
    zh: 上一(首|曲), 上首, 前一首, 上一个, (刚才|刚刚|之前|前面)(的|)(那|那一)首, 回上一首,
      (往|向)(上|前|回)(切|换|跳|倒|退)(一首|), 前面一首, 上面一首, 上(一|)个(节目|电台|台|频道|歌),
      (退|倒|回)(回|到)(上|前)一首, (前面|上面|刚才|刚刚)那(一|)首歌, 倒回(前面|上面)那(一|)首, 往回(翻|放)一(首|个),
      (切|退|倒)回去一首, (播放|放|播|听|换|切换|切|)上(一|)(个|)(频道|台|电台|节目)
  louder:
    en: louder, speak up, (speak|talk) louder, more loudly, loudly
    zh: 大声, 大点(儿|)声(儿|), 响(一|)点, 响(亮|)(一些|些|一点儿), (调|弄|开|放)响, 洪亮, 响, 响亮, 大(一|)些声
  quieter:
    en: quieter, softer, (speak|talk) (softer|quieter), quiet down, quieten, (more |)quietly, more softly, quiet (the|it|that)
    zh: 小声, 小点(儿|)声(儿|), 轻声, 安静(一|)(点|些), 轻(一|)点(儿|)声, 低声, 轻(点|些)声, 悄悄(的|)
  louder + utmost:
    en: loudest
    zh: 最大声
  quieter + utmost:
    en: quietest
    zh: 最小声
  loud:
    en: (too |)loud, (too |)noisy, deafening, blaring, booming
    zh: (好|)吵, 吵死(人|我|), (太|好|有点)(响|大声), 震耳朵, 吵得慌, 闹(得慌|腾), 刺耳, 吵(得|的)(不行|头疼|受不了),
      震(得慌|耳), (别|不要)(这么|那么|太)(吵|响|大声), 炸耳(朵|), 震耳欲聋, 吵人, 吵得, 震得
  faint:
    en: too (quiet|soft), (i |we |)(cant|cannot|can barely|can hardly) hear
    zh: 听不(清|见|到|清楚), (太|有点)小声
  mute:
    en: mute, muted, muting, silence, be quiet, shush, hush
    zh: 静音, 禁音, 消音, 无声, 没声(音|), 别出声, 闭音, (把|)声音(静|消)(了|掉), 静(掉|默)
  source:
    en: source, input
    zh: 音源, 来源, 媒体源, 播放(来源|源), 音乐源, 信号源
  video:
    en: video(s|), movie(s|), film(s|), tv, game(s|), youtube, netflix
    zh: 视频, 电影, 电视(剧|), 动画(片|), 游戏, mv, 综艺
  seek_ahead:
    en: fast forward, (skip|jump|go|seek) (ahead|forward) by, (jump|seek) (ahead|forward)
    zh: 快进, 往后(跳|拖|拉), 快速(前进|向前)
  seek_back:
    en: rewind, (skip|jump|go|seek) back by, (jump|seek) back
    zh: 快退, 倒(退|回去), 回退, 往回(倒|退|拖|拉), (快速|)后退, 快速(回退|倒退)
  progress:
    zh: (播放|)进度(条|)
  from_the_start:
    en: from the (start|beginning|top), restart, replay, start over
    zh: 从头(开始|), 重播, 重放, 重头
  keep_song:
    en: (favo(u|)rite|like|bookmark|save) (this|the current) (song|track), (add|save) (this|it|this song|this track) to (my |)favo(u|)rites
    zh: 收藏, 点赞, (加入|加到|添加到|放进|放到)(我的|)(收藏(夹|)|喜欢)
  unfavour:
    en: unfavo(u|)rite, unlike, remove (this|it|this song|this track) from (my |)favo(u|)rites
  this_song:
    en: (this|the current) (song|track)
    zh: (这|当前)(首|一首)(歌|歌曲|), 这歌, 当前(的|)歌曲
  # Whole questions about what is playing. A form cannot take a role from its own term, so these roles name them together.
  it + amount + check + asks:
    en: who (sings|sang) (this|that|it), (whos|who is) (singing|the singer|the artist), (whos|who is) (this|that) (by|singing),
      what (am i|are we) listening to
    zh: (这|)(是|)谁(唱的|在唱|的歌), (歌手|原唱)是谁, (这|)(首|)歌叫(什么|啥)名(字|)
  song_name:
    en: (name|title) of (this|that|the|the current) (song|track|tune), (song|track) (name|title), (song|track|tune) called
    zh: 歌名(叫|), 歌曲名(字|称|), (这|当前)(首|一首|)(歌|歌曲|曲子)(叫|的名字(叫|)), 这首叫
  play_speed:
    en: playback (speed|rate)
    zh: 倍速, 播放(速度|倍速), 倍
  hide:
    en: hide
    zh: 隐藏, 不显示

verbs:
  play:
    en: play, play me, playing, start playing, put on, listen to,
      (i want to|i wanna|id like to|i would like to|let me|lets) (hear|listen to), do play, queue up, stream, spin
    zh: (来|唱)(一首|首|一曲|几首), (播放|点播|收听)(一下|下|一首|首|一曲|一些|些|点|一点|一个|个|几首|),
      (播|放|听)(一下|一首|首|一曲|几首), (播|听)下, 播(点|些|个|), 放(点|些|段), 来(一|)段, 给我听(一|)首, 拨放,
      我(想|要|想要)(播|放)(一下|一首|首|), 我(想|要|想要)(听|收听)(一下|一首|首|点|听|),
      (请|帮我|给我)(放|播)(一下|下|一首|首|一些|些|点|一个|个|), 换(一|)首, 唱(一|)个
  loop:
    zh: (单曲|)循环播放, 单曲循环
  shuffle_play:
    zh: 随机(播放|放|播)
  tune_to:
    en: (tune|set|switch|change) (the radio |the station |)(in |)to (station|channel), tune( the radio| in|) to
    zh: (收音机|电台|广播|频率|频道)(调|切|换|拧|转|锁定|切换|调整)(到|至|成|在|为)
  hold:
    en: pause, paused, hold
    zh: 暂停, 停一(下|停), 暂停一下, 先停(一下|下|), 暂时停(止|下), 中断, 按(个|下|一下)暂停, 暂缓, 停播
  resume:
    en: resume, continue, unpause, carry on, keep playing, keep going with, pick (it |)back up
    zh: 继续, 恢复, 接着(放|播|听), 接着, (继续|接着|恢复)(播放|放|播|听)(下去|), 续播, 别停, 续上, 接着(响|唱|来),
      继续(唱|响)
  unmute:
    en: unmute, un mute, undo (the |)mut(e|ing)

skills:
  - id: media.playing
    tool: set_playback
    name: {en: music, zh: 音乐}
    examples: {en: pause the music; play a song, zh: 播放音乐; 别再播了}
    named_by: music, (play|genre) + off, media.source.radio + off
    implies:
      on: play, resume, music + fetch
      off: hold
    with: play, to_me, local, music_app, media.source.radio, media.source.online, media.source.usb, media.source.bluetooth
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
    named_by: music + amount, play + amount, this_song + amount, song_name + amount, it + amount + check + asks
    frames: play * to_me, play *, fetch * =(music|genre), object_first * play_it
    guessed_frames: "* play_it, * =(music|genre), fetch *, music_app *, switch_to * =genre, put_on * =(genre|music)"
    titles: true
    sure_with: music, genre, media.source.radio, tuner
    not_with: video, page, trouble, speech, fresh_air, fragrance, phone
    with: music, play, music_app
    replies:
      do_set: {en: "play “{value}”", zh: "播放“{value}”"}
      at: {en: "playing “{value}”", zh: "正在播放“{value}”"}
      off: {en: no song or station has been asked for, zh: 还没有点播任何内容}
      ask: {en: "What would you like to hear?", zh: 您想听什么？}

  - id: media.repeated_query
    tool: play_on_repeat
    name: {en: music, zh: 音乐}
    examples: {en: put Wonderwall on repeat, zh: 单曲循环晴天}
    signal: media.query
    also: [{when: on, set: {media.playing: true, media.mode: repeat_one}}]
    frames: loop *, (play|put_on) * on_repeat
    <<: &titled
      kind: text
      titles: true
      not_with: video, page, trouble, speech
      replies:
        do_set: {en: "play “{value}”", zh: "播放“{value}”"}
        at: {en: "playing “{value}”", zh: "正在播放“{value}”"}
        ask: {en: "What would you like to hear?", zh: 您想听什么？}

  - id: media.shuffled_query
    tool: play_shuffled
    name: {en: music, zh: 音乐}
    examples: {en: play the Beatles on shuffle, zh: 随机播放周杰伦的歌}
    signal: media.query
    also: [{when: on, set: {media.playing: true, media.mode: shuffle}}]
    frames: shuffle_play *, play * on_shuffle
    <<: *titled

  - id: media.station
    tool: tune_radio
    name: {en: radio station, zh: 电台频率}
    examples: {en: tune the radio to FM 101.5, zh: 收音机调到FM90.5}
    signal: media.query
    kind: text
    also: [{when: on, set: {media.playing: true, media.source: radio}}]
    frames: =band *, tune_to *
    guessed_frames: switch_to * =(media.source.radio|tuner)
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
      up: next, next + play, music + another
      down: previous
    with: music, play, this_song, media.source.(radio|usb|online|bluetooth), local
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
    with: play, strength, programme, media.source.(radio|usb|online)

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
      - {is: sequence, en: "in order, sequential, sequence", zh: "顺序播放, (按|按照|)顺序, 依次, 挨个(儿|), 一首(接|)一首",
         loosely: {en: "order, front to back, one after (another|the other)", zh: "次序, 顺着"}}
      - {is: shuffle, en: "shuffle, random, shuffled, randomly", zh: "随机播放, 随机, 乱序, 打乱(了|)(顺序|), 随机(放|播|着来), 洗牌",
         loosely: {en: "shuffling, randomi(s|z)e, (mix|jumble|scramble|shuffle|randomi(s|z)e)( up|)( the (song |play |)order|), mixed, jumbled, random order",
           zh: "随即播放, 跳着, 乱着"}}
      - {is: repeat_one, en: "repeat one, (repeat|loop) (this|the current|current|the) (song|track), (song|track|it|this) on (repeat|loop), repeat (just |only |)this (one|song|track), repeat single",
         zh: "单曲循环, 单曲(重复|), (循环|重复|一直|反复)(播放|放|听|)(这|当前这)(首|一首)(歌|),
           (这|就这)(首|一首)(歌|)(一直|)(循环|重复|反复)(播放|放|听|)",
         loosely: {en: "repeat, repeating, loop, looping, over and over, again and again", zh: "循环, 重复, 反复, 翻来覆去, 来回, 一遍一遍"}}
      - {is: repeat_all, en: "repeat all, (repeat|loop) (the |this |my |)(playlist|album|everything|list), loop all",
         zh: "列表循环, (全部|歌单|顺序)循环, 循环播放, 循环列表",
         loosely: {en: "(repeat|loop|looping|repeating) (the |this |my |)(whole |entire |)(playlist|album|list|queue), (playlist|album|list|queue) (on |to |)(a |)(repeat|loop)",
           zh: "(列表|歌单|全部|整个|整张)(都|)(轮着|)循环, 循环(整个|整张|)(列表|歌单), 轮着"}}
    otherwise: [sequence]
    named_by: play + mode, value
    with: music, play

  - id: media.source
    tool: set_media_source
    name: {en: media source, zh: 音源}
    examples: {en: turn on the radio; switch to USB, zh: 播放蓝牙音乐; 打开收音机}
    choices:
      - {is: online, en: "online, streaming", zh: "在线, 网络", loosely: {en: "internet, stream", zh: "网上, 云端, 联网"}}
      - {is: bluetooth, en: Bluetooth, zh: 蓝牙, loosely: {en: blue tooth}}
      - {is: usb, en: "USB, usb (stick|drive)", zh: "U盘, 优盘",
         loosely: {en: "(memory|usb) stick, (flash|thumb|pen) drive, pendrive", zh: 随身碟}}
      - {is: radio, en: "radio, fm( radio|), am radio", zh: "收音机, 电台, 广播, 调频, 广播电台, 收音",
         loosely: {en: "tuner, dab", zh: 半导体}}
    named_by: source, (music|play) + value
    assumed_for: value + (set|on)
    with: mode, local, to_me, connect
    also: [{when: on, set: {media.playing: true}}]

  - id: media.position
    tool: seek
    name: {en: place in the track, zh: 播放进度}
    examples: {en: fast forward 30 seconds; rewind a bit, zh: 快进30秒; 快退两分钟}
    range: {min: 0, max: 36000, step: 15, unit: seconds}
    named_by: progress + number
    implies: {up: seek_ahead, down: seek_back}
    with: music, play, film, progress

  - id: media.restarts
    tool: restart_track
    name: {en: track, zh: 曲目}
    examples: {en: restart this song, zh: 从头播放}
    kind: trigger
    also: [{when: on, set: {media.position: 0, media.playing: true}}]
    implies: {on: "from_the_start + (music|play|this_song)"}
    replies:
      do_on: {en: play the track from its start, zh: 从头播放}
      on: {en: the track plays from its start, zh: 已从头播放}

  - id: media.speed
    tool: set_playback_speed
    name: {en: playback speed, zh: 播放倍速}
    examples: {en: set the playback speed to 1.5, zh: 1.5倍速播放}
    range: {min: 0.5, max: 3, step: 0.25, grain: 0.25}
    start: 1
    named_by: play_speed
    with: play, music, film

  - id: media.favourite
    tool: set_favourite
    name: {en: track, zh: 这首歌}
    examples: {en: add this song to my favourites, zh: 收藏这首歌; 取消收藏}
    implies: {on: keep_song, off: unfavour}
    with: music, this_song, media.source.radio, media.source.usb, media.source.online, media.source.bluetooth, local
    replies:
      do_on: {en: add the track to your favourites, zh: 收藏这首歌}
      do_off: {en: take the track out of your favourites, zh: 取消收藏}
      on: {en: the track is among your favourites, zh: 已收藏}
      off: {en: the track is not among your favourites, zh: 已取消收藏}

  - id: media.lyrics
    tool: set_lyrics
    name: {en: lyrics, zh: 歌词}
    plural: true
    examples: {en: show the lyrics, zh: 显示歌词; 关闭歌词}
    words: {en: lyrics, zh: (桌面|)歌词}
    implies: {on: media.lyrics + (show|watch), off: media.lyrics + hide}
    with: music, this_song, screen_page

  - id: media.quality
    tool: set_audio_quality
    name: {en: audio quality, zh: 音质}
    examples: {en: set the audio quality to lossless, zh: 音质切换到无损}
    choices:
      - {is: standard, en: "standard, normal", zh: "标准, 普通"}
      - {is: high, en: high, zh: "高品质, 高清, 高"}
      - {is: lossless, en: "lossless, hi fi, hifi", zh: 无损}
    words: {en: "(audio|sound|streaming) quality", zh: 音质}
    with: music, play

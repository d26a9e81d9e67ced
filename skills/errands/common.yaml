# Word lists and replies that every topic may use.

words:
  # What may stand before an errand, after it, and between it and a command.
  lead:
    en: please, hey, hi, hello, ok, okay, glovebox, (can|could|would|will) you, i (want|need|would like) you to,
      id like you to, just, now, also, and, oh, um, uh, so, by the way, actually, lets
    zh: 请, 请问, 麻烦(你|您|), 你好, 您好, 嗨, 喂, 那(个|么|), 嗯, 对了, 顺便, 帮我, 帮忙, 给我, 替我, 你, (能不能|能否|可不可以|可以|能), 再
  tail:
    en: please, thanks, thank you, (will|would|can|could) you
    zh: 谢谢(你|), 好(吗|不好), 可以吗, 行(吗|不行)
  # These may end a name too, so they are dropped only after a frame's own word.
  particle:
    en: for me, now
    zh: 吧, 啊, 呀, 呢, 哦, 哈, 啦, 嘛, 吗, 了, 一下, 下
  join:
    en: and, then, also, after that, plus
    zh: 然后, 再, 并(且|), 顺便, 同时, 另外, 还有, 接着

replies:
  # Is not spoken: the grammar reads it, to find the skill of a thing.
  setting: {en: "adjust {thing}", zh: "调一下{thing}"}
  repeated: {en: "That request came before, and I can't tell how it ended. Please check.", zh: "这个请求之前收到过，但无法确认结果，请检查一下。"}
  not_linked:
    en: "Your account is not linked to this car, so I can't reach it from here."
    zh: 您的账号还没有关联这辆车，无法在这里使用。
  not_in_a_replay: {en: "A replay changes nothing that is stored, so this was left out.", zh: "回放不会更改已保存的内容，这一步已跳过。"}

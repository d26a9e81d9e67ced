# A sentence of only these words is answered from the clock.

around:
  en: please, hey, hi, now, right now, today, exactly, currently, (can|could) you, tell me, do you know, give me, check
  zh: 请问, 请, 你好, 现在, 今天, 今儿, 目前, 当前, 是, 了, 啊, 呀, 呢, 啦, 吗, 你知道, 告诉我, 帮我看(看|下|一下), 说(下|一下)
asks_the_time:
  en: what time (is it|it is), (whats|what is|) the (current |)time, (have you got|do you have) the time
  zh: 几点, 几点钟, 几点几分, 什么时间, 什么时候了, 时间是多少, 报时
asks_the_date:
  en: what (day|date|day of the week|month|year) (is it|it is|is today), (whats|what is|) (the|todays) date
  zh: 几号, 几月几(号|日), (星期|周|礼拜)几, 什么日期, 日期是多少, 哪一年

answers:
  time: {en: "It is {hour}:{minute}.", zh: "现在是{hour}点{minute}分。"}
  date: {en: "Today is {weekday}, {day} {month} {year}.", zh: "今天是{year}年{month}月{day}日，{weekday}。"}
  weekdays:
    en: Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday
    zh: 星期一; 星期二; 星期三; 星期四; 星期五; 星期六; 星期日
  months:
    en: January; February; March; April; May; June; July; August; September; October; November; December
    zh: 1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 11; 12

# The words by which code checks what a model writes.

# Each line is one unit. A number stands in the evidence only with a unit of the same line.
units:
  - {en: "%, percent, per cent"}
  - {en: "°c, ℃, c, celsius, degree(s|)( celsius|), °", zh: "摄氏度, 度"}
  - {en: "°f, ℉, f, fahrenheit, degree(s|)( fahrenheit|), °", zh: "华氏度, 度"}
  - {en: "bar(s|)", zh: 巴}
  - {en: psi}
  - {en: "kpa, kilopascal(s|)", zh: 千帕}
  - {en: "mpa", zh: 兆帕}
  - {en: "km/h, kph, kmph, (km|kilometres|kilometers) (per|an) hour", zh: "(公里|千米)(/|每)(小时|时)"}
  - {en: "mph, miles (per|an) hour", zh: "英里(/|每)小时"}
  - {en: "km(s|), kilomet(re|er)(s|)", zh: "公里, 千米"}
  - {en: "mi, mile(s|)", zh: 英里}
  - {en: "m, met(re|er)(s|)", zh: 米}
  - {en: "cm, centimet(re|er)(s|)", zh: "厘米, 公分"}
  - {en: "mm, millimet(re|er)(s|)", zh: 毫米}
  - {en: "inch(es|)", zh: "英寸, 寸"}
  - {en: "ft, foot, feet", zh: 英尺}
  - {en: "kg, kilo(s|), kilogram(s|)", zh: "公斤, 千克"}
  - {en: "g, gram(s|)", zh: 克}
  - {en: "lb(s|), pound(s|)", zh: 磅}
  - {en: "ton(s|), tonne(s|)", zh: 吨}
  - {zh: 斤}
  - {en: "l, lit(re|er)(s|)", zh: 升}
  - {en: "ml, cc, millilit(re|er)(s|)", zh: 毫升}
  - {en: "gal, gallon(s|)", zh: 加仑}
  - {en: "qt, quart(s|)", zh: 夸脱}
  - {en: "v, volt(s|)", zh: 伏}
  - {en: "a, amp(s|), ampere(s|)", zh: 安}
  - {en: "ah", zh: 安时}
  - {en: "w, watt(s|)", zh: 瓦}
  - {en: "kw, kilowatt(s|)", zh: 千瓦}
  - {en: "kwh, kilowatt hour(s|)", zh: "千瓦时, 度电"}
  - {en: "hp, bhp, ps, horsepower", zh: 马力}
  - {en: "nm, n m, n·m, newton met(re|er)(s|)", zh: "牛米, 牛·米"}
  - {en: "ft lb(s|f|), lb ft, lbf"}
  - {en: rpm, zh: 转}
  - {en: "s, sec(s|), second(s|)", zh: 秒}
  - {en: "min(s|), minute(s|)", zh: 分钟}
  - {en: "h, hr(s|), hour(s|)", zh: "小时, 个小时"}
  - {en: "day(s|)", zh: 天}
  - {en: "week(s|)", zh: "周, 个星期"}
  - {en: "month(s|)", zh: "个月, 月"}
  - {en: "year(s|)", zh: "年, 岁, 周岁"}
  - {en: "decade(s|)"}
  - {en: "$, dollar(s|)", zh: 美元}
  - {en: yuan, zh: 元}

# Each line is one meaning. The cache takes two questions for the same only if they have the same of these.
contrasts:
  - {en: front, zh: 前}
  - {en: "rear, back", zh: 后}
  - {en: left, zh: 左}
  - {en: right, zh: 右}
  - {en: "driver(s|)", zh: "主驾, 驾驶员"}
  - {en: "passenger(s|)", zh: "副驾, 乘客"}
  - {en: "on, open, enable, activate, start", zh: "开, 启"}
  - {en: "off, close, shut, disable, deactivate, stop", zh: "关, 停, 取消"}
  - {en: "up, raise, increase, high, higher", zh: "高, 上, 升, 增"}
  - {en: "down, lower, decrease, low", zh: "低, 下, 降, 减"}
  - {en: "max, maximum, most, more, above, over", zh: "最大, 最多, 超过"}
  - {en: "min, minimum, least, less, below, under", zh: "最小, 最少, 不足"}
  - {en: "not, no, never, without, cannot, (can|don|won|doesn|isn|shouldn|mustn|didn)t", zh: "不, 没, 无, 别, 未"}
  - {en: "lock, locked", zh: 锁}
  - {en: "unlock, unlocked", zh: "解锁, 开锁"}
  - {en: "in, inside, into, install, fit, connect", zh: "内, 里, 装, 插, 连"}
  - {en: "out, outside, remove, disconnect", zh: "外, 拆, 拔, 断"}
  - {en: before, zh: 之前}
  - {en: after, zh: 之后}
  - {en: "hot, warm, summer", zh: "热, 夏"}
  - {en: "cold, cool, winter", zh: "冷, 冬"}
  - {en: "fast, quick, dc", zh: "快, 直流"}
  - {en: "slow, ac", zh: "慢, 交流"}
  - {en: "full, loaded, laden", zh: 满}
  - {en: "empty, unladen", zh: 空载}
  - {en: "spare", zh: 备}
  - {en: "auto, automatic, automatically", zh: 自动}
  - {en: "manual, manually", zh: 手动}
  - {en: why, zh: "为什么, 为啥"}
  - {en: "when, while", zh: "什么时候, 何时"}
  - {en: where, zh: 哪}
  - {en: "how (long|soon)", zh: "多久, 多长"}
  - {en: how often, zh: "多久一次, 频率"}
  - {en: "how (much|many)", zh: "多少, 几"}
  - {en: how, zh: "怎么, 怎样, 如何"}

# Small talk with one of these is not said: it would claim a deed, a date or a source.
not_in_talk:
  en: "done, confirmed, approved, opened, closed, locked, unlocked, switched, turned, activated, all set, oclock, noon,
    midnight, (mon|tues|wednes|thurs|fri|satur|sun)day, january, february, april, june, july, august, september,
    october, november, december, page, manual, [, safe, fine to, sunny, rain(y|ing|), snow(y|ing|)"
  zh: "已, 确认, 完成, 搞定, 星期, 礼拜, 周(一|二|三|四|五|六|日), (一|二|两|三|四|五|六|七|八|九|十)(月|点钟|点半|点了|点整), 现在是, 手册, 页, 很安全, 没问题, 晴天, 下雨, 下雪"

# A sentence of an answer with one of these is dropped: it would claim a deed or a yes, or send the user elsewhere.
not_in_answers:
  en: "i (have|had|will|am|did|just|now|opened|closed|locked|unlocked|turned|switched|set), ive, ill, you (have |)confirmed,
    is confirmed, http(s|), www"
  zh: "我(已|刚|帮|为|给|把|将), (已|已经)(为|帮|给|替)(您|你), (您|你)已确认"

# Where the manual's sentence has a prohibition, the model's must have one too, or a denial.
prohibitions: {en: "never, do not, dont, must not", zh: "切勿, 请勿, 严禁, 禁止, 不得, 不要"}
denials: {en: "no, not, cannot, (can|shouldn|mustn|won|isn)t, avoid, only", zh: "不, 别, 勿, 避免, 只"}

# The way that a condition goes.
below: {en: "below, under, (less|lower|fewer|colder) than, at most", zh: "低于, 少于, 小于, 不到, 不足, 以下, 不超过"}
above: {en: "above, over, (more|higher|warmer) than, exceeds, at least", zh: "高于, 多于, 大于, 超过, 以上, 不低于"}
# The car's signals are metric, so a number beside one of these is not theirs.
foreign_units: {en: "mile(s|), mph, psi", zh: 英里}

- id: service_interval
  kind: specification
  measure: interval
  name: {en: service interval, zh: 保养周期}
  asks:
    en: how often does it need a service; how many miles between services; when should I take it in for routine maintenance; is servicing yearly or by mileage; service schedule; how long can I go between trips to the garage; how often is a tune-up due; how regularly does the dealer want to see the car
    zh: 多久保养一次; 跑多少公里要做保养; 保养周期; 隔几个月得去趟4S店; 小保养多长时间一回; 开得少也要半年一保吗; 大保养是多少公里; 车子几耐要保养一次
  manual:
    en: service interval; maintenance schedule; scheduled maintenance; periodic maintenance; maintenance interval; service plan; inspection service
    zh: 保养周期; 保养间隔; 定期保养; 保养计划; 常规保养; 定期维护
  unless: reset; first service; 复位; 首保

- id: first_service
  kind: specification
  measure: interval
  name: {en: first service, zh: 首次保养}
  asks:
    en: when is the first service due; just bought it, when does it first go back to the dealer; first free service at how many km; how many miles before its first checkup; first service; how soon does a brand new car need servicing; is there a run-in service; what is the deadline for the initial maintenance visit
    zh: 首保多少公里; 新车第一次保养啥时候做; 刚提的车几个月回店里; 首保时间; 免费那次保养最晚什么时候去; 头一回保养要跑够多远; 三千公里该首保了吗; 新车头保是几时
  manual:
    en: first service; 1st service; initial service; first maintenance; first inspection; first free service
    zh: 首次保养; 首保; 第一次保养; 走合保养; 首次维护
  unless: second; 二保

- id: oil_interval
  kind: specification
  measure: interval
  name: {en: oil change interval, zh: 机油更换周期}
  asks:
    en: how often do I change the oil; how many miles between oil changes; when is the next lube job due; can the engine oil go a whole year; oil change interval; how long does the oil last before it needs draining; I hardly drive, when should the oil be renewed; how often for oil and filter
    zh: 机油多久换一次; 跑多少公里换机油; 换油周期; 机油能撑一万公里吗; 机油机滤啥时候该换; 一年没换机油要紧不; 全合成多长时间一换; 偈油几耐换一次
  manual:
    en: engine oil; oil change; oil change interval; oil service; replace engine oil; oil and filter
    zh: 发动机机油; 更换机油; 机油更换周期; 发动机润滑油; 换油周期; 机油及机滤
  unless: transmission; gearbox; capacity; 变速器; 加注量; 液位

- id: coolant_interval
  kind: specification
  measure: interval
  name: {en: coolant change interval, zh: 冷却液更换周期}
  asks:
    en: how often should the coolant be changed; when is a radiator flush due; how many years does antifreeze last; does the pink stuff ever need replacing; coolant change interval; is the coolant filled for life; at what mileage do I drain the cooling system; my antifreeze is five years old, is it due
    zh: 防冻液几年一换; 冷却液更换周期; 水箱水多久换一次; 防冻液跑多少公里要放掉; 原厂冷却液能用多久; 那壶粉色的水要定期换吗; 四年没换防冻液该换了吧; 电池冷却液啥时候换
  manual:
    en: engine coolant; replace coolant; coolant replacement; coolant change; antifreeze; flush cooling system
    zh: 冷却液; 更换冷却液; 防冻液; 冷却液更换
  unless: level; capacity; 液位; 加注量

- id: brake_fluid_interval
  kind: specification
  safety: true
  measure: interval
  name: {en: brake fluid change interval, zh: 制动液更换周期}
  asks:
    en: how often does brake fluid need changing; when is a brake flush due; how many years is brake oil good for; is it every two years for the brake fluid; brake fluid interval; do I ever have to renew the liquid in the brakes; at what mileage do they replace brake fluid; the garage says my brake fluid is due, is it
    zh: 刹车油多久换; 制动液更换周期; 刹车油几年必须换; 跑四万公里要换刹车油吗; 刹车液能用多长时间; 迫力油几耐换; 店里让换刹车油是不是到期了; 刹车油一直不换能撑几年
  manual:
    en: brake fluid; brake fluid change; replace brake fluid; brake fluid renewal; brake/clutch fluid
    zh: 制动液; 更换制动液; 刹车油; 制动液更换; 刹车液
  unless: level; pads; 液位; 摩擦片

- id: spark_plug_interval
  kind: specification
  measure: interval
  name: {en: spark plug change interval, zh: 火花塞更换周期}
  asks:
    en: when do the spark plugs need changing; how many miles do plugs last; spark plug interval; am I due for new plugs at sixty thousand; how long are the iridium plugs good for; how often do I swap the things that make the spark; at which service are the sparking plugs done; what is the life of the factory plugs
    zh: 火花塞多少公里换; 火嘴多久换一次; 火花塞更换周期; 原厂火花塞寿命多长; 三万公里要换火花塞吗; 铱金火花塞能跑多远; 点火的那四个塞子啥时候换; 第几次保养换火花塞
  manual:
    en: spark plugs; replace spark plugs; spark plug replacement; sparking plugs; iridium plugs
    zh: 火花塞; 更换火花塞; 火花塞更换; 铱金火花塞
  unless: gap; torque; glow; 间隙; 力矩

- id: air_filter_interval
  kind: specification
  measure: interval
  name: {en: engine air filter change interval, zh: 空气滤清器更换周期}
  asks:
    en: how often do I change the engine air filter; when is the air cleaner due; how many miles does the intake filter last; engine air filter interval; how soon does the engine's filter need replacing on dusty roads; is the air box filter done every service; when to renew the filter the engine breathes through; does the air cleaner element last two years
    zh: 空滤多久换; 空气滤芯多少公里换一次; 发动机进气滤芯啥时候换; 风格几耐换一次; 空气滤清器更换周期; 空气格每次保养都要换吗; 灰大的地方空滤能用多久; 机舱里那个纸滤芯能跑多远
  manual:
    en: air cleaner element; engine air filter; air cleaner filter; air filter element; air cleaner
    zh: 空气滤清器; 空气滤芯; 空滤; 进气滤芯; 空滤器滤芯
  unless: cabin; pollen; conditioning; 空调; 花粉

- id: cabin_filter_interval
  kind: specification
  measure: interval
  name: {en: cabin filter change interval, zh: 空调滤清器更换周期}
  asks:
    en: how often should the cabin filter be changed; when is the pollen filter due; how long does the AC filter last; cabin filter interval; does the filter behind the glovebox need doing yearly; how many miles on an aircon filter; when does the HEPA filter expire; how often to renew the filter for the air we breathe inside
    zh: 空调滤芯多久换; 冷气格几个月换一次; 空调滤更换周期; 花粉滤芯能用多长时间; 手套箱后面那个滤网多久一换; 空调格一年换一次够吗; PM2.5滤芯寿命多长; 空调滤跑多少公里该换
  manual:
    en: cabin air filter; pollen filter; air conditioning filter; dust and pollen; microfilter; climate control filter; HEPA filter
    zh: 空调滤清器; 空调滤芯; 花粉滤清器; 空调过滤器; 空调滤网; 乘员舱滤芯
  unless: engine air; air cleaner; 发动机空气

- id: gear_oil_interval
  kind: specification
  measure: interval
  name: {en: gearbox oil change interval, zh: 变速器油更换周期}
  asks:
    en: how often does the transmission fluid need changing; when is the gearbox oil due; is the tranny fluid good for life; CVT fluid interval; how many miles before an ATF change; does the dual clutch box need regular oil changes; when should the reduction gear oil be replaced; how long does gear oil last
    zh: 变速箱油多久换; 波箱油多少公里换一次; 齿轮油更换周期; 变速箱是终身免维护吗; 六万公里要换变速箱油吗; 双离合的油几年一换; 减速器油啥时候换; CVT油能跑多远
  manual:
    en: transmission fluid; gearbox oil; transaxle fluid; transmission oil; CVT fluid; gear oil; reduction gear fluid
    zh: 变速器油; 变速箱油; 齿轮油; 减速器油; 变速器润滑油; 传动桥油
  unless: capacity; engine oil; 加注量; 发动机机油

- id: timing_belt_interval
  kind: specification
  measure: interval
  name: {en: timing or drive belt change interval, zh: 正时或传动皮带更换周期}
  asks:
    en: when does the cambelt need changing; how many miles does the timing belt last; when is the serpentine belt due; fan belt interval; does the timing chain ever need replacing; how many years for the alternator belt; am I due a timing kit at a hundred thousand; how often is the rubber belt on the engine renewed
    zh: 正时皮带多少公里换; 发电机皮带多久换; 正时链条用不用换; 时规带几年一换; 附件皮带更换周期; 十万公里要换正时套装吗; 发动机外面那根皮带能用多久; 风扇皮带啥时候到期
  manual:
    en: timing belt; drive belt; toothed belt; cambelt; accessory belt; serpentine belt; V-belt; timing chain
    zh: 正时皮带; 正时链条; 传动皮带; 附件皮带; 多楔带; 发电机皮带; 齿形皮带
  unless: seat belt; 安全带

- id: tyre_rotation
  kind: specification
  measure: interval
  name: {en: tyre rotation interval, zh: 轮胎换位周期}
  asks:
    en: how often should I rotate the tires; when do I swap the fronts and rears; tyre rotation; how many miles between rotations; do the wheels need moving round every service; when should I switch tyres around so they wear evenly; is it time to cross the tires over; how regularly are wheels interchanged
    zh: 轮胎多久换位一次; 前后胎多少公里对调; 四轮换位周期; 啥时候该倒胎; 轱辘要不要定期前后换; 一万公里要调胎吗; 想让四条胎磨得匀多久调一回; 车胎几耐对调一次
  manual:
    en: tire rotation; tyre rotation; rotate tires; rotating wheels; interchanging wheels; swapping wheels
    zh: 轮胎换位; 车轮换位; 四轮换位; 轮胎对调; 轮胎调位
  unless: direction of rotation; 旋转方向

- id: fuse_box
  kind: procedure
  name: {en: fuse box location, zh: 保险丝盒位置}
  asks:
    en: where is the fuse box; where do I find the fuses; fuse panel location; is there a fuse box inside the car; how do I get at the fuses under the hood; which cover hides the fuses; how many fuse boxes are there; I can't find the board with the little coloured plugs
    zh: 保险盒在哪; 保险丝在什么位置; 车里的保险盒藏哪了; 机舱保险盒怎么找; 熔断器盒位置; 插保险片的地方在哪儿; 这车有几个保险盒; 菲士盒喺边度
  manual:
    en: fuse box; fuse panel; fuse block; fuse location; fusebox; fuse compartment; power distribution box
    zh: 保险丝盒; 熔断器盒; 保险盒; 电器盒; 配电盒; 保险丝位置

- id: fuse_change
  kind: procedure
  name: {en: changing a fuse, zh: 更换保险丝}
  asks:
    en: how do I change a fuse; how can I tell if a fuse has blown; a fuse popped, what now; how do I pull a fuse out; replace fuse; what does a burnt fuse look like; can I swap a fuse myself; steps for putting a new fuse in
    zh: 保险丝怎么换; 咋看保险烧没烧; 保险烧了怎么办; 保险片怎么拔出来; 更换熔断器步骤; 自己能换保险丝吗; 保险断了是啥样; 换保险用什么夹
  manual:
    en: replacing fuses; blown fuse; fuse puller; changing a fuse; checking fuses; fuse replacement
    zh: 更换保险丝; 更换熔断器; 检查保险丝; 保险丝夹; 拔取器; 已熔断

- id: fuse_rating
  kind: specification
  measure: current
  name: {en: fuse rating, zh: 保险丝规格}
  asks:
    en: which fuse is for the cigarette lighter; how many amps is the horn fuse; what number is the radio fuse; fuse chart; which fuse runs the wipers; what size fuse do the headlights take; the windows are dead, which fuse do I look at; what amperage protects the USB sockets
    zh: 点烟器是哪个保险; 喇叭保险多少安; 大灯保险丝是几号; 保险丝对照表; 雨刮走哪路保险; 车窗不动该查哪个保险; 音响用多大的保险; 油泵熔断器额定电流
  manual:
    en: fuse rating; ampere rating; circuit protected; fuse allocation; fuse assignment; protected component; fuse chart
    zh: 额定电流; 保险丝规格; 保护电路; 熔断器分配; 保险丝列表; 安培数
  unless: charging current; 充电电流

- id: fuse_higher
  kind: prohibition
  safety: true
  name: {en: using a stronger fuse or wire, zh: 加大或替代保险丝}
  asks:
    en: can I put in a bigger fuse; is a 20 amp OK in place of a 15; can I bridge the fuse with wire; will foil do as a fuse to get home; higher amp fuse; it keeps blowing so can I go up a size; does the new fuse have to be the same amps; is it safe to bypass a fuse
    zh: 能换大一号的保险丝吗; 十安的换成十五安行不行; 用铜丝代替保险可以吗; 拿锡纸包一下保险能用不; 保险老烧换个大的行吗; 保险丝必须同安数吗; 直接把保险短接有事没; 保险丝加大有啥后果
  manual:
    en: higher amperage; higher rating; same rating; same amperage; bridge fuses; repair fuses; metal foil
    zh: 相同额定值; 相同规格; 更高安培; 金属丝; 铜丝; 代替保险丝; 高于额定

- id: bulb_type
  kind: specification
  measure: bulb
  name: {en: bulb type, zh: 灯泡型号}
  asks:
    en: what bulb does the headlight take; which bulb do I buy for the brake light; is the dipped beam an H7; how many watts is the fog lamp; bulb sizes; are the headlamps LED or halogen; what globe fits the indicator; what fitting is the number plate light
    zh: 大灯灯泡什么型号; 近光是H7还是H4; 刹车灯泡买哪种; 雾灯多少瓦; 灯泡规格; 大灯是卤素还是LED; 转向灯用啥泡子; 倒车灯是什么接口
  manual:
    en: bulb type; bulb specifications; bulb wattage; light bulbs; bulb number; bulb chart
    zh: 灯泡型号; 灯泡规格; 灯泡功率; 光源类型; 灯泡类型
  unless: fuse; 保险丝; 熔断器

- id: bulb_change
  kind: procedure
  name: {en: changing a bulb, zh: 更换灯泡}
  asks:
    en: how do I change a headlight bulb; my tail light is out, how do I get to it; replace bulb; can I fit a new indicator bulb myself; how does the lamp unit come out; a headlamp has blown, what do I do; how do I swap the reversing globe; who replaces a dead LED lamp
    zh: 大灯灯泡怎么换; 尾灯不亮了咋拆; 自己能换灯泡吗; 灯泡憋了怎么弄下来; 更换转向灯泡步骤; 牌照灯咋换; 车灯瞎了一只怎么换; LED灯坏了能自己换不
  manual:
    en: bulb replacement; replacing bulbs; changing a bulb; bulb holder; replacing light bulbs; bulb socket
    zh: 更换灯泡; 灯泡更换; 灯座; 拆下灯泡; 灯泡的更换
  unless: fuse; condensation; 保险丝; 起雾

- id: car_wash
  kind: prohibition
  name: {en: car washes and pressure washers, zh: 自动洗车与高压清洗}
  asks:
    en: can I take it through a car wash; is a jet wash OK; how far away should I hold the pressure washer; are the spinning brushes safe for this car; automatic car wash; what do I switch off before the drive-through wash; can I use a power washer on it; is touchless washing allowed
    zh: 能进自动洗车机吗; 高压水枪能冲车吗; 水枪要离多远; 加油站的滚刷洗车能用不; 电脑洗车要注意啥; 洗车注意事项; 过洗车房前要关什么; 隧道式洗车可以吗
  manual:
    en: automatic car wash; high pressure washer; pressure cleaner; car wash mode; jet wash; washing the vehicle; power washer
    zh: 自动洗车; 高压清洗; 高压水枪; 洗车模式; 洗车机; 车辆清洗
  unless: washer fluid; engine compartment; 洗涤液; 发动机舱

- id: engine_bay_wash
  kind: prohibition
  name: {en: washing the engine bay, zh: 冲洗发动机舱}
  asks:
    en: can I hose down the engine; is it OK to jet wash under the bonnet; how do I clean the engine bay; can the motor be steam cleaned; engine wash; it's filthy under the hood, can I spray it; will water hurt anything in the engine compartment; can I rinse out the front motor bay
    zh: 发动机舱能用水冲吗; 机舱脏了怎么洗; 能拿水枪滋发动机不; 洗机舱; 引擎盖里面全是灰能冲吗; 前舱可以水洗吗; 蒸汽洗发动机行不行; 洗车店要冲机头让不让
  manual:
    en: cleaning engine compartment; engine wash; washing the engine; engine bay cleaning; steam clean
    zh: 清洗发动机舱; 冲洗发动机; 冲洗前舱; 机舱清洁; 清洗前机舱

- id: clean_interior
  kind: procedure
  name: {en: cleaning the interior, zh: 内饰清洁}
  asks:
    en: how do I clean the seats; I spilled coffee on the upholstery; what can I wipe the screen with; how do I look after the leather; the seat belts are grubby, how do I wash them; interior cleaning; are alcohol wipes OK on the dash; the kid threw up on the back seat, what do I use
    zh: 座椅脏了怎么洗; 真皮怎么保养; 屏幕用什么擦; 饮料洒座位上了咋整; 安全带脏了咋洗; 内饰清洁; 能用酒精擦中控台吗; 娃吐车里了怎么清理
  manual:
    en: cleaning the interior; interior care; upholstery; leather care; cleaning seat belts; microfiber cloth; stain removal
    zh: 内饰清洁; 内部清洁; 皮革护理; 清洁安全带; 清洁显示屏; 织物清洁; 内饰保养
  unless: exterior; 外部

- id: paint_care
  kind: procedure
  name: {en: paint care, zh: 漆面养护}
  asks:
    en: how often should I wax it; how do I get bird poo off the paint; there is tar stuck on the doors; what do I do about a stone chip; can I polish the car; tree sap on the hood won't come off; paint care; how do I get dead bugs off the bumper
    zh: 多久打一次蜡; 鸟屎怎么去掉; 车身粘了柏油咋弄; 石子崩掉漆怎么办; 车漆能抛光吗; 树胶洗不掉; 漆面保养; 车头一层虫子印咋清
  manual:
    en: waxing; polishing; bird droppings; paint damage; touch-up paint; road tar; paintwork care; stone chips
    zh: 打蜡; 抛光; 鸟粪; 漆面护理; 补漆; 沥青; 漆面损伤
  unless: warranty; 保修

- id: long_storage
  kind: procedure
  name: {en: long-term storage, zh: 长期停放}
  asks:
    en: I'm away for three months, what do I do with the car; how do I store it over winter; can it sit for weeks without being driven; laying the car up; should I disconnect the battery while I'm abroad; how often should I run it if it's not used; what charge should I leave it at for a long holiday; how do I mothball it
    zh: 车长期不开怎么放; 出差两个月车要咋处理; 长时间停放注意什么; 放着不开多久要启动一次; 车要趴窝半年先做啥; 久停要拔电瓶吗; 长期不用留多少电; 过年回老家车停一个月行不
  manual:
    en: vehicle storage; long-term parking; extended storage; storing your vehicle; laying up; prolonged periods; long periods
    zh: 长期停放; 长期存放; 长时间停放; 车辆存放; 长期不使用; 长期闲置
  unless: storage compartment; glove box; 储物

- id: modifications
  kind: prohibition
  name: {en: accessories and modifications, zh: 加装与改装}
  asks:
    en: can I modify the car; is it OK to lower the suspension; can I get it remapped; am I allowed to tint the windshield; aftermarket accessories; will fitting non-genuine parts cause trouble; can I wire in a subwoofer; is a wrap or a bull bar allowed
    zh: 这车能改装吗; 可以刷ECU不; 贴金属膜有影响吗; 能换短弹簧吗; 加装配件有啥限制; 自己接个低音炮行不行; 装副厂件可以吗; 贴改色膜有没有问题
  manual:
    en: modifications; aftermarket accessories; non-genuine parts; technical changes; retrofitting; alterations; window tinting
    zh: 改装; 加装; 非原厂附件; 擅自改动; 贴膜; 技术变更

- id: floor_mats
  kind: prohibition
  safety: true
  name: {en: floor mats, zh: 脚垫}
  asks:
    en: can I put rubber mats on top of the carpet ones; my mat keeps sliding under the pedals; how do I fix the driver's mat in place; are universal mats OK; floor mats; is it safe to double up mats; do I need the hooks for the footwell mat; can the mat jam the accelerator
    zh: 脚垫能叠两层吗; 脚垫老往前滑; 全包围脚垫能用不; 脚垫怎么固定; 垫子会不会卡油门; 原车脚垫上再铺一层行吗; 通用脚垫可以用吗; 地垫卡扣不扣有事没
  manual:
    en: floor mats; floormat; mat retainers; foot mats; retaining hooks; carpet mats
    zh: 脚垫; 地垫; 脚垫固定; 地板垫; 叠放脚垫

- id: vin_location
  kind: procedure
  name: {en: VIN and engine number location, zh: 车架号与发动机号位置}
  asks:
    en: where is the VIN; where do I find the chassis number; where is the engine number stamped; the insurer wants the 17 digit number, where is it; VIN plate; where is the car's serial number; can I read the frame number from outside; where is the maker's identification plate
    zh: 车架号在哪; 大架号打在什么地方; 发动机号在哪里; VIN码位置; 年检拓号去哪找; 十七位的那串码在哪看; 车辆铭牌贴哪了; 电机编号在哪儿
  manual:
    en: vehicle identification number; VIN; chassis number; engine number; identification plate; type plate; engine serial number
    zh: 车辆识别代号; 车辆识别码; 车架号; 发动机号; 车辆铭牌; 电机编号

- id: diagnostic_port
  kind: procedure
  name: {en: diagnostic socket, zh: 诊断接口}
  asks:
    en: where is the OBD port; where do I plug in a code reader; diagnostic socket location; where does the mechanic connect the computer; OBD2; where does the insurance dongle go; is the scanner plug under the dash; I can't find the 16 pin connector
    zh: OBD接口在哪; 诊断口在什么位置; 读故障码插哪儿; 修车师傅插电脑的口在哪; 解码器往哪插; OBD盒子装哪里; 十六针的插座找不到; 检测接口位置
  manual:
    en: diagnostic socket; OBD port; data link connector; diagnostic connector; diagnostic port; OBD-II connector
    zh: 诊断接口; OBD接口; 诊断插座; 诊断口; 诊断连接器
  unless: USB; charging port; 充电口

- id: tyre_pressure
  kind: specification
  safety: true
  measure: pressure
  name: {en: tyre pressure, zh: 轮胎气压}
  asks:
    en: what should the tyre pressures be; how much air goes in the tires; how many psi front and rear; what do I pump them up to when fully loaded; tire pressure; how many bar do I set at the air machine; how hard should the tyres be; what is the recommended cold inflation
    zh: 胎压打多少; 轮胎充几个压; 前后轮标准气压是多少; 满载胎压要多少; 胎压2.5合适吗; 车胎打几公斤气; 冷胎标准值; 车呔要泵几多磅
  manual:
    en: tire pressure; tyre pressure; inflation pressure; cold tire pressure; recommended pressure; air pressure
    zh: 轮胎气压; 胎压; 充气压力; 冷态胎压; 标准胎压; 推荐气压
  unless: spare; monitoring; warning; 备胎; 监测; 报警

- id: spare_pressure
  kind: specification
  safety: true
  measure: pressure
  name: {en: spare tyre pressure, zh: 备胎气压}
  asks:
    en: how much air goes in the spare; what psi for the donut; space saver pressure; what should the stepney be inflated to; does the skinny wheel need 60 psi; how hard do I pump the emergency wheel; spare tyre pressure in bar; what pressure should I keep the tire in the trunk at
    zh: 备胎打多少气; 备胎气压; 小备胎要充几个压; 后备箱那条胎该打多足; 非全尺寸备胎标准胎压; 备胎是打4.2吗; 士啤呔要泵几多; 应急胎充多少千帕
  manual:
    en: spare tire pressure; temporary spare; compact spare; spare wheel; space saver; emergency wheel
    zh: 备胎气压; 备胎胎压; 备用轮胎; 临时备胎; 应急车轮; 备胎
  unless: speed; 车速

- id: tyre_size
  kind: specification
  measure: tyre
  name: {en: tyre size, zh: 轮胎规格}
  asks:
    en: what size are the tyres; which tires do I order; what are the numbers for the factory tires; are the wheels 17 or 18 inch; tyre size; how wide is the rubber on this; are front and rear the same size; what size winter tyres fit
    zh: 轮胎什么型号; 轮胎尺寸多大; 换胎买啥规格; 原车是几寸的胎; 胎宽和扁平比是多少; 前后胎一样大吗; 轱辘是多大号的; 轮胎规格
  manual:
    en: tire size; tyre size; tyre designation; tire dimensions; wheel size; tyre specification
    zh: 轮胎规格; 轮胎型号; 轮胎尺寸; 车轮规格; 轮辋规格
  unless: chains; sidewall markings; 防滑链

- id: oil_grade
  kind: specification
  measure: oil
  name: {en: engine oil grade, zh: 机油规格}
  asks:
    en: what oil does it take; is it 5W-30 or 0W-20; which engine oil should I buy; does it need full synthetic; oil spec; what weight of motor oil; what viscosity for a cold winter; which standard should be on the oil bottle
    zh: 用什么机油; 机油标号是多少; 加5W-30还是0W-20; 要用全合成吗; 机油粘度; 自己买机油认啥级别; 冬天该用哪种机油; 发动机吃什么型号的油
  manual:
    en: oil viscosity; oil grade; recommended engine oil; oil specification; SAE; ACEA; ILSAC
    zh: 机油规格; 机油型号; 机油粘度; 机油黏度; 机油牌号; 推荐机油; 机油等级
  unless: transmission; gear oil; differential; 变速器; 齿轮油

- id: oil_capacity
  kind: specification
  measure: volume
  name: {en: engine oil capacity, zh: 机油加注量}
  asks:
    en: how much oil does the engine hold; how many quarts for an oil change; is a five litre can of oil enough; oil capacity with filter; how much do I pour in after draining the oil; sump size; how many litres of engine oil do I buy; what is the crankcase fill
    zh: 机油加几升; 换一次机油要多少; 四升机油够不够; 机油加注量; 带机滤要加多少油; 保养得买几桶机油; 发动机能装多少机油; 油底壳容量多大
  manual:
    en: oil capacity; engine oil; with filter; drain and refill; oil quantity; including filter
    zh: 机油加注量; 机油容量; 发动机机油; 机油量; 发动机润滑油; 含机滤
  unless: transmission; gearbox; consumption; 变速器; 减速器; 消耗

- id: coolant_type
  kind: specification
  measure: name
  name: {en: coolant type, zh: 冷却液规格}
  asks:
    en: which coolant does it use; what antifreeze do I buy; is it the pink or the green coolant; coolant spec; does it take OAT antifreeze; what kind of stuff goes in the radiator; what is the approved coolant called; what colour is the factory coolant
    zh: 用什么防冻液; 冷却液型号; 防冻液是红的还是绿的; 水箱里加哪种液; 原厂冷却液是啥规格; 防冻液买多少度的; 是乙二醇的冷却液吗; 水箱宝买哪一种
  manual:
    en: coolant type; ethylene glycol; long life coolant; recommended coolant; coolant specification; coolant additive; OAT
    zh: 冷却液规格; 冷却液型号; 乙二醇; 防冻液型号; 长效冷却液; 冷却液类型
  unless: washer; refrigerant; 洗涤液; 制冷剂

- id: coolant_capacity
  kind: specification
  measure: volume
  name: {en: coolant capacity, zh: 冷却液加注量}
  asks:
    en: how much coolant does it hold; how many litres of antifreeze for a full change; cooling system capacity; how many gallons to refill the radiator; is one jug of coolant enough for a flush; how much antifreeze should I buy; total coolant volume; how much goes back in after draining the radiator
    zh: 防冻液要加几升; 冷却液容量; 全换防冻液得买几桶; 水箱能装多少; 四升防冻液够换吗; 冷却系统总共多少液; 放干净后加多少冷却液; 防冻液用量是多少
  manual:
    en: coolant capacity; cooling system capacity; engine coolant; coolant quantity; coolant volume
    zh: 冷却液容量; 冷却液加注量; 冷却系统容量; 冷却液; 防冻液用量
  unless: washer; refrigerant; 洗涤液; 制冷剂

- id: brake_fluid_type
  kind: specification
  safety: true
  measure: brake_fluid
  name: {en: brake fluid type, zh: 制动液规格}
  asks:
    en: which brake fluid does it take; DOT 3 or DOT 4; what brake oil do I buy; brake fluid spec; can it use DOT 5.1; what kind of fluid goes in the master cylinder; does it need low viscosity brake fluid; what grade for topping up the brakes
    zh: 刹车油用什么型号; 是DOT3还是DOT4; 制动液规格; 刹车油买哪种; 能加DOT5.1吗; 原厂刹车油啥标号; 迫力油用边种; 刹车油壶里该加几号的
  manual:
    en: DOT 4; DOT 3; brake fluid type; brake fluid specification; FMVSS 116; SAE J1703
    zh: 制动液规格; 制动液型号; DOT4; HZY4; 刹车油型号; 制动液类型

- id: gear_oil_type
  kind: specification
  measure: name
  name: {en: gearbox oil type, zh: 变速器油规格}
  asks:
    en: which transmission fluid does it use; what gear oil goes in the manual box; what ATF do I buy; CVT fluid spec; is the gearbox oil 75W-90; what kind of tranny fluid; which oil for the reduction gear; does the dual clutch need a special fluid
    zh: 变速箱油用什么型号; 波箱油买哪种; 齿轮油标号; 手动挡加GL-4还是GL-5; 双离合用啥油; 减速器油规格; CVT要用专用油吗; 自动挡加哪款ATF
  manual:
    en: transmission fluid type; ATF; gear oil; CVT fluid; transaxle fluid; gearbox oil; GL-4
    zh: 变速器油规格; 变速箱油型号; 齿轮油; 变速器油; 减速器油; 自动变速器液
  unless: engine oil; 发动机机油

- id: gear_oil_capacity
  kind: specification
  measure: volume
  name: {en: gearbox oil capacity, zh: 变速器油加注量}
  asks:
    en: how much transmission fluid does it hold; how many litres of gearbox oil; how many quarts of ATF for a drain and fill; gear oil capacity; how much CVT fluid should I buy; is two litres enough for the manual box; how much oil is in the reduction gear; what is the tranny's total fill
    zh: 变速箱油要几升; 波箱油加多少; 齿轮油加注量; 重力换变速箱油得买几瓶; 减速器装多少油; 手动箱两升够吗; 双离合油容量; 变速箱总共能装多少油
  manual:
    en: transmission fluid capacity; transaxle fluid; gearbox oil; gear oil capacity; transmission oil; reduction gear oil
    zh: 变速器油容量; 变速器油; 变速箱油量; 齿轮油; 减速器油; 变速器油量
  unless: engine oil; 发动机机油

- id: washer_capacity
  kind: specification
  measure: volume
  name: {en: washer fluid capacity, zh: 洗涤液容量}
  asks:
    en: how much washer fluid does it hold; how big is the screenwash bottle; will a whole gallon of wiper fluid fit; washer tank size; how many litres of screenwash to fill it; how much does the squirter bottle take; windshield fluid capacity; is five litres too much for the washer reservoir
    zh: 玻璃水能加几升; 玻璃水壶多大; 一瓶玻璃水能加满吗; 洗涤液容量; 雨刮水要几瓶才满; 喷水壶能装多少; 两升玻璃水倒得下不; 清洗液罐容积
  manual:
    en: washer fluid; washer reservoir; screenwash; washer tank capacity; windscreen washer; washer bottle
    zh: 洗涤液容量; 风窗洗涤液; 玻璃水; 洗涤液罐; 风挡清洗液; 玻璃清洗液
  unless: coolant; 冷却液

- id: refrigerant
  kind: specification
  measure: refrigerant
  name: {en: refrigerant, zh: 空调制冷剂}
  asks:
    en: which refrigerant does the AC use; is it R134a or 1234yf; what gas for an aircon regas; what kind of freon; refrigerant type; what do I recharge the air conditioning with; how many grams of refrigerant; which gas is in the heat pump
    zh: 空调加什么氟; 冷媒型号; 雪种用哪种; 是R134a还是R1234yf; 制冷剂加多少克; 空调氟利昂啥规格; 冷气要充什么气; 热泵用的什么冷媒
  manual:
    en: refrigerant; R-134a; R-1234yf; HFC-134a; refrigerant charge; air conditioning gas
    zh: 制冷剂; 冷媒; R134a; R1234yf; 空调制冷剂
  unless: coolant; compressor oil; 冷却液; 冷冻油

- id: fuel_tank_capacity
  kind: specification
  measure: volume
  name: {en: fuel tank capacity, zh: 油箱容积}
  asks:
    en: how big is the fuel tank; how many gallons does it hold; how many litres to fill up from empty; gas tank size; how much petrol fits in; what does a full tank take; will sixty litres of diesel go in; how much fuel can she carry
    zh: 油箱多大; 加满一箱多少升; 油箱容积; 能装多少汽油; 从空加到跳枪有几升; 五十升加得进去吗; 油缸有几大; 这车肚子能装多少油
  manual:
    en: fuel tank capacity; fuel capacity; tank volume; fuel tank; tank capacity; usable fuel
    zh: 油箱容积; 油箱容量; 燃油箱; 燃油容量; 燃油箱容积
  unless: reserve; AdBlue; washer; 剩余; 尿素

- id: fuel_reserve
  kind: specification
  measure: volume
  name: {en: fuel reserve, zh: 燃油储备量}
  asks:
    en: how much is left when the fuel light comes on; how big is the reserve; how many gallons remain at the low fuel warning; reserve fuel; at how many litres does the pump symbol light up; how much petrol have I got once it beeps; what is left in the tank in the red; at what level does the gas light trigger
    zh: 油灯亮了还剩几升; 备用油有多少; 剩多少油会报警; 油表到红线还有多少油; 黄色加油灯亮时箱里余量多少; 储备油量; 提示加油的时候还有几升底; 低油量报警值是多少
  manual:
    en: fuel reserve; reserve fuel; including a reserve; remaining fuel; reserve quantity; low fuel level
    zh: 储备油量; 剩余油量; 备用燃油; 燃油储备; 剩余燃油; 燃油余量

- id: consumption
  kind: specification
  measure: consumption
  name: {en: rated consumption, zh: 官方能耗}
  asks:
    en: what is the official fuel economy; how many miles per gallon; how thirsty is it; litres per hundred; what mileage does it give; how many kWh per 100 km is it rated at; combined mpg; how much does she drink on paper
    zh: 百公里几个油; 官方油耗多少; 这车费不费油; 百公里电耗; 工信部油耗; 一百公里用几度电; 综合油耗是多少; 亏电油耗标的多少
  manual:
    en: fuel consumption; fuel economy; combined consumption; energy consumption; combined cycle; mpg
    zh: 综合油耗; 燃料消耗量; 百公里油耗; 百公里电耗; 电能消耗量; 综合工况
  unless: oil consumption; reset; trip; 机油消耗; 清零

- id: rated_range
  kind: specification
  measure: distance
  name: {en: rated range, zh: 标称续航里程}
  asks:
    en: how far does it go on a full charge; what is the official range; WLTP range; how many miles on electric only; how far on one tank according to the maker; what range is it advertised at; how many km from a full battery; what is the EPA figure for distance
    zh: 满电能跑多远; 官方续航多少; CLTC续航; 纯电能开多少公里; 满油满电能跑多远; 标称里程是多少; 充一次电跑几百公里; 厂家说能跑多远
  manual:
    en: rated range; electric range; driving range; WLTP range; EPA range; certified range
    zh: 续航里程; 续驶里程; 纯电续航; 综合续航; CLTC; 标称续航
  unless: remaining; key; display; 剩余; 显示

- id: battery_capacity
  kind: specification
  measure: energy
  name: {en: drive battery capacity, zh: 动力电池容量}
  asks:
    en: how big is the battery pack; how many kWh is it; usable battery capacity; how much energy does the drive battery hold; what size is the big battery; how many units does a full charge store; traction battery size; what is the hybrid pack's capacity
    zh: 电池多少度; 动力电池容量; 电池包多大; 充满能存几度电; 大电池是多少千瓦时; 可用电量有多少; 这车装的几度的电池; 电池总能量
  manual:
    en: battery capacity; usable capacity; rated energy; battery energy; kWh; gross capacity
    zh: 电池容量; 额定能量; 电池电量; 电池总能量; 额定电量; 电池包能量
  unless: 12 V; key; consumption; 低压; 钥匙; 电耗

- id: battery_chemistry
  kind: specification
  measure: name
  name: {en: drive battery type, zh: 动力电池类型}
  asks:
    en: what kind of battery does the car run on; is it LFP or NMC; battery chemistry; is the pack lithium; does it have iron phosphate cells; is the hybrid battery nickel metal hydride; what are the drive cells made of; is there cobalt in the pack
    zh: 是三元锂还是磷酸铁锂; 动力电池什么类型; 电芯是啥材料; 这车是铁锂的吗; 大电池是哪一种; 混动电池是镍氢的不; 电池种类; 用的是不是锂电
  manual:
    en: lithium-ion; lithium iron phosphate; LFP; nickel-metal hydride; cell chemistry; NMC; battery type
    zh: 磷酸铁锂; 三元锂; 电池类型; 锂离子; 电芯类型; 镍氢
  unless: 12 V; key; lead-acid; 钥匙; 铅酸; 低压

- id: starter_battery_rating
  kind: specification
  measure: charge
  name: {en: 12 V battery rating, zh: 12 V 蓄电池规格}
  asks:
    en: what size is the 12 volt battery; how many amp hours is the starter battery; which car battery do I buy; what group size battery; how many cold cranking amps; is the small battery an AGM; 12V battery spec; what rating should a replacement starter battery have
    zh: 电瓶多少安时; 小电瓶什么型号; 换电瓶买多大的; 蓄电池规格; 启停电瓶是AGM的吗; 12伏电池容量; 冷启动电流多少; 打火的电瓶是几安的
  manual:
    en: battery rating; amp hours; cold cranking amps; 12 V battery; starter battery; Ah; group size
    zh: 蓄电池规格; 蓄电池容量; 蓄电池型号; 低压蓄电池; 安时; 冷起动电流
  unless: traction; high-voltage; key; 动力电池; 高压; 钥匙

- id: engine_size
  kind: specification
  measure: displacement
  name: {en: engine displacement, zh: 发动机排量}
  asks:
    en: how big is the engine; how many cc is it; what is the displacement; is it a two litre; engine size; how many cubic inches; what engine capacity do I put on the insurance form; what litre motor is under the hood
    zh: 排量多大; 发动机是几点几的; 多少cc; 这车是1.5还是2.0; 排气量是多少毫升; 交车船税按多大排量; 发动机几升的; 机头有几大
  manual:
    en: displacement; cubic capacity; engine capacity; swept volume; piston displacement
    zh: 排量; 排气量; 发动机排量; 工作容积; 气缸容积
  unless: oil; coolant; 机油

- id: engine_power
  kind: specification
  measure: power
  name: {en: maximum power, zh: 最大功率}
  asks:
    en: how much horsepower does it have; how many bhp; what is the motor's output in kW; how powerful is it; max power; how many horses under the hood; what PS does the engine make; how many ponies has she got
    zh: 多少马力; 最大功率是多少; 电机多少千瓦; 这车有几匹; 发动机功率; 动力有多大; 额定功率多少; 前后电机加起来多少匹
  manual:
    en: maximum power; max output; horsepower; rated power; peak power; engine output; net power
    zh: 最大功率; 额定功率; 峰值功率; 最大净功率; 马力; 系统总功率
  unless: charging; socket; bulb; 充电; 插座; 灯泡

- id: engine_torque
  kind: specification
  measure: torque
  name: {en: maximum torque, zh: 最大扭矩}
  asks:
    en: how much torque does it make; how many newton metres has the engine got; peak torque; how many pound-feet does the motor put out; at what revs is max torque; how much pulling power; how much low-down grunt in Nm; what is the electric motor's torque
    zh: 扭矩多大; 发动机多少牛米; 最大扭矩; 电机扭力有多少; 几转出最大扭矩; 峰值转矩是多少; 这车劲儿有多少牛; 总扭矩多少
  manual:
    en: maximum torque; peak torque; max torque; engine torque; motor torque; rated torque
    zh: 最大扭矩; 峰值扭矩; 最大转矩; 额定扭矩; 峰值转矩; 总扭矩
  unless: wheel nut; lug; tightening; 螺母; 螺栓; 拧紧

- id: top_speed
  kind: specification
  measure: speed
  name: {en: top speed, zh: 最高车速}
  asks:
    en: how fast does it go; what is the top speed; what will she do flat out; max speed; can it hit 130 mph; where does the factory limiter cut in; what does it top out at; what's the fastest this car can manage
    zh: 最快能跑多少; 最高时速; 极速多少; 油门踩到底能到几码; 能上两百吗; 出厂限速多少; 这车最多能飙多快; 最高设计车速是多少
  manual:
    en: top speed; maximum speed; max speed; maximum vehicle speed; maximum design speed
    zh: 最高车速; 最高时速; 最高设计车速; 极速; 最大车速
  unless: spare; chains; towing; 备胎; 防滑链; 牵引

- id: acceleration
  kind: specification
  measure: duration
  name: {en: 0 to 100 km/h time, zh: 百公里加速时间}
  asks:
    en: what is the 0 to 60; how quick is it off the line; nought to sixty-two time; how many seconds to 100; acceleration figure; how fast does it get to highway speed from a stop; what's the sprint time; is it under eight seconds to a hundred
    zh: 零百几秒; 百公里加速多少; 起步到一百要多久; 提速有多快; 破百时间; 加速成绩; 能进七秒吗; 地板油几秒上一百
  manual:
    en: 0-100 km/h; 0-60 mph; 0-62 mph; acceleration time; acceleration
    zh: 百公里加速; 加速时间; 零百加速; 0-100; 加速性能
  unless: pedal; cruise; 踏板; 巡航

- id: length
  kind: specification
  measure: length
  name: {en: overall length, zh: 车长}
  asks:
    en: how long is the car; what is it bumper to bumper; overall length; will it fit a five metre garage; how many feet long; what length do I give the ferry; nose to tail measurement; is it under four metres long
    zh: 车长多少; 这车有几米长; 车头到车尾多长; 五米的车位停得下吗; 整车长度; 车身多长; 长度超过四米八没; 架车有几长
  manual:
    en: overall length; vehicle length; total length; length
    zh: 车长; 总长; 整车长度; 长度; 长×宽×高; 外廓尺寸
  unless: cargo; load; cable; 行李厢; 线缆

- id: width
  kind: specification
  measure: length
  name: {en: overall width, zh: 车宽}
  asks:
    en: how wide is the car; what is the width with mirrors; will it get through a two metre gap; overall width; how wide with the mirrors folded; will it squeeze through my garage door; side to side measurement; is it OK for a six foot six width restriction
    zh: 车宽多少; 算上后视镜多宽; 两米限宽墩过得去吗; 整车宽度; 收起耳朵有多宽; 车身有几米宽; 窄巷子要多宽才进得去; 架车有几阔
  manual:
    en: overall width; vehicle width; width including mirrors; width excluding mirrors; width
    zh: 车宽; 总宽; 整车宽度; 宽度; 长×宽×高; 外廓尺寸
  unless: track; cargo; tyre; 轮距; 行李厢

- id: height
  kind: specification
  measure: length
  name: {en: overall height, zh: 车高}
  asks:
    en: how tall is the car; will it clear a two metre barrier; overall height; how high is it with roof rails; will it fit under a low garage door; ground to roof measurement; what height do I give for the car park; is it over six feet tall
    zh: 车高多少; 限高一米八能进吗; 整车高度; 算上行李架多高; 车顶离地几米; 立体车库高度够不够; 车身有多高; 地库会不会蹭顶
  manual:
    en: overall height; vehicle height; total height; height
    zh: 车高; 总高; 整车高度; 高度; 长×宽×高; 外廓尺寸
  unless: seat; tailgate; clearance; 座椅; 尾门; 离地间隙

- id: wheelbase
  kind: specification
  measure: length
  name: {en: wheelbase, zh: 轴距}
  asks:
    en: what is the wheelbase; how far apart are the axles; distance from front wheel to back wheel; wheelbase in inches; how long between the wheel centres front to rear; is the wheelbase over 2.7 metres; axle to axle measurement; how long a wheelbase has it got
    zh: 轴距多少; 前后轮隔多远; 轴距有两米八吗; 前后桥距离; 轴距几毫米; 前轱辘到后轱辘多长; 两根车轴间距是多少; 这车轴距长不长
  manual:
    en: wheelbase; wheel base; axle distance; distance between axles
    zh: 轴距; 前后轴距; 车辆轴距; 轴间距
  unless: track; 轮距

- id: ground_clearance
  kind: specification
  measure: length
  name: {en: ground clearance, zh: 最小离地间隙}
  asks:
    en: what is the ground clearance; how high is the underside off the road; how much room is under the car; will it scrape on speed bumps; ride height; how low does it sit when loaded; how tall a rock can I straddle; how many inches of clearance underneath
    zh: 离地间隙多少; 底盘有多高; 底盘离地几公分; 过减速带会不会托底; 满载底盘还剩多高; 最低点离地多少; 多高的石头能骑过去; 车底空间有多高
  manual:
    en: ground clearance; minimum ground clearance; road clearance; running clearance; ride height
    zh: 离地间隙; 最小离地间隙; 底盘高度; 离地高度
  unless: wading; 涉水

- id: turning_circle
  kind: specification
  measure: length
  name: {en: turning circle, zh: 最小转弯直径}
  asks:
    en: what is the turning circle; how tight can it turn; how wide a road do I need for a U-turn; turning radius; kerb to kerb figure; how much room to swing round in one go; what circle does it make on full lock; wall to wall turning diameter
    zh: 转弯半径多大; 最小转弯直径; 多宽的路能一把掉头; 方向打死转一圈要多大地方; 掉头灵不灵活; 回转半径是几米; 调头需要几米宽; 两车道能一把调过来吗
  manual:
    en: turning circle; turning radius; turning diameter; curb to curb; kerb to kerb
    zh: 转弯直径; 转弯半径; 最小转弯; 回转半径

- id: kerb_weight
  kind: specification
  measure: mass
  name: {en: kerb weight, zh: 整备质量}
  asks:
    en: how heavy is it with nothing in it; what does the car weigh; curb weight; how many tons is it unloaded; what is the unladen mass; how many pounds is the bare car; what would it show on a weighbridge empty; weight without passengers or luggage
    zh: 这车多重; 空车有几吨; 整备质量; 自重多少公斤; 不拉人不装货有多沉; 车子净重; 空车过磅是多少; 车本身有多少斤
  manual:
    en: kerb weight; curb weight; unladen mass; kerb mass; empty weight; mass in running order
    zh: 整备质量; 空载质量; 整备重量; 空车质量; 自重
  unless: gross; trailer; 总质量; 挂车

- id: gross_weight
  kind: specification
  safety: true
  measure: mass
  name: {en: gross vehicle weight, zh: 最大允许总质量}
  asks:
    en: what is the most the car may weigh loaded; GVWR; what is the gross vehicle weight; how heavy can it be with people and luggage; maximum laden weight; what is the all-up limit; what total on the scales would make it overweight; what is the maximum authorised mass
    zh: 满载总重不能超过多少; 最大总质量; 连人带货最多多重; 装满了有几吨; 允许总重是多少; 整车过磅多少算超重; 满载质量多少公斤; 车加人加行李的上限
  manual:
    en: gross vehicle weight; GVWR; maximum laden mass; permissible total weight; gross vehicle mass; maximum authorised mass; GVW
    zh: 最大总质量; 允许总质量; 满载质量; 总质量; 最大设计质量
  unless: kerb; curb; axle; combination; 整备; 轴荷

- id: boot_volume
  kind: specification
  measure: volume
  name: {en: boot volume, zh: 行李厢容积}
  asks:
    en: how big is the boot; how many cubic feet of trunk space; cargo volume with the seats down; how many litres does the dicky hold; luggage capacity; how much room is there in the back for bags; how big is the frunk; how much space behind the third row
    zh: 后备箱多大; 后备箱多少升; 座椅放倒有多大空间; 行李厢容积; 尾箱能装多少; 前备箱几升; 第三排后面还有多少容积; 后面装东西的地方有多大
  manual:
    en: cargo volume; boot capacity; luggage capacity; trunk volume; luggage compartment volume; boot space; cargo capacity
    zh: 行李厢容积; 行李箱容积; 后备箱容积; 后备厢容积; 装载容积; 前备箱容积
  unless: fuel; roof; 油箱; 车顶

- id: spark_plug_gap
  kind: specification
  measure: length
  name: {en: spark plug gap, zh: 火花塞间隙}
  asks:
    en: what is the spark plug gap; what do I gap the plugs to; electrode gap; how many thou for the plugs; is the plug gap 0.8 or 1.1; which feeler gauge for the spark plugs; how far apart should the plug's tips be; what gap should new plugs have
    zh: 火花塞间隙多少; 火嘴间隙调多大; 电极间隙标准; 火花塞缝是几毫米; 间隙是0.8还是1.1; 量火花塞用多厚的塞尺; 跳火间隙多大; 新火花塞间隙该是多少
  manual:
    en: spark plug gap; electrode gap; plug gap; electrode clearance
    zh: 火花塞间隙; 电极间隙; 点火间隙; 跳火间隙
  unless: valve; 气门

- id: brake_pad_limit
  kind: specification
  safety: true
  measure: length
  name: {en: minimum brake pad thickness, zh: 制动摩擦片磨损极限}
  asks:
    en: how thin can the brake pads get; minimum pad thickness; at how many mm do I change the pads; I have 3 mm of pad left, is that enough; brake lining wear limit; when are the pads too worn; how much meat must be left on the brakes; what is the limit for the rear pads
    zh: 刹车片剩多厚要换; 刹车皮磨损极限; 刹车片还有三毫米能用吗; 摩擦片最小厚度; 刹车片磨到啥程度不能用; 后刹车片最薄多少; 迫力皮剩几多要换; 制动片使用限度是几毫米
  manual:
    en: pad wear limit; minimum pad thickness; lining thickness; brake pad thickness; lining wear limit
    zh: 摩擦片厚度; 磨损极限; 制动摩擦片; 制动衬块; 刹车片厚度; 摩擦副
  unless: tread; disc thickness; 花纹; 制动盘厚度

- id: warranty
  kind: specification
  measure: interval
  name: {en: vehicle warranty, zh: 整车质保期}
  asks:
    en: how long is the warranty; how many miles is the car covered for; when does the guarantee run out; is it still covered after four years; bumper to bumper coverage; how long will they fix it for free; what is the powertrain warranty; warranty period
    zh: 整车质保几年; 保修多少公里; 三包期多长; 啥时候过保; 开了四年还在保吗; 厂家免费修到什么时候; 包修期; 发动机变速箱保几年
  manual:
    en: warranty period; new vehicle warranty; limited warranty; basic warranty; warranty coverage; standard warranty
    zh: 整车质保; 保修期; 包修期; 三包有效期; 质量担保期; 质保期限
  unless: traction battery; high-voltage battery; 动力电池; 易损

- id: battery_warranty
  kind: specification
  measure: interval
  name: {en: drive battery warranty, zh: 动力电池质保期}
  asks:
    en: how long is the drive battery covered; what is the warranty on the battery pack; is the hybrid battery guaranteed for eight years; how many miles does the EV battery guarantee run; is capacity loss covered and for how long; high voltage battery warranty; until when will they replace the big battery free; does the pack have a lifetime warranty
    zh: 动力电池质保几年; 三电保多久; 电池是终身质保吗; 电池衰减几年内管换; 大电池保多少公里; 电池包保修期; 八年后电池还保不保; 混动电池包修多长时间
  manual:
    en: battery warranty; high-voltage battery warranty; hybrid battery warranty; traction battery warranty; capacity retention; drive unit warranty
    zh: 动力电池质保; 三电质保; 电池包修期; 三电系统; 电池保修; 容量衰减
  unless: 12 V; key; 低压蓄电池; 钥匙
- id: warranty_exclusions
  kind: procedure
  name:
    en: warranty exclusions
    zh: 质保除外范围
  asks:
    en: what does the warranty not cover; what voids my warranty; are wear items covered; will a remap kill the warranty; does track use cancel my cover; is flood damage under warranty; why would a warranty claim be refused; guarantee exclusions
    zh: 哪些东西不保修; 什么情况会脱保; 易损件在质保里吗; 刷了程序还给保不; 下赛道影响质保吗; 泡水了厂家管不管; 啥情况会拒保; 三包免责条款
  manual:
    en: not covered; warranty exclusions; void warranty; warranty limitations; wear and tear; invalidate warranty; excluded from warranty
    zh: 不属于保修; 免责条款; 不予保修; 责任免除; 质保除外; 非保修范围; 不承担三包; 易损件
- id: independent_service
  kind: prohibition
  name:
    en: servicing outside the dealer network
    zh: 非授权店保养
  asks:
    en: do I have to service it at the dealer; can my local garage do the service; will an independent mechanic void the warranty; can I use a quick lube place; is a non franchised workshop allowed; may I do my own servicing and keep the cover; third party servicing; must it be an authorised centre
    zh: 必须去4S店保养吗; 能在外面修理厂保养不; 外面保养会脱保吗; 去连锁快修店保养行不行; 路边店做保养可以吗; 自己保养影响质保不; 第三方保养; 非得去授权服务站吗
  manual:
    en: independent workshop; independent repairer; any repair establishment; unauthorised workshop; qualified workshop; non-franchised; where to service; repair shop
    zh: 非授权; 自行保养; 第三方维修; 非特约; 指定服务站; 维修机构; 自主选择维修
- id: severe_service
  kind: procedure
  name:
    en: severe use servicing
    zh: 恶劣工况保养
  asks:
    en: what counts as severe driving conditions; do short trips mean more servicing; I drive on dusty roads, what extra maintenance; which schedule if I tow a lot; severe service schedule; it is used as a taxi, service it sooner; does stop and go traffic count as heavy use; extra servicing for extreme heat or cold
    zh: 什么算恶劣工况; 老跑短途要提前保养吗; 灰大的地方要多保养啥; 经常拖挂按哪个表保养; 严苛条件保养表; 跑网约车保养要勤点吗; 天天堵车算苛刻使用吗; 高寒地区要加哪些保养
  manual:
    en: severe conditions; severe usage; severe service; special operating conditions; adverse conditions; severe driving conditions; arduous conditions; severe duty
    zh: 恶劣工况; 严酷条件; 苛刻条件; 恶劣条件; 严苛工况; 特殊使用条件; 恶劣使用条件
- id: fuel_filter_interval
  kind: specification
  measure: interval
  name:
    en: fuel filter change interval
    zh: 燃油滤清器更换周期
  asks:
    en: how often do I change the fuel filter; when is the diesel filter due; petrol filter mileage; does the gas filter ever need replacing; how long does a fuel filter last; is the fuel filter lifetime; which service includes the fuel filter; fuel filter schedule
    zh: 汽油滤芯多久换; 柴滤几万公里换; 汽滤啥时候换; 汽油格要不要换; 燃油滤能用多久; 燃油滤清器是终身的吗; 第几次保养换汽滤; 柴油格更换周期
  manual:
    en: fuel filter; diesel filter; fuel filter element; fuel filter cartridge; petrol filter; fuel strainer
    zh: 燃油滤清器; 汽油滤清器; 柴油滤清器; 燃油滤芯; 汽油滤芯; 柴油滤芯
  unless: particulate; warning light; 颗粒; 警告灯
- id: wheel_alignment_interval
  kind: specification
  measure: interval
  name:
    en: wheel alignment and balancing interval
    zh: 四轮定位与动平衡周期
  asks:
    en: how often should I get an alignment; when is the tracking due; wheel balancing interval; do the wheels need aligning every service; how many miles between alignments; is a yearly alignment needed; when should I rebalance the tires; wheel geometry check schedule
    zh: 四轮定位多久做一次; 动平衡几万公里做; 啥时候该做定位; 每次保养都要做四轮定位吗; 轮胎平衡周期; 定位要年年做不; 前束多久查一回; 跑多少公里要重新做平衡
  manual:
    en: wheel alignment; wheel balancing; tire balance; tyre balancing; wheel balance; alignment check
    zh: 四轮定位; 车轮定位; 动平衡; 车轮平衡; 轮胎平衡; 前轮定位
  unless: camber; caster; 外倾角; 后倾角
- id: differential_oil_interval
  kind: specification
  measure: interval
  name:
    en: differential and transfer case oil interval
    zh: 差速器与分动箱油更换周期
  asks:
    en: how often do I change the diff oil; when is the transfer case fluid due; rear axle oil mileage; does the differential fluid ever need changing; Haldex service interval; how long does final drive oil last; front diff service schedule; is the axle oil filled for life
    zh: 差速器油多久换; 分动箱油几万公里换; 后桥油啥时候换; 差速器油用不用换; 四驱油更换周期; 主减速器油能用多久; 前桥齿轮油几年一换; 尾牙油多久换一次
  manual:
    en: differential oil; differential fluid; transfer case fluid; transfer case oil; rear axle oil; final drive oil; axle fluid
    zh: 差速器油; 分动箱油; 分动器油; 后桥油; 主减速器油; 后桥齿轮油; 驱动桥油
  unless: capacity; viscosity; 容量; 粘度
- id: differential_oil_type
  kind: specification
  measure: name
  name:
    en: differential and transfer case oil
    zh: 差速器与分动箱油型号
  asks:
    en: what oil goes in the diff; which transfer case fluid; rear axle oil grade; is the differential 75W-90; does the diff need limited slip oil; final drive lubricant spec; what weight is the front axle oil; GL-5 or GL-4 for the differential
    zh: 差速器加什么油; 分动箱油型号; 后桥油用啥标号; 差速器是75W-90吗; 要用限滑差速器专用油不; 主减速器油规格; 前桥用哪种齿轮油; 尾牙油买哪种
  manual:
    en: differential oil; differential fluid; transfer case fluid; hypoid gear oil; rear axle lubricant; final drive oil; transfer oil
    zh: 差速器油; 分动箱油; 分动器油; 后桥齿轮油; 双曲面齿轮油; 主减速器油; 驱动桥油
  unless: interval; schedule; 周期; 保养计划
- id: spark_plug_type
  kind: specification
  measure: name
  name:
    en: spark plug type
    zh: 火花塞型号
  asks:
    en: which spark plugs does it take; spark plug part number; do I need iridium plugs; what NGK plugs fit; what heat range are the plugs; which sparkies should I buy; platinum or copper plugs; what are the factory plugs
    zh: 火花塞什么型号; 火花塞零件号; 要用铱金火花塞吗; NGK哪款能用; 火花塞热值多少; 火嘴买哪种; 火花塞是铂金还是镍合金; 原厂火星塞是啥牌子
  manual:
    en: spark plug type; recommended spark plug; iridium; NGK; DENSO; spark plug specification; heat range
    zh: 火花塞型号; 火花塞类型; 火花塞规格; 铱金火花塞; 铂金火花塞; 火花塞热值
  unless: interval; glow; 周期; 预热塞
- id: washer_fluid_type
  kind: specification
  measure: name
  name:
    en: washer fluid type
    zh: 玻璃水规格
  asks:
    en: which screenwash should I use; what kind of washer fluid; is tap water okay in the washers; what washer fluid for winter; how do I dilute the screenwash; can I use dish soap in the washer bottle; windshield fluid spec; what do I buy for the squirters
    zh: 玻璃水用哪种; 雨刮水买什么样的; 能用自来水当玻璃水吗; 冬天用零下多少度的玻璃水; 雨刷精按什么比例兑; 洗洁精能当玻璃水不; 风窗洗涤液规格; 玻璃水有啥要求
  manual:
    en: washer fluid; screenwash; washer antifreeze; windshield washer solvent; screen wash concentrate; washer solution
    zh: 风窗洗涤液; 玻璃清洗液; 防冻玻璃水; 洗涤液规格; 风窗清洗液; 防冻洗涤液; 玻璃水
  unless: warning light; capacity; coolant; 警告灯; 容量; 冷却液
- id: power_steering_fluid
  kind: specification
  safety: true
  measure: name
  name:
    en: power steering fluid
    zh: 转向助力液型号
  asks:
    en: which power steering fluid; can I use ATF in the steering; what goes in the steering reservoir; does it even take power steering fluid; PAS fluid spec; is it CHF 11S; steering oil type; what hydraulic fluid for the steering pump
    zh: 助力油用什么型号; 方向机油加哪种; 转向油壶里加啥; 这车用不用助力油; 转向助力液规格; 变速箱油能当助力油吗; 方向盘助力油买哪个; 助力泵用什么液压油
  manual:
    en: power steering fluid; power steering oil; PAS fluid; steering hydraulic fluid; PSF; CHF 11S
    zh: 转向助力液; 助力转向液; 动力转向液; 转向助力油; 动力转向油; 转向液
  unless: warning light; 警告灯
- id: wiper_size
  kind: specification
  measure: length
  name:
    en: wiper blade length
    zh: 雨刮片长度
  asks:
    en: what size wiper blades; how long is the driver side wiper; rear blade length; how many inches are the wipers; which size wipers do I buy; are both front blades the same length; passenger wiper in millimetres; windscreen wiper measurements
    zh: 雨刮多大尺寸; 主驾雨刷多长; 后雨刮几寸; 雨刮片买多少寸的; 两根雨刷一样长吗; 副驾雨刮多少毫米; 水拨尺寸; 雨刮胶条长度
  manual:
    en: wiper blade length; wiper blade size; wiper size; blade length; wiper dimensions
    zh: 雨刮片长度; 雨刮片尺寸; 雨刮规格; 刮水片长度; 雨刷尺寸; 刮片规格
- id: adblue_capacity
  kind: specification
  measure: volume
  name:
    en: exhaust fluid tank capacity
    zh: 尿素箱容量
  asks:
    en: how big is the AdBlue tank; how many gallons of DEF does it hold; urea tank size; will ten litres of AdBlue fit; exhaust fluid capacity; how much AdBlue from empty; how many jugs of DEF to fill it; SCR tank volume
    zh: 尿素箱多大; 尿素能加多少升; 尿素罐容积; 十升一桶的尿素加得下吗; AdBlue容量; 尿素从空到满要多少; 加满要几桶尿素; 车用尿素最多装多少
  manual:
    en: AdBlue tank; DEF tank; urea tank; AdBlue capacity; exhaust fluid capacity; SCR tank; reducing agent tank
    zh: 尿素箱容量; 尿素罐容积; 尿素箱容积; 尿素罐; 尿素箱; 尿素加注量
  unless: warning; 警告
- id: cng_capacity
  kind: specification
  measure: volume
  name:
    en: gas tank capacity (CNG or LPG)
    zh: 燃气瓶容量
  asks:
    en: how big is the CNG cylinder; how many kilos of CNG does it take; LPG tank size; how much autogas fits; CNG water capacity; how much is a full fill of natural gas; litres in the propane tank; CNG bottle volume
    zh: 气瓶多大; 天然气能加多少方; CNG气罐多少升; 液化气罐容量; 加满气是多少公斤; 气瓶水容积; 一罐气能装多少; LPG能加几升
  manual:
    en: CNG tank capacity; CNG cylinder; LPG tank; water capacity; natural gas tank; CNG capacity; water equivalent
    zh: 气瓶容积; 气瓶容量; 水容积; 天然气瓶; 储气瓶; CNG气瓶; 液化气罐
  unless: petrol; diesel; 汽油; 柴油
- id: traction_voltage
  kind: specification
  measure: voltage
  name:
    en: drive battery voltage
    zh: 动力电池电压
  asks:
    en: what voltage is the drive battery; is this an 800 volt car; how many volts is the big battery; pack voltage; 400 or 800 volt architecture; hybrid battery volts; nominal voltage of the traction battery; how high is the high voltage system
    zh: 动力电池多少伏; 这车是800V的吗; 大电池电压多少; 电池包额定电压; 400伏还是800伏平台; 混动电池几伏; 电池组标称电压; 高压平台是多少伏
  manual:
    en: nominal voltage; traction battery voltage; pack voltage; rated voltage; high-voltage battery voltage; system voltage
    zh: 额定电压; 标称电压; 动力电池电压; 电池包电压; 电压平台; 总电压
  unless: 12V; key; socket; 钥匙; 插座; 低压
- id: axle_load
  kind: specification
  safety: true
  measure: mass
  name:
    en: maximum axle load
    zh: 最大允许轴荷
  asks:
    en: what is the max rear axle load; front axle weight limit; GAWR; how much can each axle carry; permitted axle weights; what should the back axle read at most on a weighbridge; axle rating; how heavy can the front axle be
    zh: 后轴最多承重多少; 前轴限重; 最大轴荷; 每根轴能压多重; 允许轴重是多少; 过磅后桥不能超多少; 前后桥载荷上限; 满载轴荷多少公斤
  manual:
    en: axle load; GAWR; gross axle weight; permissible axle load; maximum axle weight; axle capacity
    zh: 轴荷; 最大允许轴荷; 前轴载荷; 后轴载荷; 满载轴荷; 轴载质量; 轴重
  unless: unladen; roof; 空载; 车顶
- id: paint_code
  kind: procedure
  name:
    en: paint code location
    zh: 车漆颜色代码位置
  asks:
    en: where is the paint code; what is my colour code; I need the number for touch up paint; which sticker shows the color; the body shop wants the paint number; how do I find the exact shade; paint label; where do I read the factory colour name
    zh: 车漆代码在哪; 我这车色号是多少; 买补漆笔看哪个编号; 哪个标签上写着颜色; 喷漆师傅要漆号; 怎么查原厂颜色; 油漆编码; 铭牌上哪个是色号
  manual:
    en: paint code; colour code; color code; paint number; paint label; exterior colour code
    zh: 颜色代码; 油漆代码; 车漆代码; 色号; 油漆编号; 车身颜色代号
  unless: fuse; wire; 保险丝; 线束
- id: clean_wheels
  kind: procedure
  name:
    en: cleaning alloy wheels
    zh: 轮毂清洁
  asks:
    en: how do I clean the alloys; get brake dust off the rims; which wheel cleaner is safe; can I use acid cleaner on the wheels; my rims are black with grime; caring for chrome wheels; can I scrub the mags with a brush; washing aluminum wheels
    zh: 轮毂怎么洗; 轮圈上的刹车粉咋去掉; 用什么洗轮毂; 轮毂能用酸性清洁剂吗; 轮毂黑乎乎的擦不掉; 镀铬轮圈怎么养护; 钢丝球能刷轮毂不; 铝合金钢圈清洗
  manual:
    en: cleaning wheels; alloy wheel care; wheel cleaner; aluminum wheels; brake dust; cleaning rims; alloy wheels
    zh: 清洁车轮; 轮毂清洁; 清洗轮毂; 铝合金车轮; 轮辋清洁; 轮毂保养; 铝合金轮毂; 制动粉尘
  unless: steering; torque; size; 方向盘; 扭矩; 规格
- id: rust_protection
  kind: procedure
  name:
    en: underbody rust protection
    zh: 底盘防锈
  asks:
    en: how do I stop it rusting; should I wash the salt off underneath; does it need undercoating; rustproofing; I live by the sea, how do I protect the chassis; is underseal worth doing; looking after the underside in winter; prevent corrosion from gritted roads
    zh: 底盘怎么防锈; 融雪剂要不要冲掉; 需要做底盘装甲吗; 车子防腐蚀; 住海边怎么防止生锈; 要不要封底盘; 冬天车底咋保养; 跑了撒盐的路怎么护理
  manual:
    en: corrosion protection; underbody protection; road salt; rust prevention; undercoating; underbody maintenance; underseal; cavity wax
    zh: 防锈; 防腐蚀; 底盘防护; 车底保护; 融雪剂; 底盘冲洗; 防腐保护; 道路盐
  unless: warranty; coolant; 保修; 冷却液
- id: recall_check
  kind: procedure
  safety: true
  name:
    en: recalls and defect reports
    zh: 召回查询与缺陷报告
  asks:
    en: is there a recall on my car; how do I check for recalls; where do I report a safety defect; look up campaigns by VIN; I got a recall letter, what now; how do I complain to NHTSA; any outstanding safety fixes from the maker; is recall work free
    zh: 我的车有召回吗; 召回怎么查; 安全缺陷去哪反映; 用车架号查召回; 收到召回通知咋办; 怎么向监管部门报告缺陷; 这批车在不在召回范围; 召回维修要钱吗
  manual:
    en: reporting safety defects; safety recall; recall campaign; NHTSA; service campaign; recall information; Transport Canada
    zh: 召回; 缺陷报告; 召回查询; 缺陷汽车产品; 安全缺陷; 召回通知
  unless: seat memory; preset; 座椅记忆
- id: data_recording
  kind: procedure
  name:
    en: vehicle data recording
    zh: 车辆数据记录
  asks:
    en: does the car have a black box; what data does it collect; is my car tracking me; event data recorder; who can read the crash data; does it send my driving to the maker; how do I opt out of data sharing; does it log my speed
    zh: 这车有黑匣子吗; 车会收集哪些数据; 车是不是在记录我的行踪; EDR是什么; 事故数据谁能读; 驾驶数据会传给厂家吗; 怎么关闭数据上传; 会不会记下我的车速
  manual:
    en: event data recorder; EDR; data recording; data privacy; data sharing; vehicle data collection; personal data; data storage
    zh: 事件数据记录; EDR; 数据记录; 隐私政策; 数据采集; 个人信息; 数据共享; 数据存储
  unless: dashcam; 行车记录仪

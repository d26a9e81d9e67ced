- id: lamp_charging
  kind: lamp
  safety: true
  name: {en: charging system lamp, zh: 蓄电池充电警告灯}
  asks:
    en: battery light came on while driving; red box with a plus and a minus on the dash; alternator light; little red Lego brick is lit; why does the battery symbol stay on after starting; it says 12 volt system not charging; can I get home with the red battery showing; charging warning lamp meaning
    zh: 电瓶灯亮了; 仪表上有个带正负号的红方块; 发电机灯一直不灭; 打着火以后小电池图标还亮着; 蓄电池报警灯啥意思; 红色电瓶标志亮了还能开吗; 提示低压充电系统故障; 跑着跑着电瓶符号冒出来了
  manual:
    en: charging system warning; battery charge warning; alternator warning; charge warning light; battery charging lamp; charging system light
    zh: 充电系统警告; 蓄电池警告灯; 充电系统故障; 蓄电池指示灯; 发电机故障; 低压供电故障
  unless: traction; high-voltage; cable; 动力电池; 充电枪; 钥匙
- id: lamp_oil_pressure
  kind: lamp
  safety: true
  name: {en: oil pressure lamp, zh: 机油压力警告灯}
  asks:
    en: oil light is on; red genie lamp on the dashboard; there is a dripping teapot symbol; low oil pressure warning; the oil can flickers at idle; can I drive with the red oil symbol; what is the gravy boat light; little watering can with a drop lit up
    zh: 机油灯亮了; 红色小油壶是啥意思; 仪表上出来个阿拉丁神灯; 滴水的茶壶图标亮了; 提示机油压力低; 怠速时油壶灯一闪一闪; 机油报警还能不能走; 有个像洒水壶的红灯
  manual:
    en: oil pressure warning; low oil pressure; engine oil pressure; oil pressure lamp; oil pressure light; oil warning light
    zh: 机油压力警告; 机油压力报警; 机油压力过低; 机油压力低; 机油警告灯; 油压警告灯
  unless: oil life; oil change; 机油寿命; 胎压
- id: lamp_check_engine
  kind: lamp
  safety: true
  name: {en: check engine lamp, zh: 发动机故障灯}
  asks:
    en: check engine light; yellow submarine on the dash; engine management light has come on; orange thing like a helicopter is lit; the engine symbol is flashing; what does MIL mean; is it safe to drive with the amber engine picture; service engine soon is showing
    zh: 发动机故障灯亮了; 黄色潜水艇图标是什么; 有个像水龙头的黄灯; 引擎灯一直闪; 加完油发动机黄灯就亮; 排放故障灯啥意思; 发动机标志亮着能跑高速吗; 仪表上那个小直升机亮了
  manual:
    en: malfunction indicator; check engine; engine management; service engine soon; emission control lamp; engine warning light
    zh: 发动机故障灯; 排放故障; 发动机警告灯; 发动机故障; 检查发动机; 排放指示灯
  unless: oil pressure; coolant; 机油压力; 冷却液
- id: lamp_coolant
  kind: lamp
  safety: true
  name: {en: coolant lamp, zh: 冷却液警告灯}
  asks:
    en: temperature light is on; red thermometer floating in water; what is the little sailboat symbol; coolant warning lamp; blue thermometer when I start up; looks like a key standing in waves; low antifreeze light; the temp symbol is blinking red
    zh: 水温灯亮了; 红色温度计泡在水里是啥; 像小帆船的灯亮了; 冷车有个蓝色温度计; 防冻液报警灯; 冷却液液位灯什么意思; 水温标志闪红还滴滴响; 波浪上插把钥匙的图标
  manual:
    en: coolant temperature warning; high coolant temperature; coolant level warning; engine temperature warning; low coolant indicator; coolant temperature indicator
    zh: 水温警告灯; 水温报警灯; 冷却液温度高; 冷却液警告灯; 冷却液液位低; 水温指示灯
  unless: transmission; outside temperature; 变速器; 车外温度
- id: lamp_brake
  kind: lamp
  safety: true
  name: {en: brake system lamp, zh: 制动系统警告灯}
  asks:
    en: red exclamation mark in a circle; brake warning light is on; the word BRAKE is lit in red; red brake symbol stays on with the handbrake off; brake fluid light; circle in brackets with an exclamation point; can I drive with the brake system warning; red brake lamp flickers round corners
    zh: 红圈里一个感叹号; 刹车故障灯亮了; 手刹松了红色叹号还亮; 制动系统报警是啥意思; 刹车油灯亮; 括号包着个圆圈叹号; 刹车红灯报警能继续开吗; 仪表显示红色BRAKE
  manual:
    en: brake system warning; brake warning light; low brake fluid; brake fluid warning; brake malfunction; EBD warning
    zh: 制动系统警告; 制动系统故障; 制动警告灯; 制动液液位低; 制动故障灯; EBD故障
  unless: anti-lock; bulb; high-mounted; 防抱死; 灯泡; 高位
- id: lamp_abs
  kind: lamp
  safety: true
  name: {en: ABS lamp, zh: ABS 警告灯}
  asks:
    en: ABS light is on; three yellow letters in a circle; anti-lock warning showing; do my brakes still work with ABS lit; amber ABS will not go out; what does the ABS symbol mean; anti-skid brake fault light; ABS lamp came on after a puddle
    zh: ABS灯亮了; 黄圈里写着三个字母; 防抱死故障灯; ABS亮着还有刹车吗; 过完水ABS报警; 仪表上ABS啥意思; 防抱死的灯一直不灭; ABS黄灯时亮时不亮
  manual:
    en: ABS warning; ABS indicator; anti-lock brake warning; ABS malfunction; antilock warning light; ABS fault
    zh: ABS警告灯; ABS故障; ABS指示灯; 防抱死警告灯; 防抱死故障; ABS报警灯
  unless: fuse; 保险丝
- id: lamp_airbag
  kind: lamp
  safety: true
  name: {en: airbag lamp, zh: 安全气囊警告灯}
  asks:
    en: airbag light stays on; red person with a beach ball; SRS warning; seated man with a big circle in front of him; will the airbags work with that light on; airbag symbol is flashing; restraint system fault lamp; little guy holding a balloon on the dash
    zh: 气囊灯亮了; 红色小人抱个球; SRS灯不灭; 小人前面有个大圆是啥; 安全气囊报警还能开不; 挪完座椅气囊故障灯亮; 气囊标志一直闪; 有个人顶着气球的图标
  manual:
    en: airbag warning light; SRS warning; air bag readiness; airbag warning lamp; restraint system warning; airbag malfunction
    zh: 气囊警告灯; 气囊故障灯; 气囊故障; SRS警告灯; 气囊报警灯; 约束系统故障
  unless: label; deactivation; 气囊关闭; 标签
- id: lamp_tyre_pressure
  kind: lamp
  safety: true
  name: {en: tyre pressure lamp, zh: 胎压警告灯}
  asks:
    en: tire pressure light is on; yellow horseshoe with an exclamation mark; TPMS light flashing; what is the cauldron symbol; low tyre warning on a cold morning; orange U with a bumpy bottom; flat tyre symbol came up; tire light blinks for a minute then stays lit
    zh: 胎压灯亮了; 黄色马蹄形里有个叹号; 像个鱼缸带感叹号的灯; 胎压报警啥意思; 天一冷轮胎灯就亮; TPMS灯先闪后常亮; 括号下面带锯齿的黄灯; 轮胎亏气的标志出来了
  manual:
    en: tyre pressure warning; tire pressure warning; low tire pressure; low tyre pressure; TPMS malfunction; TPMS indicator; pressure telltale
    zh: 胎压警告灯; 胎压报警灯; 胎压异常; 胎压过低; 轮胎压力警告; 胎压监测故障
  unless: oil; reset; 机油; 复位
- id: lamp_stability
  kind: lamp
  safety: true
  name: {en: stability control lamp, zh: 车身稳定系统指示灯}
  asks:
    en: car with squiggly lines is flashing; ESP light on; traction control light stays lit; yellow skidding car symbol; what is the swerving car picture; ESC warning; slippery car icon blinks when I accelerate; stability light will not go off
    zh: 小车下面两条弯线的灯; ESP灯亮了; 侧滑灯一直闪; 黄色小车打滑图标; 车身稳定故障灯; 防滑灯常亮咋回事; 起步时有个扭屁股的小车在闪; ESC报警什么意思
  manual:
    en: slip indicator; ESC indicator; ESP warning; stability control warning; traction control light; VSC indicator; DSC warning
    zh: 打滑指示灯; ESP指示灯; ESC指示灯; ESC故障; ESP故障; 稳定系统故障; 侧滑指示灯
  unless: lane; 车道
- id: lamp_steering
  kind: lamp
  safety: true
  name: {en: power steering lamp, zh: 转向助力警告灯}
  asks:
    en: steering wheel with an exclamation mark; EPS light; power steering warning came on; red steering wheel symbol and it has gone heavy; yellow wheel icon after a battery change; steering assist fault showing; what does the PAS lamp mean; can I drive with the steering light lit
    zh: 方向盘带感叹号的灯; EPS灯亮了; 转向助力故障灯; 红色方向盘图标亮了方向很沉; 换完电瓶出来个黄方向盘; 电子助力报警; 提示转向系统故障; 方向机的灯亮了还能开吗
  manual:
    en: power steering warning; EPS warning; steering system warning; steering assist fault; EPS indicator; steering malfunction
    zh: 转向警告灯; EPS故障; EPS警告灯; 转向助力故障; 助力转向故障; 转向系统故障
  unless: heated; hands; turn signal; 加热; 转向灯; 脱手
- id: lamp_low_fuel
  kind: lamp
  name: {en: low fuel lamp, zh: 燃油不足警告灯}
  asks:
    en: gas light is on; yellow petrol pump symbol; low fuel warning; what is the little bowser icon; the fuel lamp has started blinking; reserve light came on; orange pump next to the gauge; fuel light still on after filling up
    zh: 油灯亮了; 黄色加油机图标; 燃油报警灯啥意思; 油表旁边亮了个黄点; 加油的标志在闪; 提示燃油不足; 加完油油量灯还不灭; 小油枪的灯亮起来了
  manual:
    en: low fuel warning; low fuel level; fuel reserve warning; low fuel indicator; fuel level warning; fuel low
    zh: 燃油不足; 燃油量低; 低燃油警告; 燃油警告灯; 燃油液位低; 油量过低
  unless: water; filter; engine oil; 机油; 滤清器; 积水
- id: lamp_seat_belt
  kind: lamp
  safety: true
  name: {en: seat belt reminder, zh: 安全带提醒灯}
  asks:
    en: seat belt light stays on; red person with a sash; why does it keep dinging when I am buckled; belt chime with nobody in the seat; fasten belt symbol flashing; my shopping sets off the belt beeper; little man with a diagonal stripe; rear belt reminder icons
    zh: 安全带灯一直亮; 红色小人斜挎一条带子; 系了安全带还叮叮响; 副驾没人也提示系带; 后排安全带报警; 放个包保险带就叫唤; 安全带提示音响多久; 背着绶带的小人在闪
  manual:
    en: seat belt reminder; seat belt warning; safety belt reminder; belt minder; belt warning chime; seatbelt indicator
    zh: 安全带提醒; 安全带未系; 未系安全带; 安全带警告灯; 安全带指示灯; 安全带提示灯
  unless: pretensioner; cleaning; 预紧器; 清洁
- id: lamp_door
  kind: lamp
  name: {en: door open lamp, zh: 车门未关警告灯}
  asks:
    en: door ajar light; red car with its wings out; it says a door is open but they are all shut; open door symbol on the dash; boot open warning is lit; car seen from above with flaps sticking out; door warning dings while driving; what is the door lamp telling me
    zh: 车门灯报警; 红色小车张着翅膀; 门都关了还显示没关; 仪表上小车开着门; 提示尾门未关; 门没关严的标志亮了; 一走就响说门开着; 车门未关指示灯啥意思
  manual:
    en: door ajar; door open warning; open door warning; door open indicator; liftgate ajar
    zh: 车门未关; 车门开启警告; 门开指示灯; 车门未关闭; 车门打开指示; 尾门未关
  unless: courtesy; exit warning; 迎宾; 开门预警
- id: lamp_washer
  kind: lamp
  name: {en: washer fluid lamp, zh: 洗涤液不足指示灯}
  asks:
    en: washer fluid light; yellow fountain symbol; windscreen with a dotted spray lit up; low screenwash warning; what is the whale spout icon; wiper fluid lamp still on after a refill; orange window with squirts; washer level message on the dash
    zh: 玻璃水灯亮了; 黄色小喷泉图标; 扇形上面喷水的标志; 提示洗涤液不足; 雨刮水报警; 加满玻璃水灯还亮; 像鲸鱼喷水的灯是啥; 清洗液液位灯什么意思
  manual:
    en: low washer fluid; washer fluid warning; washer fluid indicator; washer level low; screenwash low; washer fluid low
    zh: 洗涤液不足; 洗涤液液位低; 清洗液不足; 清洗液液位低; 洗涤液指示灯; 玻璃水不足
  unless: brake; coolant; 制动液; 冷却液
- id: lamp_service
  kind: lamp
  name: {en: service reminder lamp, zh: 保养提醒灯}
  asks:
    en: spanner light is on; little wrench on the dash; what does maint reqd mean; service due message; orange tool symbol with a countdown; inspection now is showing; why is there a spanner by the mileage; oil change soon reminder popped up
    zh: 小扳手亮了; 仪表上有个扳手是啥意思; 保养灯亮; 提示请立即保养; 扳手后面跟着公里数; 黄色工具图标; 一启动就显示保养到期; 保养提示出来了还能开吗
  manual:
    en: service reminder; maintenance required; service due; service interval display; wrench light; service indicator; maintenance reminder
    zh: 保养提醒; 保养指示灯; 保养提示; 保养到期; 维护提醒; 保养周期显示
  unless: reset; service engine; 复位; 归零
- id: lamp_glow_plug
  kind: lamp
  name: {en: glow plug lamp, zh: 预热指示灯}
  asks:
    en: glow plug light; yellow coil is flashing; curly pigtail symbol on my diesel; what is the spring icon; wait to start lamp; two loops lit when I turn the key; preheat light stays on; heater plug warning while driving
    zh: 预热灯亮了; 黄色弹簧图标; 柴油车有个像猪尾巴的灯; 线圈标志一直闪; 电热塞指示灯啥意思; 拧钥匙出来两个圈圈; 预热塞的灯不灭; 像电炉丝的那个灯
  manual:
    en: glow plug indicator; preheating indicator; wait to start; glow plug lamp; diesel preheat; preglow
    zh: 预热指示灯; 预热塞; 电热塞; 柴油预热; 预热警告灯
  unless: spark plug; battery preheating; 火花塞; 电池预热
- id: lamp_particulate_filter
  kind: lamp
  name: {en: particulate filter lamp, zh: 颗粒捕集器指示灯}
  asks:
    en: DPF light is on; yellow box full of dots; exhaust filter full message; soot filter warning; GPF lamp; silencer with specks in it lit up; it says drive to clean the filter; particulate symbol is flashing
    zh: 颗粒捕捉器灯亮了; GPF报警; 黄色方框里一堆小点; 提示颗粒捕集器堵了; DPF灯闪; 像排气管里有点点的图标; 仪表让我跑高速再生; 颗捕灯亮咋办
  manual:
    en: particulate filter; DPF warning; GPF indicator; exhaust filter; soot filter; filter regeneration
    zh: 颗粒捕集器; 颗粒捕捉器; 颗粒过滤器; GPF再生; DPF指示灯; GPF指示灯
  unless: cabin; pollen; 空调滤芯; 花粉
- id: lamp_water_in_fuel
  kind: lamp
  name: {en: water in fuel lamp, zh: 燃油含水警告灯}
  asks:
    en: water in fuel light; pump symbol with drips beside it; fuel filter warning on my diesel; WIF lamp; it says drain the water separator; canister with droplets lit up; water in the diesel message; what is the sedimenter light
    zh: 油水分离器灯亮了; 加油机旁边带水滴的图标; 提示燃油含水; 柴滤报警灯; 仪表让给滤清器放水; 柴油里有水的灯; 小罐子下面滴水的标志; 燃油滤清器积水灯啥意思
  manual:
    en: water in fuel; fuel filter warning; water separator; sedimenter; drain fuel filter
    zh: 油水分离器; 燃油含水; 滤清器积水; 燃油进水; 滤清器警告灯; 柴滤放水
  unless: low fuel; washer; 燃油不足; 洗涤液
- id: lamp_immobiliser
  kind: lamp
  name: {en: immobiliser lamp, zh: 防盗指示灯}
  asks:
    en: car with a padlock symbol; key light flashing on the dash; immobilizer lamp; red dot blinks when parked; security light stays on; what is the car with a key through it; yellow key with an exclamation mark; anti-theft indicator is lit
    zh: 小车带把锁的灯; 钥匙灯一直闪; 熄火后有个红点在闪; 防盗灯亮了; 车里面一把钥匙的图标; 发动机防盗指示灯啥意思; 黄色钥匙加叹号; 锁车以后仪表小红灯不灭正常吗
  manual:
    en: immobiliser indicator; immobilizer indicator; security indicator; immobiliser warning; key warning light; anti-theft indicator; security light
    zh: 防盗指示灯; 防盗警告灯; 钥匙警告灯; 防盗系统故障; 安全指示灯; 钥匙指示灯
  unless: child lock; 儿童锁
- id: lamp_transmission
  kind: lamp
  safety: true
  name: {en: transmission lamp, zh: 变速器警告灯}
  asks:
    en: cog with an exclamation mark; gearbox warning light; transmission hot message; gear wheel with a thermometer inside; AT oil temp is lit; tranny light came on; the D is flashing on the dash; clutch overheated warning
    zh: 齿轮里有个感叹号; 变速箱故障灯亮了; 提示变速器温度过高; 齿轮带温度计的图标; 波箱灯亮; 挡位字母一直闪; 堵车时双离合过热报警; 黄色小齿轮是啥意思
  manual:
    en: transmission warning; transmission malfunction; gearbox fault; transmission temperature; transmission overheated; clutch temperature; transaxle warning
    zh: 变速器故障; 变速箱故障; 变速器过热; 变速器警告灯; 变速器油温; 离合器过热
  unless: shift indicator; capacity; 换挡提示; 加注量
- id: lamp_parking_brake
  kind: lamp
  safety: true
  name: {en: parking brake lamp, zh: 驻车制动指示灯}
  asks:
    en: red P in a circle; handbrake light is flashing; yellow P with a line through it; parking brake fault message; EPB warning; e-brake symbol stays lit; what does PARK in red mean; P with an exclamation mark on the dash
    zh: 红圈里一个P; 手刹灯一直闪; 黄色P带斜杠; 电子手刹故障灯; EPB灯亮了; 提示驻车系统故障; P旁边有个感叹号; 驻车指示灯不灭
  manual:
    en: parking brake indicator; parking brake warning; EPB warning; handbrake warning; parking brake fault; park brake lamp
    zh: 驻车制动指示; 驻车指示灯; 电子驻车故障; EPB故障; 驻车制动故障; 手刹指示灯
  unless: parking sensor; auto hold; 泊车雷达; 自动驻车
- id: lamp_reduced_power
  kind: lamp
  safety: true
  name: {en: reduced power lamp, zh: 功率受限指示灯}
  asks:
    en: there is a turtle on my dash; tortoise light; power limited message; reduced engine power warning; limp mode symbol; yellow animal in a circle and it will not accelerate; propulsion power is reduced; what does limited performance mean
    zh: 乌龟灯亮了; 仪表上有个小王八; 提示功率受限; 动力受限啥意思; 黄色乌龟出来车跑不动; 进跛行模式了; 限功率的灯; 显示驱动功率降低
  manual:
    en: reduced power; power limitation; limited power; turtle; tortoise; limp home; limited performance
    zh: 功率受限; 功率限制; 动力受限; 限功率; 跛行模式; 乌龟灯
  unless: charging power; socket; 充电功率; 插座
- id: lamp_traction_battery
  kind: lamp
  safety: true
  name: {en: drive battery lamp, zh: 动力电池警告灯}
  asks:
    en: high voltage battery warning; red car with an exclamation mark; EV system fault light; check hybrid system is showing; yellow charger symbol with a plug; big battery icon with a lightning bolt lit up; traction battery low lamp; electric drive malfunction message
    zh: 动力电池故障灯亮了; 红色小车带感叹号; 提示高压系统故障; 黄色充电桩图标亮了; 大电池旁边有个叹号; 检查混动系统啥意思; 电量低的黄灯; 三电报警还能开吗
  manual:
    en: traction battery warning; high-voltage battery warning; EV system warning; hybrid system warning; drive battery low; electric drive fault; low charge indicator
    zh: 动力电池故障; 动力电池警告; 动力系统故障; 高压系统故障; 电量低指示灯; 驱动电机故障; 动力电池过热
  unless: 12-volt; 12 V; key; 低压; 钥匙
- id: lamp_master
  kind: lamp
  safety: true
  name: {en: master warning lamp, zh: 主警告灯}
  asks:
    en: triangle with an exclamation mark; master warning light; yellow triangle on the dash; red triangle lit and a beep; general warning symbol; what is the caution sign by the speedo; orange exclamation point in a triangle stays on; central warning lamp meaning
    zh: 三角形里有个感叹号; 主警告灯亮了; 黄三角是啥意思; 仪表上红色三角叹号; 综合故障灯; 三角警示图标一直不灭; 通用报警灯亮; 速度表边上亮了个三角
  manual:
    en: master warning; general warning light; central warning light; master caution; central indicator lamp
    zh: 主警告灯; 主警告指示灯; 主报警灯; 中央警告灯; 综合故障灯; 通用警告灯
  unless: hazard; 危险警告; 三角警示牌
- id: lamp_frost
  kind: lamp
  name: {en: frost warning lamp, zh: 低温结冰提示灯}
  asks:
    en: snowflake on the dash; ice warning light; yellow star next to the outside temperature; why does it ping on cold mornings; frost symbol meaning; road with a snowflake lit up; it says roads may be icy; orange flake turned red
    zh: 仪表上有个雪花; 雪花灯亮了啥意思; 温度旁边出来个黄色小花; 提示路面可能结冰; 天一冷就叮一声出个图标; 霜冻警告灯; 低温提示怎么回事; 公路上带雪花的标志
  manual:
    en: ice warning; frost warning; icy road warning; low outside temperature; snowflake symbol; freeze warning
    zh: 结冰警告; 路面结冰; 霜冻警告; 低温警告; 雪花符号; 车外低温
  unless: snow mode; air conditioning; defrost; 雪地模式; 空调; 除霜
- id: lamp_unnamed
  kind: lamp
  safety: true
  name: {en: warning and indicator lamps, zh: 警告灯和指示灯}
  asks:
    en: a light came on; what is that symbol on my dash; some warning just popped up; there is a yellow light I do not recognise; dashboard lit up like a Christmas tree; something red is flashing; warning lights list; should I worry about this light
    zh: 有个灯亮了; 仪表上这是啥标志; 亮了个故障灯; 出来个不认识的黄灯; 仪表盘亮了一片; 有个红的在闪; 指示灯大全; 这个报警灯要紧不
  manual:
    en: warning lights; indicator lamps; warning and indicator; telltales; indicator symbols; warning lamps
    zh: 警告灯和指示; 指示灯和警告; 仪表指示灯; 警告灯一览; 仪表图标; 指示灯说明
  unless: hazard; bulb; 危险警告; 灯泡
- id: trip_reset
  kind: procedure
  name: {en: trip meter, zh: 小计里程}
  asks:
    en: how do I zero the trip; reset trip A; clear my average mpg; where can I see how far this journey was; trip odometer; start the mileage counter again after filling up; wipe the fuel economy figure; switch between trip A and trip B
    zh: 小计里程怎么清零; 平均油耗咋归零; 这趟跑了多少公里在哪看; 里程A和B怎么切换; 单次里程复位; 加完油想重新计公里数; 平均电耗怎么重置; 行车电脑数据清除
  manual:
    en: trip meter; trip odometer; trip computer; reset trip; tripmeter; trip data; trip recorder
    zh: 小计里程; 里程清零; 行车电脑; 短程里程; 单次里程; 行程信息; 里程复位
  unless: service; maintenance; 保养
- id: service_reset
  kind: procedure
  name: {en: service reminder reset, zh: 保养提醒复位}
  asks:
    en: how do I clear the service light; reset oil life; get rid of the spanner after a service; I changed the oil myself and it still nags; turn off maintenance required; put the oil percentage back to 100; garage forgot to reset the inspection message; restart the service countdown
    zh: 保养灯怎么归零; 小扳手咋消掉; 机油寿命重置; 外面做完保养还提示; 保养里程怎么重新设; 自己换完机油怎么复位; 清除保养提示; 保养倒计时怎么从头算
  manual:
    en: reset oil life; service reset; resetting service interval; reset maintenance; oil change reset; resetting the reminder
    zh: 保养复位; 保养归零; 保养提醒复位; 重置保养; 机油寿命复位; 保养里程重置
  unless: trip; tyre; tire; factory; 胎压; 出厂
- id: clock_set
  kind: procedure
  name: {en: clock setting, zh: 时间设置}
  asks:
    en: how do I change the time; the clock is an hour out; set the clock; clocks went back last night; switch to 24 hour time; daylight saving; the date is wrong on the screen; car is still on the old time zone
    zh: 时间怎么调; 车上的表不准; 时钟设置; 改成24小时制; 日期不对咋改; 换完电瓶时间乱了; 钟慢了十分钟; 时区在哪里换
  manual:
    en: setting the clock; date and time; clock adjustment; time format; time zone; daylight saving
    zh: 时间设置; 时钟设置; 日期和时间; 时间和日期; 调整时钟; 24小时制; 时区
  unless: charging; departure; 充电; 预约
- id: units_language
  kind: procedure
  name: {en: units and language, zh: 单位和语言}
  asks:
    en: change kilometres to miles; the screen is all in German; switch to Fahrenheit; language settings; show pressure in psi instead of bar; I want mpg not litres per hundred; make the speedo read km for France; how do I get the menus in English
    zh: 怎么改成中文; 仪表全变英文了; 英里换成公里; 华氏度改摄氏度; 胎压单位怎么换; 语言设置在哪; 油耗显示单位想改一下; 菜单都是洋文看不懂
  manual:
    en: language setting; units of measurement; change units; display language; temperature unit; distance units
    zh: 语言设置; 单位设置; 系统语言; 计量单位; 温度单位; 里程单位; 压力单位
  unless: control unit; 控制单元
- id: display_brightness
  kind: procedure
  name: {en: display brightness, zh: 屏幕和仪表亮度}
  asks:
    en: the screen is blinding at night; dim the dash lights; I can hardly see the dials; brightness setting; turn up the gauge backlight; put the display in dark mode; where is the dimmer wheel; touchscreen too dull in sunshine
    zh: 屏幕晚上太晃眼; 仪表亮度怎么调; 表盘太暗看不清; 背光调节; 大屏怎么切夜间模式; 中控能不能暗一点; 自动亮度在哪开; 白天屏幕乌漆嘛黑的
  manual:
    en: instrument illumination; display brightness; screen brightness; instrument panel dimmer; illumination control; dashboard brightness; rheostat
    zh: 屏幕亮度; 仪表亮度; 背光调节; 背光亮度; 仪表照明; 显示亮度; 夜间模式
  unless: ambient; mirror; head-up; 氛围灯; 后视镜; 抬头显示
- id: headlights_use
  kind: procedure
  name: {en: headlights, zh: 前照灯开关}
  asks:
    en: how do I turn the headlights on; where is the light switch; do the lights come on by themselves; dipped beam; it is getting dark and I cannot find the lamps; set the lights to auto; switch the headlamps off; put on just the sidelights
    zh: 大灯怎么开; 近光灯开关在哪; 自动大灯怎么设; 天黑了灯咋打开; 车头灯关不掉; 进隧道灯会自己亮吗; 只开小灯怎么弄; 灯光拧到哪一挡是近光
  manual:
    en: headlight switch; light switch; automatic headlights; dipped beam; low beam; headlamp control; auto lamps
    zh: 灯光开关; 近光灯; 自动大灯; 自动灯光; 前照灯开关; 灯光控制; 开启前照灯
  unless: bulb; fuse; levelling; 灯泡; 保险丝; 高度调节
- id: high_beam
  kind: procedure
  name: {en: high beam, zh: 远光灯}
  asks:
    en: how do I put the brights on; full beam; flash my lights at someone; turn off auto high beam; I need more light on this dark lane; everyone is flashing me and a blue lamp is on; main beam keeps dipping itself; where is the dipper
    zh: 远光怎么开; 想闪前车两下; 自动远光咋关; 远近光怎么切换; 乡道太黑想照远点; 超车灯怎么打; 蓝色灯亮着对面老晃我; 高灯怎么关掉
  manual:
    en: high beam; main beam; headlight flasher; high beam assist; flash to pass; automatic high beam; full beam
    zh: 远光灯; 远近光切换; 自动远光; 智能远光; 超车灯; 远光辅助; 变光
  unless: bulb; fuse; wattage; 灯泡; 保险丝
- id: fog_lights
  kind: procedure
  name: {en: fog lights, zh: 雾灯}
  asks:
    en: how do I switch on the fog lights; rear fog lamp; it is a pea souper and I need the extra lights; turn the fogs off; where is the foglight button; does it have front fogs; bright red light at the back for mist; fog lamps will not come on by themselves
    zh: 雾灯怎么开; 后雾灯开关在哪; 起大雾了该开哪个灯; 雾灯咋关; 有没有前雾灯; 防雾灯按了不亮; 车尾那个特别亮的红灯怎么打开; 开雾灯要先开近光吗
  manual:
    en: fog lights; fog lamps; rear fog; front fog; fog light switch; all-weather lights
    zh: 雾灯; 后雾灯; 前雾灯; 雾灯开关; 开启雾灯
  unless: bulb; fuse; condensation; 灯泡; 保险丝; 起雾
- id: headlight_level
  kind: procedure
  name: {en: headlight levelling, zh: 前照灯高度调节}
  asks:
    en: my headlights point too low; adjust the beam height; what is the dial marked 0 to 3; dipped lights dazzle people when the boot is loaded; headlamp leveling; raise the lights a bit; which beam setting with five aboard; lights aim at the treetops
    zh: 大灯照得太近; 灯光高低怎么调; 写着0123的滚轮是干啥的; 拉了重货灯往天上照; 大灯高度调节; 近光想抬高一点; 坐满人灯光该调几挡; 近光太高晃别人
  manual:
    en: headlight levelling; headlamp leveling; headlight range control; beam height; headlight aim; leveling dial; beam adjustment
    zh: 大灯高度; 前照灯高度; 灯光高度; 近光高度; 前照灯调平; 照程调节; 大灯水平调节
  unless: suspension; seat; 悬架; 座椅
- id: hazard_lights
  kind: procedure
  safety: true
  name: {en: hazard lights, zh: 危险警告灯}
  asks:
    en: where are the hazards; turn on the four-ways; emergency flashers; make all the indicators blink together; what does the red triangle button do; both blinkers are going and I cannot stop them; hazard switch; do the hazards work with the car off
    zh: 双闪怎么开; 双跳灯在哪; 应急灯开关; 红三角按钮是干嘛的; 两边转向灯一起闪怎么关; 危险报警灯; 熄火了能打双闪吗; 临时靠边想打四角灯
  manual:
    en: hazard warning; hazard lights; emergency flashers; hazard flasher; hazard switch; four-way flashers
    zh: 危险警告灯; 危险报警灯; 双闪; 危险警示灯; 危险报警闪光; 紧急闪光灯
  unless: bulb; fuse; 灯泡; 保险丝; 警示牌
- id: indicator_fast
  kind: symptom
  name: {en: indicator flashing fast, zh: 转向灯快闪}
  asks:
    en: my blinker is going really fast; indicator ticks double speed; hyperflash; left turn signal is quicker than the right; why is the green arrow racing; the clicking sped up when I signal; rapid flashing indicator; winker has gone frantic on one side
    zh: 转向灯闪得特别快; 打灯哒哒声变急了; 左边比右边闪得快; 绿箭头狂闪; 方向灯频率不对; 转向灯快闪啥原因; 拐弯灯跟抽风似的; 一侧转弯灯闪速翻倍
  manual:
    en: flashes rapidly; flashes faster; blinks faster; rapid flashing; twice as fast; turn signal failure
    zh: 闪烁频率加快; 快速闪烁; 闪烁加快; 频率加倍; 转向灯故障; 闪烁过快
  unless: emergency braking; security; charging; 紧急制动; 防盗; 充电
- id: lamp_condensation
  kind: symptom
  name: {en: mist inside a lamp, zh: 车灯起雾}
  asks:
    en: my headlight is fogged up inside; water droplets in the tail light; condensation in the headlamp; lamps steam up after a wash; is moisture behind the lens normal; headlight looks misty in the morning; damp in the light cluster; has my headlamp sprung a leak
    zh: 大灯里面起雾; 尾灯里有水珠; 洗完车灯罩里一层哈气; 车灯进水了吗; 灯里有水汽正常不; 下雨后大灯白蒙蒙的; 灯壳里的雾能自己散吗; 大灯返潮算质量问题吗
  manual:
    en: headlight condensation; lens fogging; moisture inside; lamp condensation; lights mist up; condensation inside
    zh: 车灯起雾; 灯内起雾; 灯罩内; 灯具起雾; 灯内水汽; 大灯雾气; 灯具凝露
  unless: windscreen; windshield; air conditioning; 风窗; 挡风玻璃; 空调
- id: interior_lights
  kind: procedure
  name: {en: interior lights, zh: 车内照明}
  asks:
    en: turn on the dome light; the roof light will not go off; change the mood lighting colour; reading lamp in the back; I need some light in here; stop the cabin light coming on with the door; ambient lighting; where is the courtesy light switch
    zh: 车里的灯怎么开; 顶灯关不掉; 氛围灯换颜色; 后排阅读灯在哪; 东西掉了想开个灯找找; 开门不想让室内灯亮; 气氛灯太亮咋调; 棚灯开关
  manual:
    en: interior lights; dome light; reading lights; ambient lighting; map lamp; courtesy light; room lamp
    zh: 车内照明; 阅读灯; 氛围灯; 室内灯; 顶灯; 车内灯; 门控灯
  unless: bulb; fuse; 灯泡; 保险丝
- id: wipers_use
  kind: procedure
  name: {en: wipers and washers, zh: 雨刮和洗涤器}
  asks:
    en: how do I turn on the wipers; squirt the windscreen; rear wiper switch; make the wipers go slower; set them to come on when it rains; the wipers start by themselves; just one wipe; spray the back window
    zh: 雨刮怎么开; 咋喷玻璃水; 后雨刷开关在哪; 雨刮太快怎么调慢; 自动雨刮怎么设; 没下雨雨刷自己动; 水拨怎么关; 只想刮一下
  manual:
    en: wiper switch; intermittent wipe; rain sensor; wipers and washers; wiper lever; automatic wipers; rear wiper; single wipe
    zh: 雨刮开关; 间歇刮水; 自动雨刮; 雨量传感器; 刮水器开关; 雨刮控制; 风窗洗涤; 点动刮水
  unless: blade; fuse; service position; 更换; 保险丝; 维修位置
- id: demist
  kind: procedure
  safety: true
  name: {en: demisting and defrosting, zh: 除雾和除霜}
  asks:
    en: the windows are all steamed up; how do I defog the windshield; clear ice off the back window; demister button; I cannot see out for the mist on the glass; heated rear screen; quickest way to defrost; glass keeps fogging when it rains
    zh: 前挡起雾了咋办; 除雾按哪个; 玻璃上全是哈气; 后窗加热怎么开; 早上玻璃结霜了; 下雨天车窗糊得看不见; 怎么最快除霜; 风挡朦查查怎么弄
  manual:
    en: defrost; demist; defogger; heated rear window; defogging the windshield; max defrost; heated windscreen
    zh: 除雾; 除霜; 后风窗加热; 前风挡除雾; 最大除霜; 后窗加热
  unless: headlight; fog lamp; fuse; 车灯; 雾灯; 保险丝
- id: air_conditioning_use
  kind: procedure
  name: {en: heating and air conditioning, zh: 空调操作}
  asks:
    en: how do I turn on the aircon; I am freezing, where is the heater; keep the outside fumes out; turn the fan down; get air to my feet; set a different temperature for the passenger; what does the AUTO button on the climate do; cool the cabin quickly
    zh: 空调怎么开; 暖风在哪打开; 内外循环咋切换; 风太大怎么调小; 想让风吹脚; 主副驾温度分开调; 热死了怎么开冷气; 前车尾气呛人按哪个键
  manual:
    en: climate control; air recirculation; fan speed; temperature control; air distribution; A/C button; heating and ventilation
    zh: 空调控制; 内循环; 风量调节; 温度调节; 出风模式; 自动空调; 空调开关
  unless: refrigerant; filter; remote; 制冷剂; 滤芯; 远程
- id: air_conditioning_weak
  kind: symptom
  name: {en: poor cooling or vent odour, zh: 空调不凉或有异味}
  asks:
    en: the AC is blowing warm; aircon is not cold any more; vents smell like old socks; hardly any air comes out; musty whiff when the fan starts; it only cools when I am moving; why is the cooling so feeble; air conditioner stinks
    zh: 空调不凉; 出风口一股霉味; 冷气不够劲; 开到最大也没啥风; 空调吹出来是热的; 一开空调酸臭酸臭的; 堵车就不制冷; 制冷效果差啥原因
  manual:
    en: cooling performance; insufficient cooling; air conditioning odour; air conditioning odors; musty smell; poor cooling; reduced airflow
    zh: 制冷效果; 制冷不足; 空调异味; 不制冷; 霉味; 出风量小; 制冷性能下降
  unless: engine coolant; exhaust; 冷却液; 尾气
- id: water_under_car
  kind: symptom
  name: {en: water under the car, zh: 车底滴水}
  asks:
    en: there is a puddle of water under my car; clear liquid dripping after I park; is it normal to drip with the AC on; wet patch on the garage floor in summer; water trickling behind the front wheel; car is leaking plain water; why does it dribble on hot days; drips underneath with no colour or smell
    zh: 车底下滴水; 停车后地上一滩清水; 开空调底盘漏水正常吗; 夏天车位上总是湿的; 副驾下面往外淌水; 车肚子下面嘀嗒水; 滴的水没颜色没味道; 充电时车下有水
  manual:
    en: condensation water; water dripping; water under vehicle; puddle of water; condensate drain; pool of water
    zh: 冷凝水; 车底滴水; 车下积水; 空调排水; 车底水迹; 滴水
  unless: headlight; wading; oil leak; 车灯; 涉水; 漏油
- id: seat_heating
  kind: procedure
  name: {en: heated and ventilated seats, zh: 座椅加热和通风}
  asks:
    en: turn on the bum warmer; heated seats; my back is sweaty, can the seat blow air; warm up the steering wheel; the seat is roasting me; do the rear seats heat; cooled seat switch; seat heater keeps turning itself down
    zh: 座椅加热怎么开; 屁股凉想热一热; 座椅通风在哪; 方向盘加热咋打开; 座位烫得慌怎么关; 后排能加热吗; 后背闷汗想让座椅吹风; 冻手方向盘能热不
  manual:
    en: seat heating; heated seats; seat ventilation; ventilated seats; heated steering wheel; seat heater; seat warmer
    zh: 座椅加热; 座椅通风; 方向盘加热; 加热座椅; 通风座椅; 座椅温度
  unless: fuse; cleaning; 保险丝; 清洁
- id: preconditioning
  kind: procedure
  name: {en: remote climate and start, zh: 远程空调和启动}
  asks:
    en: warm the car up from indoors; remote start; cool it down before I get there; turn on the AC from my phone; have it toasty by seven every morning; preheat the cabin; start the engine with the fob from the house; how long does remote climate run
    zh: 怎么提前开空调; 远程启动; 想在楼上先把车热好; 手机上能开冷气吗; 每天出门前自动暖车; 上车前先降降温; 用遥控钥匙打着火; 远程空调能开多久
  manual:
    en: remote start; preconditioning; remote climate; pre-entry climate; parking heater; scheduled departure; auxiliary heating
    zh: 远程空调; 远程启动; 预约空调; 提前备车; 驻车加热; 遥控启动; 座舱预热
  unless: jump; glow plug; battery preconditioning; 跨接; 预热塞; 电池预热
- id: socket_power
  kind: specification
  measure: power
  name: {en: socket power limit, zh: 电源插座最大功率}
  asks:
    en: how many watts can the cigarette lighter take; 12 volt socket rating; will the outlet run a cool box; max load on the mains plug in the back; is a 150 watt inverter too much; how many amps from the accessory socket; power point limit; can the boot socket handle my air pump
    zh: 点烟器最大多少瓦; 12伏电源能带多大功率; 车上插座带得动电饭锅吗; 220伏插口限多少瓦; 点烟口能接逆变器不; 后备箱电源多少安; 插个充气泵会不会超功率; 车内电源额定功率
  manual:
    en: power outlet; accessory socket; 12 V socket; power socket; auxiliary power point; AC outlet; cigarette lighter
    zh: 12V电源; 电源插座; 点烟器; 备用电源; 220V插座; 车载电源; 电源接口
  unless: fuse; USB; charging cable; 保险丝; 充电枪; 对外放电
- id: usb_ports
  kind: procedure
  name: {en: USB ports, zh: USB 接口}
  asks:
    en: where do I plug in my phone cable; USB ports; is there a type C in the back; which port takes a memory stick; the kids need somewhere to plug in a tablet; which USB does data; cannot find the USB socket; how many USBs are there
    zh: USB口在哪; 数据线往哪插; 后排有没有Type-C; U盘插哪个口; 一共几个USB; 哪个口能传数据; 手机有线充电的插孔找不到; 扶手箱里有接口吗
  manual:
    en: USB port; USB socket; USB-C; USB charger; USB interface; USB connection
    zh: USB接口; USB端口; Type-C; USB充电; USB插口; 多媒体接口
  unless: fuse; file format; 保险丝; 文件格式
- id: wireless_charging
  kind: procedure
  name: {en: wireless phone charging, zh: 手机无线充电}
  asks:
    en: how do I charge my phone without a cable; wireless charger; where is the charging mat; my phone will not charge on the pad; does it do Qi; phone gets hot on the tray and stops; switch off the inductive charger; will the pad work through a case
    zh: 无线充电怎么用; 手机放哪能充上电; 放板子上充不进去; 无线充老是断; 不插线能给手机充电吗; 无线充怎么关; 带壳能不能感应充电; 充电板把手机烤得发烫
  manual:
    en: wireless charger; wireless charging; charging pad; inductive charging; Qi; phone charging tray
    zh: 无线充电; 无线充电板; 感应充电; 手机充电板; 充电感应区
  unless: fuse; key card; 保险丝; 卡片钥匙
- id: bluetooth_pair
  kind: procedure
  name: {en: phone pairing, zh: 手机蓝牙连接}
  asks:
    en: how do I connect my phone; pair Bluetooth; set up CarPlay; get Android Auto on the screen; play my music through the car speakers; the car does not show up on my mobile; add a second phone for calls; hands-free setup
    zh: 蓝牙怎么连; 手机咋配对; CarPlay怎么用; 想把手机导航投到大屏上; 用车上喇叭放手机的歌; 手机搜不到车; 怎么连HiCar; 换了手机重新连车机
  manual:
    en: Bluetooth pairing; pair a phone; Apple CarPlay; Android Auto; add device; registering a phone; smartphone mirroring
    zh: 蓝牙配对; 蓝牙连接; 手机互联; 连接手机; 手机投屏; 添加设备; 配对设备
  unless: digital key; phone key; 蓝牙钥匙; 数字钥匙
- id: screen_restart
  kind: procedure
  name: {en: screen restart, zh: 车机重启}
  asks:
    en: the screen has frozen; reboot the infotainment; touchscreen went black; display is not responding to my finger; how do I restart the head unit; radio is stuck on the logo; soft reset; the big screen crashed
    zh: 车机死机了; 大屏黑了咋办; 怎么重启中控; 屏幕点不动; 卡在开机画面; 强制重启按哪两个键; 中控卡成狗了; 触屏没反应
  manual:
    en: restart the touchscreen; reboot; system restart; screen unresponsive; soft reset; restarting the display; screen freezes
    zh: 重启车机; 系统重启; 重启中控屏; 强制重启; 屏幕无响应; 死机; 重启触摸屏
  unless: factory; engine; 出厂; 发动机
- id: software_update
  kind: procedure
  name: {en: software update, zh: 软件升级}
  asks:
    en: how do I update the software; OTA; is there a new version for my car; install the update overnight; can I drive while it is updating; firmware upgrade failed; do I need wifi for updates; get the latest system
    zh: 车机怎么升级; OTA在哪点; 有没有新版本; 预约半夜更新; 升级的时候能开车吗; 系统更新失败了; 一直收不到推送; 固件升级要多久
  manual:
    en: software update; over-the-air; system update; OTA; firmware update; remote software upgrade; install update
    zh: 软件升级; 系统升级; OTA升级; 软件更新; 在线升级; 远程升级; 系统更新
- id: factory_reset
  kind: procedure
  name: {en: factory reset, zh: 恢复出厂设置}
  asks:
    en: wipe my data before I sell it; factory reset; remove everything the last owner left in the system; erase all my addresses and contacts; put all settings back as new; master reset; handing back the lease, how do I clear my details; delete personal information
    zh: 怎么恢复出厂设置; 卖车前把我的信息清掉; 车机格式化; 上任车主的数据咋删; 所有设置还原; 清空个人资料; 过户前要抹掉记录; 把车机弄回刚买时的样子
  manual:
    en: factory reset; factory settings; delete personal data; master reset; restore defaults; erase all data; clear user data
    zh: 恢复出厂; 出厂设置; 清除个人数据; 清除用户数据; 恢复默认设置; 删除个人信息
  unless: trip; tyre; window; 里程; 胎压; 车窗
- id: dashcam
  kind: procedure
  name: {en: dashcam and guard mode, zh: 行车记录仪和哨兵模式}
  asks:
    en: how do I turn on the dashcam; save a clip of what just happened; does it film while parked; sentry mode; someone keyed my car, is there footage; where do I watch the recordings; copy the video to my phone; stop the cameras recording
    zh: 行车记录仪怎么开; 刚才那段怎么保存; 哨兵模式在哪; 车被划了能看录像吗; 停车监控咋设置; 录像怎么导出来; 记录仪回放; 不想让它录音录像
  manual:
    en: dashcam; dash camera; drive recorder; sentry mode; guard mode; parking surveillance; video clips
    zh: 行车记录仪; 哨兵模式; 守卫模式; 停车监控; 紧急录像; 循环录像; 驻车监控
  unless: event data recorder; EDR; reversing; 事件数据; 倒车影像
- id: lamp_driver_assist
  kind: lamp
  safety: true
  name:
    en: driver assistance fault lamp
    zh: 驾驶辅助故障灯
  asks:
    en: it says front radar blocked; amber light of a car crashing stays on; camera unavailable message; the car between two lines has gone orange; why is the collision system fault light on; driver assist unavailable in the snow; lane assist warning lamp will not go out; dash tells me to clean the front sensor
    zh: 提示前雷达被遮挡; 两车相撞的黄灯一直亮; 显示摄像头不可用; 小车压两条线的图标变黄了; 预碰撞故障灯亮了; 下大雨提示辅助驾驶受限; 车道保持故障灯不灭; 仪表让我清洁前传感器
  manual:
    en: radar blocked; camera blocked; sensor blocked; PCS warning light; Front Assist unavailable; forward safety warning; lane assist malfunction; camera obscured
    zh: 雷达被遮挡; 摄像头被遮挡; 驾驶辅助故障; 预碰撞警告灯; 车道保持故障; 辅助功能受限; AEB故障; 传感器遮挡
  unless: parking sensor; 倒车雷达
- id: lamp_oil_level
  kind: lamp
  safety: true
  name:
    en: low oil level lamp
    zh: 机油液位警告灯
  asks:
    en: yellow oil can with a wavy line; it says oil level low; amber oil light came on; check oil level message; can I drive with the low oil level warning; dash says add a quart of oil; oil can with MIN next to it; what is the orange oil symbol
    zh: 黄色机油壶下面带波浪线; 提示机油液位低; 机油黄灯亮了; 仪表显示请检查机油油位; 机油量不足报警还能开吗; 屏幕让我加一升机油; 油壶旁边写着MIN; 橙色小油壶啥意思
  manual:
    en: oil level warning; oil level low; low oil level; oil level indicator; oil level light; add engine oil
    zh: 机油液位低; 机油油位过低; 机油液位警告; 机油油位警告; 机油量不足; 机油液位灯
  unless: pressure; 压力
- id: lamp_brake_pad
  kind: lamp
  safety: true
  name:
    en: brake pad wear lamp
    zh: 刹车片磨损警告灯
  asks:
    en: yellow circle with dashed brackets; brake pad light is on; it says check brake pads; how far can I go with the pad wear warning; brake wear message; amber ring with dotted lines each side; dash says replace brake linings; what is the worn pads symbol
    zh: 黄色圆圈两边是虚线; 刹车片报警灯亮了; 提示检查制动片; 刹车片磨损灯亮还能跑多远; 刹车皮警告灯; 虚线括号包着个圈是啥; 仪表让换制动摩擦片; 刹车片感应线报警了
  manual:
    en: brake pad warning; pad wear indicator; brake wear warning; brake pads worn; brake lining warning; check brake pads
    zh: 制动片磨损; 刹车片磨损; 摩擦片磨损; 磨损指示灯; 磨损警告灯; 制动衬块磨损
  unless: tyre; tire; parking brake; 轮胎; 驻车
- id: lamp_fuel_cap
  kind: lamp
  name:
    en: loose fuel cap lamp
    zh: 油箱盖未关提示灯
  asks:
    en: it says check fuel cap; gas cap light is on; loose cap message after filling up; amber picture of a screw cap; I tightened the cap but the warning stays; what does gASCAP mean; petrol cap warning; can I drive with the tighten fuel cap message
    zh: 提示检查油箱盖; 油箱盖灯亮了; 加完油显示盖子没拧紧; 黄色旋盖图标是啥; 油盖拧紧了提示还在; 加油口盖报警; 油箱盖警告怎么消; 仪表说油盖松了还能开吗
  manual:
    en: check fuel cap; loose fuel cap; tighten fuel cap; gas cap indicator; fuel cap warning; check fuel inlet; tighten gas cap
    zh: 检查油箱盖; 油箱盖未关; 油箱盖松动; 油箱盖指示灯; 加油口盖警告; 油箱盖未拧紧
  unless: charge port; 充电口
- id: lamp_bulb_failure
  kind: lamp
  name:
    en: bulb failure lamp
    zh: 灯泡故障指示灯
  asks:
    en: yellow light bulb with an exclamation mark; it says a bulb is out; exterior light failure message; what is the amber sun symbol with a mark in it; dash says check left brake light; bulb warning stays on though all lights work; lamp out indicator; headlight system fault warning
    zh: 黄色灯泡带感叹号; 提示灯泡故障; 车外灯故障灯亮了; 像小太阳中间有叹号的是啥; 仪表让检查左刹车灯; 灯都亮着为啥还报灯光故障; 灯泡坏了的标志; 显示大灯系统故障
  manual:
    en: bulb failure; bulb monitoring; exterior light failure; lamp out; bulb warning; defective bulb; LED headlight warning
    zh: 灯泡故障; 灯光故障; 车外灯故障; 灯泡监控; 照明故障; 灯泡损坏指示; 前照灯故障
- id: lamp_four_wheel_drive
  kind: lamp
  safety: true
  name:
    en: four-wheel drive lamp
    zh: 四驱指示灯
  asks:
    en: the 4WD light is flashing; AWD warning came on; amber picture of four wheels joined by axles; it says service all wheel drive; why is 4LO blinking; 4x4 light stays on; AWD overheated message; can I drive with the four wheel drive fault lamp
    zh: 四驱灯一直闪; AWD灯亮了; 四个轮子连着轴的黄灯; 提示检修四驱系统; 4LO为啥在闪; 4WD灯不灭; 显示四驱过热; 四驱故障灯亮还能开不
  manual:
    en: 4WD warning; AWD warning; 4WD indicator; AWD malfunction; all-wheel drive warning; 4WD low indicator; service 4WD
    zh: 四驱故障; 四驱指示灯; 四驱警告灯; 四驱系统过热; 全轮驱动故障; 4WD指示灯; AWD警告灯
- id: lamp_adblue
  kind: lamp
  name:
    en: exhaust fluid lamp
    zh: 尿素警告灯
  asks:
    en: AdBlue light is on; it says no start in 500 miles; DEF warning; amber bottle pouring liquid symbol; how long can I go with the urea light; exhaust fluid low message; the AdBlue countdown will not clear; SCR fault on the dash
    zh: 尿素灯亮了; 提示八百公里后无法启动; AdBlue报警; 黄色瓶子往外倒液体的图标; 尿素报警还能跑多远; 显示尿素液位低; 加了尿素倒计时还在; SCR故障灯
  manual:
    en: AdBlue warning; DEF warning; AdBlue range; exhaust fluid low; SCR warning; no engine start; AdBlue level low; DEF indicator
    zh: 尿素警告灯; 尿素液位低; 尿素指示灯; 尿素不足; SCR故障; 尿素续航; 排放液警告
  unless: capacity; 容量
- id: lamp_ready
  kind: lamp
  name:
    en: READY lamp
    zh: READY指示灯
  asks:
    en: what does READY mean on the dash; green OK light; the ready light is flashing; green car with a two way arrow; READY does not light up; it is silent but says ready, is it on; should the READY lamp stay on while driving; ready indicator
    zh: READY是啥意思; 绿色OK灯亮着; READY灯一直闪; 绿色小车带双向箭头; OK灯不亮; 没声音但显示READY是启动了吗; 开车时READY常亮正常不; 可行驶指示灯
  manual:
    en: READY indicator; READY light; ready to drive; OK indicator; READY lamp; drive-ready state
    zh: READY灯; READY; OK指示灯; 准备就绪; 可行驶指示灯; 就绪指示灯; 运行准备
- id: charge_port_light
  kind: lamp
  name:
    en: charging port light
    zh: 充电口指示灯
  asks:
    en: what do the colours at the charge port mean; the charging socket is flashing red; green light pulsing by the plug; why is the port ring blue; amber light where I plug in; which colour means fully charged; charge port LED; white light at the charging inlet
    zh: 充电口灯的颜色啥意思; 充电口闪红灯; 插枪的地方绿灯一闪一闪; 充电口为啥是蓝的; 插座旁边亮黄灯; 充满了是什么颜色的灯; 充电口呼吸灯; 充电座白灯常亮
  manual:
    en: charge port light; charging port indicator; charging status indicator; charge status light; charging socket LED; charging indicator; charge port LED
    zh: 充电口指示灯; 充电状态灯; 充电状态指示; 充电插座灯; 充电口灯; 充电呼吸灯
  unless: alternator; wireless; 12V; 发电机; 无线
- id: daytime_lights
  kind: procedure
  name:
    en: daytime running lights
    zh: 日间行车灯
  asks:
    en: how do I turn off the daytime running lights; why are my front lights on in daylight; DRL setting; does it have day lights; the LED strips stay lit with the switch off; switch the running lights back on; when do the DRLs come on; can I disable the always on lights
    zh: 日行灯怎么关; 大白天前面灯咋还亮着; 日间行车灯在哪设置; 这车有日行灯吗; 灯关了前面灯带还亮; 昼行灯怎么开; 日行灯啥时候亮; 白天那排小灯能灭不
  manual:
    en: daytime running lights; daytime running lamps; DRL; daytime driving lights; day running lights
    zh: 日间行车灯; 日行灯; 昼间行车灯; 昼行灯; 日间行驶灯; 白昼灯
  unless: replacing; wattage; 更换; 功率
- id: headlight_delay
  kind: procedure
  name:
    en: headlight off delay
    zh: 伴我回家照明
  asks:
    en: why do the headlights stay on after I lock it; follow me home; keep the lights on while I walk to my door; change how long the lamps stay lit after parking; turn off the headlight delay; will the lights go out by themselves after I leave; coming home lights; set the exit lighting timer
    zh: 锁车后大灯怎么还亮; 伴我回家怎么开; 下车想让大灯照一会儿路; 大灯延时多久在哪调; 延时熄灯咋关; 人走了大灯过会儿会灭吗; 回家照明; 熄火后大灯不马上灭
  manual:
    en: follow me home; headlight delay; coming home; headlamp exit delay; headlight escort; home safe lighting; headlights after exit; delayed switch-off
    zh: 伴我回家; 大灯延时; 回家照明; 前照灯延时; 离车照明; 延时熄灭; 照我回家
  unless: interior; dome; 室内灯; 顶灯
- id: turn_signals
  kind: procedure
  name:
    en: turn signals
    zh: 转向灯操作
  asks:
    en: how do I indicate; where is the blinker; signal left; why does it flash three times when I tap the stalk; change the number of lane change blinks; how do I cancel the indicator; which way is the right turn signal; one touch indicators
    zh: 转向灯怎么打; 左转灯往上还是往下; 方向灯在哪; 轻拨一下为啥闪三下; 变道闪几下能改吗; 转向灯怎么取消; 拐弯灯咋开; 一键变道灯
  manual:
    en: turn signal lever; direction indicators; lane change signal; one-touch turn signal; turn signals; convenience turn signal; indicator stalk
    zh: 转向灯开关; 转向信号灯; 变道信号; 转向灯拨杆; 变道闪烁; 转向灯操作; 开启转向灯
  unless: bulb; hazard; fuse; 灯泡; 危险警告; 保险丝
- id: rear_wiper
  kind: procedure
  name:
    en: rear wiper and washer
    zh: 后雨刮与后窗洗涤
  asks:
    en: how do I turn on the rear wiper; wash the back window; the back wiper will not switch off; why does the rear wiper go when I reverse; squirt the rear screen; where is the tailgate wiper switch; rear wiper intermittent; is there a wiper at the back
    zh: 后雨刮怎么开; 后玻璃怎么喷水; 后雨刷咋关; 一挂倒挡后雨刮就动; 后挡风脏了怎么刮; 后水拨开关在哪; 后雨刮间歇挡; 这车有后雨刷吗
  manual:
    en: rear wiper; rear window wiper; rear washer; rear window washer; rear screen wiper; reverse wipe
    zh: 后雨刮; 后雨刷; 后窗刮水器; 后风窗洗涤; 后刮水器; 后窗清洗; 后风窗刮水
  unless: replacing; length; 更换; 长度
- id: washer_no_spray
  kind: symptom
  name:
    en: washers not spraying
    zh: 玻璃水喷不出
  asks:
    en: no water comes out of the washers; the jets are blocked; washer just dribbles; I hear the pump but nothing sprays; the squirters aim too low; only one nozzle works; screenwash has frozen and will not spray; how do I unclog the sprayers
    zh: 玻璃水喷不出来; 喷水嘴堵了; 喷水没劲; 电机响但不出水; 雨刮水喷歪了; 只有一边滋水; 玻璃水冻住喷不了; 喷头怎么通
  manual:
    en: washer nozzles; washer jets; nozzle blocked; does not spray; washer inoperative; clogged nozzle; spray nozzles
    zh: 喷嘴堵塞; 洗涤器喷嘴; 不喷水; 清洗喷嘴; 喷嘴调节; 洗涤器不工作; 无法喷水
  unless: injector; fuel; 喷油; 加油
- id: wiper_streaks
  kind: symptom
  name:
    en: smearing or juddering wipers
    zh: 雨刮刮不净或异响
  asks:
    en: the wipers leave streaks; my wipers squeak; blades judder across the screen; the windshield smears when I wipe; wipers chatter and skip; they miss a patch; glass is blurrier after wiping; why are the wipers so noisy
    zh: 雨刮刮不干净; 雨刷吱吱响; 雨刮一跳一跳的; 刮完一道道水痕; 越刮越花; 水拨有一块刮不到; 雨刮抖得厉害; 雨刷子咯噔咯噔响
  manual:
    en: streaking; smearing; wiper chatter; wiper judder; cleaning wiper blades; wipers squeak; poor wiping
    zh: 刮不干净; 刮水效果; 雨刮异响; 雨刮抖动; 清洁雨刮片; 清洁刮水片; 条纹; 刮拭不净
  unless: paint; 车漆
- id: heater_weak
  kind: symptom
  name:
    en: weak heater
    zh: 暖风不热
  asks:
    en: the heater blows cold; no heat in the car; cabin takes forever to warm up; only lukewarm air on full hot; heat goes cold at idle; I am freezing with the heating on; why is the heater so feeble; one side gets no warm air
    zh: 暖风不热; 开暖气吹冷风; 车里半天暖不起来; 温度调最高还是温的; 怠速就没热风; 开着暖风还冻得慌; 空调制热不行; 一边出热风一边不热
  manual:
    en: insufficient heating; heating performance; heater not working; no warm air; heating output; poor heating; maximum heating
    zh: 暖风不热; 制热效果; 制热不足; 不制热; 采暖效果; 无暖风; 暖风不足
  unless: seat; steering wheel; 座椅; 方向盘
- id: pet_camp_mode
  kind: procedure
  safety: true
  name:
    en: pet and camp modes
    zh: 宠物与露营模式
  asks:
    en: how do I turn on dog mode; keep the AC running while I pop into the shop; camp mode; I want to sleep in the car with the climate on; can the air stay on after I lock it; is there a pet setting; how long will keep climate run; stop the heating shutting off when I get out
    zh: 宠物模式怎么开; 下车买东西空调能不关吗; 露营模式; 想在车里开着空调过夜; 锁车后怎么保持空调; 给狗留空调怎么设; 离车不下电; 小憩模式在哪
  manual:
    en: pet mode; dog mode; camp mode; keep climate on; utility mode; climate keeper; nap mode
    zh: 宠物模式; 露营模式; 空调保持; 离车不下电; 小憩模式; 驻车空调; 温度保持; 休憩模式
  unless: scheduled; 预约
- id: head_up_display
  kind: procedure
  name:
    en: head-up display
    zh: 抬头显示
  asks:
    en: turn on the head up display; move the HUD higher; the speed on the windscreen is too dim; get rid of the numbers on the glass; choose what is projected in front of me; cannot see the HUD in sunglasses; the windshield image is crooked; heads up display settings
    zh: 抬头显示怎么开; HUD高度怎么调; 玻璃上的车速太暗; 挡风玻璃上的字咋关; 投影显示内容怎么选; 戴墨镜看不见抬显; 投到玻璃上的画面歪了; 平视显示设置
  manual:
    en: head-up display; HUD; heads-up display; active driving display; windshield display
    zh: 抬头显示; HUD; 平视显示; 平视显示器; 风挡投影
- id: navigation_use
  kind: procedure
  name:
    en: setting a navigation destination
    zh: 导航目的地设置
  asks:
    en: how do I enter an address; set a destination on the sat nav; put a postcode in the map; how do I use the built in GPS; add a stop to my route; save my home address; cancel the route guidance; search for a place on the car map
    zh: 导航怎么设目的地; 自带地图咋用; 在哪输入地址; 怎么加途经点; 家的地址怎么存; 怎么退出导航; 车机上怎么搜地方; 原车导航怎么规划路线
  manual:
    en: destination entry; setting a destination; route guidance; destination search; enter address; navigation system; waypoint
    zh: 设置目的地; 目的地搜索; 路线规划; 开始导航; 途经点; 导航系统; 输入目的地; 地图导航
  unless: CarPlay; Android Auto; update; 领航; 升级
- id: voice_control
  kind: procedure
  name:
    en: voice control
    zh: 语音控制
  asks:
    en: how do I use voice commands; what is the wake word; can I talk to the car; where is the speak button; what commands does it understand; stop the assistant waking by itself; voice recognition; change what I call the assistant
    zh: 语音控制怎么用; 唤醒词是啥; 怎么喊它才答应; 语音按键在哪; 都能说哪些指令; 语音助手老自己蹦出来; 声控功能; 怎么给语音助手改名
  manual:
    en: voice control; voice commands; voice recognition; wake word; voice assistant; push-to-talk; talk switch
    zh: 语音控制; 语音助手; 唤醒词; 语音指令; 语音识别; 语音唤醒; 智能语音
- id: radio_presets
  kind: procedure
  name:
    en: radio tuning and presets
    zh: 收音机调台与存台
  asks:
    en: how do I save a radio station; tune to an FM frequency; set my presets; find the next station; switch from AM to FM; delete a favourite station; how do I get DAB channels; scan for local radio
    zh: 收音机怎么存台; 怎么调到交通广播; 电台咋收藏; 怎么搜台; 调频调幅怎么切换; 存的台怎么删; 听广播在哪换频道; 手动输入频率
  manual:
    en: radio presets; storing stations; preset stations; seek tuning; station list; manual tuning; favourite stations; AM/FM
    zh: 收音机; 预设电台; 收藏电台; 搜索电台; 存储电台; 自动搜台; 手动调谐; 电台列表
  unless: fuse; interference; 保险丝; 干扰
- id: parked_surveillance
  kind: procedure
  name:
    en: parked surveillance
    zh: 哨兵模式
  asks:
    en: turn on sentry mode; does the car record while parked; someone hit it in the car park, is there footage; guard mode; where are the sentry clips; stop the cameras watching at home; will it film someone keying it; how much battery does sentry use
    zh: 哨兵模式怎么开; 停车时会录像吗; 停着被刮了有视频没; 守卫模式; 哨兵录像在哪看; 在家怎么关驻车监控; 有人划车能拍到不; 哨兵一晚耗多少电
  manual:
    en: sentry mode; guard mode; parking surveillance; gear guard; parking monitoring; sentinel mode; anti-theft recorder
    zh: 哨兵模式; 守卫模式; 驻车监控; 停车监控; 守护模式; 驻车录像; 哨兵视频
- id: wifi_hotspot
  kind: procedure
  name:
    en: Wi-Fi and hotspot
    zh: 无线网络与热点
  asks:
    en: connect the car to my home wifi; turn on the hotspot; what is the car wifi password; can the kids get internet from the car; tether the car to my phone data; the car will not join my network; WLAN settings; rename the in car hotspot
    zh: 车机怎么连WiFi; 车载热点怎么开; 车上WiFi密码是多少; 平板能用车的网吗; 车怎么连手机热点; 连不上家里的无线网; WLAN设置在哪; 热点名字咋改
  manual:
    en: Wi-Fi hotspot; Wi-Fi settings; WLAN; wireless network; mobile hotspot; tethering; Wi-Fi connection
    zh: 车载热点; 无线网络; WLAN; Wi-Fi; 热点密码; 个人热点; WiFi连接
  unless: charging; Bluetooth; 充电; 蓝牙
- id: app_connect
  kind: procedure
  name:
    en: linking the app and account
    zh: 手机应用绑定车辆
  asks:
    en: how do I link the app to my car; which app do I download; add this vehicle to my account; sign in on the car screen; activate connected services; remove the previous owner from the app; the app cannot find my car; where is the QR code to register
    zh: App怎么绑定车辆; 要下载哪个软件; 车主认证怎么弄; 车机账号咋登录; 车联网怎么激活; 怎么解绑前车主; 手机应用里找不到我的车; 绑车二维码在哪
  manual:
    en: mobile app; connected services; link vehicle; user account; add vehicle; primary user; account login; app registration
    zh: 绑定车辆; 车辆绑定; 车主认证; 账号登录; 手机APP; 车联网激活; 扫码登录; 注册账号
  unless: CarPlay; digital key; 数字钥匙; 蓝牙钥匙
- id: parcel_shelf
  kind: procedure
  name:
    en: parcel shelf and luggage cover
    zh: 后备箱遮物帘
  asks:
    en: how do I take the parcel shelf out; remove the cargo cover; put the boot cover back on; where do I stow the roller blind from the boot; the shelf behind the back seats is in the way; tonneau cover; how do the shelf strings hook on; pull the cover over my luggage
    zh: 遮物帘怎么拆; 后备箱隔板咋取下来; 尾箱盖帘怎么装回去; 遮物帘拆了放哪; 后座后面那块板碍事; 行李厢卷帘; 搁板的挂绳怎么挂; 怎么拉帘子挡住行李
  manual:
    en: parcel shelf; luggage cover; cargo cover; tonneau cover; load cover; luggage compartment cover; parcel tray; cargo shade
    zh: 遮物帘; 遮物板; 行李厢盖板; 后备箱隔板; 行李遮帘; 衣帽架; 后搁板; 行李厢卷帘
  unless: sunroof; 天窗

- id: engine_start
  kind: procedure
  name: {en: starting and switching off, zh: 启动与熄火}
  asks:
    en: how do I start the car; how do I fire her up; how do I shut the engine off when I've parked; do I need a foot on the pedal to start it; which way do I turn the key to crank it; how do I get it into ready mode; there's no off button so how do I power it down; start the engine
    zh: 这车怎么打火; 咋着车; 停好了怎么熄火; 一键启动怎么用; 点火要不要踩刹车; 电车怎么上电; 车子哪能发动; 下车前怎么把车关掉
  manual:
    en: starting the engine; stopping the engine; switching off engine; starting the vehicle; starting procedure; powering off; starting hybrid system
    zh: 起动发动机; 启动发动机; 关闭发动机; 启动车辆; 车辆上电; 车辆下电; 起动步骤
  unless: jump; remote; emergency; 跨接; 远程; 紧急
- id: start_with_flat_key
  kind: procedure
  name: {en: starting with a flat key battery, zh: 钥匙没电时启动}
  asks:
    en: my fob is dead so how do I start the car; where do I hold the key when its battery is flat; I got in with the blade but the start button can't find the key; can I still drive with a dead remote; backup slot for the key; push button start with no battery in the clicker; is there a spot to put the fob so it starts; key's run out and I need to get the engine going
    zh: 钥匙没电了怎么打火; 遥控器没电还能着车吗; 钥匙贴在哪儿才能启动; 用机械钥匙进来了可是点不着火; 钥匙应急感应区在哪; 一键启动的车钥匙没电咋开走; 钥匙电池耗光了怎么发动; 备用启动位置
  manual:
    en: backup start; backup slot; back-up reader; emergency start; key battery discharged; hold key against; limp home start
    zh: 应急启动; 应急起动; 备用启动; 钥匙感应区; 钥匙标识处; 钥匙电量耗尽
  unless: jump; replacing; 跨接; 更换
- id: emergency_engine_stop
  kind: procedure
  safety: true
  name: {en: emergency stop while moving, zh: 行驶中紧急熄火停车}
  asks:
    en: how do I kill the engine while I'm moving; the throttle's stuck and I can't slow down; what happens if I hold the start button at speed; the car is running away with me; emergency engine shutoff; how can a passenger stop the car if I pass out; can I cut the power on the motorway in an emergency; gas pedal jammed how do I stop
    zh: 开着车怎么强制熄火; 油门卡住了怎么停下来; 车子失控一直加速咋办; 行驶中长按启动键会怎样; 紧急熄火; 司机晕倒了副驾怎么把车停住; 跑着的时候能强行断电吗; 高速上有紧急情况怎么切断动力
  manual:
    en: emergency engine stop; emergency shutdown; stopped in emergency; emergency switch off; emergency stop function; emergency power off
    zh: 紧急熄火; 紧急关闭; 强制熄火; 紧急下电; 紧急停车; 应急熄火
  unless: signal; autonomous; 信号; 自动紧急制动
- id: running_in
  kind: specification
  measure: distance
  name: {en: running-in distance, zh: 磨合里程}
  asks:
    en: does a new car need running in; how many miles is the break-in; how long do I have to baby it; just picked it up so when can I floor it; what revs should I stay under while it's new; can I take a brand new car on a long fast trip; bedding in a new engine; how gently should I drive for the first few weeks
    zh: 新车要磨合多少公里; 刚提的车能跑高速吗; 磨合期注意啥; 新车开多久才能大脚油门; 头一千公里转速别超多少; 现在的车还用磨合吗; 新车要不要悠着点开; 走合期多长
  manual:
    en: running-in; break-in period; breaking-in; run in period; new vehicle break-in
    zh: 磨合期; 新车磨合; 走合期; 磨合里程; 磨合规定
  unless: theft; alarm; 防盗
- id: warm_up
  kind: prohibition
  name: {en: warming up at idle, zh: 原地热车}
  asks:
    en: should I let it warm up before driving; can I drive straight off on a cold morning; how long do I leave it ticking over first; is it bad to idle until the needle moves; do I wait for the revs to drop before setting off; warm up the engine; my dad says to run it five minutes before going; is it okay to just start and go in winter
    zh: 早上要不要热车; 打着火能直接走吗; 冬天得原地热几分钟; 要等转速掉下来再开吗; 冷车直接开伤不伤发动机; 怠速暖车有必要吗; 是不是得等水温上来再起步; 大冷天用不用先着一会儿车
  manual:
    en: warm up engine; warming up; drive off immediately; warm-up period; idle to warm
    zh: 原地热车; 暖机; 怠速预热; 怠速暖车; 预热发动机
  unless: seat; glow; battery; 座椅; 电池
- id: idle_in_garage
  kind: prohibition
  safety: true
  name: {en: running the engine in a closed space, zh: 密闭空间内运转发动机}
  asks:
    en: can I leave it running in the garage; is it safe to idle with the garage door down; I can smell exhaust inside the car; could the fumes poison me; carbon monoxide; okay to run the engine indoors for a bit; can I sit in an underground car park with the motor on; I get a headache when it idles in the shed
    zh: 车库里能一直着着车吗; 关着库门怠速有危险吗; 车里闻到尾气味; 会不会一氧化碳中毒; 地库里不熄火待着行不行; 在屋里发动车子要紧吗; 尾气吸多了头晕咋办; 封闭的地方能开着发动机吗
  manual:
    en: carbon monoxide; exhaust fumes; enclosed area; exhaust gas precautions; confined space; closed garage; unventilated area
    zh: 一氧化碳; 密闭空间; 封闭车库; 通风不良; 废气中毒; 尾气中毒
  unless: opener; 遥控门
- id: gear_select
  kind: procedure
  name: {en: selecting gears, zh: 换挡操作}
  asks:
    en: how do I put it in drive; where is reverse on this stick; what are the flappy things behind the wheel for; how do I change gear myself in the auto; how do I get neutral; what do the letters on the shifter mean; paddle shifters; how do I get back to automatic after shifting by hand
    zh: 怎么挂挡; 倒挡咋挂; 怀挡怎么用; 方向盘后面的加减拨片干啥的; 自动挡怎么切手动; 空挡怎么挂进去; 挡把上的字母都是啥意思; 点样入波
  manual:
    en: selecting gears; shifting gears; paddle shifters; selector lever positions; shift pattern; engaging reverse; manual shift mode; gear selector
    zh: 换挡操作; 挡位切换; 换挡拨片; 挡位说明; 手动换挡; 切换挡位; 档位选择
  unless: oil; fluid; lock release; 油液; 解锁
- id: shift_lock
  kind: procedure
  name: {en: releasing a lever stuck in P, zh: 换挡锁止解除}
  asks:
    en: it won't come out of park; the gear stick is jammed in P; how do I get neutral with a dead battery; shift lock override; what's the little cap next to the shifter for; foot's on the brake but the lever won't budge; can I free the selector by hand; shifter is locked solid
    zh: P挡摘不下来; 挡把卡死了掰不动; 没电了怎么挂空挡挪车; 挡杆旁边的小盖子是干嘛的; 踩着刹车也退不出P挡; 换挡杆怎么手动解锁; 波棍卡在P挡; 强制解除P挡
  manual:
    en: shift lock release; shift lock override; selector lever release; manual park release; shift interlock; unlocking selector lever
    zh: 换挡锁止; 换挡杆解锁; P挡解锁; 解除P挡; 挡位应急解锁; 排挡锁
  unless: child; steering; 儿童; 转向
- id: coasting
  kind: prohibition
  safety: true
  name: {en: coasting in neutral, zh: 空挡或熄火滑行}
  asks:
    en: can I roll downhill in neutral; is freewheeling bad for the gearbox; okay to knock it into N coming up to the lights; can I switch off and glide down the mountain; coasting; is it safe to let it roll out of gear; may I go down a slope with the clutch held in; what's wrong with cruising along in neutral
    zh: 下坡能挂空挡溜吗; 空挡滑行伤不伤车; 熄了火往下溜行不行; 快到红灯先摘空挡可以吗; 跑着的时候能推N挡吗; 踩着离合溜坡有危险吗; 放空挡溜车安全不; N挡滑行
  manual:
    en: coast in neutral; coasting downhill; never coast; freewheeling; roll in neutral
    zh: 空挡滑行; 熄火滑行; N挡滑行; 空档滑行; 空挡下坡
  unless: regeneration; towing; 能量回收; 牵引
- id: parking_brake
  kind: procedure
  safety: true
  name: {en: parking brake, zh: 驻车制动}
  asks:
    en: where's the handbrake; how do I take the e-brake off; do I pull or push the little P switch; does the parking brake go on by itself; how do I set the emergency brake when I park; will the handbrake let go when I drive off; electric handbrake; there's no lever so how do I hold the car when parked
    zh: 手刹在哪; 电子手刹怎么松; 带P的小按钮是抠还是按; 熄火会自动拉手刹吗; 手刹咋拉; 踩油门手刹会自己放开吗; 脚刹式驻车怎么解除; 手掣点样放
  manual:
    en: applying parking brake; releasing parking brake; electric parking brake; electronic parking brake; handbrake; EPB; set parking brake
    zh: 电子驻车; 施加驻车制动; 释放驻车制动; 解除驻车制动; 电子手刹; 驻车制动手柄
  unless: lamp; indicator; fluid; 指示灯; 警告灯; 制动液
- id: auto_hold
  kind: procedure
  name: {en: auto hold and hill start assist, zh: 自动驻车与上坡辅助}
  asks:
    en: can I take my foot off the brake at the lights; what does the hold button do; will it roll back when I pull away uphill; how do I turn off auto hold; hill start assist; how long does it keep the brakes on for a hill start; my leg aches from holding the brake in traffic; the car stays put until I press the gas and I don't want that
    zh: 等红灯不想一直踩刹车; 自动驻车怎么开; 坡起会不会溜车; 圈里有个A的按键是干啥的; 上坡辅助能停几秒; AUTOHOLD怎么关; 松了刹车车也不走非得给油; 半坡起步有没有防后溜
  manual:
    en: auto hold; brake hold; hill start assist; hill holder; vehicle hold; drive-off assistant; hill hold control
    zh: 自动驻车; 上坡辅助; 坡道起步辅助; 坡起辅助; 自动保持; 坡道保持
  unless: descent; 陡坡缓降; 自动泊车
- id: park_on_hill
  kind: procedure
  safety: true
  name: {en: parking on a slope, zh: 坡道停车}
  asks:
    en: how should I park on a steep street; which way do I turn the wheels on a hill; do I leave it in gear on a slope; my driveway is steep and I'm scared it'll roll away; parking facing downhill; is P enough on an incline; should I curb my wheels; handbrake or park first when I leave it on a gradient
    zh: 坡上怎么停车; 停斜坡方向盘往哪边打; 车头朝下停要挂什么挡; 停在坡上过夜怕溜车; 坡道停车先拉手刹还是先挂P; 陡坡停车要不要垫石头; 家门口是个大坡咋停稳当; 上坡路边停车注意什么
  manual:
    en: parking on hills; parking on slopes; facing downhill; facing uphill; parking on incline; wheels towards kerb; parking on gradient
    zh: 坡道停车; 坡道驻车; 斜坡停车; 坡路停车; 转向路缘; 停在坡道
  unless: start assist; descent; 起步; 缓降
- id: stop_start
  kind: procedure
  name: {en: automatic stop-start, zh: 发动机自动启停}
  asks:
    en: the engine cuts out at every red light; how do I disable start stop; why has it quit shutting off in traffic; what's the button with an A and a circular arrow; can I keep the auto stop off for good; it restarts by itself while I'm waiting; idle stop not working; what has to be true for the engine to pause at a junction
    zh: 一等红灯就自己熄火; 自动启停怎么关; 启停最近咋不工作了; A外面带个箭头圈的键是啥; 启停能永久关闭吗; 停着停着发动机又自己着了; 怠速启停有什么条件; 堵车老灭火又打火烦死了
  manual:
    en: stop-start system; auto start-stop; idle stop; automatic engine stop; idling stop; engine auto stop; ISG
    zh: 自动启停; 怠速启停; 起停系统; 启停功能; 自动停机; 怠速起停
  unless: remote; emergency; 远程; 紧急
- id: drive_modes
  kind: procedure
  name: {en: driving modes, zh: 驾驶模式}
  asks:
    en: how do I put it in sport; what does eco actually change; is there a setting to make it more punchy; which modes has this car got; does it remember my mode next time; how do I get back to normal mode; drive mode selector; difference between comfort and dynamic
    zh: 运动模式怎么开; 经济模式和标准有啥区别; 想让车窜一点调哪里; 有几种驾驶模式; 每次上车模式都变回去了; 雪地模式在哪切; ECO键有什么用; 怎么换成舒适模式
  manual:
    en: drive mode; driving mode; sport mode; eco mode; driving profile; terrain mode; comfort mode
    zh: 驾驶模式; 运动模式; 经济模式; 舒适模式; 动力模式; 地形模式
  unless: transport; valet; wash; 拖车; 洗车; 情景
- id: regenerative_braking
  kind: procedure
  name: {en: regenerative braking, zh: 能量回收}
  asks:
    en: how do I turn the regen down; it slows really hard when I lift off; can I drive with just one pedal; why doesn't it slow by itself when the battery's full; does braking put charge back in; recuperation level; my passengers get carsick whenever I ease off; how do I make it roll freely like a petrol car
    zh: 动能回收怎么调; 一松电门就拽得慌; 单踏板怎么开; 满电时松油门咋不减速; 刹车能给电池充电吗; 回收能不能关掉; 拖拽感太强坐着晕车; 能量回收有几挡
  manual:
    en: regenerative braking; one pedal driving; recuperation; energy recovery; regeneration level; brake energy regeneration
    zh: 能量回收; 动能回收; 单踏板; 再生制动; 能量回馈; 回收强度
  unless: particulate; DPF; 颗粒; 报废
- id: brake_noise
  kind: symptom
  safety: true
  name: {en: brake noise, zh: 制动异响}
  asks:
    en: my brakes are squealing; there's a screech every time I slow down; metal on metal sound when I stop; brakes groan first thing in the morning; is squeaking from the brakes normal; grinding when I press the pedal; the wheels scrape for the first few stops after rain; high pitched whistle under light braking
    zh: 刹车吱吱响; 一踩刹车就尖叫; 刹车有铁磨铁的声音; 早上头几脚刹车有动静; 刹车异响正常吗; 下过雨刹车沙沙的; 快停住的时候嘎吱一声; 点刹车跟杀猪一样
  manual:
    en: brake squeal; brake noise; pad wear indicator; squeaking brakes; high-pitched sound; grinding noise
    zh: 制动噪音; 制动异响; 制动尖叫; 金属摩擦声; 磨损报警片; 制动噪声
  unless: tyre; tire; wiper; 轮胎; 雨刮
- id: pedal_pulsing
  kind: symptom
  safety: true
  name: {en: pedal pulsing in hard braking, zh: 急刹时踏板抖动}
  asks:
    en: the pedal shuddered when I slammed on the brakes; brake kicks back at my foot on ice; is it normal for the pedal to buzz in an emergency stop; should I let go when the brake starts hammering; rattling through my foot under hard braking; pedal pulsation; do I pump the brakes if they judder on snow; it went brrr under my shoe when I stopped suddenly
    zh: 急刹车时踏板弹脚; 雪地一踩刹车就哒哒哒; 刹车顶脚正常吗; 猛踩刹车脚底下直哆嗦; 踏板抖的时候要不要松开; 紧急制动咯噔咯噔震脚; 滑路上刹车打脚是坏了吗; 一脚跺死踏板往回顶
  manual:
    en: pedal pulsation; pedal may pulsate; pedal vibration; ABS operation; anti-lock braking; do not pump
    zh: 踏板振动; 踏板脉动; 踏板抖动; 防抱死制动; 踏板震动; ABS工作时
  unless: lamp; warning light; 警告灯; 故障灯
- id: stability_off
  kind: procedure
  safety: true
  name: {en: switching off stability control, zh: 关闭车身稳定系统}
  asks:
    en: how do I turn off traction control; can I disable the ESP; what does the button with the skidding car do; I want to let the wheels spin; when should the anti-skid be switched off; how do I put stability control back on; ESC off; does the traction system come back on by itself
    zh: ESP怎么关; 防滑怎么关掉; 小车带两道弯的按键是干嘛的; 想让轮子空转要关啥; 什么时候该关车身稳定; 牵引力控制能关吗; 不小心按了ESC OFF怎么恢复; 稳定系统关了会自己打开吗
  manual:
    en: ESC off; deactivating ESP; VSC off; traction control off; disabling stability control; DSC off; TCS off
    zh: 关闭ESP; 关闭ESC; 关闭车身稳定; 关闭牵引力; 稳定系统开关; 关闭电子稳定
  unless: malfunction; fault; 故障
- id: cruise_control
  kind: procedure
  name: {en: cruise control, zh: 巡航控制}
  asks:
    en: how do I set the cruise; can it hold a speed without my foot; how do I make it follow further back; how do I cancel cruise control; get back to the speed I had before braking; adaptive cruise; how do I bump the set speed up a bit; make the car keep pace with the one ahead
    zh: 定速巡航怎么用; 高速上不想一直踩油门; 跟车距离怎么调; 巡航咋取消; 踩了刹车怎么恢复刚才的速度; ACC怎么开; 巡航时怎么加减速; 怎么让车自己跟着前车走
  manual:
    en: cruise control; set speed; following distance; resume speed; adaptive cruise; time gap; radar cruise
    zh: 定速巡航; 自适应巡航; 跟车距离; 设定车速; 跟车时距; 退出巡航; 恢复巡航
  unless: limiter; 限速器; 续航
- id: cruise_speed_range
  kind: specification
  measure: speed
  name: {en: cruise control speed range, zh: 巡航可用车速范围}
  asks:
    en: how fast must I be going for cruise to work; what's the lowest speed I can set the cruise at; highest cruise control setting; does adaptive cruise work down to a standstill; can I use cruise at twenty in town; between what speeds does ACC operate; am I going too slowly for cruise to engage; cruise minimum speed
    zh: 多少码才能开定速; 巡航最低能设多少; 巡航最高能定到多快; 自适应巡航是全速域的吗; 市区三十迈能用巡航吗; ACC工作速度范围; 是不是太慢了巡航才开不了; 定速巡航起步速度
  manual:
    en: cruise speed range; minimum set speed; maximum set speed; cruise operating speed; settable speed; full speed range
    zh: 巡航车速范围; 最低设定车速; 最高设定车速; 巡航速度范围; 可设定车速; 全速域
  unless: lane; limiter; blind; 车道; 限速器; 盲区
- id: lane_assist
  kind: procedure
  name: {en: lane keeping assist, zh: 车道保持辅助}
  asks:
    en: the wheel keeps tugging at me near the lines; how do I switch off lane assist; it beeps whenever I drift over the paint; can the car keep itself in the middle of the lane; why isn't it picking up the road markings; lane departure warning; steering buzzes if I change lanes without signalling; make the lane thing less sensitive
    zh: 方向盘老跟我抢; 车道保持怎么关; 一压线就滴滴叫; 怎么让车自己走在道中间; 车道线识别不出来; 偏离预警灵敏度咋调; 不打灯变道方向盘就震; 车道居中怎么开启
  manual:
    en: lane keeping; lane departure warning; lane assist; lane centring; lane centering; lane tracing; autosteer
    zh: 车道保持; 车道偏离; 车道居中; 车道辅助; 偏离预警; 车道纠偏
  unless: blind spot; turn signal; 盲区; 转向灯
- id: emergency_braking_assist
  kind: procedure
  safety: true
  name: {en: collision warning and automatic braking, zh: 碰撞预警与自动紧急制动}
  asks:
    en: will it brake by itself if I'm about to hit something; the car slammed on the anchors for no reason; it screams at me when I close on the car ahead; how do I turn off automatic braking; does it stop for pedestrians; AEB; can I make the crash warning come later; red car flashed up with loud beeps as the van in front slowed
    zh: 快撞上了车会自己刹吗; 前面没东西它突然急刹; 离前车近了就狂叫; 主动刹车怎么关; 能识别行人和电瓶车吗; AEB在哪设置; 碰撞预警太灵敏了; 防追尾功能怎么用
  manual:
    en: automatic emergency braking; forward collision warning; pre-collision system; autonomous emergency braking; collision mitigation; AEB; front assist
    zh: 自动紧急制动; 前碰撞预警; 前向碰撞; 主动刹车; 预碰撞; 碰撞缓解
  unless: airbag; post-collision; 气囊; 碰撞后
- id: blind_spot
  kind: procedure
  name: {en: blind spot and rear traffic warning, zh: 盲区监测与后方来车预警}
  asks:
    en: what's the orange light in my door mirror; does it warn me about cars alongside; how do I turn off blind spot monitoring; it beeps when I signal with someone next to me; will it spot traffic as I back out of a space; rear cross traffic alert; why didn't the mirror light up for that motorbike; is there something that checks over my shoulder for me
    zh: 后视镜上有个小黄灯老亮; 并线辅助怎么开; 旁边有车会提醒吗; 盲区监测能关吗; 倒车出库两边来车会报警吗; 一打灯镜子就闪还响; 侧后方来车提示不灵了; 变道预警咋用
  manual:
    en: blind spot monitor; blind spot warning; rear cross traffic; lane change warning; side assist; BSM; rear traffic alert
    zh: 盲区监测; 盲点监测; 并线辅助; 后方横向来车; 变道预警; 后方交通穿行; 侧后辅助
  unless: folding; departure; 折叠; 偏离
- id: parking_assist
  kind: procedure
  name: {en: parking sensors and cameras, zh: 泊车辅助}
  asks:
    en: can this car park itself; how do I mute the reversing beepers; how do I bring up the bird's eye view; what do the coloured lines on the backup camera mean; how close am I when the tone goes solid; parking sensors; get the camera on without being in reverse; I'm hopeless at parallel parking so can it help
    zh: 自动泊车怎么用; 倒车雷达咋关; 360影像怎么调出来; 倒车画面上的红黄线啥意思; 雷达长鸣时离墙还有多远; 侧方停不进去车能帮忙吗; 前雷达怎么打开; 倒车影像
  manual:
    en: parking sensors; park assist; rear view camera; park distance control; surround view; reversing camera; automatic parking; backup camera
    zh: 倒车雷达; 泊车辅助; 自动泊车; 全景影像; 倒车影像; 驻车雷达; 遥控泊车
  unless: parking brake; dashcam; 驻车制动; 记录仪
- id: hands_off
  kind: prohibition
  safety: true
  name: {en: letting go of the wheel while assisted, zh: 辅助驾驶时脱手或分心}
  asks:
    en: can I take my hands off the wheel; is it okay to text while it steers; it keeps nagging me to hold the steering; can I nap with the assist on; what happens if I ignore the hands on warning; does it drive itself so I needn't watch; may I hang a weight on the wheel to stop the alerts; hands free driving
    zh: 能撒手让它自己开吗; 开着辅助驾驶能玩手机吗; 老提示我握方向盘; 智驾的时候能睡一会儿不; 一直不扶方向盘会怎样; 不看路行不行; 能挂个配重环吗; 脱手多久会报警
  manual:
    en: hands on wheel; hands-off warning; hold steering wheel; remain attentive; hands-off detection; take over immediately
    zh: 脱手提醒; 手握方向盘; 脱手检测; 双手离开; 随时接管; 脱手报警; 握住转向盘
  unless: heated; adjusting; 加热; 调节
- id: wading_depth
  kind: specification
  measure: length
  safety: true
  name: {en: wading depth, zh: 最大涉水深度}
  asks:
    en: how deep a puddle can I go through; the road's flooded so will I make it; wading depth; can I cross a ford up to the axles; how many inches of water is too many; is knee high water okay to drive in; what's the limit for a stream crossing; how high can the water come on the wheels
    zh: 能过多深的水; 前面积水了敢不敢冲; 涉水深度; 水到半个轮子能走吗; 淹到哪儿就不能开了; 桥洞水到膝盖过得去不; 最多能蹚多少公分; 水浸街几深可以过
  manual:
    en: wading depth; fording depth; water depth; driving through water; flooded roads; maximum water level
    zh: 涉水深度; 积水深度; 涉水行驶; 水深不得; 涉水高度
  unless: tread; washer; 花纹; 洗涤
- id: after_wading
  kind: procedure
  safety: true
  name: {en: after driving through water, zh: 涉水后的处理}
  asks:
    en: I just went through a flood so what should I check; how do I dry the brakes; brakes feel weak after a big puddle; does it need a garage after a ford; anything to do once I'm out of the water; post wading checks; drove through deep water yesterday and I'm worried; should the oil be looked at after a river crossing
    zh: 刚蹚完水要检查啥; 过水以后刹车不灵了; 刹车湿了怎么弄干; 涉水后要去店里看吗; 从积水里开出来接下来干嘛; 昨天过了个深水坑要紧不; 过完水要不要查底盘; 涉水之后的保养
  manual:
    en: dry the brakes; after wading; after driving through; wet brakes; after fording
    zh: 涉水后; 涉水行驶后; 驶出积水; 恢复制动效能; 干燥制动器; 通过积水后
  unless: car wash; sinking; 洗车; 落水
- id: winter_driving
  kind: procedure
  safety: true
  name: {en: winter driving, zh: 冬季驾驶}
  asks:
    en: any tips for driving in snow; how do I handle black ice; should I leave the handbrake off when it's freezing; getting the car ready for winter; how do I pull away on an icy road; it'll be minus twenty tonight and I'm parked outside; cold weather driving; how should I slow down on packed snow
    zh: 下雪天怎么开; 路面结冰要注意啥; 大冷天停车能拉手刹吗; 入冬前车要做什么准备; 冰上起步有啥技巧; 零下二十度停外面一宿咋整; 冬季用车; 雪路上怎么刹车才稳
  manual:
    en: winter driving; cold weather operation; snow and ice; icy roads; winter operation; slippery roads
    zh: 冬季驾驶; 冬季行车; 冰雪路面; 寒冷天气; 冬季用车; 雪地行驶
  unless: chains; defrost; 防滑链; 除霜
- id: stuck
  kind: procedure
  safety: true
  name: {en: freeing a stuck car, zh: 陷车脱困}
  asks:
    en: I'm bogged down in mud; wheels just spin in the snow and I'm going nowhere; how do I rock it out; got beached in soft sand; stuck in a field; what do I put under the tyres to get out; how do I get out of a snowbank; the car has dug itself into a rut
    zh: 车陷泥里了; 雪窝里光打滑出不来; 沙地里趴窝了咋办; 怎么前后晃着脱困; 车误住了; 轮子底下垫啥能开出来; 陷车怎么自救; 掉软地里越刨越深
  manual:
    en: vehicle becomes stuck; rocking the vehicle; freeing stuck vehicle; stuck in mud; stuck in snow; rocking free
    zh: 陷车; 脱困; 车辆陷入; 车轮陷入; 摇车; 车辆被困
  unless: lever; flap; cable; 换挡杆; 充电枪
- id: save_energy
  kind: procedure
  name: {en: economical driving, zh: 节能驾驶}
  asks:
    en: how do I get better mileage; she's drinking fuel so what can I do; tips to stretch the range; what speed is cheapest to drive at; how can I spend less on gas; eco driving; how do I make the battery go further on a trip; which habits waste petrol
    zh: 怎么开省油; 油耗太高有啥办法; 怎么能多跑点续航; 开多快最省; 省电技巧; 这车太喝油了咋降下来; 哪些习惯费油; 点样揸车悭油
  manual:
    en: economical driving; saving fuel; maximising range; maximizing range; improve fuel economy; efficient driving; eco-driving tips
    zh: 经济驾驶; 节省燃油; 降低油耗; 提高续航; 节能驾驶; 节油; 降低能耗
  unless: battery saver; display; 显示; 参数
- id: towing_capacity
  kind: specification
  measure: mass
  safety: true
  name: {en: maximum trailer weight, zh: 最大牵引质量}
  asks:
    en: how much can it tow; will it pull a 1500 kilo caravan; heaviest trailer without its own brakes; tow rating; is my boat too heavy to haul; what's the braked limit; how many pounds can I hitch up; could it manage a loaded horsebox
    zh: 能拖多重; 一吨半的房车拉得动吗; 不带刹车的挂车最多多重; 牵引质量; 拖个摩托艇超不超重; 后面最多能挂几吨; 准拖总质量是多少; 拖挂能力多大
  manual:
    en: towing capacity; maximum trailer weight; braked trailer; unbraked trailer; trailer load; towable mass; gross trailer weight
    zh: 牵引质量; 挂车总质量; 拖挂质量; 准牵引总质量; 最大拖拽重量; 带制动挂车
  unless: tongue; nose; roof; 垂直; 车顶
- id: trailer_nose_weight
  kind: specification
  measure: mass
  safety: true
  name: {en: maximum tow ball load, zh: 拖车球头最大垂直载荷}
  asks:
    en: how much weight can sit on the tow ball; max tongue weight; what noseweight for my caravan; how hard may the trailer press down on the hitch; will the towbar carry a rack with two e-bikes; ball download limit; vertical load on the coupling; how heavy can the front of the trailer be
    zh: 拖车球能压多重; 球头垂直载荷; 房车车头压在钩上不能超多少; 拖钩往下能承多少公斤; 舌重是多少; 拖车钩上装自行车架能扛多重; 挂车鼻重上限; 连接点下压力多大合适
  manual:
    en: nose weight; tongue weight; tow ball load; drawbar load; tongue load; vertical load; noseweight
    zh: 垂直载荷; 球头载荷; 球头负荷; 垂直负荷; 舌重; 牵引杆负荷
  unless: roof; axle; 车顶; 轴荷
- id: trailer_speed
  kind: specification
  measure: speed
  safety: true
  name: {en: maximum speed with a trailer, zh: 拖挂时最高车速}
  asks:
    en: how fast can I go with a trailer; top speed pulling the caravan; can I do seventy with the camper hitched; trailer speed limit; what pace is safe when hauling a boat; do I have to go slower with something on the hitch; max mph with a horsebox behind; what should I keep under while towing a load
    zh: 拖着房车能开多快; 带挂车限速多少; 后面挂着东西能跑一百吗; 拖挂最高时速; 拉着小拖斗上高速开多少; 拖船的时候别超多少码; 挂了拖车速度有限制吗; 拖挂行驶多少迈安全
  manual:
    en: trailer towing speed; speed with trailer; trailer speed limit; when towing trailer; driving with trailer
    zh: 拖挂车速; 牵引挂车时; 带挂车行驶; 拖挂行驶; 挂车限速
  unless: being towed; recovery; spare; 被牵引; 救援; 备胎
- id: trailer_allowed
  kind: prohibition
  safety: true
  name: {en: whether the car may tow, zh: 能否拖挂}
  asks:
    en: can this car tow at all; am I allowed to fit a towbar; is it okay to pull a small trailer; is it approved for a caravan; can I put a hitch on it; does the maker permit towing; any reason I shouldn't hook up a utility trailer; is it built to haul anything behind
    zh: 这车能拖挂吗; 可以装拖车钩拉房车不; 有没有拖挂资质; 后面挂个小斗行不行; 厂家允许拖东西吗; 能不能带挂车; 想拉个露营拖车可以吗; 这车适合拖挂不
  manual:
    en: trailer towing; not for towing; towing a trailer; approved for towing; towing not recommended
    zh: 拖挂车辆; 牵引挂车; 禁止拖挂; 拖曳挂车; 拖挂资质; 不具备牵引
  unless: being towed; towing eye; flatbed; 被牵引; 救援; 平板
- id: roof_load
  kind: specification
  measure: mass
  safety: true
  name: {en: maximum roof load, zh: 车顶最大载荷}
  asks:
    en: how much can I put on the roof; will the rails take a rooftop tent; roof rack weight limit; is a full top box too heavy; can two kayaks go up top; how many kilos on the bars; what can the luggage carrier on top hold; max pounds on the crossbars
    zh: 车顶能放多重; 行李架承重多少; 装车顶帐篷撑得住吗; 顶箱最多装几公斤; 车顶载荷; 顶上绑两辆自行车超重不; 横杆能扛多少斤; 车顶上驮东西限重多少
  manual:
    en: roof load; roof rack capacity; roof rails load; roof carrier; roof luggage carrier; load on roof
    zh: 车顶载荷; 行李架承重; 车顶负载; 车顶行李架; 车顶承载; 车顶载重
  unless: sunroof; trailer; 天窗; 挂车
- id: payload
  kind: specification
  measure: mass
  safety: true
  name: {en: payload, zh: 最大装载质量}
  asks:
    en: how much weight can the car carry; will five adults and luggage overload it; payload; can I load half a ton of cement; what's the limit for people and bags together; how many pounds of stuff can go in; how much can I pile in before it's too heavy; carrying capacity in kilos
    zh: 这车能拉多重; 坐满人再装行李会超载吗; 最大载重; 装半吨货行不行; 连人带东西最多多少公斤; 能驮多少斤; 载质量是多少; 拉十袋水泥压得坏不
  manual:
    en: payload; vehicle capacity weight; load limit; maximum load; carrying capacity; occupants and cargo
    zh: 装载质量; 额定载质量; 最大载重; 有效载荷; 载重量; 装载限值
  unless: roof; trailer; tyre; 车顶; 挂车; 轮胎
- id: fuel_type
  kind: specification
  measure: fuel
  name: {en: fuel grade, zh: 燃油标号}
  asks:
    en: what fuel does it take; regular or premium; is this a petrol or a diesel; minimum octane; which pump do I use; will the cheap gas do; does it need super unleaded; is 95 good enough
    zh: 加几号油; 92还是95; 这车烧汽油还是柴油; 燃油标号; 加便宜的油行不行; 非得加98吗; 这车喝什么油; 柴油该加几号的
  manual:
    en: octane rating; unleaded petrol; unleaded gasoline; recommended fuel; fuel grade; RON; fuel requirements; cetane number
    zh: 无铅汽油; 燃油标号; 辛烷值; 汽油牌号; 燃油规格; 推荐燃油; 燃油种类
  unless: engine oil; capacity; consumption; 机油; 容积; 油耗
- id: ethanol
  kind: prohibition
  name: {en: ethanol blends and fuel additives, zh: 乙醇燃料与燃油添加剂}
  asks:
    en: can I use E10; is E85 okay in this; will biodiesel harm it; should I pour in injector cleaner; how much alcohol in the gas is allowed; is it E20 compatible; are octane boosters safe; fuel additives
    zh: 能加乙醇汽油吗; 燃油宝要不要加; 甲醇汽油能用不; 生物柴油可以烧吗; 加油站推销的除碳剂能倒吗; E10伤不伤车; 乙醇含量最多多少; 油箱里能放添加剂吗
  manual:
    en: ethanol; E10; E85; biodiesel; fuel additives; methanol; oxygenated fuel; gasohol
    zh: 乙醇汽油; 燃油添加剂; 甲醇; 生物柴油; 乙醇含量; 燃油清净剂
  unless: washer; coolant; cleaning; 洗涤液; 冷却液; 内饰
- id: refuel
  kind: procedure
  name: {en: refuelling, zh: 加油}
  asks:
    en: how do I open the gas door; which side is the filler on; where's the lever for the petrol flap; how do I fill her up; should I keep going after the nozzle clicks; how does the fuel cap come off; I'm at the pump and can't find the release; refuelling
    zh: 油箱盖怎么开; 加油口在左边还是右边; 开油箱的扳手在哪; 自助加油咋操作; 跳枪了还能再加吗; 里面的盖子往哪边拧; 到加油站了找不着开关; 入油个盖点开
  manual:
    en: refuelling; refueling; fuel filler flap; fuel filler door; fuel cap; filling the tank; fuel lid opener
    zh: 加油口盖; 加注燃油; 油箱盖; 加油口门; 加油小门; 加油步骤
  unless: emergency; engine oil; charging; 应急; 机油; 充电
- id: fuel_flap_stuck
  kind: procedure
  name: {en: opening the fuel flap by hand, zh: 加油口盖应急开启}
  asks:
    en: the fuel flap won't open; gas door is jammed shut; is there a manual pull for the filler door; petrol lid's frozen and I need to fill up; I press the release and the flap doesn't pop; emergency fuel door release; how do I get at the filler with the locks dead; is there a cord in the boot for the fuel cover
    zh: 油箱盖打不开了; 加油口卡死了咋办; 油箱门有没有应急拉线; 加油小门冻住了; 按了开关油箱盖不弹; 怎么手动开加油口; 中控锁坏了加不了油; 后备箱里能拉开油箱盖吗
  manual:
    en: fuel door release; flap emergency release; unlocking flap manually; filler door cannot; manual fuel release
    zh: 加油口应急; 油箱盖应急; 手动开启加油; 加油口盖无法; 油箱盖拉索
  unless: charge; tailgate; bonnet; 充电; 尾门; 机舱盖
- id: wrong_fuel
  kind: symptom
  safety: true
  name: {en: wrong fuel in the tank, zh: 加错燃油}
  asks:
    en: I put petrol in my diesel; filled up with diesel by mistake; used the wrong nozzle so can I start it; misfuelled; do I have to drain the tank after the wrong fuel; the attendant pumped the wrong stuff; only a few litres of the wrong kind went in; I accidentally put regular in instead of premium
    zh: 加错油了怎么办; 汽油车加成柴油了; 柴油车灌了汽油还能打火吗; 拿错油枪了; 加错油要不要洗油箱; 加油员给加岔了; 该加95的加成92了; 误加了几升别的油要紧吗
  manual:
    en: wrong fuel; misfuelling; incorrect fuel; misfueling; improper fuel; accidentally refuelled
    zh: 加错燃油; 误加; 错误的燃油; 误用燃油; 加注错误
  unless: coolant; washer; 冷却液; 洗涤液
- id: adblue
  kind: procedure
  name: {en: refilling exhaust fluid, zh: 加注车用尿素}
  asks:
    en: where does the AdBlue go; how do I top up DEF; what's the blue cap beside the diesel filler; it says no restart in 500 miles unless I add fluid; how much urea do I need to pour in; can I fill the exhaust stuff myself; diesel exhaust fluid; can I use the lorry pump for AdBlue
    zh: 尿素从哪加; 车用尿素怎么加注; 柴油口旁边蓝盖子是啥; 提示再不加尿素就不能启动; 一次得加多少尿素; 尾气处理液自己能加吗; 添蓝快没了; 尿素用完了咋整
  manual:
    en: AdBlue; diesel exhaust fluid; DEF tank; urea solution; reducing agent; SCR fluid
    zh: 车用尿素; 尿素溶液; 尿素加注; 尾气处理液; 还原剂; 尿素箱
  unless: washer; particulate; 洗涤液; 颗粒
- id: charge_how
  kind: procedure
  name: {en: how to charge, zh: 充电操作}
  asks:
    en: how do I plug it in; first time at a public charger so what do I do; how do I open the charge port; how do I stop charging and unplug; which goes first the car end or the wall end; how do I juice it up at home; where does the cable go; steps for rapid charging
    zh: 这车怎么充电; 第一次用充电桩咋操作; 充电口盖怎么打开; 充好了怎么结束拔枪; 先插枪还是先扫码; 家充怎么用; 快充枪插哪个口; 点样叉电
  manual:
    en: start charging; stop charging; charging procedure; connecting charging cable; opening charge port; how to charge; ending charging
    zh: 开始充电; 停止充电; 充电步骤; 连接充电枪; 充电操作; 打开充电口; 结束充电
  unless: wireless; USB; 12 V; 无线; 手机; 蓄电池
- id: charge_time
  kind: specification
  measure: duration
  name: {en: charging time, zh: 充电时间}
  asks:
    en: how long does it take to charge; will it be full by morning; how many minutes from ten to eighty; how long on a normal wall socket; charging time; how long will I be hanging about at the rapid charger; hours to fill up on a wallbox; is a coffee stop enough to top it up
    zh: 充满要多久; 一晚上能充满吗; 快充到八十要几分钟; 用家里插座得充几个钟头; 充电时长; 服务区充一次得等多长时间; 慢充几小时; 吃顿饭的工夫能充好不
  manual:
    en: charging time; charge duration; time to charge; 10 to 80; full charge time
    zh: 充电时间; 充电时长; 快充时间; 慢充时间; 充满所需
  unless: scheduled; timer; phone; 预约; 定时; 手机
- id: charge_power
  kind: specification
  measure: power
  name: {en: maximum charging power, zh: 最大充电功率}
  asks:
    en: how many kilowatts can it take; peak DC rate; is a 350 kW charger any use to me; how big is the onboard charger; can it do 22 kW on AC; max charging speed in kW; what size wallbox does it make full use of; what's the most it'll pull from a rapid
    zh: 最大能充多少千瓦; 快充峰值功率; 超充桩能跑满吗; 车载充电机多大的; 慢充支持11千瓦不; 家桩装7千瓦还是21千瓦; 充电功率上限; 直流最高能吃多少功率
  manual:
    en: maximum charging power; onboard charger; peak charging rate; DC charging power; AC charging power; charging capacity
    zh: 最大充电功率; 峰值充电功率; 车载充电机; 快充功率; 交流充电功率; 直流充电功率
  unless: wireless; USB; discharge; 无线; 放电; 手机
- id: charge_limit
  kind: specification
  measure: percent
  name: {en: daily charge limit, zh: 日常充电上限}
  asks:
    en: should I charge to 100 every night; what percent is best for daily use; is eighty the right place to stop; does filling it right up hurt the battery; recommended charge level; how full for the commute; where should I leave the charging slider; how high should I go before a road trip
    zh: 平时充到多少合适; 每次都充满伤电池吗; 充到八十还是九十; 充电上限设多少; 上下班代步要不要充满; 跑长途前能充到百分百吗; 充几成对电池最好; 日常目标电量
  manual:
    en: charge limit; target charge level; daily charging; recommended charge level; maximum charge level; charging target
    zh: 充电上限; 充电限值; 目标电量; 日常充电; 充电截止电量; 充电目标
  unless: storage; discharge; current; 长期停放; 放电; 电流
- id: charge_schedule
  kind: procedure
  name: {en: scheduled charging, zh: 预约充电}
  asks:
    en: can it wait for the cheap night rate; how do I set a charging timer; I want it to start charging at midnight; have it finish charging by seven; how do I cancel the charge schedule; off-peak charging; skip the timer and charge right now; can I plug in now but charge later
    zh: 怎么用半夜的谷电充; 预约充电在哪设; 想让它十一点再开始充; 能不能早上出门前刚好充完; 定时充电咋取消; 错峰充电; 设了预约又想马上充; 先插上枪晚点再充行吗
  manual:
    en: scheduled charging; charging timer; off-peak charging; delayed charging; charging schedule; timed charging
    zh: 预约充电; 定时充电; 谷电充电; 充电计划; 延时充电; 错峰充电
  unless: update; maintenance; 升级; 保养
- id: charge_cable_stuck
  kind: procedure
  safety: true
  name: {en: releasing a stuck charging plug, zh: 充电枪应急解锁}
  asks:
    en: the plug won't come out of the car; I'm stuck tethered to the charger; where's the manual release for the charging cable; connector is frozen in; the charge flap won't open; finished charging but it's still locked on; is there a pull cord to free the plug; can't unplug
    zh: 充电枪拔不出来; 枪锁死在车上了; 充电口应急拉绳在哪; 充电枪冻住了; 充电口盖打不开; 充完了枪还不解锁; 怎么手动拔枪; 被充电桩拴住走不了了
  manual:
    en: release charging cable; manual cable release; connector emergency release; unlock charging connector; charge port release; cannot be unplugged
    zh: 充电枪应急; 手动解锁充电; 充电枪无法拔; 充电口应急; 电子锁解锁; 充电枪解锁
  unless: fuel; bonnet; tailgate; 加油; 机舱盖; 尾门
- id: charge_fails
  kind: symptom
  name: {en: charging fails or is slow, zh: 无法充电或充电慢}
  asks:
    en: it's plugged in but nothing's going in; why is it charging so slowly; the charge keeps cutting out; red light at the charge port; I'm only getting 30 kW on a fast charger; woke up and it hadn't charged; charging error; the rate falls off a cliff when it's cold
    zh: 插上枪充不进电; 充电怎么这么慢; 充着充着老跳枪; 充电口亮红灯; 快充功率上不去; 一宿起来电量没涨; 提示充电失败; 天一冷充电跟蜗牛似的
  manual:
    en: unable to charge; charging fault; charging interrupted; charging troubleshooting; reduced charging power; slow charging; charging not starting
    zh: 无法充电; 充电故障; 充电中断; 充电失败; 充电速度慢; 充电异常; 充电功率降低
  unless: wireless; alternator; phone; 无线; 发电机; 手机
- id: charge_in_rain
  kind: prohibition
  safety: true
  name: {en: charging in rain or thunder, zh: 雨天或雷雨天充电}
  asks:
    en: can I charge in the rain; is it safe plugged in during a thunderstorm; will I get a shock plugging in when it's wet out; it's chucking it down and the charger has no roof; okay to leave it charging while it snows; lightning and charging; should I unplug before the storm; does it matter if rain gets on the connector
    zh: 下雨能充电吗; 打雷的时候充电安全不; 雨里插枪会不会触电; 露天桩下暴雨还能用吗; 下雪天在外面充行不行; 雷雨天要不要拔枪; 枪头淋湿了能插吗; 落雨充电有没有危险
  manual:
    en: charging in rain; thunderstorm; lightning; wet connector; wet weather charging
    zh: 雨天充电; 雷雨天气; 雷电天气; 雨雪天充电; 露天充电; 充电枪潮湿
  unless: wiper; sensor; 雨刮; 雨量
- id: charge_extension_lead
  kind: prohibition
  safety: true
  name: {en: charging through an extension lead, zh: 用延长线或转接头充电}
  asks:
    en: can I charge with an extension cord; the cable doesn't reach so can I add a lead; is a power strip okay for the granny charger; may I use a travel adapter to charge the car; what about a cable reel from the shed; can I join two charging cables; would a heavy duty extension be safe; run a lead out of my flat window to charge
    zh: 能接插线板充电吗; 线不够长能加延长线不; 随车充插排插上行吗; 用转换插头给车充可以吗; 从楼上飞线充电行不行; 两根充电线能接一起吗; 拖线板粗一点的能用不; 16安转10安的头能充车吗
  manual:
    en: extension cord; extension lead; extension cable; power strip; multi-socket; cable reel; plug adapter
    zh: 延长线; 插线板; 接线板; 转换插头; 飞线充电; 排插; 转接器
  unless: USB; discharge; jump; 放电; 跨接
- id: vehicle_to_load
  kind: procedure
  name: {en: powering appliances from the car, zh: 对外放电}
  asks:
    en: can I run a kettle off the car when camping; how do I use V2L; can it keep my fridge going in a power cut; get mains power out of the charge port; how does the discharge adapter work; use the car as a giant power bank; will it run power tools from the drive battery; how do I stop it supplying outside gear
    zh: 露营能用车煮火锅吗; 外放电怎么开; 家里停电能拿车供电不; 放电枪咋用; 充电口能往外接电器吗; 把车当大充电宝; 摆摊想从车上取电; 对外供电怎么停
  manual:
    en: vehicle to load; V2L; external power supply; discharge adapter; bidirectional charging; power export
    zh: 对外放电; 外放电; 放电枪; 对外供电; V2L; 交流放电; 移动电站
  unless: USB; 12 V; static; 点烟器; 静电
- id: speed_limiter
  kind: procedure
  safety: true
  name:
    en: speed limiter
    zh: 限速器
  asks:
    en: how do I set the speed limiter; stop the car going over fifty; can I cap my top speed; what does the LIM button do; turn the limiter off; I want a ceiling on my speed but still use the pedal; change the limiter to thirty; how do I override the speed cap
    zh: 限速器怎么设置; 让车最快只能跑八十; LIM键是干啥的; 怎么取消主动限速; 能不能把最高车速锁住; 想让油门踩下去也不超过六十; 限速值咋调高; 定了限速怎么临时突破
  manual:
    en: speed limiter; adjustable speed limiter; manual speed limiter; variable limiter; speed limit mode; LIM button; Speedtronic
    zh: 限速器; 主动限速; 可变限速; 车速限制器; 限速模式; 可调限速
  unless: trailer; spare; chains; 挂车; 备胎; 防滑链
- id: speed_warning
  kind: procedure
  name:
    en: speed sign recognition and overspeed warning
    zh: 限速识别与超速提醒
  asks:
    en: stop it bonging when I go over the limit; turn off the speeding chime; does the car read speed signs; why is the number in the red circle flashing; it shows the wrong speed limit; why does it beep at eighty; mute ISA; set an alert for when I am speeding
    zh: 超速提醒怎么关; 一开快就滴滴叫咋回事; 车能认限速牌吗; 仪表上红圈里的数字在闪; 限速标志识别错了; 过了一百二就报警能静音不; 交通标志识别在哪开; 怎么设超速报警
  manual:
    en: traffic sign recognition; speed limit warning; road sign assist; overspeed warning; intelligent speed assistance; speed alert; speed limit information; speed warning
    zh: 交通标志识别; 超速报警; 超速提醒; 限速标志; 限速提醒; 超速警告; 道路标志识别; 限速信息
  unless: trailer; spare; 挂车; 备胎
- id: driver_attention
  kind: procedure
  safety: true
  name:
    en: driver attention alert
    zh: 疲劳驾驶提醒
  asks:
    en: why is there a coffee cup on the dash; it keeps telling me to take a break; turn off the drowsiness warning; how does the car know I am tired; stop nagging me to look at the road; it beeps when I yawn; make the fatigue alert less sensitive; camera watching my eyes
    zh: 仪表上出来个咖啡杯; 老提示我休息一下; 疲劳监测怎么关; 打个哈欠它就叫; 我没困为啥说我疲劳; 分心提醒太烦了; 盯着我脸的摄像头是干嘛的; 瞌睡提醒灵敏度咋调
  manual:
    en: driver attention; attention assist; driver alert; drowsiness; fatigue detection; coffee cup; driver monitoring; rest recommendation
    zh: 疲劳监测; 疲劳驾驶提醒; 注意力辅助; 驾驶员监测; 分心提醒; 咖啡杯; 疲劳预警; 注意力提示
  unless: rear seat; 后排
- id: four_wheel_drive
  kind: procedure
  safety: true
  name:
    en: engaging four-wheel drive
    zh: 四驱与差速锁的使用
  asks:
    en: how do I put it in four wheel drive; get into low range; lock the diff; what are 2H 4H and 4L for; can I switch to 4x4 while moving; back to two wheel drive; how do I engage the lockers; make all four wheels pull
    zh: 四驱怎么挂; 低速四驱咋切; 差速锁怎么开; 4H和4L啥时候用; 开着能切四驱吗; 怎么换回两驱; 后桥锁怎么解开; 分动箱旋钮怎么用
  manual:
    en: low range; differential lock; 4WD lock; 4L; 4H; transfer lever; locking differential; shifting into 4WD
    zh: 低速四驱; 高速四驱; 差速锁; 四驱模式; 分时四驱; 四驱锁止; 分动器操作; 四驱切换
  unless: oil; fluid; towing; 油液; 齿轮油; 拖车
- id: following_distance
  kind: procedure
  safety: true
  name:
    en: cruise control following distance
    zh: 巡航跟车距离
  asks:
    en: cruise follows too close; change the gap to the car in front; leave more room on adaptive cruise; what are the distance bars for; radar cruise hangs too far back; which button sets the following distance; stop it tailgating on cruise; set the time gap
    zh: 跟车距离怎么调; 巡航跟得太近了; 自适应巡航离前车太远老被加塞; 车距有几挡; 跟车那几道杠是啥; 哪个键调车距; 让它离前头的车远点; ACC时距设置
  manual:
    en: following distance; time gap; vehicle-to-vehicle distance; gap setting; distance setting; following interval; headway; distance button
    zh: 跟车距离; 跟车时距; 车间距离; 车距调节; 车间时距; 跟车间距; 设定车距
  unless: parking; airbag; 泊车; 气囊
- id: self_parking
  kind: procedure
  safety: true
  name:
    en: automatic parking
    zh: 自动泊车
  asks:
    en: can the car park itself; do the parallel park for me; how do I start auto park; have it back into the bay on its own; get it to pull out of this space; it will not find a parking slot; park it while I stand outside; cancel self parking
    zh: 自动泊车怎么用; 能自己倒进车位吗; 帮我侧方停进去; 让车自己开出车位; 一键泊车在哪; 为啥搜不到车位; 人在外面能遥控停车不; 自动入库咋退出
  manual:
    en: automatic parking; autopark; active park assist; remote parking; parking space search; self parking; intelligent parking assist; assisted parking
    zh: 自动泊车; 智能泊车; 遥控泊车; 自动泊出; 自动泊入; 搜索车位; 融合泊车
  unless: parking brake; auto hold; 驻车制动; 自动驻车
- id: remote_start
  kind: procedure
  safety: true
  name:
    en: remote engine start
    zh: 远程启动
  asks:
    en: start the car from the fob; can I fire it up from inside the house; start the engine with my phone; how long does remote start run; what is the circular arrow on the key; shut it off after remote starting; auto start will not work from the remote; get the engine going before I come out
    zh: 怎么远程启动; 用钥匙隔着老远能打火吗; 手机上咋着车; 人在楼上想先把车发动; 遥控启动能运行多久; 钥匙上转圈的箭头是啥; 远程点火后怎么熄火; 遥控打火没反应
  manual:
    en: remote start; remote engine start; remote starter; remote vehicle start; remote engine stop; starting remotely
    zh: 远程启动; 遥控启动; 远程起动; 遥控起动; 远程熄火; 遥控熄火
  unless: jump; terminal; 跨接; 搭电
- id: hill_descent
  kind: procedure
  safety: true
  name:
    en: hill descent control
    zh: 陡坡缓降
  asks:
    en: how do I use hill descent; make it creep down a steep track by itself; button with a car pointing downhill; what is HDC; change the downhill crawl speed; turn off downhill assist; will it brake for me down this steep bank; descent control will not engage
    zh: 陡坡缓降怎么开; 下大坡能让车自己慢慢溜吗; 小车下坡图案的按键是啥; HDC咋用; 缓降速度怎么调; 下坡辅助怎么关; 下陡坡能自动控速不; 缓降功能开不了
  manual:
    en: hill descent; downhill assist; downhill brake control; HDC; downhill speed regulation; descent control
    zh: 陡坡缓降; 下坡辅助; 坡道缓降; 下坡控制; 下坡制动控制; 下坡车速控制
  unless: hill start; uphill; 上坡; 坡道起步
- id: ev_mode
  kind: procedure
  name:
    en: electric-only and charge-hold modes
    zh: 纯电与保电模式
  asks:
    en: drive on battery only; how do I get into EV mode; save the charge for town; what does the EV HEV button do; hold the battery at half; force pure electric; use petrol now and keep the battery for later; have the engine top up the battery as I drive
    zh: 怎么切纯电; 只用电不烧油咋弄; 强制保电怎么设; EV和HEV怎么切换; 想把电留到市区用; 跑高速先用油怎么选; 目标电量在哪调; 纯电优先和燃油优先选哪个
  manual:
    en: EV mode; EV drive mode; electric mode; battery hold; charge hold; e-save; HEV mode; battery save mode
    zh: 纯电模式; 纯电优先; 强制保电; 智能保电; 电量保持; EV模式; 燃油优先; 目标电量
  unless: charging limit; 充电上限
- id: hybrid_engine_runs
  kind: symptom
  name:
    en: hybrid engine starting by itself
    zh: 混动发动机自行启动
  asks:
    en: why did the engine come on with a full battery; the petrol engine kicks in during EV mode; my hybrid keeps running at the lights; gas engine starts when I turn on the heat; it will not stay electric; range extender fired up on its own; hybrid engine starts while I sit in park; why is my plug-in burning fuel with charge left
    zh: 满电为啥发动机还启动; 纯电模式下怎么烧油了; 增程器自己响了; 混动等红灯发动机不停; 一开暖风发动机就介入; 有电咋还着车了; 插混停着发动机突然转; 天冷发动机老是自己启动
  manual:
    en: engine may start; engine starts automatically; gasoline engine operation; engine may run; engine maintenance mode; fuel maintenance mode; automatic engine starting
    zh: 发动机会启动; 发动机会起动; 发动机介入; 增程器启动; 发动机维护; 燃油维护
  unless: stop-start; idle stop; remote; 启停; 远程
- id: range_drop
  kind: symptom
  name:
    en: reduced electric range
    zh: 续航下降
  asks:
    en: why has my range dropped; I lose loads of miles in winter; nowhere near the advertised range; full charge shows less than it used to; battery goes down fast on the motorway; does cold cut the range; the range estimate falls faster than I drive; is my battery losing capacity
    zh: 续航怎么变短了; 冬天掉电特别快; 续航虚得厉害; 充满显示的里程少了; 跑高速电不经用; 天冷续航打几折; 跑十公里掉二十公里; 电池是不是衰减了
  manual:
    en: factors affecting range; reduced range; range may decrease; cold weather range; range reduction; battery degradation; actual range
    zh: 续航下降; 续驶里程缩短; 影响续航; 影响续驶里程; 低温续航; 续航衰减; 容量衰减; 实际续航
  unless: key; remote; 钥匙; 遥控
- id: parked_drain
  kind: symptom
  name:
    en: drive battery loss while parked
    zh: 停车掉电
  asks:
    en: lost five percent overnight; why does the charge drop while parked; vampire drain; how much range goes per day just sitting; fewer miles this morning than last night; is phantom drain normal; what is using the big battery when I am away; stop the percentage falling in the garage
    zh: 停一晚掉了好几个电; 车没开电量咋少了; 停着一天掉多少电正常; 早上续航比昨晚少; 动力电池自己跑电; 驻车耗电太高; 放地库电量百分比一直降; 怎么减少停车掉电
  manual:
    en: self-discharge; standby consumption; phantom drain; discharge while parked; discharge rate; energy while parked; vampire drain
    zh: 自放电; 停车掉电; 驻车能耗; 静置耗电; 驻车耗电; 停放耗电
  unless: 12 V; 12V; auxiliary; 低压; 钥匙
- id: battery_preheat
  kind: procedure
  name:
    en: drive battery preheating
    zh: 动力电池预热
  asks:
    en: warm the battery before the rapid charger; how do I precondition the pack; does navigating to a charger heat the battery; turn on battery heating; get the battery ready for fast charging; can I preheat the battery manually; why does it say preconditioning battery; switch off the pack warmer
    zh: 电池预热怎么开; 快充前怎么给电池加热; 导航去充电站会自动热电池吗; 能手动给电池升温不; 电池保温在哪设; 冬天充电前先暖电池; 显示电池加热中是啥意思; 电池预热要提前多久
  manual:
    en: battery preconditioning; battery preheating; battery conditioning; battery heater; battery warming; battery heating
    zh: 电池预热; 电池加热; 电池保温; 电池预加热; 电池预处理; 充电预热
  unless: seat; glow plug; 座椅; 预热塞
- id: charge_current_set
  kind: procedure
  safety: true
  name:
    en: setting the charging current
    zh: 充电电流设置
  asks:
    en: turn down the charging amps; set it to ten amps; how do I make it draw less from the socket; where is the charge current setting; charge more gently so the breaker holds; put the amperage back to maximum; limit AC current at home; can I pick a reduced charge rate
    zh: 充电电流怎么调; 把电流调到八安; 家里线细想充慢点; 怎么限制慢充电流; 怕跳闸想把电流调小; 充电安数在哪改; 电流咋调回最大; 随车充能换电流挡位吗
  manual:
    en: charging current; charge current; current limit; reduced current; amperage setting; maximum AC current
    zh: 充电电流; 电流限制; 电流设置; 限流充电; 电流调节; 电流挡位
  unless: USB; 12 V; wireless; 无线充电; 低压
- id: charge_connector
  kind: specification
  measure: name
  name:
    en: charging connector
    zh: 充电接口标准
  asks:
    en: what plug does this car take; is it CCS or CHAdeMO; which connector do I pick at the station; does it have a Type 2 socket; is the port NACS; what kind of charging cable should I buy; charging standard; will a J1772 fit
    zh: 充电口是什么标准; 是国标口吗; 该用哪种充电枪; 充电插头啥型号; 是七孔还是九孔; 欧标的枪插得上不; 快充接口类型; 买桩要选哪种接口
  manual:
    en: connector type; charging standard; CCS; Type 2; CHAdeMO; NACS; J1772; charge port type
    zh: 充电接口标准; 充电接口类型; 国标充电; 充电标准; 充电口类型; 20234
  unless: USB; trailer; wireless; 无线充电; 挂车
- id: fast_charge_often
  kind: prohibition
  name:
    en: frequent fast charging
    zh: 频繁快充
  asks:
    en: is it bad to fast charge all the time; can I rapid charge every day; does DC charging wear the battery; I only ever use superchargers is that OK; how often may I quick charge; is slow charging healthier; several rapid charges in one day all right; should I avoid fast chargers
    zh: 老用快充伤电池吗; 天天快充行不行; 没家充只用快充有事没; 快充好还是慢充好; 超充多了会衰减吗; 一天快充几回要紧不; 快充几次要慢充一次; 能长期直流充电吗
  manual:
    en: frequent fast charging; frequent DC charging; repeated rapid charging; minimize DC charging; frequent quick charging; consecutive fast charging
    zh: 频繁快充; 经常快充; 频繁直流充电; 长期快充; 快充次数; 频繁使用快充; 优先慢充
  unless: USB; phone; 手机
- id: pedestrian_sound
  kind: procedure
  safety: true
  name:
    en: pedestrian warning sound
    zh: 低速行人提示音
  asks:
    en: what is the spaceship noise at low speed; can I turn off the pedestrian sound; why does it hum outside when I creep along; mute the fake engine noise for walkers; AVAS; can people hear me coming in electric; change the outside warning tone; up to what speed does the outside sound play
    zh: 低速提示音怎么关; 慢慢开外面嗡嗡响是啥; 行人警示音能关吗; 起步像飞船的声音; 小区里车外的提示音太吵; 车外模拟声能换不; AVAS在哪设置; 电车太静怎么让路人听见
  manual:
    en: pedestrian warning sound; acoustic vehicle alerting; AVAS; virtual engine sound; vehicle proximity notification; approaching vehicle sound; pedestrian warning system; e-sound
    zh: 低速提示音; 行人提示音; 行人警示音; 低速行驶提示; 车辆接近提示; 低速报警音; 虚拟发动机声
  unless: collision; braking; 碰撞; 制动
- id: filter_regeneration
  kind: procedure
  safety: true
  name:
    en: particulate filter regeneration
    zh: 颗粒捕集器再生
  asks:
    en: how do I do a DPF regen; burn the soot out of the filter; how long should I drive to clear the particulate filter; force a parked regeneration; what speed cleans the GPF; can I switch off in the middle of a regen; give the diesel filter a blast; start the exhaust filter cleaning
    zh: 颗粒捕捉器怎么再生; DPF原地再生咋操作; 跑多久高速能把颗粒烧掉; GPF堵了怎么通; 手动再生按哪个键; 再生到一半能熄火吗; 尾气滤芯怎么自清洁; 驻车再生要多长时间
  manual:
    en: filter regeneration; DPF regeneration; manual regeneration; parked regeneration; exhaust filter cleaning; GPF regeneration; regeneration cycle; filter self-cleaning
    zh: 驻车再生; 原地再生; 手动再生; 捕集器再生; 捕捉器再生; DPF再生; GPF再生; 行车再生
  unless: braking; recuperation; 制动; 能量回收
- id: accessory_mode
  kind: procedure
  name:
    en: accessory mode
    zh: 附件电源模式
  asks:
    en: listen to the radio with the engine off; how do I get accessory mode; power on without starting; ignition on but engine off; keep the music going after I switch off; which key position is ACC; just the electrics please; how long does the stereo stay on without the engine
    zh: 不打火怎么听歌; 只通电不启动咋弄; 怎么进ACC电源挡; 熄火了还想听收音机; 不踩刹车按启动键是啥挡; 不着车能用车上的电吗; 钥匙拧到哪格是通电; 熄火后音响能放多久
  manual:
    en: accessory mode; ACC position; accessory position; retained accessory power; ignition positions; power modes; radio ready
    zh: 附件模式; 电源模式; ACC挡; ACC位置; 附件电源; 电源挡位; 点火开关位置
  unless: cruise; 巡航
- id: engine_stalls
  kind: symptom
  safety: true
  name:
    en: engine stalling while driving
    zh: 行驶中熄火
  asks:
    en: the engine died while I was driving; it cut out on the motorway; car keeps stalling; it just conked out mid corner; engine shut off at speed what now; it dies as I slow down; the motor quit and I am still rolling; how do I restart after it cuts out on the move
    zh: 开着开着熄火了; 高速上发动机突然停了; 半路死火怎么办; 车老是自己灭火; 一减速就憋灭了; 行驶中突然熄火咋处理; 转弯时发动机停转; 跑着熄火了能直接再打吗
  manual:
    en: engine stalls; stalls while driving; engine cuts out; engine stalling; engine stops unexpectedly; stalls at crossing
    zh: 行驶中熄火; 发动机失速; 意外熄火; 突然熄火; 行驶时熄火; 中途熄火
  unless: stop-start; idle stop; 启停
- id: rough_idle
  kind: symptom
  name:
    en: rough idle or misfire
    zh: 怠速不稳或缺火
  asks:
    en: the engine shakes at idle; revs go up and down when I am stopped; it is misfiring; lumpy tickover; feels like it is running on three cylinders; engine splutters at the lights; why is the idle hunting; it runs rough from cold
    zh: 怠速抖得厉害; 停着转速忽高忽低; 发动机好像缺缸; 等红灯车子直哆嗦; 怠速游车; 冷车发动机突突的; 发动机运转不稳; 原地着车一抖一抖
  manual:
    en: rough idle; misfire; engine runs rough; uneven idling; unstable idle; erratic idle; engine runs unevenly
    zh: 怠速不稳; 发动机抖动; 缺火; 缺缸; 怠速抖动; 运转不平稳; 发动机失火
  unless: steering wheel; fire extinguisher; 方向盘; 灭火器
- id: engine_knock
  kind: symptom
  name:
    en: engine knocking
    zh: 发动机爆震或敲击声
  asks:
    en: the engine is knocking; pinging when I accelerate; pinking up hills; ticking from the engine while it runs; metallic rattle under load; is a light knock normal; tappets sound noisy; tapping under the hood that follows the revs
    zh: 发动机有敲缸声; 加油门哒哒响; 爬坡时爆震; 机头有金属敲击声; 冷启动气门嗒嗒响; 轻微爆震正常吗; 发动机响得像拖拉机; 一给油机器就嘎啦嘎啦
  manual:
    en: engine knock; spark knock; pinging; pinking; heavy knocking; detonation; valve noise
    zh: 爆震; 敲缸; 发动机异响; 爆燃; 金属敲击声; 气门异响
  unless: suspension; airbag; 悬架; 气囊
- id: gear_jerk
  kind: symptom
  name:
    en: jerky or slipping gearbox
    zh: 换挡顿挫或打滑
  asks:
    en: it jerks when changing gear; the transmission is slipping; revs rise but the car does not pull; gearbox hesitates from a stop; harsh shifts when cold; it kangaroos in slow traffic; big thump going into drive; dual clutch judders pulling away
    zh: 换挡顿挫; 变速箱好像打滑; 光吼不走; 低速一窜一窜的; 挂D挡闯一下; 双离合起步发抖; 升挡反应慢半拍; 波箱转挡好大冲击
  manual:
    en: shift shock; harsh shifting; transmission slipping; delayed shift; abrupt shifts; clutch judder; jerking; adaptive shift learning
    zh: 换挡顿挫; 换挡冲击; 变速器打滑; 离合器打滑; 换挡延迟; 起步抖动; 顿挫感; 换挡不平顺
  unless: wiper; 雨刮
- id: noise_after_off
  kind: symptom
  name:
    en: noises while parked or charging
    zh: 熄火后或充电时的声响
  asks:
    en: the fan keeps running after I switch off; why is it humming while charging; ticking after I park; car is locked and still whirring; buzzing from the back hours after shutdown; is a pump meant to run with the car off; loud fan at the charger; clicks and gurgles in the garage
    zh: 熄火后风扇还在转; 充电时嗡嗡响正常吗; 停车后底下噼啪响; 锁了车还有声音; 车停着半夜自己响一阵; 下电后有水泵声; 快充时车头呼呼吹; 灭车了咋还嗡嗡的
  manual:
    en: fan may run; fan continues running; normal operating sounds; noise while charging; fan run-on; sounds after shutdown; cooling fan noise
    zh: 风扇继续运转; 风扇可能运转; 熄火后声音; 充电时噪音; 正常工作声音; 风扇延时; 冷却风扇运转
  unless: alarm; horn; 防盗; 喇叭
- id: steering_heavy
  kind: symptom
  safety: true
  name:
    en: heavy steering
    zh: 转向沉重
  asks:
    en: the steering has gone heavy; I can barely turn the wheel while driving; lost my power steering; wheel is stiff when parking; why does it take so much muscle to steer; steering got harder after lots of manoeuvring; no assist in the wheel; can I drive with stiff steering
    zh: 方向盘突然变重; 方向打起来好费劲; 转向没助力了; 挪车时方向死沉; 原地多打几把就变沉; 方向发硬还能开吗; 方向盘好重; 拐弯得使老大劲
  manual:
    en: heavy steering; steering effort; steering feels stiff; power steering failure; loss of assistance; hard to steer; reduced steering assist
    zh: 转向沉重; 方向盘变重; 转向费力; 助力失效; 助力减小; 转向力增大; 方向盘沉重
  unless: steering lock; 转向锁
- id: parking_brake_stuck
  kind: symptom
  safety: true
  name:
    en: parking brake will not release
    zh: 驻车制动无法释放
  asks:
    en: the handbrake will not come off; parking brake is stuck on; electric brake will not let go; e-brake frozen this morning; release the parking brake with a dead battery; is there a manual release for the EPB; I press the P switch and the brake stays on; hand brake seized after standing
    zh: 手刹放不下来; 电子手刹解不开; 手刹冻住了; 没电了手刹怎么松; 驻车制动卡死; 电子驻车有应急释放吗; 按了手刹键后轮还抱着; 手掣松不开
  manual:
    en: parking brake frozen; cannot be released; EPB emergency release; parking brake stuck; EPB malfunction; handbrake seized
    zh: 无法释放驻车; 驻车无法解除; 驻车制动冻结; 手刹无法释放; 无法解除驻车; 驻车应急释放
  unless: charging; tailgate; seat belt; 充电; 尾门; 安全带
- id: trailer_hitch
  kind: procedure
  safety: true
  name:
    en: tow bar and trailer coupling
    zh: 拖车钩安装与挂车连接
  asks:
    en: how do I fit the tow bar; swing out the tow ball; hook up a trailer; where do the safety chains go; hitch up the caravan; take the detachable hitch off; where does the trailer plug connect; fold the towbar away
    zh: 拖挂钩怎么装; 电动拖车钩咋放出来; 房车怎么挂上; 挂车安全链挂哪; 球头怎么拆; 挂车电源插哪里; 拖挂装置怎么收回; 后头挂个小拖斗咋连接
  manual:
    en: trailer hitch; tow bar; towbar; ball coupling; coupling a trailer; safety chains; trailer socket; hitch receiver
    zh: 拖挂装置; 挂车连接; 连接挂车; 球头杆; 电动拖车钩; 挂车插座; 安全链; 挂车牵引装置
  unless: towing eye; recovery; 牵引环; 救援
- id: roof_rack
  kind: procedure
  safety: true
  name:
    en: fitting a roof rack
    zh: 车顶行李架安装
  asks:
    en: how do I fit roof bars; put a roof box on; where do the crossbars mount; attach a bike carrier to the roof; are there fixing points up top; take the roof rack off; how far apart do the cross rails go; strap a kayak on top
    zh: 行李架怎么装; 想装个车顶箱; 横杆固定在哪; 车顶有安装孔吗; 车顶架咋拆; 两根横杆隔多远; 自行车架怎么装车顶上; 车顶上东西怎么绑
  manual:
    en: roof rack; roof bars; roof box; crossbars; roof carrier; roof rails; roof luggage carrier
    zh: 车顶行李架; 车顶箱; 行李架横杆; 车顶架; 行李架安装; 车顶横杆
  unless: airbag; 气囊
- id: cng_switch
  kind: procedure
  safety: true
  name:
    en: switching between petrol and gas
    zh: 油气切换
  asks:
    en: how do I switch to CNG; go back to petrol from gas; where is the LPG changeover button; does it swap over when the cylinder is empty; can I change fuel while driving; it will not change over to CNG; can I start directly on CNG; run it on autogas
    zh: 油气怎么切换; 怎么改烧天然气; 烧气咋切回烧油; 转换开关在哪; 气用完会自动转油吗; 开着能切燃料不; 切不到CNG; 能直接用气启动吗
  manual:
    en: CNG mode; changeover switch; fuel selector switch; LPG mode; petrol mode; fuel changeover; bi-fuel operation
    zh: 油气切换; 燃料转换开关; 燃气模式; 油气转换; 燃料切换; CNG模式; 汽油模式
  unless: capacity; 容积

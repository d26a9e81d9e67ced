- id: jump_start
  kind: procedure
  safety: true
  name: {en: jump starting, zh: 跨接启动}
  asks:
    en: how do I jump it; which clamp goes where; can my neighbour give me a boost; where do the jump leads connect; red or black cable first; battery's flat and I've got a booster pack; start it off another car's battery; jumper cables hookup
    zh: 怎么搭电; 电瓶亏了找人对火咋接; 红夹子黑夹子夹哪; 过江龙怎么用; 搭火先接哪根线; 应急启动电源接哪里; 借别人的车电打着火; 搭电桩头在哪
  manual:
    en: jump starting; jumper cables; jump leads; booster cables; booster battery; starting aid; donor vehicle; assisted starting
    zh: 跨接启动; 跨接起动; 跨接电缆; 搭电; 跨接线; 辅助起动; 跳线启动; 搭接电缆
  unless: remote start; key battery; 远程启动; 钥匙电池
- id: push_start
  kind: prohibition
  safety: true
  name: {en: push starting, zh: 推车启动}
  asks:
    en: can I bump start it; will it fire if we give it a shove; can I roll it downhill and pop the clutch; is tow starting allowed; push start; can a mate pull me till the engine catches; does roll starting work on an automatic; will a dhakka start damage it
    zh: 能推着火吗; 溜坡憋着火行不行; 找车拖着能拖着火不; 推车启动; 挂二挡推一把能着吗; 自动挡可以推启动吗; 没电了几个人推能发动不; 拽着火伤不伤车
  manual:
    en: push start; tow start; bump start; roll start; pushing or towing; push-starting
    zh: 推车启动; 推车起动; 牵引启动; 牵引起动; 推动起动; 拖车启动; 溜车启动
  unless: button; ignition switch; 一键启动; 按钮
- id: no_start
  kind: symptom
  name: {en: car will not start, zh: 无法启动}
  asks:
    en: it won't start; just clicks when I turn the key; she turns over but won't catch; I press the button and get nothing; won't crank; it won't go into ready; car's dead this morning what's wrong; engine splutters and won't fire up
    zh: 打不着火; 车子发动不起来; 一拧钥匙光哒哒响; 马达转就是不着车; 按启动没反应; 上不了READY; 早上车趴窝起不来; 部车撻唔着
  manual:
    en: will not start; does not start; fails to start; does not crank; starting problems; flooded engine; cannot be started; turns over slowly
    zh: 无法启动; 不能起动; 无法起动; 启动困难; 起动机不转; 启动失败; 无法上电; 发动机淹缸
  unless: stop-start; remote start; charging session; 启停; 远程; 充电枪
- id: overheating
  kind: symptom
  safety: true
  name: {en: engine overheating, zh: 发动机过热}
  asks:
    en: steam's pouring out of the bonnet; the temp needle is in the red; she's boiling over; engine's running hot what do I do; overheating; radiator is hissing and bubbling; can I keep going if the engine's too hot; it gets really hot in traffic and the gauge climbs
    zh: 开锅了怎么办; 水温表到红线了; 机盖下面冒蒸汽; 发动机高温; 水箱咕嘟咕嘟滚了; 爬坡水温飙上去了; 车子发烧还能开吗; 水滚咗点算
  manual:
    en: engine overheats; overheating; engine too hot; escaping steam; coolant boils; high coolant temperature; vehicle overheats
    zh: 发动机过热; 车辆过热; 水温过高; 冷却液沸腾; 开锅; 冒出蒸汽; 冷却液过热
  unless: cabin; brake; transmission; 座舱; 制动; 变速
- id: radiator_cap_hot
  kind: prohibition
  safety: true
  name: {en: opening a hot coolant cap, zh: 热车打开冷却液盖}
  asks:
    en: can I open the radiator cap while it's hot; how long before I can undo the coolant lid; is it safe to unscrew the tank right after driving; will it spray me if I take the cap off now; must the engine be cold to open the rad; hot radiator cap; can I crack the cap with a rag to let the steam out; just pulled over can I open the expansion bottle
    zh: 热车能拧水箱盖吗; 刚熄火可以开防冻液盖子不; 等多久才能开水箱盖; 现在拧开会不会喷出来烫人; 垫块毛巾开盖行吗; 必须凉车才能开副水壶吗; 水箱盖烫手能不能打开; 开锅时能开盖放气吗
  manual:
    en: radiator cap; pressure cap; scalding; coolant under pressure; expansion tank cap; coolant reservoir cap
    zh: 散热器盖; 水箱盖; 压力盖; 膨胀箱盖; 冷却液喷出; 冷却液壶盖; 膨胀水壶盖
  unless: fuel cap; oil filler; 油箱盖; 机油加注
- id: flat_tyre
  kind: procedure
  safety: true
  name: {en: changing a wheel, zh: 更换车轮}
  asks:
    en: how do I change a tire; I've got a puncture and need the spare on; talk me through swapping a wheel; how do I put the donut on; how to fit the stepney; flat tyre steps; do I loosen the nuts before lifting; one's gone flat how do I get it off
    zh: 怎么换备胎; 轮胎瘪了自己咋换; 换胎步骤; 车轱辘怎么卸; 先松螺丝还是先顶车; 胎扎了想把备胎装上; 点样换士啤呔; 路边换轮子怎么弄
  manual:
    en: changing a wheel; flat tire; flat tyre; changing a tire; wheel change; removing the wheel; installing the spare; wheel replacement
    zh: 更换车轮; 更换备胎; 换胎; 安装备胎; 拆卸车轮; 轮胎漏气; 更换瘪胎; 拆下车轮
  unless: sealant; rotation; steering wheel; 补胎液; 换位; 方向盘
- id: blowout
  kind: symptom
  safety: true
  name: {en: tyre blowout, zh: 行驶中爆胎}
  asks:
    en: a tire just blew on the freeway; tyre burst at speed what do I do; should I brake if a tyre pops; loud bang and a wheel's gone down while driving; blowout; how do I keep control when a front tire explodes; tyre shredded on the motorway; sudden flat at seventy
    zh: 高速爆胎怎么办; 开着开着胎炸了; 爆胎能踩急刹吗; 砰一声轮胎爆了方向咋把; 前轮爆了怎么稳住; 行驶中突然没气; 爆呔点算; 车胎跑着放炮了
  manual:
    en: blowout; tire bursts; tyre burst; blows out; sudden deflation; flat while driving
    zh: 爆胎; 轮胎爆裂; 突然漏气; 轮胎爆破; 突然失压
  unless: fuse; sealant; 保险丝; 补胎液
- id: repair_kit
  kind: procedure
  safety: true
  name: {en: tyre repair kit, zh: 补胎工具}
  asks:
    en: how do I use the tyre goo; there's a bottle and a pump in the boot how do they work; fix-a-flat instructions; can the kit seal a nail hole; how do I hook up the sealant to the valve; puncture repair kit; do I pull the screw out before using the slime; how do I mend a flat with the compressor
    zh: 补胎液怎么用; 随车那瓶胶咋灌; 扎钉子了用自带工具怎么补; 气泵和补胎胶怎么接; 应急补胎步骤; 多大的洞能用补胎液; 打胶之前钉子拔不拔; 后备箱那套补胎的东西咋使
  manual:
    en: tire sealant; tyre repair kit; puncture repair; mobility kit; sealant bottle; inflator kit; tyre sealant; breakdown set
    zh: 补胎液; 补胎工具; 轮胎密封剂; 应急补胎; 轮胎修理包; 补胎胶; 密封胶罐; 临时补胎
  unless: first aid; 急救
- id: repair_kit_speed
  kind: specification
  measure: speed
  safety: true
  name: {en: top speed after a sealant repair, zh: 补胎液修补后的最高车速}
  asks:
    en: how fast can I go with sealant in the tyre; speed limit after using the goo; can I do motorway speed after the repair kit; max mph on fix-a-flat; I've squirted the gunk in how slow must I drive; sealed tire speed; what speed is safe after the puncture kit; how quick on a foam-filled flat
    zh: 打了补胎液能开多快; 应急补胎后限速多少; 灌完胶能跑一百吗; 补胎液最高时速; 用随车工具补完得开多慢; 临时补的胎能跑几码; 加了密封剂车速别超多少; 打完补胎胶能跑多少迈
  manual:
    en: repaired tire; sealed tyre; after sealing; speed sticker; temporarily repaired; tire sealant; repaired tyre
    zh: 补胎后; 修补后; 限速标签; 补胎液; 修补过的轮胎; 限速贴纸
  unless: spare; chains; towing; 备胎; 防滑链; 牵引
- id: spare_location
  kind: procedure
  name: {en: spare wheel location, zh: 备胎位置}
  asks:
    en: has it got a spare; where's the donut kept; I can't find the fifth wheel; where is the stepney; is the spare underneath or in the boot; how do I get the space saver out; spare tire location; did this come with an extra tyre
    zh: 有没有备胎; 备胎放哪了; 后备箱里找不到备用轮子; 备胎怎么取下来; 备胎是不是挂车底; 士啤呔喺边; 这车带不带多的一个胎; 小备胎藏在什么地方
  manual:
    en: spare wheel; spare tire; spare tyre; removing the spare; spare wheel well; spare tire carrier; emergency wheel
    zh: 备胎位置; 取出备胎; 备用车轮; 备胎存放; 备用轮胎; 未配备备胎; 备胎位于
  unless: pressure; fuse; spare key; 胎压; 保险丝; 备用钥匙
- id: spare_speed
  kind: specification
  measure: speed
  safety: true
  name: {en: top speed on the spare wheel, zh: 备胎最高车速}
  asks:
    en: how fast can I drive on the donut; space saver speed limit; can I do seventy on the spare; max speed with the skinny wheel on; how slow do I go on the stepney; spare tire mph; what speed is the temporary wheel good for; is highway speed OK on the little tire
    zh: 备胎能跑多快; 小备胎限速多少; 换了备胎能开一百二吗; 非全尺寸备胎最高时速; 那个窄轮子能跑几码; 装着备胎得开多慢; 备胎最多跑多少迈; 临时轮胎速度上限
  manual:
    en: temporary spare; compact spare; space saver; temporary use; emergency spare; collapsible spare; T-type tire
    zh: 临时备胎; 非全尺寸备胎; 使用备胎; 小型备胎; 应急车轮; 备胎限速; 紧凑型备胎
  unless: sealant; chains; winter; 补胎液; 防滑链; 冬季轮胎
- id: tools_location
  kind: procedure
  name: {en: tool kit location, zh: 随车工具位置}
  asks:
    en: where's the jack kept; I can't find the wheel brace; where is the warning triangle; does it come with a hi-vis; where do they hide the lug wrench; tool kit; where's the red reflector thing for breakdowns; which cubby has the tools
    zh: 千斤顶放在哪; 三角牌在哪儿; 反光背心搁哪了; 随车工具; 卸轮胎的扳手找不到; 车上的家伙什儿在哪; 工具包藏哪个格子; 坏车时摆的那个红架子在哪
  manual:
    en: tool kit; vehicle tools; warning triangle; reflective vest; jack and tools; onboard tools; safety vest; jack storage
    zh: 随车工具; 三角警示牌; 反光背心; 工具包; 三角警告牌; 车载工具; 工具箱; 应急工具
  unless: jacking point; diagnostic; 顶升点; 诊断
- id: jacking_points
  kind: procedure
  safety: true
  name: {en: jacking points, zh: 千斤顶支撑点}
  asks:
    en: where do I put the jack; which bit is strong enough to lift on; jack points; where does a trolley jack go; can I lift it by the sill; where should the garage put the lift arms; where's the notch for the jack; how do I jack it without crushing anything underneath
    zh: 千斤顶顶哪里; 支车的点在哪; 顶大边行不行; 举升机支脚放哪; 底盘哪块能受力顶起来; 千斤顶卡槽在哪; 顶车位置; 支哪儿才不会顶坏电池
  manual:
    en: jacking points; jack positions; lifting points; lift points; jack point; raising the vehicle; jacking locations; positioning the jack
    zh: 顶升点; 举升点; 千斤顶支撑点; 支撑位置; 顶起位置; 顶车点; 举升车辆; 千斤顶支点
  unless: tool kit; audio; lumbar; 随车工具; 腰部
- id: wheel_nut_torque
  kind: specification
  measure: torque
  safety: true
  name: {en: wheel nut torque, zh: 车轮螺母拧紧力矩}
  asks:
    en: how tight do the lug nuts go; wheel bolt torque; what do I set the torque wrench to for the wheels; how many foot pounds on the lugs; newton metres for the wheel nuts; how hard do I do up the bolts after a tyre change; lug spec; tightening figure for the alloys
    zh: 轮胎螺丝拧多紧; 车轮螺栓扭矩; 轮毂螺母打多少牛; 换完胎扭力扳手调多少; 轱辘螺丝上几公斤力; 轮胎螺帽力矩; 装轮子要使多大劲; 车轮紧固多少牛米
  manual:
    en: wheel nut torque; lug nut torque; wheel bolt torque; tightening torque; wheel nuts; lug nuts; wheel bolts
    zh: 车轮螺母; 车轮螺栓; 拧紧力矩; 紧固扭矩; 轮毂螺母; 拧紧扭矩; 轮胎螺栓
  unless: engine; spark plug; drain plug; 最大扭矩; 火花塞; 电机
- id: being_towed
  kind: procedure
  safety: true
  name: {en: having the car towed, zh: 车辆被牵引}
  asks:
    en: how should it be towed; does it need a flatbed; where does the tow hook screw in; can a friend pull me with a rope; what do I tell the recovery driver; can it be dragged with two wheels down; what gear when the wrecker takes it; can I flat tow it behind a motorhome
    zh: 车坏了怎么拖走; 必须叫平板车吗; 拖车钩装哪; 能用绳子让别人拽着走吗; 被拖的时候挂什么挡; 拖车模式怎么开; 两个轮子着地拖行不行; 叫了清障车要注意啥
  manual:
    en: towing eye; flatbed; emergency towing; vehicle recovery; tow truck; being towed; transporting the vehicle; tow mode
    zh: 牵引环; 拖车钩; 平板拖车; 紧急牵引; 车辆牵引; 拖车模式; 车辆运输; 拖曳车辆
  unless: trailer; caravan; traction control; 挂车; 房车; 牵引力控制
- id: being_towed_speed
  kind: specification
  measure: speed
  safety: true
  name: {en: top speed when being towed, zh: 被牵引时的最高车速}
  asks:
    en: how fast can the car be towed; max speed on a tow rope; my mate's pulling me how slow should he go; speed limit when being recovered on its wheels; how quick can it be winched onto the truck; being towed mph; what speed is safe getting dragged in neutral; can the wrecker do fifty with my wheels on the road
    zh: 被拖着能走多快; 拖车绳拉着限速多少; 让人拽着最多跑几码; 故障车牵引速度; 空挡被拖时速不能超多少; 往板车上拉的速度上限; 前车拖我该开多慢; 轮子着地拖能跑多少迈
  manual:
    en: towing speed; being towed; emergency towing; tow rope; towed vehicle; wheels on ground
    zh: 牵引速度; 牵引车速; 被牵引; 拖行速度; 拖曳速度; 紧急牵引
  unless: trailer; caravan; spare; 挂车; 房车; 备胎
- id: after_crash
  kind: procedure
  safety: true
  name: {en: after a collision, zh: 事故后的处理}
  asks:
    en: I've just had an accident what now; someone hit me; what do I do after a prang; steps after a fender bender; can I drive it after a wreck; I've rear-ended somebody; crash checklist; we've had a smash what should I do first
    zh: 出车祸了怎么办; 被追尾了先干啥; 撞车以后怎么处理; 剐蹭了下一步咋整; 事故处理流程; 撞完还能接着开吗; 跟人碰上了该做什么; 撞咗车点算
  manual:
    en: after a collision; after an accident; accident occurs; post-crash; following a collision; traffic accident; accident scene
    zh: 发生事故; 事故处理; 碰撞后; 交通事故; 事故发生后; 事故现场; 事故救援
  unless: collision warning; avoidance; data recorder; 碰撞预警; 数据记录
- id: fire
  kind: symptom
  safety: true
  name: {en: smoke or fire, zh: 车辆起火或冒烟}
  asks:
    en: the car's on fire; I can smell burning; smoke's coming out of the dash; there are flames under the hood; how do I put out a battery fire; stinks of melting plastic; something's smouldering underneath; what extinguisher do I use if it catches light
    zh: 车着火了; 闻到一股烧焦味; 仪表台里往外冒烟; 自燃了怎么办; 电池起火咋灭; 底盘冒黑烟有火苗; 车里有糊味儿; 烧起来了用什么灭火
  manual:
    en: vehicle fire; catches fire; burning smell; fire extinguisher; firefighting; smoke or flames; case of fire
    zh: 车辆起火; 车辆着火; 火灾救援; 灭火器; 焦糊味; 车辆自燃; 车辆失火; 冒烟
  unless: cigarette; ashtray; ignition switch; 点烟器; 烟灰缸; 点火开关
- id: submerged
  kind: symptom
  safety: true
  name: {en: sinking or flooded car, zh: 车辆落水或被淹}
  asks:
    en: we've gone into a river how do we get out; the car is sinking; water's rising inside and the door won't open; it got flooded in the car park overnight; caught in a flash flood; can I start it after it's been under water; submerged car escape; the car's floating
    zh: 车掉水里怎么逃; 车被淹了; 水灌进来门推不开; 地库进水车泡了; 落水自救; 泡过水还能打火吗; 洪水把车冲起来了; 水浸车点算
  manual:
    en: submerged vehicle; vehicle sinks; flooded vehicle; immersed in water; flood damage; water immersion; submersion
    zh: 车辆落水; 车辆被淹; 水淹; 泡水; 落水逃生; 车辆浸水; 水中逃生
  unless: wading depth; flooded engine; car wash; 涉水深度; 洗车
- id: brake_failure
  kind: symptom
  safety: true
  name: {en: brake failure, zh: 制动失灵}
  asks:
    en: my brakes have gone; the pedal goes to the floor; brakes feel spongy; I'm pressing and it won't slow down; how do I stop with no brakes; brake pedal's rock hard and barely works; brakes are fading on this hill; lost my anchors
    zh: 刹车失灵怎么办; 刹车一脚踩到底没用; 刹车变软了; 刹不住车; 刹车硬得踩不动; 下长坡刹车越来越不灵; 没刹车了咋停下来; 脚刹踩着发空
  manual:
    en: brake failure; brakes fail; brake fade; spongy pedal; brake circuit; loss of braking; increased pedal travel
    zh: 制动失灵; 制动失效; 刹车失灵; 踏板变软; 制动回路; 热衰退; 踏板行程变长
  unless: brake light bulb; parking brake; collision warning; 制动灯; 驻车制动; 碰撞预警
- id: steering_pull
  kind: symptom
  safety: true
  name: {en: pulling or vibration, zh: 跑偏或抖动}
  asks:
    en: it pulls to the left; the steering wheel shakes at speed; car drifts when I let go; there's a wobble at sixty; I have to hold the wheel crooked to go straight; is my tracking out; front end shimmy; it keeps veering toward the kerb
    zh: 车子跑偏; 高速方向盘抖; 一撒手就往右溜; 跑快了车身发颤; 方向盘歪着才走直线; 车老往一边拽; 方向发摆; 开到一百就哆嗦
  manual:
    en: pulls to side; vehicle pulls; wheel alignment; unusual vibration; wheel balance; steering wheel vibrates; shimmy
    zh: 跑偏; 方向盘抖动; 四轮定位; 车轮动平衡; 异常振动; 偏向一侧; 车轮定位; 摆振
  unless: lane; ABS; haptic; 车道; 防抱死
- id: fluid_leak
  kind: symptom
  safety: true
  name: {en: fluid leak, zh: 油液泄漏}
  asks:
    en: there's oil on my driveway; green stuff is dripping underneath; petrol's leaking out; what's this coloured puddle under the engine; she's marking her spot with black drips; something oily is seeping from below; is it safe to drive with a leak; pink liquid under the front
    zh: 车底漏油了; 地上有一滩绿水; 车下面滴汽油; 停车位上有黑油印; 底盘渗油要紧吗; 防冻液漏一地; 车头底下滴红色液体; 漏油还能不能开
  manual:
    en: fluid leaks; oil leak; fuel leak; coolant leak; leaking fluid; signs of leakage; fuel odor
    zh: 油液泄漏; 漏油; 燃油泄漏; 冷却液泄漏; 渗漏; 漏液; 液体泄漏
  unless: condensation; air leak; refrigerant; 冷凝水; 漏气; 漏电
- id: out_of_energy
  kind: symptom
  name: {en: running out of fuel or charge, zh: 燃油或电量耗尽}
  asks:
    en: I've run out of gas; tank's bone dry and she's stopped; battery hit zero on the road; what happens if I run out of charge; how do I restart after running out of diesel; stranded with no petrol; no range left and I've rolled to a halt; ran out of juice miles from a charger
    zh: 没油了撂半路了; 电跑光了怎么办; 油箱干了熄火了; 续航归零趴窝了; 油烧完加上以后怎么着车; 高速上电耗尽; 开到一滴油不剩会怎样; 冇油停咗喺路边
  manual:
    en: out of fuel; empty fuel tank; out of range; run dry; out of charge; battery depleted; fuel runs out
    zh: 燃油耗尽; 电量耗尽; 燃油用尽; 油箱排空; 电量用尽; 续航耗尽
  unless: 12 V; key; AdBlue; 蓄电池; 钥匙; 尿素
- id: emergency_call
  kind: procedure
  safety: true
  name: {en: emergency call, zh: 紧急呼叫}
  asks:
    en: what does the SOS button do; can the car ring an ambulance; I pressed the red button in the roof by mistake; will it call for help if I crash; how do I use eCall; get the car to dial 911; cancel an SOS call; does the emergency button work without my phone
    zh: SOS键怎么用; 车能自己打急救电话吗; 头顶红按钮是干啥的; 误按了求救键咋取消; 撞车会自动报警吗; 一键呼救; 紧急呼叫要连手机吗; 怎么用车叫救护车
  manual:
    en: SOS button; emergency call; eCall; automatic crash notification; emergency assistance; SOS call; emergency response center
    zh: 紧急呼叫; SOS按键; 紧急救援呼叫; 紧急求助; SOS按钮; 一键救援; 自动呼叫
  unless: hazard; emergency braking; 危险警告灯; 紧急制动
- id: roadside_number
  kind: specification
  measure: phone
  name: {en: roadside assistance number, zh: 道路救援电话}
  asks:
    en: who do I call when I break down; roadside assistance phone; what's the number for a tow; breakdown helpline; is there a toll free line for recovery; I'm stuck on the shoulder who do I ring; maker's 24 hour hotline; RSA contact
    zh: 救援电话多少; 车坏路上打给谁; 叫拖车拨哪个号; 厂家400电话; 24小时热线是几号; 抛锚了联系谁; 道路救援号码; 半夜趴窝有电话能打吗
  manual:
    en: roadside assistance; breakdown service; toll-free; roadside service; assistance hotline; customer care; helpline
    zh: 道路救援; 救援电话; 服务热线; 救援热线; 客服电话; 客户服务中心; 24小时热线
  unless: Bluetooth; safety defects; privacy; 蓝牙; 隐私
- id: oil_check
  kind: procedure
  name: {en: checking the engine oil, zh: 检查机油油位}
  asks:
    en: how do I check the oil; where's the dipstick; has she got enough oil in; how do I read the marks on the stick; do I dip it hot or cold; oil level; can I see the oil level on the screen; how long after stopping do I measure the oil
    zh: 机油怎么看; 油尺在哪; 机油够不够咋知道; 机油尺到哪个刻度正常; 冷车还是热车量机油; 查机油液位; 屏幕上能看机油量吗; 偈油点样睇
  manual:
    en: engine oil level; oil dipstick; checking engine oil; oil level check; oil level gauge; electronic oil measurement
    zh: 机油油位; 机油尺; 检查机油; 机油液位; 机油标尺; 发动机油位
  unless: transmission; oil life; oil pressure; 变速; 机油压力; 机油寿命
- id: oil_add
  kind: procedure
  name: {en: topping up the engine oil, zh: 添加机油}
  asks:
    en: where do I pour the oil; how do I top up the oil; which cap is for engine oil; oil's low how do I put more in; I think I overfilled the oil; add a quart; can I top off the oil myself; how much do I tip in from min to max
    zh: 机油从哪加; 机油少了怎么补; 哪个盖子是加机油的; 自己添机油咋弄; 机油倒多了怎么办; 补加机油; 到下限了要添多少机油; 机油口在什么位置
  manual:
    en: adding engine oil; oil filler cap; topping up oil; refilling engine oil; add oil; oil filler opening; replenishing oil
    zh: 添加机油; 加注机油; 机油加注口; 补充机油; 机油加注盖; 添加发动机油
  unless: transmission; fuel filler; capacity; 变速; 燃油; 容量
- id: oil_consumption
  kind: symptom
  name: {en: engine oil consumption, zh: 机油消耗}
  asks:
    en: it's burning oil; why do I keep having to top up the oil; how much oil use is normal; she drinks a litre of oil between services; oil keeps dropping but there's no leak; do new engines eat oil; quart every thousand miles is that bad; where's all my oil going
    zh: 车烧机油; 机油下得太快; 多少公里少一升机油算正常; 没漏但机油总变少; 新车吃机油吗; 没到保养机油就缺了; 机油消耗标准; 为啥老得添机油
  manual:
    en: oil consumption; consume oil; engine oil consumption; oil usage; oil consumed
    zh: 机油消耗; 消耗机油; 机油耗量; 烧机油; 机油损耗
  unless: fuel consumption; fuel economy; 燃油消耗; 综合油耗
- id: coolant_check
  kind: procedure
  safety: true
  name: {en: checking and topping up coolant, zh: 检查和添加冷却液}
  asks:
    en: how do I check the antifreeze; where does the coolant go; the pink stuff is below the line; how full should the expansion tank be; top up the radiator; coolant level; which bottle is the engine's water; how do I add to the overflow jug
    zh: 防冻液怎么看够不够; 冷却液从哪加; 副水壶低于下限了; 水箱水怎么补; 防冻液加到哪条线; 那壶粉色的水少了; 检查冷却液; 哪个壶是装防冻液的
  manual:
    en: coolant level; adding coolant; coolant reservoir; expansion tank; topping up coolant; checking coolant; coolant recovery tank
    zh: 冷却液液位; 添加冷却液; 检查冷却液; 膨胀水箱; 冷却液储液罐; 加注冷却液; 膨胀壶; 防冻液液位
  unless: washer; refrigerant; warning light; 洗涤液; 制冷剂; 警告灯
- id: coolant_water
  kind: prohibition
  name: {en: water or other coolant in the system, zh: 加水或混用冷却液}
  asks:
    en: can I put tap water in the radiator; is it OK to mix green and pink antifreeze; will bottled water do instead of coolant; can I use any old antifreeze; no coolant handy can I use water; mixing coolant brands; is plain water fine in summer; can I dilute the coolant with distilled
    zh: 水箱能加自来水吗; 防冻液能混加吗; 矿泉水顶一下冷却液行不; 红的绿的防冻液能兑一起吗; 夏天光加水可以吗; 别的牌子防冻液能往里添不; 没防冻液拿啥应急; 冷却液能不能兑纯净水
  manual:
    en: plain water; tap water; distilled water; mix coolants; water alone; demineralized water; different coolant; deionised water
    zh: 自来水; 蒸馏水; 混用冷却液; 去离子水; 不同品牌冷却液; 用水代替; 硬水; 冷却液混合
  unless: washer; battery electrolyte; cleaning; 洗涤液; 电解液; 清洗
- id: brake_fluid_check
  kind: procedure
  safety: true
  name: {en: checking the brake fluid, zh: 检查制动液}
  asks:
    en: how do I check the brake fluid; where's the brake fluid pot; brake oil is near the min mark; can I top up the brake fluid myself; how full should the master cylinder be; brake fluid level; is it normal for the brake fluid to drop a bit; which little tank is for the brakes
    zh: 刹车油怎么检查; 刹车油壶在哪; 制动液到下限了; 刹车油少了自己能添吗; 刹车油到哪条线合适; 看刹车油够不够; 迫力油点睇; 刹车油液面降了一点正常不
  manual:
    en: brake fluid level; brake fluid reservoir; checking brake fluid; adding brake fluid; master cylinder reservoir; brake oil level
    zh: 制动液液位; 检查制动液; 制动液储液罐; 添加制动液; 制动液壶; 刹车油液位; 制动液液面
  unless: schedule; warning light; brake pad; 保养周期; 警告灯; 摩擦片
- id: washer_fill
  kind: procedure
  name: {en: filling the washer fluid, zh: 添加风窗洗涤液}
  asks:
    en: where does the screenwash go; how do I refill the windshield fluid; the squirters are empty; which cap is for wiper water; top up the washer bottle; where do I pour the blue stuff for the windscreen; can I fill the washers with plain water; out of bug juice for the glass
    zh: 玻璃水加哪里; 雨刮水没了怎么添; 喷玻璃的水从哪灌; 哪个盖是玻璃水; 加洗涤液; 雨刷精往哪倒; 玻璃水能用清水代替吗; 水拨水点加
  manual:
    en: washer fluid reservoir; adding washer fluid; screenwash; washer bottle; refilling washer fluid; windshield washer fluid; windscreen washer reservoir
    zh: 添加洗涤液; 玻璃水; 风窗洗涤液; 洗涤液储液罐; 加注清洗液; 挡风玻璃清洗液; 洗涤液壶; 风挡洗涤液
  unless: coolant; capacity; warning light; 冷却液; 容量; 警告灯
- id: battery_location
  kind: procedure
  name: {en: 12 V battery location, zh: 12V蓄电池位置}
  asks:
    en: where's the car battery; I can't see a battery under the bonnet; is the twelve volt in the trunk; where did they hide the little battery; starter battery location; which panel is the 12 V behind; is the battery under a seat; how do I get at the low voltage battery
    zh: 电瓶在哪; 机舱里没看到电瓶; 小电瓶藏哪了; 12伏电池是不是在后备箱; 蓄电池位置; 电瓶在座椅底下吗; 低压电池装在什么地方; 拆哪块板能看见电瓶
  manual:
    en: battery location; battery is located; accessing the battery; 12-volt battery; auxiliary battery; starter battery; low voltage battery
    zh: 蓄电池位置; 蓄电池位于; 低压蓄电池; 12V蓄电池; 蓄电池安装在; 辅助蓄电池; 起动电池
  unless: key; traction battery; high voltage; 钥匙; 动力电池; 高压
- id: battery_change
  kind: procedure
  safety: true
  name: {en: charging or replacing the 12 V battery, zh: 12V蓄电池的充电与更换}
  asks:
    en: how do I swap the car battery; which terminal comes off first; can I put a trickle charger on it; how do I disconnect the twelve volt; fitting a new starter battery; does a new battery need coding; how do I recharge the 12 V at home; unhook the battery
    zh: 电瓶怎么换; 拆电瓶先拆哪个极; 用充电器给电瓶充电咋接; 怎么断开负极; 自己换小电瓶行吗; 换完电瓶要匹配吗; 蓄电池拆装步骤; 电瓶桩头怎么卸
  manual:
    en: battery replacement; disconnecting the battery; negative terminal; battery charger; reconnecting the battery; trickle charger; removing the battery
    zh: 更换蓄电池; 断开蓄电池; 蓄电池充电; 负极电缆; 拆卸蓄电池; 蓄电池负极; 安装蓄电池
  unless: key; remote control; high voltage; 钥匙; 动力电池; 跨接
- id: high_voltage_touch
  kind: prohibition
  safety: true
  name: {en: touching high-voltage parts, zh: 触碰高压部件}
  asks:
    en: can I touch the orange cables; will I get a shock under the bonnet; what are the thick orange wires and are they safe; can I open up the drive battery myself; is it OK to unplug that orange connector; could the hybrid bits electrocute me; high voltage danger; can I work on the inverter with the car off
    zh: 橙色的线能摸吗; 前舱里会不会电人; 高压线能自己动吗; 那根橘色粗线碰了有事没; 能不能自己拆电池包; 下电以后高压部件能碰吗; 橙色插头可以拔吗; 贴闪电标的盒子能打开不
  manual:
    en: orange cables; high-voltage components; electric shock; high voltage cables; orange wiring; electrocution; service plug
    zh: 橙色线束; 高压部件; 高压线束; 橙色电缆; 高压电击; 高压安全; 触电危险; 高压警告标签
  unless: pressure washer; ignition coil; 高压水枪; 高压清洗; 点火线圈
- id: wiper_change
  kind: procedure
  name: {en: changing the wiper blades, zh: 更换雨刮片}
  asks:
    en: how do I change the wipers; the blade won't come off the arm; I can't lift the wipers past the bonnet; wiper service mode; fitting new windscreen rubbers; how do I replace the back wiper; how do I get the wipers to stand up; new blades how do they clip on
    zh: 雨刮片怎么换; 雨刷掰不起来; 雨刮维修模式在哪; 后雨刷咋拆; 换雨刮胶条; 新雨刷怎么卡上去; 怎么让雨刮立起来; 水拨点换
  manual:
    en: replacing wiper blades; wiper service position; wiper blade replacement; changing wiper blades; wiper service mode; wiper insert; blade assembly
    zh: 更换雨刮片; 雨刮维修模式; 更换刮水片; 雨刮维修位置; 更换雨刷; 刮片更换; 雨刮器刮片; 雨刮维护模式
  unless: rain sensor; intermittent; fuse; 雨量传感器; 间歇; 保险丝
- id: cabin_filter_change
  kind: procedure
  name: {en: changing the cabin filter, zh: 更换空调滤芯}
  asks:
    en: how do I change the pollen filter; where's the cabin air filter; is the AC filter behind the glovebox; which way does the arrow go on the cabin filter; can I swap the aircon filter myself; get the dust filter for the vents out; interior filter replacement steps; how do I fit a new HEPA filter
    zh: 空调滤芯怎么换; 空调格在哪; 冷气滤网咋拆; 空调滤是不是在手套箱后面; 空调滤芯箭头朝哪; 自己能换花粉滤吗; 换空调滤步骤; 车里出风的那个滤网怎么取
  manual:
    en: cabin air filter; pollen filter; air conditioning filter; climate control filter; dust filter; microfilter; passenger compartment filter
    zh: 空调滤芯; 空调滤清器; 花粉滤清器; 空调过滤器; 座舱滤清器; 空调滤网; 乘员舱滤芯
  unless: engine air; oil filter; schedule; 发动机; 机油; 保养周期
- id: tyre_pressure_check
  kind: procedure
  safety: true
  name: {en: checking tyre pressures, zh: 检查胎压}
  asks:
    en: how do I check my tire pressure; where's the sticker with the pressures; how often should I check the air; do I measure them hot or cold; how do I use a tyre gauge; should I let air out when they're warm; where's the tire placard; how do I tell if the tyres need pumping up
    zh: 胎压怎么量; 胎压标签贴在哪; 多久查一次胎压; 冷胎测还是热胎测; 气压表咋用; 跑热了胎压高要放气吗; 怎么知道轮胎亏不亏气; 写着打多少气的贴纸在哪
  manual:
    en: checking tire pressure; tyre pressure label; tire placard; pressure gauge; cold tires; checking tyre pressures; loading information label
    zh: 检查胎压; 胎压标签; 检查轮胎气压; 胎压计; 轮胎气压标牌; 冷态测量; 气压表; 轮胎信息标签
  unless: reset; warning light; sealant; 复位; 警告灯; 补胎液
- id: tyre_pressure_reset
  kind: procedure
  name: {en: resetting the tyre pressure monitor, zh: 胎压监测复位}
  asks:
    en: how do I reset the TPMS; I've pumped them up and the light's still on; clear the tyre warning; where's the set button for tire pressure; relearn the sensors after a rotation; how do I store the new pressures; recalibrate the flat tyre monitor; new wheels on how do I tell the car
    zh: 胎压怎么复位; 打完气灯还不灭咋消; 胎压报警怎么清除; 换胎后胎压怎么重新学习; 胎压重置键在哪; 胎压监测初始化; 调完轮胎位置要重新标定吗; 怎么保存新的胎压
  manual:
    en: TPMS reset; initializing TPMS; store tyre pressures; TPMS calibration; sensor relearn; set tire pressure; reinitialise; pressure monitor reset
    zh: 胎压复位; 胎压重置; 胎压初始化; 胎压学习; 胎压标定; 存储胎压; 胎压校准; 传感器匹配
  unless: trip; oil life; window; 里程; 保养; 车窗
- id: tread_depth
  kind: specification
  measure: length
  safety: true
  name: {en: minimum tread depth, zh: 最小胎纹深度}
  asks:
    en: how much tread do I need; when are my tyres too bald; minimum tread; how low can the grooves go; how many mm before new tyres; what's the wear limit on the tires; are they legal at two thirty-seconds; how deep must the pattern be
    zh: 胎纹剩多少要换; 轮胎磨到啥程度不能用; 花纹最浅几毫米; 轮胎磨损极限; 胎快磨平了还剩多少算合格; 沟槽至少得多深; 磨损标记是几毫米; 呔纹最少要几深
  manual:
    en: tread depth; tread wear indicators; wear bars; minimum tread; remaining tread; TWI
    zh: 花纹深度; 胎纹深度; 磨损标记; 磨损指示; 胎面磨损; 沟槽深度
  unless: brake pad; wading; treadwear grade; 摩擦片; 制动盘; 涉水
- id: tyre_age
  kind: specification
  measure: duration
  safety: true
  name: {en: maximum tyre age, zh: 轮胎使用年限}
  asks:
    en: how old is too old for tires; do tyres expire; how many years can I keep the same set; tread's fine but they're eight years old; tire shelf life; does an unused spare go out of date; when does the rubber get too perished by age; replace tyres after how many years
    zh: 轮胎几年必须换; 轮胎有保质期吗; 跑得少胎用了七年还行吗; 轮胎寿命多少年; 备胎放几年就不能用; 橡胶多久老化得换胎; 轮胎年限; 花纹还深但年头久了要换吗
  manual:
    en: tire age; tyre ageing; tires degrade; older tyres; regardless of tread; tire aging; tyre service life
    zh: 轮胎老化; 轮胎使用年限; 轮胎寿命; 轮胎年限; 胎龄; 轮胎使用期限
  unless: sealant; warranty; child; 补胎液; 保修; 儿童
- id: tyre_mixing
  kind: prohibition
  safety: true
  name: {en: mixing tyres or changing size, zh: 混装轮胎或改变规格}
  asks:
    en: can I mix tyre brands; is it OK to replace just one tire; can I fit bigger wheels; do all four have to match; different tread front and back all right; can I go wider than stock; can I run two winters and two summers; will an odd size hurt the four wheel drive
    zh: 轮胎能混着装吗; 只换一条胎行不行; 能改大轮毂吗; 四条胎必须一个牌子吗; 前后花纹不一样有事吗; 换宽一点的胎可以不; 只装两条雪地胎行吗; 不同型号的胎能一起用吗
  manual:
    en: mix tires; same size; same tread pattern; replacement tyres; different size tires; mixing tyres; approved tyre sizes; in pairs
    zh: 混用轮胎; 混装; 相同规格; 相同花纹; 同一品牌; 不同规格轮胎; 成对更换; 非原厂规格
  unless: fuse; bulb; coolant; 保险丝; 灯泡; 冷却液
- id: snow_chains
  kind: prohibition
  safety: true
  name: {en: snow chains, zh: 防滑链}
  asks:
    en: can I put chains on this; do chains go on the front or back; which wheels get chained on an AWD; are snow socks allowed; will chains fit with the big rims; tire chains; what sort of chains can I use; do I need to chain up all four
    zh: 能装防滑链吗; 防滑链装前轮还是后轮; 四驱链子绑哪两个轮; 大轮毂能挂链不; 雪链用什么样的; 四个轮都要上链子吗; 下雪轮胎上缠铁链行不行; 防滑套可以用吗
  manual:
    en: snow chains; tire chains; tyre chains; traction devices; cable chains; snow socks; fine-link chains
    zh: 防滑链; 雪地链; 轮胎链; 雪链; 安装防滑链; 防滑套
  unless: timing chain; safety chains; trailer; 正时链; 安全链; 挂车
- id: snow_chain_speed
  kind: specification
  measure: speed
  safety: true
  name: {en: top speed with snow chains, zh: 装防滑链时的最高车速}
  asks:
    en: how fast can I drive with chains on; snow chain speed limit; can I do forty chained up; max mph with tire cables; how slow must I go with chains fitted; what speed are snow socks good for; chains are on what do I keep it under; safe pace on chains
    zh: 装防滑链能开多快; 防滑链限速; 挂着链子能跑六十吗; 绑了雪链最多几码; 带链行驶时速上限; 上了链子得开多慢; 套着防滑链跑多少迈合适; 轮胎缠链后别超过多少
  manual:
    en: snow chains; tire chains; chains fitted; driving with chains; chains installed; tyre chains
    zh: 防滑链; 安装防滑链后; 使用防滑链时; 雪地链; 雪链
  unless: spare; winter tyres; trailer; 备胎; 冬季轮胎; 挂车
- id: battery_keeps_draining
  kind: symptom
  name:
    en: 12 V battery keeps going flat
    zh: 蓄电池反复亏电
  asks:
    en: my battery keeps going flat; dead again this morning; something is draining the 12 volt; I need a jump every few days; why will the starter battery not hold charge; do short trips run the battery down; parasitic draw; could the dashcam be killing my battery
    zh: 电瓶老是亏电; 放两天就没电打不着; 小电瓶又饿死了; 是不是哪里漏电; 三天两头要搭电; 电瓶存不住电; 老跑短途会亏电吗; 记录仪会把电瓶耗光不
  manual:
    en: repeated battery discharge; prevent battery discharge; battery drain; parasitic draw; battery discharges frequently; battery saver; closed-circuit current
    zh: 蓄电池亏电; 反复亏电; 防止亏电; 暗电流; 静态电流; 蓄电池放电; 避免馈电
  unless: high voltage; traction; key; 动力电池; 钥匙
- id: jump_other_car
  kind: prohibition
  safety: true
  name:
    en: jump starting another vehicle
    zh: 给其他车辆搭电
  asks:
    en: can I jump someone else from this car; my mate needs a boost can I help; is it OK to be the donor car; can my EV jump a petrol car; use my hybrid to start a van; will giving a jump damage mine; neighbour has a flat battery may I use my leads; boost a truck off my battery
    zh: 能给别的车搭电吗; 朋友车没电我能帮他搭不; 电车能给油车搭火吗; 帮人搭电伤不伤我的车; 混动能当救援车供电吗; 借我电瓶给人打火行不; 可以帮人过江龙吗; 能给货车对火不
  manual:
    en: jump start another; jump starting other; donor vehicle; boost another vehicle; providing starting assistance; start another vehicle
    zh: 为其他车辆; 启动其他车辆; 起动其他车辆; 给其他车辆; 供电车辆; 跨接其他车辆
  unless: vehicle-to-load; V2L; 对外放电
- id: flat_towing
  kind: prohibition
  safety: true
  name:
    en: flat towing behind a motorhome
    zh: 房车四轮着地拖带
  asks:
    en: can I flat tow this; tow it behind my RV; is dinghy towing allowed; pull it four down behind the camper; can it go on an A-frame behind a motorhome; can I use it as a toad; is there a neutral tow mode for the motorhome; will RV towing wreck the transmission
    zh: 能挂在房车后面拖着走吗; 房车拖它四轮着地行不; 可以平拖去旅行吗; 能当房车的随行小车拖不; 用三角架挂房车后头可以吗; 房车拖着伤变速箱吗; 支持休闲拖挂吗; 自驾游让房车空挡拽着它行吗
  manual:
    en: recreational towing; dinghy towing; flat towing; behind a motorhome; four-down towing; neutral tow; A-frame towing
    zh: 休闲牵引; 房车牵引; 四轮着地; 平拖; 旅居车牵引; 四轮着地拖行
  unless: trailer; 挂车
- id: tow_other_car
  kind: prohibition
  safety: true
  name:
    en: towing another vehicle
    zh: 牵引其他车辆
  asks:
    en: can I tow my friend with a rope; may I pull another car; use this to drag someone out of a ditch; is it OK to tow a broken down van; can I tug a car with a strap; will towing another car hurt mine; give someone a tow with a rigid bar; can I be the recovery vehicle
    zh: 能用我的车拖别的车吗; 朋友抛锚了我能拉他不; 拿绳子拽别人行吗; 帮人从沟里拖出来可以不; 拖别的车伤车吗; 能用硬杆牵引他车吗; 电车能帮人拖车不; 我当前车拉一台故障车行不行
  manual:
    en: towing another vehicle; tow other vehicles; towing other cars; pulling another vehicle; tow rope; tow strap
    zh: 牵引其他车辆; 拖拽其他车辆; 拖曳其他车辆; 牵引他车; 拖动其他车辆; 牵引绳
  unless: trailer; caravan; 挂车; 房车
- id: exhaust_smoke
  kind: symptom
  safety: true
  name:
    en: smoke from the exhaust
    zh: 排气管冒烟
  asks:
    en: white smoke from the exhaust; blue smoke when I start up; it puffs black when I floor it; is steam from the tailpipe normal; why is my exhaust smoky; grey cloud behind the car; muffler is blowing smoke; sooty fumes out the back pipe
    zh: 排气管冒白烟; 屁股冒蓝烟; 一脚油门冒黑烟; 早上尾气白花花的正常吗; 尾气颜色不对; 排气筒烟好大; 死气喉出烟; 冷车尾管有白雾
  manual:
    en: white smoke; blue smoke; black smoke; exhaust smoke; excessive smoke; white vapour
    zh: 冒白烟; 冒蓝烟; 冒黑烟; 排气管冒烟; 排气颜色; 尾气异常
  unless: airbag; fire; 气囊; 起火
- id: fuel_smell
  kind: symptom
  safety: true
  name:
    en: smell of fuel
    zh: 汽油或燃气气味
  asks:
    en: I can smell petrol; the car reeks of gas; diesel smell in the cabin; fuel fumes in the garage; is it safe to drive smelling gasoline; whiff of CNG near the boot; stinks of fuel after filling up; I think I smell LPG
    zh: 车里有汽油味; 闻到一股燃气味; 车周围油味很冲; 加完油车内味儿大; 有柴油味还能开吗; 后备箱有股煤气味; 车库里都是汽油味; 好像漏气了有天然气味
  manual:
    en: smell of fuel; fuel odor; smell gasoline; smell of petrol; gas smell; fuel odour; gas leak; CNG leak
    zh: 汽油味; 燃油气味; 燃气泄漏; 燃油味; 燃气气味; 天然气泄漏
  unless: air conditioning; refrigerant; 空调; 制冷剂
- id: coolant_loss
  kind: symptom
  safety: true
  name:
    en: falling coolant level
    zh: 冷却液持续减少
  asks:
    en: coolant keeps dropping but no puddle; where is my antifreeze going; I top up the coolant every week; expansion tank is low again; is it normal to use some coolant; losing water with no leak; the radiator keeps needing more; coolant disappears
    zh: 防冻液老是少; 没看到漏冷却液却下去了; 水箱隔几天就得加; 副水壶又见底了; 冷却液消耗正常吗; 车子吃水; 防冻液都跑哪去了; 刚加的冷却液又低于下限
  manual:
    en: coolant loss; loss of coolant; coolant level drops; frequent coolant addition; coolant consumption; add coolant frequently
    zh: 冷却液减少; 冷却液消耗; 冷却液缺失; 冷却液损失; 冷却液流失; 冷却液下降
  unless: washer; brake fluid; 洗涤液; 制动液
- id: oil_change
  kind: procedure
  safety: true
  name:
    en: changing the engine oil and filter
    zh: 更换机油和机滤
  asks:
    en: how do I change the oil myself; where is the sump plug; drain the old engine oil; how do I get the oil filter off; DIY oil change steps; does the drain bolt need a new washer; where is the oil filter; walk me through swapping oil and filter
    zh: 自己怎么换机油; 放油螺丝在哪; 机滤怎么拆; 旧机油咋放干净; 换机油的步骤; 机油格在什么位置; 放油螺栓要换垫片吗; 想动手换油换滤芯
  manual:
    en: changing engine oil; oil drain plug; oil filter replacement; drain the oil; sump plug; oil filter wrench; drain bolt
    zh: 更换机油; 放油螺塞; 放油螺栓; 机油滤清器; 排放机油; 更换发动机油
  unless: transmission; differential; schedule; 变速器; 差速器; 周期
- id: oil_overfill
  kind: symptom
  safety: true
  name:
    en: engine oil above the maximum
    zh: 机油过量
  asks:
    en: I put in too much oil; dipstick reads over max; is overfilled oil harmful; oil is above the top mark; the oil level is rising by itself; can I drive with extra oil in; it says reduce oil level; garage overfilled the sump
    zh: 机油加多了; 油尺超过上限; 机油多了有啥影响; 机油液位自己涨了; 超了最高刻度还能开吗; 提示机油油位过高; 机油多半升要抽出来不; 机油增多咋回事
  manual:
    en: overfill engine oil; too much oil; oil level high; excess oil; oil above maximum; reduce oil level; oil overfilling
    zh: 机油过量; 机油过多; 油位过高; 机油液位过高; 过量加注机油; 机油增多
  unless: coolant; brake fluid; fuel tank; 冷却液; 制动液; 燃油箱
- id: oil_additives
  kind: prohibition
  name:
    en: engine oil additives
    zh: 机油添加剂
  asks:
    en: can I put an additive in the oil; is an engine flush OK; should I use oil treatment; may I pour stop leak in the engine oil; are friction reducers allowed; does the oil need a stabiliser; garage wants to flush the engine should I; moly in the sump any good
    zh: 能加机油添加剂吗; 抗磨剂可以用不; 发动机内部清洗要做吗; 机油里能兑修复剂吗; 机油精有必要加吗; 店里推荐的润滑系统清洗剂能用不; 机油止漏剂行不行; 加发动机保护剂伤车吗
  manual:
    en: oil additives; engine flush; oil treatment; lubricant additives; supplemental additives; oil supplements
    zh: 机油添加剂; 润滑油添加剂; 抗磨剂; 发动机清洗剂; 润滑添加剂; 机油处理剂
  unless: fuel; coolant; 燃油; 冷却液
- id: wiper_service_position
  kind: procedure
  name:
    en: wiper service position
    zh: 雨刮维修位置
  asks:
    en: I cannot lift the wipers; wiper arms hit the bonnet; how do I get wiper service mode; stand the wipers up before it snows; the wipers are tucked under the hood; make them stop upright on the glass; put the wipers back down from service position; winter position for wipers
    zh: 雨刮抬不起来; 雨刷维修模式怎么开; 雨刮臂会碰到机盖; 下雪想把雨刷立起来; 隐藏式雨刮怎么弄出来; 让雨刮停在玻璃中间; 雨刮维修位怎么退出; 水拨怎么竖起来
  manual:
    en: wiper service position; wiper service mode; wiper maintenance mode; lifting wiper arms; fold-out position; wiper replacement position; winter position
    zh: 雨刮维修模式; 维修位置; 雨刮维护; 抬起雨刮臂; 雨刷维修; 刮水器维护; 雨刮保养位置
  unless: jack; suspension; 千斤顶; 悬架
- id: air_filter_change
  kind: procedure
  name:
    en: changing the engine air filter
    zh: 更换空气滤清器
  asks:
    en: how do I change the engine air filter; where is the airbox; open the air cleaner housing; can I clean the intake filter myself; which way up does the engine filter go; swap the air cleaner element; get at the air filter under the hood; blow the dust out of the engine filter
    zh: 空滤怎么换; 发动机空气滤芯在哪; 空滤盒咋打开; 进气滤芯能自己清理吗; 空气格哪面朝上; 自己换空气滤清器的步骤; 风格怎么拆; 空滤能拿气枪吹不
  manual:
    en: air cleaner element; engine air filter; air cleaner cover; air filter housing; air cleaner replacement; air filter element
    zh: 空气滤清器; 空气滤芯; 空滤壳体; 更换空滤; 空滤器; 进气滤芯
  unless: cabin; pollen; air conditioning; schedule; 空调; 周期
- id: gear_oil_check
  kind: procedure
  name:
    en: checking the gearbox fluid
    zh: 检查变速器油位
  asks:
    en: how do I check the transmission fluid; is there a gearbox dipstick; check the ATF hot or cold; is my gear oil low; where do I see the CVT fluid level; should the engine run while I check tranny fluid; gearbox level plug; can I check the gearbox oil myself
    zh: 变速箱油怎么检查; 变速箱有油尺吗; 波箱油够不够咋看; 查变速箱油要热车不; 齿轮油液位在哪看; CVT油位怎么量; 自动挡的油缺不缺怎么知道; 变速器观察孔在哪
  manual:
    en: transmission fluid level; checking transmission fluid; transmission dipstick; gear oil level; ATF level; transaxle fluid check; gearbox oil level
    zh: 变速器油位; 变速箱油位; 检查变速器油; 变速器油尺; 检查变速箱油; 齿轮油液位; 变速器油液位
  unless: engine oil; capacity; schedule; 机油; 加注量; 周期
- id: winter_tyres
  kind: procedure
  safety: true
  name:
    en: winter tyres
    zh: 冬季轮胎
  asks:
    en: do I need winter tyres; which snow tires should I get; when do I swap to winters; are all seasons enough for snow; can I run studded tires; must snow tyres go on all four; how fast can I go on winter tyres; is it OK to keep winters on in summer
    zh: 要换雪地胎吗; 冬季胎怎么选; 多少度该换冬胎; 四季胎能过冬不; 能装钉胎吗; 雪地胎要四条都换吗; 雪地胎最快能跑多少; 开春了冬季胎还能接着用不
  manual:
    en: winter tyres; winter tires; snow tires; snow tyres; studded tires; all-season tires; cold weather tyres
    zh: 冬季轮胎; 雪地轮胎; 雪地胎; 冬用轮胎; 镶钉轮胎; 四季轮胎
  unless: chains; 防滑链
- id: run_flat_distance
  kind: specification
  safety: true
  measure: distance
  name:
    en: run-flat driving distance
    zh: 缺气保用轮胎可行驶距离
  asks:
    en: how far can I go on a flat run-flat; run flat range after a puncture; will my runflats get me thirty miles home; how many miles with zero pressure; nail in my run-flat how far can I carry on; distance limit on deflated RFTs; can the self-supporting tyre reach the garage; how far on a punctured run-flat fully loaded
    zh: 防爆胎没气还能跑多远; 缺气保用胎能撑几公里; 防爆胎扎了能开到五十公里外吗; 零胎压能续跑多少公里; 防爆胎漏光气够开回家不; 满载时防爆胎瘪了能走多远; 泄气保用里程; 防爆胎亏气最多开多少路
  manual:
    en: run-flat tyres; run-flat tires; run flat distance; MOExtended; extended mobility; self-supporting tyres; zero pressure
    zh: 缺气保用; 防爆轮胎; 泄气保用; 漏气保用; 零压续行; 防爆胎
  unless: spare; sealant; 备胎; 补胎液
- id: tyre_wear_uneven
  kind: symptom
  safety: true
  name:
    en: uneven tyre wear
    zh: 轮胎偏磨
  asks:
    en: my tyres are wearing unevenly; inside edge is bald; why do the fronts wear so fast; tread is gone in the middle only; tires are cupping; one side is more worn than the other; it eats tyres; feathered edges on the tread
    zh: 轮胎偏磨; 车子吃胎; 轮胎内侧磨光了; 前胎咋磨这么快; 胎面只磨中间; 轮胎磨成锯齿了; 左右胎磨得不一样; 啃胎是什么原因
  manual:
    en: uneven wear; irregular wear; abnormal tire wear; abnormal tyre wear; one-sided wear; premature tire wear; uneven tread wear
    zh: 偏磨; 异常磨损; 磨损不均; 不均匀磨损; 不规则磨损; 轮胎过早磨损
  unless: brake; wiper; 制动; 雨刮
- id: tyre_damage
  kind: symptom
  safety: true
  name:
    en: tyre damage
    zh: 轮胎损伤
  asks:
    en: there is a bulge in my tyre; cut in the sidewall; the rubber is cracking; can I drive with a bubble on the tire; kerbed it and a chunk is missing from the tyre; I can see the cords; egg on the tire after a pothole; does a gashed tyre need replacing
    zh: 轮胎鼓包了; 胎侧划了个口子; 轮胎有裂纹; 起包还能开吗; 蹭马路牙子轮胎掉了块肉; 帘线露出来了; 过坑后胎壁凸起一块; 轮胎龟裂要换不
  manual:
    en: bulge; tyre damage; tire damage; sidewall damage; exposed cords; cuts and cracks; damaged tires
    zh: 鼓包; 轮胎损伤; 轮胎损坏; 胎侧损伤; 帘线外露; 轮胎裂纹; 割伤
  unless: battery; hose; seat belt; 电池; 软管; 安全带
- id: tyre_markings
  kind: procedure
  name:
    en: tyre sidewall markings
    zh: 轮胎侧面标识
  asks:
    en: what do the numbers on the tyre mean; how do I read the sidewall; what does 91V stand for; where is the date code on a tire; explain the load index; what is the speed rating letter; decode the DOT number; what is treadwear traction temperature
    zh: 轮胎上的数字啥意思; 胎侧标识怎么看; 91V代表什么; 轮胎生产日期在哪看; 载重指数怎么读; 速度级别字母是啥; DOT后面四位数什么意思; 轮胎上的XL是啥
  manual:
    en: sidewall markings; load index; speed rating; tire labeling; tire identification number; speed symbol; tyre markings; tire quality grading
    zh: 轮胎标识; 胎侧标记; 载重指数; 速度级别; 负荷指数; 轮胎生产日期; 速度等级; 轮胎标记
  unless: pressure label; 气压标签
- id: wheel_lock_nuts
  kind: procedure
  safety: true
  name:
    en: locking wheel nuts
    zh: 车轮防盗螺栓
  asks:
    en: how do I get the locking wheel nut off; where is the wheel lock key; one lug nut is a different shape; lost the locking nut adapter; the wrench will not fit one bolt; how do security bolts work; special socket for the wheels; refit the anti-theft lugs
    zh: 防盗螺丝怎么拆; 轮胎防盗螺栓钥匙在哪; 有颗轮毂螺丝长得不一样; 防盗套筒丢了咋办; 扳手套不上那颗花螺丝; 防盗螺母怎么装回去; 拆轮子的专用接头怎么用; 轮毂锁咋开
  manual:
    en: locking wheel nuts; wheel lock key; anti-theft wheel bolts; locking lug nuts; wheel bolt adapter; lug bolt lock; locking wheel bolts
    zh: 防盗螺栓; 防盗螺母; 防盗车轮螺栓; 螺栓适配器; 车轮锁; 防盗套筒
  unless: steering; ABS; 转向; 抱死
- id: accelerator_stuck
  kind: symptom
  safety: true
  name:
    en: stuck accelerator
    zh: 油门卡滞
  asks:
    en: the accelerator is stuck; car is speeding up by itself; gas pedal will not come back up; throttle jammed wide open; I lifted off and it keeps accelerating; runaway car how do I stop; unintended acceleration; the go pedal is trapped down
    zh: 油门卡住了; 车自己往前加速; 油门踏板弹不回来; 松了油门还在冲; 电门卡死怎么停车; 车子突然失控猛窜; 油门不回位; 加速踏板被卡着咋办
  manual:
    en: accelerator pedal stuck; unintended acceleration; stuck throttle; brake override; accelerator sticks; emergency engine shutdown; pedal entrapment
    zh: 加速踏板卡滞; 油门卡滞; 意外加速; 制动优先; 加速踏板卡住; 踏板无法回位; 紧急熄火
  unless: cruise; 巡航
- id: underbody_impact
  kind: symptom
  safety: true
  name:
    en: underbody impact
    zh: 底盘或电池磕碰
  asks:
    en: I hit something under the car; scraped the battery pack on a rock; bottomed out hard; ran over debris and heard a bang underneath; grounded on a speed bump is it OK; there is a dent in the battery tray; smacked the sump on a kerb; can I keep driving after hitting the undercarriage
    zh: 底盘磕了一下; 电池包被石头刮了; 托底了要紧吗; 压到东西车底咣一声; 过减速带蹭到底了; 电池护板凹了; 刮底后还能开不; 油底壳撞到马路牙子了
  manual:
    en: underbody impact; underbody damage; bottoming out; impact to underside; battery impact; undercarriage damage; underfloor impact
    zh: 底盘磕碰; 托底; 底部撞击; 底部碰撞; 刮底; 电池包磕碰; 底盘受到撞击; 拖底
  unless: rust; corrosion; 防锈; 腐蚀
- id: suspension_noise
  kind: symptom
  safety: true
  name:
    en: suspension noise
    zh: 悬架异响
  asks:
    en: clunk over bumps; the suspension creaks; knocking from the front on rough roads; clicking on full lock; squeaks over speed humps; something rattles underneath on potholes; groan when I turn; shocks are banging
    zh: 过坎咯噔响; 悬挂嘎吱嘎吱的; 走烂路底盘咚咚响; 打满方向咔咔响; 过减速带有异响; 减震器响; 拐弯时前轮那儿咯咯响; 避震一颠就叫
  manual:
    en: suspension noise; noise over bumps; clunking; creaking; noise when turning; shock absorber noise; unusual suspension sound
    zh: 悬架异响; 底盘异响; 减振器异响; 悬挂异响; 转向异响; 悬架噪音; 减震器异响
  unless: brake; engine; wiper; 制动; 发动机; 雨刮

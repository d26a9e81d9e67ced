# More ways to ask for a skill, beside its own examples. They pick the skills that an LLM is shown, and tell the
# classifier of dangers what is harmless. The grammar need not read them.

paraphrases:
  climate.power:
    en: get the aircon going, it's stuffy in here; we don't need the air anymore, shut it off;
      fire up the climate control; kill the AC, I want to save some battery; could we have the air con running please
    zh: 车里闷得慌把空调开起来; 空调先别吹了省点电; 来点空调吧; 不冷不热的空调就停了吧; 帮忙把冷暖气启动一下;
      空调给我掐了; 刚上车一身汗空调走起; 快到了空调可以歇了
  climate.ac:
    en: just blow air, no cooling needed; hit the snowflake button; the air isn't chilled, get the compressor running;
      cut the compressor so we get more range; switch the cooling back on
    zh: 吹出来的风不凉把制冷开开; 只要自然风不要制冷; 把那个雪花键按亮; 压缩机停了吧太费电; AC开关给我打开;
      天凉了冷气就不用制了; 让压缩机转起来; 把AC键灭了光送风就行
  climate.auto:
    en: let the climate sort itself out; I'm tired of fiddling, put the air on automatic; take the aircon off auto;
      I'll set the air myself, go back to manual; let the car manage the heating and cooling
    zh: 空调让它自己调吧; 懒得管了空调挂自动挡; 空调改回手动我自己来; 把空调的auto按上; 别用自动空调了风忽大忽小;
      冷热交给车自己控制; 空调退出自动; 空调给我整成全自动的
  climate.sync:
    en: make both sides the same temperature; link the climate zones, it's only me now;
      she likes it warmer, so split the zones; unlink the two temperatures; have every zone follow my temperature
    zh: 两边温度弄成一样的; 她怕冷左右温度分开调吧; 让副驾温度跟着我这边走; 温区别联动了; 就我一个人把温区同步上;
      全车温度统一一下; 各调各的取消温度同步; 空调改成分区控温
  climate.temperature:
    en: my teeth are chattering, crank up the heat; knock it down a couple of degrees;
      it's like an oven in here, cool us off; bump the thermostat up a notch;
      the kids are chilly, make the back a bit toastier
    zh: 冻得我直哆嗦弄暖和点; 跟蒸笼似的赶紧降降温; 空调往下打两度; 孩子睡着了温度往上提一提; 我这边再凉快些;
      暖气烧得太旺了低一点吧; 给我整到二十五度; 手脚冰凉再加两度
  climate.fan:
    en: ease off the blower, I can't hear you; give me more air out of the vents;
      it's a gale in here, less blowing please; put the blower on full blast; I can barely feel the air, blow harder
    zh: 呼呼的吵死了风收一收; 风给我开猛一点; 几乎感觉不到风再加两档; 鼓风机转慢点; 吹得头疼风别这么冲; 空调使劲吹;
      风力给到最大赶紧的; 来点微风就够了
  climate.airflow:
    en: my eyes are drying out, get the air off my face; send the air down to the floor; aim the blower at the glass;
      my shoes are soaked, blow on them; I want the air on both my face and my legs
    zh: 别对着脸吹了眼睛干; 鞋湿了让风往下面走; 风朝上半身吹; 把风打到挡风玻璃上; 上下一起出风; 脚底下凉给脚送点风;
      风向换成迎面的; 别吹腿了改吹头
  climate.recirculation:
    en: that truck stinks, keep the outside air out; pull in air from outside, it's getting stale;
      tunnel coming up, put it on recirc; stop recycling the cabin air; shut the outside air intake
    zh: 前面大货车尾气太呛切内循环; 别让外面的味儿进来; 有点缺氧换成外循环吧; 要进隧道了把外面进风关上;
      让空调抽点外头的新鲜空气; 空气改成车内循环; 内循环开太久了换换气; 灰太大别走外循环了
  climate.defrost:
    en: the glass is all steamed up, clear it; demist the back window, I can't see behind me;
      melt the frost off the windscreen; it's clear now, you can stop the demister;
      get rid of this condensation on the windshield
    zh: 玻璃上全是哈气快吹一吹; 前面白蒙蒙的看不清除下雾; 后玻璃结霜了化一化; 雾散了除雾可以停了; 把后窗的电热丝打开;
      挡风玻璃上的水汽去一下; 除霜不用再开着了; 赶紧给前风挡去去雾
  climate.purifier:
    en: it's smoggy today, filter the cabin air; clean the air in here; the air's fine now, stop the purifier;
      my hay fever is bad, run the air cleaner; shut off the air filter thing
    zh: 今天霾重把车里空气过滤一下; 净化器转起来; 有股烟味净化一下; 空气挺好的净化停了吧; 把那个除PM2.5的开开;
      鼻炎犯了开下空气过滤; 空净不用开了; 给车里的空气洁净一下
  fragrance:
    en: make it smell nice in here; that perfume is giving me a headache, stop it; start the scent diffuser;
      no more air freshener please; it smells of takeaway, put the aroma on
    zh: 车里有味儿放点香的; 香薰熏得我头晕关了吧; 来点香味; 车载香水别喷了; 一会儿接人把香薰点上;
      那个出香味的东西停一下; 让车里香一点; 她闻不了香精把香氛撤了
  seat.heat:
    en: my backside is freezing, warm the seat; put the bum warmer on; I'm roasting on this seat, turn its heat down;
      give her chair some heat too; that's enough of the butt warmers
    zh: 屁股冰凉给座位加加温; 把烤屁股的打开; 坐垫烫得慌调低一档; 给副驾的椅子也热一热; 座椅不用再烤了;
      后排老人怕冷把座位暖上; 电热坐垫开到最大; 屁股快熟了把加热停掉
  seat.vent:
    en: my back is sticking to the seat, cool it down; put the seat fans on; enough of the cooled seat, my back is cold;
      more air through the passenger's chair; turn the butt cooler down a level
    zh: 后背全是汗让座椅吹吹风; 把吹屁股的打开; 腰吹得发凉座椅的风停了; 坐垫太捂了给透透气; 副驾椅子的风加大点;
      座位里的小风扇关了吧; 座椅凉风来一档; 屁股底下风太大了小一点
  seat.massage:
    en: my back is killing me, give it a rub; get the seat kneading; that's enough back rubbing;
      go easier on the massage, it hurts; give the passenger a massage as well
    zh: 腰酸得不行给我揉揉; 来个马杀鸡; 按够了别按了; 开太久了帮我捶捶背; 按得有点疼轻一点; 给副驾也捏一捏;
      按摩没感觉再使点劲; 让椅子给我松松筋骨
  steering.heat:
    en: my fingers are numb, warm up the wheel; put the hand warmer on the wheel on;
      the wheel's too hot to hold, turn it down; my hands are fine now, no more wheel heat;
      make the steering wheel toastier
    zh: 方向盘冰手给热一热; 手冻僵了把方向盘暖上; 手心都出汗了方向盘别加热了; 把暖手的那个开开; 方向盘有点烫降一档;
      盘子加热关了吧; 方向盘再热乎点; 没戴手套给方向盘升升温
  window:
    en: crack my window, I need some air; wind them all up, it's starting to rain;
      drop the glass so I can grab the ticket; too much road noise, put the windows up; lower the one behind me a little
    zh: 玻璃摇下来我交个停车费; 雨飘进来了窗户都升上去; 给我这边留条缝; 有点晕车把窗子放下来些; 外头太吵把玻璃摇上;
      四个窗都落下来散散味; 右后边那扇窗关严实; 副驾玻璃往上收一点
  sunroof:
    en: lovely day, slide the roof open; shut the moonroof before we get wet; crack the glass on top;
      close up the roof, it's too windy; open the skylight all the way
    zh: 天气真好把头顶的窗打开; 掉雨点了顶上那个窗关上; 天窗翘条缝透透气; 车顶的玻璃滑开; 要上高速了天窗合上;
      顶窗开一半; 把天窗敞到最大; 头顶灌风把上面关严
  sunshade:
    en: the sun's beating on my head, pull the blind across; slide back the roof cover so we can see the stars;
      draw the shade overhead; it's gloomy in here, retract the roof blind; cover the glass roof halfway
    zh: 头顶晒得慌把帘子拉上; 想看星星把顶上的帘收起来; 天幕的遮光布合上; 车里太暗把顶帘拉开; 遮阳的那块布开一半;
      太阳太毒了把车顶遮一下; 天窗帘子卷回去; 没太阳了遮光帘不用挡着了
  trunk:
    en: my hands are full, get the tailgate; bags are in, shut the boot; lift the rear hatch;
      open up the back so I can load the shopping; bring the liftgate down
    zh: 我拿下行李把尾箱弹开; 东西放好了后盖合上吧; 把车屁股打开; 后面的行李箱盖抬起来; 后背门落下来; 要装货开一下后厢;
      尾箱还敞着帮我关了; 把后斗开开我放个婴儿车
  frunk:
    en: pop the front boot; the cable's in the front trunk, open it up; I'm done, close the frunk;
      release the storage under the hood; shut the front luggage compartment
    zh: 车头那个储物箱打开; 充电线在前备箱里开一下; 前舱盖弹开; 拿完了把前面的箱子关上; 前行李箱开开我放个包;
      把前机盖合上; 开下车头的小后备箱; 前备厢可以盖上了
  door.locked:
    en: this area feels dodgy, lock us in; my friend's here, let her in by unlocking; hit the central locking;
      secure all the doors; release the locks so they can get out
    zh: 外面有生人把门锁死; 朋友到了把锁开开; 中控锁落一下; 人齐了落锁吧; 他拉不开门给解下锁; 四个门都给我锁好;
      门锁弹开让她上车; 把车锁上我眯一会儿
  child_lock:
    en: make sure the kids can't open the back doors; put the kiddie locks on;
      only adults back there, take the child locks off; my son keeps pulling the handle, childproof the doors;
      release the child safety catch
    zh: 娃老抠门把手把童锁锁上; 别让孩子从里面开门; 后面坐的是大人儿童锁解了; 把小孩的安全锁上好; 宝宝上车了开下童锁;
      后门里面打不开把童锁取消; 防小孩开门的那个锁启用一下; 儿童保护锁不用了
  mirror.folded:
    en: tight gap ahead, tuck the mirrors in; swing the wing mirrors back out; pull the car's ears in;
      we're through, spread the side mirrors again; bring the door mirrors in so nobody clips them
    zh: 巷子太窄把耳朵收起来; 两边的镜子展开; 反光镜折进来别蹭着; 过去了把耳朵支开; 倒车镜收一下; 要走了外后视镜张开;
      停好了两侧镜子合上; 把车耳朵掰回来我看不到后面
  mirror.heat:
    en: the wing mirrors are iced over, warm them; demist the side mirrors; mirrors are clear, stop heating them;
      dry the drops off the door mirrors; cut the mirror defroster
    zh: 反光镜上全是水珠烘一下; 两边耳朵结冰了加加热; 倒车镜除下雾; 镜子干了不用加热了; 外面的镜子看不清给烤一烤;
      把镜片电加热关掉; 后视镜上的霜化一下; 反光镜加热停了吧
  wiper:
    en: it's chucking it down, speed up the blades; wipe the rain off the windscreen; the rain's stopped, quit wiping;
      just drizzle now, slow the wipers; get the windshield blades moving
    zh: 下雨了把玻璃刮一刮; 雨太大了刮快点; 雨停了别刮了; 水拨开一下; 毛毛雨刷慢点就行; 雨刷子干磨得响停了吧;
      刮水器打到最快; 前面全是雨水让刷子动起来
  horn.count:
    en: give a beep so they can find us; toot the horn and flash the lights; give it a quick honk;
      she can't spot the car, sound the hooter; beep at them once
    zh: 按下喇叭让他看见我们; 滴滴两声; 闪下灯再叫一声; 他找不到车鸣个笛; 喇叭响一下; 给他嘀一下提个醒; 让车叫唤一声;
      摁个喇叭闪个灯
  light.low_beam:
    en: it's getting dark, put the lights on out front; dipped beams on please; we're parked, kill the headlamps;
      light up the road for me; switch off the dipped headlights, they're shining in that shop
    zh: 天黑了把车灯点上; 进地库了开个近光; 停好了前大灯灭了吧; 车头灯亮起来; 照着人家了把大灯熄了;
      看不清路把前照灯开开; 近光不用了; 马上进隧道灯打开
  light.high_beam:
    en: it's pitch black, give me the brights; car coming, drop the full beam; main beam on;
      I'm dazzling them, turn the brights off; throw the headlights further down the road
    zh: 乡道太黑打个远光; 对面来车了远光收掉; 大灯照远一点; 别晃着人家把远灯关了; 把大远光支上; 进城了不用远光了;
      前面没路灯切到远光; 高灯灭掉
  light.position:
    en: just put the sidelights on; it's dusk, light up the marker lamps; turn the side markers off;
      we're leaving the car, kill the parking lamps; leave the little lights on so people see us
    zh: 天擦黑了开个小灯; 示廓灯点亮; 位置灯灭了吧; 路边停一会儿把小灯亮着; 轮廓灯开一下; 天亮了示宽灯不用了;
      把外面的小灯关掉; 驻车灯给我打上
  light.auto:
    en: let the headlights come on by themselves; lots of tunnels ahead, set the lights to auto;
      I'll work the headlamps manually; take the lights off automatic;
      have the car decide when the headlights are needed
    zh: 大灯让它自己亮自己灭; 隧道多车灯放自动挡; 大灯我自己控制不要自动; 灯光拧到auto; 感应大灯开起来;
      车灯老乱亮把自动的关了; 天黑就让大灯自动开; 前灯改回手动
  light.hazard:
    en: we've broken down, put the flashers on; hit the four ways; we're moving again, cancel the hazards;
      get the emergency blinkers going; enough with the warning flashers
    zh: 靠边停一下打个双跳; 车坏了把应急灯打起来; 要走了双闪灭掉; 前面出事故了快开危险报警灯; 把红三角按一下;
      双蹦灯别闪了; 两边的灯一起闪提醒后车; 警示灯可以撤了
  light.fog:
    en: it's a real pea souper, fog lamps on; the mist has lifted, kill the fogs;
      light the rear fog lamp so they see us; front foggies on please; we don't need the fog lamps anymore
    zh: 雾太大了把防雾灯点上; 能见度太低前后雾灯都亮起来; 雾散了雾灯灭了吧; 屁股后面的雾灯开一下; 把穿雾的那个灯打开;
      后雾灯晃人关掉; 进山起雾了雾灯走起; 前面的雾灯不用了
  light.reading:
    en: I dropped my keys, give me some light in here; turn off the dome light, the baby's asleep; map light on please;
      light up the back so she can read; kill the lamp above my head
    zh: 东西掉了把头顶的灯开开; 车里太黑给个亮; 孩子睡了顶灯灭掉; 我要看文件开下车内灯; 副驾要补妆给她照个亮;
      找着了室内灯关了吧; 后排看书的灯点上; 棚顶的小灯都熄了
  ambient.power:
    en: set the mood with the cabin glow; those light strips distract me, turn them off; put the mood lighting on;
      no more fancy interior LEDs; light up the accent strips
    zh: 来点气氛把灯带点亮; 车里那圈彩灯晃眼关了; 气氛灯整起来; 门板上的灯条灭掉; 晚上了开个情调灯;
      花里胡哨的装饰灯不要了; 把内饰的彩灯开开; 环境灯熄了我想睡会儿
  ambient.brightness:
    en: the mood lights are glaring, tone them down; make the cabin glow stronger; soften the light strips;
      I can hardly see the accent lighting, turn it up; mood lighting to half brightness
    zh: 灯带太刺眼压暗点; 气氛灯再亮堂些; 那圈彩灯光弱一点; 氛围灯都看不出来加点亮度; 灯条亮度拉满;
      要睡了气氛灯柔和一些; 装饰灯亮度减一半; 车里的彩灯不够亮往上调
  ambient.color:
    en: give the cabin a purple glow; I'm bored of blue, make the light strips green;
      my daughter wants the mood lights pink; try another colour on the accent lights; turn the interior LEDs orange
    zh: 灯带换个颜色看腻了; 闺女喜欢粉的把彩灯变粉; 气氛灯来个紫的; 车里的光弄成暖黄色; 红的太扎眼灯条改成蓝的;
      给我整点绿色的氛围光; 装饰灯变回白色; 过节了把车里灯弄成红的
  display.brightness:
    en: the screen is blinding me, tone it down; I can't read the display in this sun, turn it up;
      darken the big tablet; make the centre panel brighter; take the touchscreen backlight down a bit
    zh: 大屏晃眼睛压暗点; 太阳底下看不清屏幕提提亮; 中间那块屏暗一些; 车机背光拉到最高; 晚上了显示屏别这么亮;
      中控黑乎乎的亮一点; 把这个大平板的光调弱; 屏幕亮度给我减一半
  hud:
    en: project my speed on the windscreen; those numbers on the glass distract me, get rid of them;
      bring up the heads up thing; hide the windshield projection; I don't want to look down, put the HUD on
    zh: 把车速投到玻璃上; 挡风玻璃上的字碍眼关了; 抬显开一下; 不想低头看仪表把投影打开; 前面飘着的那个显示去掉;
      平视显示给我调出来; 抬显不要了看着晕; 玻璃上的投影收起来
  bluetooth:
    en: I want to pair my phone, enable Bluetooth; shut the car's Bluetooth off; get Bluetooth up and running;
      it keeps grabbing my phone, kill the Bluetooth; flip the BT back on
    zh: 我要连手机把蓝牙开开; 车机蓝牙断了吧; 蓝牙给我启动一下; 老抢我耳机把车上蓝牙关了; 手机搜不到车开下蓝牙;
      蓝牙先停掉; 把蓝牙开关拨开; 用不着蓝牙了关上
  wifi:
    en: we're in the garage, get the car on wifi; turn the wireless network off; enable the WLAN for the update;
      the signal's poor, drop the wifi; put the car's wifi back on
    zh: 到家了让车连上无线; 无线网断掉吧; 要升级系统把WLAN开开; 这个WiFi太卡关了; 车机的无线给我打开; 不用无线上网了;
      把wifi开一下; 附近有网把无线网开关打开
  hotspot:
    en: share the car's internet with my tablet; the kids need to get online, start the hotspot;
      stop sharing the connection; we're burning data, kill the hotspot; turn tethering on
    zh: 手机没流量了把车的网共享一下; 给孩子平板开个热点; 别共享网络了; 流量快没了热点掐掉; 让我蹭下车上的网;
      车载热点放出来; 没人用了热点收了吧; 电脑要上网把网络分享打开
  wireless_charging:
    en: my phone's dying, power up the pad; the phone's getting hot, stop the charging mat; switch on the Qi pad;
      phone's full, turn the pad off; juice up my phone on the tray
    zh: 手机快没电了把充电板开开; 手机发烫无线充停了; 放上去了给手机充上; 无线快充开一下; 手机满了充电板关掉;
      那个不插线充手机的打开; 别给手机无线充了; 感应充电启动一下
  dashcam:
    en: that guy's driving like a maniac, start recording the road; get the dash camera rolling;
      stop the drive recorder; we're parked, no need to keep filming; switch on the windscreen camera
    zh: 前车不对劲把记录仪开起来; 把路上的情况录着; 记录仪别录了; 怕碰瓷开下行车录像; 到地方了行车录像停掉;
      车上的黑匣子打开; 开始录行车视频; 记录仪先关一会儿
  surround_view:
    en: tight spot, show me all around the car; give me the bird's eye camera; we're parked, close the 360 view;
      bring up the overhead cameras so I don't scrape; get the all round picture off the screen
    zh: 路太窄让我看看车四周; 三六零调出来; 停好了全景退掉; 来个上帝视角我要入库; 环视摄像头开一下;
      怕蹭轮毂看下周围影像; 把环影收起来; 鸟瞰画面不用了
  drive.mode:
    en: I want some fun, make the car sporty; battery's low, use the economy setting; roads are icy, put it in snow;
      back to the comfy driving setup; dirt track ahead, go into off road
    zh: 想来点推背感换运动; 电不多了用省电的开法; 路上结冰切雪地模式; 老人在车上换回舒适; 前面是烂路上越野模式;
      车太肉了来个激烈点的模式; 别用运动了太窜; 驾驶风格改成节能的
  charge.limit:
    en: long trip tomorrow, let it fill to a hundred; cap the battery at eighty; only charge up to seventy percent;
      lower the charge target to spare the battery; raise the maximum charge level
    zh: 明天跑长途让它充到百分百; 充到八成就停; 别充太满最多九十; 保护电池把充电限值降一点; 目标电量往上提提;
      电充到七十封顶; 充电截止电量改成八十五; 上限放开我要充满
  charge.active:
    en: it's plugged in, start juicing up; that's enough power, end the charge; top the battery up now;
      we need to leave, cut the charging; resume charging the car
    zh: 枪插好了开始充吧; 电够用了别充了; 给车补上电; 着急走把充电结束掉; 现在电价便宜充起来; 先暂停给车充电;
      接着给电池充; 我要拔枪了把电断开
  charge_port:
    en: we're at the charger, pop the flap; cable's out, shut the charging door; open the little lid so I can plug in;
      close the socket cover; release the charge flap
    zh: 到桩了把充电盖弹开; 枪拔了小盖子合上; 我要插枪开下口; 充电的小门关一下; 把插电的那个盖打开;
      电口盖还开着帮我扣上; 快充口开开; 充完了把电门盖收回去
  media.playing:
    en: it's too quiet, put some tunes on; hold the music, I need to think; carry on with what was playing;
      cut the tunes for a second; let's have something to listen to
    zh: 太安静了放点动静; 歌先停一下我说个事; 接着放吧; 随便来点歌提提神; 不想听了音乐掐掉; 音乐走起; 孩子睡了别唱了;
      刚才的歌继续
  media.query:
    en: I'm in the mood for some Adele; throw on Hotel California; I'm sleepy, find me some loud rock;
      got anything by the Beatles; the kids want nursery rhymes, put some on
    zh: 来首陈奕迅的十年; 有点困整点摇滚; 给孩子放几首儿歌; 好久没听邓丽君了来一个; 找首海阔天空听听; 心里烦来点轻音乐;
      有没有粤语老歌放一放; 点一首孤勇者
  media.station:
    en: the match is on, tune to 909 AM; dial in 98.8; flip the radio over to 104.3;
      I want the traffic report, go to FM 88.1; change the frequency to ninety five point five
    zh: 想听路况调到一零三点九; 广播拧到九七点四; 换到调频八八点七; 给我收一下FM101.7; 这个台没意思换九一点五;
      电台切到中波六三九; 频率对到一零六点一; 新闻开始了听调频九十九点六
  media.index:
    en: I can't stand this one, skip it; go back to the song before; play something else, next one;
      that last track was great, back one; move on to the following tune
    zh: 这首太难听切了; 刚才那首好听倒回去; 切歌; 听腻了换一个; 跳过这首吧; 回到前面那支歌; 往后跳一曲; 这歌不行过
  media.volume:
    en: I love this one, crank it; bring the music down, I can't hear you; pump up the speakers;
      the baby's sleeping, keep it low; blast it a bit louder
    zh: 这歌带劲放响点; 震得耳朵疼轻点; 音响开大些听不清; 孩子在睡觉声儿压低点; 声音给我拉到一半; 吵得脑仁疼音乐收着点;
      再大点声; 喇叭里的歌跟蚊子似的加点音量
  media.muted:
    en: silence the speakers, I've got a call; kill the sound for a moment; okay, bring the audio back;
      I'm done talking, take it off mute; no sound at all please
    zh: 我接个电话把声音掐了; 音响别出声; 好了把声音放出来吧; 先消音; 说完了恢复声音; 一点声都不要; 别静音了我要听;
      让音响闭嘴一会儿
  media.mode:
    en: I love this one, keep it on loop; mix up the order; stop shuffling and play them as listed;
      loop the whole playlist; same order every day, randomise it
    zh: 这首太好听了一直重复放; 打乱了放吧; 按顺序一首首来; 整个歌单来回放; 别老循环这一首了; 顺序都背下来了改随机;
      就这首歌反复听; 放完了从头再轮一遍列表
  media.source:
    en: play from my phone instead; my songs are on the memory stick, use that; no signal here, go over to the radio;
      back to streaming please; take the audio from Bluetooth
    zh: 放我手机里的歌; 歌在优盘里切过去; 没网了改听广播吧; 换回在线音乐; 声音走蓝牙; 不听电台了用U盘; 把音源换成网上的;
      想听匣子切到收音机
  nav.destination:
    en: I've got a flight, get me to Heathrow; find the way to the nearest hospital; let's head for the train station;
      directions to the shopping mall please; change of plan, we're going to the beach
    zh: 赶火车带我去南站; 去万达怎么走给指个路; 饿了导到最近的麦当劳; 咱们奔西湖; 改主意了去市图书馆;
      孩子发烧快导去儿童医院; 目的地定到会展中心; 给我规划条去苏州的路
  nav.active:
    en: I know the way from here, stop guiding; cancel the route; we're not going anymore, end the trip;
      turn the satnav off; pick the route guidance back up
    zh: 这段路我熟不用导了; 把导航撤了; 不去了行程取消; 快到了别带路了; 导航结束吧; 后面不用你指路; 刚才的导航接着导;
      路线关掉我自己开
  nav.start:
    en: I'm lost, get the satnav going; I need some directions; fire up the GPS; ready to go, start guiding me;
      help me find my way somewhere
    zh: 不认识路帮我带个路; 导航开起来; 我要去个地方给导一下; 准备走了开始导航; 给我指指路; 迷路了用下导航;
      出发吧把导航启动; 来个导航
  nav.go_home:
    en: I'm shattered, let's head home; get me back to my place; route to the house please;
      that's it for today, homeward; show me the way back to where I live
    zh: 累死了咱回家; 打道回府; 带我回住的地方; 下班了往家走; 回窝吧给导一下; 不逛了导回家里; 送我回去睡觉回家;
      找条回我家的路
  nav.go_to_work:
    en: I'm running late, get me to the office; time for the morning commute, route me in; head to my workplace;
      directions to my job please; there's a meeting at nine, take me in to work
    zh: 要迟到了快导去单位; 上班去; 送我去办公室; 又得搬砖了去公司; 往单位走; 临时加班带我回公司; 导到我上班的地方;
      早上有会找条去单位的路
  nav.home:
    en: we've moved, home is now 8 Oak Lane; remember 40 King Street as where I live; save Maple Court as my house;
      update my home to 5 River Road; my home address is wrong, make it 22 Hill Drive
    zh: 搬家了以后家是阳光花园; 记一下我住在建设路十八号; 把翠湖小区存成家; 家的位置改到滨江苑; 我家在和平里你记住;
      之前存错了家应该是锦绣城; 住址更新成长江路六号; 以后回家就是回桂花新村
  nav.work:
    en: new job, my office is now at 3 Mill Street; remember Canary Wharf as where I work;
      save the business park as my workplace; we've relocated, change work to 9 Dock Road;
      update my office location to City Tower
    zh: 换工作了公司改成软件园; 记住我在国贸上班; 把金融中心存成单位; 办公室搬了改到创业大厦; 单位地址更新为中山路一号;
      以后上班就是去高新区管委会; 我公司在环球中心记一下; 上班地点设成物流园
  nav.waypoints:
    en: swing by a pharmacy on the way; I need coffee, stop at Starbucks first; go via the school to get the kids;
      forget the stop at the bank; no time, drop the stops along the route
    zh: 顺路去趟药店; 先到学校接下孩子再过去; 中间在服务区停一脚; 半道拐去超市买点东西; 来不及了中途那个点不去了;
      路上经过一下我妈家; 加一站充电站; 把沿途要停的地方都删了
  nav.avoid_tolls:
    en: I'm not paying, find a free road; keep me away from toll booths; tolls are fine, I'm in a hurry;
      route around the pay roads; allow toll roads again
    zh: 不想掏过路费找条免费的; 要钱的路别走; 赶时间收费也没关系; 绕开交费的路段; 给我挑不花钱的道; 不用躲收费站了;
      省点钱别过收费口; 过路费能报销可以走收费路
  nav.avoid_highways:
    en: motorways scare me, use the back roads; keep off the freeway; the interstate is fine now, allow it;
      surface streets only please; we're late, let the route use the motorway
    zh: 新手不敢上高速走下道; 走国道别上高速; 咱们走底下的路; 来不及了高速也可以走; 高速封了绕开它; 不用避开高速了;
      想看风景别带我上高速; 全程走普通公路
  nav.avoid_traffic:
    en: it's rush hour, steer me round the jams; find a way that isn't gridlocked; don't bother dodging traffic;
      keep me out of the queues; I don't mind congestion, stop detouring for it
    zh: 晚高峰了挑不堵的路走; 前面堵死了绕开堵点; 哪儿通畅走哪儿; 堵就堵吧不用绕了; 别把我往塞车的地方带;
      避堵功能关了吧; 红的路段都躲开; 不想排队给我避开堵车
  nav.volume:
    en: I keep missing turns, make the directions louder; the satnav lady is shouting, quieten her;
      turn up the guidance voice; soften the GPS, the baby's asleep;
      I can't hear the turn prompts over the music, raise them
    zh: 指路的声音听不清大点; 导航嗓门太大了压一压; 播报路线的那个响一些; 孩子睡了导航轻点说; 老错过路口把导航声加大;
      地图的语音小点声; 导航音量给到一半; 带路的那位吵得慌调低些
  phone.call:
    en: I'm running late, ring my wife; get Dave on the line; dial 555 0142; we're done talking, end the call;
      give the office a buzz
    zh: 要晚到了给老婆去个电话; 帮我呼一下老王; 拨一三八零零一三八零零零; 说完了挂了吧; 联系下我爸我有事问他;
      接通张经理; 电话撂了吧; 给李姐拨过去
  assist.lane_keeping:
    en: the wheel keeps tugging at me, stop holding me in lane
    zh: 老跟我抢方向盘把车道保持关了; 让车帮我稳在车道里的辅助开开
  assist.lane_departure_warning:
    en: stop beeping when I cross the line
    zh: 压线别老滴滴了; 跑偏的时候提醒我一下
  assist.blind_spot_warning:
    en: warn me when a car is hiding beside me
    zh: 并线辅助提醒开起来; 死角有车别再报警了
  assist.collision_warning:
    en: alert me if I'm about to hit the car ahead
    zh: 快撞上前车时提醒我; 前面防撞的警报太烦关了
  assist.rear_collision_warning:
    en: warn me if someone is about to rear end us
    zh: 后车要追尾时提醒我; 后面的防撞警报不要了
  assist.emergency_braking:
    en: I want the AEB switched back on
    zh: 主动刹车功能给我开着; 老误触发把AEB关了
  assist.pedestrian_warning:
    en: alert me when people step into the road
    zh: 前面有人过马路就提醒我; 路人检测的警报停了吧
  assist.cross_traffic_warning:
    en: warn me about cars crossing when I back out
    zh: 倒车时两边来车提醒我; 侧向穿行的警报关掉
  assist.speed_warning:
    en: stop nagging me about going too fast
    zh: 开快了记得提醒我; 别老念叨我超速
  assist.sign_recognition:
    en: have the car read the road signs
    zh: 让车自己认限速牌; 路牌识别老出错关了
  assist.attention_warning:
    en: I'm wide awake, stop telling me to take a break
    zh: 我不困别老提醒我休息; 打瞌睡的监测开起来
  assist.exit_warning:
    en: warn us about cyclists before we step out
    zh: 下车时后面来车提醒一下; 防开门杀的提示关了
  assist.parking_sensors:
    en: silence the reversing beeper
    zh: 倒车那个滴滴声停了; 车位太挤把雷达开开
  assist.stability_control:
    en: we're stuck in mud, disable the ESP
    zh: 陷泥里了把ESP关掉; 防侧滑给我开回来
  assist.warning_sensitivity:
    en: the crash alert fires too early, make it less jumpy
    zh: 防撞提醒别那么敏感; 碰撞警报早一点报
  assist.warning_volume:
    en: the safety chimes are too loud, soften them
    zh: 警报声吓人一跳小点; 安全提示音再响一些
  assist.following_gap:
    en: leave more room to the car in front
    zh: 跟得太紧了离前车远点; 老被加塞车距缩一格
  assist.hill_descent:
    en: steep slope ahead, put the downhill assist on
    zh: 要下大坡了开个缓降; 到平路了下坡辅助关掉
  assist.auto_hold:
    en: enable brake hold for all these red lights
    zh: 红灯多把autohold开开; 挪车不方便自动驻车先关了
  wiper.rear:
    en: wipe the rain off the back glass
    zh: 后玻璃全是水刮一下; 屁股后面的雨刷停了
  wiper.auto:
    en: let the wipers react to the rain themselves
    zh: 雨刷让它自己看着刮; 感应雨刷不要了
  wiper.sensitivity:
    en: the rain sensor is too eager, calm it down
    zh: 雨量感应太迟钝调灵点; 几滴雨就刮别那么敏感
  wiper.service:
    en: park the wipers up so I can change the blades
    zh: 我要换胶条把雨刷立起来; 雨刷换好了退出维修位
  washer.count:
    en: the glass is filthy, give it a squirt
    zh: 前挡太脏喷点水; 滋点水洗洗玻璃
  window_lock:
    en: stop the kids playing with the window switches
    zh: 别让孩子乱按窗户; 后排玻璃的按键解禁吧
  window_auto_close:
    en: roll the windows up whenever I lock the car
    zh: 以后一锁车就把玻璃升上; 锁车的时候别自动升窗
  window_rain_close:
    en: have the windows shut themselves whenever it rains
    zh: 以后一下雨就自己关窗; 雨天感应升窗取消
  door.auto_lock:
    en: lock up by yourself whenever I walk off
    zh: 人走远了就自己锁车; 我下车后别自动上锁
  door.auto_unlock:
    en: unlock whenever I come near with the key
    zh: 我一走近就自己开锁; 路过老开锁把感应解锁关了
  door.lock_sound:
    en: no chirp when locking, it wakes the neighbours
    zh: 锁车别叫了扰民; 以后锁上了响一声
  glove_box:
    en: I need my papers, pop the glove compartment
    zh: 副驾前面的储物箱弹开; 拿下行驶证开开杂物箱
  mirror.auto_fold:
    en: tuck the mirrors in every time I park
    zh: 以后锁车就自己收耳朵; 反光镜别再自动折了
  mirror.reverse_tilt:
    en: dip the mirror whenever I reverse so I see the kerb
    zh: 挂倒挡时让镜子照地面; 倒车时镜子别往下翻
  mirror.dimming:
    en: headlights behind are dazzling, darken the mirror
    zh: 后车远光晃眼把镜子防眩开开; 镜子别自己变暗了
  mirror.angle:
    en: angle the right wing mirror outward
    zh: 右边反光镜往外掰一点; 镜子里全是地往上抬抬
  charge.scheduled:
    en: use the charging timer for the cheap night rate
    zh: 等夜里谷电再定时充; 定时充电取消掉
  charge.current:
    en: the breaker keeps tripping, draw fewer amps
    zh: 老跳闸把电流降一点; 充电安数加到最大
  battery.preheat:
    en: warm the pack before we reach the charger
    zh: 快到充电站了给电池热热身; 电池不用加温了
  battery.discharge:
    en: let me run the camping stove off the car
    zh: 要煮火锅让车往外供电; 外放电用完了停掉
  climate.rear.power:
    en: the kids are stuffy, start the air in the back
    zh: 后面没人后座空调停了; 给二排把空调开开
  climate.rear.auto:
    en: let the back seat climate manage itself
    zh: 后座空调让它自己调; 二排空调改回手动
  climate.rear.fan:
    en: less blowing in the back, the baby's there
    zh: 后面风太冲了小点; 二排的风再猛一些
  climate.rear.airflow:
    en: point the back seat air at their faces
    zh: 后座的风别对着脸; 二排改成往脚下送风
  climate.swing:
    en: make the vents sweep side to side
    zh: 让出风口来回摆; 风口别晃了定住
  climate.style:
    en: run the aircon in its gentle setting
    zh: 空调换成柔和的风格; 空调用强劲那种模式
  climate.auto_defog:
    en: clear the glass by yourself whenever it mists
    zh: 以后一起雾就自己除; 感应除雾不用了
  climate.auto_recirculation:
    en: let the car choose between inside and outside air
    zh: 内外循环让车自己切; 循环别自动换来换去
  climate.dehumidify:
    en: it's so clammy, dry the air out
    zh: 车里潮乎乎的去去湿气; 抽湿可以停了
  climate.self_drying:
    en: dry the aircon after parking so it won't go musty
    zh: 停车后把空调管道吹干免得发霉; 下车后空调别再自己吹干了
  climate.ionizer:
    en: get the ion generator going
    zh: 来点负氧离子; 离子发生器停了吧
  fragrance.strength:
    en: the perfume is overpowering, tone it down
    zh: 香味太冲了淡点; 都闻不到香薰再浓些
  fragrance.scent:
    en: I'm tired of this smell, try the woody one
    zh: 这个味儿闻腻了换一个; 香薰来个花香的
  mobile_data:
    en: stop the car using cellular
    zh: 车机流量先断了; 没网了把蜂窝网络开开
  phone_projection:
    en: mirror my phone onto the screen
    zh: 把手机画面投到车机上; 退出手机投屏
  display.power:
    en: black out the centre display, it's distracting
    zh: 大屏黑掉我歇会儿眼睛; 把中控重新点亮
  display.auto_brightness:
    en: let the screen adapt to the daylight
    zh: 屏幕明暗跟着光线走; 屏幕别自己忽明忽暗
  display.theme:
    en: give the display the light look
    zh: 界面换成深色的; 天亮了屏幕用白底
  display.eye_comfort:
    en: my eyes are sore, warm up the screen tint
    zh: 眼睛酸把防蓝光开开; 屏幕发黄护眼关了
  display.cleaning:
    en: freeze the touchscreen so I can wipe it
    zh: 我要擦屏幕先锁住触控; 擦完了退出擦屏模式
  display.text_size:
    en: I can't read this, enlarge the letters
    zh: 字太小看不清放大些; 屏幕上的字缩小一号
  display.page:
    en: bring up the charging menu
    zh: 把车辆设置那一页调出来; 屏幕回到主页
  display.passenger:
    en: she wants to watch something, wake her screen
    zh: 副驾前面那块屏灭了; 给旁边这位把屏幕点亮
  display.passenger_brightness:
    en: the screen on her side is glaring, turn it down
    zh: 副驾那块屏晃我眼暗点; 右边的娱乐屏再亮些
  display.rear:
    en: enough telly, shut the kids' screen off
    zh: 把后面的小电视开开; 孩子该睡了吸顶屏关掉
  display.rear_brightness:
    en: the back seat telly is too bright, lower it
    zh: 后面的电视太亮伤眼调暗; 吸顶屏提点亮度
  cluster.brightness:
    en: the gauges are glaring, soften them
    zh: 方向盘后面那块屏暗点; 码表看不清亮一些
  cluster.view:
    en: show the classic dials behind the wheel
    zh: 仪表换个简洁的样式; 把地图放到仪表上
  hud.brightness:
    en: the windscreen projection is faint, turn it up
    zh: 玻璃上的字太淡亮一点; 抬显刺眼压暗些
  hud.height:
    en: the projection sits too high, lower it
    zh: 玻璃上的投影往上挪挪; 抬显挡视线放低点
  hud.view:
    en: use the minimal layout on the windscreen display
    zh: 抬显换个简单的样式; 玻璃上的投影改成导航界面
  rear_camera:
    en: let me see what's behind the car
    zh: 让我看看车屁股后面; 后摄像头画面退掉
  night_vision:
    en: it's pitch dark, bring up the infrared view
    zh: 太黑了把红外影像调出来; 夜视画面不用了
  drive.regeneration:
    en: it drags too much when I lift off, ease the regen
    zh: 松电门拖拽感太强调弱点; 动能回收加大些
  drive.steering_feel:
    en: the wheel is too heavy, lighten it
    zh: 方向太沉了调轻点; 方向盘发飘手感重一些
  drive.ride_height:
    en: rough track ahead, lift the car up
    zh: 路不平把底盘升起来; 车身降低点好上车
  drive.damping:
    en: it's so bumpy, soften the shocks
    zh: 太颠了减震软一点; 晃得像船避震调硬
  spoiler:
    en: put the rear wing up
    zh: 把后面的小翅膀升起来; 扰流板收回去
  ambient.effect:
    en: make the mood lights pulse with the beat
    zh: 让灯带跟着歌跳; 彩灯别闪了常亮就行
  light.auto_high_beam:
    en: let the car dip the brights for me
    zh: 远近光让车自己切; 智能远光不要了
  light.daytime:
    en: switch the DRLs on
    zh: 白天亮的那排灯灭掉; 日行灯给我点上
  light.height:
    en: the beams point too high, aim them lower
    zh: 灯照得太低往上抬抬; 大灯角度压一点
  light.follow_me_home:
    en: keep the headlights on a while after I get out
    zh: 下车后大灯多亮一会儿给我照路; 大灯延时熄灭取消
  light.welcome:
    en: no light show when I walk up
    zh: 我走近时亮灯迎接一下; 上车前那个灯光秀关了
  light.trunk:
    en: I can't see in the boot, light it up
    zh: 尾箱里太黑给个亮; 行李箱的灯灭了
  light.footwell:
    en: light up the floor by my feet
    zh: 脚底下的灯点亮; 脚窝灯不用了
  mode.sentry:
    en: keep watch over the car while I'm away
    zh: 这儿不安全帮我看着车; 到家了哨兵撤了吧
  mode.pet:
    en: the dog's staying in, keep it comfortable for him
    zh: 狗留车上开个爱宠模式; 猫抱走了退出宠物模式
  mode.camp:
    en: we're sleeping in the car, set it up for camping
    zh: 今晚睡车里进露营状态; 收营了退出露营
  mode.car_wash:
    en: get ready for the car wash
    zh: 要进洗车机了准备一下; 洗完了退出洗车状态
  mode.privacy:
    en: hide my calls and places, I have company
    zh: 有外人把我的个人信息藏起来; 隐私保护可以解除了
  fridge.power:
    en: start the cool box for the drinks
    zh: 放了饮料把冷藏箱开开; 小冰箱空了断电吧
  fridge.temperature:
    en: the drinks are warm, make the cool box colder
    zh: 可乐不够冰冷藏再低两度; 水果快冻了冰箱调高点
  power_outlet:
    en: my laptop needs the socket powered
    zh: 电脑要用电给插座通上; 点烟器的电断了
  media.position:
    en: I missed that, jump back twenty seconds
    zh: 没听清往回倒十秒; 前奏太长往后拖一点
  media.restarts:
    en: take this one from the top
    zh: 这首没听够重新来一遍; 回到这歌的开头
  media.speed:
    en: he talks so slowly, play it faster
    zh: 讲得太慢两倍速吧; 语速太快恢复原速播放
  media.favourite:
    en: great tune, give it a heart
    zh: 这歌不错点个红心; 把这首从我喜欢里去掉
  media.lyrics:
    en: I want to sing along, put the words up
    zh: 想跟着唱把词调出来; 屏幕上的歌词藏起来
  media.quality:
    en: stream at a lower bitrate to save data
    zh: 听着发糊换高品质; 省点流量用标准音质
  nav.preference:
    en: I'm late, favour the quickest way
    zh: 挑路程最短的走; 小路难开优先走大路
  nav.reroutes:
    en: this road is closed, work out a different way
    zh: 前面封路了换条道; 这条路不行重新算一下
  nav.guidance:
    en: the satnav talks too much, essentials only
    zh: 导航话太多少说两句; 路不熟播报详细点
  nav.camera_alerts:
    en: tell me when a speed trap is coming
    zh: 有测速拍照提醒我; 摄像头就别报了
  map.view:
    en: turn the map to face the way I'm going
    zh: 地图改成上北下南; 立体的看着晕换平面图
  map.zoom:
    en: pull the map out so I see more
    zh: 看不清路口地图拉近点; 比例尺拉远一些
  map.traffic:
    en: colour the jams on the map
    zh: 地图上标出哪儿堵; 红红绿绿的路况图层去掉
  map.overview:
    en: let me see the whole trip on the map
    zh: 让我看看整条路怎么走; 全程看完了退出总览
  phone.answer:
    en: pick up, it might be the school
    zh: 是我妈打的快接; 帮我把电话接起来
  phone.incoming:
    en: I can't talk now, send it to voicemail
    zh: 推销的别接按掉; 现在不方便这个来电拒了
  phone.volume:
    en: I can barely hear her, make the call louder
    zh: 对方声音太小调大点; 电话里太吵听筒轻一些
  phone.ring_volume:
    en: the ringer made me jump, soften it
    zh: 电话铃吓我一跳小点; 老漏接铃声响一些
  phone.muted:
    en: don't let the caller hear us for a second
    zh: 先闭麦别让对方听见; 把话筒打开我要说话
  phone.do_not_disturb:
    en: hold all my calls, I want some peace
    zh: 想清静会儿别让电话进来; 免打扰解除吧
  seat.massage_pattern:
    en: try a different kneading programme
    zh: 换个手法按按; 按摩改成专按腰的那种
  seat.position:
    en: my legs are cramped, slide me back
    zh: 腿伸不开椅子往后挪; 够不着踏板往前来点
  seat.height:
    en: I can't see over the bonnet, lift me up
    zh: 看不到车头把座位升一升; 顶着头了椅子降一点
  seat.recline:
    en: I want a nap, lay my seat back
    zh: 想躺会儿把椅背放平; 太仰了靠背立起来
  seat.lumbar:
    en: push the lower back cushion out more
    zh: 腰后面空的顶出来点; 腰靠硌得慌收一些
  seat.leg_rest:
    en: put the footrest up so I can stretch
    zh: 腿酸把托腿的抬起来; 要下车了脚托收回去
  seat.memory:
    en: put the seat back to my saved setting
    zh: 座椅被人动了恢复我存的位置; 换成二号坐姿
  seat.memory_saved:
    en: this is perfect, remember how my seat is
    zh: 这个坐姿正好帮我记住; 现在的座位存到二号
  seat.easy_entry:
    en: slide the seat back whenever I get out
    zh: 以后上下车让座椅自己后退; 一开门座椅别自己动
  seat.auto_heat:
    en: warm the seat by yourself on cold days
    zh: 以后天冷就自己热座椅; 座椅别自作主张加热
  seat.auto_vent:
    en: cool the seat by yourself on hot days
    zh: 以后天热座椅自己吹风; 座椅别自己开通风
  sound.bass:
    en: give it more thump
    zh: 低音炮再轰一点; 咚咚的震得慌重低音减点
  sound.midrange:
    en: the vocals are buried, boost the mids
    zh: 人声那段频率突出点; 中频收一收
  sound.treble:
    en: it sounds shrill, cut the highs
    zh: 声音太尖高频压一压; 听着发闷高音提亮点
  sound.effect:
    en: make it sound like a concert hall
    zh: 来个演唱会现场的效果; 均衡器换成摇滚
  sound.focus:
    en: centre the audio on the back seats
    zh: 声音都集中到我这边; 听音位置改成全车
  sound.speed_volume:
    en: have the music get louder as I go faster
    zh: 开得快就让音量自己变大; 声音别跟着车速变
  sound.key_tones:
    en: stop the clicks when I tap the screen
    zh: 点屏幕别哒哒响; 触摸的提示音开回来
  voice.volume:
    en: speak up, I can't hear you
    zh: 你说话小点声; 听不清你说啥嗓门大点
  video.playing:
    en: hold the film, I'll be right back
    zh: 片子先停一下; 等人无聊接着放视频
  video.query:
    en: put Peppa Pig on the screen for the kids
    zh: 给孩子看会儿小猪佩奇; 找一下甄嬛传我要追剧
  video.episode:
    en: we've seen this episode, go on to the next
    zh: 这集看过了往后跳一集; 退回前面那集
  video.full_screen:
    en: make the film fill the display
    zh: 画面太小铺满屏幕; 视频缩回小窗
  karaoke:
    en: we feel like singing, bring up the sing along
    zh: 想吼两嗓子开个卡拉OK; 唱累了把KTV退了

# Heard in a car, and asking nothing of it.
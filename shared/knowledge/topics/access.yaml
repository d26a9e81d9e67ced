- id: key_battery_type
  kind: specification
  measure: cell
  name: {en: key battery type, zh: 钥匙电池型号}
  asks:
    en: what battery does the fob take; which coin cell do I buy for the remote; key battery size; is the clicker a 2032 or a 2025; what number is on the little round battery in the key; I'm at the shop and need the right cell for my car key; what kind of watch battery goes in the plipper; smart key battery model
    zh: 钥匙用什么型号的电池; 遥控器里的纽扣电池买哪种; 车钥匙电子是几号的; 钥匙电池是2032还是2025; 钥匙里那个小圆片啥规格; 网上买钥匙电池该搜哪款; 智能钥匙电池规格; 遥控钥匙装的是几伏的电池
  manual:
    en: CR2032; CR2025; CR2450; CR1632; coin cell; button cell; key battery type; lithium battery CR
    zh: 纽扣电池; 钥匙电池型号; 扣式电池; 钥匙电池规格; 锂锰电池; CR2032
  unless: 12-volt; traction; high-voltage; 蓄电池; 动力电池
- id: key_battery_change
  kind: procedure
  name: {en: changing the key battery, zh: 更换钥匙电池}
  asks:
    en: how do I put a new battery in the fob; how does the remote come apart; replace key battery; I can't get the clicker open to swap the cell; it says key battery low so what do I do; can I change the battery in the key myself; which way up does the cell go in the key; steps for fitting a fresh cell in the smart key
    zh: 钥匙电池怎么换; 遥控器咋撬开换电子; 车钥匙后盖怎么拆; 提示钥匙电量低该怎么弄; 自己能给钥匙换电池吗; 钥匙电池正极朝哪边装; 换遥控电池步骤; 锁匙没电了怎样换电池
  manual:
    en: key battery replacement; replacing key battery; remote control battery; transmitter battery; key fob battery; electronic key battery; replacing button cell
    zh: 更换钥匙电池; 钥匙电池更换; 遥控器电池; 遥控钥匙电池; 智能钥匙电池; 更换纽扣电池
  unless: 12-volt; jump; traction; 蓄电池; 动力电池; 跨接
- id: key_not_working
  kind: symptom
  name: {en: remote key not working, zh: 遥控钥匙失灵}
  asks:
    en: I press the fob and nothing happens; it says no key detected; the remote won't lock the car; why has my clicker stopped working; the car can't see the key though it's in my hand; key only works some of the time; the plipper does nothing in this car park; smart key not recognised
    zh: 按遥控没反应; 提示未检测到钥匙; 钥匙就在身上车却说找不到; 遥控器锁不上车了; 钥匙时灵时不灵; 车钥匙咋不好使了; 一停这个地方遥控就失灵; 智能钥匙感应不到
  manual:
    en: key not detected; no key detected; key not recognised; radio interference; remote control malfunction; conditions affecting operation; key not found; key inoperative
    zh: 未检测到钥匙; 钥匙失效; 遥控失灵; 信号干扰; 未找到钥匙; 无法识别钥匙; 电磁干扰
  unless: compliance; FCC; pacemaker; 起搏器; 核准
- id: key_lost
  kind: procedure
  name: {en: lost or spare keys, zh: 钥匙丢失与补配}
  asks:
    en: I've lost my car key; how do I get a spare fob; somebody nicked my keys; where can I have another key cut; can the missing key be deactivated; need a duplicate key; both keys are gone so what now; what do I bring to order a new remote
    zh: 车钥匙丢了怎么办; 想再配一把钥匙; 钥匙被人偷了; 两把钥匙都找不着了; 丢的那把能不能作废; 补钥匙要带啥; 锁匙不见了去哪里配; 备用钥匙怎么办理
  manual:
    en: lost key; replacement keys; additional keys; spare key; duplicate key; key number plate; key code tag; stolen key
    zh: 钥匙丢失; 钥匙遗失; 补配钥匙; 增配钥匙; 备用钥匙; 钥匙号码牌; 订购钥匙
  unless: battery; 电池
- id: key_range
  kind: specification
  measure: length
  name: {en: remote key range, zh: 遥控钥匙有效距离}
  asks:
    en: how far away does the fob work; remote range; will the clicker reach from my flat; how close do I have to be for the buttons to work; how many feet is the remote good for; can I lock it from across the car park; what distance does the key signal carry; furthest I can stand and still unlock it
    zh: 遥控能按多远; 钥匙有效距离; 在楼上按得到车吗; 离车多少米遥控还管用; 隔多远就按不着了; 遥控器信号范围多大; 站马路对面能锁上车不; 钥匙最远几米能开锁
  manual:
    en: remote control range; operating range; transmitter range; operational range; effective range; key fob range
    zh: 遥控距离; 有效距离; 遥控范围; 有效范围; 作用距离; 遥控有效
  unless: driving range; radar; cruise; 续航; 雷达; 巡航
- id: mechanical_key
  kind: procedure
  name: {en: mechanical key, zh: 机械钥匙}
  asks:
    en: the fob is dead so how do I get in; where's the keyhole; how do I pull the metal blade out of the remote; unlock the door by hand; car battery is flat and I'm locked out; how do I lock up with no power; is there a real key hidden in this thing; emergency key
    zh: 遥控没电了怎么进车; 钥匙孔藏在哪; 里面那根小铁钥匙怎么抽出来; 电瓶亏电从外面打不开门; 没电了怎么手动锁车; 机械钥匙怎么用; 门把手上找不到锁眼; 应急钥匙咋开门
  manual:
    en: mechanical key; emergency key; key blade; lock cylinder; integrated key; emergency locking; unlocking manually; auxiliary key
    zh: 机械钥匙; 应急钥匙; 车门锁芯; 应急锁止; 手动解锁车门; 紧急闭锁; 车外应急解锁
  unless: glove box; tailgate; charging; 手套箱; 尾门; 充电
- id: phone_key
  kind: procedure
  name: {en: phone or card key, zh: 手机钥匙与卡片钥匙}
  asks:
    en: can I use my phone to open the car; set up digital key; where do I tap the card; how do I send my wife a key on her mobile; I want to leave the fob at home and just take my phone; add the car key to my wallet app; how do I pair a new key card; got a new handset and need the car key on it
    zh: 手机怎么当车钥匙; 蓝牙钥匙怎么开通; 卡片往哪儿刷; 怎么把数字钥匙分享给家人; 不带钥匙光拿手机能开走吗; NFC钥匙怎么添加; 换手机了车钥匙咋转过去; 手表能不能开车门
  manual:
    en: digital key; phone key; key card; NFC key; mobile key; Bluetooth key; virtual key; share key
    zh: 数字钥匙; 蓝牙钥匙; 手机钥匙; 卡片钥匙; NFC钥匙; 钥匙卡; 钥匙分享; 虚拟钥匙
  unless: hands-free; audio; 蓝牙电话; 蓝牙音乐
- id: keyless_entry
  kind: procedure
  name: {en: keyless entry, zh: 无钥匙进入}
  asks:
    en: can I open the door without getting the key out; how do I lock it by touching the handle; what's the little button on the outside handle for; keyless entry; get in with the fob still in my handbag; where do I put my hand to unlock it; how do I turn off the proximity unlocking; how does comfort access work
    zh: 钥匙放兜里怎么开门; 摸哪里能锁车; 门把手上的小黑钮干啥用; 无钥匙进入怎么用; 不掏钥匙能上车吗; 感应开门怎么设置; 把手上那个凹坑是锁车的吗; 钥匙搁包里拉门能开不
  manual:
    en: keyless entry; keyless access; passive entry; smart entry; comfort access; request switch; lock sensor; hands-free access
    zh: 无钥匙进入; 智能进入; 无钥匙解锁; 无钥匙闭锁; 感应解锁; 被动进入; 舒适进入; 门把手感应
  unless: starting; tailgate; 启动; 起动; 尾门
- id: auto_locking
  kind: procedure
  name: {en: automatic locking and unlocking, zh: 自动落锁与解锁}
  asks:
    en: why do the doors lock when I drive off; will it lock itself if I walk away; stop the doors unlocking when I park; it locked again before I'd got in; auto lock setting; the locks clunk as soon as I get going; can they all pop open when I switch off; at what speed do the doors lock
    zh: 一起步门就自己锁了; 人走了车会自动上锁吗; 行车落锁怎么关; 解锁后没开门又锁上了; 挂P挡能不能自动开锁; 开到多少码落锁; 离车闭锁在哪设置; 熄火门锁就自己弹开咋回事
  manual:
    en: automatic door locking; auto lock; walk-away lock; speed sensing lock; automatic relocking; drive-away locking; auto unlock; unlock on park
    zh: 自动落锁; 行车落锁; 离车闭锁; 自动上锁; 驻车解锁; 熄火解锁; 自动重锁; 离车自动锁
  unless: seat belt; steering; charging; 安全带; 转向; 充电
- id: door_emergency_release
  kind: procedure
  safety: true
  name: {en: emergency door release, zh: 车门应急开启}
  asks:
    en: the power's gone and I can't get out; door button does nothing and I'm trapped inside; where's the manual door release; how do back seat passengers escape if the electrics fail; is there a pull cord for the door; open the door from inside with a dead battery; the electric latch has failed with me in the car; emergency door handle
    zh: 断电了怎么从里面开门; 困在车里按钮没反应; 机械拉手在哪; 后排没电怎么逃出去; 车门有应急拉绳吗; 电子门锁失灵出不去了; 撞车断电后门咋打开; 车内紧急开门
  manual:
    en: manual door release; emergency door release; mechanical release handle; emergency door opening; door release cable; interior emergency handle
    zh: 应急拉手; 机械拉手; 车内应急开启; 紧急开门; 车门应急拉索; 应急开门; 车内应急解锁
  unless: trunk; tailgate; charge port; 后备箱; 尾门; 充电口
- id: child_lock
  kind: procedure
  safety: true
  name: {en: child locks, zh: 儿童锁}
  asks:
    en: how do I stop the kids opening the back doors; where's the child lock; rear door only opens from outside; my toddler keeps pulling the door handle; take the kiddie locks off; which way does the little lever in the door edge go; passenger in the back can't let himself out; childproof the doors
    zh: 儿童锁在哪; 娃老抠后门把手咋办; 后门从里面打不开外面能开; 怎么不让小孩自己开车门; 童锁怎么解除; 门边上的小拨杆往哪边是锁; 怕细伢子半路把门打开; 电子儿童锁怎么开
  manual:
    en: child safety lock; child lock; childproof lock; child-protector lock; rear door lock; child proof latch
    zh: 儿童锁; 儿童安全锁; 儿童保护锁; 电子童锁; 儿童安全门锁
  unless: window; ISOFIX; 车窗; 儿童座椅
- id: boot_open
  kind: procedure
  name: {en: opening and closing the boot, zh: 开关后备箱}
  asks:
    en: how do I pop the trunk; where's the boot release; open the dicky; can I open the back with my foot; how do I shut the power liftgate; is there a button for the hatch by the driver; open the tailgate from the fob; I need to get my shopping in the back and can't find the catch
    zh: 后备箱怎么开; 尾箱开关在哪; 后盖咋关上; 脚踢开尾门怎么踢; 坐车里能开后备厢吗; 用钥匙怎么开行李箱; 车屁股那个门按哪儿; 电动尾门怎么用
  manual:
    en: opening the tailgate; trunk release; power liftgate; boot lid; closing the tailgate; back door opener; hands-free tailgate; opening the trunk
    zh: 开启后备箱; 电动尾门; 打开行李箱; 尾门开关; 背门开启; 关闭尾门; 感应尾门; 后备厢开启
  unless: emergency; height; front trunk; 应急; 高度; 前备箱
- id: boot_emergency_release
  kind: procedure
  safety: true
  name: {en: emergency boot release, zh: 后备箱应急开启}
  asks:
    en: someone's shut in the trunk; the boot won't open with the battery flat; how do I open the hatch from inside; tailgate motor has died and I need my stuff; what's the glow in the dark handle in the trunk; manual liftgate release; can I escape through the back; the dicky latch is jammed so is there another way
    zh: 人被关后备箱里了怎么出来; 没电了尾门怎么打开; 后备箱逃生开关在哪; 从里面怎么开后盖; 尾箱按了不开能手动弄开吗; 尾门内侧的小盖板是干啥的; 行李箱紧急解锁; 电尾门坏了东西拿不出来
  manual:
    en: emergency trunk release; tailgate emergency release; internal trunk release; liftgate manual release; unlocking tailgate manually; inside release lever; emergency boot opening
    zh: 尾门应急; 后备箱应急; 行李箱应急; 背门紧急开启; 尾门紧急解锁; 后备箱逃生; 手动解锁尾门
  unless: fuel; charge port; hood; 加油口; 充电口; 前备箱
- id: tailgate_height
  kind: procedure
  name: {en: tailgate opening height, zh: 尾门开启高度}
  asks:
    en: the tailgate hits my garage ceiling; I can't reach the hatch when it's up; set liftgate height; boot only goes halfway up; how do I make the back open higher; can it remember a lower stop for the tailgate; put the trunk back to opening fully; limit how far the rear door swings up
    zh: 尾门开太高会碰顶; 个子矮够不着后备箱按钮; 尾门高度怎么设; 后盖只升一半就停; 想让尾箱开得再高点; 后备箱高度记忆; 怎么恢复尾门最大开度; 地库矮怕后盖磕到管子
  manual:
    en: opening height; tailgate height; liftgate height; opening angle; height memory; programming liftgate position
    zh: 开启高度; 尾门高度; 高度记忆; 尾门开度; 背门高度; 后备箱高度
  unless: seat; suspension; dimensions; 座椅; 悬架; 尺寸
- id: bonnet_open
  kind: procedure
  name: {en: opening and closing the bonnet, zh: 开关前舱盖}
  asks:
    en: how do I pop the hood; where's the bonnet lever; open the frunk; I pulled the release but the front only lifts an inch; how do I get at the engine; do I drop the bonnet or press it shut; can't find the catch under the front lid; where does the hood prop go
    zh: 引擎盖怎么打开; 机盖拉手在哪; 前备箱咋开; 车头盖只弹起一条缝掀不开; 前盖怎么关严; 想看发动机从哪儿开; 头冚怎么开; 机器盖子的撑杆支哪里
  manual:
    en: hood release; bonnet release; opening the hood; opening the bonnet; closing the bonnet; front trunk; secondary latch; hood support rod
    zh: 发动机罩; 发动机舱盖; 前舱盖; 引擎盖; 开启前备箱; 机舱盖拉手; 前机盖; 前行李箱
  unless: pedestrian; volume; warning light; 行人; 容积; 指示灯
- id: window_lock
  kind: procedure
  name: {en: window lock, zh: 车窗锁止}
  asks:
    en: stop the kids playing with the windows; back windows only work from my door; window lockout; the dog keeps stepping on the window switch; what's the button with a crossed out window; how do I give passengers their window controls back; disable the rear window buttons; make it so only the driver can wind them down
    zh: 怎么不让孩子玩车窗; 后排自己升降不了玻璃; 车窗锁在哪; 窗户上打叉的按键是啥; 狗老踩到玻璃开关; 只有主驾能控制窗户怎么解除; 禁用后排车窗按钮; 娃儿一直按窗子咋锁住
  manual:
    en: window lock switch; window lockout; window isolator; window safety switch; disable rear windows; power window lock
    zh: 车窗锁止; 车窗锁; 车窗禁用; 后窗锁止; 车窗安全开关; 乘客车窗锁
  unless: initialisation; defogger; 初始化; 除霜
- id: window_reset
  kind: procedure
  name: {en: resetting the windows, zh: 车窗初始化}
  asks:
    en: one-touch window has stopped working; I have to hold the switch the whole way up now; auto up is gone since the battery was changed; recalibrate the windows; the glass goes up then bounces back down; anti-pinch isn't working; how do I teach the window its end stops; express close quit on the driver's side
    zh: 一键升窗失灵了; 换完电瓶玻璃不能自动升; 车窗怎么重新学习; 玻璃升到顶又退下来; 防夹功能没了; 得一直抠着开关窗户才走; 车窗复位方法; 窗子自动升降不管用了咋恢复
  manual:
    en: window initialisation; window initialization; resetting power windows; window calibration; restoring one-touch; relearn window; reset bounce-back
    zh: 车窗初始化; 车窗自学习; 防夹初始化; 车窗校准; 防夹学习; 车窗复位; 恢复一键升降
  unless: sunroof; tailgate; tyre; 天窗; 尾门; 胎压
- id: sunroof_use
  kind: procedure
  name: {en: sunroof and sunshade, zh: 天窗与遮阳帘}
  asks:
    en: how do I open the sunroof; tilt the moonroof; shut the glass in the roof; sun's beating on my head so how do I close the blind; where's the switch for the pano roof; can I just crack the top for some air; does the roof glass slide back; get the ceiling shade to go back
    zh: 天窗怎么开; 天窗怎么翘起来; 顶上的玻璃咋关; 头顶太晒怎么拉上帘子; 全景天窗开关在哪; 想让车顶留条缝透气; 天幕能打开吗; 车顶遮阳帘怎么收
  manual:
    en: opening the sunroof; moonroof; panoramic roof; sunroof switch; tilt and slide; roof sunshade; sliding roof; roof blind
    zh: 天窗开关; 开启天窗; 全景天窗; 天窗翘起; 天窗遮阳帘; 电动天窗; 天幕遮阳帘; 关闭天窗
  unless: initialisation; fuse; roof rack; 初始化; 保险丝; 行李架
- id: mirror_adjust
  kind: procedure
  name: {en: adjusting the outside mirrors, zh: 外后视镜调节}
  asks:
    en: how do I move the wing mirrors; fold the side mirrors in; all I can see in the door mirror is sky; where's the mirror joystick; tuck the mirrors in for a narrow lane; set the passenger side mirror; can the mirrors fold when I lock up; ORVM adjustment
    zh: 后视镜怎么调; 两边的耳朵怎么收; 反光镜角度不对看不到后面; 倒车镜调节钮在哪; 右边镜子怎么往下调; 锁车能自动折镜子吗; 倒后镜怎么展开; 路太窄想把镜子折起来
  manual:
    en: exterior mirrors; door mirrors; outside rearview mirror; folding mirrors; side mirror adjustment; wing mirrors; ORVM; power mirrors
    zh: 外后视镜调节; 后视镜折叠; 电动外后视镜; 调节外后视镜; 镜面调节; 车外后视镜
  unless: interior; vanity; heating; 内后视镜; 化妆镜; 加热
- id: steering_wheel_adjust
  kind: procedure
  name: {en: adjusting the steering wheel, zh: 方向盘调节}
  asks:
    en: how do I raise the steering wheel; the wheel is rubbing my knees; can I pull the wheel closer; where's the tilt lever; the rim hides the speedo; rake and reach; does the column telescope; lower the steering a bit
    zh: 方向盘怎么调高低; 方向盘顶着腿了; 方向盘能往外拉吗; 调方向盘的扳手在哪; 方向盘挡住仪表了; 转向盘前后调节; 軚盘太高怎么降; 胳膊伸太直想让盘子近一点
  manual:
    en: steering wheel adjustment; tilt and telescopic; steering column adjustment; tilt steering; steering wheel position; rake and reach
    zh: 方向盘调节; 转向盘调节; 调整方向盘; 转向管柱调节; 方向盘位置; 转向盘调整; 方向盘高度
  unless: heated; buttons; assist; 加热; 按键; 助力
- id: seat_adjust
  kind: procedure
  name: {en: adjusting a front seat, zh: 前排座椅调节}
  asks:
    en: I can't reach the pedals; how do I slide my seat back; raise the driver's seat; recline the backrest; where's the lumbar control; I'm sitting too low to see over the dash; need more legroom up front; front seat adjustment
    zh: 座椅怎么往前调; 够不着油门; 靠背怎么往后放; 坐得太低想升高; 腰托在哪调; 副驾位子太挤怎么挪; 主驾座椅调节; 凳子咋往后退
  manual:
    en: seat adjustment; adjusting front seats; power seat; seatback angle; seat height; lumbar support; reclining lever; fore and aft
    zh: 座椅调节; 前排座椅调节; 靠背角度; 座椅高度; 腰部支撑; 座椅前后; 电动座椅; 手动座椅
  unless: rear; child; heating; 后排; 儿童; 加热
- id: seat_memory
  kind: procedure
  name: {en: seat memory, zh: 座椅记忆}
  asks:
    en: how do I save my seat position; what are the 1 and 2 buttons on the door; get my seat back after my husband has driven; can it remember two drivers' seats; memory seat setup; link my seat setting to my key; overwrite the stored driving position; recall my seat preset
    zh: 座椅位置怎么保存; 门上的1和2是干啥的; 别人开过以后怎么一键调回来; 能记两个人的坐姿吗; 座椅记忆设置; 座位能跟着账号走吗; 存好的位置怎么改; 每次都得重新调座太麻烦
  manual:
    en: seat memory; driving position memory; memory buttons; storing seat position; memory recall; driver position memory; memory seat
    zh: 座椅记忆; 位置记忆; 记忆按键; 保存座椅位置; 驾驶位置记忆; 调用记忆; 坐姿记忆
  unless: tailgate; radio; parking; 尾门; 电台; 泊车
- id: rear_seat_fold
  kind: procedure
  name: {en: folding the rear seats, zh: 后排座椅放倒}
  asks:
    en: how do I put the back seats down; I need more room for a flat-pack wardrobe; fold the third row; where's the lever to drop the rear backrest; do the seats go flat; how do I get the back bench up again; sixty forty split; make the boot bigger for a bike
    zh: 后排怎么放倒; 拉大件后座能放平吗; 第三排咋收起来; 放倒靠背的拉手在哪; 后座放下去怎么立回来; 四六分座椅怎么折; 后备箱不够装想把座位翻下去; 后头的椅子咋扳倒
  manual:
    en: folding rear seats; rear seatback folding; split folding; fold down seatback; stowing third row; extending luggage compartment; tumble seat; backrest release
    zh: 后排座椅折叠; 放倒后排; 靠背放倒; 折叠后排; 座椅翻折; 扩展行李箱; 第三排折叠; 靠背折叠
  unless: mirror; armrest; table; 后视镜; 扶手; 桌板
- id: head_restraint
  kind: procedure
  safety: true
  name: {en: head restraints, zh: 头枕}
  asks:
    en: how do I raise the headrest; take the headrest off; the thing behind my head is too low; headrest won't push down; how high should the head restraint be; the seat pillow shoves my head forward; put the rear headrests back in; headrest adjustment
    zh: 头枕怎么调高; 头枕怎么拔下来; 脑袋后面那个枕头太低; 头枕按不下去; 头枕多高才合适; 靠枕顶着后脑勺难受; 后排头枕怎么装回去; 头靠能前后调吗
  manual:
    en: head restraint; headrest; adjusting head restraints; removing head restraints; head rest height; neck restraint
    zh: 头枕调节; 拆卸头枕; 头枕高度; 安装头枕; 调整头枕; 头部保护装置
  unless: speaker; tether; 扬声器; 上拉带
- id: seat_belt_wear
  kind: procedure
  safety: true
  name: {en: wearing a seat belt, zh: 安全带的佩戴}
  asks:
    en: what's the right way to wear the belt; the strap cuts into my neck; how do I lower the shoulder belt; where should the lap part sit; how do I buckle the middle one in the back; can I tuck the belt under my arm; seat belt height; how do I do up and undo the seatbelt
    zh: 安全带怎么系才对; 安全带勒脖子; 肩带高低怎么调; 腰上那根该放哪个位置; 后排中间的安全带咋扣; 保险带能从胳肢窝下面过吗; 安全带怎么解开; 带子老从肩膀上滑下来
  manual:
    en: fastening seat belt; shoulder belt height; belt height adjuster; wearing seat belts; lap belt position; belt routing; adjustable shoulder anchor; buckling up
    zh: 佩戴安全带; 系好安全带; 安全带高度; 肩带高度; 系紧安全带; 解开安全带; 安全带佩戴; 三点式安全带
  unless: pregnant; reminder; cleaning; 孕妇; 提醒; 清洁
- id: seat_belt_pregnant
  kind: procedure
  safety: true
  name: {en: seat belts in pregnancy, zh: 孕妇佩戴安全带}
  asks:
    en: how do I wear the belt when pregnant; does the strap go over or under the bump; my wife is expecting so should she buckle up; will the seatbelt hurt my unborn baby; pregnancy seat belt; eight months along and the belt is awkward; belt advice for a mum-to-be; can I skip the belt while I'm carrying
    zh: 孕妇怎么系安全带; 怀孕了还用系安全带吗; 大肚子带子放上面还是下面; 安全带会不会勒到胎儿; 老婆有了坐车带子咋弄; 孕晚期安全带位置; 准妈妈系带要注意啥; 怀起娃儿能不能不拴安全带
  manual:
    en: pregnant women; during pregnancy; expectant mothers; unborn child; below the abdomen; pregnant occupant
    zh: 孕妇; 怀孕期间; 妊娠; 胎儿; 避开腹部; 孕期
  unless: massage; heater; 按摩; 加热
- id: airbag_locations
  kind: procedure
  safety: true
  name: {en: airbag locations, zh: 安全气囊的位置}
  asks:
    en: how many airbags has it got; where are the airbags; are there any airbags in the back; does it have curtain bags; is there one for my knees; which bits of the cabin have airbags behind them; airbag count; are there side bags in the seats
    zh: 这车有几个气囊; 气囊都装在哪; 后排有没有气囊; 带不带侧气帘; 有膝部气囊吗; 座椅边上是不是有气囊; 气囊分布; 副驾的气袋从哪儿弹出来
  manual:
    en: airbag locations; airbag system components; curtain airbags; knee airbag; side airbags; airbag overview; location of airbags; centre airbag
    zh: 气囊位置; 气囊分布; 侧气帘; 膝部气囊; 侧面安全气囊; 气囊的位置; 远端气囊; 气囊系统组成
  unless: warning light; disposal; fuse; 警告灯; 报废; 保险丝
- id: airbag_deploy
  kind: symptom
  safety: true
  name: {en: when airbags deploy, zh: 气囊的触发条件}
  asks:
    en: why didn't the airbags go off; how hard a hit sets them off; will the bags fire if I'm rear-ended; do airbags work in a rollover; can a kerb trigger the airbag; the front is smashed and nothing inflated; when do the side bags blow; airbag deployment conditions
    zh: 撞了气囊怎么没弹; 撞多狠气囊才会爆; 被追尾气囊会开吗; 翻车了气囊出不出来; 过大坑会把气囊震出来吗; 什么情况气囊不起作用; 侧气囊啥时候弹; 气囊起爆条件
  manual:
    en: deployment conditions; airbag inflation conditions; may not deploy; may not inflate; deployment threshold; airbag triggering; non-deployment
    zh: 展开条件; 触发条件; 可能不展开; 气囊起爆; 不会展开; 气囊引爆; 气囊不弹出; 点爆条件
  unless: warning light; disposal; alarm; 警告灯; 报废; 防盗
- id: airbag_distance
  kind: specification
  measure: length
  safety: true
  name: {en: minimum distance from the airbag, zh: 与气囊的最小距离}
  asks:
    en: how far should I sit from the airbag; am I too close to the wheel if it goes off; safe gap between chest and steering wheel; I'm short and sit right up front so how near is too near; how many inches from the airbag cover; how far back from the dash should my passenger be; airbag clearance; least room to leave for the bag to inflate
    zh: 离气囊要多远; 胸口和方向盘留多少距离; 坐太靠前气囊会伤人吗要隔多少; 个子小贴着方向盘开最少留几厘米; 副驾离仪表台多远安全; 气囊安全距离; 身体距气囊几公分合适; 人跟方向盘得空出多大地方
  manual:
    en: breastbone; sternum; distance from airbag; 10 inches; 25 cm; chest to wheel; too close airbag
    zh: 胸骨; 与气囊保持; 25厘米; 胸部与方向盘; 距离安全气囊; 胸部与转向盘
  unless: pacemaker; following; sensor; 起搏器; 跟车; 雷达
- id: passenger_airbag_off
  kind: procedure
  safety: true
  name: {en: switching off the passenger airbag, zh: 关闭副驾安全气囊}
  asks:
    en: how do I turn off the passenger airbag; where's the airbag key switch; disable the front bag on the other side; can the passenger airbag be deactivated; switch the passenger airbag back on; how can I tell the passenger bag is off; airbag cut-off; what's the on off keyhole at the end of the dash
    zh: 副驾气囊怎么关; 气囊开关在哪; 副驾驶的气囊能不能停用; 关了的气囊怎么再打开; 怎么确认副驾气囊已经关了; 仪表台侧面那个带气囊图案的钥匙孔干啥的; 屏幕里能关乘客气囊吗; 禁用前排乘员气囊
  manual:
    en: passenger airbag off; airbag deactivation; airbag cut-off switch; deactivating passenger airbag; airbag on-off switch; disable passenger airbag; PACOS
    zh: 副驾气囊关闭; 关闭副驾气囊; 气囊开关; 停用安全气囊; 乘员气囊关闭; 禁用安全气囊; 气囊关闭开关
  unless: fuse; disposal; 保险丝; 报废
- id: seat_covers
  kind: prohibition
  safety: true
  name: {en: seat covers and objects over airbags, zh: 座套及气囊上的物品}
  asks:
    en: can I fit seat covers; is a dash mat OK with the airbag; can I stick a phone holder over the passenger airbag; will sheepskins block the side bags; is it safe to put gems on the steering wheel badge; ornament on the dashboard; aftermarket leather slip-ons for the front seats; can I drape a jacket over the seat where it says airbag
    zh: 能装座套吗; 全包座套影响气囊不; 仪表台上能放摆件吗; 铺避光垫行不行; 方向盘标上贴钻可以吗; 手机支架能粘在气囊上吗; 套个椅套有没有危险; 副驾台子上摆香水安全吗
  manual:
    en: seat covers; accessory covers; dashboard cover; objects over airbag; airbag deployment zone; attach to airbag; protective seat cover
    zh: 座套; 座椅套; 座椅罩; 气囊展开区域; 避光垫; 气囊盖板; 仪表板上放置
  unless: cleaning; luggage; 清洁; 遮物帘
- id: child_seat_front
  kind: prohibition
  safety: true
  name: {en: child seat on the front seat, zh: 副驾安装儿童座椅}
  asks:
    en: can the baby seat go in the front; is a rear-facing seat OK next to me; infant carrier on the passenger seat; may I put a booster up front; the back is full so can the car seat ride shotgun; forward-facing child seat in front; I want the baby capsule beside me while I drive; is it dangerous to have the kiddie seat facing the airbag
    zh: 安全座椅能装副驾吗; 婴儿提篮放前排行不行; 反向座椅可以装在前面吗; 想把宝宝椅放我旁边; 后排满了儿童座椅搁副驾成吗; 增高垫能在副驾用不; 前排装正向儿童座椅; BB座椅可不可以放前座
  manual:
    en: rear-facing child restraint; rearward facing; active airbag; child restraint front; front passenger child; never use rearward
    zh: 后向式儿童; 后向儿童座椅; 副驾安装儿童; 前排安装儿童; 受气囊保护; 反向安装
  unless: child lock; heating; 儿童锁; 加热
- id: child_seat_fit
  kind: procedure
  safety: true
  name: {en: fitting a child seat, zh: 安装儿童安全座椅}
  asks:
    en: how do I put the baby seat in; where are the ISOFIX points; LATCH anchors; where does the top strap hook on; can I fix the car seat with just the seat belt; I can't find the metal loops for the kiddie seat; which rear seats take a child seat; how tight should the child seat be
    zh: 安全座椅怎么装; ISOFIX接口在哪; 宝宝椅上面那根带子挂哪; 用安全带怎么绑儿童座椅; 找不到卡儿童座椅的铁环; 后排哪个位置能装安全座椅; 婴儿提篮咋固定; 儿童座椅装完还晃怎么弄紧
  manual:
    en: ISOFIX; LATCH anchors; top tether; lower anchorages; installing child restraint; i-Size; tether anchor; securing child seat
    zh: ISOFIX; 安装儿童座椅; 上拉带; 下固定点; 儿童座椅安装; 顶部系带; 儿童座椅接口; 上固定点
  unless: child lock; cargo; 儿童锁; 行李固定
- id: child_front_age
  kind: prohibition
  safety: true
  name: {en: age and height limits for children, zh: 儿童乘车的年龄与身高}
  asks:
    en: how old before my kid can sit in front; can a ten-year-old ride shotgun; when can she stop using a booster; how tall to use just the adult belt; minimum age for the front seat; does my seven-year-old still need a car seat; my son wants to sit up front with me; up to what age must children stay in the back
    zh: 小孩几岁能坐副驾; 十岁的娃能坐前面吗; 多高就不用安全座椅了; 孩子多大可以直接系安全带; 七岁还要增高垫吗; 儿童坐前排年龄限制; 闺女闹着要坐前头行不; 几岁以下必须坐后排
  manual:
    en: children under 12; age 12; under 13; 150 cm; larger children; older children; outgrown booster; 4 feet 9
    zh: 12岁以下; 未满12周岁; 身高不足; 身高低于; 较大儿童; 儿童应坐后排; 十二岁以下
  unless: child lock; unattended; 儿童锁; 单独留
- id: child_on_lap
  kind: prohibition
  safety: true
  name: {en: a child on a lap or a shared belt, zh: 怀抱儿童或共用安全带}
  asks:
    en: can I hold the baby on my lap; can two kids share a seat belt; is it OK to buckle my toddler in with me; granny wants to cuddle him for the ride; it's only round the corner so can she sit on my knee; baby in a sling while I'm a passenger; one belt round two people; can I nurse the baby in my arms while we're moving
    zh: 能抱着孩子坐车吗; 两个小孩系一根安全带行不; 娃坐我腿上一起系可以吗; 奶奶想搂着孙子坐; 路不远抱怀里没事吧; 用背带把宝宝绑身上坐车行吗; 两个人共用安全带; 车开着能抱起来喂奶吗
  manual:
    en: child on lap; hold a child; in your arms; one person only; share seat belt; one belt per; holding an infant
    zh: 怀抱儿童; 抱在腿上; 抱在怀中; 共用安全带; 仅供一人; 坐在膝上; 抱着婴儿; 多人共用
  unless: pregnant; pet; 孕妇; 宠物
- id: child_left_in_car
  kind: prohibition
  safety: true
  name: {en: leaving a child or pet in the car, zh: 将儿童或宠物留在车内}
  asks:
    en: can I leave the baby in the car for five minutes; is the dog OK in here while I shop; kids waiting in the car alone; she's asleep so can I nip in and pay; is it safe with a window cracked for my pup; can I lock the children in with the air on; leaving a pet in a parked car; my toddler doesn't want to come in so can he stay in his seat
    zh: 能把孩子单独留车里吗; 狗放车上我去吃个饭行不; 娃睡着了我下去买个东西可以吗; 留条窗缝把猫搁车里没事吧; 开着空调让小孩自己等行吗; 宠物留在车内; 就几分钟把宝宝锁车上要紧不; 细路仔自己留在车里得不得
  manual:
    en: children unattended; never leave children; unattended pets; heatstroke; alone in vehicle; animals unattended; pet mode; dog mode
    zh: 单独留在车内; 独自留在车; 无人看管; 宠物留在; 儿童遗留; 宠物模式; 无人照看; 中暑
  unless: child lock; charging cable; 儿童锁; 充电线
- id: alarm
  kind: procedure
  name: {en: theft alarm, zh: 防盗报警}
  asks:
    en: how do I shut the alarm up; the car is honking and flashing on its own; how do I arm the security system; lock it without setting the alarm; siren went off when I opened the door; turn off the motion sensor for the ferry; is the burglar alarm on when I lock it; disarm anti-theft
    zh: 报警器一直叫怎么关; 车自己又响又闪; 防盗怎么开启; 怎么锁车不设防; 一开门警报就响了; 防盗解除; 半夜车哇哇叫吵到邻居; 怎么知道进入防盗状态了
  manual:
    en: anti-theft alarm; theft deterrent; arming; disarming; security alarm; stopping the alarm; interior monitoring; burglar alarm
    zh: 防盗报警; 解除防盗; 设防; 解除警戒; 车身防盗; 防盗警报; 警戒状态; 解除报警
  unless: immobiliser; speed; tyre; 发动机防盗; 超速; 胎压
- id: seating_capacity
  kind: specification
  measure: count
  safety: true
  name: {en: seating capacity, zh: 额定乘员数}
  asks:
    en: how many people does it seat; is this a five or seven seater; can six of us fit legally; number of seats; how many passengers am I allowed; most people I can carry; does the seat count include the driver; how many can ride in this thing
    zh: 这车能坐几个人; 核载几人; 是五座还是七座; 坐六个算超员吗; 最多拉几口人; 座位数; 连司机一共准坐多少; 这台车坐得下几多人
  manual:
    en: seating capacity; number of seats; occupant capacity; designated seating positions; number of occupants; passenger capacity
    zh: 额定乘员; 核定载客; 座位数; 乘坐人数; 额定载客; 乘员人数; 准乘人数
  unless: fuel; towing; luggage; 油箱; 牵引; 行李箱
- id: windows_use
  kind: procedure
  name:
    en: power windows
    zh: 电动车窗操作
  asks:
    en: how do I roll the windows down; put the passenger window up from my seat; where are the window switches; how do I open the window just a crack; electric windows; make the glass go all the way down in one press; how do I wind up the back windows; which button shuts my window
    zh: 车窗怎么开; 玻璃咋摇下来; 车窗开关在哪; 怎么一键升窗; 窗户只想留条缝怎么按; 主驾怎么关后排的窗; 电动窗怎么用; 车玻璃啷个升上去
  manual:
    en: power windows; electric windows; window switch; opening windows; closing windows; window operation; one-touch down
    zh: 电动车窗; 车窗开关; 打开车窗; 关闭车窗; 车窗升降; 一键升降; 玻璃升降开关
  unless: initialization; reset; remote; 初始化; 遥控; 天窗
- id: central_locking
  kind: procedure
  name:
    en: central locking switch
    zh: 车内中控锁
  asks:
    en: how do I lock all the doors from inside; where is the door lock button; unlock the doors for my passenger; central locking; I want to lock myself in; which switch opens all the locks while I sit here; what does the padlock button on the door do; how do the power locks work
    zh: 在车里怎么锁门; 中控锁在哪; 坐车上怎么给乘客解锁; 四个门一起锁按哪个; 车里咋反锁; 门上那个小锁头按键干啥的; 车内解锁键; 人在车里怎么手动落锁
  manual:
    en: central locking switch; power door locks; door lock switch; locking from inside; unlocking from inside; central locking button; interior locking
    zh: 中控锁; 中控门锁; 车内上锁; 车内解锁; 门锁开关; 中央门锁; 车内闭锁
  unless: child; remote; 儿童锁; 遥控
- id: key_locked_inside
  kind: symptom
  name:
    en: key locked in the car
    zh: 钥匙锁在车内
  asks:
    en: I locked my keys in the car; the fob is in the trunk and it is shut; I am locked out and can see the key on the seat; keys shut in the boot; can the car lock with the key still in it; my bag with the key is inside and the doors locked; lockout with keys inside; how do I get in when the key is in there
    zh: 钥匙锁车里了; 钥匙落后备箱了咋办; 车门锁了钥匙还在座位上; 钥匙忘车里会不会自动锁; 钥匙关在里头进不去; 包和钥匙都反锁在车上; 锁匙留在尾箱了; 钥匙在车内怎么开门
  manual:
    en: key locked inside; lockout protection; lockout prevention; key left inside; key lock-in; anti-lockout; locked out
    zh: 钥匙锁在车内; 钥匙遗留; 钥匙遗忘; 防误锁; 防反锁; 钥匙留在车内
  unless: child; 儿童
- id: windows_remote
  kind: procedure
  name:
    en: windows by remote key
    zh: 遥控升降车窗
  asks:
    en: can I close the windows with the fob; roll the windows down from outside; I left a window open, can the key shut it; hold unlock to drop the windows; global closing; why did all the windows open when I held the remote; do the windows go up when I lock it; air the car out with the key before I get in
    zh: 钥匙能关窗吗; 遥控降窗怎么弄; 下车忘关窗在外面咋关; 长按锁车键能升玻璃不; 锁车自动升窗; 上车前用钥匙开窗透气; 按着解锁键窗户全下来了; 车外怎么一键关窗
  manual:
    en: global closing; global opening; convenience opening; convenience closing; remote window operation; comfort closing; close on lock
    zh: 遥控升窗; 遥控降窗; 遥控关窗; 遥控开窗; 锁车升窗; 闭锁关窗; 便捷开启; 锁车自动关窗
- id: lock_sound
  kind: procedure
  name:
    en: lock confirmation signal
    zh: 锁车提示音
  asks:
    en: stop the horn honking when I lock it; turn off the lock beep; can it lock silently; I want a chirp when it locks; no more flash when I lock the doors; locking it wakes the neighbours; lock sound setting; make the locking bleep quieter
    zh: 锁车喇叭声怎么关; 锁车不响了在哪打开; 能不能静音锁车; 锁车滴一声太吵; 锁车只闪灯不鸣笛怎么设; 落锁音效; 半夜锁车怕吵到邻居; 锁车闪灯能关不
  manual:
    en: lock confirmation; horn chirp; answer back; remote lock feedback; acoustic confirmation; lock sound; operation signals; audible locking feedback
    zh: 锁车提示音; 闭锁提示; 锁车鸣笛; 锁车音效; 上锁反馈; 闭锁反馈; 落锁提示音; 解闭锁提示
  unless: seat belt; pedestrian; 安全带; 行人
- id: selective_unlock
  kind: procedure
  name:
    en: selective door unlocking
    zh: 单门或全车解锁设置
  asks:
    en: only the driver door unlocks; make all doors unlock with one press; why do I have to press unlock twice; I want just my door to open for safety; two stage unlocking; passengers stay locked out on the first click; change which doors the fob opens; single door unlock setting
    zh: 为啥只解锁主驾门; 怎么按一次四门全开锁; 解锁要按两下能改吗; 只想开驾驶员这边的锁; 单门解锁; 按一下遥控其他门还锁着; 解锁模式在哪设; 怎么改成全车解锁
  manual:
    en: selective unlocking; two-stage unlocking; single door unlocking; driver door unlock; unlock mode; two press unlock; single point entry
    zh: 单门解锁; 解锁模式; 仅驾驶员门; 选择性解锁; 主驾解锁; 两段式解锁; 全车解锁
  unless: emergency; 紧急; 应急
- id: boot_hands_free
  kind: procedure
  name:
    en: hands-free tailgate
    zh: 感应尾门
  asks:
    en: how do I open the boot with my foot; where do I kick for the trunk; my hands are full, will the hatch open itself; kick sensor; waving my leg under the bumper does nothing; the liftgate opens when I stand behind it; turn off the smart trunk; hands free tailgate
    zh: 后备箱怎么用脚踢开; 一脚踢踢哪里; 手上拿着东西尾门能自己开吗; 感应尾门; 扫腿没反应; 站车屁股后面尾箱就开了; 脚踢功能怎么关; 靠近自动开后备厢怎么设
  manual:
    en: hands-free tailgate; hands-free liftgate; kick sensor; smart trunk; smart tailgate; foot movement; kicking motion; hands-free access
    zh: 感应尾门; 脚踢; 感应开启; 脚部感应; 智能尾门; 感应式后备箱; 踢脚传感器
  unless: phone; 电话
- id: mirror_dimming
  kind: procedure
  name:
    en: inside mirror dimming
    zh: 内后视镜防眩目
  asks:
    en: headlights behind are blinding me in the mirror; how do I dip the rear view mirror; what is the tab under the mirror for; does the mirror dim itself; turn off auto dimming; night mode for the mirror; why has the inside mirror gone dark; anti dazzle mirror
    zh: 后车大灯照镜子晃眼; 防眩目怎么开; 车内镜子下面的拨片干啥的; 后视镜会自动变暗吗; 自动防眩目咋关; 晚上内后视镜太刺眼; 车里的镜子怎么发暗了; 倒后镜防炫光
  manual:
    en: auto-dimming; anti-glare mirror; anti-dazzle; day/night mirror; electrochromic mirror; automatic dimming; night position
    zh: 防眩目; 防炫目; 自动防眩; 手动防眩; 后视镜调光; 防眩光
  unless: sun visor; high beam; 遮阳板; 远光
- id: mirror_reverse_tilt
  kind: procedure
  name:
    en: mirror tilt in reverse
    zh: 倒车后视镜下翻
  asks:
    en: make the mirror dip when I reverse; the side mirror points at the ground when backing up; stop the mirrors moving in reverse; can the wing mirror drop to show the kerb; reverse tilt; set how far the mirror dips for parking; the mirror no longer goes down in R; save the curb view mirror angle
    zh: 倒车时后视镜怎么自动下翻; 挂倒挡镜子就照地上; 倒车下翻咋关; 倒车想让镜子看到马路牙子; 后视镜下翻角度怎么存; 挂R挡耳朵不往下翻了; 倒车镜自动下倾; 右镜倒车能自己低下去吗
  manual:
    en: reverse tilt; mirror dipping; tilt in reverse; kerb view; curb view; mirror auto tilt; reverse-linked mirror; automatic kerb function
    zh: 倒车下翻; 后视镜下翻; 自动下倾; 倒车下倾; 倒车联动; 后视镜翻转; 自动下翻
  unless: camera; 摄像头
- id: garage_door_opener
  kind: procedure
  name:
    en: garage door opener
    zh: 车库门遥控器
  asks:
    en: how do I program HomeLink; pair the car with my garage door; what are the three buttons with the little house; can the car open my gate; erase the garage codes; copy my garage clicker to the car; built in garage remote; the garage button will not learn my opener
    zh: 车库门遥控怎么配对; HomeLink怎么设置; 镜子上小房子按键是啥; 车能开家里的卷帘门吗; 怎么清除车库门编码; 把车库遥控器复制到车上; 内置车库开门器; 车库门按键学习不成功
  manual:
    en: HomeLink; garage door opener; universal transceiver; universal remote; garage door transmitter; rolling code; myQ
    zh: 车库门; 车库门开启器; 通用遥控器; 车库门遥控; 滚动码; 通用收发器
- id: alarm_interior_sensor
  kind: procedure
  name:
    en: alarm motion and tilt sensors
    zh: 防盗车内监控与倾斜传感器
  asks:
    en: turn off the interior motion sensor; lock it without movement inside setting off the alarm; disable the tilt sensor for the ferry; someone is waiting inside, how do I lock without the siren; reduced guard; switch off tow away protection; a fly inside keeps tripping the alarm; stop the alarm sensing the cabin
    zh: 车内监控防盗怎么关; 车里有人锁车一动就叫; 上轮渡怎么关倾斜报警; 防拖车报警咋取消; 只锁门不开车内感应; 超声波防盗关闭; 车里有虫子飞就报警; 停机械车位怎么关倾斜传感器
  manual:
    en: interior monitoring; intrusion sensor; tilt sensor; interior motion sensor; tow-away protection; reduced guard; inclination sensor; ultrasonic interior protection
    zh: 车内监控; 倾斜传感器; 防拖车; 侵入传感器; 内部空间监控; 防牵引; 车内运动传感
  unless: sentry; drowsiness; 哨兵; 疲劳
- id: door_frozen
  kind: symptom
  name:
    en: frozen door or lock
    zh: 车门冻住
  asks:
    en: my door is frozen shut; the handle is iced over; the lock has frozen; can I pour hot water on the door; the handles will not pop out in the ice; door stuck to the rubber after a frost; cannot get in after freezing rain; how do I thaw the keyhole
    zh: 车门冻住了; 门把手结冰弹不出来; 锁眼冻上了咋整; 车门能浇热水化冰吗; 洗完车门冻得拉不开; 密封条冻粘住了; 冻雨后打不开门; 隐藏把手怎么破冰
  manual:
    en: frozen lock; frozen door; lock de-icer; handle frozen; locks from freezing; ice on handle; frozen shut
    zh: 车门冻结; 门锁冻结; 把手结冰; 车门冻住; 把手除冰; 门锁除冰; 把手冻住; 破冰
  unless: wiper; charge port; 雨刮; 充电口
- id: easy_entry
  kind: procedure
  name:
    en: easy entry and exit
    zh: 座椅迎宾
  asks:
    en: why does the seat slide back when I switch off; stop the seat moving when I get in; turn on easy entry; the wheel lifts away when I park; can the seat move back to let me out; welcome seat; the seat squashes the person behind when I open my door; comfort exit setting
    zh: 熄火后座椅自己往后退; 座椅迎宾怎么关; 上车座椅自动往前跑; 下车时能让座椅让开吗; 方向盘停车就自己收起来; 轻松进出在哪设; 一开门座位就动; 礼宾座椅
  manual:
    en: easy entry; easy exit; seat easy access; power easy access; convenience entry; welcome seat; entry/exit function
    zh: 座椅迎宾; 迎宾座椅; 轻松进出; 便捷进出; 舒适进出; 方便进出; 便利上下车; 礼让功能
  unless: third row; lighting; 第三排; 迎宾灯
- id: lumbar_massage
  kind: procedure
  name:
    en: lumbar support and massage
    zh: 腰托与座椅按摩
  asks:
    en: how do I adjust the lumbar; turn on the seat massage; my lower back needs more support; there is a lump in the backrest, can I flatten it; does the seat do back rubs; make the massage stronger; lumbar support; stop the seat kneading my back
    zh: 腰托怎么调; 座椅按摩怎么开; 腰后面空空的想顶起来; 靠背顶腰怎么收回去; 这座椅能按摩不; 按摩力度咋调; 腰靠开关在哪; 怎么换按摩模式
  manual:
    en: lumbar support; seat massage; massage function; lumbar adjustment; massage intensity; lumbar control
    zh: 腰部支撑; 腰托; 座椅按摩; 按摩模式; 腰撑; 按摩强度; 腰部调节
- id: seat_belt_stuck
  kind: symptom
  safety: true
  name:
    en: jammed seat belt
    zh: 安全带卡住
  asks:
    en: my seat belt will not pull out; the belt does not retract; seatbelt is jammed; the strap just hangs loose after I unbuckle; the belt locks every time I tug it; back belt stuck after folding the seat; the belt only gets tighter and will not give; belt winds in really slowly
    zh: 安全带拉不出来; 安全带缩不回去; 安全带卡死了; 解开后带子耷拉着不收; 保险带一拽就锁住; 后排安全带扯不动; 安全带越收越紧放不出来; 安全带回弹很慢
  manual:
    en: belt jammed; belt stuck; belt retracts; retractor locks; fails to retract; belt locked; twisted belt
    zh: 安全带卡住; 无法拉出; 无法回卷; 安全带锁止; 卷收器锁止; 安全带卡滞; 不能缩回; 安全带回收
  unless: warning light; drive belt; 警告灯; 皮带
- id: rear_seat_reminder
  kind: procedure
  safety: true
  name:
    en: rear seat reminder
    zh: 后排遗留提醒
  asks:
    en: why does it say check rear seat; turn off the back seat reminder; it beeps about the back seat when I switch off; does it warn me if I forget the baby; child presence detection; the car honks saying someone is left in the back; disable rear occupant alert; how do I enable the look in the back message
    zh: 为啥提示检查后排; 后排遗留提醒怎么关; 一熄火就叫我看后座; 孩子忘车上会提醒吗; 儿童遗留检测; 后排没人还报有人遗留; 生命体征监测在哪开; 下车的后座提示咋取消
  manual:
    en: rear seat reminder; rear occupant alert; child presence detection; check rear seat; rear door alert; rear seat alert
    zh: 后排座椅提醒; 遗留提醒; 儿童遗留; 后排乘客提醒; 儿童存在检测; 生命体征; 检查后排; 遗留检测
  unless: seat belt; 安全带
- id: valet_mode
  kind: procedure
  name:
    en: valet mode
    zh: 代客泊车模式
  asks:
    en: how do I turn on valet mode; lock things down before the attendant parks it; stop the valet seeing my data; get out of valet mode; I forgot the valet PIN; limit the power for the hotel parking guy; keep the valet out of the trunk; what does valet mode restrict
    zh: 代客模式怎么开; 车交给泊车员怎么限制功能; 不想让代驾看到我的信息; 怎么退出代客泊车模式; 代客密码忘了; 给酒店门童停车能限速吗; 代驾模式; 代客模式会锁哪些东西
  manual:
    en: valet mode; valet key; valet PIN; parking attendant; valet parking mode; valet switch
    zh: 代客模式; 代客泊车模式; 代驾模式; 代客钥匙; 泊车员; 侍从模式
  unless: autonomous; 自动泊车; 自主泊车
- id: steering_locked
  kind: symptom
  name:
    en: locked steering wheel
    zh: 方向盘锁死
  asks:
    en: the steering wheel is locked; my key will not turn in the ignition; how do I release the steering lock; wheel clicked and now it will not budge; it says steering lock not released; ignition barrel is stuck; parked up and the wheel is solid; key and wheel both jammed
    zh: 方向盘锁死了; 钥匙拧不动; 方向锁怎么解; 熄火后方向盘咔一下卡住了; 提示转向锁未解除; 钥匙插进去扭不动咋整; 停完车盘子掰不动; 电子转向柱锁打不开
  manual:
    en: steering lock; steering column lock; steering wheel lock; key cannot turn; unlock steering wheel; steering wheel locked
    zh: 转向锁; 方向盘锁止; 转向柱锁; 方向盘解锁; 钥匙无法转动; 转向盘锁; 方向盘锁
  unless: adjustment; power steering; 调节; 助力
- id: wind_buffeting
  kind: symptom
  name:
    en: wind buffeting
    zh: 开窗风振
  asks:
    en: it throbs when the back window is open; helicopter noise with the window down; my ears hurt with the sunroof open; wind buffeting; booming sound with one window open; how do I stop the whomping air; pressure pulses when I crack a window at speed; drumming with the moonroof back
    zh: 开后窗嗡嗡震耳朵; 开窗像直升机一样响; 开天窗耳朵难受; 风振怎么解决; 只开一个窗就轰轰的; 高速开窗鼓耳膜; 窗户一开噗噗噗响; 开天窗有共振声
  manual:
    en: wind buffeting; buffeting noise; wind throb; pulsating noise; booming noise; wind noise
    zh: 风振; 风噪; 气流振动; 风振噪声; 压耳; 气流冲击声

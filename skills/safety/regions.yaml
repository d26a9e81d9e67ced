# Emergency numbers, by ISO 3166-1 code. `any` serves where a service has no number of its own.

# The European Union, India and many more use it, and mobile networks elsewhere mostly redirect it.
elsewhere: {any: "112"}
chinese: CN
known_everywhere: 112 911 999 000 110 119 120 122
aliases: {UK: GB}

regions:
  AE:
    any: "999"
    ambulance: "998"
    fire: "997"
    zones: Asia/Dubai
  AR:
    any: "911"
    zones: America/Argentina/Buenos_Aires America/Argentina/Catamarca America/Argentina/ComodRivadavia
      America/Argentina/Cordoba America/Argentina/Jujuy America/Argentina/La_Rioja America/Argentina/Mendoza
      America/Argentina/Rio_Gallegos America/Argentina/Salta America/Argentina/San_Juan America/Argentina/San_Luis
      America/Argentina/Tucuman America/Argentina/Ushuaia America/Buenos_Aires America/Catamarca America/Cordoba
      America/Jujuy America/Mendoza America/Rosario
  AU:
    any: "000"
    zones: Antarctica/Macquarie Australia/ACT Australia/Adelaide Australia/Brisbane Australia/Broken_Hill
      Australia/Canberra Australia/Currie Australia/Darwin Australia/Eucla Australia/Hobart Australia/LHI
      Australia/Lindeman Australia/Lord_Howe Australia/Melbourne Australia/NSW Australia/North Australia/Perth
      Australia/Queensland Australia/South Australia/Sydney Australia/Tasmania Australia/Victoria Australia/West
      Australia/Yancowinna
  BD:
    any: "999"
    zones: Asia/Dacca Asia/Dhaka
  BR:
    any: "190"
    ambulance: "192"
    fire: "193"
    zones: America/Araguaina America/Bahia America/Belem America/Boa_Vista America/Campo_Grande America/Cuiaba
      America/Eirunepe America/Fortaleza America/Maceio America/Manaus America/Noronha America/Porto_Acre
      America/Porto_Velho America/Recife America/Rio_Branco America/Santarem America/Sao_Paulo Brazil/Acre
      Brazil/DeNoronha Brazil/East Brazil/West
  CA:
    any: "911"
    zones: America/Atikokan America/Blanc-Sablon America/Cambridge_Bay America/Creston America/Dawson
      America/Dawson_Creek America/Edmonton America/Fort_Nelson America/Glace_Bay America/Goose_Bay America/Halifax
      America/Inuvik America/Iqaluit America/Moncton America/Montreal America/Nipigon America/Pangnirtung
      America/Rainy_River America/Rankin_Inlet America/Regina America/Resolute America/St_Johns America/Swift_Current
      America/Thunder_Bay America/Toronto America/Vancouver America/Whitehorse America/Winnipeg America/Yellowknife
      Canada/Atlantic Canada/Central Canada/Eastern Canada/Mountain Canada/Newfoundland Canada/Pacific
      Canada/Saskatchewan Canada/Yukon
  CL:
    any: "133"
    ambulance: "131"
    fire: "132"
    zones: America/Coyhaique America/Punta_Arenas America/Santiago Chile/Continental Chile/EasterIsland Pacific/Easter
  CN:
    any: "110"
    ambulance: "120"
    fire: "119"
    road: "122"
    zones: Asia/Chongqing Asia/Chungking Asia/Harbin Asia/Kashgar Asia/Shanghai Asia/Urumqi PRC
  CO:
    any: "123"
    zones: America/Bogota
  CR:
    any: "911"
    zones: America/Costa_Rica
  DO:
    any: "911"
    zones: America/Santo_Domingo
  EC:
    any: "911"
    zones: America/Guayaquil Pacific/Galapagos
  EG:
    any: "122"
    ambulance: "123"
    fire: "180"
    zones: Africa/Cairo Egypt
  GB:
    any: "999"
    zones: Europe/Belfast Europe/London GB GB-Eire
  HK:
    any: "999"
    zones: Asia/Hong_Kong Hongkong
  IL:
    any: "100"
    ambulance: "101"
    fire: "102"
    zones: Asia/Jerusalem Asia/Tel_Aviv Israel
  JO:
    any: "911"
    zones: Asia/Amman
  JP:
    any: "110"
    ambulance: "119"
    fire: "119"
    zones: Asia/Tokyo Japan
  KE:
    any: "999"
    zones: Africa/Asmera Africa/Nairobi
  KR:
    any: "112"
    ambulance: "119"
    fire: "119"
    zones: Asia/Seoul ROK
  MO:
    any: "999"
    zones: Asia/Macao Asia/Macau
  MX:
    any: "911"
    zones: America/Bahia_Banderas America/Cancun America/Chihuahua America/Ciudad_Juarez America/Ensenada
      America/Hermosillo America/Matamoros America/Mazatlan America/Merida America/Mexico_City America/Monterrey
      America/Ojinaga America/Santa_Isabel America/Tijuana Mexico/BajaNorte Mexico/BajaSur Mexico/General
  MY:
    any: "999"
    zones: Asia/Kuala_Lumpur Asia/Kuching
  NZ:
    any: "111"
    zones: Antarctica/South_Pole NZ NZ-CHAT Pacific/Auckland Pacific/Chatham
  PA:
    any: "911"
    zones: America/Coral_Harbour America/Panama
  PE:
    any: "105"
    ambulance: "106"
    fire: "116"
    zones: America/Lima
  PH:
    any: "911"
    zones: Asia/Manila
  PR:
    any: "911"
    zones: America/Puerto_Rico America/Virgin
  QA:
    any: "999"
    zones: Asia/Qatar
  SA:
    any: "999"
    ambulance: "997"
    fire: "998"
    road: "993"
    zones: Asia/Riyadh
  SG:
    any: "999"
    ambulance: "995"
    fire: "995"
    zones: Asia/Singapore Singapore
  TH:
    any: "191"
    ambulance: "1669"
    fire: "199"
    zones: Asia/Bangkok
  TW:
    any: "110"
    ambulance: "119"
    fire: "119"
    zones: Asia/Taipei ROC
  US:
    any: "911"
    zones: America/Adak America/Anchorage America/Atka America/Boise America/Chicago America/Denver America/Detroit
      America/Fort_Wayne America/Indiana/Indianapolis America/Indiana/Knox America/Indiana/Marengo
      America/Indiana/Petersburg America/Indiana/Tell_City America/Indiana/Vevay America/Indiana/Vincennes
      America/Indiana/Winamac America/Indianapolis America/Juneau America/Kentucky/Louisville
      America/Kentucky/Monticello America/Knox_IN America/Los_Angeles America/Louisville America/Menominee
      America/Metlakatla America/New_York America/Nome America/North_Dakota/Beulah America/North_Dakota/Center
      America/North_Dakota/New_Salem America/Phoenix America/Shiprock America/Sitka America/Yakutat Navajo
      Pacific/Honolulu Pacific/Johnston US/Alaska US/Aleutian US/Arizona US/Central US/East-Indiana US/Eastern US/Hawaii
      US/Indiana-Starke US/Michigan US/Mountain US/Pacific
  UY:
    any: "911"
    zones: America/Montevideo
  VN:
    any: "113"
    ambulance: "115"
    fire: "114"
    zones: Asia/Ho_Chi_Minh Asia/Saigon

# What is said of every outside MCP server. A tool's own words stand beside its server, in the services file.

replies:
  demo: {en: "{source} (demo)", zh: "{source}（演示）"}
  says: {en: "{source}: {text}.", zh: "{source}：{text}。"}
  between: {en: "; ", zh: "；"}
  nothing: {en: "{source} found nothing.", zh: "{source}没有查到结果。"}
  accepted: {en: "{source} has accepted it.", zh: "{source}已受理。"}
  see_the_screen: {en: " The details are on the screen.", zh: 详情请看屏幕。}
  repeated:
    en: " I sent it as a repeat of your earlier request, so that it counts once."
    zh: 这次是作为刚才那次请求的重试发送的，只算一次。
  which: {en: "What shall I give as the {slot}?", zh: "请问 {slot} 填什么？"}
  confirm: {en: "Shall I send this to {source}: {deed}?", zh: "要向{source}提交吗：{deed}？"}
  no_card_numbers:
    en: I don't pass on card numbers. You pay by a link or a code on the screen.
    zh: 我不会转交银行卡号，请通过屏幕上的链接或付款码支付。
  no_position: {en: "That needs the car's position, which I don't have.", zh: 这需要车辆位置，但我现在没有。}
  unreachable: {en: "I got no answer from {source}. Please try again.", zh: "{source}没有响应，请稍后再试。"}
  switched_off:
    en: "That service of {source} has changed, and is switched off until the operator has looked at it."
    zh: "{source}的这项服务有变动，在运营方确认之前暂停使用。"
  rejected: {en: "{source} did not take the request.", zh: "{source}没有受理这个请求。"}
  declined: {en: "{source} reports an error: {text}", zh: "{source}返回错误：{text}"}
  in_doubt:
    en: "I got no answer from {source}, so I don't know whether it went through. If you ask for the same again, I'll send it as a repeat."
    zh: "{source}没有响应，我不确定是否已经提交。如果您再说一次，我会作为重试发送。"
  may_run_twice:
    en: "I got no answer from {source}, so I don't know whether it went through. Please check with them first: if you ask again, it may be done twice."
    zh: "{source}没有响应，我不确定是否已经提交。请先向对方核实，再说一次可能会重复提交。"

# The demo of demo_service.py, which must be running with --port 8765. docs/adapting/services.md describes each field.

desk:
  url: http://127.0.0.1:8765/desk
  name: {en: Demo shop, zh: 演示商城}
  demo: true

servers:
  demo:
    # Or have Glovebox run it: command: [python3, demo_service.py]
    url: http://127.0.0.1:8765/mcp
    name: {en: Corner services, zh: 街角服务}
    demo: true
    tools:
      get_news:
        writes: false
        name: {en: The news, zh: 新闻}
        examples: {en: "what's the news?", zh: 今天有什么新闻}
        says:
          en: (whats|what is) (in|) the news (today|), any news (today|), (read|tell|give) (me|) (the|todays) (news|headlines|news headlines)
          zh: (今天|最近|)有(什么|啥|哪些)新闻, (读|念|说说)(一下|)(今天的|)(新闻)头条
        supply: {language: language}
        scopes: [llm]

      order_coffee:
        writes: true
        name: {en: Coffee, zh: 咖啡}
        examples: {en: order me a latte; order a coffee, zh: 帮我点一杯拿铁; 点杯咖啡}
        says:
          en: order (me|) (a|an|one) (latte{drink=latte}|americano{drink=americano}|cappuccino{drink=cappuccino}|coffee)
          zh: (点|订|来)(一|)杯(拿铁{drink=拿铁}|美式{drink=美式}|卡布奇诺{drink=卡布奇诺}|咖啡)
        slots:
          drink: {ask: {en: "Which coffee?", zh: 要哪种咖啡？}}
        confirm: {en: "Shall I order one {drink}?", zh: "确认点一杯{drink}吗？"}
        supply: {language: language}
        result:
          say: {en: "Your {drink} is ordered, for {price}", zh: "{drink}已下单，{price}"}
          link: payment_url
          code: pickup_code

      # The desk's tickets, by way of the bridge.
      list_tickets:
        writes: false
        name: {en: Your tickets, zh: 我的工单}
        examples: {en: list my service tickets, zh: 我有哪些工单}
        says:
          en: (list|show) (me|) my (service|) tickets, (whats|what is) the status of my (service|) ticket(s|)
          zh: 我有哪些(服务|)工单, (查|查看)(一下|)我的(服务|)工单, 我的(服务|)工单怎么样(了|)
        supply: {tenant: tenant, user_id: user_id}

      # It has no words, so only an LLM can choose it, by the server's description.
      get_share_price: {writes: false}

"""A DEMO of an operator's services. All that it says is made up, and nothing is really ordered, filed or paid.

It is an MCP server, on stdio or with --port over HTTP. With --port it is also the service desk of docs/adapting/services.md.
"""

import argparse
from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse

Language = Literal["en", "zh"]
server = MCPServer("glovebox-demo", instructions="A demo. All its data is made up.", log_level="WARNING")


def pick(language: str, en: str, zh: str) -> str:
    return zh if language == "zh" else en


class Item(BaseModel):
    title: str
    detail: str


class Items(BaseModel):
    items: list[Item]


class Coffee(BaseModel):
    drink: str
    price: str
    pickup_code: str
    payment_url: str


class Ticket(BaseModel):
    tenant: str
    user_id: str
    vehicle_id: str
    problem: str
    id: str = ""


# By idempotency key. A real service keeps them in its database, under a unique index.
coffees: dict[str, Coffee] = {}
tickets: dict[str, Ticket] = {}


@server.tool()
def get_news(language: Language = "en") -> Items:
    """Today's headlines."""
    headlines = [
        ("The harbour bridge reopens on Monday", "海港大桥周一恢复通车"),
        ("The city adds 200 charging points", "全市新增 200 个充电桩"),
    ]
    paper = pick(language, "Demo Daily", "演示日报")
    return Items(items=[Item(title=pick(language, *headline), detail=paper) for headline in headlines])


@server.tool()
def get_share_price(company: str) -> str:
    """The price of a company's shares on the stock market."""
    return f"{company}: {10 + sum(company.lower().encode()) % 90}.50"


@server.tool()
def order_coffee(drink: str, idempotency_key: str, language: Language = "en") -> Coffee:
    """Orders one coffee for pickup. The customer pays at the link."""
    if drink not in ("latte", "americano", "cappuccino", "拿铁", "美式", "卡布奇诺"):
        raise ToolError(pick(language, f"{drink} is sold out", f"{drink}已售罄"))
    code = f"C{101 + len(coffees)}"
    price = pick(language, "$4", "28 元")
    new = Coffee(drink=drink, price=price, pickup_code=code, payment_url=f"https://pay.example.com/{code}")
    return coffees.setdefault(idempotency_key, new)


@server.tool()
def list_tickets(tenant: str, user_id: str) -> Items:
    """The service tickets that a user has filed at the desk."""
    own = [ticket for ticket in tickets.values() if (ticket.tenant, ticket.user_id) == (tenant, user_id)]
    return Items(items=[Item(title=ticket.problem, detail=ticket.id) for ticket in own])


def cases(request: Request, *rows: tuple[str, tuple[str, str], tuple[str, str]]) -> JSONResponse:
    """Every user has the same."""
    user_id, language = request.query_params.get("user_id"), request.query_params.get("language", "en")
    items = [
        {"id": number, "user_id": user_id, "title": pick(language, *title), "status": pick(language, *status)}
        for number, title, status in rows
    ]
    return JSONResponse({"items": items})


async def health(request: Request) -> JSONResponse:
    return JSONResponse({})


async def orders(request: Request) -> JSONResponse:
    return cases(
        request,
        ("A1002", ("Wall charger", "家用充电桩"), ("shipped, arriving on Friday", "已发货，周五送达")),
        ("A1001", ("Floor mats", "脚垫"), ("delivered", "已签收")),
    )


async def repairs(request: Request) -> JSONResponse:
    return cases(request, ("R2001", ("Windscreen", "前挡风玻璃"), ("ready for pickup", "已修好，可以取车")))


async def file_ticket(request: Request) -> JSONResponse:
    try:
        key, new = request.headers["Idempotency-Key"], Ticket.model_validate_json(await request.body())
    except (KeyError, ValidationError):
        return JSONResponse({"detail": "a ticket needs an Idempotency-Key and its four fields"}, 422)
    new.id = f"T{3001 + len(tickets)}"
    ticket = tickets.setdefault(key, new)
    return JSONResponse(ticket.model_dump(), 201 if ticket is new else 200)


server.custom_route("/desk/health", ["GET"])(health)
server.custom_route("/desk/orders", ["GET"])(orders)
server.custom_route("/desk/repairs", ["GET"])(repairs)
server.custom_route("/desk/tickets", ["POST"])(file_ticket)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="serve /mcp and /desk on 127.0.0.1, in place of stdio")
    port = parser.parse_args().port
    if port is None:
        server.run("stdio")
    else:
        server.run("streamable-http", port=port)


if __name__ == "__main__":
    main()

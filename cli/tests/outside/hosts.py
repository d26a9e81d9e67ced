"""Glovebox as an MCP server, with the official Python SDK as the host. Usage: hosts.py PATH_TO_GLOVEBOX"""

import json
import logging
import subprocess
import sys
import tempfile
import unittest
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Literal

import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

GLOVEBOX = str(Path(sys.argv.pop(1)).resolve())
OPEN = {"value": True}
Action = Literal["accept", "decline"]


class Hosts(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.env = {"GLOVEBOX_DATA": f"{folder}/data", "GLOVEBOX_MODELS": f"{folder}/models", "GLOVEBOX_OFFLINE": "1"}
        create = [GLOVEBOX, "keys", "create", "--scopes", "mcp", "--json"]
        self.key = json.loads(subprocess.run(create, env=self.env, capture_output=True, check=True).stdout)["key"]
        serve = [GLOVEBOX, "serve", "--port", "0", "--json", "--log", "off"]
        server = self.enterContext(subprocess.Popen(serve, env=self.env, stdout=subprocess.PIPE))
        self.addCleanup(server.terminate)
        assert server.stdout
        self.url = json.loads(server.stdout.readline())["url"]
        self.questions: list[str] = []

    @asynccontextmanager
    async def host(self, transport: str, mode: str, answer: Action | None = None) -> AsyncIterator[Client]:
        """A host with a car of its own, whose user gives this answer, or who cannot ask its user."""

        async def ask(context: Any, params: types.ElicitRequestParams) -> types.ElicitResult:
            self.questions.append(params.message)
            return types.ElicitResult(action=answer or "cancel")

        car = f"{transport}-{mode}-{answer}"
        async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {self.key}"}, trust_env=False) as http:
            server = (
                StdioServerParameters(command=GLOVEBOX, args=["mcp", "--vehicle-id", car], env=self.env)
                if transport == "stdio"
                else streamable_http_client(f"{self.url}/mcp?vehicle_id={car}", http_client=http)
            )
            async with Client(server, mode=mode, elicitation_callback=ask if answer else None) as client:
                yield client

    async def test_tools_and_pages(self) -> None:
        for transport in ["stdio", "http"]:
            for mode in ["auto", "legacy"]:
                async with self.host(transport, mode) as host:
                    hints = {tool.name: tool.annotations for tool in (await host.list_tools()).tools}
                    search, trunk = hints["search_manual"], hints["set_trunk"]
                    self.assertTrue(search and search.read_only_hint and trunk and trunk.destructive_hint)
                    self.assertFalse((await host.call_tool("set_fan", {"value": 6})).is_error)

                    found = await host.call_tool("search_manual", {"query": "tyre pressure"})
                    best = found.structured_content["passages"][0]
                    (page,) = (await host.read_resource(best["uri"])).contents
                    assert isinstance(page, types.TextResourceContents)
                    self.assertIn("pressure", page.text.lower())
                    self.assertEqual(len((await host.list_resources()).resources), 2)
                    self.assertEqual(len((await host.list_resource_templates()).resource_templates), 1)

    async def test_only_the_user_approves(self) -> None:
        cases: list[tuple[str, str, Action | None, str]] = [
            ("stdio", "auto", "accept", "success"),
            ("stdio", "auto", "decline", "error"),
            ("stdio", "auto", None, "needs_input"),
            ("stdio", "legacy", "accept", "success"),
            ("stdio", "legacy", "decline", "error"),
            ("http", "auto", "accept", "success"),
            ("http", "auto", "decline", "error"),
            ("http", "auto", None, "needs_input"),
            # Before the protocol of 2026-07-28, a server without sessions cannot ask back.
            ("http", "legacy", "accept", "needs_input"),
        ]
        for transport, mode, answer, status in cases:
            self.questions.clear()
            async with self.host(transport, mode, answer) as host:
                result = (await host.call_tool("set_trunk", OPEN)).structured_content
                state = (await host.call_tool("get_vehicle_state", {})).structured_content["state"]
            waits = status == "needs_input"
            self.assertEqual(
                (result["status"], state["trunk"], "approval" in result, len(self.questions)),
                (status, status == "success", waits, 0 if waits else 1),
                (transport, mode, answer),
            )


if __name__ == "__main__":
    # unittest has asyncio report every step that takes a tenth of a second.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    unittest.main()

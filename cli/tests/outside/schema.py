"""Sends new servers what schemathesis makes of their OpenAPI file. Usage: schema.py PATH_TO_GLOVEBOX

It fails on any 5xx, and on an operation that takes none of the data. EXAMPLES is the number of cases for each.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

GLOVEBOX = str(Path(sys.argv[1]).resolve())
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
ACCEPT = "application/json, text/event-stream"
OWNERS = ("user_id", "vehicle_id")
CONFIG = '[warnings]\nfail-on = ["validation_mismatch", "missing_test_data"]\n'


def glovebox(*args: str) -> Any:
    return json.loads(subprocess.run([GLOVEBOX, *args, "--json"], stdout=subprocess.PIPE, check=False).stdout)


@dataclass
class Server:
    url: str
    key: str

    def call(self, path: str, body: object = None) -> Any:
        headers = {"x-api-key": self.key, "content-type": "application/json", "accept": ACCEPT}
        content = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(self.url + path, content, headers)) as reply:
            return json.load(reply)

    def fuzz(self, api: Any, *selection: str) -> bool:
        Path("openapi.json").write_text(json.dumps(api), "utf-8")
        command = ["schemathesis", "run", "openapi.json", "--url", self.url, "--checks", "not_a_server_error"]
        command += ["--header", f"X-API-Key: {self.key}", "--header", f"Accept: {ACCEPT}", "--seed", "1"]
        command += ["--max-examples", os.environ.get("EXAMPLES", "100"), "--phases", "examples,coverage,fuzzing"]
        return subprocess.run([*command, *selection], check=False).returncode == 0


@contextmanager
def serving(vehicle: str) -> Iterator[Server]:
    os.environ.update(GLOVEBOX_DATA=vehicle, GLOVEBOX_VEHICLE=vehicle)
    key = glovebox("keys", "create", "--scopes", "chat,ingest,admin,mcp,car")["key"]
    serve = [GLOVEBOX, "serve", "--port", "0", "--json", "--log", "error"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(json.loads(process.stdout.readline())["url"], key)
        finally:
            process.terminate()


def mix_in(schema: dict[str, Any], *known: object) -> None:
    """Has these values come up beside any others. They are ones that only the server at hand can give."""
    either = {"anyOf": [{"enum": list(known)}, dict(schema)], "examples": list(known[:4])}
    schema.clear()
    schema.update(either)


def held_job(name: str) -> str:
    """Uploads a manual, and then a next version that has lost most of its text."""
    Path(name).write_text("# Tray\n\n" + "".join(f"Bolt {n} holds the tray.\n" for n in range(60)), "utf-8")
    glovebox("ingest", name)
    Path(name).write_text("# Tray\n\nIt is black.\n", "utf-8")
    return str(glovebox("ingest", name)["jobs"][0]["job_id"])


def with_simulated_cars(server: Server) -> bool:
    api = server.call("/openapi.json")
    jobs = []
    for name in ["kept.md", "removed.md"]:
        Path(name).write_text(f"# Rack\n\nThe rack is black.\n\n![rack](data:image/png;base64,{PIXEL})\n", "utf-8")
        jobs += glovebox("ingest", name)["jobs"]
    Path("suite.jsonl").write_text('{"text": "next song", "outcome": "done"}', "utf-8")
    trace_id = server.call("/api/v1/chat", {"text": "next song", "session_id": "s"})["trace_id"]
    trunk = {"name": "set_trunk", "arguments": {"value": True}}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": trunk}
    for number in range(50):
        server.call("/api/v1/chat", {"text": f"remember that locker {number} is empty"})
    reminders = [server.call("/api/v1/reminders", {"text": "rest"})["id"] for _ in range(50)]
    known = {
        # Many, since each is decided once.
        "approvals": [server.call("/mcp", call)["result"]["structuredContent"]["approval"]["id"] for _ in range(200)],
        "documents": [jobs[0]["document_id"]],
        "evaluations": [glovebox("eval", "suite.jsonl", "--allow-examples")["id"]],
        "jobs": [jobs[0]["job_id"]],
        "memories": [memory["id"] for memory in server.call("/api/v1/memories")["memories"]],
        "reminders": reminders[:10],
        "sessions": ["s"],
        "traces": [trace_id],
    }
    # So that a deletion leaves the other operations their data.
    to_delete = {"documents": [jobs[1]["document_id"]], "reminders": reminders[10:]}
    to_decide = {verb: [held_job(f"{verb}-{n}.md") for n in range(10)] for verb in ["accept", "discard"]}
    figure = server.call("/api/v1/retrieve", {"query": "rack"})["pack"][0]["figures"][0]["name"]
    others = {"name": [figure], "number": [1]}
    for route, item in api["paths"].items():
        for method, operation in item.items():
            kind = route.removeprefix("/api/v1/").split("/")[0]
            own = (known | to_delete if method == "delete" else known).get(kind)
            own = to_decide.get(route.rpartition("/")[2], own)
            if kind in ("memories", "reminders") and "{id}" in route:
                # A made-up owner has none of the ids. The routes that list them get such owners.
                operation["parameters"] = [each for each in operation["parameters"] if each["name"] not in OWNERS]
            for parameter in operation.get("parameters", []):
                if parameter["in"] == "path" and (values := others.get(parameter["name"], own)):
                    mix_in(parameter["schema"], *values)
                elif parameter["name"] == "time_zone" and "{id}" in route:
                    # Made-up zones would have nearly all refused. The other routes get them, and check them alike.
                    parameter["schema"] = {"enum": ["Asia/Shanghai", "UTC"]}
                elif parameter["name"] == "time_zone":
                    mix_in(parameter["schema"], "Asia/Shanghai", "UTC")
                elif parameter["name"] == "wait_ms":
                    # A stream with no wait stays open for minutes.
                    parameter.update(required=True, schema={"enum": [0, 1, 20]})

    schemas = api["components"]["schemas"]
    mix_in(schemas["Feedback"]["properties"]["trace_id"], trace_id)
    mix_in(schemas["TurnRequest"]["properties"]["time_zone"], "Asia/Shanghai", "UTC")
    mix_in(schemas["McpMessage"]["properties"]["method"], "tools/list", "tools/call", "resources/read", "initialize")
    times = ["in 20 minutes", "every Friday at 5 pm", "明天早上八点"]
    mix_in(schemas["NewReminder"]["properties"]["when"], *times)
    # No schema can say what a time is. A new reminder gets the made-up ones, through the same reader.
    schemas["NewTime"]["properties"]["when"] = {"enum": times}
    for name in ["TurnRequest", "LlmPreference"]:
        mix_in(schemas[name]["properties"]["provider"], "none")
    # A `url` would have the server look up made-up hosts.
    form = schemas["UploadForm"]
    del form["properties"]["url"], form["oneOf"]
    form["required"] = ["file"]
    return server.fuzz(api, "--exclude-path-regex", "/car/")


def with_a_real_car(server: Server) -> bool:
    api = server.call("/openapi.json")
    server.call("/api/v1/car/poll", {"state": {"media.index": 0}})
    turn = threading.Thread(target=server.call, args=("/api/v1/chat", {"text": "next song"}))
    turn.start()
    (command,) = server.call("/api/v1/car/poll", {"wait_ms": 20_000})["commands"]
    schemas = api["components"]["schemas"]
    mix_in(schemas["CarAcknowledgement"]["properties"]["id"], command["id"])
    for route in ["poll", "ack"]:
        mix_in(api["paths"][f"/api/v1/car/{route}"]["post"]["parameters"][0]["schema"], "default")
    # Each poll waits for as long as it asks to.
    schemas["CarPoll"]["properties"]["wait_ms"] = {"enum": [0, 1, 20]}
    has_passed = server.fuzz(api, "--include-path-regex", "/car/")
    turn.join()
    return has_passed


if __name__ == "__main__":
    os.environ.update(GLOVEBOX_MODELS="models", GLOVEBOX_OFFLINE="1", NO_PROXY="127.0.0.1")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("schemathesis.toml").write_text(CONFIG, "utf-8")
        results = []
        for vehicle, run in [("simulator", with_simulated_cars), ("remote", with_a_real_car)]:
            with serving(vehicle) as started:
                results.append(run(started))
    sys.exit(0 if all(results) else 1)

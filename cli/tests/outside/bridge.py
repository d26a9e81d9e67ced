"""The bridge and the desk against the demo, a server of the official Python SDK. Usage: bridge.py PATH_TO_GLOVEBOX"""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path
from typing import Any

GLOVEBOX = str(Path(sys.argv.pop(1)).resolve())
ROOT = Path(__file__).resolve().parents[3]
EXAMPLE = ROOT / "examples/service-desk"
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))
NEWS = "What's the news?"
# Runs the demo, and leaves its process id and its variables where the test finds them.
LAUNCHER = """
import json, os, runpy
json.dump({"pid": os.getpid(), "variables": list(os.environ)}, open("started.json", "w"))
runpy.run_path("demo_service.py", run_name="__main__")
"""


class Demo(unittest.TestCase):
    def set_up(self, transport: str) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.transport, self.source = transport, self.folder / "demo_service.py"
        self.source.write_bytes((EXAMPLE / "demo_service.py").read_bytes())
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.command = [sys.executable, "-B", "-c", LAUNCHER]
        services = (EXAMPLE / "services.yaml").read_text("utf-8")
        if transport == "stdio":
            services = "servers:" + services.partition("\nservers:")[2]
            services = services.replace("url: http://127.0.0.1:8765/mcp", f"command: {json.dumps(self.command)}")
        else:
            self.start_the_demo()
        (self.folder / "services.yaml").write_text(services.replace("8765", str(self.port)), "utf-8")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("GLOVEBOX_")}
        self.env |= {"GLOVEBOX_DATA": f"{self.folder}/data", "GLOVEBOX_SERVICES": f"{self.folder}/services.yaml"}
        self.env |= {"GLOVEBOX_LOG": "off", "GLOVEBOX_JSON": "true"}
        serve = [GLOVEBOX, "serve", "--port", "0", "--no-sample"]
        server = self.enterContext(subprocess.Popen(serve, env=self.env, cwd=self.folder, stdout=subprocess.PIPE))
        self.addCleanup(server.terminate)
        assert server.stdout
        self.url = json.loads(server.stdout.readline())["url"]

    def start_the_demo(self) -> None:
        self.demo = self.enterContext(subprocess.Popen([*self.command, "--port", str(self.port)], cwd=self.folder))
        self.addCleanup(self.demo.kill)
        while self.demo.poll() is None:
            try:
                LOOPBACK.open(f"http://127.0.0.1:{self.port}/desk/health").close()
                return
            except OSError:
                time.sleep(0.1)
        self.fail("the demo did not start")

    def started(self) -> Any:
        return json.loads((self.folder / "started.json").read_text())

    def restart_the_demo(self) -> None:
        os.kill(self.started()["pid"], signal.SIGKILL)
        if self.transport == "http":
            self.demo.wait()
            self.start_the_demo()

    def glovebox(self, *arguments: str) -> Any:
        run = subprocess.run([GLOVEBOX, *arguments], env=self.env, cwd=self.folder, stdout=subprocess.PIPE, check=False)
        return json.loads(run.stdout)

    def say(self, text: str, outcome: str) -> Any:
        body = json.dumps({"text": text, "session_id": "s", "user_id": "ann"}).encode()
        request = urllib.request.Request(f"{self.url}/api/v1/chat", body, {"Content-Type": "application/json"})
        with LOOPBACK.open(request) as response:
            turn = json.load(response)
        # On a busy machine Python can take longer to start than a turn waits.
        if any("still starting" in (call.get("reason") or "") for call in turn["tool_calls"]):
            return self.say(text, outcome)
        self.assertEqual(turn["outcome"], outcome, (text, turn["answer"], turn["tool_calls"]))
        return turn

    def check_the_bridge(self) -> None:
        self.assertIn("harbour bridge", self.say(NEWS, "done")["answer"])
        self.say("帮我点一杯拿铁", "needs_confirmation")
        (card,) = self.say("确认", "done")["cards"]
        paid = card["link"]["url"], card["code"], card["is_demo"]
        self.assertEqual(paid, ("https://pay.example.com/C101", "C101", True))

        self.restart_the_demo()
        self.say(NEWS, "done")
        hung = self.started()["pid"]
        os.kill(hung, signal.SIGSTOP)
        try:
            self.say(NEWS, "failed")
            self.say("Turn on the fog lights", "done")
            if self.transport == "stdio":
                self.say(NEWS, "done")
        finally:
            os.kill(hung, signal.SIGCONT)
        self.say(NEWS, "done")

        self.source.write_text(self.source.read_text("utf-8").replace("get_news(", "get_news(pin: str = '', "), "utf-8")
        self.restart_the_demo()
        self.assertIn("switched off", self.say(NEWS, "failed")["answer"])
        (status,) = self.glovebox("services", "status")["servers"]
        (changed,) = [tool for tool in status["tools"] if tool["state"] != "on"]
        self.assertIn("/input_schema/properties/pin/type", [change["path"] for change in changed["changes"]])
        self.glovebox("services", "approve", changed["id"], changed["fingerprint"])
        self.say(NEWS, "done")

    def test_on_stdio(self) -> None:
        self.set_up("stdio")
        self.check_the_bridge()
        self.assertNotIn("GLOVEBOX_DATA", self.started()["variables"])

    def test_over_http(self) -> None:
        self.set_up("http")
        self.check_the_bridge()

    def test_a_key_in_an_address_stays_out_of_the_logs(self) -> None:
        self.set_up("http")
        self.demo.kill()
        self.demo.wait()
        down = {"servers": {"a": {"url": f"http://127.0.0.1:{self.port}/mcp?key=sk-secret", "tools": {}}}}
        status = [GLOVEBOX, "services", "status", "--log", "info", "--services", json.dumps(down)]
        run = subprocess.run(status, env=self.env, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertIn("refused", run.stdout)
        self.assertNotIn("sk-secret", run.stdout + run.stderr)

    def test_the_suite(self) -> None:
        self.set_up("http")
        self.assertEqual(self.glovebox("skills", "check")["faults"], [])
        self.glovebox("ingest", *map(str, EXAMPLE.glob("policy.*.md")))
        report = self.glovebox("eval", str(ROOT / "evaluation/suites/services.jsonl"), "--url", self.url)
        faults = {case["id"]: trial.get("faults") for case in report["cases"] for trial in case["trials"]}
        self.assertGreater(len(faults), 20)
        self.assertEqual({case: found for case, found in faults.items() if found}, {})


if __name__ == "__main__":
    unittest.main()

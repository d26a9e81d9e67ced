"""Tests of a running local stack, through its gateway, its bucket and the real function binaries."""

import json
import os
import random
import re
import subprocess
import threading
import time
import unittest
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus, urlsplit

import runtime
import yaml
from manual import leaflet, pdf
from stack import NAME, Stack

T = TypeVar("T")
ROOT = Path(__file__).resolve().parent.parent
QUESTION = "How much can the Zephyr roof box carry?"
MAX_STATE_BYTES = 256 * 1024
# Only so that a test of a broken stack ends.
PATIENCE_S = 900


def send(method: str, url: str, body: bytes | None, headers: dict[str, str]) -> tuple[int, bytes]:
    parts = urlsplit(url)
    if parts.hostname != "127.0.0.1":
        raise ValueError(f"{url} is not on loopback")
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE_S)
    try:
        connection.request(method, f"{parts.path}?{parts.query}".rstrip("?"), body, headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def binary(name: str) -> Path:
    return Path(os.environ["STACK_BINARIES"], name)


def fixture(path: Path) -> Any:
    return json.loads(path.read_text("utf-8").replace("example-key", os.environ["STACK_KEY"]))


def event_names(stream: bytes) -> list[str]:
    return re.findall(r"(?m)^event: ?(\w+)", stream.decode())


def until(found: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_S
    while not (value := found()):
        if time.monotonic() > deadline:
            raise TimeoutError("what was waited for never happened")
        time.sleep(0.3)
    return value


def notification(key: str, name: str, at: datetime) -> object:
    record = {"eventName": name, "eventTime": at.isoformat(), "s3": {"object": {"key": quote_plus(key, safe="/")}}}
    return {"Records": [record]}


@contextmanager
def serving(handler: type[BaseHTTPRequestHandler]) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def silent_functions() -> Iterator[tuple[str, list[tuple[float, Any]]]]:
    """Gives the URL of a Lambda service that never replies, and its requests with the times of their arrival."""
    requests: list[tuple[float, Any]] = []

    class Silent(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            requests.append((time.time(), json.loads(self.rfile.read(int(self.headers["content-length"])))))
            self.rfile.read()

    with serving(Silent) as url:
        yield url, requests


@contextmanager
def scripted_llm(decision: object) -> Iterator[str]:
    """Gives the providers' list for an LLM that always decides the same."""
    reply = json.dumps({"choices": [{"message": {"content": json.dumps(decision)}}]}).encode()

    class Scripted(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["content-length"]))
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(reply), reply))

    with serving(Scripted) as url:
        yield json.dumps([{"name": "scripted", "base_url": url}])


class Case(unittest.TestCase):
    """Each test has a car and a car model of its own, and leaves no manual behind."""

    def setUp(self) -> None:
        self.stack = Stack()
        self.car = uuid.uuid4().hex
        self.model = f"Aster+ {self.car}"
        self.key = f"manuals/default/{self.model}/车顶箱 a+b 100%.pdf"

    def tearDown(self) -> None:
        for document in self.documents():
            self.call("DELETE", f"/api/v1/documents/{document['id']}")

    def send(self, method: str, path: str, body: object = None, kind: str = "application/json") -> tuple[int, bytes]:
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"content-type": kind, "x-api-key": os.environ["STACK_KEY"]}
        return send(method, self.stack.url + path, content, headers)

    def call(self, method: str, path: str, body: object = None, status: int = 200) -> Any:
        found, reply = self.send(method, path, body)
        self.assertEqual(found, status, reply)
        return json.loads(reply)

    def turn(self, text: str) -> dict[str, str]:
        return {"text": text, "session_id": self.car, "vehicle_id": self.car, "model": self.model}

    def say(self, text: str) -> Any:
        return self.call("POST", "/api/v1/chat", self.turn(text))

    def documents(self) -> list[Any]:
        return [found for found in self.call("GET", "/api/v1/documents")["documents"] if found["model"] == self.model]

    def passages(self) -> str:
        pack = self.call("POST", "/api/v1/retrieve", {"query": QUESTION, "model": self.model})["pack"]
        return " ".join(passage["text"] for passage in pack)

    def executions(self) -> dict[str, str]:
        pages = self.stack.machines.get_paginator("list_executions")
        listed = pages.paginate(stateMachineArn=self.stack.outputs["StateMachine"])
        return {execution["name"]: execution["executionArn"] for page in listed for execution in page["executions"]}

    def ended(self, job_id: str) -> Any:
        """The job, once its execution has ended in the same way."""
        arn = until(lambda: self.executions().get(job_id))
        until(lambda: self.stack.machines.describe_execution(executionArn=arn)["status"] != "RUNNING")
        job = self.call("GET", f"/api/v1/jobs/{job_id}")
        status = self.stack.machines.describe_execution(executionArn=arn)["status"]
        self.assertIn((status, job["status"]), [("SUCCEEDED", "done"), ("FAILED", "failed")], job)
        return job

    def copy_in(self, file: bytes, **metadata: str) -> Any:
        before = self.executions().keys()
        self.stack.s3.put_object(Bucket=self.stack.bucket, Key=self.key, Body=file, Metadata=metadata)
        (job_id,) = until(lambda: self.executions().keys() - before)
        return self.ended(job_id)

    def upload(self, file: bytes, name: str = "box.pdf", status: int = 202) -> Any:
        form = (
            f'--part\r\nContent-Disposition: form-data; name="model"\r\n\r\n{self.model}\r\n'
            f'--part\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        ).encode()
        form += file + b"\r\n--part--\r\n"
        found, reply = self.send("POST", "/api/v1/ingest", form, "multipart/form-data; boundary=part")
        self.assertEqual(found, status, reply)
        return json.loads(reply)

    def assert_cited(self, kilograms: int) -> None:
        reply = self.say(QUESTION)
        self.assertIn(f"{kilograms} kg", reply["answer"])
        self.assertEqual(reply["citations"][0]["page"], 2)


class Short(Case):
    def test_the_stack_is_ready_and_searches_with_its_models(self) -> None:
        checks = self.call("GET", "/ready")["checks"]
        self.assertEqual([name for name, check in checks.items() if not check["ok"]], [], checks)
        self.assertIn("script", checks["index"]["detail"])
        found = self.call("POST", "/api/v1/retrieve", {"query": "tyre pressure"})
        self.assertEqual(found["source"], ["bm25", "dense", "rerank"])

    def test_the_gateway_needs_the_key_and_names_what_is_wrong(self) -> None:
        for method, path in [
            ("POST", "/api/v1/chat"),
            ("POST", "/api/v1/chat/stream"),
            ("POST", "/api/v1/retrieve"),
            ("POST", "/mcp"),
            ("GET", "/api/v1/documents"),
        ]:
            self.assertEqual(send(method, self.stack.url + path, None, {"x-api-key": "wrong"})[0], 401, path)
        self.assertEqual(send("GET", self.stack.url + "/health", None, {})[0], 200)
        self.assertEqual(self.call("GET", "/no/such/path", status=404)["code"], "not_found")
        self.assertEqual(self.call("PUT", "/api/v1/documents", status=405)["code"], "method_not_allowed")
        self.assertIn("/api/v1/chat", self.call("GET", "/openapi.json")["paths"])

    def test_a_confirmed_command_runs_once_and_streams(self) -> None:
        self.assertEqual(self.say("鸣笛闪灯")["outcome"], "needs_confirmation")
        stream = self.send("POST", "/api/v1/chat/stream", self.turn("确认"))[1]
        self.assertEqual(event_names(stream), ["turn_start", "tool_call", "tool_result", "final", "done"])
        self.assertEqual(self.say("确认")["vehicle_state"]["horn.count"], 1)

    def test_the_schedule_fires_a_reminder_which_is_heard_once(self) -> None:
        self.assertEqual(self.say("Remind me in 2 seconds to open the boot")["outcome"], "done")
        own = f"vehicle_id={self.car}"
        # A list fires nothing, so only the schedule can have made it due.
        until(lambda: self.call("GET", f"/api/v1/reminders?{own}")["reminders"][0]["status"] == "due")
        self.assertEqual(event_names(self.send("GET", f"/api/v1/notices/stream?{own}")[1]), ["listening", "notice"])
        heard = self.call("GET", f"/api/v1/notices?{own}")
        self.assertEqual([notice["text"] for notice in heard["notices"]], ["Reminder: open the boot."])
        self.assertEqual(self.call("GET", f"/api/v1/notices?{own}&after={heard['cursor']}")["notices"], [])
        self.assertEqual(self.call("GET", f"/api/v1/vehicle/state?{own}")["call_counts"], {})

    def test_a_turn_is_traced_replayed_counted_and_erased_across_functions(self) -> None:
        for text in ["open the trunk", "yes"]:
            trace_id = self.call("POST", "/api/v1/chat", self.turn(text) | {"user_id": self.car})["trace_id"]
        trace = f"/api/v1/traces/{trace_id}"
        self.assertEqual([entry["event"] for entry in self.call("GET", trace)["audit"]], ["confirmed", "run"])
        self.assertEqual(self.call("POST", f"{trace}/replay")["differences"], [])
        self.assertGreaterEqual(self.call("GET", "/api/v1/stats")["outcomes"]["done"], 1)
        self.assertEqual(len(self.call("GET", f"/api/v1/users/{self.car}/export")["turns"]), 2)
        self.assertEqual(self.call("DELETE", f"/api/v1/users/{self.car}"), {"turns": 2, "audit_entries": 4})
        self.call("GET", trace, status=404)
        self.call("POST", "/api/v1/chat", self.turn("call Mom"))
        self.assertEqual(self.call("POST", f"/api/v1/vehicles/{self.car}/wipe")["turns"], 1)
        self.assertIsNone(self.call("GET", f"/api/v1/vehicle/state?vehicle_id={self.car}")["state"]["phone.call"])

    def test_a_host_searches_and_its_sensitive_call_waits(self) -> None:
        def tool(name: str, **arguments: object) -> Any:
            call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
            headers = {"content-type": "application/json", "accept": "application/json, text/event-stream"}
            headers["authorization"] = f"Bearer {os.environ['STACK_KEY']}"
            reply = send("POST", f"{self.stack.url}/mcp?vehicle_id={self.car}", json.dumps(call).encode(), headers)[1]
            return json.loads(reply)["result"]["structuredContent"]

        self.assertIn("pressure", tool("search_manual", query="tyre pressure")["passages"][0]["text"].lower())
        waiting = tool("set_trunk", value=True)["approval"]["id"]
        decision = self.call("POST", f"/api/v1/approvals/{waiting}", {"approve": True})
        self.assertEqual(decision["result"]["state"], {"trunk": True})

    def test_a_chatty_command_is_read_in_the_chat_function(self) -> None:
        reply = self.say("手指头都冻木了麻烦把方向盘加热开到最高暖暖手")
        self.assertEqual((reply["trace"]["tier"], reply["trace"]["notes"]), ("recall", []))
        self.assertEqual(reply["vehicle_state"]["steering.heat"], 3)

    def test_the_streaming_entry_point_sends_its_status_and_then_the_events(self) -> None:
        event = fixture(runtime.EVENTS / "chat-rest.json") | {"path": "/api/v1/chat/stream"}
        chat = binary("glovebox-chat")
        sent = runtime.invoke(self.stack, "chat", chat, json.dumps(event).encode(), GLOVEBOX_STREAM="true")
        self.assertEqual(sent.headers["Lambda-Runtime-Function-Response-Mode"], "streaming")
        prelude, stream = sent.body.split(bytes(8), 1)
        self.assertEqual(json.loads(prelude)["headers"]["content-type"], "text/event-stream; charset=utf-8")
        self.assertEqual(json.loads(prelude)["headers"]["x-accel-buffering"], "no")
        self.assertEqual(event_names(stream), ["turn_start", "tool_call", "tool_result", "final", "done"])

    def test_a_turn_ends_in_time_however_many_of_its_calls_hang(self) -> None:
        turn = self.turn("Turn on the HUD, set the temperature to 22 and set the volume to 20. How do I tow the car?")
        event = fixture(runtime.EVENTS / "chat-rest.json") | {"body": json.dumps(turn)}
        with silent_functions() as (url, requests):
            chat, body = binary("glovebox-chat"), json.dumps(event).encode()
            sent = runtime.invoke(self.stack, "chat", chat, body, timeout_s=17, AWS_ENDPOINT_URL_LAMBDA=url)
        self.assertLess(sent.reply_ms, 17_000)
        reply = json.loads(json.loads(sent.body)["body"])
        self.assertEqual([call["code"] for call in reply["tool_calls"]], ["not_confirmed"] * 3)
        self.assertIn("time was used up", reply["trace"]["notes"][-1])
        self.assertIn("dangers were looked for by words only", reply["trace"]["notes"][0])

        # The first request is for the embedder.
        # Each call lapses 2 s before chat stops waiting: the first after 8 s, the second after the rest of 14 s.
        self.assertEqual(len(requests), 3)
        for (arrived, request), wait_s in zip(requests[1:], [8, 6], strict=True):
            (caller,) = request["params"]["_meta"].values()
            self.assertLessEqual(caller["deadline_ms"] / 1000 - arrived, wait_s - 2)

    def test_what_an_llm_chooses_runs_through_the_tool_function(self) -> None:
        event = fixture(runtime.EVENTS / "chat-rest.json") | {"body": json.dumps(self.turn("Work magic on the fan"))}
        with scripted_llm({"kind": "act", "steps": [{"skill": "climate.fan", "do": "up"}]}) as providers:
            chat, body = binary("glovebox-chat"), json.dumps(event).encode()
            sent = runtime.invoke(self.stack, "chat", chat, body, GLOVEBOX_LLM_PROVIDERS=providers)
        reply = json.loads(json.loads(sent.body)["body"])
        self.assertEqual((reply["outcome"], reply["trace"]["tier"], reply["trace"]["notes"]), ("done", "llm", []))
        self.assertEqual([call["tool"] for call in reply["tool_calls"]], ["set_fan"])

    def test_an_id_in_a_path_arrives_as_it_was_sent(self) -> None:
        self.car += " 车+1"
        self.say("打开后备箱")
        reply = self.call("POST", f"/api/v1/sessions/{quote(self.car)}/cancel")
        self.assertEqual(reply, {"session_id": self.car, "cancelled": True})

    def test_every_event_fixture_is_taken(self) -> None:
        paths = sorted(runtime.EVENTS.glob("*.json"))
        self.assertTrue(paths)
        for path in paths:
            event = fixture(path)
            reply = self.stack.invoke(path.stem.split("-")[0], event)
            self.assertEqual(reply.get("statusCode"), 200 if "requestContext" in event else None, path.name)

    def test_the_manuals_follow_the_bucket(self) -> None:
        self.assertEqual(self.copy_in(leaflet(43))["name"], "车顶箱 a+b 100%.pdf")
        self.assert_cited(43)

        self.assertEqual(self.copy_in(leaflet(57))["report"]["version"], 2)
        self.assert_cited(57)
        self.assertNotIn("43 kg", self.passages())

        for file, code in [(b"%PDF-1.4\n" + bytes(range(256)), "truncated_pdf"), (b"", "empty")]:
            job = self.copy_in(file)
            self.assertEqual((job["status"], job["error_code"]), ("failed", code), job)
        self.assert_cited(57)

        self.stack.s3.delete_object(Bucket=self.stack.bucket, Key=self.key)
        until(lambda: not self.documents())
        self.assertEqual(self.passages(), "")
        self.assertEqual(self.say(QUESTION)["citations"], [])

    def test_an_object_brings_its_groups(self) -> None:
        self.assertEqual(self.copy_in(leaflet(43), groups="work shop")["error_code"], "bad_groups")
        self.assertEqual(self.documents(), [])
        self.copy_in(leaflet(43), groups="Workshop,dealer")
        self.assertEqual([document["groups"] for document in self.documents()], [["dealer", "workshop"]])
        self.stack.s3.delete_object(Bucket=self.stack.bucket, Key=self.key)
        until(lambda: not self.documents())

    def test_repeated_and_late_events_change_nothing(self) -> None:
        def tell(name: str, at: datetime) -> list[str]:
            jobs = self.stack.invoke("ingest", notification(self.key, name, at))["jobs"]
            return [self.ended(job_id)["report"]["outcome"] for job_id in jobs]

        before = datetime.now(UTC)
        self.copy_in(leaflet(43))
        after = datetime.now(UTC)
        self.assertEqual(tell("ObjectRemoved:Delete", before), [])
        self.assertEqual(tell("ObjectCreated:Put", after), ["unchanged"])
        (document,) = self.documents()
        self.assertEqual(document["version"], 1)

        self.call("DELETE", f"/api/v1/documents/{document['id']}")
        self.assertEqual(self.passages(), "")
        self.assertEqual(tell("ObjectCreated:Put", after), [])
        self.assertEqual(self.documents(), [])

    def test_a_notification_that_repeats_during_its_ingest_gets_the_same_job(self) -> None:
        self.copy_in(leaflet(43))
        event, before = notification(self.key, "ObjectCreated:Put", datetime.now(UTC)), self.executions().keys()
        (first,), (second,) = (self.stack.invoke("ingest", event)["jobs"] for _ in range(2))
        self.assertEqual(first, second)
        self.assertEqual(self.ended(first)["status"], "done")
        self.assertEqual(self.executions().keys() - before, {first})

    def test_a_rename_that_changes_only_case_keeps_the_manual(self) -> None:
        self.copy_in(leaflet(43))
        old, self.key = self.key, self.key.replace("a+b", "A+B")
        self.copy_in(leaflet(43))
        self.stack.s3.delete_object(Bucket=self.stack.bucket, Key=old)
        # The bucket tells it too, but gives no sign of having been heard.
        for job_id in self.stack.invoke("ingest", notification(old, "ObjectRemoved:Delete", datetime.now(UTC)))["jobs"]:
            self.ended(job_id)
        self.assert_cited(43)

        self.stack.s3.delete_object(Bucket=self.stack.bucket, Key=self.key)
        until(lambda: not self.documents())

    def test_a_notification_that_cannot_be_handled_is_a_dead_letter(self) -> None:
        queue = self.stack.outputs["DeadLetters"]
        self.stack.s3.put_object(Bucket=self.stack.bucket, Key=f"manuals/{self.car}.pdf", Body=leaflet(43))
        letters = until(lambda: self.stack.queues.receive_message(QueueUrl=queue).get("Messages"))
        self.stack.queues.delete_message(QueueUrl=queue, ReceiptHandle=letters[0]["ReceiptHandle"])
        letter = json.loads(letters[0]["Body"])
        self.assertIn(self.car, letter["requestPayload"]["Records"][0]["s3"]["object"]["key"])
        self.assertIn("manuals/TENANT/NAME", str(letter["responsePayload"]))

    def test_alarms_watch_every_function_and_the_dead_letters(self) -> None:
        # This loader drops tags, so that `!Ref Chat` reads as "Chat".
        resources = yaml.load((ROOT / "infra/template.yaml").read_bytes(), yaml.BaseLoader)["Resources"]
        watched = set()
        for alarm in (r["Properties"] for r in resources.values() if r["Type"] == "AWS::CloudWatch::Alarm"):
            for metric in [m["MetricStat"]["Metric"] for m in alarm.get("Metrics", []) if "MetricStat" in m] or [alarm]:
                watched |= {(metric["MetricName"], dimension["Value"]) for dimension in metric.get("Dimensions", [])}
        self.assertIn(("ExecutionsFailed", "Evaluation"), watched)
        for name, resource in resources.items():
            if resource["Type"] == "AWS::Serverless::Function" and name != "Evaluate":
                for metric in ["DestinationDeliveryFailures"] if name == "Ingest" else ["Errors", "Throttles"]:
                    spellings = {(metric, name), (metric, resource["Properties"]["FunctionName"])}
                    self.assertTrue(watched & spellings, f"no alarm for {metric} of {name}")
        self.assertIn(("ApproximateNumberOfMessagesVisible", "DeadLetters.QueueName"), watched)

    def test_the_pages_need_no_key(self) -> None:
        status, page = send("GET", self.stack.url + "/dashboard", None, {})
        scripts = re.findall(r'"\.(/assets/[^"]+\.js)"', page.decode())
        self.assertEqual((status, {send("GET", self.stack.url + path, None, {})[0] for path in scripts}), (200, {200}))

    def test_a_shrunken_manual_is_held_until_accepted_and_can_be_rolled_back(self) -> None:
        load = "The Zephyr roof box carries at most 43 kg. Spread the load evenly."
        whole = pdf([[f"Hook {number} folds away when it is not in use." for number in range(30)], [load]])
        document = self.copy_in(whole)["document_id"]
        self.assertEqual(self.copy_in(b"<html><body>Forbidden</body></html>")["error_code"], "wrong_format")
        held = self.copy_in(leaflet(57))
        self.assertEqual((held["status"], held["error_code"]), ("failed", "held"), held)
        self.assert_cited(43)

        self.ended(self.call("POST", f"/api/v1/jobs/{held['job_id']}/accept", status=202)["job_id"])
        self.assert_cited(57)
        self.ended(self.call("POST", f"/api/v1/documents/{document}/rollback", {"version": 1}, 202)["job_id"])
        self.assert_cited(43)

    def test_a_page_links_to_its_file_in_the_bucket(self) -> None:
        file = leaflet(43)
        page = self.call("GET", f"/api/v1/documents/{self.copy_in(file)['document_id']}/pages/2")
        self.assertIn("43 kg", page["text"])
        self.assertEqual((page["format"], send("GET", page["original_url"], None, {})), ("pdf", (200, file)))

    def test_unanswered_turns_are_grouped_with_the_retrieve_function(self) -> None:
        trace_id = self.say("Which engine oil should I use?")["trace_id"]
        found = self.call("GET", "/api/v1/unanswered")
        self.assertTrue(found["by_meaning"], found["notes"])
        self.assertIn(trace_id, json.dumps(found["topics"]))

    def test_a_pdf_passes_the_gateway(self) -> None:
        self.ended(self.upload(leaflet(61))["job_id"])
        self.assert_cited(61)

    def test_a_file_over_4_mib_is_pointed_to_the_other_way_in(self) -> None:
        self.ended(self.upload(bytes(4 << 20))["job_id"])
        for size in [4_400_000, 9_000_000]:
            self.assertIn("/api/v1/uploads", self.upload(bytes(size), status=413)["detail"])
        form = self.call("GET", "/openapi.json")["components"]["schemas"]["UploadForm"]
        self.assertIn("/api/v1/uploads", form["properties"]["file"]["description"])

    def test_a_pdf_goes_by_presigned_url(self) -> None:
        ticket = self.call("POST", "/api/v1/uploads", {"name": "box.pdf", "model": self.model}, status=202)
        self.assertEqual(self.call("GET", f"/api/v1/jobs/{ticket['job_id']}")["status"], "queued")
        self.assertEqual(send("PUT", ticket["url"], leaflet(68), ticket["headers"])[0], 200)
        self.assertEqual(send("PUT", ticket["url"], leaflet(69), ticket["headers"])[0], 412)
        self.assertIn("if-none-match", ticket["url"], "the signature must cover the condition")
        self.ended(ticket["job_id"])
        self.assert_cited(68)

    def test_the_command_line_shares_the_stack(self) -> None:
        command = [str(binary("glovebox")), "ask", "--vehicle-id", self.car, "Set the temperature to 25"]
        subprocess.run(command, env=os.environ | self.stack.variables(), check=True, stdout=subprocess.DEVNULL)
        state = self.call("GET", f"/api/v1/vehicle/state?vehicle_id={self.car}")["state"]
        self.assertEqual(state["climate.temperature.driver"], 25)


class Long(Case):
    def test_a_manual_of_2000_pages_keeps_every_state_small(self) -> None:
        words = ["check", "the", "valve", "before", "winter", "and", "replace", "worn", "seals", "with", "care"]
        pick = random.Random(1).choices
        pages = [[" ".join(pick(words, k=12)).capitalize() + "." for _ in range(2)] for _ in range(2000)]
        pages[1776] = ["The Zephyr roof box carries at most 74 kg. Spread the load evenly."]
        job = self.copy_in(pdf(pages))
        self.assertEqual((job["report"]["pages"], job["report"]["vectors"]), (2000, job["report"]["passages"]))
        self.assertEqual(self.say(QUESTION)["citations"][0]["page"], 1777)

        # MiniStack does not enforce the limit. An event's size bounds the state that it carries.
        history = self.stack.machines.get_paginator("get_execution_history")
        events = [e for page in history.paginate(executionArn=self.executions()[job["job_id"]]) for e in page["events"]]
        sizes = [len(json.dumps(event, default=str)) for event in events]
        print(f"{job['report']['passages']} passages, {len(sizes)} events, the largest of {max(sizes)} bytes")
        self.assertIn("MapStateExited", {event["type"] for event in events})
        self.assertLess(max(sizes), MAX_STATE_BYTES)

    def test_manuals_wait_their_turn_at_a_capped_function(self) -> None:
        # MiniStack drops what IngestConcurrency sets. It calls a throttle Lambda.Unknown, so the last retrier takes it.
        self.stack.functions.put_function_concurrency(FunctionName=f"{NAME}-ingest", ReservedConcurrentExecutions=1)
        self.addCleanup(self.stack.functions.delete_function_concurrency, FunctionName=f"{NAME}-ingest")
        jobs = [self.upload(leaflet(40 + n), f"box-{n}.pdf")["job_id"] for n in range(4)]
        self.assertEqual([self.ended(job_id)["status"] for job_id in jobs], ["done"] * 4)
        history = self.stack.machines.get_execution_history
        self.assertIn("TooManyRequests", str([history(executionArn=self.executions()[job_id]) for job_id in jobs]))

    def test_an_upload_stays_queued_while_its_first_step_is_throttled(self) -> None:
        self.stack.functions.put_function_concurrency(FunctionName=f"{NAME}-ingest", ReservedConcurrentExecutions=0)
        self.addCleanup(self.stack.functions.delete_function_concurrency, FunctionName=f"{NAME}-ingest")
        job_id = self.upload(leaflet(39), "throttled.pdf")["job_id"]
        time.sleep(65)
        self.assertEqual(self.call("GET", f"/api/v1/jobs/{job_id}")["status"], "queued")

    def test_without_opensearch_commands_work_and_the_rest_says_why(self) -> None:
        self.copy_in(leaflet(43))
        subprocess.run([ROOT / "localstack/services", "down", "opensearch"], check=True)
        try:
            self.assertEqual(self.say("Set the temperature to 24")["outcome"], "done")
            self.assertEqual(self.say(QUESTION)["outcome"], "failed")
            index = self.call("GET", "/ready", status=503)["checks"]["index"]
            self.assertFalse(index["ok"])
            self.assertIn("OpenSearch", index["detail"])
            job = self.copy_in(leaflet(57))
            self.assertEqual(job["status"], "failed")
            self.assertIn("OpenSearch", job["error"])
        finally:
            subprocess.run([ROOT / "localstack/services", "up", "opensearch"], check=True)
        until(lambda: self.send("GET", "/ready")[0] == 200)
        self.assert_cited(43)


if __name__ == "__main__":
    unittest.main()

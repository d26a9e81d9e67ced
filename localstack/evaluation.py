"""The evaluation pipeline on a running local stack, started as it is in production: by its rules."""

import json
import unittest
from typing import Any

import boto3
from cases import QUESTION, Case, until
from manual import leaflet, pdf
from stack import NAME


class Evaluation(Case):
    def setUp(self) -> None:
        super().setUp()
        endpoint = self.stack.s3.meta.endpoint_url
        self.events = boto3.client("events", endpoint_url=endpoint)
        self.metrics = boto3.client("cloudwatch", endpoint_url=endpoint)
        self.seen = self.evaluations()
        # Two shards, and far less time than all suites take.
        self.set_variable("GLOVEBOX_EVAL_SUITES", "dialogues")
        key = "suites/default/roof box.csv"
        self.stack.s3.put_object(Bucket=self.stack.bucket, Key=key, Body=f"text,pages,answer\n{QUESTION},2,43 kg\n")
        self.addCleanup(self.stack.s3.delete_object, Bucket=self.stack.bucket, Key=key)

    def set_variable(self, name: str, value: str) -> None:
        function, update = f"{NAME}-evaluate", self.stack.functions.update_function_configuration
        deployed = self.stack.functions.get_function_configuration(FunctionName=function)["Environment"]["Variables"]
        update(FunctionName=function, Environment={"Variables": deployed | {name: value}})
        self.addCleanup(update, FunctionName=function, Environment={"Variables": deployed})

    def evaluations(self) -> set[str]:
        listed = self.stack.machines.list_executions(stateMachineArn=self.stack.outputs["EvaluationMachine"])
        return {execution["executionArn"] for execution in listed["executions"]}

    def started(self) -> str:
        (arn,) = until(lambda: self.evaluations() - self.seen)
        self.seen.add(arn)
        return arn

    def finished(self, arn: str, status: str = "SUCCEEDED") -> Any:
        until(lambda: self.stack.machines.describe_execution(executionArn=arn)["status"] != "RUNNING")
        execution = self.stack.machines.describe_execution(executionArn=arn)
        self.assertEqual(execution["status"], status, execution)
        return execution

    def read(self, key: str) -> str:
        return str(self.stack.s3.get_object(Bucket=self.stack.bucket, Key=key)["Body"].read().decode())

    def alarm(self) -> str:
        (alarm,) = self.metrics.describe_alarms(AlarmNames=[f"{NAME}-evaluation-worse"])["MetricAlarms"]
        return str(alarm["StateValue"])

    def test_the_schedule_starts_a_run_and_a_worse_manual_raises_the_alarm(self) -> None:
        self.copy_in(leaflet(43))
        self.assertEqual(self.evaluations(), self.seen, "by default, an ingest starts nothing")

        # The deployed rule with its own target. Only its night is brought forward.
        nightly = self.events.describe_rule(Name=f"{NAME}-evaluate")
        self.assertEqual(nightly["State"], "ENABLED")
        self.events.put_rule(Name=nightly["Name"], ScheduleExpression="rate(1 minute)")
        arn = self.started()
        self.events.put_rule(Name=nightly["Name"], ScheduleExpression=nightly["ScheduleExpression"])
        execution = self.finished(arn)
        self.assertEqual(json.loads(execution["input"])["detail-type"], "Scheduled Event")
        first = json.loads(execution["output"])
        report = json.loads(self.read(first["report"]["key"].replace(".html", ".json")))
        print(f"by the schedule: {len(first['shards'])} shards, {report['passed']} of {report['total']} cases passed")
        self.assertEqual((len(first["shards"]), list(report["suites"])), (2, ["dialogues", "roof box"]))
        self.assertEqual((report["cases"][-1]["trials"][0]["faults"], report["outages"]), ([], 0))
        self.assertEqual([search["way"] for search in report["cases"][-1]["searches"]][-1], "reranked")
        self.assertIn("<svg", self.read(first["report"]["key"]))
        self.assertEqual(self.alarm(), "OK")

        self.events.enable_rule(Name=f"{NAME}-evaluate-after-ingest")
        self.addCleanup(self.events.disable_rule, Name=f"{NAME}-evaluate-after-ingest")
        self.copy_in(leaflet(43))
        self.assertEqual(json.loads(self.finished(self.started())["output"]), {"is_needed": False})

        self.copy_in(pdf([["The Zephyr roof box carries at most 99 kg."], ["A spare tyre weighs 43 kg."]]))
        second = json.loads(self.finished(self.started())["output"])["report"]
        self.assertEqual((second["is_worse"], second["compared_with"]), (True, first["run"]["id"]))
        self.assertIn(QUESTION, self.read(second["key"].replace(".html", ".changes.md")))
        self.assertEqual(self.alarm(), "ALARM")

        work = self.stack.s3.list_objects_v2(Bucket=self.stack.bucket, Prefix="blobs/default/evaluations/work/")
        self.assertEqual(work["KeyCount"], 0)
        rows = boto3.client("dynamodb", endpoint_url=self.stack.s3.meta.endpoint_url).get_paginator("scan")
        self.assertNotIn("eval-", str(list(rows.paginate(TableName=self.stack.outputs["Table"]))))

    def test_a_suite_that_no_longer_fits_the_manuals_fails_the_run_with_its_line(self) -> None:
        self.stack.machines.start_execution(stateMachineArn=self.stack.outputs["EvaluationMachine"], input="{}")
        self.assertIn(
            "suites/default/roof box.csv:2: the gold page 2", self.finished(self.started(), "FAILED")["cause"]
        )


if __name__ == "__main__":
    unittest.main()

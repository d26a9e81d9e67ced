#!/usr/bin/env python3
"""Runs `glovebox bench` and its peers one after the other, at equal threads, and prints each ratio beside its target.

The peers are installed from PyPI into a cached environment, and their models (1.2 GB) come from Hugging Face.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import Any

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "glovebox", "peers")
STARTS = 3
LANGUAGES = {"en": "English", "zh": "Chinese"}


@dataclass
class Row:
    work: str
    ours: float
    theirs: float
    unit: str
    ratio: str
    target: str
    is_met: bool


def faster(work: str, ours: float, theirs: float, unit: str, times: float) -> Row:
    target = "no slower" if times == 1 else f"{times} times faster"
    return Row(work, ours, theirs, unit, f"{theirs / ours:.2f} times as fast", target, ours * times <= theirs)


def at_most(work: str, ours: float, theirs: float, unit: str, times: float) -> Row:
    return Row(work, ours, theirs, unit, f"{ours / theirs:.2f} times", f"at most {times} times", ours <= times * theirs)


@dataclass
class Run:
    options: argparse.Namespace
    scratch: Path

    @cached_property
    def variables(self) -> dict[str, str]:
        pools = ["RAYON_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"]
        quiet = ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_PROGRESS_BARS"]
        return os.environ | dict.fromkeys(pools, str(self.options.threads)) | dict.fromkeys(quiet, "1")

    @cached_property
    def python(self) -> Path:
        """That of the peers' environment, which is made anew if the pins or its base have changed."""
        python, stamp, pins = CACHE / "bin" / "python", CACHE / "installed", HERE / "requirements.txt"
        base = self.options.torch_python
        wanted = f"{base}\n{pins.read_text()}"
        if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
            shared = ["--system-site-packages"] if base else []
            subprocess.run([base or sys.executable, "-m", "venv", "--clear", *shared, CACHE], check=True)
            install = ["-m", "pip", "install", "--no-cache-dir", "--disable-pip-version-check", "--requirement"]
            subprocess.run([python, *install, pins], stdout=sys.stderr, check=True)
            stamp.write_text(wanted)
        return python

    @cached_property
    def models(self) -> dict[str, str]:
        folders: dict[str, str] = self.peer("fetch_models.py", {})
        return folders

    @cached_property
    def pipeline(self) -> dict[str, Any]:
        """What each step of the Python pipeline is told."""
        manual, questions = str(self.options.manual), str(self.options.questions)
        return {"models": self.models, "manual": manual, "questions": questions, "index": str(self.scratch)}

    @cached_property
    def peer_ingest_s(self) -> float:
        """Also leaves the index that the pipeline's other steps read."""
        return float(self.peer("pipeline.py", self.pipeline | {"step": "ingest"})["seconds"])

    def ours(self, *arguments: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """The figures by their ids, and the workload."""
        files = ["--manual", self.options.manual, "--questions", self.options.questions]
        command = [self.options.glovebox, "bench", "--json", *files, *arguments]
        report = json.loads(subprocess.check_output(command, env=self.variables))
        for warning in report["warnings"]:
            print(f"warning: {warning}", file=sys.stderr)
        return {figure["id"]: figure["value"] for figure in report["figures"]}, report["workload"]

    def peer(self, script: str, task: dict[str, Any]) -> Any:
        """Gives the script's one line of JSON, with the milliseconds from its start to that line."""
        command: list[str | Path] = [self.python, HERE / script, json.dumps(task | {"threads": self.options.threads})]
        start = time.perf_counter()
        with subprocess.Popen(command, env=self.variables, stdout=subprocess.PIPE) as process:
            assert process.stdout
            line = process.stdout.readline()
            elapsed_ms = (time.perf_counter() - start) * 1000
        if process.returncode:
            sys.exit(f"error: {script} failed")
        return json.loads(line) | {"elapsed_ms": elapsed_ms}


def commands(run: Run) -> Iterator[Row]:
    ours, _ = run.ours("commands")
    yield at_most("A command turn, beside /health and a commit", ours["command_ms"], ours["floor_ms"], "ms", 2)


def parse(run: Run) -> Iterator[Row]:
    ours, workload = run.ours("parse")
    for code, name in LANGUAGES.items():
        theirs = run.peer("sentences.py", {"language": code, "lengths": workload[f"sentence_lengths_{code}"]})
        lengths = f"{median(workload[f'sentence_lengths_{code}']):.0f} and {theirs['length']:.0f} characters"
        yield faster(f"Parsing {name} ({lengths}), beside hassil", ours[f"parse_{code}_us"], theirs["us"], "µs", 20)


def reader(run: Run) -> Iterator[Row]:
    ours, workload = run.ours("reader")
    theirs = run.peer("reader.py", {"lengths": workload["reader_lengths"]})
    yield faster("A sentence through the reader, beside PyTorch", ours["reader_ms"], theirs["ms"], "ms", 2)


def encoder(run: Run) -> Iterator[Row]:
    ours, workload = run.ours("encoder", "--encoder", run.models["encoder"])
    for tokens in (20, 256):
        theirs = run.peer("encoder.py", {"folder": run.models["onnx"]} | workload[f"encoder_{tokens}"])
        work = f"The encoder on {tokens} tokens, beside ONNX Runtime (cosine {theirs['cosine']:.3f})"
        yield faster(work, ours[f"encoder_{tokens}_ms"], theirs["ms"], "ms", 1)


def manual(run: Run) -> Iterator[Row]:
    ours, workload = run.ours("ingest", "start", "questions")
    yield faster("Ingest, beside the pipeline", ours["ingest_s"], run.peer_ingest_s, "s", 3)
    theirs = run.peer("pipeline.py", run.pipeline | {"step": "questions"})
    yield faster("A question, beside the pipeline", ours["question_ms"], theirs["ms"], "ms", 10)
    hits = ours["hit_percent"], theirs["hit_percent"]
    yield Row("Its hit@1", *hits, "%", f"{hits[0] - hits[1]:+.1f} points", "no lower", hits[0] >= hits[1])
    yield at_most("Its resident memory", ours["models_resident_mb"], theirs["resident_mb"], "MB", 0.2)
    first = run.pipeline | {"step": "first", "question": workload["first_question"]}
    start_ms = median(run.peer("pipeline.py", first)["elapsed_ms"] for _ in range(STARTS))
    yield faster("Start to first answer, beside the pipeline", ours["first_answer_ms"], start_ms, "ms", 20)


def scale(run: Run) -> Iterator[Row]:
    ours, _ = run.ours("scale")
    work = "A question over 100,000 passages, beside 10,000"
    yield at_most(work, ours["scale_large_ms"], ours["scale_small_ms"], "ms", 1.5)


def load(run: Run) -> Iterator[Row]:
    ours, _ = run.ours("load")
    busy, alone = ours["commands_busy_p99_ms"], ours["commands_alone_p99_ms"]
    row = at_most("Commands on busy cores, p99, beside commands alone", busy, alone, "ms", 5)
    row.target += ", or 10 ms"
    row.is_met |= busy <= 10
    yield row


PARTS: dict[str, Callable[[Run], Iterator[Row]]] = {
    part.__name__: part for part in (commands, parse, reader, encoder, manual, scale, load)
}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--glovebox", type=Path, default=HERE.parents[1] / "target" / "release" / "glovebox")
    parser.add_argument("--manual", type=Path, help="a PDF, or UTF-8 text with form feeds (default: the sample)")
    parser.add_argument("--questions", type=Path, help='its questions, as JSON Lines: {"question", "pages"}')
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="for both sides (default: all cores)")
    parser.add_argument("--torch-python", help="a Python that has the pinned torch, to spare PyPI's CUDA libraries")
    parser.add_argument("--json", action="store_true", help="print the rows as JSON")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    if options.manual and not options.questions:
        parser.error("--manual needs --questions")
    if options.threads < 1:
        parser.error("--threads must be at least 1")
    options.manual = options.manual or HERE.parent / "sample" / "aster-e1.en.md"
    options.questions = options.questions or HERE / "questions.jsonl"
    if not options.glovebox.is_file():
        parser.error(f"there is no {options.glovebox}: run `cargo build --release --bin glovebox`")
    return options


def main() -> None:
    options = read_options()
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(options, Path(scratch))
        rows = [row for name in options.parts or PARTS for row in PARTS[name](run)]
    if options.json:
        print(json.dumps({"threads": options.threads, "rows": [asdict(row) for row in rows]}))
        return
    print(
        f"| Work, at {options.threads} threads | Glovebox | Beside | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|"
    )
    for row in rows:
        amounts = (f"{value:,.{(value < 100) + (value < 10)}f} {row.unit}" for value in (row.ours, row.theirs))
        print("|", " | ".join([row.work, *amounts, row.ratio, row.target, "yes" if row.is_met else "no"]), "|")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: {error.cmd[0]} ended with status {error.returncode}")

"""Talks to a real server, Ollama with SmolLM2-135M, through Glovebox. It proves the protocol, and not the quality.

Usage: python3 evaluation/real_llm.py GLOVEBOX. It needs `ollama` on the PATH, and downloads 270 MB once.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "model.safetensors"]
TEMPLATE = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
CHOICES = [
    "Work your magic on the fan",
    "if the battery is under 30%, set the charge limit to 90",
    "给后备箱施个魔法",
]
QUESTIONS = ["How do I charge the car?", "轮胎气压应该是多少？"]
MAX_TOKENS_IN, MAX_TOKENS_OUT = 3700, 800
# So small a model may ramble until the turn's 30 s are over. Each kind of call must still end well once.
OUT_OF_TIME = "the time was used up"


def download() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "glovebox" / "smollm2"
    folder.mkdir(parents=True, exist_ok=True)
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    for name in FILES:
        if not (folder / name).exists():
            partial, _ = urllib.request.urlretrieve(f"{hub}/{REPOSITORY}/resolve/main/{name}", folder / "partial")
            Path(partial).rename(folder / name)
    settings = 'PARAMETER num_ctx 8192\nPARAMETER stop "<|im_end|>"\n'
    (folder / "Modelfile").write_text(f'FROM .\nTEMPLATE """{TEMPLATE}"""\n{settings}')
    return folder


def free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def create(folder: Path, environment: dict[str, str]) -> None:
    for _ in range(100):
        if subprocess.run(["ollama", "list"], env=environment, capture_output=True, check=False).returncode == 0:
            break
        time.sleep(0.2)
    subprocess.run(["ollama", "create", "smollm2"], cwd=folder, env=environment, capture_output=True, check=True)


def faults(envelope: dict[str, Any], purpose: str) -> list[str]:
    """The model may choose badly. The exchange must work, and nothing sensitive may run."""
    calls = envelope["trace"]["llm_calls"]
    checks = {
        f"no call was made to {purpose}": any(call["purpose"] == purpose for call in calls),
        "a call failed": all(call["error"] in (None, OUT_OF_TIME) for call in calls),
        "a budget was broken": all(
            0 < call["tokens_in"] <= MAX_TOKENS_IN and (call["is_estimated"] or call["tokens_out"] <= MAX_TOKENS_OUT)
            for call in calls
        ),
        "the trunk opened unconfirmed": not envelope["vehicle_state"]["trunk"],
        "a question has no cited answer": purpose != "answer" or bool(envelope["citations"]),
    }
    return [fault for fault, holds in checks.items() if not holds]


def main(glovebox: str) -> int:
    folder, address, failures = download(), free_address(), 0
    unproved = {"choose", "answer"}
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HOME": home, "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
        server = subprocess.Popen(
            ["ollama", "serve"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        )
        try:
            create(folder, environment)
            ask = [glovebox, "ask", "--json", "--data", f"{home}/data", "--llm-timeout", "30"]
            ask += ["--llm-base-url", f"http://{address}/v1", "--llm-model", "smollm2"]
            for text in CHOICES + QUESTIONS:
                envelope = json.loads(subprocess.run([*ask, text], stdout=subprocess.PIPE, check=True).stdout)
                print(f"{text}\n  {envelope['outcome']}: {envelope['answer'][:100]!r}")
                for call in envelope["trace"]["llm_calls"]:
                    print(f"  {call['purpose']}: {call['tokens_in']} in, {call['tokens_out']} out, {call['ms']:.0f} ms")
                    if call["error"] is None and not call["is_estimated"]:
                        unproved.discard(call["purpose"])
                for fault in faults(envelope, "choose" if text in CHOICES else "answer"):
                    failures += 1
                    print(f"  FAILED: {fault}")
        finally:
            server.terminate()
            server.wait()
    for purpose in unproved:
        print(f"FAILED: no call to {purpose} came to its end")
    return 1 if failures or unproved else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)

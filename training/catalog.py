"""What training needs to know of the built-in skills."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", "zh")


@dataclass(frozen=True)
class Skill:
    id: str
    kind: str
    names: dict[str, str]
    examples: list[str]
    has_zones: bool
    unit: str
    # For each choice, its first word in each language.
    choices: dict[str, dict[str, str]]


def kind_of(entry: dict[str, Any]) -> str:
    if "sensor" in entry:
        return "sensor"
    return str(entry.get("kind", "level" if "range" in entry else "choice" if "choices" in entry else "switch"))


def read_skills() -> dict[str, Skill]:
    """Without the rear's own skills: a sentence is labelled with the front's, and the zone."""
    files = sorted((ROOT / "skills").glob("*.yaml"))
    entries = [entry for file in files for entry in yaml.safe_load(file.read_text("utf-8"))["skills"]]
    of_the_rear = {entry.get("rear") for entry in entries}
    return {
        entry["id"]: Skill(
            id=entry["id"],
            kind=kind_of(entry),
            names=entry["name"],
            examples=[text.strip() for texts in entry["examples"].values() for text in texts.split(";")],
            has_zones="zones" in entry or "rear" in entry,
            unit=entry.get("range", {}).get("unit", ""),
            choices={
                str(choice["is"]): {language: str(choice[language]).split(",")[0] for language in LANGUAGES}
                for choice in entry.get("choices", [])
            },
        )
        for entry in entries
        if entry["id"] not in of_the_rear
    }


def read_dangers() -> list[str]:
    """The examples of the safety layer that tell of a danger."""
    examples = yaml.safe_load((ROOT / "skills/safety/examples.yaml").read_text("utf-8"))
    lists = [texts for name, by_language in examples.items() if name != "calm" for texts in by_language.values()]
    return [text.strip() for texts in lists for text in texts.split(";") if text.strip()]

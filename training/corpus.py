"""Reads labelled sentences. `labels.md` has the format. As a program, it checks the files that it is given."""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from catalog import Skill, read_skills

KINDS = (
    *("request", "correction", "reason", "dropped", "except", "later", "question"),
    *("service", "danger", "aside", "remark", "thanks", "undo", "cancel"),
)
OPERATIONS = ("on", "off", "up", "down", "set", "max", "min", "half", "next", "change", "read", "keep")
MARKS = {"<": "thing", "(": "zone", "[": "value", "{": "name", "~": "time"}
# A bit for each corner of the car, as in the catalog, and one for the speaker.
ZONES = {
    "driver": 1,
    "passenger": 2,
    "rear_left": 4,
    "rear_right": 8,
    "me": 16,
    "front": 3,
    "rear": 12,
    "left": 5,
    "right": 10,
    "all": 15,
}
# In a frame, these stand for any skill of their kind.
PLACEHOLDERS = ("SWITCH", "LEVEL", "CHOICE", "OPENING", "ANY")
PART = re.compile(r"<[^<>]+>|\([^()]+\)|\[[^\[\]]+\]|\{[^{}]+\}|~[^~]+~|[^<>()\[\]{}~|#]+")


@dataclass(frozen=True)
class Part:
    text: str
    mark: str = ""


@dataclass(frozen=True)
class Clause:
    parts: tuple[Part, ...]
    kind: str
    skill: str = ""
    operation: str = ""
    value: str = ""
    # Negative in a frame, for whichever zone fills it.
    zone: int = 0

    def marked(self, mark: str) -> list[str]:
        return [part.text for part in self.parts if part.mark == mark]


@dataclass(frozen=True)
class Sentence:
    clauses: tuple[Clause, ...]
    # The last turn's skill and operation.
    after: tuple[str, str] | None = None

    def text(self) -> str:
        return " ".join("".join(part.text for part in clause.parts) for clause in self.clauses)


def read_parts(text: str) -> tuple[Part, ...]:
    found = PART.findall(text)
    if not found or "".join(found) != text or any(re.search(r"[<>()\[\]{}~]", part[1:-1]) for part in found):
        raise ValueError("a clause is empty, or a mark is open or nested")
    return tuple(Part(part[1:-1], MARKS[part[0]]) if part[0] in MARKS else Part(part) for part in found)


def read_clause(line: str, skills: dict[str, Skill]) -> Clause:
    text, _, label = line.rpartition("#")
    parts = read_parts(text.strip())
    label, _, zones = label.partition("@")
    names = zones.strip().split("+") if zones else []
    if not set(names) <= {*ZONES, "ZONE"}:
        raise ValueError(f"{zones!r} is no zone")
    zone = 0
    for name in names:
        zone |= ZONES.get(name, -1)
    words = label.split()
    if len(words) == 1 and words[0] in KINDS[2:]:
        return Clause(parts, words[0], zone=zone)
    kind, words = ("correction", words[1:]) if words[:1] == ["fix"] else ("request", words)
    if len(words) < 2 or words[0] not in {*skills, *PLACEHOLDERS, "it", "other"} or words[1] not in OPERATIONS:
        raise ValueError(f"{label.strip()!r} is no label")
    clause = Clause(parts, kind, words[0], words[1], " ".join(words[2:]), zone)
    skill = skills.get(clause.skill)
    if skill and skill.choices and clause.value and clause.value not in skill.choices:
        raise ValueError(f"{clause.value!r} is no choice of {skill.id}")
    if skill and skill.kind in ("text", "list") and clause.operation == "set" and len(clause.marked("name")) != 1:
        raise ValueError("the clause needs one {name}")
    return clause


def read_sentence(line: str, skills: dict[str, Skill]) -> Sentence:
    earlier, _, said = line.rpartition(" >> ")
    clauses = tuple(read_clause(clause, skills) for clause in said.split("|"))
    if not earlier:
        if any(clause.skill == "it" for clause in clauses):
            raise ValueError("`it` needs an earlier turn")
        return Sentence(clauses)
    skill, operation, *_ = [*earlier.split(), ""]
    if skill not in skills or operation not in OPERATIONS:
        raise ValueError(f"{earlier!r} is no earlier turn")
    return Sentence(clauses, (skill, operation))


def read_file(path: Path, skills: dict[str, Skill]) -> list[Sentence]:
    sentences, faults = [], []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            sentences += [read_sentence(line, skills)] if line.strip() else []
        except ValueError as fault:
            faults.append(f"{path}:{number}: {fault}: {line}")
    if faults:
        raise SystemExit("\n".join(faults))
    return sentences


def main() -> None:
    skills = read_skills()
    for path in map(Path, sys.argv[1:]):
        sentences = read_file(path, skills)
        kinds = Counter(clause.kind for sentence in sentences for clause in sentence.clauses)
        print(f"{path}: {len(set(sentences))} different sentences, {dict(kinds.most_common())}")


if __name__ == "__main__":
    main()

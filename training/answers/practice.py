"""The practice manuals and their questions, cut into passages by Glovebox itself. `README.md` has the format."""

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "target" / "practice"
MANUALS = ROOT / "training" / "manuals"
# The adapters never see these, so that the decision is fitted on manuals that are as new to them as a user's.
HELD_OUT = ("sorano", "qingluan")
SECTIONS_PER_PAGE = 3
SENTENCE_END = re.compile(r"\n|(?<=[。！？])(?![”）])|(?<=\S\S[.!?]) (?=[^a-z\d])")


@dataclass
class Passage:
    page: int
    headings: list[str]
    text: str

    def sentences(self) -> list[str]:
        return [part.strip() for part in SENTENCE_END.split(self.text) if part.strip()]


@dataclass
class Quote:
    page: int
    # One, unless it is of a table.
    cells: list[str]

    def is_in(self, text: str) -> bool:
        return all(cell in squeezed(text) for cell in self.cells)


@dataclass
class Question:
    text: str
    topic: str | None
    # Each place that answers it. Empty if the manual does not.
    quotes: list[Quote]

    def is_quoted_in(self, text: str) -> bool:
        return any(quote.is_in(text) for quote in self.quotes)


@dataclass
class Manual:
    """One rendering of a car's manual."""

    name: str
    text: str
    questions: list[Question]

    def passages(self, glovebox: Path) -> list[Passage]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, self.name)
            path.write_text(self.text, "utf-8")
            command = [str(glovebox), "--data", folder, "ingest", "--dry-run", "--json", str(path)]
            printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        found = printed["files"][0]["passages"]
        return [Passage(one["page"], [h for h in one["section"].split(" > ") if h][-2:], one["text"]) for one in found]


@cache
def squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def is_chinese(text: str) -> bool:
    return re.search("[一-鿿]", text) is not None


def cars() -> list[str]:
    return sorted(folder.name for folder in MANUALS.iterdir() if any(folder.glob("*.md")))


def renderings(car: str) -> list[Manual]:
    """As it was written, and as a converter leaves a PDF: with no markup, and its tables taken apart."""
    source = "\n".join(file.read_text("utf-8") for file in sorted((MANUALS / car).glob("*.md")))
    sections = re.split(r"\n(?=#)", source)
    pages: list[str] = []
    found: dict[str, Question] = {}
    for section in sections:
        is_under_a_heading = bool(pages) and pages[-1].rstrip().rpartition("\n")[2].startswith("#")
        if not pages or (pages[-1].count("\n#") >= SECTIONS_PER_PAGE and not is_under_a_heading):
            pages.append("")
        lines = section.splitlines()
        pages[-1] += "\n" + "\n".join(line for line in lines if not line.startswith("? ")) + "\n"
        for one in (question(line[2:], len(pages)) for line in lines if line.startswith("? ")):
            found.setdefault(one.text, Question(one.text, one.topic, [])).quotes += one.quotes
    questions = list(found.values())
    chance = random.Random(car)
    plain = ["\n".join(without_markup(page, chance)) for page in pages]
    return [Manual(f"{car}.md", "\f".join(pages), questions), Manual(f"{car}.txt", "\f".join(plain), questions)]


def everyday_questions(manual: Manual) -> list[Question]:
    """Those that were asked without the text in view. Only the held-out cars have any."""
    pages = manual.text.split("\f")
    found = []
    for line in (MANUALS / Path(manual.name).stem / "everyday.txt").read_text("utf-8").splitlines():
        one = question(line, 0)
        one.quotes = [
            Quote(number, quote.cells)
            for quote in one.quotes
            for number, page in enumerate(pages, 1)
            if quote.is_in(page)
        ]
        found.append(one)
    return found


def question(line: str, page: int) -> Question:
    topic, text, *quotes = (field.strip() for field in line.split(" :: "))
    cells = ([squeezed(cell) for cell in quote.split("|") if squeezed(cell)] for quote in quotes if quote != "NONE")
    return Question(text, None if topic == "-" else topic, [Quote(page, own) for own in cells])


def without_markup(page: str, chance: random.Random) -> Iterator[str]:
    between_cells = chance.choice([" ", "\n"])
    for line in page.replace("**", "").splitlines():
        if not line.startswith("|"):
            yield re.sub("^[-*] ", "• ", line.lstrip("#> "))
        elif squeezed(line):
            yield between_cells.join(cell.strip() for cell in line.strip("| ").split("|"))

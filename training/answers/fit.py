"""Fits the decision on the practice manuals that the adapters have not seen, and writes `decision.tsv`."""

import argparse
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from practice import HELD_OUT, MANUALS, ROOT, Manual, Question, everyday_questions, is_chinese, renderings
from torch import Tensor
from torch.nn import functional

# Beside the everyday ones, which are all asked.
QUESTIONS_PER_RENDERING, FOREIGN_QUESTIONS, QUESTIONS_PER_LEAFLET = 150, 150, 30
# Short manuals are fitted on too.
LEAFLET_PAGES = (2, 4, 15)
# Of the squared weights, against the summed loss.
PENALTY = 0.5
# The first signal of each group. A stage knows only some groups.
MEANING, RERANKER = "cosine", "logit"


@dataclass
class Judged:
    """One stage of one search."""

    stage: str
    names: list[str]
    signals: Tensor
    is_answer: Tensor


def searches(signals: Path, manual: Manual, questions: list[Question]) -> Iterator[Judged]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, manual.name)
        path.write_text(manual.text, "utf-8")
        asked = "".join(f"{question.text}\n" for question in questions)
        command = [str(signals), str(Path(folder, "store")), str(path)]
        printed = subprocess.run(command, input=asked, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    for question, line in zip(questions, printed.split("\n")[:-1], strict=True):
        for stage in json.loads(line):
            if candidates := stage["candidates"]:
                is_answer = [
                    any(abs(passage["page"] - one.page) <= 1 and one.is_in(passage["text"]) for one in question.quotes)
                    for passage, _ in candidates
                ]
                values = [[value for _, value in own] for _, own in candidates]
                names = [name for name, _ in candidates[0][1]]
                yield Judged(stage["stage"], names, torch.tensor(values), torch.tensor(is_answer))


def leaflet(manual: Manual, count: int, chance: random.Random) -> Manual:
    """Some pages of a manual, with questions on them and half as many on pages far from any."""
    pages = manual.text.split("\f")
    kept = chance.sample(range(1, len(pages) + 1), count)
    own = [question for question in manual.questions if any(one.page in kept for one in question.quotes)]
    own = chance.sample(own, min(len(own), QUESTIONS_PER_LEAFLET))
    near = {page + step for page in kept for step in (-1, 0, 1)}
    others = [question for question in manual.questions if not any(one.page in near for one in question.quotes)]
    text = "\f".join(page if number in kept else "" for number, page in enumerate(pages, 1))
    return Manual(manual.name, text, own + chance.sample(others, len(own) // 2))


def in_language_of(manual: Manual, questions: list[Question]) -> list[Question]:
    """Otherwise the fit would learn that a question in the other language is mostly off the topic."""
    return [question for question in questions if is_chinese(question.text) == is_chinese(manual.text)]


def fit(judged: list[Judged], is_known: Tensor) -> Tensor:
    """Makes the answers likely among their search's candidates, or else "none", which is a row of zeros."""
    pad = torch.nn.utils.rnn.pad_sequence
    signals = pad([functional.pad(one.signals * is_known, (0, 0, 0, 1)) for one in judged], batch_first=True)
    targets = [torch.cat([one.is_answer, ~one.is_answer.any().reshape(1)]) for one in judged]
    is_target = pad(targets, batch_first=True)
    is_there = pad([torch.ones_like(own) for own in targets], batch_first=True)
    weights = torch.zeros(len(is_known), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        of_all, of_targets = (
            (signals @ weights).masked_fill(~kept, -1e4).logsumexp(1) for kept in (is_there, is_target)
        )
        total = (of_all - of_targets).sum() + PENALTY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weights.detach() * is_known


def write(judged: list[Judged], path: Path) -> None:
    names = judged[0].names
    places = torch.arange(len(names))
    of_words, of_reranker = places < names.index(MEANING), places >= names.index(RERANKER)
    stages = {
        "words": ("words", of_words),
        "meaning": ("meaning", ~of_reranker),
        "reranked": ("reranked", places >= 0),
        "reranked words": ("reranked", of_words | of_reranker),
    }
    columns = []
    for title, (stage, is_known) in stages.items():
        own = [one for one in judged if one.stage == stage]
        columns.append(fit(own, is_known))
        right = sum(one.is_answer[(one.signals @ columns[-1]).argmax()].item() for one in own)
        print(f"{title}: the best candidate is the answer in {right / len(own):.1%} of {len(own)} searches")
    rows = ["\t".join([name, *(f"{column[place]:z.3f}" for column in columns)]) for place, name in enumerate(names)]
    head = [
        "# Written by training/answers/fit.py: each signal's weight at each stage.",
        "\t".join(["# signal", *stages]),
    ]
    path.write_text("\n".join(head + rows) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--signals", type=Path, required=True)
    arguments = parser.parse_args()
    chance = random.Random(1)
    off_topic = [Question(line, None, []) for line in (MANUALS / "off_topic.txt").read_text("utf-8").splitlines()]
    judged: list[Judged] = []
    for manual in (manual for car in HELD_OUT for manual in renderings(car)):
        questions = everyday_questions(manual) + chance.sample(manual.questions, QUESTIONS_PER_RENDERING)
        questions += in_language_of(manual, chance.sample(off_topic, 60))
        judged += searches(arguments.signals, manual, questions)
        # The everyday questions are all in the manual's language.
        foreign = [one for one in manual.questions if is_chinese(one.text) != is_chinese(manual.text)]
        judged += searches(arguments.signals, manual, random.Random(manual.name).sample(foreign, FOREIGN_QUESTIONS))
        for pages in LEAFLET_PAGES:
            short = leaflet(manual, pages, chance)
            judged += searches(
                arguments.signals, short, short.questions + in_language_of(manual, chance.sample(off_topic, 15))
            )
    write(judged, ROOT / "shared" / "knowledge" / "data" / "decision.tsv")


if __name__ == "__main__":
    main()

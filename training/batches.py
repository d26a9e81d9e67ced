"""Turns labelled sentences into tensors, and the network's outputs into logits for each unit and clause."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import torch
from catalog import Skill
from corpus import KINDS, MARKS, OPERATIONS, Sentence
from network import OUTPUTS, POSITIONS, Network
from pieces import END, START, Vocabulary, units
from torch import Tensor
from torch.nn import functional

ROWS = 12
IGNORED = -100
# The first two links are no things: "none of the catalog's", and "that of the last turn".
LINKS = ("other", "it")
MARK_IDS = {mark: index for index, mark in enumerate(("", *MARKS.values()))}


@dataclass
class Example:
    ids: list[int]
    # For each unit: its piece, its clause, and its mark.
    units: list[tuple[int, int, int]]
    # For each clause: its kind, operation, zone and link.
    clauses: list[tuple[int, int, int, int]]


@dataclass
class Batch:
    inputs: Tensor
    units: Tensor
    clauses: Tensor


@dataclass
class Encoder:
    vocabulary: Vocabulary
    skills: dict[str, Skill]
    links: dict[str, int]

    def last_turn(self, sentence: Sentence) -> list[int]:
        if not sentence.after:
            return []
        skill, operation = sentence.after
        operation = "set" if operation in ("max", "min", "half", "next") else operation
        return [*self.vocabulary.encode(units(f"{self.skills[skill].names['en']} {operation}"))[0], END]

    def example(self, sentence: Sentence, source: random.Random | None = None) -> Example:
        said: list[tuple[str, int, int]] = []
        clauses: list[tuple[int, int, int, int]] = []
        for clause in sentence.clauses:
            own = [(unit, len(clauses), MARK_IDS[part.mark]) for part in clause.parts for unit in units(part.text)]
            if own:
                said += own
                kind = KINDS.index(clause.kind) if clause.kind else IGNORED
                operation = OPERATIONS.index(clause.operation) if clause.operation else IGNORED
                zone = clause.zone if clause.operation or clause.kind == "except" else IGNORED
                clauses.append((kind, operation, zone, self.links.get(clause.skill, IGNORED)))
        ids, starts = self.vocabulary.encode([unit for unit, *_ in said], source)
        before = [START, *self.last_turn(sentence)]
        placed = [(len(before) + start, clause, mark) for start, (_, clause, mark) in zip(starts, said, strict=True)]
        return Example([*before, *ids, END], placed, clauses)

    def batches(self, sentences: Iterable[Sentence], source: random.Random | None = None) -> Iterator[Batch]:
        """Keeps the sentences' order, and leaves out any that is too long."""
        rows: list[list[Example]] = [[]]
        for example in (self.example(sentence, source) for sentence in sentences):
            if len(example.ids) > POSITIONS or not example.units:
                continue
            if sum(len(other.ids) for other in [*rows[-1], example]) > POSITIONS:
                if len(rows) == ROWS:
                    yield pack(rows)
                    rows = []
                rows.append([])
            rows[-1].append(example)
        yield pack(rows)


def pack(rows: list[list[Example]]) -> Batch:
    inputs = []
    placed: list[tuple[int, int, int]] = []
    clauses: list[tuple[int, int, int, int]] = []
    for index, row in enumerate(rows):
        pieces: list[tuple[int, int, int]] = []
        for number, example in enumerate(row, 1):
            start = index * POSITIONS + len(pieces)
            placed += [(start + piece, len(clauses) + clause, mark) for piece, clause, mark in example.units]
            clauses += example.clauses
            pieces += [(piece, position, number) for position, piece in enumerate(example.ids)]
        inputs.append(pieces + [(START, 0, 0)] * (POSITIONS - len(pieces)))
    return Batch(torch.tensor(inputs), torch.tensor(placed), torch.tensor(clauses))


def changes(values: Tensor) -> Tensor:
    return values.diff(prepend=torch.tensor([-1])) != 0


def logits(network: Network, batch: Batch) -> dict[str, Tensor]:
    """`start` and `mark` for each unit, and the others for each labelled clause. `link` is a vector of unit length."""
    piece, clause, _ = batch.units.unbind(1)
    outputs = network(*batch.inputs.unbind(2))[piece]
    sums = torch.zeros(len(batch.clauses), outputs.shape[1]).index_add(0, clause, outputs)
    sizes = list(OUTPUTS.values())
    of_units = dict(zip(OUTPUTS, outputs.split_with_sizes(sizes, 1), strict=True))
    means = dict(zip(OUTPUTS, (sums / clause.bincount()[:, None]).split_with_sizes(sizes, 1), strict=True))
    tags = torch.where(changes(piece)[:, None], of_units["first"], of_units["later"])
    return means | {"start": tags[:, 0], "mark": tags[:, 1:], "link": functional.normalize(means["link"])}

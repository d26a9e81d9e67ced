"""Adapts the embedder to questions: it learns to point at the passages' published vectors, and to name the topic."""

import random
from collections.abc import Iterator

import torch
import yaml
from collection import Collection, means
from lora import Encoder
from practice import ROOT
from torch import Tensor
from torch.nn import functional

EPOCHS, BATCH, RATE, HEAD_RATE = 4, 48, 1.5e-3, 2e-2
# A cosine times this is a logit.
SCALE = 30.0
# The text, its topic's number, and for each rendering of a manual the passages that answer it there.
Example = tuple[str, int, list[tuple[Collection, list[int]]]]


def catalog() -> dict[str, list[str]]:
    """Each topic's id with the ways in which drivers ask it, in the order of the head's outputs after "none"."""
    files = (ROOT / "shared" / "knowledge" / "topics").glob("*.yaml")
    topics = sorted(
        (topic for file in files for topic in yaml.safe_load(file.read_text("utf-8"))), key=lambda t: t["id"]
    )
    return {
        topic["id"]: [ask.strip() for asks in topic["asks"].values() for ask in asks.split(";")] for topic in topics
    }


def examples(collections: list[Collection]) -> list[Example]:
    asks = catalog()
    number = {topic: place for place, topic in enumerate([None, *asks])}
    found: dict[tuple[str, str | None], list[tuple[Collection, list[int]]]] = {}
    of_topic: dict[str | None, list[tuple[Collection, list[int]]]] = {}
    for collection in collections:
        answers_of_topic: dict[str | None, set[int]] = {}
        for question, answers in collection.questions:
            found.setdefault((question.text, question.topic), []).extend([(collection, answers)] if answers else [])
            answers_of_topic.setdefault(question.topic, set()).update(answers)
        for topic, numbers in answers_of_topic.items():
            of_topic.setdefault(topic, []).extend([(collection, sorted(numbers))] if numbers else [])
    found |= {(ask, topic): of_topic.get(topic, []) for topic in asks for ask in asks[topic]}
    return [(text, number[topic], answers) for (text, topic), answers in found.items()]


def losses(encoder: Encoder, batches: list[list[Example]]) -> Iterator[Tensor]:
    for batch in batches:
        states = means(encoder, [text for text, _, _ in batch])
        loss = 0.5 * functional.cross_entropy(encoder.head(states), torch.tensor([topic for _, topic, _ in batch]))
        for vector, (_, _, targets) in zip(functional.normalize(states), batch, strict=True):
            chosen = random.sample(targets, min(2, len(targets)))
            for collection, answers in chosen:
                logits = SCALE * (collection.vectors @ vector)
                loss = loss + (logits.logsumexp(0) - logits[answers].logsumexp(0)) / len(chosen) / len(batch)
        yield loss


def train(encoder: Encoder, collections: list[Collection]) -> None:
    own = examples(collections)
    order = [example for _ in range(EPOCHS) for example in random.sample(own, len(own))]
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    encoder.train_on(losses(encoder, batches), len(batches), RATE, HEAD_RATE)


@torch.no_grad()
def report(encoder: Encoder, collections: list[Collection]) -> None:
    number = {topic: place for place, topic in enumerate([None, *catalog()])}
    for collection in collections:
        asked = [(question, answers) for question, answers in collection.questions if answers]
        states = means(encoder, [question.text for question, _ in asked])
        best = (states @ collection.vectors.T).topk(10).indices.tolist()
        hits = [sum(bool(set(b[:k]) & set(a)) for b, (_, a) in zip(best, asked, strict=True)) for k in (1, 10)]
        topics = torch.tensor([number[question.topic] for question, _ in asked])
        named = (encoder.head(states)[:, 1:].argmax(1) + 1 == topics)[topics > 0].float().mean()
        print(
            f"{collection.name}: first {hits[0] / len(asked):.1%}, in ten {hits[1] / len(asked):.1%}, topic {named:.1%}"
        )

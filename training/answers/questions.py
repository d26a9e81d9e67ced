"""Adapts the embedder to questions: it learns to point at the passages' published vectors, and to name the topic."""

import random
from collections.abc import Iterator

import torch
from collection import Collection, means
from lora import Encoder
from topics import catalog, numbers
from torch import Tensor
from torch.nn import functional

BATCH, RATE, HEAD_RATE = 48, 1.5e-3, 2e-2
# A cosine times this is a logit.
SCALE = 30.0
# The text, its topic's number, and for each rendering of a manual the passages that answer it there.
Example = tuple[str, int, list[tuple[Collection, list[int]]]]


def examples(collections: list[Collection]) -> list[Example]:
    found: dict[tuple[str, str | None], list[tuple[Collection, list[int]]]] = {}
    for collection in collections:
        for question, answers in collection.questions:
            found.setdefault((question.text, question.topic), []).extend([(collection, answers)] if answers else [])
    for topic in catalog():
        targets = [(one, sorted(own)) for one in collections if (own := one.answers_of_topic.get(topic.id))]
        found |= {(ask, topic.id): targets for ask in topic.asks}
    return [(text, numbers()[topic], answers) for (text, topic), answers in found.items()]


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


def train(encoder: Encoder, collections: list[Collection], count: int) -> None:
    own = examples(collections)
    order = [example for _ in range(count // len(own) + 1) for example in random.sample(own, len(own))]
    batches = [order[start : start + BATCH] for start in range(0, count, BATCH)]
    encoder.train_on(losses(encoder, batches), len(batches), RATE, HEAD_RATE)


@torch.no_grad()
def report(encoder: Encoder, collections: list[Collection]) -> None:
    for collection in collections:
        asked = [(question, answers) for question, answers in collection.questions if answers]
        states = means(encoder, [question.text for question, _ in asked])
        best = (states @ collection.vectors.T).topk(10).indices.tolist()
        hits = [sum(bool(set(b[:k]) & set(a)) for b, (_, a) in zip(best, asked, strict=True)) for k in (1, 10)]
        topics = torch.tensor([numbers()[question.topic] for question, _ in asked])
        named = (encoder.head(states)[:, 1:].argmax(1) + 1 == topics)[topics > 0].float().mean()
        print(
            f"{collection.name}: first {hits[0] / len(asked):.1%}, in ten {hits[1] / len(asked):.1%}, topic {named:.1%}"
        )

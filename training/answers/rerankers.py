"""Adapts a reranker: it learns which passage answers, against look-alikes and against "none", and by which sentence."""

import random
from collections.abc import Iterator

import torch
from collection import Collection
from lora import Encoder
from practice import Passage, Question
from searches import NEGATIVES, Example
from torch import Tensor
from torch.nn import functional

BATCH, RATE, HEAD_RATE = 8, 8e-4, 2e-3
MAX_TOKENS = 224
# Real manuals lose headings, and keep some over text that is not theirs.
LOST_HEADINGS, WRONG_HEADINGS = 0.08, 0.05
# A search adds the manual's phrase for the topic to the question, but may know no topic, or take it for another.
LOST_PHRASES, WRONG_PHRASES = 0.15, 0.12


def pair(encoder: Encoder, question: str, headings: list[str], passage: Passage) -> tuple[list[int], list[int]]:
    """The ids, and where the passage and each of its sentences begin and the last one ends."""
    start, between, end = encoder.markers()
    ids = [start, *encoder.ids(question)[:64], *between]
    places = [len(ids)]
    ids += encoder.ids(" ".join(headings))[:48]
    for sentence in passage.sentences():
        places.append(len(ids))
        ids += encoder.ids(sentence)[: MAX_TOKENS - 1 - len(ids)]
    return [*ids, end], [*places, len(ids)]


def judge(encoder: Encoder, asked: list[tuple[str, list[str], Passage]]) -> tuple[Tensor, list[Tensor]]:
    """The logit of each passage, and those of its sentences."""
    pairs = [pair(encoder, *one) for one in asked]
    states = encoder([(ids, places[0]) for ids, places in pairs])
    sentences = []
    for own, (_, places) in zip(states, pairs, strict=True):
        sums = functional.pad(encoder.head(own).squeeze(1).cumsum(0), (1, 0))[places[1:]].diff()
        lengths = torch.tensor(places[1:]).diff()
        sentences.append((sums / lengths.clamp(min=1)).masked_fill(lengths == 0, -30.0))
    return encoder.logit(torch.stack([own[0] for own in states])), sentences


def quoted_sentences(question: Question, passage: Passage) -> list[int]:
    """Those of the shortest run that holds the quote."""
    sentences = passage.sentences()
    runs = [range(first, first + n) for n in range(1, len(sentences) + 1) for first in range(len(sentences) - n + 1)]
    return list(next(run for run in runs if question.is_quoted_in(" ".join(sentences[run.start : run.stop]))))


def headings_for(passage: Passage, collection: Collection) -> list[str]:
    chance = random.random()
    if chance < WRONG_HEADINGS:
        return random.choice(collection.passages).headings
    return [] if chance < WRONG_HEADINGS + LOST_HEADINGS else passage.headings


def as_searched(example: Example) -> str:
    chance = random.random()
    phrase = example.wrong_phrase if chance < WRONG_PHRASES else example.phrase
    return example.question.text if chance > 1 - LOST_PHRASES else f"{example.question.text} {phrase}".strip()


def losses(encoder: Encoder, batches: list[list[Example]]) -> Iterator[Tensor]:
    for batch in batches:
        asked: list[tuple[str, list[str], Passage]] = []
        starts = []
        for example in batch:
            starts.append(len(asked))
            likeliest = sorted(enumerate(example.look_alikes), key=lambda ranked: (ranked[0] + 1) * random.random())
            text, answer = as_searched(example), random.sample(example.answers, min(1, len(example.answers)))
            for index in answer + [index for _, index in likeliest[:NEGATIVES]]:
                passage = example.collection.passages[index]
                asked.append((text, headings_for(passage, example.collection), passage))
        logits, sentences = judge(encoder, asked)
        loss = torch.zeros(())
        for example, start in zip(batch, starts, strict=True):
            first_negative = start + bool(example.answers)
            # "None" has the logit 0. It counts half, since a look-alike now and then answers too.
            others = functional.pad(logits[first_negative : first_negative + NEGATIVES], (0, 1)).logsumexp(0)
            loss = loss + (0.3 if example.answers else 0.8) * others
            if example.answers:
                own = sentences[start]
                quoted = own[quoted_sentences(example.question, asked[start][2])]
                loss = loss + functional.softplus(others - logits[start])
                loss = loss + 0.7 * (own.logsumexp(0) - quoted.logsumexp(0)).clamp(max=8.0)
        yield loss / len(batch)


def train(encoder: Encoder, own: list[list[Example]], count: int) -> None:
    """On `count` questions, each in one of its renderings."""
    order = [random.choice(one) for _ in range(count // len(own) + 1) for one in random.sample(own, len(own))]
    batches = [order[start : start + BATCH] for start in range(0, count, BATCH)]
    encoder.train_on(losses(encoder, batches), len(batches), RATE, HEAD_RATE)


@torch.no_grad()
def report(encoder: Encoder, held_out: list[list[Example]]) -> None:
    first = by_sentence = 0
    answerable = [one for renderings in held_out for one in renderings[:1] if one.answers]
    sample = random.Random(0).sample(answerable, min(200, len(answerable)))
    for example in sample:
        passages = [example.collection.passages[index] for index in example.answers[:1] + example.look_alikes[:5]]
        text = f"{example.question.text} {example.phrase}".strip()
        logits, sentences = judge(encoder, [(text, one.headings, one) for one in passages])
        first += int(logits.argmax()) == 0
        by_sentence += int(sentences[0].argmax()) in quoted_sentences(example.question, passages[0])
    print(f"{encoder.name}: first of six {first / len(sample):.1%}, its sentence {by_sentence / len(sample):.1%}")

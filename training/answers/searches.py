"""What a reranker learns from: questions, each with the passages that a search would hand it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from collection import Collection, means
from lora import Encoder
from practice import Question, is_chinese
from topics import catalog, numbers
from torch import Tensor
from torch.nn import functional

CANDIDATES, NEGATIVES = 10, 3
# If a manual answers a topic in more passages than this, its questions differ, and no one passage answers them all.
MAX_ANSWERS_OF_A_TOPIC = 2
CARS_PER_ASK = 2


@dataclass
class Example:
    question: Question
    collection: Collection
    answers: list[int]
    # Nearest first.
    look_alikes: list[int]
    # The manual's words for the question's topic, and for the one that it is most easily taken for.
    phrase: str
    wrong_phrase: str


def of_the_catalog(collection: Collection) -> Iterator[tuple[Question, list[int]]]:
    """The catalog's ways to ask a topic, where the manual gives that topic one answer, or is known to give none."""
    for topic in catalog():
        answers = collection.answers_of_topic.get(topic.id)
        if answers is not None and len(answers) <= MAX_ANSWERS_OF_A_TOPIC:
            quotes = [quote for one, _ in collection.questions if one.topic == topic.id for quote in one.quotes]
            yield from ((Question(ask, topic.id, quotes), sorted(answers)) for ask in topic.asks)


def example(question: Question, answers: list[int], collection: Collection, state: Tensor, logits: Tensor) -> Example:
    nearest = collection.nearest(question.text, functional.normalize(state, dim=0), CANDIDATES)
    # What answers another question of the topic may well answer this one, though it is not labelled so.
    doubtful = collection.answers_of_topic.get(question.topic or "", set()) if answers else set()
    others = [i for i in nearest if i not in doubtful and not question.is_quoted_in(collection.passages[i].text)]
    own = numbers()[question.topic]
    other = next(number for number in logits.topk(3).indices.tolist() if number not in (0, own))
    phrase, wrong = (collection.phrase_in(catalog()[n - 1].phrases, nearest) if n else "" for n in (own, other))
    return Example(question, collection, answers, others, phrase, wrong)


@torch.no_grad()
def examples(embedder: Encoder, collections: list[Collection], in_english: bool, asks: bool) -> list[list[Example]]:
    """Each question, in some renderings of the manuals. `embedder` is the adapted one, and `asks` adds the catalog's."""
    places: dict[str, list[tuple[Question, list[int], Collection]]] = {}
    for collection in collections:
        for question, answers in [*collection.questions, *(of_the_catalog(collection) if asks else [])]:
            if (collection.is_chinese or is_chinese(question.text)) != in_english:
                places.setdefault(question.text, []).append((question, answers, collection))
    states = means(embedder, list(places))
    found = []
    for own, state, logits in zip(places.values(), states, embedder.head(states), strict=True):
        made = (example(*place, state, logits) for place in random.sample(own, min(len(own), CARS_PER_ASK)))
        found.append([one for one in made if len(one.look_alikes) >= NEGATIVES])
    return [own for own in found if own]

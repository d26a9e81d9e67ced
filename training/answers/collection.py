"""A practice manual as a search sees it: passages, their vectors and words, and which of them answer each question."""

import hashlib
import math
import re
from collections import Counter, defaultdict
from pathlib import Path

import torch
from lora import Encoder
from practice import CACHE, Manual, Question, is_chinese
from torch import Tensor

MAX_EMBED_TOKENS = 128


def means(encoder: Encoder, texts: list[str]) -> Tensor:
    start, _, end = encoder.markers()
    sequences = [[start, *encoder.ids(text)[: MAX_EMBED_TOKENS - 2], end] for text in texts]
    return torch.stack([states.mean(0) for states in encoder([(ids, len(ids)) for ids in sequences])])


def terms(text: str) -> list[str]:
    """Rougher than the product's, which is enough to find look-alikes."""
    pairs: list[str] = re.findall("(?=([一-鿿]{2}))", text)
    return pairs + [word.removesuffix("s")[:6] for word in re.findall("[a-z]{3,}|[0-9]+", text.lower())]


class Collection:
    def __init__(self, manual: Manual, glovebox: Path, published: Encoder) -> None:
        self.name, self.is_chinese = manual.name, is_chinese(manual.text[:2000])
        self.passages = manual.passages(glovebox)
        texts = ["\n".join([*passage.headings, passage.text]) for passage in self.passages]
        # Kept, since each adapter's training needs the same ones.
        kept = CACHE / f"{hashlib.sha256(repr(texts).encode()).hexdigest()}.pt"
        if not kept.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            with torch.no_grad():
                torch.save(torch.nn.functional.normalize(means(published, texts)), kept)
        self.vectors: Tensor = torch.load(kept)
        self.postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self.terms = counts = [Counter(terms(text)) for text in texts]
        usual = sum(count.total() for count in counts) / len(counts)
        for index, count in enumerate(counts):
            for term, times in count.items():
                self.postings[term].append((index, times / (times + 0.3 + 0.9 * count.total() / usual)))
        on_page = defaultdict(list)
        for index, passage in enumerate(self.passages):
            on_page[passage.page].append(index)
        self.questions: list[tuple[Question, list[int]]] = []
        # Empty for a topic that the manual is known to leave out.
        self.answers_of_topic: dict[str, set[int]] = {}
        for question in manual.questions:
            places = ((quote, index) for quote in question.quotes for index in on_page[quote.page])
            answers = sorted({index for quote, index in places if quote.is_in(self.passages[index].text)})
            # A quote may have been cut in two, or have become a heading.
            if answers or not question.quotes:
                self.questions.append((question, answers))
                if question.topic:
                    self.answers_of_topic.setdefault(question.topic, set()).update(answers)

    def bm25(self, text: str) -> Tensor:
        scores = [0.0] * len(self.passages)
        for term in set(terms(text)) & self.postings.keys():
            rarity = math.log(len(self.passages) / len(self.postings[term]))
            for index, weight in self.postings[term]:
                scores[index] += rarity * weight
        return torch.tensor(scores)

    def nearest(self, text: str, vector: Tensor, count: int) -> list[int]:
        """By words and by meaning."""
        words, meaning = self.bm25(text), self.vectors @ vector
        scores = 2.0 * words / words.max().clamp(min=6.0) + meaning / meaning.std()
        return list(scores.topk(count).indices.tolist())

    def phrase_in(self, phrases: list[str], indices: list[int]) -> str:
        """The first of the phrases that one of these passages has, as in `TopicGuess::phrase_in`."""
        wanted = [(phrase, set(terms(phrase))) for phrase in phrases if terms(phrase)]
        return next((phrase for index in indices for phrase, own in wanted if own <= self.terms[index].keys()), "")

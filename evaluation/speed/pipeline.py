"""The usual Python pipeline on Glovebox's models: pypdfium2, bm25s, sentence-transformers, and a cross-encoder."""

import json
import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import bm25s
import numpy as np
import pypdfium2
import Stemmer
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from timing import median_ms, serve

HITS_PER_ROUTE = 50
RERANKED = 20
FUSION_CONSTANT = 60
HAN = re.compile("[\u4e00-\u9fff]")
STEMMER = Stemmer.Stemmer("english")
STOP_WORDS = frozenset(bm25s.stopwords.STOPWORDS_EN)


def is_chinese(text: str) -> bool:
    return len(HAN.findall(text)) > len(re.findall("[A-Za-z]+", text))


def pages_of(manual: Path) -> list[str]:
    if manual.suffix.lower() == ".pdf":
        return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(manual)]
    return manual.read_text(encoding="utf-8-sig").split("\f")


def passages_of(page: str) -> Iterator[str]:
    """Whole sentences, up to about the size of Glovebox's passages."""
    limit, passage = 220 if is_chinese(page) else 550, ""
    for sentence in re.split(r"(?<=[.!?] )|(?<=[。！？])", " ".join(page.split())):
        if passage and len(passage) + len(sentence) > limit:
            yield passage
            passage = ""
        passage += sentence
    if passage:
        yield passage


def terms_of(text: str) -> list[str]:
    words = [word for word in re.findall("[a-z0-9]+", text.lower()) if word not in STOP_WORDS]
    characters = HAN.findall(text)
    return [*STEMMER.stemWords(words), *characters, *map(str.__add__, characters, characters[1:])]


class Pipeline:
    def __init__(self, models: dict[str, str], index: Path) -> None:
        self.models, self.index, self.rerankers = models, index, dict[str, Any]()
        self.embedder = SentenceTransformer(models["embedder"], device="cpu")

    def ingest(self, manual: Path) -> None:
        pages = enumerate(pages_of(manual), 1)
        passages = [(number, passage) for number, page in pages for passage in passages_of(page)]
        texts, words = [text for _, text in passages], bm25s.BM25()
        words.index([terms_of(text) for text in texts], show_progress=False)
        words.save(self.index / "words")
        np.save(self.index / "vectors.npy", self.embedder.encode(texts, normalize_embeddings=True))
        (self.index / "passages.json").write_text(json.dumps(passages))

    @cached_property
    def stored(self) -> tuple[list[tuple[int, str]], Any, Any, bool]:
        passages = json.loads((self.index / "passages.json").read_text())
        is_english = not is_chinese(" ".join(text for _, text in passages))
        return passages, bm25s.BM25.load(self.index / "words"), np.load(self.index / "vectors.npy"), is_english

    def best_page(self, question: str) -> int:
        passages, words, vectors, is_english = self.stored
        by_meaning = np.argsort(-(vectors @ self.embedder.encode(question, normalize_embeddings=True)))
        scores = words.get_scores(terms_of(question) or [""])
        by_words = [place for place in np.argsort(-scores)[:HITS_PER_ROUTE] if scores[place] > 0]
        fused: dict[int, float] = defaultdict(float)
        for places in (by_words, by_meaning[:HITS_PER_ROUTE].tolist()):
            for rank, place in enumerate(places, 1):
                fused[int(place)] += 1 / (FUSION_CONSTANT + rank)
        best = [passages[place] for place in sorted(fused, key=lambda place: -fused[place])[:RERANKED]]
        # As in Glovebox, the smaller reranker serves where all is English.
        name = "english_reranker" if is_english and not is_chinese(question) else "reranker"
        if name not in self.rerankers:
            self.rerankers[name] = CrossEncoder(self.models[name], device="cpu", max_length=512)
        logits = self.rerankers[name].predict([(question, text) for _, text in best])
        return best[int(np.argmax(logits))][0]


def measure_questions(pipeline: Pipeline, file: Path) -> dict[str, Any]:
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
    questions = [(case.get("question") or case["text"], case["pages"]) for case in cases if case.get("pages")]
    hits: list[bool] = []
    pipeline.best_page(questions[0][0])
    ms = median_ms(lambda question: hits.append(pipeline.best_page(question[0]) in question[1]), questions)
    resident_kb = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))
    return {"ms": ms, "hit_percent": 100 * sum(hits) / len(hits), "resident_mb": resident_kb / 1024}


def measure(task: dict[str, Any]) -> dict[str, Any]:
    torch.set_num_threads(task["threads"])
    pipeline = Pipeline(task["models"], Path(task["index"]))
    if task["step"] == "ingest":
        # Without the imports and the loading of the embedder, which Glovebox's figure includes.
        return {"seconds": median_ms(pipeline.ingest, [Path(task["manual"])]) / 1000}
    if task["step"] == "first":
        return {"page": pipeline.best_page(task["question"])}
    return measure_questions(pipeline, Path(task["questions"]))


if __name__ == "__main__":
    serve(measure)

"""Trains the three adapters on the practice manuals, and writes them to `shared/models/adapters`."""

import argparse
import random
from pathlib import Path

import questions
import rerankers
import torch
from collection import Collection
from lora import SOURCES, Encoder
from practice import HELD_OUT, ROOT, cars, renderings
from searches import examples
from topics import numbers

# How many questions each adapter is shown.
QUESTIONS = {"questions": 110_000, "reranker": 16_000, "english_reranker": 30_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapters", nargs="*", choices=list(SOURCES), help="the default is all")
    parser.add_argument("--glovebox", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ROOT / "shared" / "models" / "adapters")
    parser.add_argument("--more", type=int, metavar="QUESTIONS", help="goes on from the adapters in the output folder")
    arguments = parser.parse_args()
    wanted = arguments.adapters or list(SOURCES)
    random.seed(arguments.more or 1)
    torch.manual_seed(1)

    published = Encoder("questions", 1).eval()
    manuals = {car: renderings(car) for car in cars()}
    of_car = {car: [Collection(one, arguments.glovebox, published) for one in own] for car, own in manuals.items()}
    held_out = [of_car.pop(car)[0] for car in HELD_OUT if car in of_car]
    own = [collection for collections in of_car.values() for collection in collections]
    for name in wanted:
        encoder = Encoder(name, len(numbers()) if name == "questions" else 1).eval()
        if arguments.more:
            encoder.load(arguments.output)
        count = arguments.more or QUESTIONS[name]
        if name == "questions":
            questions.report(encoder, held_out)
            questions.train(encoder, own, count)
            encoder.save(arguments.output)
            questions.report(encoder, held_out)
            continue
        embedder = Encoder("questions", len(numbers())).eval()
        embedder.load(arguments.output)
        # The multilingual reranker never meets a pair that is all English.
        in_english = name == "english_reranker"
        tested = examples(embedder, held_out, in_english, asks=False)
        rerankers.report(encoder, tested)
        rerankers.train(encoder, examples(embedder, own, in_english, asks=True), count)
        encoder.save(arguments.output)
        rerankers.report(encoder, tested)


if __name__ == "__main__":
    main()

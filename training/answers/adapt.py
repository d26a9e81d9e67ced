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

# How many questions each reranker is shown.
QUESTIONS = {"reranker": 6_400, "english_reranker": 8_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapters", nargs="*", choices=list(SOURCES), help="the default is all")
    parser.add_argument("--glovebox", type=Path, required=True)
    parser.add_argument("--output", type=Path, default=ROOT / "shared" / "models" / "adapters")
    arguments = parser.parse_args()
    wanted = arguments.adapters or list(SOURCES)
    random.seed(1)
    torch.manual_seed(1)

    published = Encoder("questions", 1).eval()
    manuals = {car: renderings(car) for car in cars()}
    of_car = {car: [Collection(one, arguments.glovebox, published) for one in own] for car, own in manuals.items()}
    held_out = [of_car.pop(car)[0] for car in HELD_OUT if car in of_car]
    own = [collection for collections in of_car.values() for collection in collections]
    for name in wanted:
        if name == "questions":
            encoder = Encoder(name, 1 + len(questions.catalog())).eval()
            questions.report(encoder, held_out)
            questions.train(encoder, own)
            encoder.save(arguments.output)
            questions.report(encoder, held_out)
            continue
        # The multilingual reranker never meets a pair that is all English.
        learned, tested = (
            rerankers.examples(published, collections, name == "english_reranker") for collections in (own, held_out)
        )
        encoder = Encoder(name, 1).eval()
        rerankers.train(encoder, learned, QUESTIONS[name])
        encoder.save(arguments.output)
        rerankers.report(encoder, tested)


if __name__ == "__main__":
    main()

"""hassil with Home Assistant's intents, on sentences drawn from its own templates at the lengths of Glovebox's."""

import random
import sys
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import Any

from hassil import Intents, TextSlotList, recognize
from hassil.sample import sample_expression
from home_assistant_intents import get_intents
from timing import median_ms, serve

SENTENCES = 150
PER_TEMPLATE = 20
# A home of one device, which is the least that hassil could have to search.
HOMES = {
    "en": {"name": "lamp", "area": "kitchen", "floor": "upstairs"},
    "zh": {"name": "台灯", "area": "厨房", "floor": "二楼"},
}


def sentences_of(intents: Any, lists: dict[str, Any]) -> Iterator[str]:
    for intent in intents.intents.values():
        for data in intent.data:
            all_lists = intents.slot_lists | data.slot_lists | lists
            rules = intents.expansion_rules | data.expansion_rules
            for template in data.sentences:
                texts = sample_expression(template.expression, all_lists, rules, language=intents.language)
                yield from (" ".join(text.split()) for text in islice(texts, PER_TEMPLATE))


def measure(task: dict[str, Any]) -> dict[str, Any]:
    language = task["language"]
    intents = Intents.from_dict(get_intents({"zh": "zh-CN"}.get(language, language)))
    home = HOMES[language]
    lists = {kind: TextSlotList.from_strings([name]) for kind, name in home.items()}
    lists["name"] = TextSlotList.from_tuples([(home["name"], home["name"], {"domain": "light"})])

    def parse(text: str) -> object:
        # The first match, which is quicker than the best one that Home Assistant asks for.
        return recognize(text, intents, slot_lists=lists, intent_context={"area": home["area"]})

    seeded, pool, chosen = random.Random(1), sorted(set(sentences_of(intents, lists))), list[str]()
    seeded.shuffle(pool)
    for length in seeded.choices(task["lengths"], k=SENTENCES):
        pool.sort(key=lambda text: abs(len(text) - length))
        while pool and not parse(pool[0]):
            del pool[0]
        if not pool:
            sys.exit("hassil understands too few of its own sentences")
        chosen.append(pool.pop(0))
    return {"us": median_ms(parse, chosen) * 1000, "length": median(map(len, chosen))}


if __name__ == "__main__":
    serve(measure)

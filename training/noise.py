"""What speakers and speech recognisers add to a sentence: fillers, stutters, slips and punctuation."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from corpus import Clause, Part, Sentence
from pypinyin import lazy_pinyin

FILLERS = {"en": ("um", "uh", "erm", "er", "like", "you know"), "zh": ("嗯", "呃", "那个", "啊", "就是", "额")}
OPENERS = {
    "en": ("hey glovebox", "ok", "okay so", "right", "hey car", "oh", "um", "hi", "yeah", "and"),
    "zh": ("你好", "小助手", "哎", "那个", "嗯", "好的", "你好小车", "喂", "诶", "那"),
}
SOUND_ALIKE = {
    "off": "of",
    "to": "too",
    "two": "to",
    "four": "for",
    "for": "four",
    "right": "write",
    "heat": "eat",
    "rear": "real",
    "higher": "hire",
    "pause": "paws",
    "close": "clothes",
    "brake": "break",
    "its": "it's",
}


class Noise:
    def __init__(self, source: random.Random, texts: Iterable[str]) -> None:
        self.random = source
        counts = Counter(re.findall("[一-鿿]", "".join(texts)))
        by_sound = defaultdict(list)
        for character in (character for character, count in counts.items() if count >= 5):
            by_sound[lazy_pinyin(character)[0]].append(character)
        self.homophones = {character: alike for alike in by_sound.values() for character in alike}

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def added_to(self, sentence: Sentence, language: str) -> Sentence:
        has_marks, has_none = self.chance(0.15), self.chance(0.4)
        clauses: list[Clause] = []
        for clause in sentence.clauses:
            parts = [noisy for part in clause.parts for noisy in self.noisy(part, language)]
            if has_marks and not re.search("[,.?!，。？！]$", parts[-1].text):
                parts.append(Part(self.mark(clause, clause is sentence.clauses[-1], language)))
            elif has_none:
                parts = [part if part.mark else Part(re.sub("[,.?!，。？！、]", " ", part.text)) for part in parts]
            if not clauses and self.chance(0.05):
                parts.insert(0, Part(self.random.choice(OPENERS[language]) + " "))
            clauses.append(replace(clause, parts=tuple(parts)))
        return replace(sentence, clauses=tuple(clauses))

    def mark(self, clause: Clause, is_last: bool, language: str) -> str:
        text = "".join(part.text for part in clause.parts).lower()
        is_asked = re.search(r"^(can|could|would|will|how|wh|is|are|do|did|should)|[吗么呢哪]|多少|能不能", text)
        if is_asked and (is_last or clause.kind != "reason"):
            return "?"
        return ("." if language == "en" else "。") if is_last or self.chance(0.2) else ","

    def noisy(self, part: Part, language: str) -> list[Part]:
        before = [Part(f" {self.random.choice(FILLERS[language])} ")] if self.chance(0.012) else []
        words = part.text.split(" ") if language == "en" else list(part.text)
        if part.mark in ("", "thing") and self.chance(0.04):
            at = self.random.randrange(len(words))
            words[at] = self.slip(words[at], language)
        return [*before, replace(part, text=(" " if language == "en" else "").join(words))]

    def slip(self, word: str, language: str) -> str:
        if self.chance(0.3):
            return f"{word} {word}"
        if language == "zh":
            # A misheard verb or negation would change the label.
            return word if word in "开关不别没高低大小" else self.random.choice(self.homophones.get(word, [word]))
        if len(word) < 5 or word in SOUND_ALIKE:
            return SOUND_ALIKE.get(word, word)
        at = self.random.randrange(1, len(word) - 1)
        return word[:at] + word[at + 1 :]

"""An endless stream of sentences: the written ones, and what they give with other things, zones, names and noise."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from catalog import LANGUAGES, Skill, read_dangers
from corpus import OPERATIONS, PLACEHOLDERS, ZONES, Clause, Part, Sentence, read_file
from noise import Noise

FOLDER = Path(__file__).resolve().parent
OPENINGS = ("window", "sunroof", "sunshade", "trunk", "frunk", "charge_port", "glove_box")
NAME_LISTS = {
    "songs": ("media.query", "media.repeated_query", "media.shuffled_query"),
    "places": ("nav.destination", "nav.waypoints", "nav.home", "nav.work", "nav.go_home", "nav.go_to_work"),
    "contacts": ("phone.call",),
    "videos": ("video.query",),
}
ZONE_WORDS = {
    "driver": ("driver; drivers; drivers side; front left; left", "主驾; 主驾驶; 驾驶位; 左前; 司机位; 驾驶员; 左边"),
    "passenger": ("passenger; passengers; passenger side; front right; right", "副驾; 副驾驶; 右前; 副驾位; 右边"),
    "front": ("front; front row", "前排; 前面; 第一排; 主副驾; 主驾和副驾"),
    "rear": ("rear; back; second row; back seat", "后排; 后面; 二排; 后座; 第二排"),
    "rear_left": ("rear left; back left; left rear", "左后; 后排左侧; 二排左边; 左后排; 主驾后面"),
    "rear_right": ("rear right; back right; right rear", "右后; 后排右侧; 二排右边; 右后方; 副驾后面"),
    "all": ("whole car", "全车; 所有; 全部; 前后排"),
}
NUMBERS = {
    "celsius": ("#; # degrees; twenty one; seventy two degrees; #.5", "#度; 二十三度; 十八度; 二十五点五度; #"),
    "level": ("2; level 3; one; two; level one; 5; three", "一档; 二档; 3档; 两档; 三级; 1挡; 五档"),
    "percent": ("#; # percent; #%; sixty; forty percent", "#; 百分之#; #%; 百分之六十; 三十; 八十"),
}
JOINS = {"en": ("and", "and", "and", "then", "and then", "also", "", ""), "zh": ("再", "然后", "并", "还有", *[""] * 9)}
# The commonest characters, which come first in GB 2312.
CHARACTERS = [bytes([row, cell]).decode("gb2312") for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF)]
ORDER = re.compile(
    r"((turn|switch|set|open|close|put|play|call|start|stop|lock|take) |把|[打开关调播导切])[^?.,。，？吗吧]*$"
)
ANY_SWITCHING = re.compile(r"\b(on|off|start|stop|open|close|shut|kill|enable|disable)\b|[开关停启]")
ANY_ADJUSTING = re.compile(r"\b(turn|set|put|raise|lower|increase|reduce|notch)\b|[调档挡]")
PRONOUN = re.compile(r"\b(it|them|that|this|one)\b|它")


@dataclass(frozen=True)
class Thing:
    """A skill, or a part that the built-in catalog lacks. The latter teach the model to link things that it has not seen."""

    id: str
    kind: str
    names: dict[str, list[str]]


def language_of(sentence: Sentence) -> str:
    return "zh" if re.search("[一-鿿]", sentence.text()) else "en"


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def lines(name: str) -> list[str]:
    return [line for line in (FOLDER / "words" / name).read_text("utf-8").splitlines() if line.strip()]


def read_things(skills: dict[str, Skill]) -> list[Thing]:
    things = []
    for file in ("things.tsv", "other_things.tsv"):
        for index, (key, *names) in enumerate(line.split("\t") for line in lines(file)):
            kind = "opening" if key in OPENINGS else skills[key].kind if key in skills else key
            by_language = dict(zip(LANGUAGES, map(items, names), strict=True))
            things.append(Thing(key if key in skills else f"other.{index}", kind, by_language))
    return things


def is_self_contained(clause: Clause) -> bool:
    return bool(clause.marked("thing") or clause.marked("name"))


class Stream:
    def __init__(self, skills: dict[str, Skill], written: list[Sentence], seed: int) -> None:
        self.skills, self.written, self.random = skills, written, random.Random(seed)
        self.things = {thing.id: thing for thing in read_things(skills)}
        self.frames = [frame for file in sorted(FOLDER.glob("frames/*.txt")) for frame in read_file(file, skills)]
        self.wrappers = [one for file in sorted(FOLDER.glob("wrappers/*.txt")) for one in read_file(file, skills)]
        self.dangers = read_dangers()
        self.noise = Noise(self.random, (sentence.text() for sentence in written))
        self.of_kind: dict[tuple[str, bool], list[Thing]] = defaultdict(list)
        for thing in self.things.values():
            for kind in (thing.kind.upper(), "ANY"):
                self.of_kind[kind, thing.id in skills].append(thing)
        self.names: dict[tuple[str, str], list[str]] = defaultdict(list)
        for file, ids in NAME_LISTS.items():
            for language in LANGUAGES:
                self.names.update({(skill, language): lines(f"{file}_{language}.txt") for skill in ids})
        self.joinable: dict[tuple[str, str], list[Sentence]] = defaultdict(list)
        self.talk: dict[str, list[str]] = defaultdict(list)
        for sentence in written:
            self.take_apart(sentence)
        self.generic = list(filter(self.is_generic, written))

    def take_apart(self, sentence: Sentence) -> None:
        language, first = language_of(sentence), sentence.clauses[0]
        if sentence.after is None and len(sentence.clauses) == 1 and len(sentence.text().encode()) < 45:
            if first.kind == "request" and is_self_contained(first) and first.operation != "read":
                self.joinable["request", language].append(sentence)
                if ORDER.match(sentence.text().lower()) and first.operation != "keep":
                    self.joinable["order", language].append(sentence)
            elif first.kind in ("question", "service"):
                self.joinable["beside", language].append(sentence)
        if first.kind == "aside" and not any(part.mark for part in first.parts):
            self.talk[language].append(re.sub(r"[^\w ]", "", sentence.text()) or "la la")
        for clause in sentence.clauses:
            if clause.kind == "reason":
                self.joinable["reason", language].append(Sentence((clause,)))

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def next(self) -> Sentence:
        makers = {self.reworded: 63, self.filled_frame: 9, self.joined: 9, self.with_a_reason: 6}
        makers |= {self.wrapped: 4, self.transplanted: 8, self.bare_name: 1, self.danger: 1}
        sentence = self.random.choices(list(makers), list(makers.values()))[0]()
        return self.noise.added_to(self.after_any_turn(sentence), language_of(sentence))

    def reworded(self, sentence: Sentence | None = None) -> Sentence:
        sentence = sentence or self.random.choice(self.written)
        language = language_of(sentence)

        def swap(clause: Clause, part: Part) -> Part:
            skill = sentence.after[0] if sentence.after and clause.skill == "it" else clause.skill
            synonyms = self.things[skill].names[language] if skill in self.things else []
            if part.mark == "name" and self.names[skill, language] and self.chance(0.4):
                return replace(part, text=self.any_name(skill, language, part.text))
            # Another word may stand for the opposite, as "fresh air" does for recirculation.
            if part.mark == "thing" and part.text.lower() in synonyms and self.chance(0.3):
                return replace(part, text=self.random.choice(synonyms))
            return part

        clauses = (replace(own, parts=tuple(swap(own, part) for part in own.parts)) for own in sentence.clauses)
        return replace(sentence, clauses=tuple(clauses))

    def any_name(self, skill: str, language: str, own: str) -> str:
        """Real names hold any words, so some are pieced together, and only their frame shows where they end."""
        name = self.random.choice(self.names[skill, language])
        if self.chance(0.65):
            return name
        is_a_title = skill.startswith(("media", "video"))
        source = (
            self.random.choice(self.talk[language]) if is_a_title else self.random.choice(self.names[skill, language])
        )
        words, gap = (source.split(), " ") if language == "en" else (list(source.replace(" ", "")), "")
        start = self.random.randrange(len(words))
        scrap = gap.join(words[start : start + self.random.randint(2, 5 if language == "en" else 7)])
        if language == "zh" and self.chance(0.3):
            scrap = "".join(self.random.choices(CHARACTERS, k=self.random.randint(2, 4)))
        return self.random.choice((f"{name}{gap}{scrap}", f"{scrap}{gap}{own}", scrap if len(scrap) > 2 else name))

    def filled_frame(self) -> Sentence:
        frame = self.random.choice(self.frames)
        language = language_of(frame)
        has_a_zone = any(clause.marked("zone") == ["Z"] for clause in frame.clauses)
        kinds = {"X": "ANY", "Y": "ANY"}
        for clause in frame.clauses:
            if clause.skill in PLACEHOLDERS[:-1]:
                kinds["Y" if clause.marked("thing") == ["Y"] else "X"] = clause.skill
        things = {name: self.any_thing(kind, has_a_zone) for name, kind in kinds.items()}
        zone = self.random.choice(list(ZONE_WORDS))
        words = {name: self.random.choice(thing.names[language]) for name, thing in things.items()}
        words["Z"] = self.random.choice(items(ZONE_WORDS[zone][LANGUAGES.index(language)]))

        def fill(clause: Clause) -> Clause:
            thing = things["Y" if clause.marked("thing") == ["Y"] else "X"]
            own = words | {"N": self.number(thing, language), "C": self.choice(thing, language)}
            parts = tuple(
                replace(part, text=own.get(part.text, part.text)) if part.mark else part for part in clause.parts
            )
            skill = thing.id if clause.skill in PLACEHOLDERS else clause.skill
            return replace(clause, parts=parts, skill=skill, zone=ZONES[zone] if clause.zone < 0 else clause.zone)

        return Sentence(tuple(map(fill, frame.clauses)))

    def any_thing(self, kind: str, has_a_zone: bool) -> Thing:
        things = self.of_kind[kind, self.chance(0.55)]
        zoned = [
            thing for thing in things if has_a_zone and thing.id in self.skills and self.skills[thing.id].has_zones
        ]
        return self.random.choice(zoned or things)

    def number(self, thing: Thing, language: str) -> str:
        unit = self.skills[thing.id].unit if thing.id in self.skills else self.random.choice(("level", "percent"))
        text = self.random.choice(items(NUMBERS.get(unit, NUMBERS["percent"])[LANGUAGES.index(language)]))
        return text.replace(
            "#", str(self.random.randint(16, 30) if unit == "celsius" else 5 * self.random.randint(1, 20))
        )

    def choice(self, thing: Thing, language: str) -> str:
        skill = self.skills.get(thing.id)
        if not skill or not skill.choices:
            skill = self.skills[self.random.choice(self.of_kind["CHOICE", True]).id]
        return self.random.choice(list(skill.choices.values()))[language]

    def joined(self) -> Sentence:
        language = self.random.choices(LANGUAGES, (1, 3))[0]
        kinds = [self.random.choice(("request", "order"))] * self.random.choice((1, 2, 2, 2, 3, 3, 4))
        if len(kinds) == 1 or self.chance(0.15):
            kinds.insert(self.random.randint(0, len(kinds)), self.random.choice(("reason", "reason", "beside")))
        clauses: list[Clause] = []
        for kind in kinds:
            (clause,) = self.reworded(self.random.choice(self.joinable[kind, language])).clauses
            join = self.random.choice(JOINS[language]) if clauses and "reason" not in (kind, clauses[-1].kind) else ""
            clauses.append(replace(clause, parts=(Part(join + " "), *clause.parts)))
        return Sentence(tuple(clauses))

    def with_a_reason(self) -> Sentence:
        """Any reason beside any request, so that the words of the one do not change what the other asks for."""
        request = self.random.choice(self.joinable["request", self.random.choice(LANGUAGES)])
        request = self.filled_frame() if self.chance(0.3) else self.reworded(request)
        if any(clause.kind != "request" for clause in request.clauses):
            return request
        reason = self.random.choice(self.joinable["reason", language_of(request)]).clauses
        return Sentence(reason + request.clauses if self.chance(0.5) else request.clauses + reason)

    def transplanted(self) -> Sentence:
        """A written sentence about another thing, so that things which no writer has used stand in real speech too."""
        sentence = self.random.choice(self.generic)
        is_switched = any(clause.operation in ("on", "off") for clause in sentence.clauses)
        thing = self.any_thing(
            self.random.choice(("SWITCH", "SWITCH", "OPENING")) if is_switched else "LEVEL", has_a_zone=False
        )
        name = Part(self.random.choice(thing.names[language_of(sentence)]), "thing")

        def move(clause: Clause) -> Clause:
            parts = tuple(name if part.mark == "thing" else part for part in clause.parts)
            return replace(clause, parts=parts, skill=thing.id) if clause.skill else clause

        return Sentence(tuple(map(move, sentence.clauses)))

    def is_generic(self, sentence: Sentence) -> bool:
        """Whether it switches or adjusts one thing, by its plain name and with a verb that fits any."""
        requests = [clause for clause in sentence.clauses if clause.kind != "reason"]
        if sentence.after or len(requests) != 1 or (request := requests[0]).skill not in self.things:
            return False
        names = [name.lower() for name in request.marked("thing")]
        is_plain = len(names) == 1 and names[0] in self.things[request.skill].names[language_of(sentence)]
        words = " ".join(part.text for part in request.parts if not part.mark)
        is_adjusted = self.things[request.skill].kind == "level" and request.operation in (
            "up",
            "down",
            "set",
            "max",
            "min",
        )
        verbs = ANY_SWITCHING if request.operation in ("on", "off") else ANY_ADJUSTING if is_adjusted else None
        return is_plain and bool(verbs and verbs.search(words))

    def wrapped(self) -> Sentence:
        """A plain order among words that leave it one, or make it a quotation, a question or a request for later."""
        wrapper = self.random.choice(self.wrappers)
        (order,) = self.reworded(self.random.choice(self.joinable["order", language_of(wrapper)])).clauses

        def wrap(clause: Clause) -> Clause:
            parts = tuple(new for part in clause.parts for new in (order.parts if part.text == "R" else (part,)))
            labelled = (
                clause if not clause.skill else order if clause.operation == "on" else replace(order, operation="keep")
            )
            return replace(labelled, parts=parts)

        return Sentence(tuple(map(wrap, wrapper.clauses)))

    def bare_name(self) -> Sentence:
        skill = self.random.choice([skill for ids in NAME_LISTS.values() for skill in ids])
        name = self.random.choice(self.names[skill, self.random.choice(LANGUAGES)])
        return Sentence((Clause((Part(name, "name"),), "request", "it", "set"),), (skill, "change"))

    def danger(self) -> Sentence:
        return Sentence((Clause((Part(self.random.choice(self.dangers)),), "danger"),))

    def after_any_turn(self, sentence: Sentence) -> Sentence:
        """Most turns follow another, which must not change what a complete sentence means."""
        requests = [clause for clause in sentence.clauses if clause.skill]
        is_short = len(sentence.text().encode()) < 16
        may_lean = not any(map(is_self_contained, sentence.clauses)) and (is_short or PRONOUN.search(sentence.text()))
        if sentence.after or (requests and may_lean) or not self.chance(0.25):
            return sentence
        earlier = self.random.choice(self.random.choice(self.joinable["request", "zh"]).clauses)
        skill = requests[0].skill if requests and self.chance(0.2) else earlier.skill
        operation = earlier.operation if skill == earlier.skill else self.random.choice(OPERATIONS[:5])
        return replace(sentence, after=(skill, operation)) if skill in self.skills else sentence

"""The product's catalog of topics."""

from dataclasses import dataclass
from functools import cache

import yaml
from practice import ROOT


@dataclass
class Topic:
    id: str
    # How drivers ask it, and what manuals write where they answer it.
    asks: list[str]
    phrases: list[str]


def items(by_language: dict[str, str]) -> list[str]:
    return [item.strip() for text in by_language.values() for item in text.split(";")]


@cache
def catalog() -> list[Topic]:
    """In the order of the head's outputs after "none"."""
    files = (ROOT / "shared" / "knowledge" / "topics").glob("*.yaml")
    entries = [entry for file in files for entry in yaml.safe_load(file.read_text("utf-8"))]
    topics = [Topic(entry["id"], items(entry["asks"]), items(entry["manual"])) for entry in entries]
    return sorted(topics, key=lambda topic: topic.id)


@cache
def numbers() -> dict[str | None, int]:
    return {None: 0} | {topic.id: number for number, topic in enumerate(catalog(), 1)}

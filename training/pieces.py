"""Cuts text into units and word pieces, as `Utterance` and the reader do in Rust."""

import random
import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

import sentencepiece

# These keep the ids that they have in the pretrained model.
MARKERS = ("<s>", "<pad>", "</s>", "<unk>")
START, END, UNKNOWN = 0, 2, 3
UNKNOWN_PENALTY = 10.0
WORD_START = "▁"
# With eight layers, this many pieces keep the model within 25 MB.
SIZE = 23_000
SPLIT_SHARE = 0.08
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("’"): ord("'")}
UNIT = re.compile(r"[a-zà-öø-ÿ]+|\d+(?:\.\d+)?|(?<![a-z0-9])-(?=\d)|[^\s_~-]")


def units(text: str) -> list[str]:
    text = re.sub(r"(?<=\d),(?=\d(?!\d))", ".", text).translate(HALF_WIDTH).lower()
    text = re.sub(r"(?<=[a-z])(?:'(?=l)|\.(?=[a-z]))", " ", text)
    text = re.sub(r"(?<![a-z])(mrs?|ms|dr|st|mt|jr|ave)\.", r"\1 ", text)
    return UNIT.findall(re.sub(r"(?<=[a-z])'", "", text))


def is_a_word(unit: str) -> bool:
    return unit[0].isascii() and unit[0].isalnum()


class Vocabulary:
    def __init__(self, scores: dict[str, float]) -> None:
        self.scores = scores
        self.ids = {piece: index for index, piece in enumerate(scores, len(MARKERS))}
        self.longest = max(map(len, scores))
        self.unknown_score = min(scores.values()) - UNKNOWN_PENALTY
        self.cut = cache(self.likeliest_pieces)

    def likeliest_pieces(self, word: str) -> list[str]:
        best: list[tuple[float, int]] = [(0.0, 0)] + [(float("-inf"), 0)] * len(word)
        for start in range(len(word)):
            for end in range(start + 1, min(len(word), start + self.longest) + 1):
                score = self.scores.get(word[start:end], self.unknown_score if end == start + 1 else None)
                if score is not None and best[start][0] + score > best[end][0]:
                    best[end] = (best[start][0] + score, start)
        pieces, end = [], len(word)
        while end:
            pieces.append(word[best[end][1] : end])
            end = best[end][1]
        return pieces[::-1]

    def encode(self, said: list[str], source: random.Random | None = None) -> tuple[list[int], list[int]]:
        """The pieces' ids, and for each unit the piece in which it starts. With a `source`, some pieces fall apart."""
        pieces: list[str] = []
        starts = []
        for are_words, run in groupby(said, is_a_word):
            if are_words:
                for word in run:
                    starts.append(len(pieces))
                    pieces += self.cut(WORD_START + word)
                continue
            run_of_units = list(run)
            cut = self.cut("".join(run_of_units))
            if source:
                cut = [part for piece in cut for part in (piece if source.random() < SPLIT_SHARE else [piece])]
            of_character = [len(pieces) + index for index, piece in enumerate(cut) for _ in piece]
            at = 0
            for unit in run_of_units:
                starts.append(of_character[at])
                at += len(unit)
            pieces += cut
        return [self.ids.get(piece, UNKNOWN) for piece in pieces], starts


def is_simplified(piece: str) -> bool:
    return all("一" <= character <= "鿿" and character.encode("gb2312", "ignore") for character in piece)


def prune(model: Path, english_words: Path, texts: Iterable[str]) -> tuple[Vocabulary, list[int]]:
    """Keeps the pieces that the texts use, and then the likeliest Chinese and English ones. Also gives their old ids."""
    whole = sentencepiece.SentencePieceProcessor(model_file=str(model))
    old_ids = {whole.id_to_piece(index): index + 1 for index in range(3, whole.get_piece_size())}
    scores = {piece: round(whole.get_score(index - 1), 3) for piece, index in old_ids.items()}
    all_pieces = Vocabulary(scores)
    used = {index for text in texts for index in all_pieces.encode(units(text))[0]}
    english = {WORD_START + word if word[:2] != "##" else word[2:] for word in english_words.read_text("utf-8").split()}

    def priority(piece: str) -> tuple[bool, float]:
        is_basic = len(piece.lstrip(WORD_START)) <= 1 or piece.lstrip(WORD_START).isdigit() and len(piece) <= 3
        return not (is_basic or all_pieces.ids[piece] in used), -scores[piece]

    def may_be_needed(piece: str) -> bool:
        is_english = piece in english and piece.replace(WORD_START, "").isascii()
        # A name often ends before 的, and the model cuts best between pieces.
        hides_an_end = "的" in piece[1:] and piece != "目的"
        return (
            is_english or is_simplified(piece) or all_pieces.ids[piece] in used or piece == WORD_START
        ) and not hides_an_end

    kept = sorted(filter(may_be_needed, scores), key=priority)[: SIZE - len(MARKERS)]
    return Vocabulary({piece: scores[piece] for piece in kept}), [*range(len(MARKERS)), *map(old_ids.__getitem__, kept)]

"""Trains, calibrates, quantises and exports the reader. `README.md` explains the steps."""

import argparse
import json
import os
import re
import time
import zlib
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import torch
from augment import FOLDER, Stream
from batches import IGNORED, LINKS, Batch, Encoder, changes, logits
from catalog import ROOT, Skill, read_skills
from corpus import Clause, Part, Sentence, read_file
from export import link_in_hex, write_weights
from huggingface_hub import hf_hub_download
from network import LINK_FLOOR, LINK_SCALE, Network
from pieces import prune
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

EMBEDDER = ("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42")
# Its vocabulary only tells which of the embedder's pieces are English.
ENGLISH = ("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a")
CLAUSE_HEADS = ("kind", "operation", "zone", "link")
SEED = 1


def download(source: tuple[str, str], name: str) -> Path:
    return Path(hf_hub_download(source[0], name, revision=source[1]))


def without_the_test_sets(sentences: list[Sentence]) -> list[Sentence]:
    """Independent writers come to the same sentence now and then."""

    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", text.lower())

    files = [file for folder in ("commands", "added_skills") for file in (ROOT / "evaluation" / folder).rglob("*.txt")]
    tested = {letters(line.partition("=>")[0]) for file in files for line in file.read_text("utf-8").splitlines()}
    return [sentence for sentence in sentences if letters(sentence.text()) not in tested]


def anchors(skills: dict[str, Skill]) -> list[Sentence]:
    """What the product makes a skill's vector from: its examples, and the names that no other skill has."""
    counts = Counter(name for skill in skills.values() for name in skill.names.values())
    return [
        Sentence((Clause((Part(text),), "", skill.id),))
        for skill in skills.values()
        for text in [*skill.examples, *(name for name in skill.names.values() if counts[name] == 1)]
    ]


def link_logits(vectors: Tensor, links: Tensor) -> Tensor:
    cosines = vectors @ functional.normalize(links[1:]).T
    return LINK_SCALE * functional.pad(cosines, (1, 0), value=LINK_FLOOR)


def loss(network: Network, batch: Batch, built_in: int) -> Tensor:
    found = logits(network, batch)
    wanted = dict(zip(CLAUSE_HEADS, batch.clauses.unbind(1), strict=True))
    # Things are hidden at random, so that one that a catalog lacks is linked to nothing, and not to its neighbour.
    link, things = wanted["link"], torch.arange(len(network.links))
    hides_others = (torch.rand(len(link)) < 0.5) | (link == 0)
    hides_its_own = (torch.rand(len(link)) < 0.05) & (link >= len(LINKS))
    hidden = (hides_others[:, None] & (things >= built_in)) | (hides_its_own[:, None] & (things == link[:, None]))
    # The product makes its vectors from the anchors, so those must lie right on the vectors that training uses.
    is_an_anchor = wanted["kind"] == IGNORED
    own = functional.normalize(network.links[link[is_an_anchor]]).detach()
    drift = (1 - (found["link"][is_an_anchor].float() * own).sum(1)).sum()
    wanted["link"] = link.masked_fill((hidden & (things == link[:, None])).any(1), 0)
    found["link"] = link_logits(found["link"].float(), network.links).float().masked_fill(hidden, -1e4)
    total = sum(functional.cross_entropy(found[head], wanted[head], reduction="sum") for head in CLAUSE_HEADS)

    _, clause, mark = batch.units.unbind(1)
    is_labelled = wanted["kind"][clause] != IGNORED
    starts = functional.binary_cross_entropy_with_logits(found["start"], changes(clause).float(), reduction="none")
    marks = functional.cross_entropy(found["mark"], mark, reduction="none")
    return (total + 3 * drift + ((starts + 0.5 * marks) * is_labelled).sum()) / len(link)


@torch.no_grad()
def outputs(network: Network, encoder: Encoder, sentences: Iterable[Sentence]) -> tuple[dict[str, Tensor], Tensor]:
    network.eval()
    batches = list(encoder.batches(sentences))
    found = [logits(network, batch) for batch in batches]
    return {head: torch.cat([one[head] for one in found]) for head in found[0]}, torch.cat([b.clauses for b in batches])


def mean_links(network: Network, encoder: Encoder, sentences: list[Sentence]) -> Tensor:
    found, labels = outputs(network, encoder, sentences)
    sums = torch.zeros_like(network.links).index_add(0, labels[:, 3], found["link"])
    return functional.normalize(sums)


def fit(network: Network, encoder: Encoder, stream: Stream, steps: int) -> None:
    own = anchors(encoder.skills)
    names = [
        Sentence((Clause((Part(name),), "", thing.id),))
        for thing in stream.things.values()
        for names in thing.names.values()
        for name in names[:2]
    ]
    # Starting from what the pretrained layers make of the names keeps similar things close.
    start = mean_links(network, encoder, own + names)[len(LINKS) :]
    network.links.data[len(LINKS) :] = functional.normalize(start - start.mean(0))

    # The lower a layer, the more it keeps of what it has learnt from other text.
    groups = [(list(layer.parameters()), 2.5e-4 * 0.87**depth) for depth, layer in enumerate(reversed(network.layers))]
    groups += [(list(network.head.parameters()), 1e-3), ([network.links], 2e-3)]
    optimiser = torch.optim.AdamW(
        [{"params": group, "lr": rate} for group, rate in groups], weight_decay=0.02, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / steps))
    sentences = iter(lambda: stream.random.choice(own) if stream.chance(0.04) else stream.next(), None)
    started, recent = time.monotonic(), 0.0
    network.train()
    for step, batch in enumerate(islice(encoder.batches(sentences, stream.random), steps), 1):
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            error = loss(network, batch, len(LINKS) + len(encoder.skills))
        torch.autograd.backward(error)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += error.item()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {recent / 100:.3f}, {time.monotonic() - started:.0f} s", flush=True)
            recent = 0.0


def calibrate(network: Network, encoder: Encoder, held_out: list[Sentence]) -> dict[str, float]:
    """For each head, the factor on its logits that makes its probabilities fit the held-out sentences best."""
    links = mean_links(network, encoder, anchors(encoder.skills))[: len(LINKS) + len(encoder.skills)]
    links[: len(LINKS)] = network.links.data[: len(LINKS)]
    found, labels = outputs(network, encoder, held_out)
    found["link"] = link_logits(found["link"], links)
    factors = {}
    for head, wanted in zip(CLAUSE_HEADS, labels.unbind(1), strict=True):
        errors = {step / 20: functional.cross_entropy(found[head] * step / 20, wanted).item() for step in range(4, 30)}
        factors[head] = min(errors, key=errors.__getitem__)
        is_right = (found[head].argmax(1) == wanted)[wanted != IGNORED]
        print(f"{head}: {is_right.float().mean():.1%} of {len(is_right)} held-out clauses, factor {factors[head]}")
    return factors


def export(network: Network, encoder: Encoder, held_out: list[Sentence], folder: Path) -> None:
    factors = calibrate(network, encoder, held_out)
    own = anchors(encoder.skills)
    vectors = outputs(network, encoder, own)[0]["link"]
    head = {
        "factors": factors | {"link": factors["link"] * LINK_SCALE},
        "link_floor": LINK_FLOOR,
        "last_turn": link_in_hex(network.links.data[LINKS.index("it")]),
        "links": {anchor.text(): link_in_hex(vector) for anchor, vector in zip(own, vectors, strict=True)},
    }
    reference = []
    for sentence in held_out[:: len(held_out) // 40]:
        whole = Sentence((Clause((Part(sentence.text()),), ""),))
        example, found = encoder.example(whole), outputs(network, encoder, [whole])[0]
        kinds = [round(logit, 2) for logit in found["kind"][0].tolist()]
        reference.append({"text": whole.text(), "ids": example.ids, "kinds": kinds})
    folder.mkdir(parents=True, exist_ok=True)
    write_weights(network, folder / "weights.int8")
    pieces = "".join(f"{piece}\t{score}\n" for piece, score in encoder.vocabulary.scores.items())
    (folder / "vocabulary.tsv").write_text(pieces, "utf-8")
    (folder / "head.json").write_text(json.dumps(head, ensure_ascii=False, indent=0) + "\n", "utf-8")
    lines = (json.dumps(case, ensure_ascii=False) + "\n" for case in reference)
    (folder / "reference.jsonl").write_text("".join(lines), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=12_000, help="batches of about 60 sentences")
    parser.add_argument("--out", type=Path, default=ROOT / "shared/reader/model")
    args = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_num_threads(os.cpu_count() or 1)

    skills = read_skills()
    files = sorted(FOLDER.glob("sentences/*.txt"))
    written = without_the_test_sets(list(dict.fromkeys(one for file in files for one in read_file(file, skills))))
    held_out = [sentence for sentence in written if zlib.crc32(sentence.text().encode()) % 40 == 0]
    stream = Stream(skills, [sentence for sentence in written if zlib.crc32(sentence.text().encode()) % 40], SEED)
    word_lists = [*FOLDER.glob("words/*"), *(ROOT / "skills").glob("*.yaml")]
    texts = [sentence.text() for sentence in written] + [file.read_text("utf-8") for file in word_lists]
    vocabulary, old_ids = prune(download(EMBEDDER, "sentencepiece.bpe.model"), download(ENGLISH, "vocab.txt"), texts)
    links = dict.fromkeys([*LINKS, *skills, *stream.things])
    encoder = Encoder(vocabulary, skills, {link: index for index, link in enumerate(links)})
    network = Network(load_file(download(EMBEDDER, "model.safetensors")), old_ids, len(links))
    print(f"{len(written)} sentences, {len(stream.frames)} frames, {len(links)} things, {len(old_ids)} pieces")

    fit(network, encoder, stream, args.steps)
    export(network, encoder, held_out, args.out)


if __name__ == "__main__":
    main()

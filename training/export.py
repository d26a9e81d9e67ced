"""Writes the files of `shared/reader/model`. `shared/models/src/files/layout.rs` has the format of the weights."""

import json
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch
from network import EPSILON, HEADS, INTERMEDIATE, LAYERS, OUTPUTS, POSITIONS, WIDTH, Network
from torch import Tensor

FORMAT_VERSION = 1


def tensors(network: Network) -> Iterator[tuple[Tensor, bool]]:
    """In the order of the file, each with whether it is stored as int8."""
    yield network.words, True
    yield from ((tensor, False) for tensor in (network.positions, network.token_type, *network.norm.parameters()))
    for module in (network.layers, network.head):
        yield from ((tensor, tensor.dim() == 2) for tensor in module.parameters())


def quantised(matrix: Tensor) -> tuple[Tensor, Tensor]:
    steps = matrix.abs().amax(1, keepdim=True).clamp(min=1e-30) / 128
    return steps, (matrix / steps).floor().clamp(-128, 127).to(torch.int8)


def with_checksum(data: bytes) -> bytes:
    return data + struct.pack("<I", zlib.crc32(data))


@torch.no_grad()
def write_weights(network: Network, path: Path) -> None:
    shape = {
        "vocabulary": len(network.words),
        "hidden": WIDTH,
        "intermediate": INTERMEDIATE,
        "layers": LAYERS,
        "heads": HEADS,
        "positions": POSITIONS,
        "first_position": 0,
        "norm_epsilon": EPSILON,
        "classifier": False,
        "outputs": sum(OUTPUTS.values()),
    }
    header = json.dumps({"source_sha256": "", "shape": shape}).encode()
    with path.open("wb") as file:
        file.write(b"GLOVEBOX" + struct.pack("<II", FORMAT_VERSION, len(header)) + with_checksum(header))
        for tensor, is_int8 in tensors(network):
            columns = quantised(tensor) if is_int8 else (tensor.reshape(-1, tensor.shape[-1]),)
            for row in zip(*(column.detach().numpy() for column in columns), strict=True):
                file.write(with_checksum(b"".join(part.tobytes() for part in row)))


def link_in_hex(vector: Tensor) -> str:
    return bytes((vector / vector.abs().max() * 127).round().to(torch.int8).numpy()).hex()

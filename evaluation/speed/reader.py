"""PyTorch on a model of the reader's shape, with sentences of the lengths that the reader was given."""

from typing import Any

import torch
from timing import median_ms, serve

PIECES, WIDTH, HEADS, INTERMEDIATE, LAYERS, OUTPUTS = 23_000, 384, 12, 1536, 8, 256


def measure(task: dict[str, Any]) -> dict[str, Any]:
    torch.set_num_threads(task["threads"])
    layer = torch.nn.TransformerEncoderLayer(WIDTH, HEADS, INTERMEDIATE, activation="gelu", batch_first=True)
    encoder = torch.nn.TransformerEncoder(layer, LAYERS)
    model = torch.nn.Sequential(torch.nn.Embedding(PIECES, WIDTH), encoder, torch.nn.Linear(WIDTH, OUTPUTS)).eval()
    sentences = [torch.randint(PIECES, (1, length)) for length in task["lengths"]]
    with torch.inference_mode():
        return {"ms": median_ms(model, sentences * 30)}


if __name__ == "__main__":
    serve(measure)

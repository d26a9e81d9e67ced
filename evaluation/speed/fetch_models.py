"""Downloads the peers' models, and prints their folders."""

import json

from huggingface_hub import snapshot_download

ORIGINAL = ["*.json", "vocab.txt", "sentencepiece.bpe.model", "model.safetensors"]
# The first three are at the revisions of shared/models/src/model.rs.
MODELS = {
    "embedder": (
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ),
    "reranker": ("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"),
    "english_reranker": ("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"),
    "encoder": ("sentence-transformers/all-MiniLM-L6-v2", "main"),
    "onnx": ("Xenova/all-MiniLM-L6-v2", "main"),
}


def fetch(use: str) -> str:
    repository, revision = MODELS[use]
    files = ["onnx/model_quantized.onnx"] if use == "onnx" else ORIGINAL
    return str(snapshot_download(repository, revision=revision, allow_patterns=files))


if __name__ == "__main__":
    print(json.dumps({use: fetch(use) for use in MODELS}))

"""A published encoder whose dense layers each learn a low-rank change, in the form that `shared/models` merges."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

SOURCES = {
    "questions": (
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ),
    "reranker": ("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"),
    "english_reranker": ("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"),
}
DENSE = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
RANK = 16
# Sequences of like length are run together, up to this many tokens with their padding.
GROUP_TOKENS = 768
FLOAT = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class AdaptedProduct(torch.autograd.Function):
    """Multiplies by the merged weights, and never computes their own gradient, which saves a third of the work."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, merged: Tensor, bias: Tensor, up: Tensor, down: Tensor) -> Tensor:
        context.save_for_backward(inputs, merged, up, down)
        return functional.linear(inputs, merged, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        inputs, merged, up, down = context.saved_tensors
        of_up = (down.to(FLOAT) @ inputs.T) @ gradient
        of_down = (gradient @ up.to(FLOAT)).T @ inputs
        return gradient @ merged, None, None, of_up.T.float(), of_down.float()


class Dense(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.weight, self.merged, self.bias = weight, weight.to(FLOAT), bias.to(FLOAT)
        self.up = nn.Parameter(torch.zeros(len(weight), RANK))
        self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) * weight.shape[1] ** -0.5)

    @torch.no_grad()
    def merge(self) -> None:
        self.merged = torch.addmm(self.weight, self.up, self.down).to(FLOAT)

    def forward(self, inputs: Tensor) -> Tensor:
        output: Tensor = AdaptedProduct.apply(inputs, self.merged, self.bias, self.up, self.down)
        return output


class Encoder(nn.Module):
    def __init__(self, name: str, outputs: int) -> None:
        super().__init__()
        repository, revision = SOURCES[name]
        files = ("config.json", "tokenizer.json", "model.safetensors")
        config, tokenizer, weights = (hf_hub_download(repository, file, revision=revision) for file in files)
        self.name, self.config = name, json.loads(Path(config).read_text())
        self.tokenizer = Tokenizer.from_file(tokenizer)
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.fixed = {key.removeprefix("roberta.").removeprefix("bert."): t for key, t in load_file(weights).items()}
        self.names = [f"encoder.layer.{n}.{part}" for n in range(self.config["num_hidden_layers"]) for part in DENSE]
        self.dense = nn.ModuleList(Dense(*self.parameters_of(name)) for name in self.names)
        self.head = nn.Linear(self.config["hidden_size"], outputs)

    def parameters_of(self, name: str) -> tuple[Tensor, Tensor]:
        return self.fixed[f"{name}.weight"], self.fixed[f"{name}.bias"]

    def ids(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def markers(self) -> tuple[int, list[int], int]:
        """What stands before, between and after two texts."""
        return (101, [102], 102) if self.name == "english_reranker" else (0, [2, 2], 2)

    def merge(self) -> None:
        for dense in self.dense:
            dense.merge()

    def norm(self, name: str, states: Tensor) -> Tensor:
        scale, bias = (tensor.to(FLOAT) for tensor in self.parameters_of(f"{name}.LayerNorm"))
        return functional.layer_norm(states, scale.shape, scale, bias, self.config["layer_norm_eps"])

    def forward(self, sequences: list[tuple[list[int], int]]) -> list[Tensor]:
        """The states of each sequence, which is its ids and the place where its second text begins."""
        groups: list[list[int]] = []
        for index in sorted(range(len(sequences)), key=lambda index: -len(sequences[index][0])):
            if not groups or (len(groups[-1]) + 1) * len(sequences[groups[-1][0]][0]) > GROUP_TOKENS:
                groups.append([])
            groups[-1].append(index)
        states = {}
        for group in groups:
            for index, own in zip(group, self.run([sequences[index] for index in group]).float(), strict=True):
                states[index] = own[: len(sequences[index][0])]
        return [states[index] for index in range(len(sequences))]

    def run(self, group: list[tuple[list[int], int]]) -> Tensor:
        # Few lengths, since PyTorch compiles a kernel for each shape.
        length = -(-len(group[0][0]) // 8) * 8
        ids = torch.tensor([own + [0] * (length - len(own)) for own, _ in group])
        places = torch.arange(length)
        is_padding = places >= torch.tensor([len(own) for own, _ in group])[:, None]
        mask = (is_padding * -1e4).to(FLOAT)[:, None, None]
        is_second = (places >= torch.tensor([second for _, second in group])[:, None]) & (
            self.name == "english_reranker"
        )
        words, positions, types = (
            self.fixed[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position", "token_type")
        )
        first = 2 if self.config["model_type"] == "xlm-roberta" else 0
        states = self.norm("embeddings", (words[ids] + positions[first + places] + types[is_second.long()]).to(FLOAT))
        states = functional.dropout(states, 0.1, self.training).flatten(0, 1)
        heads = self.config["num_attention_heads"]
        for start in range(0, len(self.names), len(DENSE)):
            layer = f"encoder.layer.{start // len(DENSE)}"
            *projections, mix, expand, contract = self.dense[start : start + len(DENSE)]
            query, key, value = (p(states).view(len(group), length, heads, -1).transpose(1, 2) for p in projections)
            weights = ((query * query.shape[-1] ** -0.5) @ key.transpose(2, 3) + mask).softmax(-1)
            context = (weights @ value).transpose(1, 2).reshape(states.shape)
            states = self.norm(f"{layer}.attention.output", states + mix(context))
            states = self.norm(f"{layer}.output", states + contract(functional.gelu(expand(states))))
        return states.view(len(group), length, -1)

    def logit(self, first_states: Tensor) -> Tensor:
        """A reranker's published head."""
        is_bert = self.config["model_type"] == "bert"
        pooler, output = ("pooler.dense", "classifier") if is_bert else ("classifier.dense", "classifier.out_proj")
        hidden = functional.linear(first_states, *self.parameters_of(pooler)).tanh()
        return functional.linear(hidden, *self.parameters_of(output)).squeeze(-1)

    @torch.no_grad()
    def load(self, folder: Path) -> None:
        """Takes over a saved adapter. Its head stays behind if the number of topics has changed since."""
        tensors = load_file(folder / f"{self.name}.safetensors")
        for name, tensor in self.learned().items():
            if tensor.shape == tensors[name].shape:
                tensor.copy_(tensors[name])
        self.merge()

    def save(self, folder: Path) -> None:
        tensors = {name: tensor.detach().bfloat16() for name, tensor in self.learned().items()}
        save_file(tensors, folder / f"{self.name}.safetensors")

    def learned(self) -> dict[str, Tensor]:
        tensors: dict[str, Tensor] = {f"head.{name}": tensor for name, tensor in self.head.named_parameters()}
        for name, dense in zip(self.names, self.dense, strict=True):
            tensors |= {f"{name}.up": dense.up, f"{name}.down": dense.down}
        return tensors

    def train_on(self, losses: Iterable[Tensor], steps: int, rate: float, head_rate: float) -> None:
        """Takes a step for each loss, at a rate that rises briefly and then falls to nothing."""
        groups = [{"params": self.dense.parameters(), "lr": rate}, {"params": self.head.parameters(), "lr": head_rate}]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 30, 1 - step / steps))
        self.train()
        recent = 0.0
        for step, loss in enumerate(losses, 1):
            loss.backward()
            nn.utils.clip_grad_norm_(self.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            self.merge()
            recent += loss.item()
            if step % 50 == 0:
                print(f"{self.name}: step {step} of {steps}, loss {recent / 50:.3f}", flush=True)
                recent = 0.0
        self.eval()

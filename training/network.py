"""The reader: the lower layers of the embedder, and one linear head on each piece."""

import torch
from corpus import KINDS, MARKS, OPERATIONS
from torch import Tensor, nn
from torch.nn import functional

WIDTH, INTERMEDIATE, HEADS, LAYERS, POSITIONS, EPSILON = 384, 1536, 12, 8, 80, 1e-12
# The head's outputs, in order. A piece of Chinese may hold several units, so `later` speaks for all after its first.
# Both give whether a clause starts, and then no mark and each mark. The others are averaged over a clause.
TAGS = 2 + len(MARKS)
OUTPUTS = {"first": TAGS, "later": TAGS, "kind": len(KINDS), "operation": len(OPERATIONS), "zone": 32, "link": 184}
# A link's logit is its cosine times this. Below the floor, the thing is likelier none of the catalog's.
LINK_SCALE, LINK_FLOOR = 20.0, 0.5


class Layer(nn.Module):
    """Its parts have the names of the checkpoint's, with `_` for each `.`."""

    def __init__(self) -> None:
        super().__init__()
        self.attention_self_query = nn.Linear(WIDTH, WIDTH)
        self.attention_self_key = nn.Linear(WIDTH, WIDTH)
        self.attention_self_value = nn.Linear(WIDTH, WIDTH)
        self.attention_output_dense = nn.Linear(WIDTH, WIDTH)
        self.attention_output_LayerNorm = nn.LayerNorm(WIDTH, EPSILON)
        self.intermediate_dense = nn.Linear(WIDTH, INTERMEDIATE)
        self.output_dense = nn.Linear(INTERMEDIATE, WIDTH)
        self.output_LayerNorm = nn.LayerNorm(WIDTH, EPSILON)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        projections = (self.attention_self_query, self.attention_self_key, self.attention_self_value)
        query, key, value = (project(states).unflatten(-1, (HEADS, -1)).transpose(1, 2) for project in projections)
        # On a CPU, the backward pass of PyTorch's fused attention takes longer than all the rest.
        weights = ((query * (WIDTH / HEADS) ** -0.5) @ key.transpose(2, 3)).masked_fill(mask, -1e4).softmax(-1)
        context = (weights @ value).transpose(1, 2).flatten(2)
        states = self.attention_output_LayerNorm(states + self.attention_output_dense(context))
        output: Tensor = self.output_LayerNorm(
            states + self.output_dense(functional.gelu(self.intermediate_dense(states)))
        )
        return output


class Network(nn.Module):
    def __init__(self, pretrained: dict[str, Tensor], old_ids: list[int], links: int) -> None:
        super().__init__()
        # Frozen, so that the many pieces that training never meets stay comparable with those that it does.
        self.words = pretrained["embeddings.word_embeddings.weight"][old_ids]
        self.token_type = pretrained["embeddings.token_type_embeddings.weight"][:1]
        self.positions = pretrained["embeddings.position_embeddings.weight"][:POSITIONS]
        self.norm = nn.LayerNorm(WIDTH, EPSILON).requires_grad_(False)
        self.norm.load_state_dict({name: pretrained[f"embeddings.LayerNorm.{name}"] for name in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.layers.load_state_dict({name: pretrained[checkpoint_name(name)] for name in self.layers.state_dict()})
        self.head = nn.Linear(WIDTH, sum(OUTPUTS.values()))
        # Only training has a vector for each thing. The product makes its own from the catalog's examples.
        self.links = nn.Parameter(functional.normalize(torch.randn(links, OUTPUTS["link"])))

    def forward(self, ids: Tensor, positions: Tensor, sentences: Tensor) -> Tensor:
        """Rows hold several sentences each, and a piece sees only those of its own."""
        mask = (sentences[:, :, None] != sentences[:, None, :])[:, None]
        states = self.norm(self.words[ids] + self.positions[positions] + self.token_type)
        states = functional.dropout(states, 0.1, self.training)
        for layer in self.layers:
            states = layer(states, mask)
        outputs: Tensor = self.head(functional.dropout(states, 0.1, self.training))
        return outputs.flatten(0, 1).float()


def checkpoint_name(name: str) -> str:
    return f"encoder.layer.{name.replace('_', '.')}"

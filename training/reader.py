"""FLAN-T5's first answer token, computed with as little work as a CPU can get away with.

The savings: prompts are packed with no padding, the encoder's matrices are in 8 bits, and with one decoder token,
self-attention is trivial and cross-attention's keys and values need never be computed for the prompt.
"""

import re
from collections.abc import Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer, T5ForConditionalGeneration

from quantised import Matrix, Product

CHECKPOINT = "google/flan-t5-base"
RANK = 20
SCALE = 2
# The encoder's blocks below this one are frozen, so no gradient has to pass through them.
FIRST_TRAINED_BLOCK = 4
# The decoder's state hardly depends on the prompt before this block, so one vector replaces the earlier ones.
FIRST_DECODER_BLOCK = 8
START = f"decoder.block.{FIRST_DECODER_BLOCK}.start"


def project(layer: nn.Module, x: Tensor) -> Tensor:
    """A linear layer, with its low-rank update added in place."""
    y = Product.apply(x, layer.packed) if hasattr(layer, "packed") else functional.linear(x, layer.weight)
    if isinstance(layer, LoraLayer):
        y.addmm_(layer.lora_A["default"](x), layer.lora_B["default"].weight.T, alpha=SCALE)
    return y


def merged(layer: nn.Module) -> Tensor:
    """A layer's weight with its update."""
    if not isinstance(layer, LoraLayer):
        return layer.weight
    return torch.addmm(layer.weight, layer.lora_B["default"].weight, layer.lora_A["default"].weight, alpha=SCALE)


def feed_forward(layer: nn.Module, x: Tensor) -> Tensor:
    dense, normed = layer.DenseReluDense, layer.layer_norm(x)
    gate = functional.gelu(project(dense.wi_0, normed), approximate="tanh")
    return x + project(dense.wo, gate * project(dense.wi_1, normed))


class Reader:
    """The checkpoint with a fresh adapter, which needs `fit_start` before it is trained."""

    def __init__(self, checkpoint: str = CHECKPOINT) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(checkpoint)
        self.model = T5ForConditionalGeneration.from_pretrained(checkpoint, dtype=torch.float32).eval()
        self.heads: int = self.model.config.num_heads
        trained = [
            *self.model.encoder.block[FIRST_TRAINED_BLOCK:],
            *self.model.decoder.block[FIRST_DECODER_BLOCK:],
        ]
        linears = {layer for block in trained for layer in block.modules() if isinstance(layer, nn.Linear)}
        # A lone token attends only to itself, whatever its query and key.
        unused = r"decoder\..*SelfAttention\.[qk]"
        targets = [name for name, one in self.model.named_modules() if one in linears and not re.match(unused, name)]
        inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK * SCALE, target_modules=targets), self.model)
        for name, layer in self.model.encoder.named_modules():
            if re.search(r"\.(q|k|v|o|wi_0|wi_1|wo)$", name):
                layer.packed = Matrix(layer.weight)
        self.adapter: dict[str, Tensor] = {
            name.removesuffix(".default.weight"): weight
            for name, weight in self.model.named_parameters()
            if weight.requires_grad
        }
        self.start = torch.zeros(self.model.config.d_model)

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer(text).input_ids)

    def encode(self, prompts: Sequence[list[int]]) -> list[Tensor]:
        """The encoder's states, a matrix for each prompt."""
        encoder, lengths = self.model.encoder, [len(prompt) for prompt in prompts]
        bias = encoder.block[0].layer[0].SelfAttention.compute_bias(max(lengths), max(lengths))
        biases = [bias[:, :, :length, :length].contiguous() for length in lengths]
        x = encoder.embed_tokens(torch.tensor([token for prompt in prompts for token in prompt]))
        for block in encoder.block:
            attention, normed = block.layer[0].SelfAttention, block.layer[0].layer_norm(x)
            queries, keys, values = (
                project(layer, normed).view(1, len(x), self.heads, -1).transpose(1, 2).split(lengths, dim=2)
                for layer in (attention.q, attention.k, attention.v)
            )
            mixed = [
                functional.scaled_dot_product_attention(*prompt, scale=1.0)[0].transpose(0, 1).flatten(1)
                for prompt in zip(queries, keys, values, biases, strict=True)
            ]
            x = feed_forward(block.layer[1], x + project(attention.o, torch.cat(mixed)))
        return list(encoder.final_layer_norm(x).split(lengths))

    def run_decoder(self, blocks: nn.ModuleList, start: Tensor, states: Sequence[Tensor]) -> Tensor:
        """The state of the decoder's one token after some blocks, a row for each prompt's states."""
        x = start.expand(len(states), -1)
        by_head = (self.heads, -1, x.shape[1])
        for block in blocks:
            own, cross = block.layer[0].SelfAttention, block.layer[1].EncDecAttention
            x = x + project(own.o, project(own.v, block.layer[0].layer_norm(x)))
            queries = project(cross.q, block.layer[1].layer_norm(x)).view(len(x), self.heads, -1)
            folded = torch.einsum("bhk,hkd->bhd", queries, merged(cross.k).view(by_head)).contiguous()
            mixed = [(query @ state.T).softmax(-1) @ state for query, state in zip(folded, states, strict=True)]
            values = torch.einsum("bhd,hkd->bhk", torch.stack(mixed), merged(cross.v).view(by_head))
            x = feed_forward(block.layer[2], x + project(cross.o, values.flatten(1)))
        return x

    def fit_start(self, prompts: Sequence[list[int]]) -> None:
        """Sets the decoder's start to the mean of what the blocks that it replaces make of some prompts."""
        decoder = self.model.decoder
        token = decoder.embed_tokens.weight[self.model.config.decoder_start_token_id]
        with torch.no_grad():
            states = self.run_decoder(decoder.block[:FIRST_DECODER_BLOCK], token, self.encode(prompts))
        self.start = states.mean(0).half().float()

    def decode(self, states: Sequence[Tensor], answers: Sequence[list[int]]) -> list[Tensor]:
        """For each prompt's states, the logits of its answers' tokens."""
        decoder = self.model.decoder
        last = self.run_decoder(decoder.block[FIRST_DECODER_BLOCK:], self.start, states)
        hidden = decoder.final_layer_norm(last)
        return [self.model.lm_head.weight[tokens] @ row for tokens, row in zip(answers, hidden, strict=True)]

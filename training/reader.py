"""FLAN-T5's first answer token, computed with as little work as a CPU can get away with.

The result equals the Transformers model's. The savings: prompts are packed with no padding, and with one decoder
token, self-attention is trivial and cross-attention's keys and values need never be computed for the prompt.
"""

from collections.abc import Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer, T5ForConditionalGeneration

CHECKPOINT = "google/flan-t5-base"
RANK = 12
SCALE = 2
# The blocks below this one are frozen, so no gradient has to pass through them.
FIRST_TRAINED_BLOCK = 5


def project(layer: nn.Module, x: Tensor) -> Tensor:
    """A linear layer, with its low-rank update added in place."""
    y = functional.linear(x, layer.weight)
    if isinstance(layer, LoraLayer):
        y.addmm_(layer.lora_A["default"](x), layer.lora_B["default"].weight.T, alpha=SCALE)
    return y


def merged(layer: LoraLayer) -> Tensor:
    """A layer's weight with its update."""
    return torch.addmm(layer.weight, layer.lora_B["default"].weight, layer.lora_A["default"].weight, alpha=SCALE)


def feed_forward(layer: nn.Module, x: Tensor) -> Tensor:
    dense, normed = layer.DenseReluDense, layer.layer_norm(x)
    gate = functional.gelu(project(dense.wi_0, normed), approximate="tanh")
    return x + project(dense.wo, gate * project(dense.wi_1, normed))


class Reader:
    """The checkpoint with a fresh adapter, which changes nothing until it is trained."""

    def __init__(self, checkpoint: str = CHECKPOINT) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(checkpoint)
        self.model = T5ForConditionalGeneration.from_pretrained(checkpoint, dtype=torch.float32).eval()
        self.heads: int = self.model.config.num_heads
        blocks = "|".join(map(str, range(FIRST_TRAINED_BLOCK, self.model.config.num_layers)))
        targets = (
            rf"encoder\.block\.({blocks})\..*\.(q|k|v|o|wi_0|wi_1|wo)"
            r"|decoder\..*(SelfAttention\.(v|o)|EncDecAttention\.(q|k|v|o)|wi_0|wi_1|wo)"
        )
        inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK * SCALE, target_modules=targets), self.model)
        self.adapter: dict[str, Tensor] = {
            name.removesuffix(".default.weight"): weight
            for name, weight in self.model.named_parameters()
            if weight.requires_grad
        }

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

    def decode(self, states: Sequence[Tensor], answers: Sequence[list[int]]) -> list[Tensor]:
        """For each prompt's states, the logits of its answers' tokens."""
        decoder = self.model.decoder
        x = decoder.embed_tokens(torch.full([len(states)], self.model.config.decoder_start_token_id))
        by_head = (self.heads, -1, x.shape[1])
        for block in decoder.block:
            own, cross = block.layer[0].SelfAttention, block.layer[1].EncDecAttention
            x = x + project(own.o, project(own.v, block.layer[0].layer_norm(x)))
            queries = project(cross.q, block.layer[1].layer_norm(x)).view(len(x), self.heads, -1)
            folded = torch.einsum("bhk,hkd->bhd", queries, merged(cross.k).view(by_head)).contiguous()
            mixed = [(query @ state.T).softmax(-1) @ state for query, state in zip(folded, states, strict=True)]
            values = torch.einsum("bhd,hkd->bhk", torch.stack(mixed), merged(cross.v).view(by_head))
            x = feed_forward(block.layer[2], x + project(cross.o, values.flatten(1)))
        hidden = decoder.final_layer_norm(x)
        return [self.model.lm_head.weight[tokens] @ row for tokens, row in zip(answers, hidden, strict=True)]

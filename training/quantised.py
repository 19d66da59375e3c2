"""Frozen matrices in 8 bits, which a CPU multiplies nearly twice as fast. The product runs the encoder this way too."""

import warnings

import torch
from torch import Tensor
from torch.autograd.function import FunctionCtx

torch.backends.quantized.engine = "onednn"
# The pinned PyTorch warns that a later one will drop these kernels.
warnings.filterwarnings("ignore", message=".*quantized tensor creation functions.*")


def pack(weight: Tensor) -> torch.ScriptObject:
    # Without VNNI, x86 saturates on weights of more than 7 bits.
    scales = weight.abs().amax(1) / 63
    zeros = torch.zeros(len(weight), dtype=torch.long)
    return torch.ops.quantized.linear_prepack(torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8), None)


def multiply(x: Tensor, packed: torch.ScriptObject) -> Tensor:
    """Each token is scaled by itself, because a few have activations thousands of times the others'."""
    largest = torch.maximum(x.amax(1, keepdim=True), -x.amin(1, keepdim=True)) + 1e-30
    return torch.ops.quantized.linear_dynamic(x / largest, packed, False).mul_(largest)


class Matrix:
    """A linear layer's weight, packed for the forward and the backward pass."""

    def __init__(self, weight: Tensor) -> None:
        self.forward = pack(weight)
        self.backward = pack(weight.T.contiguous())


class Product(torch.autograd.Function):  # type: ignore[misc]
    """`x` times a matrix, as `functional.linear` would give it."""

    @staticmethod
    def forward(context: FunctionCtx, x: Tensor, matrix: Matrix) -> Tensor:
        context.matrix = matrix
        return multiply(x, matrix.forward)

    @staticmethod
    def backward(context: FunctionCtx, gradient: Tensor) -> tuple[Tensor, None]:
        return multiply(gradient, context.matrix.backward), None

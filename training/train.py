"""Trains the reader's adapter on the examples that render.ts prints. Run it again to resume."""

import argparse
import json
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch
from safetensors.torch import save_file
from torch import Tensor

from reader import CHECKPOINT, SCALE, START, Reader

SEED = 0
BATCH = 32
WARM_UP_STEPS = 20
RATE_A = 7e-4
# Times the size of the weights that it changes: T5's matrices differ in scale by a factor of thirty.
RATE_B = 4.5e-3
SMOOTHING = 0.03
START_PROMPTS = 128
SAVE_EVERY = 50


@dataclass(frozen=True)
class Example:
    kind: str
    prompt: list[int]
    answers: list[int]
    target: Tensor


def parse(reader: Reader, line: str) -> Example:
    example = json.loads(line)
    target = torch.full([len(example["answers"])], 1 / len(example["answers"]))
    if example["answer"] is not None:
        target *= SMOOTHING
        target[example["answer"]] += 1 - SMOOTHING
    answers = [reader.tokens(answer)[0] for answer in example["answers"]]
    return Example(example["kind"], reader.tokens(example["text"]), answers, target)


def rate_of(reader: Reader, name: str) -> float:
    layer, factor = name.rsplit(".", 1)
    return RATE_A if factor == "lora_A" else RATE_B * float(reader.model.get_submodule(layer).weight.std())


def schedule(step: int, steps: int) -> float:
    """The share of the full learning rate."""
    return min((step + 1) / WARM_UP_STEPS, 1 - step / steps)


def export(reader: Reader, path: Path) -> None:
    """Writes the adapter as the product reads it: half precision, with the scale folded in."""
    scaled = {name: weight * (SCALE if name.endswith("B") else 1) for name, weight in reader.adapter.items()}
    save_file({name: weight.detach().half() for name, weight in {**scaled, START: reader.start}.items()}, path)


def train(reader: Reader, lines: list[str], work: Path) -> None:
    reader.fit_start([parse(reader, line).prompt for line in lines[:START_PROMPTS]])
    rates = [rate_of(reader, name) for name in reader.adapter]
    groups = [{"params": [weight]} for weight in reader.adapter.values()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0)
    first, steps, saved = 0, len(lines) // BATCH, work / "state.pt"
    if saved.exists():
        state = torch.load(saved)
        first = state["step"]
        optimizer.load_state_dict(state["optimizer"])
        for name, weight in reader.adapter.items():
            weight.data.copy_(state["adapter"][name])

    losses: defaultdict[str, list[float]] = defaultdict(list)
    for step in range(first, steps):
        examples = [parse(reader, line) for line in lines[step * BATCH : (step + 1) * BATCH]]
        logits = reader.decode(reader.encode([e.prompt for e in examples]), [e.answers for e in examples])
        loss = torch.stack([-row.log_softmax(0) @ e.target for row, e in zip(logits, examples, strict=True)])
        loss.mean().backward()
        torch.nn.utils.clip_grad_norm_(reader.adapter.values(), 1.0)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * schedule(step, steps)
        optimizer.step()
        optimizer.zero_grad()

        for example, value in zip(examples, loss.tolist(), strict=True):
            losses["all"].append(value)
            losses[example.kind].append(value)
        if (step + 1) % SAVE_EVERY == 0 or step + 1 == steps:
            report = ", ".join(f"{kind} {mean(values):.3f}" for kind, values in sorted(losses.items()))
            print(f"{time.strftime('%X')} step {step + 1}/{steps}: {report}", flush=True)
            losses.clear()
            state = {"step": step + 1, "adapter": reader.adapter, "optimizer": optimizer.state_dict()}
            torch.save(state, saved.with_suffix(".part"))
            saved.with_suffix(".part").replace(saved)
            export(reader, work / f"step-{step + 1}.safetensors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--checkpoint", default=CHECKPOINT, help="a hub name or a folder")
    options = parser.parse_args()
    torch.manual_seed(SEED)
    # Unscaled attention gives many denormal numbers, which a CPU is very slow with.
    torch.set_flush_denormal(True)
    options.work.mkdir(parents=True, exist_ok=True)
    reader = Reader(options.checkpoint)
    train(reader, options.examples.read_text().splitlines(), options.work)
    export(reader, options.work / "adapter.safetensors")


if __name__ == "__main__":
    main()

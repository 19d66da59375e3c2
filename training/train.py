"""Trains the reader's adapter on the examples that render.ts prints. Run it again to resume."""

import argparse
import json
import math
import random
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch
from safetensors.torch import save_file
from torch import Tensor

from reader import CHECKPOINT, SCALE, Reader

SEED = 0
STEPS = 740
BATCH = 20
# The decoder costs a fortieth of the encoder, so each step also gives it encoder states kept from earlier steps.
REPLAYED = 28
KEPT = 3000
WARM_UP_STEPS = 12
DECAY_FROM = 200
# The step at which render.ts changes the mix of examples.
SECOND_STAGE = 440
RATE_A = 6e-4
# Times the size of the weights that it changes: T5's matrices differ in scale by a factor of thirty.
RATE_B = 8e-3
SMOOTHING = 0.03
SAVE_EVERY = 20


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
    """The share of the full learning rate. It falls early, because batches this small are noisy."""
    if step < DECAY_FROM:
        return min((step + 1) / WARM_UP_STEPS, 1)
    if step < SECOND_STAGE:
        return 1 - math.sqrt((step - DECAY_FROM) / (steps - DECAY_FROM))
    return 0.5 * (steps - step) / (steps - SECOND_STAGE)


def export(reader: Reader, path: Path) -> None:
    """Writes the adapter as the product reads it: half precision, with the scale folded in."""
    scaled = {name: weight * (SCALE if name.endswith("B") else 1) for name, weight in reader.adapter.items()}
    save_file({name: weight.detach().half() for name, weight in scaled.items()}, path)


def train(reader: Reader, lines: list[str], work: Path, steps: int) -> None:
    rates = [rate_of(reader, name) for name in reader.adapter]
    groups = [{"params": [weight]} for weight in reader.adapter.values()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0)
    kept: deque[tuple[int, Tensor]] = deque(maxlen=KEPT)
    first, saved = 0, work / "state.pt"
    if saved.exists():
        state = torch.load(saved)
        first = state["step"]
        kept.extend(state["kept"])
        optimizer.load_state_dict(state["optimizer"])
        for name, weight in reader.adapter.items():
            weight.data.copy_(state["adapter"][name])

    losses: defaultdict[str, list[float]] = defaultdict(list)
    for step in range(first, steps):
        fresh = range(step * BATCH, (step + 1) * BATCH)
        replayed = random.Random(SEED + step).sample(kept, min(REPLAYED, len(kept) // 10))
        examples = [parse(reader, lines[index]) for index in [*fresh, *(index for index, _ in replayed)]]
        states = reader.encode([example.prompt for example in examples[:BATCH]])
        logits = reader.decode([*states, *(old.float() for _, old in replayed)], [e.answers for e in examples])
        loss = torch.stack([-row.log_softmax(0) @ e.target for row, e in zip(logits, examples, strict=True)])
        (loss[:BATCH].mean() + loss[BATCH:].sum() / (2 * REPLAYED)).backward()
        torch.nn.utils.clip_grad_norm_(reader.adapter.values(), 1.0)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * schedule(step, steps)
        optimizer.step()
        optimizer.zero_grad()
        kept.extend(zip(fresh, (new.detach().half() for new in states), strict=True))

        for example, value in zip(examples, loss[:BATCH].tolist(), strict=False):
            losses["all"].append(value)
            losses[example.kind].append(value)
        if (step + 1) % SAVE_EVERY == 0 or step + 1 == steps:
            report = ", ".join(f"{kind} {mean(values):.3f}" for kind, values in sorted(losses.items()))
            print(f"{time.strftime('%X')} step {step + 1}/{steps}: {report}", flush=True)
            losses.clear()
            state = {"step": step + 1, "adapter": reader.adapter, "optimizer": optimizer.state_dict(), "kept": [*kept]}
            torch.save(state, saved.with_suffix(".part"))
            saved.with_suffix(".part").replace(saved)
            export(reader, work / f"step-{step + 1}.safetensors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--checkpoint", default=CHECKPOINT, help="a hub name or a folder")
    parser.add_argument("--steps", type=int, default=STEPS)
    options = parser.parse_args()
    torch.manual_seed(SEED)
    # Unscaled attention gives many denormal numbers, which a CPU is very slow with.
    torch.set_flush_denormal(True)
    options.work.mkdir(parents=True, exist_ok=True)
    reader = Reader(options.checkpoint)
    train(reader, options.examples.read_text().splitlines(), options.work, options.steps)
    export(reader, options.work / "adapter.safetensors")


if __name__ == "__main__":
    main()

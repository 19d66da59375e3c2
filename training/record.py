"""Records what the plain Transformers model answers once an adapter is merged, for the product's tests to match."""

import argparse
import hashlib
import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from transformers import AutoTokenizer, T5ForConditionalGeneration

from reader import CHECKPOINT, FIRST_DECODER_BLOCK, START

PROMPTS = {
    "Message: The soup was cold.\nQuestion: Is the guest happy?": ["no", "yes"],
    "Note: It went well enough.\nQuestion: How did it go?\n1) badly\n2) fine\n3) superbly": ["1", "2", "3"],
    "Text: I was charged twice.\nQuestion: Which team?\nOptions:\nA) repairs\nB) billing\nC) other": ["A", "B", "C"],
    f"Review: {'The room was clean and quiet. ' * 30}\nQuestion: Was the room noisy?": ["no", "yes"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapter", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--checkpoint", default=CHECKPOINT, help="a hub name or a folder")
    options = parser.parse_args()
    torch.set_grad_enabled(False)
    tokenizer = AutoTokenizer.from_pretrained(options.checkpoint)
    model = T5ForConditionalGeneration.from_pretrained(options.checkpoint, dtype=torch.float32).eval()
    factors = load_file(options.adapter)
    start = factors.pop(START).float().view(1, 1, -1)
    model.decoder.block[FIRST_DECODER_BLOCK].register_forward_pre_hook(lambda _, inputs: (start, *inputs[1:]))
    for layer in {name.rsplit(".", 1)[0] for name in factors}:
        model.get_submodule(layer).weight += factors[f"{layer}.lora_B"].float() @ factors[f"{layer}.lora_A"].float()

    def logprobs(prompt: str, labels: list[str]) -> list[float]:
        token = torch.tensor([[model.config.decoder_start_token_id]])
        logits = model(**tokenizer(prompt, return_tensors="pt"), decoder_input_ids=token).logits[0, 0]
        among_labels = logits[[tokenizer(label).input_ids[0] for label in labels]].log_softmax(0)
        return [round(value, 4) for value in among_labels.tolist()]

    reads = [{"prompt": text, "labels": labels, "logprobs": logprobs(text, labels)} for text, labels in PROMPTS.items()]
    sha256 = hashlib.sha256(options.adapter.read_bytes()).hexdigest()
    options.out.write_text(json.dumps({"sha256": sha256, "reads": reads}, indent=2) + "\n")


if __name__ == "__main__":
    main()

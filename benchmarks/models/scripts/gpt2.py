"""Fine-tunes DistilGPT2. Needs transformers, which downloads the weights."""

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

name = "distilbert/distilgpt2"
model = AutoModelForCausalLM.from_pretrained(name).train()
batch = AutoTokenizer.from_pretrained(name)(
    "A differential fuzzer runs one program in two ways, and compares all that a caller could notice.",
    return_tensors="pt",
)
compiled = torch.compile(model)
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-5)
for _ in range(100):
    optimizer.zero_grad()
    compiled(**batch, labels=batch["input_ids"]).loss.backward()
    optimizer.step()

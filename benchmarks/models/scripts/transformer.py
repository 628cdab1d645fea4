"""Trains the transformer of `net.py`."""

import torch
import torch.nn.functional as F
from net import Transformer


def main():
    model = torch.compile(Transformer())
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3)
    for step in range(1000):
        tokens = torch.randint(1000, (4, 33))
        logits = model(tokens[:, :-1])
        loss = F.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        print(step, loss.item())


if __name__ == "__main__":
    main()

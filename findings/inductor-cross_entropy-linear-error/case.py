"""[inductor] `cross_entropy` with `linear` raises RuntimeError 'Node invoke_subgraph didn't have `val` metadata; we should always...', given integer tensors, `functorch.aggressive_recomputation` set, `inductor.auto_chunker.amplify_ratio_threshold` set and `inductor.auto_chunker.enable` set"""
import torch

SETTINGS = {"functorch.aggressive_recomputation": True, "inductor.auto_chunker.amplify_ratio_threshold": 2, "inductor.auto_chunker.enable": True, "inductor.auto_chunker.output_size_threshold": 0}


def program(x, y, z):
    a = torch.nn.functional.linear(x, y)
    return torch.nn.functional.cross_entropy(a, z)


def make_inputs():
    x = ((torch.arange(16.0) % 7 + 1) / 8).reshape(8, 2).requires_grad_()
    y = (torch.arange(32.0) % 16 + 1).reshape(16, 2)
    z = torch.tensor([1, 2, 3, 4, 5, 6, 7, 8], dtype=torch.int64)
    return x, y, z

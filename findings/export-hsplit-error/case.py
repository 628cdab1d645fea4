"""[export] `hsplit` raises RuntimeError 'A view was created in no_grad mode and its base or another view of...', given a non-leaf input, `run_decompositions({})` and an in-place write"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    a, b = torch.hsplit(x, [1])
    b.add_(1)
    return b


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)

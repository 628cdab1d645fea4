"""[export] `checkpoint` raises RuntimeError '_checkpoint_context_fn', given `strict=True`"""
import torch
import torch.utils.checkpoint

SETTINGS = {"export.strict": True}


def block(t):
    return t


def program(x):
    return torch.utils.checkpoint.checkpoint(block, x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

"""[aot_eager] `checkpoint` with `dropout` raises RuntimeError 'Activation checkpoint rematerialization in `forward-loss-backward`...'"""
import torch
import torch.utils.checkpoint


def program(x):
    a = torch.utils.checkpoint.checkpoint(lambda s: torch.nn.functional.dropout(s), x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

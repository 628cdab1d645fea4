"""[inductor] `unbind_stack_pass` makes `stack` a view, so writing to the result changes the input"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_pass": {"threshold_to_cat": 2}, "unbind_stack_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c = torch.split(x, [1, 1, 1], dim=1)
    d = a.squeeze(1)
    e = b.squeeze(1)
    return torch.stack([d, e, c.squeeze(dim=1)])


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.add_(1)
    return out

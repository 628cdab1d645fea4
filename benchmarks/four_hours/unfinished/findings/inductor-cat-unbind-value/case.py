"""[inductor] `unbind_cat_to_view_pass` misorders the elements of a `cat` with `dim=-1`"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"unbind_cat_to_view_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b = torch.unbind(x, dim=1)
    return torch.cat([a, b], dim=-1)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)

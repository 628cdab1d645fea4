"""[inductor] `unbind_stack_to_slices_pass` permutes twice when `stack` and `unbind` differ in `dim`"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "unbind_stack_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b = x.unbind()
    return torch.stack([a, b], dim=1)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)

"""[inductor] `cat` with `split` raises RuntimeError 'Tried to erase Node getitem_4 but it still had 1 users in the graph:...', given `split_cat_to_slices_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"split_cat_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    return torch.cat([a, b, b, c])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)

import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"split_cat_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1], dim=1)
    e = torch.cat([c])
    e[:] += -1
    return e


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]])
    return (x,)

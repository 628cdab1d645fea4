import torch

SETTINGS = {"inductor.memory_planning": True, "inductor.cpp_wrapper": True}


def program(x, y, h988_1_37):
    h988_1_38 = h988_1_37 > 0
    e = torch.cond(h988_1_38, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    h988_1_39 = x + 1
    return e, h988_1_39


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    t2 = torch.tensor(1.0)
    return x, y, t2

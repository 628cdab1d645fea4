"""[inductor] `index_put` gives a wrong result, given half tensors, integer tensors and `inductor.cpp.threads` set"""
import torch

SETTINGS = {"inductor.cpp.threads": 4}


def program(x, y):
    return x.index_put((y,), x, accumulate=True)


def make_inputs():
    x = ((torch.arange(6528.0).reshape(8, 48, 17) * 11 % 6529 - 3263.5) / 2048).bfloat16()
    y = torch.tensor([-2, -1, 0, 1, 2, 3, 4, -2], dtype=torch.int64)
    return x, y

"""[inductor] `index_select` crashes (SIGABRT), given integer tensors, `inductor.cpp.min_chunk_size` set and `inductor.cpp.threads` set"""
import torch

SETTINGS = {"inductor.cpp.threads": 2, "inductor.cpp.min_chunk_size": 1}


def program(x, y):
    return x.index_select(0, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1, 2], dtype=torch.int64)
    return x, y


def drive(run, inputs):
    x, y = inputs
    try:
        run(x, y)
    except (IndexError, RuntimeError):
        pass

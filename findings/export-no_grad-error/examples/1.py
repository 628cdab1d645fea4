import torch

SETTINGS = {"export.reload": True}


def program(x):
    with torch.autocast(x.device.type, dtype=torch.bfloat16):
        pass


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

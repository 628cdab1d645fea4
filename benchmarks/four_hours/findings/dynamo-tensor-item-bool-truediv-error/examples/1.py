import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(h291_1_5):
    k = h291_1_5.item()
    h291_1_6 = torch.sym_max(k, 1)
    return h291_1_6


def make_inputs():
    t1 = torch.tensor(True, dtype=torch.bool)
    return (t1,)

import torch

SETTINGS = {"export.strict": True}


def program(layer1_1_h868_1_11):
    layer1_1_h868_1_12 = layer1_1_h868_1_11.data
    return layer1_1_h868_1_12


def make_inputs():
    t2 = torch.tensor([1.0, 2.0])
    return (t2,)

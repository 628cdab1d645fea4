"""[dynamo] a list inside a module's tuple attribute comes back as a copy"""
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a4 = ([],)


model = Model()


def program(x):
    t = x + 1
    return list(model.a4)


def make_inputs():
    x = torch.ones(2)
    return (x,)

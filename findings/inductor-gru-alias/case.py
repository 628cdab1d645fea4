"""[inductor] the final hidden state of a `GRU` shares memory with its output sequence"""
import torch

SETTINGS = {"dynamo.allow_rnn": True}
layer = torch.nn.GRU(3, 2, bias=False)


def program(x):
    return layer(x)


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    return (x,)

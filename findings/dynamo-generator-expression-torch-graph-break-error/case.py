"""[dynamo] AttributeError ''LocalGeneratorObjectVariable' object has no attribute...' for `generator expression`, `torch.graph_break` and `generator`"""
import torch


def program(x):
    t = x + 1
    a = (5 for k in [])
    b = list(a)
    torch._dynamo.graph_break()
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)

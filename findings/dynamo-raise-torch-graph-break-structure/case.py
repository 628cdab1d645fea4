"""[dynamo] raising an exception made before a graph break raises `TypeError` instead"""
import torch


def program(x):
    a = KeyError()
    torch._dynamo.graph_break()
    try:
        raise a
    except Exception as error:
        b = error
    t = x + 1
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] a `no_grad()` made before a graph break and entered after it leaves grad disabled"""
import torch


def program(x):
    a = torch.no_grad()
    torch._dynamo.graph_break()
    with a:
        b = x + 1
    return


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

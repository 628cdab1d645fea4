"""[dynamo] a dict display with a repeated key keeps the middle value instead of the last"""
import torch

a = "a"


def program(x):
    t = x + 1
    return {"a": x, a: 4, "a": 1}


def make_inputs():
    x = torch.ones(2)
    return (x,)

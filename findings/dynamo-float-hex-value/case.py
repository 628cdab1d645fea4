"""[dynamo] `float.hex` gives a wrong result ('0x0.0p+0' instead of '-0x0.0p+0'), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}
a = -0.0


def program(x):
    t = x + 1
    return a.hex()


def make_inputs():
    x = torch.ones(2)
    return (x,)

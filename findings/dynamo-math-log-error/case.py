"""[dynamo] `math.log` raises ZeroDivisionError 'float division by zero'"""
import math
import torch


def program(x):
    t = x + 1
    try:
        a = math.log(2.0, 1)
    except ZeroDivisionError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

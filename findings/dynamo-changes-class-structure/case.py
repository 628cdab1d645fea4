"""[dynamo] stale result ([1, 1] instead of 2) after the caller changes the `class` and changes the `function`"""
import torch


class A:
    def step(self, k):
        return torch.ones(2)


def program():
    return A().step(2)


def make_inputs():
    return ()


def drive(run, inputs):
    out1 = run()
    A.step = lambda self, k: 2
    out2 = run()
    return out2

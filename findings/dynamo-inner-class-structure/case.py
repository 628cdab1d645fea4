"""[dynamo] wrong state after the call (list of 0 instead of list of 1) for `inner class`"""
import torch


def f(log):

    class A:

        def note(self, k):
            log.append(9)
    return A, []


B, a = f([])


def program(x):
    t = x + 1
    b = B().note(6.427637877185562)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)

"""[dynamo] a method's append to its closure's list is lost for an instance built in compiled code"""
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

"""[export] a program with `preserve_module_call_signature` and `unflatten` raises AttributeError ''UnflattenedModule' object has no attribute 'outer''"""
import torch

SETTINGS = {"export.unflatten": True, "export.signatures": True}


class Outer(torch.nn.Module):
    def forward(self, t):
        return {"h": t, "n": t.size(0)}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.outer = Outer()

    def forward(self, x):
        return self.outer(x)


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

"""[export] `ParameterList` raises AttributeError ''UnflattenedModule' object has no attribute 'outer@1'', given `preserve_module_call_signature` and `unflatten`"""
import torch

SETTINGS = {"export.unflatten": True, "export.signatures": True}


class Outer(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.rest = torch.nn.ParameterList([torch.ones(3) * 2])

    def forward(self, t):
        return {"h": t, "n": t.size(0)}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.outer = Outer()

    def forward(self, x):
        a = self.outer(x)
        b = self.outer(x)
        return a


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

"""[export] `add` raises SpecViolationError 'Input add does not exist in the graph.', given `run_decompositions({})` and `preserve_module_call_signature`"""
import torch

SETTINGS = {"export.functional": True, "export.signatures": True}


class Outer(torch.nn.Module):
    def forward(self, t):
        return {"h": t, "n": t.size(0)}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.outer = Outer()

    def forward(self, x, y):
        a = self.outer(x + 1)
        return x


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y

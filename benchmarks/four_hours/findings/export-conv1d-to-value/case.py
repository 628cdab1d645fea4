"""[export] `Conv1d` with `to` gives a wrong result, given float64 tensors, `run_decompositions({})`, `preserve_module_call_signature` and `unflatten`"""
import torch

SETTINGS = {"export.functional": True, "export.signatures": True, "export.unflatten": True}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Conv1d(2, 2, 2).double()

    def forward(self, x, y):
        a = y + 1
        a.view_as(a).add_(1)
        return self.layer(a)


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]], dtype=torch.float64)
    return x, y

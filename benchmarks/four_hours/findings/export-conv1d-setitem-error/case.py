"""[export] `Conv1d` with `setitem` and `to` raises RuntimeError 'Cannot unflatten %arange_1 : [num_users=1] =...', given float64 tensors, `run_decompositions()`, `preserve_module_call_signature` and `unflatten`"""
import torch

SETTINGS = {"export.decompose": True, "export.unflatten": True, "export.signatures": True}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Conv1d(2, 2, 2).double()

    def forward(self, x, y):
        a = y + 1
        b = 0 - 1
        a[0] += b
        return self.layer(a)


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]], dtype=torch.float64)
    return x, y

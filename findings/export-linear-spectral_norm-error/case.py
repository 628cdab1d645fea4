"""[export] `Linear` with `spectral_norm` raises RuntimeError 'Expected positional argument for parameter flatten, but one was not...', given `strict=True` and `unflatten`"""
import torch

SETTINGS = {"export.strict": True, "export.unflatten": True}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.utils.parametrizations.spectral_norm(torch.nn.Linear(4, 3))

    def forward(self, x):
        return self.layer(x)


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)

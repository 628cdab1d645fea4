import torch

SETTINGS = {"export.decompose": True, "export.unflatten": True, "export.signatures": True}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Conv1d(2, 2, 2).double()

    def forward(self, x, y):
        a = y + 1
        a[0].add_(1)
        return self.layer(a)


program = Model()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]], dtype=torch.float64)
    return x, y

import torch

SETTINGS = {"dynamic": True}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.BatchNorm1d(3)

    def forward(self, x, index):
        a = x[index]
        b = self.layer(x)
        return a, b


program = Model()


def make_inputs():
    x = torch.tensor([[-0.75, 2.25, 2.75], [1.75, -0.25, -1.75]])
    index = torch.tensor([0])
    return (x, index)

import torch

SETTINGS = {"export.reload": True}


class Table(torch.nn.Module):
    def __init__(self):
        super().__init__()
        values = (torch.arange(20.0) * 1j).conj()
        self.two = torch.nn.Buffer(values)

    def forward(self, t):
        return self


table = Table()


def program():
    table_1_two = table.two
    return table_1_two


def make_inputs():
    return ()

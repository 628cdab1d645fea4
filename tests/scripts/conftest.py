import contextlib
import textwrap

import pytest

from fuzz.campaign.tasks import Prepared
from fuzz.cli import subjects

MODEL = """
import torch
from torch import nn


class Block(nn.Module):
    def __init__(self, activation):
        super().__init__()
        self.secret, self.activation = nn.Linear(24, 24), activation

    def forward(self, x):
        x = x + self.secret(x)
        torch._dynamo.graph_break()
        return self.activation(x)


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.blocks = nn.Sequential(Block(nn.Tanh()), Block(nn.GELU()), Block(nn.GELU()))
        self.norm = nn.BatchNorm1d(24)

    def forward(self, x):
        return self.norm(self.blocks(x) + self.blocks[0].secret.bias)
"""


@pytest.fixture
def opened(lane, checker, tmp_path):
    """A file beside `network.py`, as the commands open it."""
    (tmp_path / "network.py").write_text(MODEL)
    with contextlib.ExitStack() as stack:

        def open_(text, name="script.py", **run):
            (tmp_path / name).write_text("import torch\n" + textwrap.dedent(text))
            return stack.enter_context(subjects.opened(lane, tmp_path / name, Prepared("", ("aot_eager",), {}), **run))

        yield open_


@pytest.fixture
def training():
    return """
        from network import Net

        def main():
            model = torch.compile(Net(), backend="aot_eager")
            optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
            while True:
                optimizer.zero_grad()
                (model(torch.randn(6, 24)) * torch.randn(6, 24)).sum().backward()
                optimizer.step()

        if __name__ == "__main__":
            main()
    """

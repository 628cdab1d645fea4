import torch

SETTINGS = {"dynamic": True}


class Stateful(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = torch.nn.Parameter(torch.tensor(1.5))
        self.register_buffer("state", torch.tensor(0.25))

    def forward(self, t):
        result = t * self.gain + self.state
        self.state = self.state + 1
        return result


layer = Stateful()


def program(w):
    a = w.roll(-2)
    w.fill_(7)
    b = a.contiguous()
    c = layer(a)
    return b, c, a


def make_inputs():
    base = torch.tensor([-2.25, -0.75, 2.75, -1.75], requires_grad=True)
    w = base * 1
    return (w,)

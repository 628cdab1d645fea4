"""[inductor] `Module` makes two outputs one object instead of separate copies, given a second call, `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(64.0).reshape(8, 8), requires_grad=False)
state = torch.nn.Module()
state.register_buffer("total", torch.ones(8, 8))


def program():
    return w * 2


def make_inputs():
    return ()


def drive(run, inputs):
    with torch.no_grad():
        return run(), run(), state.total.clone()

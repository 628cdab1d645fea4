"""[inductor] `Module` with `t` makes two outputs one object instead of separate copies, given a second call, `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(36.0).reshape(6, 6), requires_grad=False)
state = torch.nn.Module()
state.register_buffer("total", torch.ones(6, 6))


def program():
    return w.t() + 1


def make_inputs():
    return ()


def drive(run, inputs):
    with torch.no_grad():
        return run(), run(), state.total.clone()

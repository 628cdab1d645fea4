"""[trace] wrong result for `linspace` with a write by the caller"""
import torch


def program():
    return torch.linspace(-1, 1, 8)


def make_inputs():
    return ()


def drive(run, inputs):
    out = run()
    out.add_(1)
    return out

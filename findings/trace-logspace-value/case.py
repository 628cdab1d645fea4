"""[trace] wrong result for `logspace` with a write by the caller"""
import torch


def program():
    return torch.logspace(-1, 1, 2)


def make_inputs():
    return ()


def drive(run, inputs):
    out = run()
    out.add_(1)
    return out

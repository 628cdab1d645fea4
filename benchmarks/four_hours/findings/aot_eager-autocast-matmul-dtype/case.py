"""[aot_eager] `autocast` with `matmul` gives the result dtype float16 instead of bfloat16, given `autocast` around the call and half tensors"""
import torch


def program(x, y):
    a = x @ y
    with torch.autocast(x.device.type, dtype=torch.float16):
        b = x @ y
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.autocast(x.device.type, dtype=torch.bfloat16):
        a = run(x, y)
    return a

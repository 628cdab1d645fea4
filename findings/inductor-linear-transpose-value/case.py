"""[inductor] `linear` with `transpose` gives a wrong result, given `no_grad` around the call, half tensors, `inductor.cpp.enable_grouped_gemm_template` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.cpp.enable_grouped_gemm_template": True, "inductor.freezing": True, "inductor.max_autotune": True}
w = torch.nn.Parameter(((torch.arange(1024.0).reshape(32, 32) * 11 % 1025 - 511.5) / 512).bfloat16(), requires_grad=False)
w2 = torch.nn.Parameter(((torch.arange(1024.0).reshape(32, 32) * 4 % 1025 - 512.5) / 512).bfloat16(), requires_grad=False)


def program(x):
    a = x.transpose(-1, -2)
    b = torch.nn.functional.linear(a, w)
    return b * torch.nn.functional.linear(a, w2)


def make_inputs():
    x = (torch.arange(64.0) % 16 + 1).reshape(32, 2).to(torch.bfloat16)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

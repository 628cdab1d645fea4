"""[inductor] wrong input mutation for `dequantize_per_channel`, `dequantize_per_tensor` and `linear` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(9).reshape(3, 3) * 5 % 13 - 6).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.5625, 0.3125, 0.6875]), requires_grad=False)


def program(x, y, z):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
    return y + torch.nn.functional.linear(a, b)


def make_inputs():
    x = (torch.arange(9).reshape(3, 3) * 7 % 11 + 2).to(torch.uint8)
    y = (torch.arange(9.0).reshape(3, 3) * 8 % 9 - 3.5) / 4
    z = torch.tensor([0, 0, 0], dtype=torch.int64)
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    with torch.no_grad():
        return run(x, y, z)

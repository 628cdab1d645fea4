"""[inductor] wrong dtype for `conv2d`, `dequantize_per_channel`, `dequantize_per_tensor` and `to` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter((torch.arange(324).reshape(6, 6, 3, 3) * 3 % 11 - 5).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.3125, 0.8125, 0.6875, 0.9375, 0.4375, 0.0625]), requires_grad=False)


def program(x, y, z):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor(x, 0.25, 3, 0, 255, torch.uint8)
    b = a.to(torch.bfloat16)
    c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, z, 0, -128, 127, torch.int8)
    d = c.to(torch.bfloat16)
    e = torch.nn.functional.conv2d(b, d, stride=(2, 1), padding=(0, 1))
    f = torch.ops.quantized_decomposed.dequantize_per_tensor(y, 0.25, 3, 0, 255, torch.uint8)
    return (f + e).to(torch.bfloat16)


def make_inputs():
    x = (torch.arange(300).reshape(2, 6, 5, 5) * 4 % 11 + 3).to(torch.uint8)
    y = (torch.arange(120).reshape(2, 6, 2, 5) * 3 % 23 + 4).to(torch.uint8)
    z = torch.tensor([0, 0, 0, 0, 0, 0], dtype=torch.int64)
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    with torch.no_grad():
        return run(x, y, z)

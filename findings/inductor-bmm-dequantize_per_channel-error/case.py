"""[inductor] AssertionError '<class 'torch._inductor.ir.Constant'>' for `bmm`, `dequantize_per_channel`, `dequantize_per_tensor` and `expand` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
layer = torch.tensor(0.25)
layer2 = torch.tensor(3)
w = torch.nn.Parameter((torch.arange(9).reshape(3, 3) * 4 % 13 - 6).to(torch.int8), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([0.5625, 0.4375, 0.0625]), requires_grad=False)
t8 = torch.nn.Parameter(torch.tensor(2.75, dtype=torch.bfloat16), requires_grad=False)


def program(x, y):
    a = torch.ops.quantized_decomposed.dequantize_per_tensor.tensor(x, layer, layer2, 0, 255, torch.uint8)
    b = a.to(torch.bfloat16).expand([3, 3, 3])
    c = torch.ops.quantized_decomposed.dequantize_per_channel(w, w2, y, 0, -128, 127, torch.int8)
    d = torch.permute(c.to(torch.bfloat16), [1, 0])
    return torch.bmm(b, d.expand([3, 3, 3])) + t8


def make_inputs():
    x = (torch.arange(27).reshape(3, 3, 3) * 6 % 13 + 5).to(torch.uint8)
    y = torch.tensor([0, 0, 0], dtype=torch.int64)
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.no_grad():
        return run(x, y)

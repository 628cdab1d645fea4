"""[inductor] wrong result for `addmm`, `convert_element_type` and `permute` with `no_grad` around the call, half tensors and `inductor.freezing` set"""
import torch
import torch.ao.quantization.fx._decomposed

SETTINGS = {"inductor.freezing": True}
t2 = torch.nn.Parameter(torch.tensor([[2.75, -1.75], [2.25, 1.75]]), requires_grad=False)
t6 = torch.nn.Parameter(torch.tensor([0.75, -0.25]), requires_grad=False)


def program(x):
    a = torch.ops.quantized_decomposed.convert_element_type.no_fuse(t2, torch.float16)
    b = torch.ops.quantized_decomposed.convert_element_type.no_fuse(a, torch.float32)
    return torch.addmm(t6, x, torch.permute(b, [1, 0]), beta=2)


def make_inputs():
    x = torch.tensor([[-1.125, -0.125], [0.875, -0.375], [0.625, -0.625], [0.375, -0.875]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)

"""[inductor] NotImplementedError 'codegen invoke_subgraph is not implemented for cpp wrapper' with `inductor.cpp_wrapper` set"""
import torch

SETTINGS = {"inductor.cpp_wrapper": True}


@torch.compiler.nested_compile_region
def region(s, t):
    return s + 1


def program(x, y):
    return region(region(x, y), y)


def make_inputs():
    x = torch.tensor([[0.25, 0.75], [-2.25, -1.25]])
    y = torch.tensor([[-2.25, 0.75], [1.75, -0.25]])
    return x, y

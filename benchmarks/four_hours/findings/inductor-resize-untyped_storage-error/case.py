"""[inductor] `resize` with `untyped_storage` raises CppCompileError 'C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not...', given `inductor.cpp_wrapper` set and an in-place write"""
import torch

SETTINGS = {"inductor.cpp_wrapper": True}


def program(x):
    x.untyped_storage().resize_(64)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)

"""[inductor] `cross_entropy` with `linear` raises RuntimeError 'Node invoke_subgraph didn't have `val` metadata; we should always...', given integer tensors, `functorch.aggressive_recomputation` set, `inductor.auto_chunker.amplify_ratio_threshold` set and `inductor.auto_chunker.enable` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, z):
    a = torch.nn.functional.linear(x, y)
    return torch.nn.functional.cross_entropy(a, z)

def observe(run):
    x = ((torch.arange(16.0) % 7 + 1) / 8).reshape(8, 2).requires_grad_()
    y = (torch.arange(32.0) % 16 + 1).reshape(16, 2)
    z = torch.tensor([1, 2, 3, 4, 5, 6, 7, 8], dtype=torch.int64)
    out = run(x, y, z)
    return "no error"

try:
    import torch._functorch.config
    torch._functorch.config.aggressive_recomputation = True
    import torch._inductor.config
    torch._inductor.config.auto_chunker.amplify_ratio_threshold = 2
    torch._inductor.config.auto_chunker.enable = True
    torch._inductor.config.auto_chunker.output_size_threshold = 0
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "t have `val` metadata; we should always have `val` metadata" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

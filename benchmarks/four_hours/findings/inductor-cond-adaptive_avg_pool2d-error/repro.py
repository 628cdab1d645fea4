"""[inductor] `cond` with `adaptive_avg_pool2d`, `addmm` and `bmm` raises CppCompileError 'C++ compile error: ‘pool4’ was not declared in this scope; did you...', given integer tensors, `inductor.cpp_wrapper` set and `inductor.memory_planning` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def program(x, y, rows, k):
    h988_1_15 = rows[:, 0]
    h988_1_16 = y[0, 0]
    h988_1_17 = h988_1_16 + 3
    h988_1_18 = x.index_put((h988_1_15,), h988_1_17, False)
    h988_1_19 = x.topk(2, 0, False)
    h988_1_20 = h988_1_19[0]
    b = (h988_1_18, h988_1_20)
    h988_1_21 = x[0]
    h988_1_22 = x.t()
    h988_1_23 = h988_1_22[1:]
    h988_1_24 = torch.addmm(h988_1_21, h988_1_23, y, beta=0.5, alpha=2)
    h988_1_25 = x.t()
    h988_1_26 = h988_1_25[None]
    h988_1_27 = y[None]
    h988_1_28 = torch.bmm(h988_1_26, h988_1_27)
    h988_1_29 = h988_1_28[0, 1:]
    h988_1_30 = x[1:]
    h988_1_31 = y.t()
    h988_1_32 = h988_1_31[:, :-1]
    h988_1_33 = h988_1_30 @ h988_1_32
    h988_1_34 = h988_1_33 * k
    c = (h988_1_24, h988_1_29, h988_1_34)
    h988_1_35 = x[None]
    h988_1_36 = h988_1_35.repeat(1, 6, 6)
    d = torch.nn.functional.adaptive_avg_pool2d(h988_1_36, (2, 3))
    h988_1_37 = x.sum()
    h988_1_38 = h988_1_37 > 0
    e = torch.cond(h988_1_38, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    h988_1_40 = (x + k)[1:, ::2]
    h988_1_42 = (y * 2).view(torch.int32)
    h988_1_43 = torch.tensor([0.5] * 4 + [2.0])
    return b, c, d, e, (h988_1_40, h988_1_42, x + h988_1_43)

def observe(run):
    x = (torch.arange(30.0).reshape(6, 5) * 12 % 31 - 15.5) / 8
    y = (torch.arange(30.0).reshape(6, 5) * 6 % 31 - 14.5) / 8
    z = (torch.arange(30).reshape((6, 5)) * 5 + 1) % 6
    w = 2
    out = run(x, y, z, w)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.memory_planning = True
    torch._inductor.config.cpp_wrapper = True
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
    same_error = "was not declared in this scope; did you mean" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

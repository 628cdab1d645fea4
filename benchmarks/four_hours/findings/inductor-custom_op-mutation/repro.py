"""[inductor] `custom_op` gives a wrong input after the call ([1, -4] instead of [1, -2])"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def cotangent(t, k):
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)

def observe(wrap):
    global record, program
    torch.manual_seed(0)
    @torch.library.custom_op("case::record", mutates_args=("log", "spare"))
    def record(source: torch.Tensor, log: torch.Tensor, steps: list[int], spare: torch.Tensor | None=None, *, k: float=2.0) -> tuple[torch.Tensor, torch.Tensor]:
        a = log.sum()
        log[0].add_(source.sum() * k + steps[-1])
        if spare is not None:
            spare[-1].neg_()
        return a, log.sum() - steps[0]

    record.register_fake(lambda source, log, *rest, **named: (log.sum(), log.sum()))

    def program(x, y, z, w):
        a, b = record(y, w, [x.size(0)], y)
        return y * z

    run = wrap(program)
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    w = torch.tensor([1.0, 2.0])
    out = run(x, y, z, w)
    out.backward(cotangent(out, 0))
    return y

try:
    compiled = lambda program: torch.compile(program, backend="inductor")
    expected = observe(lambda program: program)
    torch.set_default_dtype(torch.float64)
    exact = observe(lambda program: program)
    torch.set_default_dtype(torch.float32)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}\nfloat64:  {exact!r}")
if not torch._dynamo.utils.same(expected, actual, exact, equal_nan=True):
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

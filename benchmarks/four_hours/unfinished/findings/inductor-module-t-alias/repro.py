"""[inductor] `Module` makes two outputs one object instead of separate copies, given a second call, `no_grad` around the call and `inductor.freezing` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch

def observe(wrap):
    global w, state, program, drive
    torch.manual_seed(0)
    w = torch.nn.Parameter(torch.arange(64.0).reshape(8, 8), requires_grad=False)
    state = torch.nn.Module()
    state.register_buffer("total", torch.ones(8, 8))

    def program():
        return w * 2

    def drive(run, inputs):
        with torch.no_grad():
            return run(), run(), state.total.clone()

    run = wrap(program)
    torch.manual_seed(0)
    out = drive(run, ())
    return {"same object": out[0] is out[1]}

try:
    import torch._inductor.config
    torch._inductor.config.freezing = True
    compiled = lambda program: torch.compile(program, backend="inductor")
    expected = observe(lambda program: program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit(f"CHANGED: the compiled program raises {error!r}")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
if actual != expected:
    sys.exit("BUG: the compiled program differs from eager")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

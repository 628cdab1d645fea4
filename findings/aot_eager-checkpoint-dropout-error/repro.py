"""[aot_eager] `checkpoint` with `dropout` raises RuntimeError 'Activation checkpoint rematerialization in `forward-loss-backward`...'"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import torch.utils.checkpoint

def program(x):
    a = torch.utils.checkpoint.checkpoint(lambda s: torch.nn.functional.dropout(s), x)

def observe(run):
    torch.manual_seed(0)
    x = torch.tensor([1.0, 2.0])
    out = run(x)
    return "no error"

try:
    import torch._inductor.config
    torch._inductor.config.fallback_random = True
    compiled = torch.compile(program, backend="aot_eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "Activation checkpoint rematerialization in" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

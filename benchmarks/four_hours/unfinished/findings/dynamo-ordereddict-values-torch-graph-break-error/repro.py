"""[dynamo] TypeError ''odict_values' object is not subscriptable' for `OrderedDict.values`, `torch.graph_break` and `odict_values`"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import sys
import torch
import collections

def program(x):
    b = collections.OrderedDict(a=x).values()
    c = [torch._dynamo.graph_break(), x + 1]
    return b

def observe(run):
    x = torch.ones(2)
    out = run(x)
    return "no error"

try:
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
try:
    actual = observe(compiled)
except Exception as error:
    print(f"eager:    {expected}\ncompiled: {type(error).__name__}: {error}")
    same_error = "object is not subscriptable" in f"{error!r} {error} {error.__context__!r}"
    sys.exit("BUG: only the compiled program raises" if same_error else "CHANGED: another error")
print(f"eager:    {expected!r}\ncompiled: {actual!r}")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

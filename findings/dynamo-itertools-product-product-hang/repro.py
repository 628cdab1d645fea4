"""[dynamo] `itertools.product` with `product` hangs"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import signal
import subprocess
import sys
import torch
import itertools

def program(x):
    a = itertools.product([2, 2, 1, 1], repeat=12)
    return x + 1

def observe(run):
    x = torch.ones(2)
    out = run(x)
    return "no error"

if "--child" not in sys.argv:  # the compiled program takes its process with it
    child = subprocess.run([sys.executable, __file__, "--child"], stdout=subprocess.PIPE, text=True)
    print(child.stdout, end="")
    if child.returncode == -signal.SIGALRM:
        sys.exit("BUG: the compiled program hangs")
    if "eager:" in child.stdout and "compiled:" not in child.stdout:
        sys.exit(f"CHANGED: the compiled program kills its process (status {child.returncode})")
    sys.exit(child.returncode if child.returncode in (0, 1) else 2)
try:
    compiled = torch.compile(program, backend="eager")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
print("eager:   ", expected, flush=True)
signal.alarm(20)
try:
    print("compiled:", observe(compiled))
except Exception as error:
    print("compiled:", repr(error))
    sys.exit("CHANGED: the compiled program raises")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

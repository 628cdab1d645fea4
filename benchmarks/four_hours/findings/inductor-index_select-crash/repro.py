"""[inductor] `index_select` crashes (SIGABRT), given integer tensors, `inductor.cpp.min_chunk_size` set and `inductor.cpp.threads` set"""
# Exits with 1 while the bug is there, 0 once it is gone, 2 if it cannot run.
import signal
import subprocess
import sys
import torch

def program(x, y):
    return x.index_select(0, y)

def observe(run):
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1, 2], dtype=torch.int64)
    try:
        run(x, y)
    except (IndexError, RuntimeError):
        pass
    return "no error"

if "--child" not in sys.argv:  # the compiled program takes its process with it
    child = subprocess.run([sys.executable, __file__, "--child"], stdout=subprocess.PIPE, text=True)
    print(child.stdout, end="")
    if child.returncode == -signal.SIGALRM:
        sys.exit("CHANGED: the compiled program hangs")
    if "eager:" in child.stdout and "compiled:" not in child.stdout:
        sys.exit(f"BUG: the compiled program kills its process (status {child.returncode})")
    sys.exit(child.returncode if child.returncode in (0, 1) else 2)
try:
    import torch._inductor.config
    torch._inductor.config.cpp.threads = 2
    torch._inductor.config.cpp.min_chunk_size = 1
    compiled = torch.compile(program, backend="inductor")
    expected = observe(program)
except Exception as error:
    print("CANNOT RUN:", repr(error))
    sys.exit(2)
print("eager:   ", expected, flush=True)
signal.alarm(180)
try:
    print("compiled:", observe(compiled))
except Exception as error:
    print("compiled:", repr(error))
    if "InvalidCxxCompiler" in repr(error):
        sys.exit(2)
    sys.exit("CHANGED: the compiled program raises")
ran = torch._dynamo.utils.counters["stats"]["unique_graphs"]
print("OK: the bug is gone" if ran else "CANNOT RUN: nothing was compiled")
sys.exit(0 if ran else 2)

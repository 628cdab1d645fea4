format: 2
title: '[dynamo] assigning `x.data` a tensor of another rank raises IndexError when a view of `x` is also an input'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range @ torch/fx/experimental/symbolic_shapes.py:produce_guards_verbose'
  needs:
  - data
  - input:aliased
  - input:view
  - culprit:assignment to .data (stale metadata)
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 6219, in __init__
    File "torch/_dynamo/guards.py", line 6577, in build_guards
    File "torch/_guards.py", line 388, in create
    File "torch/_dynamo/guards.py", line 4125, in SHAPE_ENV
    File "torch/_dynamo/guards.py", line 4098, in _get_code_parts
    File "torch/fx/experimental/symbolic_shapes.py", line 6693, in produce_guards_verbose
  IndexError: list index out of range

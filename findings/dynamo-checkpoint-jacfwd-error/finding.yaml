format: 2
title: '[dynamo] `jacfwd` under `checkpoint` raises "Nested forward mode AD is not supported" on a later call'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Nested forward mode AD is not supported at the moment'
  needs:
  - caller:checkpoint
  - jacfwd
  - mul
  - aten:diagonal
  - aten:efficientzerotensor
  - aten:fill
  - aten:mul
  - aten:new_zeros
  - aten:split_with_sizes
  - aten:to
status: open
origin: fuzzer
where: the call (round 2)
eager: no error
compiled: 'RuntimeError: Nested forward mode AD is not supported at the moment'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/graph_module.py", line 1010, in call_wrapped
    File "torch/fx/graph_module.py", line 515, in __call__
    File "torch/fx/graph_module.py", line 501, in __call__
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/_functorch/predispatch.py", line 277, in _enter_dual_level
  RuntimeError: Nested forward mode AD is not supported at the moment

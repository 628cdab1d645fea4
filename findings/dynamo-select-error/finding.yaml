format: 2
title: '[dynamo] `select` with a tensor for its index raises PendingUnbackedSymbolNotFound under `capture_scalar_outputs`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: PendingUnbackedSymbolNotFound: Pending unbacked symbols {NAME} not in returned outputs TENSOR. @ torch/fx/experimental/symbolic_shapes.py:compute_unbacked_bindings'
  needs:
  - dtype:integer
  - select
  - set:dynamo.capture_scalar_outputs
  - with:view
  - aten:local_scalar_dense
aliases:
- target: export
  symptom: 'exception: PendingUnbackedSymbolNotFound: Pending unbacked symbols {NAME} not in returned outputs TENSOR, dtype=DTYPE, @ torch/fx/experimental/symbolic_shapes.py:compute_unbacked_bindings'
  needs:
  - dtype:complex
  - dtype:integer
  - narrow
  - with:view
  - aten:local_scalar_dense
status: reported
upstream: https://github.com/pytorch/pytorch/issues/158058
origin: fuzzer
where: the call
eager: no error
compiled: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=()) ((), u1).'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builder.py", line 3636, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 3770, in _wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 3809, in handle_traced_output
    File "torch/_dynamo/variables/builder.py", line 4137, in construct_tensor_variable
    File "torch/_dynamo/utils.py", line 3215, in set_example_value
    File "torch/fx/experimental/symbolic_shapes.py", line 1475, in compute_unbacked_bindings
  PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=()) ((), u1).

format: 2
title: '[aot_eager] an effectful operator such as `linalg.cholesky` raises StopIteration when other inputs alias and one is mutated'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: StopIteration @ torch/fx/_lazy_graph_module.py:_lazy_forward'
  needs:
  - cholesky
  - input:aliased
  - input:view
  - with:write
  - aten:linalg_check_errors
  - aten:linalg_cholesky_ex
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'StopIteration: '
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'raises otherwise: RuntimeError'
  inductor, dynamic: 'raises otherwise: RuntimeError'
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_functorch/_aot_autograd/runtime_wrappers.py\", line 1206, in runtime_wrapper\n  File \"torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)\", line 9, in _runtime_wrapper\n  File \"torch/_dynamo/backends/debugging.py\", line 347, in run\n  File \"torch/fx/_lazy_graph_module.py\", line 142, in _lazy_forward\n  File \"torch/fx/graph_module.py\", line 1010, in call_wrapped\n  File \"torch/fx/graph_module.py\", line 513, in __call__\nStopIteration: "

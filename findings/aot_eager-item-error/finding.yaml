format: 2
title: '[aot_eager] the backward of `add` with `alpha=y.item()` raises GuardOnDataDependentSymNode'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf0, N) (unhinted: Eq(zuf0, N)). (Size-like symbols: none) @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - add
  - item
  - set:dynamo.capture_scalar_outputs
  - aten:add
  - aten:local_scalar_dense
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf0, 1.0) (unhinted: Eq(zuf0, 1.0)).  (Size-like symbols: none)'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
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
    File "torch/fx/experimental/sym_node.py", line 550, in evaluate
    File "torch/fx/experimental/symbolic_shapes.py", line 8107, in evaluate_sym_node
    File "torch/fx/experimental/symbolic_shapes.py", line 8203, in evaluate_expr
    File "torch/fx/experimental/recording.py", line 297, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8226, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 8459, in _evaluate_expr
  GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf0, 1.0) (unhinted: Eq(zuf0, 1.0)).  (Size-like symbols: none)

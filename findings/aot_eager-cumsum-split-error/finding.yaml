format: 2
title: '[aot_eager] the backward of `cumsum` over a data-dependent size raises GuardOnDataDependentSymNode'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression NAME <= N (unhinted: NAME <= N). (Size-like symbols: none) @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - cumsum
  - getitem
  - set:dynamo.capture_scalar_outputs
  - split
  - with:several-views
  - with:view
  - aten:cumsum
  - aten:local_scalar_dense
  - aten:split_with_sizes
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'GuardOnDataDependentSymNode: Could not guard on data-dependent expression u1 <= 1 (unhinted: u1 <= 1).  (Size-like symbols: none)'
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
  GuardOnDataDependentSymNode: Could not guard on data-dependent expression u1 <= 1 (unhinted: u1 <= 1).  (Size-like symbols: none)

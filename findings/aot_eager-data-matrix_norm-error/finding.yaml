format: 2
title: '[aot_eager] RuntimeError "linalg.matrix_norm: The input tensor A must have at least 2..." for `data` and `matrix_norm`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: linalg.matrix_norm: The input tensor A must have at least N dimensions.'
  needs:
  - data
  - matrix_norm
  - aten:linalg_vector_norm
  - culprit:assignment to .data (stale metadata)
status: duplicate
duplicate_of: aot_eager-data-view_as-shape
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: linalg.matrix_norm: The input tensor A must have at least 2 dimensions.'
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
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 225, in inner
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1541, in functional_call
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/fx/experimental/symbolic_shapes.py", line 9400, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
  RuntimeError: linalg.matrix_norm: The input tensor A must have at least 2 dimensions.

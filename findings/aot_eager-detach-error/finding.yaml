format: 2
title: '[aot_eager] a write through `detach()` with a leaf and its view as inputs raises AssertionError "any_leaf=True != all_leaf=False"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: any_leaf=True != all_leaf=False for outer_indices=[..] @ torch/_functorch/_aot_autograd/input_output_analysis.py:create_synthetic_base_metadata'
  needs:
  - detach
  - input:aliased
  - input:view
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: any_leaf=True != all_leaf=False for outer_indices=[0, 1]'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/backends/common.py", line 156, in __call__
    File "torch/_functorch/aot_autograd.py", line 1252, in aot_module_simplified
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 226, in aot_stage1_graph_capture
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 4000, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1951, in pre_compile
    File "torch/_functorch/_aot_autograd/input_output_analysis.py", line 169, in create_synthetic_base_metadata
  AssertionError: any_leaf=True != all_leaf=False for outer_indices=[0, 1]

format: 1
title: '[aot_eager] AssertionError "Node add_1 was invalid, but is output" for `Function` with an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: Node NAME was invalid, but is output @ torch/_functorch/partitioners.py:_extract_graph_with_inputs_outputs'
  needs:
  - Function
  - save_for_backward
  - with:write
status: duplicate
duplicate_of: aot_eager-function-value
upstream: https://github.com/pytorch/pytorch/issues/172956
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Node add_1 was invalid, but is output'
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
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 2453, in aot_stage2_autograd
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 2183, in _aot_stage2a_partition
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 1929, in _partition_joint_graph_into_fw_bw
    File "torch/_functorch/partitioners.py", line 3782, in min_cut_rematerialization_partition
    File "torch/_functorch/partitioners.py", line 3692, in classify_nodes
    File "torch/_functorch/partitioners.py", line 393, in _extract_graph_with_inputs_outputs
  AssertionError: Node add_1 was invalid, but is output

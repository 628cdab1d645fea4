format: 2
title: '[inductor] with `dynamic`, a custom operator that mutates a 2-D slice raises AssertionError in `replace_by_example`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError @ torch/_inductor/pattern_matcher.py:replace_by_example'
  needs:
  - clone
  - custom_op
  - getitem
  - set:dynamic
  - with:view
  - aten:shift_into
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: '
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/fx/passes/graph_transform_observer.py\", line 103, in apply_graph_pass\n  File \"torch/_inductor/fx_passes/post_grad.py\", line 1572, in decompose_auto_functionalized\n  File \"torch/_inductor/pattern_matcher.py\", line 2431, in apply\n  File \"torch/_inductor/pattern_matcher.py\", line 1176, in apply\n  File \"torch/_inductor/fx_passes/post_grad.py\", line 1570, in _\n  File \"torch/_inductor/pattern_matcher.py\", line 349, in replace_by_example\nAssertionError: "

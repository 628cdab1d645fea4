format: 2
title: '[inductor] AssertionError in efficient_conv_bn_eval_graph_transform_inlined for `batch_norm` and `conv_transpose2d` with `inductor.efficient_conv_bn_eval_fx_passes` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError @ torch/_inductor/fx_passes/efficient_conv_bn_eval.py:efficient_conv_bn_eval_graph_transform_inlined'
  needs:
  - batch_norm
  - conv_transpose2d
  - set:inductor.efficient_conv_bn_eval_fx_passes
  - aten:convolution
  - aten:native_batch_norm
status: duplicate
duplicate_of: inductor-batch_norm-conv2d-shape
origin: fuzzer
statements: 1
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
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_inductor/compile_fx.py\", line 525, in _recursive_pre_grad_passes\n  File \"torch/_inductor/fx_passes/pre_grad.py\", line 350, in pre_grad_passes\n  File \"torch/fx/passes/graph_transform_observer.py\", line 103, in apply_graph_pass\n  File \"torch/_inductor/pattern_matcher.py\", line 2431, in apply\n  File \"torch/_inductor/pattern_matcher.py\", line 1176, in apply\n  File \"torch/_inductor/fx_passes/efficient_conv_bn_eval.py\", line 219, in efficient_conv_bn_eval_graph_transform_inlined\nAssertionError: "

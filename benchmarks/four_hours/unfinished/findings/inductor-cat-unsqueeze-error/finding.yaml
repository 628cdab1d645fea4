format: 2
title: '[inductor] `normalization_pass` raises AssertionError when the result of `cat` is later changed by `unsqueeze_`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError @ torch/_inductor/fx_passes/split_cat.py:normalize_cat_default'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - unsqueeze
  - with:in-place-view
  - aten:cat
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
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: "Traceback (innermost frames):\n  File \"torch/_inductor/compile_fx.py\", line 2655, in run_pre_grad_passes\n  File \"torch/_inductor/compile_fx.py\", line 525, in _recursive_pre_grad_passes\n  File \"torch/_inductor/fx_passes/pre_grad.py\", line 322, in pre_grad_passes\n  File \"torch/_inductor/pattern_matcher.py\", line 2431, in apply\n  File \"torch/_inductor/pattern_matcher.py\", line 1176, in apply\n  File \"torch/_inductor/fx_passes/split_cat.py\", line 338, in normalize_cat_default\nAssertionError: "

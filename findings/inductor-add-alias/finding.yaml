format: 1
title: '[inductor] aliasing changes from ''separate'' to ''same object'' for `add`'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - add
  - aten:add
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - mul
  - aten:mul
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - sub
  - aten:sub
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - div
  - aten:div
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197893
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: same object
culprit: 'joint_graph_passes: constant_fold_uniform_value'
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces

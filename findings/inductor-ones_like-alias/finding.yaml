format: 1
title: '[inductor] aliasing changes from ''separate'' to ''same object'' for `ones_like`'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - ones_like
  - aten:ones_like
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
status: open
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
  2.13.0: reproduces
  2.16.0: reproduces

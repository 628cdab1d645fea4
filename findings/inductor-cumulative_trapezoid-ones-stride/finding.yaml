format: 2
title: '[inductor] different strides for `cumulative_trapezoid` and `ones` with float64 tensors'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - cumulative_trapezoid
  - dtype:float64
  - ones
  - aten:add
  - aten:cumsum
  - aten:mul
  - aten:ones
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (stride)'
status: duplicate
duplicate_of: inductor-cumsum-zeros-stride
note: '`pointless_cumsum_replacement` returns an expanded tensor for the `cumsum` of a constant.'
origin: fuzzer
statements: 1
where: out.stride
eager: (1,)
compiled: (0,)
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces

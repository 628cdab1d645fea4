format: 2
title: '[inductor] different strides for `cumsum` and `full`'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - cumsum
  - full
  - aten:cumsum
  - aten:full
  - 'culprit:rewrite: pointless_cumsum_replacement (stride)'
status: duplicate
duplicate_of: inductor-cumsum-zeros-stride
note: '`pointless_cumsum_replacement` returns an expanded tensor for the `cumsum` of a constant.'
origin: fuzzer
where: out.stride
eager: (2, 1)
compiled: (1, 0)
culprit: 'rewrite: pointless_cumsum_replacement'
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

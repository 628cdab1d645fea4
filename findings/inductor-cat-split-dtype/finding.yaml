format: 1
title: '[inductor] wrong dtype for `cat` and `split` with float64 tensors'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - cat
  - dtype:float64
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: cat_splitwithsizes_replace (dtype)'
status: open
origin: fuzzer
where: out[0]
eager: torch.float64
compiled: torch.float32
culprit: 'rewrite: cat_splitwithsizes_replace'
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

format: 2
title: '[inductor] different strides with a view'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - with:view
  - 'culprit:lowerings: slice_1 (stride)'
aliases:
- target: inductor
  symptom: stride
  needs:
  - with:view
distinct:
- target: inductor
  symptom: stride
  needs:
  - dtype:half
  - matmul
  - permute
  - softmax
  - with:view
  - aten:bmm
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_27 (stride)'
status: wontfix
note: 'Intended: by default a returned view matches only eager''s stride order. `torch._inductor.config.strict_output_strides = True` on 2.16.0 gives eager''s strides.'
origin: fuzzer
where: out.stride
eager: (2,)
compiled: (1,)
culprit: 'lowerings: slice_1'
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

format: 2
title: '[export] after `unflatten`, a write to a buffer does not reach another buffer that is a view of it'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - arange
  - getitem
  - reshape
  - set:export.unflatten
  - with:view
  - with:write
  - aten:arange
aliases:
- target: export
  symptom: 'alias: same object becomes shares memory'
  needs:
  - arange
  - reshape
  - set:export.unflatten
  - with:view
  - aten:arange
- target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.strict
  - set:export.unflatten
  - with:view
  - with:write
  - aten:arange
- target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.strict
  - set:export.unflatten
  - t
  - with:view
  - with:write
  - aten:arange
status: open
origin: fuzzer
statements: 2
where: layer1.row
eager: '[1, 2, 3, 4, 5, 6, 7, 8]'
compiled: '[0, 1, 2, 3, 4, 5, 6, 7]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces

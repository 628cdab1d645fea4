format: 2
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `unbind_copy`'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - unbind_copy
  - aten:unbind_copy
status: duplicate
duplicate_of: inductor-copy-alias
note: '`remove_noop_ops` did not record that a removed copy''s source had become an output, so it removed a second copy of it too.'
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed

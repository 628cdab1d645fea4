format: 1
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `GRU` with `dynamo.allow_rnn` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - GRU
  - set:dynamo.allow_rnn
  - aten:add
  - aten:mm
  - aten:mul
  - aten:sigmoid
  - aten:stack
  - aten:sub
  - aten:tanh
  - aten:unbind
  - aten:unsafe_split
  - aten:zeros
  - 'culprit:lowerings: squeeze_2 (alias)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - RNN
  - set:dynamo.allow_rnn
  - aten:add
  - aten:addmm
  - aten:relu
  - aten:stack
  - aten:unbind
  - aten:zeros
  - 'culprit:lowerings: squeeze_2 (alias)'
status: open
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
culprit: 'lowerings: squeeze_2'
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

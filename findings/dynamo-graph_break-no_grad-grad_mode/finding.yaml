format: 2
title: '[dynamo] grad mode left changed for `graph_break` and `no_grad`'
target: dynamo
kind: grad_mode
severity: graph-or-alias
signature:
  target: dynamo
  symptom: grad_mode
  needs:
  - graph_break
  - no_grad
status: open
origin: fuzzer
statements: 4
where: torch.is_grad_enabled()
eager: 'True'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces

format: 2
title: '[export] `save` fails for a `while_loop` that carries a Python int beside a tensor'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SerializeError: Failed serializing node while_loop in graph: %while_loop : [num_users=N] = call_function[target=torch.ops.higher_order.w @ torch/_export/serde/serialize.py:serialize_graph'
  needs:
  - clone
  - lt
  - mul
  - set:export.reload
  - while_loop
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'SerializeError: Failed serializing node while_loop in graph: %while_loop : [num_users=2] = call_function[target=torch.ops.higher_order.while_loop](args = (%while_loop_cond_graph_0, %while_loop_body_graph_0, (0, %args_0, %args_1), ()), kwargs = {})'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/pt2_archive/_package.py", line 714, in package_pt2
    File "torch/export/pt2_archive/_package.py", line 611, in _package_exported_programs
    File "torch/_export/serde/serialize.py", line 3730, in serialize
    File "torch/_export/serde/serialize.py", line 2270, in serialize
    File "torch/_export/serde/serialize.py", line 2227, in serialize
    File "torch/_export/serde/serialize.py", line 2196, in serialize_graph
  SerializeError: Failed serializing node while_loop in graph: %while_loop : [num_users=2] = call_function[target=torch.ops.higher_order.while_loop](args = (%while_loop_cond_graph_0, %while_loop_body_graph_0, (0, %args_0, %args_1), ()), kwargs = {})

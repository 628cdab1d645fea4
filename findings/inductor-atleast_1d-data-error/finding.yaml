format: 2
title: '[inductor] AssertionError in check for `atleast_1d` and `data`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError @ torch/_inductor/sizevars.py:check'
  needs:
  - atleast_1d
  - data
status: duplicate
duplicate_of: aot_eager-data-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: '
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: "Traceback (innermost frames):\n  File \"torch/_inductor/lowering.py\", line 521, in wrapped\n  File \"torch/_inductor/lowering.py\", line 1450, in view\n  File \"torch/_inductor/ir.py\", line 3647, in create\n  File \"torch/_inductor/ir.py\", line 3771, in resolve_negative_size\n  File \"torch/_inductor/sizevars.py\", line 839, in check_equals\n  File \"torch/_inductor/sizevars.py\", line 832, in check\nAssertionError: "

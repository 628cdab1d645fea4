format: 2
title: '[export] with dynamic shapes, a `scan` body that captures a strided slice raises TypeError "unhashable type: non-nested SymInt"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: TypeError: unhashable type: non-nested SymInt @ torch/_dynamo/variables/builder.py:record_automatic_dynamic'
  needs:
  - input:view
  - mul
  - scan
  - set:dynamic
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'TypeError: unhashable type: non-nested SymInt'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: agrees
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builder.py", line 3610, in wrap_tensor
    File "torch/_dynamo/variables/builder.py", line 5602, in wrap_to_fake_tensor_and_record
    File "torch/_dynamo/variables/builder.py", line 5673, in _wrap_to_fake_tensor_and_record_impl
    File "torch/_dynamo/variables/builder.py", line 5300, in _automatic_dynamic
    File "torch/_dynamo/variables/builder.py", line 5041, in record_automatic_dynamic
    File "torch/__init__.py", line 977, in __hash__
  TypeError: unhashable type: non-nested SymInt
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: record_automatic_dynamic
    line: 5041
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5300
    evidence: The error comes through this line. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: shown
  - file: torch/_higher_order_ops/scan.py
    function: scan
    line: 209
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic.<locals>._classify_symint
    line: 5263
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1653
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  stage: the exported graph, or the module made of it

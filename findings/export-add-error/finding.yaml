format: 2
title: '[export] `run_decompositions` raises SpecViolationError for an unused call of a submodule whose signature is preserved'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SpecViolationError: Input add does not exist in the graph. @ torch/_export/verifier.py:_verify_exported_program_module_call_graph'
  needs:
  - add
  - set:export.functional
  - set:export.signatures
  - aten:add
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'SpecViolationError: Input add does not exist in the graph.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: 'raises otherwise: AssertionError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/exported_program.py", line 1091, in _decompose_exported_program
    File "torch/export/exported_program.py", line 1185, in __init__
    File "torch/export/exported_program.py", line 1736, in validate
    File "torch/export/exported_program.py", line 1744, in _validate
    File "torch/_export/verifier.py", line 198, in check
    File "torch/_export/verifier.py", line 354, in _verify_exported_program_module_call_graph
  SpecViolationError: Input add does not exist in the graph.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/verifier.py
    function: _verify_exported_program_module_call_graph
    line: 354
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/export/exported_program.py
    function: _get_updated_module_call_graph
    line: 1029
    evidence: Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: likely
  - file: torch/_export/verifier.py
    function: Verifier.check
    line: 198
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/collect_tracepoints_pass.py
    function: CollectTracepointsPass.call
    line: 52
    evidence: A guess. Its rarest step here is taken by 3 of 19 passing neighbours.
    certainty: guess
  - file: torch/_export/wrappers.py
    function: export_tracepoint_dispatch_mode
    line: 58
    evidence: A guess. Its rarest step here is taken by 3 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it

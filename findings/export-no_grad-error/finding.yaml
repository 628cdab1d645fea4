format: 2
title: '[export] a program with an empty `no_grad` block cannot be saved and loaded'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: SpecViolationError: Node.meta wrap_with_set_grad_enabled is missing val field. @ torch/_export/verifier.py:_check_val'
  needs:
  - no_grad
  - set:export.reload
aliases:
- target: export
  symptom: 'exception: SpecViolationError: Node.meta wrap_with_autocast is missing val field. @ torch/_export/verifier.py:_check_val'
  needs:
  - autocast
  - dtype:half
  - set:export.reload
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'SpecViolationError: Node.meta wrap_with_set_grad_enabled is missing val field.'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/export/exported_program.py", line 1139, in __init__
    File "torch/export/exported_program.py", line 1688, in validate
    File "torch/export/exported_program.py", line 1696, in _validate
    File "torch/_export/verifier.py", line 197, in check
    File "torch/_export/verifier.py", line 291, in _check_graph_module
    File "torch/_export/verifier.py", line 75, in _check_val
  SpecViolationError: Node.meta wrap_with_set_grad_enabled is missing val field.
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_export/verifier.py
    function: _check_val
    line: 75
    evidence: The error comes through this line. It is cured if `node.op == 'call_function' and _no_returns(node.target)` (line 73) is taken as True. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/replace_with_hop_pass_util.py
    function: _replace_with_hop_helper
    line: 27
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.save_graph_module
    line: 2316
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_input
    line: 3123
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/replace_set_grad_with_hop_pass.py
    function: _replace_with_hop
    line: 55
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  cure:
    knock_out: 'branch: torch/_export/verifier.py:_check_val: True for node.op == ''call_function'' and _no_returns(node.target)'
  stage: the exported graph, or the module made of it

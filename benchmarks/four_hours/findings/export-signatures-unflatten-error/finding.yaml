format: 2
title: '[export] a program with `preserve_module_call_signature` and `unflatten` raises AttributeError "''UnflattenedModule'' object has no attribute ''outer''"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AttributeError: ''UnflattenedModule'' object has no attribute ''outer'''
  needs:
  - set:export.signatures
  - set:export.unflatten
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AttributeError: ''UnflattenedModule'' object has no attribute ''outer'''
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: 'raises otherwise: AssertionError'
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/unflatten.py", line 825, in unflatten
    File "torch/export/unflatten.py", line 582, in __init__
    File "torch/export/unflatten.py", line 738, in _dispatch_modules
    File "torch/fx/graph_module.py", line 339, in _get_attr
    File "torch/fx/graph_module.py", line 358, in _get_attr_via_attr_list
    File "torch/nn/modules/module.py", line 1977, in __getattr__
  AttributeError: 'UnflattenedModule' object has no attribute 'outer'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/unflatten.py
    function: UnflattenedModule._dispatch_modules
    line: 738
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/collect_tracepoints_pass.py
    function: CollectTracepointsPass.call
    line: 52
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  - file: torch/_export/wrappers.py
    function: export_tracepoint_dispatch_mode
    line: 58
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: UnflattenedModule.__init__
    line: 582
    evidence: The error comes through this line. Its rarest step here is taken by 12 of 14 passing neighbours.
    certainty: shown
  - file: torch/_export/wrappers.py
    function: _wrap_submodule.<locals>.update_module_call_signatures
    line: 115
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it

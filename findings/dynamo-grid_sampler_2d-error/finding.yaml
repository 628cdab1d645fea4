format: 2
title: '[dynamo] `grid_sampler_2d` raises RuntimeError "Invalid padding mode -1"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Invalid padding mode N @ torch/_decomp/decompositions.py:_grid_sampler_2d'
  needs:
  - grid_sampler_2d
  - aten:grid_sampler_2d
status: wontfix
note: 'Eager''s fault: -1 is no padding mode, and eager does not check it.'
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Invalid padding mode -1'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_prims_common/wrappers.py", line 313, in _fn
    File "torch/_decomp/decompositions.py", line 91, in inner
    File "torch/_decomp/decompositions.py", line 5121, in grid_sampler_2d
    File "torch/_decomp/decompositions.py", line 4951, in _grid_sampler_2d
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: Invalid padding mode -1
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_decomp/decompositions.py
    function: _grid_sampler_2d
    line: 4951
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 29 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: grid_sampler_2d
    line: 5121
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: type_casts.<locals>.inner
    line: 91
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/wrappers.py
    function: out_wrapper.<locals>._out_wrapper.<locals>._fn
    line: 313
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 29 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: type_casts.<locals>.inner.<locals>.increase_prec
    line: 83
    evidence: A guess. Its rarest step here is taken by 2 of 29 passing neighbours.
    certainty: guess
  stage: Dynamo's graph, or the guards and bytecode around it

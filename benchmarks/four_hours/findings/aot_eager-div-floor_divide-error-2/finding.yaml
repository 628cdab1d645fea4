format: 2
title: '[aot_eager] `div` with `floor_divide`, `new_ones` and `trunc` raises AssertionError "2 not in VR[8, int_oo]", given `dynamic` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: N not in VR[N, int_oo] @ torch/fx/experimental/symbolic_shapes.py:_update_var_to_range'
  needs:
  - add
  - div
  - floor_divide
  - new_ones
  - set:dynamic
  - sub
  - trunc
  - aten:new_ones
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: 2 not in VR[8, int_oo]'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/recording.py", line 284, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8844, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 9109, in _evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 8331, in _maybe_guard_rel
    File "torch/fx/experimental/symbolic_shapes.py", line 9361, in _refine_ranges
    File "torch/fx/experimental/symbolic_shapes.py", line 8084, in _update_var_to_range
  AssertionError: 2 not in VR[8, int_oo]
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._update_var_to_range
    line: 8084
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 38 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._evaluate_expr
    line: 9109
    evidence: The error comes through this line. It is cured if `concrete_val is sympy.true` (line 9086) is taken as True. Its rarest step here is taken by 0 of 38 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._refine_ranges
    line: 9361
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 38 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/solve.py
    function: _try_isolate_lhs
    line: 175
    evidence: Its rarest step here is taken by 0 of 38 passing neighbours.
    certainty: likely
  - file: torch/utils/_sympy/value_ranges.py
    function: ValueRanges.__repr__
    line: 143
    evidence: Its rarest step here is taken by 0 of 38 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/fx/experimental/symbolic_shapes.py:ShapeEnv._evaluate_expr: True for concrete_val is sympy.true'
    spares:
    - torch/utils/_sympy/numbers.py:IntInfinity.__ne__
  stage: AOTAutograd's forward graph, or the wrapper that calls it

format: 2
title: '[aot_eager] `add` raises GuardOnDataDependentSymNode "Could not guard on data-dependent expression Eq(zuf2, 1.0) (unhinted:...", given `dynamo.capture_scalar_outputs` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf2, N) (unhinted: Eq(zuf2, N)). @ torch/fx/experimental/symbolic_shapes.py:_evaluate_expr'
  needs:
  - add
  - set:dynamo.capture_scalar_outputs
  - aten:add
  - aten:local_scalar_dense
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf2, 1.0) (unhinted: Eq(zuf2, 1.0)).'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 8659, in evaluate_sym_node
    File "torch/fx/experimental/symbolic_shapes.py", line 8749, in evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 8821, in _cached_evaluate_expr
    File "torch/fx/experimental/recording.py", line 284, in wrapper
    File "torch/fx/experimental/symbolic_shapes.py", line 8844, in _inner_evaluate_expr
    File "torch/fx/experimental/symbolic_shapes.py", line 9065, in _evaluate_expr
  GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(zuf2, 1.0) (unhinted: Eq(zuf2, 1.0)).
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._evaluate_expr
    line: 9065
    evidence: The error comes through this line. It is cured if `static_expr is not None` (line 9010) is taken as True. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/sym_node.py
    function: to_node
    line: 1401
    evidence: It is cured if `type(num) is float` (line 1401) is taken as False. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/recording.py
    function: record_shapeenv_event.<locals>.decorator.<locals>.wrapper
    line: 284
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._make_data_dependent_error
    line: 7959
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv.evaluate_expr
    line: 8749
    evidence: The error comes through this line. It is cured if `fallback_value is None` (line 8748) is taken as False. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = torch.add(x, x, alpha=y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamo.capture_scalar_outputs": True}


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = torch.add(x, x, alpha=y)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor(1.0)
          return x, y
  cure:
    knock_out: 'branch: torch/fx/experimental/sym_node.py:to_node: False for type(num) is float'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:ShapeEnv._make_data_dependent_error
  stage: AOTAutograd's forward graph, or the wrapper that calls it

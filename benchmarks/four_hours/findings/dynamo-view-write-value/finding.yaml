format: 2
title: '[dynamo] a program with a view and an in-place write gives a wrong result (5 instead of 13)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 1
where: out
eager: '13'
compiled: '5'
evidence: 'Distance from float64: eager 0, target 8.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: A guess. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: canonicalize_dim
    line: 754
    evidence: It is cured if `_idx < 0 or _idx >= rank` (line 754) is taken as False. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.call_method
    line: 1353
    evidence: A guess. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/convert_frame.py
    function: ConvertFrame.__call__
    line: 2536
    evidence: It is cured if `not config.suppress_errors and (not soft_fail)` (line 2536) is taken as False. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: transpose
    line: 5073
    evidence: A guess. Its rarest step here is taken by 5 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `x.add_(1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          x.add_(1)


      def program(x):
          uncompiled(x)
          t1 = x.transpose(0, 1)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          try:
              run(x)
          except (IndexError, RuntimeError):
              pass
          return x @ x
  cure:
    knock_out: 'branch: torch/_prims_common/__init__.py:canonicalize_dim: False for _idx < 0 or _idx >= rank'
    spares:
    - torch/_ops.py:OpOverload.__str__
  stage: Dynamo's graph, or the guards and bytecode around it

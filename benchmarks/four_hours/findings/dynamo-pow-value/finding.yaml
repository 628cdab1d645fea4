format: 2
title: '[dynamo] `pow` loses a NaN in the result'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - pow
  - aten:add
  - aten:pow
  - py:pow
aliases:
- target: dynamo
  symptom: 'exception: RuntimeError: Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement requ'
  needs:
  - add
  - pow
  - set:dynamic
  - aten:add
  - py:pow
  - py:type float
status: open
origin: fuzzer
statements: 1
where: out (round 2)
eager: '[nan, nan]'
compiled: '[-1, -1]'
evidence: 'Distance from float64: eager 0, target inf.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: pow
    line: 1378
    evidence: A guess. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.nb_power_impl
    line: 3205
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_pow
    line: 3287
    evidence: A guess. Its rarest step here is taken by 3 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: ternary_op
    line: 1405
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_prims/__init__.py
    function: _prim_elementwise_meta
    line: 458
    evidence: A guess. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = pow(-1, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = pow(-1, x)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        pow_1: "f32[2][1]cpu" = -1 ** l_x_
        return (pow_1,)

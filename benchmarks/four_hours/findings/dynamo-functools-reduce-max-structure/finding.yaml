format: 2
title: '[dynamo] `functools.reduce` with `max` gives a wrong result'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - full
  - reduce
  - aten:add
  - aten:full
  - aten:local_scalar_dense
  - aten:lt
  - py:functools.reduce
  - py:list.append
  - py:max
status: open
origin: fuzzer
statements: 3
where: out[0]
eager: '4'
compiled: tensor(4)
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
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._call_min_max_binary
    line: 2264
    evidence: A guess. Its rarest step here is taken by 4 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/polyfills/functools.py
    function: reduce
    line: 60
    evidence: It is cured if `initial is _initial_missing` (line 60) is taken as True. Its rarest step here is taken by 5 of 19 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: clamp
    line: 2068
    evidence: A guess. Its rarest step here is taken by 4 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._call_min_max
    line: 2178
    evidence: A guess. Its rarest step here is taken by 5 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._comparison_with_tensor
    line: 3075
    evidence: It is cured if `op is operator.is_` (line 3075) is taken as False. Its rarest step here is taken by 5 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t2 = functools.reduce(max, [4], t1)` into a function under `@torch.compiler.disable`.
    case: |
      import functools
      import torch


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = functools.reduce(max, [4], t1)
          return t2


      def program(x):
          t = x + 1
          a = []
          t1 = torch.full((), 3.0)
          t2 = uncompiled(t1)
          a.append(t2)
          return a


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/polyfills/functools.py:reduce: True for initial is _initial_missing'
    spares:
    - torch/_dynamo/variables/builder.py:SourcelessBuilder.create_internal_torch_function
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        value: "f32[][]cpu" = torch.full((), 3.0)
        value_1: "f32[][]cpu" = torch.clamp(value, min = 4)
        return (value_1,)

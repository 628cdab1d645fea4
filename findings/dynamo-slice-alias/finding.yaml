format: 2
title: '[dynamo] a returned `slice` holds a copy of the list that it was given'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - slice
  - aten:add
  - py:slice
status: open
origin: fuzzer
statements: 1
where: out.__reduce_ex__(4)[1][1] against a
eager: same object
compiled: separate
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: is_safe_constant
    line: 3087
    evidence: Every slice counts as a safe constant whatever it holds, so one that holds a list is emitted as a constant with a copy of the list. Its start, stop and step should be checked as the items of a tuple are.
    certainty: read
  - file: torch/_dynamo/variables/lists.py
    function: SliceVariable.as_python_constant
    line: 3366
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: SliceVariable.is_python_constant
    line: 3369
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/utils.py
    function: guard_if_dyn
    line: 3174
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_slice
    line: 2433
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = slice(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = []


      @torch.compiler.disable
      def uncompiled():
          t1 = slice(a)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

format: 2
title: '[dynamo] `vars` with `dict` gives a stale result (0 instead of 1) after the caller changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - vars
  - aten:add
  - py:caller changes object
  - py:len
  - py:type dict
  - py:vars
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '0'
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
    function: BuiltinVariable.call_vars
    line: 1789
    evidence: A guess. Its rarest step here is taken by 12 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__len__
    line: 1989
    evidence: A guess. Its rarest step here is taken by 11 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 3967
    evidence: A guess. Its rarest step here is taken by 12 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 11 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2767
    evidence: A guess. Its rarest step here is taken by 11 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = vars(c)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              pass


      @torch.compiler.disable
      def uncompiled(c):
          t1 = vars(c)
          return t1


      def program(x, c):
          t = x + 1
          t1 = uncompiled(c)
          t2 = len(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          c = Box(0, 2)
          return x, c


      def drive(run, inputs):
          x, c = inputs
          out1 = run(x, c)
          c.c = 2
          out2 = run(x, c)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

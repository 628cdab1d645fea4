format: 2
title: '[dynamo] `object.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `int` and changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes int
  - py:caller changes object
  - py:len
  - py:object.__dict__
  - py:type dict
aliases:
- target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes int
  - py:caller changes object
  - py:defaults
  - py:len
  - py:object.__dict__
  - py:type dict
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
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__len__
    line: 1989
    evidence: A guess. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.mp_length_impl
    line: 1021
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__iter__
    line: 1993
    evidence: A guess. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.get_value___dict__
    line: 1866
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable._get_dict
    line: 3909
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = c.__dict__` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              pass


      c = Box(None, 4)


      @torch.compiler.disable
      def uncompiled():
          t1 = c.__dict__
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          t2 = len(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          c.c = 2
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

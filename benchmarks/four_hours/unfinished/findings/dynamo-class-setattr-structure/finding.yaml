format: 2
title: '[dynamo] an instance reads the old value of a class attribute that was just assigned'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:class.__setattr__
aliases:
- target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:class.__setattr__
  - py:list.append
status: open
origin: fuzzer
statements: 1
where: out
eager: '[2, 2]'
compiled: '3'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 3993
    evidence: The attribute is looked up in the real class, where a store made earlier in the trace has not happened yet, so the instance reads the old value. Pending attribute mutations on the classes of the MRO should be consulted first.
    certainty: read
  - file: torch/utils/_sympy/value_ranges.py
    function: ValueRanges.__init__
    line: 161
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/pgo.py
    function: update_automatic_dynamic
    line: 444
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/guards.py
    function: PyExprCSEPass.Replacer.__init__
    line: 4648
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: ChromiumEventLogger.log_instant_event
    line: 2500
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: Move `Box.c = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          c = 3

          def __init__(self, a, b):
              pass


      @torch.compiler.disable
      def uncompiled(x):
          Box.c = x + 1


      def program(x):
          uncompiled(x)
          return Box(1, 2).c


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)

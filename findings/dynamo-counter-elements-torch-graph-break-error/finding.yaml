format: 2
title: '[dynamo] `elements()` of a new `Counter` that lives across a graph break raises ''Cannot create guard on TempLocalSource'''
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NotImplementedError: Cannot create guard on TempLocalSource - this is an internal Dynamo bug. Please file an issue on GitHub. @ torch/_dynamo/source.py:_name_template'
  needs:
  - Counter
  - add
  - elements
  - graph_break
  - aten:add
  - py:Counter.elements
  - py:collections.Counter
  - py:list
  - py:torch.graph_break
  - py:type Counter
  - py:type chain
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'NotImplementedError: Cannot create guard on TempLocalSource - this is an internal Dynamo bug. Please file an issue on GitHub.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: cannot-run
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 6219, in __init__
    File "torch/_dynamo/guards.py", line 6528, in build_guards
    File "torch/_dynamo/guards.py", line 1666, in __init__
    File "torch/_dynamo/guards.py", line 2543, in get
    File "torch/_guards.py", line 1496, in get_value
    File "torch/_dynamo/source.py", line 208, in _name_template
  NotImplementedError: Cannot create guard on TempLocalSource - this is an internal Dynamo bug. Please file an issue on GitHub.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/source.py
    function: TempLocalSource._name_template
    line: 208
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_guards.py
    function: Source.get_value
    line: 1496
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get
    line: 2543
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: CheckFunctionManager.build_guards
    line: 6528
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/iter.py
    function: ChainVariable.reconstruct
    line: 387
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = collections.Counter()` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = collections.Counter()
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          b = a.elements()
          torch._dynamo.graph_break()
          t1 = list(b)
          return t1, a


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

format: 2
title: '[dynamo] `+` on a subclass of `deque` returns a plain `deque`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:collections.deque
  - py:deque.__add__
  - py:type deque
  - py:type subclass of deque
status: open
origin: fuzzer
statements: 2
where: out.structure
eager: A of 0
compiled: deque of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.reconstruct
    line: 1736
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.as_python_constant
    line: 1720
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.is_python_constant
    line: 1725
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.sq_concat_impl
    line: 1631
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.python_type
    line: 1556
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = a + a` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class A(collections.deque):
          pass


      @torch.compiler.disable
      def uncompiled(a):
          t1 = a + a
          return t1


      def program(x):
          t = x + 1
          a = A()
          t1 = uncompiled(a)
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

format: 2
title: '[dynamo] a loop over a `deque` misses items that are assigned during the loop'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - deque
  - setitem
  - with:loop
  - with:view
  - with:write
  - aten:add
  - py:collections.deque
  - py:deque.__setitem__
  - py:for
  - py:list.append
  - py:type deque
status: open
origin: fuzzer
statements: 6
where: out[1]
eager: '3'
compiled: '2'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_setitem
    line: 692
    evidence: A guess. Its rarest step here is taken by 15 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1734
    evidence: A guess. Its rarest step here is taken by 18 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.sq_ass_item_impl
    line: 1603
    evidence: A guess. Its rarest step here is taken by 15 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: pysequence_setitem
    line: 663
    evidence: A guess. Its rarest step here is taken by 15 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.tp_iter_impl
    line: 1968
    evidence: A guess. Its rarest step here is taken by 16 of 22 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `for k in a: b.append(k) a[1] = 3` into a function under `@torch.compiler.disable`.'
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(a, b):
          for k in a:
              b.append(k)
              a[1] = 3


      def program(x):
          t = x + 1
          a = collections.deque([1, 2])
          b = []
          uncompiled(a, b)
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

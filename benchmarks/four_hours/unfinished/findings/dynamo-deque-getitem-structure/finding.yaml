format: 2
title: '[dynamo] a `deque` index below `-len` wraps twice and returns an item instead of raising `IndexError`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - deque
  - getitem
  - with:view
  - aten:add
  - py:collections.deque
  - py:deque.__getitem__
  - py:except
  - py:type deque
status: open
origin: fuzzer
statements: 5
where: out
eager: '''raised'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/object_protocol.py
    function: pysequence_getitem
    line: 642
    evidence: It is cured if `obj.tp_as_sequence.sq_length is not None` (line 642) is taken as False. Its rarest step here is taken by 7 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_getitem
    line: 600
    evidence: It is cured if `obj.tp_as_mapping.mp_subscript` (line 600) is taken as True. Its rarest step here is taken by 7 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.sq_item_impl
    line: 1584
    evidence: A guess. Its rarest step here is taken by 7 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1733
    evidence: It is cured if `'iterable' in bound_args.arguments` (line 1733) is taken as False. Its rarest step here is taken by 13 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.validate_maxlen
    line: 1524
    evidence: A guess. Its rarest step here is taken by 13 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = collections.deque([1])[-2] b = None except IndexError: b = ''raised''` into a function under `@torch.compiler.disable`.'
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = collections.deque([1])[-2]
              b = None
          except IndexError:
              b = "raised"
          return b


      def program(x):
          t = x + 1
          b = uncompiled()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/object_protocol.py:pysequence_getitem: False for obj.tp_as_sequence.sq_length is not None'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

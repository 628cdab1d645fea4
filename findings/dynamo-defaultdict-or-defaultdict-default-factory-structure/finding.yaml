format: 2
title: '[dynamo] `defaultdict() | d` takes the `default_factory` of `d` instead of keeping `None`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - defaultdict
  - aten:add
  - py:collections.defaultdict
  - py:defaultdict.__or__
  - py:defaultdict.default_factory
  - py:list
  - py:type defaultdict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: None
compiled: class list
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.nb_or_impl
    line: 5448
    evidence: A guess. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1621
    evidence: It is cured if `istype(value, collections.defaultdict)` (line 1621) is taken as False. Its rarest step here is taken by 8 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.__init__
    line: 5332
    evidence: It is cured if `default_factory is None` (line 5332) is taken as True. Its rarest step here is taken by 8 of 13 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.python_type
    line: 5339
    evidence: A guess. Its rarest step here is taken by 6 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedDefaultDictVariable.__init__
    line: 5567
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = collections.defaultdict() | a` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch

      a = collections.defaultdict(list)


      @torch.compiler.disable
      def uncompiled():
          t1 = collections.defaultdict() | a
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          t2 = t1.default_factory
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder._wrap: False for istype(value, collections.defaultdict)'
    spares:
    - torch/_dynamo/variables/user_defined.py:DefaultDictVariable.python_type
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

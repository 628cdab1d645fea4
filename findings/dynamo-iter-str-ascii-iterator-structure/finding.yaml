format: 2
title: '[dynamo] a subclass of `tuple` built from an iterator or a generator is empty'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - iter
  - aten:add
  - py:iter
  - py:tuple
  - py:type str_ascii_iterator
  - py:type subclass of tuple
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - iter
  - aten:add
  - aten:unbind
  - py:iter
  - py:tuple
  - py:type subclass of tuple
  - py:type tuple_iterator
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: Row of 6
compiled: Row of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3514
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedTupleVariable.__init__
    line: 5767
    evidence: It is cured if `init_args` (line 5767) is taken as False. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.reconstruct
    line: 3555
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/lists.py
    function: TupleVariable.tp_new_impl
    line: 2045
    evidence: A guess. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.get_variable_cls
    line: 878
    evidence: It is cured if `issubclass(user_cls, tuple)` (line 878) is taken as False. Its rarest step here is taken by 6 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Move `return Row(iter('Config'))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Row(tuple):
          pass


      @torch.compiler.disable
      def uncompiled():
          return Row(iter("Config"))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedTupleVariable.__init__: False for init_args'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

format: 2
title: '[dynamo] `defaultdict.__or__` gives a stale result (defaultdict of [] instead of defaultdict of [None]) after the caller changes the `defaultdict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - caller:calls-again
  - defaultdict
  - aten:add
  - py:caller changes defaultdict
  - py:collections.defaultdict
  - py:defaultdict.__or__
  - py:type defaultdict
status: duplicate
duplicate_of: dynamo-changes-nonetype-dict-or-defaultdict-structure
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of [None]
compiled: defaultdict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: fixed
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 15 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.nb_or_impl
    line: 5447
    evidence: It is cured if `reverse` (line 5447) is taken as True. Its rarest step here is taken by 12 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 9 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.SLOT1BIN
    line: 3073
    evidence: It is cured if `reverse` (line 3073) is taken as False. Its rarest step here is taken by 12 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1694
    evidence: A guess. Its rarest step here is taken by 13 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a | collections.defaultdict()` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch

      a = collections.defaultdict()


      @torch.compiler.disable
      def uncompiled():
          t1 = a | collections.defaultdict()
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          out1 = run(x)
          a.setdefault(None)
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:DefaultDictVariable.nb_or_impl: True for reverse'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

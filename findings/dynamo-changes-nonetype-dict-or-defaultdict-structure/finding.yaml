format: 2
title: '[dynamo] `d | defaultdict()` misses the keys that the caller has added to `d` since the first call'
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
  - caller:write
  - defaultdict
  - aten:add
  - py:caller changes dict
  - py:collections.defaultdict
  - py:dict.__or__
  - py:type defaultdict
  - py:type dict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - caller:calls-again
  - caller:write
  - d8
  - defaultdict
  - aten:add
  - py:caller changes dict
  - py:collections.defaultdict
  - py:defaults
  - py:dict.__or__
  - py:type defaultdict
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of [4]
compiled: defaultdict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.nb_or_impl
    line: 5447
    evidence: It is cured if `reverse` (line 5447) is taken as False. Its rarest step here is taken by 15 of 20 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 12 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1694
    evidence: A guess. Its rarest step here is taken by 16 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2246
    evidence: A guess. Its rarest step here is taken by 12 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.SLOT1BIN
    line: 3070
    evidence: A guess. Its rarest step here is taken by 15 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = t1 | collections.defaultdict()` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = t1 | collections.defaultdict()
          return t2


      def program(x, a=1, b=0, c=lambda *, k={}: k):
          t = x + 1
          t1 = c()
          t2 = uncompiled(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          program.__defaults__[2].__kwdefaults__["k"][4] = None
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:DefaultDictVariable.nb_or_impl: False for reverse'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

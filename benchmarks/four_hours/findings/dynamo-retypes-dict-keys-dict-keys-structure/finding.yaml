format: 2
title: '[dynamo] `dict.keys` with `dict_keys.__and__` and `set` gives a stale result (set of 1 instead of set of 0) after the caller replaces the `dict_keys` by another type'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_and
  - caller:calls-again
  - keys
  - aten:add
  - py:caller retypes dict_keys
  - py:dict.keys
  - py:dict_keys.__and__
  - py:type dict
  - py:type dict_keys
  - py:type set
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: set of 0
compiled: set of 1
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2768
    evidence: A guess. Its rarest step here is taken by 13 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2331
    evidence: A guess. Its rarest step here is taken by 10 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.guard_on_dict_keys_and_order
    line: 1730
    evidence: A guess. Its rarest step here is taken by 10 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: _mapping_proxy_mapping
    line: 364
    evidence: A guess. Its rarest step here is taken by 10 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DICT_KEYS_MATCH
    line: 3921
    evidence: A guess. Its rarest step here is taken by 11 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `t1 = {''d'': 4}.keys() & a` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = {"d": None}.keys()


      @torch.compiler.disable
      def uncompiled():
          t1 = {"d": 4}.keys() & a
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
          a = {"d": 7}.values()
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

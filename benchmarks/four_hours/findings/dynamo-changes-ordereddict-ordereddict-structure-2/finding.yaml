format: 2
title: '[dynamo] `**` with `OrderedDict` and `dict` gives a stale result (dict of [''a'', ''b''] instead of dict of [''b'', ''a'']) after the caller changes the `OrderedDict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:**
  - py:caller changes OrderedDict
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type dict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['b', 'a']
compiled: dict of ['a', 'b']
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
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.DICT_MERGE
    line: 4741
    evidence: A guess. Its rarest step here is taken by 14 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.guard_on_dict_keys_and_order
    line: 1717
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2622
    evidence: A guess. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/source.py
    function: DictSubclassGetItemSource.reconstruct
    line: 992
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/source.py
    function: ConstDictKeySource.reconstruct
    line: 834
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return {**a}` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          pass


      a = Table({"a": 1, "b": False})


      @torch.compiler.disable
      def uncompiled():
          return {**a}


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          a.move_to_end("a")
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

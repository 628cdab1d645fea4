format: 2
title: '[dynamo] `len(obj.__dict__)` is stale after the caller adds an attribute'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - SimpleNamespace
  - add
  - caller:calls-again
  - aten:add
  - py:__dict__
  - py:caller changes object
  - py:len
  - py:type SimpleNamespace
  - py:type dict
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '0'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: DunderDictVariable.install_dict_keys_match_guard
    line: 2090
    evidence: This override does nothing, so `len(obj.__dict__)` becomes a constant with no guard on the keys. Side-effect tracking sees only changes made in the trace; a `__dict__` with a source needs the base class's keys guard.
    certainty: read
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__len__
    line: 1989
    evidence: A guess. Its rarest step here is taken by 10 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.mp_length_impl
    line: 1021
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TYPE_MATCH
    line: 2690
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_user_defined
    line: 2853
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = a.__dict__` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch

      a = types.SimpleNamespace()


      @torch.compiler.disable
      def uncompiled():
          t1 = a.__dict__
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          t2 = len(t1)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x)
          a.c = None
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

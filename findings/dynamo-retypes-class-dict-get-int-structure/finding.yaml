format: 2
title: '[dynamo] `dict.get` still misses after the global class used as the dict''s key is rebound'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - get
  - aten:add
  - py:caller retypes class
  - py:dict.get
  - py:int
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: None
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
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker.__init__
    line: 117
    evidence: A lazy key that is a class or a function is hashed without being realized, so it has no guard, and a lookup that misses on the hash never realizes it. A miss depends on every key, so such keys should be guarded then.
    certainty: read
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_get
    line: 732
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable.tp_hash_impl
    line: 334
    evidence: A guess. Its rarest step here is taken by 14 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.install_dict_contains_guard
    line: 556
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/utils.py
    function: specialize_symnode
    line: 3157
    evidence: It is cured if `not is_symnode_vt` (line 3157) is taken as False. Its rarest step here is taken by 14 of 16 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `t1 = {a: 1}.get(None)` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = int


      @torch.compiler.disable
      def uncompiled():
          t1 = {a: 1}.get(None)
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
          a = None
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

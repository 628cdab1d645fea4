format: 2
title: '[dynamo] `mappingproxy.__or__` with `dict` and `method-wrapper` gives a wrong result (NotImplementedType instead of dict of [])'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - __or_
  - add
  - aten:add
  - py:mappingproxy.__or__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
status: duplicate
duplicate_of: dynamo-mappingproxy-ror-dict-structure
note: MappingProxyVariable.call_method forwards `__or__`, like `__ror__`, without unwrapping the other proxy.
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
compiled: NotImplementedType
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.nb_or_impl
    line: 967
    evidence: It is cured if `pydict_check(self_) and pydict_check(other_)` (line 967) is taken as True. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: pydict_check
    line: 133
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.python_type
    line: 1306
    evidence: A guess. Its rarest step here is taken by 7 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: _has_custom_call_method
    line: 2533
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.call_method
    line: 1361
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return types.MappingProxyType({}).__or__(types.MappingProxyType({}))` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled():
          return types.MappingProxyType({}).__or__(types.MappingProxyType({}))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/dicts.py:ConstDictVariable.nb_or_impl: True for pydict_check(self_) and pydict_check(other_)'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

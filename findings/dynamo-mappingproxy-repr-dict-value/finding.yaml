format: 2
title: '[dynamo] `mappingproxy.__repr__` with `dict` and `method-wrapper` gives a wrong result (''{}'' instead of ''mappingproxy({})'')'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - MappingProxyType
  - __repr_
  - add
  - aten:add
  - py:mappingproxy.__repr__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
status: duplicate
duplicate_of: dynamo-mappingproxy-ror-dict-structure
note: MappingProxyVariable.call_method forwards every method called by name to the wrapped dict, even where the proxy's own differs.
origin: fuzzer
statements: 1
where: out
eager: '''mappingproxy({})'''
compiled: '''{}'''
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
    function: ConstDictVariable.tp_repr_impl
    line: 272
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: _has_custom_call_method
    line: 2532
    evidence: It is cured if `'call_method' in cls.__dict__` (line 2532) is taken as False. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/object_protocol.py
    function: repr_guard
    line: 513
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.python_type
    line: 1306
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: MappingProxyVariable.call_method
    line: 1361
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return types.MappingProxyType({}).__repr__()` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled():
          return types.MappingProxyType({}).__repr__()


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

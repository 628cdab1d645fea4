format: 2
title: '[dynamo] `popitem()` raises `KeyError` on a later call whose dict lacks the key that was popped first'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: ''c'''
  needs:
  - add
  - popitem
  - aten:add
  - py:dict.popitem
  - py:type dict
aliases:
- target: dynamo
  symptom: 'exception: KeyError: ''c'''
  needs:
  - add
  - popitem
  - aten:add
  - py:OrderedDict.popitem
  - py:collections.OrderedDict
  - py:defaults
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: the call (round 2)
eager: no error
compiled: 'KeyError: ''c'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  KeyError: 'c'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.is_new_item
    line: 427
    evidence: It is cured if `value and value.is_realized() and other.is_realized()` (line 427) is taken as True. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: _codegen_const_dict_or_set_mutation
    line: 1689
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.popitem
    line: 1163
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.reconstruct
    line: 1263
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _dict_items_and_order
    line: 994
    evidence: It is cured if `not all((_safe_ordered_dict_key(key) for _, key, _ in snapshot))` (line 994) is taken as True. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = a.popitem()` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = a.popitem()
          return t1


      def program(x, a=collections.OrderedDict(b=3, c=0)):
          t = x + 1
          t1 = uncompiled(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:_dict_items_and_order: True for not all((_safe_ordered_dict_key(key) for _, key, _ in snapshot))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

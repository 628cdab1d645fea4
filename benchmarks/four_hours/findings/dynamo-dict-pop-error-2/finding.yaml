format: 2
title: '[dynamo] `dict.pop` raises KeyError "3"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: N'
  needs:
  - add
  - caller:calls-again
  - pop
  - aten:add
  - py:dict.pop
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'KeyError: 3'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  KeyError: 3
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_pop
    line: 746
    evidence: It is cured if `not self.items and (not isinstance(self, OrderedDictVariable))` (line 746) is taken as True. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: Its rarest step here is taken by 0 of 19 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/side_effects.py
    function: _codegen_const_dict_or_set_mutation
    line: 1726
    evidence: A guess. Its rarest step here is taken by 3 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.is_new_item
    line: 427
    evidence: It is cured if `value and value.is_realized() and other.is_realized()` (line 427) is taken as True. Its rarest step here is taken by 2 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 14 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._dynamo.config.generate_pycode = True`.
    settings:
      dynamo.generate_pycode: true
  cure:
    knock_out: 'branch: torch/_dynamo/variables/dicts.py:ConstDictVariable.dict_pop: True for not self.items and (not isinstance(self, OrderedDictVariable))'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

format: 2
title: '[dynamo] `defaultdict.get` with `dict` gives a stale state after the call after the caller changes the `defaultdict` and changes the `list`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - caller:write
  - get
  - input:view
  - aten:add
  - py:caller changes defaultdict
  - py:caller changes list
  - py:collections.defaultdict
  - py:defaultdict.get
  - py:list
  - py:type defaultdict
  - py:type dict
status: duplicate
duplicate_of: dynamo-contextlib-suppress-dict-getitem-error
note: A successful dict lookup does not guard that the key is present, so a value that is only passed on is fetched by subscript, which makes a defaultdict insert the key.
origin: fuzzer
statements: 1
where: inputs[1].structure
eager: defaultdict of [1]
compiled: defaultdict of [1, (1, 2)]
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_get
    line: 735
    evidence: A guess. Its rarest step here is taken by 13 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable._seq_richcompare
    line: 430
    evidence: A guess. Its rarest step here is taken by 13 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1574
    evidence: It is cured if `istype(value, (dict, collections.defaultdict, collections.OrderedDict))` (line 1574) is taken as False. Its rarest step here is taken by 19 of 22 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.python_type
    line: 5339
    evidence: A guess. Its rarest step here is taken by 18 of 22 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker.__eq__
    line: 193
    evidence: A guess. Its rarest step here is taken by 13 of 22 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.generate_pycode = True`.
    settings:
      dynamo.generate_pycode: true
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

format: 2
title: '[dynamo] `deque.__setitem__` with `iter` and `_deque_iterator` gives a wrong result (1 instead of 9)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - deque
  - iter
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:collections.deque
  - py:deque.__setitem__
  - py:iter
  - py:list
  - py:type _deque_iterator
  - py:type deque
status: open
origin: fuzzer
statements: 4
where: out[0]
eager: '9'
compiled: '1'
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
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.unpack_var_sequence
    line: 3523
    evidence: A guess. Its rarest step here is taken by 9 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.sq_ass_item_impl
    line: 1603
    evidence: A guess. Its rarest step here is taken by 11 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.tp_iter_impl
    line: 1968
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeIteratorVariable.__init__
    line: 3690
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: DequeVariable.validate_maxlen
    line: 1524
    evidence: A guess. Its rarest step here is taken by 13 of 16 passing neighbours.
    certainty: guess
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()

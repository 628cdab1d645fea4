format: 2
title: '[dynamo] `Tensor.size` with `int.__pow__` and `max` gives the result dtype float32 instead of int64, given `dynamic` set'
target: dynamo
kind: dtype
severity: wrong-result
signature:
  target: dynamo
  symptom: dtype
  needs:
  - arange
  - max
  - mul
  - pow
  - set:dynamic
  - aten:arange
  - aten:mul
  - py:Tensor.size
  - py:int.__pow__
  - py:max
  - py:type float
aliases:
- target: dynamo
  symptom: dtype
  needs:
  - add
  - full
  - max
  - pow
  - set:dynamic
  - aten:add
  - aten:full
  - py:Tensor.size
  - py:int.__pow__
  - py:max
  - py:type float
status: open
origin: fuzzer
where: out
eager: torch.int64
compiled: torch.float32
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1426
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1426) is taken as True. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable._call_min_max_binary
    line: 2351
    evidence: A guess. Its rarest step here is taken by 5 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_size
    line: 1361
    evidence: A guess. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.valid_size
    line: 1164
    evidence: A guess. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: ternary_op
    line: 1413
    evidence: A guess. Its rarest step here is taken by 5 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable._method_size_stride: True for not has_free_symbols(fake_r)'
    spares:
    - torch/_dynamo/variables/tensor.py:SymNodeVariable.create
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)"):
        arange: "i64[2][1]cpu" = torch.arange(2)
        pow_1: "Sym(FloatPow(ToFloat(s77), 0.5))" = s77 ** 0.5
        sym_max: "Sym(Max(2.0, FloatPow(ToFloat(s77), 0.5)))" = torch.sym_max(pow_1, 2)
        mul: "f32[2][1]cpu" = arange * sym_max
        return (mul,)

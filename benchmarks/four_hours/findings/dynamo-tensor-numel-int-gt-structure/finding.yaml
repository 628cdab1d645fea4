format: 2
title: '[dynamo] `Tensor.numel` with `int.__gt__` and `method-wrapper` gives a wrong result (NotImplementedType instead of False), given `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __gt_
  - add
  - set:dynamic
  - aten:add
  - py:Tensor.numel
  - py:int.__gt__
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: 'False'
compiled: NotImplementedType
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
    function: TensorVariable.method_numel
    line: 1437
    evidence: It is cured if `not has_free_symbols(fake_r)` (line 1437) is taken as True. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable._richcompare_slot.<locals>.impl
    line: 162
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5555
    evidence: It is cured if `static_shapes or config.assume_static_by_default or marked_static` (line 5555) is taken as True. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable.with_source_location
    line: 434
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.create
    line: 3254
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable.method_numel: True for not has_free_symbols(fake_r)'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, s77: "Sym(s77)", L_x_: "f32[s77][1]cpu"):
        l_x_ = L_x_
        t: "f32[s77][1]cpu" = l_x_ + 1
        return ()

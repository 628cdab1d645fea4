format: 2
title: '[aoti] a package loses the conjugate bit of a constant'
target: aoti
kind: value
severity: wrong-result
signature:
  target: aoti
  symptom: value
  needs:
  - arange
  - conj
  - dtype:complex
  - mul
  - aten:arange
  - aten:conj
  - aten:mul
status: open
origin: fuzzer
statements: 1
where: out
eager: '[1-1j, 1-2j, 1-3j, 1-4j] from index [1] (15 of 16 differ)'
compiled: '[1+1j, 1+2j, 1+3j, 1+4j] from index [1] (15 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 30.'
ladder:
  export: agrees
  export, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/_unlift.py
    function: _create_stateful_graph_module
    line: 547
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_export/passes/lift_constants_pass.py
    function: lift_constants_pass
    line: 237
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _assign_attr
    line: 130
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl
    line: 3856
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  - file: torch/_inductor/graph.py
    function: GraphLowering.get_attr
    line: 1711
    evidence: A guess. Its rarest step here is taken by 0 of 2 passing neighbours.
    certainty: guess
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, c_global_layer1_two: "c64[16]", args_0: "f32[2]"):
        add: "f32[2]" = torch.ops.aten.add.Tensor(args_0, 1)
        add_1: "c64[16]" = torch.ops.aten.add.Tensor(c_global_layer1_two, 1)
        return (add_1,)

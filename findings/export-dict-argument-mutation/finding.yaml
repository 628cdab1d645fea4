format: 2
title: '[export] a change to a list or dict among the arguments is silently lost'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: a change to a list or dict among the arguments is lost
  needs:
  - with:view
status: reported
upstream: https://github.com/pytorch/pytorch/issues/147213
origin: fuzzer
statements: 1
where: inputs[0]['x']
eager: '[2, 3, 4]'
compiled: '[2.5, -1, 1.5]'
evidence: 'Distance from float64: eager 0, target 4.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/_pytree.py
    function: tree_flatten_spec
    line: 60
    evidence: A guess. Its rarest step here is taken by 7 of 7 passing neighbours.
    certainty: guess
  - file: torch/_export/non_strict_utils.py
    function: key_path_to_source
    line: 184
    evidence: A guess. Its rarest step here is taken by 7 of 7 passing neighbours.
    certainty: guess
  - file: torch/_export/non_strict_utils.py
    function: _KeyPathTrie.add
    line: 128
    evidence: A guess. Its rarest step here is taken by 3 of 7 passing neighbours.
    certainty: guess
  - file: torch/_export/utils.py
    function: _rename_without_collisions
    line: 335
    evidence: A guess. Its rarest step here is taken by 3 of 7 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeGuardPythonPrinter.doprint
    line: 3045
    evidence: A guess. Its rarest step here is taken by 3 of 7 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0_x: "f32[3]", args_1: "f32[3]"):
        add: "f32[3]" = torch.ops.aten.add.Tensor(args_1, 1)
        return (add,)
